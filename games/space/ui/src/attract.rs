//! A dogfight between computer pilots, for the cabinet's screen and behind the menus.

use arcade_ui::Shell;
use arcade_ui::Ticker;
use egui::{Painter, Rect};
use sim::Vec2;
use space_player::{Demonstration, TICK_SECONDS, TICKS_PER_SECOND};

use crate::look::Ink;
use crate::scenery::{Canvas, Exposure, Scenery};

pub(crate) struct Attract {
    /// `None` until the fight is first shown.
    fight: Option<Demonstration>,
    scenery: Scenery,
    ticker: Ticker,
    centre: Vec2,
}

impl Default for Attract {
    fn default() -> Self {
        Self {
            fight: None,
            scenery: Scenery::default(),
            ticker: Ticker::new(TICKS_PER_SECOND),
            centre: Vec2::ZERO,
        }
    }
}

impl Attract {
    pub(crate) fn show(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        self.fight.take_if(|fight| fight.is_over());
        let fight = self.fight.get_or_insert_default();
        for _ in 0..self.ticker.advance(shell.idle_dt()) {
            let events = fight.play_tick();
            self.scenery.react(&fight.view(), &events);
        }
        let lag = (1.0 - self.ticker.share()) * TICK_SECONDS;
        let view = fight.view();
        let hero = view.player;
        let foe = hero.target().and_then(|id| view.sensors.craft(id)).unwrap_or(hero);
        let wanted = hero.position() + (foe.position() - hero.position()).clamp_length_max(240.0) * 0.5;
        let easing = if shell.comfort().is_still { 1.0 } else { 1.0 - (-4.0 * shell.dt).exp() };
        self.centre = self.centre.lerp(wanted + hero.motion().velocity * 0.25, easing);
        let zoom = (screen.size().min_elem() / 480.0).clamp(0.7, 1.3);
        let canvas =
            Canvas::new(&painter.with_clip_rect(screen), Ink::Light, self.centre, screen.center(), zoom);
        self.scenery.paint(&canvas, &view, Exposure { lag, dt: shell.idle_dt(), pace: 1.0 });
        if !shell.comfort().is_still {
            painter.ctx().request_repaint();
        }
    }
}
