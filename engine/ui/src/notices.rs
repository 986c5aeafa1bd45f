//! Messages to the player. They have a strip of their own under the screen, and so cover nothing.

use egui::{Align, Layout, Rect, Stroke, StrokeKind, Ui, vec2};
use store::Problem;

use crate::theme::{self, BAD, CONTROL, GOOD, HALL, INK, NIGHT};
use crate::widgets::{self, Button, Icon};
use crate::{Message, Text};

const INFORMATION_SECONDS: f64 = 6.0;
/// How long a dismissed storage problem stays hidden. A full disk would otherwise warn again after every move.
const QUIET_SECONDS: f64 = 120.0;
const GAP: f32 = 6.0;
const WIDEST: f32 = 880.0;
/// The strip takes at most this share of the window. Words that do not fit in it scroll.
const LARGEST_SHARE: f32 = 0.3;
const MOST_SHOWN: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Information,
    Warning,
    /// A failure of storage, which may recur without the player doing anything.
    Problem,
    /// A warning with a button that exports everything.
    Exportable,
}

struct Notice {
    message: Message,
    kind: Kind,
    /// When an information notice expires. It is set when the notice is first shown.
    until: Option<f64>,
    /// Where the notice is drawn in this frame, or `None` while newer notices take up the room.
    place: Option<Rect>,
}

#[derive(Default)]
pub struct Notices {
    /// The notices that have not expired or been dismissed, oldest first.
    waiting: Vec<Notice>,
    /// Problems that have been dismissed, each with the time at which it may be shown again.
    quiet: Vec<(Message, f64)>,
    /// Whether a notice has been added or dismissed since the last layout.
    has_changed: bool,
    /// The height of the strip of notices in the last frame.
    strip: f32,
}

impl Notices {
    /// Shows a message for a few seconds.
    pub fn inform(&mut self, message: Message) {
        self.add(message, Kind::Information);
    }

    /// Shows a message until the player dismisses it.
    pub fn warn(&mut self, message: Message) {
        self.add(message, Kind::Warning);
    }

    /// Like [`Self::warn`], with a button that exports everything.
    pub fn urge_export(&mut self, message: Message) {
        self.add(message, Kind::Exportable);
    }

    pub(crate) fn problem(&mut self, problem: Problem) {
        let message = Self::describe(problem);
        if self.quiet.iter().all(|(dismissed, _)| *dismissed != message) {
            self.add(message, Kind::Problem);
        }
    }

    fn add(&mut self, message: Message, kind: Kind) {
        self.waiting.retain(|notice| notice.message != message);
        self.waiting.push(Notice { message, kind, until: None, place: None });
        self.has_changed = true;
    }

    pub fn describe(problem: Problem) -> Message {
        match problem {
            Problem::NotRead { name, cause } => {
                Message::new("not-read").with("name", name).because(cause.into())
            }
            Problem::NotWritten { name, cause } => {
                Message::new("not-written").with("name", name).because(cause.into())
            }
            Problem::SetAside { name, kept_as } => {
                Message::new("set-aside").with("name", name).with("kept", kept_as)
            }
            Problem::Newer { name } => Message::new("from-newer-version").with("name", name),
        }
    }

    /// Places the notices at the bottom of `ui`, and returns the room left for the screen. While `holds_still` is set
    /// no notice expires, since that would move what the player is aiming at.
    pub fn lay_out(&mut self, ui: &Ui, text: &Text, now: f64, holds_still: bool) -> Rect {
        self.quiet.retain(|&(_, until)| now < until);
        self.waiting.retain(|notice| holds_still || notice.until.is_none_or(|until| now < until));
        for notice in self.waiting.iter_mut() {
            notice.place = None;
        }
        self.has_changed = false;
        let window = ui.max_rect();
        let width = (window.width() - 2.0 * GAP).min(WIDEST);
        let mut room = window.height() * LARGEST_SHARE;
        let mut bottom = window.bottom();
        // The newest notices are shown first, because they concern what the player has just done.
        for notice in self.waiting.iter_mut().rev().take(MOST_SHOWN) {
            let words_width = width - notice.buttons_width() - 3.0 * GAP;
            let words =
                ui.painter().layout(text.say(&notice.message), theme::reading(16.0), INK, words_width);
            let height = (words.size().y.max(CONTROL) + 2.0 * GAP).ceil();
            if bottom < window.bottom() && height > room {
                break;
            }
            let size = vec2(width, height.min(room.floor()));
            bottom -= size.y + GAP;
            room -= size.y + GAP;
            notice.place =
                Some(Rect::from_min_size(egui::pos2(window.center().x - width / 2.0, bottom), size));
        }
        let strip = if bottom < window.bottom() { window.bottom() - bottom + GAP } else { 0.0 };
        if holds_still && strip > self.strip {
            crate::input::spend_everywhere(ui.ctx());
        }
        self.strip = strip;
        window.with_max_y(window.bottom() - strip)
    }

    /// Call after the screen has been shown in `screen`. Returns whether the player asks for an export.
    pub fn show(&mut self, ui: &mut Ui, screen: Rect, text: &Text, now: f64) -> bool {
        // A click lets dismissed problems show again, since the player must learn if what they just asked for fails.
        if widgets::has_clicked(ui.ctx()) {
            self.quiet.clear();
        }
        ui.painter().rect_filled(ui.max_rect().with_min_y(screen.bottom()), 0.0, NIGHT);
        let mut exports = false;
        let mut number = 0;
        self.waiting.retain_mut(|notice| {
            number += 1;
            let Some(place) = notice.place else { return true };
            if notice.kind == Kind::Information {
                let until = *notice.until.get_or_insert(now + INFORMATION_SECONDS);
                if until > now {
                    ui.ctx().request_repaint_after_secs((until - now) as f32);
                }
            }
            let mut ui = widgets::region(ui, &format!("notice {number}"), place, Layout::default());
            let Some(answer) = notice.show(&mut ui, text) else { return true };
            exports |= answer == Answer::Export;
            if notice.kind == Kind::Problem {
                self.quiet.push((notice.message.clone(), now + QUIET_SECONDS));
            }
            self.has_changed = true;
            false
        });
        if self.has_changed {
            ui.ctx().request_repaint();
        }
        exports
    }
}

#[derive(PartialEq)]
enum Answer {
    Dismiss,
    Export,
}

impl Notice {
    fn buttons_width(&self) -> f32 {
        if self.kind == Kind::Exportable { 2.0 * (CONTROL + 8.0) + 8.0 } else { CONTROL + 16.0 }
    }

    fn show(&self, ui: &mut Ui, text: &Text) -> Option<Answer> {
        HALL.adopt(ui);
        let edge = Stroke::new(2.0, if self.kind == Kind::Information { GOOD } else { BAD });
        ui.painter().rect(ui.max_rect(), theme::ROUNDING, HALL.panel, edge, StrokeKind::Inside);
        let inner = ui.max_rect().shrink(GAP);
        let (left, right) = inner.split_left_right_at_x(inner.right() - self.buttons_width());

        let words = text.say(&self.message);
        let left = left.with_min_x(left.left() + GAP);
        let height = ui.painter().layout(words.clone(), theme::reading(16.0), INK, left.width()).size().y;
        let left = left.shrink2(vec2(0.0, ((left.height() - height) / 2.0 - 1.0).max(0.0)));
        widgets::scrolled(&mut widgets::region(ui, "words", left, Layout::default()), "words", |ui| {
            widgets::make_live(&widgets::paragraph(ui, words, theme::reading(16.0), INK));
        });

        let mut row = widgets::region(ui, "buttons", right, Layout::right_to_left(Align::Center));
        if row.add(Button::new(text.get("dismiss")).width(CONTROL + 8.0)).clicked() {
            return Some(Answer::Dismiss);
        }
        let export = Button::new(text.get("export")).icon(Icon::Save).icon_only(true);
        (self.kind == Kind::Exportable && row.add(export).clicked()).then_some(Answer::Export)
    }
}
