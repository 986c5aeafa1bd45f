//! Scrolling, for contents that are too tall for their place.

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{AsIdSalt, Key, ScrollArea, Ui, vec2};

/// How far Page Up and Page Down scroll, in points.
const STEP: f32 = 120.0;

/// A vertical scroll area that can always be dragged. By default egui allows dragging only after it has seen a finger,
/// which loses the first swipe.
pub(super) fn area() -> ScrollArea {
    ScrollArea::vertical().scroll_source(ScrollSource { drag: DragScroll::Always, ..ScrollSource::default() })
}

/// Whether the area called `name` was not shown in the previous frame. Call it in each frame that the area is shown.
pub(super) fn comes_into_view(ui: &Ui, name: impl AsIdSalt) -> bool {
    let id = ui.scope_id().with("last shown").with(name);
    let frame = ui.ctx().cumulative_pass_nr();
    let last = ui.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(id).replace(frame));
    last.is_none_or(|last| last + 1 < frame)
}

/// Shows `contents` in a scroll area that opens at its top. Page Up, Page Down and a gamepad's right stick scroll it
/// too, unless a field is being typed in.
pub fn scrolled<R>(ui: &mut Ui, name: impl AsIdSalt + Copy, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let is_new = comes_into_view(ui, name);
    show(ui, area().id_salt(name).auto_shrink([false, true]).min_scrolled_height(0.0), is_new, contents)
}

pub(super) fn show<R>(ui: &mut Ui, area: ScrollArea, is_new: bool, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = if is_new { area.vertical_scroll_offset(0.0) } else { area };
    let shown = area.show(ui, |ui| {
        let result = contents(ui);
        let pages = pages_turned(ui);
        if pages != 0 && !ui.ctx().text_edit_focused() {
            ui.scroll_with_delta(vec2(0.0, STEP * pages as f32));
        }
        result
    });
    if is_new {
        // The area may have been closed while it was still scrolling, so its momentum is reset.
        egui::scroll_area::State::default().store(ui.ctx(), shown.id);
    }
    shown.inner
}

/// This frame's presses of Page Up, minus those of Page Down.
pub(super) fn pages_turned(ui: &Ui) -> i32 {
    ui.input(|input| input.num_presses(Key::PageUp) as i32 - input.num_presses(Key::PageDown) as i32)
}
