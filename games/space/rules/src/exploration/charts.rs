//! How sectors get onto the player's chart, and what a port pays for surveys.

use sim::Rejected;
use space_content::Stat;
use space_news::{Bulletin, Knowledge, Square};

use crate::{Event, Space, Survey, purse, whereabouts};

/// Notes a survey, at a price that goes by the gear with which it was made.
pub(crate) fn note_survey(space: &mut Space, credits: u32) {
    let gear = 1.0 + space.player().ship().stat(Stat::Survey) * space.tuning().secrets.gear_share;
    let sector = space.scene.square();
    space.captain.surveys.push(Survey { sector, credits: (credits as f32 * gear) as u32 });
}

/// Charts the sector that the ship has come into, by what can be seen of it.
pub(crate) fn look_round(space: &mut Space, events: &mut Vec<Event>) {
    let here = space.scene.square();
    if space.captain.hearsay_of(here).is_some() {
        space.captain.chart(&Bulletin { prices: None, shock_time: None, ..space.galaxy.bulletin_of(here) });
        note_survey(space, space.tuning().secrets.survey_credits);
        events.push(Event::Charted { sectors: 1 });
    }
}

/// The bulletins that `holder` has of the sectors that the player has no chart of.
pub(crate) fn new_to_player(space: &Space, holder: &Knowledge) -> Vec<Bulletin> {
    holder
        .bulletins()
        .iter()
        .filter(|known| space.captain.hearsay_of(known.sector).is_some())
        .cloned()
        .collect()
}

pub(crate) fn take_chart(space: &mut Space, bulletins: &[Bulletin], events: &mut Vec<Event>) {
    for bulletin in bulletins {
        space.captain.chart(bulletin);
    }
    if !bulletins.is_empty() {
        events.push(Event::Charted { sectors: bulletins.len() as u32 });
    }
}

/// Charts the sectors within `jumps` as they were when the career began.
pub(crate) fn take_old_chart(space: &mut Space, jumps: u32, events: &mut Vec<Event>) {
    let near =
        space.captain.hearsay.iter().filter(|told| told.sector().jumps_to(space.scene.square()) <= jumps);
    let bulletins: Vec<Bulletin> = near.map(|told| told.old_chart.clone()).collect();
    take_chart(space, &bulletins, events);
}

/// A port that sends the player somewhere shows the way.
pub(crate) fn ask_the_way(space: &mut Space, sector: Square) {
    if let Some(known) = space.sector().port().knowledge().bulletin(sector).cloned() {
        space.captain.chart(&known);
    }
}

/// What a port has for an explorer.
#[derive(Clone, Copy, Debug)]
pub struct ChartRoom {
    /// How many sectors its chart would add, and for what price.
    pub sectors: u32,
    pub price: u32,
    /// What it would pay for the player's surveys.
    pub survey_fee: u32,
}

/// A port sells the chart of the sectors this near.
const CHART_JUMPS: u32 = 3;

fn port_chart(space: &Space) -> Vec<Bulletin> {
    let mut bulletins = new_to_player(space, space.sector().port().knowledge());
    bulletins.retain(|known| known.sector.jumps_to(space.scene.square()) <= CHART_JUMPS);
    bulletins
}

/// The first surveys that the port has the money for.
fn surveys_wanted(space: &Space) -> (usize, u32) {
    let till = space.sector().port().credits();
    let mut count = 0;
    let mut fee: u32 = 0;
    for survey in &space.captain.surveys {
        if fee.saturating_add(survey.credits) > till {
            break;
        }
        count += 1;
        fee += survey.credits;
    }
    (count, fee)
}

impl ChartRoom {
    pub fn of(space: &Space) -> Option<Self> {
        whereabouts::require_port(space).ok()?;
        let sectors = port_chart(space).len() as u32;
        Some(Self {
            sectors,
            price: sectors * space.tuning().secrets.chart_credits,
            survey_fee: surveys_wanted(space).1,
        })
    }
}

pub(crate) fn buy(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let room = ChartRoom::of(space).filter(|room| room.sectors > 0);
    let room = room.ok_or(Rejected("the ship is at no port whose chart shows anything new"))?;
    purse::buy_from_port(space, room.price, events)?;
    take_chart(space, &port_chart(space), events);
    Ok(())
}

pub(crate) fn sell(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    whereabouts::require_port(space)?;
    let (count, fee) = surveys_wanted(space);
    if count == 0 {
        return Err(Rejected("there is no survey to sell, or the port cannot pay for one"));
    }
    purse::earn_from_port(space, fee, events)?;
    space.captain.surveys.drain(..count);
    Ok(())
}
