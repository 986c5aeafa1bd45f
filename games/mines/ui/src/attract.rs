//! The demo on the cabinet's screen in the hall: a real game by a bot that knows only the simplest deductions.

use arcade_ui::Shell;
use egui::{Painter, Rect};
use mines_rules::{Cell, Command, Event, Face, FirstClick, Mines, Move, Setup, Size, Status};
use sim::{Game, Random};

use crate::board::{Board, Lens, Marks};

const SECONDS_PER_MOVE: f64 = 0.4;
const SECONDS_AFTER_THE_END: f64 = 3.0;

pub(crate) struct Attract {
    game: Mines,
    board: Board,
    random: Random,
    next_move_at: f64,
    last_cell: Cell,
}

fn fresh_game(random: &mut Random) -> Mines {
    let size = Size::new(12, 9, 16).expect("a small board");
    Mines::new(Setup::Random { size, first_click: FirstClick::Opening, seed: random.bits() })
}

impl Attract {
    pub(crate) fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let game = fresh_game(&mut random);
        Self { game, board: Board::default(), random, next_move_at: 0.0, last_cell: Cell::new(6, 4) }
    }

    pub(crate) fn show(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        let lens = Lens::covering(screen, self.game.size(), painter.pixels_per_point());
        if shell.now >= self.next_move_at && (self.game.turns() == 0 || !shell.comfort().is_still) {
            for event in self.step() {
                self.board.react(event, &self.game, &lens, shell.now);
            }
            let playing = self.game.status() == Status::Playing;
            self.next_move_at = shell.now + if playing { SECONDS_PER_MOVE } else { SECONDS_AFTER_THE_END };
        }
        self.board.paint(painter, &self.game, &lens, &Marks::default(), shell);
        if !shell.comfort().is_still {
            painter.ctx().request_repaint_after_secs((self.next_move_at - shell.now) as f32);
        }
    }

    fn step(&mut self) -> Vec<Event> {
        if self.game.status() != Status::Playing {
            self.game = fresh_game(&mut self.random);
            self.last_cell = Cell::new(6, 4);
        }
        let action = self.choose();
        self.last_cell = action.cell();
        let mut events = Vec::new();
        let verdict = self.game.apply(&Command { at_ms: 0, action }, &mut events);
        debug_assert_eq!(verdict, Ok(()));
        events
    }

    /// The nearest move that one number proves, or else a guess.
    fn choose(&mut self) -> Move {
        if self.game.turns() == 0 {
            return Move::Open(self.last_cell);
        }
        let size = self.game.size();
        let cells =
            (0..size.cells()).map(|at| Cell::new((at % size.width()) as i32, (at / size.width()) as i32));
        let distance = |cell: Cell| cell.x.abs_diff(self.last_cell.x) + cell.y.abs_diff(self.last_cell.y);
        let proved =
            cells.clone().filter_map(|cell| self.deduce(cell)).min_by_key(|action| distance(action.cell()));
        proved.unwrap_or_else(|| {
            let hidden: Vec<Cell> =
                cells.filter(|&cell| self.game.face(cell) == Some(Face::Hidden)).collect();
            Move::Open(hidden[self.random.below(hidden.len() as u32) as usize])
        })
    }

    fn deduce(&self, cell: Cell) -> Option<Move> {
        let Face::Open(number) = self.game.face(cell)? else { return None };
        let around =
            |face| self.game.size().neighbours(cell).filter(move |&near| self.game.face(near) == Some(face));
        let first_hidden = around(Face::Hidden).next()?;
        let missing = usize::from(number) - around(Face::Flag).count();
        if missing == 0 {
            Some(Move::Chord(cell))
        } else {
            (missing == around(Face::Hidden).count()).then_some(Move::Flag(first_hidden))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_recruit_keeps_playing_and_both_wins_and_loses() {
        let mut attract = Attract::new(1);
        let events: Vec<Event> = (0..3000).flat_map(|_| attract.step()).collect();
        assert!(events.contains(&Event::Won));
        assert!(events.iter().any(|event| matches!(event, Event::Lost { .. })));
    }
}
