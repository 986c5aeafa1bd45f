//! RAWVF: a replay as text.

use std::fmt::Write;

use super::tape::Tape;
use super::{Flaw, FormatError, Opened, Place};
use crate::pointer::STANDARD_CELL;
use crate::text::{is_filler, numbered_lines};
use crate::{Act, Layout, Recording, Size, Status, Stroke};

/// The word for each act, in their order.
const WORDS: [&str; 8] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "mt"];

fn is_heading(line: &str, name: &str) -> bool {
    line.trim_matches(is_filler).strip_suffix(':').is_some_and(|key| key.trim().eq_ignore_ascii_case(name))
}

fn value<'a>(header: &[(usize, &'a str)], key: &str) -> Option<(usize, &'a str)> {
    header.iter().find_map(|&(line, text)| {
        let (name, value) = text.split_once(':')?;
        name.trim_matches(is_filler)
            .eq_ignore_ascii_case(key)
            .then_some((line, value.trim_matches(is_filler)))
    })
}

/// Whether `text` is RAWVF. A text board may have the same fields and the title "Board:", but it has no events.
pub(super) fn is_one(text: &str) -> bool {
    let header: Vec<_> =
        numbered_lines(text).take(200).take_while(|(_, line)| !is_heading(line, "board")).collect();
    let has_events = || numbered_lines(text).any(|(_, line)| is_heading(line, "events"));
    value(&header, "rawvf_version").is_some()
        || (value(&header, "width").is_some() && value(&header, "height").is_some() && has_events())
}

fn error(line: usize, flaw: impl Into<Flaw>) -> FormatError {
    FormatError::Damaged { format: "RAWVF", place: Place::Line(line), flaw: flaw.into() }
}

/// Decimal seconds, read as text so that nothing is rounded.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    let thousandths: u16 = format!("{fraction:0<3}").get(..3)?.parse().ok()?;
    let whole_ms = i64::from(whole.parse::<i32>().ok()?) * 1000;
    Some(whole_ms + i64::from(thousandths) * if whole.starts_with('-') { -1 } else { 1 })
}

/// Plays one event line. Lines that are not mouse events are skipped.
fn play_event(tape: &mut Tape, text: &str) -> Result<(), Flaw> {
    let mut words = text.trim_matches(is_filler).split_whitespace();
    let Some((ms, kind)) = words.next().and_then(milliseconds).zip(words.next()) else { return Ok(()) };
    let is_shifted = kind.eq_ignore_ascii_case("sc");
    let number = (1..).zip(WORDS).find(|(_, word)| word.eq_ignore_ascii_case(kind)).map(|(number, _)| number);
    let Some(act) = number.and_then(Act::numbered).or(is_shifted.then_some(Act::LeftDown)) else {
        return Ok(());
    };
    let pixels = || {
        let mut numbers = text.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(str::parse);
        Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
    };
    match (pixels(), act) {
        (Some(at), _) if is_shifted => tape.add_shifted_press(ms, at),
        (Some(at), _) => tape.add(act, ms, at),
        (None, Act::ToggleMarks) => tape.add(act, ms, Stroke::NOWHERE),
        (None, Act::Move) => {}
        (None, _) => return Err(Flaw::Placeless),
    }
    Ok(())
}

pub(super) fn read(text: &str) -> Result<Opened, FormatError> {
    let mut lines = numbered_lines(text);
    let header: Vec<_> = lines.by_ref().take_while(|(_, line)| !is_heading(line, "board")).collect();
    let mut last = header.last().map_or(1, |&(line, _)| line + 1);
    let field = |key: &str| value(&header, key).map(|(_, value)| value);
    let [width, height, mines] =
        ["Width", "Height", "Mines"].map(|key| field(key).ok_or_else(|| error(last, Flaw::Missing(key))));
    let size = Size::parse(width?, height?, mines?).map_err(|cause| error(last, cause))?;
    let mut cells = Vec::new();
    for _ in 0..size.height() {
        let (line, row) = lines.next().ok_or_else(|| error(last, Flaw::CutShort("board")))?;
        let row = || row.chars().filter(|&symbol| !is_filler(symbol));
        if row().count() != size.width() as usize || row().any(|symbol| !matches!(symbol, '*' | '0')) {
            return Err(error(line, Flaw::Row(size.width())));
        }
        cells.extend(row().map(|symbol| symbol == '*'));
        last = line;
    }
    let layout = Layout::new(size.width(), size.height(), cells.into_iter())
        .ok()
        .filter(|layout| layout.size() == size);
    let layout = layout.ok_or_else(|| error(last, Flaw::Mines(size.mines())))?;
    let has_marks =
        field("marks").or(field("questionmarks")).is_some_and(|marks| marks.eq_ignore_ascii_case("on"));
    let mut tape = Tape::new(
        layout,
        field("squaresize").and_then(|size| size.parse().ok()).unwrap_or(STANDARD_CELL),
        has_marks,
    );
    tape.left_chords = field("superclick").is_some_and(|setting| setting.eq_ignore_ascii_case("on"));
    lines.try_for_each(|(line, text)| play_event(&mut tape, text).map_err(|cause| error(line, cause)))?;
    Ok(tape.finish(None, field("player").unwrap_or_default().as_bytes()))
}

pub fn write_rawvf(recording: &Recording) -> Result<String, super::Limit> {
    let game = &recording.game;
    let trail = recording.trail();
    let marks = if trail.has_marks() { "On" } else { "Off" };
    let layout = game.layout().ok_or(super::Limit::NoMoves)?;
    super::check_usual(layout)?;
    let size = game.size();
    let seconds = |ms: u64| format!("{}.{:03}", ms / 1000, ms % 1000);
    let status = match game.status() {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Playing => "unfinished",
    };
    let mut text = format!(
        "RawVF_Version: Rev6.1\nProgram: Pelihalli\nLevel: Custom\nWidth: {}\nHeight: {}\nMines: {}\nMarks: {marks}\nSquareSize: {}\nTime: {}\nStatus: {status}\nBoard:\n{}\nEvents:\n",
        size.width(),
        size.height(),
        size.mines(),
        trail.cell_size(),
        seconds(game.time_ms()),
        layout.rows().join("\n").replace('.', "0"),
    );
    for stroke in trail.strokes() {
        let [left, top] = stroke.at;
        let [column, row] =
            <[i32; 2]>::from(trail.cell_of(stroke, size.shape())).map(|place| place.saturating_add(1));
        writeln!(
            text,
            "{} {} {column} {row} ({left} {top})",
            seconds(stroke.at_ms),
            WORDS[stroke.act as usize - 1]
        )
        .expect("a string takes any text");
    }
    Ok(text)
}
