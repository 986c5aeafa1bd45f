//! Who is in the bar of the port where the ship lies, what each wants, and what each has heard of the player.

use space_news::decide::{Task, Viewpoint, inquiry};
use space_news::{FleetRole, Good, Name, Response, Square, Word};
use space_objects::Ship;
use space_world::Fleet;

use super::who;
use crate::{Post, Someone, Space, appearance, whereabouts};

const MOST_CAPTAINS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Want {
    /// The port is short of it.
    Goods(Good),
    /// Anything to write about from there.
    NewsFrom(Square),
    /// A fence would buy this, whoever's it is.
    Loot(Good),
    /// To be done with a siege, or a plague.
    Relief,
    Repairs,
    /// To get the cargo sold, and home again.
    Home(Square),
    /// To find who wronged this ship.
    Culprit(Name),
    /// Orders, or a fight.
    Action,
}

#[derive(Debug)]
pub struct Patron {
    pub who: Someone,
    /// How they take the player, by what they have heard.
    pub regard: Response,
    pub want: Want,
    /// The newest word that they have heard.
    pub talk: Option<Word>,
    pub wealth: u32,
}

fn dearest_good(space: &Space, is_dear: impl Fn(Good, u32) -> u32) -> Option<Good> {
    let prices = space.sector().port().market().prices();
    prices.iter().max_by_key(|&(good, price)| is_dear(good, price)).map(|(good, _)| good)
}

fn want_of_resident(space: &Space, port: &Viewpoint<'_>, post: Post) -> Option<Want> {
    let sector = space.sector();
    Some(match post {
        Post::Reporter => {
            let near = port
                .knowledge
                .bulletins()
                .iter()
                .filter(|known| known.has_port() && known.sector.jumps_to(port.here) <= 2);
            Want::NewsFrom(near.min_by_key(|known| known.time)?.sector)
        }
        Post::Fence => Want::Loot(dearest_good(space, |_, price| price)?),
        _ if sector.port().siege().is_some() || sector.planet().is_quarantined() => Want::Relief,
        _ => Want::Goods(dearest_good(space, |good, price| {
            price * 100 / space.content().usual_price(good).max(1)
        })?),
    })
}

fn want_of_captain(fleet: &Fleet, viewpoint: &Viewpoint<'_>) -> Want {
    let own_wrong = fleet.own_reports().find(|report| report.deed.is_crime());
    let case = inquiry::open_cases(viewpoint).pop().filter(|_| fleet.role() == FleetRole::Investigator);
    if let Some(report) = case.or(own_wrong) {
        Want::Culprit(report.victim.name.clone())
    } else if fleet.ships().iter().any(|ship| ship.health() < 1.0) {
        Want::Repairs
    } else if fleet.role().picks_fights() || fleet.plan().task != Task::Call || fleet.home() == fleet.sector()
    {
        Want::Action
    } else {
        Want::Home(fleet.home())
    }
}

pub(crate) fn wealth_of(fleet: &Fleet) -> u32 {
    fleet.ships().iter().map(Ship::worth).fold(fleet.purse(), u32::saturating_add)
}

/// Nobody, unless the ship is at a port that will deal with it.
pub(crate) fn patrons(space: &Space) -> Vec<Patron> {
    let mut patrons = Vec::new();
    if !whereabouts::is_in_port(space) {
        return patrons;
    }
    let ship = appearance::identification(space);
    let patron = |who, viewpoint: &Viewpoint<'_>, want, wealth| Patron {
        who,
        regard: viewpoint.opinion_of(&ship).response(),
        want,
        talk: viewpoint.knowledge.words().newest().copied(),
        wealth,
    };
    let port = whereabouts::port_viewpoint(space);
    for post in [Post::Clerk, Post::Reporter, Post::Fence] {
        if let Some(want) = want_of_resident(space, &port, post)
            && (post != Post::Fence || whereabouts::has_fence(space))
        {
            let who = who::resident(space.content(), &space.chart, post, port.here, port.faction, port.now);
            patrons.push(patron(who, &port, want, space.sector().port().credits()));
        }
    }
    let fleets = space.galaxy.fleets().iter().enumerate();
    let docked = fleets.filter(|(_, fleet)| {
        fleet.sector() == port.here && fleet.docked_until().is_some() && !fleet.ships().is_empty()
    });
    for (at, fleet) in docked.take(MOST_CAPTAINS) {
        let viewpoint = space.galaxy.fleet_viewpoint(at);
        patrons.push(patron(
            who::captain_of(space, fleet),
            &viewpoint,
            want_of_captain(fleet, &viewpoint),
            wealth_of(fleet),
        ));
    }
    patrons
}
