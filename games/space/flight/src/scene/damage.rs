//! What shots and collisions do to ships and rocks.

use sim::Vec2;
use space_content::dice::{direction, two_dice};
use space_content::{Entry, Gun, Outfit, Role, Weapon};
use space_objects::{Lot, ShipId};
use space_physics::Impact;

use super::{Craft, Form, Harm, Loot, Material, PartyId, Rock, Scene, Size, Thing, Tick};
use crate::FlightEvent;

/// The source of a hit: who fired, with which weapon, and at whom.
#[derive(Clone, Debug)]
pub(crate) struct Blow {
    pub by: ShipId,
    pub side: PartyId,
    pub weapon: Entry<Outfit>,
    pub aimed_at: Option<ShipId>,
}

impl Blow {
    pub(super) fn stats(&self) -> Weapon {
        self.weapon.weapon.expect("only weapons are fired")
    }
}

/// Deals `share` of a weapon's damage, and the push that goes with it.
pub(super) fn wound(
    scene: &mut Scene,
    thing: Thing,
    blow: &Blow,
    share: f32,
    point: Vec2,
    direction: Vec2,
    tick: &mut Tick<'_>,
) {
    let weapon = blow.stats();
    let points = weapon.damage * share;
    let push = match weapon.gun {
        Gun::Beam | Gun::Pulse | Gun::Lightning => Vec2::ZERO,
        Gun::Bullet => direction * points * 6.0,
        Gun::Shell | Gun::Rocket | Gun::Missile => direction * points * 22.0,
    };
    match thing {
        Thing::Rock(at) => {
            let rock = &mut scene.rocks[at];
            rock.body().push(push, point);
            rock.damage += points;
            rock.moved_by = Some(blow.by);
            rock.strayed = true;
            tick.events.push(FlightEvent::RockStruck {
                at: point,
                direction,
                gun: weapon.gun,
                material: rock.material(),
            });
        }
        Thing::Craft(at) => {
            let name = scene.craft(blow.by).map(|craft| craft.ship.name().to_owned()).unwrap_or_default();
            let craft = &mut scene.crafts[at];
            let centre = craft.position();
            craft.body().push(push / 3.0, centre);
            craft.suffer(
                points,
                weapon.against,
                Harm::Shot { by: blow.by, name, weapon: blow.weapon.clone() },
                point,
                tick,
            );
            let is_meant = blow.aimed_at == Some(craft.id());
            if is_meant || blow.side == PartyId::PLAYER {
                aggrieve(scene, at, blow.side, if is_meant { f32::INFINITY } else { points }, point, tick);
            }
        }
    }
}

/// A crew overlooks a little harm that may not have been meant, and says so. More makes it an enemy, unless
/// it comes from a player who is still in the opening's lessons.
fn aggrieve(scene: &mut Scene, at: usize, by: PartyId, points: f32, point: Vec2, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.collision;
    let is_excused = by == PartyId::PLAYER && scene.crafts[0].is_learner && points.is_finite();
    let craft = &mut scene.crafts[at];
    let victim = craft.side;
    if is_excused || craft.foes.contains(&by) || craft.ship.crew() == 0 || victim == PartyId::PLAYER {
        return;
    }
    if craft.grievance + points > tuning.forgiven_points {
        turn_against(scene, victim, by);
        return tick.events.push(FlightEvent::Provoked { by, victim, at: point });
    }
    if craft.grievance == 0.0 {
        tick.events.push(FlightEvent::Grazed(victim));
    }
    craft.grievance += points;
}

pub fn turn_against(scene: &mut Scene, side: PartyId, foe: PartyId) {
    let unaware = scene.crafts.iter_mut().filter(|craft| craft.side == side && !craft.foes.contains(&foe));
    for craft in unaware {
        craft.foes.push(foe);
    }
}

/// Deals the damage of a tick's collisions. `velocities` are those of the crafts from before the bounces.
pub(super) fn take_impacts(scene: &mut Scene, impacts: &[Impact], velocities: &[Vec2], tick: &mut Tick<'_>) {
    let tuning = scene.tuning.collision;
    let mut splits = Vec::new();
    for impact in impacts {
        let things = impact.bodies.map(|number| Scene::thing(number, scene.crafts.len()));
        let hard = impact.speed > tuning.harmless_px_s;
        for [thing, other] in [things, [things[1], things[0]]] {
            let points = if hard {
                two_dice(&mut tick.random) as f32 * impact.energy / tuning.roll_energy
            } else {
                0.0
            };
            let way = (scene.solid(other).0.position - scene.solid(thing).0.position).normalize_or_zero();
            let closing = match (thing, other) {
                (Thing::Craft(own), Thing::Craft(its)) => {
                    [velocities[own].dot(way), -velocities[its].dot(way)]
                }
                (Thing::Craft(own), Thing::Rock(_)) => {
                    [velocities[own].dot(way), impact.speed - velocities[own].dot(way)]
                }
                (Thing::Rock(_), _) => [0.0; 2],
            };
            take_impact(scene, [thing, other], closing, points, impact, tick);
            if let (Thing::Rock(at), Thing::Rock(striker)) = (thing, other) {
                let square = impact.speed > tuning.splitting_px_s
                    && impact.squareness > tuning.splitting_squareness_share;
                let rock = &scene.rocks[at];
                let striker = &scene.rocks[striker];
                if square
                    && rock.size() == Size::Huge
                    && striker.size() == Size::Small
                    && rock.material() != Material::Wreck
                {
                    splits.push((at, impact.normal));
                }
            }
        }
        if impact.speed > tuning.harmless_px_s / 3.0 {
            tick.events.push(FlightEvent::Bumped {
                at: impact.point,
                energy: impact.energy,
                player: things[0] == Thing::Craft(0),
            });
        }
    }
    sim::sort_by_key(&mut splits, |&(at, _)| std::cmp::Reverse(at));
    splits.dedup_by_key(|&mut (at, _)| at);
    for (at, direction) in splits {
        let rock = scene.rocks.remove(at);
        tick.events.push(FlightEvent::Broke {
            at: rock.motion.position,
            radius: rock.radius(),
            material: rock.material(),
            split: true,
        });
        scene.rocks.extend(rock.split(direction, &mut tick.random));
    }
}

/// Deals a collision's damage to `thing`. `closing` is the speed at which each body was going toward the other.
fn take_impact(
    scene: &mut Scene,
    [thing, other]: [Thing; 2],
    closing: [f32; 2],
    points: f32,
    impact: &Impact,
    tick: &mut Tick<'_>,
) {
    let tuning = scene.tuning.collision;
    // What a computer pilot or the autopilot brushes against is nobody's doing.
    let is_steered =
        other == Thing::Craft(0) && scene.crafts[0].pilot.is_none() || matches!(other, Thing::Rock(_));
    let is_its_doing = is_steered && closing[1] > closing[0] && closing[1] > tuning.harmless_px_s;
    let (mover, harm) = match other {
        Thing::Craft(at) => (
            Some(scene.crafts[at].id()).filter(|_| is_steered),
            Harm::Rammed {
                by: scene.crafts[at].id(),
                is_its_doing,
                name: scene.crafts[at].ship.name().to_owned(),
            },
        ),
        Thing::Rock(at) => {
            let pushed = scene.rocks[at].moved_by.filter(|_| points > 0.0);
            let pushed_by = pushed.filter(|_| is_its_doing);
            (pushed, Harm::Crashed { into: scene.rocks[at].material(), speed: impact.speed, pushed_by })
        }
    };
    match thing {
        Thing::Craft(at) if points > 0.0 => {
            if is_its_doing && mover == Some(ShipId::PLAYER) {
                aggrieve(
                    scene,
                    at,
                    PartyId::PLAYER,
                    points.min(tuning.one_collision_points),
                    impact.point,
                    tick,
                );
            }
            scene.crafts[at].suffer(points, [1.0; 3], harm, impact.point, tick)
        }
        Thing::Craft(_) => {}
        Thing::Rock(at) => {
            let rock = &mut scene.rocks[at];
            rock.damage += points;
            rock.moved_by = mover.or(rock.moved_by);
            rock.strayed = true;
        }
    }
}

pub(super) fn break_rocks(scene: &mut Scene, tick: &mut Tick<'_>) {
    let broken: Vec<Rock> =
        scene.rocks.extract_if(.., |rock| rock.damage > 0.0 && rock.damage >= rock.hit_points()).collect();
    for rock in broken {
        tick.events.push(FlightEvent::Broke {
            at: rock.motion.position,
            radius: rock.radius(),
            material: rock.material(),
            split: false,
        });
        let (pieces, loot) = rock.shatter(scene.square, &mut tick.random);
        scene.rocks.extend(pieces);
        scene.loot.extend(loot);
    }
}

/// Adds a craft's wreck to the rocks, unless it is a pod, which is too small to leave one.
pub(super) fn leave_wreck(scene: &mut Scene, craft: &Craft, spin: f32) {
    let tuning = scene.tuning.collision;
    let velocity = craft.motion.velocity.clamp_length_max(tuning.harmless_px_s / 2.0);
    let mut wreck = Rock::new(
        Form::Wreck(craft.ship.hull().clone()),
        space_physics::Motion { velocity, spin, ..craft.motion },
    );
    wreck.moved_by = Some(craft.id());
    if craft.ship.hull().role != Role::Pod {
        scene.rocks.push(wreck);
    }
}

/// Removes and returns the destroyed ships, except the player's. Each leaves a wreck, and spills its cargo.
pub(super) fn remove_destroyed(scene: &mut Scene, tick: &mut Tick<'_>) -> Vec<Craft> {
    let lost: Vec<Craft> = scene.crafts.extract_if(1.., |craft| craft.ship.is_destroyed()).collect();
    for craft in &lost {
        leave_wreck(scene, craft, tick.random.between(-12.0, 12.0) / craft.radius());
        for &lot in craft.ship.cargo() {
            scene.loot.push(Loot {
                lot: Lot { paid: 0, ..lot },
                position: craft.position(),
                velocity: direction(&mut tick.random) * 90.0,
            });
        }
    }
    lost
}

impl Craft {
    pub fn suffer(&mut self, points: f32, against: [f32; 3], harm: Harm, at: Vec2, tick: &mut Tick<'_>) {
        if self.immune_ticks > 0 || self.ship.is_destroyed() {
            return;
        }
        let was_disabled = self.ship.is_disabled();
        let layer = self.ship.take(points * self.harm_share, against);
        self.harm = Some(harm);
        self.ticks_since_harm = 0;
        tick.events.push(FlightEvent::ShipStruck { ship: self.id(), at, layer, points });
        if self.ship.is_destroyed() {
            let ship = self.id();
            let name = self.ship.name().to_owned();
            tick.events.push(FlightEvent::Destroyed {
                ship,
                name,
                motion: self.motion,
                radius: self.radius(),
            });
        } else if self.ship.is_disabled() && !was_disabled {
            tick.events.push(FlightEvent::Disabled(self.id()));
        }
    }
}
