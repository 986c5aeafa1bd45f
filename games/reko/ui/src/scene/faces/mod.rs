//! The enemies, seen from the front. Each can be told by its face alone.

mod bosses;
mod classic;
mod late_bosses;
mod latecomers;
mod newcomers;

use arcade_ui::theme::rgb;
use egui::{Color32, Painter, Pos2};
use reko_rules::{Kind, RADIUS};
use sim::Vec2;

use super::Pen;
use crate::look;

const BLACK: Color32 = Color32::BLACK;
const WHITE: Color32 = Color32::WHITE;
const BONE: Color32 = rgb(0xF0E6CC);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Feeling {
    #[default]
    Calm,
    Afraid,
    Gloating,
    Winded,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Expression {
    /// From 0 for shut eyes to 1 for open ones.
    pub awake: f32,
    /// The direction in which it looks.
    pub gaze: Vec2,
    /// The progress of the enemy's warning of an attack, from 0 to 1.
    pub tell: Option<f32>,
    pub feeling: Feeling,
    /// A boss's phase, counted from 0.
    pub phase: usize,
}

/// Draws around the pen's origin, with a radius of [`RADIUS`] whatever the kind's own.
pub(super) fn paint(pen: &Pen, kind: Kind, expression: Expression) {
    let face = Face { pen, kind, expression };
    match kind {
        Kind::Zombie => face.zombie(),
        Kind::Lurker => face.lurker(),
        Kind::Cyclops => face.cyclops(),
        Kind::Terminator => face.terminator(),
        Kind::Splitter => face.splitter(),
        Kind::Shard => face.shard(),
        Kind::Charger => face.charger(),
        Kind::Dodger => face.dodger(),
        Kind::Shielder => face.shielder(),
        Kind::Minelayer => face.minelayer(),
        Kind::Mine => face.mine(),
        Kind::Breeder => face.breeder(),
        Kind::Grub => face.grub(),
        Kind::Blast => face.body(),
        Kind::Puffer => face.puffer(),
        Kind::Wasp => face.wasp(),
        Kind::Sniper => face.sniper(),
        Kind::Hopper => face.hopper(),
        Kind::Mender => face.mender(),
        Kind::Hedgehog => face.hedgehog(),
        Kind::Thief => face.thief(),
        Kind::Creeper => face.creeper(),
        Kind::Vortex => face.vortex(),
        Kind::Toad => face.toad(),
        Kind::Warden => face.warden(),
        Kind::Hydra => face.hydra(),
        Kind::Pharos => face.pharos(),
        Kind::Maelstrom => face.maelstrom(),
        Kind::Reaper => face.reaper(),
        Kind::Argus => face.argus(),
        Kind::Ram => face.ram(),
        Kind::Queen => face.queen(),
    }
}

/// Draws an enemy's face for use outside the arena, with eyes that follow the pointer.
pub(crate) fn portrait(painter: &Painter, centre: Pos2, radius: f32, kind: Kind) {
    let gaze = painter
        .ctx()
        .pointer_latest_pos()
        .map_or(egui::Vec2::ZERO, |pointer| (pointer - centre).normalized());
    let expression = Expression { awake: 1.0, gaze: Vec2::new(gaze.x, gaze.y), ..Expression::default() };
    paint(&Pen::new(painter, centre, radius / RADIUS), kind, expression);
}

/// The parts from which every face is made.
struct Face<'a> {
    pen: &'a Pen,
    kind: Kind,
    expression: Expression,
}

impl Face<'_> {
    fn body(&self) {
        let outline = if self.kind == Kind::Terminator { 2.0 } else { 1.2 * RADIUS / self.kind.radius() };
        self.pen.disc(Vec2::ZERO, RADIUS, look::light_of(self.kind));
        self.pen.disc(Vec2::ZERO, RADIUS - outline, look::colour_of(self.kind));
    }

    /// `colours` are those of the eye's white and of its closed lid.
    fn eye(&self, centre: (f32, f32), radii: impl Into<Vec2>, pupil: f32, colours: [Color32; 2]) {
        let pen = self.pen;
        let Expression { awake, gaze, feeling, .. } = self.expression;
        let centre = Vec2::from(centre);
        let radii = radii.into();
        if awake < 0.2 || matches!(feeling, Feeling::Gloating | Feeling::Winded) {
            let bend = if feeling == Feeling::Gloating { -2.4 } else { 1.2 };
            let lid = [centre - radii.with_y(0.0), centre + Vec2::Y * bend, centre + radii.with_y(0.0)];
            return pen.line(&lid, 1.4, colours[1]);
        }
        let (wider, pupil) = if feeling == Feeling::Afraid { (1.0, pupil * 0.65) } else { (0.0, pupil) };
        let radii = radii.with_y((radii.y + wider) * awake);
        pen.oval(centre, radii + 0.9, BLACK);
        pen.oval(centre, radii, colours[0]);
        let pupil = radii.min(Vec2::splat(pupil));
        pen.oval(centre + gaze * (radii - pupil), pupil, BLACK);
    }

    /// Draws a pair of eyes, mirrored about the middle.
    fn eyes(&self, (x, y): (f32, f32), radii: (f32, f32), pupil: f32, lid: Color32) {
        for side in [-1.0, 1.0] {
            self.eye((side * x, y), radii, pupil, [WHITE, lid]);
        }
    }

    /// A line and its mirror image.
    fn lines(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        self.pen.line(points, width, colour);
        self.pen.line(&points.iter().map(|&(x, y)| (-x, y)).collect::<Vec<_>>(), width, colour);
    }

    /// A convex shape and its mirror image.
    fn shapes(&self, corners: &[(f32, f32)], colour: Color32) {
        self.pen.polygon(corners, colour);
        self.pen.polygon(&corners.iter().rev().map(|&(x, y)| (-x, y)).collect::<Vec<_>>(), colour);
    }

    /// Draws the mouth for the enemy's feeling at height `y`. A calm enemy's mouth is drawn by `own` instead.
    fn mouth(&self, y: f32, own: impl FnOnce()) {
        let pen = self.pen.at((0.0, y));
        match self.expression.feeling {
            Feeling::Calm => own(),
            Feeling::Afraid => {
                pen.oval(Vec2::ZERO, (3.6, 3.9), WHITE);
                pen.oval(Vec2::ZERO, (2.7, 3.0), BLACK);
                pen.polygon(&[(11.5, -19.0), (13.6, -14.6), (11.5, -12.8), (9.4, -14.6)], rgb(0xBFE6FF));
            }
            Feeling::Gloating => {
                pen.polygon(&[(-8.5, -3.5), (8.5, -3.5), (5.5, 2.6), (0.0, 4.4), (-5.5, 2.6)], BLACK);
                pen.polygon(&[(-7.2, -3.0), (7.2, -3.0), (6.2, -0.6), (-6.2, -0.6)], WHITE);
            }
            Feeling::Winded => {
                pen.oval(Vec2::ZERO, (4.2, 2.4), BLACK);
                pen.oval((0.8, 2.6), (2.2, 3.0), rgb(0xFF7A7A));
            }
        }
    }
}
