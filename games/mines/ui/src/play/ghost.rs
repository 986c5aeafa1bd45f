//! A recorded game that runs beside the player's, on the same board and the same clock.

use arcade_ui::theme::rgb;
use arcade_ui::{Message, Text};
use egui::Painter;
use mines_rules::{Figures, MOST_ZINI_CELLS, Mines, Recording, Status};

use crate::board::Lens;
use crate::playback::Playback;

pub(super) struct Ghost {
    playback: Playback,
    /// The moves that the player and the ghost had made when the lead was last counted, and that lead in 3BV.
    lead: Option<([usize; 2], i64)>,
}

impl Ghost {
    pub(super) fn new(recording: &Recording) -> Self {
        Self { playback: Playback::new(recording), lead: None }
    }

    /// Returns whether the ghost still has something to do.
    pub(super) fn keep_up(&mut self, game: &Mines, elapsed_ms: u64) -> bool {
        self.playback.go_to(if game.turns() == 0 { -1.0 } else { elapsed_ms as f64 });
        let games = [game, self.playback.game()];
        let moves = games.map(|game| game.moves().len());
        if game.size().cells() <= MOST_ZINI_CELLS && self.lead.is_none_or(|(counted, _)| counted != moves) {
            let [own, ghosts] = games.map(|game| i64::from(Figures::cleared(game)));
            self.lead = Some((moves, own - ghosts));
        }
        self.playback.next_ms().is_some()
    }

    pub(super) fn paint(&self, painter: &Painter, lens: &Lens) {
        self.playback.paint(painter, lens, rgb(0x9FE3FF));
    }

    pub(super) fn standing(&self) -> Message {
        match self.lead.map(|(_, lead)| lead) {
            None => Message::new("mines-ghost-note"),
            Some(0) => Message::new("mines-ghost-level"),
            Some(lead @ 1..) => Message::new("mines-ghost-ahead").with("bv3", lead),
            Some(lead) => Message::new("mines-ghost-behind").with("bv3", -lead),
        }
    }
}

/// How a won race came out.
pub(super) fn verdict(text: &Text, ghost: &Recording, time_ms: u64) -> Message {
    let key = match ghost.game.status() {
        Status::Won if time_ms < ghost.time_ms => "mines-ghost-beaten",
        Status::Won => "mines-ghost-unbeaten",
        Status::Lost | Status::Playing => "mines-ghost-outlived",
    };
    Message::new(key).with("time", text.exact_time(time_ms.abs_diff(ghost.time_ms)))
}
