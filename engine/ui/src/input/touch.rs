//! Fingers on the screen, and the floating stick that one of them can hold.

use egui::{Color32, Painter, Pos2, Rect, Stroke, TouchPhase, Vec2};

use super::Action;

/// How far a stick can be pushed, in points. A push of up to `STICK_SLACK` is ignored.
const STICK_REACH: f32 = 44.0;
const STICK_SLACK: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub id: u64,
    pub start: Pos2,
    pub at: Pos2,
    /// Where it was in the previous frame.
    pub previous: Pos2,
    /// The farthest that it has been from its start.
    pub strayed: f32,
    /// When it came down.
    pub since: f64,
    /// Whether the finger came down in this frame.
    pub is_new: bool,
    /// Whether the finger lifted in this frame. It is removed before the next.
    pub has_lifted: bool,
    /// The action of the thumb button on which the finger came down, if any.
    pub action: Option<&'static Action>,
}

#[derive(Default)]
pub(super) struct Fingers(pub Vec<Finger>);

impl Fingers {
    pub(super) fn begin_frame(&mut self) {
        self.0.retain(|finger| !finger.has_lifted);
        for finger in self.0.iter_mut() {
            (finger.previous, finger.is_new) = (finger.at, false);
        }
    }

    /// Applies a touch event. `action` belongs to the thumb button at `at`, if there is one.
    pub(super) fn take_in(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Pos2,
        now: f64,
        action: Option<&'static Action>,
    ) {
        let is_it = |finger: &Finger| finger.id == id && !finger.has_lifted;
        if matches!(phase, TouchPhase::Start | TouchPhase::Cancel) {
            self.0.retain(|finger| !is_it(finger));
        }
        if phase == TouchPhase::Start {
            let start = at;
            let previous = at;
            self.0.push(Finger {
                id,
                start,
                at,
                previous,
                strayed: 0.0,
                since: now,
                is_new: true,
                has_lifted: false,
                action,
            });
        } else if let Some(finger) = self.0.iter_mut().find(|finger| is_it(finger)) {
            finger.at = at;
            finger.has_lifted = phase == TouchPhase::End;
            finger.strayed = finger.strayed.max(at.distance(finger.start));
        }
    }
}

/// An on-screen stick. It appears under a finger, and is dragged along if the finger goes beyond its reach.
#[derive(Default)]
pub struct Stick {
    /// The finger's id, the stick's middle, and the finger's place.
    held: Option<(u64, Pos2, Pos2)>,
}

impl Stick {
    /// Follows the finger that holds the stick, or else takes one that came down in `zone`. Call it in each frame.
    pub fn read(&mut self, fingers: &[Finger], zone: Rect) {
        let mut down = fingers.iter().filter(|finger| !finger.has_lifted && finger.action.is_none());
        let own = self.held.and_then(|(id, middle, _)| {
            Some((down.clone().find(|finger| finger.id == id && !finger.is_new)?, middle))
        });
        let held = own
            .or_else(|| down.find(|finger| zone.contains(finger.start)).map(|finger| (finger, finger.start)));
        self.held = held.map(|(finger, middle)| {
            let offset = finger.at - middle;
            (finger.id, finger.at - offset.normalized() * offset.length().min(STICK_REACH), finger.at)
        });
    }

    /// The stick's deflection, as a vector no longer than 1.
    pub fn push(&self) -> Vec2 {
        let offset =
            self.held.map(|(_, middle, at)| at - middle).filter(|offset| offset.length() > STICK_SLACK);
        offset.unwrap_or_default() / STICK_REACH
    }

    /// Draws the stick. While no finger holds it, it is drawn faintly at `home`.
    pub fn paint(&self, painter: &Painter, home: Pos2, colour: Color32) {
        let (middle, knob, opacity) =
            self.held.map_or((home, home, 0.3), |(_, middle, at)| (middle, at, 0.6));
        painter.circle_stroke(middle, STICK_REACH, Stroke::new(2.0, colour.gamma_multiply(opacity)));
        painter.circle(
            knob,
            20.0,
            colour.gamma_multiply(opacity / 3.0),
            Stroke::new(2.0, colour.gamma_multiply(opacity)),
        );
    }
}
