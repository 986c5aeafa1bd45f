//! What the lines around a board say of it.

use super::symbols::is_filler;
use crate::Cell;

const MINE_WORDS: [&str; 8] = ["mines", "mine", "bombs", "miinaa", "miinat", "miinoja", "miina", "💣"];
const LEFT_WORDS: [&str; 4] = ["left", "remaining", "remain", "jäljellä"];

#[derive(Default)]
pub(super) struct Stated {
    /// Pairs of sides, in either order.
    pub sizes: Vec<[u32; 2]>,
    pub width: Option<u32>,
    pub height: Option<u32>,
    /// Each number that is given for all the mines.
    pub mines: Vec<u32>,
    /// Each number that is given for the mines that have no flag yet.
    pub mines_left: Vec<u32>,
    pub start: Option<Cell>,
}

/// Numbers, words, and the signs that join them: `5`, `x`, `4`, `mines`, `:`.
fn words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in line.to_lowercase().replace('×', "x").chars() {
        let goes_on = (letter.is_ascii_digit() && last.is_ascii_digit())
            || (letter.is_alphabetic() && last.is_alphabetic());
        match words.last_mut() {
            Some(word) if goes_on => word.push(letter),
            _ if is_filler(letter) => {}
            _ => words.push(letter.to_string()),
        }
        last = letter;
    }
    words
}

/// Whether the line is only a size, a date, a time or a serial number, some of which can be read as cells too.
pub(super) fn is_figures(line: &str) -> bool {
    let line = line.trim_matches(|letter| is_filler(letter) || matches!(letter, '(' | ')'));
    if line.len() > 40 {
        return false;
    }
    let words = words(line);
    let shape: Vec<&str> =
        words.iter().map(|word| if word.parse::<u64>().is_ok() { "n" } else { word }).collect();
    let has_year =
        || words.iter().any(|word| word.len() == 4 && (word.starts_with("19") || word.starts_with("20")));
    match shape[..] {
        ["n", "x", "n"] | ["n", "x", "n", "n"] | ["n", "x", "n", "x" | "/" | ":" | "-", "n"] => true,
        ["n", ":", "n", ..] | ["n", "/", "n", ..] => true,
        ["#", "n"] => !line.contains(is_filler),
        ["n", "-", "n", "-", "n", ..] | ["n", ".", "n", ".", "n", ..] => has_year(),
        _ => false,
    }
}

/// Whether the line is a short title such as `bv3: 7` or `4 bombs`, most of whose letters could also be cells.
pub(super) fn is_short_fact(line: &str) -> bool {
    let is_known = |word: &String| word == "bv" || (MINE_WORDS.contains(&word.as_str()) && word != "💣");
    line.len() <= 200 && words(line).iter().any(is_known)
}

impl Stated {
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut stated = Self::default();
        for line in lines.filter(|line| line.len() <= 2000) {
            let words = words(line);
            for at in 0..words.len() {
                stated.note(&Words { all: &words, at });
            }
        }
        stated
    }

    fn note(&mut self, words: &Words<'_>) {
        match words.get(0) {
            "x" if words.get(-2) != "x" => {
                if let (Some(one), Some(other)) = (words.number(-1), words.number(1)) {
                    self.sizes.push([one, other]);
                    self.mines.extend(words.number(3).filter(|_| matches!(words.get(2), "x" | "/")));
                }
            }
            "width" | "leveys" => self.width = words.value(0).or(self.width),
            "height" | "korkeus" => self.height = words.value(0).or(self.height),
            "start" if words.get(1) == ":" && words.get(4).is_empty() => {
                self.start = words.number(2).zip(words.number(3)).map(|(x, y)| Cell::new(x as i32, y as i32));
            }
            word if MINE_WORDS.contains(&word) => self.note_mines(words),
            _ => {}
        }
    }

    fn note_mines(&mut self, words: &Words<'_>) {
        let is_followed = LEFT_WORDS.contains(&words.get(1));
        let is_led = LEFT_WORDS.contains(&words.get(-1));
        let end = isize::from(is_followed);
        let before = words.lone_number(if is_led { -2 } else { -1 });
        let after = words.value(end);
        // "Level 2: 4 mines, 1 flag" has a number on each side, and so has "Width: 5 Mines: 4".
        let count = if matches!(words.get(end + 1), ":" | "=") { after.or(before) } else { before.or(after) };
        let counts = if is_followed || is_led { &mut self.mines_left } else { &mut self.mines };
        counts.extend(count);
    }
}

/// A line's words, seen from one of them.
struct Words<'a> {
    all: &'a [String],
    at: usize,
}

impl Words<'_> {
    fn get(&self, offset: isize) -> &str {
        self.at.checked_add_signed(offset).and_then(|at| self.all.get(at)).map_or("", String::as_str)
    }

    fn number(&self, offset: isize) -> Option<u32> {
        self.get(offset).parse().ok()
    }

    /// The number at `offset`, unless it is part of a size, a date or a serial number.
    fn lone_number(&self, offset: isize) -> Option<u32> {
        let is_joined = |side: isize| {
            matches!(self.get(offset + side), "x" | "/" | "-" | ".")
                && self.number(offset + 2 * side).is_some()
        };
        self.number(offset).filter(|_| !is_joined(-1) && !is_joined(1) && self.get(offset - 1) != "#")
    }

    /// The number after a word, and after any colon.
    fn value(&self, offset: isize) -> Option<u32> {
        self.lone_number(offset + if matches!(self.get(offset + 1), ":" | "=") { 2 } else { 1 })
    }
}
