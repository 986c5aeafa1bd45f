//! What happens between spells of play: upgrades are chosen, and a level is set up, or set up again after a hit.

use super::{Phase, Run};
use crate::waves::DAILY_HEAD_START;
use crate::{ARENA, Aim, Arena, Kind, Kit, Twist, Upgrade, Wave};

const GLASS_UPGRADES: u32 = 5;
/// What each rank of greed adds to the enemies' pace, as a share.
const GREED_PACE: f32 = 0.08;

impl Run {
    /// Grants a twist's starting upgrades and, in practice, a choice for each wave that is skipped.
    pub(super) fn grant_starting_upgrades(&mut self) {
        let twist = self.setup.twist();
        if twist == Some(Twist::Haste) {
            self.upgrades.push(Upgrade::Sprint);
        }
        if self.rules().has_waves() {
            let gifts = match twist {
                Some(Twist::Glass) => GLASS_UPGRADES,
                Some(_) => DAILY_HEAD_START,
                None => 0,
            };
            self.choices_owed = self.level - 1 + gifts;
        }
    }

    /// Offers an upgrade if one is owed and any is left, and else starts the level.
    pub(super) fn approach_level(&mut self) {
        self.wave = self.rules().has_waves().then(|| Wave::new(&self.setup, self.level));
        self.arena.kit = Kit::of(&self.upgrades);
        self.offer = self.arena.kit.offer(self.setup.lot("offer", self.upgrades.len() as u32));
        if self.choices_owed > 0 && !self.offer.is_empty() {
            self.phase = Phase::Choosing;
            return;
        }
        self.choices_owed = 0;
        self.offer = Vec::new();
        match self.wave.as_ref().map(|wave| (wave.opening.clone(), wave.boss_health)) {
            Some((opening, boss_health)) => {
                self.set_scene(&opening.kinds, boss_health);
                self.arena.bring_bystanders(opening.bystanders, &mut self.random);
            }
            None => self.set_scene(&self.rules().enemies(self.level), 0),
        }
    }

    pub(super) fn take(&mut self, pick: usize) -> Upgrade {
        let upgrade = self.offer[pick];
        self.upgrades.push(upgrade);
        self.choices_owed -= 1;
        self.approach_level();
        upgrade
    }

    /// `boss_health` is what the boss among `kinds` has left.
    fn set_scene(&mut self, kinds: &[Kind], boss_health: u16) {
        let aims: Vec<Aim> = self.arena.players.iter().map(|player| player.aim).collect();
        let mut arena = Arena::new(self.rules(), ARENA, &[], &aims, &mut self.random);
        arena.kit = self.arena.kit;
        arena.twist = self.setup.twist();
        for player in arena.players.iter_mut() {
            player.has_bubble = arena.kit.has(Upgrade::Bubble);
        }
        if let Some(wave) = &mut self.wave {
            wave.restart();
            arena.pace = wave.pace * (1.0 + GREED_PACE * f32::from(arena.kit.rank(Upgrade::Greed)));
            arena.armour = wave.armour;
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

    pub(super) fn thaw(&mut self) {
        match self.phase {
            Phase::Hit if self.lives == 0 => self.phase = Phase::Lost,
            Phase::Hit => {
                let kinds = self.arena.enemies.iter().map(|enemy| enemy.kind);
                let mut left: Vec<Kind> =
                    kinds.filter(|kind| kind.traits().lifetime_ticks.is_none()).collect();
                left.sort_by_key(|&kind| (kind == Kind::Terminator, kind));
                self.set_scene(&left, self.arena.boss().map_or(0, |boss| boss.health));
            }
            Phase::Cleared if self.level == self.rules().last_level() => self.phase = Phase::Won,
            Phase::Cleared => {
                self.level += 1;
                self.choices_owed = self.rules().has_waves().into();
                self.approach_level();
            }
            _ => self.phase = Phase::Playing,
        }
    }
}
