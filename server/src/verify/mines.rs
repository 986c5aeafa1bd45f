//! Games of Miinantallaaja.

use std::iter::successors;

use mines_rules::{FirstClick, Mines, Preset, Replay, Setup, Status, Variant, daily, weekly, weekly_variant};
use store::Day;

use super::{Verified, written};
use crate::refusal::Refusal;
use crate::{limits, secrets};

pub(super) const VERSION: u32 = 2;
/// A replay does not name its date, so its board is looked for among those of so many days.
const DAYS_BACK: usize = 35;
/// A game with fewer moves than this can be played alike by two people, and is told apart by its times too.
const FEWEST_TELLING_MOVES: usize = 20;

/// The daily or the weekly field that a game was played on.
fn set_field(game: &Mines) -> Option<String> {
    let layout = game.layout()?;
    let days = || successors(Some(Day::today()), |day| day.previous()).take(DAYS_BACK);
    if layout.size().variant() == Variant::USUAL {
        let played = (layout.clone(), game.first_opened()?);
        days().find(|day| daily(day.number()) == played).map(|day| format!("mines/daily/{day}"))
    } else {
        let mut mondays = days().filter(|day| *day == day.monday());
        let is_its_week = |day: &Day| {
            weekly_variant(day.week()) == layout.size().variant() && weekly(day.week()) == *layout
        };
        mondays.find(is_its_week).map(|monday| format!("mines/weekly/{monday}"))
    }
}

/// A preset's table, for a game whose mines are those of its seed.
fn preset(game: &Mines) -> Option<String> {
    let preset = Preset::of(game.size()).filter(|_| game.size().variant() == Variant::USUAL)?;
    let first_click = game.setup().first_click();
    let is_drawn = || {
        game.setup().layout_for(game.first_opened()?, &|| false).filter(|drawn| Some(drawn) == game.layout())
    };
    (FirstClick::ALL.contains(&first_click) && is_drawn().is_some())
        .then(|| format!("mines/all-time/{}-{}", preset.name(), first_click.name()))
}

pub(super) fn verify(replay: Replay) -> Result<Verified, Refusal> {
    let no_table = || {
        Refusal::unfit(
            "its board is neither a square preset nor a daily or weekly field of the last five weeks",
        )
    };
    let (cells, moves) = replay.extent();
    if replay.assisted {
        return Err(Refusal::unfit("it was assisted"));
    } else if cells > Preset::Expert.size().cells().into() {
        return Err(no_table());
    } else if moves > limits::MINES_MOVES {
        return Err(Refusal::unfit(format!("it has more than {} moves", limits::MINES_MOVES)));
    }
    let mut recording = replay.recording().map_err(Refusal::unfit)?;
    recording.player.clear();
    let game = &recording.game;
    if game.status() != Status::Won || game.turns() == 1 {
        return Err(Refusal::unfit("only a game that was won, in more than one click, has a time"));
    }
    let contest = if matches!(game.setup(), Setup::Fixed(_)) { set_field(game) } else { preset(game) };
    let contest = contest.ok_or_else(no_table)?;
    let score = i64::try_from(game.time_ms()).map_err(|_| Refusal::unfit("its time is out of range"))?;
    // The times are left out, so that a copy is known even if it has been sped up.
    let cells: Vec<_> = game.moves().iter().map(|command| command.action.cell()).collect();
    let times = (cells.len() < FEWEST_TELLING_MOVES).then_some(score);
    let beginning = secrets::hashed(
        &serde_json::json!([game.layout().map(|layout| layout.rows()), cells, times]).to_string(),
    );
    Ok(Verified {
        contest,
        score,
        standing: score,
        fingerprint: format!("{beginning} {score}"),
        beginning,
        replay: written(Replay::of_recording(&recording), VERSION),
    })
}
