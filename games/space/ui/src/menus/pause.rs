//! The pause menu, with the controls beside it.

use arcade_ui::input::Device;
use arcade_ui::theme::{self, BAD, INK};
use arcade_ui::widgets::{self, Answer, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Key, Ui};
use space_player::{Command, Difficulty, Mode, PlayerView};

use crate::actions;
use crate::hud::gauges::fact;
use crate::look::{ACCENT, Ink};
use crate::menus::Leave;

const LONGEST_NAME: usize = 32;

pub(crate) enum Choice {
    Continue,
    Save(String),
    SelfDestruct,
    /// Gives a command, and resumes the game if the flag is `true`.
    Do(Command, bool),
    Leave(Leave),
}

#[derive(Default)]
pub(crate) enum Pause {
    #[default]
    Menu,
    Naming(String),
    /// Asking whether to replace the save that has this name.
    Replacing(String),
    Options,
    Confirming,
    Manual,
}

enum Door {
    Choose(Choice),
    Open(Pause),
}

impl Pause {
    /// `is_taken` says whether this career already has a save of a given name.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        view: &PlayerView<'_>,
        ink: Ink,
        is_taken: &dyn Fn(&str) -> bool,
    ) -> Option<Choice> {
        let narrow = theme::is_narrow(ui.max_rect());
        let door = ui.push_id(std::mem::discriminant(self), |ui| match self {
            Self::Menu => widgets::page(ui, 800.0, |ui| {
                super::headline(ui, &shell.text.get("space-paused"), 40.0, ACCENT);
                if narrow {
                    let door = show_menu(ui, shell, view, is_taken);
                    show_controls(ui, shell);
                    door
                } else {
                    widgets::two_columns(ui, 0.42, 32.0, |left, right| {
                        let door = show_menu(left, shell, view, is_taken);
                        show_controls(right, shell);
                        door
                    })
                }
            }),
            Self::Naming(name) => widgets::page(ui, 440.0, |ui| show_naming(ui, shell, name, is_taken)),
            Self::Replacing(name) => {
                let about = shell.text.say(&Message::new("space-name-taken").with("name", &name));
                let replace = Button::new(shell.text.get("space-replace"));
                Some(match widgets::ask(ui, shell, &shell.text.get("space-save"), &about, None, replace)? {
                    Answer::GoAhead => Door::Choose(Choice::Save(name.clone())),
                    Answer::Keep | Answer::Back => Door::Open(Self::Naming(name.clone())),
                })
            }
            Self::Manual => widgets::page(ui, 720.0, |ui| {
                super::manual::show(ui, shell).then_some(Door::Open(Self::Menu))
            }),
            Self::Options => show_options(ui, shell, view, ink),
            Self::Confirming => widgets::page(ui, 440.0, |ui| show_confirming(ui, shell)),
        });
        let back = match self {
            Self::Menu => (widgets::backing_out(ui, shell) || shell.input.pressed(&actions::PAUSE))
                .then_some(Door::Choose(Choice::Continue)),
            _ => widgets::backing_out(ui, shell).then_some(Door::Open(Self::Menu)),
        };
        let door = door.inner.or(back)?;
        ui.ctx().request_repaint();
        match door {
            Door::Open(next) => {
                *self = next;
                None
            }
            // A switch leaves the player on its page.
            Door::Choose(choice @ (Choice::Do(_, false) | Choice::Leave(Leave::ToggleInk))) => Some(choice),
            Door::Choose(choice) => {
                *self = Self::Menu;
                Some(choice)
            }
        }
    }
}

fn show_menu(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    is_taken: &dyn Fn(&str) -> bool,
) -> Option<Door> {
    let text = &shell.text;
    let button = |key| Button::new(text.get(key));
    let is_career = matches!(view.mode, Mode::Career);
    let unsaved = (!is_career).then(|| text.get("space-only-careers-save"));
    let mut doors = vec![
        (button("continue").icon(Icon::Play).primary(true), Door::Choose(Choice::Continue)),
        (
            button("space-save").disabled_because(unsaved),
            Door::Open(Pause::Naming(free_name(&view.sector.place.name, is_taken))),
        ),
        (button("space-manual"), Door::Open(Pause::Manual)),
    ];
    if view.career.lesson(view.content).is_some() {
        doors
            .push((button("space-skip-opening"), Door::Choose(Choice::Do(Command::SkipOpening(true), true))));
    }
    doors.extend([
        (
            button("space-options").detail(is_career.then(|| text.get("space-options-note"))),
            Door::Open(Pause::Options),
        ),
        (button("settings"), Door::Choose(Choice::Leave(Leave::Settings))),
        (button("quit"), Door::Choose(Choice::Leave(Leave::Menu))),
    ]);
    widgets::doors(ui, doors)
}

fn free_name(place: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{place} {number}"));
    std::iter::once(place.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

fn show_options(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, ink: Ink) -> Option<Door> {
    let text = &shell.text;
    let button = |key| Button::new(text.get(key));
    let paper = button("space-graph-paper").value(text.get(if ink == Ink::Pen { "on" } else { "off" }));
    let mut doors = vec![(paper, Door::Choose(Choice::Leave(Leave::ToggleInk)))];
    if matches!(view.mode, Mode::Career) {
        let difficulty = view.career.difficulty();
        let next = Command::Difficulty(Difficulty::ALL[(difficulty as usize + 1) % Difficulty::ALL.len()]);
        let name = crate::words::of(text, "difficulty", difficulty);
        doors.push((button("space-difficulty").value(name), Door::Choose(Choice::Do(next, false))));
        let price = view.tow().map(|(_, price)| crate::words::signed_credits(text, -i64::from(price)));
        let tow = button("space-tow").disabled_because(price.is_none().then(|| text.get("space-no-tow")));
        doors
            .push((tow.value(price.unwrap_or_default()), Door::Choose(Choice::Do(Command::Tow(true), true))));
    }
    let moored = view.visit.map(|_| text.get("space-not-while-moored"));
    doors.push((button("space-self-destruct").disabled_because(moored), Door::Open(Pause::Confirming)));
    widgets::submenu(ui, shell, &text.get("space-options"), doors, Door::Open(Pause::Menu))
}

fn show_controls(ui: &mut Ui, shell: &Shell) {
    let text = &shell.text;
    let input = &shell.input;
    // A gamepad's D-pad navigates this menu, so its prompts would be empty. The bindings are read directly.
    let key = |action| match input.device() {
        Device::Pad => shell.settings().bindings.button(action).map_or("", |button| button.name()).to_owned(),
        _ => input.prompt(action).to_owned(),
    };
    let with_mouse = |action, button| match input.device() {
        Device::Desk => format!("{} / {}", key(action), text.get(button)),
        _ => key(action),
    };
    let steering = match input.device() {
        Device::Desk => vec![
            ("space-control-turn", format!("{} {}", key(&actions::LEFT), key(&actions::RIGHT))),
            ("space-control-mouse", text.get("space-click")),
        ],
        _ => vec![("space-control-turn", text.get("space-left-stick"))],
    };
    let controls = [
        ("space-control-thrust", key(&actions::THRUST)),
        ("space-control-brake", key(&actions::BRAKE)),
        ("space-control-fire", with_mouse(&actions::FIRE, "space-click")),
        ("space-control-launch", with_mouse(&actions::LAUNCH, "space-right-click")),
        ("space-warp", key(&actions::WARP)),
        ("space-control-target", key(&actions::TARGET)),
        (
            "space-control-zoom",
            format!("{} {}", key(&actions::ZOOM_OUT), with_mouse(&actions::ZOOM_IN, "space-wheel")),
        ),
        ("space-transponder", key(&actions::TRANSPONDER)),
        ("space-jammer", key(&actions::JAMMER)),
        ("space-map", key(&actions::MAP)),
    ];
    widgets::panel(ui, |ui| {
        widgets::caption(ui, &text.get("space-controls"));
        if input.is_touch() {
            widgets::paragraph(ui, text.get("space-hint-touch"), theme::reading(16.0), INK);
        } else {
            for (name, keys) in steering.iter().chain(&controls) {
                fact(ui, &text.get(name), keys);
            }
        }
    });
}

fn show_naming(
    ui: &mut Ui,
    shell: &Shell,
    name: &mut String,
    is_taken: &dyn Fn(&str) -> bool,
) -> Option<Door> {
    let text = &shell.text;
    super::headline(ui, &text.get("space-save"), 32.0, ACCENT);
    let field = widgets::text_field(ui, &text.get("space-save-name"), name, false, LONGEST_NAME);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
        field.request_focus();
    }
    let name = name.trim();
    let save = Button::new(text.get("space-save")).primary(true).default_focus(false);
    let save = save.disabled_because(name.is_empty().then(|| text.get("space-name-it-first")));
    let saving = || {
        if is_taken(name) {
            Door::Open(Pause::Replacing(name.to_owned()))
        } else {
            Door::Choose(Choice::Save(name.to_owned()))
        }
    };
    let door =
        widgets::doors(ui, vec![(save, saving()), (Button::new(text.get("back")), Door::Open(Pause::Menu))]);
    door.or_else(|| (entered && !name.is_empty()).then(saving))
}

fn show_confirming(ui: &mut Ui, shell: &Shell) -> Option<Door> {
    let text = &shell.text;
    super::headline(ui, &text.get("space-self-destruct"), 32.0, BAD);
    widgets::centred(ui, text.get("space-self-destruct-warning"), theme::reading(18.0), INK);
    let doors = vec![
        (Button::new(text.get("back")).primary(true), Door::Open(Pause::Menu)),
        (Button::new(text.get("space-self-destruct-yes")), Door::Choose(Choice::SelfDestruct)),
    ];
    widgets::doors(ui, doors)
}
