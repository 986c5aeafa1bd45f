//! What has been deduced of a board, and the rules that need only one number or two.

use super::{Contradiction, Tally};
use crate::{Cell, Position, Size};

/// A place in a grid that has a border of two around the board, so that no neighbour needs a bounds check.
pub(crate) type Spot = u32;

const BORDER: u32 = 2;
/// The bits of a number's mask stand for these neighbours. The opposite of bit `n` is bit `7 - n`.
const AROUND: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    Mine,
    /// Known to be safe, and not open yet.
    Safe,
    Open,
    Outside,
}

#[derive(Clone, Copy)]
struct Entry {
    state: State,
    /// For an open cell: a bit for each unknown neighbour. `need` is the number of mines among them.
    mask: u8,
    need: i8,
    /// The number has changed since it was last compared with the numbers near it.
    is_stale: bool,
}

#[derive(Clone)]
pub(crate) struct Facts {
    size: Size,
    stride: u32,
    entries: Vec<Entry>,
    pub unknown: u32,
    /// The mines among the unknown cells. Below zero it is a contradiction.
    pub mines_left: i32,
    /// Every open cell with an unknown neighbour, and some that no longer have one.
    numbers: Vec<Spot>,
    /// Numbers to propagate: their unknown neighbours may now be all safe, or all mines.
    ripe: Vec<Spot>,
    stale: Vec<Spot>,
    /// Cells that have been proved safe, for the caller to open.
    pub safe: Vec<Spot>,
}

/// A mask as the bits of an 8×8 square, with its number at column 3 and row 3 moved by `(dx, dy)`.
fn spread(mask: u8, dx: i32, dy: i32) -> u64 {
    let mask = u64::from(mask);
    ((mask & 7) | (mask & 8) << 5 | (mask & 16) << 6 | (mask & 0xE0) << 11) << ((2 + dy) * 8 + 2 + dx)
}

impl Facts {
    pub(crate) fn new(size: Size) -> Self {
        let stride = size.width() + BORDER;
        let outside = Entry { state: State::Outside, mask: 0, need: 0, is_stale: false };
        let mut entries = vec![outside; (stride * (size.height() + 2 * BORDER) + BORDER) as usize];
        for row in entries.chunks_mut(stride as usize).skip(BORDER as usize).take(size.height() as usize) {
            row[BORDER as usize..].fill(Entry { state: State::Unknown, ..outside });
        }
        let (numbers, ripe, stale, safe) = Default::default();
        Self {
            size,
            stride,
            entries,
            unknown: size.cells(),
            mines_left: size.mines() as i32,
            numbers,
            ripe,
            stale,
            safe,
        }
    }

    /// The facts of a position, including all that single numbers prove.
    pub(crate) fn of(position: &Position) -> Result<Self, Contradiction> {
        let mut facts = Self::new(position.size());
        let open =
            position.size().all_cells().filter_map(|cell| Some((facts.spot(cell), position.number(cell)?)));
        let open: Vec<(Spot, u8)> = open.collect();
        for &(spot, _) in open.iter() {
            facts.entries[spot as usize].state = State::Open;
        }
        facts.unknown -= open.len() as u32;
        for (spot, number) in open {
            facts.open(spot, number);
        }
        facts.propagate()?;
        Ok(facts)
    }

    /// Copies the numbers within `reach` of a cell to a small board, which counts all other unknown cells as untouched.
    /// What follows from those numbers holds on this board too. Also returns the small board's corner on this one.
    pub(crate) fn near(&self, centre: Cell, reach: i32) -> (Self, Cell) {
        let corner = Cell::new((centre.x - reach - 1).max(0), (centre.y - reach - 1).max(0));
        let width = (centre.x + reach + 2).min(self.size.width() as i32) - corner.x;
        let height = (centre.y + reach + 2).min(self.size.height() as i32) - corner.y;
        let size = Size::new(width as u32, height as u32, 0).expect("the centre is on the board");
        let mut near = Self { unknown: self.unknown, mines_left: self.mines_left, ..Self::new(size) };
        for cell in size.all_cells() {
            let own = Cell::new(corner.x + cell.x, corner.y + cell.y);
            let spot = near.spot(cell);
            let mut entry = self.entries[self.spot(own) as usize];
            if (own.x - centre.x).abs().max((own.y - centre.y).abs()) > reach {
                entry.mask = 0;
            }
            if entry.mask != 0 {
                near.numbers.push(spot);
            }
            near.entries[spot as usize] = entry;
        }
        (near, corner)
    }

    /// Makes `self` a copy of `other`, reusing its allocations.
    pub(super) fn copy(&mut self, other: &Self) {
        self.entries.clone_from(&other.entries);
        self.numbers.clone_from(&other.numbers);
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
        [&mut self.ripe, &mut self.stale, &mut self.safe].into_iter().for_each(Vec::clear);
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        (cell.y as u32 + BORDER) * self.stride + cell.x as u32 + BORDER
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.stride - BORDER) as i32, (spot / self.stride - BORDER) as i32)
    }

    /// One more than the last spot.
    pub(crate) fn extent(&self) -> usize {
        self.entries.len()
    }

    /// The board's spots in row order, including the border spots between the rows.
    pub(crate) fn spots(&self) -> std::ops::Range<Spot> {
        self.spot(Cell::new(0, 0))..(self.size.height() + BORDER) * self.stride
    }

    pub(crate) fn step(&self, spot: Spot, dx: i32, dy: i32) -> Spot {
        spot.wrapping_add_signed(dy * self.stride as i32 + dx)
    }

    pub(crate) fn around(&self, spot: Spot) -> [Spot; 8] {
        AROUND.map(|(dx, dy)| self.step(spot, dx, dy))
    }

    pub(crate) fn state(&self, spot: Spot) -> State {
        self.entries[spot as usize].state
    }

    /// How many mines an open cell has among its unknown neighbours.
    pub(crate) fn need(&self, spot: Spot) -> i32 {
        self.entries[spot as usize].need.into()
    }

    /// How many unknown neighbours an open cell has. It is 0 for any other cell.
    pub(crate) fn room(&self, spot: Spot) -> i32 {
        self.entries[spot as usize].mask.count_ones() as i32
    }

    /// The unknown neighbours of an open cell.
    pub(crate) fn suspects(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let mut mask = self.entries[spot as usize].mask;
        let stride = self.stride as i32;
        std::iter::from_fn(move || {
            let (dx, dy) = *AROUND.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(spot.wrapping_add_signed(dy * stride + dx))
        })
    }

    pub(crate) fn is_number(&self, spot: Spot) -> bool {
        self.entries[spot as usize].mask != 0
    }

    /// Whether an unknown cell has a number beside it.
    pub(crate) fn is_touched(&self, spot: Spot) -> bool {
        self.around(spot).into_iter().any(|near| self.is_number(near))
    }

    /// Drops from [`Self::numbers`] those that have no unknown neighbours left.
    pub(crate) fn prune(&mut self) {
        self.numbers.retain(|&spot| self.entries[spot as usize].mask != 0);
    }

    pub(crate) fn numbers(&self) -> &[Spot] {
        &self.numbers
    }

    fn note_change(&mut self, spot: Spot) {
        let entry = &mut self.entries[spot as usize];
        let is_met = entry.mask == 0 && entry.need == 0;
        if entry.need <= 0 || entry.need >= entry.mask.count_ones() as i8 {
            if !is_met {
                self.ripe.push(spot);
            }
        } else if !std::mem::replace(&mut entry.is_stale, true) {
            self.stale.push(spot);
        }
    }

    /// Settles an unknown cell as a mine or as safe.
    pub(crate) fn decide(&mut self, spot: Spot, is_mine: bool) {
        self.entries[spot as usize].state = if is_mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines_left -= i32::from(is_mine);
        if !is_mine {
            self.safe.push(spot);
        }
        for (bit, near) in self.around(spot).into_iter().enumerate() {
            let entry = &mut self.entries[near as usize];
            if entry.mask != 0 {
                entry.mask &= !(0x80 >> bit);
                entry.need -= i8::from(is_mine);
                self.note_change(near);
            }
        }
    }

    /// Records that a cell, which must be unknown or safe, is open and shows `number`.
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        if self.state(spot) == State::Unknown {
            self.decide(spot, false);
            self.safe.pop();
        }
        let mut mask = 0;
        let mut need = number as i8;
        for (bit, near) in self.around(spot).into_iter().enumerate() {
            mask |= u8::from(self.state(near) == State::Unknown) << bit;
            need -= i8::from(self.state(near) == State::Mine);
        }
        self.entries[spot as usize] = Entry { state: State::Open, mask, need, is_stale: false };
        if mask != 0 && need > 0 {
            self.numbers.push(spot);
        }
        self.note_change(spot);
    }

    /// Changes the numbers around an unknown cell by one, after the generator has added or removed a mine there.
    pub(crate) fn shift(&mut self, spot: Spot, change: i8) {
        for near in self.around(spot) {
            if self.is_number(near) {
                self.entries[near as usize].need += change;
                self.note_change(near);
            }
        }
    }

    /// Marks a known mine as safe, after the generator has removed it.
    pub(crate) fn clear_mine(&mut self, spot: Spot) {
        self.entries[spot as usize].state = State::Safe;
        self.mines_left += 1;
        self.safe.push(spot);
    }

    /// Applies each number by itself until nothing more follows.
    pub(crate) fn propagate(&mut self) -> Result<(), Contradiction> {
        while let Some(spot) = self.ripe.pop() {
            let need = self.need(spot);
            if need < 0 || need > self.room(spot) {
                return Err(Contradiction::At(self.cell(spot)));
            } else if need == 0 || need == self.room(spot) {
                for suspect in self.suspects(spot) {
                    self.decide(suspect, need > 0);
                }
            }
        }
        Ok(())
    }

    /// Compares numbers in pairs until a pair proves something, and returns whether one did. If A's need exceeds B's by
    /// the count of cells that only A touches, those are mines, and the cells that only B touches are safe.
    pub(crate) fn compare_pairs(&mut self) -> bool {
        while let Some(&spot) = self.stale.last() {
            let own = self.entries[spot as usize];
            let near = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy))).take_while(|_| own.mask != 0);
            for (dx, dy) in near {
                let other = self.entries[self.step(spot, dx, dy) as usize];
                if other.mask == 0 {
                    continue;
                }
                let ours = spread(own.mask, 0, 0);
                let theirs = spread(other.mask, dx, dy);
                let only_ours = ours & !theirs;
                let only_theirs = theirs & !ours;
                let mines = match own.need - other.need {
                    _ if ours == theirs || ours & theirs == 0 => continue,
                    more if more == only_ours.count_ones() as i8 => only_ours,
                    more if -more == only_theirs.count_ones() as i8 => only_theirs,
                    _ => continue,
                };
                let mut proved = ours ^ theirs;
                while proved != 0 {
                    let bit = proved.trailing_zeros() as i32;
                    self.decide(self.step(spot, bit % 8 - 3, bit / 8 - 3), mines >> bit & 1 == 1);
                    proved &= proved - 1;
                }
                return true;
            }
            self.entries[spot as usize].is_stale = false;
            self.stale.pop();
        }
        false
    }

    /// Settles all that a count has found certain.
    pub(crate) fn adopt(&mut self, tally: &Tally) {
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let far = self.spots().take_while(|_| tally.untouched > 0 && is_certain(tally.elsewhere));
        let far: Vec<Spot> =
            far.filter(|&spot| self.state(spot) == State::Unknown && !self.is_touched(spot)).collect();
        let all = far.into_iter().map(|spot| (spot, tally.elsewhere)).chain(tally.chances.iter().copied());
        for (spot, chance) in all.filter(|&(_, chance)| is_certain(chance)) {
            self.decide(spot, chance == 1.0);
        }
    }
}
