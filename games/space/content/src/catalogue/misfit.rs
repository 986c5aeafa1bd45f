//! Why a hull cannot fly with its outfits or its cargo.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason())]
pub enum Misfit {
    NoEngine,
    TwoEngines,
    Mounts,
    Systems,
    /// `Tonnes` and `Cargo` hold the number of tonnes over the limit.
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
