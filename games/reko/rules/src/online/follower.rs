//! A player's side of a run: the log so far, and a guess at the ticks that are still on their way.

use std::collections::VecDeque;
use std::ops::Range;

use sim::{Game, Vec2};

use super::lead::Lead;
use super::{Log, MOST_TICKS_AHEAD, Pace, Report, Tick, Update, digest};
use crate::replay::Tape;
use crate::{Choice, Event, Input, Inputs, MOST_PLAYERS, Phase, Ruleset, Run, Setup, TICKS_PER_SECOND};

/// A long log is played a piece in each frame.
const MOST_TICKS_AT_ONCE: usize = 2000;
/// What is left of a correction after each tick. A player who was guessed wrong glides to their place.
const GLIDE: f32 = 0.8;
const LONGEST_GLIDE: f32 = 100.0;
/// A run in which stand-ins steered for longer is not the players' own.
const MOST_STAND_IN_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The referee's log does not play here as it did there, so the two are different versions of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch;

pub struct Follower {
    /// The run as far as the log has been played.
    known: Run,
    /// The log's ticks that have come and have not been played.
    unplayed: VecDeque<Tick>,
    /// How many of those came as a whole log. If these diverge, asking for the log again cannot help.
    unplayed_of_log: usize,
    last_logged: Inputs,
    own_seats: Range<usize>,
    /// The own input of each tick after `known`.
    pending: VecDeque<Inputs>,
    guess: Run,
    /// How far each player is drawn from their place in the guess.
    glides: [Vec2; MOST_PLAYERS],
    lead: Lead,
    pace: Pace,
    has_diverged: bool,
    stand_ins: u8,
    stand_in_ticks: u32,
    /// The local clock at the last frame and at the last report, in ticks.
    clock: f64,
    reported_at: f64,
    share: f32,
    /// The phase that was last announced, and the recent kills with their ticks, so that each is shown once.
    told_phase: Option<Phase>,
    told_kills: Vec<(u32, u32)>,
}

impl Follower {
    pub fn new(log: Log) -> Result<Self, Mismatch> {
        let setup = Setup {
            players: u8::try_from(log.characters.len()).map_err(|_| Mismatch)?,
            characters: std::array::from_fn(|seat| log.characters.get(seat).copied().unwrap_or_default()),
            ..Setup::new(Ruleset::named(&log.ruleset).ok_or(Mismatch)?, log.seed)
        };
        let [first, end] = log.own_seats;
        if setup.flaw().is_some()
            || first > end
            || end > setup.players
            || log.tapes.len() != log.characters.len()
        {
            return Err(Mismatch);
        }
        let tapes: Vec<Vec<Input>> =
            log.tapes.iter().map(|tape| Tape::read(tape)).collect::<Result<_, _>>().map_err(|_| Mismatch)?;
        let ticks = tapes.iter().map(Vec::len).min().unwrap_or(0);
        let at = |tick: usize| Tick {
            inputs: tapes.iter().map(|tape| tape[tick]).collect(),
            stand_ins: 0,
            digest: (tick + 1 == ticks).then_some(log.digest),
            stamp: None,
        };
        Ok(Self {
            known: Run::new(setup),
            unplayed: (0..ticks).map(at).collect(),
            unplayed_of_log: ticks,
            last_logged: Inputs::default(),
            own_seats: first.into()..end.into(),
            pending: VecDeque::new(),
            guess: Run::new(setup),
            glides: [Vec2::ZERO; MOST_PLAYERS],
            lead: Lead::default(),
            pace: log.pace,
            has_diverged: false,
            stand_ins: 0,
            stand_in_ticks: log.stand_in_ticks,
            clock: 0.0,
            reported_at: 0.0,
            share: 1.0,
            told_phase: None,
            told_kills: Vec::new(),
        })
    }

    /// `now` is in seconds, on the clock that [`Self::steer`] is given.
    pub fn hear(&mut self, update: Update, now: f64) -> Result<(), Mismatch> {
        match update {
            Update::Log(log) => *self = Self::new(log)?,
            Update::Pace(pace) => {
                self.pace = pace;
                self.lead = Lead::default();
            }
            Update::Tick(tick) if !self.has_diverged => {
                self.pace = Pace::Running;
                // A watcher sends nothing, and only has to keep up with what arrives.
                let sent_at = tick.stamp.map(|stamp| f64::from(stamp) / 1000.0);
                if let Some(seconds) = sent_at.or(self.own_seats.is_empty().then_some(now)) {
                    let due = f64::from(self.known.tick()) + self.unplayed.len() as f64 + 1.0;
                    self.lead.note(due - seconds * f64::from(TICKS_PER_SECOND));
                }
                self.unplayed.push_back(tick);
            }
            Update::Tick(_) => {}
        }
        Ok(())
    }

    /// Plays what has come of the log, and makes the guess anew from there. Call in each frame, after [`Self::hear`].
    pub fn catch_up(&mut self, events: &mut Vec<Event>) -> Result<Option<Report>, Mismatch> {
        let count = self.unplayed.len().min(MOST_TICKS_AT_ONCE);
        let is_live = self.unplayed.len() <= MOST_TICKS_AHEAD as usize;
        let mut happened = Vec::new();
        for _ in 0..count {
            let is_of_log = self.unplayed_of_log > 0;
            self.unplayed_of_log = self.unplayed_of_log.saturating_sub(1);
            if !self.play_logged(&mut happened) {
                self.has_diverged = true;
                self.unplayed.clear();
                return if is_of_log { Err(Mismatch) } else { Ok(Some(Report::Resend)) };
            }
            let was_guessed = self.pending.pop_front().is_some();
            for event in happened.drain(..).filter(|_| is_live) {
                if is_told_when_known(event) || self.is_news(event, !was_guessed) {
                    events.push(event);
                }
            }
        }
        if count > 0 {
            self.roll_back(events);
        }
        Ok(None)
    }

    /// Returns whether the tick came out as it did for the referee.
    fn play_logged(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(tick) = self.unplayed.pop_front() else { return true };
        let inputs = std::array::from_fn(|seat| tick.inputs.get(seat).copied().unwrap_or_default());
        self.stand_ins = tick.stand_ins;
        self.stand_in_ticks = self
            .stand_in_ticks
            .saturating_add((tick.stand_ins != 0 && self.known.phase() == Phase::Playing).into());
        self.last_logged = inputs.map(|input| if input.choice.is_some() { Input::default() } else { input });
        self.known.apply(&inputs, events).is_ok()
            && tick.digest.is_none_or(|theirs| theirs == digest(&self.known))
    }

    fn roll_back(&mut self, events: &mut Vec<Event>) {
        let old = std::mem::replace(&mut self.guess, self.known.clone());
        for place in 0..self.pending.len() {
            self.guess_a_tick(self.pending[place], false, events);
        }
        let is_same_moment = old.tick() == self.guess.tick() && self.guess.phase() == Phase::Playing;
        let players = old.arena().players.iter().zip(&self.guess.arena().players);
        for (glide, (before, after)) in self.glides.iter_mut().zip(players) {
            *glide += before.position - after.position;
            if !is_same_moment || glide.length() > LONGEST_GLIDE {
                *glide = Vec2::ZERO;
            }
        }
    }

    /// The others are taken to hold their last input. They are never guessed to be hit, since that would stop
    /// the scene for a mistake that was only the guess's.
    fn guess_a_tick(&mut self, own: Inputs, is_first_time: bool, events: &mut Vec<Event>) {
        let is_own = |seat: usize| self.own_seats.contains(&seat);
        let inputs =
            std::array::from_fn(|seat| if is_own(seat) { own[seat] } else { self.last_logged[seat] });
        let mut next = self.guess.clone();
        let mut graces = [0; MOST_PLAYERS];
        for (seat, player) in next.players_mut().iter_mut().enumerate().filter(|&(seat, _)| !is_own(seat)) {
            graces[seat] = std::mem::replace(&mut player.grace, u8::MAX);
        }
        let mut happened = Vec::new();
        // Offers and endings are shown only once they are known.
        if next.apply(&inputs, &mut happened).is_err() || next.is_over() || next.phase() == Phase::Choosing {
            return;
        }
        for (seat, player) in next.players_mut().iter_mut().enumerate().filter(|&(seat, _)| !is_own(seat)) {
            player.grace = graces[seat].saturating_sub(1);
        }
        self.guess = next;
        events.extend(happened.into_iter().filter(|&event| self.is_news(event, is_first_time)));
    }

    /// Whether an event of a tick that may have been played before has yet to be shown.
    fn is_news(&mut self, event: Event, is_first_time: bool) -> bool {
        match event {
            Event::Killed(enemy) => {
                let now = self.known.tick();
                self.told_kills.retain(|&(_, tick)| now <= tick + 2 * MOST_TICKS_AHEAD);
                let is_news = self.told_kills.iter().all(|&(number, _)| number != enemy.number);
                if is_news {
                    self.told_kills.push((enemy.number, now));
                }
                is_news
            }
            Event::Entered(_) => false,
            _ => is_first_time && !is_told_when_known(event),
        }
    }

    /// Plays the ticks that are due at `now`, each with the own input that `read` gives for the run as it is shown.
    /// Call in each frame in which the player is there. Without its reports, a stand-in takes over.
    pub fn steer(
        &mut self,
        now: f64,
        mut read: impl FnMut(&Run) -> Inputs,
        events: &mut Vec<Event>,
    ) -> Option<Report> {
        let clock = now * f64::from(TICKS_PER_SECOND);
        let elapsed = (clock - std::mem::replace(&mut self.clock, clock)).max(0.0);
        if self.is_catching_up() || self.known.is_over() {
            return None;
        }
        let first_tick = self.known.tick() + self.pending.len() as u32;
        let due = self.lead.settle(elapsed).map_or(0.0, |lead| clock + lead);
        let mut inputs = Vec::new();
        for _ in first_tick..(due as u32).min(self.known.tick() + MOST_TICKS_AHEAD) {
            let own = read(&self.guess);
            inputs.extend_from_slice(&own[self.own_seats.clone()]);
            self.pending.push_back(own);
            self.guess_a_tick(own, true, events);
            self.glides = self.glides.map(|glide| glide * GLIDE);
        }
        self.share = if due as u32 == self.guess.tick() { due.fract() as f32 } else { 1.0 };
        if self.told_phase.replace(self.guess.phase()) != Some(self.guess.phase()) {
            events.push(Event::Entered(self.guess.phase()));
        }
        if self.own_seats.is_empty() || inputs.is_empty() && clock < self.reported_at + 2.0 {
            return None;
        }
        self.reported_at = clock;
        Some(Report::Steer { stamp: (now * 1000.0) as u32, first_tick, inputs })
    }

    pub fn choose(&self, choice: Choice) -> Report {
        Report::Choose { made: self.known.choices_made(), choice: Input::choosing(choice) }
    }

    /// The run as the log has it, which is what its replay will hold.
    pub fn known(&self) -> &Run {
        &self.known
    }

    /// The run to draw, and how far the clock has gone from its previous tick to its last.
    pub fn shown(&self) -> (Run, f32) {
        let mut run = self.guess.clone();
        for (player, &glide) in run.players_mut().iter_mut().zip(&self.glides) {
            player.shift(glide);
        }
        (run, self.share)
    }

    pub fn own_seats(&self) -> Range<usize> {
        self.own_seats.clone()
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn is_catching_up(&self) -> bool {
        self.has_diverged || !self.unplayed.is_empty()
    }

    pub fn has_stand_in(&self, seat: usize) -> bool {
        self.stand_ins & 1 << seat != 0
    }

    pub fn was_played_by_stand_ins(&self) -> bool {
        self.stand_in_ticks > MOST_STAND_IN_TICKS
    }
}

fn is_told_when_known(event: Event) -> bool {
    matches!(event, Event::ExtraLife | Event::Took(_))
}
