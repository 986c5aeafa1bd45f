//! The player apart from the ship: race, money, guests, and what they have heard.

use space_news::decide::Mind;
use space_news::{Bulletin, FactionId, Good, Knowledge, Memory, Party, Race, Treaty};
use space_objects::Lot;
use space_world::Galaxy;

use crate::{Event, Guise, Reckoning, Space, Standing, visit};

/// A crew that has been taken aboard.
#[derive(Clone, Debug)]
pub struct Guests {
    pub of: Party,
    pub people: u32,
    pub are_captive: bool,
    pub(crate) knowledge: Knowledge,
}

#[derive(Clone, Debug, Default)]
pub struct Captain {
    pub(crate) race: Race,
    pub(crate) credits: u32,
    pub(crate) knowledge: Knowledge,
    pub(crate) guests: Vec<Guests>,
    /// By [`Bomb`](space_content::Bomb).
    pub(crate) bombs: [u32; 3],
    /// Cargo whose pack is off. It takes no room, and cannot be dealt in.
    pub(crate) cargo_set_aside: Vec<Lot>,
    pub(crate) carries_plague: bool,
    pub(crate) guise: Guise,
    pub(crate) standings: Vec<Standing>,
    pub(crate) reckoning: Option<Reckoning>,
}

impl Captain {
    /// One who has a chart of the whole galaxy, but no prices on it yet.
    pub(crate) fn new(galaxy: &Galaxy) -> Self {
        let mut knowledge = Knowledge::default();
        galaxy.squares().for_each(|square| {
            knowledge.note_bulletin(&Bulletin { prices: None, ..galaxy.bulletin_of(square) })
        });
        Self { knowledge, ..Self::default() }
    }

    pub fn bombs(&self) -> [u32; 3] {
        self.bombs
    }

    pub fn cargo_set_aside(&self) -> &[Lot] {
        &self.cargo_set_aside
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn reckoning(&self) -> Option<&Reckoning> {
        self.reckoning.as_ref()
    }

    pub fn guise(&self) -> &Guise {
        &self.guise
    }

    pub fn guests(&self) -> &[Guests] {
        &self.guests
    }

    pub fn credits(&self) -> u32 {
        self.credits
    }

    pub fn race(&self) -> Race {
        self.race
    }

    pub(crate) fn is_sound(&self, galaxy: &Galaxy) -> bool {
        galaxy.could_know(&self.knowledge)
            && self.standings.iter().all(|known| galaxy.contains(known.sector))
            && self.reckoning.iter().all(|last| {
                galaxy.contains(last.sector)
                    && galaxy.has_faction(last.by.faction)
                    && galaxy.could_say(&last.evidence)
            })
            && self.bombs.iter().all(|&count| count < 1000)
            && self.guise.paint < u8::MAX
            && self
                .guests
                .iter()
                .all(|guests| galaxy.has_faction(guests.of.faction) && galaxy.could_know(&guests.knowledge))
    }
}

/// What the player has to go on.
pub fn mind(space: &Space) -> Mind<'_> {
    let here = space.scene.square();
    let now = space.galaxy.now();
    Mind {
        faction: FactionId::FREE,
        here,
        now,
        knowledge: &space.captain.knowledge,
        atlas: space.galaxy.atlas(),
        tuning: &space.tuning().news,
    }
}

/// Where to dock in a sector, as far as the player knows.
pub fn berth_of(space: &Space, square: space_news::Square) -> sim::Vec2 {
    let is_owned =
        space.captain.knowledge.bulletin(square).is_some_and(|known| known.owner != FactionId::FREE);
    if is_owned { space.galaxy[square].station() } else { space.galaxy[square].planet().position() }
}

/// The other port that pays most for a good, as far as the player has heard, and how much.
pub fn best_price_elsewhere(space: &Space, good: Good) -> Option<(&Bulletin, u32)> {
    let mind = mind(space);
    let here = space.scene.square();
    let others = mind
        .knowledge
        .bulletins()
        .iter()
        .filter(|known| known.sector != here && !mind.atlas.creed(known.owner).hates(space.captain.race));
    let prices = others.filter_map(|known| Some((known, known.prices.as_ref()?.of(good)?)));
    prices.max_by_key(|(known, price)| (*price, std::cmp::Reverse(known.sector.jumps_to(here))))
}

/// Hears what the sector's port broadcasts. One that would let the player in exchanges gossip too.
pub(crate) fn listen_to_port(space: &mut Space, events: &mut Vec<Event>) {
    let square = space.scene.square();
    let is_welcome = space.sector().has_port() && visit::refusal(space).is_none();
    let own = &mut space.captain.knowledge;
    let port = space.galaxy.port_mut(square).knowledge_mut();
    port.bulletin(square).into_iter().for_each(|bulletin| own.note_bulletin(bulletin));
    if is_welcome {
        let is_new = |treaty: &&Treaty| {
            own.treaty(treaty.by, treaty.with).is_none_or(|known| known.time < treaty.time)
        };
        events.extend(port.treaties().iter().filter(is_new).map(|&treaty| Event::Heard(treaty)));
        own.hear_gossip(port, Memory::PLAYER, square);
        port.hear_gossip(own, Memory::PORT, square);
    }
}
