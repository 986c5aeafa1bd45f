//! Where cells lie on a plane. A square cell's side is 1, and the cells of any shape have room for a number of that size.

use arrayvec::ArrayVec;

use crate::{Cell, Shape, Size};

pub type Point = [f32; 2];

const HEX_ROW: f32 = 0.866_025_4;
const HEX_RADIUS: f32 = HEX_ROW / 1.5;
const TRIANGLE_SIDE: f32 = 1.6;
const TRIANGLE_ROW: f32 = TRIANGLE_SIDE * HEX_ROW;

impl Shape {
    pub fn has_square_cells(self) -> bool {
        !matches!(self, Self::Hex | Self::Triangle)
    }

    /// The distances between columns, and between rows.
    pub fn pitch(self) -> Point {
        match self {
            Self::Hex => [1.0, HEX_ROW],
            Self::Triangle => [TRIANGLE_SIDE / 2.0, TRIANGLE_ROW],
            _ => [1.0, 1.0],
        }
    }

    pub fn centre(self, cell: Cell) -> Point {
        let parity = self.parity(cell) as f32;
        let [across, down] = self.pitch();
        let [left, top] = match self {
            Self::Hex => [0.5 + parity / 2.0, HEX_RADIUS],
            Self::Triangle => [across, down * (2.0 - parity) / 3.0],
            _ => [0.5, 0.5],
        };
        [left + cell.x as f32 * across, top + cell.y as f32 * down]
    }

    /// From a cell's centre to each of its corners, clockwise.
    pub fn corners(self, cell: Cell) -> ArrayVec<Point, 6> {
        const HEX: f32 = HEX_RADIUS / 2.0;
        const HALF: f32 = TRIANGLE_SIDE / 2.0;
        const THIRD: f32 = TRIANGLE_ROW / 3.0;
        let corners: &[Point] = match self {
            Self::Hex => {
                &[[0.0, -2.0 * HEX], [0.5, -HEX], [0.5, HEX], [0.0, 2.0 * HEX], [-0.5, HEX], [-0.5, -HEX]]
            }
            Self::Triangle if self.parity(cell) == 0 => &[[0.0, -2.0 * THIRD], [HALF, THIRD], [-HALF, THIRD]],
            Self::Triangle => &[[-HALF, -THIRD], [HALF, -THIRD], [0.0, 2.0 * THIRD]],
            _ => &[[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
        };
        corners.iter().copied().collect()
    }

    /// The cell at a point, on a board with no edges. On every shape it is the one with the nearest centre.
    pub fn cell_at(self, [x, y]: Point) -> Cell {
        const FARTHEST: f32 = 1e6;
        let place = |along: f32, pitch: f32| libm::floorf(along / pitch).clamp(-FARTHEST, FARTHEST) as i32;
        let rough = Cell::new(place(x, self.pitch()[0]), place(y, self.pitch()[1]));
        if self.has_square_cells() {
            return rough;
        }
        let distance = |cell: Cell| {
            let centre = self.centre(cell);
            (centre[0] - x) * (centre[0] - x) + (centre[1] - y) * (centre[1] - y)
        };
        let others = [(-1, 0), (-1, -1), (0, -1)].map(|step| rough.moved(step));
        others
            .into_iter()
            .fold(rough, |best, other| if distance(other) < distance(best) { other } else { best })
    }
}

impl Size {
    /// The width and the height of the whole board.
    pub fn extent(self) -> Point {
        let [across, down] = self.shape().pitch();
        let [wider, taller] = match self.shape() {
            Shape::Hex => [0.5, HEX_RADIUS / 2.0],
            Shape::Triangle => [across, 0.0],
            _ => [0.0, 0.0],
        };
        [self.width() as f32 * across + wider, self.height() as f32 * down + taller]
    }
}
