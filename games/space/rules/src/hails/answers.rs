//! What follows from each answer to a hail.

use sim::Rejected;
use space_content::Stat;
use space_content::dice::pick;
use space_news::decide::inquiry;
use space_news::{Bulletin, Carrier, Deed, Memory, PartyId, Report};
use space_objects::{Lot, Owner};
use space_world::Flow;

use super::proposals;
use crate::exploration::{charts, leads};
use crate::reputation::law;
use crate::tips::{hearing, lies};
use crate::{Answer, Event, Hailing, Proposal, Space, aftermath, appearance, presence, purse};

const TOO_LATE: Rejected = Rejected("the offer no longer stands");

/// Moves the hail's price between the player and the fleet.
fn settle(space: &mut Space, at: usize, hailing: &Hailing, events: &mut Vec<Event>) {
    let fleet = space.galaxy.fleet_mut(at);
    let credits = hailing.cost.unsigned_abs() as u32;
    let cost = if hailing.cost > 0 {
        let paid = credits.min(u32::MAX - fleet.purse());
        fleet.be_paid(paid);
        space.captain.credits -= paid;
        i64::from(paid)
    } else {
        let paid = fleet.pay(credits.min(u32::MAX - space.captain.credits));
        space.captain.credits += paid;
        purse::repay_from(space, paid);
        -i64::from(paid)
    };
    if cost != 0 {
        events.push(Event::Dealt { cost });
    }
}

/// Moves cargo between the player's ship and the fleet's flagship.
fn trade(space: &mut Space, at: usize, hailing: &Hailing) -> Result<(), Rejected> {
    let fleet = &space.galaxy.fleets()[at];
    let theirs = Owner { id: fleet.id(), flag: fleet.party().faction };
    let flagship = fleet.flagship().ok_or(TOO_LATE)?.id();
    let origin = space.scene.square();
    let good = hailing.good.ok_or(TOO_LATE)?;
    let tonnes = hailing.tonnes;
    let (player, other) = space.scene.player_and(flagship).ok_or(TOO_LATE)?;
    let (seller, buyer, owner) = match hailing.proposal {
        Proposal::Sell => (other, player, Owner::PLAYER),
        _ => (player, other, theirs),
    };
    if seller.ship().tonnes_of(good) < tonnes || buyer.ship().free_hold() < tonnes {
        return Err(Rejected("that much is no longer aboard, or there is no room for it"));
    }
    seller.ship_mut().unload(good, tonnes);
    buyer.ship_mut().stow(Lot { good, tonnes, paid: hailing.cost.unsigned_abs() as u32, origin, owner });
    presence::read_scene(space);
    Ok(())
}

fn earn_thanks(space: &mut Space, at: usize, events: &mut Vec<Event>) {
    let fleet = &space.galaxy.fleets()[at];
    let id = fleet.id();
    let position = fleet.position();
    aftermath::blame(space, PartyId::PLAYER, id, Deed::Rescue, position, events);
}

fn mend(space: &mut Space, at: usize, hailing: &Hailing, events: &mut Vec<Event>) {
    for craft in space.scene.others_mut().iter_mut().filter(|craft| craft.side() == hailing.by.id) {
        craft.patch_up();
        craft.ship_mut().repair();
    }
    presence::read_scene(space);
    space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -hailing.cost);
    events.push(Event::Dealt { cost: hailing.cost });
    for tip in space.galaxy.fleets()[at].knowledge().tips().all().to_vec() {
        hearing::learn(space, &tip, Carrier::Ship, events);
    }
    earn_thanks(space, at, events);
}

fn draw_off(
    space: &mut Space,
    at: usize,
    hailing: &Hailing,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let foe = hailing.about.as_ref().and_then(|foe| space.galaxy.place_of_fleet(foe.id)).ok_or(TOO_LATE)?;
    let foe = space.galaxy.fleet_mut(foe);
    let id = foe.id();
    foe.keep_truce(0);
    foe.set_upon(PartyId::PLAYER);
    for craft in space.scene.others_mut().iter_mut().filter(|craft| craft.side() == id) {
        craft.set_foes(&[PartyId::PLAYER]);
    }
    earn_thanks(space, at, events);
    Ok(())
}

pub(crate) fn make_truce(space: &mut Space, at: usize, foe: PartyId) {
    let until = space.galaxy.now() + space.tuning().hails.truce_seconds;
    space.galaxy.fleet_mut(at).keep_truce(until);
    for craft in space.scene.others_mut().iter_mut().filter(|craft| craft.side() == foe) {
        craft.set_foes(&[]);
        craft.aim_at(None);
    }
    let foes: Vec<PartyId> = space.player().foes().iter().copied().filter(|&other| other != foe).collect();
    space.scene.player_mut().set_foes(&foes);
}

/// A crew's chart has some of its sectors mixed up.
fn buy_chart(space: &mut Space, at: usize, events: &mut Vec<Event>) {
    let theirs = space.galaxy.fleets()[at].knowledge();
    let mut random = space.galaxy.dice("chart");
    let mut chart = charts::new_to_player(space, theirs);
    for known in &mut chart {
        if random.below(space.tuning().secrets.wrong_one_in) == 0 {
            *known =
                Bulletin { sector: known.sector, time: known.time, ..pick(&mut random, theirs.bulletins()) };
        }
    }
    charts::take_chart(space, &chart, events);
}

fn sell_tip(space: &mut Space, at: usize, hailing: &Hailing) -> Result<(), Rejected> {
    let viewpoint = space.galaxy.fleet_viewpoint(at);
    let (tip, _) =
        proposals::tip_wanted(space, &viewpoint, hailing.role).filter(|&(_, fee)| fee > 0).ok_or(TOO_LATE)?;
    let told = tip.vouched_by(appearance::teller(space));
    let hop = hearing::hop(space, Carrier::Player);
    space.galaxy.fleet_mut(at).knowledge_mut().tips_mut().hear_in_person(&told, hop);
    Ok(())
}

/// The player shows the ship to an investigator, and tells what they have heard of others' part in the case.
fn help_inquiry(space: &mut Space, at: usize, hailing: &Hailing) {
    let own = appearance::true_identification(space);
    let is_about = |report: &&Report| {
        hailing.about.as_ref().is_some_and(|victim| victim.id == report.victim.id)
            && report.culprit.likeness(&own).is_none()
    };
    let told: Vec<Report> = space.captain.knowledge.reports().iter().filter(is_about).cloned().collect();
    let hop = hearing::hop(space, Carrier::Player);
    let teller = appearance::teller(space).id;
    let knowledge = space.galaxy.fleet_mut(at).knowledge_mut();
    knowledge.hear_reports(&told, hop);
    knowledge.tips_mut().note_outcome(teller, true);
    law::scan(space, at);
}

fn agree(space: &mut Space, at: usize, hailing: &Hailing, events: &mut Vec<Event>) -> Result<(), Rejected> {
    purse::afford(space, hailing.cost.max(0) as u32)?;
    let here = space.scene.square();
    let fleet = &space.galaxy.fleets()[at];
    match hailing.proposal {
        Proposal::Mend => {
            mend(space, at, hailing, events);
            return Ok(());
        }
        Proposal::Help => draw_off(space, at, hailing, events)?,
        Proposal::CarryWord => {
            let hop = hearing::hop(space, Carrier::Ship);
            space.captain.knowledge.hear_reports(fleet.own_reports(), hop);
        }
        Proposal::Sell | Proposal::Buy => trade(space, at, hailing)?,
        Proposal::Chart => buy_chart(space, at, events),
        Proposal::Lead => {
            let lead = leads::next_tale(space, hailing.sector, 0, &hailing.by.name).ok_or(TOO_LATE)?;
            leads::note(space, lead, events);
        }
        Proposal::WantsNews => sell_tip(space, at, hailing)?,
        Proposal::Gossip => {
            let tip = proposals::gossip_of(space, fleet).ok_or(TOO_LATE)?.vouched_by(hailing.by.clone());
            hearing::learn(space, &tip, Carrier::Ship, events);
        }
        Proposal::Warning => space.captain.hear_gossip(fleet.knowledge(), here),
        Proposal::Question => space.galaxy.fleet_mut(at).knowledge_mut().hear_gossip(
            &space.captain.knowledge,
            Memory::FLEET,
            here,
        ),
        Proposal::Inquiry => help_inquiry(space, at, hailing),
        Proposal::Toll => make_truce(space, at, hailing.by.id),
        Proposal::Blackmail => {
            let witness = fleet.speaks_as().id;
            let victim = hailing.about.as_ref().ok_or(TOO_LATE)?.id;
            space.galaxy.fleet_mut(at).knowledge_mut().hush_up(victim, witness);
        }
        Proposal::Slander => {}
    }
    settle(space, at, hailing, events);
    Ok(())
}

/// Points an investigator at the latest ship that the player has heard of.
fn mislead(space: &mut Space, at: usize, hailing: &Hailing) -> Result<(), Rejected> {
    let victim = hailing.about.as_ref().ok_or(TOO_LATE)?.id;
    let cases = inquiry::open_cases(&space.galaxy.fleet_viewpoint(at));
    let case = cases.into_iter().find(|case| case.victim.id == victim).ok_or(TOO_LATE)?;
    let others = space
        .captain
        .knowledge
        .sightings()
        .iter()
        .filter(|seen| seen.fleet != victim && seen.fleet != hailing.by.id);
    let culprit = others
        .max_by_key(|seen| (seen.role.picks_fights(), seen.time))
        .ok_or(Rejected("you know of no ship to accuse"))?;
    let report = lies::false_witness(space, case, culprit);
    let hop = hearing::hop(space, Carrier::Player);
    space.galaxy.fleet_mut(at).knowledge_mut().hear_reports([&report], hop);
    Ok(())
}

fn lie(space: &mut Space, at: usize, hailing: &Hailing, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let mut random = space.galaxy.dice("lie");
    let mut is_found_out = false;
    match hailing.proposal {
        Proposal::Inquiry => mislead(space, at, hailing)?,
        Proposal::Toll => {
            let chance = space.tuning().hails.bluff_percent as f32 + space.player().ship().stat(Stat::Bluff);
            is_found_out = random.unit() * 100.0 >= chance;
            if !is_found_out {
                make_truce(space, at, hailing.by.id);
            }
        }
        _ => {
            let shocks: Vec<_> =
                lies::likely_shocks(space.content(), &space.chart, hailing.sector).cloned().collect();
            if shocks.is_empty() {
                return Err(Rejected("nobody would believe any tale of such a planet"));
            }
            let told = lies::make_up(space, &pick(&mut random, &shocks), hailing.sector);
            let hop = hearing::hop(space, Carrier::Player);
            space.galaxy.fleet_mut(at).knowledge_mut().tips_mut().hear_in_person(&told, hop);
            settle(space, at, hailing, events);
        }
    }
    events.push(Event::Lied { is_found_out });
    Ok(())
}

/// A slanderer who is not paid swears that the player robbed it.
fn be_slandered(space: &mut Space, at: usize) {
    let liar = space.galaxy.fleets()[at].speaks_as().clone();
    let mut report = space.galaxy.finding(
        liar.clone(),
        Deed::Attack,
        liar,
        appearance::identification(space),
        space.scene.square(),
    );
    report.confidence = space.tuning().tip_trade.frame_percent.min(100);
    report.is_invented = true;
    space.galaxy.fleet_mut(at).knowledge_mut().witness(report);
}

/// `at` is the hailing fleet's place among the galaxy's fleets.
pub(super) fn carry_out(
    space: &mut Space,
    at: usize,
    hailing: &Hailing,
    answer: Answer,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    match answer {
        Answer::Yes => agree(space, at, hailing, events)?,
        Answer::Lie => lie(space, at, hailing, events)?,
        Answer::No if hailing.proposal == Proposal::Slander => be_slandered(space, at),
        Answer::No => {}
    }
    Ok(())
}
