//! Text from players and their files, which must stay within its own field wherever it is shown.

/// Whether it is one of Unicode's marks that set the direction of the text around them.
pub fn turns_direction(letter: char) -> bool {
    matches!(letter, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether it could break a line, command a terminal, or turn the text around it.
pub fn reaches_outside(letter: char) -> bool {
    letter.is_control() || turns_direction(letter) || matches!(letter, '\u{2028}' | '\u{2029}')
}

/// At most so many letters of `text`, with a question mark for each that reaches outside.
pub fn contained(text: &str, letters: usize) -> String {
    text.chars().take(letters).map(|letter| if reaches_outside(letter) { '?' } else { letter }).collect()
}
