//! Where convoys and couriers go, and what is worth carrying there.

use sim::Random;

use super::{FleetState, Viewpoint, best, worth};
use crate::{Bulletin, Good, Square};

/// How safe the way to `goal` is: 1 with no known danger, and nearer to 0 for each danger on it.
pub(super) fn safety_to(viewpoint: &Viewpoint<'_>, goal: Square, state: &FleetState) -> f32 {
    let risk = |sector| {
        let hostile =
            viewpoint.knowledge.bulletin(sector).is_some_and(|known| !viewpoint.is_safe(known, state.race));
        u32::from(hostile) + u32::from(viewpoint.danger_in(sector) > state.strength)
    };
    1.0 / (1 + 3 * viewpoint.here.way_to(goal).map(risk).sum::<u32>()) as f32
}

/// The most that a tonne is worth buying for, to be sold in `market`.
pub fn highest_bid(viewpoint: &Viewpoint<'_>, good: Good, market: Square) -> u32 {
    let tuning = viewpoint.tuning.haul;
    let price =
        viewpoint.knowledge.bulletin(market).and_then(|known| worth::expected_price(viewpoint, known, good));
    price.map_or(0, |price| (price as f32 * tuning.highest_bid_share) as u32)
}

pub(super) fn next_market(
    viewpoint: &Viewpoint<'_>,
    state: &FleetState,
    random: &mut Random,
) -> Option<Square> {
    let tuning = viewpoint.tuning.haul;
    if state.needs_port || state.seconds_away > tuning.trading_seconds {
        return viewpoint.haven(state, !state.needs_port);
    }
    let here = viewpoint.knowledge.bulletin(viewpoint.here).and_then(|known| known.prices.as_ref());
    let gain = |there: &Bulletin| -> f32 {
        let Some(here) = here else { return 0.0 };
        let pairs = here
            .iter()
            .filter_map(|(good, cost)| Some((cost, worth::expected_price(viewpoint, there, good)?)));

        // Prices of a small outpost fall as soon as anything is sold there.
        let depth = (there.people as f32 / 2000.0).clamp(0.3, 1.0);
        depth
            * pairs
                .map(|(cost, price)| {
                    (price as f32 * tuning.highest_bid_share / cost.max(1) as f32 - 1.0).max(0.0)
                })
                .sum::<f32>()
    };
    let markets = viewpoint.open_ports(state.race).filter(|known| {
        known.sector != viewpoint.here && known.sector.jumps_to(state.home) <= tuning.trading_jumps
    });
    let score = |known: &Bulletin| {
        (gain(known) + 0.1) * safety_to(viewpoint, known.sector, state)
            / (1 + known.sector.jumps_to(viewpoint.here)) as f32
    };
    best(random, markets.map(|known| (known.sector, score(known))))
}

/// A courier makes for the port that has been out of touch the longest.
pub(super) fn next_delivery(
    viewpoint: &Viewpoint<'_>,
    state: &FleetState,
    random: &mut Random,
) -> Option<Square> {
    let tuning = viewpoint.tuning.haul;
    if state.needs_port || state.seconds_away > tuning.trading_seconds {
        return viewpoint.haven(state, !state.needs_port);
    }
    let ports = viewpoint.open_ports(state.race).filter(|known| {
        known.sector != viewpoint.here && known.sector.jumps_to(state.home) <= tuning.courier_jumps
    });
    let score = |known: &Bulletin| {
        (viewpoint.now.saturating_sub(known.time) + 60) as f32 * safety_to(viewpoint, known.sector, state)
    };
    best(random, ports.map(|known| (known.sector, score(known))))
}
