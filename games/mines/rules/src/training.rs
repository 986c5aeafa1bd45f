//! What the solver's judge learns from: positions from its own games, each with a better estimate than its own.

use sim::Random;

use crate::solver::{self, Guesser, Spot, Tally};
pub use crate::solver::{FEATURES, Features, Judge, NARROW, WIDTH};
use crate::sweep::Sweep;
use crate::{Cell, Layout, Step};

/// Positions with no more layouts than this are solved exactly.
const SOLVED_LAYOUTS: f64 = 150.0;
/// How many of the best guesses are followed up, and how often a game goes on by any one of them.
const FOLLOWED: usize = 8;
const CURIOSITY: f32 = 0.3;
/// Up to so many safe cells are opened one at a time, for at most so many steps.
const FEW_SAFE: usize = 3;
const MOST_STEPS: usize = 4;
const BUDGET: usize = 200_000;

pub struct Lesson {
    pub features: Features,
    pub chance: f32,
    /// Whether the chance comes from how one layout turned out, and is right only on average.
    pub is_sample: bool,
}

struct Pupil<'a> {
    judge: &'a Judge,
    guesser: Guesser<'a>,
    lessons: Vec<Lesson>,
}

/// Plays a game from `start`, which must be safe.
pub fn lessons(judge: &Judge, layout: &Layout, start: Cell, random: &mut Random) -> Vec<Lesson> {
    let mut pupil = Pupil { judge, guesser: Guesser::new(judge), lessons: Vec::new() };
    let mut sweep = Sweep::new(layout);
    let mut next = Some(sweep.facts.spot(start));
    while let Some(spot) = next.filter(|&spot| !sweep.is_mine(spot)) {
        sweep.open(spot);
        next = pupil.advance(&mut sweep).and_then(|tally| pupil.study(&sweep, &tally, random));
    }
    pupil.lessons
}

fn solved(sweep: &Sweep, tally: &Tally) -> Option<f64> {
    let best = || solver::best_move(&sweep.facts, tally).map_or(1.0 / tally.layouts, |(_, chance)| chance);
    (tally.layouts <= SOLVED_LAYOUTS).then(best)
}

impl Pupil<'_> {
    /// Plays on until a guess is needed.
    fn advance(&mut self, sweep: &mut Sweep) -> Option<Tally> {
        let tally = sweep.sweep(Step::Count, &mut self.guesser.counter)?;
        sweep.facts.propagate().ok()?;
        sweep.facts.prune();
        Some(tally)
    }

    /// Learns from a position that needs a guess, and returns the guess to go on with.
    fn study(&mut self, sweep: &Sweep, tally: &Tally, random: &mut Random) -> Option<Spot> {
        let mut guesses = self.guesser.ranked(&sweep.facts, tally);
        guesses.truncate(FOLLOWED);
        let chance = solved(sweep, tally).or(guesses.first().map(|best| best.1))?;
        let (features, _) = self.guesser.describe(&sweep.facts, tally);
        self.lessons.push(Lesson { features, chance: chance as f32, is_sample: false });
        for &(spot, _) in guesses.iter().filter(|guess| !sweep.is_mine(guess.0)) {
            self.follow(sweep.clone(), spot);
        }
        let among = if random.unit() < CURIOSITY { guesses.len().max(1) } else { 1 };
        Some(guesses.get(random.below(among as u32) as usize)?.0)
    }

    /// Learns from what a safe guess leads to. A few safe cells are worth the mean of what one of them may show, and
    /// many are worth the next position that needs a guess.
    fn follow(&mut self, mut sweep: Sweep, mut spot: Spot) -> Option<()> {
        for _ in 0..MOST_STEPS {
            sweep.open(spot);
            sweep.facts.safe.retain(|&safe| safe != spot);
            sweep.facts.propagate().ok()?;
            let tally = self.guesser.counter.count(&mut sweep.facts, BUDGET).ok()?;
            sweep.facts.adopt(&tally);
            let (features, safe) = self.guesser.describe(&sweep.facts, &tally);
            spot = *safe.first()?;
            if safe.len() > FEW_SAFE {
                let chance = match self.advance(&mut sweep) {
                    Some(tally) => self.judge.weigh(&self.guesser.describe(&sweep.facts, &tally).0).chance,
                    None => (sweep.left == 0).then_some(1.0)?,
                };
                self.lessons.push(Lesson { features, chance, is_sample: true });
                break;
            }
            sweep.facts.propagate().ok()?;
            let chance = self.guesser.worth(&sweep.facts, tally.layouts, (spot, 1.0), 0, 1.0)?;
            self.lessons.push(Lesson { features, chance: chance as f32, is_sample: false });
        }
        Some(())
    }
}
