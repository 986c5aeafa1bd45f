//! A game being played, and the way between its screens.

mod flight;
mod helm;

use arcade_ui::Shell;
use egui::Ui;
use space_rules::{Ambition, Command, Goal, Mode, Space, Square};
use store::Moment;

use crate::hud::Wish;
use crate::look::Ink;
use crate::map::{self, Map};
use crate::menus::death::{self, Afterwards};
use crate::menus::pause::{Choice, Pause};
use crate::port::{self, Port};
use crate::records::record_of;
use crate::saves::{Label, Saves};
use flight::Flight;

/// In game time. There is one on entering a sector too, but none in danger.
const AUTOSAVE_SECONDS: u64 = 90;
/// The explosion is watched for this long before the death screen.
const DYING_SECONDS: f64 = 2.2;

enum Stage {
    Flight,
    Map(Map),
    Paused(Pause),
    Dying { until: f64 },
    Dead,
    Ending(Ambition),
}

pub(crate) enum Leave {
    Menu,
    Settings,
    ToggleInk,
    /// The place of a save.
    Load(usize),
    /// The same skirmish or scenario.
    Again,
}

pub(crate) struct Voyage {
    space: Space,
    /// As it began, for playing a skirmish or a scenario again.
    start: Option<Space>,
    career: String,
    started: Moment,
    stage: Stage,
    flight: Flight,
    port: Port,
    /// The tick and the sector of the last autosave.
    autosaved: Option<(u64, Square)>,
}

impl Voyage {
    /// A career opens on the map, and anything else in flight.
    pub(crate) fn new(space: Space, shell: &Shell) -> Self {
        let is_career = matches!(space.mode(), Mode::Career);
        let stage =
            if is_career && space.galaxy().tick == 0 { Stage::Map(Map::new(&space)) } else { Stage::Flight };
        let mut flight = Flight::default();
        match space.mode() {
            Mode::Scenario(script) => flight.radio.say(script.title.clone(), crate::look::ACCENT),
            _ => flight.radio.introduce_sector(&shell.text, &space),
        }
        let start = (!is_career).then(|| space.clone());
        Self {
            space,
            start,
            career: store::fresh_id(),
            started: Moment::now(),
            stage,
            flight,
            port: Port::default(),
            autosaved: None,
        }
    }

    pub(crate) fn loaded(space: Space, label: Label, shell: &Shell) -> Self {
        let autosaved = Some((space.galaxy().tick, space.scene().square));
        Self { career: label.career, started: label.started, autosaved, ..Self::new(space, shell) }
    }

    pub(crate) fn again(&self, shell: &Shell) -> Option<Self> {
        let start = self.start.as_ref()?;
        let fresh = Space::skirmish(store::fresh_seed(), start.player().ship.clone()).ok();
        Some(Self::new(
            fresh.filter(|_| matches!(start.mode(), Mode::Skirmish(_))).unwrap_or_else(|| start.clone()),
            shell,
        ))
    }

    pub(crate) fn space(&self) -> &Space {
        &self.space
    }

    pub(crate) fn screen(&self) -> &'static str {
        match self.stage {
            Stage::Flight if self.space.assault().is_some() => "orbit",
            Stage::Flight if self.space.prize().is_some() => "boarding",
            Stage::Flight if self.space.visit().is_some() => "port",
            Stage::Flight | Stage::Dying { .. } => "play",
            Stage::Map(_) => "map",
            Stage::Paused(_) => "pause",
            Stage::Dead => "death",
            Stage::Ending(_) => "ending",
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Map(_) | Stage::Paused(_)) || self.space.visit().is_some()
    }

    fn save(&self, name: Option<String>, shell: &Shell, saves: &mut Saves) {
        saves.write(
            &shell.archive,
            &self.space,
            Label::of(&self.space, self.career.clone(), self.started, name),
        );
    }

    /// Only a career is saved, while the player lives, and if time has passed since the last.
    fn autosave(&mut self, shell: &Shell, saves: &mut Saves) {
        let now = Some((self.space.galaxy().tick, self.space.scene().square));
        if self.start.is_none() && self.space.death().is_none() && self.autosaved != now {
            self.autosaved = now;
            self.save(None, shell, saves);
        }
    }

    pub(crate) fn pause(&mut self) {
        if matches!(self.stage, Stage::Flight) && self.space.visit().is_none() {
            self.stage = Stage::Paused(Pause::default());
        }
    }

    pub(crate) fn suspend(&mut self, shell: &Shell, saves: &mut Saves) {
        self.pause();
        self.autosave(shell, saves);
    }

    fn record(&self, shell: &mut Shell) {
        if !matches!(self.space.mode(), Mode::Scenario(_)) {
            let mut record = record_of(&self.space, self.started);
            record.ranked = !self.space.is_assisted();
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
            let mut record = crate::records::record_of_ending(&self.space, self.started, ambition);
            record.ranked = !self.space.is_assisted();
            shell.archive.append(record);
            self.autosave(shell, saves);
            self.stage = Stage::Ending(ambition);
        }
        match &mut self.stage {
            Stage::Ending(ambition) => {
                self.flight.paint_behind(ui, shell, &self.space, ink);
                crate::menus::ending::show(ui, shell, &self.space, *ambition)
                    .then(|| self.stage = Stage::Flight)?;
            }
            Stage::Flight if self.space.visit().is_some() => self.show_visit(ui, shell, ink),
            Stage::Flight | Stage::Dying { .. } => self.show_flight(ui, shell, saves, ink),
            Stage::Map(map) => {
                match map.show(ui, shell, &self.space, ink)? {
                    map::Leave::Fly(goal) => self.fly_to(goal, shell, ink),
                    map::Leave::Abandon(number) => {
                        self.flight.order(&mut self.space, &Command::Abandon(number), shell, ink);
                        return None;
                    }
                    map::Leave::Back => {}
                }
                self.stage = Stage::Flight;
            }
            Stage::Paused(pause) => {
                self.flight.paint_behind(ui, shell, &self.space, ink);
                let choice = pause.show(ui, shell, &self.space, ink)?;
                return self.carry_out(choice, shell, saves, ink);
            }
            Stage::Dead => {
                self.flight.paint_behind(ui, shell, &self.space, ink);
                match death::show(ui, shell, &self.space, saves.newest(|label| label.career == self.career))?
                {
                    Afterwards::Leave(leave) => return Some(leave),
                    Afterwards::Revive => {
                        self.flight.order(&mut self.space, &Command::Revive(true), shell, ink)
                    }
                }
                self.stage = Stage::Flight;
            }
        }
        None
    }

    fn fly_to(&mut self, goal: Goal, shell: &mut Shell, ink: Ink) {
        for command in [Command::Leave(self.space.visit().is_some()), Command::Autopilot(Some(goal))] {
            self.flight.order(&mut self.space, &command, shell, ink);
        }
    }

    fn show_visit(&mut self, ui: &mut Ui, shell: &mut Shell, ink: Ink) {
        self.flight.paint_behind(ui, shell, &self.space, ink);
        let Some(wish) = self.port.show(ui, shell, &self.space, self.flight.radio.latest()) else { return };
        match wish {
            port::Wish::Do(command) => self.flight.order(&mut self.space, &command, shell, ink),
            port::Wish::FlyTo(goal) => self.fly_to(goal, shell, ink),
            port::Wish::Why => self.stage = Stage::Map(Map::tracing(&self.space, shell)),
            port::Wish::Map => self.stage = Stage::Map(Map::new(&self.space)),
        }
        // A deal takes no time, and yet must be saved.
        self.autosaved = None;
        ui.ctx().request_repaint();
    }

    fn show_flight(&mut self, ui: &mut Ui, shell: &mut Shell, saves: &mut Saves, ink: Ink) {
        let wish = self.flight.show(ui, shell, &mut self.space, ink);
        self.port = Port::default();
        let (tick, square) = (self.space.galaxy().tick, self.space.scene().square);
        let due = self.autosaved.is_none_or(|(then, there)| {
            there != square || tick >= then + AUTOSAVE_SECONDS * u64::from(space_rules::TICKS_PER_SECOND)
        });
        if due && !self.space.is_in_danger() {
            self.autosave(shell, saves);
        }
        match (&self.stage, wish) {
            (Stage::Dying { until }, _) if shell.now >= *until => self.stage = Stage::Dead,
            (Stage::Dying { .. }, _) => {}
            _ if self.space.death().is_some() => {
                self.record(shell);
                self.stage = Stage::Dying { until: shell.now + DYING_SECONDS };
            }
            (_, Some(Wish::Map)) => self.stage = Stage::Map(Map::new(&self.space)),
            (_, Some(Wish::Why)) => self.stage = Stage::Map(Map::tracing(&self.space, shell)),
            (_, Some(Wish::Do(command))) => self.flight.order(&mut self.space, &command, shell, ink),
            (_, Some(Wish::Pause)) => self.pause(),
            (_, None) => {}
        }
    }

    fn carry_out(&mut self, choice: Choice, shell: &mut Shell, saves: &mut Saves, ink: Ink) -> Option<Leave> {
        match choice {
            Choice::Continue => self.stage = Stage::Flight,
            Choice::Save(name) => self.save(Some(name), shell, saves),
            Choice::Do(command, goes_on) => {
                self.flight.order(&mut self.space, &command, shell, ink);
                self.autosaved = None;
                if goes_on {
                    self.stage = Stage::Flight;
                }
            }
            Choice::SelfDestruct => {
                self.flight.order(&mut self.space, &Command::SelfDestruct(true), shell, ink);
                self.stage = Stage::Flight;
            }
            Choice::Leave(Leave::Menu) => {
                self.autosave(shell, saves);
                if matches!(self.space.mode(), Mode::Skirmish(_)) {
                    self.record(shell);
                }
                return Some(Leave::Menu);
            }
            Choice::Leave(leave) => return Some(leave),
        }
        None
    }
}
