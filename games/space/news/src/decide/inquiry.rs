//! The crimes that nobody has been named for, and where an investigator goes to ask about them.

use sim::Random;

use super::{FleetState, Plan, Task, Viewpoint, best};
use crate::{Deed, Relation, Report};

/// One report for each victim of a free ship that is known only by its looks, or of a saboteur.
pub fn open_cases<'a>(viewpoint: &Viewpoint<'a>) -> Vec<&'a Report> {
    let crimes = || viewpoint.knowledge.reports().iter().filter(|report| report.deed.is_crime());
    let is_solved = |case: &Report| {
        crimes().any(|report| {
            report.victim.id == case.victim.id && (report.culprit.detail() == 3 || !report.is_civil())
        })
    };
    let mut cases: Vec<&Report> = Vec::new();
    for report in crimes().filter(|report| report.is_civil()) {
        let has_clue = report.culprit.detail() > 0 || report.deed == Deed::Sabotage;
        let matters = viewpoint.relation(report.victim.faction) >= Relation::Neutral;
        let is_listed = cases.iter().any(|case| case.victim.id == report.victim.id);
        if has_clue && matters && !is_listed && !is_solved(report) {
            cases.push(report);
        }
    }
    cases
}

/// Whether a council has enough unsolved crimes to keep an investigator.
pub fn is_called_for(viewpoint: &Viewpoint<'_>) -> bool {
    let crimes: usize = open_cases(viewpoint).iter().map(|case| 1 + usize::from(case.toll.repeats)).sum();
    crimes >= viewpoint.tuning.police.least_open_crimes
}

/// An investigator makes for the ports nearest to the open cases, and takes what it has learned home now and then.
pub(super) fn next_call(viewpoint: &Viewpoint<'_>, state: &FleetState, random: &mut Random) -> Option<Plan> {
    let cases = open_cases(viewpoint);
    let is_due = cases.is_empty() || state.seconds_away > viewpoint.tuning.haul.trading_seconds;
    let sector = if is_due || state.needs_port {
        viewpoint.haven(state, is_due)
    } else {
        let ports = viewpoint.open_ports(state.race).filter(|known| known.sector != viewpoint.here);
        let scores = ports.map(|known| {
            let nearness = |case: &&Report| 1.0 / (1 + case.sector.jumps_to(known.sector)).pow(2) as f32;
            (known.sector, cases.iter().map(nearness).sum())
        });
        best(random, scores)
    };
    sector.map(|sector| Plan { task: Task::Call, sector })
}
