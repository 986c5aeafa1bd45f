//! The playing screen: it runs the ticks that are due, pauses, and draws the arena with what surrounds it.

mod controls;
mod signs;
mod stage;
mod tutorial;

use arcade_ui::particles::{Burst, Particles, Shake};
use arcade_ui::{Shell, Ticker, widgets};
use egui::{Color32, CursorIcon, Ui};
use reko_rules::{ARENA, Event, Kind, Phase, RADIUS, TICKS_PER_SECOND};
use sim::{Game, Vec2};

use crate::records::Records;
use crate::scene::{Pen, Scene};
use crate::session::Session;
use crate::{actions, look, sounds};
use controls::Controls;
pub(crate) use tutorial::Tutorial;

/// After a pause, the arena is shown frozen for this long.
const READY_SECONDS: f64 = 1.0;
const TICKS_BETWEEN_SAVES: u32 = 5 * TICKS_PER_SECOND;
const FIREWORK: Burst = Burst { count: 60, speed: 190.0, size: 4.0, life: 1.6, drag: 1.6, gravity: 50.0 };

#[derive(Clone, Copy)]
pub(crate) enum Leave {
    Menu,
    NewGame,
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    /// It starts with the first frame.
    Unstarted,
    Running,
    Paused,
    Ready {
        until: f64,
    },
}

pub(crate) struct Play {
    session: Session,
    clock: Clock,
    ticker: Ticker,
    controls: Controls,
    scene: Scene,
    shake: Shake,
    fireworks: Particles,
}

impl Play {
    pub(crate) fn new(session: Session) -> Self {
        Self {
            session,
            clock: Clock::Unstarted,
            ticker: Ticker::new(TICKS_PER_SECOND),
            controls: Controls::default(),
            scene: Scene::default(),
            shake: Shake::default(),
            fireworks: Particles::default(),
        }
    }

    pub(crate) fn resumed(session: Session) -> Self {
        Self { clock: Clock::Paused, ..Self::new(session) }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock == Clock::Paused
    }

    pub(crate) fn pause(&mut self, shell: &Shell) {
        if !self.is_paused() && !self.session.run.is_over() {
            self.clock = Clock::Paused;
            self.session.save(&shell.archive);
        }
    }

    pub(crate) fn resume(&mut self, now: f64) {
        self.clock = Clock::Ready { until: now + READY_SECONDS };
        self.controls.ignore_clicks_for_a_moment(now);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, records: &Records) -> Option<Leave> {
        let pen = stage::pen(ui);
        self.keep_time(ui, &pen, shell);
        let run = &self.session.run;
        let best = records.best().unwrap_or(0).max(if self.session.chosen { 0 } else { run.score() });
        stage::paint_surround(ui, &pen, shell, best);

        let leave = if self.is_paused() || run.is_over() {
            self.show_curtain(ui, &pen, shell, records)
        } else {
            self.show_arena(ui, &pen, shell);
            None
        };
        stage::show_bar(ui, &pen, shell, &self.session.run);
        let leave = leave.or(widgets::backing_out(ui, shell).then_some(Leave::Menu))?;
        self.pause(shell);
        Some(leave)
    }

    fn keep_time(&mut self, ui: &Ui, pen: &Pen, shell: &mut Shell) {
        if self.clock == Clock::Unstarted {
            self.clock = Clock::Running;
            self.controls.ignore_clicks_for_a_moment(shell.now);
            sounds::play(Event::Entered(self.session.run.phase()), &mut shell.audio);
        }
        let toggled = self.controls.read(ui, pen, shell) || shell.input.pressed(&actions::PAUSE);
        match self.clock {
            _ if self.session.run.is_over() => {}
            Clock::Paused if toggled => self.resume(shell.now),
            Clock::Paused | Clock::Unstarted => {}
            _ if toggled || shell.input.lost_focus() => {
                self.pause(shell);
                shell.audio.play(&sounds::PAUSE);
            }
            Clock::Ready { until } if shell.now < until => {}
            Clock::Ready { .. } | Clock::Running => {
                self.clock = Clock::Running;
                (0..self.ticker.advance(shell.dt)).for_each(|_| self.tick(shell));
                // The next frame has the record of a run that has just ended.
                ui.ctx().request_repaint();
                return;
            }
        }
        self.controls.take_input(shell, &self.session.run.arena().player);
    }

    fn tick(&mut self, shell: &mut Shell) {
        let (run, mut events) = (&mut self.session.run, Vec::new());
        if run.apply(&self.controls.take_input(shell, &run.arena().player), &mut events).is_err() {
            return;
        }
        for event in events {
            self.scene.react(event, run);
            sounds::play(event, &mut shell.audio);
            match event {
                Event::Entered(Phase::Hit) => self.shake.jolt(9.0),
                Event::Killed(_) => self.shake.jolt(1.5),
                _ => {}
            }
        }
        if run.is_over() {
            self.session.close(&mut shell.archive);
        } else if run.phase_ticks().is_multiple_of(TICKS_BETWEEN_SAVES) {
            self.session.save(&shell.archive);
        }
    }

    fn show_arena(&mut self, ui: &Ui, pen: &Pen, shell: &Shell) {
        let run = &self.session.run;
        let player = &run.arena().player;
        let jolt = self.shake.offset(ui.ctx(), shell);
        self.scene.paint(
            &pen.at((jolt.x, 0.0)),
            run,
            self.controls.aim(player),
            self.ticker.share(),
            shell.dt,
        );
        signs::announce(ui, pen, &shell.text, run);
        if let Clock::Ready { until } = self.clock {
            let left = ((until - shell.now) / READY_SECONDS) as f32;
            pen.ring(
                player.position,
                RADIUS + 90.0 * left,
                2.0,
                look::ORANGE.gamma_multiply(1.0 - 0.6 * left),
            );
        }
        if let Some(crosshair) = self.controls.crosshair {
            // A button that is drawn later brings the cursor back.
            ui.ctx().set_cursor_icon(CursorIcon::None);
            for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                pen.line(&[crosshair + arm * 3.0, crosshair + arm * 10.0], 1.5, Color32::WHITE);
            }
        }
        ui.ctx().request_repaint();
    }

    /// Hides the arena behind the pause screen or an ending.
    fn show_curtain(
        &mut self,
        ui: &mut Ui,
        pen: &Pen,
        shell: &mut Shell,
        records: &Records,
    ) -> Option<Leave> {
        let field = pen.rect(Vec2::ZERO, ARENA);
        let whole = if field.height() < 480.0 { ui.max_rect() } else { field };
        ui.painter().rect_filled(whole, 0.0, Color32::BLACK);
        if whole == field {
            ui.painter().rect_stroke(field, 0.0, crate::scene::border(pen), egui::StrokeKind::Inside);
        }
        let mut ui = widgets::region(ui, "curtain", whole.with_min_y(field.top()), egui::Layout::default());
        if self.is_paused() {
            return signs::show_pause(&mut ui, shell).then_some(Leave::Menu);
        }
        if self.session.run.phase() == Phase::Won {
            self.celebrate(&ui.painter().with_clip_rect(whole), pen, shell);
        }
        signs::show_ending(&mut ui, shell, &self.session, records)
    }

    fn celebrate(&mut self, painter: &egui::Painter, pen: &Pen, shell: &Shell) {
        let rocket = (shell.now * 2.5) as u32;
        if rocket != ((shell.now - f64::from(shell.dt)) * 2.5) as u32 {
            let place = egui::pos2((rocket * 263 % 560 + 40) as f32, (rocket * 149 % 300 + 40) as f32);
            self.fireworks.burst(
                place,
                FIREWORK,
                &[look::light_of(Kind::ALL[rocket as usize % 3]), look::ORANGE],
            );
        }
        self.fireworks.show(painter, pen.to_screen, shell.dt);
        painter.ctx().request_repaint();
    }
}
