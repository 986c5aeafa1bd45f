//! A game in progress with its clock, and how it is saved and restored.

use mines_rules::{
    Act, CAMPAIGN_FIELDS, Command, Date, Event, Layout, MOST_ZINI_CELLS, Mines, Move, Performance, Recorder,
    Recording, Replay, Setup, Status, Stroke, Trail,
};
use sim::{Game, Rejected};
use store::{Archive, Moment, Stamp, Waiting};

use crate::files::ReplayFile;
use crate::launch::{Errand, Launch, Origin};
use crate::records::{Category, Circumstances, record_with_figures};
use crate::save::{SHELF, Save, View};

/// The pointer's place is recorded in so many parts of a cell.
const PARTS_OF_A_CELL: u32 = 32;

/// What the mouse did, and where, in cells.
pub(crate) type Pointing = (Act, egui::Pos2);

pub(crate) struct Session {
    game: Mines,
    recorder: Recorder,
    ghost: Option<Box<Recording>>,
    id: String,
    /// The name of the game's save file.
    file: String,
    last_played: Stamp,
    started: Moment,
    origin: Origin,
    /// A hint, the odds or undo has been used.
    assisted: bool,
    /// The time on the clock when it last stopped.
    banked_ms: u64,
    running_since: Option<f64>,
    paused: bool,
}

impl Session {
    pub(crate) fn new(Launch { setup, chosen, start, daily, errand, bv3, ghost }: Launch) -> Self {
        let id = store::fresh_id();
        Self {
            recorder: Recorder::new(Trail::new(PARTS_OF_A_CELL, false), setup.size().shape()),
            game: Mines::new(setup),
            ghost,
            file: SHELF.file_for(&id),
            id,
            last_played: Stamp::default(),
            started: Moment::now(),
            origin: Origin { chosen, start, daily, errand, bv3 },
            assisted: false,
            banked_ms: 0,
            running_since: None,
            paused: false,
        }
    }

    /// The unfinished games, paused, with the last played first.
    pub(crate) fn load_all(archive: &mut Archive) -> Vec<(Self, View)> {
        let mut sessions = Vec::new();
        for Waiting { file, save } in SHELF.take::<Save>(archive) {
            let is_unfinished =
                |game: &Mines| game.status() == Status::Playing && save.elapsed_ms >= game.time_ms();
            let Some(game) = save.replay.play().ok().filter(is_unfinished) else {
                archive.set_aside(&file);
                continue;
            };
            let trail =
                save.replay.pointer().cloned().unwrap_or_else(|| Trail::of_moves(&game, PARTS_OF_A_CELL));
            let session = Self {
                recorder: Recorder::new(trail, game.size().shape()),
                game,
                ghost: save.ghost.and_then(|ghost| ghost.recording().ok()).map(Box::new),
                id: save.id,
                file,
                last_played: save.last_played,
                started: save.started,
                origin: save.origin,
                assisted: save.assisted,
                banked_ms: save.elapsed_ms,
                running_since: None,
                paused: true,
            };
            sessions.push((session, save.view));
        }
        sessions
    }

    pub(crate) fn save(&mut self, view: View, archive: &Archive, now: f64) {
        if self.is_unfinished() {
            self.last_played = Stamp::after(self.last_played);
            let save = Save {
                id: self.id.clone(),
                started: self.started,
                last_played: self.last_played,
                had_other_ids: false,
                origin: self.origin,
                assisted: self.assisted,
                elapsed_ms: self.elapsed_ms(now),
                view,
                replay: self.replay(),
                ghost: self.ghost.as_deref().map(Replay::of_recording),
            };
            archive.write(&self.file, &save);
        }
    }

    /// Enters the game in the history with its replay, as abandoned if it is still going, unless it was never played.
    pub(crate) fn close(&self, archive: &mut Archive, now: f64) {
        if (self.game.turns() > 0 || self.assisted) && !self.is_only_a_look() {
            let circumstances = Circumstances {
                assisted: self.assisted,
                daily: self.origin.daily,
                errand: self.origin.errand,
            };
            let mut record = record_with_figures(
                &self.game,
                self.performance(),
                self.started,
                self.elapsed_ms(now),
                circumstances,
            );
            record.id.clone_from(&self.id);
            record.ranked = self.is_ranked();
            archive.conclude(record, &ReplayFile(self.replay()));
        }
        archive.remove::<Save>(&self.file);
    }

    /// Whether this is a daily field on which the player has done nothing since its start cell opened by itself.
    pub(crate) fn is_only_a_look(&self) -> bool {
        self.origin.daily.is_some() && self.game.moves().len() == 1 && !self.assisted
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    fn replay(&self) -> Replay {
        let mut replay = Replay::of(&self.game).with_pointer(Some(self.recorder.trail().clone()));
        replay.assisted = self.assisted;
        replay
    }

    pub(crate) fn recording(&self) -> Recording {
        let mut recording = Recording::new(self.game.clone(), Some(self.recorder.trail().clone()));
        recording.started = Some(Date::Utc(self.started.second()));
        recording
    }

    /// `None` on a board that is too large to be measured within a frame.
    pub(crate) fn performance(&self) -> Option<Performance> {
        (self.game.size().cells() <= MOST_ZINI_CELLS)
            .then(|| Performance::of(&self.game, self.recording().clicks()))?
    }

    pub(crate) fn ghost(&self) -> Option<&Recording> {
        self.ghost.as_deref()
    }

    /// The game's clock for input that came at `now`. Input is stamped by more than one clock, so it is kept in order.
    fn stamp(&self, now: f64) -> u64 {
        let last = self.recorder.trail().strokes().last().map_or(0, |stroke| stroke.at_ms);
        self.elapsed_ms(now).max(last).max(self.game.time_ms())
    }

    /// Records input, with the move that it tries. Call before [`Self::play`] with that move.
    pub(crate) fn record(&mut self, pointing: Option<Pointing>, tried: Option<Move>, now: f64) {
        let at_ms = self.stamp(now);
        match (pointing, tried) {
            _ if self.is_over() => {}
            (Some((Act::Move, _)), _) if self.game.turns() == 0 => {}
            (Some((act, place)), _) => {
                let cell_size = self.recorder.trail().cell_size() as f32;
                let at = [place.x, place.y].map(|cells| (cells * cell_size).floor() as i32);
                self.recorder.note(Stroke { at_ms, act, at }, tried);
            }
            (None, Some(action)) => self.recorder.click(action, at_ms),
            (None, None) => {}
        }
    }

    pub(crate) fn play(&mut self, action: Move, now: f64, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let first = self.game.turns() == 0;
        self.game.apply(&Command { at_ms: self.stamp(now), action }, events)?;
        if first && self.game.turns() > 0 {
            self.started = Moment::now();
            self.running_since = Some(now);
        }
        if self.is_over() {
            self.banked_ms = self.game.time_ms();
            self.running_since = None;
        }
        Ok(())
    }

    pub(crate) fn lay(&mut self, layout: Layout) {
        self.game.lay(layout);
    }

    pub(crate) fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// Whether the last move can be undone. The first click cannot, as the mines were laid around it, nor can a win.
    pub(crate) fn can_undo(&self) -> bool {
        let is_first_click = self.game.turns() == 1
            && !self.game.layout().is_some_and(Layout::has_givens)
            && self.game.moves().last().is_some_and(|last| !matches!(last.action, Move::Flag(_)));
        self.game.turns() > 0 && !is_first_click && self.game.status() != Status::Won
    }

    /// Takes back the last move. A loss is in the history already, so what follows it is another game.
    pub(crate) fn undo(&mut self, now: f64) {
        if self.is_over() {
            self.id = store::fresh_id();
            self.file = SHELF.file_for(&self.id);
            self.running_since = Some(now);
        }
        self.game = self.game.rewound(self.game.moves().len() - 1);
        if self.game.turns() == 0 {
            self.banked_ms = 0;
            self.running_since = None;
        }
        self.recorder = Recorder::new(Trail::of_moves(&self.game, PARTS_OF_A_CELL), self.game.size().shape());
        self.assisted = true;
    }

    pub(crate) fn set_paused(&mut self, paused: bool, now: f64) {
        if !self.is_over() {
            self.banked_ms = self.stamp(now);
            self.recorder.let_go(self.banked_ms);
            self.running_since = (!paused && self.game.turns() > 0).then_some(now);
            self.paused = paused;
        }
    }

    pub(crate) fn elapsed_ms(&self, now: f64) -> u64 {
        self.banked_ms.saturating_add(self.running_since.map_or(0, |since| ((now - since) * 1000.0) as u64))
    }

    pub(crate) fn game(&self) -> &Mines {
        &self.game
    }

    pub(crate) fn category(&self) -> Category {
        (self.game.size(), self.game.setup().first_click())
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// The campaign's next field, if this game has cleared the one before it.
    pub(crate) fn next_field(&self) -> Option<usize> {
        let Some(Errand::Field(number)) = self.origin.errand else { return None };
        (self.game.status() == Status::Won && number < CAMPAIGN_FIELDS).then_some(number + 1)
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn is_ranked(&self) -> bool {
        let won_at_first_click = self.game.status() == Status::Won && self.game.turns() == 1;
        !self.origin.chosen && self.origin.bv3.is_none() && !self.assisted && !won_at_first_click
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Whether the game is not over, and has a move or has been helped, as one with given cells can be before any.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_over() && (self.assisted || !self.game.moves().is_empty())
    }
}

impl Launch {
    /// The game after `session`: new mines, unless the board was given. The campaign goes on after a win.
    pub(crate) fn after(session: &Session) -> Self {
        let Origin { start, daily, errand, bv3, .. } = session.origin();
        if let Some(next) = session.next_field().and_then(Self::mission) {
            return next;
        }
        match session.game().setup().clone() {
            Setup::Random { size, first_click, .. } => {
                Self { bv3, ..Self::new(Setup::Random { size, first_click, seed: store::fresh_seed() }) }
            }
            setup @ Setup::Fixed(_) => {
                Self { setup, chosen: true, start, daily, errand, bv3, ghost: session.ghost.clone() }
            }
        }
    }

    pub(crate) fn is_answered_by(&self, session: &Session) -> bool {
        if self.errand.is_some() || session.origin.errand.is_some() {
            self.errand == session.origin.errand
        } else if self.bv3 != session.origin.bv3
            || self.ghost.as_ref().map(|ghost| ghost.game.moves())
                != session.ghost().map(|ghost| ghost.game.moves())
        {
            false
        } else if self.chosen {
            *session.game().setup() == self.setup
        } else {
            !session.origin().chosen && session.category() == (self.setup.size(), self.setup.first_click())
        }
    }
}
