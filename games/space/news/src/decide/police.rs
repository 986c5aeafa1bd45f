//! Looking for missing ships and wanted ones, and answering calls for help.

use super::{FleetState, Plan, Task, Viewpoint};
use crate::decide::war;
use crate::{Deed, FactionId, PartyId, Relation, Report, Response, Square};

impl Viewpoint<'_> {
    /// A hunter's plan: to search where its quarry was last reported, or to go home if it has nobody to hunt.
    pub(super) fn hunt(&self, state: &FleetState) -> Option<Plan> {
        if let Some(sector) = self.trail_of_grudge(state.id) {
            return war::refit(self, state)
                .or((sector != self.here).then_some(Plan { task: Task::Search, sector }));
        }
        let Some((_, _, sector)) =
            self.most_wanted().filter(|(_, opinion, _)| opinion.response() == Response::Hunt)
        else {
            return self.haven(state, true).map(|sector| Plan { task: Task::Call, sector });
        };
        // A hunter that is already in that sector gets no plan here, and so goes to a port to ask for news.
        war::refit(self, state).or((sector != self.here).then_some(Plan { task: Task::Search, sector }))
    }

    /// The wrong that a captain has suffered from a free ship that they would know again, unless it has been paid for.
    pub fn grudge(&self, own: PartyId) -> Option<&Report> {
        let reports = || self.knowledge.reports().iter().filter(move |report| report.victim.id == own);
        let wrong = reports().find(|report| {
            report.witness.id == own
                && report.deed.is_crime()
                && report.deed >= Deed::Plunder
                && report.culprit.flag() == Some(FactionId::FREE)
        });
        wrong.filter(|_| reports().all(|report| report.deed != Deed::Settled))
    }

    /// Where a ship like the one in a grudge was last reported.
    pub(super) fn trail_of_grudge(&self, own: PartyId) -> Option<Square> {
        let wrong = self.grudge(own)?;
        let alike = self
            .knowledge
            .reports()
            .iter()
            .filter(|report| report.culprit.likeness(&wrong.culprit) >= Some(2));
        alike.max_by_key(|report| report.time).map(|report| report.sector)
    }

    /// A plan to search where the faction has had a ship go overdue, or suffered jamming or a crime by an unknown ship.
    pub(super) fn inquiry(&self) -> Option<Plan> {
        let tuning = self.tuning.police;
        let is_mystery = |report: &&Report| {
            (report.deed.tells_of_loss() || report.deed == Deed::Jamming)
                && report.culprit.detail() < 2
                && report.victim.faction == self.faction
                && report.heard() + tuning.inquiry_seconds > self.now
                && (1..=tuning.inquiry_jumps).contains(&report.sector.jumps_to(self.here))
                && self
                    .knowledge
                    .bulletin(report.sector)
                    .is_none_or(|known| self.relation(known.owner) != Relation::Enemies)
        };
        let sector =
            self.knowledge.reports().iter().filter(is_mystery).max_by_key(|report| report.heard())?.sector;
        Some(Plan { task: Task::Search, sector })
    }

    /// Whether a navy leaves its plan for a distress call from a ship of this flag.
    pub fn answers(&self, flag: FactionId, plan: Plan) -> bool {
        self.relation(flag) >= Relation::Neutral && plan.task != Task::Besiege
    }
}
