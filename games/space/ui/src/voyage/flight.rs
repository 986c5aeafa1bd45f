//! The flight screen: runs the ticks that are due, and shows the world with its HUD.

use arcade_ui::particles::Shake;
use arcade_ui::widgets::{self, Cue};
use arcade_ui::{Shell, Ticker};
use egui::{CursorIcon, Sense, Ui};
use sim::{Game as _, Vec2};
use space_player::{Command, Event, FlightEvent, Game, PlayerView, ShipId, TICK_SECONDS, TICKS_PER_SECOND};

use super::helm::{self, Helm};
use crate::actions;
use crate::hud::{self, Radio, Request};
use crate::look::Ink;
use crate::scenery::{Canvas, Exposure, Scenery};
use crate::sounds::Listener;

/// The most that the autopilot speeds up time. `PACE_GROWTH` is how quickly it gets there, in doublings a second.
const FASTEST_PACE: f32 = 8.0;
const PACE_GROWTH: f32 = 2.5;
const ZOOMS: (f32, f32) = (0.4, 1.8);

pub(super) struct Flight {
    pub radio: Radio,
    /// An ending that has not been shown yet.
    pub achieved: Option<space_player::Ambition>,
    music: crate::music::Music,
    scenery: Scenery,
    helm: Helm,
    flashes: crate::orbit::Flashes,
    listener: Listener,
    ticker: Ticker,
    shake: Shake,
    pace: f32,
    /// The player's zoom, which multiplies the zoom that suits the window and the hull.
    zoom: f32,
    /// How far the camera is behind the ship after a warp, which lets the burst be seen.
    trailing: Vec2,
    /// The strength of the fade on entering a sector, which falls from 1 to 0.
    veil: f32,
}

impl Default for Flight {
    fn default() -> Self {
        let (radio, scenery, helm, flashes, listener, shake) = Default::default();
        let ticker = Ticker::new(TICKS_PER_SECOND);
        Self {
            radio,
            achieved: None,
            music: crate::music::Music::default(),
            scenery,
            helm,
            flashes,
            listener,
            ticker,
            shake,
            pace: 1.0,
            zoom: 1.0,
            trailing: Vec2::ZERO,
            veil: 0.0,
        }
    }
}

impl Flight {
    /// Carries out a command, and lets it be seen and heard.
    pub(super) fn order(&mut self, game: &mut Game, command: &Command, shell: &mut Shell, ink: Ink) {
        let mut events = Vec::new();
        if game.apply(command, &mut events).is_err() {
            return;
        }
        let view = &game.view();
        self.scenery.react(view, &events, ink);
        for event in &events {
            self.listener.hear(shell, event, view.player);
            self.flashes.react(event, view);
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
        self.helm.read(shell, &field, view);
        if self.helm.by_mouse && field.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        if let Some(target) = helm::next_target(shell, view).filter(|_| view.assault.is_none()) {
            self.order(game, &Command::Target(Some(target)), shell, ink);
            widgets::cue(ui.ctx(), Cue::Move);
        }
        self.zoom = (self.zoom * actions::zoom_factor(ui, shell)).clamp(ZOOMS.0, ZOOMS.1);
        self.run(shell, game, ink);
        let view = &game.view();

        let lag = if view.death.is_some() { 0.0 } else { (1.0 - self.ticker.share()) * TICK_SECONDS };
        let exposure = Exposure { lag, dt: shell.dt * self.pace, pace: self.pace };
        let request = if view.assault.is_some() {
            crate::orbit::show(ui, shell, view, ink, &mut self.radio, &mut self.flashes).map(Request::Do)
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

    fn run(&mut self, shell: &mut Shell, game: &mut Game, ink: Ink) {
        let may_hurry = |game: &Game| {
            let view = game.view();
            view.goal.is_some() && !view.is_in_danger
        };
        self.pace = (self.pace * (PACE_GROWTH * shell.dt).exp2()).min(if may_hurry(game) {
            FASTEST_PACE
        } else {
            1.0
        });
        for _ in 0..self.ticker.advance(shell.dt * self.pace) {
            let controls = self.helm.take();
            self.order(game, &Command::Fly(controls), shell, ink);
            if self.pace > 1.0 && !may_hurry(game) {
                self.pace = 1.0;
                break;
            }
        }
        let view = game.view();
        if view.death.is_none() {
            self.music.play(shell, view.is_in_danger);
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
        let natural =
            (screen.size().min_elem() / 760.0).clamp(0.6, 1.1) * (26.0 / player.radius()).powf(0.3).min(1.0);
        self.trailing *= (-7.0 * shell.dt).exp();
        let centre = player.motion().after(-exposure.lag).position + self.trailing;
        let middle = screen.center()
            + if shell.dt > 0.0 { self.shake.offset(ui.ctx(), shell) } else { egui::Vec2::ZERO };
        // The view widens as time speeds up.
        let zoom = (natural * self.zoom / self.pace.powf(0.25)).max(0.3);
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
