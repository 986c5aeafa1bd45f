//! The screens on which a board is looked at rather than played, and the [`StudyLayout`] that they share.

mod analysis;
mod coach;
mod dossier;
mod review;
mod timeline;
mod verdict;

use arcade_ui::widgets;
use arcade_ui::{Shell, theme};
use egui::{Frame, Layout, Rect, Ui};

use crate::look::{self, PALETTE};
pub(crate) use analysis::Analysis;
pub(crate) use coach::Coach;
pub(crate) use dossier::Dossier;
pub(crate) use review::Reviewing;

const NOTES_WIDTH: f32 = 352.0;

/// A top bar, the place for a board, and notes beside it or below.
pub(crate) struct StudyLayout {
    top: Rect,
    pub board: Rect,
    notes: Rect,
}

impl StudyLayout {
    pub(crate) fn new(screen: Rect) -> Self {
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + look::TOP_BAR);
        let (board, notes) = if theme::is_narrow(screen) && screen.height() > screen.width() {
            rest.split_top_bottom_at_y((rest.top() + rest.height() * 0.6).round())
        } else {
            rest.split_left_right_at_x(rest.right() - NOTES_WIDTH.min(rest.width() * 0.42).round())
        };
        Self { top, board, notes }
    }

    /// Returns whether the player is going back.
    pub(crate) fn show_top(
        &self,
        ui: &mut Ui,
        shell: &Shell,
        title: &str,
        extras: impl FnOnce(&mut Ui),
    ) -> bool {
        look::bar(ui, self.top, self.top.bottom());
        widgets::header(
            &mut widgets::region(ui, "top", self.top.shrink(8.0), Layout::default()),
            shell,
            title,
            extras,
        )
    }

    pub(crate) fn show_notes<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        ui.painter().rect(self.notes, 0.0, PALETTE.panel, (1.0, PALETTE.edge()), egui::StrokeKind::Inside);
        let mut notes = widgets::region(ui, "notes", self.notes, Layout::default());
        widgets::scrolled(&mut notes, "notes", |ui| Frame::new().inner_margin(16).show(ui, contents).inner)
    }
}
