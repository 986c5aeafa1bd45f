//! Carrying out a deal. `Counter` checks and prices the whole deal before anything changes.

use space_news::{PartyId, Square};
use space_objects::Lot;
use space_world::Flow;
use space_world::simulation::{ports, yard};

use super::Counter;
use crate::reputation::{disguise, law, sight};
use crate::visit::exchange;
use crate::{Command, Denial, Event, Quote, Space, purse};

/// The port notes what a deal has cost it beyond its list prices, in case the tip that moved them proves false.
fn note_outlay(space: &mut Space, good: space_news::Good, taken: i64, cost: i64) {
    let square = space.scene.square();
    let now = space.galaxy.now();
    let port = space.galaxy.port_mut(square);
    let tonnes = taken.unsigned_abs() as u32;
    let listed = if taken > 0 {
        i64::from(port.market().cost(good, tonnes))
    } else {
        -i64::from(port.market().proceeds(good, tonnes))
    };
    port.knowledge_mut().tips_mut().note_outlay(good, square, now, (listed - cost).max(0) as u32);
}

pub(crate) fn deal(space: &mut Space, deal: &Command, events: &mut Vec<Event>) -> Result<(), Denial> {
    let Quote { mut ship, cost } = Counter::of(space).ok_or(Denial::NotInPort)?.quote(deal)?;
    let square = space.scene.square();
    let sold = match *deal {
        Command::Sell { good, tonnes } => law::lots_for_sale(space, good, tonnes),
        _ => Vec::new(),
    };
    match *deal {
        Command::Sell { .. } if law::search_lots(space, &sold, events) => {
            return Ok(());
        }
        Command::BuyBombs { kind, count } => space.captain.bombs[kind as usize] += count,
        Command::Repaint(_) => disguise::repaint(space),
        Command::BuyAlias(_) => disguise::forge_transponder(space),
        _ => {}
    }
    match *deal {
        Command::Buy { good, .. } | Command::Sell { good, .. } | Command::Fence(good) => {
            let taken = i64::from(ship.cargo_tonnes()) - i64::from(space.player().ship().cargo_tonnes());
            note_outlay(space, good, taken, cost);
            space.galaxy.port_mut(square).market_mut().add(good, -taken);
            purse::pay_port(space, cost);
            ports::post_bulletin(&mut space.galaxy, square);
            sight::listen_to_port(space, events);
            *space.scene.player_mut().ship_mut() = ship;
        }
        Command::BuyHull(_) => exchange::change_hull(space, Quote { ship, cost }),
        _ => {
            space.galaxy.ledger_mut().settle(Flow::Yards, &mut space.captain.credits, -cost);
            if matches!(deal, Command::Rearm(_)) {
                yard::fill_bays(&mut space.galaxy, space.scene.square(), &mut ship);
            }
            exchange::replace_ship(space, ship);
        }
    }
    events.push(Event::Dealt { cost });
    match *deal {
        Command::Sell { good, tonnes } => {
            let tonnes_of = |is_such: fn(&Lot, Square) -> bool| {
                sold.iter().filter(|lot| is_such(lot, square)).map(|lot| lot.tonnes).sum()
            };
            let brought = tonnes_of(|lot, here| lot.origin != here || lot.paid == 0);
            let mined = tonnes_of(|lot, _| lot.owner.id == PartyId::PLAYER && lot.paid == 0);
            events.push(Event::Sold { good, tonnes, brought, mined });
        }
        Command::Refit { fit: Some(_), .. } | Command::BuyHull(_) => events.push(Event::Refitted),
        _ => {}
    }
    purse::repay_from(space, u32::try_from(-cost).unwrap_or(0));
    Ok(())
}
