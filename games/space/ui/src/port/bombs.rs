//! The outfitter's bombs.

use super::InPort;
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Text, widgets};
use egui::Ui;
use space_player::{Bomb, Command};

use super::rows;
use crate::words;

pub(super) fn show(ui: &mut Ui, text: &Text, view: &InPort<'_>) -> Option<Command> {
    rows::sheet(ui, |ui| {
        let mut bought = None;
        for kind in Bomb::ALL {
            let aboard = Message::new("space-bombs-aboard")
                .with("kind", words::of(text, "bomb", kind))
                .with("count", view.captain.bombs()[kind as usize]);
            widgets::paragraph(ui, text.say(&aboard), theme::bold(18.0), INK);
            widgets::paragraph(ui, words::of(text, "bomb-about", kind), theme::reading(16.0), DIM);
            if view.counter.sells_bomb(kind) {
                let most = view
                    .captain
                    .bomb_room(view.player.ship())
                    .min(view.captain.credits() / kind.price(view.tuning()))
                    .max(1);
                let counts = [1].into_iter().chain((kind == Bomb::Conventional && most > 1).then_some(most));
                let button = |count: u32| {
                    let label = text.say(&Message::new("space-buy-bombs").with("count", count));
                    let button = rows::deal_button(text, view, label, &Command::BuyBombs { kind, count });
                    (count, button.repeats(count == 1 && kind == Bomb::Conventional))
                };
                bought = bought.or(widgets::choice(ui, None, counts.map(button).collect())
                    .map(|count| Command::BuyBombs { kind, count }));
            }
            ui.add_space(6.0);
        }
        bought
    })
}
