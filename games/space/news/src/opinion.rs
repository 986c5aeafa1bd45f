//! What a holder makes of a ship, from the reports that it holds. No opinion is ever stored.

use serde::Serialize;

use crate::decide::Mind;
use crate::{Deed, Looks, Party, Relation, Report};

/// How much any number of witnesses can prove by each [`Looks::detail`].
const PROOF: [f32; 4] = [0.0, 0.3, 0.55, 0.97];
const CONVICTED_FROM: f32 = 0.7;

/// How a port or a fleet treats a ship, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Welcome,
    Calm,
    Refuse,
    Hunt,
}

/// All that a holder has on one ship in the matter of one victim.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    pub victim: &'a Party,
    pub deed: Deed,
    /// That it was this ship, from 0 to 1.
    pub certainty: f32,
    /// The standing that it costs if proved. It is below zero for what pleases the holder.
    pub points: f32,
    pub evidence: Vec<&'a Report>,
}

impl Case<'_> {
    pub fn is_proved(&self) -> bool {
        self.certainty >= CONVICTED_FROM
    }
}

#[derive(Clone, Debug)]
pub struct Opinion<'a> {
    pub cases: Vec<Case<'a>>,
}

impl Opinion<'_> {
    pub fn standing(&self) -> f32 {
        self.cases.iter().filter(|case| case.is_proved()).fold(0.0, |sum, case| sum - case.points)
    }

    pub fn response(&self) -> Response {
        match -self.standing() {
            45.0.. => Response::Hunt,
            22.0.. => Response::Refuse,
            ..=-10.0 => Response::Welcome,
            _ => Response::Calm,
        }
    }
}

/// Witnesses who saw the same detail back each other up, but only as far as that detail can prove.
fn certainty(evidence: &[&Report], suspect: &Looks) -> f32 {
    let mut doubts = [1.0; PROOF.len()];
    for report in evidence {
        doubts[report.culprit.likeness(suspect).unwrap_or(0)] *= 1.0 - f32::from(report.confidence) / 100.0;
    }
    doubts.into_iter().zip(PROOF).map(|(doubt, proof)| (1.0 - doubt) * proof).fold(0.0, f32::max)
}

impl<'a> Mind<'a> {
    /// How much the holder minds what is done to `victim`.
    fn care_for(&self, victim: &Party) -> f32 {
        match self.relation(victim.faction) {
            _ if victim.faction == self.faction => 1.0,
            Relation::Allied => 0.8,
            Relation::Friendly => 0.6,
            Relation::Neutral => 0.4,
            Relation::Unfriendly => 0.1,
            Relation::Enemies => -0.3,
        }
    }

    pub fn opinion_of(&self, suspect: &Looks) -> Opinion<'a> {
        let mut cases: Vec<Case<'a>> = Vec::new();
        for report in
            self.knowledge.reports().iter().filter(|report| report.culprit.likeness(suspect).is_some())
        {
            let points = report.deed.gravity() * report.freshness(self.now) * self.care_for(&report.victim);
            let is_its = |case: &&mut Case<'_>| {
                case.victim.id == report.victim.id && case.deed.is_crime() == report.deed.is_crime()
            };
            match cases.iter_mut().find(is_its) {
                Some(case) => {
                    if report.deed > case.deed {
                        (case.deed, case.points) = (report.deed, points);
                    }
                    case.evidence.push(report);
                }
                None => cases.push(Case {
                    victim: &report.victim,
                    deed: report.deed,
                    certainty: 0.0,
                    points,
                    evidence: vec![report],
                }),
            }
        }
        cases.iter_mut().for_each(|case| case.certainty = certainty(&case.evidence, suspect));
        cases.retain(|case| case.certainty > 0.0);
        Opinion { cases }
    }
}
