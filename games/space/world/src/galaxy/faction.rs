//! A faction's name and style. Its creed is in the atlas, and its knowledge is in its ports and fleets.

#[derive(Clone, Debug)]
pub struct Faction {
    pub(crate) name: String,
    /// Decides its colour, its emblem, and whether it is a league, a union or the like.
    pub(crate) style: u16,
}

impl Faction {
    pub(crate) fn new(name: String, style: u16) -> Self {
        Self { name, style }
    }
    pub fn style(&self) -> u16 {
        self.style
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}
