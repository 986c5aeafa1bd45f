//! How the player's ship shows itself to the galaxy.

use space_content::Stat;
use space_news::decide::Stranger;
use space_news::{FactionId, FleetRole, Identification, Party, PartyId};
use space_world::fleet;
use space_world::fleet::{Contact, Eye};

use crate::{Space, Transponder};

/// However much gear a ship has, it can be made out from alongside.
const MOST_MASKING: f32 = 0.7;

pub(crate) fn party(space: &Space) -> Party {
    Party { id: PartyId::PLAYER, faction: FactionId::FREE, name: space.player().ship().name().into() }
}

/// The ship's real hull, paint and name, whatever its transponder says.
pub fn true_identification(space: &Space) -> Identification {
    let Party { id, faction, name } = party(space);
    // Paint 0 is that of every ship that the galaxy builds.
    let markings = Some((faction, 1 + space.captain.disguise.paint));
    Identification {
        hull: Some(space.player().ship().hull().tag.clone()),
        markings,
        registry: Some((id, name)),
    }
}

/// The ship as it shows itself to a port at which it docks.
pub fn identification(space: &Space) -> Identification {
    let disguise = &space.captain.disguise;
    let identification = true_identification(space);
    let alias = disguise.alias.clone().filter(|_| disguise.transponder == Transponder::Forged);
    Identification { registry: alias.or(identification.registry), ..identification }
}

/// The player as a teller or a witness, under the name that the transponder gives.
pub(crate) fn teller(space: &Space) -> Party {
    match identification(space).registry {
        Some((id, name)) => Party { id, faction: FactionId::FREE, name },
        None => party(space),
    }
}

/// The strength of the jammer, while it is on.
pub fn jamming(space: &Space) -> f32 {
    if space.captain.disguise.is_jamming { space.player().ship().stat(Stat::Jamming) } else { 0.0 }
}

pub(crate) fn player_contact(space: &Space) -> Contact {
    let craft = space.player();
    let party = party(space);
    let own = space.scene.crafts().iter().filter(|craft| craft.side() == PartyId::PLAYER);
    // Pirates judge a target by its hull, so a civilian hull counts as a convoy.
    let role = if craft.ship().hull().role.is_warlike() { FleetRole::Lone } else { FleetRole::Convoy };
    let flag = party.faction;
    let race = space.captain.race;
    let strength = fleet::apparent_strength(own.map(|craft| craft.ship()));
    Contact {
        party,
        eye: Eye::of([craft.ship()], craft.position(), space.scene.conditions().range, space.tuning().sight),
        stranger: Stranger {
            flag,
            race,
            role,
            strength,
            identification: identification(space),
            is_dark: space.captain.disguise.transponder == Transponder::Dark,
            lingered: 0,
        },
        jamming: jamming(space),
        masking: (craft.ship().stat(Stat::Masking) / 100.0).min(MOST_MASKING),

        is_helpless: false,
        is_laden: false,
        is_visitor: true,
    }
}
