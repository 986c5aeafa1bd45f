//! Plague and refugees, both of which travel with ships.

use sim::Random;
use space_news::{Good, Square};

use crate::{Flow, Galaxy};

pub(crate) fn endure_plague_for_a_minute(galaxy: &mut Galaxy, square: Square) {
    let tuning = galaxy.tuning.plague;
    let now = galaxy.now();
    let place = galaxy.place_of(square);
    let sector = &mut galaxy.sectors[place];
    let planet = &mut sector.planet;
    let doses = sector.port.market.stock(Good::MEDICINE).min(tuning.doses_tonnes);
    if planet.plight().plague == 0.0 {
        return;
    }
    sector.port.market.add(Good::MEDICINE, -i64::from(doses));
    galaxy.ledger.note_tonnes(Flow::Consumption, -i64::from(doses));
    planet.endure_plague_for_a_minute(doses, now);
}

/// A ship that docks passes on what it has caught, and may catch what is there. Returns whether it now carries
/// the plague.
pub fn mingle(galaxy: &mut Galaxy, square: Square, is_carrier: bool, random: &mut Random) -> bool {
    let now = galaxy.now();
    let planet = &mut galaxy.sector_mut(square).planet;
    let catches = random.unit() < 3.0 * planet.plight().plague;
    if is_carrier {
        planet.infect(now);
    }
    catches
}

/// A convoy puts its refugees ashore, unless the place is stricken too, and takes on those who are waiting.
pub(crate) fn ferry_refugees(galaxy: &mut Galaxy, at: usize) {
    let tuning = galaxy.tuning.plague;
    let place = galaxy.place_of(galaxy.fleets[at].sector);
    let aboard = &mut galaxy.fleets[at].passengers.refugees;
    let planet = &mut galaxy.sectors[place].planet;
    if planet.plight().refugees == 0 && planet.population() > 0 {
        planet.take_in(std::mem::take(aboard));
    }
    let boarding = planet
        .plight()
        .refugees
        .min(tuning.convoy_berths_people.saturating_sub(*aboard))
        .min(planet.population());
    planet.evacuate(boarding);
    *aboard += boarding;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plague_always_ends_and_mostly_travels_with_convoys_and_sends_out_refugees() {
        const GALAXIES: u64 = 8;
        let mut spread = 0;
        let mut ferried = 0;
        for seed in 0..GALAXIES {
            let mut galaxy = Galaxy::settled(&space_content::Content::base(), seed, 5);
            let start = galaxy.start();
            let people = galaxy.population();
            galaxy.sector_mut(start).planet.infect(0);
            let mut stricken = std::collections::BTreeSet::new();
            let mut were_ferried = false;
            let mut has_ended = false;
            for _ in 0..6 * 60 {
                galaxy.run_unwatched(60);
                stricken.extend(galaxy.squares().filter(|&square| galaxy[square].planet.is_quarantined()));
                were_ferried |= galaxy.fleets.iter().any(|fleet| fleet.passengers.refugees > 0);
                has_ended |= galaxy[start].planet.plight().plague == 0.0;
            }
            assert!(has_ended && galaxy.population() > people / 2, "seed {seed}");
            spread += u64::from(stricken.len() > 1);
            ferried += u64::from(were_ferried);
        }
        assert!(spread > GALAXIES / 2 && ferried > GALAXIES / 2, "{spread} and {ferried}");
    }
}
