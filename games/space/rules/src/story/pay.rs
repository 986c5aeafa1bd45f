//! Pay for stories, which the player collects at a port once that port has heard that the work is done.

use space_content::story::GIVER;
use space_news::{Carrier, Deed, Hop, Party, Report, Square};

use crate::{Claim, Event, Member, Run, Space, appearance, purse, whereabouts};

/// Records a claim for pay. If the paying port has the ship in sight, it witnesses the work itself.
pub(super) fn earn(space: &mut Space, run: &Run, credits: u32, also_at: Option<Square>, is_job: bool) {
    let Some(&Member::Port { sector: giver, flag }) = run.member(GIVER) else { return };
    if credits == 0 {
        return;
    }
    let here = space.scene.square();
    let galaxy = &space.galaxy;
    let employer = Party { faction: flag, ..galaxy.port_party(giver) };
    let word = galaxy.finding(
        appearance::party(space),
        Deed::Service,
        employer,
        appearance::identification(space),
        here,
    );
    let claim = Claim { story: run.story, credits, giver, also_at, is_job, word };
    let is_seen = galaxy.port_eye(here).is_some_and(|eye| eye.sees(space.player().position()));
    if is_seen && claim.is_owed_by(here, galaxy[here].owner()) {
        let seen = Report { witness: galaxy.port_party(here), ..claim.word.clone() };
        space.galaxy.port_mut(here).knowledge_mut().witness(seen);
    }
    space.career.claims.push(claim);
}

fn has_heard(space: &Space, claim: &Claim) -> bool {
    let word = &claim.word;
    let mut reports = space.sector().port().knowledge().reports().iter();
    reports
        .any(|report| (report.deed, report.victim.id, report.time) == (word.deed, word.victim.id, word.time))
}

/// Collects what this sector's port owes. A docked player reports the work in person. Radio carries no reports, so by
/// radio a port pays only for work that it has already heard of.
pub(super) fn collect(space: &mut Space, events: &mut Vec<Event>) {
    let is_docked = whereabouts::is_at_port(space);
    if space.career.claims.is_empty()
        || !space.sector().has_port()
        || !(is_docked || whereabouts::is_in_radio_touch(space))
    {
        return;
    }
    let here = space.scene.square();
    let hop = Hop { by: Carrier::Player, to: here, time: space.galaxy.now() };
    let mut claims = std::mem::take(&mut space.career.claims);
    claims.retain_mut(|claim| {
        let was_heard = has_heard(space, claim);
        if !claim.is_owed_by(here, space.sector().owner()) || !(was_heard || is_docked) {
            return true;
        }
        let port = space.galaxy.port_mut(here);
        if !was_heard {
            port.knowledge_mut().hear_reports([&claim.word], hop);
        }
        let paid = -port.take_payment(&mut space.captain.credits, -i64::from(claim.credits)) as u32;
        claim.credits -= paid;
        purse::repay_from(space, paid);
        if paid > 0 {
            events.push(Event::Paid { story: claim.story, credits: paid });
        }
        if claim.credits == 0 && claim.is_job {
            space.career.add_merit(claim.flag());
        }
        claim.credits > 0
    });
    space.career.claims = claims;
}
