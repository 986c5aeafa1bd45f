//! What is printed on the player's keys, as far as the host has said or their presses have shown.

use std::collections::BTreeMap;

use egui::Key;

/// The keys that stand for the mouse's buttons, from the middle one on. No keyboard has them.
pub(super) const MOUSE_KEYS: [Key; 4] = [Key::F31, Key::F32, Key::F33, Key::F34];
pub(super) const MOUSE_NAMES: [&str; 4] = ["Mouse 3", "Mouse 2", "Mouse 4", "Mouse 5"];

#[derive(Default)]
pub(super) struct Keyboard {
    /// By the key's place.
    printed: BTreeMap<Key, &'static str>,
    /// Each name that has been made, since a prompt is a `&'static str`. There are a few hundred at most.
    names: Vec<&'static str>,
}

/// A digit is printed on its key even where it takes Shift, and the other keys are named in words.
fn depends_on_layout(place: Key) -> bool {
    use Key::{
        Backslash, Backtick, CloseBracket, Comma, Equals, Minus, OpenBracket, Period, Quote, Semicolon, Slash,
    };
    let signs = [
        Minus,
        Equals,
        OpenBracket,
        CloseBracket,
        Backslash,
        Semicolon,
        Quote,
        Backtick,
        Comma,
        Period,
        Slash,
    ];
    (Key::A..=Key::Z).contains(&place) || signs.contains(&place)
}

impl Keyboard {
    /// A keyboard of another script has Latin letters on it too, in their US places.
    pub(super) fn learn(&mut self, place: Key, letter: char) {
        if !depends_on_layout(place) {
            return;
        } else if !matches!(letter, '!'..='~' | '¡'..='ž') {
            self.printed.remove(&place);
            return;
        }
        let name = if letter == 'ß' { letter.to_string() } else { letter.to_uppercase().collect() };
        let known = self.names.iter().copied().find(|&known| known == name);
        let name = known.unwrap_or_else(|| name.leak());
        if known.is_none() {
            self.names.push(name);
        }
        self.printed.insert(place, name);
    }

    /// The key that a press counts as. Plus and minus are meant by their signs, wherever those are, and the key
    /// that has one's usual place then takes the place of that one.
    pub(super) fn meant(&self, place: Key) -> Key {
        let has_sign =
            |sign: &str| self.printed.iter().find(|(_, printed)| **printed == sign).map(|(&place, _)| place);
        let [plus, minus] = ["+", "-"].map(has_sign);
        match Some(place) {
            pressed if pressed == plus => Key::Equals,
            pressed if pressed == minus => Key::Minus,
            _ if place == Key::Equals && plus.is_some() => {
                plus.filter(|&plus| plus != Key::Minus).or(minus).unwrap_or(Key::Minus)
            }
            _ if place == Key::Minus => minus.unwrap_or(place),
            _ => place,
        }
    }

    /// The name of the key whose press counts as `key`.
    pub(super) fn name(&self, key: Key) -> &'static str {
        let printed =
            self.printed.iter().find(|&(&place, _)| self.meant(place) == key).map(|(_, &name)| name);
        match (printed, MOUSE_KEYS.iter().position(|&mouse| mouse == key)) {
            (Some("="), _) => "+",
            (Some(name), _) => name,
            (None, Some(button)) => MOUSE_NAMES[button],
            (None, None) => usual_name(key),
        }
    }
}

pub(super) fn usual_name(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::Minus => "-",
        Key::Plus | Key::Equals => "+",
        Key::Comma => ",",
        Key::Period => ".",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        other => other.name(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLACES: [Key; 6] = [Key::W, Key::Minus, Key::Equals, Key::Slash, Key::CloseBracket, Key::Num1];

    #[test]
    fn each_key_is_named_as_it_is_printed_and_plus_and_minus_go_by_their_signs() {
        for (layout, printed, names) in [
            ("US", "w-=/]1", ["W", "-", "+", "/", "]", "1"]),
            ("Finnish", "w+´-¨1", ["W", "-", "+", "´", "¨", "1"]),
            ("German", "wß´-+1", ["W", "-", "+", "ß", "´", "1"]),
            ("French", "z)=!$&", ["Z", ")", "+", "!", "$", "1"]),
            ("Russian", "ц-=.ъ1", ["W", "-", "+", ".", "CloseBracket", "1"]),
        ] {
            let mut keyboard = Keyboard::default();
            for (place, letter) in PLACES.into_iter().zip(printed.chars()) {
                keyboard.learn(place, letter);
            }
            assert_eq!(PLACES.map(|key| keyboard.name(key)), names, "{layout}");
            let meant = PLACES.map(|place| keyboard.meant(place));
            assert!(PLACES.iter().all(|key| meant.contains(key)), "{layout}");
        }
    }
}
