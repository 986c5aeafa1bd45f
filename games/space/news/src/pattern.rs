//! What cases prove together that none proves alone, and what a denial or another suspect takes away.

use crate::tuning::Proof;
use crate::{Case, Deed, Report};

/// Whether a case is one of a series: the ship's paint was seen, it had the cargo, or it was by when a relay failed.
/// Merely being logged near other ships' losses is no pattern, since every honest trader is.
fn is_telling(case: &Case<'_>, tuning: &Proof) -> bool {
    let is_clue = |report: &&Report| {
        report.deed == Deed::Possession || (report.deed.is_crime() && report.culprit.detail() >= 2)
    };
    case.deed.is_crime()
        && case.points > 0.0
        && case.certainty >= tuning.pattern_from_share
        && (case.deed == Deed::Sabotage || case.evidence.iter().any(is_clue))
}

/// Makes each case of a series surer for every other crime in it.
pub(crate) fn add_up(cases: &mut [Case<'_>], tuning: &Proof) {
    let series = cases.iter().filter(|case| is_telling(case, tuning));
    let crimes: u32 = series.map(|case| 1 + u32::from(case.toll().repeats)).sum();
    for case in cases.iter_mut().filter(|case| is_telling(case, tuning) && !case.is_proved()) {
        case.others_alike = crimes - 1;
        let certainty = case.certainty + tuning.pattern_share * case.others_alike as f32;
        case.certainty = certainty.min(tuning.registry_share);
    }
}

/// The share of a suspicion that is left after the suspect's `denial`, as far as that was believed.
pub(crate) fn left_after(denial: &Report, tuning: &Proof) -> f32 {
    1.0 - tuning.denial_share * f32::from(denial.confidence) / 100.0
}
