//! The game's things, in the player's language.

use arcade_ui::{Message, Text};
use serde::Serialize;
use space_player::Landmarks;
use space_player::PlayerView;
use space_player::news::{Deed, Identification, Party, Report, Treaty};
use space_player::{Chart, Denial, FactionId, Harm, Misfit, Outfit, PartyId, Square, Stat};
use space_player::{Good, Hull, Listed, Origin};

/// The number of styles of state name, such as league and union.
const STYLES: u16 = 6;

/// The message `space-GROUP-NAME`, where the name is the one under which `thing` is stored.
pub(crate) fn of(text: &Text, group: &str, thing: impl Serialize) -> String {
    text.get(&format!("space-{group}-{}", key_of(thing)))
}

/// The translated name of something that a pack defines, or its id while the pack is off.
pub(crate) fn listed(text: &Text, noun: &str, name: &str) -> String {
    let key = format!("{noun}-{name}");
    if text.has(&key) { text.get(&key) } else { name.to_owned() }
}

fn entry(text: &Text, noun: &str, thing: &impl Listed) -> String {
    let name = listed(text, noun, &thing.name());
    match thing.origin() {
        Origin::StandIn { missing, .. } => {
            text.say(&Message::new("space-stand-in").with("name", name).with("missing", missing))
        }
        Origin::Base | Origin::Pack(_) => name,
    }
}

pub(crate) fn hull(text: &Text, hull: &Hull) -> String {
    entry(text, "hull", hull)
}

pub(crate) fn hull_named(text: &Text, name: &str) -> String {
    listed(text, "hull", name)
}

pub(crate) fn outfit(text: &Text, outfit: &Outfit) -> String {
    entry(text, "outfit", outfit)
}

pub(crate) fn good(text: &Text, good: Good) -> String {
    listed(text, "good", &good.0)
}

/// A pixel is shown as a metre.
pub(crate) fn distance(text: &Text, pixels: f32) -> String {
    if pixels < 950.0 {
        format!("{} m", (pixels / 10.0).round() * 10.0 + 0.0)
    } else {
        format!("{} km", text.tenths(pixels / 1000.0))
    }
}

pub(crate) fn death(text: &Text, harm: &Harm) -> String {
    text.say(&match harm {
        Harm::Shot { name, weapon, .. } => {
            let key = if name.is_empty() { "space-killed-by-stray" } else { "space-killed-by-shot" };
            Message::new(key).with("name", name).with("weapon", outfit(text, weapon))
        }
        Harm::Rammed { name, .. } => Message::new("space-killed-by-ram").with("name", name),
        Harm::Crashed { into, speed, .. } => Message::new("space-killed-by-crash")
            .with("thing", of(text, "crashed-into", into))
            .with("speed", speed.round()),
        Harm::Defence { site, planet } => Message::new("space-killed-by-defence")
            .with("planet", planet)
            .with("site", of(text, "site", site)),
        Harm::SelfDestruct => Message::new("space-killed-by-self"),
    })
}

pub(crate) fn misfit(text: &Text, misfit: Misfit) -> String {
    text.say(&match misfit {
        Misfit::NoEngine => Message::new("space-misfit-no-engine"),
        Misfit::TwoEngines => Message::new("space-misfit-two-engines"),
        Misfit::Mounts => Message::new("space-misfit-mounts"),
        Misfit::Systems => Message::new("space-misfit-systems"),
        Misfit::Tonnes(tonnes) => Message::new("space-misfit-tonnes").with("tonnes", tonnes),
        Misfit::Cargo(tonnes) => Message::new("space-misfit-cargo").with("tonnes", tonnes),
    })
}

pub(crate) fn amount(text: &Text, stat: Stat, value: f32) -> String {
    match stat {
        Stat::Hull | Stat::Armour | Stat::Shield => format!("{value:.0}"),
        Stat::Recharge | Stat::Cooling => format!("{value:.0}/s"),
        Stat::Hold | Stat::Stash => format!("{value:.0} t"),
        Stat::Survey => format!("{value:.0}"),
        Stat::Forgery | Stat::Bluff | Stat::Masking | Stat::Menace | Stat::Mail => {
            text.percent(f64::from(value) / 100.0)
        }
        Stat::Sensors | Stat::Scoop | Stat::Radio | Stat::Jamming | Stat::Listening => distance(text, value),
        Stat::Thrust | Stat::Speed | Stat::Turn | Stat::Warp => text.percent(f64::from(value) / 100.0),
    }
}

/// What an outfit is good for, in a line.
pub(crate) fn gist(text: &Text, outfit: &Outfit) -> String {
    if let Some(weapon) = &outfit.weapon {
        return of(text, "gun", weapon.gun);
    }
    let is_usual = |stat, value| value == 0.0 || (stat >= Stat::Thrust && value == 100.0);
    let given = Stat::ALL.into_iter().filter(|&stat| !is_usual(stat, outfit.gives[stat]));
    let parts: Vec<String> = given
        .take(2)
        .map(|stat| format!("{} {}", of(text, "stat", stat), amount(text, stat, outfit.gives[stat])))
        .collect();
    if parts.is_empty() { text.get("space-plain-drive") } else { parts.join(" · ") }
}

pub(crate) fn credits(text: &Text, credits: i64) -> String {
    text.say(&Message::new("space-credits").with("credits", text.number(credits.unsigned_abs())))
}

pub(crate) fn signed_credits(text: &Text, amount: i64) -> String {
    format!("{}{}", if amount < 0 { "−" } else { "+" }, credits(text, amount))
}

pub(crate) fn ago(text: &Text, view: &PlayerView<'_>, time: u32) -> String {
    text.say(&match view.now.saturating_sub(time) / 60 {
        0 => Message::new("space-just-now"),
        minutes @ ..100 => Message::new("space-minutes-ago").with("minutes", minutes),
        minutes => Message::new("space-hours-ago").with("hours", (minutes + 30) / 60),
    })
}

pub(crate) fn away(text: &Text, view: &PlayerView<'_>, square: Square) -> String {
    text.say(&Message::new("space-sectors-away").counting(view.here.jumps_to(square).into()))
}

pub(crate) fn faction(text: &Text, chart: &Chart, id: FactionId) -> String {
    let faction = chart.faction(id);
    match id {
        FactionId::FREE => text.get("space-free-worlds"),
        FactionId::PIRATES => text.get("space-pirates"),
        _ => text.say(
            &Message::new(format!("space-style-{}", faction.style() % STYLES)).with("name", faction.name()),
        ),
    }
}

pub(crate) fn station(text: &Text, sector: &Landmarks<'_>) -> String {
    text.say(&Message::new("space-station-of").with("name", &sector.place.name))
}

pub(crate) fn treaty(text: &Text, chart: &Chart, treaty: &Treaty) -> String {
    let message = Message::new("space-treaty")
        .with("by", faction(text, chart, treaty.by))
        .with("with", faction(text, chart, treaty.with));
    text.say(
        &message
            .with("relation", of(text, "now", treaty.relation))
            .with("cause", of(text, "cause", treaty.cause)),
    )
}

pub(crate) fn denial(text: &Text, denial: Denial) -> String {
    text.get(match denial {
        Denial::Misfit(why) => return misfit(text, why),
        Denial::TooDear(lacking) => {
            return text
                .say(&Message::new("space-denial-too-dear").with("credits", credits(text, lacking.into())));
        }
        Denial::NotInPort | Denial::NotOffered => "space-denial-not-offered",
        Denial::Nothing | Denial::NotAboard => "space-denial-not-aboard",
        Denial::OutOfStock => "space-denial-out-of-stock",
        Denial::HoldFull => "space-denial-hold-full",
        Denial::RacksFull => "space-denial-racks-full",
        Denial::StoreFull => "space-denial-store-full",
        Denial::FenceOnly => "space-denial-fence-only",
        Denial::PortTooPoor => "space-denial-port-too-poor",
    })
}

/// Why the player cannot pay a price, if they cannot.
pub(crate) fn too_dear(text: &Text, view: &PlayerView<'_>, price: u32) -> Option<String> {
    let lacking = price.saturating_sub(view.captain.credits());
    if lacking > 0 { Some(denial(text, Denial::TooDear(lacking))) } else { None }
}

/// The name under which `thing` is stored, for use in the key of a message.
pub(crate) fn key_of(thing: impl Serialize) -> String {
    serde_json::json!(thing).as_str().unwrap_or_default().to_owned()
}

/// What the transponder says when it is on.
pub(crate) fn own_name(view: &PlayerView<'_>) -> String {
    view.identification.registry.as_ref().map(|(_, name)| name.to_string()).unwrap_or_default()
}

pub(crate) fn party(text: &Text, view: &PlayerView<'_>, party: &Party) -> String {
    let is_port = view.chart.extent.is_port(party.id);
    match () {
        () if party.id == PartyId::PLAYER => text.get("space-you"),
        () if is_port => text.say(&Message::new("space-port-of").with("name", &party.name)),
        () => party.name.to_string(),
    }
}

pub(crate) fn culprit(text: &Text, view: &PlayerView<'_>, identification: &Identification) -> String {
    let hull = identification.hull.as_ref().map(|hull| hull_named(text, hull)).unwrap_or_default();
    let is_own = |id: PartyId| {
        id == PartyId::PLAYER || view.captain.disguise().alias.as_ref().is_some_and(|(alias, _)| *alias == id)
    };
    text.say(&match (&identification.registry, identification.flag()) {
        (Some((id, name)), _) if is_own(*id) => Message::new("space-culprit-you").with("name", name),
        (Some((_, name)), Some(flag)) if flag != FactionId::FREE => Message::new("space-culprit-flagged")
            .with("name", name)
            .with("flag", faction(text, view.chart, flag)),
        (Some((_, name)), _) => return name.to_string(),
        (None, Some(FactionId::FREE)) if identification.markings == view.identification.markings => {
            Message::new("space-culprit-your-paint").with("hull", hull)
        }
        (None, Some(FactionId::FREE)) => Message::new("space-culprit-other-paint").with("hull", hull),
        (None, Some(flag)) => Message::new("space-culprit-flagged")
            .with("name", hull)
            .with("flag", faction(text, view.chart, flag)),
        (None, None) if identification.hull.is_some() => {
            Message::new("space-culprit-hull").with("hull", hull)
        }
        (None, None) => Message::new("space-culprit-unknown"),
    })
}

pub(crate) fn deed(text: &Text, deed: Deed, victim: &str) -> String {
    text.say(&Message::new(format!("space-deed-{}", key_of(deed))).with("victim", victim))
}

pub(crate) fn report(text: &Text, view: &PlayerView<'_>, report: &Report) -> String {
    let what = deed(text, report.deed, &report.victim.name);
    let key = match report.deed {
        Deed::Overdue => return format!("{what}."),
        deed if !deed.is_good() && !deed.is_neutral() && !deed.is_disguise() => "space-report-of-culprit",
        _ => "space-report-of-ship",
    };
    text.say(&Message::new(key).with("deed", what).with("who", culprit(text, view, &report.culprit)))
}

/// The name and the amount of each thing that ails a planet.
pub(crate) fn plight(text: &Text, planet: &space_player::Planet) -> Vec<(String, String)> {
    let plight = planet.plight();
    let all = [
        (plight.fallout >= 1.0, "space-fallout", format!("{:.0} mSv", plight.fallout)),
        (plight.plague > 0.0, "space-plague", text.percent(plight.plague.into())),
        (plight.refugees > 0, "space-refugees", text.number(plight.refugees.into())),
    ];
    all.into_iter().filter(|&(ails, ..)| ails).map(|(_, key, amount)| (text.get(key), amount)).collect()
}

/// A message that lists what the player has from packs that are off, if there is anything.
pub(crate) fn set_aside(text: &Text, view: &PlayerView<'_>) -> Option<String> {
    let names: Vec<String> = view.set_aside().map(|name| name.to_string()).collect();
    (!names.is_empty()).then(|| text.say(&Message::new("space-set-aside").with("names", names.join(", "))))
}
