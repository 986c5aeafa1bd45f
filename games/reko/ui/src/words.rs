//! The names of the game's things, in the player's language.

use arcade_ui::{Message, Text};
use reko_rules::{Culprit, Mode, Run, Theme};
use serde::Serialize;

/// The message `reko-{prefix}{name}`, where the name is the one that bots know the thing by.
pub(crate) fn about(text: &Text, prefix: &str, thing: impl Serialize) -> String {
    text.get(&format!("reko-{prefix}{}", store::to_json(&thing).as_str().unwrap_or_default()))
}

pub(crate) fn name(text: &Text, thing: impl Serialize) -> String {
    about(text, "", thing)
}

/// "Level" or "Wave".
pub(crate) fn level_word(text: &Text, mode: Mode) -> String {
    text.get(if mode.rules().has_waves() { "reko-wave" } else { "reko-level" })
}

pub(crate) fn level(text: &Text, run: &Run) -> String {
    match run.level() {
        0 => text.get("reko-tutorial"),
        level => format!("{} {level}", level_word(text, run.rules().mode)),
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
    Some(match run.hit()?.1 {
        Culprit::Enemy(enemy) => about(text, "hit-by-", enemy.kind),
        Culprit::Bullet(_) if run.rules().has_waves() => text.get("reko-hit-by-any-bullet"),
        Culprit::Bullet(_) => text.get("reko-hit-by-bullet"),
    })
}
