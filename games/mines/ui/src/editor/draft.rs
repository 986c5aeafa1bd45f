//! The field that is being drawn, and how it is stored.

use mines_rules::{Cell, Layout, Opened, Plot, Variant, board_code, open};
use serde::{Deserialize, Serialize};
use store::{Archive, Document};

const FILE: &str = "mines-draft.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Stored>(FILE);
pub(super) const SHORTEST_SIDE: u32 = 3;
pub(super) const LONGEST_SIDE: u32 = 40;

#[derive(Serialize, Deserialize)]
struct Stored {
    code: String,
}

impl Document for Stored {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Mine,
    Given,
    Hole,
    Twist,
}

#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub width: u32,
    pub height: u32,
    pub variant: Variant,
    /// The largest field, so that what is cut off comes back when a side grows again.
    plots: Vec<Plot>,
}

fn index(cell: Cell) -> usize {
    (cell.y * LONGEST_SIDE as i32 + cell.x) as usize
}

impl Draft {
    pub(super) fn empty(width: u32, height: u32, variant: Variant) -> Self {
        Self { width, height, variant, plots: vec![Plot::PLAIN; (LONGEST_SIDE * LONGEST_SIDE) as usize] }
    }

    pub(super) fn load(archive: &mut Archive) -> Self {
        let revive = |Stored { code }| {
            let Ok(Opened::Board { layout, .. }) = open(code.as_bytes(), &code, "") else { return None };
            let size = Some(layout.size()).filter(|size| size.width().max(size.height()) <= LONGEST_SIDE)?;
            let mut draft = Self::empty(size.width(), size.height(), size.variant());
            for cell in size.all_cells() {
                draft.plots[index(cell)] = layout.plot(cell);
            }
            Some(draft)
        };
        archive.take(FILE, revive).unwrap_or_else(|| Self::empty(9, 9, Variant::USUAL))
    }

    pub(super) fn save(layout: &Layout, archive: &Archive) {
        archive.write(FILE, &Stored { code: board_code(layout, None) });
    }

    /// `None` if every cell is a mine.
    pub(super) fn layout(&self) -> Option<Layout> {
        let rows = self.plots.chunks(LONGEST_SIDE as usize).take(self.height as usize);
        let plots: Vec<Plot> = rows.flat_map(|row| &row[..self.width as usize]).copied().collect();
        Layout::designed(self.width, self.height, self.variant, &plots).ok()
    }

    /// Puts a tool's mark on a cell, or takes it off.
    pub(super) fn toggle(&mut self, cell: Cell, tool: Tool) {
        let plot = &mut self.plots[index(cell)];
        *plot = match (tool, *plot) {
            (Tool::Mine, Plot::Mine) | (Tool::Hole, Plot::Hole) => Plot::PLAIN,
            (Tool::Mine, _) => Plot::Mine,
            (Tool::Hole, _) => Plot::Hole,
            (_, Plot::Safe { is_given, is_twisted }) => Plot::Safe {
                is_given: is_given ^ (tool == Tool::Given),
                is_twisted: is_twisted ^ (tool == Tool::Twist),
            },
            _ => Plot::Safe { is_given: tool == Tool::Given, is_twisted: tool == Tool::Twist },
        };
    }
}
