//! Small pictures for buttons, drawn from lines.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Forward,
    Pause,
    Play,
    StepBack,
    StepOn,
    Restart,
    Plus,
    Minus,
    Fit,
    Save,
    Up,
    Down,
    Hint,
    Percent,
    Undo,
    Search,
    Share,
    Bars,
}

impl Icon {
    /// Draws the icon about 18 points wide.
    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        let place = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
        let line = |points: &[(f32, f32)]| painter.line(place(points), Stroke::new(3.0, colour));
        let solid =
            |points: &[(f32, f32)]| painter.add(Shape::convex_polygon(place(points), colour, Stroke::NONE));
        let ring =
            |x, y, radius| painter.circle_stroke(centre + vec2(x, y), radius, Stroke::new(2.5, colour));
        match self {
            Self::Back => line(&[(3.0, -8.0), (-5.0, 0.0), (3.0, 8.0)]),
            Self::Forward => line(&[(-3.0, -8.0), (5.0, 0.0), (-3.0, 8.0)]),
            Self::Bars => {
                line(&[(-6.0, 8.0), (-6.0, 2.0)]);
                line(&[(0.0, 8.0), (0.0, -8.0)]);
                line(&[(6.0, 8.0), (6.0, -2.0)])
            }
            Self::Pause => {
                line(&[(-4.0, -8.0), (-4.0, 8.0)]);
                line(&[(4.0, -8.0), (4.0, 8.0)])
            }
            Self::Play => solid(&[(-6.0, -8.0), (8.0, 0.0), (-6.0, 8.0)]),
            Self::StepBack | Self::StepOn => {
                let way = if self == Self::StepOn { 1.0 } else { -1.0 };
                line(&[(7.0 * way, -7.0), (7.0 * way, 7.0)]);
                solid(&[(-7.0 * way, -7.0), (4.0 * way, 0.0), (-7.0 * way, 7.0)])
            }
            Self::Restart => {
                let arc = (0..=16).map(|step| Vec2::angled(0.5 + step as f32 * 0.31) * 7.5);
                line(&arc.map(|point| (point.x, point.y)).collect::<Vec<_>>());
                solid(&[(9.0, -10.0), (9.5, -1.0), (0.5, -2.0)])
            }
            Self::Plus => {
                line(&[(0.0, -8.0), (0.0, 8.0)]);
                line(&[(-8.0, 0.0), (8.0, 0.0)])
            }
            Self::Minus => line(&[(-8.0, 0.0), (8.0, 0.0)]),
            Self::Fit => {
                line(&[(-8.0, 0.0), (-8.0, -8.0), (0.0, -8.0)]);
                line(&[(8.0, 0.0), (8.0, 8.0), (0.0, 8.0)])
            }
            Self::Save => {
                line(&[(0.0, -9.0), (0.0, 0.0)]);
                solid(&[(-6.0, -2.0), (6.0, -2.0), (0.0, 5.0)]);
                line(&[(-8.0, 8.0), (8.0, 8.0)])
            }
            Self::Up => solid(&[(0.0, -4.0), (5.0, 3.0), (-5.0, 3.0)]),
            Self::Down => solid(&[(-5.0, -3.0), (5.0, -3.0), (0.0, 4.0)]),
            Self::Hint => {
                ring(0.0, -3.0, 5.0);
                line(&[(-3.5, 7.5), (3.5, 7.5)])
            }
            Self::Percent => {
                ring(-5.0, -5.0, 1.5);
                ring(5.0, 5.0, 1.5);
                line(&[(6.0, -8.0), (-6.0, 8.0)])
            }
            Self::Undo => {
                line(&[(-3.0, -3.0), (4.0, -3.0), (7.5, 0.0), (7.5, 4.0), (4.0, 7.0), (-4.0, 7.0)]);
                solid(&[(-2.0, -9.0), (-2.0, 3.0), (-10.0, -3.0)])
            }
            Self::Search => {
                ring(-2.0, -2.0, 4.5);
                line(&[(2.5, 2.5), (9.0, 9.0)])
            }
            Self::Share => {
                line(&[(0.0, -3.0), (0.0, 4.0)]);
                solid(&[(0.0, -10.0), (6.0, -3.0), (-6.0, -3.0)]);
                line(&[(-8.0, 2.0), (-8.0, 8.0), (8.0, 8.0), (8.0, 2.0)])
            }
        };
    }
}
