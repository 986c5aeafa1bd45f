//! The target at the left, and the ship's own state at the right.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Shell, Text, widgets};
use egui::{Layout, Sense, Ui, vec2};
use space_player::{Craft, Layer, OVERHEATED, PlayerView, Stat};

use super::dial;
use super::gauges::{bar, fact, gauge, row};
use crate::look::{self, AMBER, FLAME, HOSTILE, WARP};
use crate::{actions, words};

/// A narrower pane has bars in place of a dial.
const LEAST_WIDTH_FOR_A_DIAL: f32 = 190.0;
/// In peace, heat is shown from this share of what overheats the ship.
const NOTABLE_HEAT: f32 = 0.25;

pub(super) fn show_target(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, target: &Craft) {
    let player = view.player;
    let ship = target.ship();
    widgets::paragraph(ui, ship.name(), theme::bold(18.0), look::of_craft(view, target));
    if target.flag() != space_player::FactionId::FREE {
        let chart = view.chart;
        let flag = target.flag();
        widgets::paragraph(
            ui,
            words::faction(text, chart, flag),
            theme::reading(16.0),
            look::of_faction(chart, flag),
        );
    }
    let stance = text.get(match target.pilot() {
        _ if ship.is_derelict() => "space-derelict",
        _ if ship.is_disabled() => "space-disabled",
        Some(pilot) if pilot.fleeing() => "space-fleeing",
        _ if target.is_hostile_to(player) => "space-hostile",
        _ => "space-neutral",
    });
    let hull = words::hull(text, ship.hull());
    let distance = words::distance(text, target.distance_to(player));
    if ui.available_width() < LEAST_WIDTH_FOR_A_DIAL {
        fact(ui, &hull, &distance);
        for layer in Layer::ALL {
            bar(ui, ship.share_left(layer), look::of_layer(layer));
        }
    } else {
        with_dial(ui, view, target, |ui| {
            ui.add_space(10.0);
            widgets::paragraph(ui, hull, theme::reading(16.0), INK);
            widgets::paragraph(ui, distance, theme::bold(16.0), INK);
        });
    }
    widgets::paragraph(ui, stance, theme::reading(16.0), DIM);
    if let Some(name) = view.captain_of(target.side()) {
        fact(ui, &text.get("space-captain"), &name);
    }
    if ship.crew() > 0 && !matches!(view.mode, space_player::Mode::Skirmish(_)) {
        let radio = view.crew_of(target.side()).map_or(ship.stat(Stat::Radio), |crew| crew.radio);
        let jammer = player.ship().stat(Stat::Jamming);
        let colour = if jammer == 0.0 {
            INK
        } else if jammer > radio {
            theme::GOOD
        } else {
            HOSTILE
        };
        row(
            ui,
            &words::of(text, "stat", Stat::Radio),
            &if radio > 0.0 { words::distance(text, radio) } else { "–".to_owned() },
            [DIM, colour],
        );
    }
}

/// Lays `beside` out next to a ship's dial.
fn with_dial(ui: &mut Ui, view: &PlayerView<'_>, craft: &Craft, beside: impl FnOnce(&mut Ui)) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), dial::SIDE), Sense::hover());
    let (picture, rest) = rect.split_left_right_at_x(rect.left() + dial::SIDE);
    dial::paint(ui.painter(), picture, view, craft);
    beside(&mut widgets::region(
        ui,
        "beside",
        rest.shrink2(vec2(3.0, 5.0)).translate(vec2(3.0, 0.0)),
        Layout::default(),
    ));
}

/// Shield, armour and hull, and the heat if there is any to speak of.
pub(crate) fn show_layers(ui: &mut Ui, text: &Text, view: &PlayerView<'_>) {
    let player = view.player;
    let ship = player.ship();
    let figures = dial::layers_of(ship).map(|layer| {
        (layer, words::of(text, "stat", layer.stat()), format!("{:.0}", ship.left(layer).ceil()))
    });
    if ui.available_width() < LEAST_WIDTH_FOR_A_DIAL {
        for (layer, name, points) in figures {
            gauge(ui, &name, &points, ship.share_left(layer), dial::colour_of(ship, layer));
        }
    } else {
        with_dial(ui, view, player, |ui| {
            for (layer, name, points) in figures {
                row(ui, &name, &points, [DIM, dial::colour_of(ship, layer)]);
            }
        });
    }
    if view.is_in_danger || player.heat() > NOTABLE_HEAT * OVERHEATED {
        let heat =
            if player.overheated() { text.get("space-too-hot") } else { format!("{:.0}", player.heat()) };
        let colour = if player.overheated() { HOSTILE } else { FLAME };
        gauge(ui, &text.get("space-heat"), &heat, player.heat() / OVERHEATED, colour);
    }
}

/// In a fight this shows the warp and the ammunition, and in peace the hold and the purse. `brief` leaves out what a
/// small screen has no room for.
pub(super) fn show_status(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, brief: bool) {
    let text = &shell.text;
    let player = view.player;
    let ship = player.ship();
    show_layers(ui, text, view);
    let is_charging = player.warp_charge() < 1.0;
    if view.is_in_danger || is_charging {
        let warp =
            if is_charging { text.percent(player.warp_charge().into()) } else { text.get("space-ready") };
        gauge(
            ui,
            &shell.input.with_prompt(&text.get("space-warp"), &actions::WARP),
            &warp,
            player.warp_charge(),
            WARP,
        );
    }
    if brief {
        return;
    }
    for (slot, weapon, _) in ship.weapons().filter(|_| view.is_in_danger || player.target().is_some()) {
        let fitted = &ship.outfits()[slot];
        if let Some(rounds) = fitted.rounds_left() {
            let colours = [look::of_gun(weapon.gun), if rounds == 0 { HOSTILE } else { INK }];
            row(ui, &words::outfit(text, &fitted.outfit), &rounds.to_string(), colours);
        }
    }
    fact(ui, &words::of(text, "stat", Stat::Speed), &format!("{:.0} m/s", player.motion().velocity.length()));
    if !view.is_in_danger && !matches!(view.mode, space_player::Mode::Skirmish(_)) {
        let hold = format!("{} / {:.0} t", ship.hold_in_use(), ship.stat(Stat::Hold));
        fact(ui, &words::of(text, "stat", Stat::Hold), &hold);
        row(ui, &text.get("space-purse"), &words::credits(text, view.captain.credits().into()), [DIM, AMBER]);
    }
}
