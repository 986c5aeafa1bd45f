//! Every enemy's face, worth and habit, and how the waves are scored.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::{Align2, Rect, Sense, Ui, vec2};
use reko_rules::{GEMS_PER_STEP, Kind, Prize};

use crate::scene::{Pen, faces, prizes};
use crate::{look, words};

const CARD_HEIGHT: f32 = 104.0;
const NARROWEST_CARD: f32 = 360.0;

/// Returns whether the player is going back.
pub(crate) fn show(ui: &mut Ui, shell: &Shell) -> bool {
    let text = &shell.text;
    widgets::page(ui, 1200.0, |ui| {
        let back = widgets::header(ui, shell, &text.get("reko-enemies"), |_| {});
        let across = (ui.available_width() / NARROWEST_CARD).floor().max(1.0);
        let size = vec2(((ui.available_width() + 8.0) / across - 8.0).floor(), CARD_HEIGHT);
        ui.horizontal_wrapped(|ui| {
            for kind in
                Kind::CLASSIC.into_iter().chain(Kind::NEWCOMERS).chain(Kind::LATECOMERS).chain(Kind::BOSSES)
            {
                let words =
                    [words::name(text, kind), kind.points().to_string(), words::about(text, "habit-", kind)];
                let picture = card(ui, size, words, look::light_of(kind));
                faces::portrait(
                    ui.painter(),
                    picture.center(),
                    if kind.is_boss() { 32.0 } else { 26.0 },
                    kind,
                );
            }
            for (prize, key, worth) in [(Prize::Gem, "gem", "×"), (Prize::Bystander, "bystander", "200+")] {
                let habit = Message::new(format!("reko-habit-{key}")).with("gems", GEMS_PER_STEP);
                let picture = card(
                    ui,
                    size,
                    [words::name(text, prize), worth.to_owned(), text.say(&habit)],
                    look::MINT,
                );
                prizes::paint(&Pen::new(ui.painter(), picture.center(), 2.4), prize, 0.0);
            }
        });
        back
    })
}

/// Draws a card, and returns the area for its picture. A card can take the focus, so that keys can scroll the page.
fn card(ui: &mut Ui, size: egui::Vec2, [name, worth, habit]: [String; 3], colour: egui::Color32) -> Rect {
    let (rect, response) = ui.allocate_exact_size(size, Sense::focusable_noninteractive());
    widgets::name(&response, &format!("{name}, {worth}: {habit}"));
    widgets::respond(&response);
    widgets::focus_ring(ui, &response);
    let painter = ui.painter();
    painter.rect_filled(rect, theme::ROUNDING, look::PALETTE.panel);
    let (picture, words) = rect.split_left_right_at_x(rect.left() + 88.0);
    let words = words.shrink2(vec2(0.0, 12.0)).with_max_x(rect.right() - 12.0);
    painter.text(words.left_top().round(), Align2::LEFT_TOP, name, theme::pixel(16.0), colour);
    painter.text(words.right_top() - vec2(0.0, 2.0), Align2::RIGHT_TOP, worth, theme::bold(16.0), INK);
    let habit = painter.layout(habit, theme::reading(16.0), DIM, words.width());
    painter.galley(words.left_top() + vec2(0.0, 22.0), habit, DIM);
    picture
}
