//! The wait for a board that needs no guess or has a certain 3BV, and the choice when none is found.

use arcade_ui::Shell;
use arcade_ui::job::Job;
use arcade_ui::theme::{self, INK};
use arcade_ui::widgets::{self, Button};
use egui::{Rect, Ui};
use mines_rules::{Cell, Layout, Mines, Replay};

use super::bars;
use crate::tasks::LayMines;

/// The "searching" sign appears only once the search has taken this long.
const QUIET_SECONDS: f64 = 0.4;

pub(super) enum Outcome {
    Found(Layout),
    Retry,
    /// Play a board that lacks what was searched for.
    Settle,
    GiveUp,
}

pub(super) struct Search {
    pub start: Cell,
    job: Job<LayMines>,
    is_for_bv3: bool,
    began: f64,
}

impl Search {
    pub(super) fn begin(game: &Mines, start: Cell, bv3: Option<[u32; 2]>, shell: &mut Shell) -> Self {
        let mut job = Job::default();
        job.start(&LayMines(Replay::of(game), start, bv3), shell);
        Self { start, job, is_for_bv3: bv3.is_some(), began: shell.now }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, viewport: Rect, shell: &mut Shell) -> Option<Outcome> {
        if let Some(Some(replay)) = self.job.poll(ui.ctx(), shell) {
            return replay.play().ok()?.layout().cloned().map(Outcome::Found);
        }
        let text = &shell.text;
        let is_running = self.job.is_running();
        if is_running && shell.now < self.began + QUIET_SECONDS {
            return None;
        }
        let (key, height) = if is_running { ("mines-searching", 232.0) } else { ("mines-none-found", 376.0) };
        let key = if self.is_for_bv3 { format!("{key}-bv3") } else { key.to_owned() };
        let mut ui = bars::sign(ui, viewport, height, &text.get(&key));
        widgets::paragraph(&mut ui, text.get(&format!("{key}-note")), theme::reading(18.0), INK);
        ui.spacing_mut().item_spacing.y = 8.0;
        let mut doors = vec![(Button::new(text.get("mines-change-board")).primary(true), Outcome::GiveUp)];
        if !is_running {
            doors.push((Button::new(text.get("mines-search-again")), Outcome::Retry));
            doors.push((
                Button::new(text.get(if self.is_for_bv3 { "mines-settle-bv3" } else { "mines-settle" })),
                Outcome::Settle,
            ));
        }
        widgets::doors(&mut ui, doors)
    }
}
