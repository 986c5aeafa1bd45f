//! Learns a gamepad's layout, by asking for each control in turn. It can be done with that gamepad alone.

use arcade_ui::input::{Control, PadButton, PadLayout, PadLink, PadPart, RawPad};
use arcade_ui::theme::{self, DIM, HALL, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell};
use egui::{Key, Ui};

/// A control that the pad lacks is passed over after this long.
const PATIENCE_SECONDS: f64 = 6.0;
/// Everything must have been still for this long before the next control is asked for.
const REST_SECONDS: f64 = 0.3;
const LEAST_CHANGE: f32 = 0.55;
const TREMBLE: f32 = 0.1;

pub(super) enum Outcome {
    Learnt(String, PadLayout),
    Cancelled,
}

pub(super) struct PadSetup {
    id: u32,
    /// The controls that are still to be asked for, the next one last.
    parts: Vec<PadPart>,
    layout: PadLayout,
    /// The pad's values at rest or, while `is_settling`, when they last changed.
    rest: Vec<f32>,
    is_settling: bool,
    since: f64,
}

impl PadSetup {
    pub(super) fn new(pad: &RawPad, now: f64) -> Self {
        let sticks = (0..4).flat_map(|axis| [PadPart::Less(axis), PadPart::More(axis)]);
        let parts = PadButton::ALL.map(PadPart::Button).into_iter().chain(sticks).rev().collect();
        // The button that began this is given a second to come up.
        Self {
            id: pad.id,
            parts,
            layout: PadLayout::default(),
            rest: pad.values.clone(),
            is_settling: true,
            since: now + 1.0,
        }
    }

    /// The value that has moved the furthest from `rest`, and how far.
    fn greatest_change(&self, values: &[f32]) -> Option<(usize, f32)> {
        let changes = values.iter().zip(&self.rest).map(|(value, rest)| (value - rest).abs());
        changes.enumerate().max_by(|(_, one), (_, other)| one.total_cmp(other))
    }

    fn watch(&mut self, values: &[f32], now: f64) {
        let (index, change) = self.greatest_change(values).unwrap_or_default();
        if self.is_settling {
            let is_held = self.layout.0.last().is_some_and(|link| link.share(values) > 0.5);
            if change > TREMBLE || is_held {
                self.rest = values.to_vec();
                self.since = now;
            } else if now > self.since + REST_SECONDS {
                // A browser gives a trigger as 0 until it has been used, so its rest is known only now.
                if let Some(link) = self.layout.0.last_mut() {
                    link.rest = values.get(usize::from(link.index)).copied().unwrap_or(link.rest);
                }
                self.is_settling = false;
                self.since = now;
            }
        } else if change > LEAST_CHANGE {
            let rest = self.rest[index];
            // A stick or a trigger is noticed on its way to its end.
            let active = if rest > 1.1 { values[index] } else { (values[index] - rest).signum() };

            self.layout.0.extend(self.parts.pop().map(|part| PadLink {
                part,
                index: index as u16,
                rest,
                active,
            }));
            self.is_settling = true;
            self.since = now;
        } else if now > self.since + PATIENCE_SECONDS {
            self.skip(now);
        }
    }

    fn skip(&mut self, now: f64) {
        self.parts.pop();
        self.since = now;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Outcome> {
        let text = &shell.text;
        let Some(pad) = shell.input.raw_pads().iter().find(|pad| pad.id == self.id) else {
            return Some(Outcome::Cancelled);
        };
        let heard = shell.input.listen();
        ui.ctx().request_repaint();
        self.watch(&pad.values, shell.now);
        let request = match self.parts.last() {
            _ if self.is_settling => Message::new("pads-let-go"),
            // A pad that has done nothing keeps the layout that it had.
            None if self.layout.0.is_empty() => return Some(Outcome::Cancelled),
            None => return Some(Outcome::Learnt(pad.model.clone(), std::mem::take(&mut self.layout))),
            Some(PadPart::Button(button)) => Message::new(format!("pads-button-{}", *button as usize)),
            Some(PadPart::Less(axis)) => Message::new(format!("pads-less-{axis}")),
            Some(PadPart::More(axis)) => Message::new(format!("pads-more-{axis}")),
        };
        let skips = widgets::page(ui, 560.0, |ui| {
            ui.set_min_height(280.0);
            widgets::centred(ui, text.get("pads-set-up"), theme::bold(28.0), HALL.accent);
            let left = Message::new("pads-left").with("count", self.parts.len());
            widgets::centred(ui, text.say(&left), theme::reading(16.0), DIM);
            let skips = widgets::choice(
                ui,
                None,
                vec![(true, Button::new(text.get("pads-skip"))), (false, Button::new(text.get("back")))],
            );
            ui.vertical_centered(|ui| {
                widgets::make_live(&widgets::paragraph(ui, text.say(&request), theme::bold(22.0), INK))
            });
            skips
        });
        if skips == Some(true) || heard == Some(Control::Key(Key::Space)) {
            self.skip(shell.now);
        }
        (skips == Some(false) || heard == Some(Control::Key(Key::Escape))).then_some(Outcome::Cancelled)
    }
}
