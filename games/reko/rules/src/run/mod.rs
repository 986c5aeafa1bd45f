//! A run: levels, lives and score, and the phases that lead from one scene to the next.

mod levels;
mod score;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sim::{Digest, Game, Random, Rejected};

use crate::replay::Tape;
use crate::{
    ARENA, Aim, Arena, Culprit, Event, Inputs, Kind, LONGEST_RUN_TICKS, Observation, Ruleset, Setup,
    TICKS_PER_SECOND, Upgrade, Wave,
};
pub use score::{GEMS_PER_STEP, Score};

/// A bot that lets this many ticks pass without choosing gets the first upgrade on offer.
const CHOOSING_TICKS: u32 = 30 * TICKS_PER_SECOND;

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
    choices_owed: u32,
    deaths: Vec<Death>,
    met: BTreeSet<Kind>,
    /// The recorded input of each seat. Empty in a run that is only watched.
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
            choices_owed: 0,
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

    pub fn deaths(&self) -> &[Death] {
        &self.deaths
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
        }
        let is_spent = self.wave.as_ref().is_none_or(|wave| wave.waiting.is_empty());
        if self.level > 0 && is_spent && self.arena.is_cleared() {
            self.arena.sweep(events);
            self.phase = Phase::Cleared;
        }
        self.reward(first, events);
        if self.phase == Phase::Playing && self.arena.hit().is_some() {
            self.lives -= 1;
            self.score.suffer_hit();
            self.deaths.push(Death { tick: self.tick, level: self.level });
            self.phase = Phase::Hit;
        }
    }

    /// Awards the points and extra lives for the events from index `first` on.
    fn reward(&mut self, first: usize, events: &mut Vec<Event>) {
        let lives_from =
            |score: Score| self.setup.rules.points_per_life.map_or(0, |step| score.points / step);
        let before = lives_from(self.score);
        let mut beat_a_boss = false;
        for index in first..events.len() {
            match events[index] {
                Event::Killed(enemy) => beat_a_boss |= enemy.kind.is_boss(),
                Event::Arrival => self.met.extend(self.arena.enemies.iter().map(|enemy| enemy.kind)),
                _ => {}
            }
            events.extend(self.score.count(events[index], self.arena.kit));
        }
        if beat_a_boss || lives_from(self.score) > before {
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
        let pick = inputs[..self.setup.players.into()].iter().find_map(|input| input.pick());
        if self.is_over() {
            return Err(Rejected("the game is over"));
        } else if pick.is_some_and(|pick| pick >= self.offer.len()) {
            return Err(Rejected("no such upgrade is on offer"));
        }
        let before = (self.phase, self.upgrades.len());
        for (tape, &input) in self.tapes.iter_mut().zip(inputs) {
            tape.push(input);
        }
        self.tick += 1;
        self.phase_ticks += 1;
        match self.phase {
            Phase::Playing => self.play(inputs, events),
            Phase::Choosing => {
                let pick = pick.or((self.phase_ticks == CHOOSING_TICKS).then_some(0));
                events.extend(pick.map(|pick| Event::Took(self.take(pick))));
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
        if self.tick == LONGEST_RUN_TICKS && !self.is_over() {
            self.phase = Phase::Lost;
        }
        if (self.phase, self.upgrades.len()) != before {
            self.phase_ticks = 0;
            events.push(Event::Entered(self.phase));
        }
        Ok(())
    }

    fn observe(&self) -> Observation {
        Observation::of(self)
    }
}
