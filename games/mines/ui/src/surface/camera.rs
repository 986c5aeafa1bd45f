//! Panning and zooming.

use egui::{Pos2, Rect, Vec2};
use mines_rules::{Cell, Shape, Size};

use crate::board::Lens;

/// The largest side of a cell. This and the sizes below are in points.
const LARGEST: f32 = 64.0;
/// The side of a cell that is comfortable to play with a mouse, and with a finger.
const COMFORTABLE: [f32; 2] = [32.0, 44.0];
/// A board starts zoomed in if fitting it whole would make its cells smaller than this, for a mouse and for a finger.
/// Beginner just fits a phone.
const SMALLEST_AT_START: [f32; 2] = [16.0, 36.0];
/// The space around a board that is shown whole.
const MARGIN: f32 = 8.0;
/// How far past its edge a large board can be panned, so that every cell can come out from under the minimap.
const OVERSHOOT: f32 = 176.0;

pub(super) struct Camera {
    /// The point of the board in the middle of the view, in cells.
    pub centre: Pos2,
    /// The side of a cell, in points. With `None`, the size of the window decides.
    pub zoom: Option<f32>,
    pub is_for_fingers: bool,
    /// The side of a cell until the player zooms, if it does not follow the window.
    pub fixed: Option<f32>,
    size: Size,
    viewport: Rect,
    pixels_per_point: f32,
}

impl Camera {
    pub(super) fn new(size: Size) -> Self {
        let centre = (Lens::extent(size) / 2.0).to_pos2();
        Self {
            centre,
            zoom: None,
            is_for_fingers: false,
            fixed: None,
            size,
            viewport: Rect::ZERO,
            pixels_per_point: 1.0,
        }
    }

    pub(super) fn set_viewport(&mut self, viewport: Rect, pixels_per_point: f32) {
        self.viewport = viewport;
        self.pixels_per_point = pixels_per_point;
        if self.fixed.is_some_and(|fixed| fixed <= self.fitting()) {
            self.zoom = None;
        }
        self.keep_board_in_view();
    }

    pub(super) fn lens(&self) -> Lens {
        Lens::new(self.viewport, self.size, self.centre, self.cell(), self.pixels_per_point)
    }

    /// Whether the board is too large to be played whole.
    pub(super) fn is_needed(&self) -> bool {
        self.fitting() < self.fixed.unwrap_or(SMALLEST_AT_START[usize::from(self.is_for_fingers)])
            || self.zoom.is_some()
    }

    fn fitting(&self) -> f32 {
        let room = self.viewport.size() - Vec2::splat(2.0 * MARGIN);
        // A board that wraps has a row of the opposite edge on each side.
        let echoes = if self.size.shape() == Shape::Wrap { Vec2::splat(2.0) } else { Vec2::ZERO };
        (room / (Lens::extent(self.size) + echoes)).min_elem().clamp(0.01, LARGEST)
    }

    fn cell(&self) -> f32 {
        if let Some(fixed) = self.fixed.filter(|_| self.zoom.is_none()) {
            return fixed;
        }
        let fitting = self.fitting();
        let natural = if fitting >= SMALLEST_AT_START[usize::from(self.is_for_fingers)] {
            fitting
        } else {
            COMFORTABLE[usize::from(self.is_for_fingers)]
        };
        self.zoom.unwrap_or(natural).clamp(fitting, LARGEST)
    }

    /// Zooms by `factor`, keeping what is under `anchor` in place.
    pub(super) fn zoom_by(&mut self, factor: f32, anchor: Pos2) {
        // A fixed size stays, unless the board does not fit in it.
        if self.fixed.is_some_and(|fixed| fixed <= self.fitting()) {
            return;
        }
        let held = self.lens().transform().inverse() * anchor;
        let zoom = (self.cell() * factor).clamp(self.fitting(), LARGEST);
        self.zoom = (self.fixed.is_some()
            || zoom > self.fitting()
            || zoom < SMALLEST_AT_START[usize::from(self.is_for_fingers)])
        .then_some(zoom);
        self.centre = held - (anchor - self.viewport.center()) / self.lens().cell;
        self.keep_board_in_view();
    }

    pub(super) fn show_everything(&mut self) {
        self.zoom_by(0.0, self.viewport.center());
    }

    /// Centres on `cell`, at a zoom that is comfortable to play at.
    pub(super) fn approach(&mut self, cell: Cell) {
        self.zoom = Some(COMFORTABLE[usize::from(self.is_for_fingers)]);
        self.look_at(self.size.shape().centre(cell).into());
    }

    pub(super) fn look_at(&mut self, centre: Pos2) {
        self.centre = centre;
        self.keep_board_in_view();
    }

    /// Drags the board by `points`.
    pub(super) fn pan(&mut self, points: Vec2) {
        self.look_at(self.centre - points / self.lens().cell);
    }

    /// Pans just enough to keep `cell` away from the edges.
    pub(super) fn follow(&mut self, cell: Cell) {
        let lens = self.lens();
        let inner = if lens.rolls() && lens.shows_everything() {
            Rect::from_center_size(
                self.viewport.center(),
                (lens.frame().size() - Vec2::splat(3.0 * lens.cell)).max(Vec2::ZERO),
            )
        } else {
            self.viewport.shrink2((self.viewport.size() * 0.45).min(Vec2::splat(OVERSHOOT)))
        };
        let point = self.lens().cell_rect(cell).center();
        self.pan(inner.clamp(point) - point);
    }

    fn keep_board_in_view(&mut self) {
        let extent = Lens::extent(self.size);
        let cell = self.lens().cell;
        let rolls = self.lens().rolls();
        for axis in 0..2 {
            let room = self.viewport.size()[axis];
            let limit = (room / 2.0 - OVERSHOOT).max(0.0) / cell;
            self.centre[axis] = if rolls && self.centre[axis].is_finite() {
                self.centre[axis].rem_euclid(extent[axis])
            } else if extent[axis] * cell <= room || !self.centre[axis].is_finite() {
                extent[axis] / 2.0
            } else {
                self.centre[axis].clamp(limit, extent[axis] - limit)
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    fn camera(width: u32, height: u32) -> Camera {
        let mut camera = Camera::new(Size::new(width, height, 0).unwrap());
        camera.set_viewport(Rect::from_min_size(pos2(0.0, 64.0), vec2(1280.0, 560.0)), 1.0);
        camera
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let mut camera = camera(4096, 4096);
        let pointer = pos2(1003.0, 207.0);
        let before = camera.lens().cell_at(pointer);
        for factor in [0.5, 0.9, 4.0] {
            camera.zoom_by(factor, pointer);
            assert_eq!(camera.lens().cell_at(pointer), before);
        }
    }

    #[test]
    fn every_corner_of_every_shape_can_be_reached_and_the_whole_can_be_shown() {
        for (width, height) in [(1, 50), (50, 1), (7, 31), (1, 4096), (4096, 4096)] {
            let mut camera = camera(width, height);
            for corner in [Cell::new(0, 0), Cell::new(width as i32 - 1, height as i32 - 1)] {
                camera.follow(corner);
                assert_eq!(camera.lens().cell_at(camera.lens().cell_rect(corner).center()), Some(corner));
            }
            camera.show_everything();
            assert!(camera.lens().shows_everything(), "{width}×{height}");
        }
    }
}
