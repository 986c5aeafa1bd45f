//! The part of the observation that is not flight: ports, prizes, witnesses and news.

use crate::PlayerView;
use crate::{Counter, Member, PortView, Run, story};
use serde_json::{Value, json};
use space_content::Bomb;
use space_flight::{Assault, Craft};
use space_news::Id;
use space_news::{FactionId, Good};
use space_objects::Goal;

use super::{cargo, merged, number, ventures};
use crate::{Ambition, Berth, Command};

fn report(view: &PlayerView<'_>, report: &space_news::Report) -> Value {
    let age = |time: u32| view.now.saturating_sub(time);
    let route = report.route.iter().map(|hop| json!({ "by": hop.by, "to": hop.to, "age": age(hop.time) }));
    json!({
        "deed": report.deed, "victim": report.victim.id, "victim_name": report.victim.name, "witness": report.witness.name,
        "hull": report.culprit.hull, "faction": report.culprit.flag(), "name": report.culprit.registry.as_ref().map(|(_, name)| name),
        "confidence": report.confidence, "sector": report.sector, "age": age(report.time), "route": route.collect::<Vec<_>>(),
    })
}

fn offer(view: &PlayerView<'_>, run: &Run) -> Value {
    let mut offer = json!({ "kind": run.story, "sector": run.place(), "pay": run.pay });
    if let Some(fleet) = run.subject() {
        offer["name"] = json!(fleet.name);
    }
    for (_, member) in &run.cast {
        if let Member::Good(good) = member {
            offer["good"] = json!(good);
            offer["tonnes"] = run.number(Id::of("tonnes"), view.content).into();
        }
    }
    offer
}

fn job(view: &PlayerView<'_>, run: &Run) -> Value {
    let place = Goal { sector: run.place(), at: view.berth_of(run.place()) };
    let more = json!({
    "goal": story::goal_of(view, run).unwrap_or(place),
    "progress": run.number(Id::of("progress"), view.content).saturating_add(run.refugees),
    "end": run.end.map(|(end, _)| end), "scene": run.scene,
    });
    merged(offer(view, run), more)
}

fn port(view: &PlayerView<'_>, port: &PortView<'_>, counter: &Counter<'_>) -> Value {
    let market = &counter.market;
    let outlook = crate::Outlook::of(view);
    let now = view.now;
    let ware = |good: Good| {
        let elsewhere = view.best_price_elsewhere(&outlook, good).map(|(known, price)| json!({ "sector": known.sector, "price": price, "age": now.saturating_sub(known.time) }));
        json!({ "good": good, "stock": market.stock(good), "buy": market.cost(good, 1), "sell": market.proceeds(good, 1), "elsewhere": elsewhere })
    };
    let outfits = view.content.outfits().iter().filter(|outfit| counter.sells_outfit(outfit));
    let hulls = view.content.hulls().iter().filter(|hull| counter.sells_hull(hull));
    let cost = |deal| counter.appraise(&deal).ok().map(|quote| quote.cost);
    let shops = json!({ "market": view.content.goods().map(ware).collect::<Vec<_>>(),
        "outfits": outfits.map(|outfit| json!({ "name": outfit, "price": outfit.price })).collect::<Vec<_>>(),
        "hulls": hulls.map(|hull| json!({ "name": hull, "cost": cost(Command::BuyHull(hull.name)) })).collect::<Vec<_>>(),
        "offers": story::offers(view).iter().map(|run| offer(view, run)).collect::<Vec<_>>(),
        "fence": counter.has_fence(),
        "board": port.viewpoint.knowledge.reports().iter().map(|told| report(view, told)).collect::<Vec<_>>(),
        "testimonies": port.testimonies.iter().map(|told| merged(report(view, told.report), json!({ "price": told.price }))).collect::<Vec<_>>(),
        "repair": cost(Command::Repair(true)),
        "rearm": cost(Command::Rearm(true)),
    });
    merged(shops, ventures::in_port(view, port))
}

fn assault(view: &PlayerView<'_>, assault: &Assault) -> Value {
    let planet = view.sector.planet;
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
        "beaten": planet.is_beaten(), "tribute": view.tribute.and_then(Result::ok),
        "defiance": view.tribute.and_then(Result::err), "flags": view.flags_to_impose(),
        "spoils": view.spoils,
    })
}

fn berth_name(berth: Berth) -> &'static str {
    match berth {
        Berth::Station => "station",
        Berth::Orbit => "orbit",
        Berth::Ship(_) => "ship",
        Berth::Wreck => "wreck",
        Berth::Site => "site",
    }
}

/// The player's money, guests and jobs, and the berth that the ship is at or approaching.
pub(super) fn affairs(view: &PlayerView<'_>) -> Value {
    let captain = view.captain;
    let career = view.career;
    let sector = &view.sector;
    let guests = captain.guests.iter().map(
        |guests| json!({ "of": guests.of.name, "people": guests.people, "captive": guests.are_captive }),
    );
    let prize = view.prize.as_ref().map(|prize| {
        let ship = prize.craft.ship();
        json!({ "id": ship.id(), "crew": ship.crew(), "cargo": cargo(ship), "strongbox": prize.strongbox, "bribe": prize.bribe, "ransom": prize.ransom })
    });
    let approach = view.approach.filter(|_| view.visit.is_none());
    let choices = career.stories().flat_map(|run| {
        story::choices(view, run).into_iter().map(|choice| json!({ "story": run.story, "choice": choice }))
    });
    json!({
        "race": captain.race,
        "credits": captain.credits,
        "guests": guests.collect::<Vec<_>>(),
        "station": sector.station.is_some().then(|| json!({ "x": number(sector.place.station.x), "y": number(sector.place.station.y), "faction": sector.owner })),
        "approach": approach.map(|near| json!({ "to": berth_name(near.berth), "hitch": near.hitch, "progress": number(near.progress) })),
        "visit": view.visit.map(berth_name),
        "port": view.port.as_ref().zip(view.counter()).map(|(at, counter)| port(view, at, counter)),
        "prize": prize,
        "lesson": view.career.lesson(view.content),
        "lesson_mark": career.opening().and_then(|run| story::goal_of(view, run)).map(|goal| goal.seen_from(view.here).to_array().map(number)),
        "difficulty": career.difficulty,
        "debt": career.debt,
        "jobs": career.jobs.iter().map(|run| job(view, run)).collect::<Vec<_>>(),
        "choices": choices.collect::<Vec<_>>(),
        "claims": career.claims.iter().map(|claim| json!({ "kind": claim.story, "credits": claim.credits, "faction": claim.flag(), "sector": claim.giver })).collect::<Vec<_>>(),
        "refugees": captain.refugees,
        "set_aside": view.set_aside().collect::<Vec<_>>(),
        "wing": career.wing.iter().map(|wingman| wingman.ship).collect::<Vec<_>>(),
        "ambitions": Ambition::ALL.map(|ambition| json!({ "name": ambition, "progress": view.progress[ambition as usize], "goal": ambition.goal(view.tuning()) })),
        "bombs": Bomb::ALL.into_iter().zip(captain.bombs).map(|(bomb, count)| json!({ "kind": bomb, "count": count })).collect::<Vec<_>>(),
        "assault": view.assault.map(|fight| assault(view, fight)),
        "transponder": captain.disguise.transponder,
        "jammer": captain.disguise.is_jamming,
        "watchers": view.watchers.iter().map(|watcher| json!({ "name": watcher.name, "ship": watcher.craft.map(Craft::id), "detail": watcher.detail })).collect::<Vec<_>>(),
        "callers": view.callers.iter().map(|caller| json!({ "ship": caller.craft.id(), "progress": number(caller.progress), "jammed": caller.is_jammed })).collect::<Vec<_>>(),
        "boxes": view.boxes.iter().map(|found| json!({ "of": found.of.name, "x": number(found.position.x), "y": number(found.position.y) })).collect::<Vec<_>>(),
        "customs": view.port.as_ref().map(|port| json!({ "response": port.opinion.response(), "amends": port.is_charged.then(|| port.opinion.amends()), "deniable": port.lies.deniable, "unsolved": port.lies.unsolved.iter().map(|report| report.victim.id).collect::<Vec<_>>() })),
    })
}

/// What the map shows: all that the player has heard, each with its age in seconds.
pub fn news(view: &PlayerView<'_>) -> Value {
    let viewpoint = view.viewpoint();
    let age = |time: u32| viewpoint.now.saturating_sub(time);
    let faction = |id: FactionId| {
        let faction = view.chart.faction(id);
        let creed = viewpoint.atlas.creed(id);
        let relations: Vec<_> = view
            .chart
            .faction_ids()
            .map(|other| viewpoint.knowledge.relation(viewpoint.atlas, id, other))
            .collect();
        json!({ "name": faction.name(), "home": viewpoint.atlas.home(id), "race": creed.race, "politics": creed.politics, "relations": relations })
    };
    let sectors = viewpoint.knowledge.bulletins().iter().map(|known| {
let sector = &view.chart[known.sector];
let prices = known.prices.as_ref().map(|prices| prices.iter().map(|(good, price)| (good.0.to_string(), Value::from(price))).collect::<serde_json::Map<_, _>>());
        let [planet, station] = [sector.planet.position(), sector.station].map(|place| place.to_array().map(number));
        json!({
            "sector": known.sector, "name": sector.name, "kind": sector.kind, "planet": planet,
            "station": (known.owner != FactionId::FREE).then_some(station), "faction": known.owner, "besieger": known.besieger,
            "prices": prices, "age": age(known.time), "hearsay": false,
        })
    });
    let fleets = viewpoint.knowledge.sightings().iter().map(|seen| {
        json!({ "id": seen.fleet, "name": seen.name, "faction": seen.faction, "calling": seen.role, "strength": seen.strength, "sector": seen.sector, "age": age(seen.time) })
    });
    let mut sectors: Vec<Value> = sectors.chain(ventures::hearsay(view)).collect();
    sim::sort_by_key(&mut sectors, |sector| [0, 1].map(|axis| sector["sector"][axis].as_i64()));
    let heard = json!({
        "factions": view.chart.faction_ids().map(faction).collect::<Vec<_>>(),
        "sectors": sectors,
        "fleets": fleets.collect::<Vec<_>>(),
        "standings": view.captain.standings.iter().map(|known| json!({ "sector": known.sector, "response": known.response, "age": age(known.time) })).collect::<Vec<_>>(),
        "stories": view.deeds.iter().map(|record| json!({ "deed": record.deed, "victim_name": record.victim.name, "sector": record.sector, "reach": record.supposed_reach(viewpoint.now, view.tuning()) })).collect::<Vec<_>>(),
        "reckoning": view.captain.verdict.as_ref().map(|last| {
            json!({ "by": last.by.name, "response": last.response, "evidence": last.evidence.iter().map(|told| report(view, told)).collect::<Vec<_>>() })
        }),
    });
    merged(heard, ventures::on_map(view))
}
