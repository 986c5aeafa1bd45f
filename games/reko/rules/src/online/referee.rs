//! The server's side of a run. It waits for nobody: a late input is replaced by the seat's last one.

use std::collections::VecDeque;
use std::ops::Range;

use sim::Game;

use super::{Log, MOST_TICKS_AHEAD, Pace, Report, Tick, Update, digest};
use crate::replay::Tape;
use crate::{Choice, Input, Inputs, Phase, Pilot, Run, Setup, Skill, TICKS_PER_SECOND};

const TICKS_BETWEEN_DIGESTS: u32 = 25;
/// How long everybody gets to find their place before the first tick, and after a pause.
const READY_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

#[derive(Default)]
struct Seat {
    /// Input that has come early, with its ticks.
    waiting: VecDeque<(u32, Input)>,
    last: Input,
    stamp: Option<u32>,
    silent_ticks: u32,
}

impl Seat {
    fn is_silent(&self) -> bool {
        self.silent_ticks > MOST_TICKS_AHEAD
    }
}

pub struct Referee {
    run: Run,
    seats: Vec<Seat>,
    pace: Pace,
    ready_ticks: u32,
    choice: Option<Choice>,
    /// Steers for those who are silent, so that they do not spend the team's lives standing still.
    stand_in: Option<Pilot>,
    stand_in_ticks: u32,
}

impl Referee {
    pub fn new(setup: Setup) -> Self {
        Self {
            run: Run::new(setup),
            seats: (0..setup.players).map(|_| Seat::default()).collect(),
            pace: Pace::Ready,
            ready_ticks: READY_TICKS,
            choice: None,
            stand_in: None,
            stand_in_ticks: 0,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// What the player of `seats` needs in order to join, or to begin again. A watcher has no seats.
    pub fn welcome(&mut self, seats: Range<usize>) -> Update {
        // A program that has been started again has another clock.
        for seat in &mut self.seats[seats.clone()] {
            seat.stamp = None;
            seat.waiting.clear();
        }
        let setup = self.run.setup();
        Update::Log(Log {
            ruleset: setup.rules.name.to_owned(),
            seed: setup.seed,
            characters: setup.characters[..self.seats.len()].to_vec(),
            tapes: self.run.tapes.iter().map(Tape::to_text).collect(),
            digest: digest(&self.run),
            own_seats: [seats.start as u8, seats.end as u8],
            stand_in_ticks: self.stand_in_ticks,
            pace: self.pace,
        })
    }

    /// Takes a report from the player of `seats`. Returns what everybody is to be told at once.
    pub fn hear(&mut self, seats: Range<usize>, report: Report) -> Option<Update> {
        if seats.is_empty() || self.run.is_over() {
            return None;
        }
        match report {
            Report::Steer { stamp, first_tick, inputs } => {
                self.take_steering(seats, stamp, first_tick, &inputs)
            }
            Report::Choose { made, choice } => {
                let is_theirs = !self.run.rules().has_builds || seats.contains(&self.run.chooser());
                if is_theirs && made == self.run.choices_made() && self.choice.is_none() {
                    self.choice = choice.choice.filter(|&choice| self.run.check(choice).is_ok());
                }
            }
            Report::Pause(true) if !matches!(self.pace, Pace::Paused(_)) => {
                return Some(self.set_pace(Pace::Paused(Some(seats.start as u8))));
            }
            Report::Pause(false) if matches!(self.pace, Pace::Paused(_)) => {
                return Some(self.set_pace(Pace::Ready));
            }
            Report::Pause(_) | Report::Resend => {}
        }
        None
    }

    fn take_steering(&mut self, seats: Range<usize>, stamp: u32, first_tick: u32, inputs: &[Input]) {
        let horizon = self.run.tick() + 2 * MOST_TICKS_AHEAD;
        let has_sticks = self.run.rules().has_builds;
        let count = seats.len();
        for (place, seat) in self.seats[seats].iter_mut().enumerate() {
            seat.stamp = Some(stamp);
            seat.silent_ticks = 0;
            for (tick, &input) in (first_tick..horizon).zip(inputs.iter().skip(place).step_by(count)) {
                let is_steering = input.choice.is_none() && (has_sticks || input.stride.is_none());
                if is_steering && seat.waiting.back().is_none_or(|&(latest, _)| latest < tick) {
                    seat.waiting.push_back((tick, input));
                }
            }
        }
    }

    fn set_pace(&mut self, pace: Pace) -> Update {
        self.pace = pace;
        self.ready_ticks = READY_TICKS;
        Update::Pace(pace)
    }

    /// Call [`TICKS_PER_SECOND`] times a second, and give each receiver the result of [`Self::addressed`].
    pub fn tick(&mut self) -> Option<Update> {
        for seat in &mut self.seats {
            seat.silent_ticks = seat.silent_ticks.saturating_add(1);
        }
        self.ready_ticks = self.ready_ticks.saturating_sub(1);
        match self.pace {
            _ if self.run.is_over() => return None,
            Pace::Paused(_) => return None,
            Pace::Ready if self.ready_ticks > 0 => return None,
            _ if self.seats.iter().all(Seat::is_silent) => return Some(self.set_pace(Pace::Paused(None))),
            Pace::Ready | Pace::Running => self.pace = Pace::Running,
        }
        let silent = self.seats.iter().enumerate().filter(|(_, seat)| seat.is_silent());
        let stand_ins = silent.fold(0, |bits, (place, _)| bits | 1 << place);
        self.stand_in_ticks += u32::from(stand_ins != 0 && self.run.phase() == Phase::Playing);
        let inputs = self.next_inputs(stand_ins != 0);
        self.run.apply(&inputs, &mut Vec::new()).ok()?;
        let is_due = self.run.tick().is_multiple_of(TICKS_BETWEEN_DIGESTS) || self.run.is_over();
        Some(Update::Tick(Tick {
            inputs: inputs[..self.seats.len()].to_vec(),
            stand_ins,
            digest: is_due.then(|| digest(&self.run)),
            stamp: None,
        }))
    }

    fn next_inputs(&mut self, needs_stand_in: bool) -> Inputs {
        let run = &self.run;
        let mut advice = Inputs::default();
        if needs_stand_in {
            advice =
                self.stand_in.get_or_insert_with(|| Pilot::new(Skill::AVERAGE, run.setup().seed)).inputs(run);
        } else {
            self.stand_in = None;
        }
        let mut inputs = Inputs::default();
        for (place, seat) in self.seats.iter_mut().enumerate() {
            while let Some((_, input)) = seat.waiting.pop_front_if(|(tick, _)| *tick <= run.tick()) {
                seat.last = input;
            }
            let is_stood_in = seat.is_silent() && advice[place].choice.is_none();
            inputs[place] = if is_stood_in { advice[place] } else { seat.last };
        }
        // A stand-in does not end the run for those who are there.
        let is_left_to_choose = run.rules().has_builds && self.seats[run.chooser()].is_silent();
        let goes_on = if run.offer().is_empty() { Choice::Skip } else { Choice::Take(0) };
        let advised = advice[0].choice.filter(|_| is_left_to_choose);
        let advised = advised.map(|choice| if choice == Choice::Retire { goes_on } else { choice });
        if let Some(choice) = self.choice.take().or(advised) {
            inputs[0] = Input::choosing(choice);
        }
        inputs
    }

    /// `update` as the player of `seats` is to get it.
    pub fn addressed(&self, mut update: Update, seats: Range<usize>) -> Update {
        if let Update::Tick(tick) = &mut update {
            tick.stamp = self.seats[seats].first().and_then(|seat| seat.stamp);
        }
        update
    }
}
