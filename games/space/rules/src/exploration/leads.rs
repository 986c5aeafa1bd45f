//! Tales of hidden sites, and how they turn out. Sites never move, so the tales are as old as the galaxy.

use sim::{Rejected, Vec2};
use space_content::dice::{direction, pick, stream};
use space_content::{Content, SecretKind, Stat};
use space_news::{Name, SECTOR_REACH, Square};
use space_world::galaxy::secret;

use crate::{Event, Lead, LeadState, Space, purse, whereabouts};

/// What is told of a sector, if anything is. Everybody tells the same tale.
fn tale_of(space: &Space, sector: Square, source: &Name) -> Option<Lead> {
    let tuning = space.tuning().secrets;
    let galaxy = &space.galaxy;
    let mut random = stream(galaxy.seed(), "lead", galaxy.extent().place_of(sector) as u64);
    let (kind, place) = match galaxy[sector].secret() {
        Some(site) => (site.kind, site.position),
        None if matches!(space.mode, crate::Mode::Career) && random.below(tuning.false_lead_one_in) == 0 => {
            let kinds: Vec<_> = space.content().secrets().iter().map(|kind| kind.name).collect();
            (pick(&mut random, &kinds), secret::hiding_place(galaxy, sector, &mut random))
        }
        None => return None,
    };
    let at = place + direction(&mut random) * random.unit() * tuning.lead_error_px;
    let at = at.round().clamp(Vec2::splat(-SECTOR_REACH), Vec2::splat(SECTOR_REACH));
    Some(Lead { kind, sector, at, source: source.clone(), state: LeadState::Told, searched: None })
}

/// The nearest tale within `jumps` of `from` that the player has not heard.
pub(crate) fn next_tale(space: &Space, from: Square, jumps: u32, source: &Name) -> Option<Lead> {
    let is_new = |square: &Square| square.jumps_to(from) <= jumps && space.captain.lead_in(*square).is_none();
    let tales = space.galaxy.squares().filter(is_new).filter_map(|square| tale_of(space, square, source));
    tales.min_by_key(|lead| lead.sector.jumps_to(from))
}

pub(crate) fn note(space: &mut Space, lead: Lead, events: &mut Vec<Event>) {
    space.captain.leads.retain(|known| known.sector != lead.sector);
    space.captain.leads.push(lead.clone());
    events.push(Event::Led(Box::new(lead)));
}

fn port_tale(space: &Space) -> Option<Lead> {
    whereabouts::require_port(space).ok()?;
    next_tale(space, space.scene.square(), space.tuning().secrets.lore_jumps, &space.sector().name().into())
}

/// The price of the next lead, if the player is at a port that has one.
pub fn price(space: &Space) -> Option<u32> {
    port_tale(space).map(|_| space.tuning().secrets.lead_credits)
}

pub(crate) fn buy(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let lead =
        port_tale(space).ok_or(Rejected("the ship is at no port that has a new tale of a hidden site"))?;
    purse::buy_from_port(space, space.tuning().secrets.lead_credits, events)?;
    note(space, lead, events);
    Ok(())
}

/// Sights the sector's site if it is near enough, or finds that a lead was false.
pub(crate) fn look_out(space: &mut Space, events: &mut Vec<Event>) {
    let tuning = space.tuning().secrets;
    let sector = space.scene.square();
    let position = space.player().position();
    let sight = tuning.sight_px * (1.0 + space.player().ship().stat(Stat::Survey));
    let told = space.captain.lead_in(sector).cloned();
    if told.as_ref().is_some_and(|lead| lead.state != LeadState::Told) {
        return;
    }
    match (space.sector().secret().cloned(), told) {
        (Some(site), told) if site.position.distance(position) < sight => {
            // An autopilot that is following the lead goes on to the site itself.
            if let Some(goal) = &mut space.goal
                && told.as_ref().is_some_and(|lead| (lead.sector, lead.at) == (goal.sector, goal.at))
            {
                goal.at = site.position;
            }
            let source = told.map_or_else(|| space.player().ship().name().into(), |lead| lead.source);
            let lead = Lead {
                kind: site.kind,
                sector,
                at: site.position,
                source,
                state: LeadState::Sighted,
                searched: None,
            };
            note(space, lead, events);
        }
        (None, Some(lead)) if lead.at.distance(position) + tuning.lead_error_px < sight => {
            note(space, Lead { state: LeadState::False, ..lead }, events);
        }
        _ => {}
    }
}

impl Lead {
    /// `None` while the pack that has the site is off.
    pub fn site<'a>(&self, content: &'a Content) -> Option<&'a SecretKind> {
        content.secret(&self.kind).ok()
    }

    /// The seconds until the site is worth another search.
    pub fn seconds_to_restock(&self, now: u32, content: &Content) -> u32 {
        let restock = content.tuning().secrets.restock_seconds;
        self.searched.map_or(0, |searched| searched.saturating_add(restock).saturating_sub(now))
    }

    /// Whether there may be something to gain by going there.
    pub fn is_open(&self, now: u32, content: &Content) -> bool {
        self.state != LeadState::False
            && self.site(content).is_some()
            && self.seconds_to_restock(now, content) == 0
    }
}
