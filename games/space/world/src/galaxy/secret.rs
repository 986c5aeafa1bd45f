//! The sites that lie hidden in a galaxy, at most one to a sector.

use sim::{Random, Vec2};
use space_content::dice::{direction, stream};
use space_news::{Id, SECTOR_REACH, Square};

use crate::Galaxy;

/// A site is this far from the planet or farther, so that no lane to a port passes it.
const LEAST_FROM_PLANET: f32 = 2200.0;
const EDGE_MARGIN: f32 = 900.0;

#[derive(Clone, Debug)]
pub struct Secret {
    pub kind: Id,
    pub position: Vec2,
    /// The rare outfit that lies there, until it is taken.
    pub prize: Option<Id>,
    pub searched: Option<u32>,
}

fn draw<T>(deck: &mut Vec<T>, random: &mut Random) -> Option<T> {
    (!deck.is_empty()).then(|| deck.swap_remove(random.below(deck.len() as u32) as usize))
}

/// A place in a sector where a site could lie.
pub fn hiding_place(galaxy: &Galaxy, square: Square, random: &mut Random) -> Vec2 {
    let planet = galaxy[square].planet.position();
    loop {
        let place = (direction(random) * random.between(0.5, 1.0) * (SECTOR_REACH - EDGE_MARGIN)).round();
        if place.distance(planet) >= LEAST_FROM_PLANET {
            return place;
        }
    }
}

/// Hides the sites of a galaxy that has none yet. Kinds and prizes are dealt like cards, so that all are there
/// before any comes twice, and the prizes go to the deepest sites.
pub fn hide_secrets(galaxy: &mut Galaxy) {
    if galaxy.sectors.iter().any(|sector| sector.secret.is_some()) {
        return;
    }
    let content = std::sync::Arc::clone(&galaxy.content);
    let mut random = stream(galaxy.seed, "secrets", 0);
    let mut squares: Vec<Square> = galaxy.squares().collect();
    let count = (squares.len() as f32 * galaxy.tuning.secrets.sectors_share) as usize;
    let mut kinds = Vec::new();
    let mut dealt = Vec::new();
    for _ in 0..count {
        if kinds.is_empty() {
            kinds = content.secrets().iter().collect();
        }
        dealt.extend(draw(&mut squares, &mut random).zip(draw(&mut kinds, &mut random)));
    }
    let mut prizes: Vec<Id> =
        content.outfits().iter().filter(|outfit| outfit.rare).map(|outfit| outfit.name).collect();
    // One shallow site goes first all the same, so that a newcomer can find a prize.
    let shallow = dealt.iter().find(|(_, kind)| kind.depth == 0).map(|&(square, _)| square);
    sim::sort_by_key(&mut dealt, |&(square, kind)| (Some(square) != shallow, std::cmp::Reverse(kind.depth)));
    for (square, kind) in dealt {
        let position = hiding_place(galaxy, square, &mut random);
        let prize = draw(&mut prizes, &mut random);
        *galaxy.secret_mut(square) = Some(Secret { kind: kind.name, position, prize, searched: None });
    }
}
