//! A game in progress with its clock, and how it is saved and restored.

use mines_rules::{Command, Event, Layout, Mines, Move, Replay, Setup, Status};
use sim::{Game, Rejected};
use store::{Archive, Moment, Stamp, Waiting};

use crate::files::ReplayFile;
use crate::launch::{Launch, Origin};
use crate::records::{Category, Circumstances, record_of};
use crate::save::{SHELF, Save, View};

pub(crate) struct Session {
    game: Mines,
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
    pub(crate) fn new(Launch { setup, chosen, start, daily }: Launch) -> Self {
        let id = store::fresh_id();
        Self {
            game: Mines::new(setup),
            file: SHELF.file_for(&id),
            id,
            last_played: Stamp::default(),
            started: Moment::now(),
            origin: Origin { chosen, start, daily },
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
            let session = Self {
                game,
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
                replay: Replay::of(&self.game),
            };
            archive.write(&self.file, &save);
        }
    }

    /// Enters the game in the history with its replay, as abandoned if it is still going, unless it was never played.
    pub(crate) fn close(&self, archive: &mut Archive, now: f64) {
        if self.game.turns() > 0 && !self.is_only_a_look() {
            let circumstances = Circumstances { assisted: self.assisted, daily: self.origin.daily };
            let mut record = record_of(&self.game, self.started, self.elapsed_ms(now), circumstances);
            record.id.clone_from(&self.id);
            record.ranked = self.is_ranked();
            archive.conclude(record, &ReplayFile(Replay::of(&self.game)));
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

    pub(crate) fn play(&mut self, action: Move, now: f64, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let first = self.game.turns() == 0;
        self.game.apply(&Command { at_ms: self.elapsed_ms(now), action }, events)?;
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
        self.assisted = true;
    }

    pub(crate) fn set_paused(&mut self, paused: bool, now: f64) {
        if !self.is_over() {
            self.banked_ms = self.elapsed_ms(now);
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

    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn is_ranked(&self) -> bool {
        let won_at_first_click = self.game.status() == Status::Won && self.game.turns() == 1;
        !self.origin.chosen && !self.assisted && !won_at_first_click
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

    /// Whether the game has at least one move and is not over.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_over() && !self.game.moves().is_empty()
    }
}

impl Launch {
    /// The game after `session`: new mines, unless the board was given.
    pub(crate) fn after(session: &Session) -> Self {
        let Origin { start, daily, .. } = session.origin();
        match session.game().setup().clone() {
            Setup::Random { size, first_click, .. } => {
                Self::new(Setup::Random { size, first_click, seed: store::fresh_seed() })
            }
            setup @ Setup::Fixed(_) => Self { setup, chosen: true, start, daily },
        }
    }

    pub(crate) fn is_answered_by(&self, session: &Session) -> bool {
        if self.chosen {
            *session.game().setup() == self.setup
        } else {
            !session.origin().chosen && session.category() == (self.setup.size(), self.setup.first_click())
        }
    }
}
