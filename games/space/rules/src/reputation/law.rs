//! How ports and fleets act on what they believe of the player: searches, charges, amends and testimony.

use sim::Rejected;
use space_news::decide::{Motive, Viewpoint};
use space_news::{Carrier, Deed, Good, Hop, Identification, Party, PartyId, Report, Response};
use space_objects::Lot;
use space_world::simulation::ports;
use space_world::{Hail, WorldEvent};

use crate::reputation::disguise;
use crate::{Event, Space, Standing, Verdict, appearance, purse, whereabouts};

/// A verdict shows at most this many reports as evidence.
const MOST_CHAINS: usize = 6;

/// Something that the player has seen or found, and that the port has not heard.
#[derive(Debug)]
pub struct Testimony<'a> {
    pub report: &'a Report,
    pub price: u32,
}

fn verdict(by: Party, viewpoint: &Viewpoint<'_>, identification: &Identification) -> Option<Verdict> {
    let opinion = viewpoint.opinion_of(identification);
    let response = opinion.response();
    let mut evidence = Vec::<Report>::new();
    let cases = opinion.cases.iter().filter(|case| (case.points < 0.0) == (response == Response::Welcome));
    let links = viewpoint
        .knowledge
        .reports()
        .iter()
        .filter(|report| report.deed.is_disguise() && report.victim.id == PartyId::PLAYER);
    for report in cases.flat_map(|case| case.evidence.iter().copied()).chain(links) {
        if evidence.len() < MOST_CHAINS && !evidence.contains(report) {
            evidence.push(report.clone());
        }
    }
    (response != Response::Calm).then_some(Verdict {
        by,
        response,
        sector: viewpoint.here,
        time: viewpoint.now,
        evidence,
    })
}

/// The player learns how they stand with the sector's port, and why.
pub(crate) fn face_port(space: &mut Space) {
    let sector = space.scene.square();
    let time = space.galaxy.now();
    let verdict = verdict(
        space.galaxy.port_party(sector),
        &whereabouts::port_viewpoint(space),
        &appearance::identification(space),
    );
    let response = verdict.as_ref().map_or(Response::Calm, |verdict| verdict.response);
    space.captain.standings.retain(|known| known.sector != sector);
    space.captain.standings.push(Standing { sector, response, time });
    space.captain.verdict = verdict.or(space.captain.verdict.take());
}

fn face_fleet(space: &mut Space, at: usize, identification: &Identification) {
    let verdict =
        verdict(space.galaxy.fleets()[at].party().clone(), &space.galaxy.fleet_viewpoint(at), identification);
    space.captain.verdict = verdict.or(space.captain.verdict.take());
}

/// Makes a report by `witness` for each of `lots` that it knows to be stolen.
fn recognise(space: &Space, viewpoint: &Viewpoint<'_>, witness: &Party, lots: &[Lot]) -> Vec<Report> {
    let notices = lots.iter().filter_map(|lot| viewpoint.loss_notice(lot.owner.id));
    notices
        .map(|notice| {
            space.galaxy.finding(
                witness.clone(),
                Deed::Possession,
                notice.victim.clone(),
                appearance::identification(space),
                viewpoint.here,
            )
        })
        .collect()
}

/// The port looks at some of the cargo, and takes all that belongs to any owner whose loss it knows of.
/// Returns whether it took anything.
pub(crate) fn search_lots(space: &mut Space, lots: &[Lot], events: &mut Vec<Event>) -> bool {
    let square = space.scene.square();
    let found = recognise(space, &whereabouts::port_viewpoint(space), &space.galaxy.port_party(square), lots);
    let is_found = |lot: &Lot| found.iter().any(|report| report.victim.id == lot.owner.id);
    let seized: Vec<Lot> = space.scene.player_mut().ship_mut().unload_lots(is_found);
    let port = space.galaxy.port_mut(square);
    for lot in seized.iter() {
        port.market_mut().add(lot.good, lot.tonnes.into());
    }
    for report in found {
        port.knowledge_mut().witness(report);
    }
    if !seized.is_empty() {
        events.push(Event::Seized { tonnes: seized.iter().map(|lot| lot.tonnes).sum() });
        face_port(space);
    }
    !seized.is_empty()
}

/// The stolen cargo that a search finds, which is what does not fit in the ship's stash.
fn cargo_on_show(space: &Space) -> Vec<Lot> {
    let ship = space.player().ship();
    let mut stash = ship.stat(space_content::Stat::Stash) as u32;
    let mut lots: Vec<Lot> =
        ship.cargo().iter().filter(|lot| lot.owner.id != PartyId::PLAYER).copied().collect();
    for lot in &mut lots {
        stash -= lot.split_off(stash).tonnes;
    }
    lots.retain(|lot| lot.tonnes > 0);
    lots
}

/// The ship shows its log as it docks, which clears it of whatever has been made up about it.
pub(crate) fn show_log(space: &mut Space, events: &mut Vec<Event>) {
    let ship = appearance::teller(space).id;
    if space_world::simulation::lies::show_log(&mut space.galaxy, space.scene.square(), ship) {
        events.push(Event::Cleared);
    }
}

/// A fleet scans the ship's cargo and papers, and notes what it finds. `at` is its place among the galaxy's fleets.
pub(crate) fn scan(space: &mut Space, at: usize) {
    let by = space.galaxy.fleets()[at].party().clone();
    let mut found = recognise(space, &space.galaxy.fleet_viewpoint(at), &by, &cargo_on_show(space));
    found.extend(disguise::unmasking(space, by));
    space.galaxy.fleet_mut(at).note_findings(found);
}

/// A port notes who has turned up to mend its relay, if it does not know who cut it.
pub(crate) fn log_mender(space: &mut Space) {
    let here = space.scene.square();
    let port = space.galaxy.port_party(here);
    let mut reports = space.sector().port().knowledge().reports().iter();
    if reports.any(|report| {
        report.deed == Deed::Sabotage
            && report.victim.id == port.id
            && report.culprit.flag().is_none_or(|flag| flag == space_news::FactionId::FREE)
    }) {
        let clue =
            space.galaxy.finding(port.clone(), Deed::Logged, port, appearance::identification(space), here);
        space.galaxy.port_mut(here).knowledge_mut().witness(clue);
    }
}

/// The lots that a sale would put before the port.
pub(crate) fn lots_for_sale(space: &Space, good: Good, tonnes: u32) -> Vec<Lot> {
    space.player().ship().clone().unload(good, tonnes)
}

/// As the ship docks or enters orbit, the port logs it, and searches it if it has cause.
pub(crate) fn clear_customs(space: &mut Space, events: &mut Vec<Event>) {
    let square = space.scene.square();
    let identification = appearance::identification(space);
    let now = space.galaxy.now();
    ports::log_caller(&mut space.galaxy, square, identification, now);
    disguise::show_papers(space, events);
    let is_dark = space.captain.disguise.transponder == crate::Transponder::Dark;
    if is_dark || whereabouts::opinion_here(space).response() >= Response::Scan {
        events.push(Event::Searched);
        search_lots(space, &cargo_on_show(space), events);
    }
    face_port(space);
}

/// Whether the player is at a port that has a charge or suspicion which amends could settle.
pub fn is_charged(space: &Space) -> bool {
    whereabouts::is_at_port(space) && whereabouts::opinion_here(space).response() >= Response::Question
}

pub(crate) fn make_amends(space: &mut Space, events: &mut Vec<Event>) -> Result<(), Rejected> {
    let opinion = whereabouts::opinion_here(space);
    let square = space.scene.square();
    if !is_charged(space) {
        return Err(Rejected("the ship is at no port that charges it with anything"));
    } else if opinion.amends() > space.captain.credits {
        return Err(Rejected("there are not enough credits"));
    }
    let settled = |victim: &Party| {
        space.galaxy.finding(
            space.galaxy.port_party(square),
            Deed::Settled,
            victim.clone(),
            appearance::identification(space),
            square,
        )
    };
    let receipts: Vec<Report> =
        opinion.cases.iter().filter(|case| case.is_charged()).map(|case| settled(case.victim)).collect();
    let cost = i64::from(opinion.amends());
    purse::pay_port(space, cost);
    for receipt in receipts {
        space.galaxy.port_mut(square).knowledge_mut().witness(receipt);
    }
    events.push(Event::Dealt { cost });
    face_port(space);
    Ok(())
}

/// Automatically shows the port the receipts for amends that the player carries.
pub(crate) fn show_receipts(space: &mut Space) {
    let to = space.scene.square();
    let time = space.galaxy.now();
    let receipts = space.captain.knowledge.reports().iter().filter(|report| report.deed == Deed::Settled);
    space.galaxy.port_mut(to).knowledge_mut().hear_reports(receipts, Hop { by: Carrier::Player, to, time });
}

/// Other ships' crimes that the player could tell this port of, the latest first.
pub fn testimonies(space: &Space) -> Vec<Testimony<'_>> {
    let tuning = space.tuning().law;
    let port = whereabouts::port_viewpoint(space);
    let own = appearance::true_identification(space);
    let is_others = |report: &Report| {
        report.culprit.likeness(&own).is_none()
            && space.deeds.iter().all(|record| record.victim.id != report.victim.id)
    };
    let outdoes = |known: &Report, report: &Report| {
        known.victim.id == report.victim.id
            && known.deed.is_crime()
            && known.culprit.detail() >= report.culprit.detail()
            && known.confidence >= tuning.sure_percent
    };
    let is_first_hand = |report: &Report| report.route.last().is_none_or(|hop| hop.by != Carrier::Port);
    let told = space
        .captain
        .knowledge
        .reports()
        .iter()
        .rev()
        .filter(|report| report.deed.is_crime() && is_others(report) && is_first_hand(report));
    told.filter(|report| {
        port.knowledge.is_news(report) && port.knowledge.reports().iter().all(|known| !outdoes(known, report))
    })
    .map(|report| Testimony { report, price: port.worth_of(report) })
    .collect()
}

/// Tells the port what was done to a victim: for money, or else for its thanks.
pub(crate) fn testify(
    space: &mut Space,
    victim: PartyId,
    is_paid: bool,
    events: &mut Vec<Event>,
) -> Result<(), Rejected> {
    let told = testimonies(space)
        .into_iter()
        .find(|told| told.report.victim.id == victim)
        .filter(|_| whereabouts::is_in_port(space));
    let Testimony { report, price } =
        told.ok_or(Rejected("there is nothing new to tell a port of that ship"))?;
    let report = report.clone();
    let to = space.scene.square();
    let time = space.galaxy.now();
    space.galaxy.port_mut(to).knowledge_mut().hear_reports([&report], Hop { by: Carrier::Player, to, time });
    if is_paid {
        purse::pay_port(space, -i64::from(price));
    } else {
        let port = space.galaxy.port_party(to);
        let thanks = space.galaxy.finding(
            port.clone(),
            Deed::Testimony,
            Party { faction: port.faction, ..report.victim },
            appearance::identification(space),
            to,
        );
        space.galaxy.port_mut(to).knowledge_mut().witness(thanks);
        face_port(space);
    }
    events.push(Event::Testified { victim, reward: if is_paid { price } else { 0 } });
    Ok(())
}

/// Follows up what fleets have said to the player in the last second.
pub(crate) fn answer_hails(space: &mut Space, events: &mut [Event]) {
    for event in events {
        let Event::World(WorldEvent::Hailed { by, words }) = event.clone() else { continue };
        let Some(fleet) = space.galaxy.place_of_fleet(by.id) else { continue };
        if words == Hail::Scanning {
            scan(space, fleet);
            let response =
                space.galaxy.fleet_viewpoint(fleet).opinion_of(&appearance::identification(space)).response();
            *event = Event::World(WorldEvent::Hailed { by, words: Hail::Scanned(response) });
        }
        if matches!(words, Hail::Scanning | Hail::StandBy | Hail::Attack(Motive::Crime | Motive::Revenge)) {
            face_fleet(space, fleet, &appearance::identification(space));
        }
    }
}
