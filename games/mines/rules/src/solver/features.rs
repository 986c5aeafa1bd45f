//! A position as a list of numbers, from which the [`Judge`](super::Judge) estimates the chance of winning it.
//!
//! A change to this file needs the judge to be trained again.

use arrayvec::ArrayVec;

use super::toss::flanks;
use super::{Facts, Spot, State, Tally};
use crate::shape::MOST_NEIGHBOURS;
use crate::{Cell, Shape};

/// A quantity is shared between the two nearest of its marks, each of which is a feature.
type Marks = &'static [f32];

const LAYOUT_BITS: Marks = &[0.0, 1.0, 1.6, 2.0, 3.0, 4.5, 7.0, 11.0, 17.0, 28.0, 50.0, 110.0, 250.0, 360.0];
const UNTOUCHED: Marks = &[0.0, 1.0, 2.0, 4.0, 8.0, 16.0, 36.0, 90.0, 250.0, 440.0, 476.0];
const DENSITY: Marks = &[0.0, 0.1, 0.17, 0.21, 0.25, 0.33, 0.5, 1.0];
const MINES: Marks = &[0.0, 1.0, 2.0, 4.0, 8.0, 18.0, 50.0, 100.0];
const CHANCE: Marks = &[0.0, 0.05, 0.11, 0.19, 0.33, 0.5];
const FRONTIER_CHANCE: Marks = &[0.0, 0.12, 0.3, 0.5, 0.7, 1.0];
const HOPE: Marks = &[0.0, 0.2, 0.4, 0.65, 1.0];
const RISK: Marks = &[0.0, 0.03, 0.15, 0.5, 1.0];
const SAFE_CELLS: Marks = &[0.0, 1.0, 2.0, 3.0, 5.0, 9.0];

/// How many of the safest guesses are described one by one.
const GUESSES: usize = 3;
/// Cells are classed by how many of their unknown neighbours a number touches, and how many none does.
const FRONTIER_CLASSES: usize = 3;
const SAFE_CLASSES: usize = 5;
const UNTOUCHED_CELL: f32 = -1.0;

pub const FEATURES: usize = Shape::ALL.len()
    + LAYOUT_BITS.len()
    + UNTOUCHED.len()
    + DENSITY.len()
    + MINES.len()
    + 2
    + (FRONTIER_CLASSES * FRONTIER_CLASSES + 2) * FRONTIER_CHANCE.len()
    + RISK.len()
    + SAFE_CLASSES * SAFE_CLASSES
    + SAFE_CELLS.len()
    + 3 * HOPE.len()
    + 2 * GUESSES * (CHANCE.len() + 2);

pub type Features = [f32; FEATURES];

/// The features that have not been written yet.
struct Blank<'a>(&'a mut [f32]);

impl<'a> Blank<'a> {
    fn take(&mut self, count: usize) -> &'a mut [f32] {
        self.0.split_off_mut(..count).expect("FEATURES counts them all")
    }

    fn write(&mut self, marks: Marks, value: f32) {
        share(self.take(marks.len()), marks, value);
    }
}

fn share(features: &mut [f32], marks: Marks, value: f32) {
    let above = marks[1..marks.len() - 1].iter().filter(|&&mark| mark < value).count() + 1;
    let part = ((value - marks[above - 1]) / (marks[above] - marks[above - 1])).min(1.0);
    features[above - 1] += 1.0 - part;
    features[above] += part;
}

/// The neighbours whose mines a cell's number would count anew. The numbers nearby already fix the count of the rest.
/// A cell with none is dead: opening it would tell nothing.
pub(super) fn untold(facts: &Facts, spot: Spot) -> ArrayVec<Spot, MOST_NEIGHBOURS> {
    let mut left = facts.unknown_around(spot);
    for overlap in facts.overlaps(spot) {
        let mut suspects = facts.mask(spot.wrapping_add_signed(overlap.step));
        if suspects & overlap.theirs == 0 {
            continue;
        }
        suspects &= !overlap.back;
        if suspects & !overlap.theirs == 0 && (left & overlap.ours).count_ones() == suspects.count_ones() {
            left &= !overlap.ours;
        }
    }
    let is_left = |bit: usize| left >> bit & 1 != 0;
    facts.around(spot).enumerate().filter(|&(bit, _)| is_left(bit)).map(|(_, near)| near).collect()
}

/// What opening a cell may lead to.
#[derive(Clone, Copy)]
pub(super) struct Promise {
    pub spot: Spot,
    chance: f32,
    touched: usize,
    untouched: usize,
    /// Roughly, the chance that its untold neighbours are all safe, and that they are all mines.
    clear: f32,
    mined: f32,
}

/// Describes positions, and reuses its buffers from one to the next.
#[derive(Default)]
pub(super) struct Describer {
    /// The chance of a mine at each spot that a number touches.
    chances: Vec<f32>,
    elsewhere: f32,
    /// Of the last position: the safe cells that would tell something.
    pub safe: Vec<Promise>,
}

impl Describer {
    /// `facts` must have adopted `tally`.
    pub(super) fn describe(&mut self, facts: &Facts, tally: &Tally) -> Features {
        self.chances.resize(facts.extent(), UNTOUCHED_CELL);
        self.elsewhere = tally.elsewhere as f32;
        for &(spot, chance) in &tally.chances {
            self.chances[spot as usize] = chance as f32;
        }
        let mut features = [0.0; FEATURES];
        let mut blank = Blank(&mut features);
        self.describe_board(facts, tally, &mut blank);
        let guesses = self.describe_frontier(facts, tally, &mut blank);
        self.describe_tosses(facts, tally, &mut blank);
        self.describe_safe_cells(facts, &mut blank);
        self.describe_guesses(&guesses, &mut blank);
        for &(spot, _) in &tally.chances {
            self.chances[spot as usize] = UNTOUCHED_CELL;
        }
        features
    }

    fn is_touched(&self, spot: Spot) -> bool {
        self.chances[spot as usize] != UNTOUCHED_CELL
    }

    fn chance(&self, spot: Spot) -> f32 {
        if self.is_touched(spot) { self.chances[spot as usize] } else { self.elsewhere }
    }

    /// `None` for a dead cell.
    fn promise(&self, facts: &Facts, spot: Spot, chance: f32) -> Option<Promise> {
        let untold = untold(facts, spot);
        let touched = untold.iter().filter(|&&near| self.is_touched(near)).count();
        let chances = untold.iter().map(|&near| self.chance(near));
        (!untold.is_empty()).then(|| Promise {
            spot,
            chance,
            touched,
            untouched: untold.len() - touched,
            clear: chances.clone().map(|chance| 1.0 - chance).product(),
            mined: chances.product(),
        })
    }

    fn describe_board(&self, facts: &Facts, tally: &Tally, blank: &mut Blank) {
        let size = facts.size();
        blank.take(Shape::ALL.len())[size.shape() as usize] = 1.0;
        blank.write(LAYOUT_BITS, libm::log2(tally.layouts).max(0.0) as f32);
        blank.write(UNTOUCHED, tally.untouched as f32);
        blank.write(DENSITY, if tally.untouched == 0 { 1.0 } else { self.elsewhere });
        blank.write(MINES, facts.mines_left as f32);
        // A corner is the best of the far guesses, but also where coin tosses are commonest.
        let corners = blank.take(2);
        for x in [0, size.width() as i32 - 1] {
            for y in [0, size.height() as i32 - 1] {
                let spot = facts.spot(Cell::new(x, y));
                if facts.state(spot) == State::Unknown && !self.is_touched(spot) {
                    corners[usize::from(facts.around(spot).any(|near| self.is_touched(near)))] += 1.0;
                }
            }
        }
    }

    /// Counts the unknown cells beside numbers, by their chance and their neighbours. Returns the safest living ones.
    fn describe_frontier(
        &self,
        facts: &Facts,
        tally: &Tally,
        blank: &mut Blank,
    ) -> [Option<Promise>; GUESSES] {
        let marks = FRONTIER_CHANCE.len();
        let dead_class = FRONTIER_CLASSES * FRONTIER_CLASSES;
        let classes = blank.take((dead_class + 2) * marks);
        let mut guesses: [Option<Promise>; GUESSES] = [None; GUESSES];
        for &(spot, chance) in tally.chances.iter().filter(|known| facts.state(known.0) == State::Unknown) {
            let chance = chance as f32;
            let mut touched = 0;
            let mut untouched = 0;
            let mut ripe = 0;
            for near in facts.around(spot) {
                let is_unknown = facts.state(near) == State::Unknown;
                touched += usize::from(is_unknown & self.is_touched(near));
                untouched += usize::from(is_unknown & !self.is_touched(near));
                ripe += usize::from(facts.state(near) == State::Safe);
            }
            let is_among_safest = guesses[GUESSES - 1].is_none_or(|last| chance < last.chance);
            let mut class =
                FRONTIER_CLASSES * touched.saturating_sub(1).min(2) + untouched.div_ceil(2).min(2);
            if untouched == 0 || is_among_safest {
                match self.promise(facts, spot, chance) {
                    None => class = dead_class + ripe.min(1),
                    Some(promise) if is_among_safest => {
                        let place = guesses.iter().flatten().filter(|known| known.chance <= chance).count();
                        guesses[place..].rotate_right(1);
                        guesses[place] = Some(promise);
                    }
                    Some(_) => {}
                }
            }
            share(&mut classes[class * marks..], FRONTIER_CHANCE, chance);
        }
        guesses
    }

    /// Counts the pairs of twins by roughly how likely they are to end as a coin toss.
    fn describe_tosses(&self, facts: &Facts, tally: &Tally, blank: &mut Blank) {
        let risks = blank.take(RISK.len());
        for &(spot, chance) in &tally.chances {
            let chance = chance as f32;
            let is_alike = |&twin: &Spot| twin > spot && self.chances[twin as usize] == chance;
            for twin in facts.twins(spot).filter(is_alike) {
                let Some(flanks) = flanks(facts, spot, twin) else { continue };
                let has_one_mine = |number: Spot| facts.is_number(number) && facts.need(number) == 1;
                let has_one_safe =
                    |number: Spot| facts.is_number(number) && facts.room(number) - facts.need(number) == 1;
                let split = if facts.around(spot).any(has_one_mine) {
                    2.0 * chance
                } else if facts.around(spot).any(has_one_safe) {
                    2.0 * (1.0 - chance)
                } else {
                    2.0 * chance * (1.0 - chance)
                };
                share(risks, RISK, flanks.map(|flank| self.chance(flank)).product::<f32>() * split);
            }
        }
    }

    fn describe_safe_cells(&mut self, facts: &Facts, blank: &mut Blank) {
        self.safe.clear();
        for &spot in &facts.safe {
            self.safe.extend(self.promise(facts, spot, 0.0));
        }
        let classes = blank.take(SAFE_CLASSES * SAFE_CLASSES);
        let hopes = blank.take(HOPE.len());
        let mut none_clear = 1.0;
        let mut none_settled = 1.0;
        for safe in &self.safe {
            classes[SAFE_CLASSES * safe.touched.min(4) + safe.untouched.min(4)] += 1.0;
            share(hopes, HOPE, safe.clear);
            none_clear *= 1.0 - safe.clear;
            none_settled *= (1.0 - safe.clear - safe.mined).max(0.0);
        }
        blank.write(SAFE_CELLS, self.safe.len() as f32);
        blank.write(HOPE, 1.0 - none_clear);
        blank.write(HOPE, 1.0 - none_settled);
    }

    /// The safest guesses count for more when one must be made now, so that case has features of its own.
    fn describe_guesses(&self, guesses: &[Option<Promise>], blank: &mut Blank) {
        let each = CHANCE.len() + 2;
        let both = blank.take(2 * GUESSES * each);
        let own = &mut both[usize::from(self.safe.is_empty()) * GUESSES * each..];
        for (features, guess) in own.chunks_mut(each).zip(guesses.iter().flatten()) {
            share(features, CHANCE, guess.chance);
            features[each - 2] = guess.clear;
            features[each - 1] = guess.mined;
        }
    }
}
