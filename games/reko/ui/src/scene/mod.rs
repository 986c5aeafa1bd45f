//! Draws the arena and everybody in it, between two ticks.

pub(crate) mod cast;
mod effects;
mod faces;
pub(crate) mod hero;
mod pen;

use egui::{Color32, Stroke, StrokeKind};
use reko_rules::{ARENA, Aim, BULLET_RADIUS, Bullet, Culprit, Enemy, Event, Phase, Player, RADIUS, Run};
use sim::Vec2;

use crate::look::{PINK, RED, YELLOW};
use effects::Effects;
use faces::Expression;
use hero::Mood;
pub(crate) use pen::Pen;

const FLASH_SECONDS: f32 = 0.07;
/// The last share of a level's introduction, in which the enemies have faded in and open their eyes.
const WAKING: f32 = 0.25;

#[derive(Default)]
pub(crate) struct Scene {
    effects: Effects,
    flash_seconds_left: f32,
}

impl Scene {
    pub(crate) fn react(&mut self, event: Event, run: &Run) {
        if event == Event::Shot {
            self.flash_seconds_left = FLASH_SECONDS;
        }
        self.effects.react(event, run);
    }

    /// `share` is how far the clock has gone from the previous tick to this one. `aim` is the player's
    /// newest, which the pupil follows even while nothing else moves.
    pub(crate) fn paint(&mut self, pen: &Pen, run: &Run, aim: Aim, share: f32, dt: f32) {
        let field = pen.rect(Vec2::ZERO, ARENA);
        pen.painter.rect(field, 0.0, Color32::BLACK, border(pen), StrokeKind::Inside);
        let pen = &Pen { painter: pen.painter.with_clip_rect(field), ..pen.clone() };
        let share = if run.phase() == Phase::Playing { share } else { 1.0 };
        self.effects.paint(pen, dt);

        // After a hit, all but the player and the culprit step back into the dark.
        let (arena, culprit) = (run.arena(), run.culprit());
        let rest = pen.clone().faded(if culprit.is_some() { 0.35 } else { 1.0 });
        arena.enemies.iter().for_each(|enemy| paint_enemy(&rest, enemy, run, share));
        self.paint_player(pen, run, aim, share, dt);
        arena.bullets.iter().for_each(|bullet| paint_bullet(&rest, bullet, share));
        if let Some(culprit) = culprit {
            paint_culprit(pen, &culprit, run);
        }
    }

    fn paint_player(&mut self, pen: &Pen, run: &Run, aim: Aim, share: f32, dt: f32) {
        let player = &run.arena().player;
        let (mood, hop) = match run.phase() {
            Phase::Intro | Phase::Playing => (Mood::Normal, 0.0),
            Phase::Hit | Phase::Lost => (Mood::Hit, 0.0),
            Phase::Cleared | Phase::Won => (Mood::Glad, 8.0 * (run.phase_ticks() as f32 * 0.19).sin().abs()),
        };
        let pen = pen.at(player.previous().lerp(player.position, share) - Vec2::Y * hop);
        hero::paint(&pen, aim, mood);
        if self.flash_seconds_left > 0.0 && mood == Mood::Normal {
            for turn in [-0.7, 0.0, 0.7] {
                let (pupil, ray) = (Player::pupil(aim), aim.direction().rotate(Vec2::from_angle(turn)));
                pen.line(&[pupil + ray * 4.0, pupil + ray * 14.0], 1.6, YELLOW);
            }
        }
        self.flash_seconds_left -= dt;
    }
}

/// The arena's and the info bar's.
pub(crate) fn border(pen: &Pen) -> Stroke {
    Stroke::new((2.0 * pen.scale()).round().max(1.0), RED)
}

fn paint_enemy(pen: &Pen, enemy: &Enemy, run: &Run, share: f32) {
    let arena = run.arena();
    let frozen = run.phase_ticks() as f32 / run.rules().freeze_ticks as f32;
    let (opacity, awake) = match run.phase() {
        Phase::Intro => {
            (0.15 + frozen / (1.0 - WAKING), ((frozen - 1.0 + WAKING) / WAKING * 3.0).clamp(0.0, 1.0))
        }
        Phase::Cleared => (1.0 - 2.0 * frozen, 0.0),
        Phase::Won => return,
        _ => (1.0, 1.0),
    };
    // Hovering stays within a pixel and a half of the truth, and starts from it.
    let beat = if run.phase() == Phase::Playing { run.phase_ticks() as f32 + share } else { 0.0 };
    let hover = 1.5 * (beat / 25.0).min(1.0) * (beat * 0.11 + enemy.number as f32 * 2.4).sin();
    let gaze = (arena.player.position - enemy.position).normalize_or_zero();
    let pen = pen.at(enemy.previous.lerp(enemy.position, share) + Vec2::Y * hover).faded(opacity);
    faces::paint(&pen, enemy.kind, Expression { awake, gaze, tell: arena.tell() });
}

/// The player's are yellow darts, and the enemy's pink diamonds.
fn paint_bullet(pen: &Pen, bullet: &Bullet, share: f32) {
    let pen = pen.at(bullet.position - bullet.velocity * (1.0 - share));
    let ahead = bullet.velocity.normalize_or_zero() * BULLET_RADIUS;
    if bullet.hostile {
        for (size, colour) in [(1.85, Color32::BLACK), (1.55, PINK), (0.65, Color32::WHITE)] {
            pen.polygon(&[ahead, ahead.perp(), -ahead, -ahead.perp()].map(|corner| corner * size), colour);
        }
    } else {
        pen.polygon(&[ahead.perp() * 0.8, ahead * -3.2, ahead.perp() * -0.8], YELLOW.gamma_multiply(0.7));
        pen.disc(Vec2::ZERO, BULLET_RADIUS * 0.85, YELLOW);
    }
}

fn paint_culprit(pen: &Pen, culprit: &Culprit, run: &Run) {
    let (position, radius) = match culprit {
        Culprit::Enemy(enemy) => {
            paint_enemy(pen, enemy, run, 1.0);
            (enemy.position, RADIUS)
        }
        Culprit::Bullet(bullet) => {
            let path = [bullet.position, bullet.position - bullet.velocity.normalize_or_zero() * 90.0];
            pen.line(&path, 1.0, PINK.gamma_multiply(0.6));
            paint_bullet(pen, bullet, 1.0);
            (bullet.position, 2.0 * BULLET_RADIUS)
        }
    };
    let closing =
        if run.phase() == Phase::Hit { (1.0 - run.phase_ticks() as f32 / 15.0).max(0.0) } else { 0.0 };
    pen.ring(position, radius + 3.0 + 60.0 * closing * closing, 2.0, Color32::WHITE);
}
