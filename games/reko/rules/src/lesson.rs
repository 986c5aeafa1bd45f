//! What a death teaches: when its cause was announced, and a way out, which is found by playing on from before it.

use std::collections::BTreeSet;

use sim::{Game, Vec2};

use crate::{Culprit, Death, Input, Inputs, Phase, Reel, Run};

/// The ticks before the hit from which a way out is looked for, in turn. The first is time enough for a person to react.
const LEADS: [u32; 8] = [30, 45, 70, 120, 180, 250, 400, 600];
/// A way out must stay clear for this long after the hit would have come.
const CLEAR_TICKS: u32 = 50;

/// A manner of searching.
#[derive(Clone, Copy)]
struct Manner {
    /// A way out holds each direction for this long, as a hand could.
    ticks_per_step: usize,
    /// Two places this near each other count as one.
    same_place: f32,
    /// It shoots the way that it walks, and not at the nearest enemy.
    aims_ahead: bool,
}

/// Each is tried where those before it find nothing: to leave a wide dead end, to shoot a gap, and to slip through one.
const MANNERS: [Manner; 4] = [
    Manner { ticks_per_step: 6, same_place: 8.0, aims_ahead: false },
    Manner { ticks_per_step: 6, same_place: 22.0, aims_ahead: false },
    Manner { ticks_per_step: 6, same_place: 8.0, aims_ahead: true },
    Manner { ticks_per_step: 3, same_place: 4.0, aims_ahead: false },
];
/// A search from one tick gives up after trying this many steps.
const MOST_STEPS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct WayOut {
    /// The run's tick at which it parts from what was played.
    pub from_tick: u32,
    /// The inputs of each tick from then on, and where each leaves the player.
    pub inputs: Vec<Inputs>,
    pub path: Vec<Vec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub death: Death,
    pub seat: usize,
    pub culprit: Culprit,
    /// How long before the hit the culprit was announced.
    pub warning_ticks: u32,
    /// One that begins no earlier than that.
    pub way_out: Option<WayOut>,
}

struct Search<'a> {
    reel: &'a Reel,
    seat: usize,
    until: u32,
    manner: Manner,
    steps_left: u32,
    /// The ticks and places that have been searched from. Without them it would never leave a dead end.
    tried: BTreeSet<(u32, i32, i32)>,
}

/// The gap between a player and the nearest danger.
fn clearance(run: &Run, seat: usize) -> f32 {
    let arena = run.arena();
    let me = arena.players[seat].position;
    let enemies = arena.enemies.iter().map(|enemy| enemy.position.distance(me) - enemy.kind.radius());
    let bullets =
        arena.bullets.iter().filter(|bullet| bullet.hostile).map(|bullet| bullet.position.distance(me));
    enemies.chain(bullets).fold(f32::MAX, f32::min)
}

impl Search<'_> {
    /// Walks one way for a step. The rest of a team does what it did. `None` on a hit.
    fn step(&self, from: &Run, (dx, dy): (i8, i8)) -> Option<(Run, Vec<(Inputs, Vec2)>)> {
        let mut run = from.clone();
        let mut ticks = Vec::new();
        while ticks.len() < self.manner.ticks_per_step && run.phase() == Phase::Playing {
            let player = &run.arena().players[self.seat];
            let ahead = player.position + Vec2::new(dx.into(), dy.into());
            let nearest = || run.arena().nearest_prey(player.position, f32::MAX).map(|prey| prey.position);
            let target = if self.manner.aims_ahead && (dx, dy) != (0, 0) { Some(ahead) } else { nearest() };
            let mut inputs = self.reel.inputs_at(run.tick());
            inputs[self.seat] = Input::new(dx, dy, target.map_or(player.aim, |target| player.aim_at(target)));
            run.apply(&inputs, &mut Vec::new()).ok()?;
            ticks.push((inputs, run.arena().players[self.seat].position));
        }
        run.hit().is_none_or(|(victim, _)| victim != self.seat).then_some((run, ticks))
    }

    /// The ticks that get clear from `run`, the last first. The roomiest steps are tried first.
    fn escape(&mut self, run: &Run) -> Option<Vec<(Inputs, Vec2)>> {
        if run.tick() >= self.until || run.phase() != Phase::Playing {
            return Some(Vec::new());
        }
        let place = run.arena().players[self.seat].position / self.manner.same_place;
        if !self.tried.insert((run.tick(), place.x as i32, place.y as i32)) {
            return None;
        }
        self.steps_left = self.steps_left.checked_sub(9)?;
        let ways = [0, -1, 1].into_iter().flat_map(|dx| [0, -1, 1].map(|dy| (dx, dy)));
        let mut steps: Vec<_> = ways.filter_map(|way| self.step(run, way)).collect();
        sim::sort_by_key(&mut steps, |(after, _)| -(clearance(after, self.seat).min(200.0) as i32));
        steps.into_iter().find_map(|(after, ticks)| {
            let mut rest = self.escape(&after)?;
            rest.extend(ticks.into_iter().rev());
            Some(rest)
        })
    }
}

impl Lesson {
    /// Leaves the reel wound to somewhere before the death. `None` if `death` is not one of its run's.
    pub fn of(reel: &mut Reel, death: Death) -> Option<Self> {
        reel.seek(death.tick);
        let (seat, culprit) = reel.now().hit()?;
        let arena = reel.now().arena();
        let warning_ticks = arena.ticks_since_warning(&culprit);
        let longest = warning_ticks.min(arena.ticks());
        let leads = LEADS.into_iter().filter(|&lead| lead < longest).chain([longest]);
        let mut tries = MANNERS.into_iter().flat_map(|manner| leads.clone().map(move |lead| (manner, lead)));
        let way_out = tries.find_map(|(manner, lead)| {
            reel.seek(death.tick - lead);
            let mut search = Search {
                reel,
                seat,
                until: death.tick + CLEAR_TICKS,
                manner,
                steps_left: MOST_STEPS,
                tried: BTreeSet::new(),
            };
            let (inputs, path) = search.escape(reel.now())?.into_iter().rev().unzip();
            Some(WayOut { from_tick: death.tick - lead, inputs, path })
        });
        Some(Self { death, seat, culprit, warning_ticks, way_out })
    }
}
