//! Draws the sector around one ship. The cost of a frame follows what is in view.

pub(crate) mod bodies;
pub(crate) mod canvas;
mod effects;
pub(crate) mod ships;
pub(crate) mod signs;
pub(crate) mod sky;
pub(crate) mod station;

use arcade_ui::theme::mix;
use sim::{Bounds, Vec2};
use space_rules::{Craft, Event, Space};

use crate::look::{self, Ink};
pub(crate) use canvas::Canvas;
use effects::Effects;

/// Effects farther than this from the viewer could not be seen at any zoom.
const EFFECT_RANGE: f32 = 2600.0;

/// The moment that a frame shows.
#[derive(Clone, Copy)]
pub(crate) struct Exposure {
    /// How far behind the last tick, in seconds, which makes motion smooth at any refresh rate.
    pub lag: f32,
    /// Game seconds since the previous frame.
    pub dt: f32,
    /// How many times faster than real time the game runs.
    pub pace: f32,
}

#[derive(Default)]
pub(crate) struct View {
    effects: Effects,
    /// Drives what flickers and turns.
    seconds: f32,
}

impl View {
    /// Must follow each tick, with its events.
    pub(crate) fn react(&mut self, space: &Space, viewer: Vec2, events: &[Event], ink: Ink) {
        events.iter().for_each(|event| self.effects.react(event, space.scene(), ink));
        self.effects.leave_trails(space.scene(), |at| at.distance(viewer) < EFFECT_RANGE, ink);
    }

    pub(crate) fn paint(
        &mut self,
        canvas: &Canvas,
        space: &Space,
        viewer: &Craft,
        Exposure { lag, dt, pace }: Exposure,
    ) {
        self.seconds = (self.seconds + dt) % 3600.0;
        let scene = space.scene();
        let planet = space.sector().planet();
        let seen = canvas.visible();
        let streak =
            if arcade_ui::comfort::Comfort::of(canvas.painter.ctx()).is_still { 0.0 } else { 0.03 * pace };
        sky::paint(canvas, space, seen.min.midpoint(seen.max), viewer.motion().velocity * streak);
        sky::paint_edges(canvas, space);
        if canvas.shows(planet.position(), planet.radius() * 1.3) {
            bodies::paint_planet(canvas, planet);
        }
        let sector = space.sector();
        if sector.has_station() && canvas.shows(sector.station(), 2.0 * space_rules::STATION_RADIUS) {
            station::paint_station(canvas, space.galaxy(), sector.station(), sector.owner(), self.seconds);
        }
        self.effects.paint_particles(canvas, dt);
        for rock in scene.rocks_in(Bounds { min: seen.min - 20.0, max: seen.max + 20.0 }) {
            bodies::paint_rock(canvas, rock, &rock.motion().after(-lag));
        }
        for lump in scene.loot().iter().filter(|lump| canvas.shows(lump.position, 40.0)) {
            bodies::paint_loot(
                canvas,
                space.content(),
                lump,
                lump.position - lump.velocity * lag,
                self.seconds,
            );
        }
        for craft in scene.seen_by(viewer).chain([viewer]) {
            if canvas.shows(craft.position(), 2.0 * craft.radius()) && !craft.ship().is_destroyed() {
                self.paint_craft(canvas, space, craft, lag);
            }
        }
        for shot in scene.shots().iter().filter(|shot| canvas.shows(shot.position(), 60.0)) {
            ships::paint_shot(canvas, shot, shot.position() - shot.velocity() * lag);
        }
        self.effects.paint_marks(canvas, scene, lag, dt);
        sky::paint_fog(canvas, scene.kind(), viewer.motion().after(-lag).position, scene.sight_of(viewer));
    }

    fn paint_craft(&self, canvas: &Canvas, space: &Space, craft: &Craft, lag: f32) {
        let motion = craft.motion().after(-lag);
        let colour = look::of_craft(space, craft);
        let colour =
            if craft.ship().is_disabled() { mix(colour, egui::Color32::DARK_GRAY, 0.6) } else { colour };
        ships::paint_flames(canvas, craft, &motion, self.seconds);
        let aim = craft.target().and_then(|id| space.scene().craft(id)).map(Craft::position);
        ships::paint_ship(canvas, craft.ship(), &motion, colour, aim);
        if craft.flag() != space_rules::FactionId::FREE && craft.radius() * canvas.zoom() > 24.0 {
            let stern = motion.place(Vec2::NEG_X * craft.radius() * 0.25);
            let radius = craft.radius().sqrt() * 1.2 * canvas.zoom();
            signs::paint_emblem(
                &canvas.painter,
                canvas.ink,
                canvas.place(stern),
                radius,
                space.galaxy(),
                craft.flag(),
            );
        }
        if craft.ship().hull().role == space_rules::Role::Relay && !craft.ship().is_disabled() {
            let pulse = self.seconds / 3.0 % 1.0;
            canvas.circle(
                motion.position,
                craft.radius() + 220.0 * pulse,
                1.5,
                colour.gamma_multiply(0.5 * (1.0 - pulse)),
            );
        }
        if craft.immune_ticks() > 0 {
            canvas.circle(
                motion.position,
                craft.radius() + 10.0,
                2.0,
                look::WARP.gamma_multiply((craft.immune_ticks() as f32 / 90.0).min(1.0)),
            );
        }
    }
}
