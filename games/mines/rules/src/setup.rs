//! How a game's board is made: at random under a first-click rule, or from given mines.

use serde::{Deserialize, Serialize};
use sim::Random;

use crate::{Cell, Figures, Layout, Size, Step, generate};

/// A search for a 3BV is given up after boards with this many cells in all, which takes a few seconds.
const CELLS_SIFTED: u32 = 40_000_000;
/// A board that needs no guess takes about this many times as long to make.
const NO_GUESS_EFFORT: u32 = 20;

/// What the first cell opened is promised to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstClick {
    Any,
    Safe,
    /// Safe, and so are all its neighbours.
    #[default]
    Opening,
    /// The whole board can be cleared from it by logic.
    NoGuess,
    /// The same, and this is the hardest step that it needs.
    #[serde(untagged)]
    Graded(Step),
}

impl FirstClick {
    pub const ALL: [Self; 4] = [Self::Any, Self::Safe, Self::Opening, Self::NoGuess];

    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Safe => "safe",
            Self::Opening => "opening",
            Self::NoGuess => "no-guess",
            Self::Graded(step) => step.name(),
        }
    }

    pub fn is_no_guess(self) -> bool {
        self >= Self::NoGuess
    }

    pub fn grade(self) -> Option<Step> {
        if let Self::Graded(step) = self { Some(step) } else { None }
    }

    /// The rule that holds on a board of `size`. An opening is promised only where there is room for one
    /// wherever the player clicks, so that the promise can be stated before the click.
    pub fn on(self, size: Size) -> Self {
        let largest_opening = size.most_neighbours() + 1;
        let too_dense = size.mines() > size.cells() - largest_opening;
        if self == Self::Opening && too_dense { Self::Safe } else { self }
    }

    /// The cells that random mines must leave clear.
    pub(crate) fn spared(self, size: Size, first: Cell) -> Vec<Cell> {
        match self {
            Self::Any => Vec::new(),
            Self::Safe => vec![first],
            Self::Opening | Self::NoGuess | Self::Graded(_) => {
                size.neighbours(first).chain([first]).collect()
            }
        }
    }

    /// A random board that keeps this promise, which must be one that [holds](Self::on).
    pub(crate) fn scatter(self, size: Size, first: Cell, random: &mut Random) -> Layout {
        let mut layout = Layout::scatter(size, &self.spared(size, first), random);
        layout.draw_twists(random);
        layout.spare(first, self >= Self::Opening);
        layout
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    /// Mines are scattered when the first cell is opened.
    Random { size: Size, first_click: FirstClick, seed: u64 },
    /// The mines are given, and move only under the Fair rule.
    Fixed(Layout),
}

impl Setup {
    pub fn size(&self) -> Size {
        match self {
            Self::Random { size, .. } => *size,
            Self::Fixed(layout) => layout.size(),
        }
    }

    /// The rule that holds, which on a dense board may be weaker than the one asked for.
    pub fn first_click(&self) -> FirstClick {
        match self {
            Self::Random { size, first_click, .. } => first_click.on(*size),
            Self::Fixed(_) => FirstClick::Any,
        }
    }

    /// Like [`Self::layout_for`], from the first of the following seeds whose board has a 3BV from `least` to `most`.
    pub fn layout_within(
        &self,
        first: Cell,
        [least, most]: [u32; 2],
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Layout> {
        let Self::Random { size, first_click, seed } = *self else {
            return self.layout_for(first, is_cancelled);
        };
        let effort = if first_click.is_no_guess() { NO_GUESS_EFFORT } else { 1 };
        let tries = (0..(CELLS_SIFTED / effort / size.cells()).max(1)).take_while(|_| !is_cancelled());
        let setups =
            tries.map(|tried| Self::Random { size, first_click, seed: seed.wrapping_add(tried.into()) });
        let mut layouts = setups.map_while(|setup| setup.layout_for(first, is_cancelled));
        layouts.find(|layout| (least..=most).contains(&Figures::of(layout).bv3))
    }

    /// The mines of a game that begins at `first`, which must be on the board. `None` if a no-guess board is wanted,
    /// and none is found within a bounded effort or before `is_cancelled` returns true.
    pub fn layout_for(&self, first: Cell, is_cancelled: &dyn Fn() -> bool) -> Option<Layout> {
        match *self {
            Self::Fixed(ref layout) => Some(layout.clone()),
            Self::Random { size, first_click, seed } if first_click.is_no_guess() => {
                generate::no_guess(size, first, seed, first_click.grade(), is_cancelled)
            }
            Self::Random { size, seed, .. } => {
                Some(self.first_click().scatter(size, first, &mut Random::new(seed)))
            }
        }
    }
}
