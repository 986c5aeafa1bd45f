//! Runs of Reko.

use reko_rules::{Mode, Replay, Run, TICKS_PER_SECOND};
use store::Day;

use super::{Verified, written};

use crate::refusal::Refusal;

pub(super) const VERSION: u32 = 1;
/// Two people who play the same seed have long since parted by this tick.
const BEGINNING: u32 = 30 * TICKS_PER_SECOND;

fn fingerprint(run: &Run) -> String {
    format!("{} {} {}", run.rules().name, run.setup().seed, run.digest())
}

pub(super) fn verify(replay: &Replay) -> Result<Verified, Refusal> {
    let setup = replay.setup().map_err(Refusal::unfit)?;
    let mode = setup.rules.mode;
    if setup.is_assisted() {
        return Err(Refusal::unfit("it was assisted"));
    } else if setup.is_practice() {
        return Err(Refusal::unfit("it was practice"));
    } else if setup.rules.name != mode.rules(setup.seed).name {
        return Err(Refusal::unfit(format!("its ruleset {} is not the one in use", setup.rules.name)));
    }
    let contest = match (mode, Day::of_number(setup.seed)) {
        (Mode::Daily, Some(day)) => format!("reko/daily/{day}"),
        (Mode::Daily, None) => return Err(Refusal::unfit("its seed is not a date")),
        // Scores under two rulesets cannot be compared, so a mode's next ruleset gets a new table.
        _ => format!("reko/all-time/{}{}", setup.rules.name, if setup.players > 1 { "-team" } else { "" }),
    };
    let mut beginning = None;
    let watch = |run: &Run| {
        if run.tick() == BEGINNING {
            beginning.get_or_insert_with(|| fingerprint(run));
        }
    };
    let run = replay.play_watched(watch).map_err(Refusal::unfit)?;
    Ok(Verified {
        contest,
        score: run.score().into(),
        standing: -i64::from(run.score()),
        fingerprint: fingerprint(&run),
        beginning: beginning.unwrap_or_else(|| fingerprint(&run)),
        replay: written(Replay::of(&run), VERSION),
    })
}
