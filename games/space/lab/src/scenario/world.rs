//! The galaxy around a scenario's scene: its worlds, factions and fleets.

use std::sync::Arc;

use sim::{Random, Vec2};
use space_content::{Content, SectorKind};
use space_flight::Craft;
use space_news::decide::{Plan, Task};
use space_news::{
    Carrier, Creed, FactionId, FleetRole, Hop, Identification, Party, PartyId, Relation, Report, Square,
};
use space_objects::{Lot, Owner, ShipId};
use space_rules::{Space, appearance, staging};
use space_world::Galaxy;
use space_world::simulation::{voyage, yard};

use super::file::{Actor, Detail, File, Rumour};
use super::{ScenarioError, Source};

const SIZES: std::ops::RangeInclusive<u8> = 3..=9;
const MOST_FACTIONS: usize = 20;
const MOST_WORKS: usize = 24;
/// The planet's default position, out of the way of the action.
const PLANET_AT: Vec2 = Vec2::new(-2400.0, -2400.0);

/// The sector in which the player starts.
pub(super) fn middle(galaxy: &Galaxy) -> Square {
    Square(i16::from(galaxy.size() / 2), i16::from(galaxy.size() / 2))
}

pub(super) fn inside(galaxy: &Galaxy, square: Square) -> Result<Square, String> {
    let most = galaxy.size() - 1;
    galaxy
        .contains(square)
        .then_some(square)
        .ok_or_else(|| format!("a sector's numbers must be from 0 to {most}"))
}

fn faction_named(galaxy: &Galaxy, name: &str) -> Result<FactionId, String> {
    match name {
        "free" => Ok(FactionId::FREE),
        "pirates" => Ok(FactionId::PIRATES),
        _ => {
            let found = galaxy.faction_ids().find(|&id| galaxy.faction(id).name() == name);
            found.ok_or_else(|| format!("there is no faction called {name:?}"))
        }
    }
}

pub(super) fn generate(
    content: &Arc<Content>,
    file: &File,
    source: &Source<'_>,
    random: &mut Random,
) -> Result<Galaxy, ScenarioError> {
    if let Some(size) = file.size.as_ref().filter(|size| !SIZES.contains(size.get_ref())) {
        return Err(source.error(size, format!("size must be from {} to {}", SIZES.start(), SIZES.end())));
    } else if let Some(extra) = file.faction.get(MOST_FACTIONS) {
        return Err(source.error(extra, format!("there may be at most {MOST_FACTIONS} factions")));
    }
    let mut galaxy = Galaxy::generate(
        content,
        file.seed,
        file.size.as_ref().map_or(*SIZES.start(), |size| *size.get_ref()),
    );
    let middle = middle(&galaxy);
    galaxy.set_sector_kind(middle, file.sector.unwrap_or(SectorKind::Belt));
    galaxy.planet_mut(middle).move_to(file.planet_at.map_or(PLANET_AT, |point| point.0));
    for entry in &file.world {
        let world = entry.get_ref();
        let square = inside(&galaxy, world.sector).map_err(|cause| source.error(entry, cause))?;
        let old = galaxy[square].planet();
        let mut planet = old.remade(world.planet.unwrap_or(old.kind()), random);
        if let Some(point) = world.planet_at {
            planet.move_to(point.0);
        }
        planet.contaminate(world.fallout.into());
        galaxy.replace_planet(square, planet);
        if let Some(kind) = world.kind {
            galaxy.set_sector_kind(square, kind);
        }
        if world.relay_cut {
            galaxy.cut_relay(square);
        } else {
            galaxy.mend_relay(square);
        }
    }
    for entry in &file.faction {
        let power = entry.get_ref();
        let creed = Creed { race: power.race, politics: power.politics };
        let id = faction_named(&galaxy, &power.name).unwrap_or_else(|_| {
            galaxy.add_faction(power.name.clone(), creed, galaxy.factions().len() as u16)
        });
        for &square in &power.sectors {
            galaxy.colonise(inside(&galaxy, square).map_err(|cause| source.error(entry, cause))?, id, random);
        }
    }
    for entry in &file.faction {
        let power = entry.get_ref();
        let named = |name: &String| faction_named(&galaxy, name).map_err(|cause| source.error(entry, cause));
        let others = power
            .relations
            .iter()
            .map(|(other, &relation)| Ok((named(&power.name)?, named(other)?, relation)));
        let relations: Vec<(FactionId, FactionId, Relation)> =
            others.collect::<Result<_, ScenarioError>>()?;
        for (one, other, relation) in relations {
            galaxy.set_first_relation(one, other, relation);
        }
    }
    galaxy.brief_ports();
    for world in file.world.iter().map(toml::Spanned::get_ref) {
        if let Some(sites) = &world.works {
            let works = sites
                .iter()
                .take(MOST_WORKS)
                .map(|&site| space_objects::Installation { site, damage: 0 })
                .collect();
            galaxy.planet_mut(world.sector).lay_out_works(works);
        }
    }
    Ok(galaxy)
}

fn load(galaxy: &mut Galaxy, actor: &Actor, craft: &mut Craft) -> Result<(), String> {
    for (&good, &tonnes) in &actor.cargo {
        galaxy.content().ware(good).map_err(|unknown| unknown.to_string())?;
        let owner = Owner { id: craft.side(), flag: craft.flag() };
        craft.ship_mut().stow(Lot { good, tonnes: tonnes.into(), paid: 0, origin: middle(galaxy), owner });
    }
    if actor.outfits.is_none() {
        yard::fill_bays(galaxy, middle(galaxy), craft.ship_mut());
    }
    craft.ship().check_fit().map_err(|misfit| misfit.to_string())
}

/// Loads a ship's cargo and, if its team has a faction, adds the ship to the team's fleet. The team's first ship
/// defines the fleet. Returns whether the ship is in the player's sector.
pub(super) fn enlist(
    galaxy: &mut Galaxy,
    actor: &Actor,
    craft: &mut Craft,
    random: &mut Random,
) -> Result<bool, String> {
    if let Some(at) = galaxy.place_of_fleet(craft.side()) {
        craft.raise_flag(galaxy.fleets()[at].party().faction);
        load(galaxy, actor, craft)?;
        galaxy.fleet_mut(at).add_ship(craft.ship().clone());
        return Ok(galaxy.fleets()[at].sector() == middle(galaxy));
    }
    let Some(faction) = &actor.faction else {
        load(galaxy, actor, craft)?;
        let is_plain = actor.sector.is_none()
            && actor.role.is_none()
            && actor.task.is_none()
            && actor.bound_for.is_none()
            && actor.duty.is_none();
        return is_plain.then_some(true).ok_or_else(|| {
            "sector, calling, task, bound_for and duty are for a ship with a faction".to_owned()
        });
    };
    if craft.side().0 != craft.id().0 || craft.side() == PartyId::PLAYER {
        return Err("only the first ship of a team can have a faction, and not the player's".to_owned());
    }
    craft.raise_flag(faction_named(galaxy, faction)?);
    load(galaxy, actor, craft)?;
    let sector = inside(galaxy, actor.sector.unwrap_or(middle(galaxy)))?;
    let role = actor.role.unwrap_or(match craft.ship().hull().role {
        role if !role.is_warlike() => FleetRole::Convoy,
        _ if craft.flag() == FactionId::PIRATES => FleetRole::Raider,
        _ => FleetRole::Navy,
    });
    let home = galaxy.home_of(craft.flag()).unwrap_or(sector);
    let mut fleet = yard::new_fleet(galaxy, craft.flag(), role, home, vec![craft.ship().clone()], random)
        .registered_as(craft.side(), actor.race, actor.credits)
        .waiting_at(sector, craft.position())
        .attacking(craft.foes());
    if let Some(duty) = actor.duty {
        duty.validate(galaxy.extent()).map_err(|invalid| invalid.to_string())?;
        fleet = fleet.chartered(duty, inside(galaxy, actor.home.unwrap_or(sector))?, actor.crooked);
    }
    let at = galaxy.add_fleet(fleet);
    if actor.task.is_some() || actor.bound_for.is_some() {
        let plan = Plan {
            task: actor.task.unwrap_or(Task::Call),
            sector: inside(galaxy, actor.bound_for.unwrap_or(sector))?,
        };
        voyage::assign(galaxy, at, plan, random);
    }
    Ok(sector == middle(galaxy))
}

/// Gives a scenario's report to the fleet or port that holds it. `names` are the victims and witnesses that earlier
/// reports have named.
pub(super) fn spread(
    space: &mut Space,
    rumour: &Rumour,
    cast: &[(String, ShipId)],
    names: &mut Vec<Party>,
) -> Result<(), String> {
    let place_of = |name: &String| {
        let fleet = cast
            .iter()
            .find(|(known, _)| known == name)
            .and_then(|(_, id)| space.galaxy().place_of_fleet(PartyId(id.0)));
        fleet.ok_or_else(|| format!("{name:?} is not the first ship of a fleet"))
    };
    let holder = rumour.held_by.as_ref().map(place_of).transpose()?;
    let other = rumour.culprit.as_ref().map(place_of).transpose()?;
    let identification = other.map_or_else(
        || appearance::true_identification(space),
        |at| space.galaxy().contact_of(at).stranger.identification,
    );
    let galaxy = staging::galaxy_mut(space);
    let faction = faction_named(galaxy, &rumour.faction)?;
    let sector = inside(galaxy, rumour.sector)?;
    let [victim, witness] = [&rumour.victim, &rumour.witness].map(|name| {
        let in_cast = galaxy.fleets().iter().map(|fleet| fleet.party());
        let known = in_cast.chain(&*names).find(|known| *known.name == **name).cloned();
        let party = known.unwrap_or_else(|| Party {
            id: PartyId(galaxy.next_listed_id().0),
            faction,
            name: name.as_str().into(),
        });
        names.push(party.clone());
        party
    });
    let culprit = Identification {
        hull: identification.hull.filter(|_| rumour.saw >= Detail::Hull),
        markings: identification.markings.filter(|_| rumour.saw >= Detail::Markings),
        registry: identification.registry.filter(|_| rumour.saw >= Detail::Registry),
    };
    let confidence = rumour.confidence.unwrap_or(95).min(100);
    let mut report = Report::new(witness, rumour.deed, victim, culprit, sector, 0);
    report.confidence = confidence;
    report.toll.loss = rumour.loss;
    report.is_invented = rumour.invented;
    match (holder, rumour.held_at) {
        (Some(at), None) => galaxy.fleet_mut(at).knowledge_mut().witness(report),
        (None, Some(square)) => {
            let square = inside(galaxy, square)?;
            galaxy
                .port_mut(square)
                .knowledge_mut()
                .hear_reports([&report], Hop { by: Carrier::Ship, to: square, time: 0 });
        }
        _ => return Err("a report needs exactly one of held_by and held_at".to_owned()),
    }
    Ok(())
}
