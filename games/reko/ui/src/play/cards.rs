//! The screen for choosing an upgrade, with a preview of the next wave.

use arcade_ui::theme::{self, DIM, INK, ROUNDING, mix};
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use reko_rules::{Run, Theme, Upgrade};

use crate::look::{self, ORANGE, PALETTE, YELLOW};
use crate::scene::{Pen, emblems, faces};
use crate::{actions, words};

/// Returns the index in the offer of the upgrade that was chosen.
pub(super) fn show(ui: &mut Ui, shell: &Shell, run: &Run) -> Option<u8> {
    let text = &shell.text;
    let is_low = ui.max_rect().height() < 600.0;
    let clicked = widgets::page(ui, 640.0, |ui| {
        let title = text.say(&Message::new("reko-choose").counting(run.choices_owed().into()));
        look::headline(ui, &title, if is_low { 16.0 } else { 32.0 }, ORANGE);
        let cards =
            (0..).zip(run.offer()).filter(|&(place, &upgrade)| show_card(ui, shell, run, upgrade, place));
        let clicked = cards.map(|(place, _)| place).last();
        ui.add_space(8.0);
        show_outlook(ui, shell, run);
        clicked
    });
    clicked.or((0..)
        .zip(&actions::PICKS)
        .take(run.offer().len())
        .find(|(_, key)| shell.input.pressed(key))
        .map(|(place, _)| place))
}

/// Draws one upgrade's card, and returns whether it was clicked.
fn show_card(ui: &mut Ui, shell: &Shell, run: &Run, upgrade: Upgrade, place: u8) -> bool {
    let text = &shell.text;
    let rank = run.arena().kit.rank(upgrade);
    let name = format!("{}{}", words::name(text, upgrade), ["", " II", " III"][usize::from(rank.min(2))]);
    let about = words::about(text, "about-", upgrade);
    let spoken = format!("{name}: {about}");
    let about = ui.painter().layout(about, theme::reading(18.0), DIM, ui.available_width() - 104.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), (about.size().y + 52.0).max(80.0)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    if place == 0 && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    widgets::respond(&response);
    let painter = ui.painter();
    let is_lit = response.hovered() || response.has_focus();
    let (fill, edge) =
        if is_lit { (mix(PALETTE.panel, ORANGE, 0.12), ORANGE) } else { (PALETTE.panel, PALETTE.edge()) };
    painter.rect(rect, ROUNDING, fill, Stroke::new(2.0, edge), StrokeKind::Inside);
    emblems::paint(&Pen::new(painter, rect.left_center() + vec2(44.0, 0.0), 1.8), upgrade);
    painter.text((rect.min + vec2(88.0, 16.0)).round(), Align2::LEFT_TOP, name, theme::pixel(16.0), YELLOW);
    painter.galley(rect.min + vec2(88.0, 40.0), about, DIM);
    let key = shell.input.prompt(&actions::PICKS[usize::from(place)]);
    painter.text(
        (rect.right_top() + vec2(-16.0, 16.0)).round(),
        Align2::RIGHT_TOP,
        key,
        theme::pixel(16.0),
        DIM,
    );
    widgets::focus_ring(ui, &response);
    response.clicked()
}

fn show_outlook(ui: &mut Ui, shell: &Shell, run: &Run) {
    let text = &shell.text;
    let Some(wave) = run.wave() else { return };
    if let Some(twist) = run.setup().twist().filter(|_| run.level() == run.setup().first_level) {
        look::line(ui, words::name(text, twist).to_uppercase(), 16.0, YELLOW);
        return widgets::centred(ui, words::about(text, "about-", twist), theme::reading(18.0), INK);
    }
    if let Theme::Debut(kind) | Theme::Boss(kind) = wave.theme {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 64.0));
        faces::portrait(ui.painter(), row.center() + vec2(0.0, 4.0), 26.0, kind);
    }
    let (name, about) = words::theme(text, wave.theme);
    look::line(ui, format!("{}: {name}", words::level(text, run)).to_uppercase(), 16.0, INK);
    widgets::centred(ui, about, theme::reading(18.0), DIM);
}
