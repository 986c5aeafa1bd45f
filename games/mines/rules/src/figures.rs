//! Measures of how much work a board takes to clear: 3BV, openings and islands.

use serde::{Deserialize, Serialize};

use crate::{Cell, Face, Layout, Mines, Rule, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// The fewest left clicks that clear the board: one per opening, and one per number that touches no opening.
    pub bv3: u32,
    pub openings: u32,
    /// Groups of the numbers that touch no opening.
    pub islands: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Empty,
    Inland,
    /// A mine, a number beside an opening, or a cell that has been counted.
    Other,
}

impl Figures {
    pub fn of(layout: &Layout) -> Self {
        Self::of_part(layout, |_| true)
    }

    /// The part of its board's 3BV that a game has cleared.
    pub fn cleared(game: &Mines) -> u32 {
        let is_open = |cell| game.face(cell).is_some_and(Face::is_open);
        game.layout().map_or(0, |layout| Self::of_part(layout, is_open).bv3)
    }

    /// The figures of the part of a board that is open. An opening counts only if all of it is open.
    fn of_part(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let size = layout.size();
        let mut figures = Self::default();
        let mut kinds = vec![Kind::Empty; size.cells() as usize];
        let mines = || layout.mines().map(|index| size.cell(index));
        for cell in mines().flat_map(|mine| size.neighbours(mine)) {
            kinds[size.index(cell)] = Kind::Inland;
        }
        for mine in mines() {
            kinds[size.index(mine)] = Kind::Other;
        }
        if layout.is_designed() || size.rule() == Rule::Liar {
            let unplayed = Mines::new(Setup::Fixed(layout.clone()));
            for (kind, cell) in kinds.iter_mut().zip(size.all_cells()) {
                if unplayed.face(cell) != Some(Face::Hidden) {
                    *kind = Kind::Other;
                } else if *kind == Kind::Empty && !layout.spreads(cell) {
                    *kind = Kind::Inland;
                }
            }
        }
        for cell in size.all_cells() {
            let is_shore = kinds[size.index(cell)] == Kind::Inland
                && size.neighbours(cell).any(|near| kinds[size.index(near)] == Kind::Empty);
            kinds[size.index(cell)] = if is_shore { Kind::Other } else { kinds[size.index(cell)] };
        }
        for first in size.all_cells() {
            let kind = std::mem::replace(&mut kinds[size.index(first)], Kind::Other);
            let mut pending = std::collections::VecDeque::from_iter((kind != Kind::Other).then_some(first));
            let mut open = 0;
            let mut is_whole = kind != Kind::Other;
            while let Some(cell) = pending.pop_front() {
                open += u32::from(is_open(cell));
                is_whole &= is_open(cell);
                for near in size.neighbours(cell) {
                    if kinds[size.index(near)] == kind {
                        kinds[size.index(near)] = Kind::Other;
                        pending.push_back(near);
                    }
                }
            }
            // Flags can cut an opening in two, and it then needs another click.
            if kind == Kind::Empty {
                figures.bv3 += u32::from(is_whole);
                figures.openings += u32::from(is_whole);
            } else {
                figures.bv3 += open;
                figures.islands += open.min(1);
            }
        }
        figures
    }
}
