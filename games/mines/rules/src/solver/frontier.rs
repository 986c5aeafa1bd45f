//! The unknown cells beside numbers, in groups. The groups are ordered so that few numbers are half met at a time, that
//! is, have cells in both earlier and later groups.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{Facts, Spot, State};
use crate::shape::MOST_NEIGHBOURS;

/// The most half-met numbers at once. Each one's need takes four bits of a `u128`, whose top sixteen count mines.
const SLOTS: u32 = 28;
const NO_SLOT: u8 = u8::MAX;

/// Cells that touch the same numbers, and so share one chance.
pub(super) struct Group {
    pub cells: Range<usize>,
    pub links: Range<usize>,
}

/// A number that a group touches.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The bit offset of the number's need in the `u128` state.
    pub shift: u8,
    /// The number's whole need if this is the first group that touches it, and otherwise 0.
    pub entering: u8,
    /// How many of the number's cells are in later groups.
    pub room_after: u8,
    /// A liar's number enters with its higher meaning, and may end with this much of it unmet.
    pub slack: u8,
}

/// Groups that are joined by numbers.
pub(super) struct Chain {
    pub groups: Range<usize>,
    pub first_number: Spot,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The survey that last visited this spot. The other fields are valid only during that survey.
    survey: u32,
    slot: u8,
    room: u8,
}

#[derive(Default)]
pub(super) struct Frontier {
    pub cells: Vec<Spot>,
    pub links: Vec<Link>,
    pub groups: Vec<Group>,
    pub chains: Vec<Chain>,
    marks: Vec<Mark>,
    survey: u32,
    half_met: Vec<Spot>,
    used_slots: u32,
}

impl Frontier {
    /// Builds the groups and chains. `None` if too many numbers would be half met at once. `facts` must be propagated
    /// and pruned.
    pub(super) fn survey(&mut self, facts: &Facts) -> Option<()> {
        self.marks.resize(facts.extent(), Mark::default());
        self.survey += 1;
        self.used_slots = 0;
        self.cells.clear();
        self.links.clear();
        self.groups.clear();
        self.chains.clear();
        self.half_met.clear();
        for &first_number in facts.numbers() {
            let first_group = self.groups.len();
            let mut next = Some(first_number).filter(|&number| !self.is_met(number));
            while let Some(number) = next {
                self.take_cells_of(number, facts)?;
                next = self.half_met.iter().copied().min_by_key(|&number| self.marks[number as usize].room);
            }
            if self.groups.len() > first_group {
                self.chains.push(Chain { groups: first_group..self.groups.len(), first_number });
            }
        }
        Some(())
    }

    fn is_met(&self, spot: Spot) -> bool {
        self.marks[spot as usize].survey == self.survey
    }

    fn take_cells_of(&mut self, number: Spot, facts: &Facts) -> Option<()> {
        // Each unknown neighbour, with the numbers that it touches as bits for the overlaps of `number`.
        let overlaps = facts.overlaps(number);
        let mut touched = [0u64; MOST_NEIGHBOURS];
        for (place, overlap) in overlaps.iter().enumerate() {
            let mut common =
                if facts.is_number(number.wrapping_add_signed(overlap.step)) { overlap.ours } else { 0 };
            while common != 0 {
                touched[common.trailing_zeros() as usize] |= 1 << place;
                common &= common - 1;
            }
        }
        let is_new = |&(_, spot): &(u64, Spot)| facts.state(spot) == State::Unknown && !self.is_met(spot);
        let mut suspects: ArrayVec<_, MOST_NEIGHBOURS> =
            touched.into_iter().zip(facts.around(number)).filter(is_new).collect();
        suspects.sort_unstable();
        for group in suspects.chunk_by(|one, other| one.0 == other.0) {
            let first_cell = self.cells.len();
            let first_link = self.links.len();
            let mut numbers = group[0].0;
            for &(_, spot) in group {
                self.marks[spot as usize].survey = self.survey;
                self.cells.push(spot);
            }
            let mut freed = 0;
            while numbers != 0 {
                let step = overlaps[numbers.trailing_zeros() as usize].step;
                freed |= self.link(number.wrapping_add_signed(step), group.len() as u8, facts)?;
                numbers &= numbers - 1;
            }
            self.used_slots &= !freed;
            self.groups
                .push(Group { cells: first_cell..self.cells.len(), links: first_link..self.links.len() });
        }
        Some(())
    }

    /// Links the current group to `number`. Returns the bit of the number's slot if that is now free, and otherwise 0.
    fn link(&mut self, number: Spot, cells: u8, facts: &Facts) -> Option<u32> {
        if !self.is_met(number) {
            self.marks[number as usize] =
                Mark { survey: self.survey, slot: NO_SLOT, room: facts.room(number) as u8 };
        }
        let mark = &mut self.marks[number as usize];
        let mut entering = 0;
        if mark.slot == NO_SLOT {
            mark.slot = Some(self.used_slots.trailing_ones()).filter(|&slot| slot < SLOTS)? as u8;
            self.used_slots |= 1 << mark.slot;
            entering = (facts.need(number) + facts.slack(number)) as u8;
            self.half_met.push(number);
        }
        mark.room -= cells;
        self.links.push(Link {
            shift: 4 * mark.slot,
            entering,
            room_after: mark.room,
            slack: facts.slack(number) as u8,
        });
        if mark.room == 0 {
            self.half_met.retain(|&other| other != number);
        }
        Some(u32::from(mark.room == 0) << mark.slot)
    }
}
