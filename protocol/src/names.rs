//! Players' names, which are the only free text that one player can show to another.

pub const NAME_LETTERS: usize = 24;

/// The name that was typed, without the spaces around it, if it is fit to be shown.
pub fn name(typed: &str) -> Option<&str> {
    let name = typed.trim();
    ((1..=NAME_LETTERS).contains(&name.chars().count()) && !name.contains(store::reaches_outside))
        .then_some(name)
}
