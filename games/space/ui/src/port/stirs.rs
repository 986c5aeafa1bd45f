//! What the player's tips do to the prices of the port where the ship lies.

use egui::{Color32, Pos2, Shape, Stroke, Ui, vec2};
use space_player::Good;
use space_player::news::{Headline, Proof};

use super::InPort;
use crate::look::AMBER;

/// A smaller move is not worth a mark.
const LEAST_SWING: f32 = 0.05;

/// One tip's move of one price.
pub(super) struct Stir<'a> {
    pub headline: &'a Headline,
    pub is_rise: bool,
    /// If the port has not heard, the move is still to come.
    pub has_heard: bool,
    /// The port has it on one ship's word alone.
    pub is_doubted: bool,
}

pub(super) fn stirs<'a>(view: &'a InPort<'_>, good: Good) -> Vec<Stir<'a>> {
    let mut stirs = Vec::new();
    for tip in crate::tips::held(view) {
        let swing = tip.headline.swing(good, view.here, view.now);
        if tip.proof != Proof::Refuted && swing.abs() >= LEAST_SWING {
            let theirs = view.port.viewpoint.knowledge.tips().copy_of(&tip.headline);
            let is_doubted = theirs.is_some_and(|tip| tip.is_one_ships_word && tip.proof == Proof::Unchecked);
            stirs.push(Stir {
                headline: &tip.headline,
                is_rise: swing > 0.0,
                has_heard: theirs.is_some(),
                is_doubted,
            });
        }
    }
    stirs
}

impl Stir<'_> {
    pub(super) fn colour(&self) -> Color32 {
        if self.has_heard { AMBER } else { arcade_ui::theme::GOOD }
    }

    /// An arrowhead, which is hollow until the port has heard.
    pub(super) fn paint(&self, ui: &Ui, centre: Pos2) {
        let up = if self.is_rise { -5.0 } else { 5.0 };
        let corners = vec![centre + vec2(0.0, up), centre - vec2(up, up), centre + vec2(up, -up)];
        let fill = if self.has_heard { self.colour() } else { Color32::TRANSPARENT };
        ui.painter().add(Shape::convex_polygon(corners, fill, Stroke::new(1.5, self.colour())));
    }
}
