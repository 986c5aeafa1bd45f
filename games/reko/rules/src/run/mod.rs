//! A run: levels, lives and score, and the phases that lead from one scene to the next.

mod choices;
mod feats;
mod levels;
mod score;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sim::{Digest, Game, Random, Rejected};

use crate::replay::Tape;
use crate::{
    ARENA, Aim, Arena, Build, Character, Choice, Culprit, Event, Inputs, Kind, LONGEST_RUN_TICKS,
    MOST_PLAYERS, Mode, Observation, Player, Ruleset, Setup, Stat, TICKS_PER_SECOND, TierRule, Upgrade, Wave,
};
use feats::Feats;
pub use score::{GEMS_PER_STEP, Score};

/// Whoever lets this many ticks pass without choosing gets the first upgrade on offer. Offline, only bots can.
pub const CHOOSING_TICKS: u32 = 30 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The level stands frozen while its enemies fade in.
    Intro,
    Playing,
    Hit,
    Cleared,
    /// Upgrades are on offer.
    Choosing,
    Won,
    Lost,
}

/// When a life was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub tick: u32,
    pub level: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    setup: Setup,
    random: Random,
    arena: Arena,
    wave: Option<Wave>,
    phase: Phase,
    phase_ticks: u32,
    tick: u32,
    level: u32,
    lives: u32,
    score: Score,
    upgrades: Vec<Upgrade>,
    offer: Vec<Upgrade>,
    builds: [Build; MOST_PLAYERS],
    choices_owed: u32,
    /// How many choices have been made, of any kind.
    choices_made: u32,
    has_won: bool,
    feats: Feats,
    deaths: Vec<Death>,
    met: BTreeSet<Kind>,
    /// The recorded input of each seat.
    pub(crate) tapes: Vec<Tape>,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        let mut run = Self { level: setup.first_level, random: Random::new(setup.seed), ..Self::bare(setup) };
        run.grant_starting_upgrades();
        run.approach_level();
        run
    }

    /// Level 0: an empty arena to move and shoot in, which is never cleared.
    pub fn empty(rules: &'static Ruleset) -> Self {
        Self::bare(Setup::new(rules, 0))
    }

    fn bare(setup: Setup) -> Self {
        let mut random = Random::new(0);
        let seats = setup.players.into();
        Self {
            setup,
            arena: Arena::new(setup.rules, ARENA, &[], &vec![Aim::default(); seats], &mut random),
            random,
            wave: None,
            phase: Phase::Playing,
            phase_ticks: 0,
            tick: 0,
            level: 0,
            lives: setup.lives(),
            score: Score::default(),
            upgrades: Vec::new(),
            offer: Vec::new(),
            builds: [Build::new(!TierRule::Fate.holds_in(setup.tier)); MOST_PLAYERS],
            choices_owed: 0,
            choices_made: 0,
            has_won: false,
            feats: Feats::default(),
            deaths: Vec::new(),
            met: BTreeSet::new(),
            tapes: vec![Tape::default(); seats],
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.setup.rules
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// `None` in Classic. While upgrades are on offer, it is the wave to come.
    pub fn wave(&self) -> Option<&Wave> {
        self.wave.as_ref()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Ticks since the phase began.
    pub fn phase_ticks(&self) -> u32 {
        self.phase_ticks
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// The lives left, including the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn score(&self) -> u32 {
        self.score.points
    }

    pub fn tally(&self) -> Score {
        self.score
    }

    /// The upgrades taken so far, in order.
    pub fn upgrades(&self) -> &[Upgrade] {
        &self.upgrades
    }

    pub fn offer(&self) -> &[Upgrade] {
        &self.offer
    }

    /// How many upgrades are still to be chosen, including the choice now on offer.
    pub fn choices_owed(&self) -> u32 {
        self.choices_owed
    }

    pub fn choices_made(&self) -> u32 {
        self.choices_made
    }

    /// Whether the last act has been cleared. The run may have gone on since.
    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// The characters whose feats have been done in this run.
    pub fn feats(&self) -> impl Iterator<Item = Character> + use<> {
        self.feats.earned()
    }

    /// What is left of a short mode's time.
    pub fn ticks_left(&self) -> Option<u32> {
        Some(self.rules().time_limit_ticks?.saturating_sub(self.tick))
    }

    pub fn deaths(&self) -> &[Death] {
        &self.deaths
    }

    /// Marks the run as one that has been taken up again from before a death.
    pub(crate) fn mark_retried(&mut self) {
        self.setup.is_retried = true;
    }

    /// Only for a guess, which no replay holds.
    pub(crate) fn players_mut(&mut self) -> &mut [Player] {
        &mut self.arena.players
    }

    /// Whether the first level's introduction is over.
    pub fn has_begun(&self) -> bool {
        self.tick > self.rules().freeze_ticks
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Whose seat was hit and by what, while the scene stands frozen to show it.
    pub fn hit(&self) -> Option<(usize, Culprit)> {
        matches!(self.phase, Phase::Hit | Phase::Lost).then(|| self.arena.hit()).flatten()
    }

    pub fn kinds_met(&self) -> &BTreeSet<Kind> {
        &self.met
    }

    /// A hash of the scene, which changes with any bit of any position and with every random number drawn.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&self.random.clone().bits().to_le_bytes());
        let enemies = self.arena.enemies.iter();
        let bullets = self.arena.bullets.iter();
        let bodies = enemies.map(|enemy| enemy.position).chain(bullets.map(|bullet| bullet.position));
        for position in bodies.chain(self.arena.players.iter().map(|player| player.position)) {
            digest.add(position.to_array().map(f32::to_le_bytes).as_flattened());
        }
        if self.setup.is_helped {
            digest.add(b"helped");
        }
        digest
    }

    fn play(&mut self, inputs: &Inputs, events: &mut Vec<Event>) {
        let first = events.len();
        self.arena.step(inputs, &mut self.random, events);
        if let Some(wave) = &mut self.wave {
            wave.step(&mut self.arena, &mut self.random, events);
            wave.refill(&self.setup, self.tick);
        }
        let is_spent = self.wave.as_ref().is_none_or(|wave| wave.waiting.is_empty());
        if self.level > 0 && is_spent && self.arena.is_cleared() {
            self.arena.sweep(events);
            self.phase = Phase::Cleared;
        }
        self.reward(first, events);
        if self.phase == Phase::Playing && self.arena.hit().is_some() {
            self.lives -= u32::from(self.rules().mode != Mode::Rush);
            self.score.suffer_hit();
            self.deaths.push(Death { tick: self.tick, level: self.level });
            self.phase = Phase::Hit;
        }
        if self.rules().has_builds {
            self.feats = self.feats.after(self, &events[first..]);
        }
    }

    /// Awards the points and extra lives for the events from index `first` on.
    fn reward(&mut self, first: usize, events: &mut Vec<Event>) {
        let lives_from =
            |score: Score| self.setup.rules.points_per_life.map_or(0, |step| score.points / step);
        let before = lives_from(self.score);
        let mut beat_a_boss = false;
        let greed = self.arena.players.iter().map(|player| player.kit.count(Stat::Greed)).max().unwrap_or(0);
        for index in first..events.len() {
            match events[index] {
                Event::Killed(enemy) => beat_a_boss |= enemy.kind.is_boss(),
                Event::Arrival => self.met.extend(self.arena.enemies.iter().map(|enemy| enemy.kind)),
                _ => {}
            }
            events.extend(self.score.count(events[index], greed.into(), self.setup.tier));
        }
        self.arena.multiplier = self.score.multiplier();
        if beat_a_boss && !TierRule::Thrift.holds_in(self.setup.tier) || lives_from(self.score) > before {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
    }
}

impl Game for Run {
    /// A command is one tick's inputs.
    type Command = Inputs;
    type Event = Event;
    type Observation = Observation;

    fn apply(&mut self, inputs: &Inputs, events: &mut Vec<Event>) -> Result<(), Rejected> {
        let seated = &inputs[..self.setup.players.into()];
        let choice = seated.iter().find_map(|input| input.choice);
        if self.is_over() {
            return Err(Rejected("the game is over"));
        } else if !self.rules().has_builds && seated.iter().any(|input| input.stride.is_some()) {
            return Err(Rejected("this ruleset has only eight ways to move"));
        }
        choice.map_or(Ok(()), |choice| self.check(choice))?;
        let before = (self.phase, self.choices_made);
        for (tape, &input) in self.tapes.iter_mut().zip(inputs) {
            tape.push(input);
        }
        self.tick += 1;
        self.phase_ticks += 1;
        match self.phase {
            Phase::Playing => self.play(inputs, events),
            Phase::Choosing => {
                let usual = if self.offer.is_empty() { Choice::Skip } else { Choice::Take(0) };
                if let Some(choice) = choice.or((self.phase_ticks == CHOOSING_TICKS).then_some(usual)) {
                    self.choose(choice, events);
                }
            }
            _ => {
                for (player, input) in self.arena.players.iter_mut().zip(inputs) {
                    player.aim = input.aim;
                }
                if self.phase_ticks == self.rules().freeze_ticks {
                    self.thaw();
                }
            }
        }
        if self.ticks_left() == Some(0) && self.lives > 0 {
            self.phase = Phase::Won;
        } else if self.tick == LONGEST_RUN_TICKS && !self.is_over() {
            self.end();
        }
        if (self.phase, self.choices_made) != before {
            self.phase_ticks = 0;
            events.push(Event::Entered(self.phase));
        }
        Ok(())
    }

    fn observe(&self) -> Observation {
        Observation::of(self)
    }
}
