//! One game: which moves are legal, what they do, and when it ends.

use serde::{Deserialize, Serialize};
use sim::{Game, Rejected};

use crate::field::{Field, extend_runs};
use crate::{Cell, Face, Layout, Observation, Position, Rule, Run, Setup, Size, fairness};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Plants a flag, or takes it away.
    Flag(Cell),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell)) = self;
        cell
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Time on the game's clock, which stays at zero until the first cell is open.
    pub at_ms: u64,
    pub action: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// [`Mines::changed`] lists the cells.
    Opened {
        from: Cell,
        cells: u32,
    },
    Flagged(Cell),
    Unflagged(Cell),
    Won,
    Lost {
        fatal: Cell,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    setup: Setup,
    /// `None` until a random board's first cell is opened.
    layout: Option<Layout>,
    field: Field,
    status: Status,
    turns: u32,
    flags: u32,
    open_cells: u32,
    moves: Vec<Command>,
    changed: Vec<Run>,
}

impl Mines {
    pub fn new(setup: Setup) -> Self {
        let layout = match &setup {
            Setup::Random { .. } => None,
            Setup::Fixed(layout) => Some(layout.clone()),
        };
        Self::with_layout(setup, layout)
    }

    /// A game with the mines of `layout`, if given, so that a replay does not depend on the generator.
    pub(crate) fn with_layout(setup: Setup, layout: Option<Layout>) -> Self {
        let mut game = Self {
            field: Field::new(setup.size()),
            setup,
            layout: None,
            status: Status::Playing,
            turns: 0,
            flags: 0,
            open_cells: 0,
            moves: Vec::new(),
            changed: Vec::new(),
        };
        if let Some(layout) = layout {
            game.lay(layout);
        }
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn size(&self) -> Size {
        self.setup.size()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Mines less flags, which is negative when there are too many flags.
    pub fn mines_left(&self) -> i64 {
        i64::from(self.size().mines()) - i64::from(self.flags)
    }

    /// The clock at the last move.
    pub fn time_ms(&self) -> u64 {
        self.moves.last().map_or(0, |command| command.at_ms)
    }

    /// What a cell shows, or `None` outside the board.
    pub fn face(&self, cell: Cell) -> Option<Face> {
        self.size().contains(cell).then(|| self.field.face(cell, self.status == Status::Lost))
    }

    /// The faces from `cell`, which must be on the board, to the end of its row.
    pub fn faces_from(&self, cell: Cell) -> impl Iterator<Item = Face> {
        self.field.faces_from(cell, self.status == Status::Lost)
    }

    /// The cells that the last move opened, flagged or unflagged.
    pub fn changed(&self) -> &[Run] {
        &self.changed
    }

    pub(crate) fn changed_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = |run: &Run| {
            let first = Cell::new(run.x.into(), run.y.into());
            (0..i32::from(run.length)).map(move |across| first.moved((across, 0)))
        };
        self.changed.iter().flat_map(cells)
    }

    pub fn moves(&self) -> &[Command] {
        &self.moves
    }

    /// `None` until the mines are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn first_opened(&self) -> Option<Cell> {
        self.moves
            .iter()
            .find(|command| matches!(command.action, Move::Open(_)))
            .map(|command| command.action.cell())
    }

    /// The same game after only its first so many moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::with_layout(self.setup.clone(), self.layout.clone());
        for command in self.moves.iter().take(moves) {
            game.apply(command, &mut Vec::new()).ok();
        }
        game
    }

    /// A game that only displays a position. It has no mines, so it must not be played.
    pub fn showing(position: &Position) -> Self {
        let size = position.size();
        let mut game = Self::new(Setup::Random { size, first_click: crate::FirstClick::Any, seed: 0 });
        for cell in size.all_cells() {
            match position.face(cell) {
                Face::Hidden => {}
                Face::Flag => game.set_flag(cell, true, &mut Vec::new()),
                face => game.field.show(cell, face),
            }
        }
        game
    }

    /// Changes faces in a game that only displays. Returns whether any was different.
    pub(crate) fn redraw(&mut self, faces: impl Iterator<Item = (Cell, Face)>) -> bool {
        self.changed.clear();
        for (cell, face) in faces {
            let before = self.field.face(cell, false);
            if before != face {
                self.field.show(cell, face);
                if face == Face::Flag {
                    self.field.toggle_flag(cell);
                }
                self.flags = self.flags + u32::from(face == Face::Flag) - u32::from(before == Face::Flag);
                extend_runs(&mut self.changed, cell.x as usize, cell.y as usize, 1);
            }
        }
        !self.changed.is_empty()
    }

    /// A game that only displays all that a layout hides. It must not be played.
    pub fn exposing(layout: &Layout) -> Self {
        let mut game = Self { status: Status::Lost, ..Self::showing(&Position::unopened(layout.size())) };
        for cell in layout.size().all_cells() {
            game.field.show(cell, layout.face(cell));
        }
        game
    }

    /// Whether there is anything to reason from: a cell that has been opened, or was given.
    pub fn has_clues(&self) -> bool {
        self.turns > 0 || self.layout.as_ref().is_some_and(Layout::has_givens)
    }

    /// Lays mines that were found elsewhere, by [`Setup::layout_for`], unless there are some already.
    pub fn lay(&mut self, layout: Layout) {
        if self.layout.is_none() && layout.size() == self.size() {
            self.open_cells = self.field.lay(&layout);
            self.layout = Some(layout);
            if self.is_cleared() {
                self.status = Status::Won;
            }
        }
    }

    pub(crate) fn neighbours_showing(&self, cell: Cell, face: Face) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(move |&neighbour| self.face(neighbour) == Some(face))
    }

    fn is_cleared(&self) -> bool {
        self.open_cells + self.size().mines() == self.size().cells()
    }

    /// The cells that a chord on `cell` would open.
    pub(crate) fn chord_targets(&self, cell: Cell, number: u8) -> Result<Vec<Cell>, Rejected> {
        // A liar's number rules out more mines only once the higher of its two meanings is flagged.
        let mines = usize::from(number) + usize::from(self.size().rule() == Rule::Liar);
        if self.neighbours_showing(cell, Face::Flag).count() != mines {
            return Err(Rejected("the flags around that cell do not match its number"));
        }
        let targets: Vec<Cell> = self.neighbours_showing(cell, Face::Hidden).collect();
        if targets.is_empty() {
            return Err(Rejected("there is nothing left to open around that cell"));
        }
        Ok(targets)
    }

    fn lay_mines(&mut self, first: Cell) -> Result<(), Rejected> {
        if self.layout.is_none() {
            let none = Rejected(
                "no board that needs no guess was found; try fewer mines, or another first-click rule",
            );
            self.lay(self.setup.layout_for(first, &|| false).ok_or(none)?);
        }
        Ok(())
    }

    fn take_turn(&mut self, from: Cell, targets: &[Cell], events: &mut Vec<Event>) {
        self.turns += 1;
        self.changed.clear();
        let mut fatal = None;
        for &target in targets {
            if self.size().rule() == Rule::Fair {
                if fatal.is_some() {
                    break;
                }
                self.be_fair(target);
            }
            self.field.open(target, &mut self.changed);
            fatal = fatal.or(self.field.is_mine(target).then_some(target));
        }
        let cells = self.changed.iter().map(|run| u32::from(run.length)).sum();
        self.open_cells += cells;
        events.push(Event::Opened { from, cells });

        if let Some(fatal) = fatal {
            self.status = Status::Lost;
            events.push(Event::Lost { fatal });
        } else if self.is_cleared() {
            self.status = Status::Won;
            events.push(Event::Won);
        }
    }

    fn be_fair(&mut self, target: Cell) {
        let moved = self
            .layout
            .as_ref()
            .and_then(|layout| fairness::layout_before(target, &Position::of(self), layout));
        if let Some(layout) = moved {
            self.field.lay_again(&layout);
            self.layout = Some(layout);
        }
    }

    fn set_flag(&mut self, cell: Cell, planted: bool, events: &mut Vec<Event>) {
        self.field.toggle_flag(cell);
        self.flags = if planted { self.flags + 1 } else { self.flags - 1 };
        self.changed.clear();
        extend_runs(&mut self.changed, cell.x as usize, cell.y as usize, 1);
        events.push(if planted { Event::Flagged(cell) } else { Event::Unflagged(cell) });
    }
}

impl Game for Mines {
    type Command = Command;
    type Event = Event;
    type Observation = Observation;

    fn apply(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Rejected> {
        if self.status != Status::Playing {
            return Err(Rejected("the game is over"));
        }
        let at_ms = if self.turns == 0 { 0 } else { command.at_ms };
        if at_ms < self.time_ms() {
            return Err(Rejected("the clock cannot run backward"));
        }
        let face = self.face(command.action.cell()).ok_or(Rejected("that cell is outside the board"))?;
        match (command.action, face) {
            (Move::Open(cell), Face::Hidden) => {
                self.lay_mines(cell)?;
                self.take_turn(cell, &[cell], events);
            }
            (Move::Open(_), Face::Flag) => return Err(Rejected("that cell is flagged")),
            (Move::Flag(cell), Face::Hidden | Face::Flag) => {
                self.set_flag(cell, face == Face::Hidden, events)
            }
            (Move::Open(_) | Move::Flag(_), _) => return Err(Rejected("that cell is already open")),
            (Move::Chord(cell), Face::Open(number)) => {
                let targets = self.chord_targets(cell, number)?;
                self.take_turn(cell, &targets, events);
            }
            (Move::Chord(_), Face::Fogged) => return Err(Rejected("that cell shows no number")),
            (Move::Chord(_), _) => return Err(Rejected("only an open cell can be chorded")),
        }
        self.moves.push(Command { at_ms, action: command.action });
        Ok(())
    }

    fn observe(&self) -> Observation {
        Observation::of(self)
    }
}
