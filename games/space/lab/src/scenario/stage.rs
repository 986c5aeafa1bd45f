//! Sets up the scene that a scenario describes.

use sim::Vec2;
use space_content::dice::stream;
use space_content::{Content, Part};
use space_flight::{Controls, Craft, Form, Material, Order, Pilot, Rock, Temper};
use space_news::Id;
use space_news::PartyId;
use space_objects::{Ship, ShipId};
use space_physics::Motion;
use space_rules::reputation::disguise;
use space_rules::{Dormant, Mode, Space, staging};
use std::sync::Arc;
use toml::Spanned;

use super::file::{Actor, File, Step};
use super::{Cue, Deed, Scenario, ScenarioError, Script, Source, tales, ticks_of, tips, world};

const PLAYER: &str = "player";
const PLAYER_SHIP: &str = "Echo";
/// No natural rock starts this near to an actor.
const ROOM: f32 = 150.0;

pub(super) fn set(
    content: &Arc<Content>,
    file: &File,
    source: &Source<'_>,
) -> Result<Scenario, ScenarioError> {
    let mut galaxy = world::generate(content, file, source, &mut stream(file.seed, "world", 0))?;
    let middle = world::middle(&galaxy);
    let mut dormant = Dormant::default();
    let mut scene = dormant.wake(&galaxy, middle);
    let places: Vec<Vec2> =
        file.player.iter().chain(&file.ship).map(|actor| actor.get_ref().at.0).chain([Vec2::ZERO]).collect();
    let is_clear = |rock: &Rock| {
        places.iter().all(|place| place.distance(rock.motion().position) > rock.shape().radius() + ROOM)
    };
    scene.keep_rocks(|rock| file.natural_rocks && is_clear(rock));
    let mut random = stream(file.seed, "scenario", 0);
    for stone in &file.rock {
        let form = match stone.material.unwrap_or(Material::Rock) {
            Material::Wreck => {
                let name = ["sparrow", "mule", "pike", "bear"][stone.size as usize];
                Form::Wreck(content.hull(name).expect("the base pack has it").clone())
            }
            material => Form::stone(material, stone.size.radius() * 1.1, &mut random),
        };
        scene.add_rock(Rock::new(form, Motion { velocity: stone.velocity.0, ..Motion::at(stone.at.0) }));
    }

    let unwritten = Spanned::new(0..0, Actor::default());
    let actors: Vec<&Spanned<Actor>> =
        [file.player.as_ref().unwrap_or(&unwritten)].into_iter().chain(&file.ship).collect();
    let mut cast = vec![(PLAYER.to_owned(), ShipId::PLAYER)];
    for actor in &file.ship {
        let name = &actor.get_ref().name;
        if name.is_empty() || cast.iter().any(|(taken, _)| taken == name) {
            return Err(source.error(actor, "each ship needs a name of its own"));
        }
        cast.push((name.clone(), galaxy.next_listed_id()));
    }
    for (at, actor) in actors.iter().enumerate() {
        let ship = ship(content, &cast[at], actor, source)?;
        let mut craft = craft(ship, at, &actors, &cast).map_err(|cause| source.error(actor, cause))?;
        let is_here = world::enlist(&mut galaxy, actor.get_ref(), &mut craft, &mut random)
            .map_err(|cause| source.error(actor, cause))?;
        if is_here {
            scene.place(craft);
        }
    }

    let mut script = Script::new(file.title.clone());
    let mut cues = Vec::new();
    for step in &file.step {
        match read_step(content, step.get_ref(), &cast, *file.seconds.get_ref())
            .map_err(|cause| source.error(step, cause))?
        {
            (ShipId::PLAYER, deed) => cues.push(Cue {
                tick: ticks_of(step.get_ref().at),
                line: source.line(step.span()),
                when: step.get_ref().when.clone(),
                deed,
            }),
            (ship, Deed::Order(order)) if step.get_ref().when.is_none() => {
                script.add_order(ticks_of(step.get_ref().at), ship, order)
            }
            _ => return Err(source.error(step, "command, approach and when are only for the player")),
        }
    }
    let mut start = Space::begin(Mode::Scenario(script), galaxy, scene, dormant);
    let player = actors[0].get_ref();
    staging::equip_captain(
        &mut start,
        player.race.unwrap_or_default(),
        player.credits,
        player.bombs.map(u32::from),
    );
    let switched = disguise::set_transponder(&mut start, player.transponder)
        .and_then(|()| disguise::set_jammer(&mut start, player.jammer));
    switched.map_err(|why| source.error(actors[0], why))?;
    let mut names = Vec::new();
    for rumour in &file.report {
        world::spread(&mut start, rumour.get_ref(), &cast, &mut names)
            .map_err(|cause| source.error(rumour, cause))?;
    }
    for world in &file.world {
        tips::furnish(&mut start, world.get_ref()).map_err(|cause| source.error(world, cause))?;
    }
    for word in &file.tip {
        tips::tell(&mut start, word.get_ref(), &cast).map_err(|cause| source.error(word, cause))?;
    }
    for at in 0..start.galaxy().fleets().len() {
        staging::own_fleet(&mut start, at);
    }
    for talk in &file.word {
        tales::tell(&mut start, talk.get_ref()).map_err(|cause| source.error(talk, cause))?;
    }
    for &person in &player.officers {
        tales::take_on(&mut start, person).map_err(|cause| source.error(actors[0], cause))?;
    }
    if let Some(tale) = &file.tale {
        tales::begin(&mut start, tale.get_ref()).map_err(|cause| source.error(tale, cause))?;
    }
    let ticks = ticks_of(*file.seconds.get_ref());
    let player_temper = actors[0].get_ref().pilot;
    Ok(Scenario { start, ticks, cast, player_temper, cues, expectations: Vec::new() })
}

/// A side is numbered after the first actor who is on it.
fn side_of(name: &str, actors: &[&Spanned<Actor>], cast: &[(String, ShipId)]) -> Result<PartyId, String> {
    let team = |at: usize| actors[at].get_ref().team.as_deref().unwrap_or(&cast[at].0);
    let wanted = cast.iter().position(|(known, _)| known == name).map_or(name, team);
    let first = (0..actors.len()).find(|&at| team(at) == wanted);
    first.map(|at| PartyId(at as u32)).ok_or_else(|| format!("there is no ship or team called {name:?}"))
}

fn ship(
    content: &Content,
    (name, id): &(String, ShipId),
    written: &Spanned<Actor>,
    source: &Source<'_>,
) -> Result<Ship, ScenarioError> {
    let actor = written.get_ref();
    let hull = match &actor.hull {
        Some(name) => content.hull(name.get_ref()).map_err(|unknown| source.error(name, unknown))?,
        None => content.part(Part::Starter),
    };
    let outfit = |name: &Spanned<Id>| {
        content.outfit(name.get_ref()).cloned().map_err(|unknown| source.error(name, unknown))
    };
    let outfits = match &actor.outfits {
        Some(names) => names.iter().map(outfit).collect::<Result<_, _>>()?,
        None => hull.stock.clone(),
    };
    let name = if *id == ShipId::PLAYER { PLAYER_SHIP } else { name };
    let mut ship = Ship::new(*id, name.to_owned(), hull, &outfits);
    ship.check_fit().map_err(|misfit| source.error(written, misfit))?;
    ship.set_damage(actor.damage.map(f32::from));
    if ship.is_destroyed() {
        return Err(source.error(written, "the damage would destroy the ship"));
    }
    Ok(ship)
}

fn craft(
    ship: Ship,
    at: usize,
    actors: &[&Spanned<Actor>],
    cast: &[(String, ShipId)],
) -> Result<Craft, String> {
    let actor = actors[at].get_ref();
    let (name, _) = &cast[at];
    let angle = space_flight::turn_between(0.0, f32::from(actor.heading).to_radians());
    let motion = Motion { position: actor.at.0, velocity: actor.velocity.0, angle, spin: 0.0 };
    let pilot = match actor.pilot {
        Some(temper) => Pilot::new(Order::Hold, temper),
        None => Pilot::new(Order::Script(Controls::default()), Temper::Heedless),
    };
    let mut craft = Craft::new(ship, motion, side_of(name, actors, cast)?, (at > 0).then_some(pilot));
    let foes: Result<Vec<_>, _> = actor.foes.iter().map(|foe| side_of(foe, actors, cast)).collect();
    craft.set_foes(&foes?);
    Ok(craft)
}

fn read_step(
    content: &Content,
    step: &Step,
    cast: &[(String, ShipId)],
    seconds: f32,
) -> Result<(ShipId, Deed), String> {
    let name = step.actor.as_deref().unwrap_or(PLAYER);
    let (_, ship) = cast
        .iter()
        .find(|(known, _)| known == name)
        .ok_or_else(|| format!("there is no ship called {name:?}"))?;
    if !(0.0..=seconds).contains(&step.at) {
        return Err(format!("at must be from 0 to {seconds}"));
    }
    let deed = match (step.controls, step.go, &step.approach, &step.command) {
        (None, None, None, None) if step.bombard => Deed::Bombard,
        (None, None, None, None) if step.accept.is_some() => {
            Deed::Accept(step.accept.clone().unwrap_or_default())
        }
        (Some(controls), None, None, None) => {
            controls.validate().map_err(|why| why.to_string())?;
            Deed::Order(Order::Script(controls))
        }
        (None, Some(point), None, None) => Deed::Order(Order::Go(point.0)),
        (None, None, Some(goal), None) => {
            if !["station", "planet", "box", "job", "lead", "tale"].contains(&goal.as_str())
                && cast.iter().all(|(known, _)| known != goal)
            {
                return Err(format!("{goal:?} is not a ship, station, planet, box, job, lead or tale"));
            }
            Deed::Approach(goal.clone())
        }
        (None, None, None, Some(command)) => {
            command.check_names(content).map_err(|unknown| unknown.to_string())?;
            Deed::Command(command.clone())
        }
        _ => {
            return Err(
                "a step needs exactly one of controls, go, approach, bombard, accept and command".to_owned()
            );
        }
    };
    Ok((*ship, deed))
}
