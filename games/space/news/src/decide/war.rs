//! Where warships go.

use sim::Random;

use super::{Company, Mind, Plan, Task, best};
use crate::{Bulletin, Calling, FactionId, Relation, Square};

fn nearness(mind: &Mind<'_>, sector: Square) -> f32 {
    1.0 / (1 + sector.jumps_to(mind.here)) as f32
}

fn is_at_war_with(mind: &Mind<'_>, known: &Bulletin) -> bool {
    known.owner != FactionId::FREE && mind.relation(known.owner) == Relation::Enemies
}

/// One of the faction's own sectors in which there are enemies that this fleet could beat.
fn trouble(mind: &Mind<'_>, company: &Company) -> Option<Plan> {
    let tuning = mind.tuning.war;
    let troubled = mind.knowledge.bulletins().iter().filter(|known| {
        let danger = mind.danger_in(known.sector);
        known.owner == mind.faction
            && known.sector != mind.here
            && known.sector.jumps_to(mind.here) <= tuning.rescue_jumps
            && (danger > 0.0 || known.besieger.is_some())
            && danger < company.strength * if known.besieger.is_some() { 2.0 } else { 1.2 }
    });
    let sector =
        troubled.min_by_key(|known| (known.besieger.is_none(), known.sector.jumps_to(mind.here)))?.sector;
    Some(Plan { task: Task::Defend, sector })
}

/// A sector that is `wanted` and weak enough, by how near it is and how it would round off the realm.
fn siege(
    mind: &Mind<'_>,
    company: &Company,
    random: &mut Random,
    wanted: impl Fn(&Bulletin) -> bool,
) -> Option<Plan> {
    let tuning = mind.tuning.war;
    let is_landless = mind.knowledge.bulletins().iter().all(|known| known.owner != mind.faction);
    let targets = mind.knowledge.bulletins().iter().filter(|known| wanted(known)).filter_map(|known| {
        let borders = known.sector.neighbours().into_iter().filter(|&next| mind.owns(next)).count();
        let is_weak = f32::from(known.defence).max(mind.danger_in(known.sector)) < company.strength;
        let is_supplied = !mind.faction.is_state()
            || mind
                .atlas
                .home(mind.faction)
                .is_some_and(|home| home.jumps_to(known.sector) <= tuning.supply_jumps);
        (is_weak && is_supplied && (borders > 0 || is_landless))
            .then(|| (known.sector, (1 + borders) as f32 * nearness(mind, known.sector)))
    });
    best(random, targets).map(|sector| Plan { task: Task::Besiege, sector })
}

/// A sector that is `wanted`, by the enemy convoys seen there and the lack of their guards.
fn raid(
    mind: &Mind<'_>,
    company: &Company,
    random: &mut Random,
    wanted: impl Fn(&Bulletin) -> bool,
) -> Option<Plan> {
    let prey = |sector| {
        let convoys =
            mind.fresh_sightings().filter(|seen| seen.sector == sector && seen.calling == Calling::Convoy);
        convoys.filter(|seen| mind.relation(seen.faction) == Relation::Enemies).count()
    };
    let grounds = mind.knowledge.bulletins().iter().filter(|known| {
        wanted(known) && known.sector != mind.here && mind.danger_in(known.sector) < company.strength
    });
    let scores =
        grounds.map(|known| (known.sector, (2 + prey(known.sector)) as f32 * nearness(mind, known.sector)));
    best(random, scores).map(|sector| Plan { task: Task::Raid, sector })
}

/// One of the faction's convoys that is in sight, at a time when enemies are about.
fn escort(mind: &Mind<'_>) -> Option<Plan> {
    let mut seen = mind.fresh_sightings();
    seen.find(|seen| seen.calling.picks_fights() && mind.relation(seen.faction) == Relation::Enemies)?;
    let convoy = mind.fresh_sightings().find(|seen| {
        (seen.calling, seen.faction, seen.sector) == (Calling::Convoy, mind.faction, mind.here)
            && seen.time + 10 > mind.now
    })?;
    Some(Plan { task: Task::Escort(convoy.fleet), sector: mind.here })
}

pub(super) fn refit(mind: &Mind<'_>, company: &Company) -> Option<Plan> {
    let tuning = mind.tuning.war;
    let due_home = company.seconds_away > tuning.tour_seconds;
    let sector =
        mind.haven(company, due_home).filter(|_| due_home || company.needs_port || company.has_news)?;
    Some(Plan { task: Task::Call, sector })
}

pub(super) fn campaign(mind: &Mind<'_>, company: &Company, random: &mut Random) -> Option<Plan> {
    let tuning = mind.tuning.war;
    let roll = random.unit();
    let at_war = |known: &Bulletin| is_at_war_with(mind, known);
    let patrol = |random: &mut Random| {
        let own = mind.knowledge.bulletins().iter().filter(|known| known.owner == mind.faction);
        let sector = best(
            random,
            own.map(|known| (known.sector, 1.0 / (3 + known.sector.jumps_to(company.home)) as f32)),
        )?;
        Some(Plan { task: Task::Patrol, sector })
    };
    refit(mind, company)
        .or_else(|| trouble(mind, company))
        .or_else(|| mind.inquiry())
        .or_else(|| {
            siege(mind, company, random, |known| {
                roll < tuning.besieging_chance && at_war(known) && known.owner.is_state()
            })
        })
        .or_else(|| {
            siege(mind, company, random, |known| {
                roll < tuning.annexing_chance && known.owner == FactionId::FREE
            })
        })
        .or_else(|| escort(mind).filter(|_| roll > 1.0 - tuning.escorting_chance))
        .or_else(|| {
            raid(mind, company, random, |known| {
                roll < 1.0 - tuning.escorting_chance && at_war(known) && known.owner.is_state()
            })
        })
        .or_else(|| patrol(random))
}

/// Pirates take land only when they have no haven left.
pub(super) fn prowl(mind: &Mind<'_>, company: &Company, random: &mut Random) -> Option<Plan> {
    let is_homeless = mind.haven(company, true).is_none();
    refit(mind, company)
        .or_else(|| siege(mind, company, random, |known| is_homeless && known.owner == FactionId::FREE))
        .or_else(|| raid(mind, company, random, |known| known.has_port() && known.owner != mind.faction))
}

/// Whether a fleet that lays a siege stoops to cobalt. Only xenophobes do, against a world of another race.
pub fn stoops_to_cobalt(mind: &Mind<'_>, owner: FactionId, random: &mut Random) -> bool {
    let tuning = mind.tuning.war;
    let is_hated =
        mind.atlas.creed(owner).race.is_some_and(|race| mind.atlas.creed(mind.faction).hates(race));
    is_hated && random.unit() < tuning.cobalt_chance
}

/// Whether news has come, or harm, that makes a fleet drop its plan.
pub fn drops(mind: &Mind<'_>, company: &Company, plan: Plan) -> bool {
    let there = mind.knowledge.bulletin(plan.sector);
    match plan.task {
        Task::Wait => false,
        Task::Call => there.is_some_and(|known| known.is_shut() || !mind.is_safe(known, company.race)),
        _ if company.needs_port && mind.haven(company, false).is_some() => true,
        Task::Besiege => {
            there.is_some_and(|known| known.owner != FactionId::FREE && !is_at_war_with(mind, known))
        }
        Task::Patrol => {
            company.calling == Calling::Navy && trouble(mind, company).or_else(|| mind.inquiry()).is_some()
        }
        Task::Search => {
            company.calling == Calling::Hunter
                && mind.trail_of_grudge(company.id).is_none()
                && mind.most_wanted().is_none_or(|(.., sector)| sector != plan.sector)
        }
        Task::Escort(_) | Task::Raid | Task::Defend => false,
    }
}
