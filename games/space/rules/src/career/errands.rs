//! What each kind of job asks for, what doing it changes, and what makes it impossible.

use space_news::decide::Errand;
use space_news::{Carrier, Hop, Memory, Party, Relation};

use super::End;
use crate::{Berth, Event, FleetId, Flow, Good, MOORING_SPEED, Space, Transponder};

const RELAY_PARTS: u32 = 3;
const WORKING_DISTANCE: f32 = 220.0;
const SEARCH_SECONDS: u32 = 25;
const REFUGEES_PER_TONNE: u32 = 400;

impl Space {
    fn is_alongside(&self, fleet: &Party) -> bool {
        self.scene.seen_by(self.player()).any(|craft| craft.side == fleet.id)
    }

    /// Whether the player carries somebody that pirates want silenced.
    pub(crate) fn has_witness_aboard(&self) -> bool {
        self.career.jobs.iter().any(|job| job.end.is_none() && matches!(job.offer.errand, Errand::Witness(_)))
    }

    /// The port hears what the player was given to bring.
    fn deliver(&mut self, number: usize) -> End {
        let (to, time) = (self.scene.square, self.galaxy.now());
        self.galaxy[to]
            .port
            .knowledge
            .hear_reports(&self.career.jobs[number].reports, Hop { by: Carrier::Player, to, time });
        End::Done
    }

    /// The player tells the giver what they have learned of a missing ship, and it stops waiting for one that is lost.
    fn tell_of(&mut self, fleet: FleetId) -> End {
        let (to, time) = (self.scene.square, self.galaxy.now());
        let (own, port) = (&self.captain.knowledge, &mut self.galaxy[to].port);
        let is_ones_own_doing = self.stories.iter().any(|story| story.victim.id == fleet);
        let told = own.reports().iter().filter(|report| report.victim.id == fleet && !is_ones_own_doing);
        port.knowledge.hear_reports(told, Hop { by: Carrier::Player, to, time });
        if own.sightings().iter().all(|seen| seen.fleet != fleet) {
            port.roster.strike(fleet);
        }
        End::Done
    }

    fn take_on_refugees(&mut self, number: usize) {
        let room = self.player().ship.stat(crate::Stat::Hold) as u32 * REFUGEES_PER_TONNE;
        let planet = &mut self.galaxy[self.scene.square].planet;
        let people = room.min(planet.population / 100);
        (planet.population, planet.plight.refugees) =
            (planet.population - people, planet.plight.refugees.saturating_sub(people));
        (self.career.jobs[number].progress, self.career.jobs[number].is_homeward) = (people, true);
    }

    /// How an event bears on a job.
    fn upshot(&mut self, number: usize, event: &Event) -> Option<End> {
        let (job, here) = (self.career.jobs[number].clone(), self.scene.square);
        let (is_there, is_home) =
            (job.offer.place == here && !job.is_homeward, job.giver == here && job.is_homeward);
        let has_docked = matches!(event, Event::Moored(_)) && self.is_at_port();
        match (&job.offer.errand, event) {
            (&Errand::Shortage(wanted, all), &Event::Sold { good, tonnes }) if is_there && good == wanted => {
                self.career.jobs[number].progress += tonnes;
                (job.progress + tonnes >= all).then_some(End::Done)
            }
            (Errand::Overdue(fleet), Event::BoxTaken(name)) if *name == fleet.name => {
                self.career.jobs[number].is_homeward = true;
                None
            }
            (Errand::Overdue(fleet), _) if has_docked && is_home => Some(self.tell_of(fleet.id)),
            (Errand::Bounty(fleet), &Event::Beaten { fleet: beaten, by: FleetId::PLAYER })
                if beaten == fleet.id =>
            {
                Some(End::Done)
            }
            (Errand::Dispatch | Errand::Witness(_), _) if has_docked && is_there => {
                Some(self.deliver(number))
            }
            (Errand::Dispatch, _) if has_docked && here != job.giver => Some(End::DockedElsewhere),
            (Errand::Intercept(fleet), Event::Moored(Berth::Ship(_)))
                if self.prize()?.craft.side == fleet.id =>
            {
                // Its mailbag is the player's, and so any port's that they call at.
                let mail = std::mem::take(
                    &mut self.galaxy.fleets.iter_mut().find(|courier| courier.id() == fleet.id)?.knowledge,
                );
                self.captain.knowledge.hear_gossip(&mail, Memory::PLAYER, here);
                Some(End::Done)
            }
            (Errand::CutRelay, Event::RelayCut) if is_there => Some(End::Done),
            (Errand::Siege, Event::SiteDestroyed { site, .. }) if is_there && site.is_defence() => {
                Some(End::Done)
            }
            (Errand::Relief, _) if has_docked && is_there => {
                self.take_on_refugees(number);
                None
            }
            (Errand::Relief, _) if has_docked && is_home => Some(End::Done),
            _ => None,
        }
    }

    pub(super) fn note_for_jobs(&mut self, event: &Event, events: &mut Vec<Event>) {
        for number in 0..self.career.jobs.len() {
            if self.career.jobs[number].end.is_none()
                && let Some(end) = self.upshot(number, event)
            {
                self.end_job(number, end, events);
            }
        }
    }

    fn smuggle(&mut self) -> Option<End> {
        let (square, planet) = (self.scene.square, &self.sector().planet);
        if self.watchers().iter().any(|watcher| watcher.detail == 3) {
            return Some(End::Seen);
        }
        let is_over = planet.position.distance(self.player().position()) < planet.radius();
        (is_over && self.captain.guise.transponder == Transponder::Dark).then(|| {
            // The rebels who get the arms blow up a defence.
            let (now, planet) = (self.galaxy.now(), &mut self.galaxy[square].planet);
            planet
                .works
                .iter_mut()
                .filter(|built| built.stands() && built.site.is_defence())
                .take(1)
                .for_each(|built| built.take(u16::MAX));
            planet.plight.bombed = Some(now);
            End::Done
        })
    }

    fn mend_relay(&mut self) -> Option<End> {
        let (place, player) = (self.sector().relay(), &mut self.scene.crafts[0]);
        let is_at_work = player.position().distance(place) < WORKING_DISTANCE
            && player.motion.velocity.length() < MOORING_SPEED;
        (is_at_work && player.ship.tonnes_of(Good::Electronics) >= RELAY_PARTS).then_some(())?;
        player.ship.unload(Good::Electronics, RELAY_PARTS);
        self.galaxy.ledger.note_tonnes(Flow::Consumption, -i64::from(RELAY_PARTS));
        self.galaxy[self.scene.square].relay_cut = None;
        Some(End::Done)
    }

    /// What a second in the job's sector does for it.
    fn work_at(&mut self, number: usize) -> Option<End> {
        match self.career.jobs[number].offer.errand.clone() {
            Errand::Smuggle => self.smuggle(),
            Errand::MendRelay if !self.sector().has_relay() => self.mend_relay(),
            Errand::Overdue(fleet) => {
                let (is_found, has_box) =
                    (self.is_alongside(&fleet), self.boxes_in_sight().any(|found| found.of.id == fleet.id));
                let job = &mut self.career.jobs[number];
                job.progress += 1;
                job.is_homeward = is_found || (job.progress >= SEARCH_SECONDS && !has_box);
                None
            }
            _ => None,
        }
    }

    /// The player learns that a job is impossible at a port, or on the spot.
    fn obstacle(&self, number: usize) -> Option<End> {
        let (job, galaxy) = (&self.career.jobs[number], &self.galaxy);
        let (place, at_war) = (
            &galaxy[job.offer.place],
            self.mind().knowledge.relation(&galaxy.atlas, job.flags[0], job.flags[1]) == Relation::Enemies,
        );
        match &job.offer.errand {
            _ if galaxy[job.giver].owner != job.flags[0] => Some(End::NewOwner),
            Errand::Bounty(fleet) | Errand::Intercept(fleet) => {
                galaxy.fleet(fleet.id).is_none().then_some(End::ShipGone)
            }
            Errand::Overdue(_) | Errand::Escort(_) | Errand::Relief => None,
            _ if place.owner != job.flags[1] => Some(End::NewOwner),
            Errand::CutRelay | Errand::Siege if !at_war => Some(End::Peace),
            Errand::CutRelay if !place.has_relay() => Some(End::Needless),
            Errand::MendRelay if place.has_relay() => Some(End::Needless),
            Errand::Siege if place.planet.defence() == 0 => Some(End::Needless),
            _ => None,
        }
    }

    fn escort(&mut self, number: usize, convoy: FleetId) -> Option<End> {
        let Some(fleet) =
            self.galaxy.fleet(convoy).filter(|fleet| fleet.able().any(|ship| !ship.hull.role.is_warlike()))
        else {
            return Some(End::ShipGone);
        };
        let is_with_it = fleet.sector == self.scene.square;
        if is_with_it {
            // It tells its escort when it changes its mind.
            self.career.jobs[number].offer.place = fleet.plan.sector;
        }
        fleet.docked_until.map(|_| if is_with_it { End::Done } else { End::LeftBehind })
    }

    pub(super) fn review_jobs(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.career.jobs.len() {
            let job = &self.career.jobs[number];
            let is_there = job.offer.place == self.scene.square && !job.is_homeward;
            let end = match &job.offer.errand {
                _ if job.end.is_some() => None,
                Errand::Escort(convoy) => self.escort(number, convoy.id),
                _ => {
                    let obstacle = self.obstacle(number).filter(|_| is_there || self.is_at_port());
                    obstacle.or_else(|| (is_there && self.visit().is_none()).then(|| self.work_at(number))?)
                }
            };
            end.into_iter().for_each(|end| self.end_job(number, end, events));
        }
        self.forget_old_jobs();
    }
}
