//! The cabinet's screen in the hall: a built-in player at a real run.

use arcade_ui::{Shell, Ticker};
use egui::{Color32, Painter, Rect};
use reko_rules::{ARENA, CLASSIC, Phase, Pilot, Run, Skill, TICKS_PER_SECOND};
use sim::{Game, Vec2};

use crate::scene::{Pen, Scene};

/// The first levels are too quiet to draw anybody in.
const FIRST_LEVEL_SHOWN: u32 = 5;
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
        let (run, pilot) = (Run::new(&CLASSIC, seed), Pilot::new(Skill::EXPERT, seed));
        Self {
            run,
            pilot,
            ticker: Ticker::new(TICKS_PER_SECOND),
            scene: Scene::default(),
            centre: ARENA / 2.0,
        }
    }

    pub(crate) fn show(&mut self, painter: &Painter, screen: Rect, shell: &Shell) {
        let mut events = Vec::new();
        let mut ticks = self.ticker.advance(shell.dt);
        while ticks > 0 || self.run.level() < FIRST_LEVEL_SHOWN || self.run.phase() == Phase::Intro {
            ticks = ticks.saturating_sub(1);
            events.clear();
            if self.run.apply(&self.pilot.input(&self.run), &mut events).is_err() {
                *self = Self::new(self.run.seed().wrapping_add(1));
            } else if self.run.level() >= FIRST_LEVEL_SHOWN {
                events.iter().for_each(|&event| self.scene.react(event, &self.run));
            }
        }
        painter.rect_filled(screen, 0.0, Color32::BLACK);
        // The whole arena would be too small here for faces, so the view follows the player.
        let scale = (screen.width() / ARENA.x).max(screen.height() / ARENA.y) * CLOSENESS;
        let half = Vec2::new(screen.width(), screen.height()) / scale / 2.0;
        let wanted = self.run.arena().player.position.min(ARENA - half).max(half);
        self.centre = self.centre.lerp(wanted, (3.0 * shell.dt).min(1.0));
        let pen = Pen::new(painter, screen.center(), scale).at(-self.centre);
        self.scene.paint(&pen, &self.run, self.run.arena().player.aim, self.ticker.share(), shell.dt);
        painter.ctx().request_repaint();
    }
}
