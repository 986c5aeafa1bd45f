//! What a holder makes of its tips: the prices that it expects, where it is drawn, and what it would pay to hear more.

use super::Viewpoint;
use crate::tips::INTEREST_JUMPS;
use crate::{Bulletin, Buyer, Good, Mood, PartyId, Proof, Square, Tip};

/// How the holder expects the port in `market` to have moved a good's price, once it has heard what the holder has.
pub fn mood(viewpoint: &Viewpoint<'_>, good: Good, market: Square) -> Mood {
    viewpoint.knowledge.tips().mood(good, market, viewpoint.now, &viewpoint.tuning.tips)
}

/// What the holder expects a port to pay for a tonne: the list price in its bulletin, moved by the tips.
pub fn expected_price(viewpoint: &Viewpoint<'_>, known: &Bulletin, good: Good) -> Option<u32> {
    let listed = known.prices.as_ref()?.of(good)?;
    Some((listed as f32 * mood(viewpoint, good, known.sector).bid) as u32)
}

/// How many times more the holder wants to go to a sector, for what it has heard is going on there.
pub(super) fn pull(viewpoint: &Viewpoint<'_>, sector: Square, buyer: Buyer) -> f32 {
    let tuning = &viewpoint.tuning.tips;
    let tips = viewpoint.knowledge.tips();
    let there = tips.all().iter().filter(|tip| tip.headline.sector == sector);
    let appeal: f32 =
        there.map(|tip| f32::from(tip.headline.appeal.to(buyer)) * tips.belief_in(tip, tuning)).sum();
    1.0 + appeal / tuning.doubling_credits
}

/// What a tip would be worth to `buyer` where the holder is, if it were new to them and certain.
pub fn face_value(viewpoint: &Viewpoint<'_>, tip: &Tip, buyer: Buyer) -> f32 {
    let headline = &tip.headline;
    let farthest = headline.reach + INTEREST_JUMPS + 1;
    let nearness =
        farthest.saturating_sub(headline.sector.jumps_to(viewpoint.here)) as f32 / (farthest - 1) as f32;
    f32::from(headline.appeal.to(buyer)) * nearness.min(1.0) * headline.freshness(viewpoint.now)
}

/// What the holder would pay `seller` to be told a tip. It pays nothing for what it has heard or can see for itself.
pub fn fee(viewpoint: &Viewpoint<'_>, tip: &Tip, buyer: Buyer, seller: PartyId) -> u32 {
    let tuning = &viewpoint.tuning.tips;
    let tips = viewpoint.knowledge.tips();
    let trust = tips.trust_in(seller, false, tuning);
    if !tips.would_take_in(tip) || tip.headline.sector == viewpoint.here || trust < tuning.believed_from_share
    {
        return 0;
    }
    let share = if tip.proof == Proof::Refuted { tuning.refutation_share } else { 1.0 };
    (face_value(viewpoint, tip, buyer) * share * trust * tuning.fee_times) as u32
}
