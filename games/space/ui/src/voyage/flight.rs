//! The flight screen: runs the ticks that are due, and shows the world with its HUD.

use arcade_ui::particles::Shake;
use arcade_ui::widgets::{self, Cue};
use arcade_ui::{Shell, Ticker};
use egui::{CursorIcon, Sense, Ui};
use sim::{Game as _, Vec2};
use space_player::{
    Berth, Command, Event, FASTEST_PACE, FlightEvent, Game, Goal, Hitch, PACE_GROWTH, PlayerView, ShipId,
    TICK_SECONDS, TICKS_PER_SECOND,
};

use super::camera::Camera;
use super::helm::{self, Helm};
use crate::actions;
use crate::hud::{self, Radio, Request};
use crate::look::Ink;
use crate::orbit::Orbit;
use crate::scenery::canvas::flat;
use crate::scenery::{Canvas, Exposure, Scenery};
use crate::sounds::Listener;

pub(super) struct Flight {
    pub radio: Radio,
    /// An ending that has not been shown yet.
    pub achieved: Option<space_player::Ambition>,
    /// A last chapter that has just ended.
    pub finale: Option<space_player::Id>,

    scenery: Scenery,
    helm: Helm,
    orbit: Orbit,
    listener: Listener,
    ticker: Ticker,
    shake: Shake,
    pace: f32,
    camera: Camera,
    /// How far the camera is behind the ship after a warp, which lets the burst be seen.
    trailing: Vec2,
    /// The strength of the fade on entering a sector, which falls from 1 to 0.
    veil: f32,
}

impl Default for Flight {
    fn default() -> Self {
        Self {
            radio: Radio::default(),
            achieved: None,
            finale: None,
            scenery: Scenery::default(),
            helm: Helm::default(),
            orbit: Orbit::default(),
            listener: Listener::default(),
            ticker: Ticker::new(TICKS_PER_SECOND),
            shake: Shake::default(),
            pace: 1.0,
            camera: Camera::default(),
            trailing: Vec2::ZERO,
            veil: 0.0,
        }
    }
}

impl Flight {
    /// Carries out a command, and lets it be seen and heard.
    pub(super) fn order(&mut self, game: &mut Game, command: &Command, shell: &mut Shell) {
        let mut events = Vec::new();
        if game.apply(command, &mut events).is_err() {
            return;
        }
        let view = &game.view();
        self.scenery.react(view, &events);
        for event in &events {
            self.listener.hear(shell, event, view.player);
            self.orbit.react(event, view);
            self.radio.hear(shell, event, view);
            match *event {
                Event::Flight(FlightEvent::ShipStruck { ship: ShipId::PLAYER, points, .. }) => {
                    self.shake.jolt((points * 0.35).min(12.0))
                }
                Event::Flight(FlightEvent::Destroyed { motion, .. }) => {
                    self.shake.jolt(16.0 - motion.position.distance(view.player.position()) / 60.0)
                }
                Event::Flight(FlightEvent::Warped { ship: ShipId::PLAYER, from, to }) => {
                    self.trailing += from - to
                }
                Event::Achieved(ambition) => self.achieved = Some(ambition),
                Event::Finale(story) => self.finale = Some(story),
                Event::Unmoored => self.helm.let_go(),
                Event::Entered(_) => {
                    self.trailing = Vec2::ZERO;
                    self.veil = f32::from(shell.comfort().flashes);
                }
                _ => {}
            }
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        game: &mut Game,
        ink: Ink,
    ) -> Option<Request> {
        let view = &game.view();
        // The space bar fires the guns here, so no button may keep the focus.
        if let Some(id) = ui.memory(|memory| memory.focused()) {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        }
        let field = ui.interact(ui.max_rect(), ui.scope_id().with("field"), Sense::CLICK | Sense::DRAG);
        widgets::name(&field, &shell.text.get("space-flight"));
        let lead = if view.assault.is_some() { Vec2::ZERO } else { self.camera.lead() };
        self.helm.read(shell, &field, field.rect.center() - flat(lead), view);
        if self.helm.by_mouse && field.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        if let Some(target) = helm::next_target(shell, view).filter(|_| view.assault.is_none()) {
            self.order(game, &Command::Target(Some(target)), shell);
            widgets::cue(ui.ctx(), Cue::Move);
        }
        self.camera.zoom_by(actions::zoom_factor(ui, shell));
        self.run(shell, game);
        let view = &game.view();

        let lag = if view.death.is_some() { 0.0 } else { (1.0 - self.ticker.share()) * TICK_SECONDS };
        let exposure = Exposure { lag, dt: shell.dt * self.pace, pace: self.pace };
        let request = if view.assault.is_some() {
            self.orbit.show(ui, &field, shell, view, ink, &mut self.radio).map(Request::Do)
        } else {
            let canvas = self.paint_world(ui, shell, view, ink, exposure);
            hud::show(ui, &canvas, shell, view, &mut self.radio, exposure)
        };
        if shell.input.is_touch() {
            self.helm.stick.paint(
                ui.painter(),
                ui.max_rect().left_bottom() + egui::vec2(72.0, -72.0),
                ink.line(crate::look::ACCENT),
            );
        }
        ui.ctx().request_repaint();
        let pause =
            shell.input.pressed(&actions::PAUSE) || shell.input.lost_focus() || shell.input.lost_pad();
        let map = shell.input.pressed(&actions::MAP) && view.chart.extent.size > 1;
        request.or(pause.then_some(Request::Pause)).or(map.then_some(Request::Map))
    }

    fn run(&mut self, shell: &mut Shell, game: &mut Game) {
        self.pace = (self.pace * (PACE_GROWTH * shell.dt).exp2()).min(if game.may_hurry() {
            FASTEST_PACE
        } else {
            1.0
        });
        let mut has_braked = false;
        for _ in 0..self.ticker.advance(shell.dt * self.pace) {
            let controls = self.helm.take();
            has_braked |= controls.brake;
            self.order(game, &Command::Fly(controls), shell);
            if self.pace > 1.0 && !game.may_hurry() {
                self.pace = 1.0;
                break;
            }
        }
        if has_braked && let Some(berth) = berth_just_left(game) {
            self.order(game, &Command::Autopilot(Some(berth)), shell);
        }
        let view = game.view();
        if view.death.is_none() {
            self.listener.hear_engine(shell, view.player);
        }
    }

    fn paint_world(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        view: &PlayerView<'_>,
        ink: Ink,
        exposure: Exposure,
    ) -> Canvas {
        let screen = ui.max_rect();
        let player = view.player;
        let dt = if exposure.pace > 0.0 { shell.dt } else { 0.0 };
        let framing = self.camera.follow(screen, view, dt, shell.comfort().is_still);
        self.trailing *= (-7.0 * shell.dt).exp();
        let centre = player.motion().after(-exposure.lag).position + self.trailing;
        let middle = screen.center() - flat(framing.lead)
            + if shell.dt > 0.0 { self.shake.offset(ui.ctx(), shell) } else { egui::Vec2::ZERO };
        // The view widens as time speeds up.
        let zoom = (framing.zoom / self.pace.powf(0.25)).max(0.3);
        let canvas = Canvas::new(&ui.painter().with_clip_rect(screen), ink, centre, middle, zoom);
        self.scenery.paint(&canvas, view, exposure);
        self.veil = (self.veil - 3.0 * shell.dt).max(0.0);
        canvas.painter.rect_filled(screen, 0.0, ink.ground().gamma_multiply(self.veil * 0.8));
        canvas
    }

    /// The world, standing still and dimmed, behind a menu.
    pub(super) fn paint_behind(&mut self, ui: &Ui, shell: &Shell, view: &PlayerView<'_>, ink: Ink) {
        self.paint_world(ui, shell, view, ink, Exposure { lag: 0.0, dt: shell.dt, pace: 0.0 });
        ui.painter().rect_filled(ui.max_rect(), 0.0, crate::look::PALETTE.ground.gamma_multiply(0.82));
    }
}

/// The port that the ship has just left, if it is lying still there. Braking then asks to dock again.
fn berth_just_left(game: &Game) -> Option<Goal> {
    let view = game.view();
    let near = view.approach.filter(|near| near.hitch == Some(Hitch::JustLeft))?;
    let is_still = view.player.motion().velocity.length() < 5.0;
    (is_still && matches!(near.berth, Berth::Station | Berth::Orbit))
        .then_some(Goal { sector: view.here, at: near.centre })
}
