//! The cyclopes, who all fire together.

use std::f32::consts::TAU;

use sim::{Random, Vec2};

use super::{Arena, Enemy};
use crate::{Event, Kind};

impl Arena {
    /// While the cyclopes are about to fire: from 0 at the start of their tell toward 1 at its end.
    pub fn tell(&self) -> Option<f32> {
        let left = self.ticks_per_volley - self.ticks % self.ticks_per_volley;
        let shown =
            left <= self.rules.tell_ticks && self.enemies.iter().any(|enemy| self.is_in_volley(enemy, left));
        shown.then(|| 1.0 - left as f32 / self.rules.tell_ticks as f32)
    }

    /// Like [`Self::tell`], for one enemy.
    pub fn tell_of(&self, enemy: &Enemy) -> Option<f32> {
        let left = self.ticks_per_volley - self.ticks % self.ticks_per_volley;
        (left <= self.rules.tell_ticks && self.is_in_volley(enemy, left))
            .then(|| 1.0 - left as f32 / self.rules.tell_ticks as f32)
    }

    /// A cyclops that woke too late for the whole tell sits the volley out.
    fn is_in_volley(&self, enemy: &Enemy, ticks_left: u32) -> bool {
        let has_time = || enemy.is_deadly() && u32::from(enemy.age) + ticks_left > self.rules.tell_ticks;
        enemy.kind == Kind::Cyclops && (!self.rules.has_waves() || has_time())
    }

    pub(super) fn fire_volley(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        if self.tell() == Some(0.0) {
            events.push(Event::Tell);
        }
        if !self.ticks.is_multiple_of(self.ticks_per_volley) {
            return;
        }
        let speed = self.rules.enemy_bullet_speed;
        let shooters: Vec<Vec2> = self
            .enemies
            .iter()
            .filter(|enemy| self.is_in_volley(enemy, 0))
            .map(|enemy| enemy.position)
            .collect();
        for &position in &shooters {
            let player = self.nearest_player(position);
            let to_player = player.position - position;
            let lead = player.average_velocity() * to_player.length() / speed;
            // The square root spreads the shots evenly over the disc.
            let scatter = Vec2::from_angle(TAU * random.unit()) * self.rules.scatter * random.unit().sqrt();
            let way = (to_player + lead + scatter).normalize_or(Vec2::X);
            self.fire_hostile(position, way * speed, self.rules.tell_ticks as u16);
        }
        if !shooters.is_empty() {
            events.push(Event::Volley { shooters: shooters.len() as u32 });
        }
    }
}
