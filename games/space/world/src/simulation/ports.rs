//! A port's daily business: its market, its relay, its budget and its council.

use sim::Random;
use space_news::decide::Council;
use space_news::{Carrier, Deed, FactionId, Hop, Identification, Memory, Party, Relation, Response, Square};

use crate::simulation::{estates, lies, plague, shocks, works, yard};
use crate::{Flow, Galaxy};

/// How often a port runs its market, its budget and its council. It listens to relays when it runs its market.
/// Ports take turns, so that no one second has much to do.
pub(crate) const MARKET_SECONDS: u32 = 30;

pub(crate) const BUDGET_SECONDS: u32 = 60;

pub(crate) const COUNCIL_SECONDS: u32 = 240;

/// Brings a port's own bulletin up to date, checks its log for clues, and drops its stale knowledge.
pub fn post_bulletin(galaxy: &mut Galaxy, square: Square) {
    lies::check_tips(galaxy, square);
    lies::compare_accounts(galaxy, square);
    let bulletin = galaxy.bulletin_of(square);
    let now = galaxy.now();
    let party = galaxy.port_party(square);
    let place = galaxy.place_of(square);
    let knowledge = &mut galaxy.sectors[place].port.knowledge;
    knowledge.consult_log(&party, square, 0, now, &galaxy.tuning.news);
    knowledge.note_bulletin(&bulletin);
    knowledge.forget(Memory::PORT, bulletin.owner, square, now, &galaxy.tuning.news);
}

/// A port notes a free ship whose registry it has read, and spreads the word if that is a wanted one.
pub fn log_caller(galaxy: &mut Galaxy, square: Square, identification: Identification, now: u32) {
    let Some((id, name)) =
        identification.registry.clone().filter(|_| galaxy[square].owner != FactionId::PIRATES)
    else {
        return;
    };
    if galaxy.port_viewpoint(square).opinion_of(&identification).response() >= Response::Bounty {
        let wanted = Party { id, faction: FactionId::FREE, name };
        let report =
            galaxy.finding(galaxy.port_party(square), Deed::Spotted, wanted, identification.clone(), square);
        galaxy.sector_mut(square).port.knowledge.witness(report);
    }
    let place = galaxy.place_of(square);
    galaxy.sectors[place].port.knowledge.log_caller(identification, now, &galaxy.tuning.news);
}

pub(crate) fn turn_of(galaxy: &Galaxy, square: Square) -> u32 {
    galaxy.now() + galaxy.place_of(square) as u32 * 7
}

/// Whether this is one of the seconds in which a port works and listens to its relay.
pub fn has_turn(galaxy: &Galaxy, square: Square) -> bool {
    turn_of(galaxy, square).is_multiple_of(MARKET_SECONDS)
}

pub(crate) fn run_ports(galaxy: &mut Galaxy) {
    for (place, square) in galaxy.squares().enumerate() {
        if !has_turn(galaxy, square) {
            continue;
        }
        let turn = turn_of(galaxy, square);
        let now = galaxy.now();
        if galaxy[square].has_port() {
            let random = &mut galaxy.dice_in("port", square);
            let sector = &mut galaxy.sectors[place];
            let port = &mut sector.port;
            let minutes = MARKET_SECONDS as f32 / 60.0;
            let tips = port.knowledge.tips();

            let mood = |good| tips.mood(good, square, now, &galaxy.tuning.news.tips).bid;
            port.market.work(&sector.planet, minutes, mood, &mut port.credits, &mut galaxy.ledger, random);
            listen_to_relays(galaxy, square);
            if turn.is_multiple_of(BUDGET_SECONDS) {
                review_seat(galaxy, square);
                balance_budget(galaxy, square, random);
                works::rebuild(galaxy, square);
                plague::endure_plague_for_a_minute(galaxy, square);
                estates::work_for_a_minute(galaxy, square);
                if galaxy.builds_fleets {
                    shocks::tempt_fate(galaxy, square);
                }
            }
            if turn.is_multiple_of(COUNCIL_SECONDS) && galaxy[square].owner.is_state() {
                hold_council(galaxy, square, random);
            }
        }
        post_bulletin(galaxy, square);
    }
}

/// Each owned sector has a relay, by which its port tells those next to it what it has heard.
pub(crate) fn listen_to_relays(galaxy: &mut Galaxy, square: Square) {
    let tuning = galaxy.tuning.port;
    let now = galaxy.now();
    let tip_delay = galaxy.tuning.shocks.relay_delay_seconds;
    let owner = galaxy[square].owner;
    for next in square.neighbours() {
        if !galaxy.contains(next) || !galaxy[square].has_relay() {
            continue;
        }
        if !galaxy[next].has_relay() {
            galaxy.sector_mut(square).port.knowledge.note_silence(next);
            continue;
        }
        let relation = galaxy.port_viewpoint(next).relation(owner);
        let places = [galaxy.place_of(square), galaxy.place_of(next)];
        let Ok([listener, teller]) = galaxy.sectors.get_disjoint_mut(places) else { continue };
        let listener = &mut listener.port.knowledge;
        let teller = &teller.port.knowledge;
        if relation >= Relation::Neutral {
            listener.hear_gossip(teller, Memory::PORT, square);
            listener.mail_mut().copy_from(teller.mail());
            listener.words_mut().hear_all(teller.words(), tip_delay, now, Memory::PORT);
            for tip in teller.tips().all().iter().filter(|tip| tip.heard() + tip_delay <= now) {
                listener.tips_mut().hear(
                    tip,
                    Hop { by: Carrier::Relay, to: square, time: now },
                    Memory::PORT,
                );
            }
        } else {
            // Even enemies hear each other's broadcasts and declarations.
            if let Some(bulletin) = teller.bulletin(next) {
                listener.note_bulletin(bulletin);
            }
            for treaty in teller.treaties().iter().filter(|treaty| treaty.binds(owner)) {
                listener.note_treaty(treaty);
            }
        }
        if relation >= Relation::Friendly {
            let due =
                teller.reports().iter().filter(|report| report.heard() + tuning.relay_delay_seconds <= now);
            listener.hear_reports(due, Hop { by: Carrier::Relay, to: square, time: now });
        }
    }
}

pub(crate) fn balance_budget(galaxy: &mut Galaxy, square: Square, random: &mut Random) {
    let tuning = galaxy.tuning.port;
    let place = galaxy.place_of(square);
    let mut roster = std::mem::take(&mut galaxy.sector_mut(square).port.roster);
    let notices = roster.review(&galaxy.port_viewpoint(square), &galaxy.port_party(square));
    let is_due = galaxy[square].relay_cut.is_some_and(|cut| cut + tuning.rebuilding_seconds <= galaxy.now());
    if is_due && galaxy[square].port.credits >= tuning.relay_credits {
        galaxy.pay_from_till(square, Flow::Yards, tuning.relay_credits);
        galaxy.sector_mut(square).relay_cut = None;
    }
    let sector = &mut galaxy.sectors[place];
    for notice in notices {
        sector.port.knowledge.witness(notice);
    }
    let till = &mut sector.port.credits;
    galaxy.ledger.settle(
        Flow::Taxes,
        till,
        (tuning.dues_credits + sector.planet.population() / 1_000_000 * tuning.tax_credits).into(),
    );
    galaxy.ledger.settle(Flow::Upkeep, till, -(roster.upkeep() as i64));
    galaxy.ledger.settle(Flow::PublicWorks, till, -i64::from(till.saturating_sub(tuning.most_credits)));
    sector.port.roster = roster;
    if galaxy.builds_fleets && sector.port.siege.is_none() {
        yard::build_fleet(galaxy, square, random);
    }
}

pub(crate) fn hold_council(galaxy: &mut Galaxy, square: Square, random: &mut Random) {
    let Some(mut council) = galaxy.sector_mut(square).port.council.take() else { return };
    for treaty in council.sit(&galaxy.port_viewpoint(square), random) {
        galaxy.sector_mut(square).port.knowledge.note_treaty(&treaty);
        galaxy.annals.wars += u32::from(treaty.relation == Relation::Enemies);
    }
    galaxy.sector_mut(square).port.council = Some(council);
}

/// A port takes up the government when it hears that the seat has fallen to it, and lays it down likewise. So for a
/// while a faction may have two councils, or none.
pub(crate) fn review_seat(galaxy: &mut Galaxy, square: Square) {
    let is_seat = galaxy.port_viewpoint(square).seat() == Some(square);
    if is_seat != galaxy.is_seat(square) {
        galaxy.sector_mut(square).port.council = is_seat.then(Council::default);
        works::plan_works(galaxy, square, false);
    }
}
