//! Following a plan from sector to sector.

use sim::{Random, Vec2};
use space_content::Stat;
use space_content::dice::direction;
use space_news::decide::{Task, war};
use space_news::{FactionId, Memory, Relation, SECTOR_REACH, Square};
use space_objects::{Layer, Ship};

use crate::fleet::Alarm;
use crate::simulation::{calls, estates};
use crate::{Fleet, Galaxy};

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

fn waypoint_for(galaxy: &Galaxy, at: usize, task: Task, square: Square, random: &mut Random) -> Vec2 {
    let sector = &galaxy[square];
    match task {
        // Until it arrives, a fleet knows only from its bulletins whether the sector has a station.
        Task::Call
            if galaxy.fleets[at]
                .knowledge
                .bulletin(square)
                .is_some_and(|known| known.owner != FactionId::FREE) =>
        {
            sector.station()
        }
        Task::Call => sector.planet.position(),
        Task::Besiege => sector.planet.position() + direction(random) * (sector.planet.radius() + 250.0),
        Task::Defend => sector.planet.position() + direction(random) * 800.0,
        _ => sector.planet.position() * 0.6 + direction(random) * random.between(1100.0, 2300.0),
    }
}

pub(crate) fn replan(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let plan =
        galaxy.fleet_viewpoint(at).plan(&galaxy.fleets[at].state(galaxy.now(), galaxy.tuning.fleet), random);
    assign(galaxy, at, plan, random);
}

pub fn assign(galaxy: &mut Galaxy, at: usize, plan: space_news::decide::Plan, random: &mut Random) {
    let waypoint = waypoint_for(galaxy, at, plan.task, plan.sector, random);
    let now = galaxy.now();
    let fleet = &mut galaxy.fleets[at];
    fleet.orders.plan = plan;
    fleet.orders.waypoint = waypoint;
    fleet.orders.planned = now;
    fleet.orders.arrived = None;
    fleet.orders.course = fleet.sector.offset_of(plan.sector) + waypoint;
}

pub(super) fn sail(galaxy: &mut Galaxy, at: usize, flown: Option<Square>, random: &mut Random) {
    let tuning = galaxy.tuning.meeting;
    let now = galaxy.now();
    match galaxy.fleets[at].guard.alarm {
        Some(Alarm::Flee { until, .. }) if until <= now => stand_down(galaxy, at, random),
        Some(Alarm::Fight { last_seen, .. }) if last_seen + tuning.search_seconds <= now => {
            stand_down(galaxy, at, random)
        }
        Some(Alarm::Inspect { until, .. }) if until <= now => galaxy.fleets[at].guard.alarm = None,
        Some(_) => {}
        None => follow_plan(galaxy, at, flown, random),
    }
    set_course(galaxy, at);
    if galaxy.fleets[at].is_out() && flown != Some(galaxy.fleets[at].sector) {
        drift(galaxy, at);
    }
}

/// Ends a fleet's alarm. It resumes a wait, or a siege that it did not flee, unless it has news. Otherwise it replans.
fn stand_down(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let fleet = &mut galaxy.fleets[at];
    let fled = matches!(fleet.guard.alarm, Some(Alarm::Flee { .. }));
    fleet.calm_down();
    if fleet.radio.has_news
        || (fleet.orders.plan.task != Task::Wait && (fled || fleet.orders.plan.task != Task::Besiege))
    {
        replan(galaxy, at, random);
    }
}

fn follow_plan(galaxy: &mut Galaxy, at: usize, flown: Option<Square>, random: &mut Random) {
    let tuning = galaxy.tuning.voyage;
    let plan = galaxy.fleets[at].orders.plan;
    if plan.task == Task::Call && plan.sector == galaxy.fleets[at].sector {
        galaxy.fleets[at].orders.waypoint = galaxy[plan.sector].berth();
    }
    let fleet = &galaxy.fleets[at];
    let now = galaxy.now();
    let beat = (now + fleet.id().0).is_multiple_of(tuning.review_seconds);
    let is_done =
        fleet.orders.arrived.is_some_and(|since| now.saturating_sub(since) >= seconds_at(plan.task))
            || (plan.task != Task::Wait
                && now.saturating_sub(fleet.orders.planned) > tuning.longest_plan_seconds);
    // A fleet that is no fighting force drops its plan when it has news for a port.
    let is_done = is_done
        || (beat && fleet.radio.has_news && plan.task != Task::Call && !fleet.identity.role.picks_fights());
    if is_done
        || (beat && war::drops(&galaxy.fleet_viewpoint(at), &fleet.state(now, galaxy.tuning.fleet), plan))
    {
        // A raid on an enemy's sector may end with the raiders cutting its relay.
        let square = plan.sector;
        let flag = fleet.identity.party.faction;
        let has_raided = fleet.orders.arrived.is_some() && fleet.sector == square && flown != Some(square);
        let is_enemy =
            flag.is_state() && galaxy.fleet_viewpoint(at).relation(galaxy[square].owner) == Relation::Enemies;
        if plan.task == Task::Raid && has_raided && is_enemy && random.below(tuning.relay_cut_one_in) == 0 {
            galaxy.sector_mut(square).relay_cut.get_or_insert(now);
        }
        if plan.task == Task::Raid && flag == FactionId::PIRATES && has_raided {
            estates::suffer_raid(galaxy, square, random);
        }
        return replan(galaxy, at, random);
    }
    if let Task::Escort(charge) = plan.task {
        // An escort keeps with its convoy for as long as it can see it.
        let near = |charge: &&Fleet| {
            let there = fleet.sector.offset_of(charge.sector) + charge.position;
            charge.is_out() && there.distance(fleet.position) < fleet.best(Stat::Sensors)
        };
        let Some((sector, position)) =
            galaxy.fleet(charge).filter(near).map(|charge| (charge.sector, charge.position))
        else {
            return assign(
                galaxy,
                at,
                space_news::decide::Plan { task: Task::Patrol, sector: fleet.sector },
                random,
            );
        };
        let fleet = &mut galaxy.fleets[at];
        fleet.orders.plan.sector = sector;
        fleet.orders.waypoint = position + Vec2::splat(250.0);
        fleet.orders.arrived.get_or_insert(now);
    } else if fleet.sector == plan.sector
        && fleet.position.distance(fleet.orders.waypoint) < tuning.arrival_px
    {
        galaxy.fleets[at].orders.arrived.get_or_insert(now);
        match plan.task {
            Task::Call => calls::call_at_port(galaxy, at, random),
            Task::Besiege | Task::Wait => {}
            task => galaxy.fleets[at].orders.waypoint = waypoint_for(galaxy, at, task, plan.sector, random),
        }
    }
}

fn set_course(galaxy: &mut Galaxy, at: usize) {
    let fleet = &galaxy.fleets[at];
    let last = i16::from(galaxy.size) - 1;
    let course = match fleet.guard.alarm {
        Some(Alarm::Fight { foe_at: goal, .. } | Alarm::Inspect { ship_at: goal, .. }) => {
            goal.seen_from(fleet.sector)
        }
        Some(Alarm::Flee { away, .. }) => fleet.position + away * 3000.0,
        None => fleet.sector.offset_of(fleet.orders.plan.sector) + fleet.orders.waypoint,
    };
    let inside = SECTOR_REACH - 200.0;
    let [first, last] = [Square(0, 0), Square(last, last)].map(|corner| fleet.sector.offset_of(corner));
    galaxy.fleets[at].orders.course = course.clamp(first - inside, last + inside);
}

/// A second's flight and recovery, for a fleet that is not flown.
fn drift(galaxy: &mut Galaxy, at: usize) {
    let tuning = galaxy.tuning.voyage;
    let conditions = galaxy.conditions(galaxy.fleets[at].sector);
    let fleet = &mut galaxy.fleets[at];
    if fleet.guard.alarm.is_none() {
        for ship in fleet.ships.iter_mut().filter(|ship| ship.damage()[Layer::Shield as usize] > 0.0) {
            ship.recharge(conditions.recharge);
        }
    }
    if fleet.ships.iter().any(|ship| ship.damage()[Layer::Hull as usize] > 0.0 && ship.is_disabled()) {
        fleet.mishaps.seconds_stranded = (fleet.mishaps.seconds_stranded + 1) % tuning.repair_seconds;
        if fleet.mishaps.seconds_stranded == 0 {
            fleet.ships.iter_mut().for_each(Ship::patch_up);
            fleet.mishaps.is_patched = true;
        }
        return;
    }
    let speed = fleet.ships.iter().map(Ship::top_speed).fold(f32::MAX, f32::min)
        * conditions.speed
        * tuning.headway_share;
    let short_of = match fleet.guard.alarm {
        Some(Alarm::Fight { .. }) => tuning.fighting_px,
        _ => 0.0,
    };
    let step = speed.min(fleet.position.distance(fleet.orders.course) - short_of).max(0.0);
    fleet.position = fleet.position.move_towards(fleet.orders.course, step).round();
    cross_edge(galaxy, at);
}

/// Moves a fleet that is over an edge into the next sector.
pub fn cross_edge(galaxy: &mut Galaxy, at: usize) {
    let here = galaxy.fleets[at].sector;
    let now = galaxy.now();
    let Some(next) = here.beyond(galaxy.fleets[at].position).filter(|&next| galaxy.contains(next)) else {
        return;
    };
    let fleet = &mut galaxy.fleets[at];
    fleet.sector = next;
    fleet.guard.found_empty.clear();
    fleet.orders.last_moved = now;
    fleet.position -= here.offset_of(next);
    fleet.orders.course -= here.offset_of(next);
    fleet.knowledge.forget(Memory::FLEET, fleet.identity.party.faction, next, now, &galaxy.tuning.news);
}
