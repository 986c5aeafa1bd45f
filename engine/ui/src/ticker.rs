//! Turns frames of varying length into ticks of a fixed length.

pub struct Ticker {
    per_second: f32,
    /// The part of a tick that the clock is ahead of the game.
    share: f32,
}

impl Ticker {
    pub fn new(per_second: u32) -> Self {
        Self { per_second: per_second as f32, share: 0.0 }
    }

    /// The number of ticks that have fallen due in `seconds`.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        let due = self.share + seconds * self.per_second;
        self.share = due.fract();
        due as u32
    }

    /// How far between the last two ticks to draw, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_is_the_same_at_any_refresh_rate() {
        for hertz in [24, 50, 60, 144, 240] {
            let mut ticker = Ticker::new(50);
            let ticks: u32 = (0..60 * hertz).map(|_| ticker.advance(1.0 / hertz as f32)).sum();
            assert!((2999..=3000).contains(&ticks), "{hertz} Hz: {ticks}");
        }
    }
}
