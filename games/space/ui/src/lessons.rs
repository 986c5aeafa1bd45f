//! The card that explains a topic when it is first met. The manual has the same words.

use std::collections::VecDeque;

use arcade_ui::Text;
use arcade_ui::theme::{self, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use space_player::Topic;

use crate::look::ACCENT;
use crate::words;

/// In flight, a card goes by itself after this long.
const SHOWN_SECONDS: f32 = 20.0;

#[derive(Default)]
pub(crate) struct Lessons {
    waiting: VecDeque<Topic>,
    seconds_shown: f32,
}

impl Lessons {
    /// The newest is shown first, since it is about what the player has before them.
    pub(crate) fn add(&mut self, topic: Topic) {
        self.waiting.push_front(topic);
        self.seconds_shown = 0.0;
    }

    pub(crate) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn close(&mut self) {
        self.waiting.pop_front();
        self.seconds_shown = 0.0;
    }

    fn write(&self, ui: &mut Ui, text: &Text) {
        let Some(topic) = self.waiting.front().map(words::key_of) else { return };
        widgets::paragraph(ui, text.get(&format!("space-manual-{topic}")), theme::bold(16.0), ACCENT);
        widgets::paragraph(ui, text.get(&format!("space-manual-{topic}-text")), theme::reading(16.0), INK);
    }

    pub(crate) fn show_in_flight(&mut self, ui: &mut Ui, text: &Text, dt: f32) {
        if self.waiting.is_empty() {
            return;
        }
        widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.write(ui, text);
        });
        self.seconds_shown += dt;
        if self.seconds_shown > SHOWN_SECONDS {
            self.close();
        }
    }

    pub(crate) fn show_in_port(&mut self, ui: &mut Ui, text: &Text) {
        if self.waiting.is_empty() {
            return;
        }
        let is_read = widgets::panel(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let button = |ui: &mut Ui| ui.add(Button::new(text.get("space-got-it")).wide()).clicked();
            if ui.available_width() < 700.0 {
                self.write(ui, text);
                return button(ui);
            }
            widgets::two_columns(ui, 0.86, 12.0, |left, right| {
                self.write(left, text);
                button(right)
            })
        });
        // One who leaves port with the card up has had time to read it.
        self.seconds_shown = SHOWN_SECONDS - 1.0;
        if is_read {
            self.close();
            ui.ctx().request_repaint();
        }
    }
}
