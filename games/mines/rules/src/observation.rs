//! The game as a bot or a page's script sees it.

use serde::Serialize;

use crate::field::extend_runs;
use crate::{Cell, Face, Mines, Run, Status, Variant};

/// Larger boards are described by what changed, unless their rows are asked for.
const MOST_CELLS_IN_ROWS: u32 = 65_536;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Observation {
    pub status: Status,
    pub width: u32,
    pub height: u32,
    pub mines: u32,
    pub turns: u32,
    #[serde(flatten)]
    pub variant: Variant,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<String>>,
    /// `(x, y, text)`: the cells from `x` rightward in row `y` now read `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed: Option<Vec<(u16, u16, String)>>,
}

impl Observation {
    pub(crate) fn of(game: &Mines) -> Self {
        if game.size().cells() <= MOST_CELLS_IN_ROWS {
            return Self::with_rows(game);
        }
        let mut runs = game.changed().to_vec();
        if let (Status::Lost, Some(layout)) = (game.status(), game.layout()) {
            let width = game.size().width() as usize;
            for index in layout.mines() {
                extend_runs(&mut runs, index % width, index / width, 1);
            }
        }
        let changed = runs.into_iter().map(|run| (run.x, run.y, text_of(game, run))).collect();
        Self { changed: Some(changed), ..Self::header(game) }
    }

    /// The whole position, however large the board.
    pub fn with_rows(game: &Mines) -> Self {
        let width = game.size().width() as u16;
        let height = game.size().height() as u16;
        let rows = (0..height).map(|y| text_of(game, Run { x: 0, y, length: width })).collect();
        Self { rows: Some(rows), ..Self::header(game) }
    }

    fn header(game: &Mines) -> Self {
        let size = game.size();
        Self {
            status: game.status(),
            width: size.width(),
            height: size.height(),
            mines: size.mines(),
            turns: game.turns(),
            variant: size.variant(),
            rows: None,
            changed: None,
        }
    }
}

fn text_of(game: &Mines, run: Run) -> String {
    let symbol = |face| match face {
        Face::Mine | Face::Fatal | Face::RightFlag => '*',
        face => char::from(crate::position::symbol(face)),
    };
    game.faces_from(Cell::new(run.x.into(), run.y.into())).take(run.length.into()).map(symbol).collect()
}
