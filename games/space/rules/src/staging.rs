//! What a scenario may do to a game, and a player may not.

use sim::Vec2;
use space_content::story::{GIVER, Story};
use space_content::{Entry, Hull, Outfit};
use space_flight::Pilot;
use space_news::{Id, Race, Square};
use space_objects::Ship;
use space_physics::Motion;
use space_world::Galaxy;

use crate::story::casting::OfferingPort;
use crate::story::flow;
use crate::{Berth, Mode, Script, Space, appearance, travel, view, visit};

/// Sets the captain's race, credits and bombs. `bombs` is indexed by [`Bomb`](crate::Bomb).
pub fn equip_captain(space: &mut Space, race: Race, credits: u32, bombs: [u32; 3]) {
    space.captain.race = race;
    space.captain.credits = credits;
    space.captain.bombs = bombs;
}

/// Gives the player's ship to a computer pilot in place of the autopilot, or with `None` back to its controls.
pub fn hand_helm(space: &mut Space, pilot: Option<Pilot>) {
    space.scene.player_mut().hand_to(pilot);
    space.goal = None;
}

pub fn galaxy_mut(space: &mut Space) -> &mut Galaxy {
    &mut space.galaxy
}

/// The nearest port that would let the player in and could fill the story's roles. The error is a role
/// that could not be filled.
pub fn port_for(space: &Space, story: &Story) -> Result<Square, Id> {
    let galaxy = &space.galaxy;
    let ship = appearance::player_contact(space).stranger;
    let mut ports: Vec<Square> = galaxy.squares().filter(|&square| galaxy[square].has_port()).collect();
    sim::sort_by_key(&mut ports, |square| square.jumps_to(space.scene.square()));
    let mut unfilled = GIVER;
    let view = space.view();
    let caller = flow::any_caller(space);
    for square in ports {
        let viewpoint = galaxy.port_viewpoint(square);
        let convoy = view::convoy_in_port(galaxy, square);
        let teller = OfferingPort {
            convoy: convoy.as_ref(),
            caller: Some(&caller),
            ..OfferingPort::of(&view, viewpoint)
        };
        match teller.cast(story, &mut galaxy.dice("casting")) {
            Ok(_) if viewpoint.refusal(&ship).is_none() => return Ok(square),
            Ok(_) => {}
            Err(role) => unfilled = role,
        }
    }
    Err(unfilled)
}

/// Moves the player to a sector with no time passing, and docks there.
pub fn dock_at(space: &mut Space, square: Square) {
    moor_at(space, square, &mut Vec::new());
}

/// As [`dock_at`], and the stories under way take it as a docking.
pub fn arrive_at(space: &mut Space, square: Square) {
    let events = &mut Vec::new();
    moor_at(space, square, events);
    flow::follow(space, 0, true, events);
}

fn moor_at(space: &mut Space, square: Square, events: &mut Vec<crate::Event>) {
    if square != space.scene.square() {
        travel::enter(space, square, events);
    }
    let berth = if space.sector().has_station() { Berth::Station } else { Berth::Orbit };
    let place = space.sector().berth() + Vec2::X;
    space.scene.player_mut().set_motion(Motion::at(place));
    visit::come_alongside(space, berth, Vec2::ZERO, events);
    space.scene.index();
}

/// Begins a story from the port of the player's sector, even if the port would not offer it. The error is a role that
/// the port cannot fill.
pub fn begin_story(space: &mut Space, story: &Story) -> Result<(), Id> {
    let run = flow::cast_here(space, story)?;
    flow::begin(space, story, run, &mut Vec::new());
    Ok(())
}

/// Turns a new career into a scenario, with no opening.
pub fn make_rehearsal(space: &mut Space) {
    space.mode = Mode::Scenario(Script::new(String::new()));
    space.career.opening = None;
}

/// Gives the player a new ship of this hull, with one more outfit if it fits.
pub fn give_ship(space: &mut Space, hull: &Entry<Hull>, outfit: Option<&Entry<Outfit>>) {
    let old = space.player().ship();
    let stock = Ship::stock(old.id(), old.name().to_owned(), hull);
    let mut fitted = stock.clone();
    if let Some(outfit) = outfit {
        fitted.add_outfit(stock.outfits().len(), outfit);
    }
    let ship = if fitted.check_fit().is_ok() { fitted } else { stock };
    visit::exchange::change_hull(space, crate::Quote { ship, cost: 0 });
    space.scene.index();
}

pub fn knowledge_mut(space: &mut Space) -> &mut space_news::Knowledge {
    &mut space.captain.knowledge
}

/// Leaves the captain with only hearsay of a sector.
pub fn unchart(space: &mut Space, square: Square) {
    let home = space.scene.square();
    space.captain.keep_charts(&space.galaxy, home, |charted| charted != square);
}

/// Makes a fleet that has a captain's order one of the player's ships.
pub fn own_fleet(space: &mut Space, at: usize) {
    crate::company::enrol(space, at);
}

/// Puts a tale that is under way into one of its scenes.
pub fn set_scene(space: &mut Space, story: Id, scene: Id) {
    for run in space.career.tales.iter_mut().filter(|run| run.story == story) {
        run.scene = scene;
    }
}

pub fn take_on_officer(space: &mut Space, person: Id) {
    crate::people::officers::join(space, person);
}

pub fn set_number(space: &mut Space, story: Id, name: Id, value: u32) {
    for run in space.career.tales.iter_mut().filter(|run| run.story == story) {
        run.set_number(name, value);
    }
}
