//! Where the player is, and which port and fleets are within reach there.

use space_content::Stat;
use space_flight::Craft;
use space_news::decide::{Refusal, Viewpoint};
use space_news::{Opinion, PartyId, Response};
use space_world::fleet::Fleet;

use crate::{Berth, Space, appearance};

/// Why the sector's port keeps the player out, if it does.
pub fn refusal(space: &Space) -> Option<Refusal> {
    space
        .galaxy
        .port_viewpoint(space.scene.square())
        .refusal(&appearance::player_contact(space).stranger)
        .filter(|_| space.sector().has_port())
}

/// Whether the player is docked, or in the orbit of an inhabited planet.
pub fn is_at_port(space: &Space) -> bool {
    space.visit() == Some(Berth::Station)
        || (space.visit() == Some(Berth::Orbit) && space.sector().planet().population() > 0)
}

/// Whether the player is at a port that will trade. A port that has fined the player will not until it is paid.
pub fn is_in_port(space: &Space) -> bool {
    is_at_port(space) && refusal(space).is_none() && opinion_here(space).response() < Response::Fine
}

pub(crate) fn flown_fleets(space: &Space) -> Vec<PartyId> {
    space
        .scene
        .crafts()
        .iter()
        .map(|craft| craft.side())
        .filter(|&side| space.galaxy.fleet(side).is_some())
        .collect()
}

/// Whether the ship is in radio contact with the sector's port. The ship's own jammer blocks contact.
pub(crate) fn is_in_radio_touch(space: &Space) -> bool {
    let range = space.player().ship().stat(Stat::Radio) * space.scene.conditions().range;
    space.player().position().distance(space.sector().berth()) < range && appearance::jamming(space) == 0.0
}

/// What the sector's port has heard. It is posted on its news board.
pub fn port_viewpoint(space: &Space) -> Viewpoint<'_> {
    space.galaxy.port_viewpoint(space.scene.square())
}

/// What the sector's port makes of the ship.
pub fn opinion_here(space: &Space) -> Opinion<'_> {
    port_viewpoint(space).opinion_of(&appearance::identification(space))
}

/// The fleets that the player can see, each with its flagship.
pub(crate) fn fleets_in_sight(space: &Space) -> impl Iterator<Item = (&Fleet, &Craft)> {
    space.scene.seen_by(space.player()).filter_map(|craft| {
        let fleet = space.galaxy.fleet(craft.side())?;
        (fleet.flagship()?.id() == craft.id()).then_some((fleet, craft))
    })
}

pub(crate) fn port_id(space: &Space) -> PartyId {
    space.galaxy.port_party(space.scene.square()).id
}

pub(crate) fn require_port(space: &Space) -> Result<(), sim::Rejected> {
    if is_in_port(space) {
        Ok(())
    } else {
        Err(sim::Rejected("the ship is not at a port that will deal with it"))
    }
}

/// A fence buys anything with no questions, and speaks for the pirates.
pub(crate) fn has_fence(space: &Space) -> bool {
    !space.sector().owner().is_state() || space.sector().planet().kind().has_fence()
}

/// The fleets in the sector whose radio the ship's own reaches, by their places among the galaxy's fleets.
pub(crate) fn fleets_in_radio_touch(space: &Space) -> Vec<usize> {
    let range = space.player().ship().stat(Stat::Radio) * space.scene.conditions().range;
    let is_in_touch = |&at: &usize| {
        let fleet = &space.galaxy.fleets()[at];
        fleet.sector() == space.scene.square()
            && fleet.is_out()
            && fleet.best(Stat::Radio) > 0.0
            && fleet.position().distance(space.player().position()) < range
            && appearance::jamming(space) == 0.0
    };
    (0..space.galaxy.fleets().len()).filter(is_in_touch).collect()
}
