//! Sparks, rings and floating scores. They are small, square or hollow, and drawn first, so that none can
//! pass for a bullet or hide one.

use arcade_ui::particles::{Burst, Particles};
use arcade_ui::theme::INK;
use egui::{Align2, Color32, Pos2};
use reko_rules::{Event, Phase, Prize, RADIUS, Run};
use sim::Vec2;

use super::Pen;
use crate::look::{self, MINT, ORANGE, PINK, RED, YELLOW};

const KILL: Burst = Burst { count: 30, speed: 260.0, size: 3.2, life: 0.5, drag: 4.5, gravity: 0.0 };
const DEATH: Burst = Burst { count: 70, speed: 420.0, life: 0.9, ..KILL };
const SPARKS: Burst = Burst { count: 6, speed: 130.0, size: 2.0, life: 0.22, ..KILL };
const MARK_SECONDS: f32 = 0.8;
const RING_SECONDS: f32 = 0.25;
const MOST_TRACES: usize = 24;
/// In a crowd, only this many scores are written at a time, so that they do not cover the floor.
const MOST_MARKS: usize = 12;

/// A spreading ring and a rising word, shown where something happened.
struct Mark {
    position: Vec2,
    words: String,
    colour: Color32,
    age: f32,
}

#[derive(Default)]
pub(super) struct Effects {
    particles: Particles,
    marks: Vec<Mark>,
    /// Lightning and shock waves, each with its age in seconds.
    traces: Vec<(Trace, f32)>,
}

enum Trace {
    Arc([Vec2; 2]),
    Wave(Vec2, f32, Color32),
}

fn pos(point: Vec2) -> Pos2 {
    point.to_array().into()
}

impl Effects {
    pub(super) fn react(&mut self, event: Event, run: &Run) {
        let players = &run.arena().players;
        let player = players[run.hit().map_or(0, |(seat, _)| seat)].position;
        match event {
            Event::Killed(enemy) => {
                let burst = if enemy.kind.is_boss() { DEATH } else { KILL };
                let colours = [look::colour_of(enemy.kind), look::light_of(enemy.kind)];
                self.particles.burst(pos(enemy.position), burst, &colours);
                if run.rules().has_builds {
                    // Some of it flies on the way that the shot was going.
                    let away = enemy.position - run.arena().nearest_player(enemy.position).position;
                    self.particles.spray(
                        pos(enemy.position),
                        away.to_angle(),
                        0.5,
                        Burst { speed: 380.0, size: 4.0, ..SPARKS },
                        &colours,
                    );
                }
                if enemy.kind.is_boss() {
                    for radius in [120.0, 260.0, 420.0] {
                        self.trace(Trace::Wave(enemy.position, radius, colours[1]));
                    }
                }
            }
            Event::Arced(ends) => self.trace(Trace::Arc(ends)),
            Event::Flashed { position, radius } => self.trace(Trace::Wave(position, radius, YELLOW)),
            Event::Hurt(enemy) => {
                self.particles.burst(pos(enemy.position), SPARKS, &[look::light_of(enemy.kind)])
            }
            Event::Enraged(boss) => {
                self.particles.burst(pos(boss.position), DEATH, &[look::light_of(boss.kind)])
            }
            Event::Exploded(position) => self.particles.burst(pos(position), KILL, &[INK, RED]),
            Event::Burst(position) => self.mark(position, String::new(), INK),
            Event::Fetched(pickup) => {
                let burst = if pickup.prize == Prize::Gem { SPARKS } else { KILL };
                self.particles.burst(pos(pickup.position), burst, &[MINT]);
            }
            Event::Faded(pickup) if pickup.prize == Prize::Bystander => {
                self.mark(pickup.position, "×".to_owned(), MINT)
            }
            Event::Scored { position, points }
                if self.marks.len() < MOST_MARKS || !run.rules().has_builds =>
            {
                self.mark(position, points.to_string(), INK)
            }
            Event::Multiplied(position) => {
                self.mark(position, format!("×{}", run.tally().multiplier()), MINT)
            }
            Event::ExtraLife => self.mark(player - Vec2::Y * 2.0 * RADIUS, "1UP".to_owned(), ORANGE),
            Event::Swallowed(bullet) | Event::Missed(bullet) => {
                let colour = match event {
                    Event::Missed(_) => RED,
                    _ if bullet.hostile => PINK.gamma_multiply(0.5),
                    _ => Color32::LIGHT_GRAY,
                };
                self.particles.spray(
                    pos(bullet.position),
                    (-bullet.velocity).to_angle(),
                    2.0,
                    SPARKS,
                    &[colour],
                );
            }
            Event::Entered(Phase::Hit) => self.particles.burst(pos(player), DEATH, &[ORANGE, RED]),
            Event::Entered(Phase::Cleared) => {
                for player in players.iter() {
                    self.particles.burst(pos(player.position), DEATH, &[YELLOW, ORANGE]);
                }
            }
            Event::Entered(Phase::Intro) => *self = Self::default(),
            _ => {}
        }
    }

    fn trace(&mut self, trace: Trace) {
        self.traces.drain(..self.traces.len().saturating_sub(MOST_TRACES - 1));
        self.traces.push((trace, 0.0));
    }

    fn mark(&mut self, position: Vec2, words: String, colour: Color32) {
        self.marks.push(Mark { position, words, colour, age: 0.0 });
    }

    pub(super) fn paint(&mut self, pen: &Pen, dt: f32) {
        self.particles.show(&pen.painter, pen.to_screen, dt);
        self.traces.retain_mut(|(trace, age)| {
            *age += dt;
            let left = (1.0 - *age / RING_SECONDS).max(0.0);
            match *trace {
                Trace::Arc([from, to]) => {
                    let kink = (to - from).perp() * 0.12;
                    pen.line(
                        &[from, from.lerp(to, 0.4) + kink, from.lerp(to, 0.6) - kink, to],
                        1.2,
                        INK.gamma_multiply(left * left),
                    );
                }
                Trace::Wave(place, radius, colour) => pen.ring(
                    place,
                    radius * (1.0 - 0.6 * left * left),
                    2.0,
                    colour.gamma_multiply(0.6 * left),
                ),
            }
            left > 0.0
        });
        self.marks.retain_mut(|mark| {
            mark.age += dt;
            let spread = mark.age / RING_SECONDS;
            let left = 1.0 - mark.age / MARK_SECONDS;
            if spread < 1.0 {
                pen.ring(
                    mark.position,
                    RADIUS + 16.0 * spread,
                    2.0,
                    mark.colour.gamma_multiply(0.7 * (1.0 - spread)),
                );
            }
            let colour = mark.colour.gamma_multiply((2.0 * left).clamp(0.0, 1.0));
            pen.text(
                mark.position - Vec2::Y * 24.0 * mark.age,
                Align2::CENTER_CENTER,
                &mark.words,
                10.0,
                colour,
            );
            left > 0.0
        });
    }
}
