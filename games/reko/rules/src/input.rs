//! What one player intends in one tick. It is rounded before it is used, so a replay holds it exactly.

use std::f32::consts::TAU;

use sim::Vec2;

use crate::MOST_PLAYERS;
use crate::upgrade::OFFERED;

/// The number of aim directions. At the far side of the arena, neighbouring ones are four pixels apart.
const AIM_STEPS: u16 = 1024;
/// The packed form of picking the first upgrade on offer. Lower values pack the nine movements, each with an aim.
const FIRST_PICK: u16 = 9 * AIM_STEPS;

/// Every seat's input for one tick. Seats beyond a run's players are ignored.
pub type Inputs = [Input; MOST_PLAYERS];

/// A direction: zero is to the right, and it grows clockwise on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim(u16);

impl Aim {
    pub fn of_angle(radians: f32) -> Self {
        let steps = (radians / TAU * f32::from(AIM_STEPS)).round() as i32;
        Self(steps.rem_euclid(AIM_STEPS.into()) as u16)
    }

    pub fn direction(self) -> Vec2 {
        Vec2::from_angle(f32::from(self.0) * TAU / f32::from(AIM_STEPS))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    dx: i8,
    dy: i8,
    pub aim: Aim,
    pick: Option<u8>,
}

impl Input {
    /// Only the signs of `dx` and `dy` count. `dy` grows downward.
    pub fn new(dx: i8, dy: i8, aim: Aim) -> Self {
        Self { dx: dx.signum(), dy: dy.signum(), aim, pick: None }
    }

    /// Takes the upgrade at that place in the offer, from 0.
    pub fn picking(place: u8) -> Self {
        Self { pick: Some(place), ..Self::default() }
    }

    /// The inputs of a tick in which the first seat gives this input, and the others are idle.
    pub fn alone(self) -> Inputs {
        std::array::from_fn(|seat| if seat == 0 { self } else { Self::default() })
    }

    pub(crate) fn pick(self) -> Option<usize> {
        self.pick.map(usize::from)
    }

    /// Right beats left and up beats down, so opposite keys never stop the player.
    pub fn of_keys([up, down, left, right]: [bool; 4], aim: Aim) -> Self {
        let dx = if right { 1 } else { -i8::from(left) };
        let dy = if up { -1 } else { i8::from(down) };
        Self::new(dx, dy, aim)
    }

    pub fn movement(self) -> Vec2 {
        Vec2::new(self.dx.into(), self.dy.into())
    }

    pub(crate) fn pack(self) -> u16 {
        match self.pick {
            Some(place) => FIRST_PICK + u16::from(place),
            None => ((self.dy + 1) * 3 + self.dx + 1) as u16 * AIM_STEPS + self.aim.0,
        }
    }

    pub(crate) fn unpack(packed: u16) -> Option<Self> {
        if let Some(place) = packed.checked_sub(FIRST_PICK) {
            return (usize::from(place) < OFFERED).then(|| Self::picking(place as u8));
        }
        let movement = (packed / AIM_STEPS) as i8;
        Some(Self::new(movement % 3 - 1, movement / 3 - 1, Aim(packed % AIM_STEPS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_keys_never_stop_the_player() {
        let movement = |keys| Input::of_keys(keys, Aim::default()).movement();
        assert_eq!(movement([true; 4]), Vec2::new(1.0, -1.0));
        assert_eq!(movement([false, true, true, false]), Vec2::new(-1.0, 1.0));
        assert_eq!(movement([false; 4]), Vec2::ZERO);
    }

    #[test]
    fn every_input_has_one_packed_form() {
        let inputs: Vec<Input> = (0..=u16::MAX).filter_map(Input::unpack).collect();
        assert_eq!(inputs.len(), 9 * 1024 + 3);
        assert!((0..).zip(inputs).all(|(packed, input)| input.pack() == packed));
    }
}
