//! What happens between spells of play: a level is approached and set up, or set up again after a hit.

use super::{Phase, Run};
use crate::{ARENA, Aim, Arena, Kind, Stat, Twist, Upgrade, Wave};

const GLASS_UPGRADES: u32 = 5;
/// After a hit in a short mode, at most this many enemies come back.
const MOST_RETURNING: usize = 10;

impl Run {
    /// Grants the starting upgrades and, in practice, a choice for each wave that is skipped.
    pub(super) fn grant_starting_upgrades(&mut self) {
        let twist = self.setup.twist();
        for upgrade in
            self.rules().gifts.iter().copied().chain((twist == Some(Twist::Haste)).then_some(Upgrade::Sprint))
        {
            self.grant(upgrade, 0);
        }
        if self.rules().has_waves() {
            let head_start = Wave::daily_head_start(&self.setup);
            let gifts = match twist {
                Some(Twist::Glass) if self.rules().has_builds => head_start + GLASS_UPGRADES,
                Some(Twist::Glass) => GLASS_UPGRADES,
                Some(_) => head_start,
                None => 0,
            };
            self.choices_owed = (self.level - 1 + gifts) * self.choosers();
        }
    }

    /// Offers an upgrade if one is owed and any is left, and else starts the level.
    pub(super) fn approach_level(&mut self) {
        self.wave = self.rules().has_waves().then(|| Wave::new(&self.setup, self.level));
        for seat in 0..self.arena.players.len() {
            self.arena.players[seat].kit = self.kit(seat);
            self.arena.players[seat].character = self.setup.character(seat);
        }
        while self.choices_owed > 0 {
            self.offer = self.draw_offer();
            if !self.offer.is_empty() || self.is_at_crossroads() {
                self.phase = Phase::Choosing;
                return;
            }
            self.choices_owed -= 1;
        }
        self.offer = Vec::new();
        match self.wave.as_ref().map(|wave| (wave.opening.clone(), wave.boss_health)) {
            Some((opening, boss_health)) => {
                self.set_scene(&opening.kinds, boss_health);
                self.arena.bring_bystanders(opening.bystanders, &mut self.random);
            }
            None => self.set_scene(&self.rules().enemies(self.level), 0),
        }
    }

    /// `boss_health` is what the boss among `kinds` has left.
    fn set_scene(&mut self, kinds: &[Kind], boss_health: u16) {
        let aims: Vec<Aim> = self.arena.players.iter().map(|player| player.aim).collect();
        let mut arena = Arena::new(self.rules(), ARENA, &[], &aims, &mut self.random);
        arena.twist = self.setup.twist();
        arena.tier = self.setup.tier;
        for (player, earlier) in arena.players.iter_mut().zip(&self.arena.players) {
            player.character = earlier.character;
            player.kit = earlier.kit;
            player.deeds = earlier.deeds;
            player.has_bubble = ((self.level + 1) % 3) < player.kit.count(Stat::Bubble).into();
        }
        if let Some(wave) = &mut self.wave {
            wave.restart();
            let kits = arena.players.iter().map(|player| player.kit.factor(Stat::Pace));
            arena.pace = wave.pace * kits.fold(0.0, f32::max);
            arena.armour = wave.armour;
            arena.floor = wave.floor;
        }
        arena.scatter(kinds, &mut self.random);
        if let Some((wave, boss)) =
            self.wave.as_ref().zip(arena.enemies.iter_mut().find(|enemy| enemy.kind.is_boss()))
        {
            boss.health = boss_health;
            boss.full_health = wave.boss_health;
        }
        self.arena = arena;
        self.met.extend(kinds);
        self.phase = Phase::Intro;
    }

    /// A run that has cleared its last act is won, however it ends.
    pub(super) fn end(&mut self) {
        self.phase = if self.has_won { Phase::Won } else { Phase::Lost };
    }

    pub(super) fn thaw(&mut self) {
        match self.phase {
            Phase::Hit if self.lives == 0 => self.end(),
            Phase::Hit => {
                let kinds = self.arena.enemies.iter().map(|enemy| enemy.kind);
                let mut left: Vec<Kind> =
                    kinds.filter(|kind| kind.traits().lifetime_ticks.is_none()).collect();
                if self.rules().time_limit_ticks.is_some() {
                    left.truncate(MOST_RETURNING);
                }
                sim::sort_by_key(&mut left, |&kind| (kind == Kind::Terminator, kind));
                self.set_scene(&left, self.arena.boss().map_or(0, |boss| boss.health));
            }
            Phase::Cleared if self.level == self.rules().last_level() => self.phase = Phase::Won,
            Phase::Cleared => {
                self.has_won |= self.rules().winning_level == Some(self.level);
                self.level += 1;
                self.choices_owed = u32::from(self.rules().has_waves()) * self.choosers();
                self.approach_level();
            }
            _ => self.phase = Phase::Playing,
        }
    }
}
