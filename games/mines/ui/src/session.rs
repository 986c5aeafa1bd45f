//! A game in progress: the rules, the clock around them, and the save that brings both back.

use mines_rules::{Command, Event, Layout, Mines, Move, Replay, Status};
use serde::{Deserialize, Serialize};
use sim::{Game, Rejected};
use store::{Archive, Document, Moment};

use crate::files::ReplayFile;
use crate::launch::{Launch, Origin};
use crate::records::{Category, Circumstances, record_of};

const SAVE: &str = "mines-save.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Save>(SAVE);

#[derive(Serialize, Deserialize)]
struct Save {
    /// The id that the game's record will have.
    id: String,
    started: Moment,
    #[serde(flatten)]
    origin: Origin,
    #[serde(default)]
    assisted: bool,
    elapsed_ms: u64,
    view: View,
    replay: Replay,
}

impl Document for Save {
    const VERSION: u32 = 1;
    const LARGEST: usize = 64 << 20;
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
    origin: Origin,
    /// A hint, the odds or undo has been used.
    assisted: bool,
    /// The clock when it last stopped.
    banked_ms: u64,
    running_since: Option<f64>,
    paused: bool,
}

impl Session {
    pub(crate) fn new(Launch { setup, chosen, start, daily }: Launch) -> Self {
        let (game, id, started) = (Mines::new(setup), store::fresh_id(), Moment::now());
        let origin = Origin { chosen, start, daily };
        Self { game, id, started, origin, assisted: false, banked_ms: 0, running_since: None, paused: false }
    }

    /// The unfinished game, paused, if there is one.
    pub(crate) fn load(archive: &mut Archive) -> Option<(Self, View)> {
        let (game, save) = archive.take_unfinished(SAVE, |save: Save| {
            let game = save.replay.play().ok()?;
            let sound = game.status() == Status::Playing && save.elapsed_ms >= game.time_ms();
            sound.then(|| (save.id.clone(), (game, save)))
        })?;
        let Save { started, origin, assisted, elapsed_ms: banked_ms, view, .. } = save;
        // A new id, because two windows can resume one save and each finish it.
        let id = store::fresh_id();
        Some((
            Self { game, id, started, origin, assisted, banked_ms, running_since: None, paused: true },
            view,
        ))
    }

    pub(crate) fn save(&self, view: View, archive: &Archive, now: f64) {
        if self.is_unfinished() {
            let (id, replay, elapsed_ms) = (self.id.clone(), Replay::of(&self.game), self.elapsed_ms(now));
            archive.write(
                SAVE,
                &Save {
                    id,
                    started: self.started,
                    origin: self.origin,
                    assisted: self.assisted,
                    elapsed_ms,
                    view,
                    replay,
                },
            );
        }
    }

    /// Enters the game in the history with its replay, as abandoned if it is still going, unless it had no turn.
    pub(crate) fn close(&self, archive: &mut Archive, now: f64) {
        if self.game.turns() > 0 {
            let circumstances = Circumstances { assisted: self.assisted, daily: self.origin.daily };
            let mut record = record_of(&self.game, self.started, self.elapsed_ms(now), circumstances);
            (record.id, record.ranked) = (self.id.clone(), self.is_ranked());
            if let Some(name) = store::replay_name(&self.id) {
                archive.write(&name, &ReplayFile(Replay::of(&self.game)));
            }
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

    pub(crate) fn lay(&mut self, layout: Layout) {
        self.game.lay(layout);
    }

    pub(crate) fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The first click stays, since the mines were laid around it. So does a win.
    pub(crate) fn can_undo(&self) -> bool {
        let is_first_click = self.game.turns() == 1
            && self.game.moves().last().is_some_and(|last| !matches!(last.action, Move::Flag(_)));
        self.game.turns() > 0 && !is_first_click && self.game.status() != Status::Won
    }

    /// Takes back the last move. A loss is in the history already, so what follows it is another game.
    pub(crate) fn undo(&mut self, now: f64) {
        if self.is_over() {
            (self.id, self.running_since) = (store::fresh_id(), Some(now));
        }
        (self.game, self.assisted) = (self.game.rewound(self.game.moves().len() - 1), true);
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

    /// Whether there is something to come back to.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_over() && !self.game.moves().is_empty()
    }
}
