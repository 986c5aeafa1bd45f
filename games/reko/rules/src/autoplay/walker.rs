//! A built-in player's sense of where its own inputs take it.

use sim::Vec2;

use super::forecast::MOMENTS;
use crate::arena::pull_on;
use crate::character::Body;
use crate::floor::inside;
use crate::{ARENA, Character, Floor, Input, Observation, RADIUS, Ruleset, Stance};

#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub character: Character,
    pub radius: f32,
    pub has_stick: bool,
    body: Body,
    speed: f32,
    /// It is taken to stay as it was seen.
    pull: Vec2,
    floor: Floor,
}

impl Walker {
    pub(super) fn new(rules: &Ruleset, sight: &Observation, seat: usize) -> Self {
        let hero = &sight.heroes[seat];
        let position = sight.players[seat].point();
        let awake = sight.enemies.iter().filter(|enemy| enemy.stance != Stance::Waking);
        Self {
            character: hero.character,
            radius: hero.radius,
            has_stick: rules.has_builds,
            body: Body { position, momentum: hero.momentum },
            speed: hero.speed,
            pull: pull_on(position, awake.map(|enemy| (enemy.kind, enemy.place.point()))),
            floor: sight.floor,
        }
    }

    pub(super) fn position(&self) -> Vec2 {
        self.body.position
    }

    fn step(&mut self, stride: Vec2, aim: Vec2) {
        let drift = self.pull + self.floor.drift(self.body.position);
        self.body = self.character.walk(self.body, stride, aim, drift, self.floor);
    }

    pub(super) fn follow(&mut self, input: Input) {
        self.step(input.movement() * self.speed, input.aim.direction());
    }

    /// Where holding `input` would have it at each of the `MOMENTS`.
    pub(super) fn path(mut self, input: Input) -> [Vec2; MOMENTS.len()] {
        let stride = input.movement() * self.speed;
        if !self.has_stick {
            return MOMENTS.map(|ticks| inside(ARENA, RADIUS, self.body.position + stride * ticks));
        }
        let aim = input.aim.direction();
        let mut walked = 0.0;
        MOMENTS.map(|ticks| {
            while walked < ticks {
                self.step(stride, aim);
                walked += 1.0;
            }
            self.body.position
        })
    }

    /// Whether a pillar stands between it and a place.
    pub(super) fn is_screened_from(&self, place: Vec2) -> bool {
        let line = place - self.body.position;
        self.floor.pillars().iter().any(|&pillar| {
            let along = ((pillar - self.body.position).dot(line) / line.length_squared()).clamp(0.0, 1.0);
            (self.body.position + line * along).distance(pillar) < Floor::PILLAR_RADIUS
        })
    }
}
