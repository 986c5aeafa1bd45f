//! The player's ships under captains, and the letters that pass between them and the player.

use sim::Rejected;
use space_content::{Hull, Stat};
use space_news::{Account, Duty, Fortune, Id, Letter, PartyId, Text};
use space_world::simulation::company;

use crate::{Counter, Event, Space, Vessel, purse, whereabouts};

/// A captain will take no ship whose hold is smaller than this.
const LEAST_HOLD_TONNES: f32 = 8.0;

/// What it costs to put a ship of this hull to work, with the money that it trades with. `None` if the port does not
/// sell the hull, or it is not for hauling, or the port is the pirates'.
pub fn price_of_commission(counter: &Counter<'_>, hull: &Hull) -> Option<u32> {
    let is_fit = counter.sells_hull(hull)
        && counter.flies_lawful_flag()
        && !hull.role.is_warlike()
        && hull.gives[Stat::Hold] >= LEAST_HOLD_TONNES;
    if is_fit { Some(hull.stock_price() + company::working_capital(hull)) } else { None }
}

pub(crate) fn commission(space: &mut Space, name: Id, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let hull = space.content().hull(&name).map_err(|_| Rejected("no pack defines that name"))?.clone();
    let price = Counter::of(space).and_then(|counter| price_of_commission(&counter, &hull));
    let price = price.ok_or(Rejected("the ship is at no port that sells such a hull for hauling"))?;
    if space.career.company.in_service().count() >= space.tuning().company.most_ships {
        return Err(Rejected("the company has as many ships as it can have"));
    }
    purse::buy_from_yard(space, price, events)?;
    let home = space.scene.square();
    let at = company::commission(&mut space.galaxy, home, &hull, space.captain.race);
    enrol(space, at);
    events.push(Event::Commissioned(space.galaxy.fleets()[at].party().name.clone()));
    Ok(())
}

/// Enters a fleet that has a standing order in the company's list.
pub(crate) fn enrol(space: &mut Space, at: usize) {
    let fleet = &space.galaxy.fleets()[at];
    let (Some(duty), Some(flagship)) = (fleet.duty(), fleet.flagship()) else { return };
    space.career.company.vessels.push(Vessel {
        ship: fleet.id(),
        name: fleet.party().name.clone(),
        hull: flagship.hull().name,
        home: fleet.home(),
        order: duty,
        account: Account { sector: fleet.sector(), duty, fortune: Fortune::Well, remitted: 0 },
        written: space.galaxy.now(),
    });
}

pub(crate) fn order(
    space: &mut Space,
    ship: PartyId,
    duty: Duty,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    if let Duty::Shuttle(far) = duty
        && space.captain.knowledge.bulletin(far).is_none_or(|known| !known.has_port())
    {
        return Err(Rejected("the chart shows no port there"));
    }
    let vessel =
        space.career.company.vessels.iter_mut().find(|vessel| vessel.ship == ship && vessel.is_in_service());
    vessel.ok_or(Rejected("you have no such ship"))?.order = duty;
    let time = space.galaxy.now();
    space.captain.knowledge.mail_mut().post(Letter { ship, time, text: Text::Order(duty) });
    exchange_mail(space, events);
    Ok(())
}

fn read_accounts(space: &mut Space, events: &mut Vec<Event>) {
    let now = space.galaxy.now();
    let patience = space.tuning().news.memory.letter_seconds;
    // A captain who has gone down with the ship writes no letter, but others tell of it.
    for vessel in space.career.company.vessels.iter_mut().filter(|vessel| vessel.is_in_service()) {
        if let Some(time) =
            space.captain.knowledge.wrecked_at(vessel.ship).filter(|&time| time >= vessel.written)
        {
            vessel.account.fortune = Fortune::Lost;
            vessel.written = time + 1;
            events.push(Event::Wrote { name: vessel.name.clone(), fortune: Fortune::Lost });
        }
    }
    let mail = space.captain.knowledge.mail_mut();
    for vessel in &mut space.career.company.vessels {
        if let Some((account, written)) =
            mail.account_from(vessel.ship).filter(|&(_, written)| written >= vessel.written)
        {
            if account.fortune != vessel.account.fortune && account.fortune != Fortune::Well {
                events.push(Event::Wrote { name: vessel.name.clone(), fortune: account.fortune });
            }
            vessel.account = account;
            vessel.written = written;
        }
        // An order that has gone stale unanswered is sent again.
        if vessel.is_in_service()
            && vessel.order != vessel.account.duty
            && mail.order_to(vessel.ship).is_none()
        {
            mail.post(Letter { ship: vessel.ship, time: now, text: Text::Order(vessel.order) });
        }
    }
    // A ship that is lost with all hands writes nothing, so one that stays silent after being recalled is given up.
    space.career.company.vessels.retain(|vessel| {
        let is_expected = vessel.is_in_service() && vessel.order != Duty::Disband;
        is_expected || vessel.written.saturating_add(patience) > now
    });
}

/// Swaps letters with the port and the player's own ships, as far as the radio reaches them.
pub(crate) fn exchange_mail(space: &mut Space, events: &mut Vec<Event>) {
    if space.career.company.vessels.is_empty() {
        return;
    }
    let is_in_touch = whereabouts::is_at_port(space) || whereabouts::is_in_radio_touch(space);
    if is_in_touch && space.sector().has_port() && whereabouts::refusal(space).is_none() {
        let port = space.galaxy.port_mut(space.scene.square()).knowledge_mut().mail_mut();
        port.copy_from(space.captain.knowledge.mail());
        space.captain.knowledge.mail_mut().copy_from(port);
    }
    for at in whereabouts::fleets_in_radio_touch(space) {
        if space.galaxy.fleets()[at].duty().is_some() {
            let mut random = space.galaxy.dice("orders");
            company::meet_owner(&mut space.galaxy, at, space.captain.knowledge.mail_mut(), &mut random);
        }
    }
    read_accounts(space, events);
}
