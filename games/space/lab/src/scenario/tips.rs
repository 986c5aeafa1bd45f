//! A scenario's shocks, tips, sites and charts.

use space_news::{Carrier, Hop, Memory, PartyId, Tip};
use space_objects::ShipId;
use space_rules::{Space, staging};
use space_world::Secret;
use space_world::simulation::shocks;

use super::file::{Word, World};
use super::world::inside;

pub(super) fn furnish(space: &mut Space, world: &World) -> Result<(), String> {
    let content = std::sync::Arc::clone(space.content());
    if let Some(name) = world.shock {
        let shock = content.shock(&name).map_err(|unknown| unknown.to_string())?;
        shocks::strike(staging::galaxy_mut(space), world.sector, shock);
    }
    if let Some(site) = &world.site {
        content.secret(&site.kind).map_err(|unknown| unknown.to_string())?;
        if let Some(prize) = site.prize {
            content.outfit(&prize).map_err(|unknown| unknown.to_string())?;
        }
        let secret = Secret { kind: site.kind, position: site.at.0, prize: site.prize, searched: None };
        *staging::galaxy_mut(space).secret_mut(world.sector) = Some(secret);
    }
    if world.uncharted {
        staging::unchart(space, world.sector);
    }
    Ok(())
}

pub(super) fn tell(space: &mut Space, word: &Word, cast: &[(String, ShipId)]) -> Result<(), String> {
    let galaxy = space.galaxy();
    let place_of = |name: &String| {
        let ship = cast.iter().find(|(known, _)| known == name);
        ship.and_then(|(_, id)| galaxy.place_of_fleet(PartyId(id.0)))
            .ok_or_else(|| format!("{name:?} is not the first ship of a fleet"))
    };
    let sector = inside(galaxy, word.sector)?;
    let headline =
        space.content().shock(&word.shock).map_err(|unknown| unknown.to_string())?.headline(sector, 0);
    let mut tip = Tip { is_dispatch: true, ..Tip::new(headline, galaxy.port_party(sector)) };
    if let Some(liar) = word.author.as_ref().map(place_of).transpose()? {
        tip = tip.vouched_by(galaxy.fleets()[liar].party().clone());
        tip.author = Some(galaxy.contact_of(liar).stranger.identification);
    }
    let (holder, to) = match (&word.held_by, word.held_at) {
        (Some(name), None) if *name == cast[0].0 => {
            let here = space.scene().square();
            (staging::knowledge_mut(space), here)
        }
        (Some(name), None) => {
            let at = place_of(name)?;
            let sector = galaxy.fleets()[at].sector();
            (staging::galaxy_mut(space).fleet_mut(at).knowledge_mut(), sector)
        }
        (None, Some(square)) => {
            let square = inside(galaxy, square)?;
            (staging::galaxy_mut(space).port_mut(square).knowledge_mut(), square)
        }
        _ => return Err("a tip needs exactly one of held_by and held_at".to_owned()),
    };
    let hop = Hop { by: Carrier::Ship, to, time: 0 };
    if tip.author.is_some() {
        holder.tips_mut().hear_in_person(&tip, hop);
    } else {
        holder.tips_mut().hear(&tip, hop, Memory::PLAYER);
    }
    Ok(())
}
