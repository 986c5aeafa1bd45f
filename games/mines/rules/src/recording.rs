//! A played game with all that is known of how it was played.

use crate::pointer::STANDARD_CELL;
use crate::{Clicks, Mines, Move, Trail};

/// When a game was begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Date {
    /// Seconds since 1970.
    Utc(i64),
    /// The year, month, day, hour, minute and second on the player's clock, whose zone is not known.
    Local([u32; 6]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// The game after its last move.
    pub game: Mines,
    /// The time that the file states or, in formats whose stated time is not trusted, that of the last move.
    pub time_ms: u64,
    pub player: String,
    pub started: Option<Date>,
    /// If there is one, it makes just the game's moves.
    pub(crate) pointer: Option<Trail>,
}

impl Recording {
    /// A pointer that does not make the game's moves is left out, since the moves are what counts.
    pub fn new(game: Mines, pointer: Option<Trail>) -> Self {
        let pointer = pointer.filter(|trail| game.layout().is_some() && trail.played_on(&game).is_some());
        Self { time_ms: game.time_ms(), game, player: String::new(), started: None, pointer }
    }

    pub fn pointer(&self) -> Option<&Trail> {
        self.pointer.as_ref()
    }

    /// The pointer or, if none was recorded, a click for each move.
    pub fn trail(&self) -> Trail {
        self.pointer.clone().unwrap_or_else(|| Trail::of_moves(&self.game, STANDARD_CELL))
    }

    pub fn clicks(&self) -> Clicks {
        if let Some(mouse) = self.pointer.as_ref().and_then(|trail| trail.played_on(&self.game)) {
            return mouse.clicks();
        }
        let mut clicks = Clicks::default();
        for command in self.game.moves() {
            match command.action {
                Move::Open(_) => clicks.left += 1,
                Move::Flag(_) => clicks.right += 1,
                Move::Chord(_) => clicks.double += 1,
            }
        }
        clicks
    }
}

/// Forty hexadecimal digits that stand for a board and the moves on it, whatever format they came in.
pub fn digest(game: &Mines) -> String {
    let mut hash = sha1_smol::Sha1::new();
    hash.update(&game.size().width().to_be_bytes());
    hash.update(game.layout().map_or(&[], |layout| layout.bits()));
    if let Some(layout) = game.layout().filter(|layout| !layout.is_usual()) {
        hash.update(crate::board_code(layout, None).as_bytes());
    }
    for command in game.moves() {
        let (verb, cell) = match command.action {
            Move::Open(cell) => (0, cell),
            Move::Flag(cell) => (1, cell),
            Move::Chord(cell) => (2, cell),
        };
        // Some formats keep only hundredths of a second.
        for number in [verb, cell.x, cell.y, (command.at_ms / 10) as i32] {
            hash.update(&number.to_be_bytes());
        }
    }
    hash.digest().to_string()
}
