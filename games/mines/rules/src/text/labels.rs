//! Numbers and letters that name rows and columns.

use super::symbols::is_filler;

/// The ways to count: from 1, from 0, and by letters.
#[derive(Clone, Copy, PartialEq)]
enum Series {
    FromOne,
    FromZero,
    Letters,
}

impl Series {
    const ALL: [Self; 3] = [Self::FromOne, Self::FromZero, Self::Letters];

    fn label(self, place: usize) -> String {
        match self {
            Self::FromOne => (place + 1).to_string(),
            Self::FromZero => place.to_string(),
            Self::Letters => char::from(b'a' + (place % 26) as u8).to_string(),
        }
    }
}

/// The number of labels, if the line is a heading such as `1 2 3`, `x | 0 | 1 | 2`, `1234567890123` or `ABC`.
pub(super) fn columns(line: &str) -> Option<usize> {
    let line = line.trim_matches(is_filler);
    let mut words: Vec<&str> = line.split(is_filler).filter(|word| !word.is_empty()).collect();
    let is_spaced = words.len() > 1;
    if !is_spaced {
        words = line.split_inclusive(|_| true).collect();
    }
    let counts = |words: &[&str], series: Series| {
        let is_label = |(place, word): (usize, &&str)| {
            let label = series.label(place);
            // A narrow column has room for the last digit alone.
            label.eq_ignore_ascii_case(word)
                || label[label.len() - 1..] == **word
                || format!("0{label}") == **word
        };
        let fewest = if is_spaced && series != Series::FromZero { 2 } else { 3 };
        words.len() >= fewest && words.iter().enumerate().all(is_label)
    };
    // The heading may begin with an extra word, above the row labels.
    let has_corner = is_spaced && !words[0].starts_with(|letter: char| letter.is_ascii_digit());
    let ways = [&words[..], &words[usize::from(has_corner)..]];
    ways.into_iter().find(|words| Series::ALL.into_iter().any(|series| counts(words, series))).map(<[_]>::len)
}

/// Whether the line could be the tens digits of column labels, written above their units digits.
pub(super) fn is_tens(line: &str) -> bool {
    let digits: Vec<char> = line.chars().filter(|&letter| !is_filler(letter)).collect();
    digits.iter().all(char::is_ascii_digit) && digits.is_sorted()
}

/// What follows a label's own full stop, colon or bracket.
fn after_punctuation(rest: &str) -> &str {
    let is_colon = rest.starts_with(':') && !rest[1..].starts_with(char::is_alphabetic);
    if is_colon || rest.starts_with(')') || rest.starts_with(". ") { &rest[1..] } else { rest }
}

/// The line without whatever could be a label.
pub(super) fn without_any(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(is_filler);
    let digits = line.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let is_letter = line.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let rest = after_punctuation(&line[if is_letter { 1 } else { digits }..]);
    // A letter must be followed by a separator, or any word that goes on with M, B and O would count as a row.
    (digits > 0 || (is_letter && rest.starts_with(is_filler))).then_some(rest)
}

/// How well the labels are set off from the cells.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Clarity {
    Joined,
    /// Separated from the cells in the same way as the cells are from each other.
    Spaced,
    Plain,
}

/// The rows without their labels, if they are counted down the left side, or up it, and perhaps down the right too.
pub(super) fn strip<'a>(rows: &[&'a str]) -> Option<(Vec<&'a str>, Clarity)> {
    let ways = [
        (Series::FromOne, false),
        (Series::FromZero, false),
        (Series::Letters, false),
        (Series::FromOne, true),
    ];
    ways.into_iter().find_map(|(series, is_upward)| {
        let label = |row: usize| series.label(if is_upward { rows.len() - 1 - row } else { row });
        let stripped = rows.iter().enumerate().map(|(row, text)| strip_left(text, &label(row)));
        let (mut rests, clarities): (Vec<&str>, Vec<Clarity>) = stripped.collect::<Option<_>>()?;
        let clarity = clarities.into_iter().reduce(|one, other| if one < other { one } else { other })?;
        let is_short_enough = clarity == Clarity::Spaced && series != Series::FromZero && !is_upward;
        let fewest = if clarity == Clarity::Plain || is_short_enough { 2 } else { 3 };
        let on_the_right = rests.iter().enumerate().map(|(row, text)| {
            text.trim_end_matches(is_filler)
                .strip_suffix(&label(row))
                .filter(|rest| rest.ends_with(is_filler))
        });
        if let Some(shorter) = on_the_right.collect::<Option<Vec<_>>>().filter(|_| rows.len() >= 3) {
            rests = shorter;
        }
        (rows.len() >= fewest).then_some((rests, clarity))
    })
}

fn strip_left<'a>(row: &'a str, label: &str) -> Option<(&'a str, Clarity)> {
    let row = row.trim_start_matches(is_filler);
    let padded = row
        .strip_prefix('0')
        .filter(|rest| rest.strip_prefix(label).is_some_and(|rest| !rest.starts_with(char::is_numeric)));
    let (found, rest) = padded.unwrap_or(row).split_at_checked(label.len())?;
    let cells = after_punctuation(rest);
    let is_apart = cells.starts_with(char::is_whitespace) || cells.starts_with([',', ';', '|', '│', '"']);
    let are_cells_apart = cells.trim_matches(is_filler).contains([' ', '\t', ',', ';', '|']);
    let clarity = match (is_apart, are_cells_apart) {
        _ if cells.len() < rest.len() => Clarity::Plain,
        (true, false) if cells.trim_matches(is_filler).chars().count() > 1 => Clarity::Plain,
        (true, _) => Clarity::Spaced,
        (false, _) => Clarity::Joined,
    };
    let cells = cells.strip_prefix([' ', '\t', ',', ';']).unwrap_or(cells);
    found.eq_ignore_ascii_case(label).then_some((cells, clarity))
}
