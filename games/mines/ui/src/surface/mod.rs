//! A board on the screen with its camera and controls, for whichever screen has one.

mod camera;
mod controls;
mod fingers;
mod minimap;
mod mouse;

use arcade_ui::particles::Shake;
use arcade_ui::theme::INK;
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell};
use egui::{Painter, Rect, Ui};
use mines_rules::{Cell, Event, Face, Mines, Move, Shape, Size};

use crate::board::notes::{self, Mark};
use crate::board::{Board, Lens, Marks};
use crate::habits::{Chording, Habits};
use crate::save::View;
use crate::session::Pointing;
use crate::{actions, sounds};
use camera::Camera;
use controls::ZOOM_STEP;
use fingers::{Fingers, LONG_PRESS_SECONDS};
use mouse::Mouse;

const SECONDS_BETWEEN_BLASTS: f64 = 0.08;

/// What the player has done to a cell.
#[derive(Clone, Copy)]
pub(crate) enum Touch {
    Dig(Cell),
    /// Opens a hidden cell, and does nothing to a number.
    Open(Cell),
    Flag(Cell),
    Chord(Cell),
    /// A finger's flag gesture, which flags a hidden cell and chords on a number.
    FlagOrChord(Cell),
}

/// One piece of input.
pub(crate) struct Deed {
    /// When it came, on the shell's clock.
    pub at: f64,
    pub pointing: Option<Pointing>,
    pub touch: Option<Touch>,
}

impl Touch {
    pub(crate) fn cell(self) -> Cell {
        let (Self::Dig(cell)
        | Self::Open(cell)
        | Self::Flag(cell)
        | Self::Chord(cell)
        | Self::FlagOrChord(cell)) = self;
        cell
    }

    /// Digging opens a hidden cell, and chords on a number.
    pub(crate) fn move_in(self, game: &Mines) -> Move {
        let cell = self.cell();
        let is_open = game.face(cell).is_some_and(Face::is_open);
        match (self, is_open) {
            (Self::Dig(_), false) | (Self::Open(_), _) => Move::Open(cell),
            (Self::Flag(_), _) | (Self::FlagOrChord(_), false) => Move::Flag(cell),
            _ => Move::Chord(cell),
        }
    }
}

pub(crate) struct Surface {
    size: Size,
    habits: Habits,
    /// The cell that a recorded mouse is held on, and whether for a chord.
    pub pressing: Option<(Cell, bool)>,
    board: Board,
    camera: Camera,
    mouse: Mouse,
    fingers: Fingers,
    /// A tap flags, and a long press digs.
    pub is_flagging: bool,
    pub cursor: Cell,
    /// The keyboard was used last, so its cursor and its prompts are shown.
    pub keyboard: bool,
    /// The cell under the pointer.
    pointed: Option<Cell>,
    has_focus: bool,
    /// True until input is first read, which is when the board takes the keyboard focus.
    is_new: bool,
    shake: Shake,
    last_blast_at: f64,
}

impl Surface {
    pub(crate) fn new(size: Size) -> Self {
        let (board, mouse, shake) = Default::default();
        let camera = Camera::new(size);
        let cursor = size.middle();
        Self {
            size,
            habits: Habits::default(),
            pressing: None,
            board,
            camera,
            mouse,
            fingers: Fingers::default(),
            is_flagging: false,
            cursor,
            keyboard: false,
            pointed: None,
            has_focus: false,
            is_new: true,
            shake,
            last_blast_at: 0.0,
        }
    }

    /// A surface that leaves the focus where it is, for a board that a form has just changed.
    pub(crate) fn behind_a_form(size: Size) -> Self {
        Self { is_new: false, ..Self::new(size) }
    }

    pub(crate) fn view(&self) -> View {
        View {
            centre: self.camera.centre.into(),
            zoom: self.camera.zoom,
            cursor: self.cursor.into(),
            flag_switch: self.is_flagging,
        }
    }

    pub(crate) fn restore(&mut self, view: View) {
        self.camera.centre = view.centre.into();
        self.camera.zoom = view.zoom;
        self.is_flagging = view.flag_switch;
        if self.size.contains(view.cursor.into()) {
            self.cursor = view.cursor.into();
        }
    }

    /// A surface for the next game of the same size, with the same zoom and device.
    pub(crate) fn next(&self) -> Self {
        let mut next = Self::new(self.size);
        next.keyboard = self.keyboard;
        next.camera.zoom = self.camera.zoom;
        next
    }

    /// Sets where the board is on the screen. Call first in each frame.
    pub(crate) fn place(&mut self, ui: &Ui, viewport: Rect, shell: &Shell) {
        self.habits = Habits::of(ui);
        self.mouse.slides = self.habits.slides;
        self.camera.fixed = self.habits.fixed_cell();
        self.camera.is_for_fingers = shell.system.is_handheld;
        self.camera.set_viewport(viewport, ui.pixels_per_point());
    }

    pub(crate) fn follow(&mut self, cell: Cell) {
        self.camera.follow(cell);
    }

    /// Forgets a button that is down, since its release may be missed.
    pub(crate) fn let_go(&mut self) {
        (self.mouse, self.fingers) = Default::default();
    }

    /// Drops the board's cached pictures and effects. Call when the game has changed other than by a move.
    pub(crate) fn forget(&mut self) {
        self.board.forget();
    }

    /// Plays a move's effects and sounds. Call right after the move.
    pub(crate) fn react(&mut self, events: &[Event], game: &Mines, shell: &mut Shell) {
        for &event in events {
            self.board.react(event, game, &self.camera.lens(), shell.now);
            shell.audio.play(sounds::of(event));
            if matches!(event, Event::Lost { .. }) && !self.habits.classic {
                self.shake.jolt(10.0);
            }
        }
    }

    /// `annotate` draws over the cells.
    pub(crate) fn paint(
        &mut self,
        ui: &Ui,
        game: &Mines,
        shell: &mut Shell,
        annotate: impl FnOnce(&Painter, &Lens),
    ) {
        let marks = Marks {
            hovered: self.pointed.filter(|_| self.mouse.is_idle()),
            pressed: self.sunken(game),
            is_classic: self.habits.classic,
        };
        let lens = self.camera.lens().shifted(self.shake.offset(ui.ctx(), shell));
        let exploded = self.board.paint(ui.painter(), game, &lens, &marks, shell);
        if exploded && shell.now - self.last_blast_at >= SECONDS_BETWEEN_BLASTS {
            self.last_blast_at = shell.now;
            shell.audio.play_at(&sounds::BLAST, 0.3);
            self.shake.jolt(2.0);
        }
        let painter = ui.painter().with_clip_rect(lens.viewport);
        if let Some(cell) = self
            .aimed_at(shell)
            .filter(|&cell| self.size.shape() != Shape::Square && game.face(cell) != Some(Face::Hole))
        {
            notes::neighbours(&painter, &lens, game, cell);
        }
        annotate(&painter, &lens);
        if self.keyboard && self.has_focus {
            notes::mark(&painter, &lens, self.cursor, Mark::Frame(INK));
        }
        if let Some(finger) = self.fingers.poised(shell.input.fingers()) {
            // The ring shrinks as a press becomes a long one, and is wide enough to be seen around the finger.
            let left = (1.0 - (shell.now - finger.since) / LONG_PRESS_SECONDS) as f32;
            painter.circle_stroke(finger.start, 30.0 + 30.0 * left, (3.0, INK.gamma_multiply(1.0 - left)));
            ui.ctx().request_repaint();
        }
        self.speak(ui, game, shell);
        if let Some(centre) = minimap::show(ui, &mut self.board, game, &self.camera.lens()) {
            self.camera.look_at(centre);
            ui.ctx().request_repaint();
        }
    }

    /// The cell under the pointer or the cursor. A finger points at the cell that it last touched.
    pub(crate) fn aimed_at(&self, shell: &Shell) -> Option<Cell> {
        self.pointed.or((self.keyboard || shell.input.is_touch()).then_some(self.cursor))
    }

    /// Tells screen readers what is under the cursor, and what a move there has opened.
    fn speak(&self, ui: &Ui, game: &Mines, shell: &Shell) {
        let what = match game.face(self.cursor) {
            Some(Face::Fogged) => Message::new("mines-spoken-fog"),
            Some(Face::Hole) => Message::new("mines-spoken-hole"),
            Some(Face::Open(number)) => Message::new("mines-spoken-open").counting(number.into()),
            Some(Face::Flag | Face::RightFlag | Face::WrongFlag) => Message::new("mines-spoken-flag"),
            Some(Face::Mine | Face::Fatal) => Message::new("mines-spoken-mine"),
            Some(Face::Hidden) | None => Message::new("mines-spoken-hidden"),
        };
        let spoken = Message::new("mines-spoken-cell")
            .with("column", self.cursor.x + 1)
            .with("row", self.cursor.y + 1);
        let mut words = shell.text.say(&spoken.with("what", shell.text.say(&what)));
        // On a square field the arrows reach each neighbour. On the others it is not plain where they are.
        if self.size.shape() != Shape::Square && game.face(self.cursor).and_then(Face::number).is_some() {
            let showing =
                |face| self.size.neighbours(self.cursor).filter(move |&near| game.face(near) == Some(face));
            let hidden: Vec<String> =
                showing(Face::Hidden).map(|near| format!("{} {}", near.y + 1, near.x + 1)).collect();
            let around = Message::new("mines-spoken-around")
                .with("flags", showing(Face::Flag).count())
                .with("hidden", hidden.join("; "));
            words = format!("{words}. {}", shell.text.say(&around.counting(hidden.len() as u64)));
        }
        widgets::announce(ui, "cell", &words);
    }

    /// Shows the switch that chooses whether a tap digs or flags.
    pub(crate) fn show_switch(&mut self, ui: &mut Ui, shell: &Shell) {
        let button = |key| Button::new(shell.text.get(key)).font(arcade_ui::theme::bold(16.0));
        let options = vec![(false, button("action-mines-open")), (true, button("action-mines-flag"))];
        self.is_flagging = widgets::choice(ui, Some(self.is_flagging), options).unwrap_or(self.is_flagging);
    }

    /// The cells that the held buttons are about to open.
    fn sunken(&self, game: &Mines) -> Vec<Cell> {
        let chords_by_a_click =
            |cell| self.habits.chording == Chording::Left && matches!(game.face(cell), Some(Face::Open(_)));
        let own =
            self.mouse.armed(self.pointed).map(|(cell, chord)| (cell, chord || chords_by_a_click(cell)));
        match own.or(self.pressing).filter(|&(cell, _)| self.size.contains(cell)) {
            Some((cell, true)) => self.size.neighbours(cell).chain([cell]).collect(),
            Some((cell, _)) => vec![cell],
            None => Vec::new(),
        }
    }

    /// Whether the board is too large to be played whole.
    pub(crate) fn needs_camera(&self) -> bool {
        self.camera.is_needed()
    }

    pub(crate) fn show_zoom_buttons(&mut self, ui: &mut Ui, shell: &Shell) {
        let buttons = [
            ("mines-zoom-out", Icon::Minus, &actions::ZOOM_OUT, ZOOM_STEP.powi(-2)),
            ("mines-zoom-in", Icon::Plus, &actions::ZOOM_IN, ZOOM_STEP.powi(2)),
            ("mines-fit", Icon::Fit, &actions::FIT, 0.0),
        ];
        for (key, icon, action, factor) in buttons {
            let button =
                Button::new(shell.text.get(key)).icon(icon).icon_only(true).key(shell.input.prompt(action));
            if ui.add(button.repeats(true)).clicked() {
                self.camera.zoom_by(factor, self.camera.lens().viewport.center());
                ui.ctx().request_repaint();
            }
        }
    }
}
