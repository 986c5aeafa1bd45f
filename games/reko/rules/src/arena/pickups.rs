//! What a player must go and fetch: gems, and bystanders. Neither waits for long.

use std::f32::consts::TAU;

use serde::Serialize;
use sim::{Random, Vec2};

use super::{Arena, bodies, bullet_directions, inside, rebound, within};
use crate::{Attack, Event, Kind, RADIUS, Stat, TICKS_PER_SECOND};

const REACH: f32 = RADIUS + 10.0;
/// From how far gems fly to a player with no magnet.
const PULL_REACH: f32 = 48.0;
pub const FLARE_REACH: f32 = 140.0;
const FLARES: usize = 4;
const SUGAR_TICKS: u8 = 100;
const PULL_SPEED: f32 = 5.0;
const STROLL_SPEED: f32 = 0.45;
const NOVA_SHOTS: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    Gem,
    Bystander,
    /// Kills all around it when it is touched.
    Flare,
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
            let position = self.floor.confine(self.free_place(Kind::Lurker, random), RADIUS);
            let velocity = Vec2::from_angle(TAU * random.unit()) * STROLL_SPEED;
            self.pickups.push(Pickup { prize: Prize::Bystander, position, velocity, age: 0 });
        }
    }

    pub(super) fn lay_flares(&mut self, random: &mut Random) {
        if self.pickups.iter().filter(|pickup| pickup.prize == Prize::Flare).count() < FLARES {
            let position = inside(self.size, 50.0, self.free_place(Kind::Lurker, random));
            self.pickups.push(Pickup { prize: Prize::Flare, position, velocity: Vec2::ZERO, age: 0 });
        }
    }

    pub(super) fn move_pickups(&mut self, events: &mut Vec<Event>) {
        let mut fetched = Vec::new();
        let mut thieves: Vec<_> =
            self.enemies.iter_mut().filter(|enemy| enemy.kind == Kind::Thief && enemy.is_deadly()).collect();
        self.pickups.retain_mut(|pickup| {
            let seat = bodies::nearest_seat(&self.players, pickup.position);
            let player = self.players[seat].position;
            if pickup.prize == Prize::Gem {
                if let Some(thief) = thieves.iter_mut().find(|thief| thief.is_within(pickup.position, 4.0)) {
                    thief.loot = thief.loot.saturating_add(1);
                    return false;
                }
                let magnets = self.players[seat].kit[Stat::Magnet];
                let pull_reach = if magnets > 0 { 90.0 + 60.0 * f32::from(magnets) } else { PULL_REACH };
                let pull = if within(player, pickup.position, pull_reach) { PULL_SPEED } else { 0.0 };
                pickup.velocity = (player - pickup.position).normalize_or_zero() * pull;
            }
            let wanted = pickup.position + pickup.velocity;
            pickup.position = inside(self.size, 10.0, wanted);
            pickup.velocity = rebound(pickup.velocity, wanted, pickup.position);
            pickup.age += 1;
            if within(player, pickup.position, REACH) {
                fetched.push((seat as u8, pickup.prize));
                events.push(Event::Fetched(*pickup));
                return false;
            }
            if pickup.time_left() <= 0.0 {
                events.push(Event::Faded(*pickup));
            }
            pickup.time_left() > 0.0
        });
        for (seat, prize) in fetched {
            self.enjoy(seat, prize);
        }
    }

    /// What a build does when its player has fetched something.
    fn enjoy(&mut self, seat: u8, prize: Prize) {
        let player = &mut self.players[usize::from(seat)];
        let kit = player.kit;
        let position = player.position;
        if prize == Prize::Bystander {
            for way in bullet_directions(Attack::Ring(NOVA_SHOTS * kit.count(Stat::Nova)), Vec2::X) {
                self.loose(self.shot((seat, Stat::Nova), position, way, None));
            }
        } else if prize == Prize::Gem {
            player.sugar = SUGAR_TICKS;
            player.deeds.note(Stat::Magnet, 1);
            player.deeds.note(Stat::Greed, kit.count(Stat::Greed).into());
            if kit.has(Stat::Slingshot)
                && let Some(prey) = self.nearest_prey(position, 400.0)
            {
                let shot = self.shot(
                    (seat, Stat::Slingshot),
                    position,
                    (prey.position - position).normalize_or(Vec2::X),
                    None,
                );
                self.loose(super::Bullet { power: 50 + 100 * u16::from(kit.count(Stat::Slingshot)), ..shot });
            }
        }
    }

    /// Clears the bullets and collects all pickups at a wave's end, so there is no reason to spare the last enemy.
    pub(crate) fn sweep(&mut self, events: &mut Vec<Event>) {
        events.extend(self.pickups.drain(..).map(Event::Fetched));
        self.bullets.clear();
        self.traps.clear();
    }
}
