//! Draws one enemy in the arena: its walk, its expression, and its remaining shield and health.

use arcade_ui::theme::{INK, mix};
use egui::Color32;
use reko_rules::{Enemy, Kind, Phase, Player, RADIUS, Run, Stance};
use sim::Vec2;

use super::faces::{self, Expression, Feeling};
use super::{Pen, gear, walk};
use crate::look;

/// The last share of a level's introduction, in which the enemies have faded in and open their eyes.
const WAKING: f32 = 0.25;
/// An enemy is afraid while a player aims at it from nearer than this.
const FEAR_REACH: f32 = 170.0;
/// How far a shield reaches to each side of the enemy's facing, in radians.
const SHIELD_SPAN: f32 = 1.2;

/// `flinch` falls from 1 to 0 after a wound.
pub(super) fn paint(pen: &Pen, enemy: &Enemy, run: &Run, share: f32, flinch: f32) {
    let Some((opacity, awake)) = presence(enemy, run) else { return };
    let arena = run.arena();
    let radius = enemy.kind.radius();
    let player = arena.nearest_player(enemy.position);
    let pen = pen.at(enemy.previous.lerp(enemy.position, share)).faded(opacity);
    let tell = arena.tell_of(enemy).or(enemy.tell().map(|(_, tell)| tell));
    let feeling =
        if tell.is_some() && run.hit().is_none() { Feeling::Calm } else { feeling(enemy, player, run) };
    let gaze = (player.position - enemy.position).normalize_or_zero();

    let beat = run.phase_ticks() as f32 + share + 7.0 * enemy.number as f32;
    let is_playing = run.phase() == Phase::Playing;
    let step = if is_playing { enemy.position - enemy.previous } else { Vec2::ZERO };
    let body = pen.scaled(radius / RADIUS);
    let bounce = match enemy.kind {
        Kind::Mine | Kind::Blast => 0.0,
        kind => walk::paint_feet(&body, step, beat, look::light_of(kind)),
    };
    let squash = match (enemy.stance, feeling) {
        (_, Feeling::Gloating) => 0.07 * (beat * 0.7).sin(),
        (Stance::Charging | Stance::Dodging, _) => 0.14 * (enemy.facing.x.abs() - enemy.facing.y.abs()),
        (Stance::Winded, _) => 0.08 + 0.05 * (beat * 0.4).sin(),
        _ => bounce + 0.12 * enemy.tell().map_or(0.0, |(_, tell)| tell),
    };
    let expression = Expression { awake, gaze, tell, feeling, phase: enemy.phase() };
    faces::paint(&body.squashed(squash + 0.15 * flinch * RADIUS / radius), enemy.kind, expression);
    paint_defences(&pen, enemy);
    if flinch > 0.5 && run.rules().has_builds && !enemy.kind.is_boss() {
        pen.ring(Vec2::ZERO, radius - 1.0, 2.0, Color32::WHITE.gamma_multiply(flinch));
    }
    let states = [(enemy.is_warded, INK), (enemy.chill > 0, gear::ICE), (enemy.burn > 0, gear::FIRE)];
    if let Some((_, colour)) = states.into_iter().find(|&(is_so, _)| is_so) {
        pen.ring(Vec2::ZERO, radius + 1.0, if enemy.is_warded { 2.5 } else { 1.5 }, colour);
    }
}

/// The enemy's opacity and how far its eyes are open, or `None` if it is not drawn.
fn presence(enemy: &Enemy, run: &Run) -> Option<(f32, f32)> {
    let frozen = run.phase_ticks() as f32 / run.rules().freeze_ticks as f32;
    Some(match (run.phase(), enemy.waking()) {
        (Phase::Won | Phase::Choosing, _) => return None,
        (_, Some(_)) if enemy.kind == Kind::Blast => return None,
        (Phase::Intro, _) => {
            (0.15 + frozen / (1.0 - WAKING), ((frozen - 1.0 + WAKING) / WAKING * 3.0).clamp(0.0, 1.0))
        }
        (Phase::Cleared, _) => (1.0 - 2.0 * frozen, 0.0),
        (_, Some(waking)) => (0.25 + 0.4 * waking, 0.0),
        (_, None) => (1.0, 1.0),
    })
}

fn feeling(enemy: &Enemy, player: &Player, run: &Run) -> Feeling {
    let offset = enemy.position - player.position;
    let aim = player.aim.direction();
    let is_aimed_at =
        (0.0..FEAR_REACH).contains(&offset.dot(aim)) && offset.dot(aim.perp()).abs() < 1.5 * RADIUS;
    let is_frail = enemy.can_be_hurt() && enemy.health <= 2 * run.rules().grain && enemy.guard == 0;
    match enemy.stance {
        _ if run.hit().is_some() => Feeling::Gloating,
        Stance::Winded => Feeling::Winded,
        Stance::Roaming if is_aimed_at && is_frail && run.phase() == Phase::Playing => Feeling::Afraid,
        _ => Feeling::Calm,
    }
}

/// Draws a shielder's shield, which thins as it is hit, and a health bar for a wounded enemy that is not a boss.
fn paint_defences(pen: &Pen, enemy: &Enemy) {
    let radius = enemy.kind.radius();
    if matches!(enemy.kind, Kind::Shielder | Kind::Warden) && enemy.guard > 0 {
        let facing = enemy.facing.to_angle();
        let left = enemy.guard_left();
        let colour = mix(look::colour_of(enemy.kind), Color32::WHITE, 0.3 + 0.7 * left);
        pen.arc(radius + 4.0, [facing - SHIELD_SPAN, facing + SHIELD_SPAN], 1.5 + 3.0 * left, colour);
    }
    if enemy.health < enemy.full_health && !enemy.kind.is_boss() {
        let y = -radius - 6.0;
        let left = f32::from(enemy.health) / f32::from(enemy.full_health);
        pen.line(&[(-10.0, y), (10.0, y)], 2.0, INK.gamma_multiply(0.25));
        pen.line(&[(-10.0, y), (-10.0 + 20.0 * left, y)], 2.0, INK);
    }
}
