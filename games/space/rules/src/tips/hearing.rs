//! How tips reach the player for nothing: as a port's common talk, or overheard.

use space_content::Stat;
use space_news::{Carrier, Headline, Hop, Memory, Proof, Tip};
use space_world::simulation::distress;

use crate::{Event, Hearing, Space, appearance};

/// What a port knew is of no use after this long, since no shock lasts longer.
const HEARING_SECONDS: u32 = 3600;

pub(crate) fn hop(space: &Space, by: Carrier) -> Hop {
    Hop { by, to: space.scene.square(), time: space.galaxy.now() }
}

fn proof_of(space: &Space, headline: &Headline) -> Option<Proof> {
    space.captain.knowledge.tips().copy_of(headline).map(|own| own.proof)
}

/// Tells of a tip if the player's copy is new, or no longer has the proof that it had `before`.
fn announce(space: &Space, headline: &Headline, before: Option<Proof>, events: &mut Vec<Event>) {
    let Some(own) = space.captain.knowledge.tips().copy_of(headline) else { return };
    match before {
        None => events.push(Event::TipHeard(Box::new(own.clone()))),
        Some(proof) if proof != own.proof => events.push(Event::TipProved(Box::new(own.clone()))),
        Some(_) => {}
    }
}

pub(crate) fn learn(space: &mut Space, tip: &Tip, by: Carrier, events: &mut Vec<Event>) {
    let before = proof_of(space, &tip.headline);
    // A liar is not taken in by their own forgery coming back.
    if tip.proof != Proof::Refuted
        && space.captain.knowledge.tips().copy_of(&tip.headline).is_some_and(is_own_lie)
    {
        return;
    }
    let hop = hop(space, by);
    space.captain.knowledge.tips_mut().hear(tip, hop, Memory::PLAYER);
    announce(space, &tip.headline, before, events);
}

pub(crate) fn settle(space: &mut Space, headline: &Headline, proof: Proof, events: &mut Vec<Event>) {
    let before = proof_of(space, headline);
    space.captain.knowledge.tips_mut().settle(headline, proof);
    announce(space, headline, before, events);
}

/// The player keeps a copy of each of their lies, with no route, to follow how it spreads.
pub fn is_own_lie(tip: &Tip) -> bool {
    tip.source.id == space_news::PartyId::PLAYER && tip.route.is_empty()
}

/// A port sells a tip only while it is fresh and does not show in the port's own prices. What the player's relay or
/// captains have brought is the player's already.
pub(super) fn is_common_talk(space: &Space, tip: &Tip) -> bool {
    let headline = &tip.headline;
    headline.sector.jumps_to(space.scene.square()) <= headline.reach
        || headline.freshness(space.galaxy.now()) < space.tuning().tip_trade.stale_below_share
        || space.sector().estate().has_relay()
        || space.career.company.vessel(tip.source.id).is_some()
        || space.captain.knowledge.tips().copy_of(headline).is_some()
}

/// Hears a port's common talk, sees for certain what has befallen the place, and notes what the port knows.
pub(crate) fn hear_talk(space: &mut Space, events: &mut Vec<Event>) {
    let port = space.scene.square();
    let time = space.galaxy.now();
    let theirs = space.sector().port().knowledge().tips().all().to_vec();
    for tip in &theirs {
        if is_common_talk(space, tip) {
            learn(space, tip, Carrier::Port, events);
        }
    }
    let about_here = space.captain.knowledge.tips().about(port).into_iter().map(|tip| tip.headline.clone());
    for headline in about_here.collect::<Vec<_>>() {
        let is_true = space.sector().shock().is_some_and(|shock| shock.is_same(&headline));
        settle(space, &headline, if is_true { Proof::Confirmed } else { Proof::Refuted }, events);
    }
    let believed = theirs.iter().filter(|tip| tip.proof != Proof::Refuted);
    let name_of = |tip: &Tip| (tip.headline.sector, tip.headline.time);
    let tips = believed.map(name_of).collect();
    let doubted = theirs
        .iter()
        .filter(|tip| tip.is_one_ships_word && tip.proof == Proof::Unchecked)
        .map(name_of)
        .collect();
    space.captain.hearings.retain(|old| old.port != port && old.time.saturating_add(HEARING_SECONDS) > time);
    space.captain.hearings.push(Hearing { port, time, tips, doubted });
}

/// Listening gear picks up the tips of the ports, relays and fleets within its range.
pub(crate) fn overhear(space: &mut Space, events: &mut Vec<Event>) {
    let range = space.player().ship().stat(Stat::Listening) * space.scene.conditions().range;
    if range <= 0.0 || appearance::jamming(space) > 0.0 {
        return;
    }
    let here = space.scene.square();
    let position = space.player().position();
    let galaxy = &space.galaxy;
    let ports = distress::ports_in_range(galaxy, here, position, range);
    let fleets = galaxy
        .fleets()
        .iter()
        .filter(|fleet| fleet.sector() == here && fleet.position().distance(position) < range);
    let holders = ports
        .iter()
        .map(|&port| galaxy[port].port().knowledge())
        .chain(fleets.map(|fleet| fleet.knowledge()));
    let own = space.captain.knowledge.tips();
    let news: Vec<Tip> =
        holders.flat_map(|holder| holder.tips().all()).filter(|tip| own.is_news(tip)).cloned().collect();
    for tip in &news {
        learn(space, tip, Carrier::Call, events);
    }
}
