//! What sets a field apart from the usual one: its shape and its rule.

use serde::{Deserialize, Serialize};

use crate::Shape;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    #[default]
    Classic,
    /// A guess that was forced is safe, and one that was needless is a mine.
    Fair,
    /// Every number is wrong by exactly one.
    Liar,
    /// Some open cells show no number.
    Fog,
}

/// Each cell of a board is *twisted* or not, by a draw that has nothing to do with the mines. A liar's twisted cells show
/// one too few and its others one too many. In fog, twisted cells show nothing.
impl Rule {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Fair, Self::Liar, Self::Fog];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Fair => "fair",
            Self::Liar => "liar",
            Self::Fog => "fog",
        }
    }

    /// One cell in so many is twisted. `None` if the rule has no use for twists.
    pub fn twist_odds(self) -> Option<u32> {
        match self {
            Self::Liar => Some(2),
            Self::Fog => Some(4),
            Self::Classic | Self::Fair => None,
        }
    }

    /// The number that a safe cell shows, with so many mines around it.
    pub(crate) fn shows(self, mines: u8, is_twisted: bool) -> Option<u8> {
        match self {
            Self::Liar if is_twisted => Some(mines.abs_diff(1)),
            Self::Liar => Some(mines + 1),
            Self::Fog if is_twisted => None,
            _ => Some(mines),
        }
    }

    /// Whether a safe cell opens its neighbours by itself.
    ///
    /// Empty ground can only lie upward, so a liar's 1 would be twice as likely on it as beside two mines. Half of it
    /// opens its neighbours instead. Every layout that fits the numbers is then as likely as any other.
    pub(crate) fn spreads(self, mines: u8, is_twisted: bool) -> bool {
        mines == 0
            && match self {
                Self::Liar => is_twisted,
                Self::Fog => !is_twisted,
                Self::Classic | Self::Fair => true,
            }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Variant {
    #[serde(default, skip_serializing_if = "is_usual")]
    pub shape: Shape,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub rule: Rule,
}

fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Variant {
    pub const USUAL: Self = Self { shape: Shape::Square, rule: Rule::Classic };

    pub fn all() -> impl Iterator<Item = Self> {
        Shape::ALL.into_iter().flat_map(|shape| Rule::ALL.map(|rule| Self { shape, rule }))
    }

    /// The highest number that a cell can show.
    pub fn highest_number(self) -> u8 {
        self.shape.steps(crate::Cell::default()).len() as u8 + u8::from(self.rule == Rule::Liar)
    }
}

/// A kind of reasoning, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// One number at a time.
    One,
    Two,
    /// Any number of numbers together.
    Chain,
    /// The count of the mines that are left.
    Count,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Chain, Self::Count];

    pub fn name(self) -> &'static str {
        match self {
            Self::One => "one",
            Self::Two => "two",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }
}
