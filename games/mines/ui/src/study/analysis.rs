//! Analyses a position that the player has opened: its odds, its best move, and the proof for any cell.

use arcade_ui::theme::{self, BAD, DIM, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::Ui;
use mines_rules::{Contradiction, Mines, Position};

use super::{Coach, StudyLayout};
use crate::board::notes::{self, Mark, whole_percent};
use crate::surface::Surface;
use crate::tasks::{FindHint, FindOdds};
use crate::turn::Turn;
use crate::words;

pub(crate) struct Analysis {
    position: Position,
    shown: Mines,
    surface: Surface,
    coach: Coach,
    /// The mine count as it is typed. `asked_for` is what it was when the coach was last asked.
    mines: String,
    asked_for: Option<String>,
}

impl Analysis {
    pub(crate) fn new(position: Position, has_mines: bool) -> Self {
        let mines = if has_mines { position.size().mines().to_string() } else { String::new() };
        let shown = Mines::showing(&position);
        let surface = Surface::new(position.size());
        Self { position, shown, surface, coach: Coach::default(), mines, asked_for: None }
    }

    /// Starts over, with the number of mines that has been typed.
    fn count_again(&mut self, shell: &mut Shell) {
        self.coach = Coach::default();
        self.asked_for = Some(self.mines.clone());
        let size = self.position.size().with_typed_mines(&self.mines);
        if let Ok(position) = size.and_then(|size| self.position.clone().with_mines(size.mines())) {
            self.coach.weigh(&FindOdds(position.clone()), shell);
            self.coach.ask(&FindHint::Near(position.clone(), self.surface.cursor), shell);
            self.shown = Mines::showing(&position);
            self.position = position;
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        if self.asked_for.as_ref() != Some(&self.mines) {
            self.count_again(shell);
        }
        let layout = StudyLayout::new(ui.max_rect());
        self.surface.place(ui, layout.board, shell);
        let touched = self
            .surface
            .read(ui, shell)
            .into_iter()
            .rev()
            .find_map(|deed| deed.touch)
            .map(|touch| touch.cell());
        if let Some(cell) = touched.filter(|&cell| self.coach.odds.is_some() && self.position.is_hidden(cell))
        {
            self.coach.ask(&FindHint::About(self.position.clone(), cell), shell);
        }
        if let Some(cell) = self.coach.poll(ui.ctx(), shell) {
            self.surface.follow(cell);
        }
        self.surface.paint(ui, &self.shown, shell, |painter, lens| {
            self.coach.paint(painter, lens, &self.shown);
            if let Some(Contradiction::At(cell)) = self.coach.contradiction {
                notes::mark(painter, lens, cell, Mark::Frame(BAD));
            }
        });
        layout.show_notes(ui, |ui| self.show_notes(ui, shell));
        layout.show_top(ui, shell, &shell.text.get("mines-analysis"), |_| {}).then_some(Turn::Back)
    }

    fn show_notes(&mut self, ui: &mut Ui, shell: &Shell) {
        let text = &shell.text;
        let typed = self.position.size().with_typed_mines(&self.mines);
        if widgets::number_field(ui, &text.get("mines-all-mines"), &mut self.mines, typed.is_err()).changed()
        {
            ui.ctx().request_repaint();
        }
        let problem = match (typed, self.coach.contradiction) {
            (Err(_), _) if self.mines.is_empty() => Some(Message::new("mines-type-mines")),
            (Err(error), _) => Some(words::size_message(error)),
            (_, Some(Contradiction::At(cell))) => Some(
                Message::new("mines-contradiction-at").with("row", cell.y + 1).with("column", cell.x + 1),
            ),
            (_, Some(Contradiction::Count)) => Some(Message::new("mines-contradiction-count")),
            (Ok(_), None) => None,
        };
        if let Some(problem) = problem {
            widgets::paragraph(ui, text.say(&problem), theme::bold(18.0), BAD);
            return;
        }
        let unproved = self.coach.odds.as_ref().map(|odds| match odds.at(self.surface.cursor) {
            _ if !self.position.is_hidden(self.surface.cursor) => String::new(),
            chance => text.say(&Message::new("mines-why-unproved").with("risk", whole_percent(chance))),
        });
        let sentence = self.coach.explanation(text, &self.shown).or(unproved).unwrap_or_default();
        widgets::paragraph(ui, sentence, theme::bold(18.0), INK);
        for note in [self.coach.legend(text), text.say(&shell.for_device("mines-ask-why"))] {
            widgets::paragraph(ui, note, theme::reading(16.0), DIM);
        }
    }
}
