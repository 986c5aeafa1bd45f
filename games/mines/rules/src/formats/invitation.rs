//! Finds a board's ID or link wherever it is: alone, after a label, or inside a sentence.

use super::{Flaw, FormatError, Opened, code, tatham};
use crate::text::{self, Asked, is_filler, numbered_lines, without_markup};

/// In bytes: twice the length of the largest board's ID.
const LONGEST_LINE: usize = 8 << 20;
/// An ID is looked for in the first so many lines, and the first so many words of each.
const LINES_SEARCHED: usize = 200;
const WORDS_SEARCHED: usize = 400;

/// Reads the board from an ID or link in `text`, or returns `None` if there is neither.
pub(super) fn read(text: &str, asked: Asked) -> Option<Result<Opened, FormatError>> {
    let mut lines = numbered_lines(text).map(|(_, line)| line).take_while(|line| line.len() <= LONGEST_LINE);
    let mut found: Option<Result<Opened, FormatError>> = None;
    for _ in 0..LINES_SEARCHED {
        let Some(line) = lines.next().map(without_markup) else { break };
        let is_alone = !line.trim_matches(is_filler).contains(char::is_whitespace);
        for word in line
            .split_whitespace()
            .take(WORDS_SEARCHED)
            .filter(|word| word.contains([':', '#', '%', '=', '-']))
        {
            let word = unescaped(word);
            let opened = match code::find(&word).or_else(|| id_in(&word, is_alone)) {
                Some(id) => read_id(id, &mut lines),
                None => match rows_in(&word) {
                    Some(rows) => text::read(&rows, asked).map_err(FormatError::Text),
                    None => continue,
                },
            };
            match (&found, &opened) {
                (Some(Ok(first)), Ok(second)) if first != second => {
                    return Some(Err(text::two_readings(first, second).into()));
                }
                (Some(Ok(_)), _) | (Some(Err(_)), Err(_)) => {}
                _ => found = Some(opened),
            }
        }
    }
    found
}

fn unescaped(word: &str) -> String {
    let escapes = [("%3a", ":"), ("%2c", ","), ("%23", "#"), ("%2f", "/"), ("%2a", "*"), ("&amp;", "&")];
    escapes.into_iter().fold(word.to_ascii_lowercase(), |word, (escape, letter)| word.replace(escape, letter))
}

/// Finds an ID such as `7x4n12:0,0,m07fa650` in a word. A damaged ID counts too if it is alone on its line or in a
/// link, so that its error can be reported.
fn id_in(word: &str, is_alone: bool) -> Option<&str> {
    let linked = word.split_once("board=").or(word.split_once("html#")).map(|(_, rest)| rest);
    let text = linked.unwrap_or(word);
    text.match_indices([':', '#']).take(8).find_map(|(colon, _)| {
        let is_of_size = |letter: char| letter.is_ascii_digit() || "xna".contains(letter);
        let before = text[..colon].trim_end_matches(is_of_size);
        let size = text[before.len()..colon].trim_start_matches(['x', 'n', 'a']);
        let rest = text[colon + 1..]
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != ',')
            .next()?;
        let rest = rest.trim_end_matches(',');
        let is_sized = size.contains('x') && !size.ends_with('x');
        let has_bitmap =
            rest.rsplit(',').next().is_some_and(|bitmap| bitmap.len() > 1 && bitmap.starts_with(['m', 'u']));
        let is_whole_word = before.trim_matches(is_filler).is_empty() && !text[colon + 1..].contains(':');
        let is_plain = (is_alone || linked.is_some()) && is_whole_word && rest.len() > 2;
        let is_seed = is_sized && size.contains('n') && !rest.is_empty();
        (!size.is_empty() && (is_plain || is_seed || (is_sized && has_bitmap)))
            .then(|| &text[colon - size.len()..colon + 1 + rest.len()])
    })
}

/// Reads an ID. Mail breaks long IDs across lines, so missing digits are taken from the lines that follow.
fn read_id<'a>(id: &str, lines: &mut (impl Iterator<Item = &'a str> + Clone)) -> Result<Opened, FormatError> {
    let read = |id: &str| code::read(id).unwrap_or_else(|| tatham::read(id));
    let opened = read(id);
    let Err(FormatError::Damaged { flaw: Flaw::Digits { wanted, found }, .. }) = opened else {
        return opened;
    };
    let mut id = id.to_owned();
    let whole = (id.len() + wanted).saturating_sub(found);
    while id.len() < whole {
        let Some(line) = lines.clone().next().map(without_markup) else { break };
        let digits =
            line.trim_start_matches(is_filler).split(|letter: char| !letter.is_alphanumeric()).next();
        match digits
            .filter(|digits| !digits.is_empty() && digits.chars().all(|digit| digit.is_ascii_hexdigit()))
        {
            Some(digits) => id.push_str(digits),
            None => break,
        }
        lines.next();
    }
    read(&id)
}

/// Turns a link such as `?game=mines&board=1../...&mines=2&start=0,0` into a text board with title lines.
fn rows_in(word: &str) -> Option<String> {
    let parameter = |name: &str| {
        let value = word.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
        value.split(|letter: char| !letter.is_ascii_alphanumeric() && !"*./,_~=".contains(letter)).next()
    };
    let mut text = String::new();
    for name in ["mines", "start", "shape", "rule"] {
        text.extend(parameter(name).map(|value| format!("{name}: {}\n", value.trim_end_matches('.'))));
    }
    Some(text + &parameter("board")?.replace('/', "\n"))
}
