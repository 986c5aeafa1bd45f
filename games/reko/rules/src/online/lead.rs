//! How far a follower's clock must run ahead for its input to reach the referee in time.

use std::collections::VecDeque;

const SAMPLES: usize = 150;
/// In ticks. A sample that is this much worse than the best one is of a stall, which no lead would cover.
const STALL: f64 = 10.0;
/// The share of the input that is to come in time. The rest is a tick late, which is cheaper than a longer guess.
const IN_TIME: f64 = 0.95;
/// The clock runs at most this much faster or slower while it settles, which cannot be felt.
const SLEW: f64 = 0.04;

/// The number of ticks to add to the local clock, in ticks, to get the tick that is due.
#[derive(Default)]
pub(super) struct Lead {
    samples: VecDeque<f64>,
    ticks: Option<f64>,
}

impl Lead {
    /// Notes a lead that would have been just enough.
    pub(super) fn note(&mut self, sample: f64) {
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(sample);
    }

    /// The lead after `elapsed` more ticks, or `None` before the first sample.
    pub(super) fn settle(&mut self, elapsed: f64) -> Option<f64> {
        let best = self.samples.iter().copied().reduce(f64::min)?;
        let mut usual: Vec<f64> =
            self.samples.iter().copied().filter(|&sample| sample < best + STALL).collect();
        sim::sort_by_key(&mut usual, |&sample| ((sample - best) * 1000.0) as u32);
        let wanted = usual[(usual.len() as f64 * IN_TIME) as usize] + 0.5;
        self.ticks = Some(match self.ticks {
            Some(ticks) if (wanted - ticks).abs() < STALL => {
                ticks + (wanted - ticks).clamp(-SLEW * elapsed, SLEW * elapsed)
            }
            _ => wanted + 1.0,
        });
        self.ticks
    }
}
