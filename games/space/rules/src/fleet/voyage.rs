//! Following a plan from sector to sector.

use sim::{Random, Vec2};
use space_news::decide::Task;
use space_news::{Memory, Relation, SECTOR_REACH, Square};

use super::Alarm;
use crate::dice::direction;
use crate::{Galaxy, Layer, Ship, Stat};

/// The share of its top speed that a flown fleet makes good among the rocks.
const HEADWAY: f32 = 0.88;
const ARRIVAL_DISTANCE: f32 = 260.0;
/// A fleet that is fighting closes to this.
pub(super) const FIGHTING_DISTANCE: f32 = 350.0;
const RAIDS_PER_RELAY: u32 = 4;
const REVIEW_SECONDS: u32 = 10;
/// A plan that has not been carried out by then is made anew.
const LONGEST_PLAN_SECONDS: u32 = 600;
/// As long as a flown crew takes.
const REPAIR_SECONDS: u32 = 150;

/// How long a fleet stays at a task once it is there.
fn seconds_at(task: Task) -> u32 {
    match task {
        Task::Patrol => 30,
        Task::Defend => 60,
        Task::Raid | Task::Search => 90,
        Task::Escort(_) => 180,
        Task::Call | Task::Besiege | Task::Wait => u32::MAX,
    }
}

impl Galaxy {
    fn waypoint_for(&self, task: Task, square: Square, random: &mut Random) -> Vec2 {
        let sector = &self[square];
        match task {
            Task::Call => sector.berth(),
            Task::Besiege => sector.planet.position + direction(random) * (sector.planet.radius() + 250.0),
            Task::Defend => sector.planet.position + direction(random) * 800.0,
            _ => sector.planet.position * 0.6 + direction(random) * random.between(1100.0, 2300.0),
        }
    }

    pub(crate) fn replan(&mut self, at: usize, random: &mut Random) {
        let plan = self.fleet_mind(at).plan(&self.fleets[at].company(self.now()), random);
        self.assign(at, plan, random);
    }

    pub(crate) fn assign(&mut self, at: usize, plan: space_news::decide::Plan, random: &mut Random) {
        let (waypoint, now) = (self.waypoint_for(plan.task, plan.sector, random), self.now());
        let fleet = &mut self.fleets[at];
        (fleet.plan, fleet.waypoint, fleet.planned, fleet.arrived) = (plan, waypoint, now, None);
        fleet.course = fleet.sector.offset_of(plan.sector) + waypoint;
    }

    pub(super) fn sail(&mut self, at: usize, flown: Option<Square>, random: &mut Random) {
        let now = self.now();
        match self.fleets[at].alarm {
            Some(Alarm::Flee { until, .. }) if until <= now => self.stand_down(at, random),
            Some(Alarm::Fight { last_seen, .. }) if last_seen + super::meeting::SEARCH_SECONDS <= now => {
                self.stand_down(at, random)
            }
            Some(Alarm::Inspect { until, .. }) if until <= now => self.fleets[at].alarm = None,
            Some(_) => {}
            None => self.follow_plan(at, flown, random),
        }
        self.set_course(at);
        if self.fleets[at].is_out() && flown != Some(self.fleets[at].sector) {
            self.drift(at);
        }
    }

    /// After trouble, a siege or a wait is taken up again, and anything else is thought over.
    fn stand_down(&mut self, at: usize, random: &mut Random) {
        let fleet = &mut self.fleets[at];
        let fled = matches!(fleet.alarm, Some(Alarm::Flee { .. }));
        fleet.calm_down();
        if fleet.has_news || (fleet.plan.task != Task::Wait && (fled || fleet.plan.task != Task::Besiege)) {
            self.replan(at, random);
        }
    }

    fn follow_plan(&mut self, at: usize, flown: Option<Square>, random: &mut Random) {
        let (fleet, now) = (&self.fleets[at], self.now());
        let (plan, beat) = (fleet.plan, (now + fleet.id().0).is_multiple_of(REVIEW_SECONDS));
        let is_done = fleet.arrived.is_some_and(|since| now.saturating_sub(since) >= seconds_at(plan.task))
            || (plan.task != Task::Wait && now.saturating_sub(fleet.planned) > LONGEST_PLAN_SECONDS);
        // One that has news for a port drops what else it was doing.
        let is_done =
            is_done || (beat && fleet.has_news && plan.task != Task::Call && !fleet.calling.picks_fights());
        if is_done || (beat && self.fleet_mind(at).drops(&fleet.company(now), plan)) {
            // A raid on an enemy's sector may end with its relay.
            let (square, flag) = (plan.sector, fleet.party.faction);
            let is_enemy =
                flag.is_state() && self.fleet_mind(at).relation(self[square].owner) == Relation::Enemies;
            if plan.task == Task::Raid
                && fleet.arrived.is_some()
                && is_enemy
                && flown != Some(square)
                && random.below(RAIDS_PER_RELAY) == 0
            {
                self[square].relay_cut.get_or_insert(now);
            }
            return self.replan(at, random);
        }
        if let Task::Escort(charge) = plan.task {
            // It keeps with the convoy for as long as it can see it.
            let near = |charge: &&super::Fleet| {
                let there = fleet.sector.offset_of(charge.sector) + charge.position;
                charge.is_out() && there.distance(fleet.position) < fleet.best(Stat::Sensors)
            };
            let Some((sector, position)) =
                self.fleet(charge).filter(near).map(|charge| (charge.sector, charge.position))
            else {
                return self.assign(
                    at,
                    space_news::decide::Plan { task: Task::Patrol, sector: fleet.sector },
                    random,
                );
            };
            let fleet = &mut self.fleets[at];
            (fleet.plan.sector, fleet.waypoint) = (sector, position + Vec2::splat(250.0));
            fleet.arrived.get_or_insert(now);
        } else if fleet.sector == plan.sector && fleet.position.distance(fleet.waypoint) < ARRIVAL_DISTANCE {
            self.fleets[at].arrived.get_or_insert(now);
            match plan.task {
                Task::Call => self.call_at_port(at, random),
                Task::Besiege | Task::Wait => {}
                task => self.fleets[at].waypoint = self.waypoint_for(task, plan.sector, random),
            }
        }
    }

    fn set_course(&mut self, at: usize) {
        let (fleet, last) = (&self.fleets[at], i16::from(self.size) - 1);
        let course = match fleet.alarm {
            Some(Alarm::Fight { foe_at: goal, .. } | Alarm::Inspect { ship_at: goal, .. }) => {
                goal.seen_from(fleet.sector)
            }
            Some(Alarm::Flee { away, .. }) => fleet.position + away * 3000.0,
            None => fleet.sector.offset_of(fleet.plan.sector) + fleet.waypoint,
        };
        let inside = SECTOR_REACH - 200.0;
        let [first, last] = [Square(0, 0), Square(last, last)].map(|corner| fleet.sector.offset_of(corner));
        self.fleets[at].course = course.clamp(first - inside, last + inside);
    }

    /// A second's flight and recovery, for a fleet that is not flown.
    fn drift(&mut self, at: usize) {
        let conditions = self[self.fleets[at].sector].kind.conditions();
        let fleet = &mut self.fleets[at];
        if fleet.alarm.is_none() {
            for ship in fleet.ships.iter_mut().filter(|ship| ship.damage[Layer::Shield as usize] > 0.0) {
                ship.recharge(conditions.recharge);
            }
        }
        if fleet.ships.iter().any(|ship| ship.damage[Layer::Hull as usize] > 0.0 && ship.is_disabled()) {
            fleet.seconds_stranded = (fleet.seconds_stranded + 1) % REPAIR_SECONDS;
            if fleet.seconds_stranded == 0 {
                fleet.ships.iter_mut().for_each(Ship::patch_up);
                fleet.is_patched = true;
            }
            return;
        }
        let speed =
            fleet.ships.iter().map(Ship::top_speed).fold(f32::MAX, f32::min) * conditions.speed * HEADWAY;
        let short_of = match fleet.alarm {
            Some(Alarm::Fight { .. }) => FIGHTING_DISTANCE,
            _ => 0.0,
        };
        let step = speed.min(fleet.position.distance(fleet.course) - short_of).max(0.0);
        fleet.position = fleet.position.move_towards(fleet.course, step).round();
        self.cross_edge(at);
    }

    /// Moves a fleet that is over an edge into the next sector.
    pub(crate) fn cross_edge(&mut self, at: usize) {
        let (here, now) = (self.fleets[at].sector, self.now());
        let Some(next) = here.beyond(self.fleets[at].position).filter(|&next| self.contains(next)) else {
            return;
        };
        let fleet = &mut self.fleets[at];
        (fleet.sector, fleet.last_moved) = (next, now);
        fleet.position -= here.offset_of(next);
        fleet.course -= here.offset_of(next);
        fleet.knowledge.forget(Memory::FLEET, fleet.party.faction, next, now);
    }
}
