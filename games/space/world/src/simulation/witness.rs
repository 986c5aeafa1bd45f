//! Turns what happens into what those near by can say of it. No report of a deed begins anywhere else.

use space_news::decide::Viewpoint;
use space_news::{Deed, FactionId, Relation, Report};

use crate::fleet::Eye;
use crate::{Galaxy, Incident};

pub fn witness(galaxy: &mut Galaxy, incident: Incident) {
    let sector = incident.sector;
    let time = galaxy.now();
    let culprit = &incident.culprit.party;
    if incident.deed == Deed::Attack && galaxy.fleet(culprit.id).is_some_and(|fleet| fleet.identity.is_fabled)
    {
        galaxy.annals.first_raid.get_or_insert(time);
    }
    // A fleet that sets upon another says so on the open channel. Striking back is then no crime, though it is always
    // news when pirates are beaten.
    let was_attacked = incident
        .fleet
        .and_then(|id| galaxy.fleet(id))
        .is_some_and(|victim| victim.guard.quarry.contains(&culprit.id));
    if incident.deed.is_crime() && was_attacked && incident.victim.faction != FactionId::PIRATES {
        return;
    }
    // A state's deeds against its enemy in a war are not reported, unless they are atrocities.
    let is_war = |viewpoint: Viewpoint<'_>, report: &Report| {
        let is_enemy = |flag: FactionId| {
            flag.is_state()
                && viewpoint.knowledge.relation(viewpoint.atlas, report.victim.faction, flag)
                    == Relation::Enemies
        };
        report.deed != Deed::Atrocity && report.culprit.flag().is_some_and(is_enemy)
    };
    let range = galaxy.conditions(sector).range;
    for at in 0..galaxy.fleets.len() {
        let fleet = &galaxy.fleets[at];
        if fleet.sector != sector || !fleet.is_out() || fleet.id() == culprit.id {
            continue;
        }
        let is_victim = Some(fleet.id()) == incident.fleet;
        let eye = Eye::of(
            &fleet.ships,
            if is_victim { incident.at } else { fleet.position },
            range,
            galaxy.tuning.sight,
        );
        let report = eye.report(fleet.speaks_as(), &incident, time);
        if eye.sees(incident.at) && !is_war(galaxy.fleet_viewpoint(at), &report) {
            let may_be_free = report.culprit.flag().is_none_or(|flag| flag == FactionId::FREE);
            let fleet = &mut galaxy.fleets[at];
            fleet.knowledge.witness(report);
            if is_victim && incident.deed.is_crime() {
                // A warship does not run to port with news of pirates.
                fleet.radio.has_news |= !fleet.identity.role.picks_fights() || may_be_free;
                fleet.radio.is_bribed = false;
                fleet.radio.calling_since = fleet.radio.calling_since.or(Some(time));
            }
        }
    }
    // A port cannot fail to notice what is done to itself.
    let notices = |eye: &Eye| eye.sees(incident.at) || incident.fleet.is_none();
    if let Some(eye) = galaxy.port_eye(sector).filter(notices) {
        let report = eye.report(&galaxy.port_party(sector), &incident, time);
        if !is_war(galaxy.port_viewpoint(sector), &report) {
            galaxy.sector_mut(sector).port.knowledge.witness(report);
        }
    }
    #[cfg(test)]
    galaxy.all_incidents.push((incident.victim.id, incident.deed, sector, time));
    for incidents in galaxy.watched_incidents.iter_mut() {
        incidents.push(incident.clone());
    }
}
