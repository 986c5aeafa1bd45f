//! The course of a plague on one planet.

use crate::Planet;

impl Planet {
    pub fn is_quarantined(&self) -> bool {
        let tuning = self.tuning.plague;
        self.plight.plague >= tuning.quarantine_from_share
    }

    pub fn infect(&mut self, now: u32) {
        let tuning = self.tuning.plague;
        if self.population > 0 && self.plight.plague == 0.0 && self.plight.immune_until <= now {
            self.plight.plague = tuning.first_cases_share;
            self.plight.sick_since = now;
        }
    }

    /// Advances the plague by a minute, in which `doses` tonnes of medicine are used against it.
    pub fn endure_plague_for_a_minute(&mut self, doses: u32, now: u32) {
        let tuning = self.tuning.plague;
        let share = self.plight.plague;
        let minutes = (now.saturating_sub(self.plight.sick_since) / 60) as f32;
        self.kill((self.population as f32 * share * tuning.deadliness_share) as u32);
        // A cure takes some minutes to find.
        let cured = share
            * (doses as f32 * tuning.cured_by_a_tonne_share * (minutes / 30.0).min(1.0)
                + tuning.learning_share * minutes);
        self.plight.plague = (share + tuning.growth_share * share * (1.0 - share) - cured).clamp(0.0, 0.9);
        if self.plight.plague < tuning.first_cases_share / 3.0 {
            self.plight.plague = 0.0;
            self.plight.immune_until = now + tuning.immune_seconds;
        }
    }
}
