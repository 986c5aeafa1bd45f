//! Gamepads, as hosts report them: in the layout of the web's standard gamepad.

use egui::Vec2;
use serde::{Deserialize, Serialize};

/// The share of a stick's travel that counts as none, since worn sticks do not return to the middle.
const DEAD_ZONE: f32 = 0.25;

/// The buttons in the order of the web's standard gamepad. The face buttons have the letters of an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub const ALL: [Self; 16] = [
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
        Self::LeftBumper,
        Self::RightBumper,
        Self::LeftTrigger,
        Self::RightTrigger,
        Self::Select,
        Self::Start,
        Self::LeftStick,
        Self::RightStick,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
    ];

    pub fn bit(self) -> u16 {
        1 << self as u16
    }

    pub(super) fn is_cross(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    pub fn name(self) -> &'static str {
        ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "↑", "↓", "←", "→"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Pad {
    /// Stays the same for as long as the pad is connected.
    pub id: u32,
    /// The left stick's x and y, and the right's, from -1 to 1. y grows downward.
    pub axes: [f32; 4],
    /// A bit for each button that is down, or has been since the host last reported.
    pub buttons: u16,
}

impl Pad {
    pub fn holds(&self, button: PadButton) -> bool {
        self.buttons & button.bit() != 0
    }

    pub fn left_stick(&self) -> Vec2 {
        beyond_dead_zone(Vec2::new(self.axes[0], self.axes[1]))
    }

    pub fn right_stick(&self) -> Vec2 {
        beyond_dead_zone(Vec2::new(self.axes[2], self.axes[3]))
    }

    /// The direction of the left stick, or of the D-pad while that is pressed.
    pub fn direction(&self) -> Vec2 {
        let along = |less, more| f32::from(self.holds(more)) - f32::from(self.holds(less));
        let cross =
            Vec2::new(along(PadButton::Left, PadButton::Right), along(PadButton::Up, PadButton::Down));
        if cross == Vec2::ZERO { self.left_stick() } else { cross.normalized() }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.buttons == 0 && self.left_stick() == Vec2::ZERO && self.right_stick() == Vec2::ZERO
    }
}

/// Removes the dead zone from a stick's position, and rescales the rest to start from zero. The zone is round, so that
/// the direction does not change.
fn beyond_dead_zone(stick: Vec2) -> Vec2 {
    let push = (stick.length().min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
    if stick.is_finite() && push > 0.0 { stick.normalized() * push } else { Vec2::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resting_stick_is_still_and_a_pushed_one_keeps_its_direction() {
        assert!(Pad { axes: [0.15, -0.15, f32::NAN, 0.0], ..Pad::default() }.is_idle());
        let pushed = Pad { axes: [1.0, 0.1, 0.0, 0.625], ..Pad::default() };
        assert!((pushed.left_stick() - Vec2::new(1.0, 0.1).normalized()).length() < 1e-6);
        assert_eq!(pushed.right_stick(), Vec2::new(0.0, 0.5));
    }
}
