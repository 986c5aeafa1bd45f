//! What has really become of the people and places that the player touched, and how each realm remembers the player.
//!
//! It is the truth, and so is in the player's view only in the second of a last chapter's end.

use space_news::{FactionId, Response, Square, Word};

use super::bar;
use crate::{Acquaintance, Member, Post, Space, appearance};

const MOST_PEOPLE: usize = 6;
const MOST_PLACES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destiny {
    Richer,
    AsEver,
    Poorer,
    /// Their ship is no longer in service, or their port has fallen.
    Gone,
}

#[derive(Debug)]
pub struct PlaceNow {
    pub sector: Square,
    /// The flag that it flew when a tale was first told there, and the one that it flies now.
    pub was: FactionId,
    pub owner: FactionId,
    pub is_stricken: bool,
    pub response: Response,
}

#[derive(Debug)]
pub struct Remembrance {
    pub faction: FactionId,
    pub response: Response,
    /// The newest word that its seat has heard.
    pub talk: Option<Word>,
    /// The player's crimes against it that its seat has not proved.
    pub unknown_crimes: usize,
    /// The seat holds the player to something that the player never did.
    pub is_unjust: bool,
}

#[derive(Debug)]
pub struct Epilogue<'a> {
    pub people: Vec<(&'a Acquaintance, Destiny)>,
    pub places: Vec<PlaceNow>,
    pub realms: Vec<Remembrance>,
}

fn destiny_of(space: &Space, known: &Acquaintance) -> Destiny {
    let sector = &space.galaxy[known.sector];
    let wealth = match known.who.fleet() {
        Some(fleet) => {
            space.galaxy.fleet(fleet).filter(|fleet| !fleet.ships().is_empty()).map(bar::wealth_of)
        }
        None if known.who.post == Post::Reporter => Some(known.first_wealth),
        None if sector.owner() == known.who.flag && sector.has_port() => Some(sector.port().credits()),
        None => None,
    };
    match wealth.map(|wealth| wealth as f32 / known.first_wealth.max(1) as f32) {
        None => Destiny::Gone,
        Some(..0.8) => Destiny::Poorer,
        Some(..1.25) => Destiny::AsEver,
        Some(_) => Destiny::Richer,
    }
}

fn places(space: &Space) -> Vec<PlaceNow> {
    let ship = appearance::true_identification(space);
    let mut places: Vec<PlaceNow> = Vec::new();
    for (_, member) in space.career.tales.iter().flat_map(|run| &run.cast) {
        if let Member::Port { sector, flag } = *member
            && places.iter().all(|listed| listed.sector != sector)
        {
            let planet = space.galaxy[sector].planet();
            places.push(PlaceNow {
                sector,
                was: flag,
                owner: space.galaxy[sector].owner(),
                is_stricken: planet.is_quarantined() || planet.plight().fallout >= 1.0,
                response: space.galaxy.port_viewpoint(sector).opinion_of(&ship).response(),
            });
        }
    }
    // Those to which something has happened come first.
    sim::sort_by_key(&mut places, |place| {
        (place.was == place.owner && !place.is_stricken, place.response == Response::Calm, place.response)
    });
    places.truncate(MOST_PLACES);
    places
}

fn remembrance(space: &Space, faction: FactionId) -> Option<Remembrance> {
    let galaxy = &space.galaxy;
    let ports =
        galaxy.squares().filter(|&square| galaxy[square].owner() == faction && galaxy[square].has_port());
    let seat = ports.max_by_key(|&square| (galaxy.is_seat(square), galaxy[square].planet().population()))?;
    let viewpoint = galaxy.port_viewpoint(seat);
    let opinion = viewpoint.opinion_of(&appearance::true_identification(space));
    let proved = || opinion.cases.iter().filter(|case| case.is_proved() && case.deed.is_crime());
    let crimes = || space.deeds.iter().filter(|record| record.deed.is_crime());
    let unknown = crimes().filter(|record| {
        record.victim.faction == faction && proved().all(|case| case.victim.id != record.victim.id)
    });
    Some(Remembrance {
        faction,
        response: opinion.response(),
        talk: viewpoint.knowledge.words().newest().copied(),
        unknown_crimes: unknown.count(),
        is_unjust: proved().any(|case| crimes().all(|record| record.victim.id != case.victim.id)),
    })
}

impl<'a> Epilogue<'a> {
    pub(crate) fn of(space: &'a Space) -> Self {
        let mut people: Vec<&Acquaintance> = space.career.acquaintances.iter().collect();
        sim::sort_by_key(&mut people, |known| std::cmp::Reverse((known.dealing, known.meetings)));
        let mut fates: Vec<(&Acquaintance, Destiny)> = Vec::new();
        for known in people {
            let destiny = destiny_of(space, known);
            // Of those who have the same story, the best known stands for all.
            let is_alike = |&(other, fate): &(&Acquaintance, Destiny)| {
                fate == destiny && other.who.ship.is_some() == known.who.ship.is_some()
            };
            if fates.len() < MOST_PEOPLE && !fates.iter().any(is_alike) {
                fates.push((known, destiny));
            }
        }
        Self {
            people: fates,
            places: places(space),
            realms: space.galaxy.faction_ids().filter_map(|faction| remembrance(space, faction)).collect(),
        }
    }
}
