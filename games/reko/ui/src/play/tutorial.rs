//! Three screens of two lines each, over an empty arena.

use arcade_ui::theme::{self, CONTROL, INK};
use arcade_ui::{Shell, widgets};
use egui::{Align, Align2, Layout, Rect, Sense, Ui, vec2};
use reko_rules::{ARENA, Kind};
use sim::Vec2;

use super::{Leave, Play};
use crate::files::ReplayFetch;
use crate::look::{self, YELLOW};
use crate::records::Records;
use crate::scene::faces;
use crate::session::Session;
use crate::{actions, stage};

const PAGES: u32 = 3;

pub(crate) struct Tutorial {
    pub play: Play,
    /// The current page, counted from 1.
    page: u32,
}

impl Default for Tutorial {
    fn default() -> Self {
        Self { play: Play::new(Session::empty(), ReplayFetch::default()), page: 1 }
    }
}

impl Tutorial {
    /// With `then_play`, the tutorial ends by starting a run, and otherwise by going back to the menu.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        records: &Records,
        then_play: bool,
    ) -> Option<Leave> {
        let leave = self.play.show(ui, shell, records);
        if leave.is_some() || self.play.is_paused() {
            return leave;
        }
        // The words go under the arena where there is room, and otherwise over it.
        let field = stage::pen(ui, ui.max_rect()).rect(Vec2::ZERO, ARENA);
        let below = ui.max_rect().with_min_y(field.bottom());
        let over = if field.width() < 600.0 {
            ui.max_rect().shrink2(vec2(12.0, 8.0)).with_min_y(field.top() + 8.0)
        } else {
            field.shrink(field.height() * 0.05)
        };
        let needed = if self.page == PAGES { 320.0 } else { 240.0 };
        let room = if below.height() > needed { below.shrink(12.0) } else { over };
        let words = room.intersect(field.shrink(4.0).with_max_y(room.bottom()));
        self.show_words(&mut widgets::region(ui, "words", words, Layout::default()), shell);

        let end = if then_play { Leave::NewGame } else { Leave::Menu };
        let row = room.with_min_y(room.bottom() - CONTROL);
        // The arrow keys move the player here, so no button may take the focus.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        if widgets::region(ui, "skip", row, Layout::default())
            .add(look::button(&shell.text, "reko-skip"))
            .clicked()
        {
            return Some(end);
        }
        let next = if self.page == PAGES && then_play { "reko-start" } else { "reko-next" };
        let next = look::button(&shell.text, next).key(shell.input.prompt(&actions::NEXT)).primary(true);
        let clicked = widgets::region(ui, "next", row, Layout::right_to_left(Align::Center))
            .add(next.default_focus(false));
        if clicked.clicked() || shell.input.pressed(&actions::NEXT) {
            widgets::cue(ui.ctx(), widgets::Cue::Click);
            self.page += 1;
        }
        (self.page > PAGES).then_some(end)
    }

    fn show_words(&self, ui: &mut Ui, shell: &Shell) {
        let size = if ui.available_width() >= 820.0 { 24.0 } else { 16.0 };
        for (line, colour) in [("a", YELLOW), ("b", INK)] {
            let message = shell.for_device(&format!("reko-lesson-{}{line}", self.page));
            let message = message.with("keys", actions::cluster(&shell.input, &actions::MOVES));
            look::line(
                ui,
                shell.text.say(&message.with("key", shell.input.prompt(&actions::PAUSE))),
                size,
                colour,
            );
        }
        if self.page == PAGES {
            show_line_up(ui, shell);
        }
    }
}

/// Shows the enemies that must be killed on the left, and those to avoid on the right.
fn show_line_up(ui: &mut Ui, shell: &Shell) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::hover());
    let sides = [
        ("reko-kill", [Kind::Zombie, Kind::Cyclops], YELLOW),
        ("reko-avoid", [Kind::Lurker, Kind::Terminator], INK),
    ];
    let halves: [Rect; 2] = row.split_left_right_at_fraction(0.5).into();
    for ((key, kinds, colour), half) in sides.into_iter().zip(halves) {
        for (kind, offset) in kinds.into_iter().zip([-32.0, 32.0]) {
            faces::portrait(ui.painter(), half.center() + vec2(offset, -8.0), 26.0, kind);
        }
        let at = half.center_bottom().round();
        ui.painter().text(at, Align2::CENTER_BOTTOM, shell.text.get(key), theme::pixel(16.0), colour);
    }
}
