//! Charting sectors, following leads to hidden sites, and prospecting.

pub mod charts;
pub mod leads;
pub(crate) mod veins;
