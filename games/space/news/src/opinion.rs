//! What a port or a fleet (the holder) thinks of a ship, worked out from its reports. No opinion is ever stored.

use crate::Tuning;
use serde::{Deserialize, Serialize};

use crate::decide::Viewpoint;
use crate::{Deed, FactionId, Identification, Party, PartyId, Relation, Report, Square, Toll, pattern};

/// How a port or a fleet treats a ship, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Welcome,
    Calm,
    Scan,
    Question,
    Fine,
    Refuse,
    Bounty,
    Hunt,
}

fn toll_of(evidence: &[&Report]) -> Toll {
    Toll {
        loss: evidence.iter().map(|report| report.toll.loss).max().unwrap_or(0),
        repeats: evidence.iter().map(|report| report.toll.repeats).max().unwrap_or(0),
    }
}

/// All of a holder's evidence that one ship did one deed to one victim.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    pub victim: &'a Party,
    pub deed: Deed,
    /// How sure the holder is that this ship did the deed, from 0 to 1.
    pub certainty: f32,
    /// The standing that the ship loses if the case is proved. It is below zero for a deed that pleases the holder.
    pub points: f32,
    pub evidence: Vec<&'a Report>,
    /// How many other crimes like this one have made the holder surer of it.
    pub others_alike: u32,
    tuning: &'a Tuning,
}

impl Case<'_> {
    /// The most that any report of the case says was lost.
    pub fn toll(&self) -> Toll {
        toll_of(&self.evidence)
    }

    pub fn is_proved(&self) -> bool {
        let tuning = self.tuning.proof;
        self.certainty >= tuning.convicted_from_share
    }

    /// Whether the case counts against the ship, and is certain enough for amends to be due.
    pub fn is_charged(&self) -> bool {
        let tuning = self.tuning.proof;
        self.points > 0.0 && self.certainty >= tuning.questioned_from_share
    }
}

#[derive(Clone, Debug)]
pub struct Opinion<'a> {
    /// Proved cases come first, and then the order is by points times certainty, the highest first.
    pub cases: Vec<Case<'a>>,
    tuning: &'a Tuning,
}

impl Opinion<'_> {
    pub fn standing(&self) -> f32 {
        self.cases.iter().filter(|case| case.is_proved()).fold(0.0, |sum, case| sum - case.points)
    }

    pub fn response(&self) -> Response {
        let tuning = self.tuning.proof;
        let suspected = self.cases.iter().filter(|case| case.points > 0.0 && !case.is_proved());
        let suspicion = suspected.map(|case| case.certainty).fold(0.0, f32::max);
        match -self.standing() {
            ill_will if ill_will >= tuning.hunted_from_points => Response::Hunt,
            ill_will if ill_will >= tuning.bounty_from_points => Response::Bounty,
            ill_will if ill_will >= tuning.refused_from_points => Response::Refuse,
            1.0.. => Response::Fine,
            _ if suspicion >= tuning.questioned_from_share => Response::Question,
            _ if suspicion >= tuning.scanned_from_share => Response::Scan,
            ill_will if -ill_will >= tuning.welcome_from_points => Response::Welcome,
            _ => Response::Calm,
        }
    }

    /// What it costs to settle every charge. One that is not proved is settled for half. Good deeds count against
    /// the ill will, but the victims are always paid more than they lost.
    pub fn amends(&self) -> u32 {
        let tuning = self.tuning.proof;
        let share = |case: &Case<'_>| match (case.is_proved(), case.is_charged()) {
            (true, _) => 1.0,
            (false, true) => 0.5,
            (false, false) => 0.0,
        };
        let points: f32 = self.cases.iter().map(|case| case.points * share(case)).sum();
        let charges = self.cases.iter().filter(|case| case.is_charged() && case.deed != Deed::Possession);
        let losses: f32 = charges.map(|case| case.toll().loss as f32 * share(case)).sum();
        ((points.max(1.0) * tuning.amends_credits + losses * tuning.damages_times) / 10.0) as u32 * 10
    }
}

/// The ways in which one ship is known to have looked.
struct Disguises {
    identification: Vec<Identification>,
    /// How much any number of witnesses can prove by each [`Identification::detail`].
    proof: [f32; 4],
}

impl Disguises {
    fn likeness(&self, report: &Report) -> Option<usize> {
        self.identification.iter().filter_map(|disguise| report.culprit.likeness(disguise)).max()
    }

    /// Witnesses who saw the same detail back each other up, but only as far as that detail can prove.
    fn certainty<'a>(&self, evidence: impl Iterator<Item = &'a Report>) -> f32 {
        let mut doubts = self.proof.map(|_| 1.0);
        let mut heard = Vec::new();
        for report in evidence {
            let detail = self.likeness(report).unwrap_or(0);
            if !heard.contains(&(report.witness.id, detail)) {
                heard.push((report.witness.id, detail));
                doubts[detail] *= 1.0 - f32::from(report.confidence) / 100.0;
            }
        }
        doubts.into_iter().zip(self.proof).map(|(doubt, proof)| (1.0 - doubt) * proof).fold(0.0, f32::max)
    }
}

impl<'a> Viewpoint<'a> {
    /// How much the holder minds what is done to those of a flag.
    fn care_for(&self, flag: FactionId) -> f32 {
        match self.relation(flag) {
            _ if flag == self.faction => 1.0,
            _ if self.faction == FactionId::PIRATES => 0.0,
            Relation::Allied => 0.8,
            Relation::Friendly => 0.6,
            Relation::Neutral => 0.4,
            Relation::Unfriendly => 0.1,
            Relation::Enemies => -0.3,
        }
    }

    fn disguises_of(&self, suspect: &Identification) -> Disguises {
        let mut disguises = vec![suspect.clone()];
        let shown = suspect.registry.as_ref().map(|(id, _)| *id);
        for link in
            self.knowledge.reports().iter().filter(|report| report.deed.is_disguise() && shown.is_some())
        {
            if shown == Some(link.victim.id) || shown == link.culprit.registry.as_ref().map(|(id, _)| *id) {
                let registry = Some((link.victim.id, link.victim.name.clone()));
                disguises.extend([link.culprit.clone(), Identification { registry, ..suspect.clone() }]);
            }
        }
        let proof = self.tuning.proof;
        Disguises {
            identification: disguises,
            proof: [0.0, proof.hull_share, proof.markings_share, proof.registry_share],
        }
    }

    /// Builds the case for a deed. There is none if `evidence` has no report of it, or if it has no
    /// certainty or points.
    fn case(&self, deed: Deed, certainty: f32, evidence: Vec<&'a Report>) -> Option<Case<'a>> {
        let tuning = self.tuning.proof;
        let report = evidence
            .iter()
            .filter(|report| report.deed == deed)
            .max_by_key(|report| (report.culprit.detail(), report.time))?;
        // A forgery wrongs whoever has found it out.
        let wronged = if deed == Deed::Forgery { report.witness.faction } else { report.victim.faction };
        // Nobody is pleased by an atrocity.
        let care = if deed == Deed::Atrocity {
            self.care_for(wronged).max(tuning.least_horror_share)
        } else {
            self.care_for(wronged)
        };
        let again = 1.0 + tuning.repeat_share * f32::from(toll_of(&evidence).repeats);
        let points = deed.gravity(self.tuning) * report.freshness(self.now, self.tuning) * care * again;
        (certainty > 0.0 && points != 0.0).then_some(Case {
            victim: &report.victim,
            deed,
            certainty,
            points,
            evidence,
            others_alike: 0,
            tuning: self.tuning,
        })
    }

    /// Adds to `cases` those that follow from `reports`, which are all about one victim and may be about the suspect.
    fn try_cases(&self, reports: &[&'a Report], disguises: &Disguises, cases: &mut Vec<Case<'a>>) {
        let tuning = self.tuning.proof;
        let of = |deed: Deed| reports.iter().copied().filter(move |report| report.deed == deed);
        let named = |deed: Deed| of(deed).filter(|report| disguises.likeness(report) == Some(3));
        let crimes = || reports.iter().copied().filter(|report| report.deed.is_crime());
        let mut doubt = 1.0 - disguises.certainty(crimes());
        // A second port's log tells which way the ship went, if there is a crime to go by.
        let most_logs = if crimes().next().is_some() { 2 } else { 1 };
        for _ in named(Deed::Logged).take(most_logs) {
            doubt *= 1.0 - tuning.log_share;
        }
        if named(Deed::Possession).next().is_some() {
            doubt *= 1.0 - tuning.cargo_share;
        }
        let mut certainty = 1.0 - doubt;
        let blames_another = |report: &Report| {
            report.victim.id == reports[0].victim.id
                && report.deed.is_crime()
                && report.culprit.detail() == 3
                && disguises.likeness(report).is_none()
        };
        if crimes().all(|report| disguises.likeness(report) < Some(3))
            && self.knowledge.reports().iter().any(blames_another)
        {
            certainty *= tuning.other_suspect_share;
        }
        let deed = crimes().map(|report| report.deed).max().unwrap_or(Deed::Overdue);
        let evidence =
            crimes().chain(of(Deed::Overdue)).chain(named(Deed::Logged)).chain(named(Deed::Possession));
        let main = self.case(deed, certainty, evidence.collect());
        // Having the cargo is charged by itself only while the taking of it is not proved.
        let possession = (!main.as_ref().is_some_and(Case::is_proved)).then_some(Deed::Possession);
        cases.extend(main);
        for deed in possession.into_iter().chain([
            Deed::Jamming,
            Deed::Bribery,
            Deed::Forgery,
            Deed::Fraud,
            Deed::Rescue,
            Deed::Testimony,
            Deed::Service,
        ]) {
            let notices = reports
                .iter()
                .copied()
                .filter(|report| deed == Deed::Possession && report.deed.tells_of_loss());
            cases.extend(self.case(deed, disguises.certainty(of(deed)), notices.chain(of(deed)).collect()));
        }
    }

    /// A denial eases a suspicion. Against proof, it is one more charge.
    fn weigh_denial(&self, denial: &'a Report, cases: &mut Vec<Case<'a>>) {
        let is_denied =
            |case: &&mut Case<'a>| case.victim.id == denial.victim.id && case.deed.tells_of_loss();
        let Some(case) = cases.iter_mut().find(is_denied) else { return };
        if case.is_proved() {
            cases.extend(self.case(Deed::Denial, 1.0, vec![denial]));
        } else {
            case.certainty *= pattern::left_after(denial, &self.tuning.proof);
        }
    }

    pub fn opinion_of(&self, suspect: &Identification) -> Opinion<'a> {
        let disguises = self.disguises_of(suspect);
        let mut reports: Vec<&Report> =
            self.knowledge.reports().iter().filter(|report| disguises.likeness(report).is_some()).collect();
        sim::sort_by_key(&mut reports, |report| report.victim.id);
        let mut cases = Vec::new();
        let mut denials = Vec::new();
        for reports in reports.chunk_by(|one, other| one.victim.id == other.victim.id) {
            let amends = reports
                .iter()
                .filter(|report| report.deed == Deed::Settled && disguises.likeness(report) == Some(3));
            let settled = amends.map(|report| report.time).max();
            let is_open = |report: &&Report| {
                report.deed.is_good() || settled.is_none_or(|settled| report.time > settled)
            };
            let open: Vec<&Report> = reports.iter().copied().filter(is_open).collect();
            if !open.is_empty() {
                self.try_cases(&open, &disguises, &mut cases);
            }
            denials.extend(
                open.into_iter()
                    .rfind(|report| report.deed == Deed::Denial && disguises.likeness(report) == Some(3)),
            );
        }
        pattern::add_up(&mut cases, &self.tuning.proof);
        for denial in denials {
            self.weigh_denial(denial, &mut cases);
        }
        let weight = |case: &Case<'_>| (case.is_proved(), (case.points.abs() * case.certainty) as u32);
        sim::sort_by_key(&mut cases, |case| std::cmp::Reverse(weight(case)));
        Opinion { cases, tuning: self.tuning }
    }

    /// The free ship of the worst standing, if there is a price on it, and the sector where it was last reported.
    pub fn most_wanted(&self) -> Option<(&'a Identification, Opinion<'a>, Square)> {
        let named = || {
            self.knowledge.reports().iter().filter(|report| {
                report.culprit.flag() == Some(FactionId::FREE) && report.culprit.detail() == 3
            })
        };
        let suspects = named().filter(|report| report.deed.is_crime() || report.deed == Deed::Possession);
        let judged = suspects.map(|report| (&report.culprit, self.opinion_of(&report.culprit)));
        let wanted = judged.filter(|(_, opinion)| opinion.response() >= Response::Bounty);
        let (identification, opinion) =
            wanted.min_by(|one, other| one.1.standing().total_cmp(&other.1.standing()))?;
        let last = named()
            .filter(|report| report.culprit.registry == identification.registry)
            .max_by_key(|report| report.time)?;
        Some((identification, opinion, last.sector))
    }

    /// The report, if any, that tells the holder that this owner's cargo is stolen.
    pub fn loss_notice(&self, owner: PartyId) -> Option<&'a Report> {
        let tuning = self.tuning.proof;
        let mut notices = self
            .knowledge
            .reports()
            .iter()
            .filter(|report| report.victim.id == owner && report.deed.tells_of_loss());
        notices.find(|notice| self.care_for(notice.victim.faction) >= tuning.least_care_share)
    }

    /// What the holder would pay to be told a report.
    pub fn worth_of(&self, report: &Report) -> u32 {
        let tuning = self.tuning.proof;
        let interest = self.care_for(report.victim.faction).abs().max(tuning.least_care_share);
        let news = report.deed.gravity(self.tuning).abs()
            * report.freshness(self.now, self.tuning)
            * (1 + report.culprit.detail()) as f32;
        (2.0 * news * interest) as u32
    }
}
