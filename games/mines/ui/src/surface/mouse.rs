//! Turns presses and releases into intentions. It reads events one by one, in order, so two clicks within
//! a frame are two clicks.

use egui::{Event, PointerButton, Pos2, Vec2};
use mines_rules::Cell;

use crate::board::Lens;

/// The pointer may move this many points during a click without starting a drag.
const SLIP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// Open a hidden cell, or chord on a number.
    Dig(Cell),
    Flag(Cell),
    Chord(Cell),
    Pan(Vec2),
}

#[derive(Clone, Copy, Default)]
enum Drag {
    #[default]
    Nothing,
    /// Letting go over `cell` will dig or chord.
    Armed {
        cell: Cell,
        chord: bool,
        pressed_at: Pos2,
    },
    Panning {
        last: Pos2,
    },
}

#[derive(Default)]
pub(super) struct Mouse {
    /// A release acts on the cell under it, wherever the press was.
    pub slides: bool,
    left: bool,
    right: bool,
    drag: Drag,
}

impl Mouse {
    /// `reachable` says whether a point is on the board, with nothing over it.
    pub(super) fn read(
        &mut self,
        event: &Event,
        lens: &Lens,
        reachable: impl Fn(Pos2) -> bool,
    ) -> Option<Intent> {
        match *event {
            Event::PointerButton { pos, button, pressed, .. } => {
                if pressed && !reachable(pos) {
                    return None;
                }
                match button {
                    PointerButton::Primary => self.left = pressed,
                    PointerButton::Secondary => self.right = pressed,
                    PointerButton::Middle => {}
                    PointerButton::Extra1 | PointerButton::Extra2 => return None,
                }
                if pressed {
                    self.press(button, pos, lens.cell_at(pos))
                } else {
                    self.release(lens.cell_at(pos))
                }
            }
            Event::PointerMoved(pos) => self.drag(pos, lens),
            Event::WindowFocused(false) => {
                *self = Self::default();
                None
            }
            _ => None,
        }
    }

    fn press(&mut self, button: PointerButton, pressed_at: Pos2, cell: Option<Cell>) -> Option<Intent> {
        let chord = button == PointerButton::Middle || (self.left && self.right);
        if button == PointerButton::Secondary && !chord {
            return cell.map(Intent::Flag);
        }
        self.drag = match cell {
            Some(cell) => Drag::Armed { cell, chord, pressed_at },
            None => Drag::Panning { last: pressed_at },
        };
        None
    }

    /// With two buttons down, only the first release acts.
    fn release(&mut self, over: Option<Cell>) -> Option<Intent> {
        let armed = self.armed(over);
        self.drag = Drag::Nothing;
        let (cell, chord) = armed?;
        Some(if chord { Intent::Chord(cell) } else { Intent::Dig(cell) })
    }

    fn drag(&mut self, to: Pos2, lens: &Lens) -> Option<Intent> {
        let from = match self.drag {
            Drag::Panning { last } => last,
            Drag::Armed { cell, pressed_at, .. }
                if (lens.rolls() || !lens.shows_everything())
                    && lens.cell_at(to) != Some(cell)
                    && to.distance(pressed_at) > SLIP =>
            {
                pressed_at
            }
            _ => return None,
        };
        self.drag = Drag::Panning { last: to };
        Some(Intent::Pan(to - from))
    }

    /// The cell that letting go over `hovered` would act on, and whether as a chord.
    pub(super) fn armed(&self, hovered: Option<Cell>) -> Option<(Cell, bool)> {
        match self.drag {
            Drag::Armed { cell, chord, .. } if self.slides || hovered == Some(cell) => {
                Some((hovered?, chord))
            }
            _ => None,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        matches!(self.drag, Drag::Nothing)
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, Rect, pos2, vec2};
    use mines_rules::Size;

    use super::*;

    /// Plays a script on a row of cells: a digit moves to that cell, `L`, `R` and `M` press a button, and
    /// `l`, `r` and `m` release it.
    fn intents(width: u32, script: &str) -> Vec<Intent> {
        let viewport = Rect::from_min_size(Pos2::ZERO, vec2(320.0, 32.0));
        let lens = Lens::new(viewport, Size::new(width, 1, 0).unwrap(), pos2(5.0, 0.5), 32.0, 1.0);
        let mut mouse = Mouse::default();
        let mut pos = pos2(16.0, 16.0);
        let mut event = |step: char| {
            let button = match step.to_ascii_lowercase() {
                'l' => PointerButton::Primary,
                'r' => PointerButton::Secondary,
                'm' => PointerButton::Middle,
                digit => {
                    pos.x = 16.0 + 32.0 * digit.to_digit(10).unwrap() as f32;
                    return Event::PointerMoved(pos);
                }
            };
            Event::PointerButton { pos, button, pressed: step.is_uppercase(), modifiers: Modifiers::NONE }
        };
        script.chars().filter_map(|step| mouse.read(&event(step), &lens, |_| true)).collect()
    }

    fn at(x: i32) -> Cell {
        Cell::new(x, 0)
    }

    #[test]
    fn a_cell_opens_on_release_and_dragging_off_cancels() {
        assert_eq!(intents(10, "L"), []);
        assert_eq!(intents(10, "Ll1Ll"), [Intent::Dig(at(0)), Intent::Dig(at(1))]);
        assert_eq!(intents(10, "L1l"), []);
        assert_eq!(intents(10, "L10l"), [Intent::Dig(at(0))]);
    }

    #[test]
    fn both_buttons_chord_once_in_either_order() {
        for script in ["Mm", "LRlr", "LRrl"] {
            assert_eq!(intents(10, script), [Intent::Chord(at(0))], "{script}");
        }
        for script in ["R1Llr", "R1Lrl"] {
            assert_eq!(intents(10, script), [Intent::Flag(at(0)), Intent::Chord(at(1))], "{script}");
        }
    }

    #[test]
    fn on_a_large_board_a_drag_pans_and_opens_nothing() {
        assert_eq!(intents(99, "L20l"), [Intent::Pan(vec2(64.0, 0.0)), Intent::Pan(vec2(-64.0, 0.0))]);
    }
}
