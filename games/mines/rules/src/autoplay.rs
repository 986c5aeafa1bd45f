//! The solver as a player.

use sim::Game;

use crate::solver::{self, Guesser, TRAINED};
use crate::sweep::Sweep;
use crate::{Analysis, Cell, Command, Mines, Move, Position, Rule, Setup, Status, Step};

/// Lets the solver play a game from `start`, which must be on the board, and returns whether it won. `None` if a
/// no-guess board was asked for and none was found.
pub fn autoplay(setup: &Setup, start: Cell) -> Option<bool> {
    let layout = setup.layout_for(start, &|| false)?;
    if layout.size().rule() == Rule::Fair {
        return play_move_by_move(Mines::new(Setup::Fixed(layout)), start);
    }
    let mut sweep = Sweep::new(&layout);
    let mut guesser = Guesser::new(&TRAINED);
    let mut is_alive = layout.has_givens() || sweep.begin(start);
    while is_alive {
        let tally = sweep.sweep(Step::Count, &mut guesser.counter);
        if sweep.left == 0 {
            break;
        }
        let next = match tally {
            Some(tally) => guesser.best(&mut sweep.facts, &tally)?,
            None => solver::likeliest_safe(&sweep.facts)?,
        };
        is_alive = sweep.begin(sweep.facts.cell(next));
    }
    Some(is_alive)
}

/// A [`Sweep`] is far quicker, but its mines never move.
fn play_move_by_move(mut game: Mines, start: Cell) -> Option<bool> {
    let mut next = if game.has_clues() { Vec::new() } else { vec![start] };
    loop {
        for cell in next {
            // A flood may have opened it by now.
            game.apply(&Command { at_ms: 0, action: Move::Open(cell) }, &mut Vec::new()).ok();
        }
        if game.status() != Status::Playing {
            return Some(game.status() == Status::Won);
        }
        let Analysis { safe, best, .. } = Analysis::of(&Position::of(&game)).ok()?;
        next = if safe.is_empty() { vec![best?] } else { safe };
    }
}
