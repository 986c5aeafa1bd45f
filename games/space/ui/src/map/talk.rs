//! The words that tales have set going, and how far relays should have taken each.

use arcade_ui::Text;
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use egui::Ui;
use space_player::news::Word;
use space_player::{Outlook, PlayerView, Spread, message};

use crate::scenery::Canvas;
use crate::{people, words};

/// After this long a word has been everywhere that it will go.
const LIVE_SECONDS: u32 = 900;
const MOST_LISTED: usize = 4;

/// The newest first.
pub(super) fn live<'a>(view: &PlayerView<'a>) -> Vec<&'a Word> {
    let all = view.captain.knowledge().words().0.iter();
    let mut live: Vec<&Word> =
        all.filter(|word| !word.is_secret && word.time + LIVE_SECONDS > view.now).collect();
    sim::sort_by_key(&mut live, |word| std::cmp::Reverse(word.time));
    live.truncate(MOST_LISTED);
    live
}

pub(super) fn paint_spread(canvas: &Canvas, view: &PlayerView<'_>, chosen: usize) {
    if let Some(word) = live(view).get(chosen) {
        let spread = Outlook::of_word(view, word);
        super::shocks::paint_hearers(canvas, view, word.sector, 0, |port| {
            spread.get(&port).copied().unwrap_or(Spread::Unheard)
        });
    }
}

/// Returns the index of one that is clicked.
pub(super) fn show(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, chosen: Option<usize>) -> Option<usize> {
    let mut clicked = None;
    for (at, word) in live(view).into_iter().enumerate() {
        let Some(headline) = people::headline(text, view, word, message::word(word.name)) else { continue };
        let label = format!("{} · {}", view.chart[word.sector].name, words::ago(text, view, word.time));
        let button = Button::new(label).font(theme::bold(16.0)).wide().selected(Some(at) == chosen);
        if ui.push_id(at, |ui| ui.add(button)).inner.clicked() {
            clicked = Some(at);
        }
        widgets::paragraph(ui, headline, theme::reading(16.0), INK);
        if Some(at) == chosen {
            widgets::paragraph(ui, text.get("space-talk-legend"), theme::reading(16.0), DIM);
        }
        ui.add_space(14.0);
    }
    clicked
}
