//! The names of boards, first-click rules and patterns, and the messages for invalid sizes.

use arcade_ui::{Message, Text};
use mines_rules::{FirstClick, MAX_SIDE, Pattern, Preset, Size, SizeError};

pub(crate) fn dimensions(size: Size) -> String {
    format!("{}×{}/{}", size.width(), size.height(), size.mines())
}

pub(crate) fn preset_name(text: &Text, preset: Preset) -> String {
    text.get(&format!("mines-preset-{}", preset.name()))
}

/// A preset's name, or else the dimensions.
pub(crate) fn board_name(text: &Text, size: Size) -> String {
    Preset::of(size).map_or_else(|| dimensions(size), |preset| preset_name(text, preset))
}

pub(crate) fn rule_name(text: &Text, rule: FirstClick) -> String {
    text.get(&format!("mines-rule-{}", rule.name()))
}

pub(crate) fn pattern_name(text: &Text, pattern: Pattern) -> String {
    text.get(&format!("mines-pattern-{}", pattern.name()))
}

pub(crate) fn seconds(text: &Text, ms: u64) -> String {
    text.say(&Message::new("mines-seconds").with("seconds", text.hundredths(ms as f64 / 1000.0)))
}

/// What `asked` promises on a board of `size`, and whether that is less than was asked for.
pub(crate) fn rule_promise(text: &Text, asked: FirstClick, size: Size) -> (String, bool) {
    if asked.on(size) == asked {
        (text.get(&format!("mines-promise-{}", asked.name())), false)
    } else {
        (text.get("mines-too-dense"), true)
    }
}

pub fn size_message(error: SizeError) -> Message {
    match error {
        SizeError::Width => Message::new("mines-bad-width").with("most", MAX_SIDE),
        SizeError::Height => Message::new("mines-bad-height").with("most", MAX_SIDE),
        SizeError::Mines { most } => Message::new("mines-bad-mines").with("most", most),
    }
}
