//! The visual effects of events: sparks, trails, flashes, beams and lightning.

use arcade_ui::comfort::may_flash;
use arcade_ui::particles::{Burst, Particles};
use egui::{Color32, Pos2};
use sim::{Random, Vec2};
use space_player::{Event, FlightEvent, Gun, Layer, PlayerView, Sensors, ShipId, WorldEvent};

use super::Canvas;
use super::canvas::{flat, ring};
use crate::look::{self, AMBER, FLAME, Ink, NEUTRAL, WARP};

const SPARKS: Burst = Burst { count: 5, speed: 240.0, size: 3.0, life: 0.35, drag: 4.0, gravity: 0.0 };
const DEBRIS: Burst = Burst { count: 14, speed: 170.0, size: 4.5, life: 1.1, drag: 1.6, gravity: 0.0 };
const EXHAUST: Burst = Burst { count: 1, speed: 90.0, size: 4.0, life: 0.9, drag: 2.0, gravity: 0.0 };
/// The particles in one ring. A warp leaves one such ring, and an explosion several.
const STAR_POINTS: u32 = 8;

enum Kind {
    /// Particles that fly out evenly to a radius, from a first angle.
    Star(f32, f32),
    Flash(f32),
    Wave(f32),
    /// A beam from a ship's weapon mount.
    Beam(ShipId, Vec2),
    Bolt(Vec<Vec2>),
    /// A flare on a ship's shield, facing the given angle.
    Shield(ShipId, f32),
}

struct Mark {
    kind: Kind,
    at: Vec2,
    colour: Color32,
    seconds: f32,
    age: f32,
}

pub(super) struct Effects {
    particles: Particles,
    marks: Vec<Mark>,
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self { particles: Particles::default(), marks: Vec::new(), random: Random::new(0) }
    }
}

fn pos(point: Vec2) -> Pos2 {
    flat(point).to_pos2()
}

impl Effects {
    fn mark(&mut self, kind: Kind, at: Vec2, colour: Color32, seconds: f32) {
        self.marks.push(Mark { kind, at, colour, seconds, age: 0.0 });
    }

    fn explode(&mut self, at: Vec2, radius: f32, ink: Ink) {
        let seconds = 0.35 + radius / 220.0;
        for (share, colour) in [(1.0, AMBER), (1.6, FLAME), (0.55, Color32::WHITE)] {
            let turn = self.random.unit();
            self.mark(Kind::Star(radius * share, turn), at, colour, seconds * share.sqrt());
        }
        self.mark(Kind::Flash(radius * 1.7), at, FLAME, seconds);
        self.mark(Kind::Wave(radius * 1.3), at, AMBER, seconds * 0.7);
        let debris = Burst { count: radius as u32 / 3, speed: radius * 3.0, ..DEBRIS };
        self.particles.burst(pos(at), debris, &[FLAME, AMBER, NEUTRAL].map(|colour| ink.line(colour)));
    }

    pub(super) fn react(&mut self, event: &Event, view: &PlayerView<'_>, ink: Ink) {
        match *event {
            Event::Flight(FlightEvent::Fired { gun, at, direction, .. }) if gun != Gun::Beam => {
                self.mark(Kind::Star(9.0, 0.0), at + direction * 10.0, look::of_gun(gun), 0.07)
            }
            Event::Flight(FlightEvent::Beam { ship, mount, to }) => {
                self.marks
                    .retain(|mark| !matches!(mark.kind, Kind::Beam(by, from) if (by, from) == (ship, mount)));
                self.mark(Kind::Beam(ship, mount), to, look::of_gun(Gun::Beam), 0.06);
            }
            Event::Flight(FlightEvent::Lightning { from, to }) => {
                for _ in 0..2 {
                    let joints = (from.distance(to) / 28.0) as u32 + 2;
                    let aside = (to - from).normalize_or_zero().perp();
                    let mut kink = |joint: u32| {
                        if joint.is_multiple_of(joints) { 0.0 } else { self.random.between(-20.0, 20.0) }
                    };
                    let path = (0..=joints)
                        .map(|joint| from.lerp(to, joint as f32 / joints as f32) + aside * kink(joint))
                        .collect();
                    self.mark(Kind::Bolt(path), to, look::of_gun(Gun::Lightning), 0.28);
                }
            }
            Event::Flight(FlightEvent::Staged { at, .. }) => self.mark(Kind::Wave(22.0), at, NEUTRAL, 0.3),
            Event::Flight(FlightEvent::Blast { at, radius }) => self.explode(at, radius * 0.7, ink),
            Event::Flight(FlightEvent::Destroyed { motion, radius, .. }) => {
                self.explode(motion.position, 70.0 + radius * 2.4, ink)
            }
            Event::Flight(FlightEvent::PlanetStruck { at, radius, .. }) => {
                self.explode(at, 20.0 + radius, ink)
            }
            Event::Flight(FlightEvent::RockStruck { at, direction, gun, material }) => {
                let sparks = Burst { count: if gun == Gun::Beam { 1 } else { 5 }, ..SPARKS };
                self.particles.spray(
                    pos(at),
                    (-direction).to_angle(),
                    2.2,
                    sparks,
                    &[ink.line(look::of_material(material))],
                );
            }
            Event::Flight(FlightEvent::ShipStruck { ship, at, layer: Layer::Shield, .. }) => {
                let toward = view.sensors.craft(ship).map_or(0.0, |craft| (at - craft.position()).to_angle());
                self.marks.retain(
                    |mark| !matches!(mark.kind, Kind::Shield(on, _) if on == ship && mark.age < 0.05),
                );
                self.mark(Kind::Shield(ship, toward), at, look::of_layer(Layer::Shield), 0.3);
            }
            Event::Flight(FlightEvent::ShipStruck { at, layer, points, .. }) => {
                let sparks = Burst { count: (points as u32).clamp(1, 14), ..SPARKS };
                self.particles.burst(
                    pos(at),
                    sparks,
                    &[ink.line(if layer == Layer::Hull { FLAME } else { NEUTRAL })],
                );
            }
            Event::Flight(FlightEvent::Bumped { at, energy, .. }) => {
                self.particles.burst(
                    pos(at),
                    Burst { count: ((energy / 20_000.0) as u32).clamp(2, 24), ..SPARKS },
                    &[ink.line(NEUTRAL)],
                );
            }
            Event::Flight(FlightEvent::Broke { at, radius, material, .. }) => {
                let colour = look::of_material(material);
                let turn = self.random.unit();
                self.mark(Kind::Star(radius * 2.2, turn), at, colour, 0.55);
                self.mark(Kind::Flash(radius * 2.2), at, colour.gamma_multiply(0.6), 0.3);
                let debris = Burst { count: 8 + radius as u32 / 3, speed: 100.0 + radius * 2.5, ..DEBRIS };
                self.particles.burst(pos(at), debris, &[ink.line(colour)]);
            }
            Event::Flight(FlightEvent::Warped { from, to, .. }) => {
                self.mark(Kind::Star(190.0, 0.0), from, WARP, 1.1);
                self.mark(Kind::Bolt(vec![from, to]), to, WARP.gamma_multiply(0.6), 0.45);
                self.mark(Kind::Wave(110.0), to, WARP, 0.45);
            }
            Event::Flight(FlightEvent::Scooped(lot)) => self.mark(
                Kind::Wave(46.0),
                view.player.position(),
                look::of_good(view.content, lot.good),
                0.25,
            ),
            Event::Flight(FlightEvent::Berthed { at, radius }) => {
                self.mark(Kind::Wave(radius * 2.0), at, NEUTRAL, 0.5);
                self.mark(Kind::Flash(radius * 2.0), at, NEUTRAL.gamma_multiply(0.5), 0.5);
            }
            Event::Ejected { at, .. }
            | Event::Flight(FlightEvent::Salvaged { at })
            | Event::World(WorldEvent::Plundered { at, .. }) => {
                self.mark(Kind::Star(70.0, 0.0), at, AMBER, 0.6)
            }
            Event::World(WorldEvent::Called { at, range, is_jammed, .. }) => {
                let (reach, colour) = if is_jammed { (150.0, WARP) } else { (range, look::HOSTILE) };
                for share in [1.0, 0.6, 0.3] {
                    self.mark(Kind::Wave(reach * share), at, colour, if is_jammed { 0.6 } else { 3.0 });
                }
            }
            Event::World(WorldEvent::Hailed { ref by, .. }) => {
                let speaker = view.sensors.crafts().find(|craft| craft.side() == by.id);
                if let Some(craft) = speaker {
                    self.mark(
                        Kind::Wave(craft.radius() + 260.0),
                        craft.position(),
                        NEUTRAL.gamma_multiply(0.6),
                        1.2,
                    );
                }
            }
            Event::Entered(_) => *self = Self::default(),
            _ => {}
        }
    }

    /// What engines, warheads and burning ships give off in a tick.
    pub(super) fn leave_trails(&mut self, sensors: &Sensors<'_>, is_near: impl Fn(Vec2) -> bool, ink: Ink) {
        for craft in sensors.crafts().filter(|craft| is_near(craft.position())) {
            let exhaust = Burst { size: 1.5 + craft.radius().sqrt() * 0.5, ..EXHAUST };
            if craft.controls().thrust && !craft.ship().is_disabled() {
                for &engine in &craft.ship().hull().engines {
                    let nozzle = pos(craft.motion().place(engine));
                    let back = (-craft.motion().forward()).to_angle();
                    self.particles.spray(nozzle, back, 0.5, exhaust, &[ink.line(FLAME.gamma_multiply(0.6))]);
                }
            }
            if craft.ship().share_left(Layer::Hull) < 0.6 && self.random.below(5) == 0 {
                self.particles.burst(pos(craft.position()), exhaust, &[ink.line(AMBER)]);
            }
        }
        for shot in sensors.shots().iter().filter(|shot| shot.gun().is_ordnance() && is_near(shot.position()))
        {
            let colour = if shot.gun() == Gun::Rocket { FLAME } else { NEUTRAL };
            self.particles.burst(
                pos(shot.position()),
                Burst { speed: 14.0, ..EXHAUST },
                &[ink.line(colour.gamma_multiply(0.5))],
            );
        }
    }

    pub(super) fn paint_particles(&mut self, canvas: &Canvas, dt: f32) {
        self.particles.show(&canvas.painter, canvas.to_screen, dt);
    }

    /// `lag` is the seconds by which ships are drawn behind the scene.
    pub(super) fn paint_marks(&mut self, canvas: &Canvas, sensors: &Sensors<'_>, lag: f32, dt: f32) {
        self.marks.retain_mut(|mark| {
            if let (Kind::Flash(radius), 0.0) = (&mark.kind, mark.age)
                && dt > 0.0
                && !(canvas.shows(mark.at, *radius) && may_flash(canvas.painter.ctx()))
            {
                return false;
            }
            mark.paint(canvas, sensors, lag);
            mark.age += dt;
            mark.age < mark.seconds
        });
    }
}

impl Mark {
    fn paint(&self, canvas: &Canvas, sensors: &Sensors<'_>, lag: f32) {
        let left = 1.0 - self.age / self.seconds;
        let spread = 1.0 - left * left * left;
        let colour = self.colour.gamma_multiply(left);
        match self.kind {
            Kind::Star(radius, turn) => {
                for point in ring(self.at, radius * spread, STAR_POINTS, turn) {
                    canvas.ray(&[point, point.lerp(self.at, 0.05 + 0.25 * left)], 2.4, colour);
                }
            }
            Kind::Flash(radius) => canvas.glow(self.at, radius, colour),
            Kind::Wave(radius) => canvas.circle(self.at, radius * spread, 2.0, colour),
            Kind::Bolt(ref path) => canvas.ray(path, 1.8, colour),
            Kind::Beam(ship, mount) => {
                let Some(craft) = sensors.craft(ship) else { return };
                let path = [craft.motion().after(-lag).place(mount), self.at];
                canvas.ray(&path, 3.0, self.colour);
                canvas.line(path, 1.0, Color32::WHITE);
            }
            Kind::Shield(ship, toward) => {
                let Some(craft) = sensors.craft(ship) else { return };
                let centre = craft.motion().after(-lag).position;
                let radius = craft.radius() + 8.0;
                canvas.circle(centre, radius, 1.0, colour.gamma_multiply(0.4));
                canvas.arc(centre, radius, [toward - 0.8, toward + 0.8], 3.5, colour);
            }
        }
    }
}
