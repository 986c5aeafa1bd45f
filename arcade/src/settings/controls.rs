//! Rebinding: two keys and a gamepad's button for each action.

use arcade_ui::input::{Action, Bindings, Control};
use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Cabinet, Message, Shell};
use egui::{EventFilter, Key, Ui};

/// The wait for a new key or button ends after this long, because a touch screen has no Esc to cancel it.
const PATIENCE_SECONDS: f64 = 5.0;
const PAD_SLOT: usize = 2;

#[derive(Default)]
pub(super) struct Controls {
    /// The index of the cabinet whose controls are shown. One past the last stands for the devices.
    game: usize,
    /// The action and the slot that wait for a key or a button, and until when.
    asking: Option<(&'static Action, usize, f64)>,
}

impl Controls {
    pub(super) fn of_game(game: usize) -> Self {
        Self { game, asking: None }
    }

    /// Returns the game that is chosen, or `None` for the devices.
    pub(super) fn show_tabs<'a>(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        cabinets: &'a [Box<dyn Cabinet>],
    ) -> Option<&'a dyn Cabinet> {
        let ids = cabinets.iter().map(|game| game.id()).chain(["devices"]);
        let tabs =
            ids.map(|id| Button::new(shell.text.get(&format!("controls-{id}"))).font(theme::bold(16.0)));
        self.game = widgets::choice(ui, Some(self.game), tabs.enumerate().collect()).unwrap_or(self.game);
        cabinets.get(self.game).map(AsRef::as_ref)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &Shell, game: &dyn Cabinet, bindings: &mut Bindings) {
        let text = &shell.text;
        let screens = game.actions();
        let mut actions = Vec::new();
        for &action in screens.iter().flatten() {
            if !actions.contains(&action) {
                actions.push(action);
            }
        }
        widgets::panel(ui, |ui| {
            widgets::paragraph(ui, text.get("controls-note"), theme::reading(16.0), DIM);
            for &action in &actions {
                ui.push_id(action.name, |ui| self.show_action(ui, shell, action, bindings));
                for (control, other) in bindings.conflicts(action, &screens) {
                    let conflict =
                        Message::new("controls-conflict").with("control", shell.input.name(control));
                    let conflict = text.say(&conflict.with("action", text.get(&other.message())));
                    widgets::make_live(&widgets::paragraph(ui, conflict, theme::bold(16.0), BAD));
                }
            }
            if ui.add(Button::new(text.get("controls-reset")).wide()).clicked() {
                for action in actions.iter() {
                    bindings.reset(action);
                }
            }
        });
        self.listen(ui, shell, bindings);
    }

    fn listen(&mut self, ui: &Ui, shell: &Shell, bindings: &mut Bindings) {
        self.asking.take_if(|&mut (.., until)| shell.now >= until);
        let Some((action, slot, _)) = self.asking else { return };
        ui.ctx().request_repaint();
        if let Some(control) = shell.input.listen() {
            // The wrong kind of control cancels, which lets a gamepad back out of a key's slot.
            let is_right_kind = matches!(control, Control::Button(_)) == (slot == PAD_SLOT);
            if is_right_kind && control != Control::Key(Key::Escape) {
                bindings.bind(action, slot, control);
            }
            self.asking = None;
        }
    }

    fn show_action(&mut self, ui: &mut Ui, shell: &Shell, action: &'static Action, bindings: &Bindings) {
        let text = &shell.text;
        let keys = bindings.keys(action);
        let title = text.get(&action.message());
        let is_wide = ui.available_width() >= 560.0;
        let controls = [
            keys.first().copied().map(Control::Key),
            keys.get(1).copied().map(Control::Key),
            bindings.button(action).map(Control::Button),
        ];
        let mut show_slots = |ui: &mut Ui| {
            let width = ((ui.available_width() - 16.0) / 3.0).floor();
            for (slot, control) in controls.into_iter().enumerate() {
                let is_asking = self.asking.is_some_and(|(asked, at, _)| (asked, at) == (action, slot));
                let name = control.map_or("–", |control| shell.input.name(control));
                let label = match (is_asking, slot) {
                    (true, _) => text.get("controls-press"),
                    (false, PAD_SLOT) => text.say(&Message::new("controls-pad").with("button", name)),
                    (false, _) => name.to_owned(),
                };
                let response = ui.add(
                    Button::new(label.clone())
                        .font(theme::bold(16.0))
                        .width(width)
                        .primary(is_asking)
                        .default_focus(false),
                );
                ui.ctx()
                    .accesskit_node_builder(response.id, |node| node.set_label(format!("{title}: {label}")));
                if response.clicked() {
                    self.asking = Some((action, slot, shell.now + PATIENCE_SECONDS));
                    response.request_focus();
                } else if is_asking {
                    let keeps_all = EventFilter {
                        tab: true,
                        horizontal_arrows: true,
                        vertical_arrows: true,
                        escape: true,
                    };
                    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_all));
                }
            }
        };
        if is_wide {
            widgets::two_columns(ui, 0.42, 8.0, |left, right| {
                left.add_space(10.0);
                widgets::paragraph(left, &title, theme::bold(18.0), INK);
                right.horizontal(show_slots);
            });
        } else {
            widgets::paragraph(ui, &title, theme::bold(18.0), INK);
            ui.horizontal(&mut show_slots);
        }
    }
}
