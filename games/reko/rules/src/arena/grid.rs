//! Finds the enemies near a point without looking at the rest.

use sim::Vec2;

use super::Enemy;
use crate::Kind;

/// The search radius: two bodies' radii, plus room for both to have moved since the grid was filled.
const REACH: f32 = 40.0;
/// A row's cells lie side by side in memory, so wide ones cost little to search and keep the table in the cache.
const CELL: Vec2 = Vec2::new(4.0 * REACH, 2.0 * REACH);

/// How neighbours are found. Both ways give the same results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Search {
    #[default]
    Grid,
    /// The baseline for tests and benchmarks: one cell holds everybody.
    AllPairs,
}

/// An enemy as it was at the start of the tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub position: Vec2,
    pub index: u32,
    pub kind: Kind,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid {
    columns: usize,
    rows: usize,
    /// Where each cell's entries begin, in row order, and then where the last ends.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    /// Bosses are too large for `REACH`, so every search visits them.
    bosses: Vec<Entry>,
}

impl Grid {
    pub(super) fn fill(&mut self, enemies: &[Enemy], size: Vec2, search: Search) {
        (self.columns, self.rows) = match search {
            Search::Grid => ((size.x / CELL.x) as usize + 1, (size.y / CELL.y) as usize + 1),
            Search::AllPairs => (1, 1),
        };
        self.bosses.clear();
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        for enemy in enemies {
            let cell = self.cell(enemy.position);
            self.starts[cell] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.entries.resize(enemies.len(), Entry { position: Vec2::ZERO, index: 0, kind: Kind::Zombie });
        for (index, &Enemy { position, kind, .. }) in (0..).zip(enemies) {
            let cell = self.cell(position);
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = Entry { position, index, kind };
            if kind.is_boss() {
                self.bosses.push(Entry { position, index, kind });
            }
        }
    }

    fn place(&self, point: Vec2) -> (usize, usize) {
        let along = |length: f32, cells: usize| (length as u32 as usize).min(cells - 1);
        (along(point.x / CELL.x, self.columns), along(point.y / CELL.y, self.rows))
    }

    fn cell(&self, point: Vec2) -> usize {
        let (column, row) = self.place(point);
        row * self.columns + column
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Visits everybody who was within reach of `point`, in no order that may be relied on.
    pub(super) fn visit_near(&self, point: Vec2, mut visit: impl FnMut(&Entry)) {
        self.bosses.iter().for_each(&mut visit);
        let (first, top) = self.place(point - REACH);
        let (last, bottom) = self.place(point + REACH);
        for row in top..=bottom {
            let start = |column| self.starts[row * self.columns + column] as usize;
            for entry in &self.entries[start(first)..start(last + 1)] {
                if entry.position.distance_squared(point) < REACH * REACH && !entry.kind.is_boss() {
                    visit(entry);
                }
            }
        }
    }
}
