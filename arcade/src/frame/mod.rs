//! Which screen is in view, and what every frame does before and after it.

mod address;
mod arrivals;

use std::panic::{self, AssertUnwindSafe};

use arcade_ui::theme::NIGHT;
use arcade_ui::{Cabinet, Exit, Message, Shell, input, widgets};
use egui::{Ui, UiBuilder};
use mines_ui::MinesCabinet;
use reko_ui::RekoCabinet;
use serde_json::{Value, json};
use space_ui::{AwaitedCabinet, SpaceCabinet};

use crate::hall::{self, Door};
use crate::options::Launch;
use crate::settings::SettingsScreen;
use crate::together::{self, Together};
use address::Address;

/// The least room that a screen needs, in points. In a smaller window the host zooms out.
pub const SMALLEST_LAYOUT: egui::Vec2 = egui::vec2(360.0, 320.0);
/// The place of Kaiku among the cabinets.
const KAIKU: usize = 2;
const FADE_SECONDS: f64 = 0.18;

pub struct Arcade {
    shell: Shell,
    cabinets: Vec<Box<dyn Cabinet>>,
    /// The cabinet being played or, in the hall, the one last played.
    current: usize,
    in_hall: bool,
    settings: Option<SettingsScreen>,
    together: Together,
    /// Like the settings, it is shown over the hall or the cabinet that it was opened from.
    shows_together: bool,
    /// The cabinet is showing a run from a table, and its menu is not to be come back to.
    is_from_table: bool,
    is_importing: bool,
    /// Whether the page is still fetching Kaiku's pack.
    awaits_kaiku: bool,
    /// The cause of a panic. After one, the games can no longer be trusted, and are not saved.
    crash: Option<String>,
    /// The screen of the previous frame, and when it came into view.
    shown: (String, f64),
    address: Address,
}

/// Builds every game's cabinet. Also returns the index of the cabinet that `launch` starts.
fn cabinets(shell: &mut Shell, launch: Option<Launch>) -> (Vec<Box<dyn Cabinet>>, Option<usize>) {
    let mut mines = MinesCabinet::new(shell);
    let mut reko = RekoCabinet::new(shell);
    let mut space = space_ui::is_at_hand().then(|| SpaceCabinet::new(shell));
    let launched = launch.as_ref().and_then(|launch| match launch {
        Launch::Mines(_) | Launch::MinesFile(_) => Some(0),
        Launch::Reko(_) | Launch::RekoReplay(_) => Some(1),
        Launch::Space(_) => Some(KAIKU),
        Launch::Together(_) => None,
    });
    match launch {
        Some(Launch::Mines(request)) => mines.launch(request, shell),
        Some(Launch::MinesFile(opened)) => mines.present(opened, shell),
        Some(Launch::Reko(request)) => reko.launch(request, shell),
        Some(Launch::RekoReplay(reel)) => reko.present(*reel),
        Some(Launch::Space(request)) => {
            space.as_mut().expect("a link to Kaiku waits for its pack").launch(request, shell)
        }
        Some(Launch::Together(_)) | None => {}
    }
    let space: Box<dyn Cabinet> = match space {
        Some(space) => Box::new(space),
        None => Box::new(AwaitedCabinet),
    };
    (vec![Box::new(mines), Box::new(reko), space], launched)
}

impl Arcade {
    pub fn new(mut shell: Shell, launch: Option<Launch>) -> Self {
        let mut together = Together::new(&mut shell);
        let shows_together = matches!(launch, Some(Launch::Together(_)));
        if let Some(Launch::Together(invitation)) = &launch {
            together.launch(invitation.clone(), &mut shell);
        }
        let (cabinets, current) = cabinets(&mut shell, launch);
        let linked = current.and_then(|current| cabinets[current].game_in_view()).map(str::to_owned);
        Self {
            shell,
            address: Address::Link(linked),
            cabinets,
            current: current.unwrap_or(0),
            in_hall: current.is_none(),
            settings: None,
            together,
            shows_together,
            is_from_table: false,
            is_importing: false,
            awaits_kaiku: !space_ui::is_at_hand(),
            crash: None,
            shown: (String::new(), 0.0),
        }
    }

    /// Runs and draws one frame. `now` is in seconds, on a clock that never goes back.
    pub fn frame(&mut self, ui: &mut Ui, now: f64) {
        if let Some(cause) = &self.crash {
            return crate::crash::show(ui, &self.shell, cause);
        }
        // A window can be any size for the one frame before the host's zoom has followed it.
        if ui.max_rect().width() < SMALLEST_LAYOUT.x - 1.0 || ui.max_rect().height() < SMALLEST_LAYOUT.y - 1.0
        {
            return;
        }
        if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| self.play(ui, now))) {
            self.crash = Some(crate::crash::cause(&*panic));
            ui.ctx().request_repaint();
        }
    }

    fn play(&mut self, ui: &mut Ui, now: f64) {
        self.shell.begin_frame(ui.ctx(), now);
        if self.awaits_kaiku && space_ui::is_at_hand() {
            self.cabinets[KAIKU] = Box::new(SpaceCabinet::new(&mut self.shell));
            self.awaits_kaiku = false;
        }
        self.take_opened_file(ui.ctx());
        self.finish_transfer();
        let is_busy = self.cabinet_in_view().is_some_and(|cabinet| cabinet.screen() == "play");
        self.together.keep_up(ui.ctx(), &mut self.shell, &mut self.cabinets, self.shows_together, is_busy);
        let screen = self.screen();
        if self.shown.0 != screen {
            self.shown = (screen.clone(), now);
            if let Some(id) = ui.memory(|memory| memory.focused()) {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
        }
        let holds_still = self.cabinet_in_view().is_some_and(Cabinet::holds_still)
            || self.shows_together && self.together.holds_still();
        let room = self.shell.notices.lay_out(ui, &self.shell.text, now, holds_still);
        let mut inner = ui.new_child(UiBuilder::new().id_salt(&screen).max_rect(room));
        inner.set_clip_rect(room);
        self.show_screen(&mut inner);
        if self.screen() != screen {
            input::spend(ui.ctx());
        }
        self.update_address();

        let veil =
            if self.shell.comfort().is_still { 0.0 } else { 1.0 - (now - self.shown.1) / FADE_SECONDS };
        if veil > 0.0 {
            ui.painter().rect_filled(room, 0.0, NIGHT.gamma_multiply(veil as f32));
            ui.ctx().request_repaint();
        }
        if self.shell.notices.show(ui, room, &self.shell.text, now) {
            self.suspend(now);
            self.shell.archive.export();
        }
        widgets::play_cues(ui.ctx(), &mut self.shell.audio);
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        if let Some(settings) = &mut self.settings {
            if settings.show(ui, &mut self.shell, &self.cabinets, self.in_hall) {
                self.settings = None;
            }
        } else if self.shows_together {
            let Some(leave) = self.together.show(ui, &mut self.shell, &mut self.cabinets) else { return };
            self.shows_together = false;
            if let together::Leave::Cabinet(index) = leave {
                self.current = index;
                self.in_hall = false;
                self.is_from_table = true;
            }
        } else if self.in_hall {
            match hall::show(ui, &self.shell, &mut self.cabinets, self.current, self.together.news()) {
                Some(Door::Cabinet(_) | Door::Together) if self.is_importing => {
                    self.shell.notices.inform(Message::new("importing"))
                }
                Some(Door::Cabinet(index)) => {
                    self.current = index;
                    self.in_hall = false;
                }
                Some(Door::Settings) => self.settings = Some(SettingsScreen::new(self.current)),
                Some(Door::Together) => self.shows_together = true,
                Some(Door::Quit) => ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close),
                None => {}
            }
        } else {
            match self.cabinets[self.current].show(ui, &mut self.shell) {
                Some(Exit::Hall) => self.in_hall = true,
                Some(Exit::Settings) => self.settings = Some(SettingsScreen::new(self.current)),
                Some(Exit::Together) => self.shows_together = true,
                None => {}
            }
            if self.is_from_table && self.cabinets[self.current].screen() == "menu" {
                self.is_from_table = false;
                self.in_hall = true;
                self.shows_together = true;
            }
        }
    }

    fn cabinet_in_view(&self) -> Option<&dyn Cabinet> {
        (!self.in_hall && self.settings.is_none() && !self.shows_together)
            .then(|| &*self.cabinets[self.current])
    }

    /// The name of the screen in view, such as `hall` or `reko-play`.
    pub fn screen(&self) -> String {
        match self.cabinet_in_view() {
            Some(cabinet) => format!("{}-{}", cabinet.id(), cabinet.screen()),
            None if self.settings.is_some() => "settings".to_owned(),
            None if self.shows_together => self.together.screen().to_owned(),
            None => "hall".to_owned(),
        }
    }

    /// What `window.pelihalli.state()` returns.
    pub fn state(&self) -> Value {
        let cabinet = self.cabinet_in_view();
        let together = Some(&self.together).filter(|_| self.shows_together);
        let mut state = json!({
            "screen": self.screen(),
            "paused": cabinet.is_some_and(Cabinet::paused) || together.is_some_and(Together::paused),
            "game": cabinet.map(Cabinet::observation).or(together.map(Together::observation)),
        });
        if let Some(room) = self.together.room_state() {
            state["room"] = room;
        }
        state
    }

    /// Pauses and saves whatever is being played.
    pub fn suspend(&mut self, now: f64) {
        self.shell.now = now;
        self.shell.input.let_go();
        if self.crash.is_none() {
            for cabinet in self.cabinets.iter_mut() {
                cabinet.suspend(&mut self.shell);
            }
        }
    }

    /// Saves, and lets the archive's write queue finish.
    pub fn close(&mut self, now: f64) {
        self.suspend(now);
        self.shell.archive.close();
    }

    /// The cause, if a frame has panicked.
    pub fn crash(&self) -> Option<&str> {
        self.crash.as_deref()
    }

    pub fn shell_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }
}
