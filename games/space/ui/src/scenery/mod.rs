//! Draws the sector around one ship. A frame's cost depends on what is in view.

pub(crate) mod bodies;
pub(crate) mod canvas;
mod effects;
pub(crate) mod ships;
pub(crate) mod signs;
pub(crate) mod sky;
pub(crate) mod station;

use arcade_ui::theme::mix;
use sim::{Bounds, Vec2};
use space_player::PlayerView;
use space_player::{Craft, Event};

use crate::look::{self, Ink};
pub(crate) use canvas::Canvas;
use effects::Effects;

/// Effects farther than this from the viewer could not be seen at any zoom.
const EFFECT_RANGE: f32 = 2600.0;

/// The moment that a frame shows.
#[derive(Clone, Copy)]
pub(crate) struct Exposure {
    /// How many seconds behind the last tick things are drawn, which makes motion smooth at any refresh rate.
    pub lag: f32,
    /// Game seconds since the previous frame.
    pub dt: f32,
    /// How many times faster than real time the game runs.
    pub pace: f32,
}

#[derive(Default)]
pub(crate) struct Scenery {
    effects: Effects,
    /// The clock for flickering and turning animations.
    seconds: f32,
}

impl Scenery {
    /// Adds the effects of a tick's events. It must be called after every tick.
    pub(crate) fn react(&mut self, view: &PlayerView<'_>, events: &[Event], ink: Ink) {
        for event in events {
            self.effects.react(event, view, ink);
        }
        self.effects.leave_trails(
            &view.sensors,
            |at| at.distance(view.player.position()) < EFFECT_RANGE,
            ink,
        );
    }

    pub(crate) fn paint(
        &mut self,
        canvas: &Canvas,
        view: &PlayerView<'_>,

        Exposure { lag, dt, pace }: Exposure,
    ) {
        self.seconds = (self.seconds + dt) % 3600.0;
        let viewer = view.player;
        let planet = view.sector.planet;
        let seen = canvas.visible();
        let streak =
            if arcade_ui::comfort::Comfort::of(canvas.painter.ctx()).is_still { 0.0 } else { 0.03 * pace };
        sky::paint(canvas, view, seen.min.midpoint(seen.max), viewer.motion().velocity * streak);
        sky::paint_edges(canvas, view);
        if canvas.shows(planet.position(), planet.radius() * 1.3) {
            bodies::paint_planet(canvas, planet);
        }
        let sector = &view.sector;
        if sector.station.is_some() && canvas.shows(sector.place.station, 2.0 * space_player::STATION_RADIUS)
        {
            station::paint_station(canvas, view.chart, sector.place.station, sector.owner, self.seconds);
        }
        self.effects.paint_particles(canvas, dt);
        for rock in view.sensors.rocks_in(Bounds { min: seen.min - 20.0, max: seen.max + 20.0 }) {
            bodies::paint_rock(canvas, rock, &rock.motion().after(-lag));
        }
        for lump in view.sensors.loot().iter().filter(|lump| canvas.shows(lump.position, 40.0)) {
            bodies::paint_loot(canvas, view.content, lump, lump.position - lump.velocity * lag, self.seconds);
        }
        for craft in view.sensors.crafts() {
            if canvas.shows(craft.position(), 2.0 * craft.radius()) && !craft.ship().is_destroyed() {
                self.paint_craft(canvas, view, craft, lag);
            }
        }
        for shot in view.sensors.shots().iter().filter(|shot| canvas.shows(shot.position(), 60.0)) {
            ships::paint_shot(canvas, shot, shot.position() - shot.velocity() * lag);
        }
        self.effects.paint_marks(canvas, &view.sensors, lag, dt);
        sky::paint_fog(
            canvas,
            view.sector.place.kind,
            viewer.motion().after(-lag).position,
            view.sensors.range,
        );
    }

    fn paint_craft(&self, canvas: &Canvas, view: &PlayerView<'_>, craft: &Craft, lag: f32) {
        let motion = craft.motion().after(-lag);
        let colour = look::of_craft(view, craft);
        let colour =
            if craft.ship().is_disabled() { mix(colour, egui::Color32::DARK_GRAY, 0.6) } else { colour };
        ships::paint_flames(canvas, craft, &motion, self.seconds);
        let aim = craft.target().and_then(|id| view.sensors.craft(id)).map(Craft::position);
        ships::paint_ship(canvas, craft.ship(), &motion, colour, aim);
        if craft.flag() != space_player::FactionId::FREE && craft.radius() * canvas.zoom() > 24.0 {
            let stern = motion.place(Vec2::NEG_X * craft.radius() * 0.25);
            let radius = craft.radius().sqrt() * 1.2 * canvas.zoom();
            signs::paint_emblem(
                &canvas.painter,
                canvas.ink,
                canvas.place(stern),
                radius,
                view.chart,
                craft.flag(),
            );
        }
        if craft.ship().hull().role == space_player::Role::Relay && !craft.ship().is_disabled() {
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
