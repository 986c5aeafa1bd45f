//! The page's address, which decides where a reload leads.

use super::Arcade;

/// What a reload of the page would lead to.
pub(super) enum Address {
    /// The address is still the link that the player came by. Holds the id of the game that it led to, if any.
    Link(Option<String>),
    Query(String),
}

impl Arcade {
    /// Updates the page's address. The link that the player came by is kept until they leave what it led to. After that
    /// the address names the game being played or the room, if any.
    pub(super) fn update_address(&mut self) {
        let cabinet = &self.cabinets[self.current];
        let game = cabinet.game_in_view().filter(|_| !self.in_hall);
        let room = self.together.query(&self.shell).filter(|_| game.is_none());
        let is_still_there = !self.in_hall || self.shows_together;
        if is_still_there
            && room.is_none()
            && matches!(&self.address, Address::Link(linked) if linked.as_deref() == game)
        {
            return;
        }
        let query = if game.is_some() { format!("game={}", cabinet.id()) } else { room.unwrap_or_default() };
        if !matches!(&self.address, Address::Query(shown) if *shown == query) {
            self.shell.host.set_query(&query);
            self.address = Address::Query(query);
        }
    }
}
