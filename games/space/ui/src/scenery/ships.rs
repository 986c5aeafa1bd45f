//! Ships: their weapons, markings and engines, on the hulls that `hull` draws.

use arcade_ui::theme::{mix, rgb};
use egui::Color32;
use sim::Vec2;
use space_player::{Craft, FactionId, Gun, Layer, Motion, PartyId, PlayerView, Role, Ship};

use super::hull::Deck;
use super::{Canvas, signs};
use crate::look::{self, ACCENT, FLAME, STEEL};

/// A ship is drawn larger than life, by up to `MOST_ENLARGED`, to keep its radius on the screen at this many points.
const LEAST_RADIUS: f32 = 17.0;
const MOST_ENLARGED: f32 = 1.5;

/// How a ship is drawn, besides what it is.
#[derive(Clone, Copy)]
pub(crate) struct Livery {
    /// Of its outline, which tells friend from foe.
    pub colour: Color32,
    /// Of its faction's stripe.
    pub paint: Color32,
    /// What its turrets point at.
    pub aim: Option<Vec2>,
    /// The clock for what flickers.
    pub now: f32,
}

impl Livery {
    pub(crate) fn plain(colour: Color32) -> Self {
        Self { colour, paint: colour, aim: None, now: 0.0 }
    }
}

/// The colour of a ship's flames.
pub(super) fn exhaust_of(craft: &Craft) -> Color32 {
    match () {
        () if craft.side() == PartyId::PLAYER => rgb(0x58C8FF),
        () if craft.flag() == FactionId::PIRATES => rgb(0xFF6040),
        () if craft.radius() > 55.0 => rgb(0x8C9CFF),
        () => FLAME,
    }
}

/// A weapon's barrels or tubes, each as its offset to the side, its length and its width.
fn barrels(gun: Gun) -> &'static [(f32, f32, f32)] {
    match gun {
        Gun::Bullet => &[(-0.9, 9.0, 0.9), (0.9, 9.0, 0.9)],
        Gun::Shell => &[(0.0, 12.0, 2.6)],
        Gun::Rocket => &[(-2.2, 5.0, 1.7), (0.0, 6.0, 1.7), (2.2, 5.0, 1.7)],
        Gun::Missile => &[(-1.7, 7.0, 2.3), (1.7, 7.0, 2.3)],
        Gun::Beam => &[(0.0, 13.0, 1.3)],
        Gun::Pulse => &[(0.0, 8.0, 2.2)],
        Gun::Lightning => &[(-2.2, 9.0, 0.8), (2.2, 9.0, 0.8)],
    }
}

/// The hull with its weapons and its damage, as it is drawn in flight and in ports.
pub(crate) fn paint_ship(canvas: &Canvas, ship: &Ship, motion: &Motion, livery: Livery) {
    let deck = Deck::new(canvas, ship.hull(), motion);
    deck.paint(livery.colour, livery.paint);
    let lost = |layer: Layer| if ship.stat(layer.stat()) > 0.0 { 1.0 - ship.share_left(layer) } else { 0.0 };
    deck.paint_damage(lost(Layer::Armour), lost(Layer::Hull), livery.now);

    let forward = motion.forward();
    let size = (deck.radius() / 34.0).sqrt().clamp(0.8, 1.6);
    for (_, weapon, mount) in ship.weapons() {
        let base = deck.place(mount.place);
        let aim = livery.aim.filter(|_| mount.is_turret());
        let barrel = aim.map_or(forward, |aim| (aim - base).normalize_or(forward)) * size;
        let place = |ahead: f32, aside: f32| base + barrel.rotate(Vec2::new(ahead, aside));
        if mount.is_turret() {
            let stroke = (1.0, canvas.ink.lit(STEEL, 0.8));
            canvas.painter.circle(
                canvas.place(base),
                4.6 * size * canvas.zoom(),
                canvas.ink.lit(STEEL, 0.2),
                stroke,
            );
        }
        for &(aside, length, width) in barrels(weapon.gun) {
            let width = (width * size * canvas.zoom()).max(1.0);
            canvas.line([place(-2.0, aside), place(length - 2.5, aside)], width, STEEL);
            canvas.line([place(length - 2.5, aside), place(length, aside)], width, look::of_gun(weapon.gun));
        }
    }
}

fn paint_engines(canvas: &Canvas, craft: &Craft, motion: &Motion, now: f32) {
    let forward = motion.forward();
    let size = craft.radius().sqrt();
    let colour = exhaust_of(craft);
    for (number, &engine) in (0u8..).zip(&craft.ship().hull().engines) {
        let nozzle = motion.place(engine);
        let burn =
            if craft.controls().thrust { 8.0 + (now * 47.0 + f32::from(number) * 2.0).sin() } else { 1.3 };
        canvas.glow(nozzle - forward * size * 0.5, size * (2.4 + 0.6 * burn), colour.gamma_multiply(0.7));
        for (share, colour) in [(1.0, colour), (0.55, Color32::WHITE)] {
            let side = forward.perp() * size * 1.1 * share;
            let belly = nozzle - forward * size * burn * share * 0.22;
            let tip = nozzle - forward * size * burn * share;
            let shade = |point| if point == nozzle { canvas.ink.line(colour) } else { Color32::TRANSPARENT };
            canvas.fan(
                nozzle,
                &[nozzle + forward + side, belly + side, tip, belly - side, nozzle + forward - side],
                shade,
            );
            canvas.plate(
                [nozzle + side * 0.4, nozzle.lerp(tip, 0.6), nozzle - side * 0.4],
                canvas.ink.line(colour).gamma_multiply(0.7),
            );
        }
    }
    if craft.controls().brake && motion.velocity.length() > 10.0 {
        let ahead = motion.velocity.normalize();
        for side in [-0.5, 0.5] {
            let from = motion.position + (ahead * 0.6 + ahead.perp() * side) * craft.radius();
            let to = from + ahead * size * (3.0 + (now * 53.0).sin());
            canvas.ray(&[from, to], 1.5, look::NEUTRAL.gamma_multiply(0.6));
        }
    }
}

/// A red light to port and a green one to starboard, at the widest points.
fn paint_lights(canvas: &Canvas, craft: &Craft, motion: &Motion, now: f32) {
    let corners = craft.ship().hull().silhouette.iter().copied();
    let tip = corners.max_by(|one, other| one.y.total_cmp(&other.y)).unwrap_or_default();
    let blink = 0.35 + 0.65 * (now * 2.5 + craft.radius()).sin().max(0.0).powi(4);
    for (side, colour) in [(-1.0, look::HOSTILE), (1.0, arcade_ui::theme::GOOD)] {
        canvas.glow(motion.place(tip.with_y(tip.y * side)), 6.0, colour.gamma_multiply(blink));
    }
}

pub(crate) fn livery_of(view: &PlayerView<'_>, craft: &Craft) -> Livery {
    let paint =
        if craft.side() == PartyId::PLAYER { ACCENT } else { look::of_faction(view.chart, craft.flag()) };
    let dimmed =
        |colour| if craft.ship().is_disabled() { mix(colour, Color32::DARK_GRAY, 0.6) } else { colour };
    Livery { paint: dimmed(paint), ..Livery::plain(dimmed(look::of_craft(view, craft))) }
}

/// A ship in flight.
pub(super) fn paint_craft(world: &Canvas, view: &PlayerView<'_>, craft: &Craft, lag: f32, now: f32) {
    let motion = craft.motion().after(-lag);
    let scale = (LEAST_RADIUS / (craft.radius() * world.zoom())).clamp(1.0, MOST_ENLARGED);
    let canvas = &Canvas::new(
        &world.painter,
        world.ink,
        motion.position,
        world.place(motion.position),
        world.zoom() * scale,
    );
    let ship = craft.ship();
    let aim = craft.target().and_then(|id| view.sensors.craft(id)).map(Craft::position);
    let livery = Livery { aim, now, ..livery_of(view, craft) };
    if !ship.is_disabled() {
        paint_engines(canvas, craft, &motion, now);
    }
    paint_ship(canvas, ship, &motion, livery);
    if craft.flag() != FactionId::FREE && craft.radius() * canvas.zoom() > 30.0 {
        let place = canvas.place(motion.place(Vec2::NEG_X * craft.radius() * 0.16));
        let radius = craft.radius().sqrt() * 0.75 * canvas.zoom();
        canvas.painter.circle_filled(place, radius * 1.35, canvas.ink.lit(STEEL, 0.08));
        signs::paint_emblem(&canvas.painter, canvas.ink, place, radius, view.chart, craft.flag());
    }
    if !ship.is_disabled() {
        paint_lights(canvas, craft, &motion, now);
    }
    if ship.hull().role == Role::Relay && !ship.is_disabled() {
        let pulse = now / 3.0 % 1.0;
        world.circle(
            motion.position,
            craft.radius() + 220.0 * pulse,
            1.5,
            livery.colour.gamma_multiply(0.5 * (1.0 - pulse)),
        );
    }
    if craft.immune_ticks() > 0 {
        let colour = look::WARP.gamma_multiply((craft.immune_ticks() as f32 / 90.0).min(1.0));
        canvas.circle(motion.position, craft.radius() + 10.0, 2.0, colour);
    }
}
