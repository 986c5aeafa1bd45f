//! Why a fit cannot fly.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason())]
pub enum Misfit {
    NoEngine,
    TwoEngines,
    Mounts,
    Systems,
    /// These two say by how many tonnes.
    Tonnes(u32),
    Cargo(u32),
}

impl Misfit {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NoEngine => "the ship has no engine",
            Self::TwoEngines => "the ship has room for only one engine",
            Self::Mounts => "the ship has too few weapon mounts",
            Self::Systems => "the ship has too few system slots",
            Self::Tonnes(_) => "the outfits are too heavy for the hull",
            Self::Cargo(_) => "the cargo is more than the hold takes",
        }
    }
}
