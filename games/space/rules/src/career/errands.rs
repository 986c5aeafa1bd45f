//! What each kind of job asks for, what doing it changes, and what makes it impossible.

use space_news::decide::Errand;
use space_news::{Carrier, Good, Hop, Memory, Party, PartyId, Relation};
use space_world::Flow;

use super::End;
use crate::career::jobs;
use crate::reputation::sight;
use crate::visit::boarding;
use crate::{Berth, Event, Space, Transponder, captain, visit};

const RELAY_PARTS: u32 = 3;
const WORKING_DISTANCE: f32 = 220.0;
const SEARCH_SECONDS: u32 = 25;
const REFUGEES_PER_TONNE: u32 = 400;

fn is_alongside(space: &Space, fleet: &Party) -> bool {
    space.scene.seen_by(space.player()).any(|craft| craft.side() == fleet.id)
}

/// Whether the player carries somebody that pirates want silenced.
pub(crate) fn has_witness_aboard(space: &Space) -> bool {
    space.career.jobs.iter().any(|job| job.end.is_none() && matches!(job.offer.errand, Errand::Witness(_)))
}

/// The port hears what the player was given to bring.
fn deliver(space: &mut Space, number: usize) -> End {
    let to = space.scene.square();
    let time = space.galaxy.now();
    space
        .galaxy
        .port_mut(to)
        .knowledge_mut()
        .hear_reports(&space.career.jobs[number].reports, Hop { by: Carrier::Player, to, time });
    End::Done
}

/// The player tells the giver what they have learned of a missing ship, and it stops waiting for one that is lost.
fn tell_of(space: &mut Space, fleet: PartyId) -> End {
    let to = space.scene.square();
    let time = space.galaxy.now();
    let own = &space.captain.knowledge;
    let port = space.galaxy.port_mut(to);
    let is_ones_own_doing = space.stories.iter().any(|story| story.victim.id == fleet);
    let told = own.reports().iter().filter(|report| report.victim.id == fleet && !is_ones_own_doing);
    port.knowledge_mut().hear_reports(told, Hop { by: Carrier::Player, to, time });
    if own.sightings().iter().all(|seen| seen.fleet != fleet) {
        port.write_off(fleet);
    }
    End::Done
}

fn take_on_refugees(space: &mut Space, number: usize) {
    let room = space.player().ship().stat(space_content::Stat::Hold) as u32 * REFUGEES_PER_TONNE;
    let planet = space.galaxy.planet_mut(space.scene.square());
    let people = room.min(planet.population() / 100);
    planet.evacuate(people);
    space.career.jobs[number].progress = people;
    space.career.jobs[number].is_homeward = true;
}

/// How an event bears on a job.
fn upshot(space: &mut Space, number: usize, event: &Event) -> Option<End> {
    let job = space.career.jobs[number].clone();
    let here = space.scene.square();
    let is_there = job.offer.place == here && !job.is_homeward;
    let is_home = job.giver == here && job.is_homeward;
    let has_docked = matches!(event, Event::Moored(_)) && visit::is_at_port(space);
    match (&job.offer.errand, event) {
        (&Errand::Shortage(wanted, all), &Event::Sold { good, tonnes }) if is_there && good == wanted => {
            space.career.jobs[number].progress += tonnes;
            (job.progress + tonnes >= all).then_some(End::Done)
        }
        (Errand::Overdue(fleet), Event::BoxTaken(name)) if *name == fleet.name => {
            space.career.jobs[number].is_homeward = true;
            None
        }
        (Errand::Overdue(fleet), _) if has_docked && is_home => Some(tell_of(space, fleet.id)),
        (Errand::Bounty(fleet), &Event::Beaten { fleet: beaten, by: PartyId::PLAYER })
            if beaten == fleet.id =>
        {
            Some(End::Done)
        }
        (Errand::Dispatch | Errand::Witness(_), _) if has_docked && is_there => Some(deliver(space, number)),
        (Errand::Dispatch, _) if has_docked && here != job.giver => Some(End::DockedElsewhere),
        (Errand::Intercept(fleet), Event::Moored(Berth::Ship(_)))
            if boarding::prize(space)?.craft.side() == fleet.id =>
        {
            // Its mailbag is the player's, and so any port's that they call at.
            let courier = space.galaxy.place_of_fleet(fleet.id)?;
            let mail = std::mem::take(space.galaxy.fleet_mut(courier).knowledge_mut());
            space.captain.knowledge.hear_gossip(&mail, Memory::PLAYER, here);
            Some(End::Done)
        }
        (Errand::CutRelay, Event::RelayCut) if is_there => Some(End::Done),
        (Errand::Siege, Event::SiteDestroyed { site, .. }) if is_there && site.is_defence() => {
            Some(End::Done)
        }
        (Errand::Relief, _) if has_docked && is_there => {
            take_on_refugees(space, number);
            None
        }
        (Errand::Relief, _) if has_docked && is_home => Some(End::Done),
        _ => None,
    }
}

pub(super) fn note_for_jobs(space: &mut Space, event: &Event, events: &mut Vec<Event>) {
    for number in 0..space.career.jobs.len() {
        if space.career.jobs[number].end.is_none()
            && let Some(end) = upshot(space, number, event)
        {
            jobs::end_job(space, number, end, events);
        }
    }
}

fn smuggle(space: &mut Space) -> Option<End> {
    let square = space.scene.square();
    let planet = space.sector().planet();
    if sight::watchers(space).iter().any(|watcher| watcher.detail == 3) {
        return Some(End::Seen);
    }
    let is_over = planet.position().distance(space.player().position()) < planet.radius();
    (is_over && space.captain.guise.transponder == Transponder::Dark).then(|| {
        // The rebels who get the arms blow up a defence.
        let now = space.galaxy.now();
        let planet = space.galaxy.planet_mut(square);
        if let Some(at) = planet.works().iter().position(|built| built.stands() && built.site.is_defence()) {
            planet.damage_site(at, u16::MAX);
        }
        planet.note_attack(now);
        End::Done
    })
}

fn mend_relay(space: &mut Space) -> Option<End> {
    let tuning = space.tuning().mooring;
    let place = space.sector().relay();
    let player = space.scene.player_mut();
    let is_at_work = player.position().distance(place) < WORKING_DISTANCE
        && player.motion().velocity.length() < tuning.slow_px_s;
    (is_at_work && player.ship().tonnes_of(Good(space_news::Id::of("electronics"))) >= RELAY_PARTS)
        .then_some(())?;
    player.ship_mut().unload(Good(space_news::Id::of("electronics")), RELAY_PARTS);
    space.galaxy.ledger_mut().note_tonnes(Flow::Consumption, -i64::from(RELAY_PARTS));
    space.galaxy.mend_relay(space.scene.square());
    Some(End::Done)
}

/// What a second in the job's sector does for it.
fn work_at(space: &mut Space, number: usize) -> Option<End> {
    match space.career.jobs[number].offer.errand.clone() {
        Errand::Smuggle => smuggle(space),
        Errand::MendRelay if !space.sector().has_relay() => mend_relay(space),
        Errand::Overdue(fleet) => {
            let is_found = is_alongside(space, &fleet);
            let has_box = sight::boxes_in_sight(space).any(|found| found.of.id == fleet.id);
            let job = &mut space.career.jobs[number];
            job.progress += 1;
            job.is_homeward = is_found || (job.progress >= SEARCH_SECONDS && !has_box);
            None
        }
        _ => None,
    }
}

/// The player learns that a job is impossible at a port, or on the spot.
fn obstacle(space: &Space, number: usize) -> Option<End> {
    let job = &space.career.jobs[number];
    let galaxy = &space.galaxy;
    let place = &galaxy[job.offer.place];
    let at_war = captain::mind(space).knowledge.relation(galaxy.atlas(), job.flags[0], job.flags[1])
        == Relation::Enemies;
    match &job.offer.errand {
        _ if galaxy[job.giver].owner() != job.flags[0] => Some(End::NewOwner),
        Errand::Bounty(fleet) | Errand::Intercept(fleet) => {
            galaxy.fleet(fleet.id).is_none().then_some(End::ShipGone)
        }
        Errand::Overdue(_) | Errand::Escort(_) | Errand::Relief => None,
        _ if place.owner() != job.flags[1] => Some(End::NewOwner),
        Errand::CutRelay | Errand::Siege if !at_war => Some(End::Peace),
        Errand::CutRelay if !place.has_relay() => Some(End::Needless),
        Errand::MendRelay if place.has_relay() => Some(End::Needless),
        Errand::Siege if place.planet().defence() == 0 => Some(End::Needless),
        _ => None,
    }
}

fn escort(space: &mut Space, number: usize, convoy: PartyId) -> Option<End> {
    let Some(fleet) =
        space.galaxy.fleet(convoy).filter(|fleet| fleet.able().any(|ship| !ship.hull().role.is_warlike()))
    else {
        return Some(End::ShipGone);
    };
    let is_with_it = fleet.sector() == space.scene.square();
    if is_with_it {
        // It tells its escort when it changes its mind.
        space.career.jobs[number].offer.place = fleet.plan().sector;
    }
    fleet.docked_until().map(|_| if is_with_it { End::Done } else { End::LeftBehind })
}

pub(super) fn review_jobs(space: &mut Space, events: &mut Vec<Event>) {
    for number in 0..space.career.jobs.len() {
        let job = &space.career.jobs[number];
        let is_there = job.offer.place == space.scene.square() && !job.is_homeward;
        let end = match &job.offer.errand {
            _ if job.end.is_some() => None,
            Errand::Escort(convoy) => escort(space, number, convoy.id),
            _ => {
                let obstacle = obstacle(space, number).filter(|_| is_there || visit::is_at_port(space));
                obstacle.or_else(|| (is_there && space.visit().is_none()).then(|| work_at(space, number))?)
            }
        };
        end.into_iter().for_each(|end| jobs::end_job(space, number, end, events));
    }
    jobs::forget_old_jobs(space);
}
