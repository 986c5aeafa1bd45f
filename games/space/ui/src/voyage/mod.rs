//! A game being played, and the switching between its screens.

mod camera;
mod flight;
mod helm;

use std::sync::Arc;

use arcade_ui::Shell;
use egui::Ui;
use space_player::{Command, Content, Game, Goal, Id, Mode, Ship, Square};

use crate::hud::Request;
use crate::journal::{self, Journal};
use crate::look::Ink;
use crate::map::{self, Map};
use crate::menus::Leave;
use crate::menus::death::{self, AfterDeath};
use crate::menus::pause::{Choice, Pause};
use crate::music::Music;
use crate::port::{self, Port};
use crate::records::record_of;
use crate::saves::{Line, Saves};
use flight::Flight;

/// The game time between autosaves. Entering a sector also makes one due, but none is due in danger.
const AUTOSAVE_SECONDS: u64 = 90;
/// The explosion is watched for this long before the death screen.
const DYING_SECONDS: f64 = 2.2;

enum Stage {
    Flight,
    Map(Map),
    Paused(Pause),
    Dying {
        until: f64,
    },
    Dead,
    Journal(Journal),
    /// The epilogue of this chapter.
    Ending(Id),
}

pub(crate) struct Voyage {
    game: Game,
    /// The game as it began, for playing a skirmish or a scenario again.
    start: Option<Game>,
    line: Line,
    stage: Stage,
    flight: Flight,
    port: Port,
    music: Music,
    /// How far the game had come at the last autosave. `None` after a change that a `Mark` does not
    /// show, such as a deal.
    autosaved: Option<Mark>,
}

/// How far a game had come.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    tick: u64,
    sector: Square,
    waves: u32,
}

impl Voyage {
    /// A career opens on the map, and anything else in flight.
    pub(crate) fn new(game: Game, shell: &Shell) -> Self {
        let is_career = matches!(game.view().mode, Mode::Career);
        let stage = if is_career && game.view().tick == 0 {
            Stage::Map(Map::new(&game.view()))
        } else {
            Stage::Flight
        };
        let mut flight = Flight::default();
        match game.view().mode {
            Mode::Scenario(script) if !script.title.is_empty() => {
                flight.radio.say(script.title.clone(), crate::look::ACCENT)
            }
            _ => flight.radio.introduce_sector(&shell.text, &game.view()),
        }
        if let Some(waiting) = crate::words::set_aside(&shell.text, &game.view()) {
            flight.radio.say(waiting, crate::look::AMBER);
        }
        let start = (!is_career).then(|| game.clone());
        Self {
            game,
            start,
            line: Line::new(),
            stage,
            flight,
            port: Port::default(),
            music: Music::default(),
            autosaved: None,
        }
    }

    /// A loaded game, which starts paused. With no `line`, it is from a file and begins a new line of saves.
    pub(crate) fn loaded(game: Game, line: Option<Line>, shell: &Shell) -> Self {
        let mut voyage = Self::new(game, shell);
        if let Some(line) = line {
            voyage.line = line;
            voyage.autosaved = Some(voyage.mark());
        }
        voyage.pause();
        voyage
    }

    pub(crate) fn again(&self, shell: &Shell) -> Option<Self> {
        let start = self.start.as_ref()?;
        let old = start.view().player.ship();
        let outfits: Vec<_> = old.outfits().iter().map(|fitted| fitted.outfit.clone()).collect();
        let fresh = Game::skirmish(
            start.content(),
            store::fresh_seed(),
            Ship::new(old.id(), old.name().to_owned(), old.hull(), &outfits),
        )
        .ok();
        Some(Self::new(
            fresh.filter(|_| matches!(start.view().mode, Mode::Skirmish(_))).unwrap_or_else(|| start.clone()),
            shell,
        ))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Pauses, and goes on with other packs.
    pub(crate) fn take_up(&mut self, content: &Arc<Content>) {
        self.pause();
        if let Ok(game) = self.game.with_content(content) {
            self.game = game;
            self.port = Port::default();
            self.autosaved = None;
        }
    }

    fn is_ranked(&self) -> bool {
        !self.game.view().is_assisted && self.game.content().is_base_game()
    }

    pub(crate) fn screen(&self) -> &'static str {
        match self.stage {
            Stage::Flight if self.game.view().assault.is_some() => "orbit",
            Stage::Flight if self.game.view().prize.is_some() => "boarding",
            Stage::Flight if self.game.view().visit.is_some() => "port",
            Stage::Flight | Stage::Dying { .. } => "play",
            Stage::Map(_) => "map",
            Stage::Journal(_) => "journal",
            Stage::Paused(_) => "pause",
            Stage::Dead => "death",
            Stage::Ending(_) => "ending",
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Map(_) | Stage::Paused(_) | Stage::Journal(_) | Stage::Ending(_))
            || self.game.view().visit.is_some()
    }

    fn is_scenario(&self) -> bool {
        matches!(self.game.view().mode, Mode::Scenario(_))
    }

    /// The id of the game's career, or `None` for a scenario, which has no saves.
    pub(crate) fn saved_as(&self) -> Option<&str> {
        (!self.is_scenario()).then_some(&self.line.career)
    }

    fn mark(&self) -> Mark {
        let waves =
            if let Mode::Skirmish(skirmish) = self.game.view().mode { skirmish.waves_cleared } else { 0 };
        Mark { tick: self.game.view().tick, sector: self.game.view().here, waves }
    }

    /// Autosaves if the player is alive and anything has changed since the last autosave.
    fn autosave(&mut self, saves: &mut Saves) {
        if !self.is_scenario() && self.game.view().death.is_none() && self.autosaved != Some(self.mark()) {
            self.autosaved = Some(self.mark());
            saves.write(&self.game, &mut self.line, None);
        }
    }

    fn is_autosave_due(&self) -> bool {
        let now = self.mark();
        let is_calm = !self.game.view().is_in_danger;
        match self.autosaved {
            _ if matches!(self.game.view().mode, Mode::Skirmish(_)) => {
                self.autosaved.map_or(0, |then| then.waves) != now.waves
            }
            Some(then) => {
                let interval = AUTOSAVE_SECONDS * u64::from(space_player::TICKS_PER_SECOND);
                is_calm && (then.sector != now.sector || now.tick >= then.tick + interval)
            }
            // A flight that has not had its first tick has nothing to save.
            None => is_calm && (now.tick > 0 || self.game.view().visit.is_some()),
        }
    }

    pub(crate) fn pause(&mut self) {
        if matches!(self.stage, Stage::Flight) && self.game.view().visit.is_none() {
            self.stage = Stage::Paused(Pause::default());
        }
    }

    pub(crate) fn suspend(&mut self, saves: &mut Saves) {
        self.pause();
        self.autosave(saves);
    }

    /// Adds the game to the history. A skirmish's saves are deleted, but a career can go on from its saves.
    fn record(&mut self, shell: &mut Shell, saves: &mut Saves) {
        if self.is_scenario() {
            return;
        }
        let mut record = record_of(&self.game.view(), self.line.started);
        record.ranked = self.is_ranked();
        if matches!(self.game.view().mode, Mode::Skirmish(_)) {
            // Play after a revival counts as another game, so it gets a new id.
            record.id = std::mem::replace(&mut self.line.career, store::fresh_id());
            let career = record.id.clone();
            shell.archive.append(record);
            saves.delete_career(&shell.archive, &career);
        } else {
            shell.archive.append(record);
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        saves: &mut Saves,
        ink: Ink,
    ) -> Option<Leave> {
        if let Some(ambition) = self.flight.achieved.take() {
            let mut record = crate::records::record_of_ending(&self.game.view(), self.line.started, ambition);
            // The id is fixed, so that a career's ending is recorded once however many of its saves reach it.
            record.id = format!("{}{ambition:?}", self.line.career).to_lowercase();
            record.ranked = self.is_ranked();
            shell.archive.append(record);
        }
        if let Some(story) = self.flight.finale.take() {
            self.autosave(saves);
            self.stage = Stage::Ending(story);
        }
        if matches!(self.stage, Stage::Flight | Stage::Map(_) | Stage::Journal(_) | Stage::Ending(_)) {
            let view = self.game.view();
            let is_flying =
                matches!(self.stage, Stage::Flight) && (view.visit.is_none() || view.assault.is_some());
            self.music.play(ui.ctx(), shell, &view, is_flying);
        }
        match &mut self.stage {
            Stage::Journal(journal) => {
                self.flight.paint_behind(ui, shell, &self.game.view(), ink);
                let leave = journal.show(ui, shell, &self.game.view())?;
                ui.ctx().request_repaint();
                match leave {
                    journal::Leave::Fly(goal) => self.fly_to(goal, shell),
                    journal::Leave::Do(command) => {
                        self.flight.order(&mut self.game, &command, shell);
                        self.autosaved = None;
                        return None;
                    }
                    journal::Leave::Back => {}
                }
                self.stage = Stage::Flight;
            }
            Stage::Ending(story) => {
                self.flight.paint_behind(ui, shell, &self.game.view(), ink);
                if crate::menus::ending::show(ui, shell, &self.game.view(), *story) {
                    self.stage = Stage::Flight;
                }
            }
            Stage::Flight if self.game.view().visit.is_some() => self.show_visit(ui, shell, ink),
            Stage::Flight | Stage::Dying { .. } => self.show_flight(ui, shell, saves, ink),
            Stage::Map(map) => {
                match map.show(ui, shell, &self.game.view(), ink)? {
                    map::Leave::Fly(goal) => self.fly_to(goal, shell),
                    map::Leave::Do(command) => {
                        self.flight.order(&mut self.game, &command, shell);
                        self.autosaved = None;
                        return None;
                    }
                    map::Leave::Journal(at) => {
                        self.stage = Stage::Journal(Journal::new(&self.game.view(), at));
                        return None;
                    }
                    map::Leave::Back => {}
                }
                self.stage = Stage::Flight;
            }
            Stage::Paused(pause) => {
                self.flight.paint_behind(ui, shell, &self.game.view(), ink);
                let choice = pause.show(ui, shell, &self.game.view(), ink, &|name| {
                    saves.has_name(&self.line.career, name)
                })?;
                return self.carry_out(choice, shell, saves);
            }
            Stage::Dead => {
                self.flight.paint_behind(ui, shell, &self.game.view(), ink);
                match death::show(ui, shell, &self.game.view(), &saves.ways_back(&self.line))? {
                    AfterDeath::Leave(leave) => return Some(leave),
                    AfterDeath::Revive => self.flight.order(&mut self.game, &Command::Revive(true), shell),
                }
                self.stage = Stage::Flight;
            }
        }
        None
    }

    fn fly_to(&mut self, goal: Goal, shell: &mut Shell) {
        for command in [Command::Leave(self.game.view().visit.is_some()), Command::Autopilot(Some(goal))] {
            self.flight.order(&mut self.game, &command, shell);
        }
    }

    fn show_visit(&mut self, ui: &mut Ui, shell: &mut Shell, ink: Ink) {
        self.flight.paint_behind(ui, shell, &self.game.view(), ink);
        let Some(request) = self.port.show(ui, shell, &self.game.view(), &mut self.flight.radio) else {
            return;
        };
        match request {
            port::Request::Do(command) => self.flight.order(&mut self.game, &command, shell),
            port::Request::DoAll(commands) => {
                for command in commands {
                    self.flight.order(&mut self.game, &command, shell);
                }
            }
            port::Request::FlyTo(goal) => self.fly_to(goal, shell),
            port::Request::Why => self.stage = Stage::Map(Map::tracing(&self.game.view(), shell)),
            port::Request::Journal => self.stage = Stage::Journal(Journal::new(&self.game.view(), None)),
            port::Request::Pause => self.stage = Stage::Paused(Pause::default()),
            port::Request::Map => self.stage = Stage::Map(Map::new(&self.game.view())),
        }
        // A deal takes no time, and yet must be saved.
        self.autosaved = None;
        ui.ctx().request_repaint();
    }

    fn show_flight(&mut self, ui: &mut Ui, shell: &mut Shell, saves: &mut Saves, ink: Ink) {
        let request = self.flight.show(ui, shell, &mut self.game, ink);
        self.port = Port::default();
        if !saves.is_busy() && self.is_autosave_due() {
            self.autosave(saves);
        }
        match (&self.stage, request) {
            (Stage::Dying { until }, _) if shell.now >= *until => {
                saves.finish(shell);
                self.stage = Stage::Dead;
            }
            (Stage::Dying { .. }, _) => {}
            _ if self.game.view().death.is_some() => {
                self.record(shell, saves);
                self.stage = Stage::Dying { until: shell.now + DYING_SECONDS };
            }
            (_, Some(Request::Map))
                if shell.input.is_pad() && self.game.view().career.hailing().is_some() =>
            {
                self.stage = Stage::Map(Map::at_log(&self.game.view()))
            }
            (_, Some(Request::Map)) => self.stage = Stage::Map(Map::new(&self.game.view())),
            (_, Some(Request::Journal(at))) => {
                self.stage = Stage::Journal(Journal::new(&self.game.view(), at))
            }
            (_, Some(Request::Log)) => self.stage = Stage::Map(Map::at_log(&self.game.view())),
            (_, Some(Request::Why)) => self.stage = Stage::Map(Map::tracing(&self.game.view(), shell)),
            (_, Some(Request::Do(command))) => self.flight.order(&mut self.game, &command, shell),
            (_, Some(Request::Pause)) => self.pause(),
            (_, None) => {}
        }
    }

    fn carry_out(&mut self, choice: Choice, shell: &mut Shell, saves: &mut Saves) -> Option<Leave> {
        match choice {
            Choice::Continue => self.stage = Stage::Flight,
            Choice::Save(name) => saves.write(&self.game, &mut self.line, Some(name)),
            Choice::Do(command, goes_on) => {
                self.flight.order(&mut self.game, &command, shell);
                self.autosaved = None;
                if goes_on {
                    self.stage = Stage::Flight;
                }
            }
            Choice::SelfDestruct => {
                self.flight.order(&mut self.game, &Command::SelfDestruct(true), shell);
                self.stage = Stage::Flight;
            }
            Choice::Leave(Leave::Menu) => {
                if matches!(self.game.view().mode, Mode::Skirmish(_)) {
                    self.record(shell, saves);
                } else {
                    self.autosave(saves);
                }
                return Some(Leave::Menu);
            }
            Choice::Leave(leave) => return Some(leave),
        }
        None
    }
}
