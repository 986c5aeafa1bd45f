//! `info`, `export` and `review`: what a file holds.

use std::io::{self, Write};
use std::path::Path;

use arcade::options::read_board;
use mines_rules::{
    Figure, Figures, Opened, Performance, Recording, Replay, Review, Status, board_code, write_evf,
    write_mbf, write_rawvf, write_tatham,
};
use serde_json::{Value, json};

use crate::cli::output::{plain, print_json, print_report};
use crate::cli::{Failure, files};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(in crate::cli) enum Format {
    Text,
    Mbf,
    Tatham,
    /// A Tatham ID for any board, as links hold it
    Code,
    Rawvf,
    Evf,
    /// Pelihalli's own replay
    Json,
}

pub(super) fn open(board: &str) -> Result<Opened, Failure> {
    Ok(read_board(board, |path| files::read(path))?)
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

pub(super) fn info(board: &str, json: bool) -> Result<(), Failure> {
    let opened = open(board)?;
    let mut report = match (&opened, opened.board()) {
        (_, Some((layout, start))) => {
            let size = layout.size();
            let Figures { bv3, openings, islands } = Figures::of(layout);
            json!({
                "width": size.width(), "height": size.height(), "mines": size.mines(), "rows": layout.rows(),
                "bv3": bv3, "openings": openings, "islands": islands, "start": start,
            })
        }
        (Opened::Position { position, has_mines }, None) => {
            let size = position.size();
            json!({ "width": size.width(), "height": size.height(), "mines": has_mines.then_some(size.mines()), "rows": position.rows() })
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

pub(super) fn export(board: &str, format: Format, output: Option<&Path>) -> Result<(), Failure> {
    let opened = open(board)?;
    let line = |text: String| (text + "\n").into_bytes();
    let bytes = match (format, &opened, opened.board()) {
        (Format::Rawvf, ..) => Ok(write_rawvf(recording(&opened)?).unwrap_or_default().into_bytes()),
        (Format::Evf, ..) => write_evf(recording(&opened)?),
        (Format::Json, ..) => {
            Ok(store::encode(&mines_ui::ReplayFile(Replay::of_recording(recording(&opened)?))))
        }
        (Format::Text, Opened::Position { position, has_mines }, _) => {
            let title = has_mines.then(|| format!("Mines: {}\n", position.size().mines()));
            Ok(line(title.unwrap_or_default() + &position.rows().join("\n")))
        }
        (_, _, None) => return Err(Failure::Failed(format!("{board} does not say where the mines are"))),
        (Format::Text, _, Some((layout, _))) => Ok(line(layout.rows().join("\n"))),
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

pub(super) fn review(replay: &str, json: bool) -> Result<(), Failure> {
    let opened = open(replay)?;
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
