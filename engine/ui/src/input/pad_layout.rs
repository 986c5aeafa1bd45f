//! Turns a gamepad's own numbered buttons and axes into the standard layout.

use serde::{Deserialize, Serialize};

use super::{Pad, PadButton};

/// A gamepad before any layout.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct RawPad {
    pub id: u32,
    /// The same for every pad of a kind.
    pub model: String,
    /// Whether the host has a layout for it, and is not only guessing.
    pub is_known: bool,
    /// Each button as 0 or 1, and each axis from -1 to 1, in an order that is the model's own.
    pub values: Vec<f32>,
}

/// A control of the standard layout. A stick's axis is two, one for each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PadPart {
    Button(PadButton),
    /// The number is a place in [`Pad::axes`].
    Less(u8),
    More(u8),
}

/// One of a raw pad's values, which works `part` as it goes from `rest` to `active`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PadLink {
    pub part: PadPart,
    pub index: u16,
    pub rest: f32,
    pub active: f32,
}

impl PadLink {
    /// From 0 to 1.
    pub fn share(&self, values: &[f32]) -> f32 {
        let value = values.get(usize::from(self.index)).copied().unwrap_or(self.rest);
        // Chromium gives an unknown pad's cross as one axis, with a value for each way and one past the end for none.
        if self.rest > 1.1 {
            const STEP: f32 = 2.0 / 7.0;
            let steps = ((value - self.active) / STEP).abs().round();
            return f32::from(value < 1.1 && (steps <= 1.0 || steps == 7.0));
        }
        let share = (value - self.rest) / (self.active - self.rest);
        if share > 0.0 { share.min(1.0) } else { 0.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PadLayout(pub Vec<PadLink>);

impl PadLayout {
    pub fn pad(&self, id: u32, values: &[f32]) -> Pad {
        let mut pad = Pad { id, ..Pad::default() };
        for link in &self.0 {
            let share = link.share(values);
            match link.part {
                PadPart::Button(button) if share > 0.5 => pad.buttons |= button.bit(),
                PadPart::Less(axis @ 0..4) => pad.axes[usize::from(axis)] -= share,
                PadPart::More(axis @ 0..4) => pad.axes[usize::from(axis)] += share,
                _ => {}
            }
        }
        pad
    }
}

#[test]
fn a_cross_that_is_one_axis_gives_its_diagonals_too() {
    let ways = [PadButton::Up, PadButton::Right, PadButton::Down, PadButton::Left];
    let value = |eighth: usize| eighth as f32 * 2.0 / 7.0 - 1.0;
    let link = |(place, way)| PadLink {
        part: PadPart::Button(way),
        index: 0,
        rest: value(8),
        active: value(2 * place),
    };
    let layout = PadLayout(ways.into_iter().enumerate().map(link).collect());
    let [up, right, down, left] = ways.map(PadButton::bit);
    assert_eq!(
        [0, 1, 4, 7, 8].map(|eighth| layout.pad(0, &[value(eighth)]).buttons),
        [up, up | right, down, up | left, 0]
    );
}
