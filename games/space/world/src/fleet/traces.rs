//! What happens to a fleet, and what it leaves behind.

use sim::Vec2;
use space_news::{Deed, Party, PartyId, Report, Square};

use crate::{Contact, Fleet};

#[derive(Clone, Debug)]
pub struct BlackBox {
    pub of: Party,
    pub position: Vec2,
    pub reports: Vec<Report>,
}

/// A deed as it truly happened, from which each witness makes its own report.
#[derive(Clone, Debug)]
pub struct Incident {
    pub deed: Deed,
    pub victim: Party,
    /// The fleet that it was done to, if it was not done to a port.
    pub fleet: Option<PartyId>,
    pub sector: Square,
    pub at: Vec2,
    pub culprit: Contact,
    /// The credits that it has cost the victim.
    pub loss: u32,
}

impl Incident {
    pub fn against(fleet: &Fleet, deed: Deed, at: Vec2, culprit: Contact) -> Self {
        Self {
            deed,
            victim: fleet.speaks_as().clone(),
            fleet: Some(fleet.id()),
            sector: fleet.sector,
            at,
            culprit,
            loss: 0,
        }
    }
}
