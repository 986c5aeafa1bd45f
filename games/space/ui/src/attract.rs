//! A real dogfight between computer pilots, for the cabinet's screen and behind the menus.

use arcade_ui::{Shell, Ticker};
use egui::{Painter, Rect};
use sim::{Game, Vec2};
use space_lab::Scenario;
use space_rules::Content;
use space_rules::{Command, Controls, Space, TICK_SECONDS, TICKS_PER_SECOND};
use std::sync::Arc;

use crate::look::Ink;
use crate::view::{Canvas, Exposure, View};

const SCENARIO: &str = include_str!("../../scenarios/dogfight.toml");
const LONGEST_SECONDS: u64 = 45;

pub(crate) struct Attract {
    /// It is set up when it is first shown.
    space: Option<Space>,
    view: View,
    ticker: Ticker,
    centre: Vec2,
}

impl Default for Attract {
    fn default() -> Self {
        Self { space: None, view: View::default(), ticker: Ticker::new(TICKS_PER_SECOND), centre: Vec2::ZERO }
    }
}

impl Attract {
    pub(crate) fn show(&mut self, painter: &Painter, screen: Rect, shell: &Shell, content: &Arc<Content>) {
        let is_over = |space: &mut Space| {
            let mut fighters = space.scene().others().iter();
            space.galaxy().seconds() > LONGEST_SECONDS
                || (space.galaxy().tick() > 0 && fighters.all(|craft| craft.target().is_none()))
        };
        self.space.take_if(is_over);
        let space = self.space.get_or_insert_with(|| {
            Scenario::parse(content, SCENARIO).expect("a test plays every scenario").start()
        });
        for _ in 0..self.ticker.advance(shell.idle_dt()) {
            let mut events = Vec::new();
            if space.apply(&Command::Fly(Controls::default()), &mut events).is_ok() {
                self.view.react(space, self.centre, &events, Ink::Light);
            }
        }
        let lag = (1.0 - self.ticker.share()) * TICK_SECONDS;
        let hero = space.scene().crafts().get(1).unwrap_or(space.player());
        let foe = hero.target().and_then(|id| space.scene().craft(id)).unwrap_or(hero);
        let wanted = hero.position() + (foe.position() - hero.position()).clamp_length_max(300.0) * 0.5;
        self.centre = self.centre.lerp(
            wanted + hero.motion().velocity * 0.25,
            if shell.comfort().is_still { 1.0 } else { (4.0 * shell.dt).min(1.0) },
        );
        let zoom = (screen.size().min_elem() / 620.0).clamp(0.5, 1.0);
        let canvas =
            Canvas::new(&painter.with_clip_rect(screen), Ink::Light, self.centre, screen.center(), zoom);
        self.view.paint(&canvas, space, hero, Exposure { lag, dt: shell.idle_dt(), pace: 1.0 });
        if !shell.comfort().is_still {
            painter.ctx().request_repaint();
        }
    }
}
