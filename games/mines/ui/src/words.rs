//! The names of boards, first-click rules and patterns, and the messages for invalid sizes.

use arcade_ui::{Message, Text};
use mines_rules::{
    FirstClick, MAX_SIDE, MOST_RULED_CELLS, Pattern, Preset, Rule, Shape, Size, SizeError, Variant, mission,
};

use crate::launch::Errand;

pub(crate) fn dimensions(size: Size) -> String {
    format!("{}×{}/{}", size.width(), size.height(), size.mines())
}

pub(crate) fn preset_name(text: &Text, preset: Preset) -> String {
    text.get(&format!("mines-preset-{}", preset.name()))
}

pub(crate) fn shape_name(text: &Text, shape: Shape) -> String {
    text.get(&format!("mines-shape-{}", shape.name()))
}

pub(crate) fn rule_name(text: &Text, rule: Rule) -> String {
    text.get(&format!("mines-law-{}", rule.name()))
}

/// `name`, and after it whatever is unusual in the variant.
pub(crate) fn with_variant(text: &Text, name: String, Variant { shape, rule }: Variant) -> String {
    let unusual = [
        (shape != Shape::Square).then(|| shape_name(text, shape)),
        (rule != Rule::Classic).then(|| rule_name(text, rule)),
    ];
    [name].into_iter().chain(unusual.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

/// A sentence on an unusual shape, and one on an unusual rule. Empty if there is neither.
pub(crate) fn variant_note(text: &Text, Variant { shape, rule }: Variant) -> String {
    let keys = [
        (shape != Shape::Square).then(|| format!("mines-shape-{}-note", shape.name())),
        (rule != Rule::Classic).then(|| format!("mines-law-{}-note", rule.name())),
    ];
    keys.iter().flatten().map(|key| text.get(key)).collect::<Vec<_>>().join(" ")
}

/// A preset's name or else the dimensions, with the variant.
pub(crate) fn board_name(text: &Text, size: Size) -> String {
    with_variant(
        text,
        Preset::of(size).map_or_else(|| dimensions(size), |preset| preset_name(text, preset)),
        size.variant(),
    )
}

/// One of a campaign field's texts: its name, or with `-orders` its briefing.
pub(crate) fn of_mission(text: &Text, number: usize, ending: &str) -> String {
    mission(number)
        .map(|mission| text.get(&format!("mines-field-{}{ending}", mission.name)))
        .unwrap_or_default()
}

pub(crate) fn errand_name(text: &Text, errand: Errand) -> String {
    match errand {
        Errand::Field(number) => format!("{number}. {}", of_mission(text, number, "")),
        Errand::Weekly(monday) => format!("{} {monday}", text.get("mines-weekly")),
    }
}

pub(crate) fn first_click_name(text: &Text, rule: FirstClick) -> String {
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
        SizeError::TooSmallToWrap => Message::new("mines-bad-wrap"),
        SizeError::TooLargeForRule => Message::new("mines-bad-ruled").with("most", MOST_RULED_CELLS),
        SizeError::Width => Message::new("mines-bad-width").with("most", MAX_SIDE),
        SizeError::Height => Message::new("mines-bad-height").with("most", MAX_SIDE),
        SizeError::Mines { most } => Message::new("mines-bad-mines").with("most", most),
    }
}
