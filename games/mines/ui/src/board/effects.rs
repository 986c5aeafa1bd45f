//! Ripples and explosions. The board has already changed: the effects only uncover its cells a little later.

use arcade_ui::Shell;
use arcade_ui::particles::{Burst, Particles};
use arcade_ui::theme::{INK, rgb};
use egui::{Color32, Painter};
use mines_rules::{Cell, Event, Face, Mines, Run};

use super::Lens;
use super::atlas::Atlas;
use super::tiles::{OLIVE, RED, SAND, Tile};
use crate::look::{SOOT, YELLOW};

const LIFT_SECONDS: f64 = 0.12;
const RIPPLE_CELLS_PER_SECOND: f32 = 45.0;
const LONGEST_RIPPLE_SECONDS: f32 = 0.3;
const SECONDS_PER_MINE: f32 = 0.09;
const LONGEST_CHAIN_SECONDS: f32 = 1.8;
const MOST_BLASTS_PER_FRAME: usize = 6;

// Lengths are in cells.
const SOIL: Burst = Burst { count: 6, speed: 4.0, size: 0.14, life: 0.35, drag: 4.0, gravity: 10.0 };
const BLAST: Burst = Burst { count: 22, speed: 9.0, size: 0.3, life: 0.6, drag: 4.5, gravity: 5.0 };
const CONFETTI: Burst = Burst { count: 50, speed: 16.0, size: 0.24, life: 1.5, drag: 2.2, gravity: 8.0 };
const FIRE: [Color32; 5] = [YELLOW, rgb(0xFF8A1F), RED, INK, SOOT];

/// A hidden tile that is still drawn over a cell that has changed.
struct Cover {
    cell: Cell,
    lifts_at: f64,
    explodes: bool,
}

#[derive(Default)]
pub(super) struct Effects {
    covers: Vec<Cover>,
    particles: Particles,
}

impl Effects {
    pub(super) fn react(&mut self, event: Event, game: &Mines, lens: &Lens, now: f64) {
        match event {
            Event::Opened { from, .. } => {
                self.ripple(from, game, lens, now);
                self.particles.burst(lens.middle(from), SOIL, &[OLIVE[0], SAND[1]]);
            }
            Event::Flagged(cell) | Event::Unflagged(cell) => {
                self.particles.burst(lens.middle(cell), SOIL, &[INK, RED])
            }
            Event::Lost { fatal } => {
                self.particles.burst(
                    lens.middle(fatal),
                    Burst { count: 70, speed: 16.0, life: 0.9, ..BLAST },
                    &FIRE,
                );
                self.chain(fatal, game, lens, now);
            }
            Event::Won => {
                let seen = lens.transform().inverse() * lens.frame().intersect(lens.viewport);
                for corner in [seen.left_bottom(), seen.right_bottom(), seen.center_bottom()] {
                    let heading = (seen.center_top() - corner).angle();
                    self.particles.spray(
                        corner,
                        heading,
                        1.2,
                        CONFETTI,
                        &[INK, rgb(0x3D8BFF), rgb(0x86DE7C), RED],
                    );
                }
            }
        }
    }

    fn ripple(&mut self, from: Cell, game: &Mines, lens: &Lens, now: f64) {
        let seen = lens.frame().intersect(lens.viewport).expand(lens.cell);
        let reach = seen.size().max_elem() / lens.cell;
        let speed = RIPPLE_CELLS_PER_SECOND.max(reach / LONGEST_RIPPLE_SECONDS);
        let is_in_view =
            |run: &&Run| seen.y_range().contains(lens.cell_rect(Cell::new(0, run.y.into())).center().y);
        for run in game.changed().iter().filter(is_in_view) {
            let cells = (run.x..run.x + run.length).map(|x| Cell::new(x.into(), run.y.into()));
            for cell in cells.filter(|&cell| seen.contains(lens.cell_rect(cell).center())) {
                let delay = lens.middle(cell).distance(lens.middle(from)) / speed;
                self.covers.push(Cover { cell, lifts_at: now + f64::from(delay), explodes: false });
            }
        }
    }

    /// Sets off the mines in view one after another, nearest first.
    fn chain(&mut self, fatal: Cell, game: &Mines, lens: &Lens, now: f64) {
        let mut mines: Vec<Cell> =
            lens.visible().filter(|&cell| game.face(cell) == Some(Face::Mine)).collect();
        sim::sort_by_key(&mut mines, |cell| (cell.x - fatal.x).pow(2) + (cell.y - fatal.y).pow(2));
        let interval = SECONDS_PER_MINE.min(LONGEST_CHAIN_SECONDS / mines.len() as f32);
        for (order, cell) in mines.into_iter().enumerate() {
            let delay = 0.25 + interval * order as f32;
            self.covers.push(Cover { cell, lifts_at: now + f64::from(delay), explodes: true });
        }
    }

    /// Returns whether a mine went off.
    pub(super) fn paint(&mut self, painter: &Painter, atlas: &Atlas, lens: &Lens, shell: &Shell) -> bool {
        let mut blasts = 0;
        let mut mesh = atlas.mesh();
        self.covers.retain_mut(|cover| {
            let lifted = ((shell.now - cover.lifts_at) / LIFT_SECONDS).clamp(0.0, 1.0) as f32;
            if lifted > 0.0 && std::mem::take(&mut cover.explodes) && blasts < MOST_BLASTS_PER_FRAME {
                self.particles.burst(lens.middle(cover.cell), BLAST, &FIRE);
                blasts += 1;
            }
            let rect = lens.cell_rect(cover.cell).scale_from_center(1.0 - 0.6 * lifted);
            atlas.add(&mut mesh, Tile::Hidden, cover.cell, rect, Color32::WHITE.gamma_multiply(1.0 - lifted));
            lifted < 1.0
        });
        if !self.covers.is_empty() {
            painter.add(mesh);
            painter.ctx().request_repaint();
        }
        self.particles.show(painter, lens.transform(), shell.dt);
        blasts > 0
    }
}
