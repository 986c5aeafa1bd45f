//! The arena as those who steer in it see it, with their sights, and the curtain that hides it.

use std::ops::Range;

use arcade_ui::{Shell, widgets};
use egui::{Color32, CursorIcon, Rect, Ui};
use reko_rules::{ARENA, Phase, Player, RADIUS};
use sim::Vec2;

use super::controls::Controls;
use crate::actions;
use crate::scene::hero::Costume;
use crate::scene::{Moment, Pen};
use crate::stage::Stage;

pub(super) struct View<'a> {
    pub moment: Moment<'a>,
    /// The seats that are steered at this machine.
    pub own_seats: Range<usize>,
    pub has_aim_help: bool,
    /// The share that is left of the wait before play goes on, in which a ring closes on each of them.
    pub ready: Option<f32>,
}

impl View<'_> {
    pub(super) fn show(mut self, ui: &Ui, pen: &Pen, shell: &Shell, stage: &mut Stage, controls: &Controls) {
        shell.input.claim_pads();
        let run = self.moment.run;
        let players = &run.arena().players;
        let mut aims = controls.aims(run.arena(), self.has_aim_help);
        for (aim, player) in
            aims.iter_mut().zip(players).filter(|(_, player)| !player.character.aims_freely())
        {
            *aim = player.aim;
        }
        self.moment.aims = Some(aims);
        stage.show(ui, pen, shell, &self.moment);
        ui.ctx().request_repaint();
        if self.own_seats.is_empty() {
            return;
        }
        if shell.input.is_touch() {
            controls.paint_sticks(ui);
        }
        // Hides the mouse cursor. A button that is drawn later can show it again.
        ui.ctx().set_cursor_icon(CursorIcon::None);
        for seat in self.own_seats {
            let player = &players[seat];
            let colour = Costume::of(seat, players.len()).colour();
            if let Some(left) = self.ready {
                pen.ring(player.position, RADIUS + 90.0 * left, 2.0, colour.gamma_multiply(1.0 - 0.6 * left));
            }
            match controls.crosshair() {
                Some((holder, point)) if holder == seat => paint_crosshair(&pen.at(point)),
                _ if run.hit().is_some() || run.phase() == Phase::Cleared => {}
                _ => {
                    let eye = player.previous().lerp(player.position, self.moment.share)
                        + Player::pupil(aims[seat]);
                    let sight = [22.0, 34.0].map(|reach| eye + aims[seat].direction() * reach);
                    pen.line(&sight, 1.5, colour.gamma_multiply(0.7));
                }
            }
        }
    }
}

fn paint_crosshair(pen: &Pen) {
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        pen.line(&[arm * 3.0, arm * 10.0], 1.5, Color32::WHITE);
    }
}

/// The button that stands for the pause key on a touch screen.
pub(super) fn show_pause_button(ui: &mut Ui, shell: &Shell) {
    let corner =
        egui::Align2::RIGHT_TOP.align_size_within_rect(egui::Vec2::splat(48.0), ui.max_rect().shrink(6.0));
    widgets::thumb_button(
        ui,
        shell,
        corner,
        &actions::PAUSE,
        &shell.text.get("pause"),
        Some(widgets::Icon::Pause),
    );
}

/// Whether the pause, upgrade and ending screens fill the window, because the arena is too small for their text.
pub(super) fn covers_the_window(pen: &Pen) -> bool {
    ARENA.y * pen.scale() < 600.0
}

/// Returns the area that it has covered.
pub(super) fn paint_curtain(ui: &Ui, pen: &Pen) -> Rect {
    let field = pen.rect(Vec2::ZERO, ARENA);
    let whole = if covers_the_window(pen) { ui.max_rect() } else { field };
    ui.painter().rect_filled(whole, 0.0, Color32::BLACK);
    if whole == field {
        ui.painter().rect_stroke(field, 0.0, crate::scene::border(pen), egui::StrokeKind::Inside);
    }
    whole
}
