//! The demo on the cabinet's screen in the hall: a real run by a built-in player.

use arcade_ui::{Shell, Ticker};
use egui::{Color32, Painter, Rect};
use reko_rules::{ARENA, CLASSIC, ENDLESS_2, Phase, Pilot, Run, Setup, Skill, TICKS_PER_SECOND};
use sim::{Game, Vec2};

use crate::scene::{Moment, Pen, Scene};

/// The demo starts at this level, since the first ones are too quiet to attract anybody.
const FIRST_LEVEL_SHOWN: u32 = 7;
const CLOSENESS: f32 = 1.5;

pub(crate) struct Attract {
    run: Run,
    pilot: Pilot,
    ticker: Ticker,
    scene: Scene,
    centre: Vec2,
}

impl Attract {
    pub(crate) fn new(seed: u64) -> Self {
        let rules = if seed.is_multiple_of(3) { &CLASSIC } else { &ENDLESS_2 };
        Self {
            run: Run::new(Setup { first_level: FIRST_LEVEL_SHOWN, ..Setup::new(rules, seed) }),
            pilot: Pilot::new(Skill::EXPERT, seed),
            ticker: Ticker::new(TICKS_PER_SECOND),
            scene: Scene::default(),
            centre: ARENA / 2.0,
        }
    }

    pub(crate) fn show(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        let mut events = Vec::new();
        let mut ticks = self.ticker.advance(shell.idle_dt());
        while ticks > 0 || matches!(self.run.phase(), Phase::Intro | Phase::Choosing) {
            ticks = ticks.saturating_sub(1);
            if self.run.apply(&self.pilot.inputs(&self.run), &mut events).is_err() {
                *self = Self::new(self.run.setup().seed.wrapping_add(1));
            }
            for event in events.drain(..) {
                self.scene.react(event, &self.run);
            }
        }
        painter.rect_filled(screen, 0.0, Color32::BLACK);
        // The whole arena would be too small here for faces, so the view follows the player.
        let scale = (screen.width() / ARENA.x).max(screen.height() / ARENA.y) * CLOSENESS;
        let half = Vec2::new(screen.width(), screen.height()) / scale / 2.0;
        let wanted = self.run.arena().players[0].position.min(ARENA - half).max(half);
        self.centre = self.centre.lerp(wanted, 1.0 - (-3.0 * shell.dt).exp());
        let pen = Pen::new(painter, screen.center(), scale).at(-self.centre);
        self.scene.paint(&pen, &Moment::of(&self.run, self.ticker.share(), shell.idle_dt()), shell);
        if !shell.comfort().is_still {
            painter.ctx().request_repaint();
        }
    }
}
