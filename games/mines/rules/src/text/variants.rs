//! Boards of any shape and rule as text. Title lines such as `Shape: hex` say which, and each symbol has one meaning.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::titles::{self, Stated};
use super::{TextError, is_filler, numbered_lines, without_markup};
use crate::{Layout, Opened, Plot, Position, Rule, Shape, Size, Variant};

/// A title is looked for in so many lines at the start.
const TITLE_LINES: usize = 40;

/// A shape and a rule that a player has named, or a file states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asked {
    pub shape: Option<Shape>,
    pub rule: Option<Rule>,
}

impl From<Variant> for Asked {
    fn from(variant: Variant) -> Self {
        Self { shape: Some(variant.shape), rule: Some(variant.rule) }
    }
}

impl Asked {
    pub fn or_usual(self) -> Variant {
        Variant { shape: self.shape.unwrap_or_default(), rule: self.rule.unwrap_or_default() }
    }

    /// The variant that both ask for, unless they differ.
    pub(super) fn over(self, stated: Self) -> Result<Variant, TextError> {
        let shapes = stated.shape.map(Shape::name).zip(self.shape.map(Shape::name));
        let rules = stated.rule.map(Rule::name).zip(self.rule.map(Rule::name));
        match shapes.into_iter().chain(rules).find(|(stated, asked)| stated != asked) {
            Some((stated, asked)) => Err(TextError::TwoVariants(stated, asked)),
            None => {
                Ok(Self { shape: self.shape.or(stated.shape), rule: self.rule.or(stated.rule) }.or_usual())
            }
        }
    }

    /// Gives a board or a position what it does not have of its own. A replay must have it already.
    pub fn apply(self, opened: Opened) -> Result<Opened, TextError> {
        let over = |size: Size| {
            let shape = Some(size.shape()).filter(|&shape| shape != Shape::Square);
            self.over(Self { shape, rule: Some(size.rule()).filter(|&rule| rule != Rule::Classic) })
        };
        Ok(match opened {
            Opened::Board { layout, start } => {
                let variant = over(layout.size())?;
                Opened::Board { layout: layout.varied(variant)?, start }
            }
            Opened::Position { position, has_mines } => {
                let variant = over(position.size())?;
                Opened::Position { position: position.varied(variant)?, has_mines }
            }
            Opened::Recording(recording) => {
                self.over(recording.game.size().variant().into())?;
                Opened::Recording(recording)
            }
        })
    }
}

/// What the title lines state, and the text with those lines left empty.
pub(super) fn split_titles(text: &str) -> Result<(Asked, Cow<'_, str>), TextError> {
    let mut stated = Asked::default();
    let mut titles = Vec::new();
    for (line, words) in numbered_lines(text).take(TITLE_LINES).filter(|(_, words)| words.len() < 80) {
        let words = words.to_lowercase();
        let mut words = words.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        let [Some(key), Some(value), None] = [(); 3].map(|()| words.next()) else { continue };
        let unknown = TextError::UnknownVariant { line };
        match key {
            "shape" => {
                stated.shape =
                    Some(Shape::ALL.into_iter().find(|shape| shape.name() == value).ok_or(unknown)?)
            }
            "rule" => {
                stated.rule = Some(Rule::ALL.into_iter().find(|rule| rule.name() == value).ok_or(unknown)?)
            }
            _ => continue,
        }
        titles.push(line);
    }
    if titles.is_empty() {
        return Ok((stated, text.into()));
    }
    let kept = numbered_lines(text)
        .flat_map(|(line, words)| [if titles.contains(&line) { "" } else { words }, "\n"]);
    Ok((stated, kept.collect::<String>().into()))
}

/// Whether a line is mostly the symbols of cells, so that a stray one in it is an error.
fn is_row(line: &str) -> bool {
    let letters = || line.chars().filter(|&letter| !is_filler(letter));
    let symbols = letters().filter(|&letter| "0123456789abcdFf.…*_o~=".contains(letter)).count();
    let is_title = line.contains(':') || titles::is_figures(line) || titles::is_short_fact(line);
    !is_title && 4 * symbols >= 3 * letters().count().max(1)
}

fn rows_of(text: &str) -> impl Iterator<Item = &str> {
    numbered_lines(text).map(|(_, line)| line).filter(|line| is_row(line))
}

/// Whether it has a design's symbols beside plain ground. Alone they are just other programs' ways to write that.
pub(super) fn has_design(text: &str) -> bool {
    rows_of(text).any(|row| row.contains(['o', '_', '~', '='])) && is_plain(text)
}

/// Whether its hidden cells are dots, as ours are.
pub(super) fn is_plain(text: &str) -> bool {
    rows_of(text).any(|row| row.contains('.'))
}

/// The symbols of rows, which have line numbers, and the board's sides.
fn grid<'a, T>(
    rows: impl Iterator<Item = (usize, &'a str)>,
    symbol: impl Fn(char, usize, usize) -> Result<T, TextError>,
) -> Result<(Vec<T>, Size), TextError> {
    let mut cells = Vec::new();
    let mut width = None;
    for (line, row) in rows {
        let before = cells.len();
        for (column, found) in (1..).zip(row.chars()).filter(|&(_, found)| !is_filler(found)) {
            // Word processors turn three dots into one character.
            let (found, times) = if found == '…' { ('.', 3) } else { (found, 1) };
            for _ in 0..times {
                cells.push(symbol(found, line, column)?);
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
    let size = Size::new(side(width), side(cells.len() / width), 0)?;
    Ok((cells, size))
}

fn position<'a>(
    rows: impl Iterator<Item = (usize, &'a str)>,
    variant: Variant,
) -> Result<Position, TextError> {
    let (cells, size) = grid(rows, |found, line, column| match found {
        '.' | '*' => Ok(b'.'),
        'F' | 'f' => Ok(b'F'),
        '~' | '_' => Ok(found as u8),
        _ if found.is_digit(u32::from(variant.highest_number()) + 1) => Ok(found.to_ascii_lowercase() as u8),
        _ => Err(TextError::PositionSymbol { line, column, found }),
    })?;
    Ok(Position::new(size.varied(variant)?, cells))
}

/// The rows of a position as programs write it, with no mines stated.
pub(crate) fn read_rows<'a>(
    rows: impl Iterator<Item = &'a str>,
    variant: Variant,
) -> Result<Position, TextError> {
    position((1..).zip(rows), variant)
}

/// The numbers of the first and the last line of the board. A spoilt row among them or next to them is part of it, so
/// that it is an error and not a smaller board.
fn span_of_rows(lines: &[(usize, &str)]) -> Option<RangeInclusive<usize>> {
    let width = |words: &str| words.chars().filter(|&letter| !is_filler(letter)).count();
    let &(_, first) = lines.iter().find(|(_, words)| is_row(words))?;
    let is_spoilt =
        |words: &str| width(words) == width(first) && words.contains(['.', '*']) && !words.contains(':');
    let mut rows = lines.iter().filter(|(_, words)| is_row(words) || is_spoilt(words)).map(|&(line, _)| line);
    let top = rows.next()?;
    Some(top..=rows.next_back().unwrap_or(top))
}

pub(super) fn read(text: &str, variant: Variant) -> Result<Opened, TextError> {
    let plain: Vec<_> = numbered_lines(text).map(|(line, words)| (line, without_markup(words))).collect();
    let lines = || plain.iter().map(|(line, words)| (*line, &**words));
    let span = span_of_rows(&lines().collect::<Vec<_>>()).ok_or(TextError::Empty)?;
    let rows = || lines().filter(|(line, words)| span.contains(line) && !words.chars().all(is_filler));
    let stated = Stated::of(lines().filter(|(line, _)| !span.contains(line)).map(|(_, words)| words));
    let mines = stated.mines.first().copied();
    let has = |is_wanted: fn(char) -> bool| rows().any(|(_, row)| row.contains(is_wanted));
    if has(|symbol| symbol.is_ascii_hexdigit()) || !has(|symbol| "*o=".contains(symbol)) && mines > Some(0) {
        let position = position(rows(), variant)?.with_mines(mines.unwrap_or(0))?;
        return Ok(Opened::Position { position, has_mines: mines.is_some() });
    }
    let (plots, size) = grid(rows(), |found, line, column| {
        Plot::of_symbol(found).ok_or(TextError::Symbol { line, column, found })
    })?;
    let layout = Layout::designed(size.width(), size.height(), variant, &plots)?;
    match mines {
        Some(mines) if mines != layout.size().mines() => {
            Err(TextError::TwoCounts(mines, layout.size().mines()))
        }
        _ => Ok(Opened::Board { start: stated.start.filter(|&cell| size.contains(cell)), layout }),
    }
}

/// A board or a position as text that reads back the same. `None` for a game whose mines were never laid.
pub fn write_text(opened: &Opened) -> Option<String> {
    let (size, rows, last_title) = match opened {
        Opened::Position { position, has_mines } => (
            position.size(),
            position.rows(),
            has_mines.then(|| format!("Mines: {}", position.size().mines())),
        ),
        _ => {
            let (layout, start) = opened.board()?;
            let start =
                start.filter(|_| !layout.is_usual()).map(|cell| format!("Start: {},{}", cell.x, cell.y));
            (layout.size(), layout.rows(), start)
        }
    };
    let is_usual = size.variant() == Variant::USUAL && !rows.iter().any(|row| row.contains(['_', 'o', '~']));
    let titles = [format!("Shape: {}", size.shape().name()), format!("Rule: {}", size.rule().name())];
    let lines = titles.into_iter().filter(|_| !is_usual).chain(last_title).chain(rows);
    Some(lines.map(|line| line + "\n").collect())
}
