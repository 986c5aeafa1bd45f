//! Reads the mouse, fingers, the keyboard and gamepads for the board.

use arcade_ui::Shell;
use arcade_ui::input::Device;
use egui::{Event, EventFilter, MouseWheelUnit, PointerButton, Pos2, Role, Sense, Ui, WidgetInfo};

use mines_rules::{Act, Cell};

use super::fingers::Gesture;
use super::mouse::Intent;
use super::{Deed, Surface, Touch, minimap};
use crate::actions;
use crate::board::Lens;
use crate::habits::Chording;
use crate::session::Pointing;

pub(super) const ZOOM_STEP: f32 = 1.25;
/// With Shift, the cursor moves this many cells at a time.
const STRIDE: i32 = 10;
/// In points a second.
const STICK_PAN_SPEED: f32 = 900.0;

impl Surface {
    /// Reads every input device. Returns this frame's input, in order.
    pub(crate) fn read(&mut self, ui: &Ui, shell: &Shell) -> Vec<Deed> {
        let mut deeds = self.read_without_cursor(ui, shell);
        if self.has_focus {
            let mut touches = Vec::new();
            self.read_keyboard(shell, &mut touches);
            deeds.extend(without_pointer(touches, shell));
        }
        self.pointed = self.pointed.filter(|_| !self.keyboard);
        deeds
    }

    /// Whether its input has yet to be read for the first time.
    pub(crate) fn is_new(&self) -> bool {
        self.is_new
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.has_focus
    }

    /// Like [`Self::read`] without the keyboard cursor, for a screen that has its own use for the arrow keys.
    pub(crate) fn read_without_cursor(&mut self, ui: &Ui, shell: &Shell) -> Vec<Deed> {
        // The board holds the focus unless Tab has taken it to a button.
        let id = ui.scope_id().with("board");
        if std::mem::take(&mut self.is_new) || ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let response = ui.interact(self.camera.lens().viewport, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, shell.text.get("mines-board")));
        let keeps_arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, keeps_arrows));

        let pointer = response.hover_pos().or(response.interact_pointer_pos());
        let pointer = pointer.filter(|_| !shell.input.is_touch());
        let deeds = if shell.input.is_touch() {
            without_pointer(self.read_fingers(ui, shell), shell)
        } else {
            self.read_mouse(ui, shell, pointer)
        };
        self.keyboard = shell.input.device() == Device::Pad || self.keyboard && !shell.input.is_touch();
        for stick in
            shell.input.pads().iter().map(|pad| pad.right_stick()).filter(|stick| stick.length() > 0.0)
        {
            self.camera.pan(-stick * STICK_PAN_SPEED * shell.dt);
            ui.ctx().request_repaint();
        }
        self.read_zoom_keys(shell);
        self.has_focus = ui.memory(|memory| memory.has_focus(id));
        self.pointed = pointer.and_then(|point| self.camera.lens().cell_at(point));
        deeds
    }

    /// Moves the cursor to the touched cell. If cells are too small to play, zooms in and drops the touch.
    fn aim(&mut self, touch: Touch) -> Option<Touch> {
        self.cursor = touch.cell();
        let is_near = self.camera.lens().shows_tiles();
        if !is_near {
            self.camera.approach(touch.cell());
        }
        is_near.then_some(touch)
    }

    fn read_fingers(&mut self, ui: &Ui, shell: &Shell) -> Vec<Touch> {
        let lens = self.camera.lens();
        let mut touches = Vec::new();
        for gesture in
            self.fingers.read(shell.input.fingers(), shell.now, |point| is_reachable(ui, &lens, point))
        {
            match gesture {
                Gesture::Pan(points) => self.camera.pan(points),
                Gesture::Pinch(factor, anchor) => self.camera.zoom_by(factor, anchor),
                Gesture::Tap(point) | Gesture::LongPress(point) => {
                    let flags = self.is_flagging == matches!(gesture, Gesture::Tap(_));
                    let touch = lens.cell_at(point).map(if flags { Touch::FlagOrChord } else { Touch::Dig });
                    touches.extend(touch.and_then(|touch| self.aim(touch)));
                }
            }
        }
        touches
    }

    fn read_mouse(&mut self, ui: &Ui, shell: &Shell, pointer: Option<Pos2>) -> Vec<Deed> {
        let mut deeds = Vec::new();
        let events = ui.input(|input| input.events.clone());
        let ages = shell.input_ages.of_each(&events);
        for (mut event, age) in events.into_iter().zip(ages) {
            if let Event::PointerButton { button, .. } = &mut event {
                *button = shell.input.devices().job_of(*button);
            }
            let lens = self.camera.lens();
            let reachable = |point| is_reachable(ui, &lens, point);
            let touch = match (self.mouse.read(&event, &lens, reachable), self.habits.chording) {
                (Some(Intent::Dig(cell)), Chording::Left) => self.aim(Touch::Dig(cell)),
                (Some(Intent::Dig(cell)), _) => self.aim(Touch::Open(cell)),
                (Some(Intent::Flag(cell)), Chording::Right) => self.aim(Touch::FlagOrChord(cell)),
                (Some(Intent::Flag(cell)), _) => self.aim(Touch::Flag(cell)),
                (Some(Intent::Chord(cell)), _) => self.aim(Touch::Chord(cell)),
                (Some(Intent::Pan(points)), _) => {
                    self.camera.pan(points);
                    None
                }
                (None, _) => None,
            };
            deeds.push(Deed { at: shell.now - age, pointing: pointing(&event, &lens, reachable), touch });
            match (event, pointer) {
                (Event::PointerButton { .. }, _) => self.keyboard = false,
                (Event::MouseWheel { unit, delta, .. }, Some(pointer)) => {
                    let notches = if unit == MouseWheelUnit::Point { delta.y / 100.0 } else { delta.y };
                    self.camera.zoom_by(ZOOM_STEP.powf(notches.clamp(-1.5, 1.5)), pointer);
                }
                (Event::Zoom(factor), Some(pointer)) => self.camera.zoom_by(factor, pointer),
                _ => {}
            }
        }
        self.keyboard &= ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO);
        deeds
    }

    fn read_zoom_keys(&mut self, shell: &Shell) {
        for &press in shell.input.presses() {
            let lens = self.camera.lens();
            let anchor = lens.viewport.clamp(lens.cell_rect(self.cursor).center());
            let anchor = if self.keyboard { anchor } else { lens.viewport.center() };
            if shell.input.means(press, &actions::ZOOM_IN) {
                self.camera.zoom_by(ZOOM_STEP, anchor);
            } else if shell.input.means(press, &actions::ZOOM_OUT) {
                self.camera.zoom_by(1.0 / ZOOM_STEP, anchor);
            } else if shell.input.means(press, &actions::FIT) {
                self.camera.show_everything();
            }
        }
    }

    fn read_keyboard(&mut self, shell: &Shell, touches: &mut Vec<Touch>) {
        let steps =
            [(&actions::UP, 0, -1), (&actions::DOWN, 0, 1), (&actions::LEFT, -1, 0), (&actions::RIGHT, 1, 0)];
        for &press in shell.input.presses() {
            let means = |action| shell.input.means(press, action);
            let step = steps.into_iter().find(|(action, ..)| means(action));
            let open = means(&actions::OPEN) && !press.repeat;
            let flag = means(&actions::FLAG) && !press.repeat;
            if step.is_none() && !open && !flag {
                continue;
            }
            self.bring_cursor_into_view();
            if let Some((_, dx, dy)) = step {
                self.move_cursor(dx, dy, press.shift);
            } else {
                touches.extend(self.aim(if open {
                    Touch::Dig(self.cursor)
                } else {
                    Touch::Flag(self.cursor)
                }));
            }
            self.keyboard = true;
        }
    }

    /// If the cursor is out of view, moves it to the middle of the view, so that a key does not undo a pan.
    fn bring_cursor_into_view(&mut self) {
        let lens = self.camera.lens();
        if !lens.viewport.contains(lens.cell_rect(self.cursor).center()) {
            self.cursor = lens.cell_at(lens.viewport.center()).unwrap_or(self.cursor);
        }
    }

    fn move_cursor(&mut self, dx: i32, dy: i32, far: bool) {
        let size = self.size;
        let lens = self.camera.lens();
        // When zoomed far out, a step covers more cells, so that it still moves about 10 points on the screen.
        let step =
            if lens.shows_tiles() { 1 } else { (10.0 / lens.cell) as i32 } * if far { STRIDE } else { 1 };
        let place = Cell::new(self.cursor.x + dx * step, self.cursor.y + dy * step);
        let last = Cell::new(size.width() as i32 - 1, size.height() as i32 - 1);
        self.cursor =
            size.wrapped(place).unwrap_or(Cell::new(place.x.clamp(0, last.x), place.y.clamp(0, last.y)));
        self.camera.follow(self.cursor);
    }
}

fn without_pointer(touches: Vec<Touch>, shell: &Shell) -> Vec<Deed> {
    let at = shell.now - shell.input_ages.of_latest();
    touches.into_iter().map(|touch| Deed { at, pointing: None, touch: Some(touch) }).collect()
}

/// What an event does with the mouse, unless it is a press on something other than the board.
fn pointing(event: &Event, lens: &Lens, reachable: impl Fn(Pos2) -> bool) -> Option<Pointing> {
    let (act, point) = match *event {
        Event::PointerMoved(point) => (Act::Move, point),
        Event::PointerButton { pos, button, pressed, .. } if !pressed || reachable(pos) => {
            let [up, down] = match button {
                PointerButton::Primary => [Act::LeftUp, Act::LeftDown],
                PointerButton::Secondary => [Act::RightUp, Act::RightDown],
                PointerButton::Middle => [Act::MiddleUp, Act::MiddleDown],
                PointerButton::Extra1 | PointerButton::Extra2 => return None,
            };
            (if pressed { down } else { up }, pos)
        }
        _ => return None,
    };
    Some((act, lens.on_board(point)))
}

/// Whether `point` is on the board, with nothing over it.
fn is_reachable(ui: &Ui, lens: &Lens, point: Pos2) -> bool {
    let is_under_minimap = minimap::place(lens).is_some_and(|minimap| minimap.contains(point));
    let is_on_top = ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id());
    lens.viewport.contains(point) && is_on_top && !is_under_minimap
}
