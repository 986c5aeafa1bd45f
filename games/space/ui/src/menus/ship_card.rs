//! A ship's picture and figures, and how they differ from another's.

use arcade_ui::Text;
use arcade_ui::theme::{BAD, DIM, GOOD, INK};
use egui::{Sense, Ui, vec2};
use sim::Vec2;
use space_player::{Motion, Ship, Stat};

use crate::hud::gauges::row;
use crate::look::{ACCENT, Ink, PALETTE};
use crate::scenery::Canvas;
use crate::scenery::ships::{self, Livery};
use crate::words;

/// These are listed only when a deal would change them.
const LESSER: [Stat; 13] = [
    Stat::Recharge,
    Stat::Scoop,
    Stat::Radio,
    Stat::Jamming,
    Stat::Warp,
    Stat::Listening,
    Stat::Forgery,
    Stat::Bluff,
    Stat::Survey,
    Stat::Masking,
    Stat::Menace,
    Stat::Mail,
    Stat::Stash,
];

/// Large hulls are drawn larger, but not in proportion, so that small ones can still be seen.
pub(crate) fn show_picture(ui: &mut Ui, ship: &Ship, height: f32) -> Canvas {
    show_picture_in(ui, ship, height, ACCENT)
}

pub(crate) fn show_picture_in(ui: &mut Ui, ship: &Ship, height: f32, colour: egui::Color32) -> Canvas {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, 6.0, PALETTE.ground);
    let radius = ship.hull().shape.radius();
    let zoom = rect.size().min_elem() * 0.56 * (radius / 125.0).powf(0.25) / radius;
    let canvas = Canvas::new(&ui.painter().with_clip_rect(rect), Ink::Light, Vec2::ZERO, rect.center(), zoom);
    canvas.glow(Vec2::ZERO, radius * 1.6, colour.gamma_multiply(0.2));
    ships::paint_ship(&canvas, ship, &Motion::default(), Livery::plain(colour));
    canvas
}

/// Each figure's name, value and formatted text. A higher value is better in all of them.
fn figures(text: &Text, ship: &Ship) -> Vec<(String, f32, String)> {
    let named =
        |key: &str, value: f32, unit: &str| (text.get(key), value.round(), format!("{value:.0}{unit}"));
    let stat =
        |stat| (words::of(text, "stat", stat), ship.stat(stat), words::amount(text, stat, ship.stat(stat)));
    let heat: f32 = ship.weapons().map(|(_, weapon, _)| weapon.heat * weapon.rate).sum();
    let spare = (ship.stat(Stat::Cooling) - heat).round() + 0.0;
    let mut figures = vec![
        named("space-stat-speed", ship.top_speed(), " m/s"),
        named("space-acceleration", ship.acceleration(), " m/s²"),
        named("space-stat-turn", ship.turn_rate().to_degrees(), "°/s"),
        named("space-firepower", ship.firepower(), "/s"),
        named("space-spare-cooling", spare, "/s"),
    ];
    figures.extend([Stat::Shield, Stat::Armour, Stat::Hull, Stat::Hold, Stat::Sensors].map(stat));
    figures.extend(LESSER.map(stat));
    figures
}

/// With `before`, each figure that differs is shown beside what it was.
pub(crate) fn show_figures(ui: &mut Ui, text: &Text, ship: &Ship, before: Option<&Ship>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let now = figures(text, ship);
        let then = figures(text, before.unwrap_or(ship));
        let always = now.len() - LESSER.len();
        for (at, ((name, value, written), (_, old, was))) in now.into_iter().zip(then).enumerate() {
            if value == old && at < always {
                row(ui, &name, &written, [DIM, INK]);
            } else if value != old {
                row(ui, &name, &format!("{was} › {written}"), [INK, if value > old { GOOD } else { BAD }]);
            }
        }
    });
}

pub(crate) fn show_weapon(ui: &mut Ui, text: &Text, weapon: &space_player::Weapon) {
    let ammo = if weapon.ammo > 0 { weapon.ammo.to_string() } else { text.get("space-needs-none") };
    row(ui, &text.get("space-range"), &words::distance(text, weapon.range), [DIM, INK]);
    row(ui, &text.get("space-ammunition"), &ammo, [DIM, INK]);
}

/// Says what each of the unusual things that a hull or an outfit gives is good for.
pub(crate) fn explain(ui: &mut Ui, text: &Text, gives: &space_player::Stats) {
    for stat in LESSER.into_iter().filter(|&stat| gives[stat] != 0.0) {
        let key = format!("space-about-{}", words::key_of(stat));
        if text.has(&key) {
            arcade_ui::widgets::paragraph(ui, text.get(&key), arcade_ui::theme::reading(16.0), ACCENT);
        }
    }
}
