//! Times a follower's rollbacks on the platform that it runs on.

use super::{Follower, Mismatch, Referee, Report, Update};
use crate::{ENDLESS_2, MOST_PLAYERS, Pilot, Setup, Skill, TICKS_PER_SECOND};

/// Four built-in players play a whole run, while a follower of the first guesses `ticks` ahead. Returns how long
/// each rollback of at least that many ticks took by `clock`, and the wave that they reached.
pub fn rehearse(seed: u64, ticks: u32, clock: impl Fn() -> f64) -> Result<(Vec<f64>, u32), Mismatch> {
    let mut referee = Referee::new(Setup { players: MOST_PLAYERS as u8, ..Setup::new(&ENDLESS_2, seed) });
    let Update::Log(log) = referee.welcome(0..1) else { return Err(Mismatch) };
    let mut follower = Follower::new(log)?;
    let mut pilot = Pilot::new(Skill::EXPERT, seed);
    let mut times = Vec::new();
    // Each frame plays one tick of the log before it rolls back.
    let lag = ticks + 1;
    for beat in lag.. {
        let run = referee.run();
        if run.is_over() {
            break;
        }
        let inputs = pilot.inputs(run);
        let stamp = (beat - lag) * 1000 / TICKS_PER_SECOND;
        let steering = Report::Steer { stamp, first_tick: run.tick(), inputs: inputs.into() };
        for report in [steering, Report::Choose { made: run.choices_made(), choice: inputs[0] }] {
            referee.hear(0..MOST_PLAYERS, report);
        }
        let now = f64::from(beat) / f64::from(TICKS_PER_SECOND);
        if let Some(update) = referee.tick() {
            follower.hear(referee.addressed(update, 0..1), now)?;
        }
        let began = clock();
        follower.catch_up(&mut Vec::new())?;
        let took = clock() - began;
        if follower.shown().0.tick() >= follower.known().tick() + ticks {
            times.push(took);
        }
        follower.steer(
            now,
            |_| inputs.map(|input| if input.choice.is_some() { Default::default() } else { input }),
            &mut Vec::new(),
        );
    }
    Ok((times, referee.run().level()))
}
