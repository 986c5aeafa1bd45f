//! Turns fingers into gestures. A finger that has panned, or has been down along with another, opens nothing.

use arcade_ui::input::Finger;
use egui::{Pos2, Vec2};

/// In points. A finger that strays farther is panning.
const SLIP: f32 = 12.0;
pub(super) const LONG_PRESS_SECONDS: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap(Pos2),
    LongPress(Pos2),
    Pan(Vec2),
    /// Zooms by a factor, about a point.
    Pinch(f32, Pos2),
}

#[derive(Default)]
pub(super) struct Fingers {
    /// The ids of the fingers that came down on the board, and whether each can still become a tap.
    own: Vec<(u64, bool)>,
}

impl Fingers {
    /// `reachable` says whether a point is on the board, with nothing over it.
    pub(super) fn read(
        &mut self,
        fingers: &[Finger],
        now: f64,
        reachable: impl Fn(Pos2) -> bool,
    ) -> Vec<Gesture> {
        self.own.retain(|&(id, _)| fingers.iter().any(|finger| finger.id == id && !finger.is_new));
        let mut gestures = Vec::new();
        let mut down = Vec::new();
        for finger in fingers {
            if finger.is_new && reachable(finger.start) {
                for (_, can_tap) in self.own.iter_mut() {
                    *can_tap = false;
                }
                self.own.push((finger.id, self.own.is_empty()));
            }
            let Some(place) = self.own.iter().position(|&(id, _)| id == finger.id) else { continue };
            let can_tap = &mut self.own[place].1;
            let was_still = *can_tap;
            *can_tap &= finger.strayed <= SLIP;
            if finger.has_lifted {
                if *can_tap {
                    gestures.push(Gesture::Tap(finger.start));
                }
            } else if *can_tap && now - finger.since >= LONG_PRESS_SECONDS {
                *can_tap = false;
                gestures.push(Gesture::LongPress(finger.start));
            }
            if !*can_tap {
                down.push((if was_still { finger.start } else { finger.previous }, finger));
            }
            if finger.has_lifted {
                self.own.remove(place);
            }
        }
        match down[..] {
            [(from, finger)] if finger.strayed > SLIP => gestures.push(Gesture::Pan(finger.at - from)),
            [(_, one), (_, other), ..] => {
                let before = one.previous.lerp(other.previous, 0.5);
                let after = one.at.lerp(other.at, 0.5);
                let factor =
                    one.at.distance(other.at).max(SLIP) / one.previous.distance(other.previous).max(SLIP);
                gestures.extend([Gesture::Pan(after - before), Gesture::Pinch(factor, after)]);
            }
            _ => {}
        }
        gestures.retain(|gesture| {
            !matches!(gesture, Gesture::Pinch(1.0, _)) && *gesture != Gesture::Pan(Vec2::ZERO)
        });
        gestures
    }

    /// The finger that will tap if it lifts now.
    pub(super) fn poised<'a>(&self, fingers: &'a [Finger]) -> Option<&'a Finger> {
        fingers.iter().find(|finger| self.own.contains(&(finger.id, true)))
    }
}
