//! The death screen.

use arcade_ui::Shell;
use arcade_ui::text::clock;
use arcade_ui::theme::{self, BAD, INK};
use arcade_ui::widgets::{self, Button};
use egui::{Sense, Ui, vec2};
use space_player::{Mode, PlayerView};

use crate::look::ACCENT;
use crate::menus::Leave;
use crate::saves::Label;
use crate::words;

pub(crate) enum AfterDeath {
    Revive,
    Leave(Leave),
}

/// Shows the death screen. `saves` are the saves to offer, each with its index in the list of saves.
pub(crate) fn show(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    saves: &[(usize, &Label)],
) -> Option<AfterDeath> {
    let text = &shell.text;
    widgets::page(ui, 680.0, |ui| {
        super::headline(ui, &text.get("space-dead"), 40.0, BAD);
        widgets::centred(
            ui,
            view.death.map(|harm| words::death(text, harm)).unwrap_or_default(),
            theme::reading(20.0),
            INK,
        );
        let feat = match view.mode {
            Mode::Skirmish(skirmish) => (text.get("space-waves"), skirmish.waves_cleared.to_string(), ACCENT),
            _ => (text.get("space-sectors"), view.visited.len().to_string(), ACCENT),
        };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 88.0), Sense::hover());
        let time = (text.get("space-time"), clock(view.seconds() * 1000), INK);
        widgets::figures(ui, rect, &[time, feat, (text.get("space-kills"), view.kills.to_string(), INK)]);

        let mut doors = Vec::new();
        for &(at, label) in saves {
            let key = match label.name {
                _ if !doors.is_empty() => "space-last-safe-save",
                Some(_) => "space-last-save",
                None => "space-last-autosave",
            };
            doors.push((
                Button::new(text.get(key))
                    .detail(Some(super::whereabouts(text, label)))
                    .primary(doors.is_empty()),
                AfterDeath::Leave(Leave::Load(at)),
            ));
        }
        if !matches!(view.mode, Mode::Career) {
            doors.push((Button::new(text.get("play-again")).primary(true), AfterDeath::Leave(Leave::Again)));
        }
        let menu = Button::new(text.get("menu")).primary(doors.is_empty());
        doors.push((
            Button::new(text.get("space-afterdeath")).detail(Some(text.get("space-afterdeath-detail"))),
            AfterDeath::Revive,
        ));
        doors.push((menu, AfterDeath::Leave(Leave::Menu)));
        let chosen = widgets::narrowed(ui, 400.0, |ui| widgets::doors(ui, doors));
        super::timeline::show(ui, text, view);
        chosen
    })
}
