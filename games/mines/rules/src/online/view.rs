//! What a player has been told of a shared field.

use super::{Contest, Report, Sight, Standing, Update};
use crate::{Cell, Event, Face, Mines, Move, Position, Size};

/// An update that fits no field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

pub struct View {
    pub contest: Contest,
    /// `None` for a watcher.
    pub seat: Option<usize>,
    /// It has no mines, and is only to be drawn.
    pub shown: Mines,
    pub blown: Vec<Cell>,
    pub standings: Vec<Standing>,
    /// Where each of a team's seats points.
    pub cursors: Vec<Option<Cell>>,
}

impl View {
    /// `update` must be the first of a welcome.
    pub fn new(update: &Update) -> Result<Self, Malformed> {
        let &Update::Field { contest, width, height, mines, seat } = update else { return Err(Malformed) };
        let size = Size::new(width.into(), height.into(), mines.into()).map_err(|_| Malformed)?;
        Ok(Self {
            contest,
            seat: seat.map(usize::from),
            shown: Mines::showing(&Position::unopened(size)),
            blown: Vec::new(),
            standings: Vec::new(),
            cursors: Vec::new(),
        })
    }

    /// Returns what has happened, to be shown and heard.
    pub fn hear(&mut self, update: Update) -> Result<Option<Event>, Malformed> {
        match update {
            Update::Field { .. } => *self = Self::new(&update)?,
            Update::Cells { from, cells } => return self.show(from, &cells),
            Update::Standings { standings, .. } => {
                self.cursors.resize(standings.len(), None);
                self.standings = standings;
            }
            Update::Pointed(seat, cell) if self.shown.size().contains(cell) => {
                *self.cursors.get_mut(usize::from(seat)).ok_or(Malformed)? = Some(cell);
            }
            Update::Pointed(..) => return Err(Malformed),
        }
        Ok(None)
    }

    fn show(&mut self, from: Option<Cell>, cells: &[(Cell, Sight)]) -> Result<Option<Event>, Malformed> {
        let size = self.shown.size();
        let is_sound =
            |&(cell, sight): &(Cell, Sight)| size.contains(cell) && !matches!(sight, Sight::Open(9..));
        if !cells.iter().all(is_sound) || from.is_some_and(|cell| !size.contains(cell)) {
            return Err(Malformed);
        }
        let face = |sight| match sight {
            Sight::Hidden => Face::Hidden,
            Sight::Flag | Sight::Blown => Face::Flag,
            Sight::Open(number) => Face::Open(number),
        };
        for &(cell, sight) in cells {
            if sight == Sight::Blown && !self.blown.contains(&cell) {
                self.blown.push(cell);
            }
        }
        let has_changed = self.shown.redraw(cells.iter().map(|&(cell, sight)| (cell, face(sight))));
        let Some((from, &(cell, sight))) = from.zip(cells.first()) else { return Ok(None) };
        Ok(match sight {
            Sight::Blown => Some(Event::Lost { fatal: cell }),
            _ if !has_changed => None,
            Sight::Open(_) => Some(Event::Opened { from, cells: cells.len() as u32 }),
            Sight::Flag => Some(Event::Flagged(cell)),
            Sight::Hidden => Some(Event::Unflagged(cell)),
        })
    }

    /// The report for a move, if it could do anything. A flag is drawn at once, and comes with its event.
    pub fn make(&mut self, action: Move) -> Option<(Report, Option<Event>)> {
        match (action, self.shown.face(action.cell())?) {
            (Move::Open(cell), Face::Hidden) => Some((Report::Open(cell), None)),
            (Move::Chord(cell), Face::Open(number)) => {
                self.shown.chord_targets(cell, number).ok().map(|_| (Report::Chord(cell), None))
            }
            (Move::Flag(cell), face @ (Face::Hidden | Face::Flag)) if !self.blown.contains(&cell) => {
                let plants = face == Face::Hidden;
                let sight = if plants { Sight::Flag } else { Sight::Hidden };
                Some((Report::Flag(cell, plants), self.show(Some(cell), &[(cell, sight)]).ok()?))
            }
            _ => None,
        }
    }

    pub fn own(&self) -> Option<Standing> {
        self.standings.get(self.seat?).copied()
    }

    pub fn is_over(&self) -> bool {
        !self.standings.is_empty() && self.standings.iter().all(|standing| standing.ended_ms.is_some())
    }
}
