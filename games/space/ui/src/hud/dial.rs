//! A ship's picture within three arcs: its shield outermost, then its armour, and its hull.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Painter, Rect};
use sim::Vec2;
use space_player::{Craft, Layer, Motion, PlayerView, Ship};

use crate::look::{self, HOSTILE, Ink};
use crate::scenery::{Canvas, ships};

pub(super) const SIDE: f32 = 76.0;
/// The share of a full turn that a whole layer takes. The gap is at the bottom.
const SWEEP: f32 = 0.8;

pub(super) fn colour_of(ship: &Ship, layer: Layer) -> Color32 {
    if layer == Layer::Hull && ship.share_left(layer) < 0.5 { HOSTILE } else { look::of_layer(layer) }
}

pub(super) fn layers_of(ship: &Ship) -> impl Iterator<Item = Layer> {
    Layer::ALL.into_iter().filter(|layer| ship.stat(layer.stat()) > 0.0)
}

pub(super) fn paint(painter: &Painter, rect: Rect, view: &PlayerView<'_>, craft: &Craft) {
    let ship = craft.ship();
    let dial = Canvas::new(painter, Ink::Light, Vec2::ZERO, rect.center(), 1.0);
    let start = FRAC_PI_2 + TAU * (1.0 - SWEEP) / 2.0;
    for layer in layers_of(ship) {
        let radius = SIDE / 2.0 - 2.0 - 5.0 * f32::from(layer as u8);
        let colour = colour_of(ship, layer);
        dial.arc(Vec2::ZERO, radius, [start, start + TAU * SWEEP], 3.0, colour.gamma_multiply(0.18));
        if ship.share_left(layer) > 0.0 {
            dial.arc(Vec2::ZERO, radius, [start, start + TAU * SWEEP * ship.share_left(layer)], 3.0, colour);
        }
    }
    let picture =
        Canvas::new(painter, Ink::Light, Vec2::ZERO, rect.center(), (SIDE / 2.0 - 17.0) / craft.radius());
    ships::paint_ship(
        &picture,
        ship,
        &Motion { angle: -FRAC_PI_2, ..Motion::default() },
        ships::livery_of(view, craft),
    );
}
