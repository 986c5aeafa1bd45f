//! The first minutes of a career, a lesson at a time, ending in a raid that only the player sees.

use serde::{Deserialize, Serialize};
use sim::{Rejected, Vec2};
use space_flight::{FlightEvent, Harm, Order, Pilot, Size, Temper};
use space_news::decide::{Plan, Task};
use space_news::{Calling, FactionId, Good, Name, PartyId};
use space_objects::{Lot, Owner, Ship, ShipId};
use space_world::fleet::{voyage, yard};
use space_world::{Fleet, Flow, WorldEvent};

use crate::reputation::law;
use crate::{Event, Space, presence, visit};

const FLYING_SPEED: f32 = 150.0;
/// The raid is this far from the port, and begins when the player is this near.
const RAID_DISTANCE: f32 = 3300.0;
const WATCHING_DISTANCE: f32 = 700.0;
/// It goes on only while the player is near enough to have it on the screen.
const IN_VIEW: f32 = 380.0;
const RAID_SECONDS: u32 = 4;
const HUSH_MONEY: i64 = 900;
const FIRST_PREMIUM: i64 = 300;
const FIRST_BOUNTY: i64 = 400;
/// What came of it is told at the first docking after this long.
const EPILOGUE_SECONDS: u32 = 180;
/// One who has reported it is told at a port that has heard, if they come to one by this time.
const LATEST_EPILOGUE_SECONDS: u32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Fly,
    SplitRock,
    Scoop,
    Dock,
    Sell,
    Outfit,
    Launch,
    Fight,
    /// Go to the raid.
    Signal,
    Watch,
    Choose,
    /// Nothing is shown while the outcome is waited for.
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Epilogue {
    /// The raider is known, and is no more.
    Caught,
    Wanted,
    /// No port knows who it was.
    Unsolved,
    /// The port has the player down for it, or for the cargo.
    Blamed,
}

#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub(crate) lesson: Lesson,
    pub(crate) since: u32,
    /// The pirate to fight, and then the raider.
    pub(crate) foe: PartyId,
    pub(crate) victim: PartyId,
    pub(crate) names: [Name; 2],
    pub(crate) was_reported: bool,
}

impl Opening {
    pub(crate) fn first() -> Self {
        Self {
            lesson: Lesson::Fly,
            since: 0,
            foe: PartyId::PLAYER,
            victim: PartyId::PLAYER,
            names: Default::default(),
            was_reported: false,
        }
    }
}

pub fn lesson(space: &Space) -> Option<Lesson> {
    space.career.opening.as_ref().map(|opening| opening.lesson).filter(|&lesson| lesson != Lesson::Wait)
}

/// Out of the port's sight, on the side where there is most room.
fn raid_site(space: &Space) -> Vec2 {
    let berth = space.sector().berth();
    let sites = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| berth + way * RAID_DISTANCE);
    let inner = Vec2::splat(space_news::SECTOR_REACH - 900.0);
    sites
        .into_iter()
        .min_by_key(|site| site.abs().max_element() as u32)
        .unwrap_or_default()
        .clamp(-inner, inner)
}

/// What the lesson points at.
pub fn lesson_mark(space: &Space) -> Option<Vec2> {
    let opening = space.career.opening.as_ref()?;
    let here = space.player().position();
    let nearest =
        |places: &mut dyn Iterator<Item = Vec2>| places.min_by_key(|place| place.distance(here) as u32);
    match opening.lesson {
        Lesson::SplitRock | Lesson::Scoop => {
            nearest(&mut space.scene.loot().iter().map(|lump| lump.position)).or_else(|| {
                nearest(
                    &mut space
                        .scene
                        .rocks()
                        .iter()
                        .filter(|rock| rock.size() <= Size::Medium)
                        .map(|rock| rock.motion().position),
                )
            })
        }
        Lesson::Dock => space.sector().has_station().then(|| space.sector().station()),
        Lesson::Fight | Lesson::Watch => {
            let side = if opening.lesson == Lesson::Fight { opening.foe } else { opening.victim };
            space.scene.crafts().iter().find(|craft| craft.side() == side).map(space_flight::Craft::position)
        }
        Lesson::Signal => Some(raid_site(space)),
        _ => None,
    }
}

fn begin_lesson(space: &mut Space, lesson: Lesson, events: &mut Vec<Event>) {
    let now = space.galaxy.now();
    space.career.opening.iter_mut().for_each(|opening| (opening.lesson, opening.since) = (lesson, now));
    events.push(Event::LessonLearned);
}

/// A fleet of one ship that warps in, and waits there. It must be added to the galaxy before the next is made.
fn stage(
    space: &mut Space,
    flag: FactionId,
    calling: Calling,
    hull: &str,
    outfits: &[&str],
    at: Vec2,
    events: &mut Vec<Event>,
) -> Fleet {
    let square = space.scene.square();
    let mut random = space.galaxy.dice(hull);
    let outfits: Vec<_> = outfits
        .iter()
        .map(|name| space.content().outfit(name).expect("the base pack has it").clone())
        .collect();
    let ship = Ship::new(
        space.galaxy.fresh_id(),
        space.content().names().roll(&mut random),
        space.content().hull(hull).expect("the base pack has it"),
        &outfits,
    );
    events.push(Event::Flight(FlightEvent::Warped { ship: ship.id(), from: at, to: at }));
    yard::new_fleet(&mut space.galaxy, flag, calling, square, vec![ship], &mut random).waiting_at(square, at)
}

fn send_pirate(space: &mut Space, events: &mut Vec<Event>) -> PartyId {
    let player = space.player();
    let place = player.position() + player.motion().forward() * 1100.0;
    let inner = Vec2::splat(space_news::SECTOR_REACH - 300.0);
    let pirate = stage(
        space,
        FactionId::PIRATES,
        Calling::Raider,
        "wasp",
        &["machine-gun", "standard-drive"],
        place.clamp(-inner, inner),
        events,
    );
    let at = space.galaxy.add_fleet(pirate.attacking(&[PartyId::PLAYER]).introduced());
    let fleet = &space.galaxy.fleets()[at];
    events.push(Event::World(WorldEvent::Hailed {
        by: fleet.party().clone(),
        words: space_world::Hail::Attack(space_news::decide::Motive::Plunder),
    }));
    fleet.id()
}

fn stage_raid(space: &mut Space, events: &mut Vec<Event>) {
    let ahead = space.player().position() + space.player().motion().velocity * 0.8;
    let flag = space.sector().owner();
    let origin = space.scene.square();
    let site = ahead + (raid_site(space) - ahead).normalize_or(Vec2::X) * 300.0;
    let prey = stage(space, flag, Calling::Convoy, "mule", &["ion-drive"], site, events);
    let prey = space.galaxy.add_fleet(prey);
    let raider = stage(
        space,
        FactionId::FREE,
        Calling::Raider,
        "jackal",
        &["pulse-laser", "standard-drive"],
        site + Vec2::new(90.0, -230.0),
        events,
    );
    let raider = space.galaxy.add_fleet(raider);
    let [victim, foe] = [prey, raider].map(|at| space.galaxy.fleets()[at].party().clone());
    let mut ship = space.galaxy.fleets()[prey].ships()[0].clone();
    ship.set_damage([0.0, 70.0, 185.0]);
    ship.stow(Lot { good: Good::MEDICINE, tonnes: 8, paid: 0, origin, owner: Owner { id: victim.id, flag } });
    space.galaxy.fleet_mut(prey).set_ships(vec![ship]);
    space.galaxy.ledger_mut().note_tonnes(Flow::Production, 8);
    space.career.opening.iter_mut().for_each(|opening| {
        (opening.victim, opening.foe, opening.names) =
            (victim.id, foe.id, [victim.name.clone(), foe.name.clone()])
    });
}

/// The raider finishes its helpless prey before any of the crew can get out.
fn murder(space: &mut Space, opening: &Opening, events: &mut Vec<Event>) {
    let raider = space.scene.crafts().iter().find(|craft| craft.side() == opening.foe);
    let Some((by, name, from)) =
        raider.map(|craft| (craft.id(), craft.ship().name().to_owned(), craft.position()))
    else {
        return;
    };
    let weapon = space.content().outfit("particle-cannon").expect("the base pack has it").clone();
    space.with_tick(events, |scene, tick| {
        for prey in scene.others_mut().iter_mut().filter(|craft| craft.side() == opening.victim) {
            tick.events.push(FlightEvent::Lightning { from, to: prey.position() });
            prey.suffer(
                f32::MAX,
                [1.0; 3],
                Harm::Shot { by, name: name.clone(), weapon: weapon.clone() },
                from,
                tick,
            );
            prey.restart_repairs();
        }
    });
}

/// What the raider offers for the player's silence, while it does.
pub fn hush_money(space: &Space) -> Option<u32> {
    (lesson(space) == Some(Lesson::Choose)).then_some(HUSH_MONEY as u32)
}

pub(crate) fn sell_silence(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let victim = space
        .career
        .opening
        .as_ref()
        .filter(|_| hush_money(space).is_some())
        .ok_or(Rejected("nobody is buying silence"))?
        .victim;
    // The second is its black box, which may be aboard already.
    [PartyId::PLAYER, victim]
        .into_iter()
        .for_each(|witness| space.captain.knowledge.hush_up(victim, witness));
    space.galaxy.take_boxes(space.scene.square(), |found| found.of.id == victim);
    space.galaxy.ledger_mut().settle(Flow::Windfall, &mut space.captain.credits, HUSH_MONEY);
    events.push(Event::Dealt { cost: -HUSH_MONEY });
    begin_lesson(space, Lesson::Wait, events);
    Ok(())
}

fn epilogue(space: &Space, opening: &Opening) -> Epilogue {
    let mut reports =
        law::port_mind(space).knowledge.reports().iter().filter(|report| report.victim.id == opening.victim);
    let is_named =
        reports.any(|report| report.culprit.registry.as_ref().is_some_and(|(id, _)| *id == opening.foe));
    match () {
        () if law::opinion_here(space)
            .cases
            .iter()
            .any(|case| case.victim.id == opening.victim && case.is_charged()) =>
        {
            Epilogue::Blamed
        }
        () if !is_named => Epilogue::Unsolved,
        () if space.galaxy.fleet(opening.foe).is_some() => Epilogue::Wanted,
        () => Epilogue::Caught,
    }
}

pub(super) fn note_for_opening(space: &mut Space, event: &Event, events: &mut Vec<Event>) {
    let Some(opening) = space.career.opening.clone() else { return };
    let next = match (opening.lesson, event) {
        (Lesson::SplitRock, &Event::Flight(FlightEvent::Broke { at, .. }))
            if at.distance(space.player().position()) < 1000.0 =>
        {
            Lesson::Scoop
        }
        (Lesson::SplitRock | Lesson::Scoop, Event::Flight(FlightEvent::Scooped(_))) => Lesson::Dock,
        (Lesson::Dock, Event::Moored(_)) if visit::is_in_port(space) => Lesson::Sell,
        (Lesson::Sell, Event::Sold { .. }) => {
            space.galaxy.ledger_mut().settle(Flow::Windfall, &mut space.captain.credits, FIRST_PREMIUM);
            Lesson::Outfit
        }
        (Lesson::Outfit, Event::Refitted) => Lesson::Launch,
        (Lesson::Choose, Event::Testified { .. })
            if law::testimonies(space).iter().all(|told| told.report.victim.id != opening.victim) =>
        {
            space.career.opening.iter_mut().for_each(|opening| opening.was_reported = true);
            Lesson::Wait
        }
        (Lesson::Choose, Event::Flight(FlightEvent::Scooped(lot))) if lot.owner.id == opening.victim => {
            Lesson::Wait
        }
        (Lesson::Wait, Event::Moored(_))
            if visit::is_at_port(space) && opening.since + EPILOGUE_SECONDS <= space.galaxy.now() =>
        {
            let outcome = epilogue(space, &opening);
            let [victim, raider] = opening.names;
            let is_early = space.galaxy.now() < opening.since + LATEST_EPILOGUE_SECONDS;
            if opening.was_reported && outcome == Epilogue::Unsolved && is_early {
                return;
            }
            space.career.opening = None;
            return events.push(Event::Epilogue { outcome, victim, raider });
        }
        _ => return,
    };
    begin_lesson(space, next, events);
}

/// The lessons that wait on time, or on where things are.
pub(super) fn teach(space: &mut Space, events: &mut Vec<Event>) {
    let Some(opening) = space.career.opening.clone().filter(|_| space.visit().is_none()) else { return };
    // Any other pirate would run from such odds.
    for craft in space
        .scene
        .others_mut()
        .iter_mut()
        .filter(|craft| opening.lesson == Lesson::Fight && craft.side() == opening.foe)
    {
        craft.set_foes(&[PartyId::PLAYER]);
        craft.hand_to(Some(Pilot::new(Order::Follow(ShipId::PLAYER, Vec2::ZERO), Temper::Stubborn)));
    }
    let seconds = space.galaxy.now().saturating_sub(opening.since);
    let player = space.player();
    let is_fighting =
        space.scene.crafts().iter().any(|craft| craft.side() == opening.foe && !craft.ship().is_disabled());
    let next = match opening.lesson {
        Lesson::Fly if player.motion().velocity.length() > FLYING_SPEED => Lesson::SplitRock,
        // One who launches without buying or selling is not sent back.
        Lesson::Sell | Lesson::Outfit => Lesson::Launch,
        Lesson::Launch if player.position().distance(space.sector().berth()) > 500.0 => {
            let foe = send_pirate(space, events);
            space.career.opening.iter_mut().for_each(|opening| opening.foe = foe);
            Lesson::Fight
        }
        Lesson::Fight if !is_fighting && seconds > 1 => {
            space.galaxy.ledger_mut().settle(Flow::Windfall, &mut space.captain.credits, FIRST_BOUNTY);
            Lesson::Signal
        }
        Lesson::Signal if player.position().distance(raid_site(space)) < WATCHING_DISTANCE => {
            stage_raid(space, events);
            Lesson::Watch
        }
        Lesson::Watch
            if lesson_mark(space).is_some_and(|prey| prey.distance(player.position()) > IN_VIEW) =>
        {
            let now = space.galaxy.now();
            return space.career.opening.iter_mut().for_each(|opening| opening.since = now);
        }
        Lesson::Watch if seconds >= RAID_SECONDS => {
            murder(space, &opening, events);
            if let Some(at) = space.galaxy.place_of_fleet(opening.foe) {
                let sector = space.scene.square();
                let mut random = space.galaxy.dice("raider");
                voyage::assign(&mut space.galaxy, at, Plan { task: Task::Raid, sector }, &mut random);
            }
            Lesson::Choose
        }
        // Doing nothing is keeping quiet too.
        Lesson::Choose if seconds > EPILOGUE_SECONDS => Lesson::Wait,
        _ => return,
    };
    presence::write_scene(space, &[], events);
    space.scene.index();
    begin_lesson(space, next, events);
}
