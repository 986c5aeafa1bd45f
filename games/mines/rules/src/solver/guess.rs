//! Choosing a guess: a coin toss that cannot be avoided, the exact endgame, or the best of a look ahead.

use arrayvec::ArrayVec;

use super::lattice::Mask;
use super::toss::{blind_pair, coin_toss, flanks};
use super::{Counter, Facts, Spot, State, Tally, endgame};
use crate::shape::MOST_NEIGHBOURS;

/// The steps for one count, kept small as looking ahead takes many. If they run out, the best cell so far is taken.
const BUDGET: usize = 200_000;
/// With no more layouts than this, every line of play is searched.
const ENDGAME_LAYOUTS: f64 = 500.0;

// These were tuned on Expert games with seeds below 60,000.

/// How many cells are evaluated: in all, among those that no number touches, and in the deeper look ahead.
const MOST_CANDIDATES: usize = 24;
const FAR_CANDIDATES: usize = 6;
const DEEPER_CANDIDATES: usize = 6;
/// How many further guesses are looked into, and the least likelihood of an outcome for which that is done.
const DEPTH: u32 = 1;
const LEAST_SHARE: f64 = 0.02;
/// A position is also judged by its second safest cell, and by whether it has a safe one.
const SECOND_BEST_WEIGHT: f64 = 0.2;
const PROGRESS_BONUS: f64 = 0.03;
/// The bonus for a cell that may be half of a coin toss, if at most `MOST_FLANKS` unknown cells flank the pair.
const TOSS_BONUS: f64 = 0.9;
const MOST_FLANKS: usize = 2;
/// The bonuses are taken to raise a cell's worth by this factor at most, so riskier cells are passed over.
const MOST_GAIN: f64 = 1.06;

/// Whether opening a cell would tell nothing, because the numbers nearby already fix the number it would show.
fn is_dead(facts: &Facts, spot: Spot, is_settled: impl Fn(Spot) -> bool) -> bool {
    let around: ArrayVec<Spot, MOST_NEIGHBOURS> = facts.around(spot).collect();
    let mut open: Mask = (0..around.len())
        .filter(|&at| facts.state(around[at]) == State::Unknown && !is_settled(around[at]))
        .fold(0, |open, at| open | 1 << at);
    while open != 0 {
        let bits_of = |number: Spot| {
            let mut suspects =
                facts.suspects(number).filter(|&suspect| suspect != spot && !is_settled(suspect));
            suspects.try_fold(0, |bits: Mask, suspect| {
                Some(bits | 1 << around.iter().position(|&near| near == suspect)?)
            })
        };
        let numbers =
            facts.around(around[open.trailing_zeros() as usize]).filter(|&number| facts.is_number(number));
        let Some(bits) = numbers.filter_map(bits_of).find(|bits| bits & !open == 0) else { return false };
        open &= !bits;
    }
    true
}

struct Lookahead<'a> {
    facts: &'a Facts,
    layouts: f64,
    counter: &'a mut Counter,
    trial: Facts,
    /// How many more guesses in a row are looked into.
    depth: u32,
}

impl Lookahead<'_> {
    /// After the trial move: the next move's chance of being safe, and whether that move is certainly safe.
    fn prospect(&self, tally: &mut Tally) -> (f64, bool) {
        let trial = &self.trial;
        tally.chances.sort_unstable_by(|one, other| one.1.total_cmp(&other.1));
        let chances = &tally.chances;
        let is_settled = |spot| {
            let certain = chances
                .iter()
                .take_while(|known| known.1 == 0.0)
                .chain(chances.iter().rev().take_while(|known| known.1 == 1.0));
            certain.into_iter().any(|known| known.0 == spot)
        };
        let all = trial.safe.iter().map(|&spot| (spot, 0.0)).chain(chances.iter().copied());
        let far = if tally.untouched > 0 { tally.elsewhere } else { 1.0 };
        let mut living = all
            .take_while(|known| known.1 < far)
            .filter(|known| !is_dead(trial, known.0, is_settled))
            .map(|known| known.1);
        let first = living.next().unwrap_or(far);
        let second = living.next().unwrap_or(far);
        match first {
            1.0 => (if tally.layouts < 1.5 { 1.0 } else { 0.5 }, false),
            _ => (1.0 - first - (second - first) * SECOND_BEST_WEIGHT, first == 0.0),
        }
    }

    /// The chance of surviving this move and the next, with a small bonus for progress. Stops early for a cell that
    /// cannot reach `to_beat` or would give no information. `None` if a count is too hard.
    fn worth(&mut self, spot: Spot, safety: f64, to_beat: f64) -> Option<f64> {
        let facts = self.facts;
        let around = facts.around(spot).map(|near| facts.state(near));
        let [mines, unknown] = [State::Mine, State::Unknown]
            .map(|state| around.clone().filter(|&near| near == state).count() as u8);
        let mut left = safety;
        let mut survival = 0.0;
        let mut progress = 0.0;
        for number in mines..=mines + unknown {
            if left < 1e-4 || (survival + left) * (1.0 + PROGRESS_BONUS * (progress + left)) <= to_beat {
                break;
            }
            self.trial.copy(self.facts);
            self.trial.open(spot, number);
            let Ok(counted) =
                self.trial.propagate().and_then(|()| super::tally(&mut self.trial, self.counter, BUDGET))
            else {
                continue;
            };
            let mut tally = counted?;
            let share = tally.layouts / self.layouts;
            if share > safety - 1e-9 {
                return Some(safety * 1e-3);
            }
            let (mut next, is_certain) = self.prospect(&mut tally);
            if !is_certain && self.depth > 0 && share > LEAST_SHARE {
                self.trial.adopt(&tally);
                self.trial.propagate().ok()?;
                let deeper = look_ahead(&self.trial, self.counter, &tally, self.depth - 1, DEEPER_CANDIDATES);
                next = deeper.map(|(_, worth)| worth.min(1.0)).filter(|&worth| worth > 0.01).unwrap_or(next);
            }
            left -= share;
            survival += share * next;
            progress += if is_certain { share } else { 0.0 };
        }
        Some(survival * (1.0 + PROGRESS_BONUS * progress))
    }

    /// The share of the layouts in which `spot` is the mine of a coin toss. Half of those games are lost anyway, so
    /// such a cell is a better guess than it looks.
    fn toss_share(&mut self, spot: Spot) -> f64 {
        let mut share = 0.0;
        for twin in self.facts.twins(spot) {
            let Some(flanks) = flanks(self.facts, spot, twin) else { continue };
            if flanks.clone().count() <= MOST_FLANKS {
                self.trial.copy(self.facts);
                for mine in flanks.chain([spot]) {
                    self.trial.decide(mine, true);
                }
                self.trial.decide(twin, false);
                let counted =
                    self.trial.propagate().and_then(|()| super::tally(&mut self.trial, self.counter, BUDGET));
                share += counted.ok().flatten().map_or(0.0, |tally| tally.layouts / self.layouts);
            }
        }
        share
    }
}

/// Of the cells that no number touches, those worth a look: the ones with the fewest unknown neighbours, which are
/// likeliest to open ground, and those whose number would overlap others the most.
fn far_candidates(facts: &Facts) -> Vec<Spot> {
    let mut is_touched = vec![false; facts.extent()];
    for spot in facts.numbers().iter().flat_map(|&number| facts.suspects(number)) {
        is_touched[spot as usize] = true;
    }
    let rank = |spot: Spot| {
        let unknown = facts.around(spot).filter(|&near| facts.state(near) == State::Unknown);
        let (all, touched) = unknown
            .fold((0, 0), |(all, touched), near| (all + 1, touched + u32::from(is_touched[near as usize])));
        (2 * all - touched, spot)
    };
    let far = facts.spots().filter(|&spot| facts.state(spot) == State::Unknown && !is_touched[spot as usize]);
    let mut ranked: Vec<(u32, Spot)> = far.map(rank).collect();
    if ranked.len() > FAR_CANDIDATES {
        ranked.select_nth_unstable(FAR_CANDIDATES);
        ranked.truncate(FAR_CANDIDATES);
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, spot)| spot).collect()
}

/// The best cell to guess, or `None` if only mines are left. `facts` must have adopted `tally`, which must have found
/// nothing safe.
pub(crate) fn best_guess(facts: &mut Facts, counter: &mut Counter, tally: &Tally) -> Option<Spot> {
    facts.propagate().ok()?;
    facts.prune();
    if let Some(spot) = coin_toss(facts).map(|chain| chain[0]).or_else(|| blind_pair(facts, tally)) {
        return Some(spot);
    } else if tally.layouts <= ENDGAME_LAYOUTS
        && let Some(spot) = endgame::best_move(facts, tally.chances.iter().map(|&(spot, _)| spot))
    {
        return Some(spot);
    }
    look_ahead(facts, counter, tally, DEPTH, MOST_CANDIDATES).map(|(spot, _)| spot)
}

/// The best of the safest cells, and its worth.
fn look_ahead(
    facts: &Facts,
    counter: &mut Counter,
    tally: &Tally,
    depth: u32,
    most: usize,
) -> Option<(Spot, f64)> {
    let mut candidates: Vec<(Spot, f64)> =
        tally.chances.iter().copied().filter(|&(spot, _)| facts.state(spot) == State::Unknown).collect();
    candidates.extend(far_candidates(facts).into_iter().map(|spot| (spot, tally.elsewhere)));
    candidates.sort_by(|one, other| one.1.total_cmp(&other.1));
    let mut best = candidates.first()?.0;
    let mut best_worth = 0.0;
    if !tally.layouts.is_finite() {
        return Some((best, best_worth));
    }
    let mut lookahead = Lookahead { facts, layouts: tally.layouts, counter, trial: facts.clone(), depth };
    for (spot, chance) in candidates.into_iter().take(most) {
        if (1.0 - chance) * MOST_GAIN <= best_worth {
            break;
        }
        let factor = 1.0 + TOSS_BONUS * lookahead.toss_share(spot);
        let Some(worth) = lookahead.worth(spot, 1.0 - chance, best_worth / factor) else { break };
        if worth * factor > best_worth {
            best = spot;
            best_worth = worth * factor;
        }
    }
    Some((best, best_worth))
}
