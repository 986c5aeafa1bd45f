//! The part of the observation that is not flight: ports, prizes, witnesses and news.

use serde_json::{Value, json};
use space_content::Bomb;
use space_flight::{Assault, Craft};
use space_news::decide::{Errand, Offer};
use space_news::{FactionId, Good};

use super::{cargo, merged, number};
use crate::career::{ambitions, jobs, opening};
use crate::reputation::{law, sight};
use crate::visit::{boarding, deals};
use crate::{Ambition, Berth, Command, Space, captain, raid, visit};

fn report(space: &Space, report: &space_news::Report) -> Value {
    let age = |time: u32| space.galaxy.now().saturating_sub(time);
    let route = report.route.iter().map(|hop| json!({ "by": hop.by, "to": hop.to, "age": age(hop.time) }));
    json!({
        "deed": report.deed, "victim": report.victim.id, "victim_name": report.victim.name, "witness": report.witness.name,
        "hull": report.culprit.hull, "faction": report.culprit.flag(), "name": report.culprit.registry.as_ref().map(|(_, name)| name),
        "confidence": report.confidence, "sector": report.sector, "age": age(report.time), "route": route.collect::<Vec<_>>(),
    })
}

fn offer(offer: &Offer) -> Value {
    let about = match &offer.errand {
        Errand::Shortage(good, tonnes) => json!({ "good": good, "tonnes": tonnes }),
        errand => errand.fleet().map_or(json!({}), |fleet| json!({ "name": fleet.name })),
    };
    merged(json!({ "kind": offer.errand.kind(), "sector": offer.place, "pay": offer.pay }), about)
}

fn port(space: &Space) -> Value {
    let market = space.sector().port().market();
    let now = space.galaxy.now();
    let ware = |good: Good| {
        let elsewhere = captain::best_price_elsewhere(space, good).map(|(known, price)| json!({ "sector": known.sector, "price": price, "age": now.saturating_sub(known.time) }));
        json!({ "good": good, "stock": market.stock(good), "buy": market.cost(good, 1), "sell": market.proceeds(good, 1), "elsewhere": elsewhere })
    };
    let outfits = space.content().outfits().iter().filter(|outfit| deals::sells_outfit(space, outfit));
    let hulls = space.content().hulls().iter().filter(|hull| deals::sells_hull(space, hull));
    let cost = |deal| deals::appraise(space, &deal).ok().map(|quote| quote.cost);
    json!({
        "market": space.content().goods().map(ware).collect::<Vec<_>>(),
        "outfits": outfits.map(|outfit| json!({ "name": outfit, "price": outfit.price })).collect::<Vec<_>>(),
        "hulls": hulls.map(|hull| json!({ "name": hull, "cost": cost(Command::BuyHull(hull.name)) })).collect::<Vec<_>>(),
        "offers": jobs::offers(space).iter().map(offer).collect::<Vec<_>>(),
        "fence": deals::has_fence(space),
        "board": law::port_mind(space).knowledge.reports().iter().map(|told| report(space, told)).collect::<Vec<_>>(),
        "testimonies": law::testimonies(space).iter().map(|told| merged(report(space, told.report), json!({ "price": told.price }))).collect::<Vec<_>>(),
        "repair": cost(Command::Repair(true)),
        "rearm": cost(Command::Rearm(true)),
    })
}

fn assault(space: &Space, assault: &Assault) -> Value {
    let planet = space.sector().planet();
    let point = |at: sim::Vec2| json!({ "x": number(at.x), "y": number(at.y) });
    let works = planet.works().iter().enumerate().map(|(at, built)| {
        merged(
            json!({ "site": built.site, "left": number(built.share_left()) }),
            point(assault.place_of(planet, at)),
        )
    });
    json!({
        "angle": number(assault.angle()), "height": number(assault.height()), "stunned": assault.stunned_ticks() > 0,
        "target": assault.target(), "over_target": assault.is_over_target(planet), "bomb": assault.bomb(), "dead": assault.dead(),
        "works": works.collect::<Vec<_>>(),
        "darts": assault.darts().iter().map(|dart| merged(json!({ "from": dart.from }), point(dart.position))).collect::<Vec<_>>(),
        "fighters": assault.fighters().iter().map(|fighter| point(fighter.position)).collect::<Vec<_>>(),
        "ion_lines": assault.bolts().iter().map(|bolt| json!({ "angle": number(bolt.angle), "ticks": bolt.ticks_left })).collect::<Vec<_>>(),
        "beaten": planet.is_beaten(), "tribute": raid::tribute(space), "flags": raid::flags_to_impose(space),
    })
}

fn berth_name(berth: Berth) -> &'static str {
    match berth {
        Berth::Station => "station",
        Berth::Orbit => "orbit",
        Berth::Ship(_) => "ship",
        Berth::Wreck => "wreck",
    }
}

/// The player's money and guests, and what they are at or coming up to.
pub(super) fn affairs(space: &Space) -> Value {
    let captain = &space.captain;
    let career = &space.career;
    let sector = space.sector();
    let guests = captain.guests.iter().map(
        |guests| json!({ "of": guests.of.name, "people": guests.people, "captive": guests.are_captive }),
    );
    let prize = boarding::prize(space).map(|prize| {
        let ship = prize.craft.ship();
        json!({ "id": ship.id(), "crew": ship.crew(), "cargo": cargo(ship), "strongbox": prize.strongbox, "bribe": prize.bribe, "ransom": prize.ransom })
    });
    let approach = visit::approach(space).filter(|_| space.visit().is_none());
    json!({
        "race": captain.race,
        "credits": captain.credits,
        "guests": guests.collect::<Vec<_>>(),
        "station": sector.has_station().then(|| json!({ "x": number(sector.station().x), "y": number(sector.station().y), "faction": sector.owner() })),
        "approach": approach.map(|near| json!({ "to": berth_name(near.berth), "hitch": near.hitch, "progress": number(near.progress) })),
        "visit": space.visit().map(berth_name),
        "port": visit::is_in_port(space).then(|| port(space)),
        "prize": prize,
        "lesson": opening::lesson(space),
        "lesson_mark": opening::lesson_mark(space).map(|at| at.to_array().map(number)),
        "difficulty": career.difficulty,
        "debt": career.debt,
        "jobs": career.jobs.iter().map(|job| merged(offer(&job.offer), json!({ "goal": jobs::goal_of(space, job), "progress": job.progress, "end": job.end.map(|(end, _)| end) }))).collect::<Vec<_>>(),
        "wing": career.wing.iter().map(|wingman| wingman.ship).collect::<Vec<_>>(),
        "ambitions": Ambition::ALL.map(|ambition| json!({ "name": ambition, "progress": ambitions::progress(space, ambition), "goal": ambition.goal(space.tuning()) })),
        "bombs": Bomb::ALL.into_iter().zip(captain.bombs).map(|(bomb, count)| json!({ "kind": bomb, "count": count })).collect::<Vec<_>>(),
        "assault": space.assault().map(|fight| assault(space, fight)),
        "transponder": captain.guise.transponder,
        "jammer": captain.guise.is_jamming,
        "watchers": sight::watchers(space).iter().map(|watcher| json!({ "name": watcher.name, "ship": watcher.craft.map(Craft::id), "detail": watcher.detail })).collect::<Vec<_>>(),
        "callers": sight::callers(space).iter().map(|caller| json!({ "ship": caller.craft.id(), "progress": number(caller.progress), "jammed": caller.is_jammed })).collect::<Vec<_>>(),
        "boxes": sight::boxes_in_sight(space).map(|found| json!({ "of": found.of.name, "x": number(found.position.x), "y": number(found.position.y) })).collect::<Vec<_>>(),
        "customs": visit::is_at_port(space).then(|| json!({ "response": law::opinion_here(space).response(), "amends": law::is_charged(space).then(|| law::opinion_here(space).amends()) })),
    })
}

/// What the map shows: all that the player has heard, each with its age in seconds.
pub fn news(space: &Space) -> Value {
    let mind = captain::mind(space);
    let age = |time: u32| mind.now.saturating_sub(time);
    let faction = |id: FactionId| {
        let faction = space.galaxy.faction(id);
        let creed = mind.atlas.creed(id);
        let relations: Vec<_> =
            space.galaxy.faction_ids().map(|other| mind.knowledge.relation(mind.atlas, id, other)).collect();
        json!({ "name": faction.name(), "home": mind.atlas.home(id), "race": creed.race, "politics": creed.politics, "relations": relations })
    };
    let sectors = mind.knowledge.bulletins().iter().map(|known| {
let sector = &space.galaxy[known.sector];
let prices = known.prices.as_ref().map(|prices| prices.iter().map(|(good, price)| (good.0.to_string(), Value::from(price))).collect::<serde_json::Map<_, _>>());
        let [planet, station] = [sector.planet().position(), sector.station()].map(|place| place.to_array().map(number));
        json!({
            "sector": known.sector, "name": sector.name(), "kind": sector.kind(), "planet": planet,
            "station": (known.owner != FactionId::FREE).then_some(station), "faction": known.owner, "besieger": known.besieger,
            "prices": prices, "age": age(known.time),
        })
    });
    let fleets = mind.knowledge.sightings().iter().map(|seen| {
        json!({ "name": seen.name, "faction": seen.faction, "calling": seen.calling, "strength": seen.strength, "sector": seen.sector, "age": age(seen.time) })
    });
    json!({
        "factions": space.galaxy.faction_ids().map(faction).collect::<Vec<_>>(),
        "sectors": sectors.collect::<Vec<_>>(),
        "fleets": fleets.collect::<Vec<_>>(),
        "standings": space.captain.standings.iter().map(|known| json!({ "sector": known.sector, "response": known.response, "age": age(known.time) })).collect::<Vec<_>>(),
        "stories": space.stories.iter().map(|story| json!({ "deed": story.deed, "victim_name": story.victim.name, "sector": story.sector, "reach": story.supposed_reach(mind.now, space.tuning()) })).collect::<Vec<_>>(),
        "reckoning": space.captain.reckoning.as_ref().map(|last| {
            json!({ "by": last.by.name, "response": last.response, "evidence": last.evidence.iter().map(|told| report(space, told)).collect::<Vec<_>>() })
        }),
    })
}
