//! The ways in which people write one cell.

use crate::MAX_SIDE;

/// A cell as it was written, with the spellings of one thing brought together: a digit, or one of the bytes below.
pub(super) type Symbol = u8;

pub(super) const FLAG: Symbol = b'F';
pub(super) const HIDDEN: Symbol = b'H';
/// A space or an empty field, where that is taken for a cell.
pub(super) const GAP: Symbol = b' ';
/// Programs that keep a board as numbers write a mine as 9 or -1.
pub(super) const NINE: Symbol = b'9';
pub(super) const MINES: &[Symbol] = b"*XMB#9";
/// Symbols for a safe cell in a layout. In a position they are hidden cells, unless they stand for 0. `w`, `k` and `c`
/// stand for white, black and coloured squares.
pub(super) const BLANKS: &[Symbol] = b".-_Owkc ";

/// The first character of a line that is not a cell. The column counts from 1.
#[derive(Clone, Copy)]
pub(super) struct Stray {
    pub column: usize,
    pub found: char,
}

/// What lies between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    /// Any filler, or none.
    Loose,
    /// Nothing, so a space is a cell.
    Tight,
    /// Exactly one of this separator, so an empty field is a cell.
    Fields(char),
}

/// Whether a character takes no room on the screen.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}' | '\u{1A}')
}

pub(crate) fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter) || ",;|\"'`\\[]“”│┃║".contains(letter)
}

pub(super) fn of_letter(letter: char) -> Option<Symbol> {
    Some(match letter.to_ascii_uppercase() {
        plain @ ('0'..='9' | '*' | '.' | 'F' | 'H' | 'X' | 'M' | 'B' | '#' | '-' | '_' | 'O') => plain as u8,
        '💣' | '💥' | '🧨' | '∗' | '✱' | '＊' => b'*',
        '❌' => b'X',
        '🚩' | '⚑' | '⛳' => FLAG,
        '?' | '❓' | '❔' => HIDDEN,
        '·' | '∙' | '⋅' => b'.',
        '–' => b'-',
        '⬜' | '◻' | '◽' | '▫' | '□' | '☐' | '🔳' => b'w',
        '⬛' | '◼' | '◾' | '▪' | '■' | '🔲' => b'k',
        '🟦' | '🟩' | '🟫' | '🟨' | '🟪' | '🟧' => b'c',
        _ => return None,
    })
}

/// The symbol for a chat emoji code, such as `:bomb:`, at the start of `text`, and the code's length.
fn of_short_code(text: &str) -> Option<(Symbol, usize)> {
    const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let rest = text.strip_prefix(':')?;
    let name = &rest[..rest.bytes().take(32).position(|byte| byte == b':')?];
    let symbol = match name {
        "bomb" | "boom" | "collision" => b'*',
        "x" => b'X',
        "triangular_flag_on_post" | "triangular_flag" | "flag" => FLAG,
        "question" | "grey_question" => HIDDEN,
        _ if name.starts_with("white_") && name.contains("square") => b'w',
        _ if name.starts_with("black_") && name.contains("square") => b'k',
        _ if name.ends_with("_square") => b'c',
        _ => b'0' + NUMBERS.iter().position(|&number| number == name)? as u8,
    };
    Some((symbol, name.len() + 2))
}

/// Calls `take` with each cell of a line and its place in bytes. It stops once the line is plainly too wide.
pub(super) fn scan(line: &str, is_tight: bool, mut take: impl FnMut(Symbol, usize)) -> Result<(), Stray> {
    let mut at = 0;
    let mut count = 0;
    while let Some(letter) = line[at..].chars().next().filter(|_| count < 2 * MAX_SIDE) {
        let mut length = letter.len_utf8();
        let mut symbol = of_letter(letter);
        if letter == '-' && is_minus_one(line, at) {
            symbol = Some(NINE);
            length = 2;
        } else if letter == '…' {
            // Word processors turn three dots into one character.
            symbol = Some(b'.');
            for _ in 0..2 {
                take(b'.', at);
            }
        } else if is_tight && matches!(letter, ' ' | '\u{A0}') {
            symbol = Some(GAP);
        } else if symbol.is_none() && !is_filler(letter) {
            let code = of_short_code(&line[at..]).ok_or_else(|| stray(line, at))?;
            symbol = Some(code.0);
            length = code.1;
        }
        if let Some(symbol) = symbol {
            take(symbol, at);
            count += 1;
        }
        at += length;
    }
    Ok(())
}

/// Whether the `-1` at `at` is a word of its own, in a row of several words.
fn is_minus_one(line: &str, at: usize) -> bool {
    let Some(after) = line[at..].strip_prefix("-1") else { return false };
    let neighbours = [line[..at].chars().next_back(), after.chars().next()];
    neighbours.iter().flatten().all(|&letter| is_filler(letter))
        && line.trim_matches(is_filler).contains(is_filler)
}

pub(super) fn stray(line: &str, at: usize) -> Stray {
    Stray { column: line[..at].chars().count() + 1, found: line[at..].chars().next().unwrap_or(' ') }
}

pub(super) fn cells(line: &str, spacing: Spacing) -> Result<Vec<Symbol>, Stray> {
    let mut cells = Vec::new();
    let Spacing::Fields(separator) = spacing else {
        scan(line, spacing == Spacing::Tight, |symbol, _| cells.push(symbol))?;
        return Ok(cells);
    };
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    for field in framed.unwrap_or(line).split(separator).take(2 * MAX_SIDE as usize) {
        let before = cells.len();
        scan(field, false, |symbol, _| cells.push(symbol))?;
        if cells.len() == before {
            cells.push(GAP);
        }
    }
    Ok(cells)
}
