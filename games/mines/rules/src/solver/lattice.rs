//! A board's neighbours as tables, so that the solver's inner loops know nothing of its shape.

use arrayvec::ArrayVec;

use crate::shape::MOST_NEIGHBOURS;
use crate::{Cell, Shape, Size};

/// A place in a grid that has a border around the board, so that no neighbour needs a bounds check.
pub(crate) type Spot = u32;

/// A bit for each of a cell's neighbours, in the order of [`Surroundings::steps`].
pub(super) type Mask = u16;

/// Another cell that has a neighbour in common with a cell.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    pub step: i32,
    /// The common neighbours, among the cell's own and among the other's.
    pub ours: Mask,
    pub theirs: Mask,
    /// The cell itself among the other's neighbours, if it is one.
    pub back: Mask,
}

/// What is around any cell of one kind.
#[derive(Default)]
pub(super) struct Surroundings {
    /// From its spot to each neighbour's.
    pub steps: ArrayVec<i32, MOST_NEIGHBOURS>,
    /// In row order. The cell itself is among them.
    pub overlaps: Vec<Overlap>,
    /// The steps to the cells that are hardest to tell from it, since they have the most in common with it.
    pub twins: Vec<i32>,
}

pub(super) struct Lattice {
    size: Size,
    border: u32,
    stride: u32,
    surroundings: Vec<Surroundings>,
    /// Each spot's place in `surroundings`. Empty if all are of one kind.
    kinds: Vec<u8>,
}

/// On a board that wraps, the two cells nearest to each edge have surroundings of their own.
fn nearness_to_edges(place: i32, side: u32) -> usize {
    if place < 2 { place as usize } else { (place + 5 - side as i32).max(2) as usize }
}

impl Lattice {
    pub(super) fn new(size: Size) -> Self {
        let border = 2 * size.shape().reach() as u32;
        let stride = size.width() + border;
        let mut lattice = Self { size, border, stride, surroundings: Vec::new(), kinds: Vec::new() };
        if matches!(size.shape(), Shape::Square | Shape::Knight) {
            lattice.surroundings.push(lattice.survey(Cell::default()));
            return lattice;
        }
        lattice.kinds.resize(lattice.extent(), 0);
        for cell in size.all_cells() {
            let kind = match size.shape() {
                Shape::Wrap => {
                    5 * nearness_to_edges(cell.y, size.height()) + nearness_to_edges(cell.x, size.width())
                }
                shape => shape.parity(cell),
            };
            lattice.surroundings.resize_with(lattice.surroundings.len().max(kind + 1), Surroundings::default);
            if lattice.surroundings[kind].steps.is_empty() {
                lattice.surroundings[kind] = lattice.survey(cell);
            }
            let spot = lattice.spot(cell);
            lattice.kinds[spot as usize] = kind as u8;
        }
        lattice
    }

    fn survey(&self, cell: Cell) -> Surroundings {
        let around = |cell: Cell| {
            let places = self.size.shape().steps(cell).iter().map(move |&step| cell.moved(step));
            places.map(|place| self.size.wrapped(place).unwrap_or(place))
        };
        let step_to = |other: Cell| (other.y - cell.y) * self.stride as i32 + other.x - cell.x;
        let count = around(cell).count();
        let mut overlaps: Vec<(Cell, Overlap)> = Vec::new();
        for (own_bit, common) in around(cell).enumerate() {
            for (bit, other) in around(common).enumerate() {
                let found =
                    overlaps.binary_search_by_key(&(other.y, other.x), |(known, _)| (known.y, known.x));
                let place = found.unwrap_or_else(|place| {
                    overlaps.insert(
                        place,
                        (other, Overlap { step: step_to(other), ours: 0, theirs: 0, back: 0 }),
                    );
                    place
                });
                overlaps[place].1.ours |= 1 << own_bit;
                overlaps[place].1.theirs |= 1 << (count - 1 - bit);
            }
        }
        let steps: ArrayVec<_, _> = around(cell).map(step_to).collect();
        let mut overlaps: Vec<Overlap> = overlaps.into_iter().map(|(_, overlap)| overlap).collect();
        for overlap in &mut overlaps {
            overlap.back =
                steps.iter().position(|&step| step == overlap.step).map_or(0, |bit| 1 << (count - 1 - bit));
        }
        let others = || overlaps.iter().filter(|overlap| overlap.step != 0);
        let likeness =
            |overlap: &Overlap| overlap.ours.count_ones() + u32::from(steps.contains(&overlap.step));
        let most = others().map(likeness).max();
        let twins =
            others().filter(|overlap| Some(likeness(overlap)) == most).map(|overlap| overlap.step).collect();
        Surroundings { steps, overlaps, twins }
    }

    /// `spot` must be on the board.
    pub(super) fn at(&self, spot: Spot) -> &Surroundings {
        &self.surroundings[self.kinds.get(spot as usize).map_or(0, |&kind| kind.into())]
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        (cell.y as u32 + self.border) * self.stride + cell.x as u32 + self.border
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.stride - self.border) as i32, (spot / self.stride - self.border) as i32)
    }

    /// One more than the last spot.
    pub(super) fn extent(&self) -> usize {
        (self.stride * (self.size.height() + 2 * self.border) + self.border) as usize
    }

    /// The board's spots in row order, including the border spots between the rows.
    pub(super) fn spots(&self) -> std::ops::Range<Spot> {
        self.spot(Cell::new(0, 0))..(self.size.height() + self.border) * self.stride
    }
}
