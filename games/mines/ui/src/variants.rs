//! The buttons that choose a field's shape and rule.

use arcade_ui::Text;
use arcade_ui::theme;
use arcade_ui::widgets::Button;
use egui::Ui;
use mines_rules::{Rule, Shape, Variant};

use crate::words;

/// A button that shows one of `all`. Returns the next if it is pressed, and otherwise the same.
pub(crate) fn cycle<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: String,
    all: &[T],
    current: T,
    name: String,
) -> T {
    let is_pressed = ui.add(Button::new(label).font(theme::bold(16.0)).value(name).wide()).clicked();
    let mut from_current = all.iter().cycle().skip_while(|&&one| one != current);
    from_current.nth(is_pressed.into()).copied().unwrap_or(current)
}

pub(crate) fn choose(ui: &mut Ui, text: &Text, Variant { shape, rule }: Variant) -> Variant {
    let shapes =
        |ui: &mut Ui| cycle(ui, text.get("mines-shape"), &Shape::ALL, shape, words::shape_name(text, shape));
    let rules =
        |ui: &mut Ui| cycle(ui, text.get("mines-law"), &Rule::ALL, rule, words::rule_name(text, rule));
    if ui.available_width() < 440.0 {
        Variant { shape: shapes(ui), rule: rules(ui) }
    } else {
        ui.columns(2, |columns| Variant { shape: shapes(&mut columns[0]), rule: rules(&mut columns[1]) })
    }
}
