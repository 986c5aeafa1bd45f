//! The player's lies: rumours, forged dispatches, false witness and denials.

use sim::Rejected;
use space_content::{Occasion, Shock, Stat};
use space_news::{
    Carrier, Case, Deed, Id, Identification, Memory, PartyId, Proof, Report, Sighting, Square, Tip,
};
use space_world::simulation::lies;

use super::hearing;
use crate::reputation::law;
use crate::{Chart, Event, Space, appearance, purse, whereabouts};

/// The lies that the port would listen to now.
#[derive(Debug, Default)]
pub struct Openings<'a> {
    /// The sectors that a shock could be made up about. There are none while an earlier lie stands here.
    pub sectors: Vec<Square>,
    /// The crimes that the port has no name for, and that the player has not sworn to.
    pub unsolved: Vec<&'a Report>,
    /// The victims whose cases the port suspects the player of, and that the player has not denied.
    pub deniable: Vec<PartyId>,
}

/// The shocks that would be believed of a sector.
pub fn likely_shocks<'a>(
    content: &'a space_content::Content,
    chart: &Chart,
    sector: Square,
) -> impl Iterator<Item = &'a Shock> + use<'a> {
    let planet = chart[sector].planet.kind();
    content.shocks().iter().filter(move |shock| shock.cause == Occasion::Chance && shock.can_strike(planet))
}

impl<'a> Openings<'a> {
    pub fn of(space: &'a Space) -> Self {
        if !whereabouts::is_at_port(space) {
            return Self::default();
        }
        let port = whereabouts::port_viewpoint(space);
        let reports = port.knowledge.reports();
        let teller = appearance::teller(space).id;
        let has_denied = |victim: PartyId| {
            reports.iter().any(|report| {
                report.deed == Deed::Denial && report.victim.id == victim && report.culprit.names(teller)
            })
        };
        let is_deniable = |case: &&Case<'_>| {
            (case.deed.is_crime() || case.deed == Deed::Overdue)
                && case.is_charged()
                && !case.is_proved()
                && !has_denied(case.victim.id)
        };
        let deniable = whereabouts::opinion_here(space)
            .cases
            .iter()
            .filter(is_deniable)
            .map(|case| case.victim.id)
            .collect();

        let mut unsolved: Vec<&Report> = Vec::new();
        for report in reports.iter().filter(|report| report.deed.is_crime()) {
            let is_closed = |other: &Report| {
                other.victim.id == report.victim.id
                    && other.deed.is_crime()
                    && (other.culprit.detail() == 3 || other.witness.id == teller)
            };
            if !reports.iter().any(is_closed)
                && unsolved.iter().all(|listed| listed.victim.id != report.victim.id)
            {
                unsolved.push(report);
            }
        }

        let stands = |tip: &Tip| {
            tip.proof == Proof::Unchecked && tip.author.as_ref().is_some_and(|author| author.names(teller))
        };
        let will_listen = whereabouts::is_in_port(space) && !port.knowledge.tips().all().iter().any(stands);
        let near = 1..=space.tuning().tip_trade.lie_jumps;
        let known = space.captain.knowledge.bulletins().iter();
        let sectors = known.filter(|known| {
            will_listen && known.people > 0 && near.contains(&known.sector.jumps_to(port.here))
        });
        Self { sectors: sectors.map(|known| known.sector).collect(), unsolved, deniable }
    }
}

/// A tip on the player's own word, of which the player keeps a copy.
pub(crate) fn make_up(space: &mut Space, shock: &Shock, sector: Square) -> Tip {
    let headline = shock.headline(sector, space.galaxy.now());
    let own = Tip::new(headline, appearance::party(space));
    let told =
        Tip { author: Some(appearance::identification(space)), ..own.vouched_by(appearance::teller(space)) };
    space.captain.knowledge.tips_mut().add(own);
    told
}

fn shock_to_tell(space: &Space, name: Id, sector: Square) -> Result<Shock, Rejected> {
    whereabouts::require_port(space)?;
    if !Openings::of(space).sectors.contains(&sector) {
        return Err(Rejected("the port would hear no tale of yours about that sector now"));
    }
    let shock = likely_shocks(space.content(), &space.chart, sector).find(|shock| shock.name == name);
    shock.cloned().ok_or(Rejected("nobody would believe that of such a planet"))
}

pub(crate) fn start_rumour(
    space: &mut Space,
    name: Id,
    sector: Square,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let shock = shock_to_tell(space, name, sector)?;
    let told = make_up(space, &shock, sector);
    let hop = hearing::hop(space, Carrier::Player);
    space.galaxy.port_mut(hop.to).knowledge_mut().tips_mut().hear_in_person(&told, hop);
    events.push(Event::Lied { is_found_out: false });
    Ok(())
}

pub(crate) fn forge(
    space: &mut Space,
    name: Id,
    sector: Square,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let shock = shock_to_tell(space, name, sector)?;
    let skill = space.player().ship().stat(Stat::Forgery);
    if skill <= 0.0 {
        return Err(Rejected("the ship has no forger's gear"));
    }
    purse::buy_from_yard(space, space.tuning().tip_trade.forgery_credits, events)?;
    let hop = hearing::hop(space, Carrier::Courier);
    let is_found_out = space.galaxy.dice("seal").unit() * 100.0 >= skill;
    if is_found_out {
        let forger = appearance::identification(space);
        lies::charge_with_fraud(&mut space.galaxy, hop.to, forger, 0);
        law::face_port(space);
    } else {
        let mut source = space.galaxy.port_party(sector);
        source.faction =
            space.captain.knowledge.bulletin(sector).map_or(space_news::FactionId::FREE, |known| known.owner);
        let told = Tip { source, is_dispatch: true, ..make_up(space, &shock, sector) };
        space.galaxy.port_mut(hop.to).knowledge_mut().tips_mut().hear(&told, hop, Memory::PLAYER);
    }
    events.push(Event::Lied { is_found_out });
    Ok(())
}

/// The player's sworn word that `culprit` did what `crime` tells of.
pub(crate) fn false_witness(space: &Space, crime: &Report, culprit: &Sighting) -> Report {
    // A false witness takes care not to describe their own paint.
    let has_own_paint = appearance::identification(space).markings == Some((culprit.faction, 0));
    let named = Identification {
        hull: None,
        markings: Some((culprit.faction, u8::from(has_own_paint))),
        registry: Some((culprit.fleet, culprit.name.clone())),
    };
    let mut report = Report::new(
        appearance::teller(space),
        crime.deed,
        crime.victim.clone(),
        named,
        crime.sector,
        crime.time,
    );
    report.confidence = space.tuning().tip_trade.frame_percent.min(100);
    report.is_invented = true;
    report
}

pub(crate) fn frame(
    space: &mut Space,
    victim: PartyId,
    culprit: PartyId,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let crime = Openings::of(space).unsolved.into_iter().find(|report| report.victim.id == victim);
    let crime =
        crime.ok_or(Rejected("the ship is at no port that seeks a name for what was done to that victim"))?;
    let culprit = space.captain.knowledge.sighting(culprit).filter(|seen| seen.fleet != victim);
    let report = false_witness(space, crime, culprit.ok_or(Rejected("you know of no such ship to accuse"))?);
    let hop = hearing::hop(space, Carrier::Player);
    space.galaxy.port_mut(hop.to).knowledge_mut().hear_reports([&report], hop);
    law::face_port(space);
    events.push(Event::Lied { is_found_out: false });
    Ok(())
}

pub(crate) fn deny(space: &mut Space, victim: PartyId, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let nothing = Rejected("the ship is at no port that suspects it of that");
    if !Openings::of(space).deniable.contains(&victim) {
        return Err(nothing);
    }
    let port = whereabouts::port_viewpoint(space);
    let victim = whereabouts::opinion_here(space)
        .cases
        .iter()
        .find(|case| case.victim.id == victim)
        .ok_or(nothing)?
        .victim
        .clone();
    let trust = port.knowledge.tips().trust_in(appearance::teller(space).id, false, &port.tuning.tips);
    let here = port.here;
    let mut denial = space.galaxy.finding(
        space.galaxy.port_party(here),
        Deed::Denial,
        victim,
        appearance::identification(space),
        here,
    );
    denial.confidence = (trust * 100.0 + space.player().ship().stat(Stat::Bluff)).min(100.0) as u8;
    space.galaxy.port_mut(here).knowledge_mut().witness(denial);
    law::face_port(space);
    events.push(Event::Lied { is_found_out: false });
    Ok(())
}
