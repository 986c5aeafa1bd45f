//! Who sees the ship and how well, who is calling for help, and whether the jammer blocks the calls.

use space_player::PlayerView;
use std::f32::consts::{FRAC_PI_2, TAU};

use arcade_ui::theme::{self, DIM, GOOD};
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Ui, vec2};
use sim::Vec2;
use space_player::{Command, Stat, Transponder};

use super::gauges::{for_mouse, row};
use super::lamps::{self, DETAIL_COLOURS, paint_eye};
use crate::look::{ACCENT, AMBER, FLAME, HOSTILE, WARP};
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;
use crate::{actions, words};

pub(super) fn paint(canvas: &Canvas, shell: &Shell, view: &PlayerView<'_>, lag: f32) {
    let point = 1.0 / canvas.zoom();
    let pulse = (shell.now % 1.0) as f32;
    for watcher in &view.watchers {
        let port = (view.sector.berth, space_player::STATION_RADIUS * 0.8);
        let (centre, radius) =
            watcher.craft.map_or(port, |craft| (craft.motion().after(-lag).position, craft.radius()));
        let at = canvas.place(centre - Vec2::Y * radius) - vec2(12.0, 24.0);
        paint_eye(&canvas.painter, at, watcher.detail, canvas.ink.line(DETAIL_COLOURS[watcher.detail]));
    }
    for caller in &view.callers {
        let centre = caller.craft.motion().after(-lag).position;
        let radius = caller.craft.radius() + 40.0 * point;
        let colour = if caller.is_jammed { WARP } else { HOSTILE };
        canvas.circle(centre, radius, 1.0, colour.gamma_multiply(0.4));
        canvas.arc(centre, radius, [-FRAC_PI_2, caller.progress * TAU - FRAC_PI_2], 4.0, colour);
        let words =
            shell.text.get(if caller.is_jammed { "space-call-jammed" } else { "space-call-winding-up" });
        let words = canvas.painter.layout_no_wrap(words, theme::bold(16.0), canvas.ink.line(colour));
        let above = canvas.place(centre - Vec2::Y * radius) - vec2(0.0, 4.0);
        canvas.label(Align2::CENTER_BOTTOM.anchor_size(above, words.size()), words);
    }
    if view.captain.disguise().is_jamming && view.player.ship().stat(Stat::Jamming) > 0.0 {
        let player = view.player;
        let centre = player.motion().after(-lag).position;
        let radius = player.radius() + 20.0 + 110.0 * pulse;
        let zigzag = (0u8..)
            .zip(ring(Vec2::ZERO, 1.0, 48, 0.0))
            .map(|(step, out)| centre + out * (radius + 6.0 * f32::from(step % 2)));
        canvas.outline(&zigzag.collect::<Vec<_>>(), 1.0, WARP.gamma_multiply(0.5 * (1.0 - pulse)));
    }
    for found in &view.boxes {
        canvas.circle(found.position, (10.0 + 26.0 * pulse) * point, 1.5, FLAME.gamma_multiply(1.0 - pulse));
        canvas.solid(found.position, &ring(found.position, 11.0, 4, TAU / 8.0).collect::<Vec<_>>(), FLAME);
    }
}

/// The setting after the present one.
fn next_transponder(view: &PlayerView<'_>) -> Transponder {
    let disguise = view.captain.disguise();
    match disguise.transponder {
        Transponder::On => Transponder::Dark,
        Transponder::Dark if disguise.alias.is_some() => Transponder::Forged,
        Transponder::Dark | Transponder::Forged => Transponder::On,
    }
}

/// The transponder and the jammer can be clicked, as well as switched by their keys.
pub(super) fn show_pane(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Command> {
    let text = &shell.text;
    let disguise = view.captain.disguise();
    let watchers = &view.watchers;
    let best = watchers.iter().map(|watcher| watcher.detail).max();
    let seen = text.say(&Message::new("space-seen-by").counting(watchers.len() as u64));
    let made_out = best.map(|detail| text.get(&format!("space-detail-{detail}"))).unwrap_or_default();
    row(ui, &seen, &made_out, [best.map_or(GOOD, |_| DIM), DETAIL_COLOURS[best.unwrap_or(0)]]);

    let mut switch = |name: &str, action, value: String, colour| {
        let name = shell.input.with_prompt(&text.get(name), action);
        let rect = row(ui, &name, &value, [DIM, colour]);
        let response = ui.interact(rect, ui.scope_id().with(&name), for_mouse(shell));
        widgets::respond(&response);
        let is_pressed = shell.input.pressed(action);
        if is_pressed {
            widgets::cue(ui.ctx(), widgets::Cue::Click);
        }
        response.clicked() || is_pressed
    };
    let (name, colour) = match disguise.transponder {
        Transponder::Dark => (text.get("space-dark"), WARP),
        Transponder::On => (words::own_name(view), ACCENT),
        Transponder::Forged => (words::own_name(view), AMBER),
    };
    let transponder = switch("space-transponder", &actions::TRANSPONDER, name, colour)
        .then(|| Command::Transponder(next_transponder(view)));
    if view.player.ship().stat(Stat::Jamming) == 0.0 {
        return transponder;
    }
    let (state, colour) = lamps::jamming(view);
    switch("space-jammer", &actions::JAMMER, text.get(state), colour)
        .then_some(Command::Jammer(!disguise.is_jamming))
        .or(transponder)
}
