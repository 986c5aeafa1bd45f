//! The tales that crews tell, and how any lie comes undone at a port.

use std::sync::Arc;

use space_content::dice::{pick, stream};
use space_content::{Occasion, Shock};
use space_news::{
    Carrier, Deed, FactionId, FleetRole, Hop, Identification, PartyId, Proof, Report, Square, Tip,
};

use crate::Galaxy;

/// Whether a crew is given to making things up. It stays so for life, which makes its record worth keeping.
pub fn is_talker(galaxy: &Galaxy, fleet: PartyId) -> bool {
    galaxy.builds_fleets
        && stream(galaxy.seed, "talker", fleet.0.into()).below(galaxy.tuning.shocks.talker_one_in) == 0
}

/// A docked convoy may make up a shock in a neighbouring sector.
pub(super) fn tell_tale(galaxy: &mut Galaxy, at: usize) {
    let fleet = &galaxy.fleets[at];
    if fleet.identity.role != FleetRole::Convoy || fleet.charter.is_some() || !is_talker(galaxy, fleet.id()) {
        return;
    }
    let here = fleet.sector;
    let mut random = galaxy.dice_of("tale", fleet.id().0);
    let about = pick(&mut random, &here.neighbours());
    let is_peopled = fleet.knowledge.bulletin(about).is_some_and(|known| known.people > 0);
    if !is_peopled || random.below(galaxy.tuning.shocks.tale_one_in) > 0 {
        return;
    }
    let fits =
        |shock: &&Shock| shock.cause == Occasion::Chance && shock.can_strike(galaxy[about].planet.kind());
    let shocks: Vec<&Shock> = galaxy.content.shocks().iter().filter(fits).collect();
    if !shocks.is_empty() {
        let time = galaxy.now();
        let mut tip = Tip::new(pick(&mut random, &shocks).headline(about, time), fleet.party().clone());
        tip.author = Some(galaxy.contact_of(at).stranger.identification);
        let hop = Hop { by: Carrier::Ship, to: here, time };
        galaxy.port_mut(here).knowledge.tips_mut().hear_in_person(&tip, hop);
    }
}

/// A port records that it has been lied to, and what that has cost it.
pub fn charge_with_fraud(galaxy: &mut Galaxy, square: Square, liar: Identification, loss: u32) {
    let port = galaxy.port_party(square);
    let mut report = galaxy.finding(port.clone(), Deed::Fraud, port, liar, square);
    report.toll.loss = loss;
    galaxy.port_mut(square).knowledge.witness(report);
}

/// A port checks the tips that are due: those about itself at once, and the rest by their sectors' seals.
pub(super) fn check_tips(galaxy: &mut Galaxy, square: Square) {
    let sector = &galaxy[square];
    let knowledge = &sector.port.knowledge;
    let mut proofs = Vec::new();
    for tip in knowledge.tips().all().iter().filter(|tip| tip.proof != Proof::Refuted) {
        let headline = &tip.headline;
        let proof = if headline.sector == square {
            let is_true = sector.shock.as_ref().is_some_and(|shock| shock.is_same(headline));
            if is_true { Proof::Confirmed } else { Proof::Refuted }
        } else if tip.heard() + galaxy.tuning.shocks.check_seconds <= galaxy.now() {
            knowledge.bulletin(headline.sector).map_or(Proof::Unchecked, |known| headline.proof_by(known))
        } else {
            Proof::Unchecked
        };
        // What was true stays so, though a tale may have brought another shock since.
        let is_open = tip.proof != Proof::Confirmed && proof != tip.proof;
        if is_open && proof != Proof::Unchecked && headline.until > galaxy.now() {
            proofs.push((Arc::clone(headline), proof));
        }
    }
    let tips = galaxy.port_mut(square).knowledge.tips_mut();
    for (headline, proof) in proofs {
        tips.settle(&headline, proof);
    }
    for (liar, loss) in tips.take_grievances() {
        charge_with_fraud(galaxy, square, liar, loss);
    }
}

/// Strikes out the false reports that a port can disprove, and charges their witnesses. Returns how many there were.
fn disprove(galaxy: &mut Galaxy, square: Square, is_disproved: impl Fn(&Report) -> bool) -> usize {
    let false_reports = galaxy.port_mut(square).knowledge.strike_out(is_disproved);
    for report in &false_reports {
        let witness = &report.witness;
        let knowledge = &mut galaxy.port_mut(square).knowledge;
        // The same report may be brought in again, and is not a second lie.
        let is_charged = knowledge.reports().iter().any(|known| {
            known.deed == Deed::Fraud && known.time >= report.time && known.culprit.names(witness.id)
        });
        if !is_charged {
            knowledge.tips_mut().note_outcome(witness.id, false);
            let liar = Identification {
                hull: None,
                markings: (witness.faction != FactionId::FREE).then_some((witness.faction, 0)),
                registry: Some((witness.id, witness.name.clone())),
            };
            charge_with_fraud(galaxy, square, liar, 0);
        }
    }
    false_reports.len()
}

/// A ship that docks shows its log, which clears it of whatever was made up about it. Returns whether anything was.
pub fn show_log(galaxy: &mut Galaxy, square: Square, ship: PartyId) -> bool {
    disprove(galaxy, square, |report| report.culprit.names(ship)) > 0
}

/// A false report does not outlast the victim's own account of a ship with another name.
pub(super) fn compare_accounts(galaxy: &mut Galaxy, square: Square) {
    let reports = galaxy[square].port.knowledge.reports();
    if reports.iter().any(|report| report.is_invented) {
        let is_account = |report: &&Report| {
            report.deed.is_crime() && report.witness.id == report.victim.id && report.culprit.detail() == 3
        };
        let accounts: Vec<Report> = reports.iter().filter(is_account).cloned().collect();
        disprove(galaxy, square, |report| {
            accounts.iter().any(|own| {
                own.victim.id == report.victim.id && own.culprit.likeness(&report.culprit) != Some(3)
            })
        });
    }
}

/// A docked fleet is cleared of what was made up about it. One that talks denies the rest.
pub(super) fn answer_charges(galaxy: &mut Galaxy, at: usize) {
    let square = galaxy.fleets[at].sector;
    let id = galaxy.fleets[at].speaks_as().id;
    show_log(galaxy, square, id);
    let mut reports = galaxy[square].port.knowledge.reports().iter();
    let charge = reports.find(|report| report.deed.is_crime() && report.culprit.names(id));
    if let Some(charge) = charge.filter(|_| is_talker(galaxy, id)) {
        let port = galaxy.port_party(square);
        let denial =
            galaxy.finding(port, Deed::Denial, charge.victim.clone(), charge.culprit.clone(), square);
        galaxy.port_mut(square).knowledge.witness(denial);
    }
}
