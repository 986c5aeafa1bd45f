//! The panel that shows a game's result, in the strip under the board.

use arcade_ui::theme::{self, BAD, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Align, Layout, Rect, Ui, vec2};
use mines_rules::{CAMPAIGN_FIELDS, Figure, Rule, Status};

use super::{Request, ghost};
use crate::actions;
use crate::figures::Sheet;
use crate::launch::Errand;
use crate::look::{PALETTE, YELLOW};
use crate::records::{Daily, Records};
use crate::session::Session;

/// Play again gets the focus only after this delay, so that a key pressed in haste does not dismiss the result.
const FOCUS_DELAY_SECONDS: f64 = 0.6;
/// How many remarks the catalogue has for a win, and for a loss.
const REMARKS: u64 = 4;
/// The width of the buttons when Review has its label.
const ALL_LABELS: f32 = 464.0;
/// The width in which the speed fits beside the other figures.
const ROOM_FOR_FOUR: f32 = 420.0;

pub(super) struct Debrief {
    best_ms: Option<u64>,
    new_best: bool,
    remark: Message,
    sheet: Option<Sheet>,
    focus_at: Option<f64>,
}

impl Debrief {
    /// `records` must not hold this game yet.
    pub(super) fn new(session: &Session, records: &Records, shell: &Shell) -> Self {
        let won = session.game().status() == Status::Won;
        let time_ms = session.game().time_ms();
        let earlier_best = records.best_ms(session.category());
        let ranked = session.is_ranked();
        let new_best = won && ranked && earlier_best.is_none_or(|best| time_ms < best);
        let sheet = session.performance().map(|performance| Sheet {
            performance,
            size: session.game().size(),
            time_ms,
        });
        let bv3 = sheet.map_or(0, |sheet| sheet.performance.bv3);
        let is_best_at_bv3 =
            ranked && records.best_ms_at(session.category(), bv3).is_some_and(|best| time_ms < best);
        let remark = match won {
            true if new_best => "mines-remark-best".to_owned(),
            true if is_best_at_bv3 => "mines-remark-best-bv3".to_owned(),
            true if let Some(Errand::Field(number)) = session.origin().errand => {
                let ending = if session.is_assisted() {
                    "aided"
                } else if number == CAMPAIGN_FIELDS {
                    "last"
                } else {
                    "clean"
                };
                format!("mines-remark-field-{ending}")
            }
            false if session.game().size().rule() == Rule::Fair => "mines-remark-fair".to_owned(),
            true if session.is_assisted() => "mines-remark-assisted".to_owned(),
            true if session.origin().daily.is_some_and(|day| records.daily(day) != Daily::Untried) => {
                "mines-remark-daily-again".to_owned()
            }
            true if let Some(Errand::Weekly(day)) = session.origin().errand => {
                if records.weekly(day) == Daily::Untried {
                    "mines-remark-weekly"
                } else {
                    "mines-remark-daily-again"
                }
                .to_owned()
            }
            true if session.origin().daily.is_some() => "mines-remark-daily".to_owned(),
            true if session.origin().chosen => "mines-remark-chosen".to_owned(),
            true if session.origin().bv3.is_some() => "mines-remark-range".to_owned(),
            true if !ranked => "mines-remark-first-click".to_owned(),
            true => format!("mines-remark-won-{}", records.games.len() as u64 % REMARKS),
            false => format!("mines-remark-lost-{}", records.games.len() as u64 % REMARKS),
        };
        let remark = match session.ghost().filter(|_| won && !session.is_assisted()) {
            Some(recording) => ghost::verdict(&shell.text, recording, time_ms),
            None => Message::new(remark).with("bv3", bv3),
        };
        let best_ms = if new_best { Some(time_ms) } else { earlier_best };
        Self {
            best_ms,
            new_best: new_best || (won && is_best_at_bv3),
            remark,
            sheet,
            focus_at: Some(shell.now + FOCUS_DELAY_SECONDS),
        }
    }

    /// Shows all the figures over the board.
    pub(super) fn show_figures(&self, ui: &mut Ui, viewport: Rect, text: &Text) {
        ui.painter().rect_filled(viewport, 0.0, PALETTE.ground.gamma_multiply(0.94));
        let mut sheet = widgets::region(ui, "sheet", viewport, Layout::default());
        widgets::scrolled(&mut sheet, "sheet", |ui| {
            egui::Frame::new().inner_margin(16).show(ui, |ui| match &self.sheet {
                Some(sheet) => sheet.show(ui, text),
                None => widgets::centred(ui, text.get("mines-figures-in-review"), theme::reading(18.0), INK),
            });
        });
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        strip: Rect,
        shell: &Shell,
        session: &Session,
    ) -> Option<Request> {
        let text = &shell.text;
        let game = session.game();
        let (headline, colour) =
            if game.status() == Status::Won { ("mines-won", GOOD) } else { ("mines-lost", BAD) };
        ui.painter().hline(strip.x_range(), strip.top() + 1.0, (4.0, colour));
        let [words, figures, buttons] = divide(strip);

        let align = if theme::is_narrow(strip) { Align::Center } else { Align::Min };
        let mut column = widgets::region(ui, "verdict", words, Layout::top_down(align));
        column.spacing_mut().item_spacing.y = 4.0;
        let headline = text.get(headline);
        let font = theme::pixel_fitting(&headline, words.width(), 24.0);
        widgets::make_live(&widgets::paragraph(&mut column, &headline, font, colour));
        let remark_colour = if self.new_best { YELLOW } else { DIM };
        widgets::paragraph(&mut column, text.say(&self.remark), theme::reading(16.0), remark_colour);

        let best = self.best_ms.map_or("-".to_owned(), |best| text.exact_time(best));
        let values = [
            ("mines-time", text.exact_time(game.time_ms()), INK),
            ("mines-turns", game.turns().to_string(), INK),
            ("mines-personal-best", best, YELLOW),
        ];
        let mut values = Vec::from(values.map(|(key, value, colour)| (text.get(key), value, colour)));
        if let Some(sheet) = self.sheet.filter(|_| figures.width() >= ROOM_FOR_FOUR) {
            values.insert(1, (text.get("mines-bv3-per-second"), sheet.written(text, Figure::Speed), INK));
        }
        widgets::figures(ui, figures, &values);

        let mut row = widgets::region(ui, "buttons", buttons, Layout::left_to_right(Align::Center));
        let button =
            |key, icon, action| Button::new(text.get(key)).icon(icon).key(shell.input.prompt(action));
        let undo = session.can_undo()
            && row.add(button("mines-undo", Icon::Undo, &actions::UNDO).icon_only(true)).clicked();
        let review = row
            .add(
                button("mines-review", Icon::Search, &actions::REVIEW)
                    .icon_only(buttons.width() < ALL_LABELS),
            )
            .clicked();
        let (key, icon) = if session.next_field().is_some() {
            ("mines-next-field", Icon::Forward)
        } else {
            ("play-again", Icon::Restart)
        };
        let again = row.add(button(key, icon, &actions::RESTART).wide().primary(true));
        if self.focus_at.take_if(|at| shell.now >= *at).is_some() {
            again.request_focus();
        }
        if let Some(at) = self.focus_at {
            ui.ctx().request_repaint_after_secs((at - shell.now) as f32);
        }
        [(undo, Request::Undo), (review, Request::Review), (again.clicked(), Request::Again)]
            .into_iter()
            .find_map(|(clicked, request)| clicked.then_some(request))
    }
}

/// Splits the strip into areas for the words, the figures and the buttons.
fn divide(strip: Rect) -> [Rect; 3] {
    let room = strip.shrink2(vec2(16.0, 14.0));
    if theme::is_narrow(strip) {
        let (rest, button) = room.split_top_bottom_at_y(room.bottom() - theme::CONTROL);
        let (words, figures) = rest.split_top_bottom_at_y(rest.bottom() - 60.0);
        [words, figures, button]
    } else {
        let (rest, button) = room
            .split_left_right_at_x(room.right() - if strip.width() >= 1200.0 { ALL_LABELS } else { 328.0 });
        let (words, figures) = rest.split_left_right_at_fraction(0.42);
        [words.shrink2(vec2(0.0, 2.0)), figures, button.shrink2(vec2(0.0, 10.0))]
    }
}
