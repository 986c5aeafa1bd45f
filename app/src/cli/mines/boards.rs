//! `info`, `export` and `review`: what a file holds.

use std::io::{self, Write};
use std::path::Path;

use arcade::options::read_board;
use mines_rules::{
    Asked, Figure, Figures, Logic, MOST_RULED_CELLS, Opened, Performance, Recording, Replay, Review, Size,
    Status, board_code, write_evf, write_mbf, write_rawvf, write_tatham, write_text,
};
use serde_json::{Value, json};

use crate::cli::output::{plain, print_json, print_report};
use crate::cli::{Failure, files};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(in crate::cli) enum Format {
    Text,
    Mbf,
    Tatham,
    /// What links hold: a Tatham ID for a usual board, and a code of our own for any other
    Code,
    Rawvf,
    Evf,
    /// Pelihalli's own replay
    Json,
}

pub(super) fn open(board: &str, asked: Asked) -> Result<Opened, Failure> {
    Ok(read_board(board, asked, |path| files::read(path))?)
}

fn recording(opened: &Opened) -> Result<&Recording, Failure> {
    match opened {
        Opened::Recording(recording) => Ok(recording),
        _ => Err(Failure::Failed("that takes a replay, and this has no moves".to_owned())),
    }
}

/// Prints a report. Unless it is JSON, its `rows` come last, one on each line.
pub(super) fn print_with_rows(mut report: Value, json: bool) -> Result<(), Failure> {
    if json {
        return print_json(&report);
    }
    let rows = report.as_object_mut().and_then(|fields| fields.shift_remove("rows")).unwrap_or_default();
    print_report(&report, false)?;
    Ok(rows.as_array().into_iter().flatten().try_for_each(|row| writeln!(io::stdout(), "{}", plain(row)))?)
}

/// Adds the shape and the rule to a report, where they are not the usual ones.
pub(super) fn with_variant(mut report: Value, size: Size) -> Value {
    if let (Value::Object(fields), Value::Object(variant)) = (&mut report, json!(size.variant())) {
        fields.extend(variant);
    }
    report
}

pub(super) fn info(board: &str, asked: Asked, json: bool) -> Result<(), Failure> {
    let opened = open(board, asked)?;
    let mut report = match (&opened, opened.board()) {
        (_, Some((layout, start))) => {
            let size = layout.size();
            let Figures { bv3, openings, islands } = Figures::of(layout);
            let is_graded = (start.is_some() || layout.has_givens()) && size.cells() <= MOST_RULED_CELLS;
            let grade = match is_graded.then(|| Logic::of(layout, start)) {
                Some(Logic::Clears(step)) => Some(step),
                _ => None,
            };
            let report = json!({
                "width": size.width(), "height": size.height(), "mines": size.mines(), "rows": layout.rows(),
                "bv3": bv3, "openings": openings, "islands": islands, "start": start, "grade": grade,
            });
            with_variant(report, size)
        }
        (Opened::Position { position, has_mines }, None) => {
            let size = position.size();
            let report = json!({ "width": size.width(), "height": size.height(), "mines": has_mines.then_some(size.mines()), "rows": position.rows() });
            with_variant(report, size)
        }
        _ => return Err(Failure::Failed(format!("{board} ends before any mines were laid"))),
    };
    if let Opened::Recording(recording) = &opened {
        report["time_ms"] = recording.time_ms.into();
        report["won"] = (recording.game.status() == Status::Won).into();
        report["player"] = recording.player.as_str().into();
    }
    print_with_rows(report, json)
}

pub(super) fn export(
    board: &str,
    asked: Asked,
    format: Format,
    output: Option<&Path>,
) -> Result<(), Failure> {
    let opened = open(board, asked)?;
    let line = |text: String| (text + "\n").into_bytes();
    let bytes = match (format, &opened, opened.board()) {
        (Format::Rawvf, ..) => write_rawvf(recording(&opened)?).map(String::into_bytes),
        (Format::Evf, ..) => write_evf(recording(&opened)?),
        (Format::Json, ..) => {
            Ok(store::encode(&mines_ui::ReplayFile(Replay::of_recording(recording(&opened)?))))
        }
        (Format::Text, ..) if let Some(text) = write_text(&opened) => Ok(text.into_bytes()),
        (Format::Text, ..) | (_, _, None) => {
            return Err(Failure::Failed(format!("{board} does not say where the mines are")));
        }

        (Format::Mbf, _, Some((layout, _))) => write_mbf(layout),
        (Format::Tatham, _, Some((layout, start))) => write_tatham(layout, start).map(line),
        (Format::Code, _, Some((layout, start))) => Ok(line(board_code(layout, start))),
    };
    let bytes = bytes.map_err(|limit| Failure::Failed(limit.to_string()))?;
    match output {
        Some(path) => files::write(path, &bytes),
        None => Ok(io::stdout().write_all(&bytes)?),
    }
}

pub(super) fn review(replay: &str, asked: Asked, json: bool) -> Result<(), Failure> {
    let opened = open(replay, asked)?;
    let recording = recording(&opened)?;
    let Recording { game, time_ms, .. } = recording;
    let (review, performance) = Review::of(game, &|| false)
        .zip(Performance::of(game, recording.clicks()))
        .ok_or(Failure::Failed(format!("{replay} ends before any mines were laid")))?;
    let moves = game.moves().iter().zip(&review.moves).map(|(command, graded)| {
        json!({ "at_ms": command.at_ms, "cell": command.action.cell(), "grade": graded.grade, "risk": graded.risk.map(|(risk, _)| risk) })
    });
    let figure = |figure| performance.figure(figure, game.size(), *time_ms);
    let mut report = json!({
        "won": game.status() == Status::Won,
        "avoidable": review.loss_was_avoidable(game),
        "mistakes": review.moves.iter().filter(|graded| graded.grade.is_mistake()).count(),
        "bv3": review.bv3,
        "bv3_done": review.bv3_done,
        "bv3_per_second": review.speed(*time_ms),
        "efficiency": review.efficiency(),
        "left": performance.clicks.left,
        "right": performance.clicks.right,
        "double": performance.clicks.double,
        "path": performance.clicks.path,
        "ioe": figure(Figure::Ioe),
        "correctness": figure(Figure::Correctness),
        "throughput": figure(Figure::Throughput),
        "rqp": figure(Figure::Rqp),
        "stnb": figure(Figure::Stnb),
        "zini": performance.zini,
        "openings": performance.openings,
        "islands": performance.islands,
        "flagging": performance.flagging,
        "estimated_seconds": figure(Figure::Estimate),
    });
    if json {
        report["moves"] = moves.collect();
    } else {
        report["rows"] = moves
            .map(|made| {
                format!(
                    "{:>8} ms  {:<10} {}",
                    plain(&made["at_ms"]),
                    plain(&made["cell"]),
                    plain(&made["grade"])
                )
            })
            .collect();
    }
    print_with_rows(report, json)
}
