//! The game's menu: the ways to play on its front page, and the rest a press away.

mod form;

use arcade_ui::theme::{self, INK};
use arcade_ui::waiting::{self, Summary};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Exit, Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use store::Archive;

use crate::look::{self, YELLOW};
use form::Form;
pub(crate) use form::KIND;

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) enum Page {
    Front,
    Form,
    Tools,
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
    Turn(Page),
    Exit(Exit),
}

pub(crate) struct Menu {
    pub(crate) form: Form,
    pub(crate) page: Page,
}

impl Menu {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        Self { form: Form::load(archive), page: Page::Front }
    }

    /// `details` are the second lines of the campaign, the daily field, the weekly field and the school.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        unfinished: &[Summary],
        details: &[Message; 4],
    ) -> Option<Choice> {
        let shown = ui.push_id(self.page, |ui| match self.page {
            Page::Front => self.show_front(ui, shell, unfinished, details),
            Page::Form => self.show_form(ui, shell),
            Page::Tools => show_tools(ui, shell),
        });
        let choice = shown.inner?;
        if matches!(choice, Choice::NewGame) {
            self.form.remember(&shell.archive);
        }
        self.form.drop_mistakes();
        // Whatever is chosen, the way back is to the front page, where Continue is.
        self.page = Page::Front;
        Some(choice)
    }

    fn show_front(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        unfinished: &[Summary],
        details: &[Message; 4],
    ) -> Option<Choice> {
        let text = &shell.text;
        let narrow = theme::is_narrow(ui.max_rect());
        let errands = [
            ("mines-campaign", Choice::Campaign),
            ("mines-daily", Choice::Daily),
            ("mines-weekly", Choice::Weekly),
            ("mines-school", Choice::School),
        ];
        let errands = errands
            .into_iter()
            .zip(details)
            .map(|((key, choice), detail)| {
                (Button::new(text.get(key)).detail(Some(text.say(detail))), choice)
            })
            .collect();
        let others = [
            ("statistics", Choice::Statistics),
            ("mines-tools", Choice::Turn(Page::Tools)),
            ("settings", Choice::Exit(Exit::Settings)),
            ("quit", Choice::Exit(Exit::Hall)),
        ];
        let others = others.map(|(key, choice)| (Button::new(text.get(key)), choice)).into();
        let choice = widgets::page(ui, 800.0, |ui| {
            show_title(ui, text, narrow);
            ui.add_space(8.0);
            let played = if narrow {
                self.show_start(ui, shell, unfinished).or(widgets::doors(ui, errands))
            } else {
                widgets::two_columns(ui, 0.58, 24.0, |left, right| {
                    self.show_start(left, shell, unfinished).or(widgets::doors(right, errands))
                })
            };
            ui.add_space(16.0);
            played.or(widgets::door_rows(ui, if narrow { 2 } else { 4 }, others))
        });
        choice.or(widgets::backing_out(ui, shell).then_some(Choice::Exit(Exit::Hall)))
    }

    fn show_start(&mut self, ui: &mut Ui, shell: &Shell, unfinished: &[Summary]) -> Option<Choice> {
        let text = &shell.text;
        let mut starts = Vec::new();
        if let Some(last) = unfinished.first() {
            let button = Button::new(text.get("continue")).icon(Icon::Play).detail(Some(last.in_one_line()));
            starts.push((button.primary(true), Choice::Continue));
        }
        if let Some(door) = waiting::door(shell, unfinished.len()) {
            starts.push((door, Choice::Waiting));
        }
        starts.push((self.form.start_button(text).primary(unfinished.is_empty()), Choice::NewGame));
        let start = widgets::doors(ui, starts);
        self.form.show_presets(ui, text);
        let custom =
            Button::new(text.get("mines-custom-field")).detail(Some(text.get("mines-custom-field-note")));
        start.or(widgets::doors(ui, vec![(custom, Choice::Turn(Page::Form))]))
    }

    fn show_form(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Choice> {
        let text = &shell.text;
        widgets::page(ui, 720.0, |ui| {
            let is_leaving = widgets::header(ui, shell, &text.get("mines-custom-field"), |_| {});
            let is_entered = self.form.show(ui, text);
            let is_pressed = ui.add(self.form.start_button(text).wide().primary(true)).clicked();
            if is_entered || is_pressed {
                Some(Choice::NewGame)
            } else {
                is_leaving.then_some(Choice::Turn(Page::Front))
            }
        })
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

fn show_tools(ui: &mut Ui, shell: &Shell) -> Option<Choice> {
    let text = &shell.text;
    let tools = [
        ("mines-open", shell.about_dropping("mines-open-note"), Choice::Open),
        ("mines-editor", Message::new("mines-editor-note"), Choice::Editor),
        ("mines-habits", Message::new("mines-habits-pitch"), Choice::Habits),
        ("together", Message::new("together-pitch"), Choice::Exit(Exit::Together)),
    ];
    let tools = tools
        .map(|(key, detail, choice)| (Button::new(text.get(key)).detail(Some(text.say(&detail))), choice));
    widgets::submenu(ui, shell, &text.get("mines-tools"), tools.into(), Choice::Turn(Page::Front))
}
