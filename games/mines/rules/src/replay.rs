//! A game as it is stored: the layout, every move, and the result that they are claimed to give.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sim::{Game, Rejected};

use crate::{
    Cell, Command, FirstClick, Layout, Mines, Move, Plot, Recording, Setup, Size, SizeError, Status, Trail,
    Variant,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    game: String,
    width: u32,
    height: u32,
    mines: u32,
    #[serde(flatten)]
    variant: Variant,
    first_click: FirstClick,
    /// Absent for a board that was given.
    seed: Option<u64>,
    /// Base64 of one bit for each cell. Absent until the mines are laid. Keeping it, and not only the
    /// seed, leaves the generator free to change.
    layout: Option<String>,
    /// A symbol for each cell, as in a board's text, if it has holes, given cells or twists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    design: Option<String>,
    moves: Vec<(u64, Verb, i32, i32)>,
    result: Status,
    time_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pointer: Option<Trail>,
    /// A hint, the odds or undo was used. This is the player's own word.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// The name in another program's replay.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    player: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verb {
    Open,
    Flag,
    Chord,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("its layout is missing, or does not match its width, height and mines")]
    Layout,
    #[error("move {number} is illegal: {why}")]
    Move { number: usize, why: Rejected },
    #[error("its claimed `{0}` does not follow from its moves")]
    Claim(&'static str),
}

impl Replay {
    pub fn of(game: &Mines) -> Self {
        let (first_click, seed) = match *game.setup() {
            Setup::Random { first_click, seed, .. } => (first_click, Some(seed)),
            Setup::Fixed(_) => (FirstClick::Any, None),
        };
        let stored = |command: &Command| {
            let (verb, cell) = match command.action {
                Move::Open(cell) => (Verb::Open, cell),
                Move::Flag(cell) => (Verb::Flag, cell),
                Move::Chord(cell) => (Verb::Chord, cell),
            };
            (command.at_ms, verb, cell.x, cell.y)
        };
        Self {
            game: crate::ID.to_owned(),
            width: game.size().width(),
            height: game.size().height(),
            mines: game.size().mines(),
            variant: game.size().variant(),
            design: game.layout().filter(|layout| layout.is_designed()).map(|layout| layout.rows().concat()),
            first_click,
            seed,
            layout: game.layout().map(|layout| BASE64_STANDARD.encode(layout.bits())),
            moves: game.moves().iter().map(stored).collect(),
            result: game.status(),
            time_ms: game.time_ms(),
            pointer: None,
            assisted: false,
            player: String::new(),
        }
    }

    pub fn with_pointer(self, pointer: Option<Trail>) -> Self {
        Self { pointer, ..self }
    }

    pub fn of_recording(recording: &Recording) -> Self {
        Self {
            pointer: recording.pointer.clone(),
            player: recording.player.clone(),
            ..Self::of(&recording.game)
        }
    }

    /// How many cells and moves it says that it has, which bound the work of playing it.
    pub fn extent(&self) -> (u64, usize) {
        (u64::from(self.width) * u64::from(self.height), self.moves.len())
    }

    pub fn pointer(&self) -> Option<&Trail> {
        self.pointer.as_ref()
    }

    /// Like [`Self::play`], with the pointer and the player.
    pub fn recording(self) -> Result<Recording, ReplayError> {
        let game = self.play()?;
        Ok(Recording { player: self.player, ..Recording::new(game, self.pointer) })
    }

    /// Plays the moves again, and returns the game if it comes out as claimed.
    pub fn play(&self) -> Result<Mines, ReplayError> {
        let mut game = self.start()?;
        let mut events = Vec::new();
        for (number, &(at_ms, verb, x, y)) in (1..).zip(&self.moves) {
            let action = match verb {
                Verb::Open => Move::Open(Cell::new(x, y)),
                Verb::Flag => Move::Flag(Cell::new(x, y)),
                Verb::Chord => Move::Chord(Cell::new(x, y)),
            };
            game.apply(&Command { at_ms, action }, &mut events)
                .map_err(|why| ReplayError::Move { number, why })?;
            events.clear();
        }
        if self.layout.is_none() && game.turns() > 0 {
            Err(ReplayError::Layout)
        } else if game.status() != self.result {
            Err(ReplayError::Claim("result"))
        } else if game.time_ms() != self.time_ms {
            Err(ReplayError::Claim("time_ms"))
        } else {
            Ok(game)
        }
    }

    fn start(&self) -> Result<Mines, ReplayError> {
        let size = Size::new(self.width, self.height, self.mines)?.varied(self.variant)?;
        let unpack = |text: &String| {
            let mines = Layout::from_bits(size, BASE64_STANDARD.decode(text).ok()?)?;
            let Some(design) = &self.design else { return Some(mines) };
            let plots: Vec<Plot> = design.chars().map(Plot::of_symbol).collect::<Option<_>>()?;
            let layout = Layout::designed(self.width, self.height, self.variant, &plots).ok()?;
            (plots.len() == size.cells() as usize && layout.bits() == mines.bits()).then_some(layout)
        };
        let layout = self.layout.as_ref().map(|text| unpack(text).ok_or(ReplayError::Layout)).transpose()?;
        let setup = match self.seed {
            Some(seed) => Setup::Random { size, first_click: self.first_click, seed },
            None => Setup::Fixed(layout.clone().ok_or(ReplayError::Layout)?),
        };
        Ok(Mines::with_layout(setup, layout))
    }
}
