//! The state of every cell, at one byte each, and the flood that opens empty ground.

use std::ops::Range;

use crate::{Cell, Layout, Plot, Rule, Size};

/// The number that a cell shows, or one of the two codes below.
const COUNT: u8 = 0x0F;
const FOGGED: u8 = 14;
const HOLE: u8 = 15;
const MINE: u8 = 0x10;
const OPEN: u8 = 0x20;
const FLAG: u8 = 0x40;
/// A liar's 0, through which no flood spreads. Without this bit a liar's count of 0 is empty ground, and shows 1.
const FALSE_ZERO: u8 = 0x80;
/// A hidden, unflagged cell with no mine in or around it. A flood spreads through these.
const BLANK: u8 = 0;

/// What a player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Hidden,
    Flag,
    Open(u8),
    /// Open, with no number.
    Fogged,
    /// No cell at all.
    Hole,
    /// After a loss: an unflagged mine.
    Mine,
    /// After a loss: a mine that was stepped on.
    Fatal,
    /// After a loss: a flag on a mine.
    RightFlag,
    /// After a loss: a flag on safe ground.
    WrongFlag,
}

impl Face {
    pub fn number(self) -> Option<u8> {
        if let Self::Open(number) = self { Some(number) } else { None }
    }

    /// Whether it is known to be safe ground, or no ground.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_) | Self::Fogged | Self::Hole)
    }
}

/// Cells side by side in a row. Changes are listed as runs, so a flood of millions stays small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u16,
}

/// Adds cells to `runs`, joining them to the last run if they continue it.
pub(crate) fn extend_runs(runs: &mut Vec<Run>, x: usize, y: usize, length: usize) {
    let x = x as u16;
    let y = y as u16;
    let length = length as u16;
    match runs.last_mut() {
        Some(last) if last.y == y && last.x + last.length == x => last.length += length,
        _ => runs.push(Run { x, y, length }),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    size: Size,
    cells: Vec<u8>,
}

impl Field {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, cells: vec![BLANK; size.cells() as usize] }
    }

    /// Lays the mines under whatever flags there are, and opens the holes and the given cells. Returns how many those were.
    pub(crate) fn lay(&mut self, layout: &Layout) -> u32 {
        if layout.size().rule() == Rule::Classic && !layout.is_designed() {
            for index in layout.mines() {
                self.cells[index] |= MINE;
                for near in self.size.neighbours(self.size.cell(index)) {
                    self.cells[self.size.index(near)] += 1;
                }
            }
            return 0;
        }
        self.lay_again(layout);
        let mut opened = Vec::new();
        for cell in self.size.all_cells() {
            if matches!(layout.plot(cell), Plot::Hole | Plot::Safe { is_given: true, .. }) {
                self.open(cell, &mut opened);
            }
        }
        opened.iter().map(|run| u32::from(run.length)).sum()
    }

    /// Puts other mines under the cells. What is open or flagged stays so.
    pub(crate) fn lay_again(&mut self, layout: &Layout) {
        for (state, cell) in self.cells.iter_mut().zip(self.size.all_cells()) {
            *state = *state & (OPEN | FLAG)
                | if layout.spreads(cell) { BLANK } else { state_of(layout.face(cell)) };
        }
    }

    /// The faces from `cell` to the end of its row.
    pub(crate) fn faces_from(&self, cell: Cell, lost: bool) -> impl Iterator<Item = Face> {
        let row_end = (cell.y as usize + 1) * self.size.width() as usize;
        self.cells[self.size.index(cell)..row_end]
            .iter()
            .map(move |&state| face(state, self.size.rule(), lost))
    }

    pub(crate) fn face(&self, cell: Cell, lost: bool) -> Face {
        face(self.cells[self.size.index(cell)], self.size.rule(), lost)
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.cells[self.size.index(cell)] & MINE != 0
    }

    pub(crate) fn show(&mut self, cell: Cell, face: Face) {
        self.cells[self.size.index(cell)] = state_of(face) | if face.is_open() { OPEN } else { 0 };
    }

    pub(crate) fn toggle_flag(&mut self, cell: Cell) {
        self.cells[self.size.index(cell)] ^= FLAG;
    }

    /// Opens `cell` unless it is open or flagged, floods on from it if it is empty, and adds all that
    /// opened to `opened`.
    ///
    /// The flood takes a row's whole stretch of empty ground at a time, so it needs no recursion and its
    /// list of pending places grows with the number of stretches, not of cells.
    pub(crate) fn open(&mut self, cell: Cell, opened: &mut Vec<Run>) {
        let width = self.size.width() as usize;
        let spreads_sideways = self.size.shape().steps(cell).contains(&(1, 0));
        let mut pending = Vec::new();
        self.open_border(cell.y as usize, cell.x as usize..cell.x as usize + 1, opened, &mut pending);
        while let Some((x, y)) = pending.pop() {
            let row = &mut self.cells[y * width..][..width];
            if row[x] != BLANK {
                continue;
            }
            let (start, end) = if spreads_sideways {
                let start = row[..x].iter().rposition(|&state| state != BLANK).map_or(0, |edge| edge + 1);
                (start, row[x..].iter().position(|&state| state != BLANK).map_or(width, |edge| x + edge))
            } else {
                (x, x + 1)
            };
            row[start..end].fill(OPEN);
            extend_runs(opened, start, y, end - start);
            self.open_around(y, start..end, opened, &mut pending);
        }
    }

    /// Opens the neighbours of a stretch of row `y`. Those of its inner cells are the stretches above and below it, so
    /// only the cells at its ends are asked for theirs.
    fn open_around(
        &mut self,
        y: usize,
        stretch: Range<usize>,
        opened: &mut Vec<Run>,
        pending: &mut Vec<(usize, usize)>,
    ) {
        let size = self.size;
        let at_ends = 2 * size.shape().reach() as usize - 1;
        let inner_start = (stretch.start + at_ends).min(stretch.end);
        let inner = inner_start..stretch.end.saturating_sub(at_ends).max(inner_start);
        for x in (stretch.start..inner.start).chain(inner.end..stretch.end) {
            for near in size.neighbours(Cell::new(x as i32, y as i32)) {
                self.open_border(near.y as usize, near.x as usize..near.x as usize + 1, opened, pending);
            }
        }
        for down in [-1, 1].into_iter().filter(|_| !inner.is_empty()) {
            if let Some(first) = size.wrapped(Cell::new(inner.start as i32, y as i32 + down)) {
                self.open_border(first.y as usize, inner.clone(), opened, pending);
            }
        }
    }

    /// Opens the numbers among `columns` of row `y`, and notes each stretch of empty ground as pending.
    fn open_border(
        &mut self,
        y: usize,
        columns: Range<usize>,
        opened: &mut Vec<Run>,
        pending: &mut Vec<(usize, usize)>,
    ) {
        let row = &mut self.cells[y * self.size.width() as usize..];
        let mut in_stretch = false;
        for (state, x) in row[columns.clone()].iter_mut().zip(columns) {
            let blank = *state == BLANK;
            if blank && !in_stretch {
                pending.push((x, y));
            } else if !blank && *state & (OPEN | FLAG) == 0 {
                *state |= OPEN;
                extend_runs(opened, x, y, 1);
            }
            in_stretch = blank;
        }
    }
}

fn state_of(face: Face) -> u8 {
    match face {
        Face::Open(0) => FALSE_ZERO,
        Face::Open(number) => number,
        Face::Fogged => FOGGED,
        Face::Hole => HOLE,
        _ => MINE,
    }
}

fn face(state: u8, rule: Rule, lost: bool) -> Face {
    let open = state & OPEN != 0;
    let flag = state & FLAG != 0;
    let mine = state & MINE != 0;
    match (open, flag, mine) {
        (true, _, true) => Face::Fatal,
        (true, _, false) => match state & COUNT {
            FOGGED => Face::Fogged,
            HOLE => Face::Hole,
            0 if rule == Rule::Liar && state == OPEN => Face::Open(1),
            number => Face::Open(number),
        },
        (false, true, true) if lost => Face::RightFlag,
        (false, true, false) if lost => Face::WrongFlag,
        (false, true, _) => Face::Flag,
        (false, false, true) if lost => Face::Mine,
        (false, false, _) => Face::Hidden,
    }
}
