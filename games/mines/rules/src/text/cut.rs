//! A cut is one way to interpret a text: which lines are the board's rows, and what separates their cells.

use super::TextError;
use super::labels::{self, Clarity};
use super::lines::{Kind, Line};
use super::meaning::{Grid, Nonsense};
use super::symbols::{self, GAP, Spacing, Stray, Symbol, is_filler};
use super::titles::{self, Stated};
use crate::{Opened, Size};

/// At each end of the board, at most this many lines that look like rows may be titles or labels instead.
const MOST_DOUBTFUL: usize = 3;

#[derive(Clone)]
pub(super) struct Cut<'a> {
    lines: &'a [Line<'a>],
    /// The place of each row among the lines, and its text without any label.
    rows: Vec<(usize, &'a str)>,
    spacing: Spacing,
    /// The indices of the lines that look like rows, but that this cut leaves out.
    dropped: Vec<usize>,
    labels: Option<Clarity>,
}

/// A board that a cut gives.
pub(super) struct Reading {
    pub opened: Opened,
    /// The evidence for this reading is weak, so it is used only if there is no other.
    pub is_last_resort: bool,
}

impl<'a> Cut<'a> {
    /// Every cut of the lines, from the one that reads the most text as cells to the one that reads the least.
    pub(super) fn all(lines: &'a [Line<'a>]) -> Vec<Self> {
        let places: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].kind == Kind::Row).collect();
        let is_doubtful = |at: &&usize| {
            let text = &*lines[**at].text;
            text.len() <= 40 || labels::columns(text).is_some() || labels::is_tens(text)
        };
        let above = places.iter().take(MOST_DOUBTFUL).take_while(is_doubtful).count();
        let below = places.iter().rev().take(MOST_DOUBTFUL).take_while(is_doubtful).count();
        let mut cuts = Vec::new();
        for top in 0..=above {
            for bottom in (0..=below).take_while(|bottom| top + bottom < places.len()) {
                let end = places.len() - bottom;
                let rows = places[top..end].iter().map(|&at| (at, &*lines[at].text)).collect();
                let dropped = [&places[..top], &places[end..]].concat();
                let cut = Self { lines, rows, spacing: Spacing::Loose, dropped, labels: None };
                cuts.extend(cut.with_and_without_labels().into_iter().flat_map(Self::in_each_spacing));
            }
        }
        cuts
    }

    fn with_and_without_labels(self) -> Vec<Self> {
        let texts: Vec<&str> = self.rows.iter().map(|&(_, text)| text).collect();
        let Some((texts, clarity)) = labels::strip(&texts) else { return vec![self] };
        let rows = self.rows.iter().map(|&(at, _)| at).zip(texts).collect();
        let labelled = Self { rows, labels: Some(clarity), ..self.clone() };
        // In a position whose zeros are spaces, a number can stand apart from the rest without being a label.
        if clarity == Clarity::Plain {
            vec![Self { spacing: Spacing::Tight, ..self }, labelled]
        } else {
            vec![self, labelled]
        }
    }

    fn in_each_spacing(self) -> Vec<Self> {
        let mut spacings = vec![Spacing::Tight];
        for separator in [',', ';', '\t', '|'] {
            if self.rows.iter().all(|(_, text)| text.contains(separator) && !text.contains("||")) {
                spacings.push(Spacing::Fields(separator));
            }
        }
        let others = spacings.into_iter().filter(|&spacing| spacing != self.spacing);
        let mut cuts: Vec<Self> = others.map(|spacing| Self { spacing, ..self.clone() }).collect();
        cuts.push(self);
        cuts
    }

    /// Whether the cut is plain enough for its error to be reported. The last such cut's error is the one shown.
    pub(super) fn is_ordinary(&self) -> bool {
        self.spacing == Spacing::Loose
            && self.labels != Some(Clarity::Joined)
            && self.dropped.iter().all(|&at| self.is_plainly_no_row(at))
    }

    fn is_plainly_no_row(&self, at: usize) -> bool {
        let is_heading =
            |at: usize| self.lines.get(at).is_some_and(|line| labels::columns(&line.text).is_some());
        let text = &self.lines[at].text;
        let is_over_units =
            labels::is_tens(text) && is_heading(at + 1) && self.lines[at + 1].text.contains('9');
        titles::is_figures(text) || is_heading(at) || is_over_units
    }

    /// The boards or errors that this cut gives. Empty if the cut does not apply to the text.
    pub(super) fn readings(&self) -> Vec<Result<Reading, TextError>> {
        let Some(is_last_resort) = self.weigh_dropped() else { return Vec::new() };
        let (grid, numbers) = match self.grid() {
            Ok(Some(found)) => found,
            Ok(None) => return Vec::new(),
            Err(error) => return vec![Err(error)],
        };
        let is_last_resort = is_last_resort || self.leaves_out_an_empty_row(grid.size.width() as usize);
        let is_blank = grid.cells.iter().all(|&cell| cell == grid.cells[0]);
        let fits = |at: &usize| {
            labels::columns(&self.lines[*at].text).is_none_or(|count| count == grid.size.width() as usize)
        };
        let has_labels = self.labels.is_some_and(|clarity| clarity != Clarity::Plain)
            || self.dropped.iter().any(|&at| !titles::is_figures(&self.lines[at].text));
        if !self.dropped.iter().all(fits) || (is_blank && has_labels) {
            return Vec::new();
        }
        let around =
            (0..self.lines.len()).filter(|at| self.lines[*at].kind != Kind::Row || self.dropped.contains(at));
        let stated = Stated::of(around.map(|at| &*self.lines[at].text));
        if let Err(error) = self.check_surroundings(grid.size).and(check_size(grid.size, &stated)) {
            return vec![Err(error)];
        }
        let has_foreign_lines = !self.dropped.iter().all(|&at| self.is_plainly_no_row(at));
        let is_plain_layout = || grid.cells.iter().all(|cell| !cell.is_ascii_digit());
        let mut readings = Vec::new();
        for meaning in grid.meanings(&stated) {
            if !has_foreign_lines || (matches!(meaning, Ok(Opened::Board { .. })) && is_plain_layout()) {
                let opened = meaning.map_err(|nonsense| self.locate(nonsense, &numbers));
                readings.push(opened.map(|opened| Reading { opened, is_last_resort }));
            }
        }
        readings
    }

    /// Whether the cut omits a line of spaces or empty fields next to the rows that could be a position's row of zeros.
    fn leaves_out_an_empty_row(&self, width: usize) -> bool {
        let beside = [self.rows[0].0.wrapping_sub(1), self.rows[self.rows.len() - 1].0 + 1];
        let empty_rows =
            [" ".repeat(width), ",".repeat(width - 1), ";".repeat(width - 1), "\t".repeat(width - 1)];
        let mut lines = beside.into_iter().filter_map(|at| self.lines.get(at));
        self.spacing == Spacing::Loose && lines.any(|line| empty_rows.iter().any(|row| line.text == *row))
    }

    /// `None` if a dropped line must be a row, and otherwise whether the cut is a last resort. A line such as `42`
    /// or `Bob` can be passed over only beside rows with which it shares no symbol.
    fn weigh_dropped(&self) -> Option<bool> {
        let mut is_last_resort = self.labels == Some(Clarity::Joined);
        for &at in &self.dropped {
            let text = &self.lines[at].text;
            if self.is_plainly_no_row(at) {
                is_last_resort |=
                    !titles::is_figures(text) && !text.trim_matches(is_filler).contains(is_filler);
                continue;
            }
            let own = symbols::cells(text, Spacing::Loose).unwrap_or_default();
            let shares = |(_, row): &(usize, &str)| {
                symbols::cells(row, Spacing::Loose)
                    .is_ok_and(|cells| cells.iter().any(|cell| own.contains(cell)))
            };
            if own.contains(&b'*') || self.rows.iter().any(shares) {
                return None;
            }
            is_last_resort = true;
        }
        Some(is_last_resort)
    }

    /// The grid of symbols and each row's line number. `None` if the spacing finds no cell that loose spacing would
    /// not.
    fn grid(&self) -> Result<Option<(Grid, Vec<usize>)>, TextError> {
        let is_loose = self.spacing == Spacing::Loose;
        let has_spaces = |text: &str| text.contains([' ', '\u{A0}']);
        if self.spacing == Spacing::Tight
            && !self.lines.iter().any(|line| line.kind != Kind::Words && has_spaces(&line.text))
        {
            return Ok(None);
        }
        let mut rows: Vec<(usize, Vec<Symbol>)> = Vec::new();
        for &(at, text) in &self.rows {
            rows.push((
                at,
                symbols::cells(text, self.spacing).map_err(|stray| self.stray_in(at, text, stray))?,
            ));
        }
        if !is_loose {
            self.add_gaps(&mut rows);
            if !rows.iter().any(|(_, cells)| cells.contains(&GAP)) {
                return Ok(None);
            }
        }
        let expected = rows[0].1.len();
        if let Some((at, cells)) = rows.iter().find(|(_, cells)| cells.len() != expected) {
            Size::new(expected.max(cells.len()) as u32, 1, 0)?;
            return Err(TextError::Ragged { line: self.lines[*at].number, found: cells.len(), expected });
        }
        let size = Size::new(expected as u32, rows.len() as u32, 0)?;
        let numbers = rows.iter().map(|&(at, _)| self.lines[at].number).collect();
        Ok(Some((Grid { size, cells: rows.into_iter().flat_map(|(_, cells)| cells).collect() }, numbers)))
    }

    /// Puts back the trailing spaces that an editor has trimmed, and the rows that consist only of gaps.
    fn add_gaps(&self, rows: &mut Vec<(usize, Vec<Symbol>)>) {
        let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let has_inner_gap = rows.iter().any(|(_, cells)| cells.contains(&GAP));
        if self.spacing == Spacing::Tight && has_inner_gap {
            for (_, cells) in rows.iter_mut() {
                cells.resize(width, GAP);
            }
        }
        let empty = vec![GAP; width];
        let is_empty_row = |at: &usize| {
            let line = &self.lines[*at];
            line.kind == Kind::Blank
                && symbols::cells(&line.text, self.spacing).is_ok_and(|cells| cells == empty)
        };
        let first = rows[0].0;
        let last = rows[rows.len() - 1].0;
        let above = (0..first).rev().take_while(is_empty_row);
        let below = (last + 1..self.lines.len()).take_while(is_empty_row);
        rows.extend(
            above.chain((first..last).filter(is_empty_row)).chain(below).map(|at| (at, empty.clone())),
        );
        sim::sort_by_key(rows, |&(at, _)| at);
    }

    /// Fails if a line between the rows is not a row, or if a line outside them looks like a row with a typing error.
    fn check_surroundings(&self, size: Size) -> Result<(), TextError> {
        let span = self.rows[0].0..self.rows[self.rows.len() - 1].0;
        for (at, line) in
            self.lines.iter().enumerate().filter(|(_, line)| matches!(line.kind, Kind::Odd | Kind::Words))
        {
            let length = |text: &str| text.chars().filter(|&letter| !is_filler(letter)).count();
            let is_as_long = [size.width() as usize, length(&self.lines[span.start].text)]
                .iter()
                .any(|&row| row.abs_diff(length(&line.text)) <= row / 4);
            let has_cells = line.text.matches(['*', '.']).count() > size.width() as usize / 2;
            if span.contains(&at) || (line.kind == Kind::Odd && (is_as_long || has_cells)) {
                return Err(self.in_own_words(line.not_a_row()));
            }
        }
        Ok(())
    }

    /// The error for a stray symbol in `text`, which is the line at `at` without its label.
    fn stray_in(&self, at: usize, text: &str, stray: Stray) -> TextError {
        let line = &self.lines[at];
        let skipped = line.text.find(text).map_or(0, |start| line.text[..start].chars().count());
        self.in_own_words(TextError::Symbol {
            line: line.number,
            column: skipped + stray.column,
            found: stray.found,
        })
    }

    /// If the rows hold numbers, rewords a symbol error to list a position's symbols instead of a layout's.
    fn in_own_words(&self, error: TextError) -> TextError {
        let has_numbers =
            self.rows.iter().any(|(_, text)| text.contains(|letter: char| letter.is_ascii_digit()));
        match error {
            TextError::Symbol { line, column, found } if has_numbers => {
                TextError::PositionSymbol { line, column, found }
            }
            other => other,
        }
    }

    fn locate(&self, nonsense: Nonsense, numbers: &[usize]) -> TextError {
        match nonsense {
            Nonsense::Size(error) => error.into(),
            Nonsense::TwoCounts(one, other) => TextError::TwoCounts(one, other),
            Nonsense::WrongNumber(cell) => {
                TextError::WrongNumber { line: numbers[cell.y as usize], cell: cell.x as usize + 1 }
            }
            Nonsense::Misplaced(misplaced) => {
                let first_in = |&(at, text): &(usize, &str)| {
                    let mut first = None;
                    symbols::scan(text, false, |symbol, place| {
                        first = first.or((symbol == misplaced).then_some(place))
                    })
                    .ok()?;
                    Some(self.stray_in(at, text, symbols::stray(text, first?)))
                };
                self.rows.iter().find_map(first_in).unwrap_or(TextError::Empty)
            }
        }
    }
}

/// Checks the size against what the titles state, so that a paste that has lost a row is not read as another board.
fn check_size(size: Size, stated: &Stated) -> Result<(), TextError> {
    let found = [size.width(), size.height()];
    let named = [stated.width.unwrap_or(found[0]), stated.height.unwrap_or(found[1])];
    let is_met = |&[one, other]: &[u32; 2]| [one, other] == found || [other, one] == found;
    match stated.sizes.first() {
        _ if named != found => Err(TextError::TwoSizes { stated: named, found }),
        Some(&first) if !stated.sizes.iter().any(is_met) => Err(TextError::TwoSizes { stated: first, found }),
        _ => Ok(()),
    }
}
