//! What a player must go and fetch: gems, and bystanders. Neither waits for long.

use std::f32::consts::TAU;

use serde::Serialize;
use sim::{Random, Vec2};

use super::{Arena, bodies, bullet_directions, inside, rebound, within};
use crate::{Attack, Event, Kind, RADIUS, TICKS_PER_SECOND, Upgrade};

const REACH: f32 = RADIUS + 10.0;
/// From how far gems fly to a player, without a magnet and with one.
const PULL_REACH: [f32; 2] = [48.0, 150.0];
const PULL_SPEED: f32 = 5.0;
const STROLL_SPEED: f32 = 0.45;
const NOVA_SHOTS: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    Gem,
    Bystander,
}

impl Prize {
    fn lifetime_ticks(self) -> u32 {
        TICKS_PER_SECOND * if self == Self::Gem { 5 } else { 11 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub prize: Prize,
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: u32,
}

impl Pickup {
    /// The share of the pickup's lifetime that is left, from 1 down to 0.
    pub fn time_left(&self) -> f32 {
        1.0 - self.age as f32 / self.prize.lifetime_ticks() as f32
    }
}

impl Arena {
    pub(super) fn drop_gem(&mut self, position: Vec2) {
        self.pickups.push(Pickup { prize: Prize::Gem, position, velocity: Vec2::ZERO, age: 0 });
    }

    pub(crate) fn bring_bystanders(&mut self, count: u32, random: &mut Random) {
        for _ in 0..count {
            let position = self.free_place(Kind::Lurker, random);
            let velocity = Vec2::from_angle(TAU * random.unit()) * STROLL_SPEED;
            self.pickups.push(Pickup { prize: Prize::Bystander, position, velocity, age: 0 });
        }
    }

    pub(super) fn move_pickups(&mut self, events: &mut Vec<Event>) {
        let pull_reach = PULL_REACH[usize::from(self.kit.rank(Upgrade::Magnet))];
        let mut rescues = Vec::new();
        self.pickups.retain_mut(|pickup| {
            let player = bodies::nearest(&self.players, pickup.position).position;
            if pickup.prize == Prize::Gem {
                let pull = if within(player, pickup.position, pull_reach) { PULL_SPEED } else { 0.0 };
                pickup.velocity = (player - pickup.position).normalize_or_zero() * pull;
            }
            let wanted = pickup.position + pickup.velocity;
            pickup.position = inside(self.size, 10.0, wanted);
            pickup.velocity = rebound(pickup.velocity, wanted, pickup.position);
            pickup.age += 1;
            if within(player, pickup.position, REACH) {
                if pickup.prize == Prize::Bystander {
                    rescues.push(player);
                }
                events.push(Event::Fetched(*pickup));
                return false;
            }
            if pickup.time_left() <= 0.0 {
                events.push(Event::Faded(*pickup));
            }
            pickup.time_left() > 0.0
        });
        for centre in rescues.into_iter().filter(|_| self.kit.has(Upgrade::Nova)).collect::<Vec<Vec2>>() {
            for way in bullet_directions(Attack::Ring(NOVA_SHOTS), Vec2::X) {
                self.fire_shot(centre, way, None);
            }
        }
    }

    /// Clears the bullets and collects all pickups at a wave's end, so there is no reason to spare the last enemy.
    pub(crate) fn sweep(&mut self, events: &mut Vec<Event>) {
        events.extend(self.pickups.drain(..).map(Event::Fetched));
        self.bullets.clear();
    }
}
