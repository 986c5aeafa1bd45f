//! The form that describes the next board.

use arcade_ui::Text;
use arcade_ui::theme::{self, BAD, DIM};
use arcade_ui::widgets::{self, Button};
use egui::{Key, Ui};
use mines_rules::{FirstClick, Preset, Setup, Size, SizeError, Step, Variant};
use serde::{Deserialize, Serialize};
use store::{Archive, Document};

use crate::look::YELLOW;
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

pub(crate) struct Form {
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

impl Form {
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

    pub(super) fn remember(&self, archive: &Archive) {
        let form = StoredForm {
            width: self.size.width(),
            height: self.size.height(),
            mines: self.size.mines(),
            first_click: self.first_click,
            variant: self.variant,
        };
        archive.write(FORM, &form);
    }

    /// The button that starts the board, or says why it cannot.
    pub(super) fn start_button(&self, text: &Text) -> Button {
        let button = Button::new(text.get("new-game"));
        match self.typed_size() {
            Ok(size) => {
                let board = words::with_variant(text, words::dimensions(size), self.variant);
                let first_click = words::first_click_name(text, self.first_click);
                button.detail(Some(format!("{board} · {first_click}")))
            }
            Err(error) => button
                .detail(Some(text.get("mines-fix-board")))
                .disabled_because(Some(text.say(&words::size_message(error)))),
        }
    }

    /// Goes back to the last size that was valid, so that a page without the fields has a board to start.
    pub(super) fn drop_mistakes(&mut self) {
        self.fields = fields_of(self.size);
        self.variant = self.size.variant();
    }

    pub(super) fn show_presets(&mut self, ui: &mut Ui, text: &Text) {
        let font = theme::bold(if ui.available_width() < 400.0 { 16.0 } else { 18.0 });
        let presets = Preset::ALL.map(|preset| {
            let button = Button::new(words::preset_name(text, preset)).font(font.clone());
            (preset, button.detail(Some(words::dimensions(preset.on(self.variant)))))
        });
        if let Some(preset) = widgets::choice(ui, self.typed_size().ok().and_then(Preset::of), presets.into())
        {
            self.size = preset.on(self.variant);
            self.fields = fields_of(self.size);
        }
    }

    /// Returns whether Enter in one of the fields asks to start the game.
    pub(super) fn show(&mut self, ui: &mut Ui, text: &Text) -> bool {
        widgets::panel(ui, |ui| {
            self.show_presets(ui, text);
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
            entered && self.typed_size().is_ok()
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
