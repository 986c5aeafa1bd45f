//! Draws an assault: the planet and its sites, the ship, and everything in the air between them.

use egui::Color32;
use sim::Vec2;
use space_player::{Assault, Bomb, Motion, PLANET_RADIUS, PlayerView, Site};

use super::sites::{self, ION};
use crate::look::{self, ACCENT, AMBER, FLAME, HOSTILE, NEUTRAL};
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;
use crate::scenery::planet::paint_planet;
use crate::scenery::ships::{self, Livery};

const SICKLY: Color32 = arcade_ui::theme::rgb(0xB6E04A);

pub(super) fn colour_of(bomb: Bomb) -> Color32 {
    [AMBER, arcade_ui::theme::rgb(0x6FA8FF), SICKLY][bomb as usize]
}

fn paint_threats(canvas: &Canvas, view: &PlayerView<'_>, assault: &Assault) {
    for bolt in assault.bolts() {
        let from = assault.place_of(view.sector.planet, bolt.from);
        let out = Vec2::from_angle(bolt.angle);
        let charge = (1.0 - bolt.ticks_left as f32 / 90.0).clamp(0.15, 1.0);
        let wedge = [(-0.1, 270.0), (-0.1, 470.0), (0.1, 470.0), (0.1, 270.0)]
            .map(|(aside, reach)| out.rotate(Vec2::from_angle(aside)) * reach);
        canvas.fan(out * 370.0, &wedge, |_| ION.gamma_multiply(0.4 * charge));
        canvas.ray(
            &[from, out * 270.0, out * 470.0],
            1.0 + 3.0 * charge * charge,
            ION.gamma_multiply(charge),
        );
    }
    for dart in assault.darts() {
        let (length, colour) = if dart.from == Site::Silo { (22.0, FLAME) } else { (12.0, HOSTILE) };
        canvas.ray(&[dart.position - dart.direction * length, dart.position], 2.5, colour);
        canvas.glow(dart.position, 16.0, colour.gamma_multiply(0.7));
        canvas.dot(dart.position, 2.5, NEUTRAL);
    }
    for fighter in assault.fighters() {
        let nose = fighter.velocity.normalize_or(Vec2::X);
        let corners = [(9.0, 0.0), (-6.0, 6.0), (-3.0, 0.0), (-6.0, -6.0)]
            .map(|point| fighter.position + nose.rotate(point.into()));
        canvas.solid(fighter.position, &corners, HOSTILE);
        if fighter.is_firing && assault.ticks() % 30 < 12 {
            canvas.line([fighter.position, assault.ship()], 1.0, HOSTILE.gamma_multiply(0.6));
        }
    }
}

pub(super) fn paint(canvas: &Canvas, view: &PlayerView<'_>, assault: &Assault, now: f32) {
    let planet = view.sector.planet;
    let ship = assault.ship();
    let player = view.player;
    let globe = Canvas::new(
        &canvas.painter,
        canvas.ink,
        planet.position(),
        canvas.place(Vec2::ZERO),
        canvas.zoom() * PLANET_RADIUS / planet.radius(),
    );
    paint_planet(&globe, planet);
    canvas.circle(Vec2::ZERO, assault.height(), 1.0, ACCENT.gamma_multiply(0.2));
    for (at, &built) in planet.works().iter().enumerate() {
        sites::paint(canvas, built, assault.place_of(planet, at), now);
    }
    if assault.target() < planet.works().len() {
        let target = assault.place_of(planet, assault.target());
        let is_over = assault.is_over_target(planet);
        let colour = if is_over { AMBER } else { AMBER.gamma_multiply(0.5) };
        let middle = sites::middle_of(target);
        for out in ring(Vec2::ZERO, 1.0, 4, target.to_angle() + std::f32::consts::FRAC_PI_4) {
            let corner = middle + out * 52.0;
            canvas.line(
                [corner - (out + out.perp()) * 10.0, corner, corner - (out - out.perp()) * 10.0],
                2.5,
                AMBER,
            );
        }
        canvas.arc(
            Vec2::ZERO,
            assault.height(),
            [target.to_angle() - 0.5, target.to_angle() + 0.5],
            4.0,
            colour.gamma_multiply(0.6),
        );
    }
    paint_threats(canvas, view, assault);
    for mark in assault.falling() {
        canvas.glow(mark.position, 18.0, colour_of(mark.bomb).gamma_multiply(0.5));
        canvas.dot(mark.position, 4.0, colour_of(mark.bomb));
    }
    if let Some(aim) = assault.aim() {
        canvas.ray(
            &[ship, ship.lerp(aim, 0.3 + 0.7 * (assault.ticks() % 4) as f32 / 3.0)],
            1.5,
            look::of_gun(space_player::Gun::Pulse),
        );
    }
    if !player.ship().is_destroyed() {
        let zoom = canvas.zoom() * (30.0 + player.radius() * 0.15) / player.radius();
        let own = Canvas::new(&canvas.painter, canvas.ink, Vec2::ZERO, canvas.place(ship), zoom);
        let motion = Motion {
            angle: assault.angle() + std::f32::consts::FRAC_PI_2.copysign(assault.speed()),
            ..Motion::default()
        };
        ships::paint_ship(
            &own,
            player.ship(),
            &motion,
            Livery { now, ..Livery::plain(if assault.stunned_ticks() > 0 { ION } else { ACCENT }) },
        );
    }
}
