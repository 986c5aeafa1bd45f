//! Draws the arena and everybody in it, between two ticks.

mod effects;
pub(crate) mod emblems;
mod enemy;
pub(crate) mod faces;
mod features;
mod floors;
mod gear;
pub(crate) mod hero;
mod pen;
pub(crate) mod prizes;
mod walk;
mod warnings;

use arcade_ui::Shell;
use arcade_ui::particles::Flash;

use egui::{Color32, Stroke, StrokeKind};
use reko_rules::{
    ARENA, Aim, BULLET_RADIUS, Bullet, Character, Culprit, Event, MOST_PLAYERS, Phase, Player, RADIUS, Run,
};
use sim::Vec2;

use crate::look::{PINK, RED, YELLOW};
use effects::Effects;
use hero::{Costume, Mood};
pub(crate) use pen::Pen;

const MUZZLE_SECONDS: f32 = 0.07;
const FLINCH_SECONDS: f32 = 0.15;

/// What there is to draw in one frame.
pub(crate) struct Moment<'a> {
    pub run: &'a Run,
    /// How far the clock has gone from the previous tick to this one.
    pub share: f32,
    /// The game's seconds since the previous frame.
    pub dt: f32,
    /// The players' latest aims, which their pupils follow even while nothing else moves.
    pub aims: Option<[Aim; MOST_PLAYERS]>,
    pub ghost: Option<&'a Run>,
}

impl<'a> Moment<'a> {
    pub(crate) fn of(run: &'a Run, share: f32, dt: f32) -> Self {
        let share = if run.phase() == Phase::Playing { share } else { 1.0 };
        Self { run, share, dt, aims: None, ghost: None }
    }
}

#[derive(Default)]
pub(crate) struct Scene {
    effects: Effects,
    /// The seconds left of each seat's muzzle flash.
    muzzles: [f32; MOST_PLAYERS],
    /// The numbers of the enemies that have just been hurt, and the seconds left of each one's flinch.
    flinches: Vec<(u32, f32)>,
    flash: Flash,
}

impl Scene {
    pub(crate) fn react(&mut self, event: Event, run: &Run) {
        match event {
            Event::Shot(seat) => self.muzzles[seat] = MUZZLE_SECONDS,
            Event::Hurt(enemy) => self.flinches.push((enemy.number, FLINCH_SECONDS)),
            Event::Killed(enemy) | Event::Enraged(enemy) if enemy.kind.is_boss() => self.flash.fire(),
            Event::Burst(_) => self.flash.fire(),
            _ => {}
        }
        self.effects.react(event, run);
    }

    pub(crate) fn paint(&mut self, pen: &Pen, moment: &Moment<'_>, shell: &Shell) {
        let Moment { run, share, dt, .. } = *moment;
        let field = pen.rect(Vec2::ZERO, ARENA);
        let ground =
            Color32::from_gray((44.0 * self.flash.brightness(pen.painter.ctx(), shell.dt / 0.3)) as u8);
        pen.painter.rect(field, 0.0, ground, border(pen), StrokeKind::Inside);
        let pen = &pen.clipped(field);
        floors::paint(pen, run.arena(), share);
        self.effects.paint(pen, dt);
        if let Some(ghost) = moment.ghost {
            paint_ghost(pen, ghost, share);
        }

        // After a hit, everything but the players and the culprit is dimmed.
        let arena = run.arena();
        let hit = run.hit();
        let rest = pen.clone().faded(if hit.is_some() { 0.35 } else { 1.0 });
        if run.phase() != Phase::Cleared {
            for enemy in arena.enemies.iter() {
                warnings::paint(&rest, enemy);
            }
        }
        for pickup in arena.pickups.iter() {
            prizes::paint_pickup(&rest, pickup, share);
        }
        // The players' shots are drawn under every enemy, so that no build hides a danger.
        for shot in arena.bullets.iter().filter(|bullet| !bullet.hostile) {
            gear::paint_shot(
                &rest.at(shot.position - shot.velocity * (1.0 - share)),
                shot,
                &arena.players[usize::from(shot.seat)],
            );
        }
        for enemy in &arena.enemies {
            let flinch = self.flinches.iter().rfind(|&&(number, _)| number == enemy.number);
            enemy::paint(&rest, enemy, run, share, flinch.map_or(0.0, |(_, left)| left / FLINCH_SECONDS));
        }
        for seat in 0..arena.players.len() {
            self.paint_player(pen, moment, seat, shell);
        }
        // Enemy bullets are drawn last, so that nothing hides them.
        for enemy in arena.enemies.iter().filter(|_| run.phase() != Phase::Cleared) {
            warnings::paint_beams(&rest, enemy);
        }
        for bullet in arena.bullets.iter().filter(|bullet| bullet.hostile) {
            paint_bullet(&rest, bullet, share);
        }
        if let Some((_, culprit)) = hit {
            paint_culprit(pen, &culprit, run);
        }
        for left in self.muzzles.iter_mut() {
            *left -= dt;
        }
        for (_, left) in self.flinches.iter_mut() {
            *left -= dt;
        }
        self.flinches.retain(|&(_, left)| left > 0.0);
    }

    fn paint_player(&self, pen: &Pen, moment: &Moment<'_>, seat: usize, shell: &Shell) {
        let run = moment.run;
        let arena = moment.run.arena();
        let player = &arena.players[seat];
        let beat = run.phase_ticks() as f32 + moment.share;
        let (mood, hop) = match run.phase() {
            Phase::Cleared | Phase::Won | Phase::Choosing => (Mood::Glad, 8.0 * (beat * 0.19).sin().abs()),
            _ if run.hit().is_some_and(|(victim, _)| victim == seat) => (Mood::Hit, 0.0),
            _ => (Mood::Normal, 0.0),
        };
        let costume = Costume::of(seat, arena.players.len());
        let aim = moment.aims.map_or(player.aim, |aims| aims[seat]);
        let place = player.previous().lerp(player.position, moment.share) - Vec2::Y * hop;
        for (double, aim) in doubles(player, place, aim) {
            hero::paint(&pen.at(double).faded(0.35), costume, player.character, aim, mood);
        }
        let pen = pen.at(place);
        gear::paint(&pen, player, arena);
        let pen = pen.scaled(player.radius() / RADIUS);
        let step =
            if run.phase() == Phase::Playing { player.position - player.previous() } else { Vec2::ZERO };
        let recoil = (self.muzzles[seat] / MUZZLE_SECONDS).max(0.0);
        let squash = walk::paint_feet(&pen, step, beat, costume.colour()) + 0.04 * recoil - 0.012 * hop;
        hero::paint(
            &pen.clone().squashed(if mood == Mood::Hit { 0.18 } else { squash }),
            costume,
            player.character,
            aim,
            mood,
        );
        if recoil > 0.0 && mood == Mood::Normal && shell.settings().flashes {
            for turn in [-0.7, 0.0, 0.7] {
                let pupil = Player::pupil(aim);
                let ray = aim.direction().rotate(Vec2::from_angle(turn));
                pen.line(&[pupil + ray * 4.0, pupil + ray * 14.0], 1.6, YELLOW);
            }
        }
    }
}

/// The stroke of the border around the arena and the info bar.
pub(crate) fn border(pen: &Pen) -> Stroke {
    Stroke::new((2.0 * pen.scale()).round().max(1.0), RED)
}

fn paint_ghost(pen: &Pen, ghost: &Run, share: f32) {
    let share = if ghost.phase() == Phase::Playing { share } else { 1.0 };
    for player in &ghost.arena().players {
        let pen = pen.at(player.previous().lerp(player.position, share)).faded(0.3);
        hero::paint(
            &pen,
            Costume::Ghost,
            player.character,
            player.aim,
            if ghost.hit().is_some() { Mood::Hit } else { Mood::Normal },
        );
    }
}

/// Where a player is also shown, faintly: a gemini's twin, and where a phantom would come in through the walls.
fn doubles(player: &Player, place: Vec2, aim: Aim) -> Vec<(Vec2, Aim)> {
    let span = ARENA - 2.0 * RADIUS;
    match player.character {
        Character::Gemini => vec![(ARENA - place, Aim::of_angle((-aim.direction()).to_angle()))],
        Character::Phantom => {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| (place + way * span, aim)).into()
        }
        _ => Vec::new(),
    }
}

/// Enemies' bullets are pink diamonds.
fn paint_bullet(pen: &Pen, bullet: &Bullet, share: f32) {
    let pen = pen.at(bullet.position - bullet.velocity * (1.0 - share));
    let way = bullet.velocity.normalize_or_zero();
    for (size, colour) in [(1.85, Color32::BLACK), (1.55, PINK), (0.65, Color32::WHITE)] {
        pen.polygon(
            &[way, way.perp(), -way, -way.perp()].map(|corner| corner * size * BULLET_RADIUS),
            colour,
        );
    }
}

fn paint_culprit(pen: &Pen, culprit: &Culprit, run: &Run) {
    let (position, radius) = match culprit {
        Culprit::Enemy(enemy) | Culprit::Beam(enemy) => {
            warnings::paint_beams(pen, enemy);
            enemy::paint(pen, enemy, run, 1.0, 0.0);
            (enemy.position, enemy.kind.radius())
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
