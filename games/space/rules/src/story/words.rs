//! The effects by which a story sets a word going, or a shock.

use space_news::{Carrier, Id, Memory, Square, Word};
use space_world::simulation::shocks;

use crate::people::officers;
use crate::tips::{hearing, lies};
use crate::{Space, whereabouts};

fn new_word(space: &Space, name: Id, is_secret: bool) -> Word {
    let time = space.galaxy.now();
    // A word that is told again is still about the place where it was first told.
    let told = space.captain.knowledge.words().get(name).filter(|known| !known.is_secret);
    let sector = told.map_or(space.scene.square(), |known| known.sector);
    Word { name, sector, time, heard: time, is_secret }
}

pub(super) fn learn(space: &mut Space, name: Id) {
    let word = new_word(space, name, true);
    space.captain.knowledge.words_mut().hear(&word, word.time, Memory::PLAYER);
}

/// Tells the port at hand, or in flight whoever the radio reaches. With nobody to hear, it stays a secret.
pub(super) fn tell(space: &mut Space, name: Id) {
    let is_at_port = whereabouts::is_at_port(space);
    let reaches_port = is_at_port || (space.sector().has_port() && whereabouts::is_in_radio_touch(space));
    let fleets = if is_at_port { Vec::new() } else { whereabouts::fleets_in_radio_touch(space) };
    let word = new_word(space, name, !reaches_port && fleets.is_empty());
    if reaches_port {
        space.galaxy.port_mut(space.scene.square()).knowledge_mut().words_mut().hear(
            &word,
            word.time,
            Memory::PORT,
        );
    }
    for at in fleets {
        space.galaxy.fleet_mut(at).knowledge_mut().words_mut().hear(&word, word.time, Memory::FLEET);
    }
    space.captain.knowledge.words_mut().hear(&word, word.time, Memory::PLAYER);
}

pub(super) fn strike(space: &mut Space, name: Id) -> Option<()> {
    let shock = space.content().shock(&name).ok()?.clone();
    shocks::strike(&mut space.galaxy, space.scene.square(), &shock);
    Some(())
}

pub(super) fn start_rumour(space: &mut Space, name: Id, about: Square) -> Option<()> {
    let shock = space.content().shock(&name).ok()?.clone();
    let told = lies::make_up(space, &shock, about);
    let hop = hearing::hop(space, Carrier::Player);
    space.galaxy.port_mut(hop.to).knowledge_mut().tips_mut().hear_in_person(&told, hop);
    officers::hear_lie(space);
    Some(())
}
