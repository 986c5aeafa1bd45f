//! Keeps the record of the player's deeds: what happened, how far word seems to have spread, and what ports believe.

use space_news::{Deed, PartyId};
use space_world::Eye;
use space_world::fleet::Incident;

use crate::state::LONGEST_SECONDS;
use crate::{DeedRecord, Space, appearance, whereabouts};

const MOST_RECORDS: usize = 80;

pub(crate) fn chronicle(space: &mut Space, incident: &Incident) {
    let deed = incident.deed;
    let sector = incident.sector;
    let time = space.galaxy.now();
    let was_plundered = deed == Deed::Plunder && incident.fleet.is_some();
    let is_same = |record: &&mut DeedRecord| {
        record.victim.id == incident.victim.id && record.deed.is_crime() == deed.is_crime()
    };
    match space.deeds.iter_mut().find(is_same) {
        Some(record) => {
            record.deed = record.deed.max(deed);
            record.was_plundered |= was_plundered;
        }
        None => {
            let victim = incident.victim.clone();
            let holders = Vec::new();
            space.deeds.push(DeedRecord {
                deed,
                victim,
                sector,
                time,
                was_plundered,
                got_out: None,
                holders,
                heard_by: 0,
                proved_at: 0,
                believed: None,
            });
            space.deeds.drain(..space.deeds.len().saturating_sub(MOST_RECORDS));
        }
    }
    if incident.fleet.is_none() || space.galaxy.port_eye(sector).is_some_and(|eye| eye.sees(incident.at)) {
        let_loose(space, incident.victim.id, time);
    }
    note_onlookers(space, incident.victim.id, |eye| eye.sees(incident.at));
}

/// Records who knows of the deeds against `victim`: the victim itself, and each fleet in sight whose
/// eye passes `knows`.
pub(crate) fn note_onlookers(space: &mut Space, victim: PartyId, knows: impl Fn(&Eye) -> bool) {
    let range = space.scene.conditions().range;
    let onlookers = whereabouts::fleets_in_sight(space).filter(|(fleet, craft)| {
        fleet.speaks_as().id == victim
            || knows(&Eye::of(fleet.ships(), craft.position(), range, space.tuning().sight))
    });
    let onlookers: Vec<PartyId> = onlookers.map(|(fleet, _)| fleet.id()).collect();
    for record in
        space.deeds.iter_mut().filter(|record| record.victim.id == victim && record.got_out.is_none())
    {
        record.holders.extend(&onlookers);
        sim::sort_by(&mut record.holders, Ord::cmp);
        record.holders.dedup();
    }
}

pub(crate) fn let_loose(space: &mut Space, victim: PartyId, time: u32) {
    for record in space.deeds.iter_mut().filter(|record| record.victim.id == victim) {
        record.got_out = Some(record.got_out.map_or(time, |earlier| earlier.min(time)));
    }
}

/// Marks word of a deed as out once a witness has left the sector alive, or the player leaves a witness behind.
pub fn follow_witnesses(space: &mut Space, is_leaving: bool) {
    let tuning = space.tuning().word;
    let flown = whereabouts::flown_fleets(space);
    let galaxy = &space.galaxy;

    for record in space.deeds.iter_mut().filter(|record| record.got_out.is_none()) {
        let has_left = record.holders.iter().any(|id| !flown.contains(id) && galaxy.fleet(*id).is_some());
        // A pod or a straggler knows whatever its fleet knew.
        let knows = |id: &&PartyId| {
            galaxy.fleet(**id).is_some_and(|fleet| {
                !fleet.is_bribed()
                    && (record.holders.contains(id) || record.holders.contains(&fleet.speaks_as().id))
            })
        };
        record.holders = flown.iter().filter(knows).copied().collect();
        if has_left || (is_leaving && !record.holders.is_empty()) {
            record.got_out = Some(galaxy.now() + tuning.to_port_seconds);
            record.holders = Vec::new();
        }
    }
}

/// Notes what the ports now believe of each deed.
pub(crate) fn poll_beliefs(space: &mut Space) {
    let identification = appearance::true_identification(space);
    let galaxy = &space.galaxy;
    for record in space.deeds.iter_mut().filter(|record| record.time + LONGEST_SECONDS > galaxy.now()) {
        let mut heard_by = 0;
        let mut proved_at = 0;
        for viewpoint in galaxy.squares().map(|square| galaxy.port_viewpoint(square)) {
            let told =
                viewpoint.knowledge.reports().iter().filter(|report| report.victim.id == record.victim.id);
            let told = told.filter(|report| {
                report.deed == record.deed
                    || (record.deed.is_crime() && (report.deed.is_crime() || report.deed == Deed::Overdue))
            });
            let rank = |&(deed, detail): &(Deed, u8)| (deed != Deed::Overdue, deed, detail);
            let Some(version) =
                told.map(|report| (report.deed, report.culprit.detail() as u8)).max_by_key(rank)
            else {
                continue;
            };
            record.believed = record.believed.into_iter().chain([version]).max_by_key(rank);
            let is_it = |case: &space_news::Case<'_>| {
                case.victim.id == record.victim.id && case.deed.is_crime() == record.deed.is_crime()
            };
            heard_by += 1;
            proved_at += u16::from(
                viewpoint
                    .opinion_of(&identification)
                    .cases
                    .iter()
                    .any(|case| is_it(case) && case.is_proved()),
            );
        }
        record.heard_by = record.heard_by.max(heard_by);
        record.proved_at = record.proved_at.max(proved_at);
    }
}
