//! The part of the observation that is about tips, charts, the company and hails.

use serde_json::{Value, json};
use space_news::{FactionId, Tip};

use super::{merged, number};
use crate::{Outlook, PlayerView, PortView, Spread, company, tips};

fn tip(view: &PlayerView<'_>, outlook: &Outlook<'_>, tip: &Tip) -> Value {
    let headline = &tip.headline;
    let age = |time: u32| view.now.saturating_sub(time);
    let ports = view.captain.knowledge.bulletins().iter().filter(|known| known.has_port());
    let spread = ports.filter_map(|known| {
        let (state, seconds) = match outlook.spread(tip, known.sector) {
            Spread::Heard => ("heard", 0),
            Spread::Likely => ("likely", 0),
            Spread::Due(seconds) => ("due", seconds),
            Spread::Unheard => return None,
        };
        Some(json!({ "sector": known.sector, "state": state, "seconds": seconds }))
    });
    let prices = headline.prices.iter().map(|&(good, percent)| (good.0.to_string(), Value::from(percent)));
    json!({
        "shock": headline.kind,
        "sector": headline.sector,
        "age": age(headline.time),
        "seconds_left": headline.until.saturating_sub(view.now),
        "reach": headline.reach,
        "prices": prices.collect::<serde_json::Map<_, _>>(),
        "source": tip.source.name,
        "dispatch": tip.is_dispatch,
        "proof": tip.proof,
        "own_lie": tips::is_own_lie(tip),
        "trust": number(view.captain.knowledge.tips().belief_in(tip, &view.tuning().news.tips)),
        "traced_to": tip.traced_to().and_then(|author| author.registry.as_ref()).map(|(_, name)| name),
        "route": tip.route.iter().map(|hop| json!({ "by": hop.by, "to": hop.to, "age": age(hop.time) })).collect::<Vec<_>>(),
        "spread": spread.collect::<Vec<_>>(),
    })
}

/// What the map adds to the bulletins.
pub(super) fn on_map(view: &PlayerView<'_>) -> Value {
    let outlook = Outlook::of(view);
    let leads = view.captain.leads.iter().map(|lead| {
        json!({
            "site": lead.kind,
            "sector": lead.sector,
            "at": lead.at.to_array().map(number),
            "depth": lead.site(view.content).map(|site| site.depth),
            "state": lead.state,
            "seconds_to_restock": lead.seconds_to_restock(view.now, view.content),
        })
    });
    let company = &view.career.company;
    let ships = company.vessels.iter().map(|vessel| {
        json!({
            "ship": vessel.ship,
            "name": vessel.name,
            "hull": vessel.hull,
            "home": vessel.home,
            "order": vessel.order,
            "duty": vessel.account.duty,
            "sector": vessel.account.sector,
            "fortune": vessel.account.fortune,
            "remitted": vessel.account.remitted,
            "age": view.now.saturating_sub(vessel.written),
        })
    });
    let properties = company.properties.iter().map(|property| {
        json!({
            "sector": property.sector,
            "warehouse": property.has_warehouse,
            "relay": property.has_relay,
            "outpost": property.outpost,
            "tonnes": property.tonnes,
            "age": view.now.saturating_sub(property.seen),
        })
    });
    json!({
        "tips": view.captain.knowledge.tips().all().iter().map(|own| tip(view, &outlook, own)).collect::<Vec<_>>(),
        "leads": leads.collect::<Vec<_>>(),
        "company": { "ships": ships.collect::<Vec<_>>(), "properties": properties.collect::<Vec<_>>() },
    })
}

/// The sectors that are not charted, with the same fields as those that are.
pub(super) fn hearsay<'a>(view: &'a PlayerView<'_>) -> impl Iterator<Item = Value> + 'a {
    view.captain.hearsay.iter().map(|told| {
        let place = &view.chart[told.sector()];
        let station =
            if told.owner == FactionId::FREE { None } else { Some(place.station.to_array().map(number)) };
        json!({
            "sector": told.sector(),
            "name": place.name,
            "kind": place.kind,
            "planet": place.planet.position().to_array().map(number),
            "station": station,
            "faction": told.owner,
            "besieger": null,
            "prices": null,
            "age": u64::from(told.days_old) * 86_400 + u64::from(view.now),
            "hearsay": true,
        })
    })
}

pub(super) fn in_port(view: &PlayerView<'_>, port: &PortView<'_>) -> Value {
    let (Some(desk), Some(charts), Some(office), Some(counter)) =
        (&port.desk, port.charts, &port.office, &port.counter)
    else {
        return json!({});
    };
    let askings = desk.askings.iter().map(|asking| {
        json!({ "sector": asking.sector, "age": view.now.saturating_sub(asking.time), "dispatch": asking.is_dispatch, "price": asking.price })
    });
    let bids = desk
        .bids
        .iter()
        .map(|bid| json!({ "sector": bid.tip.headline.sector, "buyer": bid.buyer, "fee": bid.fee }));
    let commissions = view.content.hulls().iter().filter_map(|hull| {
        Some(json!({ "name": hull, "price": company::price_of_commission(counter, hull)? }))
    });
    json!({
        "desk": {
            "trust": number(desk.trust),
            "sells": askings.collect::<Vec<_>>(),
            "buys": bids.collect::<Vec<_>>(),
            "checks": desk.checkable.iter().map(|tip| tip.headline.sector).collect::<Vec<_>>(),
            "hears_of": port.lies.sectors,
        },
        "charts": { "sectors": charts.sectors, "price": charts.price, "survey_fee": charts.survey_fee, "lead": port.lead },
        "office": {
            "builds": office.prices.iter().map(|&(building, price)| json!({ "name": building, "price": price })).collect::<Vec<_>>(),
            "commissions": commissions.collect::<Vec<_>>(),
            "store": office.store.iter().map(|&(good, tonnes)| json!({ "good": good, "tonnes": tonnes })).collect::<Vec<_>>(),
            "room": office.room,
            "produce": office.produce,
            "audit": office.audit,
        },
    })
}

pub(super) fn with_hail(view: &PlayerView<'_>, affairs: Value) -> Value {
    let hail = view.career.hailing().map(|hailing| {
        json!({
            "kind": hailing.proposal,
            "by": hailing.by.name,
            "faction": hailing.by.faction,
            "calling": hailing.role,
            "sector": hailing.sector,
            "about": hailing.about.as_ref().map(|party| &party.name),
            "good": hailing.good,
            "count": hailing.tonnes,
            "cost": hailing.cost,
            "seconds_left": hailing.until.saturating_sub(view.now),
            "answers": hailing.proposal.answers(),
        })
    });
    merged(merged(affairs, json!({ "hail": hail, "locker": view.captain.locker })), super::people::of(view))
}
