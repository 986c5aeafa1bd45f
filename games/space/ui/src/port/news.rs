//! The news tab, and the switching between its pages.

use arcade_ui::widgets::{self, Button};
use arcade_ui::{Shell, theme};
use egui::Ui;

use super::lies::Lies;
use super::{InPort, Request, board, charts, desk};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Tips,
    Board,
    Charts,
    Lies,
}

#[derive(Default)]
pub(super) struct News {
    /// `None` until the tab is first shown.
    page: Option<Page>,
    tip: usize,
    lies: Lies,
}

/// The pages on which the port would pay the player for something.
fn paying(view: &InPort<'_>) -> impl Iterator<Item = Page> {
    let pages = [
        (Page::Board, !view.port.testimonies.is_empty()),
        (Page::Tips, view.port.desk.as_ref().is_some_and(|desk| !desk.bids.is_empty())),
        (Page::Charts, view.port.charts.is_some_and(|room| room.survey_fee > 0)),
    ];
    pages.into_iter().filter(|&(_, pays)| pays).map(|(page, _)| page)
}

pub(super) fn has_something_to_tell(view: &InPort<'_>) -> bool {
    paying(view).next().is_some()
}

impl News {
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
        let text = &shell.text;
        let usual = if desk::is_empty(view) { Page::Board } else { Page::Tips };
        let page = *self.page.get_or_insert_with(|| paying(view).next().unwrap_or(usual));
        let pages = [
            (Page::Tips, "space-tips"),
            (Page::Board, "space-board"),
            (Page::Charts, "space-charts"),
            (Page::Lies, "space-lies"),
        ];
        let buttons = pages.map(|(page, key)| {
            let mark = if paying(view).any(|other| other == page) { " !" } else { "" };
            (page, Button::new(format!("{}{mark}", text.get(key))).font(theme::bold(16.0)))
        });
        if let Some(chosen) = widgets::choice(ui, Some(page), buttons.into()) {
            self.page = Some(chosen);
            ui.ctx().request_repaint();
        }
        match page {
            Page::Tips => desk::show(ui, text, view, &mut self.tip),
            Page::Board => board::show(ui, shell, view),
            Page::Charts => charts::show(ui, text, view),
            Page::Lies => self.lies.show(ui, text, view).map(Request::Do),
        }
    }
}
