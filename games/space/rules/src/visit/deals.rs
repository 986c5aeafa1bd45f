//! Trade, outfits, hulls and repairs. A deal is worked out whole before anything changes.

use space_content::Misfit;
use space_content::{Bomb, Hull, Outfit, OutfitKind, PlanetKind};
use space_news::{FactionId, Good, PartyId};
use space_objects::{Lot, Owner, Ship};
use space_world::Flow;
use space_world::fleet::yard;
use space_world::galaxy::port;

use super::Berth;
use crate::career::lifelines;
use crate::reputation::{guise, law};
use crate::visit::exchange;
use crate::{Command, Event, Space, captain, raid, visit};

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
    /// By how much.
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

pub(super) fn used(space: &Space, price: u32) -> i64 {
    let tuning = space.tuning().deals;
    i64::from(price) * i64::from(tuning.used_percent) / 100
}

fn is_at_home_station(space: &Space) -> bool {
    space.visit() == Some(Berth::Station) && space.galaxy.is_seat(space.scene.square())
}

pub fn sells_outfit(space: &Space, outfit: &Outfit) -> bool {
    let tuning = space.tuning().deals;
    let is_basic = outfit.price <= tuning.station_limit_credits
        || (space.sector().owner() == FactionId::PIRATES && outfit.kind == OutfitKind::Jammer);
    match space.visit() {
        Some(Berth::Station) => is_basic || is_at_home_station(space),
        _ => space.content().services(space.sector().planet().kind()).outfits.contains(&outfit.kind),
    }
}

pub fn sells_hull(space: &Space, hull: &Hull) -> bool {
    let in_orbit = space.visit() == Some(Berth::Orbit)
        && space.content().services(space.sector().planet().kind()).hulls.contains(&hull.role);
    hull.role.is_ship() && (in_orbit || is_at_home_station(space))
}

pub fn sells_bomb(space: &Space, bomb: Bomb) -> bool {
    let sector = space.sector();
    let in_orbit = space.visit() == Some(Berth::Orbit);
    let makes = |kind| in_orbit && sector.planet().kind() == kind;
    match bomb {
        _ if sector.owner() == FactionId::PIRATES => true,
        Bomb::Conventional => !in_orbit || makes(PlanetKind::Industrial) || makes(PlanetKind::Mining),
        Bomb::Cobalt => is_at_home_station(space) || makes(PlanetKind::Industrial),
        Bomb::Plague => makes(PlanetKind::Research),
    }
}

pub(crate) fn does_repairs(space: &Space) -> bool {
    space.visit() == Some(Berth::Station) || space.content().services(space.sector().planet().kind()).repairs
}

/// A fence buys anything with no questions, and sells false transponders.
pub fn has_fence(space: &Space) -> bool {
    !space.sector().owner().is_state() || space.sector().planet().kind().has_fence()
}

/// The tonnes of a good aboard that are somebody else's.
pub fn stolen(space: &Space, good: Good) -> u32 {
    space
        .player()
        .ship()
        .cargo()
        .iter()
        .filter(|lot| lot.good == good && lot.owner.id != PartyId::PLAYER)
        .map(|lot| lot.tonnes)
        .sum()
}

/// The most that can be bought, or sold, in one deal.
pub fn most_to_buy(space: &Space, good: Good) -> u32 {
    let market = space.sector().port().market();
    let most = market.stock(good).min(space.player().ship().free_hold());
    (0..=most).rev().find(|&tonnes| market.cost(good, tonnes) <= space.captain.credits).unwrap_or(0)
}

pub fn most_to_sell(space: &Space, good: Good) -> u32 {
    let port = space.sector().port();
    let most = port.market().room(good).min(space.player().ship().tonnes_of(good));
    (0..=most).rev().find(|&tonnes| port.market().proceeds(good, tonnes) <= port.credits()).unwrap_or(0)
}

/// What a deal would come to if the player could pay for it.
pub fn appraise(space: &Space, deal: &Command) -> Result<Quote, Denial> {
    let tuning = space.tuning().deals;
    let require = |holds: bool, denial| if holds { Ok(()) } else { Err(denial) };
    require(visit::is_in_port(space), Denial::NotInPort)?;
    let mut ship = space.player().ship().clone();
    let port = space.sector().port();
    let cost = match *deal {
        Command::Buy { good, tonnes } => {
            require(tonnes > 0, Denial::Nothing)?;
            require(tonnes <= port.market().stock(good), Denial::OutOfStock)?;
            require(tonnes <= ship.free_hold(), Denial::HoldFull)?;
            let paid = port.market().cost(good, tonnes);
            let owner = Owner::PLAYER;
            ship.stow(Lot { good, tonnes, paid, origin: space.scene.square(), owner });
            paid.into()
        }
        Command::Sell { good, tonnes } => {
            require(tonnes > 0, Denial::Nothing)?;
            require(tonnes <= ship.tonnes_of(good), Denial::NotAboard)?;
            require(tonnes <= port.market().room(good), Denial::StoreFull)?;
            require(port.market().proceeds(good, tonnes) <= port.credits(), Denial::PortTooPoor)?;
            let is_own = ship.unload(good, tonnes).iter().all(|lot| lot.owner.id == PartyId::PLAYER);
            require(is_own || space.sector().owner() != FactionId::PIRATES, Denial::FenceOnly)?;
            -i64::from(port.market().proceeds(good, tonnes))
        }
        Command::Fence(good) => {
            require(has_fence(space), Denial::NotOffered)?;
            require(stolen(space, good) > 0, Denial::NotAboard)?;
            let mut room = port.market().room(good);
            require(room > 0, Denial::StoreFull)?;
            ship.pick_over_cargo(|lots| {
                for lot in lots.iter_mut().filter(|lot| lot.good == good && lot.owner.id != PartyId::PLAYER) {
                    room -= lot.split_off(room).tonnes;
                }
            });
            let price =
                port.market().share_of_proceeds(good, port.market().room(good) - room, tuning.fence_percent);
            require(price <= port.credits(), Denial::PortTooPoor)?;
            -i64::from(price)
        }
        Command::BuyBombs { kind, count } => {
            require(sells_bomb(space, kind), Denial::NotOffered)?;
            require(count > 0, Denial::Nothing)?;
            require(count <= raid::bomb_room(space), Denial::RacksFull)?;
            (kind.price(space.tuning()) * count).into()
        }
        Command::Repaint(_) => {
            require(does_repairs(space), Denial::NotOffered).map(|()| tuning.paint_credits)?
        }
        Command::BuyAlias(_) => {
            require(has_fence(space), Denial::NotOffered).map(|()| tuning.forgery_credits)?
        }
        Command::Refit { remove, fit } => {
            require(remove.is_some() || fit.is_some(), Denial::Nothing)?;
            let has_outfitter = space.content().outfits().iter().any(|outfit| sells_outfit(space, outfit));
            let fit =
                fit.map(|name| space.content().outfit(&name)).transpose().map_err(|_| Denial::NotOffered)?;
            require(
                has_outfitter && fit.is_none_or(|outfit| sells_outfit(space, outfit)),
                Denial::NotOffered,
            )?;
            require(remove.is_none_or(|slot| slot < ship.outfits().len()), Denial::NotAboard)?;
            let old = remove.map(|slot| ship.remove_outfit(slot));
            if let Some(outfit) = fit {
                ship.add_outfit(remove.unwrap_or(ship.outfits().len()), outfit);
            }
            // A fit that a change of packs has made too heavy can be shed a piece at a time.
            let is_shedding = fit.is_none() && space.player().ship().check_fit().is_err();
            match ship.check_fit() {
                Err(misfit) if !is_shedding || misfit == Misfit::NoEngine => {
                    return Err(Denial::Misfit(misfit));
                }
                _ => {}
            }
            ship.bound_damage();
            let refund =
                old.map_or(0, |old| used(space, old.outfit.price) - i64::from(old.rearm_price())).max(0);
            fit.map_or(0, |outfit| i64::from(outfit.price)) - refund
        }
        Command::BuyHull(name) => {
            let hull = space.content().hull(&name).map_err(|_| Denial::NotOffered)?;
            require(sells_hull(space, hull), Denial::NotOffered)?;
            let exchange = exchange::exchange_for(space, hull)?;
            ship = exchange.ship;
            i64::from(ship.worth() + ship.rearm_price()) + exchange.cost
        }
        Command::Repair(_) => {
            require(does_repairs(space), Denial::NotOffered)?;
            let price = ship.repair_price();
            require(price > 0, Denial::Nothing)?;
            ship.repair();
            // A port that thinks well of the ship mends it for nothing.
            if law::opinion_here(space).response() == space_news::Response::Welcome {
                0
            } else {
                price.into()
            }
        }
        Command::Rearm(_) => {
            require(does_repairs(space), Denial::NotOffered)?;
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
pub fn quote(space: &Space, deal: &Command) -> Result<Quote, Denial> {
    let quote = appraise(space, deal)?;
    match quote.cost - i64::from(space.captain.credits) {
        ..=0 => Ok(quote),
        lacking => Err(Denial::TooDear(lacking as u32)),
    }
}

pub(crate) fn deal(space: &mut Space, deal: &Command, events: &mut Vec<Event>) -> Result<(), Denial> {
    let Quote { mut ship, cost } = quote(space, deal)?;
    let square = space.scene.square();
    match *deal {
        Command::Sell { good, tonnes }
            if law::search_lots(space, &law::lots_for_sale(space, good, tonnes), events) =>
        {
            return Ok(());
        }
        Command::BuyBombs { kind, count } => space.captain.bombs[kind as usize] += count,
        Command::Repaint(_) => guise::repaint(space),
        Command::BuyAlias(_) => guise::forge_transponder(space),
        _ => {}
    }
    match *deal {
        Command::Buy { good, .. } | Command::Sell { good, .. } | Command::Fence(good) => {
            let taken = i64::from(ship.cargo_tonnes()) - i64::from(space.player().ship().cargo_tonnes());
            space.galaxy.port_mut(square).market_mut().add(good, -taken);
            pay_port(space, cost);
            port::post_bulletin(&mut space.galaxy, square);
            captain::listen_to_port(space, events);
            *space.scene.player_mut().ship_mut() = ship;
        }
        Command::BuyHull(_) => exchange::change_hull(space, Quote { ship, cost }),
        _ => {
            space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -cost);
            if matches!(deal, Command::Rearm(_)) {
                yard::fill_bays(&mut space.galaxy, &mut ship);
            }
            *space.scene.player_mut().ship_mut() = ship;
        }
    }
    events.push(Event::Dealt { cost });
    match *deal {
        Command::Sell { good, tonnes } => events.push(Event::Sold { good, tonnes }),
        Command::Refit { fit: Some(_), .. } | Command::BuyHull(_) => events.push(Event::Refitted),
        _ => {}
    }
    lifelines::repay_from(space, u32::try_from(-cost).unwrap_or(0));
    Ok(())
}

/// Moves credits from the player to the port, or back if below zero, as far as the payer has them.
pub(crate) fn pay_port(space: &mut Space, credits: i64) {
    space.galaxy.port_mut(space.scene.square()).take_payment(&mut space.captain.credits, credits);
}
