//! The radar and the target at the left, and the ship's own state at the right.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Shell, Text, widgets};
use egui::{Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use sim::{Bounds, Vec2};
use space_player::PlayerView;
use space_player::{Craft, Layer, OVERHEATED, SECTOR_REACH, Size, Stat};

use super::gauges::{bar, fact, gauge, row};
use crate::look::{self, ACCENT, AMBER, FLAME, HOSTILE, Ink, PALETTE, WARP};
use crate::scenery::Canvas;
use crate::{actions, words};

/// The whole sector, with what the sensors can see of it.
pub(super) fn show_radar(ui: &mut Ui, view: &PlayerView<'_>) {
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(ui.available_width()), Sense::hover());
    let canvas = Canvas::new(
        &ui.painter().with_clip_rect(rect),
        Ink::Light,
        Vec2::ZERO,
        rect.center(),
        rect.width() / SECTOR_REACH / 2.0,
    );
    let player = view.player;
    let planet = view.sector.planet;
    let here = player.position();
    let sight = view.sensors.range;
    canvas.painter.rect(rect, 0.0, PALETTE.ground, Stroke::new(1.0, PALETTE.edge()), StrokeKind::Inside);
    canvas.dot(here, sight * canvas.zoom(), ACCENT.gamma_multiply(0.08));
    canvas.circle(planet.position(), planet.radius(), 1.5, look::of_planet(planet.kind()));
    if view.sector.station.is_some() {
        let mark = Rect::from_center_size(canvas.place(view.sector.place.station), egui::Vec2::splat(6.0));
        canvas.painter.rect_stroke(
            mark,
            0.0,
            Stroke::new(1.5, look::of_faction(view.chart, view.sector.owner)),
            StrokeKind::Middle,
        );
    }
    if view.sector.relay.is_some() {
        let mast = [(-3.0, 3.0), (0.0, -4.0), (3.0, 3.0)]
            .map(|point| view.sector.place.relay + Vec2::from(point) / canvas.zoom());
        canvas.line(mast, 1.5, look::of_faction(view.chart, view.sector.owner));
    }
    let mut specks = egui::Mesh::default();
    for rock in view
        .sensors
        .rocks_in(Bounds::around(here, sight))
        .filter(|rock| rock.size() > Size::Small && rock.motion().position.distance(here) < sight)
    {
        let speck = Rect::from_center_size(
            canvas.place(rock.motion().position),
            egui::Vec2::splat((rock.radius() * canvas.zoom() * 1.4).max(1.0)),
        );
        specks.add_colored_rect(speck, look::of_material(rock.material()).gamma_multiply(0.55));
    }
    canvas.painter.add(specks);
    if let Some(goal) = view.goal {
        canvas.line([here, goal.seen_from(view.here)], 1.0, AMBER);
    }
    for craft in view.sensors.ships() {
        canvas.dot(
            craft.position(),
            if craft.ship().is_disabled() { 1.5 } else { 2.8 },
            look::of_craft(view, craft),
        );
    }
    let arrow = [(6.0, 0.0), (-4.0, 4.0), (-4.0, -4.0)]
        .map(|point| here + player.motion().forward().rotate(point.into()) / canvas.zoom());
    canvas.fan(here, &arrow, |_| ACCENT);
}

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
    fact(ui, &words::hull(text, ship.hull()), &words::distance(text, target.distance_to(player)));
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
    let stance = match target.pilot() {
        _ if ship.is_derelict() => "space-derelict",
        _ if ship.is_disabled() => "space-disabled",
        Some(pilot) if pilot.fleeing() => "space-fleeing",
        _ if target.is_hostile_to(player) => "space-hostile",
        _ => "space-neutral",
    };
    widgets::paragraph(ui, text.get(stance), theme::reading(16.0), DIM);
    for layer in Layer::ALL {
        bar(ui, ship.share_left(layer), look::of_layer(layer));
    }
}

/// Shield, armour, hull and heat.
pub(crate) fn show_layers(ui: &mut Ui, text: &Text, player: &Craft) {
    let ship = player.ship();
    for layer in Layer::ALL.into_iter().filter(|layer| ship.stat(layer.stat()) > 0.0) {
        let share = ship.share_left(layer);
        let colour = if layer == Layer::Hull && share < 0.5 { HOSTILE } else { look::of_layer(layer) };
        gauge(
            ui,
            &words::of(text, "stat", layer.stat()),
            &format!("{:.0}", ship.left(layer).ceil()),
            share,
            colour,
        );
    }
    let heat = if player.overheated() { text.get("space-too-hot") } else { format!("{:.0}", player.heat()) };
    gauge(
        ui,
        &text.get("space-heat"),
        &heat,
        player.heat() / OVERHEATED,
        if player.overheated() { HOSTILE } else { FLAME },
    );
}

/// `brief` leaves out what a small screen has no room for.
pub(super) fn show_status(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, brief: bool) {
    let text = &shell.text;
    let player = view.player;
    let ship = view.player.ship();
    show_layers(ui, text, player);
    let warp = if player.warp_charge() < 1.0 {
        text.percent(player.warp_charge().into())
    } else {
        text.get("space-ready")
    };
    gauge(
        ui,
        &shell.input.with_prompt(&text.get("space-warp"), &actions::WARP),
        &warp,
        player.warp_charge(),
        WARP,
    );
    if brief {
        return;
    }
    ui.add_space(6.0);
    for (slot, weapon, _) in ship.weapons() {
        let left = ship.outfits()[slot].rounds_left();
        let rounds = left.map_or(String::new(), |rounds| rounds.to_string());
        row(
            ui,
            &words::outfit(text, &ship.outfits()[slot].outfit),
            &rounds,
            [look::of_gun(weapon.gun), if left == Some(0) { HOSTILE } else { INK }],
        );
    }
    ui.allocate_space(vec2(0.0, 4.0));
    fact(ui, &words::of(text, "stat", Stat::Speed), &format!("{:.0} m/s", player.motion().velocity.length()));
    fact(
        ui,
        &words::of(text, "stat", Stat::Hold),
        &format!("{} / {:.0} t", ship.hold_in_use(), ship.stat(Stat::Hold)),
    );
    if !matches!(view.mode, space_player::Mode::Skirmish(_)) {
        row(ui, &text.get("space-purse"), &words::credits(text, view.captain.credits().into()), [DIM, AMBER]);
    }
}
