//! The server's side of a race or of co-op. Time reaches it as milliseconds from the start.

use sim::Game;

use super::{Contest, PENALTY_MS, Report, SPARE_LIVES, Sight, Standing, Update};
use crate::{Cell, Command, Face, Layout, Mines, Move, Setup, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everybody,
    Seat(usize),
    Watchers,
}

#[derive(Clone)]
struct Ground {
    game: Mines,
    blown: Vec<Cell>,
}

impl Ground {
    fn sight(&self, cell: Cell) -> Sight {
        match self.game.face(cell) {
            Some(Face::Open(number)) => Sight::Open(number),
            Some(Face::Flag) if self.blown.contains(&cell) => Sight::Blown,
            Some(Face::Flag) => Sight::Flag,
            _ => Sight::Hidden,
        }
    }

    /// Returns the cells that the move changed.
    fn play(&mut self, action: Move) -> Vec<Cell> {
        match self.game.apply(&Command { at_ms: 0, action }, &mut Vec::new()) {
            Ok(()) => self.game.changed_cells().collect(),
            Err(_) => Vec::new(),
        }
    }

    /// The first mine that a move would open.
    fn mine_under(&self, action: Move) -> Option<Cell> {
        let game = &self.game;
        let targets = match (action, game.face(action.cell())?) {
            (Move::Open(cell), Face::Hidden) => vec![cell],
            (Move::Chord(cell), Face::Open(number)) => game.chord_targets(cell, number).ok()?,
            _ => return None,
        };
        targets.into_iter().find(|&cell| game.layout().is_some_and(|layout| layout.is_mine(cell)))
    }
}

pub struct Umpire {
    contest: Contest,
    /// One for each racer, or one for the team.
    grounds: Vec<Ground>,
    standings: Vec<Standing>,
    has_begun: bool,
}

impl Umpire {
    /// `start` is opened for everybody, and shown when the clock starts. The field has at most 255 cells to a side.
    pub fn new(contest: Contest, layout: Layout, start: Cell, seats: usize) -> Self {
        let size = layout.size();
        let mut ground = Ground { game: Mines::new(Setup::Fixed(layout)), blown: Vec::new() };
        let left = size.cells() - size.mines() - ground.play(Move::Open(start)).len() as u32;
        Self {
            contest,
            grounds: vec![ground; if contest == Contest::Race { seats } else { 1 }],
            standings: vec![
                Standing {
                    left: left as u16,
                    ended_ms: (left == 0).then_some(0),
                    ..Standing::default()
                };
                seats
            ],
            has_begun: false,
        }
    }

    pub fn has_ended_for(&self, seat: usize) -> bool {
        self.standings[seat].ended_ms.is_some()
    }

    /// Returns true once, when the clock has started. Everybody is then to be welcomed again.
    pub fn begins(&mut self, clock_ms: i64) -> bool {
        clock_ms >= 0 && !std::mem::replace(&mut self.has_begun, true)
    }

    /// What the player of a seat, or a watcher, needs in order to join.
    pub fn welcome(&self, seat: Option<usize>, clock_ms: i64) -> Vec<Update> {
        let size = self.grounds[0].game.size();
        let field = Update::Field {
            contest: self.contest,
            width: size.width() as u8,
            height: size.height() as u8,
            mines: size.mines() as u16,
            seat: seat.map(|seat| seat as u8),
        };
        let sights = size.all_cells().map(|cell| (cell, self.sight(seat, cell)));
        let cells = sights.filter(|&(_, sight)| self.has_begun && sight != Sight::Hidden).collect();
        vec![field, Update::Cells { from: None, cells }, self.standings(clock_ms)]
    }

    fn standings(&self, clock_ms: i64) -> Update {
        Update::Standings { clock_ms, standings: self.standings.clone() }
    }

    /// A watcher of a race sees only what every racer has opened, or a racer could watch the leader in a second window.
    fn sight(&self, seat: Option<usize>, cell: Cell) -> Sight {
        let is_open = |ground: &Ground| matches!(ground.sight(cell), Sight::Open(_));
        match (self.contest, seat) {
            (Contest::Race, Some(seat)) => self.grounds[seat].sight(cell),
            (Contest::Race, None) if !self.grounds.iter().all(is_open) => Sight::Hidden,
            _ => self.grounds[0].sight(cell),
        }
    }

    /// Takes a seat's report, and returns who is to be told what.
    pub fn hear(&mut self, seat: usize, report: Report, clock_ms: i64) -> Vec<(Audience, Update)> {
        let (Report::Open(cell) | Report::Chord(cell) | Report::Flag(cell, _) | Report::Point(cell)) = report;
        let standing = self.standings[seat];
        let is_race = self.contest == Contest::Race;
        let ground = &mut self.grounds[if is_race { seat } else { 0 }];
        if !self.has_begun || !ground.game.size().contains(cell) {
            return Vec::new();
        }
        let is_free = standing.ended_ms.is_none() && clock_ms >= standing.held_until_ms.into();
        let action = match (report, ground.sight(cell)) {
            (Report::Point(_), _) if is_race => return Vec::new(),
            (Report::Point(_), _) => return vec![(Audience::Everybody, Update::Pointed(seat as u8, cell))],
            (Report::Open(_), _) if is_free => Move::Open(cell),
            (Report::Chord(_), _) if is_free => Move::Chord(cell),
            (Report::Flag(_, true), Sight::Hidden) | (Report::Flag(_, false), Sight::Flag) if is_free => {
                Move::Flag(cell)
            }
            _ => return self.refusal(seat, cell),
        };
        let mine = ground.mine_under(action);
        ground.blown.extend(mine);
        let changed = ground.play(mine.map_or(action, Move::Flag));
        if changed.is_empty() {
            return self.refusal(seat, cell);
        }
        let opened = changed.iter().filter(|&&cell| matches!(ground.sight(cell), Sight::Open(_))).count();
        self.count(seat, opened as u16, mine.is_some(), clock_ms.try_into().unwrap_or(u32::MAX));

        let seen_by = |seat| changed.iter().map(|&cell| (cell, self.sight(seat, cell))).collect::<Vec<_>>();
        let audience = if is_race { Audience::Seat(seat) } else { Audience::Everybody };
        let mut news = vec![(audience, Update::Cells { from: Some(cell), cells: seen_by(Some(seat)) })];
        let mut public = seen_by(None);
        public.retain(|&(_, sight)| is_race && sight != Sight::Hidden);
        if !public.is_empty() {
            news.push((Audience::Watchers, Update::Cells { from: None, cells: public }));
        }
        if opened > 0 || mine.is_some() {
            news.push((Audience::Everybody, self.standings(clock_ms)));
        }
        news
    }

    /// Tells a player what a cell shows, since they may have drawn their move before its answer.
    fn refusal(&self, seat: usize, cell: Cell) -> Vec<(Audience, Update)> {
        vec![(
            Audience::Seat(seat),
            Update::Cells { from: None, cells: vec![(cell, self.sight(Some(seat), cell))] },
        )]
    }

    fn count(&mut self, seat: usize, opened: u16, is_blast: bool, clock_ms: u32) {
        let is_race = self.contest == Contest::Race;
        let own = &mut self.standings[seat];
        own.opened += opened;
        own.blasts = own.blasts.saturating_add(is_blast.into());
        if is_race && is_blast {
            own.held_until_ms = clock_ms.saturating_add(PENALTY_MS);
        }
        let ground = &self.grounds[if is_race { seat } else { 0 }];
        let has_ended =
            ground.game.status() == Status::Won || !is_race && ground.blown.len() > SPARE_LIVES.into();
        let sharers = if is_race { &mut self.standings[seat..=seat] } else { &mut self.standings[..] };
        for standing in sharers {
            standing.left -= opened;
            standing.ended_ms = has_ended.then_some(clock_ms);
        }
    }
}
