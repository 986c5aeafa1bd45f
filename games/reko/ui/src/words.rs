//! The names of the game's things, in the player's language.

use arcade_ui::{Message, Text};
use reko_rules::{Culprit, ENDLESS, Gives, Part, Ruleset, Run, Stat, TICKS_PER_SECOND, Theme};
use serde::Serialize;

/// `reko-{prefix}{name}`, where the name is the one that bots know the thing by.
pub(crate) fn key(prefix: &str, thing: impl Serialize) -> String {
    format!("reko-{prefix}{}", store::to_json(&thing).as_str().unwrap_or_default())
}

pub(crate) fn about(text: &Text, prefix: &str, thing: impl Serialize) -> String {
    text.get(&key(prefix, thing))
}

pub(crate) fn name(text: &Text, thing: impl Serialize) -> String {
    about(text, "", thing)
}

/// A ruleset goes by its mode's name, unless a newer one has taken that.
pub(crate) fn ruleset(text: &Text, rules: &Ruleset) -> String {
    if *rules == ENDLESS { text.get("reko-first-endless") } else { name(text, rules.mode) }
}

/// Such as "Rapid II".
pub(crate) fn part(text: &Text, Part { upgrade, rank }: Part) -> String {
    format!("{}{}", name(text, upgrade), ["", "", " II", " III"][usize::from(rank.min(3))])
}

pub(crate) fn seconds(text: &Text, ticks: u32) -> String {
    text.tenths(ticks as f32 / TICKS_PER_SECOND as f32)
}

/// What an upgrade costs, such as "Rate of fire -5%".
pub(crate) fn costs(text: &Text, costs: Gives) -> String {
    let cost = |&(stat, amount): &(Stat, i16)| match stat {
        Stat::Spread => about(text, "stat-", stat),
        _ => format!(
            "{} {}{}",
            about(text, "stat-", stat),
            if amount < 0 { '−' } else { '+' },
            text.percent(f64::from(amount.abs()) / 100.0)
        ),
    };
    costs.iter().map(cost).collect::<Vec<_>>().join(", ")
}

/// "Level" or "Wave".
pub(crate) fn level_word(text: &Text, rules: &Ruleset) -> String {
    text.get(if rules.has_waves() { "reko-wave" } else { "reko-level" })
}

pub(crate) fn level(text: &Text, run: &Run) -> String {
    match run.level() {
        0 => text.get("reko-tutorial"),
        _ if run.ticks_left().is_some() => name(text, run.rules().mode),
        level => format!("{} {level}", level_word(text, run.rules())),
    }
}

/// What a wave is called, and what to know of it.
pub(crate) fn theme(text: &Text, theme: Theme) -> (String, String) {
    let with_kind = |key, kind| {
        (text.say(&Message::new(key).with("name", name(text, kind))), about(text, "habit-", kind))
    };
    let plain = |key| (text.get(&format!("reko-theme-{key}")), text.get(&format!("reko-about-{key}")));
    match theme {
        Theme::Debut(kind) => with_kind("reko-theme-debut", kind),
        Theme::Boss(kind) => with_kind("reko-theme-boss", kind),
        Theme::Mixed => plain("mixed"),
        Theme::Swarm => plain("swarm"),
        Theme::Siege => plain("siege"),
        Theme::Rescue => plain("rescue"),
    }
}

pub(crate) fn twist_of(text: &Text, run: &Run) -> String {
    run.setup().twist().map(|twist| name(text, twist)).unwrap_or_default()
}

pub(crate) fn streak(text: &Text, days: u64) -> String {
    text.say(&Message::new("reko-streak").counting(days))
}

/// The label, "assisted" or "practice", that says why a run is out of the high scores.
pub(crate) fn mark(text: &Text, is_assisted: bool, is_practice: bool) -> Option<String> {
    (is_assisted || is_practice)
        .then(|| text.get(if is_assisted { "reko-assisted" } else { "reko-practice" }))
}

pub(crate) fn blame(text: &Text, run: &Run) -> Option<String> {
    Some(cause(text, run, &run.hit()?.1))
}

pub(crate) fn cause(text: &Text, run: &Run, culprit: &Culprit) -> String {
    match culprit {
        Culprit::Beam(_) => text.get("reko-hit-by-beam"),
        Culprit::Enemy(enemy) => about(text, "hit-by-", enemy.kind),
        Culprit::Bullet(_) if run.rules().has_waves() => text.get("reko-hit-by-any-bullet"),
        Culprit::Bullet(_) => text.get("reko-hit-by-bullet"),
    }
}
