//! What a scenario's expectations can ask about: the truth, whether the player can see it or not.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use sim::Game;
use space_flight::{FlightEvent, Size};
use space_news::{FleetRole, Good, Id, Square};
use space_objects::{Ship, ShipId};
use space_rules::observation::{merged, number, outside};
use space_rules::tips::Desk;
use space_rules::{Event, LeadState, Run, Space, appearance, story};
use space_world::fleet::Fleet;

use super::{Scenario, tally};

/// The event counts and destroyed ships, which the game itself does not remember.
#[derive(Default)]
pub(super) struct Chronicle {
    tallies: BTreeMap<&'static str, u32>,
    destroyed: Vec<ShipId>,
}

impl Chronicle {
    pub(super) fn note(&mut self, event: &Event) {
        if let Some(name) = tally::name_of(event) {
            *self.tallies.entry(name).or_default() += 1;
        }
        if let Event::Flight(FlightEvent::Destroyed { ship, .. }) = *event {
            self.destroyed.push(ship);
        }
    }
}

/// Looks up a fact by a path such as `player.hull`. The error lists the valid keys.
pub(super) fn fact<'a>(facts: &'a Value, path: &str) -> Result<&'a Value, String> {
    path.split('.').try_fold(facts, |facts, key| {
        facts.get(key).ok_or_else(|| {
            let known: Vec<&str> =
                facts.as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect();
            format!("there is no fact {key:?} in {path:?}; choose from {}", known.join(", "))
        })
    })
}

fn key_of(Square(x, y): Square) -> String {
    format!("{x},{y}")
}

/// How many tips a holder acts on.
fn believed(knowledge: &space_news::Knowledge, space: &Space) -> usize {
    let tips = knowledge.tips();
    tips.all().iter().filter(|tip| tips.belief_in(tip, &space.tuning().news.tips) > 0.0).count()
}

fn state_of<'a>(job: &'a Run, space: &Space) -> &'a str {
    match &job.end {
        Some((end, _)) => end,
        None if job.script(space.content()).is_some_and(|(_, scene)| scene.homeward) => "homeward",
        None => "under-way",
    }
}

fn ship_facts(space: &Space, id: ShipId, chronicle: &Chronicle) -> Value {
    let in_fleet = |fleet: &'_ Fleet| {
        Some((fleet.sector(), fleet.is_out(), fleet.ships().iter().find(|ship| ship.id() == id)?.clone()))
    };
    let fleet = space.galaxy().fleets().iter().find(|fleet| fleet.ships().iter().any(|ship| ship.id() == id));
    let reports = fleet.map_or(0, |fleet| fleet.knowledge().reports().len());
    let tips = fleet.map_or(0, |fleet| believed(fleet.knowledge(), space));
    let bound_for = fleet.map(|fleet| key_of(fleet.plan().sector));
    let duty = fleet.and_then(Fleet::duty);
    let anywhere = |ship: &Ship, sector| json!({ "tips": tips, "bound_for": bound_for, "duty": duty, "sector": key_of(sector), "reports": reports, "health": number(ship.health()), "cargo": ship.cargo_tonnes(), "crew": ship.crew(), "fighters": ship.hangar().len() });
    let unseen = json!({ "hostile": false, "distance": null, "sector": null, "tips": 0, "bound_for": null, "duty": null, "reports": 0, "health": 0, "cargo": 0, "crew": 0, "fighters": 0 });
    match (space.scene().craft(id), space.galaxy().fleets().iter().find_map(in_fleet)) {
        (Some(craft), _) => {
            let speed = craft.motion().velocity.length();
            let distance = craft.distance_to(space.player());
            let more =
                json!({ "speed": number(speed), "distance": number(distance), "heat": number(craft.heat()) });
            merged(
                merged(outside(craft, space.player()), more),
                anywhere(craft.ship(), space.scene().square()),
            )
        }
        (None, Some((sector, is_out, ship))) => merged(
            merged(unseen, json!({ "state": if is_out { "away" } else { "docked" } })),
            anywhere(&ship, sector),
        ),
        (None, None) => merged(
            unseen,
            json!({ "state": if chronicle.destroyed.contains(&id) { "destroyed" } else { "gone" } }),
        ),
    }
}

fn port_facts(space: &Space, start: &space_world::Galaxy, square: Square) -> Value {
    let sector = &space.galaxy()[square];
    let viewpoint = space.galaxy().port_viewpoint(square);
    let opinion = viewpoint.opinion_of(&appearance::identification(space));
    let market = space_world::simulation::calls::market_of(space.galaxy(), square);
    let prices: BTreeMap<Good, u32> = sector.port().market().prices().iter().collect();
    json!({
        "owner": space.galaxy().faction(sector.owner()).name(),
        "besieged": sector.port().siege().is_some(),
        "prices": prices,
        "reports": viewpoint.knowledge.reports().len(),
        "standing": number(opinion.standing()),
        "response": opinion.response(),
        "charge": opinion.cases.first().filter(|case| case.is_proved()).map_or(json!("none"), |case| json!(case.deed)),
        "wanted": viewpoint.most_wanted().and_then(|(identification, ..)| identification.registry.as_ref()).map_or("nobody", |(_, name)| name),
        "relay": sector.has_relay(),
        "population": sector.planet().population(),
        "lost": i64::from(start[square].planet().population()) - i64::from(sector.planet().population()),
        "works": space_content::Site::ALL.into_iter().map(|site| (json!(site).as_str().unwrap_or_default().to_owned(), json!(sector.planet().standing(site)))).collect::<Map<_, _>>(),
        "beaten": sector.planet().is_beaten(),
        "output": number(sector.planet().output()),
        "fallout": number(sector.planet().plight().fallout),
        "plague": number(sector.planet().plight().plague),
        "quarantined": sector.planet().is_quarantined(),
        "refugees": sector.planet().plight().refugees,
        "tips": believed(viewpoint.knowledge, space),
        "words": viewpoint.knowledge.words().0.len(),
        "refuted": viewpoint.knowledge.tips().all().iter().filter(|tip| tip.proof == space_news::Proof::Refuted).count(),
        "trust": number(viewpoint.knowledge.tips().trust_in(space_news::PartyId::PLAYER, false, &viewpoint.tuning.tips)),
        "moods": space.content().goods().map(|good| (good, number(market.mood(good).bid))).collect::<BTreeMap<_, _>>(),
        "asks": space.content().goods().map(|good| (good, number(market.mood(good).ask))).collect::<BTreeMap<_, _>>(),
        "amends": if opinion.cases.iter().any(space_news::Case::is_charged) { opinion.amends() } else { 0 },
        "frauds": viewpoint.knowledge.reports().iter().filter(|report| report.deed == space_news::Deed::Fraud).count(),
        "deposit": sector.estate().deposit(),
        "stored": sector.estate().tonnes(),
    })
}

impl Scenario {
    pub(super) fn facts(&self, space: &Space, chronicle: &Chronicle) -> Value {
        let scene = space.scene();
        let seen = space.observe();
        let [small, medium, large, huge] =
            Size::ALL.map(|size| scene.rocks().iter().filter(|rock| rock.size() == size).count());
        let tally = |name| (String::from(name), json!(chronicle.tallies.get(name).unwrap_or(&0)));
        let on_offer = [story::offers(&space.view()), story::on_offer(&space.view())].concat();
        let is_offered =
            |name: Id| (name.to_string(), json!(on_offer.iter().any(|offer| offer.story == name)));
        let offers: Map<_, _> =
            space.content().stories().iter().map(|story| is_offered(story.name)).collect();
        let desk = Desk::of(space);
        let sighted = space.captain().leads().iter().filter(|lead| lead.state == LeadState::Sighted);
        let own = json!({
            "credits": space.captain().credits(),
            "visit": seen["visit"].as_str().unwrap_or("none"),
            "job": space.record().jobs().last().map_or("none", |job| state_of(job, space)),
            "scene": space.record().jobs().last().map_or("none", |job| &job.scene),
            "owed": space.record().claims().iter().map(|claim| claim.credits).sum::<u32>(),
            "refugees": space.captain().refugees(),
            "offers": offers,
            "guests": space.captain().guests().len(),
            "tips": believed(space.captain().knowledge(), space),
            "fee": desk.as_ref().and_then(|desk| desk.bids.first()).map_or(0, |bid| bid.fee),
            "checks": desk.as_ref().map_or(0, |desk| desk.checkable.len()),
            "tale": space.record().tales().last().map_or("none", |run| run.end.as_ref().map_or(&run.scene, |(end, _)| end)),
            "officers": space.record().officers().len(),
            "hail": seen["hail"]["kind"].as_str().unwrap_or("none"),
            "uncharted": space.captain().hearsay().len(),
            "leads": space.captain().leads().len(),
            "sighted": sighted.count(),
            "surveys": space.captain().surveys().len(),
            "locker": space.captain().locker().len(),
            "company": space.record().company().in_service().count(),
            "tribute": seen["assault"]["tribute"].as_u64().unwrap_or(0),
        });
        json!({
            "player": merged(ship_facts(space, ShipId::PLAYER, chronicle), own),
            "ships": self.cast[1..].iter().map(|(name, id)| (name.clone(), ship_facts(space, *id, chronicle))).collect::<Map<_, _>>(),
            "pods": space.galaxy().fleets().iter().filter(|fleet| fleet.role() == FleetRole::Pod).count(),
            "ports": space.galaxy().squares().map(|square| (key_of(square), port_facts(space, self.start.galaxy(), square))).collect::<Map<_, _>>(),
            "rocks": { "all": scene.rocks().len(), "small": small, "medium": medium, "large": large, "huge": huge },
            "boxes": space.sector().boxes().len(),
            "loot": scene.loot().len(),
            "sector": seen["sector"],
            "planet": merged(seen["planet"].clone(), json!({
                "lost": i64::from(self.start.galaxy()[scene.square()].planet().population()) - i64::from(space.sector().planet().population()),
            })),
            "events": tally::NAMES.into_iter().map(tally).collect::<Map<_, _>>(),
        })
    }
}
