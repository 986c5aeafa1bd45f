//! Reads boards written as text. A layout has `*` for a mine and `.` for a safe cell. A position has `.` for a hidden
//! cell, `F` for a flag and digits.

use crate::{Layout, Opened, Position, Size, SizeError};

/// Lines and columns count from 1, as editors show them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("there is no board in it: write rows of '*' for a mine and '.' for a safe cell")]
    Empty,
    #[error("line {line}, column {column}: {found:?} is neither '*' (a mine) nor '.' (a safe cell)")]
    Symbol { line: usize, column: usize, found: char },
    #[error(
        "line {line}, column {column}: {found:?} is not '.' (hidden), 'F' (flagged) or a number from 0 to 8"
    )]
    PositionSymbol { line: usize, column: usize, found: char },
    #[error("line {line} has {found} cells, but the rows above it have {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
}

type Line<'a> = (usize, &'a str);

/// Past either, a line is taken for a row. The length is in bytes.
const MOST_TITLES: usize = 200;
const LONGEST_TITLE: usize = 2000;

/// The lines that are not blank, each with its number.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).filter(|(_, line)| !line.chars().all(is_filler))
}

/// The symbols in row order, and a size with no mines.
fn grid<'a>(rows: impl Iterator<Item = Line<'a>>, is_position: bool) -> Result<(Size, Vec<u8>), TextError> {
    let (mut cells, mut width) = (Vec::new(), None);
    for (line, row) in rows {
        let before = cells.len();
        for (column, symbol) in (1..).zip(row.chars()) {
            match symbol {
                // The mines that a loss has shown are no part of what the player knew.
                '*' if is_position => cells.push(b'.'),
                '0'..='8' | 'F' | 'f' if is_position => cells.push(symbol.to_ascii_uppercase() as u8),
                '*' | '.' => cells.push(symbol as u8),
                // Word processors turn three dots into one character.
                '…' => cells.extend(b"..."),
                found if is_filler(found) => {}
                found if is_position => return Err(TextError::PositionSymbol { line, column, found }),
                found => return Err(TextError::Symbol { line, column, found }),
            }
        }
        let found = cells.len() - before;
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(TextError::Ragged { line, found, expected });
        }
    }
    let width = width.filter(|&width| width > 0).ok_or(TextError::Empty)?;
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    Ok((Size::new(side(width), side(cells.len() / width), 0)?, cells))
}

fn titles(text: &str) -> impl Iterator<Item = &str> {
    let lines = numbered_lines(text).take(MOST_TITLES).map(|(_, line)| line);
    lines.take_while(|line| line.len() <= LONGEST_TITLE && is_title(line))
}

fn board_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered_lines(text).skip(titles(text).count())
}

/// Blank lines, separators between cells, quotes and title lines above the board are passed over, so a
/// board reads the same after a trip through an editor or a spreadsheet.
pub fn parse_layout(text: &str) -> Result<Layout, TextError> {
    let (size, cells) = grid(board_lines(text), false)?;
    Ok(Layout::new(size.width(), size.height(), cells.into_iter().map(|symbol| symbol == b'*'))?)
}

/// A position with no mines stated.
pub(crate) fn read_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Position, TextError> {
    grid((1..).zip(rows), true).map(|(size, cells)| Position::new(size, cells))
}

/// It is a position if it has a number or a flag in it.
pub(crate) fn read(text: &str) -> Result<Opened, TextError> {
    if !board_lines(text).any(|(_, row)| row.contains(|symbol| matches!(symbol, '0'..='9' | 'F' | 'f'))) {
        return Ok(Opened::Board { layout: parse_layout(text)?, start: None });
    }
    let (size, cells) = grid(board_lines(text), true)?;
    let mines = titles(text).find_map(stated_mines);
    Ok(Opened::Position {
        position: Position::new(size, cells).with_mines(mines.unwrap_or(0))?,
        has_mines: mines.is_some(),
    })
}

/// From a title such as `30x16x99`, `30×16/99`, `Mines: 99` or `99 mines`.
fn stated_mines(title: &str) -> Option<u32> {
    let title = title.trim_matches(is_filler).to_lowercase();
    let sizes: Option<Vec<u32>> =
        title.split(['x', '×', '/']).map(|number| number.trim().parse().ok()).collect();
    if let Some(&[_, _, mines]) = sizes.as_deref() {
        return Some(mines);
    }
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let at = words.iter().position(|word| ["mines", "mine", "miinaa", "miinat"].contains(word))?;
    let number = |at: usize| words.get(at)?.parse().ok();
    let (before, after) = (at.checked_sub(1).and_then(number), number(at + 1));
    if title.contains([':', '=']) { after.or(before) } else { before.or(after) }
}

pub(crate) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | ';' | '|' | '"' | '`' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// A title states the mines, or has a word, and more letters than cells. A row with a typing error in
/// it, or with `x` for its mines, does not pass for one, and gets its error.
fn is_title(line: &str) -> bool {
    let letters: Vec<char> =
        line.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    let cells = line.chars().filter(|symbol| matches!(symbol, '*' | '.')).count();
    let is_plain_letter = |&letter: &char| letter == letters[0] || letter == 'f';
    let is_word = |word: &str| {
        word.len() >= 3 && word.chars().filter(|&letter| !matches!(letter, 'f' | 'F')).count() > 1
    };
    let has_word = line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
    stated_mines(line).is_some()
        || (letters.len() > cells && has_word && !letters.iter().all(is_plain_letter))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;

    #[test]
    fn a_board_reads_the_same_however_it_was_saved() {
        let clean = parse_layout("*...\n..*.\n").unwrap();
        assert_eq!((clean.size().width(), clean.size().height(), clean.size().mines()), (4, 2, 2));
        assert!(clean.is_mine(Cell::new(0, 0)) && clean.is_mine(Cell::new(2, 1)));
        for saved in [
            "*...\r\n..*.",
            "*...\r..*.\r",
            "\n  *...  \n\n..*.\t\n\n",
            "```text\n*...\n..*.\n```",
            "* . . .\n. . * .",
            "*,.,.,.\n.,.,*,.\n,,,\n",
            "\"*\";\".\";\".\";\".\"\n.\t.\t*\t.",
            "My best board, 1.3.2026\n\n*…\n..*.",
        ] {
            assert_eq!(parse_layout(saved).as_ref(), Ok(&clean), "{saved:?}");
        }
    }

    #[test]
    fn a_bad_board_is_answered_with_place_and_cause() {
        let error = |text| parse_layout(text).unwrap_err();
        assert_eq!(error("Title\n\n"), TextError::Empty);
        assert_eq!(error("..x.\n...."), TextError::Symbol { line: 1, column: 3, found: 'x' });
        assert_eq!(error("xxX.\n...."), TextError::Symbol { line: 1, column: 1, found: 'x' });
        assert_eq!(error("0011\n...."), TextError::Symbol { line: 1, column: 1, found: '0' });
        assert_eq!(error("...\n\n.."), TextError::Ragged { line: 3, found: 2, expected: 3 });
        assert_eq!(error("**\n**"), SizeError::Mines { most: 3 }.into());
        assert_eq!(error(&".".repeat(4097)), SizeError::Width.into());
    }
}
