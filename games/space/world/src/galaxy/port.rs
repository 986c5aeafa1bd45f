//! A sector's port, which its planet and its station share, and its daily business.

use sim::Random;
use space_content::Content;
use space_news::decide::Council;
use space_news::decide::Roster;
use space_news::{
    Carrier, Deed, FactionId, Hop, Identification, Knowledge, Memory, Party, PartyId, Relation, Response,
    Square,
};
use space_objects::Planet;

use super::Galaxy;
use crate::fleet::yard;
use crate::{Flow, Market, plague, works};

/// How often each thing is done; relays are listened to with the market's turn.
/// Ports take turns, so that no one second has much to do.
const MARKET_SECONDS: u32 = 30;
const BUDGET_SECONDS: u32 = 60;
const COUNCIL_SECONDS: u32 = 240;

#[derive(Clone, Copy, Debug)]
pub struct Siege {
    pub by: FactionId,
    /// The sector falls at 1.
    pub progress: f32,
    /// When it was last pressed.
    pub(crate) pressed: u32,
}

#[derive(Clone, Debug)]
pub struct Port {
    pub(crate) market: Market,
    pub(crate) credits: u32,
    pub(crate) siege: Option<Siege>,
    pub(crate) knowledge: Knowledge,
    pub(crate) roster: Roster,
    /// Its faction's government, if the port believes that it is the seat.
    pub(crate) council: Option<Council>,
    /// At a faction's home world under a foreign flag. It keeps its grudges for the day that the world is freed.
    pub(crate) council_in_hiding: Option<Council>,
}

impl Port {
    pub(crate) fn of(planet: &Planet, content: &Content) -> Self {
        Self {
            market: Market::of(planet, content),
            credits: 70_000 + planet.population() / 300,
            siege: None,
            knowledge: Knowledge::default(),
            roster: Roster::default(),
            council: None,
            council_in_hiding: None,
        }
    }

    pub fn siege(&self) -> Option<Siege> {
        self.siege
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn market(&self) -> &Market {
        &self.market
    }

    pub fn credits(&self) -> u32 {
        self.credits
    }

    pub fn knowledge_mut(&mut self) -> &mut Knowledge {
        &mut self.knowledge
    }

    pub fn market_mut(&mut self) -> &mut Market {
        &mut self.market
    }

    /// Moves credits from a purse to the till, or back if below zero, as far as the payer has them. Returns what moved.
    pub fn take_payment(&mut self, purse: &mut u32, credits: i64) -> i64 {
        let room = |held: u32| i64::from(u32::MAX - held);
        let most_out = i64::from(self.credits).min(room(*purse));
        let most_in = i64::from(*purse).min(room(self.credits));
        let paid = credits.clamp(-most_out, most_in);
        *purse = (i64::from(*purse) - paid) as u32;
        self.credits = (i64::from(self.credits) + paid) as u32;
        paid
    }

    /// It stops waiting for one of its own fleets.
    pub fn write_off(&mut self, fleet: PartyId) {
        self.roster.strike(fleet);
    }
}

/// Brings a port's own bulletin up to date, and lets it forget.
pub fn post_bulletin(galaxy: &mut Galaxy, square: Square) {
    let bulletin = galaxy.bulletin_of(square);
    let now = galaxy.now();
    let party = galaxy.port_party(square);
    let place = galaxy.place_of(square);
    let knowledge = &mut galaxy.sectors[place].port.knowledge;
    knowledge.consult_log(&party, square, now, &galaxy.tuning.news);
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

fn turn_of(galaxy: &Galaxy, square: Square) -> u32 {
    galaxy.now() + galaxy.place_of(square) as u32 * 7
}

/// Whether this is one of the seconds in which a port works and listens to its relay.
pub fn has_turn(galaxy: &Galaxy, square: Square) -> bool {
    turn_of(galaxy, square).is_multiple_of(MARKET_SECONDS)
}

pub(super) fn run_ports(galaxy: &mut Galaxy) {
    for (place, square) in galaxy.squares().enumerate() {
        if !has_turn(galaxy, square) {
            continue;
        }
        let turn = turn_of(galaxy, square);
        if galaxy[square].has_port() {
            let random = &mut galaxy.dice_in("port", square);
            let sector = &mut galaxy.sectors[place];
            let port = &mut sector.port;
            let minutes = MARKET_SECONDS as f32 / 60.0;
            port.market.work(&sector.planet, minutes, &mut port.credits, &mut galaxy.ledger, random);
            listen_to_relays(galaxy, square);
            if turn.is_multiple_of(BUDGET_SECONDS) {
                review_seat(galaxy, square);
                balance_budget(galaxy, square, random);
                works::rebuild(galaxy, square);
                plague::endure_plague_for_a_minute(galaxy, square);
            }
            if turn.is_multiple_of(COUNCIL_SECONDS) && galaxy[square].owner.is_state() {
                hold_council(galaxy, square, random);
            }
        }
        post_bulletin(galaxy, square);
    }
}

/// Each owned sector has a relay, by which its port tells those next to it what it has heard.
fn listen_to_relays(galaxy: &mut Galaxy, square: Square) {
    let tuning = galaxy.tuning.port;
    let now = galaxy.now();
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

fn balance_budget(galaxy: &mut Galaxy, square: Square, random: &mut Random) {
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

fn hold_council(galaxy: &mut Galaxy, square: Square, random: &mut Random) {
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
