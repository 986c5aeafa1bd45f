//! A position with its answers: a lesson, or a drill made of a mistake.

use serde::{Deserialize, Serialize};

use crate::solver::State;
use crate::{Cell, Position, Rule, Shape, Size, Variant};

/// In `rows`, a hidden cell that can be proved safe is `s`, one that can be proved a mine `m`, and a best guess `g`.
/// `F` is a mine that is flagged from the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    mines: u32,
    rows: Vec<String>,
    #[serde(flatten)]
    variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Safe,
    Mine,
    BestGuess,
    Unproved,
}

/// Each lesson's name, mines and rows. A test checks their answers against the solver.
pub const LESSONS: [(&str, u32, &str); 20] = [
    ("counting", 3, "00000000/01110111/01m101m2/0111012m"),
    ("enough", 3, "00000/01121/01Fsm/01s.."),
    ("steps", 6, "0000000/0111111/01mssms/02s..../01m...."),
    ("one-one", 3, "...../..s../11111/00000"),
    ("one-two", 4, "...../..m../12221/00000"),
    ("one-two-one", 4, "...../smsms/11211/00000"),
    ("one-two-two-one", 6, "......../mssmmssm/11122111/00000000"),
    ("reduction", 5, "...../smsms/12321/01F10/01110"),
    ("hole", 4, "...../.sss./..1../11111/00000"),
    ("corner", 7, "......./.m..s../..31111/..10000/.s10000/..10000/..10000"),
    ("count", 2, "sssss/..s../11111/00000"),
    ("fewest", 2, "sms/2F2/111/000"),
    ("odds", 7, "ggg..../g1g..5./ggg...."),
    ("toss", 7, "g1001../g3102../FF102F./22102../00001.."),
    ("hex", 4, "00000/12210/smmm1/...ss"),
    ("triangle", 2, "0000000/1112111/smsssms"),
    ("wrap", 5, "11...m/11...s/01...s/01...s/01...s/11...s"),
    ("knight", 5, "2...2/..m../.m1m./..s../1...."),
    ("fog", 4, "00000/2~1~1/mmssm/....."),
    ("liar", 4, "11111/21030/msmsm/....."),
];

impl Exercise {
    /// Drills are made only from boards of at most this many cells.
    pub const MOST_CELLS: u32 = 2500;

    /// `rows` are joined by `/`. A lesson that is named after a shape or a rule has it.
    pub fn lesson((name, mines, rows): (&str, u32, &str)) -> Self {
        let shape = Shape::ALL.into_iter().find(|shape| shape.name() == name).unwrap_or_default();
        let rule = Rule::ALL.into_iter().find(|rule| rule.name() == name).unwrap_or_default();
        Self { mines, rows: rows.split('/').map(str::to_owned).collect(), variant: Variant { shape, rule } }
    }

    /// Makes a drill of a position. Only the flags that can be proved right are kept.
    pub(super) fn drill(position: &Position, state: impl Fn(Cell) -> State) -> Self {
        let symbol = |cell| match (position.face(cell), state(cell)) {
            (face, _) if face.is_open() => char::from(crate::position::symbol(face)),
            (_, State::Safe) => 's',
            (_, State::Mine) if position.is_flagged(cell) => 'F',
            (_, State::Mine) => 'm',
            _ => '.',
        };
        let width = position.size().width() as i32;
        let height = position.size().height() as i32;
        let rows = (0..height).map(|y| (0..width).map(|x| symbol(Cell::new(x, y))).collect()).collect();
        Self { mines: position.size().mines(), rows, variant: position.size().variant() }
    }

    /// The position without its answers, or `None` if the rows are not a valid board.
    pub fn position(&self) -> Option<Position> {
        let rows: Vec<String> = self.rows.iter().map(|row| row.replace(['s', 'm', 'g'], ".")).collect();
        let position = crate::text::read_rows(rows.iter().map(String::as_str), self.variant)
            .ok()?
            .with_mines(self.mines)
            .ok()?;
        let is_plain = |size: Size| {
            self.rows.len() == size.height() as usize
                && self.rows.iter().all(|row| row.len() == size.width() as usize)
        };
        is_plain(position.size()).then_some(position)
    }

    /// `None` for a cell that is open, flagged from the start, or off the board.
    pub fn answer(&self, cell: Cell) -> Option<Answer> {
        match self.rows.get(cell.y as usize)?.as_bytes().get(cell.x as usize)? {
            b's' => Some(Answer::Safe),
            b'm' => Some(Answer::Mine),
            b'g' => Some(Answer::BestGuess),
            b'.' => Some(Answer::Unproved),
            _ => None,
        }
    }
}
