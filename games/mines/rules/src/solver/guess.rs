//! Choosing a guess: a coin toss that cannot be avoided, the exact endgame, or the best of a look ahead.

use super::features::{Describer, Features, untold};
use super::toss::{blind_pair, coin_toss};
use super::{Counter, Facts, Judge, Spot, State, Tally, endgame};
use crate::Rule;

/// The steps for one count, kept small as looking ahead takes many. If they run out, the best cell so far is taken.
const BUDGET: usize = 200_000;
/// Outcomes that are rarer than this are not looked at.
const NEGLIGIBLE: f64 = 2e-4;

/// With no more layouts than this, every line of play is searched.
const ENDGAME_LAYOUTS: f64 = 1500.0;

// These were tuned on Expert games with seeds below 100,000.

/// Which cells are tried: the safest so many beside numbers, so many of the others, and none that is less safe than this
/// share of the safest.
struct Breadth {
    touched: usize,
    far: usize,
    least_safety: f64,
}

const FIRST_MOVE: Breadth = Breadth { touched: 16, far: 5, least_safety: 0.88 };
const SECOND_MOVE: Breadth = Breadth { touched: 4, far: 2, least_safety: 0.93 };
/// The best so many guesses are looked at a move deeper, if they are this close to the best.
const FINALISTS: usize = 4;
const CLOSENESS: f64 = 0.98;
/// The deeper look leaves out outcomes that are rarer than this, or have more safe cells.
const LEAST_REACH: f64 = 0.03;
const FEW_SAFE: usize = 3;
/// The judge errs differently at the two depths, so the first look keeps a share of the verdict.
const FIRST_LOOK_SHARE: f64 = 0.3;

/// A cell, and the chance of winning by opening it.
pub(crate) type Guess = (Spot, f64);

pub(crate) struct Guesser<'a> {
    pub counter: Counter,
    judge: &'a Judge,
    describer: Describer,
    /// Boards to try moves on, kept for their allocations.
    spare: Vec<Facts>,
}

/// Of the cells that no number touches, those worth a look: the ones with the fewest unknown neighbours, which are
/// likeliest to open ground, and those whose number would overlap others the most.
fn far_candidates(facts: &Facts, tally: &Tally, most: usize) -> Vec<Spot> {
    let mut is_touched = vec![false; facts.extent()];
    for &(spot, _) in &tally.chances {
        is_touched[spot as usize] = true;
    }
    let mut ranked: Vec<(u32, Spot)> = Vec::new();
    let mut lonely_ranks = 0u32;
    for spot in
        facts.spots().filter(|&spot| facts.state(spot) == State::Unknown && !is_touched[spot as usize])
    {
        let unknown = facts.around(spot).filter(|&near| facts.state(near) == State::Unknown);
        let (all, touched) = unknown
            .fold((0, 0), |(all, touched), near| (all + 1, touched + u32::from(is_touched[near as usize])));
        // Far from every number, cells with as many neighbours are as good as each other.
        if touched > 0 || lonely_ranks & 1 << all == 0 {
            let rank = 2 * all - touched;
            ranked.insert(ranked.partition_point(|known| known.0 <= rank), (rank, spot));
            ranked.truncate(most);
        }
        lonely_ranks |= u32::from(touched == 0) << all;
    }
    ranked.into_iter().map(|(_, spot)| spot).collect()
}

/// The safest cells that would tell something, each with its chance of being safe.
fn candidates(facts: &Facts, tally: &Tally, breadth: &Breadth) -> Vec<(Spot, f64)> {
    let touched = tally.chances.iter().filter(|known| facts.state(known.0) == State::Unknown);
    let mut all: Vec<(Spot, f64)> = touched.map(|&(spot, chance)| (spot, 1.0 - chance)).collect();
    all.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut living = all.into_iter().filter(|known| !untold(facts, known.0).is_empty()).peekable();
    let far_safety = if tally.untouched > 0 { 1.0 - tally.elsewhere } else { 0.0 };
    let floor = living.peek().map_or(0.0, |safest| safest.1).max(far_safety) * breadth.least_safety;
    let mut chosen: Vec<(Spot, f64)> =
        living.take_while(|known| known.1 >= floor).take(breadth.touched).collect();
    if far_safety > floor {
        let far = far_candidates(facts, tally, breadth.far);
        chosen.extend(far.into_iter().map(|spot| (spot, far_safety)));
    }
    chosen
}

/// A guess that nothing is gained by putting off.
fn unavoidable(facts: &Facts, tally: &Tally) -> Option<Spot> {
    coin_toss(facts).map(|chain| chain[0]).or_else(|| blind_pair(facts, tally))
}

fn safety(tally: &Tally, spot: Spot) -> f64 {
    1.0 - tally.chances.iter().find(|known| known.0 == spot).map_or(tally.elsewhere, |known| known.1)
}

fn safest(facts: &Facts, tally: &Tally) -> Option<Spot> {
    let far = far_candidates(facts, tally, 1).into_iter().map(|spot| (spot, tally.elsewhere));
    let touched = tally.chances.iter().copied().filter(|known| facts.state(known.0) == State::Unknown);
    touched.chain(far).min_by(|one, other| one.1.total_cmp(&other.1)).map(|(spot, _)| spot)
}

impl<'a> Guesser<'a> {
    pub(crate) fn new(judge: &'a Judge) -> Self {
        Self { counter: Counter::default(), judge, describer: Describer::default(), spare: Vec::new() }
    }

    /// The best cell to guess, or `None` if only mines are left. `facts` must have adopted `tally`, which must have found
    /// nothing safe.
    pub(crate) fn best(&mut self, facts: &mut Facts, tally: &Tally) -> Option<Spot> {
        facts.propagate().ok()?;
        facts.prune();
        // The searches take a cell to show its true number. In fog it mostly does, but a liar's never.
        let rule = facts.size().rule();
        if rule == Rule::Liar {
            return safest(facts, tally);
        } else if let Some(spot) = unavoidable(facts, tally) {
            return Some(spot);
        } else if rule != Rule::Fog
            && tally.layouts <= ENDGAME_LAYOUTS
            && let Some((spot, _)) = endgame::best_move(facts, tally)
        {
            return Some(spot);
        }
        let mut guesses = self.ranked(facts, tally);
        let Some(&(_, best)) = guesses.first() else { return safest(facts, tally) };
        guesses.retain(|guess| guess.1 >= best * CLOSENESS);
        guesses.truncate(FINALISTS);
        if guesses.len() > 1 && best > 0.0 {
            for (spot, worth) in &mut guesses {
                let deeper = self.worth(facts, tally.layouts, (*spot, safety(tally, *spot)), 1, 1.0);
                *worth = deeper.map_or(0.0, |deeper| deeper + (*worth - deeper) * FIRST_LOOK_SHARE);
            }
            guesses.sort_by(|one, other| other.1.total_cmp(&one.1));
        }
        Some(guesses[0].0)
    }

    /// The guesses that are worth a look, best first, by the judge's opinion of what each may lead to. One that is too
    /// hard to count has a worth of 0.
    pub(crate) fn ranked(&mut self, facts: &Facts, tally: &Tally) -> Vec<Guess> {
        let mut guesses = match unavoidable(facts, tally) {
            Some(spot) => vec![(spot, safety(tally, spot))],
            None => candidates(facts, tally, &FIRST_MOVE),
        };
        guesses.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut is_countable = tally.layouts.is_finite();
        for guess in &mut guesses {
            let worth = is_countable.then(|| self.worth(facts, tally.layouts, *guess, 0, 1.0)).flatten();
            is_countable = worth.is_some();
            guess.1 = worth.unwrap_or(0.0);
        }
        guesses.sort_by(|one, other| other.1.total_cmp(&one.1));
        guesses
    }

    /// The chance of winning by opening a cell, looking `depth` more moves ahead. `reach` is the chance of coming to
    /// this position at all. `None` if a count is too hard.
    pub(crate) fn worth(
        &mut self,
        facts: &Facts,
        layouts: f64,
        (spot, safety): (Spot, f64),
        depth: u32,
        reach: f64,
    ) -> Option<f64> {
        let mines = facts.around(spot).filter(|&near| facts.state(near) == State::Mine).count() as u8;
        let mut trial = self.spare.pop().unwrap_or_else(|| facts.clone());
        let mut seen = 0.0;
        let mut wins = 0.0;
        for number in mines..=mines + facts.unknown_around(spot).count_ones() as u8 {
            if safety - seen < NEGLIGIBLE / reach && seen > 0.0 {
                break;
            }
            trial.copy(facts);
            trial.safe.extend(facts.safe.iter().filter(|&&safe| safe != spot));
            trial.open(spot, number);
            let Ok(counted) =
                trial.propagate().and_then(|()| super::tally(&mut trial, &mut self.counter, BUDGET))
            else {
                continue;
            };
            let tally = counted?;
            let share = tally.layouts / layouts;
            trial.adopt(&tally);
            seen += share;
            wins += share * self.outlook(&mut trial, &tally, depth, reach * share)?;
        }
        self.spare.push(trial);
        Some(if seen > 0.0 { wins * safety / seen } else { 0.0 })
    }

    /// The chance of winning a position.
    fn outlook(&mut self, facts: &mut Facts, tally: &Tally, depth: u32, reach: f64) -> Option<f64> {
        if tally.layouts < 1.5 {
            return Some(1.0);
        }
        let features = self.describer.describe(facts, tally);
        let judged = self.judge.weigh(&features).chance.into();
        if depth == 0 || reach < LEAST_REACH || self.describer.safe.len() > FEW_SAFE {
            return Some(judged);
        }
        facts.propagate().ok()?;
        facts.prune();
        let moves = match (self.describer.safe.first(), unavoidable(facts, tally)) {
            (Some(safe), _) => vec![(safe.spot, 1.0)],
            (None, Some(spot)) => vec![(spot, safety(tally, spot))],
            (None, None) => candidates(facts, tally, &SECOND_MOVE),
        };
        let mut best: Option<f64> = None;
        for next in moves {
            best = Some(self.worth(facts, tally.layouts, next, depth - 1, reach)?.max(best.unwrap_or(0.0)));
        }
        Some(best.unwrap_or(judged))
    }

    /// What the judge sees of a position, and the safe cells there that would tell something.
    pub(crate) fn describe(&mut self, facts: &Facts, tally: &Tally) -> (Features, Vec<Spot>) {
        let features = self.describer.describe(facts, tally);
        (features, self.describer.safe.iter().map(|safe| safe.spot).collect())
    }
}
