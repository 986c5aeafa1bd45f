//! A board's figures, and the ways to play it, share it and save it. It never shows the mines.

use arcade_ui::job::Job;
use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use mines_rules::{
    Cell, Figures, Layout, Limit, Logic, Mines, Opened, Recording, Replay, Setup, board_code, write_evf,
    write_mbf, write_rawvf, write_tatham, write_text,
};

use crate::files::ReplayFile;
use crate::launch::Launch;
use crate::look::YELLOW;
use crate::tasks::Survey;
use crate::turn::Turn;
use crate::words;

/// Browsers and chat programs cut or refuse much longer links.
const LONGEST_LINK_CELLS: u32 = 30_000;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Mbf,
    Tatham,
    Rawvf,
    Evf,
    Replay,
}

pub(crate) struct Dossier {
    layout: Layout,
    start: Option<Cell>,
    /// The game that was played on this board, if there was one.
    game: Option<Recording>,
    surveying: Job<Survey>,
    survey: Option<(Figures, Logic)>,
}

impl Dossier {
    pub(crate) fn new(
        layout: Layout,
        start: Option<Cell>,
        game: Option<Recording>,
        shell: &mut Shell,
    ) -> Self {
        let mut surveying = Job::default();
        surveying.start(&Survey(Replay::of(&Mines::new(Setup::Fixed(layout.clone()))), start), shell);
        Self { layout, start, game, surveying, survey: None }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        self.survey = self.surveying.poll(ui.ctx(), shell).flatten().or(self.survey.take());
        widgets::page(ui, 720.0, |ui| {
            let back = widgets::header(ui, shell, &shell.text.get("mines-dossier"), |_| {});
            widgets::panel(ui, |ui| self.show_figures(ui, &shell.text));
            let play =
                ui.add(Button::new(shell.text.get("mines-play-board")).icon(Icon::Play).wide().primary(true));
            widgets::panel(ui, |ui| self.show_sharing(ui, shell));
            widgets::panel(ui, |ui| self.show_formats(ui, shell));
            if back {
                Some(Turn::Back)
            } else {
                play.clicked().then(|| Turn::Start(Launch::given(self.layout.clone(), self.start)))
            }
        })
    }

    fn show_figures(&self, ui: &mut Ui, text: &Text) {
        widgets::centred(
            ui,
            words::with_variant(text, words::dimensions(self.layout.size()), self.layout.size().variant()),
            theme::bold(24.0),
            YELLOW,
        );
        let figure = |key, value: fn(Figures) -> u32| {
            (
                text.get(key),
                self.survey.as_ref().map_or("-".to_owned(), |&(figures, _)| value(figures).to_string()),
                INK,
            )
        };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
        widgets::figures(
            ui,
            rect,
            &[
                figure("mines-bv3", |all| all.bv3),
                figure("mines-openings", |all| all.openings),
                figure("mines-islands", |all| all.islands),
            ],
        );
        let (verdict, colour) = match &self.survey {
            None => (text.get("mines-thinking"), DIM),
            _ if self.start.is_none() && !self.layout.has_givens() => (text.get("mines-no-start"), DIM),
            Some((_, Logic::Clears(step))) => (text.get(&format!("mines-clears-{}", step.name())), GOOD),
            Some((_, Logic::Sticks(_))) => (text.get("mines-is-unfair"), DIM),
        };
        widgets::centred(ui, verdict, theme::reading(16.0), colour);
    }

    fn show_sharing(&self, ui: &mut Ui, shell: &mut Shell) {
        widgets::caption(ui, &shell.text.get("mines-share-note"));
        let too_long = (self.layout.size().cells() > LONGEST_LINK_CELLS)
            .then(|| shell.text.get("mines-too-large-for-link"));
        let link = shell
            .host
            .address()
            .map(|address| ("mines-copy-link", format!("{address}?game=mines&board="), too_long));
        let ways: Vec<_> = link.into_iter().chain([("mines-copy-code", String::new(), None)]).collect();
        ui.columns(ways.len(), |columns| {
            for (ui, (key, before, obstacle)) in columns.iter_mut().zip(ways) {
                if ui.add(Button::new(shell.text.get(key)).disabled_because(obstacle).wide()).clicked() {
                    shell
                        .host
                        .copy(before + &board_code(&self.layout, self.start), Message::new("mines-copied"));
                }
            }
        });
    }

    fn show_formats(&self, ui: &mut Ui, shell: &mut Shell) {
        widgets::caption(ui, &shell.text.get("mines-save-as"));
        let formats = [
            (Format::Text, "text", "txt"),
            (Format::Mbf, "mbf", "mbf"),
            (Format::Tatham, "tatham", "tatham.txt"),
            (Format::Rawvf, "rawvf", "rawvf"),
            (Format::Evf, "evf", "evf"),
            (Format::Replay, "replay", "json"),
        ];
        let across = if ui.available_width() < 500.0 { 2 } else { 3 };
        for row in formats[..if self.game.is_some() { 6 } else { 3 }].chunks(across) {
            ui.columns(across, |columns| {
                for (ui, &(format, key, extension)) in columns.iter_mut().zip(row) {
                    if ui
                        .add(
                            Button::new(shell.text.get(&format!("mines-format-{key}")))
                                .icon(Icon::Save)
                                .wide(),
                        )
                        .clicked()
                    {
                        let size = self.layout.size();
                        match self.write(format) {
                            Ok(bytes) => shell.host.offer_file(
                                &format!(
                                    "mines-{}x{}-{}.{extension}",
                                    size.width(),
                                    size.height(),
                                    size.mines()
                                ),
                                bytes,
                            ),
                            Err(limit) => shell.notices.inform(crate::causes::of_limit(limit)),
                        }
                    }
                }
            });
        }
    }

    fn write(&self, format: Format) -> Result<Vec<u8>, Limit> {
        let line = |text: String| (text + "\n").into_bytes();
        let game = self.game.as_ref();
        Ok(match format {
            Format::Text => write_text(&Opened::Board { layout: self.layout.clone(), start: self.start })
                .unwrap_or_default()
                .into_bytes(),
            Format::Mbf => write_mbf(&self.layout)?,
            Format::Tatham => line(write_tatham(&self.layout, self.start)?),
            Format::Rawvf => write_rawvf(game.ok_or(Limit::NoMoves)?)?.into_bytes(),
            Format::Evf => write_evf(game.ok_or(Limit::NoMoves)?)?,
            Format::Replay => {
                game.map(|game| store::encode(&ReplayFile(Replay::of_recording(game)))).unwrap_or_default()
            }
        })
    }
}
