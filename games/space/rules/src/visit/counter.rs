//! What a port will sell and buy, and what a deal would come to. Nothing here changes anything.

use space_content::{Bomb, Content, Hull, Misfit, Outfit, OutfitKind, PlanetKind};
use space_news::{FactionId, Good, PartyId, Response, Square};
use space_objects::{Lot, Owner, Ship};
use space_world::Market;
use space_world::simulation::calls;

use crate::{Berth, Captain, Command, Space, whereabouts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    NotInPort,
    NotOffered,
    /// There is nothing to buy, sell, mend or load.
    Nothing,
    OutOfStock,
    NotAboard,
    HoldFull,
    RacksFull,
    StoreFull,
    /// The player is short by this many credits.
    TooDear(u32),
    PortTooPoor,
    /// Pirates buy what is stolen only through their fence.
    FenceOnly,
    Misfit(Misfit),
}

impl Denial {
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::NotInPort => "the ship is not at a port that will deal with it",
            Self::NotOffered => "this port does not offer that",
            Self::Nothing => "that would change nothing",
            Self::OutOfStock => "the port does not have that much",
            Self::NotAboard => "that is not aboard",
            Self::HoldFull => "the hold has no room for that much",
            Self::RacksFull => "the bomb racks have no room for that many",
            Self::StoreFull => "the port has no room for that much",
            Self::TooDear(_) => "there are not enough credits",
            Self::PortTooPoor => "the port cannot pay that much",
            Self::FenceOnly => "only the fence buys stolen goods here",
            Self::Misfit(misfit) => misfit.reason(),
        }
    }
}

/// What a deal would come to.
#[derive(Clone, Debug)]
pub struct Quote {
    /// The ship afterwards.
    pub ship: Ship,
    /// Below zero if the player is paid.
    pub cost: i64,
}

/// The port's stock and the player's means, at a port that will trade with the player.
#[derive(Debug)]
pub struct Counter<'a> {
    pub(crate) content: &'a Content,
    /// The market at the prices that follow from what the port has heard.
    pub market: Market,
    pub(crate) till: u32,
    square: Square,
    owner: FactionId,
    planet: PlanetKind,
    berth: Berth,
    is_seat: bool,
    is_welcome: bool,
    pub(crate) ship: &'a Ship,
    pub(crate) captain: &'a Captain,
    pub(crate) debt: u32,
    pub(crate) wingmen: usize,
}

impl<'a> Counter<'a> {
    pub fn of(space: &'a Space) -> Option<Self> {
        let berth = space.visit().filter(|_| whereabouts::is_in_port(space))?;
        let square = space.scene.square();
        let sector = space.sector();
        Some(Self {
            content: space.content(),
            market: calls::market_of(&space.galaxy, square),
            till: sector.port().credits(),
            square,
            owner: sector.owner(),
            planet: sector.planet().kind(),
            berth,
            is_seat: space.galaxy.is_seat(square),
            is_welcome: whereabouts::opinion_here(space).response() == Response::Welcome,
            ship: space.player().ship(),
            captain: &space.captain,
            debt: space.career.debt,
            wingmen: space.career.wing.len(),
        })
    }

    pub(super) fn used(&self, price: u32) -> i64 {
        let tuning = self.content.tuning().deals;
        i64::from(price) * i64::from(tuning.used_percent) / 100
    }

    fn is_at_home_station(&self) -> bool {
        self.berth == Berth::Station && self.is_seat
    }

    pub fn sells_outfit(&self, outfit: &Outfit) -> bool {
        let tuning = self.content.tuning().deals;
        let is_basic = outfit.price <= tuning.station_limit_credits
            || (self.owner == FactionId::PIRATES && outfit.kind == OutfitKind::Jammer);
        match self.berth {
            _ if outfit.rare => false,
            Berth::Station => is_basic || self.is_at_home_station(),
            _ => self.content.services(self.planet).outfits.contains(&outfit.kind),
        }
    }

    pub(crate) fn flies_lawful_flag(&self) -> bool {
        self.owner != FactionId::PIRATES
    }

    pub fn sells_hull(&self, hull: &Hull) -> bool {
        let in_orbit =
            self.berth == Berth::Orbit && self.content.services(self.planet).hulls.contains(&hull.role);
        hull.role.is_ship() && (in_orbit || self.is_at_home_station())
    }

    pub fn sells_bomb(&self, bomb: Bomb) -> bool {
        let in_orbit = self.berth == Berth::Orbit;
        let makes = |kind| in_orbit && self.planet == kind;
        match bomb {
            _ if self.owner == FactionId::PIRATES => true,
            Bomb::Conventional => !in_orbit || makes(PlanetKind::Industrial) || makes(PlanetKind::Mining),
            Bomb::Cobalt => self.is_at_home_station() || makes(PlanetKind::Industrial),
            Bomb::Plague => makes(PlanetKind::Research),
        }
    }

    pub fn does_repairs(&self) -> bool {
        self.berth == Berth::Station || self.content.services(self.planet).repairs
    }

    /// A fence buys anything with no questions, and sells false transponders.
    pub fn has_fence(&self) -> bool {
        !self.owner.is_state() || self.planet.has_fence()
    }

    /// The tonnes of a good aboard that are somebody else's.
    pub fn stolen(&self, good: Good) -> u32 {
        self.ship
            .cargo()
            .iter()
            .filter(|lot| lot.good == good && lot.owner.id != PartyId::PLAYER)
            .map(|lot| lot.tonnes)
            .sum()
    }

    /// The most tonnes that can be bought in one deal.
    pub fn most_to_buy(&self, good: Good) -> u32 {
        let market = &self.market;
        let most = market.stock(good).min(self.ship.free_hold());
        (0..=most).rev().find(|&tonnes| market.cost(good, tonnes) <= self.captain.credits).unwrap_or(0)
    }

    pub fn most_to_sell(&self, good: Good) -> u32 {
        let most = self.market.room(good).min(self.ship.tonnes_of(good));
        (0..=most).rev().find(|&tonnes| self.market.proceeds(good, tonnes) <= self.till).unwrap_or(0)
    }

    /// What a deal would come to if the player could pay for it.
    pub fn appraise(&self, deal: &Command) -> Result<Quote, Denial> {
        let tuning = self.content.tuning().deals;
        let require = |holds: bool, denial| if holds { Ok(()) } else { Err(denial) };

        let mut ship = self.ship.clone();

        let cost = match *deal {
            Command::Buy { good, tonnes } => {
                require(tonnes > 0, Denial::Nothing)?;
                require(tonnes <= self.market.stock(good), Denial::OutOfStock)?;
                require(tonnes <= ship.free_hold(), Denial::HoldFull)?;
                let paid = self.market.cost(good, tonnes);
                let owner = Owner::PLAYER;
                ship.stow(Lot { good, tonnes, paid, origin: self.square, owner });
                paid.into()
            }
            Command::Sell { good, tonnes } => {
                require(tonnes > 0, Denial::Nothing)?;
                require(tonnes <= ship.tonnes_of(good), Denial::NotAboard)?;
                require(tonnes <= self.market.room(good), Denial::StoreFull)?;
                require(self.market.proceeds(good, tonnes) <= self.till, Denial::PortTooPoor)?;
                let is_own = ship.unload(good, tonnes).iter().all(|lot| lot.owner.id == PartyId::PLAYER);
                require(is_own || self.owner != FactionId::PIRATES, Denial::FenceOnly)?;
                -i64::from(self.market.proceeds(good, tonnes))
            }
            Command::Fence(good) => {
                require(self.has_fence(), Denial::NotOffered)?;
                require(self.stolen(good) > 0, Denial::NotAboard)?;
                let mut room = self.market.room(good);
                require(room > 0, Denial::StoreFull)?;
                ship.pick_over_cargo(|lots| {
                    for lot in
                        lots.iter_mut().filter(|lot| lot.good == good && lot.owner.id != PartyId::PLAYER)
                    {
                        room -= lot.split_off(room).tonnes;
                    }
                });
                let price =
                    self.market.share_of_proceeds(good, self.market.room(good) - room, tuning.fence_percent);
                require(price <= self.till, Denial::PortTooPoor)?;
                -i64::from(price)
            }
            Command::BuyBombs { kind, count } => {
                require(self.sells_bomb(kind), Denial::NotOffered)?;
                require(count > 0, Denial::Nothing)?;
                require(count <= self.captain.bomb_room(self.ship), Denial::RacksFull)?;
                (kind.price(self.content.tuning()) * count).into()
            }
            Command::Repaint(_) => {
                require(self.does_repairs(), Denial::NotOffered).map(|()| tuning.paint_credits)?
            }
            Command::BuyAlias(_) => {
                require(self.has_fence(), Denial::NotOffered).map(|()| tuning.forgery_credits)?
            }
            Command::Refit { remove, fit } => {
                require(remove.is_some() || fit.is_some(), Denial::Nothing)?;
                let has_outfitter = self.content.outfits().iter().any(|outfit| self.sells_outfit(outfit));
                let fit =
                    fit.map(|name| self.content.outfit(&name)).transpose().map_err(|_| Denial::NotOffered)?;
                let is_to_hand =
                    |outfit: &Outfit| self.sells_outfit(outfit) || self.captain.locker.contains(&outfit.name);
                require(has_outfitter && fit.is_none_or(|outfit| is_to_hand(outfit)), Denial::NotOffered)?;
                require(remove.is_none_or(|slot| slot < ship.outfits().len()), Denial::NotAboard)?;
                let old = remove.map(|slot| ship.remove_outfit(slot));
                if let Some(outfit) = fit {
                    ship.add_outfit(remove.unwrap_or(ship.outfits().len()), outfit);
                }
                // If a change of packs has made the fit invalid, outfits can still be sold one at a time.
                let is_shedding = fit.is_none() && self.ship.check_fit().is_err();
                match ship.check_fit() {
                    Err(misfit) if !is_shedding || misfit == Misfit::NoEngine => {
                        return Err(Denial::Misfit(misfit));
                    }
                    _ => {}
                }
                ship.bound_damage();
                // A rare outfit comes from the locker and goes back there, for nothing.
                let old = old.filter(|old| !old.outfit.rare);
                let refund =
                    old.map_or(0, |old| self.used(old.outfit.price) - i64::from(old.rearm_price())).max(0);
                fit.filter(|outfit| !outfit.rare).map_or(0, |outfit| i64::from(outfit.price)) - refund
            }
            Command::BuyHull(name) => {
                let hull = self.content.hull(&name).map_err(|_| Denial::NotOffered)?;
                require(self.sells_hull(hull), Denial::NotOffered)?;
                let exchange = self.exchange_for(hull)?;
                ship = exchange.ship;
                i64::from(ship.worth() + ship.rearm_price()) + exchange.cost
            }
            Command::Repair(_) => {
                require(self.does_repairs(), Denial::NotOffered)?;
                let price = ship.repair_price();
                require(price > 0, Denial::Nothing)?;
                ship.repair();
                // A port that thinks well of the ship mends it for nothing.
                if self.is_welcome { 0 } else { price.into() }
            }
            Command::Rearm(_) => {
                require(self.does_repairs(), Denial::NotOffered)?;
                let price = ship.rearm_price();
                require(price > 0, Denial::Nothing)?;
                ship.rearm();
                price.into()
            }
            _ => return Err(Denial::NotOffered),
        };
        Ok(Quote { ship, cost })
    }

    /// What a deal would come to, or why it cannot be made.
    pub fn quote(&self, deal: &Command) -> Result<Quote, Denial> {
        let quote = self.appraise(deal)?;
        match quote.cost - i64::from(self.captain.credits) {
            ..=0 => Ok(quote),
            lacking => Err(Denial::TooDear(lacking as u32)),
        }
    }
}
