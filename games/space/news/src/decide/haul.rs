//! Where convoys and couriers go, and what is worth carrying there.

use sim::Random;

use super::{Company, Mind, best};
use crate::{Bulletin, Good, Square};

/// From 1 for a way with no known danger, down toward 0.
fn safety_to(mind: &Mind<'_>, goal: Square, company: &Company) -> f32 {
    let risk = |sector| {
        let hostile = mind.knowledge.bulletin(sector).is_some_and(|known| !mind.is_safe(known, company.race));
        u32::from(hostile) + u32::from(mind.danger_in(sector) > company.strength)
    };
    1.0 / (1 + 3 * mind.here.way_to(goal).map(risk).sum::<u32>()) as f32
}

/// The most that a tonne is worth buying for, to be sold in `market`.
pub fn highest_bid(mind: &Mind<'_>, good: Good, market: Square) -> u32 {
    let tuning = mind.tuning.haul;
    let price = mind.knowledge.bulletin(market).and_then(|known| known.prices.as_ref()?.of(good));
    price.map_or(0, |price| (price as f32 * tuning.highest_bid_share) as u32)
}

pub(super) fn next_market(mind: &Mind<'_>, company: &Company, random: &mut Random) -> Option<Square> {
    let tuning = mind.tuning.haul;
    if company.needs_port || company.seconds_away > tuning.trading_seconds {
        return mind.haven(company, !company.needs_port);
    }
    let here = mind.knowledge.bulletin(mind.here).and_then(|known| known.prices.as_ref());
    let gain = |there: &Bulletin| -> f32 {
        let Some((here, prices)) = here.zip(there.prices.as_ref()) else { return 0.0 };
        let pairs = here.iter().filter_map(|(good, cost)| Some((cost, prices.of(good)?)));

        // Prices of a small outpost fall as soon as anything is sold there.
        let depth = (there.people as f32 / 2000.0).clamp(0.3, 1.0);
        depth
            * pairs
                .map(|(cost, price)| {
                    (price as f32 * tuning.highest_bid_share / cost.max(1) as f32 - 1.0).max(0.0)
                })
                .sum::<f32>()
    };
    let markets = mind.open_ports(company.race).filter(|known| {
        known.sector != mind.here && known.sector.jumps_to(company.home) <= tuning.trading_jumps
    });
    let score = |known: &Bulletin| {
        (gain(known) + 0.1) * safety_to(mind, known.sector, company)
            / (1 + known.sector.jumps_to(mind.here)) as f32
    };
    best(random, markets.map(|known| (known.sector, score(known))))
}

/// A courier makes for the port that has been out of touch the longest.
pub(super) fn next_delivery(mind: &Mind<'_>, company: &Company, random: &mut Random) -> Option<Square> {
    let tuning = mind.tuning.haul;
    if company.needs_port || company.seconds_away > tuning.trading_seconds {
        return mind.haven(company, !company.needs_port);
    }
    let ports = mind.open_ports(company.race).filter(|known| {
        known.sector != mind.here && known.sector.jumps_to(company.home) <= tuning.courier_jumps
    });
    let score = |known: &Bulletin| {
        (mind.now.saturating_sub(known.time) + 60) as f32 * safety_to(mind, known.sector, company)
    };
    best(random, ports.map(|known| (known.sector, score(known))))
}
