//! Portraits, drawn from a name and a few given looks.

mod humanoid;
mod insectoid;
mod robotoid;

use arcade_ui::theme::mix;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use sim::Random;
use space_player::{Look, Race};

use crate::look::PALETTE;

#[derive(Clone)]
pub(crate) struct Face {
    seed: u64,
    race: Race,
    /// `None` leaves all to the seed.
    looks: Option<Vec<Look>>,
    /// The colour of the clothes.
    colour: Color32,
}

/// Draws on a square that runs from -1 to 1, with y growing downward.
struct Easel {
    painter: Painter,
    centre: Pos2,
    half: f32,
}

impl Easel {
    fn place(&self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + vec2(x, y) * self.half
    }

    fn oval(&self, centre: (f32, f32), radii: (f32, f32), colour: Color32) {
        self.painter.add(Shape::ellipse_filled(
            self.place(centre),
            vec2(radii.0, radii.1) * self.half,
            colour,
        ));
    }

    fn ring(&self, centre: (f32, f32), radius: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.place(centre),
            radius * self.half,
            Stroke::new(0.035 * self.half, colour),
        );
    }

    /// The corners must make a convex shape.
    fn plate(&self, corners: &[(f32, f32)], colour: Color32) {
        let points = corners.iter().map(|&corner| self.place(corner)).collect();
        self.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    fn block(&self, from: (f32, f32), to: (f32, f32), rounding: f32, colour: Color32) {
        self.painter.rect_filled(
            Rect::from_two_pos(self.place(from), self.place(to)),
            rounding * self.half,
            colour,
        );
    }

    fn line(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        let points = points.iter().map(|&point| self.place(point)).collect();
        self.painter.line(points, Stroke::new(width * self.half, colour));
    }
}

/// The looks that a face has, whether they were given or rolled.
struct Looks(Vec<Look>);

impl Looks {
    fn rolled(random: &mut Random) -> Self {
        use Look::*;
        let chances = [
            (Old, 0.25),
            (Beard, 0.2),
            (LongHair, 0.35),
            (Bald, 0.1),
            (Cap, 0.25),
            (Glasses, 0.2),
            (Scar, 0.1),
            (Smiling, 0.3),
            (Stern, 0.3),
        ];
        let mut looks: Vec<Look> =
            chances.into_iter().filter(|&(_, chance)| random.unit() < chance).map(|(look, _)| look).collect();
        if looks.contains(&LongHair) {
            looks.retain(|look| ![Beard, Bald].contains(look));
        }
        Self(looks)
    }

    fn has(&self, look: Look) -> bool {
        self.0.contains(&look)
    }

    /// How far the corners of the mouth are raised, and the inner ends of the brows with them.
    fn cheer(&self) -> f32 {
        f32::from(self.has(Look::Smiling)) - f32::from(self.has(Look::Stern))
    }
}

fn one_of(random: &mut Random, colours: &[u32]) -> Color32 {
    arcade_ui::theme::rgb(colours[random.below(colours.len() as u32) as usize])
}

fn darker(colour: Color32, share: f32) -> Color32 {
    mix(colour, Color32::BLACK, share)
}

/// What any race may wear over its face.
fn paint_trappings(easel: &Easel, looks: &Looks, colour: Color32) {
    if looks.has(Look::Scar) {
        easel.line(&[(0.14, -0.3), (0.24, -0.02), (0.33, 0.2)], 0.04, arcade_ui::theme::rgb(0xE8A79A));
    }
    if looks.has(Look::Glasses) {
        let rim = arcade_ui::theme::rgb(0xE9DFC4);
        easel.ring((-0.2, -0.1), 0.16, rim);
        easel.ring((0.2, -0.1), 0.16, rim);
        easel.line(&[(-0.05, -0.12), (0.05, -0.12)], 0.035, rim);
    }
    if looks.has(Look::Cap) {
        easel.plate(
            &[(-0.58, -0.76), (0.0, -0.88), (0.58, -0.76), (0.47, -0.46), (-0.47, -0.46)],
            darker(colour, 0.45),
        );
        easel.oval((0.0, -0.45), (0.52, 0.07), darker(colour, 0.8));
        easel.oval((0.0, -0.66), (0.07, 0.07), crate::look::AMBER);
    }
}

impl Face {
    pub(crate) fn new(name: &str, race: Race, looks: Option<Vec<Look>>, colour: Option<Color32>) -> Self {
        let seed =
            name.bytes().fold(7, |seed: u64, letter| seed.wrapping_mul(131).wrapping_add(letter.into()));
        let own = one_of(
            &mut Random::new(!seed),
            &[0xC9744B, 0x5B9BD5, 0x6FB58A, 0xB77BC4, 0xD1B04F, 0x8FA3B8, 0xD06A7A],
        );
        Self { seed, race, looks, colour: colour.unwrap_or(own) }
    }

    pub(crate) fn paint(&self, ui: &Ui, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let painter = ui.painter().with_clip_rect(rect.shrink(1.0).intersect(ui.clip_rect()));
        ui.painter().rect_filled(rect, 4.0, mix(PALETTE.panel, self.colour, 0.22));
        let easel = Easel { painter, centre: rect.center(), half: rect.width() / 2.0 };
        let mut random = Random::new(self.seed);
        let rolled = Looks::rolled(&mut random);
        let looks = self.looks.clone().map_or(rolled, Looks);
        if looks.has(Look::Hood) {
            easel.oval((0.0, 0.0), (0.74, 0.9), darker(self.colour, 0.55));
        }
        easel.oval((0.0, 1.18), (0.92, 0.56), darker(self.colour, 0.3));
        match self.race {
            Race::Humanoid => humanoid::paint(&easel, &looks, &mut random),
            Race::Insectoid => insectoid::paint(&easel, &looks, &mut random),
            Race::Robotoid => robotoid::paint(&easel, &looks, &mut random),
        }
        for side in [-1.0, 1.0] {
            easel.plate(
                &[(0.2 * side, 0.6), (0.42 * side, 0.72), (0.22 * side, 0.98), (0.0, 0.84)],
                self.colour,
            );
        }
        paint_trappings(&easel, &looks, self.colour);
        ui.painter().rect_stroke(
            rect,
            4.0,
            Stroke::new(1.0, mix(PALETTE.panel, self.colour, 0.6)),
            StrokeKind::Inside,
        );
    }
}
