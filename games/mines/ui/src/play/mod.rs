//! The playing screen: it carries out the player's moves and lays out the board between its two bars.

mod bars;
mod camera;
mod controls;
mod debrief;
mod minimap;
mod mouse;

use arcade_ui::Shell;
use arcade_ui::input::BACK;
use arcade_ui::particles::Shake;
use arcade_ui::theme;
use arcade_ui::widgets::{self, Cue};
use egui::{Rect, Ui};
use mines_rules::{Cell, Event, Face, Move, Setup};

use crate::board::Board;
use crate::records::Records;
use crate::session::{Session, View};
use crate::{actions, sounds};
use camera::Camera;
use debrief::Debrief;
use mouse::Mouse;

const TOP_BAR: f32 = 64.0;
/// The strip under the board is as tall as the end panel from the start, so the board never moves.
const STRIP: f32 = 96.0;
const NARROW_STRIP: f32 = 208.0;
/// While the player thinks, the clock is saved this often.
const AUTOSAVE_SECONDS: f64 = 5.0;
const SECONDS_BETWEEN_BLASTS: f64 = 0.08;

pub(crate) enum Leave {
    Menu,
    Again,
}

pub(crate) struct Play {
    session: Session,
    board: Board,
    camera: Camera,
    mouse: Mouse,
    cursor: Cell,
    /// The keyboard was used last, so its cursor and its hints are shown.
    keyboard: bool,
    /// A cell to open as soon as the screen is laid out.
    start: Option<Cell>,
    debrief: Option<Debrief>,
    shake: Shake,
    last_blast_at: f64,
    save_due_at: f64,
}

impl Play {
    pub(crate) fn new(session: Session, start: Option<Cell>) -> Self {
        let size = session.game().size();
        Self {
            session,
            board: Board::default(),
            camera: Camera::new(size),
            mouse: Mouse::default(),
            cursor: start.unwrap_or(Cell::new(size.width() as i32 / 2, size.height() as i32 / 2)),
            keyboard: false,
            start,
            debrief: None,
            shake: Shake::default(),
            last_blast_at: 0.0,
            save_due_at: f64::INFINITY,
        }
    }

    pub(crate) fn resumed(session: Session, view: View) -> Self {
        let mut play = Self::new(session, None);
        (play.camera.centre, play.camera.zoom) = (view.centre.into(), view.zoom);
        if play.session.game().size().contains(view.cursor.into()) {
            play.cursor = view.cursor.into();
        }
        play
    }

    /// The next game of the same kind: new mines, unless the board was given.
    pub(crate) fn again(&self) -> Self {
        let session = match self.session.game().setup().clone() {
            Setup::Random { size, first_click, .. } => {
                Session::new(Setup::Random { size, first_click, seed: store::fresh_seed() }, false)
            }
            fixed @ Setup::Fixed(_) => Session::new(fixed, true),
        };
        let mut next = Self::new(session, None);
        (next.keyboard, next.camera.zoom) = (self.keyboard, self.camera.zoom);
        next
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn set_paused(&mut self, paused: bool, shell: &Shell) {
        self.session.set_paused(paused, shell.now);
        self.mouse = Mouse::default();
        self.save(shell);
    }

    fn save(&mut self, shell: &Shell) {
        let view =
            View { centre: self.camera.centre.into(), zoom: self.camera.zoom, cursor: self.cursor.into() };
        self.session.save(view, &shell.archive, shell.now);
        self.save_due_at =
            if self.session.is_running() { shell.now + AUTOSAVE_SECONDS } else { f64::INFINITY };
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Leave> {
        let screen = ui.max_rect();
        let strip = if theme::is_narrow(screen) { NARROW_STRIP } else { STRIP };
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + TOP_BAR);
        let (middle, bottom) = rest.split_top_bottom_at_y((screen.bottom() - strip).max(rest.top() + 32.0));
        self.camera.set_viewport(middle, ui.pixels_per_point());
        if let Some(cell) = self.start.take() {
            self.camera.follow(cell);
            self.make_move(Move::Open(cell), shell, records);
        }

        let was_paused = self.session.is_paused();
        let mut toggle_pause = shell.input.pressed(&actions::PAUSE);
        if was_paused {
            toggle_pause |= bars::show_pause(ui, middle, shell);
        } else {
            self.show_board(ui, middle, shell, records);
        }
        let top_bar = bars::show_top(ui, top, shell, &self.session);
        let again = self.show_strip(ui, bottom, shell);
        if (toggle_pause || top_bar.pause) && !self.session.is_over() {
            self.set_paused(!was_paused, shell);
            widgets::cue(ui.ctx(), Cue::Click);
            ui.ctx().request_repaint();
        }
        self.keep_time(ui.ctx(), shell);

        if top_bar.menu || shell.input.pressed(&BACK) {
            widgets::cue(ui.ctx(), Cue::Back);
            Some(Leave::Menu)
        } else if again || top_bar.restart || shell.input.pressed(&actions::RESTART) {
            widgets::cue(ui.ctx(), Cue::Click);
            Some(Leave::Again)
        } else {
            None
        }
    }

    fn show_board(&mut self, ui: &mut Ui, viewport: Rect, shell: &mut Shell, records: &Records) {
        let marks = self.read_controls(ui, viewport, shell, records);
        let lens = self.camera.lens().shifted(self.shake.offset(ui.ctx(), shell));
        let exploded = self.board.paint(ui.painter(), self.session.game(), &lens, &marks, shell);
        if exploded && shell.now - self.last_blast_at >= SECONDS_BETWEEN_BLASTS {
            self.last_blast_at = shell.now;
            shell.audio.play_at(&sounds::BLAST, 0.3);
            self.shake.jolt(2.0);
        }
        if let Some(centre) = minimap::show(ui, &mut self.board, self.session.game(), &self.camera.lens()) {
            self.camera.look_at(centre);
            ui.ctx().request_repaint();
        }
    }

    /// Returns whether the player wants another game.
    fn show_strip(&mut self, ui: &mut Ui, strip: Rect, shell: &Shell) -> bool {
        bars::paint_ground(ui, strip, strip.top());
        match &mut self.debrief {
            Some(debrief) => debrief.show(ui, strip, shell, &self.session),
            None => {
                bars::show_hints(ui, strip, shell, &self.session, self.keyboard, &mut self.camera);
                false
            }
        }
    }

    /// Saves when that is due, and asks for a frame when the timer's seconds next change.
    fn keep_time(&mut self, ctx: &egui::Context, shell: &Shell) {
        if shell.now >= self.save_due_at {
            self.save(shell);
        }
        if self.session.is_running() {
            let until_tick = (1000 - self.session.elapsed_ms(shell.now) % 1000) as f32 / 1000.0;
            // egui wakes a frame early, which would only draw the old second again.
            ctx.request_repaint_after_secs(until_tick + ctx.input(|input| input.predicted_dt));
        }
    }

    /// Opens a hidden cell or chords on a number.
    fn dig(&mut self, cell: Cell, shell: &mut Shell, records: &Records) {
        let on_number = matches!(self.session.game().face(cell), Some(Face::Open(_)));
        self.aim(if on_number { Move::Chord(cell) } else { Move::Open(cell) }, shell, records);
    }

    /// Makes a move. From afar, where cells cannot be told apart, it zooms in instead.
    fn aim(&mut self, action: Move, shell: &mut Shell, records: &Records) {
        self.cursor = action.cell();
        if self.camera.lens().shows_tiles() {
            self.make_move(action, shell, records);
        } else {
            self.camera.approach(action.cell());
        }
    }

    fn make_move(&mut self, action: Move, shell: &mut Shell, records: &Records) {
        let mut events = Vec::new();
        if self.session.play(action, shell.now, &mut events).is_err() {
            let on_number = matches!(self.session.game().face(action.cell()), Some(Face::Open(1..)));
            if on_number && matches!(action, Move::Chord(_)) && !self.session.is_over() {
                shell.audio.play(&sounds::REFUSED);
            }
            return;
        }
        for event in events {
            self.board.react(event, self.session.game(), &self.camera.lens(), shell.now);
            shell.audio.play(sounds::of(event));
            if let Event::Lost { .. } = event {
                self.shake.jolt(10.0);
            }
        }
        if self.session.is_over() {
            self.debrief = Some(Debrief::new(&self.session, records, shell.now));
            self.session.close(&mut shell.archive, shell.now);
        }
        self.save_due_at = shell.now;
    }
}
