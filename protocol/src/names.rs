//! Players' names, which are the only free text that one player can show to another.

pub const NAME_LETTERS: usize = 24;

/// A line break, or a mark that turns the direction of the text after it.
pub fn reaches_outside(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The name that was typed, without the spaces around it, if it is fit to be shown.
pub fn name(typed: &str) -> Option<&str> {
    let name = typed.trim();
    ((1..=NAME_LETTERS).contains(&name.chars().count()) && !name.contains(reaches_outside)).then_some(name)
}
