//! When input came, by its own clock. A frame takes it in later, by as much as the frame before took.

use egui::Event;

/// An older stamp is from before the window was hidden or the machine slept.
const OLDEST_SECONDS: f64 = 1.0;
/// The moves of the pointer have no stamps, and are spread over this long.
const MOVES_SECONDS: f64 = 1.0 / 60.0;

/// In seconds before the frame.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Ages {
    /// Each press and release of a mouse button since the frame before, in order.
    pub buttons: Vec<f64>,
    /// The last press or release of anything since then.
    pub latest: Option<f64>,
}

impl Ages {
    /// The age of the last press of a key, a button or a finger.
    pub fn of_latest(&self) -> f64 {
        self.latest.unwrap_or_default().clamp(0.0, OLDEST_SECONDS)
    }

    /// An age for each of a frame's events. None is younger than the one after it.
    pub fn of_each(&self, events: &[Event]) -> Vec<f64> {
        let is_button = |event: &Event| matches!(event, Event::PointerButton { .. });
        let are_matched = events.iter().filter(|event| is_button(event)).count() == self.buttons.len();
        let mut buttons = self.buttons.iter().rev().filter(|_| are_matched);
        let mut ages = vec![0.0; events.len()];
        let mut age: f64 = 0.0;
        for (at, event) in events.iter().enumerate().rev() {
            age = age.max(if is_button(event) {
                buttons.next().map_or(self.of_latest(), |age| age.clamp(0.0, OLDEST_SECONDS))
            } else {
                0.0
            });
            ages[at] = age;
        }
        // Only the moves before the first press are spread, so that no move can make a press older.
        let moves = events.iter().position(is_button).unwrap_or(events.len());
        for (at, age) in ages[..moves].iter_mut().enumerate() {
            *age += (MOVES_SECONDS - *age).max(0.0) * (moves - 1 - at) as f64 / moves as f64;
        }
        ages
    }
}

#[test]
fn each_press_keeps_its_own_age_unless_the_stamps_do_not_match() {
    let pos = egui::Pos2::ZERO;
    let button = egui::PointerButton::Primary;
    let modifiers = egui::Modifiers::NONE;
    let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let events = [press(true), Event::PointerMoved(pos), press(false), Event::PointerMoved(pos)];
    let ages = |buttons: &[f64]| Ages { buttons: buttons.to_vec(), latest: Some(0.002) }.of_each(&events);
    assert_eq!(ages(&[0.04, 0.003]), [0.04, 0.003, 0.003, 0.0]);
    assert_eq!(ages(&[0.04]), [0.002, 0.002, 0.002, 0.0]);
}
