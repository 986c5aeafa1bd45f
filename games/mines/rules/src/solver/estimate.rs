//! Rough chances, for a position that is too hard to count.

use super::{Facts, Spot, State, Tally};

/// No estimate is nearer to certainty than this.
pub(super) const LEAST: f64 = 0.001;
const ROUNDS: u32 = 20;

/// Starts every cell at the mine density, then repeatedly scales each number's neighbours to add up to its need.
pub(super) fn of(facts: &Facts) -> Tally {
    let density = (f64::from(facts.mines_left) / f64::from(facts.unknown.max(1))).clamp(0.05, 0.95);
    let mut chances = vec![density as f32; facts.extent()];
    for &number in (0..ROUNDS).flat_map(|_| facts.numbers()) {
        let sum: f32 = facts.suspects(number).map(|spot| chances[spot as usize]).sum();
        for spot in facts.suspects(number) {
            chances[spot as usize] =
                (chances[spot as usize] * (facts.need(number) + facts.slack(number) / 2) as f32 / sum)
                    .clamp(0.01, 0.99);
        }
    }
    let touched = facts.spots().filter(|&spot| facts.state(spot) == State::Unknown && facts.is_touched(spot));
    let chances: Vec<_> = touched.map(|spot| (spot, f64::from(chances[spot as usize]))).collect();
    let untouched = facts.unknown - chances.len() as u32;
    let used = chances.iter().map(|(_, chance)| chance).sum::<f64>();
    let elsewhere = (f64::from(facts.mines_left) - used) / f64::from(untouched.max(1));
    Tally { layouts: f64::INFINITY, chances, untouched, elsewhere }
}

/// The unknown cell with the least estimate.
pub(crate) fn likeliest_safe(facts: &Facts) -> Option<Spot> {
    let tally = of(facts);
    let far = facts.spots().find(|&spot| facts.state(spot) == State::Unknown && !facts.is_touched(spot));
    let all = tally.chances.into_iter().chain(far.map(|spot| (spot, tally.elsewhere)));
    all.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(spot, _)| spot)
}
