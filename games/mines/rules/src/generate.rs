//! Boards that never need a guess.
//!
//! Random boards are tried first, since they have no bias. If all of those need a guess, one is mended: the solver
//! sweeps it, and wherever it gets stuck a mine is removed or added, in balance, so that no part of the board grows
//! denser than another. That may spoil an earlier step, so it is swept again until a sweep changes nothing.

use sim::Random;

use crate::solver::{Counter, Spot, State};
use crate::sweep::Sweep;
use crate::{Cell, FirstClick, Layout, Logic, Rule, Size, Step};

/// Random boards are tried until their cells add up to this many.
const CELLS_TRIED: u32 = 30_000;
/// A random board with fog or lies seldom needs no guess, so it gets this many times fewer tries.
const TWISTED_EFFORT: u32 = 100;
/// A board that must need a chain or the count gets so many times the tries. Among hexagons a chain is that rare.
const RARITY_OF_HARD_STEPS: u32 = 100;
/// One board is given up after `SWEEPS` sweeps, and the whole search after about `CELLS_SWEPT` cells swept.
const SWEEPS: u32 = 100;
const CELLS_SWEPT: u32 = 8_000_000;
/// Few mended boards turn out to need just the step that is asked for.
const GRADED_BOARDS: u32 = 100;
/// Up to this percentage of mines, a large board is mended in a few sweeps. Above it, success depends on luck.
const SURE_DENSITY: u64 = 30;
const LARGE_CELLS: u32 = 100_000;
/// A search that depends on luck is kept to a few seconds: one board's sweeps cover at most this many cells, and the
/// search is not begun if that allows fewer than `FEWEST_SWEEPS`.
const CELLS_SWEPT_FOR_LUCK: u32 = 30_000_000;
const FEWEST_SWEEPS: u32 = 10;
/// On a very dense board walls of mines shut in most cells, and one sweep can take seconds. So a search that depends on
/// luck also ends after this many steps, each about the work of looking at one cell.
const MOST_STEPS: u64 = 500_000_000;
const STEPS_TO_FREE_A_NUMBER: u64 = 300;
const STEPS_TO_DRAW_A_CELL: u64 = 4;

struct Mender<'a> {
    sweep: Sweep,
    size: Size,
    spared: &'a [Cell],
    random: Random,
    /// The hardest step that the board may need. With `None` it is mended for two numbers, and may end by the count.
    grade: Option<Step>,
    counter: Counter,
    /// Mines put in, less those taken away.
    surplus: i32,
    steps_left: &'a mut u64,
}

impl Mender<'_> {
    fn spend(&mut self, steps: u64) {
        *self.steps_left = self.steps_left.saturating_sub(steps);
    }

    fn flip(&mut self, spot: Spot) {
        let is_mine = !self.sweep.is_mine(spot);
        self.sweep.set_mine(spot, is_mine);
        self.surplus += if is_mine { 1 } else { -1 };
    }

    /// Picks a number at which the sweep is stuck, and makes its unknown neighbours all mines or all safe, with as few
    /// changes as can be found.
    fn free_a_number(&mut self) -> Option<()> {
        const SAMPLES: usize = 12;
        let facts = &self.sweep.facts;
        let mut best = None::<(i32, Spot, bool)>;
        let usual = (f64::from(self.size.most_neighbours()) * f64::from(self.size.mines())
            / f64::from(self.size.cells()))
        .round() as i32;
        let count = Some(facts.numbers().len() as u32).filter(|&count| count > 0)?;
        for _ in 0..SAMPLES {
            let number = facts.numbers()[self.random.below(count) as usize];
            let need = facts.suspects(number).filter(|&spot| self.sweep.is_mine(spot)).count() as i32;
            let changes = [(-need, false), (facts.room(number) - need, true)];
            for (change, fills) in changes.into_iter().filter(|_| facts.is_number(number)) {
                // A mine is best put in where there are few, and taken from where there are many.
                let flipped = facts.suspects(number).filter(|&spot| self.sweep.is_mine(spot) != fills);
                let crowding: i32 = flipped.map(|spot| self.sweep.mines_around(spot) - usual).sum();
                let cost = 4 * change.abs() + 2 * (self.surplus + change).abs() + crowding * change.signum();
                best = best.filter(|&(least, ..)| least <= cost).or(Some((cost, number, fills)));
            }
        }
        let (_, number, fills) = best?;
        for spot in facts.suspects(number).collect::<Vec<_>>() {
            if self.sweep.is_mine(spot) != fills {
                self.flip(spot);
                self.sweep.facts.shift(spot, if fills { 1 } else { -1 });
            }
        }
        if self.size.rule() == Rule::Liar {
            // It now lies in the direction whose other meaning is impossible.
            self.sweep.set_twist(number, !fills);
            self.sweep.look_at(number);
        }
        Some(())
    }

    /// Lifts the fog from the last opened cell that would tell something without it.
    fn lift_fog(&mut self) -> Option<()> {
        let sweep = &mut self.sweep;
        let is_telling =
            |&spot: &Spot| sweep.facts.around(spot).any(|near| sweep.facts.state(near) == State::Unknown);
        let spot = std::iter::from_fn(|| sweep.fogged.pop()).find(is_telling)?;
        sweep.set_twist(spot, false);
        sweep.look_at(spot);
        Some(())
    }

    /// Takes a mine out of a wall that shuts safe cells in: a known mine beside an unknown cell, picked at random.
    fn breach_a_wall(&mut self) -> Option<()> {
        let facts = &self.sweep.facts;
        let spots = facts.spots();
        let skipped = self.random.below(facts.spots().len() as u32);
        let rotated = (spots.start + skipped..spots.end).chain(spots.start..spots.start + skipped);
        let mut looked_at = 0;
        let shut_in = rotated.inspect(|_| looked_at += 1).filter(|&spot| facts.state(spot) == State::Unknown);
        let wall = shut_in.flat_map(|spot| facts.around(spot)).find(|&spot| facts.state(spot) == State::Mine);
        self.spend(looked_at);
        let wall = wall?;
        self.flip(wall);
        self.sweep.facts.clear_mine(wall);
        Some(())
    }

    /// Sweeps the board from the start, mending it on the way. Returns whether that was needed, or `None` once
    /// the steps have run out.
    fn mend(&mut self, start: Cell) -> Option<bool> {
        let mut was_stuck = false;
        self.sweep.restart();
        self.sweep.open(self.sweep.facts.spot(start));
        loop {
            // The count must go by the mines that are there now.
            self.sweep.facts.mines_left += self.surplus;
            self.sweep.sweep(self.grade.unwrap_or(Step::Two), &mut self.counter);
            self.sweep.facts.mines_left -= self.surplus;
            // With every mine found, the rest is safe.
            if self.sweep.left == 0
                || (self.grade.is_none() && self.sweep.facts.mines_left + self.surplus == 0)
            {
                break;
            }
            was_stuck = true;
            self.spend(STEPS_TO_FREE_A_NUMBER);
            if *self.steps_left == 0 {
                return None;
            }
            if self.lift_fog().or_else(|| self.free_a_number()).is_none() {
                self.spend(self.sweep.facts.numbers().len() as u64);
                self.sweep.facts.prune();
                if self.sweep.facts.numbers().is_empty() && self.breach_a_wall().is_none() {
                    break;
                }
            }
        }
        while self.surplus != 0 {
            self.spend(STEPS_TO_DRAW_A_CELL);
            let cell = self.size.cell(self.random.below(self.size.cells()) as usize);
            let spot = self.sweep.facts.spot(cell);
            if self.sweep.is_mine(spot) == (self.surplus > 0) && !self.spared.contains(&cell) {
                self.flip(spot);
            }
        }
        Some(was_stuck)
    }
}

/// A board that the solver has cleared from `start` with no guess, or `None` if none is found within a bounded
/// effort or before it `is_cancelled`. It starts with an opening where there is room for one. If a `grade` is given, that is
/// the hardest step that it needs.
pub(crate) fn no_guess(
    size: Size,
    start: Cell,
    seed: u64,
    grade: Option<Step>,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Layout> {
    let is_as_graded =
        |layout: &Layout| grade.is_none_or(|grade| Logic::of(layout, Some(start)) == Logic::Clears(grade));
    let mut random = Random::new(seed);
    let mut counter = Counter::default();
    let effort = if size.rule().twist_odds().is_some() { TWISTED_EFFORT } else { 1 };
    let rarity = if grade >= Some(Step::Chain) && effort == 1 { RARITY_OF_HARD_STEPS } else { 1 };
    for _ in (0..(CELLS_TRIED / effort / size.cells()).min(500) * rarity)
        .take_while(|_| rarity == 1 || !is_cancelled())
    {
        let layout = FirstClick::Opening.on(size).scatter(size, start, &mut random);
        let mut sweep = Sweep::new(&layout);
        sweep.open(sweep.facts.spot(start));
        sweep.sweep(grade.unwrap_or(Step::Count), &mut counter);
        if sweep.left == 0 && is_as_graded(&layout) {
            return Some(layout);
        }
    }
    let is_sure =
        size.cells() > LARGE_CELLS && u64::from(size.mines()) * 100 <= SURE_DENSITY * u64::from(size.cells());
    let sweeps = if is_sure { SWEEPS } else { SWEEPS.min(CELLS_SWEPT_FOR_LUCK / size.cells()) };
    // A large board does not fit in the processor's cache, so its steps take longer.
    let most_steps = if size.cells() > LARGE_CELLS { MOST_STEPS / 2 } else { MOST_STEPS };
    let mut steps_left = if is_sure { u64::MAX } else { most_steps };
    if sweeps < FEWEST_SWEEPS {
        return None;
    }
    let boards = (CELLS_SWEPT / SWEEPS / size.cells().max(100)).max(1)
        * if grade.is_some() { GRADED_BOARDS } else { 1 };
    (0..boards).take_while(|_| !is_cancelled()).find_map(|_| {
        mended(size, start, grade, sweeps, &mut random, &mut steps_left, is_cancelled).filter(is_as_graded)
    })
}

/// One random board, mended in at most `sweeps`.
fn mended(
    size: Size,
    start: Cell,
    grade: Option<Step>,
    sweeps: u32,
    random: &mut Random,
    steps_left: &mut u64,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<Layout> {
    let spared = FirstClick::Opening.on(size).spared(size, start);
    let sweep = Sweep::new(&FirstClick::Opening.on(size).scatter(size, start, random));
    let mut mender = Mender {
        sweep,
        size,
        spared: &spared,
        random: Random::new(random.bits()),
        grade,
        counter: Counter::default(),
        surplus: 0,
        steps_left,
    };
    for _ in (0..sweeps).take_while(|_| !is_cancelled()) {
        if !mender.mend(start)? {
            return mender.sweep.layout();
        }
    }
    None
}

/// The name of the generator of daily boards. Its boards never change; another would need a new name.
pub const DAILY_GENERATOR: &str = "daily-1";

/// The board of a date, written as the number YYYYMMDD, and its start: the first of a stream of random boards that can
/// be cleared by logic alone. That is a fact about the board, so no change to the solver changes it.
pub fn daily(date: u32) -> (Layout, Cell) {
    const SIDES: [u32; 2] = [20, 14];
    const MINES: usize = 52;
    let size = Size::new(SIDES[0], SIDES[1], 0).expect("the sides are allowed");
    let mut random = Random::new(0xDA11_0001_0000_0000 | u64::from(date));
    let cell = |random: &mut Random| Cell::from(SIDES.map(|side| random.below(side) as i32));
    let start = cell(&mut random);
    loop {
        let mut mines = Vec::new();
        while mines.len() < MINES {
            let mine = cell(&mut random);
            if !size.touches(mine, start) && !mines.contains(&mine) {
                mines.push(mine);
            }
        }
        let layout =
            Layout::with_mines(SIDES[0], SIDES[1], mines).expect("the mines are apart and on the board");
        if crate::needs_no_guess(&layout, start) {
            return (layout, start);
        }
    }
}
