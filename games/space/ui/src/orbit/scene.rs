//! Draws an assault: the planet and its sites, the ship, and everything in the air between them.

use egui::Color32;
use sim::Vec2;
use space_player::PlayerView;
use space_player::{Assault, Bomb, Event, FlightEvent, Installation, Motion, PLANET_RADIUS, Site};

use crate::look::{self, ACCENT, AMBER, FLAME, HOSTILE, NEUTRAL};
use crate::scenery::canvas::ring;
use crate::scenery::{Canvas, bodies, ships};

const ION: Color32 = arcade_ui::theme::rgb(0x87CEEB);
const SICKLY: Color32 = arcade_ui::theme::rgb(0xB6E04A);
const FLASH_SECONDS: f32 = 0.8;

pub(super) fn colour_of(bomb: Bomb) -> Color32 {
    [AMBER, arcade_ui::theme::rgb(0x6FA8FF), SICKLY][bomb as usize]
}

/// Each site's outline, with x pointing up from the ground.
fn outline(site: Site) -> &'static [(f32, f32)] {
    match site {
        Site::Silo => &[
            (0.0, -11.0),
            (10.0, -11.0),
            (10.0, -5.0),
            (20.0, -5.0),
            (30.0, 0.0),
            (20.0, 5.0),
            (10.0, 5.0),
            (10.0, 11.0),
            (0.0, 11.0),
        ],
        Site::IonCannon => {
            &[(0.0, -14.0), (12.0, -4.0), (28.0, -14.0), (20.0, 0.0), (28.0, 14.0), (12.0, 4.0), (0.0, 14.0)]
        }
        Site::Hangar => &[(0.0, -20.0), (12.0, -17.0), (19.0, -8.0), (19.0, 8.0), (12.0, 17.0), (0.0, 20.0)],
        Site::Satellite => &[
            (0.0, -5.0),
            (-5.0, -19.0),
            (7.0, -19.0),
            (4.0, -5.0),
            (13.0, 0.0),
            (4.0, 5.0),
            (7.0, 19.0),
            (-5.0, 19.0),
            (0.0, 5.0),
            (-7.0, 0.0),
        ],
        Site::Factory => &[
            (0.0, -18.0),
            (26.0, -18.0),
            (26.0, -12.0),
            (12.0, -12.0),
            (18.0, 2.0),
            (11.0, 2.0),
            (18.0, 18.0),
            (0.0, 18.0),
        ],
        Site::City => &[
            (0.0, -22.0),
            (13.0, -22.0),
            (13.0, -12.0),
            (30.0, -12.0),
            (30.0, -2.0),
            (17.0, -2.0),
            (17.0, 8.0),
            (24.0, 8.0),
            (24.0, 20.0),
            (0.0, 20.0),
        ],
    }
}

pub(super) fn colour_of_site(built: Installation) -> Color32 {
    match built.site {
        _ if !built.stands() => Color32::from_gray(110),
        Site::IonCannon => ION,
        Site::Factory | Site::City => NEUTRAL,
        _ => HOSTILE,
    }
}

fn paint_site(canvas: &Canvas, built: Installation, at: Vec2) {
    let up = at.normalize_or(Vec2::X);
    let colour = colour_of_site(built);
    let height = if built.stands() || built.site == Site::Satellite { 1.0 } else { 0.25 };
    let corners: Vec<Vec2> =
        outline(built.site).iter().map(|&(x, y)| at + up.rotate(Vec2::new(x * height, y))).collect();
    if built.stands() || built.site != Site::Satellite {
        canvas.solid(at + up * 4.0 * height, &corners, colour);
    }
    if built.stands() && built.damage > 0 {
        let left = at - up * 12.0 - up.perp() * 18.0;
        canvas.line([left, left + up.perp() * 36.0 * built.share_left()], 3.0, colour);
    }
}

struct Flash {
    at: Vec2,
    radius: f32,
    colour: Color32,
    age: f32,
    /// Whether the flash glows or is only a ring. That is decided when it is first drawn.
    glows: Option<bool>,
}

#[derive(Default)]
pub(crate) struct Flashes(Vec<Flash>);

impl Flashes {
    pub(crate) fn react(&mut self, event: &Event, view: &PlayerView<'_>) {
        let ship = view.assault.map_or(Vec2::ZERO, Assault::ship);
        let (at, radius, colour) = match *event {
            Event::BombLanded { bomb, at, .. } => {
                (at, if bomb == Bomb::Conventional { 55.0 } else { 190.0 }, colour_of(bomb))
            }
            Event::SiteDestroyed { at, .. } => (at, 95.0, FLAME),
            Event::ShotDown(at) => (at, 22.0, AMBER),
            Event::Stunned => (ship, 80.0, ION),
            Event::Flight(FlightEvent::ShipStruck {
                ship: space_player::ShipId::PLAYER,
                layer,
                points: 10.0..,
                ..
            }) => (ship, 30.0, look::of_layer(layer)),
            _ => return,
        };
        self.0.extend(view.assault.map(|_| Flash { at, radius, colour, age: 0.0, glows: None }));
    }

    fn paint(&mut self, canvas: &Canvas, dt: f32) {
        self.0.retain_mut(|Flash { at, radius, colour, age, glows }| {
            let left = 1.0 - *age / FLASH_SECONDS;
            if *glows.get_or_insert_with(|| arcade_ui::comfort::may_flash(canvas.painter.ctx())) {
                canvas.glow(*at, *radius * 1.4, colour.gamma_multiply(left * left));
            }
            canvas.circle(*at, *radius * (1.0 - left * left * left), 2.0, colour.gamma_multiply(left));
            *age += dt;
            *age < FLASH_SECONDS
        });
    }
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

pub(super) fn paint(
    canvas: &Canvas,
    view: &PlayerView<'_>,
    assault: &Assault,
    flashes: &mut Flashes,
    dt: f32,
) {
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
    bodies::paint_planet(&globe, planet);
    canvas.circle(Vec2::ZERO, assault.height(), 1.0, ACCENT.gamma_multiply(0.2));
    for (at, &built) in planet.works().iter().enumerate() {
        paint_site(canvas, built, assault.place_of(planet, at));
    }
    if assault.target() < planet.works().len() {
        let target = assault.place_of(planet, assault.target());
        let is_over = assault.is_over_target(planet);
        let colour = if is_over { AMBER } else { AMBER.gamma_multiply(0.5) };
        canvas.outline(
            &ring(target + target.normalize_or_zero() * 10.0, 40.0, 4, target.to_angle()).collect::<Vec<_>>(),
            2.0,
            colour,
        );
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
        let zoom = canvas.zoom() * (22.0 + player.radius() * 0.15) / player.radius();
        let own = Canvas::new(&canvas.painter, canvas.ink, Vec2::ZERO, canvas.place(ship), zoom);
        let motion = Motion {
            angle: assault.angle() + std::f32::consts::FRAC_PI_2.copysign(assault.speed()),
            ..Motion::default()
        };
        ships::paint_ship(
            &own,
            player.ship(),
            &motion,
            if assault.stunned_ticks() > 0 { ION } else { ACCENT },
            None,
        );
    }
    flashes.paint(canvas, dt);
}
