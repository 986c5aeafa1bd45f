//! The game's menu, with the form that describes the next board.

use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::waiting::{self, Summary};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Exit, Message, Shell, Text};
use egui::{Key, Sense, Ui, vec2};
use mines_rules::{FirstClick, Preset, Setup, Size, SizeError, Step, Variant};
use serde::{Deserialize, Serialize};
use store::{Archive, Document};

use crate::look::{self, YELLOW};
use crate::{variants, words};

const FORM: &str = "mines-board.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<StoredForm>(FORM);

/// The last board that was started from the form.
#[derive(Serialize, Deserialize)]
struct StoredForm {
    width: u32,
    height: u32,
    mines: u32,
    first_click: FirstClick,
    #[serde(flatten)]
    variant: Variant,
}

impl Document for StoredForm {
    const VERSION: u32 = 1;
}

pub(crate) enum Choice {
    Continue,
    Waiting,
    NewGame,
    Daily,
    Weekly,
    Campaign,
    Editor,
    School,
    Habits,
    Open,
    Statistics,
    Exit(Exit),
}

pub(crate) struct Menu {
    /// Width, height and mines, as they are typed.
    fields: [String; 3],
    first_click: FirstClick,
    variant: Variant,
    /// The last valid size that the fields held.
    size: Size,
}

fn fields_of(size: Size) -> [String; 3] {
    [size.width(), size.height(), size.mines()].map(|number| number.to_string())
}

impl Menu {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        let revive = |form: StoredForm| {
            Some((
                Size::new(form.width, form.height, form.mines).ok()?.varied(form.variant).ok()?,
                form.first_click,
            ))
        };
        let (size, first_click) =
            archive.take(FORM, revive).unwrap_or((Preset::Beginner.size(), FirstClick::default()));
        Self { fields: fields_of(size), first_click, variant: size.variant(), size }
    }

    pub(crate) fn last_setup(&self) -> Setup {
        Setup::Random { size: self.size, first_click: self.first_click, seed: store::fresh_seed() }
    }

    fn typed_size(&self) -> Result<Size, SizeError> {
        Size::parse(&self.fields[0], &self.fields[1], &self.fields[2])?.varied(self.variant)
    }

    /// The messages are the detail lines of the buttons that they are named after.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        unfinished: &[Summary],
        [campaign, daily, weekly, school]: &[Message; 4],
    ) -> Option<Choice> {
        let more = [
            ("mines-campaign", campaign, Choice::Campaign),
            ("mines-daily", daily, Choice::Daily),
            ("mines-weekly", weekly, Choice::Weekly),
            ("mines-school", school, Choice::School),
            ("mines-editor", &Message::new("mines-editor-note"), Choice::Editor),
            ("mines-open", &shell.about_dropping("mines-open-note"), Choice::Open),
        ];
        let more = more.map(|(key, detail, choice)| {
            (Button::new(shell.text.get(key)).detail(Some(shell.text.say(detail))), choice)
        });
        let narrow = theme::is_narrow(ui.max_rect());
        let choice = widgets::page(ui, 880.0, |ui| {
            show_title(ui, &shell.text, narrow);
            if narrow {
                let start = self.show_start(ui, shell, unfinished);
                start
                    .or(self.show_form(ui, &shell.text))
                    .or(widgets::doors(ui, more.into()))
                    .or(show_other_doors(ui, &shell.text))
            } else {
                let above = widgets::two_columns(ui, 0.38, 32.0, |left, right| {
                    let start = self.show_start(left, shell, unfinished);

                    start.or(show_other_doors(left, &shell.text)).or(self.show_form(right, &shell.text))
                });
                let mut doors = more.into_iter();
                (0..2).fold(above, |chosen, _| {
                    ui.columns(3, |columns| {
                        columns
                            .iter_mut()
                            .zip(&mut doors)
                            .fold(chosen, |chosen, (ui, door)| widgets::doors(ui, vec![door]).or(chosen))
                    })
                })
            }
        });
        if let Some(Choice::NewGame) = choice {
            let width = self.size.width();
            let height = self.size.height();
            let mines = self.size.mines();
            shell.archive.write(
                FORM,
                &StoredForm { width, height, mines, first_click: self.first_click, variant: self.variant },
            );
        }
        choice.or(widgets::backing_out(ui, shell).then_some(Choice::Exit(Exit::Hall)))
    }

    fn show_start(&self, ui: &mut Ui, shell: &Shell, unfinished: &[Summary]) -> Option<Choice> {
        let text = &shell.text;
        let mut choice = None;
        if let Some(last) = unfinished.first() {
            let button = Button::new(text.get("continue")).icon(Icon::Play).detail(Some(last.in_one_line()));
            if ui.add(button.wide().primary(true)).clicked() {
                choice = Some(Choice::Continue);
            }
        }
        if waiting::door(shell, unfinished.len()).is_some_and(|door| ui.add(door.wide()).clicked()) {
            choice = Some(Choice::Waiting);
        }
        let wrong = self.typed_size().err().map(|error| text.say(&words::size_message(error)));
        let detail = if wrong.is_some() {
            text.get("mines-fix-board")
        } else {
            words::with_variant(text, words::dimensions(self.size), self.variant)
        };
        let button = Button::new(text.get("new-game")).detail(Some(detail)).disabled_because(wrong);
        if ui.add(button.wide().primary(unfinished.is_empty())).clicked() {
            choice = Some(Choice::NewGame);
        }
        choice
    }

    /// Enter in one of the fields starts the game.
    fn show_form(&mut self, ui: &mut Ui, text: &Text) -> Option<Choice> {
        widgets::panel(ui, |ui| {
            let font = theme::bold(if ui.available_width() < 400.0 { 16.0 } else { 18.0 });
            widgets::caption(ui, &text.get("mines-field"));
            let presets = Preset::ALL.map(|preset| {
                let button = Button::new(words::preset_name(text, preset)).font(font.clone());
                (preset, button.detail(Some(words::dimensions(preset.on(self.variant)))))
            });
            if let Some(preset) =
                widgets::choice(ui, self.typed_size().ok().and_then(Preset::of), presets.into())
            {
                self.fields = fields_of(preset.on(self.variant));
            }
            let entered = self.show_fields(ui, text);
            let preset = self.typed_size().ok().and_then(Preset::of);
            let before = self.variant;
            self.variant = variants::choose(ui, text, before);
            if let Some(preset) = preset.filter(|_| self.variant != before) {
                self.fields = fields_of(preset.on(self.variant));
            }

            widgets::caption(ui, &text.get("mines-first-click"));
            let rules = [FirstClick::NoGuess, FirstClick::Opening, FirstClick::Safe, FirstClick::Any];
            for row in rules.chunks(if ui.available_width() < 440.0 { 2 } else { 4 }) {
                let buttons = row.iter().map(|&rule| {
                    (rule, Button::new(words::first_click_name(text, rule)).font(theme::bold(16.0)))
                });
                let current = self.first_click.min(FirstClick::NoGuess);
                self.first_click =
                    widgets::choice(ui, Some(current), buttons.collect()).unwrap_or(self.first_click);
            }
            if self.first_click.is_no_guess() {
                let grades: Vec<FirstClick> =
                    [FirstClick::NoGuess].into_iter().chain(Step::ALL.map(FirstClick::Graded)).collect();
                let name =
                    text.get(&format!("mines-step-{}", self.first_click.grade().map_or("any", Step::name)));
                self.first_click =
                    variants::cycle(ui, text.get("mines-hardest-step"), &grades, self.first_click, name);
            }

            let (note, colour) = match self.typed_size() {
                Ok(size) => {
                    self.size = size;
                    let (promise, weakened) = words::rule_promise(text, self.first_click, size);
                    (
                        format!("{promise} {}", words::variant_note(text, self.variant)),
                        if weakened { YELLOW } else { DIM },
                    )
                }
                Err(error) => (text.say(&words::size_message(error)), BAD),
            };
            ui.scope(|ui| {
                // Room for two lines, so that the page holds still while the player types.
                ui.set_min_height(44.0);
                widgets::paragraph(ui, note, theme::reading(16.0), colour);
            });
            (entered && self.typed_size().is_ok()).then_some(Choice::NewGame)
        })
    }

    fn show_fields(&mut self, ui: &mut Ui, text: &Text) -> bool {
        let wrong = self.typed_size().err().map(|error| match error {
            SizeError::Width | SizeError::TooSmallToWrap | SizeError::TooLargeForRule => 0,
            SizeError::Height => 1,
            SizeError::Mines { .. } => 2,
        });
        let mut left_a_field = false;
        ui.columns(3, |columns| {
            for (index, key) in ["mines-width", "mines-height", "mines-mines"].into_iter().enumerate() {
                let ui = &mut columns[index];
                let digits = &mut self.fields[index];
                let field = widgets::number_field(ui, &text.get(key), digits, wrong == Some(index));
                left_a_field |= field.lost_focus();
            }
        });
        left_a_field && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

fn show_title(ui: &mut Ui, text: &Text, narrow: bool) {
    let title = text.get("mines-title");
    widgets::centred(ui, &title, theme::pixel_fitting(&title, ui.available_width(), 56.0), YELLOW);
    ui.add_space(8.0);
    let (tape, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    look::tape(ui.painter(), tape);
    widgets::centred(ui, text.get("mines-story"), theme::reading(if narrow { 16.0 } else { 20.0 }), INK);
}

fn show_other_doors(ui: &mut Ui, text: &Text) -> Option<Choice> {
    let doors = [
        ("statistics", Choice::Statistics),
        ("mines-habits", Choice::Habits),
        ("settings", Choice::Exit(Exit::Settings)),
        ("quit", Choice::Exit(Exit::Hall)),
    ];
    widgets::doors(ui, doors.map(|(key, choice)| (Button::new(text.get(key)), choice)).into())
}
