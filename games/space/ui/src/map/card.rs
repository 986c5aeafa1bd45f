//! What the map says of one sector.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Sense, Ui, vec2};
use space_rules::{Space, Square};

use crate::hud::gauges::fact;
use crate::look::{self, ACCENT, Ink};
use crate::view::{Canvas, bodies};
use crate::words;

pub(super) fn show(ui: &mut Ui, text: &Text, space: &Space, square: Square) {
    let (sector, planet) = (&space.galaxy()[square], &space.galaxy()[square].planet);
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::paragraph(
        ui,
        &sector.name,
        theme::pixel_fitting(&sector.name, ui.available_width(), 24.0),
        ACCENT,
    );
    let away =
        text.say(&Message::new("space-sectors-away").counting(space.scene().square.jumps_to(square).into()));
    widgets::paragraph(
        ui,
        format!("{} · {away}", words::of(text, "sector", sector.kind)),
        theme::bold(16.0),
        INK,
    );
    widgets::paragraph(ui, words::of(text, "sector-effect", sector.kind), theme::reading(16.0), DIM);
    ui.add_space(8.0);

    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let globe = Canvas::new(
        ui.painter(),
        Ink::Light,
        planet.position,
        row.left_center() + vec2(36.0, 0.0),
        32.0 / planet.radius(),
    );
    bodies::paint_planet(&globe, planet);
    let mut beside = widgets::region(
        ui,
        "planet",
        row.with_min_x(row.left() + 88.0).with_min_y(row.top() + 10.0),
        egui::Layout::default(),
    );
    widgets::paragraph(&mut beside, &planet.name, theme::bold(20.0), look::of_planet(planet.kind));
    widgets::paragraph(&mut beside, words::of(text, "planet", planet.kind), theme::reading(16.0), DIM);
    fact(ui, &text.get("space-population"), &text.number(planet.population.into()));
    fact(
        ui,
        &text.get("space-mass"),
        &text.say(&Message::new("space-earths").with("mass", text.tenths(planet.mass))),
    );
    fact(
        ui,
        &text.get("space-radiation"),
        &text.say(&Message::new("space-dose").with("dose", text.tenths(planet.radiation))),
    );
}
