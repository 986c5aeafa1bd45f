//! The characters outside the arena, where they are introduced.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Painter, Pos2, Sense, Ui, vec2};
use reko_rules::{Kind, RADIUS};
use sim::Vec2;

use super::Pen;
use super::faces::{self, Expression};
use crate::look;

/// An enemy that watches the pointer.
pub(crate) fn portrait(painter: &Painter, centre: Pos2, radius: f32, kind: Kind) {
    let gaze = painter
        .ctx()
        .pointer_latest_pos()
        .map_or(egui::Vec2::ZERO, |pointer| (pointer - centre).normalized());
    let expression = Expression { awake: 1.0, gaze: Vec2::new(gaze.x, gaze.y), tell: None };
    faces::paint(&Pen::new(painter, centre, radius / RADIUS), kind, expression);
}

/// Each enemy's face, name, worth and habit.
pub(crate) fn show_roster(ui: &mut Ui, shell: &Shell) {
    for kind in Kind::ALL {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 62.0), Sense::hover());
        let key = look::key_of(kind);
        let (name, habit) =
            (shell.text.get(&format!("reko-{key}")), shell.text.get(&format!("reko-habit-{key}")));
        let worth = shell.text.say(&Message::new("reko-worth").with("points", kind.points()));
        widgets::name(&response, &format!("{name}, {worth}: {habit}"));
        portrait(ui.painter(), rect.left_center() + vec2(26.0, 0.0), 26.0, kind);
        let write = |at: Pos2, anchor, words: &str, colour| {
            ui.painter().text(at.round(), anchor, words, theme::pixel(16.0), colour)
        };
        write(rect.left_center() + vec2(68.0, -12.0), Align2::LEFT_CENTER, &name, look::light_of(kind));
        write(rect.left_center() + vec2(68.0, 14.0), Align2::LEFT_CENTER, &habit, DIM);
        write(rect.right_center() - vec2(0.0, 12.0), Align2::RIGHT_CENTER, &kind.points().to_string(), INK);
    }
}
