//! What one player intends in one tick. It is rounded before it is used, so a replay holds it exactly.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use sim::Vec2;

use crate::{Choice, MOST_PLAYERS};

/// The number of aim directions. At the far side of the arena, neighbouring ones are four pixels apart.
const AIM_STEPS: u16 = 1024;
/// The directions and the speeds that a stick can give.
const STRIDE_WAYS: u16 = 128;
const STRIDE_SPEEDS: u16 = 8;
/// The packed form of the first of `CHOICES`. Lower values pack the nine movements of keys, each with an aim.
const FIRST_CHOICE: u16 = 9 * AIM_STEPS;
const CHOICES: [Choice; 9] = [
    Choice::Take(0),
    Choice::Take(1),
    Choice::Take(2),
    Choice::Skip,
    Choice::Reroll,
    Choice::Banish(0),
    Choice::Banish(1),
    Choice::Banish(2),
    Choice::Retire,
];
/// The packed form of a tick with a stick, to which its aim is added. Its stride is packed apart.
const WITH_STICK: u16 = 10 * AIM_STEPS;
const FIRST_STRIDE: u16 = 11 * AIM_STEPS;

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

/// A stick's direction and how far it is pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stride(u16);

impl Stride {
    fn movement(self) -> Vec2 {
        let speed = f32::from(self.0 / STRIDE_WAYS + 1) / f32::from(STRIDE_SPEEDS);
        Vec2::from_angle(f32::from(self.0 % STRIDE_WAYS) * TAU / f32::from(STRIDE_WAYS)) * speed
    }

    pub(crate) fn pack(self) -> u16 {
        FIRST_STRIDE + self.0
    }

    pub(crate) fn unpack(packed: u16) -> Option<Self> {
        packed.checked_sub(FIRST_STRIDE).filter(|&stride| stride < STRIDE_WAYS * STRIDE_SPEEDS).map(Self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub struct Input {
    dx: i8,
    dy: i8,
    pub aim: Aim,
    /// It takes the place of `dx` and `dy`, in the rulesets that allow it.
    pub(crate) stride: Option<Stride>,
    pub(crate) choice: Option<Choice>,
}

impl Input {
    /// Only the signs of `dx` and `dy` count. `dy` grows downward.
    pub fn new(dx: i8, dy: i8, aim: Aim) -> Self {
        Self { dx: dx.signum(), dy: dy.signum(), aim, ..Self::default() }
    }

    /// Moves at any angle, and at any share of the full speed. A `push` of length 1 or more is full speed.
    pub fn of_stick(push: Vec2, aim: Aim) -> Self {
        let speed = (push.length().min(1.0) * f32::from(STRIDE_SPEEDS)).round() as u16;
        let way =
            ((push.to_angle() / TAU * f32::from(STRIDE_WAYS)).round() as i32).rem_euclid(STRIDE_WAYS.into());
        let stride = speed.checked_sub(1).map(|speed| Stride(speed * STRIDE_WAYS + way as u16));
        Self { aim, stride, ..Self::default() }
    }

    pub fn choosing(choice: Choice) -> Self {
        Self { choice: Some(choice), ..Self::default() }
    }

    /// Takes the upgrade at that place in the offer, from 0.
    pub fn picking(place: u8) -> Self {
        Self::choosing(Choice::Take(place))
    }

    /// The inputs of a tick in which the first seat gives this input, and the others are idle.
    pub fn alone(self) -> Inputs {
        std::array::from_fn(|seat| if seat == 0 { self } else { Self::default() })
    }

    /// Right beats left and up beats down, so opposite keys never stop the player.
    pub fn of_keys([up, down, left, right]: [bool; 4], aim: Aim) -> Self {
        let dx = if right { 1 } else { -i8::from(left) };
        let dy = if up { -1 } else { i8::from(down) };
        Self::new(dx, dy, aim)
    }

    pub fn movement(self) -> Vec2 {
        self.stride.map_or(Vec2::new(self.dx.into(), self.dy.into()), Stride::movement)
    }

    pub(crate) fn pack(self) -> u16 {
        match CHOICES.iter().position(|&choice| Some(choice) == self.choice) {
            Some(place) => FIRST_CHOICE + place as u16,
            None if self.stride.is_some() => WITH_STICK + self.aim.0,
            None => ((self.dy + 1) * 3 + self.dx + 1) as u16 * AIM_STEPS + self.aim.0,
        }
    }

    /// `stride` is the last one that was packed before this input.
    pub(crate) fn unpack(packed: u16, stride: Option<Stride>) -> Option<Self> {
        if let Some(aim) = packed.checked_sub(WITH_STICK) {
            return (aim < AIM_STEPS).then_some(Self {
                aim: Aim(aim),
                stride: Some(stride?),
                ..Self::default()
            });
        } else if let Some(place) = packed.checked_sub(FIRST_CHOICE) {
            return CHOICES.get(usize::from(place)).copied().map(Self::choosing);
        }
        let movement = (packed / AIM_STEPS) as i8;
        Some(Self::new(movement % 3 - 1, movement / 3 - 1, Aim(packed % AIM_STEPS)))
    }
}

/// An input's word and its stride's, as a tape has them.
type Packed = (u16, Option<u16>);

impl From<Input> for Packed {
    fn from(input: Input) -> Self {
        (input.pack(), input.stride.map(Stride::pack))
    }
}

impl TryFrom<Packed> for Input {
    type Error = &'static str;

    fn try_from((word, stride): Packed) -> Result<Self, Self::Error> {
        Self::unpack(word, stride.and_then(Stride::unpack)).ok_or("there is no such input")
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
        let inputs: Vec<Input> = (0..=u16::MAX).filter_map(|packed| Input::unpack(packed, None)).collect();
        assert_eq!(inputs.len(), 9 * 1024 + CHOICES.len());
        assert!((0..).zip(inputs).all(|(packed, input)| input.pack() == packed));
    }

    #[test]
    fn a_stick_is_kept_to_within_a_tenth_of_its_reach() {
        for step in 0..500u16 {
            let push = Vec2::from_angle(f32::from(step)) * f32::from(step) / 500.0;
            assert!(Input::of_stick(push, Aim::default()).movement().distance(push) < 0.1, "{push}");
        }
    }
}
