//! Three lamps that say at a glance who knows of the ship: an eye, its beacon and its jammer.

use std::f32::consts::{PI, TAU};

use arcade_ui::Shell;
use arcade_ui::theme::{DIM, GOOD, INK};
use egui::{Color32, Painter, Pos2, Sense, Stroke, Ui, vec2};
use sim::Vec2;
use space_player::{PlayerView, Stat, Transponder};

use crate::look::{ACCENT, AMBER, FLAME, HOSTILE, Ink, WARP};
use crate::scenery::Canvas;

/// A watcher's colour, indexed by how much of the ship it makes out.
pub(super) const DETAIL_COLOURS: [Color32; 4] = [DIM, INK, AMBER, FLAME];

fn lid(at: Pos2, side: f32) -> Vec<Pos2> {
    let point =
        |step: u8| at + vec2(f32::from(step) * 2.5 - 10.0, side * 6.0 * (f32::from(step) * TAU / 16.0).sin());
    (0..=8).map(point).collect()
}

/// An eye, with a pip for each thing that it makes out: the hull, the markings and the name.
pub(super) fn paint_eye(painter: &Painter, at: Pos2, detail: usize, colour: Color32) {
    for side in [1.0, -1.0] {
        painter.line(lid(at, side), Stroke::new(1.5, colour));
    }
    painter.circle_filled(at, 2.6, colour);
    for pip in 0..3u8 {
        let fill = if usize::from(pip) < detail { colour } else { Color32::TRANSPARENT };
        painter.circle(at + vec2(17.0 + 8.0 * f32::from(pip), 0.0), 2.6, fill, Stroke::new(1.0, colour));
    }
}

fn paint_shut_eye(painter: &Painter, at: Pos2) {
    let lid = lid(at - vec2(0.0, 3.0), 1.0);
    for lash in [2, 4, 6] {
        painter.line_segment([lid[lash], lid[lash] + vec2(lash as f32 - 4.0, 4.0)], Stroke::new(1.5, GOOD));
    }
    painter.line(lid, Stroke::new(1.5, GOOD));
}

/// A mast that sends waves, or is struck out.
fn paint_beacon(lamp: &Canvas, transponder: Transponder) {
    let colour = match transponder {
        Transponder::On => ACCENT,
        Transponder::Forged => AMBER,
        Transponder::Dark => WARP,
    };
    let tip = Vec2::new(0.0, -3.0);
    lamp.line([Vec2::new(-4.0, 10.0), tip, Vec2::new(4.0, 10.0)], 1.5, colour);
    lamp.dot(tip, 2.2, colour);
    if transponder == Transponder::Dark {
        return lamp.line([Vec2::new(-10.0, 9.0), Vec2::new(10.0, -9.0)], 2.0, colour);
    }
    for (side, radius) in [(0.0, 7.0), (0.0, 12.0), (PI, 7.0), (PI, 12.0)] {
        lamp.arc(tip, radius, [side - 0.6, side + 0.6], 1.5, colour);
    }
}

/// The jammer's state: the message that names it, and its colour.
pub(super) fn jamming(view: &PlayerView<'_>) -> (&'static str, Color32) {
    match () {
        () if !view.captain.disguise().is_jamming => ("space-jammer-off", DIM),
        () if view.callers.is_empty() => ("space-jammer-on", WARP),
        () if view.callers.iter().all(|caller| caller.is_jammed) => ("space-jammer-holds", GOOD),
        () => ("space-jammer-fails", HOSTILE),
    }
}

/// A trace that is flat while the jammer is off, and noise while it is on.
fn paint_jammer(lamp: &Canvas, view: &PlayerView<'_>, now: f32) {
    let height = if view.captain.disguise().is_jamming { 9.0 } else { 0.0 };
    let trace = (-6..=6i8).map(f32::from).map(|step| {
        Vec2::new(step * 3.0, height * (step * 2.6 + now * 9.0).sin() * (1.0 - step.abs() / 7.0))
    });
    lamp.line(trace, 1.5, jamming(view).1);
}

pub(super) fn show(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let place = |share: f32| rect.lerp_inside(vec2(share, 0.45));
    let lamp = |share: f32| Canvas::new(ui.painter(), Ink::Light, Vec2::ZERO, place(share), 1.0);
    match view.watchers.iter().map(|watcher| watcher.detail).max() {
        Some(detail) => paint_eye(ui.painter(), place(0.08), detail, DETAIL_COLOURS[detail]),
        None => paint_shut_eye(ui.painter(), place(0.08)),
    }
    paint_beacon(&lamp(0.5), view.captain.disguise().transponder);
    if view.player.ship().stat(Stat::Jamming) > 0.0 {
        paint_jammer(
            &lamp(0.88),
            view,
            if shell.comfort().is_still { 0.0 } else { (shell.now % 600.0) as f32 },
        );
    }
}
