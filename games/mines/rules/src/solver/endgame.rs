//! With few layouts left, finds the move that wins the most of them, by trying every line of play.

use sim::Random;

use super::{Facts, Spot, State, Tally};

/// Past this many steps the search is given up.
const BUDGET: usize = 6_000_000;
const MINE: u8 = crate::shape::MOST_NEIGHBOURS as u8 + 1;
const MEMORY: usize = 1 << 13;

struct Search {
    /// What each cell would show in each layout: `shown[cell * layouts + layout]`.
    shown: Vec<u8>,
    /// A random key for each layout. A set of layouts is identified by the sum of their keys.
    keys: Vec<u64>,
    /// A cache of solved sets: each one's key, and how many of its layouts the best play wins.
    memory: Vec<(u64, u32)>,
    /// Stacks that hold the sets of layouts and the lists of cells for the recursive calls in progress.
    sets: Vec<u16>,
    cells: Vec<(u32, u8)>,
    steps: usize,
}

/// Every layout of `cells` cells, as bits. Each rule is a mask of cells and its mines; the last is the total.
fn layouts(rules: &[(u128, u32)], cells: usize) -> Option<Vec<u128>> {
    let mut found = Vec::new();
    let mut pending = vec![(0u128, 0)];
    let mut steps = 0;
    while let Some((mines, next)) = pending.pop() {
        if next == cells {
            found.push(mines);
            continue;
        }
        steps = Some(steps + rules.len()).filter(|&steps| steps < BUDGET)?;
        let later = u128::MAX << next << 1;
        for mines in [mines, mines | 1 << next] {
            let can_be_met = |&(mask, need): &(u128, u32)| {
                mask >> next & 1 == 0
                    || need
                        .checked_sub((mines & mask).count_ones())
                        .is_some_and(|left| left <= (mask & later).count_ones())
            };
            if rules.iter().all(can_be_met) {
                pending.push((mines, next + 1));
            }
        }
    }
    Some(found)
}

/// The move that wins the most layouts, and their share. `None` if the search is too large, or no move gives any
/// information.
pub(crate) fn best_move(facts: &Facts, tally: &Tally) -> Option<(Spot, f64)> {
    let touched = tally.chances.iter().map(|&(spot, _)| spot);
    let is_unknown = |&spot: &Spot| facts.state(spot) == State::Unknown;
    let untouched = facts.spots().filter(is_unknown).filter(|&spot| !facts.is_touched(spot));
    let spots: Vec<Spot> = touched.filter(is_unknown).chain(untouched).collect();
    if spots.len() > 127 {
        return None;
    }
    let mask = |spot: Spot| {
        let places = facts.around(spot).filter_map(|near| spots.iter().position(|&known| known == near));
        places.map(|at| 1u128 << at).sum::<u128>()
    };
    let numbers = facts.numbers().iter().filter(|&&number| facts.is_number(number));
    let numbers = numbers.map(|&number| (mask(number), facts.need(number) as u32));
    let rules: Vec<_> = numbers.chain([((1 << spots.len()) - 1, facts.mines_left as u32)]).collect();
    let layouts = layouts(&rules, spots.len())?;

    let mut shown = Vec::with_capacity(spots.len() * layouts.len());
    let mut random = Random::new(0);
    for (at, around) in spots.iter().map(|&spot| mask(spot)).enumerate() {
        shown.extend(
            layouts
                .iter()
                .map(|mines| if mines >> at & 1 == 1 { MINE } else { (mines & around).count_ones() as u8 }),
        );
    }
    let mut search = Search {
        shown,
        keys: layouts.iter().map(|_| random.bits()).collect(),
        memory: vec![(0, 0); MEMORY],
        sets: (0..layouts.len() as u16).collect(),
        cells: (0..spots.len() as u8).map(|cell| (0, cell)).collect(),
        steps: 0,
    };
    let (wins, cell) = search.solve(0..layouts.len(), 0..spots.len())?;
    Some((spots[usize::from(cell?)], f64::from(wins) / layouts.len() as f64))
}

type Span = std::ops::Range<usize>;

impl Search {
    fn row(&self, cell: u8) -> &[u8] {
        &self.shown[usize::from(cell) * self.keys.len()..][..self.keys.len()]
    }

    /// How many of a set of layouts the best play wins, and its first move. Only `cells` may still tell anything.
    fn solve(&mut self, set: Span, cells: Span) -> Option<(u32, Option<u8>)> {
        self.steps = Some(self.steps + set.len() * cells.len()).filter(|&steps| steps < BUDGET)?;
        let first = self.cells.len();
        for at in cells {
            let cell = self.cells[at].1;
            let row = self.row(self.cells[at].1);
            let shown = self.sets[set.clone()].iter().map(|&layout| row[usize::from(layout)]);
            let (safe, seen) = shown
                .fold((0, 0u16), |(safe, seen), shown| (safe + u32::from(shown != MINE), seen | 1 << shown));
            // A cell that can show only one number gives no information, so it is not worth opening.
            if (seen & !(1 << MINE)).count_ones() > 1 {
                self.cells.push((safe, cell));
            }
        }
        let living = first..self.cells.len();
        self.cells[living.clone()].sort_unstable_by_key(|&(safe, cell)| (std::cmp::Reverse(safe), cell));
        let mut best = (1, None);
        for at in living.clone() {
            let (safe, cell) = self.cells[at];
            if safe <= best.0 {
                break;
            }
            let wins = self.try_cell(cell, safe, best.0, set.clone(), living.clone())?;
            best = if wins > best.0 { (wins, Some(cell)) } else { best };
            if safe == set.len() as u32 {
                break;
            }
        }
        self.cells.truncate(first);
        Some(best)
    }

    /// How many layouts are won after opening `cell`. If that cannot exceed `to_beat`, it may stop early and return a
    /// bound that does not either.
    fn try_cell(&mut self, cell: u8, safe: u32, to_beat: u32, set: Span, living: Span) -> Option<u32> {
        let first = self.sets.len();
        let mut starts = [0; MINE as usize + 2];
        let shown = |search: &Self, at: usize| usize::from(search.row(cell)[usize::from(search.sets[at])]);
        for at in set.clone() {
            starts[shown(self, at) + 1] += 1;
        }
        for number in 1..starts.len() {
            starts[number] += starts[number - 1];
        }
        self.sets.resize(first + set.len(), 0);
        let mut next = starts;
        for at in set {
            let number = shown(self, at);
            self.sets[first + next[number]] = self.sets[at];
            next[number] += 1;
        }
        let mut hope = safe;
        for part in starts.windows(2).take(MINE.into()).map(|pair| first + pair[0]..first + pair[1]) {
            if part.len() > 1 && hope > to_beat {
                let key = self.sets[part.clone()]
                    .iter()
                    .fold(0u64, |key, &layout| key.wrapping_add(self.keys[usize::from(layout)]));
                let slot = (key >> 32) as usize % MEMORY;
                if self.memory[slot].0 != key {
                    self.memory[slot] = (key, self.solve(part.clone(), living.clone())?.0);
                }
                hope -= part.len() as u32 - self.memory[slot].1;
            }
        }
        self.sets.truncate(first);
        Some(hope)
    }
}
