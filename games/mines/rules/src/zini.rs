//! ZiNi: how few clicks clear a board for a player who knows its mines and always takes the most gainful chord.

use sim::Game;

use crate::{Cell, Command, Face, Layout, Mines, Move, Plot, Rule, Setup, Variant};

/// The work grows with the square of the cells, so a larger board gets no ZiNi.
pub const MOST_ZINI_CELLS: u32 = 10_000;
const MS_PER_CLICK: u64 = 400;

/// What opening a cell does for the 3BV.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    /// A mine, or a number that an opening will show.
    Worthless,
    /// A number that touches no opening.
    Inland,
    /// An empty cell, with the place in row order of its opening's first cell.
    Opening(usize),
}

fn play(game: &mut Mines, action: Move) {
    game.apply(&Command { at_ms: game.time_ms() + MS_PER_CLICK, action }, &mut Vec::new()).ok();
}

/// A game for a player who knows the mines, which the Fair rule would take for guessing.
fn all_knowing(layout: &Layout) -> Mines {
    let variant = layout.size().variant();
    let rule = if variant.rule == Rule::Fair { Rule::Classic } else { variant.rule };
    Mines::new(Setup::Fixed(
        layout.clone().varied(Variant { rule, ..variant }).expect("the classic rule fits any board"),
    ))
}

/// The ground of each cell in row order.
pub(crate) fn survey(layout: &Layout) -> Vec<Ground> {
    let size = layout.size();
    let mut game = all_knowing(layout);
    let unopened = |cell| {
        if layout.is_mine(cell) || game.face(cell) != Some(Face::Hidden) {
            Ground::Worthless
        } else {
            Ground::Inland
        }
    };
    let mut grounds: Vec<Ground> = size.all_cells().map(unopened).collect();
    for (first, cell) in size.all_cells().enumerate() {
        if grounds[first] == Ground::Inland && layout.spreads(cell) {
            play(&mut game, Move::Open(cell));
            for opened in game.changed_cells() {
                let is_empty = layout.spreads(opened);
                grounds[size.index(opened)] =
                    if is_empty { Ground::Opening(first) } else { Ground::Worthless };
            }
        }
    }
    grounds
}

struct Player<'a> {
    layout: &'a Layout,
    grounds: Vec<Ground>,
    game: Mines,
    /// For each cell, what [`Self::premium`] last gave.
    premiums: Vec<i32>,
}

impl Player<'_> {
    /// The ground of a cell that is still hidden.
    fn gain(&self, cell: Cell) -> Option<Ground> {
        let ground = self.grounds[self.layout.size().index(cell)];
        (self.game.face(cell) == Some(Face::Hidden) && ground != Ground::Worthless).then_some(ground)
    }

    /// The 3BV that a chord on `cell` would clear, less the clicks to open it, flag around it and chord.
    fn premium(&self, cell: Cell) -> i32 {
        let size = self.layout.size();
        if matches!(self.layout.plot(cell), Plot::Mine | Plot::Hole)
            || matches!(self.grounds[size.index(cell)], Ground::Opening(_))
        {
            return -1;
        }
        let mut gains = Vec::new();
        for ground in size.neighbours(cell).chain([cell]).filter_map(|near| self.gain(near)) {
            if ground == Ground::Inland || !gains.contains(&ground) {
                gains.push(ground);
            }
        }
        let flags =
            self.game.neighbours_showing(cell, Face::Hidden).filter(|&near| self.layout.is_mine(near));
        gains.len() as i32 - flags.count() as i32 - 1 - i32::from(self.game.face(cell) == Some(Face::Hidden))
    }

    fn click(&mut self, action: Move) {
        let size = self.layout.size();
        play(&mut self.game, action);
        let changed = self.game.changed_cells().flat_map(|cell| size.neighbours(cell).chain([cell]));
        for cell in changed.collect::<Vec<_>>() {
            self.premiums[size.index(cell)] = self.premium(cell);
        }
    }
}

/// The game that ZiNi counts the moves of. `None` if the board is too large, or has cells that cannot be chorded as usual.
pub fn short_way(layout: &Layout) -> Option<Mines> {
    let size = Some(layout.size())
        .filter(|size| size.cells() <= MOST_ZINI_CELLS && size.rule().twist_odds().is_none())?;
    let game = all_knowing(layout);
    let mut player = Player { layout, grounds: survey(layout), game, premiums: Vec::new() };
    player.premiums = size.all_cells().map(|cell| player.premium(cell)).collect();
    // Other programs break ties by columns, and the count depends on that.
    let rows = move |x| (0..size.height() as i32).map(move |y| Cell::new(x, y));
    let by_columns = || (0..size.width() as i32).flat_map(rows);
    while let Some(plain) = by_columns().find(|&cell| player.gain(cell).is_some()) {
        let premium = |cell: &Cell| player.premiums[size.index(*cell)];
        let Some(best) = by_columns().filter(|cell| premium(cell) >= 0).min_by_key(|cell| -premium(cell))
        else {
            player.click(Move::Open(plain));
            continue;
        };
        player.click(Move::Open(best));
        for mine in size.neighbours(best).filter(|&near| layout.is_mine(near)) {
            if player.game.face(mine) == Some(Face::Hidden) {
                player.click(Move::Flag(mine));
            }
        }
        player.click(Move::Chord(best));
    }
    Some(player.game)
}
