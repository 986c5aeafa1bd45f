//! Where warships go.

use sim::Random;

use super::{FleetState, Plan, Task, Viewpoint, best, worth};
use crate::{Bulletin, Buyer, FactionId, FleetRole, Relation, Square};

fn nearness(viewpoint: &Viewpoint<'_>, sector: Square) -> f32 {
    1.0 / (1 + sector.jumps_to(viewpoint.here)) as f32
}

fn is_at_war_with(viewpoint: &Viewpoint<'_>, known: &Bulletin) -> bool {
    known.owner != FactionId::FREE && viewpoint.relation(known.owner) == Relation::Enemies
}

/// A plan to defend one of the faction's own sectors against enemies that this fleet could beat.
fn trouble(viewpoint: &Viewpoint<'_>, state: &FleetState) -> Option<Plan> {
    let tuning = viewpoint.tuning.war;
    let troubled = viewpoint.knowledge.bulletins().iter().filter(|known| {
        let danger = viewpoint.danger_in(known.sector);
        known.owner == viewpoint.faction
            && known.sector != viewpoint.here
            && known.sector.jumps_to(viewpoint.here) <= tuning.rescue_jumps
            && (danger > 0.0 || known.besieger.is_some())
            && danger < state.strength * if known.besieger.is_some() { 2.0 } else { 1.2 }
    });
    let sector = troubled
        .min_by_key(|known| (known.besieger.is_none(), known.sector.jumps_to(viewpoint.here)))?
        .sector;
    Some(Plan { task: Task::Defend, sector })
}

/// A plan to besiege a `wanted` sector that is weak enough, preferring near ones with more borders on the realm.
fn siege(
    viewpoint: &Viewpoint<'_>,
    state: &FleetState,
    random: &mut Random,
    wanted: impl Fn(&Bulletin) -> bool,
) -> Option<Plan> {
    let tuning = viewpoint.tuning.war;
    let is_landless = viewpoint.knowledge.bulletins().iter().all(|known| known.owner != viewpoint.faction);
    let targets = viewpoint.knowledge.bulletins().iter().filter(|known| wanted(known)).filter_map(|known| {
        let borders = known.sector.neighbours().into_iter().filter(|&next| viewpoint.owns(next)).count();
        let is_weak = f32::from(known.defence).max(viewpoint.danger_in(known.sector)) < state.strength;
        let is_supplied = !viewpoint.faction.is_state()
            || viewpoint
                .atlas
                .home(viewpoint.faction)
                .is_some_and(|home| home.jumps_to(known.sector) <= tuning.supply_jumps);
        (is_weak && is_supplied && (borders > 0 || is_landless))
            .then(|| (known.sector, (1 + borders) as f32 * nearness(viewpoint, known.sector)))
    });
    best(random, targets).map(|sector| Plan { task: Task::Besiege, sector })
}

/// A plan to raid a `wanted` sector whose guards are weaker than this fleet, preferring near ones in which enemy
/// convoys have been seen.
fn raid(
    viewpoint: &Viewpoint<'_>,
    state: &FleetState,
    random: &mut Random,
    wanted: impl Fn(&Bulletin) -> bool,
) -> Option<Plan> {
    let prey = |sector| {
        let convoys = viewpoint
            .fresh_sightings()
            .filter(|seen| seen.sector == sector && seen.role == FleetRole::Convoy);
        convoys.filter(|seen| viewpoint.relation(seen.faction) == Relation::Enemies).count()
    };
    let grounds = viewpoint.knowledge.bulletins().iter().filter(|known| {
        wanted(known) && known.sector != viewpoint.here && viewpoint.danger_in(known.sector) < state.strength
    });
    let buyer = if viewpoint.faction == FactionId::PIRATES { Buyer::Pirates } else { Buyer::Council };
    let scores = grounds.map(|known| {
        let lure = (2 + prey(known.sector)) as f32 * worth::pull(viewpoint, known.sector, buyer);
        (known.sector, lure * nearness(viewpoint, known.sector))
    });
    best(random, scores).map(|sector| Plan { task: Task::Raid, sector })
}

/// A plan to escort one of the faction's convoys that is in sight, if enemy warships have been seen lately.
fn escort(viewpoint: &Viewpoint<'_>) -> Option<Plan> {
    let mut seen = viewpoint.fresh_sightings();
    seen.find(|seen| seen.role.picks_fights() && viewpoint.relation(seen.faction) == Relation::Enemies)?;
    let convoy = viewpoint.fresh_sightings().find(|seen| {
        (seen.role, seen.faction, seen.sector) == (FleetRole::Convoy, viewpoint.faction, viewpoint.here)
            && seen.time + 10 > viewpoint.now
    })?;
    Some(Plan { task: Task::Escort(convoy.fleet), sector: viewpoint.here })
}

pub(super) fn refit(viewpoint: &Viewpoint<'_>, state: &FleetState) -> Option<Plan> {
    let tuning = viewpoint.tuning.war;
    let due_home = state.seconds_away > tuning.tour_seconds;
    let sector =
        viewpoint.haven(state, due_home).filter(|_| due_home || state.needs_port || state.has_news)?;
    Some(Plan { task: Task::Call, sector })
}

pub(super) fn campaign(viewpoint: &Viewpoint<'_>, state: &FleetState, random: &mut Random) -> Option<Plan> {
    let tuning = viewpoint.tuning.war;
    let roll = random.unit();
    let at_war = |known: &Bulletin| is_at_war_with(viewpoint, known);
    let patrol = |random: &mut Random| {
        let own = viewpoint.knowledge.bulletins().iter().filter(|known| known.owner == viewpoint.faction);
        let sector = best(
            random,
            own.map(|known| {
                (
                    known.sector,
                    worth::pull(viewpoint, known.sector, Buyer::Council)
                        / (3 + known.sector.jumps_to(state.home)) as f32,
                )
            }),
        )?;
        Some(Plan { task: Task::Patrol, sector })
    };
    refit(viewpoint, state)
        .or_else(|| trouble(viewpoint, state))
        .or_else(|| viewpoint.inquiry())
        .or_else(|| {
            siege(viewpoint, state, random, |known| {
                roll < tuning.besieging_chance && at_war(known) && known.owner.is_state()
            })
        })
        .or_else(|| {
            siege(viewpoint, state, random, |known| {
                roll < tuning.annexing_chance && known.owner == FactionId::FREE
            })
        })
        .or_else(|| escort(viewpoint).filter(|_| roll > 1.0 - tuning.escorting_chance))
        .or_else(|| {
            raid(viewpoint, state, random, |known| {
                roll < 1.0 - tuning.escorting_chance && at_war(known) && known.owner.is_state()
            })
        })
        .or_else(|| patrol(random))
}

/// A raider's next plan. Pirates besiege a sector only when they have no port left to go to.
pub(super) fn prowl(viewpoint: &Viewpoint<'_>, state: &FleetState, random: &mut Random) -> Option<Plan> {
    let is_homeless = viewpoint.haven(state, true).is_none();
    refit(viewpoint, state)
        .or_else(|| siege(viewpoint, state, random, |known| is_homeless && known.owner == FactionId::FREE))
        .or_else(|| {
            raid(viewpoint, state, random, |known| known.has_port() && known.owner != viewpoint.faction)
        })
}

/// Whether a besieging fleet uses a cobalt bomb. Only xenophobes do, against a world of another race.
pub fn stoops_to_cobalt(viewpoint: &Viewpoint<'_>, owner: FactionId, random: &mut Random) -> bool {
    let tuning = viewpoint.tuning.war;
    let is_hated = viewpoint
        .atlas
        .creed(owner)
        .race
        .is_some_and(|race| viewpoint.atlas.creed(viewpoint.faction).hates(race));
    is_hated && random.unit() < tuning.cobalt_chance
}

/// Whether a fleet should drop its plan, because of news that it has heard or because it needs a port.
pub fn drops(viewpoint: &Viewpoint<'_>, state: &FleetState, plan: Plan) -> bool {
    let there = viewpoint.knowledge.bulletin(plan.sector);
    match plan.task {
        Task::Wait => false,
        Task::Call => there.is_some_and(|known| known.is_shut() || !viewpoint.is_safe(known, state.race)),
        _ if state.needs_port && viewpoint.haven(state, false).is_some() => true,
        Task::Besiege => {
            there.is_some_and(|known| known.owner != FactionId::FREE && !is_at_war_with(viewpoint, known))
        }
        Task::Patrol => {
            state.role == FleetRole::Navy
                && trouble(viewpoint, state).or_else(|| viewpoint.inquiry()).is_some()
        }
        Task::Search => {
            state.role == FleetRole::Hunter
                && viewpoint.trail_of_grudge(state.id).is_none()
                && viewpoint.most_wanted().is_none_or(|(.., sector)| sector != plan.sector)
        }
        Task::Escort(_) | Task::Raid | Task::Defend => false,
    }
}
