//! A game in progress: the rules, the clock around them, and the save that brings both back.

use mines_rules::{Command, Event, Mines, Move, Replay, Setup, Status};
use serde::{Deserialize, Serialize};
use sim::{Game, Rejected};
use store::{Archive, Document, Moment};

use crate::records::{Category, record_of};

pub(crate) const SAVE: &str = "mines-save.json";

#[derive(Serialize, Deserialize)]
struct Save {
    /// The id that the game's record will have.
    id: String,
    started: Moment,
    chosen: bool,
    elapsed_ms: u64,
    view: View,
    replay: Replay,
}

impl Document for Save {
    const VERSION: u32 = 1;
}

/// Where the player was looking.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct View {
    /// In cells.
    pub centre: [f32; 2],
    /// Points for each cell. `None` leaves it to the size of the window.
    pub zoom: Option<f32>,
    pub cursor: [i32; 2],
}

pub(crate) struct Session {
    game: Mines,
    id: String,
    started: Moment,
    /// The player named the seed or the board, and so may know where the mines are.
    chosen: bool,
    /// The clock when it last stopped.
    banked_ms: u64,
    running_since: Option<f64>,
    paused: bool,
}

impl Session {
    pub(crate) fn new(setup: Setup, chosen: bool) -> Self {
        let (game, id, started) = (Mines::new(setup), store::fresh_id(), Moment::now());
        Self { game, id, started, chosen, banked_ms: 0, running_since: None, paused: false }
    }

    /// The unfinished game, paused, if there is one.
    pub(crate) fn load(archive: &mut Archive) -> Option<(Self, View)> {
        let (game, save) = archive.take_unfinished(SAVE, |save: Save| {
            let game = save.replay.play().ok()?;
            let sound = game.status() == Status::Playing && save.elapsed_ms >= game.time_ms();
            sound.then(|| (save.id.clone(), (game, save)))
        })?;
        let Save { started, chosen, elapsed_ms: banked_ms, view, .. } = save;
        // A new id, because two windows can resume one save and each finish it.
        let id = store::fresh_id();
        Some((Self { game, id, started, chosen, banked_ms, running_since: None, paused: true }, view))
    }

    pub(crate) fn save(&self, view: View, archive: &Archive, now: f64) {
        if self.is_unfinished() {
            let (id, replay, elapsed_ms) = (self.id.clone(), Replay::of(&self.game), self.elapsed_ms(now));
            archive.write(
                SAVE,
                &Save { id, started: self.started, chosen: self.chosen, elapsed_ms, view, replay },
            );
        }
    }

    /// Enters the game in the history, as abandoned if it is still going, unless it had no turn.
    pub(crate) fn close(&self, archive: &mut Archive, now: f64) {
        if self.game.turns() > 0 {
            let mut record = record_of(&self.game, self.started, self.elapsed_ms(now));
            record.id.clone_from(&self.id);
            record.ranked = !self.chosen && !self.won_at_first_click();
            archive.append(record);
        }
        archive.remove::<Save>(SAVE);
    }

    pub(crate) fn play(&mut self, action: Move, now: f64, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let first = self.game.turns() == 0;
        self.game.apply(&Command { at_ms: self.elapsed_ms(now), action }, events)?;
        if first && self.game.turns() > 0 {
            (self.started, self.running_since) = (Moment::now(), Some(now));
        }
        if self.is_over() {
            (self.banked_ms, self.running_since) = (self.game.time_ms(), None);
        }
        Ok(())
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

    pub(crate) fn is_chosen(&self) -> bool {
        self.chosen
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

    /// Whether there is something to come back to.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_over() && !self.game.moves().is_empty()
    }

    pub(crate) fn won_at_first_click(&self) -> bool {
        self.game.status() == Status::Won && self.game.turns() == 1
    }
}
