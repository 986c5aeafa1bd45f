//! A button for play by touch. Unlike a menu's button, it responds to any finger, for as long as the finger is down.

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use super::Icon;
use crate::Shell;
use crate::input::Action;
use crate::theme::{self, INK, Palette};

/// With an `icon`, `label` is only for screen readers.
pub fn thumb_button(
    ui: &Ui,
    shell: &Shell,
    rect: Rect,
    action: &'static Action,
    label: &str,
    icon: Option<Icon>,
) {
    let response = ui.interact(rect, ui.scope_id().with(action.name), Sense::CLICK);
    shell.input.add_thumb_button(&response, action);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let palette = Palette::of(ui);
    let fill = if shell.input.held(action) {
        palette.accent.gamma_multiply(0.5)
    } else {
        palette.panel.gamma_multiply(0.6)
    };
    ui.painter().rect(
        rect,
        14.0,
        fill,
        Stroke::new(1.5, palette.accent.gamma_multiply(0.6)),
        StrokeKind::Inside,
    );
    match icon {
        Some(icon) => icon.paint(ui.painter(), rect.center(), INK),
        None => drop(ui.painter().text(rect.center(), Align2::CENTER_CENTER, label, theme::bold(16.0), INK)),
    }
}
