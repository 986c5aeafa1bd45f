//! The feats that unlock characters. Each is something that is worth learning anyway.

use sim::Vec2;

use super::{Phase, Run};
use crate::{Character, Event, Kind, Mode};

const FIRST_WAVE_ON_THE_MOVE: u32 = 3;
/// A change from one key to another is not a stop.
const LONGEST_HALT_TICKS: u16 = 25;
const KILLS_IN_ONE_STAND: u16 = 15;
const CLEAN_WAVES: u32 = 7;
const RESCUES_IN_A_ROW: u32 = 10;
const MULTIPLIER: u32 = 20;
const CAUGHT_BY_ONE_FLARE: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Feats {
    /// A bit for each character that has been earned.
    earned: u16,
    ticks_still: u16,
    kills_standing: u16,
    /// The last wave in which the first player halted.
    halted_in: u32,
}

impl Feats {
    fn earn_if(&mut self, character: Character, is_done: bool) {
        self.earned |= u16::from(is_done) << character as u8;
    }

    pub(super) fn earned(self) -> impl Iterator<Item = Character> {
        Character::ALL.into_iter().filter(move |&character| self.earned >> character as u8 & 1 == 1)
    }

    /// The feats after a tick of play that had these events.
    pub(super) fn after(mut self, run: &Run, events: &[Event]) -> Self {
        if run.arena.players[0].push == Vec2::ZERO {
            self.ticks_still = self.ticks_still.saturating_add(1);
        } else {
            self.ticks_still = 0;
            self.kills_standing = 0;
        }
        if self.ticks_still > LONGEST_HALT_TICKS {
            self.halted_in = run.level;
        }
        let clean_waves = run.level - run.deaths.last().map_or(0, |death| death.level);
        let mut kills = 0;
        for event in events {
            let Event::Killed(enemy) = event else { continue };
            kills += 1;
            self.kills_standing = self.kills_standing.saturating_add(1);
            self.earn_if(Character::Crab, enemy.kind == Kind::Shielder && enemy.guard_left() == 1.0);
            self.earn_if(Character::Cannon, enemy.kind.is_boss());
            self.earn_if(Character::Rook, enemy.kind.is_boss() && run.level >= 10 && clean_waves > 0);
        }
        let is_cleared = run.phase == Phase::Cleared;
        let has_evolved =
            run.builds.iter().flat_map(|build| build.parts()).any(|part| part.upgrade.pair().is_some());
        self.earn_if(
            Character::Skater,
            is_cleared && run.level >= FIRST_WAVE_ON_THE_MOVE && self.halted_in < run.level,
        );
        self.earn_if(
            Character::Statue,
            self.kills_standing >= KILLS_IN_ONE_STAND && run.rules().mode != Mode::Truce,
        );
        self.earn_if(Character::Phantom, is_cleared && clean_waves >= CLEAN_WAVES);
        self.earn_if(Character::Squid, run.score.rescues >= RESCUES_IN_A_ROW);
        self.earn_if(Character::Lighthouse, run.score.multiplier() >= MULTIPLIER);
        self.earn_if(Character::Gemini, has_evolved);
        self.earn_if(Character::Juggler, run.rules().mode == Mode::Truce && kills >= CAUGHT_BY_ONE_FLARE);
        self
    }
}
