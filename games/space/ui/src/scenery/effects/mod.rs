//! Which effect each event has.

pub(crate) mod marks;
pub(crate) mod motes;
mod trails;

use arcade_ui::comfort::Comfort;
use arcade_ui::theme::rgb;
use egui::Color32;
use sim::{Random, Vec2};
use space_player::{Craft, Event, FlightEvent, Gun, Layer, PlayerView, Sensors, WorldEvent};

use super::Canvas;
use crate::look::{self, AMBER, FLAME, NEUTRAL, STEEL, WARP};
use marks::{Kind, Marks};
use motes::{FIRE, Motes, SHARDS, SMOKE, SPARKS, Throw};
use trails::Trails;

/// Effects farther than this from the viewer could not be seen at any zoom.
const RANGE: f32 = 2600.0;
const SOOT: Color32 = rgb(0x6A6670);
const EMBER: Color32 = rgb(0xFF5A24);

pub(crate) struct Effects {
    pub motes: Motes,
    pub marks: Marks,
    trails: Trails,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            motes: Motes::default(),
            marks: Marks::default(),
            trails: Trails::default(),
            random: Random::new(0),
        }
    }
}

impl Effects {
    /// A ball of fire in its smoke, with sparks and a shock wave of `colour`.
    pub(crate) fn explode(&mut self, at: Vec2, radius: f32, colour: Color32) {
        let seconds = 0.5 + radius / 200.0;
        let size = radius.min(150.0) * 0.42;
        self.motes.throw(
            at,
            Throw { count: 5, speed: radius * 1.8, size, seconds: seconds * 1.8, ..SMOKE },
            SOOT,
        );
        self.motes.throw(at, Throw { count: 7, speed: radius * 2.2, size, seconds, ..FIRE }, EMBER);
        self.motes.throw(
            at,
            Throw { count: 4, speed: radius, size: size * 0.8, seconds: seconds * 0.7, ..FIRE },
            colour,
        );
        self.motes.throw(
            at,
            Throw { count: 8 + radius as u32 / 5, speed: radius * 7.0, seconds, ..SPARKS },
            colour,
        );
        self.marks.add(Kind::Flash(radius * 1.8), at, colour, seconds * 0.6);
        self.marks.add(Kind::Shock(radius * 1.4), at, colour, seconds * 0.7);
    }

    fn fire(&mut self, gun: Gun, at: Vec2, direction: Vec2) {
        let colour = look::of_gun(gun);
        let heading = direction.to_angle();
        match gun {
            Gun::Bullet => self.marks.add(Kind::Muzzle(direction * 16.0), at + direction * 6.0, colour, 0.06),
            Gun::Shell => {
                self.marks.add(Kind::Muzzle(direction * 36.0), at + direction * 8.0, colour, 0.1);
                self.motes.throw(at, Throw { count: 3, speed: 160.0, heading, spread: 0.9, ..SMOKE }, SOOT);
            }
            Gun::Rocket | Gun::Missile => {
                let heading = (-direction).to_angle();
                self.motes.throw(
                    at,
                    Throw { count: 4, speed: 150.0, heading, spread: 1.2, ..SMOKE },
                    NEUTRAL,
                );
            }
            Gun::Pulse => self.marks.add(Kind::Wave(8.0), at + direction * 10.0, colour, 0.14),
            Gun::Lightning => self.motes.throw(at, Throw { count: 4, speed: 200.0, ..SPARKS }, colour),
            Gun::Beam => {}
        }
    }

    fn strike_lightning(&mut self, from: Vec2, to: Vec2) {
        let colour = look::of_gun(Gun::Lightning);
        let joints = (from.distance(to) / 28.0) as u32 + 2;
        let aside = (to - from).normalize_or_zero().perp();
        for _ in 0..2 {
            let mut kink = |joint: u32| {
                if joint.is_multiple_of(joints) { 0.0 } else { self.random.between(-20.0, 20.0) }
            };
            let path =
                (0..=joints).map(|joint| from.lerp(to, joint as f32 / joints as f32) + aside * kink(joint));
            self.marks.add(Kind::Bolt(path.collect()), to, colour, 0.28);
        }
        self.motes.throw(to, SPARKS, colour);
    }

    /// A shield flares, armour throws white sparks, and the hull burns and sheds plates.
    fn strike_ship(&mut self, craft: &Craft, at: Vec2, layer: Layer, points: f32) {
        let heading = (at - craft.position()).to_angle();
        let sparks = Throw { count: (points as u32).clamp(1, 12), heading, spread: 2.2, ..SPARKS };
        match layer {
            Layer::Shield => {
                self.marks.add(Kind::Shield(craft.id(), heading), at, look::of_layer(layer), 0.35)
            }
            Layer::Armour => self.motes.throw(at, sparks, Color32::WHITE),
            Layer::Hull => {
                self.motes.throw(at, sparks, FLAME);
                self.motes.throw(at, Throw { size: 8.0 + points.min(16.0), seconds: 0.35, ..FIRE }, FLAME);
                self.motes.throw(
                    at,
                    Throw { count: sparks.count / 3, size: 3.5, heading, spread: 2.0, ..SHARDS },
                    STEEL,
                );
            }
        }
    }

    fn react_to_flight(&mut self, event: &FlightEvent, view: &PlayerView<'_>) {
        match *event {
            FlightEvent::Fired { gun, at, direction, .. } => self.fire(gun, at, direction),
            FlightEvent::Beam { ship, mount, to } => {
                self.marks.add(Kind::Beam(ship, mount), to, look::of_gun(Gun::Beam), 0.06)
            }
            FlightEvent::Lightning { from, to } => self.strike_lightning(from, to),
            FlightEvent::Staged { at, .. } => {
                self.marks.add(Kind::Wave(22.0), at, NEUTRAL, 0.3);
                self.motes.throw(at, Throw { count: 2, speed: 60.0, ..SHARDS }, STEEL);
            }
            FlightEvent::Blast { at, radius } => self.explode(at, radius * 0.7, FLAME),
            FlightEvent::PlanetStruck { at, radius, .. } => self.explode(at, 20.0 + radius, FLAME),
            FlightEvent::Destroyed { motion, radius, .. } => {
                let at = motion.position;
                self.explode(at, 60.0 + radius * 2.0, AMBER);

                let plates = Throw {
                    count: 10 + radius as u32 / 2,
                    speed: 260.0,
                    size: 1.8 * radius.sqrt(),
                    seconds: 3.0,
                    ..SHARDS
                };
                self.motes.throw(at, plates, STEEL);
            }
            FlightEvent::Disabled(ship) => {
                if let Some(craft) = view.sensors.craft(ship) {
                    self.motes.throw(
                        craft.position(),
                        Throw { count: 18, ..SPARKS },
                        look::of_layer(Layer::Shield),
                    );
                    self.marks.add(Kind::Implosion(craft.radius() * 2.0), craft.position(), NEUTRAL, 0.5);
                }
            }
            FlightEvent::RockStruck { at, direction, gun, material } => {
                let heading = (-direction).to_angle();
                let count = if gun == Gun::Beam { 1 } else { 3 };
                self.motes.throw(at, Throw { count, heading, spread: 2.2, ..SPARKS }, look::of_gun(gun));
                let chips =
                    Throw { count: count / 2, size: 3.0, seconds: 0.7, heading, spread: 2.2, ..SHARDS };
                self.motes.throw(at, chips, look::of_material(material));
            }
            FlightEvent::ShipStruck { ship, at, layer, points } => {
                if let Some(craft) = view.sensors.craft(ship) {
                    self.strike_ship(craft, at, layer, points);
                }
            }
            FlightEvent::Bumped { at, energy, .. } => {
                self.motes.throw(
                    at,
                    Throw { count: ((energy / 20_000.0) as u32).clamp(2, 24), ..SPARKS },
                    NEUTRAL,
                );
            }
            FlightEvent::Broke { at, radius, material, .. } => {
                let colour = look::of_material(material);
                let dust = Throw { count: 6, speed: radius * 3.5, size: (radius * 0.9).min(60.0), ..SMOKE };
                self.motes.throw(at, dust, colour);
                let shards =
                    Throw { count: 8 + radius as u32 / 4, speed: 90.0 + radius * 2.0, size: 7.0, ..SHARDS };
                self.motes.throw(at, shards, colour);
            }
            FlightEvent::Warped { from, to, .. } => {
                self.marks.add(Kind::Implosion(120.0), from, WARP, 0.6);
                self.marks.add(Kind::Tunnel(from), to, WARP, 0.55);
                self.marks.add(Kind::Shock(130.0), to, WARP, 0.55);
                self.motes.throw(
                    to,
                    Throw { count: 20, speed: 600.0, heading: (to - from).to_angle(), spread: 1.0, ..SPARKS },
                    WARP,
                );
            }
            FlightEvent::Scooped(lot) => {
                self.marks.add(
                    Kind::Implosion(30.0),
                    view.player.position(),
                    look::of_good(view.content, lot.good),
                    0.25,
                );
            }
            FlightEvent::Berthed { at, radius } => {
                self.marks.add(Kind::Shock(radius * 2.0), at, NEUTRAL, 0.5)
            }
            FlightEvent::Salvaged { at } => self.motes.throw(at, Throw { count: 14, ..SPARKS }, AMBER),
            _ => {}
        }
    }

    pub(super) fn react(&mut self, event: &Event, view: &PlayerView<'_>) {
        match *event {
            Event::Flight(ref event) => self.react_to_flight(event, view),
            Event::Ejected { at, .. } | Event::World(WorldEvent::Plundered { at, .. }) => {
                self.marks.add(Kind::Shock(70.0), at, AMBER, 0.6)
            }
            Event::World(WorldEvent::Called { at, range, is_jammed, .. }) => {
                let (reach, colour) = if is_jammed { (150.0, WARP) } else { (range, look::HOSTILE) };
                for share in [1.0, 0.6, 0.3] {
                    self.marks.add(Kind::Wave(reach * share), at, colour, if is_jammed { 0.6 } else { 3.0 });
                }
            }
            Event::World(WorldEvent::Hailed { ref by, .. }) => {
                if let Some(craft) = view.sensors.crafts().find(|craft| craft.side() == by.id) {
                    for reach in [260.0, 200.0] {
                        self.marks.add(
                            Kind::Wave(craft.radius() + reach),
                            craft.position(),
                            NEUTRAL.gamma_multiply(0.5),
                            1.2,
                        );
                    }
                }
            }
            Event::Entered(_) => *self = Self::default(),
            _ => {}
        }
    }

    /// What engines, warheads and burning ships give off in a tick.
    pub(super) fn leave_trails(&mut self, view: &PlayerView<'_>) {
        let is_near = |at: Vec2| at.distance(view.player.position()) < RANGE;
        let crafts: Vec<&Craft> = view
            .sensors
            .crafts()
            .filter(|craft| is_near(craft.position()) && !craft.ship().is_destroyed())
            .collect();
        self.trails.follow(view.tick, &crafts);
        for craft in crafts {
            if self.random.unit() < 0.3 * (0.6 - craft.ship().share_left(Layer::Hull)) {
                let size = 2.4 * craft.radius().sqrt();
                self.motes.throw(craft.position(), Throw { size, ..SMOKE }, SOOT);
                self.motes.throw(craft.position(), Throw { count: 1, speed: 160.0, ..SPARKS }, FLAME);
            }
        }
        for shot in
            view.sensors.shots().iter().filter(|shot| shot.gun().is_ordnance() && is_near(shot.position()))
        {
            let colour = if shot.gun() == Gun::Rocket { SOOT } else { NEUTRAL };
            self.motes.throw(
                shot.position(),
                Throw { size: 15.0, seconds: 0.6, ..SMOKE },
                colour.gamma_multiply(0.6),
            );
        }
    }

    /// What lies under the ships.
    pub(super) fn paint_below(&self, canvas: &Canvas) {
        if !Comfort::of(canvas.painter.ctx()).is_still {
            self.trails.paint(canvas);
        }
    }

    pub(crate) fn paint_above(&mut self, canvas: &Canvas, sensors: &Sensors<'_>, lag: f32, dt: f32) {
        self.motes.paint(canvas, dt);
        self.marks.paint(canvas, sensors, lag, dt);
    }
}
