//! A race or a shared field in a room on a server. Updates are handed to it, and reports taken from it.

mod standings;

use arcade_ui::input::BACK;
use arcade_ui::text::clock;
use arcade_ui::theme::{self, BAD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Align, Align2, Color32, Layout, Painter, Rect, Ui, vec2};
use mines_rules::online::{Contest, Malformed, Report, SPARE_LIVES, Update, View};
use mines_rules::{Cell, Event, Face, Move};
use sim::Game;

use crate::board::Lens;
use crate::board::notes::{self, Mark};
use crate::habits::Habits;
use crate::look::{self, SOOT, YELLOW};
use crate::sounds;
use crate::surface::Surface;

const SECONDS_BETWEEN_POINTINGS: f64 = 0.08;
/// A cursor has its name only for a moment after it has moved, since the name covers cells.
const NAME_SECONDS: f64 = 1.5;

pub struct RoomPlay {
    view: View,
    /// Each seat's.
    names: Vec<String>,
    surface: Surface,
    /// When the field's clock was at zero, on the shell's.
    started_at: f64,
    /// The cell that the others were last told this player points at, and when.
    pointed: (Option<Cell>, f64),
    /// When each seat's cursor last moved.
    moved_at: Vec<f64>,
    reports: Vec<Report>,
}

impl RoomPlay {
    pub fn new(update: &Update, names: Vec<String>) -> Result<Self, Malformed> {
        let view = View::new(update)?;
        let surface = Surface::new(view.shown.size());
        Ok(Self {
            view,
            moved_at: vec![0.0; names.len()],
            names,
            surface,
            started_at: f64::INFINITY,
            pointed: (None, 0.0),
            reports: Vec::new(),
        })
    }

    /// Sounds and effects are made only if the field `is_in_view`.
    pub fn hear(&mut self, update: Update, is_in_view: bool, shell: &mut Shell) -> Result<(), Malformed> {
        let size = self.view.shown.size();
        let had_ended = self.view.own().is_none_or(|own| own.ended_ms.is_some());
        let has_cells = matches!(update, Update::Field { .. } | Update::Cells { .. });
        if let Update::Standings { clock_ms, .. } = update {
            // The update that came the quickest tells the time best.
            self.started_at = self.started_at.min(shell.now - clock_ms as f64 / 1000.0);
        } else if let Update::Pointed(seat, _) = update {
            *self.moved_at.get_mut(usize::from(seat)).ok_or(Malformed)? = shell.now;
        }
        let mut event = self.view.hear(update)?;
        if self.view.shown.size() != size {
            return Err(Malformed);
        } else if !had_ended && self.view.own().is_some_and(|own| own.left == 0) {
            event = Some(Event::Won);
        }
        match event.filter(|_| is_in_view) {
            Some(event) => self.surface.react(&[event], &self.view.shown, shell),
            None if has_cells && !self.view.shown.changed().is_empty() => self.surface.forget(),
            None => {}
        }
        self.surface.pressing = self.surface.pressing.filter(|_| !has_cells);
        Ok(())
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    pub fn observation(&self) -> serde_json::Value {
        let mut observation = serde_json::json!(self.view.shown.observe());
        observation["standings"] = serde_json::json!(self.view.standings);
        observation
    }

    fn clock_ms(&self, now: f64) -> i64 {
        ((now - self.started_at) * 1000.0) as i64
    }

    /// The seconds until the player may move: those of the countdown, or of a mine's penalty.
    fn wait(&self, now: f64) -> Option<u64> {
        let held_until = self.view.own().map_or(0, |own| own.held_until_ms);
        let left = i64::from(held_until).saturating_sub(self.clock_ms(now));
        (left > 0 && self.started_at.is_finite()).then(|| left.unsigned_abs().div_ceil(1000))
    }

    /// When the game ended for this player or, for a watcher, for everybody.
    fn ended_ms(&self) -> Option<u32> {
        let last = || self.view.standings.iter().filter_map(|standing| standing.ended_ms).max();
        self.view.own().map_or_else(|| last().filter(|_| self.view.is_over()), |own| own.ended_ms)
    }

    /// Returns whether the player is going back to the lobby.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let [top, middle, strip] = look::divide(ui.max_rect());
        self.surface.place(ui, middle, shell);
        let no_flags = Habits::of(ui).no_flags;
        for touch in self.surface.read(ui, shell).into_iter().filter_map(|deed| deed.touch) {
            self.make(touch.move_in(&self.view.shown), no_flags, shell);
        }
        self.point(ui, shell);

        let names = self.names.iter().zip(&self.moved_at);
        let names: Vec<_> =
            names.map(|(name, at)| Some(name.as_str()).filter(|_| shell.now < at + NAME_SECONDS)).collect();
        self.surface
            .paint(ui, &self.view.shown, shell, |painter, lens| annotate(painter, lens, &self.view, &names));
        if let Some(seconds) = self.wait(shell.now) {
            paint_countdown(ui.painter(), middle, seconds);
        }
        if self.ended_ms().is_none() {
            ui.ctx().request_repaint_after_secs(0.2);
        }
        let leaves = self.show_top(ui, top, shell) | self.show_strip(ui, strip, shell);
        leaves || widgets::backing_out(ui, shell)
    }

    fn make(&mut self, action: Move, no_flags: bool, shell: &mut Shell) {
        let face = self.view.shown.face(action.cell());
        let is_unwanted = no_flags && matches!(action, Move::Flag(_)) && face != Some(Face::Flag);
        if is_unwanted || self.view.seat.is_none() || self.ended_ms().is_some() {
            return;
        } else if self.wait(shell.now).is_some() {
            return shell.audio.play(&sounds::REFUSED);
        }
        let Some((report, event)) = self.view.make(action) else { return };
        self.reports.push(report);
        match event {
            Some(event) => self.surface.react(&[event], &self.view.shown, shell),
            // The cells stay pressed until the server has said what is under them.
            None => self.surface.pressing = Some((action.cell(), matches!(action, Move::Chord(_)))),
        }
    }

    fn point(&mut self, ui: &Ui, shell: &Shell) {
        let cell = self
            .surface
            .aimed_at(shell)
            .filter(|_| self.view.contest == Contest::CoOp && self.view.seat.is_some());
        let Some(cell) = cell.filter(|&cell| self.pointed.0 != Some(cell)) else { return };
        if shell.now >= self.pointed.1 + SECONDS_BETWEEN_POINTINGS {
            self.pointed = (Some(cell), shell.now);
            self.reports.push(Report::Point(cell));
        } else {
            ui.ctx().request_repaint_after_secs(SECONDS_BETWEEN_POINTINGS as f32);
        }
    }

    fn show_top(&self, ui: &mut Ui, bar: Rect, shell: &Shell) -> bool {
        look::bar(ui, bar, bar.bottom());
        let text = &shell.text;
        let row = bar.shrink(8.0);
        let back = Button::new(text.get("room")).icon(Icon::Back).key(shell.input.prompt(&BACK));
        let back =
            widgets::region(ui, "left", row, Layout::default()).add(back.icon_only(bar.width() < 1100.0));
        let time_ms = self.ended_ms().map_or(self.clock_ms(shell.now).max(0).unsigned_abs(), u64::from);
        let is_cleared = self.view.own().is_some_and(|own| own.left == 0);
        let mines_left = if is_cleared { 0 } else { self.view.shown.mines_left() };
        let mut figures = vec![
            (text.get("mines-left"), mines_left.to_string(), YELLOW),
            (text.get("mines-clock"), clock(time_ms), INK),
        ];
        if self.view.contest == Contest::CoOp {
            let lives = (usize::from(SPARE_LIVES) + 1).saturating_sub(self.view.blown.len());
            figures.push((
                text.get("mines-room-lives"),
                lives.to_string(),
                if lives > 1 { INK } else { BAD },
            ));
        }
        let middle = Rect::from_center_size(row.center() + vec2(0.0, 2.0), vec2(420.0, row.height()));
        widgets::figures(ui, middle.intersect(row.with_min_x(back.rect.right())), &figures);
        back.clicked()
    }

    fn advice(&self, shell: &Shell) -> Message {
        let is_race = self.view.contest == Contest::Race;
        let is_cleared = self.view.standings.iter().any(|standing| standing.left == 0);
        let key = match (self.ended_ms(), self.view.seat) {
            (Some(_), Some(_)) if is_race => "mines-room-finished",
            (Some(_), _) if is_cleared => "mines-room-cleared",
            (Some(_), _) => "mines-room-lost",
            (None, None) if is_race => "mines-room-watching-race",
            (None, None) => "mines-room-watching",
            _ if self.wait(shell.now).is_some() && self.clock_ms(shell.now) >= 0 => "mines-room-held",
            _ if is_race => "mines-room-race",
            _ => "mines-room-co-op",
        };
        Message::new(key)
            .with("time", shell.text.stopwatch(self.ended_ms().unwrap_or(0).into()))
            .with("place", self.view.seat.map_or(0, |seat| standings::place(&self.view, seat)))
    }

    fn show_strip(&mut self, ui: &mut Ui, strip: Rect, shell: &Shell) -> bool {
        look::bar(ui, strip, strip.top());
        let room = strip.shrink2(vec2(16.0, 8.0));
        let (words, buttons) = if theme::is_narrow(strip) {
            room.split_top_bottom_at_y(room.bottom() - theme::CONTROL)
        } else {
            room.split_left_right_at_x(room.right() - 232.0)
        };
        let mut column = widgets::region(ui, "standings", words.shrink2(vec2(4.0, 0.0)), Layout::default());
        column.spacing_mut().item_spacing.y = 4.0;
        widgets::make_live(&widgets::paragraph(
            &mut column,
            shell.text.say(&self.advice(shell)),
            theme::bold(16.0),
            INK,
        ));
        standings::show(&column, column.available_rect_before_wrap(), &shell.text, &self.view, &self.names);
        let row = Rect::from_center_size(buttons.center(), vec2(224.0, theme::CONTROL));
        let mut row = widgets::region(ui, "buttons", row, Layout::left_to_right(Align::Min));
        if self.ended_ms().is_some() {
            return row.add(Button::new(shell.text.get("to-the-room")).primary(true).wide()).clicked();
        } else if shell.input.is_touch() && self.view.seat.is_some() {
            self.surface.show_switch(&mut row, shell);
        } else if self.surface.needs_camera() {
            self.surface.show_zoom_buttons(&mut row, shell);
        }
        false
    }
}

/// Draws the mines that have gone off, and the other players' cursors.
fn annotate(painter: &Painter, lens: &Lens, view: &View, names: &[Option<&str>]) {
    for &cell in &view.blown {
        notes::mark(painter, lens, cell, Mark::Shade);
        notes::mark(painter, lens, cell, Mark::Frame(BAD));
    }
    for (seat, (cursor, name)) in view.cursors.iter().zip(names).enumerate() {
        let Some(cell) = cursor.filter(|_| view.seat != Some(seat)) else { continue };
        let colour = standings::colour(seat);
        notes::mark(painter, lens, cell, Mark::Frame(colour));
        let Some(name) = name else { continue };
        let tag = widgets::fitted(painter, name, theme::bold(12.0), 96.0, SOOT);
        let corner = lens.cell_rect(cell).right_bottom();
        painter.rect_filled(
            Rect::from_min_size(corner, tag.size() + vec2(6.0, 0.0)),
            3.0,
            colour.gamma_multiply(0.75),
        );
        painter.galley(corner + vec2(3.0, 0.0), tag, SOOT);
    }
}

fn paint_countdown(painter: &Painter, board: Rect, seconds: u64) {
    painter.rect_filled(board, 0.0, Color32::from_black_alpha(190));
    painter.text(
        board.center().round(),
        Align2::CENTER_CENTER,
        seconds.to_string(),
        theme::pixel(96.0),
        YELLOW,
    );
}
