//! Officers. Each adds a skill to the ship, sees all that the player does, and has a limit.

use sim::Rejected;
use space_content::{Commission, Content, Stat};
use space_news::{Carrier, Deed, FactionId, Hop, Id, Knowledge, Memory, Party, PartyId, Report};
use space_world::Flow;

use crate::{Event, Officer, Space, appearance, whereabouts};

/// `None` while the officer's pack is off.
fn terms_of<'a>(officer: &Officer, content: &'a Content) -> Option<&'a Commission> {
    content.person(&officer.person).ok()?.officer.as_ref()
}

/// Gives the ship the skills of those who are aboard.
pub(crate) fn man_ship(space: &mut Space) {
    let mut skills = Vec::new();
    for terms in space.career.officers.iter().filter_map(|officer| terms_of(officer, space.content())) {
        skills.extend(
            Stat::ALL.into_iter().map(|stat| (stat, terms.gives[stat])).filter(|&(_, amount)| amount != 0.0),
        );
    }
    space.scene.player_mut().ship_mut().set_skills(skills);
}

pub(crate) fn join(space: &mut Space, person: Id) {
    if space.career.officers.iter().all(|officer| officer.person != person) {
        let id = PartyId(space.galaxy.fresh_id(space.scene.square()).0);
        space.career.officers.push(Officer {
            person,
            id,
            has_had_enough: false,
            knowledge: Knowledge::default(),
        });
        man_ship(space);
    }
}

pub(crate) fn part(space: &mut Space, person: Id) -> Option<Officer> {
    let at = space.career.officers.iter().position(|officer| officer.person == person)?;
    let officer = space.career.officers.remove(at);
    man_ship(space);
    Some(officer)
}

/// Puts an officer ashore, who tells the port what they have seen.
pub(crate) fn discharge(space: &mut Space, person: Id, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let refusal = Rejected("only an officer can be discharged, and only at a port");
    if !whereabouts::is_at_port(space) {
        return Err(refusal);
    }
    let officer = part(space, person).ok_or(refusal)?;
    let hop = Hop { by: Carrier::Ship, to: space.scene.square(), time: space.galaxy.now() };
    space.galaxy.port_mut(hop.to).knowledge_mut().hear_reports(officer.knowledge.reports(), hop);
    events.push(Event::OfficerLeft {
        person,
        had_enough: officer.has_had_enough,
        has_talked: !officer.knowledge.reports().is_empty(),
    });
    Ok(())
}

/// The officers see a deed of the player's. They know the ship's true name, whatever the transponder says.
pub(crate) fn witness(space: &mut Space, deed: Deed, victim: &Party) {
    if victim.faction == FactionId::PIRATES {
        return;
    }
    let culprit = appearance::true_identification(space);
    let content = std::sync::Arc::clone(space.content());
    for officer in &mut space.career.officers {
        let Ok(person) = content.person(&officer.person) else { continue };
        let witness = Party { id: officer.id, faction: FactionId::FREE, name: person.called.as_str().into() };
        let report = Report::new(
            witness,
            deed,
            victim.clone(),
            culprit.clone(),
            space.scene.square(),
            space.galaxy.now(),
        );
        officer.knowledge.witness(report);
        // One whose limit is lying does not stand an atrocity either.
        let limit = terms_of(officer, &content).map(|terms| terms.limit).filter(|limit| limit.is_crime());
        officer.has_had_enough |= deed.is_crime() && deed >= limit.unwrap_or(Deed::Atrocity);
    }
}

pub(crate) fn hear_lie(space: &mut Space) {
    let content = std::sync::Arc::clone(space.content());
    for officer in &mut space.career.officers {
        officer.has_had_enough |= terms_of(officer, &content).is_some_and(|terms| terms.limit == Deed::Fraud);
    }
}

/// Those who have had enough go ashore as the ship docks.
pub(crate) fn let_ashore(space: &mut Space, events: &mut Vec<Event>) {
    for officer in space.career.officers.clone().iter().filter(|officer| officer.has_had_enough) {
        discharge(space, officer.person, events).ok();
    }
}

/// Pays a minute's wages, as far as the purse goes.
pub(crate) fn pay(space: &mut Space) {
    let officers = space.career.officers.iter();
    let wages: u32 =
        officers.filter_map(|officer| terms_of(officer, space.content())).map(|terms| terms.wage).sum();
    let paid = wages.min(space.captain.credits);
    space.galaxy.ledger_mut().settle(Flow::Upkeep, &mut space.captain.credits, -i64::from(paid));
    for officer in &mut space.career.officers {
        officer.knowledge.forget(
            Memory::FLEET,
            FactionId::FREE,
            space.scene.square(),
            space.galaxy.now(),
            &space.galaxy.tuning().news,
        );
    }
}
