//! Makes egui's single pointer follow the newest finger. The hosts make it follow the oldest, so a thumb resting on the
//! screen would block every other finger's tap.

use std::collections::VecDeque;

use egui::{Event, Modifiers, PointerButton, Pos2, TouchId, TouchPhase};

/// Events for the frames to come. `None` is the end of a frame.
type Queue = VecDeque<Option<Event>>;

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Mouse,
    Finger(TouchId),
}

#[derive(Default)]
pub(super) struct Pointer {
    /// The mouse or the finger that is holding the pointer down, if any.
    holder: Option<Holder>,
    place: Pos2,
}

fn button(pos: Pos2, pressed: bool) -> Option<Event> {
    Some(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE })
}

impl Pointer {
    /// Drops the mouse events that a host makes up for fingers. They come in the same frame as the touch.
    pub(super) fn without_imitations(mut events: Vec<Event>) -> Vec<Event> {
        if events.iter().any(|event| matches!(event, Event::Touch { .. })) {
            events.retain(|event| {
                !matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone)
            });
        }
        events
    }

    pub(super) fn is_held(&self) -> bool {
        self.holder.is_some()
    }

    pub(super) fn is_held_by_mouse(&self) -> bool {
        self.holder == Some(Holder::Mouse)
    }

    /// Ends a press with no click. egui forgets what was pressed once a frame has ended without a pointer.
    pub(super) fn cancel(&mut self, queue: &mut Queue) {
        if let Some(holder) = self.holder.take() {
            queue.extend([Some(Event::PointerGone), None, button(self.place, false)]);
            if holder != Holder::Mouse {
                queue.push_back(Some(Event::PointerGone));
            }
        }
    }

    pub(super) fn pass_on(&mut self, event: Event, queue: &mut Queue) {
        queue.push_back(Some(event.clone()));
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                self.holder = if pressed { Some(Holder::Mouse) } else { None };
                self.place = pos;
            }
            Event::PointerMoved(pos) => self.place = pos,
            Event::Touch { id, phase: TouchPhase::Start, pos, .. } => {
                self.cancel(queue);
                self.holder = Some(Holder::Finger(id));
                self.place = pos;
                queue.extend([Some(Event::PointerMoved(pos)), button(pos, true)]);
            }
            Event::Touch { id, phase, pos, .. } if self.holder == Some(Holder::Finger(id)) => {
                self.place = pos;
                if phase == TouchPhase::Cancel {
                    return self.cancel(queue);
                }
                queue.push_back(Some(Event::PointerMoved(pos)));
                if phase == TouchPhase::End {
                    self.holder = None;
                    queue.extend([button(pos, false), Some(Event::PointerGone)]);
                }
            }
            _ => {}
        }
    }
}
