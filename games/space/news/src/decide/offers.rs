//! The work that a port offers. Each job comes of something that the port has heard.

use super::Mind;
use crate::{Bulletin, Calling, Deed, FactionId, Good, Health, Party, Prices, Relation, Sighting, Square};

const NEAR_JUMPS: u32 = 2;
const FAR_JUMPS: u32 = 3;
/// A good is short where it fetches this many percent of its usual price.
const SHORT_FROM: u32 = 118;
const SHORTAGE_TONNES: u32 = 10;
/// Credits for any job that leaves the sector, and for each sector of the way.
const BASE_PAY: u32 = 220;
const PAY_PER_JUMP: u32 = 110;
const BOUNTY_PER_STRENGTH: u32 = 14;

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// Sell so many tonnes there.
    Shortage(Good, u32),
    /// Be with a convoy when it next docks.
    Escort(Party),
    /// Find a ship or its black box, or search where it was last seen, and come back.
    Overdue(Party),
    /// Beat a fleet's flagship.
    Bounty(Party),
    /// Bring the port's news, docking nowhere else on the way.
    Dispatch,
    /// Board a courier.
    Intercept(Party),
    /// Bring a witness to the council alive, with pirates after them.
    Witness(Party),
    /// Fly over a planet dark, with nobody there having read your name.
    Smuggle,
    /// Stop at a relay with electronics aboard.
    MendRelay,
    CutRelay,
    /// Destroy a defence from orbit.
    Siege,
    /// Fetch refugees.
    Relief,
}

impl Errand {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Shortage(..) => "shortage",
            Self::Escort(_) => "escort",
            Self::Overdue(_) => "overdue",
            Self::Bounty(_) => "bounty",
            Self::Dispatch => "dispatch",
            Self::Intercept(_) => "intercept",
            Self::Witness(_) => "witness",
            Self::Smuggle => "smuggle",
            Self::MendRelay => "mend-relay",
            Self::CutRelay => "cut-relay",
            Self::Siege => "siege",
            Self::Relief => "relief",
        }
    }

    /// The one that it is about, if any.
    pub fn fleet(&self) -> Option<&Party> {
        match self {
            Self::Escort(fleet)
            | Self::Overdue(fleet)
            | Self::Bounty(fleet)
            | Self::Intercept(fleet)
            | Self::Witness(fleet) => Some(fleet),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub errand: Errand,
    pub place: Square,
    pub pay: u32,
}

/// What a port can see for itself.
pub struct Harbour<'a> {
    pub usual_prices: &'a Prices,
    /// A convoy that lies there now.
    pub convoy: Option<Party>,
    /// Its own sector or a neighbouring one of its faction's, whose relay is silent.
    pub silent_relay: Option<Square>,
    pub seat: Option<Square>,
}

fn party_of(seen: &Sighting) -> Party {
    Party { id: seen.fleet, faction: seen.faction, name: seen.name.clone() }
}

fn within<'a>(mind: &Mind<'a>, jumps: u32) -> impl Iterator<Item = &'a Bulletin> {
    mind.knowledge
        .bulletins()
        .iter()
        .filter(move |known| known.has_port() && (1..=jumps).contains(&known.sector.jumps_to(mind.here)))
}

fn offer<'a>(mind: &Mind<'a>, errand: Errand, place: Square, extra: u32) -> Offer {
    Offer { errand, place, pay: BASE_PAY + PAY_PER_JUMP * place.jumps_to(mind.here) + extra }
}

fn is_friend<'a>(mind: &Mind<'a>, known: &Bulletin) -> bool {
    mind.relation(known.owner) >= Relation::Friendly
}

fn is_rival<'a>(mind: &Mind<'a>, flag: FactionId) -> bool {
    flag.is_state() && mind.relation(flag) <= Relation::Unfriendly
}

fn shortage(mind: &Mind<'_>, usual: &Prices) -> Option<Offer> {
    let markets = within(mind, NEAR_JUMPS).filter(|known| is_friend(mind, known));
    let dearness = markets.flat_map(|known| {
        let prices = known.prices.iter().flat_map(Prices::iter).enumerate();
        prices.filter_map(move |(at, (good, price))| {
            Some((price * 100 / usual.of(good)?, at, good, known.sector))
        })
    });
    let (_, _, good, place) = dearness.filter(|&(percent, ..)| percent >= SHORT_FROM).max()?;
    Some(offer(mind, Errand::Shortage(good, SHORTAGE_TONNES), place, 0))
}

fn work_of_peace<'a>(mind: &Mind<'a>, harbour: Harbour<'_>) -> [Option<Offer>; 7] {
    let reports = || mind.knowledge.reports().iter().rev();
    let overdue =
        reports().find(|report| report.deed == Deed::Overdue && report.victim.faction == mind.faction);
    let witness = reports().find(|report| {
        report.deed.is_crime()
            && report.culprit.flag() == Some(FactionId::PIRATES)
            && report.witness.id == report.victim.id
    });
    let out_of_touch =
        within(mind, FAR_JUMPS).filter(|known| is_friend(mind, known)).min_by_key(|known| known.time);
    let stricken = within(mind, FAR_JUMPS)
        .find(|known| known.health != Health::Well && mind.relation(known.owner) > Relation::Enemies);
    [
        shortage(mind, harbour.usual_prices),
        harbour.convoy.map(|convoy| offer(mind, Errand::Escort(convoy), mind.here, 330)),
        overdue.map(|notice| offer(mind, Errand::Overdue(notice.victim.clone()), notice.sector, 700)),
        out_of_touch.map(|known| offer(mind, Errand::Dispatch, known.sector, 0)),
        witness
            .zip(harbour.seat.filter(|&seat| seat != mind.here))
            .map(|(report, seat)| offer(mind, Errand::Witness(report.witness.clone()), seat, 500)),
        harbour.silent_relay.map(|place| offer(mind, Errand::MendRelay, place, 1300)),
        stricken.map(|known| offer(mind, Errand::Relief, known.sector, 700)),
    ]
}

fn work_of_war<'a>(mind: &Mind<'a>) -> [Option<Offer>; 5] {
    let near = |seen: &&Sighting| seen.sector.jumps_to(mind.here) <= FAR_JUMPS;
    let raiders = mind
        .fresh_sightings()
        .filter(near)
        .filter(|seen| seen.calling == Calling::Raider && seen.faction != mind.faction);
    let courier = mind
        .fresh_sightings()
        .filter(near)
        .find(|seen| seen.calling == Calling::Courier && is_rival(mind, seen.faction));
    let rivals = || within(mind, NEAR_JUMPS).filter(|known| is_rival(mind, known.owner));
    let enemies = || {
        rivals().filter(|known| mind.relation(known.owner) == Relation::Enemies && mind.faction.is_state())
    };
    let front = enemies().min_by_key(|known| (known.besieger != Some(mind.faction), known.defence));
    [
        raiders.min_by_key(|seen| seen.strength).map(|seen| {
            offer(
                mind,
                Errand::Bounty(party_of(seen)),
                seen.sector,
                BOUNTY_PER_STRENGTH * u32::from(seen.strength),
            )
        }),
        courier.map(|seen| offer(mind, Errand::Intercept(party_of(seen)), seen.sector, 3000)),
        rivals()
            .filter(|known| known.people > 0)
            .min_by_key(|known| known.sector.jumps_to(mind.here))
            .map(|known| offer(mind, Errand::Smuggle, known.sector, 600)),
        enemies()
            .min_by_key(|known| known.sector.jumps_to(mind.here))
            .map(|known| offer(mind, Errand::CutRelay, known.sector, 1200)),
        front.filter(|known| known.defence > 100).map(|known| offer(mind, Errand::Siege, known.sector, 1800)),
    ]
}

/// At most one of each kind.
pub fn offers<'a>(mind: &Mind<'a>, harbour: Harbour<'_>) -> Vec<Offer> {
    work_of_peace(mind, harbour).into_iter().chain(work_of_war(mind)).flatten().collect()
}
