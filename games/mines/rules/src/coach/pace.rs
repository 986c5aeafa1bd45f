//! Where a game's time and clicks went.

use serde::{Deserialize, Serialize};
use sim::Game;

use super::examiner::{facts_at_start, show_opened};
use super::pattern::{self, Pattern, Sighting};
use crate::solver::{Facts, State, coin_toss};
use crate::zini::{Ground, survey};
use crate::{Cell, Command, Exercise, Face, Mines, Move, Position, Status};

const MOST_MOVES: usize = 5000;
/// Each takes a search for its proof.
const MOST_PATTERNS: usize = 150;
const MOST_PAUSES: usize = 4;
const SHORTEST_PAUSE_MS: u64 = 700;
/// In cells: a move this near another is in the same place, and one this far is across the board.
const NEAR: u32 = 2;
const FAR: u32 = 8;

/// The wait before a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    /// The move's place among the game's.
    pub at: usize,
    pub ms: u64,
    pub pattern: Pattern,
}

/// Moves are given by their places among the game's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// Every wait before a move that took more than one number.
    pub thoughts: Vec<Wait>,
    /// The longest waits of any kind, the longest first.
    pub pauses: Vec<Wait>,
    /// For each pattern, the place where it took longest.
    pub sightings: Vec<(Wait, Sighting)>,
    /// Flags that no chord used.
    pub idle_flags: Vec<usize>,
    /// Moves that opened only what an opening would have opened anyway.
    pub worthless: Vec<usize>,
    /// Moves that came back across the board, to what was known to be safe before the pointer left.
    pub returns: Vec<usize>,
    /// The first move after each coin toss became certain, with the time for which the toss was put off.
    pub tosses: Vec<(usize, u64)>,
}

fn distance(one: Cell, other: Cell) -> u32 {
    one.x.abs_diff(other.x).max(one.y.abs_diff(other.y))
}

/// Whether the last of `moves` comes back from afar to a place that was left after move `known_since`.
fn is_return(moves: &[Command], known_since: usize) -> bool {
    let Some((last, before)) = moves.split_last() else { return false };
    let away = |command: &Command| distance(command.action.cell(), last.action.cell());
    let left = before.iter().rposition(|command| away(command) <= NEAR).filter(|&left| left >= known_since);
    left.is_some_and(|left| before[left..].iter().any(|command| away(command) >= FAR))
}

fn idle_flags(played: &Mines) -> Vec<usize> {
    let size = played.size();
    let mut is_used = vec![false; size.cells() as usize];
    let mut idle = Vec::new();
    for (at, command) in played.moves().iter().enumerate().rev() {
        match command.action {
            Move::Chord(cell) => size.neighbours(cell).for_each(|near| is_used[size.index(near)] = true),
            // Of the clicks on one cell, only the last before a chord served it.
            Move::Flag(cell) if !std::mem::take(&mut is_used[size.index(cell)]) => idle.push(at),
            Move::Flag(_) | Move::Open(_) => {}
        }
    }
    idle.reverse();
    idle
}

/// Follows a game, knowing what its player must have seen by each move.
struct Follower<'a> {
    played: &'a Mines,
    game: Mines,
    /// What single numbers prove, and the patterns that the player has used.
    known: Facts,
    /// What pairs of numbers prove too.
    provable: Facts,
    /// For each cell: the move after which it was first known to be safe.
    safe_since: Vec<Option<usize>>,
    toss: Vec<Cell>,
    pace: Pace,
}

impl Follower<'_> {
    fn weigh(&mut self, at: usize) {
        let command = self.played.moves()[at];
        let targets: Vec<Cell> = match command.action {
            Move::Flag(cell) if self.game.face(cell) == Some(Face::Flag) => Vec::new(),
            Move::Open(cell) | Move::Flag(cell) => vec![cell],
            Move::Chord(cell) => self.game.neighbours_showing(cell, Face::Hidden).collect(),
        };
        let unknown = targets.iter().find(|&&cell| self.known.state(self.known.spot(cell)) == State::Unknown);
        let (pattern, sighting) = match unknown {
            Some(_) if self.pace.thoughts.len() == MOST_PATTERNS => return,
            Some(&cell) => pattern::behind(cell, Position::of(&self.game), &mut self.known),
            None => (Pattern::OneNumber, None),
        };
        let wait = Wait { at, ms: command.at_ms - self.game.time_ms(), pattern };
        self.pace.pauses.push(wait);
        self.pace.thoughts.extend((pattern != Pattern::OneNumber).then_some(wait));
        let sightings = &mut self.pace.sightings;
        if sightings.iter().all(|(known, _)| known.pattern != pattern || known.ms < wait.ms) {
            sightings.retain(|(known, _)| known.pattern != pattern);
            sightings.extend(sighting.map(|sighting| (wait, sighting)));
        }
        let since = targets.iter().map(|&cell| self.safe_since[self.game.size().index(cell)]);
        let all_since = since.reduce(|one, other| Some(one?.max(other?))).flatten();
        if all_since.is_some_and(|since| is_return(&self.played.moves()[..=at], since)) {
            self.pace.returns.push(at);
        }
    }

    /// Takes in what the move at `at` has opened.
    fn look(&mut self, at: usize) {
        for facts in [&mut self.known, &mut self.provable] {
            show_opened(facts, &self.game);
            facts.propagate().ok();
        }
        while self.provable.compare_pairs() && self.provable.propagate().is_ok() {}
        for spot in std::mem::take(&mut self.known.safe) {
            self.safe_since[self.game.size().index(self.known.cell(spot))].get_or_insert(at);
        }
        let toss = coin_toss(&self.provable)
            .filter(|_| self.game.size().rule() != crate::Rule::Fair)
            .unwrap_or_default();
        let toss: Vec<Cell> = toss.into_iter().map(|spot| self.provable.cell(spot)).collect();
        if toss.iter().any(|cell| !self.toss.contains(cell)) {
            let later = &self.played.moves()[at + 1..];
            let taken = later.iter().position(|later| toss.contains(&later.action.cell()));
            if let Some(put_off) = later[..taken.unwrap_or(later.len())].last() {
                self.pace.tosses.push((at + 1, put_off.at_ms - self.game.time_ms()));
            }
            self.toss.extend(toss);
        }
    }
}

impl Pace {
    /// `None` for a very large or long game, one with no mines laid, or once `is_cancelled` returns true.
    pub fn of(played: &Mines, is_cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let size = played.size();
        let is_modest = size.cells() <= Exercise::MOST_CELLS && played.moves().len() <= MOST_MOVES;
        let grounds = survey(played.layout().filter(|_| is_modest)?);
        let game = played.rewound(0);
        let mut follower = Follower {
            played,
            known: facts_at_start(&game),
            provable: facts_at_start(&game),
            game,
            safe_since: vec![None; size.cells() as usize],
            toss: Vec::new(),
            pace: Self { idle_flags: idle_flags(played), ..Self::default() },
        };
        for (at, command) in played.moves().iter().enumerate() {
            let has_begun = follower.game.turns() > 0;
            if has_begun {
                follower.weigh(at);
            }
            follower.game.apply(command, &mut Vec::new()).ok().filter(|()| !is_cancelled())?;
            if follower.game.status() == Status::Playing && !matches!(command.action, Move::Flag(_)) {
                if has_begun
                    && follower
                        .game
                        .changed_cells()
                        .all(|cell| grounds[size.index(cell)] == Ground::Worthless)
                {
                    follower.pace.worthless.push(at);
                }
                follower.look(at);
            }
        }
        let mut pace = follower.pace;
        pace.pauses.retain(|wait| wait.ms >= SHORTEST_PAUSE_MS);
        sim::sort_by_key(&mut pace.pauses, |wait| std::cmp::Reverse(wait.ms));
        pace.pauses.truncate(MOST_PAUSES);
        Some(pace)
    }
}
