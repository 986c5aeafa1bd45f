//! The playing screen: it carries out the player's moves and lays out the board between its two bars.

mod bars;
mod debrief;
mod ghost;
mod search;

use arcade_ui::Shell;
use arcade_ui::input::BACK;
use arcade_ui::widgets::{self, Cue};
use egui::{Rect, Ui};
use mines_rules::{Cell, Face, FirstClick, Move, Position, Setup};

use crate::habits::Habits;
use crate::launch::Launch;
use crate::records::Records;
use crate::save::View;
use crate::session::Session;
use crate::study::Coach;
use crate::surface::{Deed, Surface, Touch};
use crate::tasks::{FindHint, FindOdds};
use crate::{actions, look, sounds};
use debrief::Debrief;
use ghost::Ghost;
use search::{Outcome, Search};

/// While the player thinks, the clock is saved this often.
const AUTOSAVE_SECONDS: f64 = 5.0;

pub(crate) enum Leave {
    Menu,
    Start(Launch),
    Review,
}

/// What the buttons under the board, and their keys, ask for.
#[derive(Clone, Copy)]
enum Request {
    Hint,
    Odds,
    Undo,
    Review,
    Figures,
    Again,
}

pub(crate) struct Play {
    session: Session,
    surface: Surface,
    /// A cell to open as soon as the screen is laid out.
    start: Option<Cell>,
    search: Option<Search>,
    coach: Coach,
    shows_odds: bool,
    /// Whether the figures are shown when a game ends. It lasts from one game to the next.
    shows_figures: bool,
    ghost: Option<Ghost>,
    debrief: Option<Debrief>,
    has_just_ended: bool,
    save_due_at: f64,
}

impl Play {
    pub(crate) fn new(launch: Launch) -> Self {
        Self { start: launch.start, ..Self::of(Session::new(launch)) }
    }

    fn of(session: Session) -> Self {
        Self {
            surface: Surface::new(session.game().size()),
            ghost: session.ghost().map(Ghost::new),
            shows_figures: false,
            session,
            start: None,
            search: None,
            coach: Coach::default(),
            shows_odds: false,
            debrief: None,
            has_just_ended: false,
            save_due_at: f64::INFINITY,
        }
    }

    pub(crate) fn resumed(session: Session, view: View) -> Self {
        let mut play = Self::of(session);
        play.surface.restore(view);
        play
    }

    /// The screen for the next game. If the board is the same size, it keeps the zoom and the input device.
    pub(crate) fn followed_by(&self, launch: Launch) -> Self {
        let is_alike = launch.setup.size() == self.session.game().size();
        let next = Self { shows_figures: self.shows_figures, ..Self::new(launch) };
        if is_alike { Self { surface: self.surface.next(), ..next } } else { next }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    /// The reverse of [`Self::resumed`].
    pub(crate) fn put_away(mut self, shell: &Shell) -> (Session, View) {
        if !self.session.is_paused() {
            self.set_paused(true, shell);
        }
        (self.session, self.surface.view())
    }

    /// Returns true once after each game ends, and clears the flag.
    pub(crate) fn has_just_ended(&mut self) -> bool {
        std::mem::take(&mut self.has_just_ended)
    }

    pub(crate) fn set_paused(&mut self, paused: bool, shell: &Shell) {
        self.session.set_paused(paused, shell.now);
        self.surface.let_go();
        self.search = None;
        self.save(shell);
    }

    fn save(&mut self, shell: &Shell) {
        self.session.save(self.surface.view(), &shell.archive, shell.now);
        self.save_due_at =
            if self.session.is_running() { shell.now + AUTOSAVE_SECONDS } else { f64::INFINITY };
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Leave> {
        let [top, middle, bottom] = look::divide(ui.max_rect());
        self.surface.place(ui, middle, shell);
        if let Some(cell) = self.start.take() {
            self.surface.cursor = cell;
            self.surface.follow(cell);
            self.open_by_itself(cell, shell, records);
        }

        let was_paused = self.session.is_paused();
        let mut toggle_pause = shell.input.pressed(&actions::PAUSE);
        let mut leave = None;
        if was_paused {
            toggle_pause |= bars::show_pause(ui, middle, shell);
        } else {
            self.show_board(ui, shell, records);
            leave = self.show_search(ui, middle, shell, records);
        }
        if let Some(debrief) = self.debrief.as_ref().filter(|_| self.shows_figures) {
            debrief.show_figures(ui, middle, &shell.text);
        }
        let top_bar = bars::show_top(ui, top, shell, &self.session, self.shows_figures);
        let keys = [
            (&actions::HINT, Request::Hint),
            (&actions::ODDS, Request::Odds),
            (&actions::UNDO, Request::Undo),
            (&actions::REVIEW, Request::Review),
            (&actions::FIGURES, Request::Figures),
            (&actions::RESTART, Request::Again),
        ];
        let pressed =
            keys.into_iter().find(|(action, _)| shell.input.pressed(action)).map(|(_, request)| request);
        let request = self.show_strip(ui, bottom, shell).or(pressed).or(top_bar.request);
        if let Some(request) = request.filter(|&request| self.obstacle(request).is_none()) {
            leave = self.grant(request, shell);
            widgets::cue(ui.ctx(), Cue::Click);
            ui.ctx().request_repaint();
        }
        if (toggle_pause || top_bar.pause) && !self.session.is_over() {
            self.set_paused(!was_paused, shell);
            widgets::cue(ui.ctx(), Cue::Click);
            ui.ctx().request_repaint();
        }
        self.keep_time(ui.ctx(), shell);

        if top_bar.menu || shell.input.pressed(&BACK) {
            widgets::cue(ui.ctx(), Cue::Back);
            return Some(Leave::Menu);
        }
        leave
    }

    fn show_board(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) {
        let no_flags = Habits::of(ui).no_flags;
        if self.search.is_none() {
            for deed in self.surface.read(ui, shell) {
                self.take(&deed, no_flags, shell, records);
            }
        }
        if let Some(ghost) = &mut self.ghost
            && ghost.keep_up(self.session.game(), self.session.elapsed_ms(shell.now))
            && self.session.is_running()
        {
            ui.ctx().request_repaint();
        }
        if let Some(cell) = self.coach.poll(ui.ctx(), shell) {
            self.surface.follow(cell);
        }
        let game = self.session.game();
        self.surface.paint(ui, game, shell, |painter, lens| {
            self.coach.paint(painter, lens, game);
            if let Some(ghost) = &self.ghost {
                ghost.paint(painter, lens);
            }
        });
    }

    fn show_search(
        &mut self,
        ui: &mut Ui,
        viewport: Rect,
        shell: &mut Shell,
        records: &Records,
    ) -> Option<Leave> {
        let outcome = self.search.as_mut()?.show(ui, viewport, shell)?;
        let size = self.session.game().size();
        let start = self.search.take()?.start;
        let first_click = self.session.game().setup().first_click();
        let bv3 = self.session.origin().bv3;
        let anew = |first_click, bv3| {
            let setup = Setup::Random { size, first_click, seed: store::fresh_seed() };
            Some(Leave::Start(Launch { start: Some(start), bv3, ..Launch::new(setup) }))
        };
        match outcome {
            Outcome::Found(layout) => {
                self.session.lay(layout);
                self.open_by_itself(start, shell, records);
                None
            }
            Outcome::Retry => anew(first_click, bv3),
            Outcome::Settle if bv3.is_some() => anew(first_click, None),
            Outcome::Settle => anew(FirstClick::Opening, None),
            Outcome::GiveUp => Some(Leave::Menu),
        }
    }

    fn show_strip(&mut self, ui: &mut Ui, strip: Rect, shell: &Shell) -> Option<Request> {
        look::bar(ui, strip, strip.top());
        match &mut self.debrief {
            Some(debrief) => debrief.show(ui, strip, shell, &self.session),
            None => self.show_orders(ui, strip, shell),
        }
    }

    /// The key of the message that says why a request cannot be granted now, or `None` if it can.
    fn obstacle(&self, request: Request) -> Option<&'static str> {
        match request {
            Request::Again => None,
            Request::Review | Request::Figures => (!self.session.is_over()).then_some("mines-not-over"),
            _ if self.session.is_paused() => Some("mines-paused-note"),
            _ if !self.session.game().has_clues() => Some("mines-open-first"),
            Request::Undo => (!self.session.can_undo()).then_some("mines-nothing-to-undo"),
            Request::Hint | Request::Odds => self.session.is_over().then_some("mines-game-over"),
        }
    }

    fn grant(&mut self, request: Request, shell: &mut Shell) -> Option<Leave> {
        match request {
            Request::Again => return Some(Leave::Start(Launch::after(&self.session))),
            Request::Review => return Some(Leave::Review),
            Request::Figures => {
                self.shows_figures = !self.shows_figures;
                return None;
            }
            Request::Hint => {
                self.coach.ask(&FindHint::Near(Position::of(self.session.game()), self.surface.cursor), shell)
            }
            Request::Odds => {
                self.shows_odds = !self.shows_odds;
                self.renew_odds(shell);
            }
            Request::Undo => {
                self.session.undo(shell.now);
                self.debrief = None;
                self.surface.forget();
                self.coach.drop_advice();
                self.renew_odds(shell);
            }
        }
        self.session.mark_assisted();
        self.save_due_at = shell.now;
        None
    }

    fn renew_odds(&mut self, shell: &mut Shell) {
        self.coach.drop_odds();
        if self.shows_odds && !self.session.is_over() {
            self.coach.weigh(&FindOdds(Position::of(self.session.game())), shell);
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

    /// Opens a cell that the player has not just clicked: a given start, or one whose board had to be searched for.
    fn open_by_itself(&mut self, cell: Cell, shell: &mut Shell, records: &Records) {
        self.take(
            &Deed { at: shell.now, pointing: None, touch: Some(Touch::Open(cell)) },
            false,
            shell,
            records,
        );
    }

    fn take(&mut self, deed: &Deed, no_flags: bool, shell: &mut Shell, records: &Records) {
        let game = self.session.game();
        let bv3 = self.session.origin().bv3;
        let action = match deed.touch.map(|touch| touch.move_in(game)) {
            Some(Move::Flag(cell)) if no_flags && game.face(cell) != Some(Face::Flag) => None,
            Some(Move::Open(cell))
                if game.layout().is_none()
                    && game.face(cell) == Some(Face::Hidden)
                    && (bv3.is_some() || game.setup().first_click().is_no_guess()) =>
            {
                self.search = Some(Search::begin(game, cell, bv3, shell));
                None
            }
            action => action,
        };
        self.session.record(deed.pointing, action, deed.at);
        if let Some(action) = action {
            self.make_move(action, deed.at, shell, records);
        }
    }

    fn make_move(&mut self, action: Move, at: f64, shell: &mut Shell, records: &Records) {
        let mut events = Vec::new();
        let face = self.session.game().face(action.cell());
        if self.session.play(action, at, &mut events).is_err() {
            if matches!((action, face), (Move::Chord(_), Some(Face::Open(1..)))) && !self.session.is_over() {
                shell.audio.play(&sounds::REFUSED);
            }
            return;
        }
        self.surface.react(&events, self.session.game(), shell);
        self.coach.drop_advice();
        if !matches!(action, Move::Flag(_)) {
            self.renew_odds(shell);
        }
        if self.session.is_over() {
            self.debrief = Some(Debrief::new(&self.session, records, shell));
            self.has_just_ended = true;
            self.session.close(&mut shell.archive, shell.now);
        }
        self.save_due_at = shell.now;
    }
}
