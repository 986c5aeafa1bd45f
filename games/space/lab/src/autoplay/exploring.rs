//! Following leads to hidden sites.

use space_content::Stat;
use space_objects::Goal;
use space_rules::{Command, Lead};

use super::pilot::BotPilot;

/// The pilot reckons that a site takes as long as flying this many sectors.
const SEARCH_JUMPS: u32 = 1;
const FARTHEST_JUMPS: u32 = 4;
/// It searches at most this many sites between two ports.
const SITES_A_TRIP: u32 = 3;

/// The lead that promises most for its distance, among those that the ship has the gear for.
fn best_lead(pilot: &BotPilot) -> Option<Lead> {
    let space = &pilot.space;
    let here = space.scene().square();
    let gear = space.player().ship().stat(Stat::Survey);
    let leads = space.captain().leads().iter().filter(|lead| {
        lead.is_open(pilot.now(), space.content())
            && lead.sector.jumps_to(here) <= FARTHEST_JUMPS
            && !pilot.shuns(lead.sector)
    });
    let promises = leads.filter_map(|lead| {
        let site = lead.site(space.content()).filter(|site| site.depth as f32 <= gear)?;
        let cargo: u32 = site
            .cargo
            .iter()
            .map(|(&good, &tonnes)| space.content().usual_price(good) * u32::from(tonnes))
            .sum();
        Some(((site.survey + site.credits + cargo) / (SEARCH_JUMPS + lead.sector.jumps_to(here)), lead))
    });
    promises.max_by_key(|&(promise, _)| promise).map(|(_, lead)| lead.clone())
}

fn follow(pilot: &mut BotPilot, lead: &Lead) -> Option<()> {
    let patience = 90 + 60 * lead.sector.jumps_to(pilot.space.scene().square());
    pilot.before(pilot.now() + patience, |pilot| {
        loop {
            let lead = pilot.space.captain().lead_in(lead.sector)?;
            if !lead.is_open(pilot.now(), pilot.space.content()) {
                return Some(());
            }
            pilot.cruise(Goal { sector: lead.sector, at: lead.at })?;
        }
    })
}

/// Buys the port's leads, searches a few sites, and docks again. With no lead, trades.
pub(super) fn explore(pilot: &mut BotPilot) -> Option<()> {
    while pilot.space.captain().credits() > 4 * pilot.space.tuning().secrets.lead_credits
        && pilot.order(Command::BuyLead(true)).is_some()
    {}
    if best_lead(pilot).is_none() {
        return pilot.trade();
    }
    pilot.sell_news();
    for _ in 0..SITES_A_TRIP {
        let ship = pilot.space.player().ship();
        let has_room = ship.free_hold() >= ship.cargo_tonnes() && ship.health() > 0.6;
        let Some(lead) = best_lead(pilot).filter(|_| has_room) else { break };
        if follow(pilot, &lead).is_none() {
            pilot.shun(lead.sector);
            break;
        }
    }
    let here = pilot.space.scene().square();
    let is_idle = pilot.space.visit().is_some();
    pilot.travel(pilot.nearest_port(|known| !is_idle || known.sector != here)?)
}
