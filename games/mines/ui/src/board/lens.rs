//! Where the cells are on the screen in one frame.

use egui::emath::{GuiRounding, TSTransform};
use egui::{Pos2, Rect, Vec2, vec2};
use mines_rules::{Cell, Shape, Size};

/// Below this many points a number cannot be read, so cells are flat colours and cannot be played.
const SMALLEST_TILE: f32 = 10.0;

#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub viewport: Rect,
    /// The side of a cell, in points.
    pub cell: f32,
    origin: Pos2,
    size: Size,
    /// A board that wraps is drawn once, around the middle of the view. This is the place at its top left.
    first: Cell,
    pixels_per_point: f32,
}

impl Lens {
    /// Shows `centre`, in cells, in the middle of `viewport`. Tiles land on whole pixels, to stay sharp.
    pub(crate) fn new(viewport: Rect, size: Size, centre: Pos2, cell: f32, pixels_per_point: f32) -> Self {
        let whole_pixels = ((cell * pixels_per_point + 0.001).floor() / pixels_per_point).max(0.0);
        let cell = if cell >= SMALLEST_TILE { whole_pixels } else { cell };
        let origin = (viewport.center() - centre.to_vec2() * cell).round_to_pixels(pixels_per_point);
        let mut lens = Self { viewport, cell, origin, size, first: Cell::default(), pixels_per_point };
        if lens.rolls() {
            let first = (centre - Self::extent(size) / 2.0).round();
            lens.first = Cell::new(first.x as i32, first.y as i32);
        }
        lens
    }

    /// Fills `viewport` with the board, cutting off what does not fit.
    pub(crate) fn covering(viewport: Rect, size: Size, pixels_per_point: f32) -> Self {
        let cell = (viewport.size() / Self::extent(size)).max_elem().ceil();
        Self::new(viewport, size, (Self::extent(size) / 2.0).to_pos2(), cell, pixels_per_point)
    }

    pub(crate) fn extent(size: Size) -> Vec2 {
        size.extent().into()
    }

    /// Whether the view scrolls round without end.
    pub(crate) fn rolls(&self) -> bool {
        self.size.shape() == Shape::Wrap && self.shows_tiles()
    }

    pub(crate) fn shape(&self) -> Shape {
        self.size.shape()
    }

    pub(crate) fn shifted(self, by: Vec2) -> Self {
        Self { origin: (self.origin + by).round_to_pixels(self.pixels_per_point), ..self }
    }

    pub(crate) fn shows_tiles(&self) -> bool {
        self.cell >= SMALLEST_TILE
    }

    pub(crate) fn shows_everything(&self) -> bool {
        self.viewport.expand(1.0).contains_rect(self.frame())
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

    /// Where the board is drawn, which differs from [`Self::board`] if it has scrolled round.
    pub(crate) fn frame(&self) -> Rect {
        self.board().translate(vec2(self.first.x as f32, self.first.y as f32) * self.cell)
    }

    /// The middle of a cell as it is drawn, in cells.
    pub(crate) fn middle(&self, cell: Cell) -> Pos2 {
        if !self.rolls() {
            return self.shape().centre(cell).into();
        }
        let near = |at: i32, first: i32, side: u32| first + (at - first).rem_euclid(side as i32);
        let rolled = Cell::new(
            near(cell.x, self.first.x, self.size.width()),
            near(cell.y, self.first.y, self.size.height()),
        );
        self.shape().centre(rolled).into()
    }

    /// The square in the middle of a cell, in which its number is.
    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        self.square_at(self.middle(cell))
    }

    pub(super) fn square_at(&self, middle: Pos2) -> Rect {
        Rect::from_center_size(self.transform() * middle, Vec2::splat(self.cell))
    }

    /// A cell's corners, at `scale` times their distance from its middle.
    pub(crate) fn outline(&self, cell: Cell, scale: f32) -> Vec<Pos2> {
        let middle = self.cell_rect(cell).center();
        self.shape()
            .corners(cell)
            .into_iter()
            .map(|corner| middle + Vec2::from(corner) * self.cell * scale)
            .collect()
    }

    /// The reverse of [`Self::on_board`].
    pub(crate) fn on_screen(&self, place: Pos2) -> Pos2 {
        let cell = self.shape().cell_at(place.into());
        self.transform() * (place + (self.middle(cell) - Pos2::from(self.shape().centre(cell))))
    }

    /// The point of the board that is at a point of the screen, in cells.
    pub(crate) fn on_board(&self, point: Pos2) -> Pos2 {
        let place = self.transform().inverse() * point;
        let extent = Self::extent(self.size);
        let is_rolled = self.rolls() && self.frame().expand(self.cell).contains(point);
        if is_rolled { Pos2::new(place.x.rem_euclid(extent.x), place.y.rem_euclid(extent.y)) } else { place }
    }

    /// The cell that can be seen at `point`.
    pub(crate) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let cell = self.shape().cell_at(self.on_board(point).into());
        let is_drawn = !self.rolls() || self.frame().expand(self.cell).contains(point);
        (is_drawn && self.viewport.contains(point) && self.size.contains(cell)).then_some(cell)
    }

    /// The places in view, each with the cell that is drawn there, and with `margin` more on each side of the frame.
    fn places(&self, margin: i32) -> impl Iterator<Item = (Cell, Cell)> + use<> {
        let size = self.size;
        let seen = self.transform().inverse() * self.viewport;
        let overhang = i32::from(!self.shape().has_square_cells());
        let [across, down] = self.shape().pitch();
        let span = |from: f32, to: f32, first: i32, side: u32| {
            (from.floor() as i32 - overhang).max(first - margin)
                ..(to.ceil() as i32).min(first + side as i32 + margin)
        };
        let columns = span(seen.left() / across, seen.right() / across, self.first.x, size.width());
        let rows = span(seen.top() / down, seen.bottom() / down, self.first.y, size.height());
        let places = rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)));
        places.filter_map(move |place| Some((place, size.wrapped(place)?)))
    }

    pub(super) fn visible(&self) -> impl Iterator<Item = Cell> + use<> {
        self.places(0).map(|(_, cell)| cell)
    }

    /// Around a board that wraps, the cells of the opposite edges and their middles.
    pub(super) fn echoes(&self) -> impl Iterator<Item = (Cell, Pos2)> {
        let places = self.rolls().then(|| self.places(1)).into_iter().flatten();
        let middles = places.map(|(place, cell)| (cell, self.shape().centre(place).into()));
        middles.filter(|&(cell, middle)| middle != self.middle(cell))
    }
}
