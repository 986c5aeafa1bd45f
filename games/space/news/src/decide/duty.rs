//! Where a company's captain goes and what they load. Unlike a state's convoys, they haul for profit alone.

use sim::Random;

use super::{FleetState, Viewpoint, haul, worth};
use crate::{Bulletin, Duty, Good, Square};

/// A captain reckons that each tonne bought or sold moves the price by this share.
const SLIPPAGE: f32 = 0.005;
/// A port asks about this many times what it pays.
const MARKUP: f32 = 1.09;
/// Captains' guesses differ by up to this share, so that they do not all take one route.
const WHIM_SHARE: f32 = 0.2;

/// What a captain expects for one more tonne in `market`, with `loaded` tonnes of it aboard already.
pub fn worth_of_next_tonne(viewpoint: &Viewpoint<'_>, good: Good, market: Square, loaded: u32) -> f32 {
    let price =
        viewpoint.knowledge.bulletin(market).and_then(|known| worth::expected_price(viewpoint, known, good));
    price.unwrap_or(0) as f32 * (1.0 - SLIPPAGE * loaded as f32)
}

/// What a hold of the best goods should earn between two ports.
fn profit(viewpoint: &Viewpoint<'_>, from: &Bulletin, to: &Bulletin, hold: u32) -> f32 {
    let Some(prices) = &from.prices else { return 0.0 };
    let margin_of = |(good, _)| {
        let cost = worth::expected_price(viewpoint, from, good)? as f32 * MARKUP;
        let price = worth::expected_price(viewpoint, to, good)? as f32;
        Some((price - cost, SLIPPAGE * (price + cost)))
    };
    let mut margins: Vec<(f32, f32)> =
        prices.iter().filter_map(margin_of).filter(|&(margin, _)| margin > 0.0).collect();
    margins.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut room = hold as f32;
    let mut profit = 0.0;
    for (margin, fall) in margins {
        let tonnes = room.min(0.7 * margin / fall);
        profit += tonnes * (margin - fall * tonnes / 2.0);
        room -= tonnes;
    }
    profit
}

fn best_market(viewpoint: &Viewpoint<'_>, state: &FleetState, random: &mut Random) -> Option<Square> {
    let here = viewpoint.knowledge.bulletin(viewpoint.here)?;
    let range = viewpoint.tuning.haul.trading_jumps;
    let markets = viewpoint
        .open_ports(state.race)
        .filter(|known| known.sector != here.sector && known.sector.jumps_to(state.home) <= range);
    let rates = markets.map(|known| {
        let rate = (1.0 + profit(viewpoint, here, known, state.hold))
            / (0.5 + known.sector.jumps_to(here.sector) as f32);
        let whim = random.between(1.0 - WHIM_SHARE, 1.0 + WHIM_SHARE);
        (known.sector, rate * whim * haul::safety_to(viewpoint, known.sector, state))
    });
    rates.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(sector, _)| sector)
}

/// A captain who cannot do as ordered goes home, or with `None` waits in the nearest port.
pub(super) fn next_port(
    viewpoint: &Viewpoint<'_>,
    state: &FleetState,
    random: &mut Random,
) -> Option<Square> {
    let is_open = |&sector: &Square| {
        let known = viewpoint.knowledge.bulletin(sector);
        known.is_none_or(|known| known.has_port() && !known.is_shut() && viewpoint.is_safe(known, state.race))
    };
    let home = Some(state.home).filter(is_open);
    let is_due = state.seconds_away > viewpoint.tuning.haul.trading_seconds;
    match state.duty? {
        _ if state.needs_port => None,
        Duty::Shuttle(far) if viewpoint.here == state.home => Some(far).filter(is_open).or(home),
        Duty::Trade if !is_due || home.is_none() => best_market(viewpoint, state, random),
        Duty::Scout if viewpoint.here == state.home => {
            haul::next_delivery(viewpoint, &FleetState { seconds_away: 0, ..*state }, random)
        }
        _ => home,
    }
}
