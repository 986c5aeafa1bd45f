//! Tells the rows of a board from what mail, forums and people put around them.

use std::borrow::Cow;

use super::symbols::{self, Spacing, is_filler};
use super::{TextError, labels, titles};
use crate::{MAX_SIDE, SizeError};

/// Limits on the number of title lines and on one's length in bytes. Past either, a line counts as a faulty row.
const MOST_TITLES: usize = 200;
const LONGEST_TITLE: usize = 2000;
/// Room for the tallest board with a line between each two rows, and its titles.
const MOST_LINES: usize = 2 * MAX_SIDE as usize + 2 * MOST_TITLES;
/// Several times the widest row of emoji, in bytes.
const LONGEST_LINE: usize = 1 << 20;
const TAGS: [&str; 16] = [
    "code",
    "pre",
    "quote",
    "spoiler",
    "font",
    "size",
    "tt",
    "noparse",
    "br",
    "p",
    "div",
    "span",
    "blockquote",
    "table",
    "tr",
    "td",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Blank,
    /// A border, or the line under a table's heading.
    Rule,
    /// All of it is cells, perhaps after a label. A date or a row of labels can be that too.
    Row,
    /// Neither cells nor words. Beside rows of the same length, the line is taken for a row with a typing error.
    Odd,
    Words,
}

pub(super) struct Line<'a> {
    /// The line number, counted from 1.
    pub number: usize,
    pub text: Cow<'a, str>,
    pub kind: Kind,
}

fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The lines that are not blank, each with its number.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    numbered(text).filter(|(_, line)| !line.chars().all(is_filler))
}

/// The length of the forum's or web page's tag with which `text` begins.
fn tag_length(text: &str) -> Option<usize> {
    if text.starts_with(">!") || text.starts_with("!<") {
        return Some(2);
    }
    let closing = match text.bytes().next()? {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    let end = text.bytes().take(120).position(|byte| byte == closing)?;
    let name = text[1..end].trim_start_matches('/').split([' ', '=', '/']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 1)
}

/// Makes the marks of quoted mail and all tags invisible, so that the rest keeps its columns.
pub(crate) fn without_markup(line: &str) -> Cow<'_, str> {
    if !line.contains(['>', '[', '<']) || line.len() > LONGEST_LINE {
        return line.into();
    }
    let mut quoted = 0;
    while let Some(rest) = line[quoted..].trim_start().strip_prefix('>').filter(|rest| !rest.starts_with('!'))
    {
        quoted = line.len() - rest.strip_prefix(' ').unwrap_or(rest).len();
    }
    let mut plain = String::new();
    let mut hidden_until = quoted;
    for (at, letter) in line.char_indices() {
        if at >= hidden_until {
            hidden_until = at + tag_length(&line[at..]).unwrap_or(0);
        }
        plain.push(if at < hidden_until { '\u{200B}' } else { letter });
    }
    plain.into()
}

/// Whether the line holds a real word, which tells a title from a row with a typing error.
fn has_a_word(line: &str) -> bool {
    let is_word = |word: &str| {
        let mut others = word.chars().filter(|&letter| symbols::of_letter(letter).is_none());
        others.next().is_some_and(|first| others.any(|other| other != first))
    };
    let letters = line.chars().filter(|letter| letter.is_alphabetic()).count();
    let mut words = line.split(|letter: char| !letter.is_alphabetic());
    (letters > line.matches(['*', '.']).count().max(2) && words.any(is_word)) || titles::is_short_fact(line)
}

fn kind_of(line: &str) -> Kind {
    let is_cells = |text: &str| symbols::cells(text, Spacing::Loose).is_ok_and(|cells| !cells.is_empty());
    let is_rule =
        |letter: char| is_filler(letter) || "-_=+:~—".contains(letter) || ('─'..='╿').contains(&letter);
    if line.chars().all(is_filler) {
        Kind::Blank
    } else if line.chars().all(is_rule) {
        Kind::Rule
    } else if is_cells(line) || labels::without_any(line).is_some_and(is_cells) {
        Kind::Row
    } else if line.len() <= LONGEST_TITLE
        && (has_a_word(line) || titles::is_figures(line) || labels::columns(line).is_some())
    {
        Kind::Words
    } else {
        Kind::Odd
    }
}

impl Line<'_> {
    /// The error for a line that should be a row.
    pub(super) fn not_a_row(&self) -> TextError {
        match symbols::cells(&self.text, Spacing::Loose) {
            Err(stray) => TextError::Symbol { line: self.number, column: stray.column, found: stray.found },
            Ok(_) => TextError::Empty,
        }
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Line<'_>>, TextError> {
    let mut lines = Vec::new();
    let mut written = 0;
    let mut titles = 0;
    for (number, text) in numbered(text).filter(|(_, text)| !text.is_empty()) {
        let text = without_markup(text);
        if text.len() > LONGEST_LINE && !text.chars().all(is_filler) {
            let line = Line { number, text, kind: Kind::Odd };
            return Err(if line.not_a_row() == TextError::Empty {
                SizeError::Width.into()
            } else {
                line.not_a_row()
            });
        }
        let line = Line { number, kind: kind_of(&text), text };
        written += usize::from(line.kind != Kind::Blank);
        titles += usize::from(matches!(line.kind, Kind::Words | Kind::Odd));
        if titles > MOST_TITLES {
            return Err(line.not_a_row());
        } else if written > MOST_LINES {
            return Err(SizeError::Height.into());
        } else if line.kind != Kind::Blank || lines.len() < MOST_LINES {
            lines.push(line);
        }
    }
    restore_dashed_rows(&mut lines);
    Ok(lines)
}

/// On a board whose cells are dashes, reclassifies a line of as many dashes as a row instead of a border.
fn restore_dashed_rows(lines: &mut [Line<'_>]) {
    let cells_of = |line: &Line<'_>| symbols::cells(&line.text, Spacing::Loose).unwrap_or_default();
    for dash in [b'-', b'_'] {
        let is_dashed = |line: &&Line<'_>| {
            line.kind == Kind::Row && line.text.contains(char::from(dash)) && !titles::is_figures(&line.text)
        };
        let Some(model) = lines.iter().filter(is_dashed).map(cells_of).find(|cells| cells.contains(&dash))
        else {
            continue;
        };
        for line in lines.iter_mut().filter(|line| line.kind == Kind::Rule) {
            if cells_of(line) == vec![dash; model.len()] {
                line.kind = Kind::Row;
            }
        }
    }
}
