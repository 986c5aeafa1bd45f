//! Taking a job, ending it, and being paid.

use serde::{Deserialize, Serialize};
use sim::{Rejected, Vec2};
use space_news::decide::{Errand, Harbour, Offer, offers};
use space_news::{Calling, Deed, FactionId, Report, Square};
use space_objects::Goal;
use space_world::Galaxy;
use space_world::fleet::calls;

use crate::career::lifelines;
use crate::reputation::{guise, law};
use crate::{Event, Space, captain, presence, visit};

const MOST_JOBS: usize = 4;
const MOST_ENDED: usize = 6;
/// A port does not offer again so soon what has been ended.
const REST_SECONDS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    Done,
    Abandoned,
    /// The ship that it was about is no more, and that was not the player's doing.
    ShipGone,
    /// The convoy docked without the player.
    LeftBehind,
    /// The port that gave it, or the one that it was for, has changed hands.
    NewOwner,
    Peace,
    /// There is nothing left to do there.
    Needless,
    DockedElsewhere,
    Seen,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub offer: Offer,
    pub giver: Square,
    /// The flags of the giver and of the place, when it was taken.
    pub flags: [FactionId; 2],
    /// Tonnes sold, seconds searched or refugees aboard.
    pub progress: u32,
    /// Its first part is done, and the giver waits.
    pub is_homeward: bool,
    pub end: Option<(End, u32)>,
    /// What a dispatch or a witness has to say.
    pub(crate) reports: Vec<Report>,
}

impl Job {
    pub(super) fn is_sound(&self, galaxy: &Galaxy) -> bool {
        galaxy.contains(self.giver)
            && galaxy.contains(self.offer.place)
            && self.flags.iter().all(|&flag| galaxy.has_faction(flag))
            && galaxy.could_say(&self.reports)
    }
}

/// What the port that the player is in has on offer.
pub fn offers(space: &Space) -> Vec<Offer> {
    let square = space.scene.square();
    let galaxy = &space.galaxy;
    let mind = law::port_mind(space);
    let mut docked = galaxy.fleets().iter().filter(|fleet| {
        fleet.sector() == square && fleet.docked_until().is_some() && !fleet.ships().is_empty()
    });
    let mut near = [square].into_iter().chain(square.neighbours()).filter(|&near| galaxy.contains(near));
    let harbour = Harbour {
        usual_prices: &space.content().wares().iter().map(|ware| (ware.good, ware.price as u16)).collect(),
        convoy: docked.find(|fleet| fleet.calling() == Calling::Convoy).map(|fleet| fleet.party().clone()),
        silent_relay: near.find(|&near| {
            galaxy[near].owner() == mind.faction && galaxy[near].has_station() && !galaxy[near].has_relay()
        }),
        seat: galaxy.faction(mind.faction).seat(),
    };
    let is_taken = |offer: &Offer| {
        let is_same = |job: &&Job| {
            job.offer.errand == offer.errand && (job.offer.place == offer.place || job.giver == square)
        };
        space
            .career
            .jobs
            .iter()
            .filter(is_same)
            .any(|job| job.end.is_none_or(|(_, ended)| ended + REST_SECONDS > mind.now))
    };
    let offers = if visit::is_in_port(space) { offers::offers(&mind, harbour) } else { Vec::new() };
    offers
        .into_iter()
        .filter(|offer| !is_taken(offer) && offer.pay <= space.sector().port().credits())
        .collect()
}

/// How many times as strong as the player and the wing a bounty's fleet was, when it was last heard of.
pub fn odds_against(space: &Space, offer: &Offer) -> Option<f32> {
    let Errand::Bounty(fleet) = &offer.errand else { return None };
    let seen = space.captain.knowledge.sightings().iter().find(|seen| seen.fleet == fleet.id)?;
    Some(f32::from(seen.strength) / presence::player_contact(space).stranger.strength.max(1.0))
}

pub fn can_take_job(space: &Space) -> bool {
    space.career.jobs.iter().filter(|job| job.end.is_none()).count() < MOST_JOBS
}

pub(crate) fn accept(space: &mut Space, number: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let mut offer = offers(space).into_iter().nth(number).ok_or(Rejected("there is no such job on offer"))?;
    if !can_take_job(space) {
        return Err(Rejected("the ship has as many jobs as it can do"));
    }
    let reports = law::port_mind(space).knowledge.reports().iter().cloned();
    let reports = match &offer.errand {
        Errand::Dispatch => reports.collect(),
        Errand::Witness(witness) => reports.filter(|report| report.witness.id == witness.id).collect(),
        _ => Vec::new(),
    };
    if let Errand::Escort(convoy) = &offer.errand
        && let Some(at) = space.galaxy.place_of_fleet(convoy.id)
    {
        let mut random = space.galaxy.dice("escort");
        calls::cast_off(&mut space.galaxy, at, &mut random);
        offer.place = space.galaxy.fleets()[at].plan().sector;
        presence::write_scene(space, &[], events);
    }
    let giver = space.scene.square();
    let flags = [space.scene.square(), offer.place].map(|square| space.galaxy[square].owner());
    space.career.jobs.push(Job { offer, giver, flags, progress: 0, is_homeward: false, end: None, reports });
    events.push(Event::JobTaken);
    Ok(())
}

pub(crate) fn abandon(space: &mut Space, number: usize, events: &mut Vec<Event>) -> Result<(), Rejected> {
    space
        .career
        .jobs
        .get(number)
        .filter(|job| job.end.is_none())
        .ok_or(Rejected("there is no such job under way"))?;
    end_job(space, number, End::Abandoned, events);
    Ok(())
}

/// Where a job wants the ship next, as far as the player knows.
pub fn goal_of(space: &Space, job: &Job) -> Goal {
    let sector = match &job.offer.errand {
        _ if job.is_homeward => job.giver,
        Errand::Bounty(fleet) | Errand::Intercept(fleet) => {
            let seen = space.captain.knowledge.sightings().iter().find(|seen| seen.fleet == fleet.id);
            seen.map_or(job.offer.place, |seen| seen.sector)
        }
        _ => job.offer.place,
    };
    let at = match job.offer.errand {
        _ if job.is_homeward => captain::berth_of(space, sector),
        Errand::MendRelay => space.galaxy[sector].relay(),
        Errand::CutRelay => space.galaxy[sector].relay() * 0.85,
        Errand::Smuggle | Errand::Siege => space.galaxy[sector].planet().position(),
        Errand::Overdue(_) | Errand::Bounty(_) | Errand::Intercept(_) => {
            captain::berth_of(space, sector) + Vec2::splat(700.0)
        }
        _ => captain::berth_of(space, sector),
    };
    Goal { sector, at }
}

/// The pay is a letter of credit on the giver. A port that is at hand writes down its thanks.
pub(super) fn end_job(space: &mut Space, number: usize, end: End, events: &mut Vec<Event>) {
    let now = space.galaxy.now();
    let job = &mut space.career.jobs[number];
    job.end = Some((end, now));
    job.reports = Vec::new();
    let offer = job.offer.clone();
    let giver = job.giver;
    let flag = job.flags[0];
    if matches!(offer.errand, Errand::Relief) && job.is_homeward {
        // However it ends, the refugees are put ashore.
        space.galaxy.planet_mut(giver).take_in(job.progress);
    }
    if end == End::Done {
        let paid =
            space.galaxy.port_mut(giver).take_payment(&mut space.captain.credits, -i64::from(offer.pay));
        lifelines::repay_from(space, -paid as u32);
        match space.career.merit.iter_mut().find(|(faction, _)| *faction == flag) {
            Some((_, count)) => *count += 1,
            None => space.career.merit.push((flag, 1)),
        }
        if visit::is_at_port(space) {
            let here = space.scene.square();
            let port = space.galaxy.port_party(space.scene.square());
            let thanks = space.galaxy.finding(port.clone(), Deed::Service, port, guise::looks(space), here);
            space.galaxy.port_mut(here).knowledge_mut().witness(thanks);
        }
    }
    events.push(Event::JobEnded { offer, end });
}

pub(super) fn forget_old_jobs(space: &mut Space) {
    let mut excess =
        space.career.jobs.iter().filter(|job| job.end.is_some()).count().saturating_sub(MOST_ENDED);
    space
        .career
        .jobs
        .retain(|job| job.end.is_none() || excess.checked_sub(1).inspect(|&left| excess = left).is_none());
}
