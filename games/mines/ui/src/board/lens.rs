//! Where the cells are on the screen in one frame.

use std::ops::Range;

use egui::emath::{GuiRounding, TSTransform};
use egui::{Pos2, Rect, Vec2, vec2};
use mines_rules::{Cell, Size};

/// Below this many points a number cannot be read, so cells are flat colours and cannot be played.
const SMALLEST_TILE: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub viewport: Rect,
    /// The side of a cell, in points.
    pub cell: f32,
    origin: Pos2,
    size: Size,
    pixels_per_point: f32,
}

impl Lens {
    /// Shows `centre`, in cells, in the middle of `viewport`. Tiles land on whole pixels, to stay sharp.
    pub(crate) fn new(viewport: Rect, size: Size, centre: Pos2, cell: f32, pixels_per_point: f32) -> Self {
        let whole_pixels = ((cell * pixels_per_point + 0.001).floor() / pixels_per_point).max(0.0);
        let cell = if cell >= SMALLEST_TILE { whole_pixels } else { cell };
        let origin = (viewport.center() - centre.to_vec2() * cell).round_to_pixels(pixels_per_point);
        Self { viewport, cell, origin, size, pixels_per_point }
    }

    /// Fills `viewport` with the board, cutting off what does not fit.
    pub(crate) fn covering(viewport: Rect, size: Size, pixels_per_point: f32) -> Self {
        let cell = (viewport.size() / Self::extent(size)).max_elem().ceil();
        Self::new(viewport, size, (Self::extent(size) / 2.0).to_pos2(), cell, pixels_per_point)
    }

    pub(crate) fn extent(size: Size) -> Vec2 {
        vec2(size.width() as f32, size.height() as f32)
    }

    pub(crate) fn shifted(self, by: Vec2) -> Self {
        Self { origin: (self.origin + by).round_to_pixels(self.pixels_per_point), ..self }
    }

    pub(crate) fn shows_tiles(&self) -> bool {
        self.cell >= SMALLEST_TILE
    }

    pub(crate) fn shows_everything(&self) -> bool {
        self.viewport.expand(1.0).contains_rect(self.board())
    }

    pub(super) fn cell_pixels(&self) -> usize {
        (self.cell * self.pixels_per_point).round() as usize
    }

    /// From cells to points.
    pub(crate) fn transform(&self) -> TSTransform {
        TSTransform::new(self.origin.to_vec2(), self.cell)
    }

    pub(crate) fn board(&self) -> Rect {
        Rect::from_min_size(self.origin, Self::extent(self.size) * self.cell)
    }

    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(cell.x as f32, cell.y as f32) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    /// The cell that can be seen at `point`.
    pub(crate) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = ((point - self.origin) / self.cell).floor();
        let cell = Cell::new(place.x as i32, place.y as i32);
        (self.viewport.contains(point) && self.size.contains(cell)).then_some(cell)
    }

    /// The columns and rows in view. The columns always start on the board.
    pub(super) fn visible(&self) -> (Range<i32>, Range<i32>) {
        let seen = self.transform().inverse() * self.viewport;
        let span = |from: f32, to: f32, side: u32| {
            (from.floor() as i32).clamp(0, side as i32 - 1)..(to.ceil() as i32).clamp(0, side as i32)
        };
        (
            span(seen.left(), seen.right(), self.size.width()),
            span(seen.top(), seen.bottom(), self.size.height()),
        )
    }
}
