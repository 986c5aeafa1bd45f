//! What has been deduced of a board, and the rules that need only one number or two.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::lattice::{Lattice, Mask, Overlap};
use super::pairs;
use super::{Contradiction, Spot, Tally};
use crate::shape::MOST_NEIGHBOURS;
use crate::{Cell, Position, Rule, Shape, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    Mine,
    /// Known to be safe, and not open yet.
    Safe,
    Open,
    /// Open, with a liar's number of which both meanings may still be true: its need, or two more.
    Lying,
    Outside,
}

#[derive(Clone, Copy)]
struct Entry {
    state: State,
    /// For an open cell: a bit for each unknown neighbour. `need` is the number of mines among them.
    mask: Mask,
    need: i8,
}

#[derive(Clone)]
pub(crate) struct Facts {
    size: Size,
    lattice: Rc<Lattice>,
    entries: Vec<Entry>,
    /// For each spot: whether its number has changed since it was last compared with the numbers near it.
    is_stale: Vec<bool>,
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

/// The spots that the bits of `mask` stand for.
fn masked(spot: Spot, steps: &[i32], mut mask: Mask) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let step = *steps.get(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(spot.wrapping_add_signed(step))
    })
}

impl Facts {
    pub(crate) fn new(size: Size) -> Self {
        let lattice = Rc::new(Lattice::new(size));
        let outside = Entry { state: State::Outside, mask: 0, need: 0 };
        let mut entries = vec![outside; lattice.extent()];
        for y in 0..size.height() as i32 {
            let row = &mut entries[lattice.spot(Cell::new(0, y)) as usize..][..size.width() as usize];
            row.fill(Entry { state: State::Unknown, ..outside });
        }
        let (numbers, ripe, stale, safe) = Default::default();
        Self {
            size,
            is_stale: vec![false; entries.len()],
            lattice,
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
        let open = position.size().all_cells().filter(|&cell| !position.is_hidden(cell));
        let open: Vec<(Spot, Option<u8>)> =
            open.map(|cell| (facts.spot(cell), position.number(cell))).collect();
        for &(spot, _) in open.iter() {
            facts.entries[spot as usize].state = State::Open;
        }
        facts.unknown -= open.len() as u32;
        for (spot, number) in open {
            facts.show(spot, number);
        }
        facts.propagate()?;
        Ok(facts)
    }

    /// Copies the numbers within `reach` of a cell to a small board, which counts all other unknown cells as untouched.
    /// What follows from those numbers holds on this board too. Also returns the small board's corner on this one.
    /// `None` where a board that wraps would be cut at its seam.
    pub(crate) fn near(&self, centre: Cell, reach: i32) -> Option<(Self, Cell)> {
        let margin = reach + self.size.shape().reach();
        // A corner at an even place leaves every cell its parity.
        let corner = Cell::new((centre.x - margin) & !1, (centre.y - margin) & !1);
        let last = centre.moved((margin, margin));
        let shape = match self.size.shape() {
            Shape::Wrap => {
                (self.size.contains(corner) && self.size.contains(last)).then_some(Shape::Square)?
            }
            shape => shape,
        };
        let corner = Cell::new(corner.x.max(0), corner.y.max(0));
        let width = (last.x + 1).min(self.size.width() as i32) - corner.x;
        let height = (last.y + 1).min(self.size.height() as i32) - corner.y;
        let size = Size::new(width as u32, height as u32, 0)
            .ok()?
            .varied(crate::Variant { shape, rule: Rule::Classic })
            .ok()?;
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
        Some((near, corner))
    }

    /// Makes `self` a copy of `other`, reusing its allocations.
    pub(super) fn copy(&mut self, other: &Self) {
        self.entries.clone_from(&other.entries);
        self.numbers.clone_from(&other.numbers);
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
        [&mut self.ripe, &mut self.stale, &mut self.safe].into_iter().for_each(Vec::clear);
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.lattice.spot(cell)
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.lattice.cell(spot)
    }

    /// One more than the last spot.
    pub(crate) fn extent(&self) -> usize {
        self.entries.len()
    }

    /// The board's spots in row order, including the border spots between the rows.
    pub(crate) fn spots(&self) -> std::ops::Range<Spot> {
        self.lattice.spots()
    }

    /// The neighbours of a spot on the board, of which some may be outside it.
    pub(crate) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        self.lattice.at(spot).steps.iter().map(move |&step| spot.wrapping_add_signed(step))
    }

    /// The cells that have a neighbour in common with `spot`, itself included.
    pub(super) fn overlaps(&self, spot: Spot) -> &[Overlap] {
        &self.lattice.at(spot).overlaps
    }

    /// The cells that are hardest to tell from `spot`.
    pub(super) fn twins(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.lattice.at(spot).twins.iter().map(move |&step| spot.wrapping_add_signed(step))
    }

    pub(crate) fn state(&self, spot: Spot) -> State {
        self.entries[spot as usize].state
    }

    /// How many mines an open cell has among its unknown neighbours.
    pub(crate) fn need(&self, spot: Spot) -> i32 {
        self.entries[spot as usize].need.into()
    }

    /// By how much the mines among an open cell's unknown neighbours may exceed its need: 2 or 0.
    pub(crate) fn slack(&self, spot: Spot) -> i32 {
        2 * i32::from(self.state(spot) == State::Lying)
    }

    /// How many unknown neighbours an open cell has. It is 0 for any other cell.
    pub(crate) fn room(&self, spot: Spot) -> i32 {
        self.entries[spot as usize].mask.count_ones() as i32
    }

    /// The unknown neighbours of an open cell.
    pub(crate) fn suspects(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        masked(spot, &self.lattice.at(spot).steps, self.entries[spot as usize].mask)
    }

    pub(super) fn mask(&self, spot: Spot) -> Mask {
        self.entries[spot as usize].mask
    }

    /// A bit for each unknown neighbour of any cell.
    pub(super) fn unknown_around(&self, spot: Spot) -> Mask {
        let unknown = self.around(spot).map(|near| Mask::from(self.state(near) == State::Unknown));
        unknown.enumerate().fold(0, |mask, (bit, is_unknown)| mask | is_unknown << bit)
    }

    pub(crate) fn is_number(&self, spot: Spot) -> bool {
        self.entries[spot as usize].mask != 0
    }

    /// Whether an unknown cell has a number beside it.
    pub(crate) fn is_touched(&self, spot: Spot) -> bool {
        self.around(spot).any(|near| self.is_number(near))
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
        let room = entry.mask.count_ones() as i8;
        if entry.state == State::Lying && (entry.need < 0 || entry.need + 2 > room) {
            entry.need += if entry.need < 0 { 2 } else { 0 };
            entry.state = State::Open;
        }
        let is_met = entry.mask == 0 && entry.need == 0;
        if entry.state == State::Open && (entry.need <= 0 || entry.need >= room) {
            if !is_met {
                self.ripe.push(spot);
            }
        } else if !std::mem::replace(&mut self.is_stale[spot as usize], true) {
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
        let steps = self.lattice.at(spot).steps.clone();
        for (bit, &step) in (0..steps.len()).rev().zip(&steps) {
            let near = spot.wrapping_add_signed(step);
            let entry = &mut self.entries[near as usize];
            if entry.mask != 0 {
                entry.mask &= !(1 << bit);
                entry.need -= i8::from(is_mine);
                self.note_change(near);
            }
        }
    }

    /// Records that a cell, which must be unknown or safe, is open and shows `number`, which the rule may have bent.
    pub(crate) fn show(&mut self, spot: Spot, number: Option<u8>) {
        match number {
            Some(number) if self.size.rule() == Rule::Liar => {
                self.enter(spot, State::Lying, number as i8 - 1)
            }
            Some(number) => self.open(spot, number),
            None => {
                self.uncover(spot);
                self.entries[spot as usize].state = State::Open;
            }
        }
    }

    /// Like [`Self::show`], with the true number.
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        self.enter(spot, State::Open, number as i8);
    }

    fn uncover(&mut self, spot: Spot) {
        if self.state(spot) == State::Unknown {
            self.decide(spot, false);
            self.safe.pop();
        }
    }

    fn enter(&mut self, spot: Spot, state: State, mut need: i8) {
        self.uncover(spot);
        let mut mask = 0;
        for (bit, near) in self.around(spot).enumerate() {
            mask |= Mask::from(self.state(near) == State::Unknown) << bit;
            need -= i8::from(self.state(near) == State::Mine);
        }
        self.entries[spot as usize] = Entry { state, mask, need };
        self.note_change(spot);
        if mask != 0 && self.need(spot) + self.slack(spot) > 0 {
            self.numbers.push(spot);
        }
    }

    /// Changes the numbers around an unknown cell by one, after the generator has added or removed a mine there.
    pub(crate) fn shift(&mut self, spot: Spot, change: i8) {
        for step in self.lattice.at(spot).steps.clone() {
            let near = spot.wrapping_add_signed(step);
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
                let steps = self.lattice.at(spot).steps.clone();
                for suspect in masked(spot, &steps, self.entries[spot as usize].mask) {
                    self.decide(suspect, need > 0);
                }
            }
        }
        Ok(())
    }

    /// Compares numbers in pairs until a pair proves something, and returns whether one did.
    pub(crate) fn compare_pairs(&mut self) -> bool {
        while let Some(&spot) = self.stale.last() {
            if let Some(mut proved) = self.proved_by_a_pair(spot) {
                // The generator's boards depend on this order.
                proved.sort_unstable();
                for (spot, is_mine) in proved {
                    self.decide(spot, is_mine);
                }
                return true;
            }
            self.is_stale[spot as usize] = false;
            self.stale.pop();
        }
        false
    }

    /// What the first pair of `spot` and another number that proves anything does prove, and whether each is a mine.
    fn proved_by_a_pair(&self, spot: Spot) -> Option<ArrayVec<(Spot, bool), { 2 * MOST_NEIGHBOURS }>> {
        let own = Some(self.entries[spot as usize]).filter(|own| own.mask != 0)?;
        self.overlaps(spot).iter().find_map(|overlap| {
            let partner = spot.wrapping_add_signed(overlap.step);
            let other = self.entries[partner as usize];
            if other.mask & overlap.theirs == 0 {
                return None;
            }
            let parts = [
                (spot, own.mask & !overlap.ours),
                (spot, own.mask & overlap.ours),
                (partner, other.mask & !overlap.theirs),
            ];
            let numbers = [spot, partner].map(|number| [self.need(number), self.slack(number)]);
            let verdicts = pairs::settle(numbers, parts.map(|(_, mask)| mask.count_ones() as i32))?;
            let settled =
                parts.into_iter().zip(verdicts).filter_map(|(part, verdict)| Some((part, verdict?)));
            let cells = settled.flat_map(|((number, mask), is_mine)| {
                masked(number, &self.lattice.at(number).steps, mask).map(move |spot| (spot, is_mine))
            });
            Some(cells.collect())
        })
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
