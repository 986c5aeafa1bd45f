//! Things that the player is told on top of whatever screen is in view.

use egui::{Align, Align2, Area, Frame, Id, Layout, Order, Stroke, Ui, vec2};
use store::Problem;

use crate::theme::{self, BAD, GOOD, HALL};
use crate::widgets::{Button, make_live, paragraph};
use crate::{Message, Text};

const INFORMATION_SECONDS: f64 = 6.0;
/// A dismissed warning stays quiet for this long, or a full disk would repeat it after every move.
const QUIET_SECONDS: f64 = 120.0;
const MOST_SHOWN: usize = 2;

struct Notice {
    message: Message,
    warning: bool,
    /// When it is forgotten. A warning has no such time until it is dismissed.
    until: Option<f64>,
    dismissed: bool,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Shows a message for a few seconds.
    pub fn inform(&mut self, message: Message) {
        self.0.retain(|notice| notice.message != message);
        self.0.push(Notice { message, warning: false, until: None, dismissed: false });
    }

    /// Shows a message until the player dismisses it.
    pub fn warn(&mut self, message: Message) {
        if self.0.iter().all(|notice| notice.message != message) {
            self.0.push(Notice { message, warning: true, until: None, dismissed: false });
        }
    }

    pub(crate) fn problem(&mut self, problem: Problem) {
        self.warn(Self::describe(problem));
    }

    pub fn describe(problem: Problem) -> Message {
        match problem {
            Problem::NotRead { name, cause } => {
                Message::new("not-read").with("name", name).with("cause", cause)
            }
            Problem::NotWritten { name, cause } => {
                Message::new("not-written").with("name", name).with("cause", cause)
            }
            Problem::SetAside { name, kept_as } => {
                Message::new("set-aside").with("name", name).with("kept", kept_as)
            }
            Problem::Newer { name } => Message::new("from-newer-version").with("name", name),
        }
    }

    pub fn show(&mut self, ctx: &egui::Context, text: &Text, now: f64) {
        self.0.retain(|notice| notice.until.is_none_or(|until| now < until));
        let waiting = self.0.iter().filter(|notice| !notice.dismissed).count();
        if waiting == 0 {
            return;
        }
        let width = (ctx.content_rect().width() - 16.0).min(720.0);
        let area = Area::new(Id::unique("notices")).order(Order::Foreground);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -8.0)).default_width(width).show(ctx, |ui| {
            ui.set_width(width);
            HALL.adopt(ui);
            // The newest answer what the player has just done. The older ones wait behind them.
            for notice in
                self.0.iter_mut().filter(|notice| !notice.dismissed).skip(waiting.saturating_sub(MOST_SHOWN))
            {
                if !notice.warning {
                    let until = *notice.until.get_or_insert(now + INFORMATION_SECONDS);
                    ctx.request_repaint_after_secs((until - now) as f32);
                }
                if show_one(ui, notice, text) {
                    notice.dismissed = true;
                    notice.until = Some(now + QUIET_SECONDS);
                }
            }
        });
    }
}

/// Returns whether the player dismissed it.
fn show_one(ui: &mut Ui, notice: &Notice, text: &Text) -> bool {
    let edge = Stroke::new(2.0, if notice.warning { BAD } else { GOOD });
    let frame = Frame::new().fill(HALL.panel).stroke(edge).corner_radius(theme::ROUNDING).inner_margin(8);
    let row = |ui: &mut Ui| {
        let dismissed = ui.add(Button::new(text.get("dismiss")).width(64.0)).clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            let (words, font) = (text.say(&notice.message), theme::reading(16.0));
            let height =
                ui.painter().layout(words.clone(), font.clone(), theme::INK, ui.available_width()).size().y;
            ui.add_space(((theme::CONTROL - height) / 2.0).max(0.0));
            make_live(&paragraph(ui, words, font, theme::INK));
        });
        dismissed
    };
    let size = vec2(ui.available_width() - 20.0, theme::CONTROL);
    frame.show(ui, |ui| ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Min), row).inner).inner
}
