//! A run: levels, lives and score, and the phases that lead from one scene to the next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sim::{Digest, Game, Random, Rejected};

use crate::replay::Tape;
use crate::{
    ARENA, Aim, Arena, Bullet, Culprit, Enemy, Input, Kind, LONGEST_RUN_TICKS, Observation, Ruleset,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The level stands frozen while its enemies fade in.
    Intro,
    Playing,
    Hit,
    Cleared,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered(Phase),
    Shot,
    /// The cyclopes begin to take aim.
    Tell,
    Volley {
        shooters: u32,
    },
    Killed(Enemy),
    /// By a terminator.
    Swallowed(Bullet),
    /// It reached the wall.
    Missed(Bullet),
    ExtraLife,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    rules: &'static Ruleset,
    seed: u64,
    random: Random,
    arena: Arena,
    phase: Phase,
    phase_ticks: u32,
    tick: u32,
    level: u32,
    lives: u32,
    score: u32,
    met: BTreeSet<Kind>,
    tape: Tape,
}

impl Run {
    pub fn new(rules: &'static Ruleset, seed: u64) -> Self {
        let mut run = Self { level: 1, seed, random: Random::new(seed), ..Self::empty(rules) };
        run.start_level(&rules.enemies(1));
        run
    }

    /// Level 0: an empty arena to move and shoot in, which is never cleared.
    pub fn empty(rules: &'static Ruleset) -> Self {
        let mut random = Random::new(0);
        Self {
            rules,
            seed: 0,
            arena: Arena::new(rules, ARENA, &[], Aim::default(), &mut random),
            random,
            phase: Phase::Playing,
            phase_ticks: 0,
            tick: 0,
            level: 0,
            lives: rules.lives,
            score: 0,
            met: BTreeSet::new(),
            tape: Tape::default(),
        }
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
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

    /// The one in play included.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether the first level's introduction is over.
    pub fn has_begun(&self) -> bool {
        self.tick > self.rules.freeze_ticks
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// What hit the player, while the scene stands frozen to show it.
    pub fn culprit(&self) -> Option<Culprit> {
        matches!(self.phase, Phase::Hit | Phase::Lost).then(|| self.arena.culprit()).flatten()
    }

    pub fn kinds_met(&self) -> &BTreeSet<Kind> {
        &self.met
    }

    pub(crate) fn tape(&self) -> &Tape {
        &self.tape
    }

    /// Changes with any bit of any position, and with every random number drawn.
    pub(crate) fn digest(&self) -> Digest {
        let mut digest = Digest::default();
        digest.add(&self.random.clone().bits().to_le_bytes());
        let (enemies, bullets) = (self.arena.enemies.iter(), self.arena.bullets.iter());
        let bodies = enemies.map(|enemy| enemy.position).chain(bullets.map(|bullet| bullet.position));
        for position in bodies.chain([self.arena.player.position]) {
            digest.add(position.to_array().map(f32::to_le_bytes).as_flattened());
        }
        digest
    }

    fn start_level(&mut self, kinds: &[Kind]) {
        self.arena = Arena::new(self.rules, ARENA, kinds, self.arena.player.aim, &mut self.random);
        self.met.extend(kinds);
        self.phase = Phase::Intro;
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let (first, lives_earned) = (events.len(), self.score / self.rules.points_per_life);
        self.arena.step(input, &mut self.random, events);
        for event in &events[first..] {
            if let Event::Killed(enemy) = event {
                self.score += enemy.kind.points();
            }
        }
        if self.score / self.rules.points_per_life > lives_earned {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
        if self.level > 0 && self.arena.is_cleared() {
            self.arena.bullets.clear();
            self.phase = Phase::Cleared;
        } else if self.arena.culprit().is_some() {
            self.lives -= 1;
            self.phase = Phase::Hit;
        }
    }

    fn thaw(&mut self) {
        match self.phase {
            Phase::Hit if self.lives == 0 => self.phase = Phase::Lost,
            Phase::Hit => {
                let mut left: Vec<Kind> = self.arena.enemies.iter().map(|enemy| enemy.kind).collect();
                left.sort();
                self.start_level(&left);
            }
            Phase::Cleared if self.level == self.rules.last_level() => self.phase = Phase::Won,
            Phase::Cleared => {
                self.level += 1;
                self.start_level(&self.rules.enemies(self.level));
            }
            _ => self.phase = Phase::Playing,
        }
    }
}

impl Game for Run {
    /// One tick.
    type Command = Input;
    type Event = Event;
    type Observation = Observation;

    fn apply(&mut self, &input: &Input, events: &mut Vec<Event>) -> Result<(), Rejected> {
        if self.is_over() {
            return Err(Rejected("the game is over"));
        }
        let before = self.phase;
        self.tape.push(input);
        self.tick += 1;
        self.phase_ticks += 1;
        if self.phase == Phase::Playing {
            self.play(input, events);
        } else {
            self.arena.player.aim = input.aim;
            if self.phase_ticks == self.rules.freeze_ticks {
                self.thaw();
            }
        }
        if self.tick == LONGEST_RUN_TICKS && !self.is_over() {
            self.phase = Phase::Lost;
        }
        if self.phase != before {
            self.phase_ticks = 0;
            events.push(Event::Entered(self.phase));
        }
        Ok(())
    }

    fn observe(&self) -> Observation {
        Observation::of(self)
    }
}

#[cfg(test)]
mod tests {
    use sim::Vec2;

    use super::*;
    use crate::CLASSIC;

    /// Level 1 in play, with enemies at offsets from the player, who aims to the right.
    fn run_with(enemies: &[(Kind, f32, f32)]) -> Run {
        let mut run = Run { level: 1, ..Run::empty(&CLASSIC) };
        for &(kind, dx, dy) in enemies {
            let position = ARENA / 2.0 + Vec2::new(dx, dy);
            run.arena.enemies.push(Enemy { kind, position, previous: position, number: 0 });
        }
        run
    }

    fn wait(run: &mut Run, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| run.apply(&Input::default(), &mut events).unwrap());
        events
    }

    fn shoot(run: &mut Run, enemy: usize) {
        let position = run.arena.enemies[enemy].position;
        run.arena.bullets.push(Bullet { position, velocity: Vec2::ZERO, hostile: false });
    }

    #[test]
    fn a_hit_costs_one_life_and_restarts_with_those_who_were_left() {
        let touching = [(Kind::Zombie, 0.0, 20.0), (Kind::Lurker, -20.0, 0.0)];
        let mut run = run_with(&[&[(Kind::Cyclops, 200.0, 0.0)][..], &touching].concat());
        shoot(&mut run, 0);
        wait(&mut run, 1);
        let frozen = run.arena.clone();
        wait(&mut run, 99);
        assert_eq!((run.phase, run.lives, run.score, &run.arena), (Phase::Hit, 2, 200, &frozen));
        assert!(matches!(run.culprit(), Some(Culprit::Enemy(Enemy { kind: Kind::Zombie, .. }))));

        assert_eq!(wait(&mut run, 1), [Event::Entered(Phase::Intro)]);
        let kinds: Vec<Kind> = run.arena.enemies.iter().map(|enemy| enemy.kind).collect();
        assert_eq!((run.level, kinds), (1, vec![Kind::Lurker, Kind::Zombie]));
    }

    #[test]
    fn clearing_wins_a_tie_with_a_hit_and_the_tenth_wins_the_game() {
        for (level, next) in [(1, (Phase::Intro, 2)), (10, (Phase::Won, 10))] {
            let mut run =
                Run { level, ..run_with(&[(Kind::Zombie, 200.0, 0.0), (Kind::Terminator, -20.0, 0.0)]) };
            shoot(&mut run, 0);
            wait(&mut run, 1);
            assert_eq!((run.phase, run.lives), (Phase::Cleared, 3));
            wait(&mut run, 100);
            assert_eq!((run.phase, run.level), next);
        }
    }

    #[test]
    fn points_earn_lives_and_the_last_life_ends_the_game() {
        let mut run = run_with(&[(Kind::Lurker, 200.0, 0.0), (Kind::Zombie, -40.0, 0.0)]);
        (run.score, run.lives) = (CLASSIC.points_per_life - 50, 5);
        shoot(&mut run, 0);
        assert!(wait(&mut run, 1).contains(&Event::ExtraLife) && run.lives == 6);

        let mut run = Run { lives: 1, ..run_with(&[(Kind::Zombie, -20.0, 0.0)]) };
        assert_eq!(wait(&mut run, 101).last(), Some(&Event::Entered(Phase::Lost)));
        let ended = run.clone();
        assert!(run.apply(&Input::default(), &mut Vec::new()).is_err() && run == ended);
    }
}
