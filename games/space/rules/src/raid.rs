//! The player's assault on a planet: bombing, damage taken, blame, and what a beaten planet gives up.

use sim::{Rejected, Vec2};
use space_content::{Bomb, Site};
use space_flight::{Assault, Controls, Harm, Outcome};
use space_news::{Deed, FleetRole, PartyId, Relation};
use space_objects::Layer;
use space_physics::TICK_SECONDS;
use space_world::WorldEvent;
use space_world::simulation::siege;

use crate::aftermath::Wrong;
use crate::{Demand, Event, Space, aftermath, appearance, presence, purse, visit, whereabouts};

pub(crate) fn begin_assault(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    if !space.view().can_assault() {
        return Err(Rejected("the ship is not in the orbit of a planet with anything on it"));
    }
    visit::leave(space, events);
    space.assault =
        Some(Assault::over(space.sector().planet(), space.captain.next_bomb(None), space.content().tuning()));
    Ok(())
}

pub(crate) fn aim_bombs(
    space: &mut Space,
    target: Option<usize>,
    bomb: Option<Bomb>,
) -> Result<(), Rejected> {
    let sites = space.sector().planet().works().len();
    let bombs = space.captain.bombs;
    let assault = space.assault.as_mut().ok_or(Rejected("there is no assault"))?;
    if target.is_some_and(|target| target >= sites) || bomb.is_some_and(|bomb| bombs[bomb as usize] == 0) {
        return Err(Rejected("there is no such target, or no such bomb aboard"));
    }
    assault.aim_at(target.unwrap_or(assault.target()));
    assault.load(bomb.or(assault.bomb()));
    Ok(())
}

fn blame_for(space: &mut Space, wrong: Wrong, events: &mut Vec<Event>) {
    let port = space.galaxy.port_party(space.scene.square()).id;
    let at = space.sector().planet().position();
    aftermath::blame(space, PartyId::PLAYER, port, wrong, at, events);
}

/// Steers the ship and works its guns and bombs for one tick.
fn strike(space: &mut Space, assault: &mut Assault, controls: Controls, events: &mut Vec<Event>) {
    let planet = space.galaxy.planet_mut(space.scene.square());
    let craft = space.scene.player_mut();
    let controls = if craft.ship().is_disabled() { Controls::default() } else { controls };
    assault.steer(controls, craft.ship().top_speed());
    let guns = || {
        craft.ship().loaded_weapons().map(|(_, weapon, _)| weapon).filter(|weapon| !weapon.gun.is_ordnance())
    };
    let (points, heat) = guns()
        .fold((0.0, 0.0), |(points, heat), gun| (points + gun.damage * gun.rate, heat + gun.heat * gun.rate));
    let satellites = planet.standing(Site::Satellite);
    if controls.fire
        && assault.stunned_ticks() == 0
        && !craft.overheated()
        && assault.shoot(points * TICK_SECONDS, planet)
    {
        craft.heat_up(heat * TICK_SECONDS);
    }
    let has_downed_one = planet.standing(Site::Satellite) < satellites;
    if let Some(bomb) =
        assault.bomb().filter(|&bomb| controls.launch && space.captain.bombs[bomb as usize] > 0)
        && assault.release(bomb, planet)
    {
        space.captain.bombs[bomb as usize] -= 1;
        events.push(Event::BombAway);
        // When one kind of bomb runs out, the next is not loaded automatically, since using it may be an atrocity.
        assault.load(assault.bomb().filter(|_| space.captain.bombs[bomb as usize] > 0));
    }
    if has_downed_one {
        let now = space.galaxy.now();
        space.galaxy.planet_mut(space.scene.square()).note_attack(now);
        events.push(Event::SiteDestroyed { site: Site::Satellite, at: assault.aim().unwrap_or_default() });
        let credits = u32::from(Site::Satellite.hit_points()) * space.tuning().works.point_credits;
        blame_for(space, Wrong { deed: Deed::Bombardment, credits }, events);
    }
}

fn land(space: &mut Space, assault: &mut Assault, bomb: Bomb, target: usize, events: &mut Vec<Event>) {
    let now = space.galaxy.now();
    let planet = space.galaxy.planet_mut(space.scene.square());
    let before = planet.works().to_vec();
    let at = assault.place_of(planet, target);
    let dead = planet.suffer(bomb, target, now);
    assault.count_dead(dead);
    events.push(Event::BombLanded { bomb, at, dead });
    let fallen = (0..before.len()).filter(|&at| before[at].stands() && !planet.works()[at].stands());
    events.extend(
        fallen.map(|at| Event::SiteDestroyed { site: before[at].site, at: assault.place_of(planet, at) }),
    );
    if !planet.works()[target].stands() {
        let next = (0..before.len()).map(|step| (target + step) % before.len());
        let is_worth_it = |&at: &usize| planet.works()[at].stands() && planet.works()[at].site.is_defence();
        assault.aim_at(next.into_iter().find(is_worth_it).unwrap_or(assault.target()));
    }
    let points: u32 = planet
        .works()
        .iter()
        .zip(&before)
        .map(|(now, was)| u32::from(now.damage.saturating_sub(was.damage)))
        .sum();
    let credits = points * space.tuning().works.point_credits;
    let is_atrocity = bomb != Bomb::Conventional || before[target].site == Site::City;
    let deed = if is_atrocity { Deed::Atrocity } else { Deed::Bombardment };
    blame_for(space, Wrong { deed, credits }, events);
}

/// Runs one tick of the assault, if there is one. Returns the controls to apply to the ship in the sector.
pub(crate) fn fight_in_orbit(space: &mut Space, controls: Controls, events: &mut Vec<Event>) -> Controls {
    let Some(mut assault) = space.assault.take() else { return controls };
    let was_beaten = space.sector().planet().is_beaten();
    strike(space, &mut assault, controls, events);
    for outcome in assault.step(space.sector().planet(), &mut space.galaxy.dice("orbit")) {
        match outcome {
            Outcome::Fired(site) => events.push(Event::SiteFired(site)),
            Outcome::ShotDown(at) => events.push(Event::ShotDown(at)),
            Outcome::Landed(bomb, target) => land(space, &mut assault, bomb, target, events),
            Outcome::Stunned => {
                let shield = space.player().ship().left(Layer::Shield);
                harm_player(space, shield, Site::IonCannon, events);
                events.push(Event::Stunned);
            }
            Outcome::Hit { by, points } => harm_player(space, points, by, events),
        }
    }
    if !was_beaten && space.sector().planet().is_beaten() {
        events.push(Event::PlanetBeaten);
    }
    space.assault = Some(assault);
    Controls { brake: true, ..Controls::default() }
}

fn harm_player(space: &mut Space, points: f32, site: Site, events: &mut Vec<Event>) {
    let harm = Harm::Defence { site, planet: space.sector().planet().name().to_owned() };
    presence::with_tick(space, events, |scene, tick| {
        let player = scene.player_mut();
        player.suffer(points, [1.0; 3], harm, player.position() + Vec2::Y, tick);
    });
}

/// Why a planet pays no tribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Defiance {
    Defended,
    PaidLately,
    /// The ship has no bombs left to threaten with.
    NoBombs,
    /// The port has heard of a friendly navy near by that looks stronger than the ship.
    HelpIsNear,
}

fn has_paid_lately(space: &Space) -> bool {
    let paid = space.sector().planet().plight().tribute_paid;
    paid.is_some_and(|paid| paid + space.tuning().tribute.rest_seconds > space.galaxy.now())
}

/// What a state would leave the player of the port's credits, for a world of its enemy's. A free world brings
/// nothing, since taking it wins no war.
pub fn spoils(space: &Space) -> u32 {
    let tuning = space.tuning().tribute;
    if has_paid_lately(space) || !space.sector().owner().is_state() {
        return 0;
    }
    (space.sector().port().credits() / 100 * tuning.spoils_percent).min(tuning.most_credits)
}

fn collect(space: &mut Space, credits: u32, events: &mut Vec<Event>) {
    purse::pay_port(space, -i64::from(credits));
    let now = space.galaxy.now();
    space.galaxy.planet_mut(space.scene.square()).note_tribute(now);
    events.extend([Event::Dealt { cost: -i64::from(credits) }, Event::TributePaid { credits }]);
}

/// What the planet would pay now. That goes by how strong the ship looks, and by what the port has heard of it.
pub fn tribute(space: &Space) -> Result<u32, Defiance> {
    let tuning = space.tuning().tribute;
    let planet = space.sector().planet();
    let port = whereabouts::port_viewpoint(space);
    let ship = appearance::player_contact(space).stranger;
    let is_help_near = port.fresh_sightings().any(|seen| {
        seen.role == FleetRole::Navy
            && seen.sector.jumps_to(port.here) <= tuning.relief_jumps
            && port.relation(seen.faction) >= Relation::Neutral
            && f32::from(seen.strength) > ship.strength
    });
    if !planet.is_beaten() {
        return Err(Defiance::Defended);
    } else if has_paid_lately(space) {
        return Err(Defiance::PaidLately);
    } else if space.captain.next_bomb(None).is_none() {
        return Err(Defiance::NoBombs);
    } else if is_help_near {
        return Err(Defiance::HelpIsNear);
    }
    let cases = port.opinion_of(&ship.identification).cases;
    let bombed = cases.iter().filter(|case| {
        case.victim.id != whereabouts::port_id(space)
            && space.galaxy.extent().is_port(case.victim.id)
            && case.deed >= Deed::Bombardment
            && case.deed.is_crime()
    });
    let fame = 1.0 + tuning.fame_share * bombed.count().min(tuning.most_worlds) as f32;
    let feared = (ship.strength * tuning.strength_credits * fame) as u32;
    Ok((space.sector().port().credits() / 100 * tuning.till_percent).min(tuning.most_credits).min(feared))
}

pub(crate) fn demand(space: &mut Space, demand: Demand, events: &mut Vec<Event>) -> Result<(), Rejected> {
    if space.assault.is_none() || !space.sector().planet().is_beaten() {
        return Err(Rejected("no planet has been beaten"));
    }
    match demand {
        Demand::Tribute => {
            let credits = tribute(space).map_err(|defiance| {
                Rejected(match defiance {
                    Defiance::Defended | Defiance::PaidLately => "it has paid all that it can for now",
                    Defiance::NoBombs => "it does not fear a ship that has no bombs left",
                    Defiance::HelpIsNear => "it expects a stronger navy to come",
                })
            })?;
            collect(space, credits, events);
            blame_for(space, Wrong { deed: Deed::Plunder, credits }, events);
        }
        Demand::Flag(flag) if space.view().flags_to_impose().contains(&flag) => {
            let credits = spoils(space);
            if flag.is_state() && credits > 0 {
                collect(space, credits, events);
            }
            siege::hand_over(&mut space.galaxy, space.scene.square(), flag);
            events.push(Event::World(WorldEvent::Taken { by: flag }));
            space.assault = None;
        }
        Demand::Flag(_) => return Err(Rejected("that faction has no claim here")),
    }
    Ok(())
}
