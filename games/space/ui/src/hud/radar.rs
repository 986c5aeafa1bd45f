//! The radar: what lies around the ship. The planet, the station and the goal stay on its rim when they are farther.

use egui::{Color32, Mesh, Rect, Stroke, Ui};
use sim::{Bounds, Vec2};
use space_player::{PlayerView, SECTOR_REACH, Size};

use crate::look::{self, ACCENT, AMBER, Ink, PALETTE};
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;

/// The radar shows this much more than the sensors reach, and never less than `LEAST_RANGE`.
const BEYOND_SENSORS: f32 = 1.2;
const LEAST_RANGE: f32 = 1600.0;

pub(super) fn show(ui: &Ui, rect: Rect, view: &PlayerView<'_>) -> Rect {
    let player = view.player;
    let here = player.position();
    let sight = view.sensors.range;
    let range = (sight * BEYOND_SENSORS).max(LEAST_RANGE);
    let canvas = Canvas::new(ui.painter(), Ink::Light, here, rect.center(), rect.width() / 2.0 / range);
    let point = 1.0 / canvas.zoom();
    let on_dial = |at: Vec2| here + (at - here).clamp_length_max(range - 7.0 * point);
    canvas.painter.circle(
        rect.center(),
        rect.width() / 2.0,
        PALETTE.ground.gamma_multiply(0.9),
        Stroke::new(1.5, PALETTE.edge()),
    );
    canvas.dot(here, sight * canvas.zoom(), ACCENT.gamma_multiply(0.07));
    canvas.circle(here, sight / 2.0, 1.0, ACCENT.gamma_multiply(0.14));
    for out in ring(Vec2::ZERO, 1.0, 12, 0.0) {
        canvas.line(
            [here + out * range, here + out * (range - 4.0 * point)],
            1.0,
            ACCENT.gamma_multiply(0.5),
        );
    }
    for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let to_edge = SECTOR_REACH - here.dot(out);
        if to_edge.abs() < range {
            let half = out.perp() * (range * range - to_edge * to_edge).sqrt();
            canvas.line(
                [here + out * to_edge - half, here + out * to_edge + half],
                1.0,
                ACCENT.gamma_multiply(0.4),
            );
        }
    }

    let mut specks = Mesh::default();
    for rock in view.sensors.rocks_in(Bounds::around(here, sight)) {
        let at = rock.motion().position;
        if rock.size() > Size::Small && at.distance(here) < sight {
            let speck = Rect::from_center_size(
                canvas.place(at),
                egui::Vec2::splat((rock.radius() * canvas.zoom()).max(1.0)),
            );
            specks.add_colored_rect(speck, look::of_material(rock.material()).gamma_multiply(0.5));
        }
    }
    canvas.painter.add(specks);

    let sector = &view.sector;
    let planet = sector.planet;
    let room = (range - planet.position().distance(here)) * canvas.zoom();
    canvas.dot(
        on_dial(planet.position()),
        (planet.radius() * canvas.zoom()).min(room).max(4.5),
        look::of_planet(planet.kind()).gamma_multiply(0.75),
    );
    let owner = look::of_faction(view.chart, sector.owner);
    let mark = |at: Vec2, corners: u32, turn: f32, colour: Color32| {
        canvas.edge(&ring(on_dial(at), 5.0 * point, corners, turn).collect::<Vec<_>>(), 1.5, colour);
    };
    if let Some(station) = sector.station {
        mark(station, 6, 0.0, owner);
    }
    if let Some(relay) = sector.relay {
        mark(relay, 3, -std::f32::consts::FRAC_PI_2, owner);
    }
    if let Some(lead) = view.captain.lead_in(view.here).filter(|lead| lead.is_open(view.now, view.content)) {
        mark(lead.at, 5, -std::f32::consts::FRAC_PI_2, look::WARP);
    }
    if let Some(goal) = view.goal {
        let at = goal.seen_from(view.here);
        canvas.line([here, on_dial(at)], 1.0, AMBER);
        mark(at, 4, 0.0, AMBER);
    }
    for craft in view.sensors.ships().chain([player]) {
        let size = if craft.ship().is_disabled() { 0.5 } else { 0.55 + craft.radius() / 400.0 };
        let place = |corner: (f32, f32)| {
            craft.position() + craft.motion().forward().rotate(corner.into()) * size * point
        };
        canvas.plate([(7.0, 0.0), (-5.0, 4.5), (-5.0, -4.5)].map(place), look::of_craft(view, craft));
        if Some(craft.id()) == player.target() {
            canvas.circle(craft.position(), 7.0 * point, 1.0, AMBER);
        }
    }
    rect
}
