//! The galaxy around a scenario's scene: its worlds, factions and fleets.

use sim::{Random, Vec2};
use space_news::decide::{Plan, Task};
use space_news::{Calling, Carrier, Creed, Hop, Looks, Party, Relation, Report};

use super::file::{Actor, Detail, File, Rumour};
use super::{ScenarioError, Source};
use crate::{Craft, FactionId, FleetId, Galaxy, Lot, Planet, Port, SectorKind, ShipId, Space, Square};

const SIZES: std::ops::RangeInclusive<u8> = 3..=9;
const MOST_FACTIONS: usize = 20;
const MOST_WORKS: usize = 24;
/// Out of the way, unless the scenario wants it elsewhere.
const PLANET_AT: Vec2 = Vec2::new(-2400.0, -2400.0);

/// The sector in which the player starts.
pub(super) fn middle(galaxy: &Galaxy) -> Square {
    Square(i16::from(galaxy.size / 2), i16::from(galaxy.size / 2))
}

pub(super) fn inside(galaxy: &Galaxy, square: Square) -> Result<Square, String> {
    let most = galaxy.size - 1;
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
            let found = galaxy.faction_ids().find(|&id| galaxy.faction(id).name == name);
            found.ok_or_else(|| format!("there is no faction called {name:?}"))
        }
    }
}

pub(super) fn generate(
    file: &File,
    source: &Source<'_>,
    random: &mut Random,
) -> Result<Galaxy, ScenarioError> {
    if let Some(size) = file.size.as_ref().filter(|size| !SIZES.contains(size.get_ref())) {
        return Err(source.error(size, format!("size must be from {} to {}", SIZES.start(), SIZES.end())));
    } else if let Some(extra) = file.faction.get(MOST_FACTIONS) {
        return Err(source.error(extra, format!("there may be at most {MOST_FACTIONS} factions")));
    }
    let mut galaxy =
        Galaxy::generate(file.seed, file.size.as_ref().map_or(*SIZES.start(), |size| *size.get_ref()));
    let middle = middle(&galaxy);
    galaxy[middle].kind = file.sector.unwrap_or(SectorKind::Belt);
    galaxy[middle].planet.position = file.planet_at.map_or(PLANET_AT, |point| point.0);
    for entry in &file.world {
        let world = entry.get_ref();
        let square = inside(&galaxy, world.sector).map_err(|cause| source.error(entry, cause))?;
        let sector = &mut galaxy[square];
        let position = world.planet_at.map_or(sector.planet.position, |point| point.0);
        let planet =
            Planet::of_kind(sector.planet.name.clone(), world.planet.unwrap_or(sector.planet.kind), random);
        (sector.kind, sector.planet) = (world.kind.unwrap_or(sector.kind), Planet { position, ..planet });
        sector.planet.plight.fallout = world.fallout.into();
        (sector.port, sector.relay_cut) = (Port::of(&sector.planet), world.relay_cut.then_some(0));
    }
    for entry in &file.faction {
        let power = entry.get_ref();
        let creed = Creed { race: power.race, politics: power.politics };
        let id = faction_named(&galaxy, &power.name)
            .unwrap_or_else(|_| galaxy.add_faction(power.name.clone(), creed, galaxy.factions.len() as u16));
        for &square in &power.sectors {
            galaxy.colonise(inside(&galaxy, square).map_err(|cause| source.error(entry, cause))?, id, random);
        }
    }
    for entry in &file.faction {
        let (power, named) = (entry.get_ref(), |name: &String| {
            faction_named(&galaxy, name).map_err(|cause| source.error(entry, cause))
        });
        let others = power
            .relations
            .iter()
            .map(|(other, &relation)| Ok((named(&power.name)?, named(other)?, relation)));
        let relations: Vec<(FactionId, FactionId, Relation)> =
            others.collect::<Result<_, ScenarioError>>()?;
        galaxy.atlas.first_relations.extend(
            relations.into_iter().map(|(one, other, relation)| (one.min(other), one.max(other), relation)),
        );
    }
    galaxy.atlas.first_relations.sort();
    galaxy.brief_ports();
    for world in file.world.iter().map(toml::Spanned::get_ref) {
        if let Some(sites) = &world.works {
            galaxy[world.sector].planet.works =
                sites.iter().take(MOST_WORKS).map(|&site| crate::Installation { site, damage: 0 }).collect();
        }
    }
    Ok(galaxy)
}

fn load(galaxy: &mut Galaxy, actor: &Actor, craft: &mut Craft) -> Result<(), String> {
    for (&good, &tonnes) in &actor.cargo {
        craft.ship.stow(Lot {
            good,
            tonnes: tonnes.into(),
            paid: 0,
            origin: middle(galaxy),
            owner: (craft.side, craft.flag),
        });
    }
    if actor.outfits.is_none() {
        galaxy.fill_bays(&mut craft.ship);
    }
    craft.ship.check_fit().map_err(|misfit| misfit.to_string())
}

/// Loads a ship and, if its team has a faction, enters it in that fleet, which the first ship describes. Returns
/// whether the ship is in the player's sector.
pub(super) fn enlist(
    galaxy: &mut Galaxy,
    actor: &Actor,
    craft: &mut Craft,
    random: &mut Random,
) -> Result<bool, String> {
    if let Some(at) = galaxy.place_of_fleet(craft.side) {
        craft.flag = galaxy.fleets[at].party.faction;
        load(galaxy, actor, craft)?;
        galaxy.fleets[at].ships.push(craft.ship.clone());
        return Ok(galaxy.fleets[at].sector == middle(galaxy));
    }
    let Some(faction) = &actor.faction else {
        load(galaxy, actor, craft)?;
        let is_plain = actor.sector.is_none()
            && actor.calling.is_none()
            && actor.task.is_none()
            && actor.bound_for.is_none();
        return is_plain
            .then_some(true)
            .ok_or_else(|| "sector, calling, task and bound_for are for a ship with a faction".to_owned());
    };
    if craft.side.0 != craft.id().0 || craft.side == FleetId::PLAYER {
        return Err("only the first ship of a team can have a faction, and not the player's".to_owned());
    }
    craft.flag = faction_named(galaxy, faction)?;
    load(galaxy, actor, craft)?;
    let sector = inside(galaxy, actor.sector.unwrap_or(middle(galaxy)))?;
    let calling = actor.calling.unwrap_or(match craft.ship.hull.role {
        role if !role.is_warlike() => Calling::Convoy,
        _ if craft.flag == FactionId::PIRATES => Calling::Raider,
        _ => Calling::Navy,
    });
    let home = galaxy.home_of(craft.flag).unwrap_or(sector);
    let mut fleet = galaxy.new_fleet(craft.flag, calling, home, vec![craft.ship.clone()], random);
    (fleet.party.id, fleet.sector, fleet.position, fleet.docked_until) =
        (craft.side, sector, craft.position(), None);
    (fleet.plan.sector, fleet.waypoint, fleet.course) = (sector, craft.position(), craft.position());
    (fleet.foes, fleet.quarry) = (craft.foes.clone(), craft.foes.clone());
    (fleet.purse, fleet.race) = (actor.credits, actor.race.unwrap_or(fleet.race));
    galaxy.fleets.push(fleet);
    if actor.task.is_some() || actor.bound_for.is_some() {
        let plan = Plan {
            task: actor.task.unwrap_or(Task::Call),
            sector: inside(galaxy, actor.bound_for.unwrap_or(sector))?,
        };
        galaxy.assign(galaxy.fleets.len() - 1, plan, random);
    }
    Ok(sector == middle(galaxy))
}

/// `names` are the victims and witnesses that earlier rumours have named.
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
            .and_then(|(_, id)| space.galaxy.place_of_fleet(FleetId(id.0)));
        fleet.ok_or_else(|| format!("{name:?} is not the first ship of a fleet"))
    };
    let (holder, other) = (
        rumour.held_by.as_ref().map(place_of).transpose()?,
        rumour.culprit.as_ref().map(place_of).transpose()?,
    );
    let looks = other.map_or_else(|| space.true_looks(), |at| space.galaxy.contact_of(at).stranger.looks);
    let galaxy = &mut space.galaxy;
    let (faction, sector) = (faction_named(galaxy, &rumour.faction)?, inside(galaxy, rumour.sector)?);
    let [victim, witness] = [&rumour.victim, &rumour.witness].map(|name| {
        let in_cast = galaxy.fleets.iter().map(|fleet| &fleet.party);
        let known = in_cast.chain(&*names).find(|known| *known.name == **name).cloned();
        let party = known.unwrap_or_else(|| Party {
            id: FleetId(galaxy.fresh_id().0),
            faction,
            name: name.as_str().into(),
        });
        names.push(party.clone());
        party
    });
    let culprit = Looks {
        hull: looks.hull.filter(|_| rumour.saw >= Detail::Hull),
        markings: looks.markings.filter(|_| rumour.saw >= Detail::Markings),
        registry: looks.registry.filter(|_| rumour.saw >= Detail::Registry),
    };
    let confidence = rumour.confidence.unwrap_or(95).min(100);
    let report = Report {
        deed: rumour.deed,
        victim,
        culprit,
        witness,
        confidence,
        sector,
        time: 0,
        route: Vec::new(),
    };
    match (holder, rumour.held_at) {
        (Some(at), None) => galaxy.fleets[at].knowledge.witness(report),
        (None, Some(square)) => {
            let square = inside(galaxy, square)?;
            galaxy[square]
                .port
                .knowledge
                .hear_reports([&report], Hop { by: Carrier::Ship, to: square, time: 0 });
        }
        _ => return Err("a report needs exactly one of held_by and held_at".to_owned()),
    }
    Ok(())
}
