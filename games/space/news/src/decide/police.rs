//! Looking for missing ships and wanted ones, and answering calls for help.

use super::{Company, Mind, Plan, Task};
use crate::{Deed, FactionId, Relation, Report, Response};

/// A navy looks into what it has heard within this long, and this near.
const INQUIRY_SECONDS: u32 = 150;
const INQUIRY_JUMPS: u32 = 3;

impl Mind<'_> {
    /// To where the most wanted ship was last reported. A hunter with nobody to hunt goes home.
    pub(super) fn hunt(&self, company: &Company) -> Option<Plan> {
        let Some((_, _, sector)) =
            self.most_wanted().filter(|(_, opinion, _)| opinion.response() == Response::Hunt)
        else {
            return self.haven(company, true).map(|sector| Plan { task: Task::Call, sector });
        };
        // Having searched there, it goes to ask for news.
        self.refit(company).or((sector != self.here).then_some(Plan { task: Task::Search, sector }))
    }

    /// A ship of its own that is overdue, a jammer, or a crime that nobody has been named for.
    pub(super) fn inquiry(&self) -> Option<Plan> {
        let is_mystery = |report: &&Report| {
            (report.deed.tells_of_loss() || report.deed == Deed::Jamming)
                && report.culprit.detail() < 2
                && report.victim.faction == self.faction
                && report.heard() + INQUIRY_SECONDS > self.now
                && (1..=INQUIRY_JUMPS).contains(&report.sector.jumps_to(self.here))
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
