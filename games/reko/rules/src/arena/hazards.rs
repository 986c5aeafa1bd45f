//! The dangers that only the rulesets with builds have: beams, pulls, wards, and the rules of tiers and short modes.

use sim::{Random, Vec2};

use super::{Arena, Enemy, Player, bullet_directions, within};
use crate::{ARENA, Attack, Event, Kind, Mode, Prize, Stat, TICKS_PER_SECOND, TierRule};

pub const BEAM_RADIUS: f32 = 4.0;
pub const WARD_REACH: f32 = 85.0;
pub const SPOTLIGHT_RADIUS: f32 = 80.0;
/// However many draw a player, it is never so hard that walking away fails.
const STRONGEST_PULL: f32 = 1.2;
const TICKS_BETWEEN_SHELLS: u32 = 5 * TICKS_PER_SECOND;
const BLAST_HITS: u16 = 12;

/// The ways in which the beams of `attack` point.
pub fn beam_directions(attack: Attack, facing: Vec2) -> impl Iterator<Item = Vec2> {
    let (Attack::Beam(count) | Attack::Sweep(count)) = attack else {
        return bullet_directions(Attack::Leap, facing);
    };
    bullet_directions(Attack::Ring(count), facing)
}

/// How far the `enemies` draw a player in a tick.
pub(crate) fn pull_on(position: Vec2, enemies: impl Iterator<Item = (Kind, Vec2)>) -> Vec2 {
    let pulling = enemies.filter(|(kind, _)| kind.traits().pull > 0.0);
    let pulls = pulling.map(|(kind, place)| (place - position).normalize_or_zero() * kind.traits().pull);
    pulls.sum::<Vec2>().clamp_length_max(STRONGEST_PULL)
}

impl Arena {
    /// The enemy whose beam touches the player.
    pub(super) fn beam_on(&self, player: &Player) -> Option<Enemy> {
        let touches = |enemy: &&Enemy| {
            let Some((attack, true)) = enemy.beams() else { return false };
            let offset = player.position - enemy.position;
            beam_directions(attack, enemy.facing).any(|way| {
                offset.dot(way) > 0.0 && offset.perp_dot(way).abs() < player.radius() + BEAM_RADIUS
            })
        };
        self.enemies.iter().filter(|enemy| enemy.beams.is_some() && player.grace == 0).find(touches).copied()
    }

    /// The middle of the spotlight, in the mode that has one.
    pub fn spotlight(&self) -> Option<Vec2> {
        let swing = |turn: f32| Vec2::from_angle(self.ticks as f32 * turn).y;
        (self.rules.mode == Mode::Spotlight)
            .then(|| ARENA / 2.0 + Vec2::new(210.0 * swing(0.0052), 140.0 * swing(0.0083)))
    }

    fn ward(&mut self) {
        let is_mender = |enemy: &&Enemy| enemy.kind == Kind::Mender && enemy.is_deadly();
        let menders: Vec<Vec2> =
            self.enemies.iter().filter(is_mender).map(|mender| mender.position).collect();
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.kind != Kind::Mender) {
            enemy.is_warded = menders.iter().any(|&mender| within(mender, enemy.position, WARD_REACH));
        }
    }

    /// Follows up the tick's events, which begin at `first`.
    pub(super) fn stir_hazards(&mut self, first: usize, random: &mut Random, events: &mut Vec<Event>) {
        for index in first..events.len() {
            match events[index] {
                Event::Enraged(boss) => {
                    let escort: &[Kind] =
                        if TierRule::Escort.holds_in(self.tier) { &[Kind::Sniper; 2] } else { &[] };
                    for &kind in boss.kind.traits().retinue.iter().chain(escort) {
                        self.announce(kind, self.free_place(kind, random));
                    }
                }
                Event::Exploded(place) => {
                    let caught = |enemy: &Enemy| {
                        !enemy.kind.is_boss() && enemy.is_within(place, Kind::Blast.radius() + 12.0)
                    };
                    self.hurt_all(caught, None, BLAST_HITS * self.rules.grain, events);
                }
                Event::Faded(lost)
                    if lost.prize == Prize::Bystander && TierRule::Grudge.holds_in(self.tier) =>
                {
                    self.announce(Kind::Creeper, lost.position);
                }
                Event::Fetched(flare) if flare.prize == Prize::Flare => {
                    self.explode(flare.position, super::FLARE_REACH, (0, Stat::Splash), u16::MAX, events);
                }
                _ => {}
            }
        }
        self.bury(events);
        if TierRule::Shelling.holds_in(self.tier)
            && self.ticks.is_multiple_of(TICKS_BETWEEN_SHELLS)
            && !self.boss().is_some_and(|boss| self.would_shut_in(boss.position))
        {
            let seat = (self.ticks / TICKS_BETWEEN_SHELLS) as usize % self.players.len();
            self.announce(Kind::Blast, self.players[seat].position);
        }
        if self.rules.mode == Mode::Truce {
            self.lay_flares(random);
        }
        self.ward();
    }
}
