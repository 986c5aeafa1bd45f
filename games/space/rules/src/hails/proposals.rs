//! What a fleet has to say to the player, going by its own state and by what it has heard.

use sim::Random;
use space_content::dice::pick;
use space_news::decide::{Task, Viewpoint, haul, inquiry, worth};
use space_news::{Buyer, FactionId, FleetRole, Party, PartyId, Proof, Report, Response, Tip};
use space_objects::Ship;
use space_world::Fleet;
use space_world::simulation::lies;

use crate::exploration::{charts, leads};
use crate::{Hailing, Proposal, Space, appearance, tips};

/// A crew asks about a port that it has had no word from for this long.
const STALE_SECONDS: u32 = 60;
/// A crew would rather sell now, for this share of what it expects at its next port.
const DISCOUNT_SHARE: f32 = 0.85;
/// Help in a fight pays this many times what an errand does.
const DANGER_TIMES: u32 = 5;
/// A liar tries slander at one meeting in this many.
const SLANDER_ONE_IN: u32 = 3;

/// A fleet that is thinking of hailing the player.
struct Caller<'a> {
    space: &'a Space,
    fleet: &'a Fleet,
    viewpoint: Viewpoint<'a>,
}

/// The first-hand report with which a fleet could accuse the player of a crime against somebody else.
fn damning_report<'a>(space: &Space, fleet: &'a Fleet) -> Option<&'a Report> {
    let own = appearance::identification(space);
    fleet.knowledge().reports().iter().find(|report| {
        report.deed.is_crime()
            && report.witness.id == fleet.speaks_as().id
            && report.victim.id != report.witness.id
            && report.culprit.likeness(&own) >= Some(2)
    })
}

/// The player's tip that a fleet would pay most for, and that fee.
pub(super) fn tip_wanted<'a>(
    space: &'a Space,
    viewpoint: &Viewpoint<'_>,
    role: FleetRole,
) -> Option<(&'a Tip, u32)> {
    let buyer = match role {
        _ if viewpoint.faction == FactionId::PIRATES => Buyer::Pirates,
        FleetRole::Convoy => Buyer::Merchants,
        FleetRole::Navy => Buyer::Council,
        _ => Buyer::Port,
    };
    let own = space.captain.knowledge.tips().all().iter();
    own.map(|tip| (tip, tips::fee_from(space, viewpoint, tip, buyer))).max_by_key(|&(_, fee)| fee)
}

pub(super) fn gossip_of<'a>(space: &Space, fleet: &'a Fleet) -> Option<&'a Tip> {
    let own = space.captain.knowledge.tips();
    fleet.knowledge().tips().all().iter().rfind(|tip| {
        tip.proof != Proof::Refuted && tip.headline.until > space.galaxy.now() && own.is_news(tip)
    })
}

impl Caller<'_> {
    fn hail(&self, proposal: Proposal, cost: i64) -> Hailing {
        Hailing {
            by: self.fleet.party().clone(),
            role: self.fleet.role(),
            proposal,
            sector: self.viewpoint.here,
            about: None,
            good: None,
            tonnes: 0,
            cost,
            until: self.viewpoint.now + self.space.tuning().hails.open_seconds,
        }
    }

    /// A hail that pays the player `credits`, or as many as the fleet has.
    fn paying(&self, proposal: Proposal, credits: u32) -> Hailing {
        self.hail(proposal, -i64::from(credits.min(self.fleet.purse())))
    }

    fn toll(&self) -> Option<Hailing> {
        let fleet = self.fleet;
        let is_raiding = fleet.party().faction == FactionId::PIRATES
            && fleet.role() == FleetRole::Raider
            && fleet.foes().contains(&PartyId::PLAYER);
        if !is_raiding || fleet.is_outgunned() || fleet.able().all(Ship::is_beaten) {
            return None;
        }
        let toll = self.space.player().ship().worth() / 100 * self.space.tuning().hails.toll_percent;
        Some(self.hail(Proposal::Toll, toll.into()))
    }

    fn plea(&self) -> Option<Hailing> {
        let tuning = self.space.tuning().hails;
        let fleet = self.fleet;
        if fleet.role().picks_fights() {
            return None;
        }
        let attackers = fleet.foes().iter().filter_map(|&foe| self.space.galaxy.fleet(foe));
        let mut attackers = attackers
            .filter(|foe| foe.sector() == fleet.sector() && foe.is_out() && foe.able().next().is_some());
        if let Some(foe) = attackers.next() {
            let is_pirate = foe.party().faction == FactionId::PIRATES;
            let plea = self.paying(Proposal::Help, DANGER_TIMES * tuning.errand_credits);
            return if is_pirate { Some(Hailing { about: Some(foe.party().clone()), ..plea }) } else { None };
        }
        let own = self.space.captain.knowledge();
        if fleet.ships().iter().any(|ship| ship.health() < self.space.tuning().fleet.worn_below_share) {
            Some(self.hail(Proposal::Mend, tuning.parts_credits.into()))
        } else if fleet.has_news() && fleet.own_reports().any(|report| own.is_news(report)) {
            Some(self.paying(Proposal::CarryWord, tuning.errand_credits))
        } else {
            None
        }
    }

    fn inquiry(&self) -> Option<Hailing> {
        if self.fleet.role() != FleetRole::Investigator {
            return None;
        }
        let case = inquiry::open_cases(&self.viewpoint)
            .into_iter()
            .min_by_key(|case| case.sector.jumps_to(self.viewpoint.here))?;
        Some(Hailing {
            about: Some(case.victim.clone()),
            sector: case.sector,
            ..self.hail(Proposal::Inquiry, 0)
        })
    }

    fn blackmail(&self) -> Option<Hailing> {
        let report = damning_report(self.space, self.fleet).filter(|_| {
            !matches!(self.fleet.role(), FleetRole::Navy | FleetRole::Hunter | FleetRole::Investigator)
        })?;
        let price = self.space.tuning().hails.silence_credits;
        Some(Hailing { about: Some(report.victim.clone()), ..self.hail(Proposal::Blackmail, price.into()) })
    }

    /// The port that the fleet is taking cargo to.
    fn market(&self) -> Option<space_news::Square> {
        let plan = self.fleet.plan();
        if self.fleet.role() == FleetRole::Convoy && plan.task == Task::Call {
            Some(plan.sector)
        } else {
            None
        }
    }

    fn sale(&self) -> Option<Hailing> {
        let known = self.viewpoint.knowledge.bulletin(self.market()?)?;
        let lot = self
            .fleet
            .flagship()?
            .cargo()
            .iter()
            .filter(|lot| lot.owner.id == self.fleet.id())
            .max_by_key(|lot| lot.tonnes)?;
        let price = ((worth::expected_price(&self.viewpoint, known, lot.good)? as f32 * DISCOUNT_SHARE)
            as u32)
            .max(1);
        let room = self.space.player().ship().free_hold().min(self.space.captain.credits / price);
        let tonnes = lot.tonnes.min(self.space.tuning().hails.most_tonnes).min(room);
        let hail = self.hail(Proposal::Sell, (price * tonnes).into());
        if tonnes > 1 { Some(Hailing { good: Some(lot.good), tonnes, ..hail }) } else { None }
    }

    fn purchase(&self) -> Option<Hailing> {
        let market = self.market()?;
        let cargo = self.space.player().ship().cargo();
        let is_clean = |good| cargo.iter().all(|lot| lot.good != good || lot.owner.id == PartyId::PLAYER);
        let bids = cargo
            .iter()
            .filter(|lot| is_clean(lot.good))
            .map(|lot| (lot, haul::highest_bid(&self.viewpoint, lot.good, market)));
        let (lot, price) = bids
            .filter(|&(lot, price)| price * lot.tonnes > lot.paid)
            .max_by_key(|&(lot, price)| price * lot.tonnes - lot.paid)?;
        let room = self.fleet.flagship()?.free_hold().min(self.fleet.purse() / price);
        let tonnes = lot.tonnes.min(self.space.tuning().hails.most_tonnes).min(room);
        let hail = self.paying(Proposal::Buy, price * tonnes);
        if tonnes > 1 { Some(Hailing { good: Some(lot.good), tonnes, ..hail }) } else { None }
    }

    fn chart(&self) -> Option<Hailing> {
        let sectors = charts::new_to_player(self.space, self.fleet.knowledge()).len() as u32;
        // It is half a port's price, since it may be wrong.
        let hail =
            self.hail(Proposal::Chart, (sectors * self.space.tuning().secrets.chart_credits / 2).into());
        if sectors > 2 { Some(Hailing { tonnes: sectors, ..hail }) } else { None }
    }

    fn lead(&self) -> Option<Hailing> {
        let tuning = self.space.tuning().secrets;
        let lead = leads::next_tale(self.space, self.fleet.home(), 1, &self.fleet.party().name)?;
        Some(Hailing { sector: lead.sector, ..self.hail(Proposal::Lead, (tuning.lead_credits / 2).into()) })
    }

    fn wish_for_news(&self) -> Option<Hailing> {
        let (tip, fee) = tip_wanted(self.space, &self.viewpoint, self.fleet.role())?;
        let hail = Hailing { sector: tip.headline.sector, ..self.paying(Proposal::WantsNews, fee) };
        if -hail.cost >= i64::from(self.space.tuning().hails.errand_credits / 2) { Some(hail) } else { None }
    }

    fn gossip(&self) -> Option<Hailing> {
        let tip = gossip_of(self.space, self.fleet)?;
        Some(Hailing { sector: tip.headline.sector, ..self.hail(Proposal::Gossip, 0) })
    }

    fn warning(&self) -> Option<Hailing> {
        let own = self.space.captain.knowledge();
        let seen = self.viewpoint.fresh_sightings().find(|seen| {
            seen.faction == FactionId::PIRATES
                && seen.role == FleetRole::Raider
                && self.viewpoint.faction != FactionId::PIRATES
                && own.sighting(seen.fleet).is_none_or(|known| known.time + STALE_SECONDS < seen.time)
        })?;
        let about = Some(Party { id: seen.fleet, faction: seen.faction, name: seen.name.clone() });
        Some(Hailing { about, sector: seen.sector, ..self.hail(Proposal::Warning, 0) })
    }

    fn question(&self) -> Option<Hailing> {
        let sector = self.market().filter(|&sector| sector != self.viewpoint.here)?;
        let theirs = self.viewpoint.knowledge.bulletin(sector)?;
        let own = self.space.captain.knowledge.bulletin(sector)?;
        let hail = self.paying(Proposal::Question, self.space.tuning().hails.errand_credits / 2);
        if own.time > theirs.time && theirs.time + STALE_SECONDS < self.viewpoint.now {
            Some(Hailing { sector, ..hail })
        } else {
            None
        }
    }

    fn slander(&self, random: &mut Random) -> Option<Hailing> {
        let price = self.space.tuning().hails.silence_credits / 3;
        let dares = self.fleet.role() == FleetRole::Convoy
            && lies::is_talker(&self.space.galaxy, self.fleet.id())
            && random.below(SLANDER_ONE_IN) == 0;
        if dares { Some(self.hail(Proposal::Slander, price.into())) } else { None }
    }
}

fn caller(space: &Space, at: usize) -> Caller<'_> {
    Caller { space, fleet: &space.galaxy.fleets()[at], viewpoint: space.galaxy.fleet_viewpoint(at) }
}

pub(super) fn toll(space: &Space, at: usize) -> Option<Hailing> {
    caller(space, at).toll()
}

pub(super) fn of(space: &Space, at: usize, random: &mut Random) -> Option<Hailing> {
    let caller = caller(space, at);
    let fleet = caller.fleet;
    if fleet.foes().contains(&PartyId::PLAYER) {
        return caller.toll();
    } else if fleet.duty().is_some() {
        return None;
    }
    if let Some(hailing) = caller.inquiry().or_else(|| caller.blackmail()) {
        return Some(hailing);
    }
    if caller.viewpoint.opinion_of(&appearance::identification(space)).response() >= Response::Question {
        return None;
    }
    let plea = caller.plea();
    if plea.is_some() || !fleet.foes().is_empty() {
        return plea;
    }
    let small_talk = [
        caller.sale(),
        caller.purchase(),
        caller.chart(),
        caller.lead(),
        caller.wish_for_news(),
        caller.gossip(),
        caller.warning(),
        caller.question(),
        caller.slander(random),
    ];
    let small_talk: Vec<Hailing> = small_talk
        .into_iter()
        .flatten()
        .filter(|hailing| {
            hailing.cost <= space.captain.credits.into()
                && !space.career.radio.recent.contains(&hailing.proposal)
        })
        .collect();
    if small_talk.is_empty() { None } else { Some(pick(random, &small_talk)) }
}
