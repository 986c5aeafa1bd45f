//! What a crew knew, left in the wreck when none of them got away.

use sim::Vec2;
use space_news::decide::Task;
use space_news::{Carrier, FactionId, FleetRole, Hop, Report};

use crate::{BlackBox, Galaxy};

const MOST_IN_A_SECTOR: usize = 4;

/// Leaves a fleet's black box. Reports that blame a state are left out, since nobody looks for ships lost in wars.
pub(crate) fn drop_box(galaxy: &mut Galaxy, at: usize, position: Vec2) {
    let fleet = &galaxy.fleets[at];
    let is_wanted = |report: &&Report| report.culprit.flag().is_none_or(|flag| flag <= FactionId::PIRATES);
    let square = fleet.sector;
    let reports = fleet.own_reports().filter(is_wanted).cloned().collect::<Vec<_>>();
    if !reports.is_empty() && fleet.identity.role != FleetRole::Pod {
        let dropped = BlackBox { of: fleet.speaks_as().clone(), position: position.round(), reports };
        let boxes = &mut galaxy.sector_mut(square).boxes;
        boxes.push(dropped);
        boxes.drain(..boxes.len().saturating_sub(MOST_IN_A_SECTOR));
    }
}

pub(super) fn look_for_boxes(galaxy: &mut Galaxy, at: usize) {
    let tuning = galaxy.tuning.black_box;
    let time = galaxy.now();
    let place = galaxy.place_of(galaxy.fleets[at].sector);
    let fleet = &mut galaxy.fleets[at];
    let boxes = &mut galaxy.sectors[place].boxes;
    if boxes.is_empty()
        || fleet.guard.alarm.is_some()
        || !fleet.is_out()
        || matches!(fleet.identity.role, FleetRole::Pod | FleetRole::Raider)
    {
        return;
    }
    for found in boxes.extract_if(.., |found| found.position.distance(fleet.position) < tuning.picking_px) {
        fleet.knowledge.hear_reports(&found.reports, Hop { by: Carrier::BlackBox, to: fleet.sector, time });
        fleet.radio.has_news = true;
    }
    let has_searched = fleet.orders.plan.task == Task::Search
        && fleet.orders.arrived.is_some_and(|since| since + tuning.search_seconds <= time);
    if let Some(found) = boxes.last().filter(|_| has_searched && fleet.orders.plan.sector == fleet.sector) {
        fleet.orders.waypoint = found.position;
    }
}
