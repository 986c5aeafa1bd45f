//! What surrounds the board during play: the top bar, the instructions and aid buttons below, and the pause screen.

use arcade_ui::input::{Action, BACK, Device};
use arcade_ui::text::clock;
use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Align, Layout, Rect, Ui, vec2};
use mines_rules::{Setup, Status};

use super::{Play, Request};
use crate::habits::{Chording, Habits};
use crate::launch::Errand;
use crate::look::{self, PALETTE, YELLOW};
use crate::session::Session;
use crate::{actions, words};

/// Which of the top bar's buttons were clicked.
pub(super) struct TopBar {
    pub menu: bool,
    pub pause: bool,
    pub request: Option<Request>,
}

pub(super) fn show_top(
    ui: &mut Ui,
    bar: Rect,
    shell: &Shell,
    session: &Session,
    shows_figures: bool,
) -> TopBar {
    look::bar(ui, bar, bar.bottom());
    let text = &shell.text;
    let row = bar.shrink(8.0);
    let compact = bar.width() < 1100.0;
    let button = |key: &str, icon, action: &Action| {
        Button::new(text.get(key)).icon(icon).key(shell.input.prompt(action)).icon_only(compact)
    };
    let mut left = widgets::region(ui, "left", row, Layout::left_to_right(Align::Center));
    let menu = left.add(button("menu", Icon::Back, &BACK)).clicked();
    let mut right = widgets::region(ui, "right", row, Layout::right_to_left(Align::Center));
    let restart = right.add(button("mines-restart", Icon::Restart, &actions::RESTART)).clicked();
    // A game that is over cannot be paused, so its figures take the button's place.
    let second = if session.is_over() {
        button("mines-figures", Icon::Bars, &actions::FIGURES).selected(shows_figures)
    } else {
        button("pause", Icon::Pause, &actions::PAUSE)
    };
    let second = right.add(second).clicked();
    let request =
        restart.then_some(Request::Again).or((second && session.is_over()).then_some(Request::Figures));

    let between = row.with_min_x(left.min_rect().right()).with_max_x(right.min_rect().left());
    let middle = Rect::from_center_size(row.center() + vec2(0.0, 2.0), vec2(352.0, row.height()));
    let figures = if between.contains(middle.right_center()) { middle } else { between };
    let game = session.game();
    let left = if game.status() == Status::Won { 0 } else { game.mines_left() };
    let mines = (text.get("mines-left"), left.to_string(), if left < 0 { BAD } else { YELLOW });
    widgets::figures(
        ui,
        figures,
        &[mines, (text.get("mines-clock"), clock(session.elapsed_ms(shell.now)), INK)],
    );
    TopBar { menu, pause: second && !session.is_over(), request }
}

impl Play {
    pub(super) fn show_orders(&mut self, ui: &mut Ui, strip: Rect, shell: &Shell) -> Option<Request> {
        let room = strip.shrink2(vec2(16.0, 12.0));
        let narrow = theme::is_narrow(strip);
        let zooms = self.surface.needs_camera() && !self.session.is_paused();
        let is_labelled = strip.width() >= 1200.0;
        let width = if is_labelled { 448.0 } else { 160.0 }
            + if zooms || shell.input.is_touch() { 168.0 } else { 0.0 };
        let (words, buttons) = if narrow {
            room.split_top_bottom_at_y(room.bottom() - theme::CONTROL)
        } else {
            room.split_left_right_at_x(room.right() - width)
        };
        let row = Rect::from_center_size(buttons.center(), vec2(width, theme::CONTROL));
        let mut row = widgets::region(ui, "aids", row, Layout::left_to_right(Align::Min));
        let aids = [
            ("mines-hint", Icon::Hint, &actions::HINT, Request::Hint),
            ("mines-odds", Icon::Percent, &actions::ODDS, Request::Odds),
            ("mines-undo", Icon::Undo, &actions::UNDO, Request::Undo),
        ];
        let mut clicked = None;
        for (key, icon, action, request) in aids {
            let button = Button::new(shell.text.get(key))
                .icon(icon)
                .key(shell.input.prompt(action))
                .icon_only(!is_labelled)
                .repeats(matches!(request, Request::Undo));
            let button = if is_labelled { button.width(144.0) } else { button };
            let button =
                if matches!(request, Request::Odds) { button.selected(self.shows_odds) } else { button };
            let obstacle = self.obstacle(request).map(|key| shell.text.get(key));
            clicked = row.add(button.disabled_because(obstacle)).clicked().then_some(request).or(clicked);
        }
        if shell.input.is_touch() {
            let was_flagging = self.surface.is_flagging;
            self.surface.show_switch(&mut row, shell);
            if self.surface.is_flagging != was_flagging {
                self.save_due_at = shell.now;
            }
        } else if zooms {
            self.surface.show_zoom_buttons(&mut row, shell);
        }
        let (words, align) = if narrow {
            (words, Align::Center)
        } else {
            (words.with_max_x(words.right() - 12.0), Align::Min)
        };
        let mut column = widgets::region(ui, "orders", words, Layout::top_down(align));
        column.spacing_mut().item_spacing.y = 4.0;
        match self.coach.explanation(&shell.text, self.session.game()).filter(|_| !self.session.is_paused()) {
            Some(sentence) => widgets::make_live(&widgets::paragraph(
                &mut column,
                sentence,
                theme::bold(if is_labelled { 18.0 } else { 16.0 }),
                INK,
            )),
            None => self.show_prompts(&mut column, shell),
        }
        clicked
    }

    /// Shows a line about the game, and up to two lines about the controls if there is room.
    fn show_prompts(&self, ui: &mut Ui, shell: &Shell) {
        let text = &shell.text;
        let game = self.session.game();
        let prompt = |action| shell.input.prompt(action);
        let (promise, weakened) = match game.setup() {
            Setup::Random { first_click, .. } => words::rule_promise(text, *first_click, game.size()),
            Setup::Fixed(_) => (text.get("mines-given-board"), false),
        };
        let note = words::variant_note(text, game.size().variant());
        let errand = self.session.origin().errand;
        let (name, orders) = match self.session.origin().daily {
            _ if self.shows_odds => (text.get("mines-practice"), self.coach.legend(text)),
            _ if let Some(errand @ Errand::Field(number)) = errand => (
                words::with_variant(text, words::errand_name(text, errand), game.size().variant()),
                words::of_mission(text, number, "-orders"),
            ),
            _ if self.session.is_assisted() => (text.get("mines-practice"), text.get("mines-assisted-note")),
            _ if let Some(ghost) = &self.ghost => (text.get("mines-race"), text.say(&ghost.standing())),
            _ if let Some([least, most]) = self.session.origin().bv3 => {
                let range = Message::new("mines-range-orders").with("least", least).with("most", most);
                (text.get("mines-practice"), text.say(&range))
            }
            Some(day) => {
                (format!("{} {day}", text.get("mines-daily-short")), text.get("mines-promise-no-guess"))
            }
            None if let Some(errand) = errand => (words::errand_name(text, errand), note),
            None if !note.is_empty() && !weakened => (words::board_name(text, game.size()), note),
            None if game.turns() == 0 || weakened => (words::board_name(text, game.size()), promise),
            None => (words::board_name(text, game.size()), text.get("mines-orders")),
        };
        let uses_keys = self.surface.keyboard && shell.input.device() == Device::Desk;
        let habits = Habits::of(ui);
        let uses_mouse = !uses_keys && shell.input.device() == Device::Desk;
        let controls = if habits.no_flags {
            Message::new("mines-hint-no-flags")
        } else if uses_mouse && habits.chording != Chording::Left {
            Message::new(if habits.chording == Chording::Right {
                "mines-hint-chord-right"
            } else {
                "mines-hint-chord-both"
            })
        } else if uses_keys {
            Message::new("mines-hint-keys")
        } else if shell.input.is_touch() && self.surface.is_flagging {
            Message::new("mines-hint-controls-flagging")
        } else {
            shell.for_device("mines-hint-controls")
        };
        let controls = controls.with("open", prompt(&actions::OPEN)).with("flag", prompt(&actions::FLAG));
        let more = match (self.surface.needs_camera(), uses_keys) {
            (true, true) => Message::new("mines-hint-large-keys"),
            (true, false) => shell.for_device("mines-hint-large"),
            (false, true) => Message::new("mines-hint-aids"),
            (false, false) => shell.for_device("mines-hint-more"),
        };
        let more = more.with("in", prompt(&actions::ZOOM_IN)).with("out", prompt(&actions::ZOOM_OUT));
        let bottom = ui.max_rect().bottom() + 8.0;
        widgets::paragraph(
            ui,
            format!("{name} · {orders}"),
            theme::bold(16.0),
            if weakened { YELLOW } else { INK },
        );
        for line in [controls, more].map(|message| text.say(&message)) {
            let height =
                ui.painter().layout(line.clone(), theme::reading(16.0), DIM, ui.available_width()).size().y;
            if ui.cursor().top() + height <= bottom {
                widgets::paragraph(ui, line, theme::reading(16.0), DIM);
            }
        }
    }
}

/// Draws a sign with a title and warning tape in the middle of the board. Returns a `Ui` for its contents.
pub(super) fn sign(ui: &mut Ui, viewport: Rect, height: f32, title: &str) -> Ui {
    let sign = Rect::from_center_size(viewport.center(), vec2(viewport.width().min(512.0) - 32.0, height));
    ui.painter().rect_filled(sign, 0.0, PALETTE.panel);
    look::tape(ui.painter(), sign.with_max_y(sign.top() + 8.0));
    look::tape(ui.painter(), sign.with_min_y(sign.bottom() - 8.0));
    let mut ui = widgets::region(ui, "sign", sign.shrink2(vec2(16.0, 32.0)), Layout::top_down(Align::Center));
    ui.spacing_mut().item_spacing.y = 16.0;
    widgets::paragraph(&mut ui, title, theme::pixel_fitting(title, sign.width() - 32.0, 24.0), YELLOW);
    ui
}

/// Shows the pause sign in place of the board. Returns whether the player wants to resume.
pub(super) fn show_pause(ui: &mut Ui, viewport: Rect, shell: &Shell) -> bool {
    let mut ui = sign(ui, viewport, 208.0, &shell.text.get("mines-paused"));
    widgets::paragraph(&mut ui, shell.text.get("mines-paused-note"), theme::reading(18.0), INK);
    let resume =
        Button::new(shell.text.get("resume")).icon(Icon::Play).key(shell.input.prompt(&actions::PAUSE));
    ui.add(resume.width(224.0).primary(true)).clicked()
}
