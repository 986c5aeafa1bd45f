//! How the player likes to play: the look of the board, what the mouse does, and what to practise.

use arcade_ui::theme::{self, BAD, DIM};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Id, Ui};
use mines_rules::{MOST_ZINI_CELLS, Size};
use serde::{Deserialize, Serialize};
use store::{Archive, Document};

use crate::words;

const HABITS: &str = "mines-habits.json";
pub(crate) const KIND: store::Kind = store::Kind::of::<Habits>(HABITS);
/// In points.
const CELL_SIZES: [u8; 7] = [16, 20, 24, 28, 32, 40, 48];

/// Which mouse buttons chord, besides the middle one and both together.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Chording {
    #[default]
    Left,
    Right,
    Neither,
}

/// The 3BV that boards of one size are to have.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Practice {
    /// The width, the height and the mines.
    board: [u32; 3],
    bv3: [u32; 2],
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Habits {
    pub classic: bool,
    cell_size: u8,
    pub chording: Chording,
    /// A release acts where the pointer is, and not only where the button went down.
    pub slides: bool,
    pub no_flags: bool,
    pub restarts_on_loss: bool,
    practice: Option<Practice>,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            classic: false,
            cell_size: 24,
            chording: Chording::default(),
            slides: false,
            no_flags: false,
            restarts_on_loss: false,
            practice: None,
        }
    }
}

impl Document for Habits {
    const VERSION: u32 = 1;
}

fn numbers_of(size: Size) -> [u32; 3] {
    [size.width(), size.height(), size.mines()]
}

impl Habits {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        archive
            .take(HABITS, |habits: Self| CELL_SIZES.contains(&habits.cell_size).then_some(habits))
            .unwrap_or_default()
    }

    /// Makes these the habits of every board that is shown in this frame.
    pub(crate) fn apply(self, ui: &Ui) {
        ui.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub(crate) fn of(ui: &Ui) -> Self {
        ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// The side of a cell in points, if that does not follow the window.
    pub(crate) fn fixed_cell(self) -> Option<f32> {
        self.classic.then_some(self.cell_size.into())
    }

    /// The least and the most 3BV that a new board of `size` is to have.
    pub(crate) fn bv3_for(self, size: Size) -> Option<[u32; 2]> {
        self.practice.filter(|practice| practice.board == numbers_of(size)).map(|practice| practice.bv3)
    }
}

pub(crate) struct HabitsForm {
    /// The board that the menu has chosen, which the range of 3BV is for.
    size: Size,
    /// The least and the most 3BV, as they are typed.
    range: [String; 2],
}

impl HabitsForm {
    pub(crate) fn new(habits: Habits, size: Size) -> Self {
        let range = habits.bv3_for(size).map(|range| range.map(|end| end.to_string()));
        Self { size, range: range.unwrap_or_default() }
    }

    /// Returns whether the player is going back.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &Shell, habits: &mut Habits) -> bool {
        let text = &shell.text;
        let before = *habits;
        let is_narrow = ui.max_rect().width() < 800.0;
        let back = widgets::page(ui, 1000.0, |ui| {
            let back = widgets::header(ui, shell, &text.get("mines-habits"), |_| {});
            if is_narrow {
                widgets::panel(ui, |ui| show_look(ui, text, habits));
                widgets::panel(ui, |ui| show_mouse(ui, text, habits));
                widgets::panel(ui, |ui| self.show_practice(ui, text, habits));
            } else {
                widgets::two_columns(ui, 0.5, 8.0, |left, right| {
                    widgets::panel(left, |ui| show_look(ui, text, habits));
                    widgets::panel(left, |ui| show_mouse(ui, text, habits));
                    widgets::panel(right, |ui| self.show_practice(ui, text, habits));
                });
            }
            back
        });
        if *habits != before {
            shell.archive.write(HABITS, habits);
            ui.ctx().request_repaint();
        }
        back
    }

    /// `Ok(None)` if both fields are empty. An empty field sets no limit.
    fn typed_range(&self) -> Result<Option<[u32; 2]>, Message> {
        let [least, most] = self.range.each_ref().map(|end| end.trim());
        let number = |end: &str, unlimited| if end.is_empty() { Some(unlimited) } else { end.parse().ok() };
        let highest = self.size.cells() - self.size.mines();
        match number(least, 1).zip(number(most, highest)) {
            _ if least.is_empty() && most.is_empty() => Ok(None),
            _ if self.size.cells() > MOST_ZINI_CELLS => Err(Message::new("mines-range-too-large")),
            Some((least, most)) if least <= most && least <= highest && most > 0 => Ok(Some([least, most])),
            _ => Err(Message::new("mines-range-wrong").with("most", highest)),
        }
    }

    fn show_practice(&mut self, ui: &mut Ui, text: &Text, habits: &mut Habits) {
        switch(ui, text, "mines-no-flags", &mut habits.no_flags);
        switch(ui, text, "mines-restart-on-loss", &mut habits.restarts_on_loss);
        let board = words::board_name(text, self.size);
        widgets::caption(ui, &text.say(&Message::new("mines-range").with("board", board)));
        let is_wrong = self.typed_range().is_err();
        let before = self.range.clone();
        ui.columns(2, |columns| {
            for ((ui, key), digits) in
                columns.iter_mut().zip(["mines-range-least", "mines-range-most"]).zip(&mut self.range)
            {
                widgets::number_field(ui, &text.get(key), digits, is_wrong);
            }
        });
        let range = self.typed_range();
        if self.range != before {
            let bv3 = range.as_ref().ok().copied().flatten();
            habits.practice = bv3.map(|bv3| Practice { board: numbers_of(self.size), bv3 });
        }
        let (note, colour) =
            range.map_or_else(|wrong| (wrong, BAD), |_| (Message::new("mines-range-note"), DIM));
        widgets::paragraph(ui, text.say(&note), theme::reading(16.0), colour);
    }
}

fn switch(ui: &mut Ui, text: &Text, key: &str, is_on: &mut bool) {
    widgets::switch(ui, text, key, is_on);
    widgets::paragraph(ui, text.get(&format!("{key}-note")), theme::reading(16.0), DIM);
}

fn show_look(ui: &mut Ui, text: &Text, habits: &mut Habits) {
    switch(ui, text, "mines-classic", &mut habits.classic);
    if habits.classic {
        let step = widgets::stepper(ui, text, &text.get("mines-cell-size"), &habits.cell_size.to_string());
        let place =
            CELL_SIZES.partition_point(|&size| size < habits.cell_size).saturating_add_signed(step as isize);
        habits.cell_size = CELL_SIZES[place.min(CELL_SIZES.len() - 1)];
    }
}

fn show_mouse(ui: &mut Ui, text: &Text, habits: &mut Habits) {
    widgets::caption(ui, &text.get("mines-chording"));
    let ways = [(Chording::Left, "left"), (Chording::Right, "right"), (Chording::Neither, "neither")];
    let ways = ways.map(|(way, key)| {
        (way, Button::new(text.get(&format!("mines-chording-{key}"))).font(theme::bold(16.0)))
    });
    habits.chording = widgets::choice(ui, Some(habits.chording), ways.into()).unwrap_or(habits.chording);
    widgets::paragraph(ui, text.get("mines-chording-note"), theme::reading(16.0), DIM);
    switch(ui, text, "mines-slides", &mut habits.slides);
}
