//! Ore, ice and cargo adrift, and scooping them up.

use sim::Invalid;
use sim::Vec2;
use sim::require;
use space_content::Stat;
use space_news::Good;
use space_objects::Lot;
use space_physics::{TICK_SECONDS, TICKS_PER_SECOND};

use super::{Scene, Tick};
use crate::FlightEvent;

/// With more lumps of loot than this, the oldest are merged into others.
const MOST_LOOT: usize = 300;

/// A lump of cargo adrift, which collides with nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Loot {
    pub lot: Lot,
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Loot {
    pub(super) fn validate(&self) -> Result<(), Invalid> {
        require(
            self.position.is_finite() && self.velocity.is_finite(),
            "the place of some loot is not a number",
        )
    }
}

/// Merges lumps without losing any cargo: each past the first `most` joins the nearest before it that has the same
/// good, origin and owner. A lump with no such match stays as it is.
pub(super) fn gather(loot: &mut Vec<Loot>, most: usize) {
    for lump in loot.split_off(most.min(loot.len())) {
        let alike = loot.iter_mut().filter(|other| other.lot.is_like(&lump.lot));
        match alike.min_by_key(|other| other.position.distance(lump.position) as u32) {
            Some(other) => other.lot.join(lump.lot),
            None => loot.push(lump),
        }
    }
}

/// Cuts the wreck at this index among the rocks into scrap.
pub fn salvage(scene: &mut Scene, at: usize) -> FlightEvent {
    let tuning = scene.tuning.loot;
    let wreck = scene.rocks.remove(at);
    let tonnes = (wreck.mass() as u32 / tuning.wreck_per_scrap_tonnes).clamp(1, tuning.most_scrap_tonnes);
    let position = wreck.motion.position;
    let velocity = wreck.motion.velocity;
    scene.loot.push(Loot {
        lot: Lot { tonnes, ..Lot::mined(Good::SCRAP, scene.square) },
        position,
        velocity,
    });
    scene.index();
    FlightEvent::Salvaged { at: position }
}

pub(super) fn move_loot(scene: &mut Scene, tick: &mut Tick<'_>) {
    let tuning = scene.tuning.loot;
    if scene.loot.len() > MOST_LOOT {
        scene.loot.reverse();
        gather(&mut scene.loot, MOST_LOOT * 9 / 10);
        scene.loot.reverse();
    }
    let player = &mut scene.crafts[0];
    let reach = player.ship.stat(Stat::Scoop);
    let mut refused = false;
    let is_slow = player.motion.velocity.length() < tuning.looting_px_s;
    scene.loot.retain_mut(|lump| {
        let to_ship = player.position() - lump.position;
        let is_meant = !player.is_learner
            || lump.lot.owner.id == player.side
            || (is_slow && to_ship.length() < tuning.looting_px);
        let in_reach = is_meant && to_ship.length() < reach + player.radius() && !player.ship.is_disabled();
        let room = if in_reach { player.ship.free_hold() } else { 0 };
        refused |= in_reach && room == 0;
        let (wanted, grip) = if room > 0 {
            (player.motion.velocity + to_ship.normalize_or_zero() * tuning.pull_px_s, 7.0)
        } else {
            (Vec2::ZERO, 0.6)
        };
        lump.velocity = lump.velocity.lerp(wanted, grip * TICK_SECONDS);
        lump.position += lump.velocity * TICK_SECONDS;
        if room > 0 && to_ship.length() < player.radius() {
            let taken = lump.lot.split_off(room);
            player.ship.stow(taken);
            tick.events.push(FlightEvent::Scooped(taken));
        }
        lump.lot.tonnes > 0
    });
    if refused && scene.ticks.is_multiple_of(TICKS_PER_SECOND) {
        tick.events.push(FlightEvent::HoldFull);
    }
}
