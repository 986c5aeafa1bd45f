//! Draws the sector around one ship. A frame's cost depends on what is in view.

mod bodies;
pub(crate) mod canvas;
mod distance;
pub(crate) mod effects;
mod globe;
mod hull;
mod nebula;
pub(crate) mod noise;
pub(crate) mod planet;
pub(crate) mod ships;
mod shots;
pub(crate) mod signs;
mod site;
pub(crate) mod sky;
pub(crate) mod station;

use sim::Bounds;
use space_player::{Event, PartyId, PlayerView};

pub(crate) use canvas::Canvas;
use effects::Effects;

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
    pub(crate) fn react(&mut self, view: &PlayerView<'_>, events: &[Event]) {
        for event in events {
            self.effects.react(event, view);
        }
        self.effects.leave_trails(view);
    }

    pub(crate) fn paint(
        &mut self,
        canvas: &Canvas,
        view: &PlayerView<'_>,
        Exposure { lag, dt, pace }: Exposure,
    ) {
        if pace > 0.0 {
            self.seconds = (self.seconds + dt) % 3600.0;
        }
        let viewer = view.player;
        let planet = view.sector.planet;
        let is_played = viewer.side() == PartyId::PLAYER;
        let seen = canvas.visible();
        let is_still = arcade_ui::comfort::Comfort::of(canvas.painter.ctx()).is_still;
        let rush = viewer.motion().velocity * if is_still { 0.0 } else { 0.03 * pace };
        let idle_seconds = if is_still { 0.0 } else { self.seconds };
        sky::paint(canvas, view, seen.min.midpoint(seen.max), rush, idle_seconds);
        sky::paint_edges(canvas, view);
        if canvas.shows(planet.position(), planet.radius() * 1.3) {
            planet::paint_planet(canvas, planet);
        } else if is_played {
            planet::prepare(canvas, planet);
        }
        let sector = &view.sector;
        if let Some(station) = sector.station {
            station::paint_traffic(canvas, station, planet.position(), planet.radius(), idle_seconds);
            if canvas.shows(station, 2.0 * space_player::STATION_RADIUS) {
                station::paint_station(canvas, view.chart, station, sector.owner, self.seconds);
            }
        }
        site::paint(canvas, view, idle_seconds);
        self.effects.paint_below(canvas);
        for rock in view.sensors.rocks_in(Bounds { min: seen.min - 20.0, max: seen.max + 20.0 }) {
            bodies::paint_rock(canvas, rock, &rock.motion().after(-lag));
        }
        for lump in view.sensors.loot().iter().filter(|lump| canvas.shows(lump.position, 40.0)) {
            bodies::paint_loot(canvas, view.content, lump, lump.position - lump.velocity * lag, self.seconds);
        }
        for craft in view.sensors.crafts() {
            if canvas.shows(craft.position(), 60.0 + 2.0 * craft.radius()) && !craft.ship().is_destroyed() {
                ships::paint_craft(canvas, view, craft, lag, self.seconds);
            }
        }
        self.effects.paint_above(canvas, &view.sensors, lag, dt);
        // Shots come last, so that no smoke hides one.
        for shot in view.sensors.shots().iter().filter(|shot| canvas.shows(shot.position(), 70.0)) {
            shots::paint_shot(canvas, shot, shot.position() - shot.velocity() * lag);
        }
        sky::paint_fog(
            canvas,
            view.sector.place.kind,
            viewer.motion().after(-lag).position,
            view.sensors.range,
        );
    }
}
