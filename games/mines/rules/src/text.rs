//! Reads a layout written as text: `*` for a mine and `.` for a safe cell.

use crate::{Layout, SizeError};

/// Lines and columns count from 1, as editors show them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("there is no board in it: write rows of '*' for a mine and '.' for a safe cell")]
    Empty,
    #[error("line {line}, column {column}: {found:?} is neither '*' (a mine) nor '.' (a safe cell)")]
    Symbol { line: usize, column: usize, found: char },
    #[error("line {line} has {found} cells, but the rows above it have {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// Blank lines, separators between cells, quotes and title lines above the board are passed over, so a
/// board reads the same after a trip through an editor or a spreadsheet.
pub fn parse_layout(text: &str) -> Result<Layout, TextError> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let rows = lines.filter(|(_, line)| !line.chars().all(is_filler)).skip_while(|(_, line)| is_title(line));
    let mut cells = Vec::new();
    let mut width = None;
    for (line, row) in rows {
        let before = cells.len();
        for (column, symbol) in (1..).zip(row.chars()) {
            match symbol {
                '*' | '.' => cells.push(symbol == '*'),
                // Word processors turn three dots into one character.
                '…' => cells.extend([false; 3]),
                found if !is_filler(found) => return Err(TextError::Symbol { line, column, found }),
                _ => {}
            }
        }
        let found = cells.len() - before;
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(TextError::Ragged { line, found, expected });
        }
    }
    let width = width.ok_or(TextError::Empty)?;
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    Ok(Layout::new(side(width), side(cells.len() / width), cells.into_iter())?)
}

fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// A title has at least two different letters, and more letters than cells. A row with a typing error in
/// it, or with `x` for its mines, does not pass for one, and gets its error.
fn is_title(line: &str) -> bool {
    let letters: Vec<char> =
        line.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    let cells = line.chars().filter(|symbol| matches!(symbol, '*' | '.')).count();
    letters.len() > cells && letters.iter().any(|&letter| letter != letters[0])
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
