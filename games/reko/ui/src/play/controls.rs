//! Reads the keyboard and the mouse for the arena.

use arcade_ui::Shell;
use egui::{Event, PointerButton, Ui};
use reko_rules::{Input, Player};
use sim::Vec2;

use crate::actions;
use crate::scene::Pen;

/// A click this soon after the game has started, resumed or got the focus belongs to that.
const DEAF_SECONDS: f64 = 0.4;

#[derive(Default)]
pub(super) struct Controls {
    /// In the arena's pixels. It stays where the pointer left the window.
    pub crosshair: Option<Vec2>,
    /// Keys that have gone down since the last tick, so that no tap is too short to count.
    tapped: [bool; 4],
    deaf_until: f64,
    /// Whether the window's lack of focus has already explained a click. Some desktops never give any.
    excused_a_click: bool,
}

impl Controls {
    pub(super) fn ignore_clicks_for_a_moment(&mut self, now: f64) {
        self.deaf_until = now + DEAF_SECONDS;
    }

    /// Returns whether the player clicked anywhere but on a button.
    pub(super) fn read(&mut self, ui: &Ui, pen: &Pen, shell: &Shell) -> bool {
        for (tapped, action) in self.tapped.iter_mut().zip(&actions::MOVES) {
            *tapped |= shell.input.pressed(action);
        }
        if let Some(pointer) = ui.ctx().pointer_latest_pos() {
            let point = pen.to_screen.inverse() * pointer;
            self.crosshair = Some(Vec2::new(point.x, point.y));
        }
        let is_press = |event: &Event| {
            matches!(event, Event::PointerButton { button: PointerButton::Primary, pressed: true, .. })
        };
        let (pressed, got_focus, focused) = ui.input(|input| {
            (
                input.events.iter().any(is_press),
                input.events.contains(&Event::WindowFocused(true)),
                input.focused,
            )
        });
        let focusing = pressed && !focused && !self.excused_a_click;
        self.excused_a_click = !focused && (self.excused_a_click || pressed);
        if got_focus || focusing {
            self.ignore_clicks_for_a_moment(shell.now);
        }
        pressed && shell.now >= self.deaf_until && !ui.ctx().egui_is_using_pointer()
    }

    pub(super) fn aim(&self, player: &Player) -> reko_rules::Aim {
        self.crosshair.map_or(player.aim, |crosshair| player.aim_at(crosshair))
    }

    pub(super) fn take_input(&mut self, shell: &Shell, player: &Player) -> Input {
        let tapped = std::mem::take(&mut self.tapped);
        let keys = std::array::from_fn(|index| tapped[index] || shell.input.held(&actions::MOVES[index]));
        Input::of_keys(keys, self.aim(player))
    }
}
