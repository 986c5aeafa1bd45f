//! The player's tips on the map: where each shock struck, and who has heard of it.

use arcade_ui::Text;
use arcade_ui::theme::{self, DIM, GOOD};
use arcade_ui::widgets::{self, Button};
use egui::{Align2, Color32, Ui, vec2};
use space_player::news::Proof;
use space_player::{Outlook, PlayerView, Spread, Square};

use super::chart::{star_of, star_radius};
use crate::look::{self, AMBER};
use crate::scenery::Canvas;
use crate::scenery::canvas::ring;
use crate::tips;

fn paint_burst(canvas: &Canvas, view: &PlayerView<'_>, sector: Square, colour: Color32) {
    let star = star_of(view, sector);
    let radius = (star_radius(canvas) + 6.0) / canvas.zoom();
    for out in ring(sim::Vec2::ZERO, radius, 8, 0.4) {
        canvas.line([star + out, star + out * 1.6], 2.0, colour);
    }
}

/// Marks each sector that a shock is said to have struck.
pub(super) fn paint_marks(canvas: &Canvas, view: &PlayerView<'_>) {
    for tip in view.captain.knowledge().tips().all().iter().filter(|tip| tip.proof != Proof::Refuted) {
        paint_burst(canvas, view, tip.headline.sector, AMBER);
    }
}

/// Shows who has heard something that set out from `origin`: a filled ring for those who have, a time for those whom
/// relays will tell, and a plus for the ports within `reach` that only a ship could tell.
pub(super) fn paint_hearers(
    canvas: &Canvas,
    view: &PlayerView<'_>,
    origin: Square,
    reach: u32,
    spread: impl Fn(Square) -> Spread,
) {
    let radius = (star_radius(canvas) + 7.0) / canvas.zoom();
    for known in view.captain.knowledge().bulletins().iter().filter(|known| known.has_port()) {
        let star = star_of(view, known.sector);
        let tag = |words: String, colour: Color32| {
            let galley = canvas.painter.layout_no_wrap(words, theme::bold(16.0), look::PALETTE.ground);
            let rect = Align2::LEFT_BOTTOM.anchor_size(canvas.place(star) + vec2(12.0, -6.0), galley.size());
            canvas.painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 4.0, colour);
            canvas.painter.galley(rect.min, galley, colour);
        };
        match spread(known.sector) {
            spread @ (Spread::Heard | Spread::Likely) => {
                let strength = if spread == Spread::Heard { 1.0 } else { 0.55 };
                canvas.blot(star, super::SIDE * 0.55, AMBER.gamma_multiply(0.55 * strength));
                canvas.circle(star, radius, 3.0 * strength, AMBER);
            }
            Spread::Due(seconds) => tag(arcade_ui::text::clock(u64::from(seconds) * 1000), theme::INK),
            Spread::Unheard if known.sector.jumps_to(origin) <= reach => {
                canvas.circle(star, radius, 1.5, GOOD);
                tag("+".to_owned(), GOOD);
            }
            Spread::Unheard => {}
        }
    }
    paint_burst(canvas, view, origin, theme::INK);
}

pub(super) fn paint_spread(canvas: &Canvas, view: &PlayerView<'_>, chosen: usize) {
    if let Some(tip) = tips::held(view).get(chosen).copied().filter(|tip| tip.proof != Proof::Refuted) {
        let outlook = Outlook::of(view);
        paint_hearers(canvas, view, tip.headline.sector, tip.headline.reach, |port| {
            outlook.spread(tip, port)
        });
    }
}

/// Lists the tips, with the details of the chosen one. Returns the index of one that is clicked.
pub(super) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, chosen: Option<usize>) -> Option<usize> {
    let mut clicked = None;
    for (at, tip) in tips::held(view).into_iter().enumerate() {
        let about =
            format!("{} · {}", tips::standing(text, tip).0, crate::words::ago(text, view, tip.headline.time));
        let button =
            Button::new(tips::title(text, view, &tip.headline)).font(theme::bold(16.0)).detail(Some(about));
        if ui.add(button.wide().selected(Some(at) == chosen)).clicked() {
            clicked = Some(at);
        }
        if Some(at) == chosen {
            tips::show_details(ui, text, view, &Outlook::of(view), tip);
            widgets::paragraph(ui, text.get("space-spread-legend"), theme::reading(16.0), DIM);
        }
    }
    clicked
}
