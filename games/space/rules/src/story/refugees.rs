//! Refugees aboard the player's ship. They take room in the hold, and leave it only at a port.

use crate::{Event, Run, Space, whereabouts};

/// A planet lets at most one in this many of its people go with one ship.
const LEAVING_ONE_IN: u32 = 100;

pub(crate) fn make_room(space: &mut Space) {
    let tonnes = space.captain.refugees.div_ceil(space.tuning().stories.refugees_per_tonne_people);
    space.scene.player_mut().ship_mut().set_berths(tonnes);
}

pub(super) fn board(space: &mut Space, run: &mut Run, most_tonnes: u32) {
    let room =
        space.player().ship().free_hold().min(most_tonnes) * space.tuning().stories.refugees_per_tonne_people;
    let planet = space.galaxy.planet_mut(space.scene.square());
    let people = room.min(planet.population() / LEAVING_ONE_IN);
    planet.evacuate(people);
    run.refugees = run.refugees.saturating_add(people);
    space.captain.refugees = space.captain.refugees.saturating_add(people);
    make_room(space);
}

pub(super) fn land(space: &mut Space, people: u32, events: &mut Vec<Event>) {
    let people = people.min(space.captain.refugees);
    if people > 0 {
        space.galaxy.planet_mut(space.scene.square()).take_in(people);
        space.captain.refugees -= people;
        make_room(space);
        events.push(Event::RefugeesLanded(people));
    }
}

/// Puts ashore the refugees whose story has ended, if the player is at a port.
pub(super) fn land_strays(space: &mut Space, events: &mut Vec<Event>) {
    if whereabouts::is_at_port(space) {
        let bound = space.career.stories().fold(0u32, |sum, run| sum.saturating_add(run.refugees));
        land(space, space.captain.refugees.saturating_sub(bound), events);
    }
}
