//! Plague and refugees, both of which travel with ships.

use sim::Random;

use crate::{Flow, Galaxy, Good, Planet, Square};

/// The share of the people who fall sick at first, and how much that grows in a minute.
const FIRST_CASES: f32 = 0.03;
const GROWTH: f32 = 0.3;
/// The share of the sick who die in a minute.
const DEADLINESS: f32 = 0.008;
/// A port shuts itself to convoys when this share is sick.
const QUARANTINE_FROM: f32 = 0.2;
/// A port uses up to this many tonnes of medicine a minute, and each cures this share of the sick.
const DOSES: u32 = 6;
const CURED_BY_A_TONNE: f32 = 0.04;
/// In the end it burns out by itself: this much more of it is cured for each minute that it has raged.
const LEARNING: f32 = 0.006;
const IMMUNE_SECONDS: u32 = 4 * 3600;
/// How many refugees a convoy takes.
const BERTHS: u32 = 30_000;

impl Planet {
    pub(crate) fn is_quarantined(&self) -> bool {
        self.plight.plague >= QUARANTINE_FROM
    }

    pub(crate) fn infect(&mut self, now: u32) {
        if self.population > 0 && self.plight.plague == 0.0 && self.plight.immune_until <= now {
            (self.plight.plague, self.plight.sick_since) = (FIRST_CASES, now);
        }
    }
}

impl Galaxy {
    pub(crate) fn endure_plague_for_a_minute(&mut self, square: Square) {
        let (now, place) = (self.now(), self.place_of(square));
        let sector = &mut self.sectors[place];
        let (planet, doses) = (&mut sector.planet, sector.port.market.stock(Good::Medicine).min(DOSES));
        if planet.plight.plague == 0.0 {
            return;
        }
        sector.port.market.add(Good::Medicine, -i64::from(doses));
        self.ledger.note_tonnes(Flow::Consumption, -i64::from(doses));
        let (share, minutes) =
            (planet.plight.plague, (now.saturating_sub(planet.plight.sick_since) / 60) as f32);
        planet.kill((planet.population as f32 * share * DEADLINESS) as u32);
        // A cure takes some minutes to find.
        let cured =
            share * (doses as f32 * CURED_BY_A_TONNE * (minutes / 30.0).min(1.0) + LEARNING * minutes);
        planet.plight.plague = (share + GROWTH * share * (1.0 - share) - cured).clamp(0.0, 0.9);
        if planet.plight.plague < FIRST_CASES / 3.0 {
            (planet.plight.plague, planet.plight.immune_until) = (0.0, now + IMMUNE_SECONDS);
        }
    }

    /// A ship that docks passes on what it has caught, and may catch what is there. Returns whether it now carries
    /// the plague.
    pub(crate) fn mingle(&mut self, square: Square, is_carrier: bool, random: &mut Random) -> bool {
        let (now, planet) = (self.now(), &mut self[square].planet);
        let catches = random.unit() < 3.0 * planet.plight.plague;
        if is_carrier {
            planet.infect(now);
        }
        catches
    }

    /// A convoy puts its refugees ashore, unless the place is stricken too, and takes on those who are waiting.
    pub(crate) fn ferry_refugees(&mut self, at: usize) {
        let place = self.place_of(self.fleets[at].sector);
        let (aboard, planet) = (&mut self.fleets[at].refugees, &mut self.sectors[place].planet);
        if planet.plight.refugees == 0 && planet.population > 0 {
            planet.population = planet.population.saturating_add(std::mem::take(aboard));
        }
        let boarding = planet.plight.refugees.min(BERTHS.saturating_sub(*aboard)).min(planet.population);
        (planet.plight.refugees, planet.population, *aboard) =
            (planet.plight.refugees - boarding, planet.population - boarding, *aboard + boarding);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plague_travels_with_convoys_sends_out_refugees_and_ends() {
        let mut galaxy = Galaxy::settled(3, 5);
        let (start, people) = (galaxy.start(), galaxy.population());
        galaxy[start].planet.infect(0);
        let (mut stricken, mut were_ferried) = (std::collections::BTreeSet::new(), false);
        for _ in 0..6 * 60 {
            galaxy.run_unwatched(60);
            stricken.extend(galaxy.squares().filter(|&square| galaxy[square].planet.is_quarantined()));
            were_ferried |= galaxy.fleets.iter().any(|fleet| fleet.refugees > 0);
        }
        assert!(stricken.len() > 1 && were_ferried, "{stricken:?}");
        assert!(galaxy[start].planet.plight.plague == 0.0 && galaxy.population() > people / 2);
    }
}
