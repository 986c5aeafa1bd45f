//! A port's news desk, where tips are bought, sold, swapped and checked. A command names a tip by its sector.

use sim::Rejected;
use space_content::Stat;
use space_news::decide::{Viewpoint, worth};
use space_news::{Buyer, Carrier, Proof, Square, Tip};

use super::hearing;
use crate::{Event, Space, appearance, purse, whereabouts};

/// Nobody haggles over less than this.
const LEAST_CREDITS: u32 = 10;

/// A tip that the port sells. Until it is bought, the player learns only where and when it happened.
#[derive(Clone, Copy, Debug)]
pub struct Asking {
    pub sector: Square,
    pub time: u32,
    pub is_dispatch: bool,
    pub price: u32,
}

/// The best that anybody at the port would pay for one of the player's tips.
#[derive(Clone, Copy, Debug)]
pub struct Bid<'a> {
    pub tip: &'a Tip,
    pub buyer: Buyer,
    pub fee: u32,
}

#[derive(Debug)]
pub struct Desk<'a> {
    pub buyers: Vec<Buyer>,
    /// How likely the port thinks the player's word is to be true.
    pub trust: f32,
    pub askings: Vec<Asking>,
    /// The highest first.
    pub bids: Vec<Bid<'a>>,
    /// The player's tips that the port has a new enough bulletin to check.
    pub checkable: Vec<&'a Tip>,
    swap_share: f32,
}

fn buyers(space: &Space) -> Vec<Buyer> {
    let is_present = |buyer: &Buyer| match buyer {
        Buyer::Port => true,
        Buyer::Council => space.galaxy.is_seat(space.scene.square()) && space.sector().owner().is_state(),
        Buyer::Merchants => space.sector().owner().is_state() && space.sector().planet().population() > 0,
        Buyer::Pirates => whereabouts::has_fence(space),
    };
    [Buyer::Port, Buyer::Council, Buyer::Merchants, Buyer::Pirates].into_iter().filter(is_present).collect()
}

/// What a port or a fleet would pay the player for a tip. The player's own lies fetch nothing.
pub(crate) fn fee_from(space: &Space, listener: &Viewpoint<'_>, tip: &Tip, buyer: Buyer) -> u32 {
    if hearing::is_own_lie(tip) || tip.headline.until <= listener.now {
        return 0;
    }
    let fee = worth::fee(listener, tip, buyer, appearance::teller(space).id);
    (fee as f32 * (1.0 + space.player().ship().stat(Stat::Mail) / 100.0)) as u32
}

fn on_sale(space: &Space) -> impl Iterator<Item = &Tip> {
    let tips = space.sector().port().knowledge().tips().all().iter();
    tips.filter(|tip| tip.proof != Proof::Refuted && !hearing::is_common_talk(space, tip))
}

fn port_proof(space: &Space, tip: &Tip) -> Proof {
    let bulletin = space.sector().port().knowledge().bulletin(tip.headline.sector);
    bulletin.map_or(Proof::Unchecked, |known| tip.headline.proof_by(known))
}

impl<'a> Desk<'a> {
    pub fn of(space: &'a Space) -> Option<Self> {
        whereabouts::require_port(space).ok()?;
        let tuning = space.tuning().tip_trade;
        let port = whereabouts::port_viewpoint(space);
        let buyers = buyers(space);
        let own = space.captain.knowledge.tips().all();
        let asking = |tip: &Tip| Asking {
            sector: tip.headline.sector,
            time: tip.headline.time,
            is_dispatch: tip.is_dispatch,
            price: LEAST_CREDITS
                .max((worth::face_value(&port, tip, Buyer::Merchants) * tuning.asking_share) as u32),
        };
        let best_bid = |tip: &'a Tip| {
            let bids =
                buyers.iter().map(|&buyer| Bid { tip, buyer, fee: fee_from(space, &port, tip, buyer) });
            bids.max_by_key(|bid| bid.fee).filter(|bid| bid.fee >= LEAST_CREDITS)
        };
        let mut bids: Vec<Bid<'a>> = own.iter().filter_map(best_bid).collect();
        sim::sort_by_key(&mut bids, |bid| std::cmp::Reverse(bid.fee));
        let can_check = |tip: &&Tip| {
            tip.proof == Proof::Unchecked
                && !hearing::is_own_lie(tip)
                && port_proof(space, tip) != Proof::Unchecked
        };
        Some(Self {
            trust: port.knowledge.tips().trust_in(appearance::teller(space).id, false, &port.tuning.tips),
            askings: on_sale(space).map(asking).collect(),
            bids,
            checkable: own.iter().filter(can_check).collect(),
            buyers,
            swap_share: tuning.swap_share,
        })
    }

    pub fn asking(&self, sector: Square) -> Option<Asking> {
        self.askings.iter().copied().find(|asking| asking.sector == sector)
    }

    pub fn bid(&self, sector: Square) -> Option<Bid<'a>> {
        self.bids.iter().copied().find(|bid| bid.tip.headline.sector == sector)
    }

    pub fn would_swap(&self, bid: &Bid<'_>, asking: &Asking) -> bool {
        bid.fee as f32 >= asking.price as f32 * self.swap_share
    }
}

fn desk(space: &Space) -> Result<Desk<'_>, Rejected> {
    Desk::of(space).ok_or(Rejected("the ship is not at a port that will deal with it"))
}

const NOT_ON_SALE: Rejected = Rejected("the port sells no tip about that sector");
const NOT_WANTED: Rejected = Rejected("nobody here would pay for a tip of yours about that sector");

fn take(space: &mut Space, sector: Square, events: &mut Vec<Event>) {
    let tip = on_sale(space).find(|tip| tip.headline.sector == sector).cloned();
    if let Some(tip) = tip {
        hearing::learn(space, &tip, Carrier::Port, events);
    }
}

fn tell(space: &mut Space, tip: &Tip) {
    let told = tip.vouched_by(appearance::teller(space));
    let hop = hearing::hop(space, Carrier::Player);
    space.galaxy.port_mut(hop.to).knowledge_mut().tips_mut().hear_in_person(&told, hop);
}

pub(crate) fn buy(space: &mut Space, sector: Square, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let asking = desk(space)?.asking(sector).ok_or(NOT_ON_SALE)?;
    purse::buy_from_port(space, asking.price, events)?;
    take(space, sector, events);
    Ok(())
}

pub(crate) fn sell(space: &mut Space, sector: Square, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let Bid { tip, fee, .. } = desk(space)?.bid(sector).ok_or(NOT_WANTED)?;
    let tip = tip.clone();
    purse::earn_from_port(space, fee, events)?;
    tell(space, &tip);
    events.push(Event::TipSold { sector, fee });
    Ok(())
}

pub(crate) fn swap(
    space: &mut Space,
    given: Square,
    taken: Square,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let desk = desk(space)?;
    let bid = desk.bid(given).ok_or(NOT_WANTED)?;
    if !desk.would_swap(&bid, &desk.asking(taken).ok_or(NOT_ON_SALE)?) {
        return Err(Rejected("the port's tip is worth far more than that one"));
    }
    let tip = bid.tip.clone();
    take(space, taken, events);
    tell(space, &tip);
    Ok(())
}

pub(crate) fn check(space: &mut Space, sector: Square, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let tip = desk(space)?.checkable.into_iter().find(|tip| tip.headline.sector == sector).cloned();
    let tip = tip.ok_or(Rejected("the port has nothing to check a tip about that sector against"))?;
    purse::buy_from_port(space, space.tuning().tip_trade.check_credits, events)?;
    hearing::settle(space, &tip.headline, port_proof(space, &tip), events);
    Ok(())
}
