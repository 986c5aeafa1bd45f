//! The editor: the player draws a field, and the solver says at once how far logic gets on it.

mod draft;

use arcade_ui::job::Job;
use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::widgets::{self, Button, Icon};
use arcade_ui::{Message, Shell, Text};
use egui::Ui;
use mines_rules::{Layout, Logic, Mines, Opened, Plot, Replay, Rule, Setup, Status};
use store::Archive;

use crate::board::notes::{self, CLUE, Mark};
use crate::launch::Launch;
use crate::look::YELLOW;
use crate::study::StudyLayout;
use crate::surface::{Surface, Touch};
use crate::tasks::Survey;
use crate::turn::Turn;
use crate::{actions, variants};
pub(crate) use draft::KIND;
use draft::{Draft, LONGEST_SIDE, SHORTEST_SIDE, Tool};

const MOST_UNDONE: usize = 200;

pub(crate) struct Editor {
    draft: Draft,
    earlier: Vec<Draft>,
    tool: Tool,
    layout: Layout,
    shown: Mines,
    surface: Surface,
    surveying: Job<Survey>,
    /// The solver's last word, which stays in view while it looks at a change. `None` until it has been asked.
    logic: Option<Logic>,
}

impl Editor {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        let draft = Draft::load(archive);
        let layout = draft.layout().expect("a draft is made from a layout");
        Self {
            draft,
            earlier: Vec::new(),
            tool: Tool::Mine,
            shown: Mines::exposing(&layout),
            surface: Surface::new(layout.size()),
            layout,
            surveying: Job::default(),
            logic: None,
        }
    }

    fn survey(&mut self, shell: &mut Shell) {
        self.surveying
            .start(&Survey(Replay::of(&Mines::new(Setup::Fixed(self.layout.clone()))), None), shell);
    }

    /// A change that would leave no safe cell is not made.
    fn adopt(&mut self, draft: Draft, shell: &mut Shell) {
        let Some(layout) = draft.layout() else { return };
        if (draft.width, draft.height, draft.variant)
            != (self.draft.width, self.draft.height, self.draft.variant)
        {
            self.surface = Surface::behind_a_form(layout.size());
        }
        self.draft = draft;
        self.shown = Mines::exposing(&layout);
        self.layout = layout;
        self.surface.forget();
        self.survey(shell);
        Draft::save(&self.layout, &shell.archive);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        if let Some(survey) = self.surveying.poll(ui.ctx(), shell) {
            self.logic = survey.map(|(_, logic)| logic);
        } else if self.logic.is_none() && !self.surveying.is_running() {
            self.survey(shell);
        }
        let screen = StudyLayout::new(ui.max_rect());
        let mut draft = self.draft.clone();
        self.surface.place(ui, screen.board, shell);
        for touch in self.surface.read(ui, shell).into_iter().filter_map(|deed| deed.touch) {
            let is_flag = matches!(touch, Touch::Flag(_) | Touch::FlagOrChord(_));
            draft.toggle(touch.cell(), if is_flag { Tool::Given } else { self.tool });
        }
        self.paint(ui, shell);
        let turn = screen.show_notes(ui, |ui| self.show_notes(ui, &shell.text, &mut draft));
        let mut undoes = shell.input.pressed(&actions::UNDO);
        let back = screen.show_top(ui, shell, &shell.text.get("mines-editor"), |ui| {
            let nothing = self.earlier.is_empty().then(|| shell.text.get("mines-nothing-to-undo"));
            let button =
                Button::new(shell.text.get("mines-undo")).icon(Icon::Undo).icon_only(true).repeats(true);
            undoes |=
                ui.add(button.key(shell.input.prompt(&actions::UNDO)).disabled_because(nothing)).clicked();
        });
        if undoes && let Some(earlier) = self.earlier.pop() {
            self.adopt(earlier, shell);
        } else if draft != self.draft {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push(self.draft.clone());
            self.adopt(draft, shell);
        }
        if back { Some(Turn::Back) } else { turn }
    }

    fn paint(&mut self, ui: &Ui, shell: &mut Shell) {
        let size = self.layout.size();
        self.surface.paint(ui, &self.shown, shell, |painter, lens| {
            if let Some(Logic::Sticks(cells)) = self.logic.as_ref().filter(|_| self.layout.has_givens()) {
                for &cell in cells.iter().filter(|&&cell| size.contains(cell)) {
                    notes::mark(painter, lens, cell, Mark::Shade);
                }
            }
            for cell in size.all_cells() {
                match self.layout.plot(cell) {
                    Plot::Safe { is_given: true, .. } => notes::mark(painter, lens, cell, Mark::Frame(CLUE)),
                    Plot::Hole => notes::mark(painter, lens, cell, Mark::Shade),
                    _ => {}
                }
            }
        });
    }

    fn show_notes(&mut self, ui: &mut Ui, text: &Text, draft: &mut Draft) -> Option<Turn> {
        let is_all_open = Mines::new(Setup::Fixed(self.layout.clone())).status() != Status::Playing;
        let (verdict, colour) = match &self.logic {
            _ if !self.layout.has_givens() => (Message::new("mines-editor-begin"), INK),
            _ if is_all_open => (Message::new("mines-editor-all-open"), YELLOW),
            None => (Message::new("mines-thinking"), DIM),
            Some(Logic::Clears(step)) => (Message::new(format!("mines-clears-{}", step.name())), GOOD),
            Some(Logic::Sticks(cells)) => {
                (Message::new("mines-editor-sticks").counting(cells.len() as u64), YELLOW)
            }
        };
        ui.scope(|ui| {
            // Room for the longest verdict, so that the buttons hold still.
            ui.set_min_height(64.0);
            widgets::make_live(&widgets::paragraph(ui, text.say(&verdict), theme::bold(16.0), colour));
        });
        self.show_tools(ui, text);
        let obstacle = is_all_open.then(|| text.get("mines-editor-all-open"));
        let ways = [(true, "mines-editor-play", Icon::Play), (false, "mines-editor-share", Icon::Share)];
        let ways = ways.map(|(plays, key, icon)| {
            (plays, Button::new(text.get(key)).icon(icon).disabled_because(obstacle.clone()))
        });
        let plays = widgets::choice(ui, None, ways.into());
        draft.variant = variants::choose(ui, text, draft.variant);
        for (key, side) in [("mines-width", &mut draft.width), ("mines-height", &mut draft.height)] {
            let step = widgets::stepper(ui, text, &text.get(key), &side.to_string());
            *side = side.saturating_add_signed(step).clamp(SHORTEST_SIDE, LONGEST_SIDE);
        }
        if ui.add(Button::new(text.get("mines-editor-clear")).wide()).clicked() {
            *draft = Draft::empty(draft.width, draft.height, draft.variant);
        }
        let layout = plays.map(|_| self.layout.clone())?;
        Some(if plays? {
            Turn::Start(Launch::given(layout, None))
        } else {
            Turn::Present(Opened::Board { layout, start: None })
        })
    }

    fn show_tools(&mut self, ui: &mut Ui, text: &Text) {
        let rule = self.draft.variant.rule;
        let no_twists = rule.twist_odds().is_none().then(|| text.get("mines-tool-needs-rule"));
        if no_twists.is_some() && self.tool == Tool::Twist {
            self.tool = Tool::Mine;
        }
        let twist = if rule == Rule::Liar { "mines-tool-lie" } else { "mines-law-fog" };
        let tools = [
            [(Tool::Mine, "mines-spoken-mine"), (Tool::Given, "mines-tool-given")],
            [(Tool::Hole, "mines-spoken-hole"), (Tool::Twist, twist)],
        ];
        for row in tools {
            let buttons = row.map(|(tool, key)| {
                let button = Button::new(text.get(key)).font(theme::bold(16.0));
                (tool, button.disabled_because(no_twists.clone().filter(|_| tool == Tool::Twist)))
            });
            self.tool = widgets::choice(ui, Some(self.tool), buttons.into()).unwrap_or(self.tool);
        }
    }
}
