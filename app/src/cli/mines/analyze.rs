//! `analyze`: the solver's view of a position.

use std::io::{self, Write};
use std::iter;

use mines_rules::{Analysis, Asked, Cell, Face, Opened, Position};
use serde_json::json;

use super::boards::open;
use crate::cli::output::{print_json, print_report, tell};
use crate::cli::{Failure, files};

/// Twice the number of cells on the largest board.
const LONGEST_LINE_BYTES: u64 = 32 << 20;

pub(super) fn file(file: &str, asked: Asked, mines: Option<&str>, json: bool) -> Result<(), Failure> {
    let refuse = |cause: &dyn std::fmt::Display| Failure::Failed(format!("{file}: {cause}"));
    let (position, has_mines) = match open(file, asked)? {
        Opened::Position { position, has_mines } => (position, has_mines),
        Opened::Recording(recording) => (Position::of(&recording.game), true),
        // With nothing open, a position looks like a layout with no mines.
        Opened::Board { layout, .. } if layout.size().mines() == 0 => {
            (Position::unopened(layout.size()), false)
        }
        Opened::Board { .. } => {
            return Err(refuse(
                &"it is a layout; a position has '.' for hidden cells and digits for open ones",
            ));
        }
    };
    let position = match mines {
        Some(mines) => {
            let counted =
                position.size().with_typed_mines(mines).and_then(|size| position.with_mines(size.mines()));
            counted.map_err(|error| Failure::Usage(error.to_string()))?
        }
        None if has_mines => position,
        None => {
            return Err(Failure::Usage(format!(
                "{file} does not say how many mines there are: add --mines N"
            )));
        }
    };
    print(&position, &Analysis::of(&position).map_err(|error| refuse(&error))?, json)
}

/// A line's own shape and rule come before those of the command.
fn read_line(line: &str, asked: Asked) -> serde_json::Result<Position> {
    if asked == Asked::default() {
        return serde_json::from_str(line);
    }
    let mut fields: serde_json::Map<String, serde_json::Value> = serde_json::from_str(line)?;
    let variant = asked.or_usual();
    fields.entry("shape").or_insert(json!(variant.shape));
    fields.entry("rule").or_insert(json!(variant.rule));
    serde_json::from_value(fields.into())
}

/// Analyses one position per line of standard input. A bad line is answered with an error, so that the answers stay in
/// step with the lines.
pub(super) fn lines(asked: Asked, json: bool) -> Result<(), Failure> {
    let mut refused = 0;
    for (number, line) in (1..).zip(iter::from_fn(|| files::next_line(LONGEST_LINE_BYTES).transpose())) {
        let line = line?;
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let position = line.and_then(|line| read_line(line.trim(), asked).map_err(|error| error.to_string()));
        match position
            .and_then(|position| Ok((Analysis::of(&position).map_err(|error| error.to_string())?, position)))
        {
            Ok((analysis, position)) => print(&position, &analysis, json)?,
            Err(cause) => {
                refused += 1;
                tell(&format!("position {number}: {cause}"));
                print_report(&json!({ "error": cause }), json)?;
            }
        }
    }
    if refused == 0 {
        Ok(())
    } else {
        Err(Failure::Failed(format!("{refused} of the positions could not be analysed")))
    }
}

fn print(position: &Position, Analysis { odds, safe, best }: &Analysis, json: bool) -> Result<(), Failure> {
    let width = position.size().width() as i32;
    let height = position.size().height() as i32;
    let row = |y| (0..width).map(move |x| Cell::new(x, y));
    if json {
        #[derive(serde::Serialize)]
        struct Answer<'a> {
            p: Vec<Vec<Option<f64>>>,
            safe: &'a [Cell],
            best: Option<Cell>,
            exact: bool,
        }
        let chance = |cell| position.is_hidden(cell).then(|| odds.at(cell));
        let p = (0..height).map(|y| row(y).map(chance).collect()).collect();
        return print_json(&Answer { p, safe, best: *best, exact: odds.exact });
    }
    let shown = |cell| match (position.face(cell), odds.at(cell)) {
        (Face::Fogged, _) => "   ~ ".to_owned(),
        (Face::Hole, _) => "     ".to_owned(),
        (Face::Open(number), _) => format!("{number:>4} "),
        (_, 0.0) => " safe".to_owned(),
        (_, 1.0) => " mine".to_owned(),
        (_, chance) => format!("{:>4.0}%", (chance * 100.0).clamp(1.0, 99.0)),
    };
    (0..height).try_for_each(|y| writeln!(io::stdout(), "{}", row(y).map(shown).collect::<String>()))?;
    print_report(&json!({ "safe_cells": safe.len(), "best": best, "exact": odds.exact }), false)
}
