//! Searching a hidden site.

use sim::Vec2;
use space_content::dice::direction;
use space_content::{SecretKind, Stat};
use space_news::{FactionId, FleetRole, PartyId, SECTOR_REACH};
use space_objects::Lot;
use space_world::Flow;
use space_world::simulation::yard;

use crate::exploration::{charts, leads};
use crate::{Event, LeadState, Space, presence, purse};

/// Guards come in from this far off, which leaves time to run.
const GUARDS_PX: f32 = 1500.0;
/// A site tells of others up to this many sectors away.
const LEAD_JUMPS: u32 = 4;

/// The sector's site and its place, if the player has sighted it and it is worth a search.
pub(super) fn in_sight(space: &Space) -> Option<(&SecretKind, Vec2)> {
    let lead = space.captain.lead_in(space.scene.square())?;
    let is_ready = lead.state == LeadState::Sighted && lead.is_open(space.galaxy.now(), space.content());
    Some((lead.site(space.content()).filter(|_| is_ready)?, lead.at))
}

pub(super) fn is_too_deep(space: &Space) -> bool {
    in_sight(space).is_some_and(|(kind, _)| kind.depth as f32 > space.player().ship().stat(Stat::Survey))
}

fn call_guards(space: &mut Space, kind: &SecretKind, events: &mut Vec<Event>) {
    let here = space.scene.square();
    let content = std::sync::Arc::clone(space.content());
    let mut random = space.galaxy.dice("guards");
    let hulls = kind.guards.iter().filter_map(|name| content.hull(name).ok());
    let ships: Vec<_> =
        hulls.map(|hull| yard::launch_ship(&mut space.galaxy, here, hull, &mut random)).collect();
    if ships.is_empty() {
        return;
    }
    let edge = Vec2::splat(SECTOR_REACH - 300.0);
    let at = (space.player().position() + direction(&mut random) * GUARDS_PX).clamp(-edge, edge);
    let fleet =
        yard::new_fleet(&mut space.galaxy, FactionId::PIRATES, FleetRole::Raider, here, ships, &mut random);
    space.galaxy.add_fleet(fleet.waiting_at(here, at).attacking(&[PartyId::PLAYER]));
    presence::refresh_fleets(space, events);
    space.scene.index();
}

/// Returns the tonnes that there was room for.
fn take_goods(space: &mut Space, kind: &SecretKind, events: &mut Vec<Event>) -> u32 {
    let before = space.player().ship().cargo_tonnes();
    for (&good, &tonnes) in &kind.cargo {
        let lot = Lot::mined(good, space.scene.square());
        let ship = space.scene.player_mut().ship_mut();
        let tonnes = ship.free_hold().min(tonnes.into());
        ship.stow(Lot { tonnes, ..lot });
        space.galaxy.ledger_mut().note_tonnes(Flow::Scooped, tonnes.into());
    }
    if kind.credits > 0 {
        space.galaxy.ledger_mut().settle(Flow::Windfall, &mut space.captain.credits, kind.credits.into());
        purse::repay_from(space, kind.credits);
        events.push(Event::Dealt { cost: -i64::from(kind.credits) });
    }
    space.player().ship().cargo_tonnes() - before
}

pub(super) fn search(space: &mut Space, events: &mut Vec<Event>) {
    let Some(kind) = in_sight(space).map(|(kind, _)| kind.clone()) else { return };
    let here = space.scene.square();
    let now = space.galaxy.now();
    let Some(site) = space.galaxy.secret_mut(here) else { return };
    site.searched = Some(now);
    let prize = site.prize.take();
    for lead in space.captain.leads.iter_mut().filter(|lead| lead.sector == here) {
        lead.searched = Some(now);
    }
    let tonnes = take_goods(space, &kind, events);
    events.push(Event::SiteSearched { kind: kind.name, prize, tonnes });
    if let Some(prize) = prize {
        space.captain.locker.push(prize);
    }
    charts::note_survey(space, kind.survey);
    let ship = space.scene.player_mut().ship_mut();
    if kind.repairs {
        ship.repair();
    }
    if kind.harm > 0 {
        let shield = ship.left(space_objects::Layer::Shield);
        ship.take(shield + ship.points_left() * kind.harm as f32 / 100.0, [1.0; 3]);
    }
    charts::take_old_chart(space, kind.charts, events);
    for _ in 0..kind.leads {
        if let Some(lead) = leads::next_tale(space, here, LEAD_JUMPS, &space.sector().name().into()) {
            leads::note(space, lead, events);
        }
    }
    call_guards(space, &kind, events);
}
