//! Which screen is in view, and what every frame does before and after it.

use arcade_ui::theme::NIGHT;
use arcade_ui::{Brought, Cabinet, Exit, Shell, widgets};
use egui::{Event, Ui, UiBuilder};
use mines_ui::MinesCabinet;
use reko_ui::RekoCabinet;
use serde_json::{Value, json};
use space_ui::SpaceCabinet;

use crate::hall::{self, Door};
use crate::options::Launch;
use crate::settings;

const FADE_SECONDS: f64 = 0.18;

pub struct Arcade {
    shell: Shell,
    cabinets: Vec<Box<dyn Cabinet>>,
    /// The cabinet being played or, in the hall, the one last played.
    current: usize,
    in_hall: bool,
    in_settings: bool,
    /// The screen of the previous frame, and when it came into view.
    shown: (String, f64),
}

impl Arcade {
    pub fn new(mut shell: Shell, launch: Option<Launch>) -> Self {
        let mut mines = MinesCabinet::new(&mut shell);
        let mut reko = RekoCabinet::new(&mut shell);
        let mut space = SpaceCabinet::new(&mut shell);
        let launched = launch.map(|launch| match launch {
            Launch::Mines(request) => {
                mines.launch(request, &mut shell);
                mines.id()
            }
            Launch::MinesFile(opened) => {
                mines.present(opened, &mut shell);
                mines.id()
            }
            Launch::Reko(request) => {
                reko.launch(request, &mut shell);
                reko.id()
            }
            Launch::RekoReplay(reel) => {
                reko.present(*reel);
                reko.id()
            }
            Launch::Space(request) => {
                space.launch(request, &mut shell);
                space.id()
            }
        });
        let cabinets: Vec<Box<dyn Cabinet>> = vec![Box::new(mines), Box::new(reko), Box::new(space)];
        let current = cabinets.iter().position(|cabinet| Some(cabinet.id()) == launched);
        Self {
            shell,
            cabinets,
            current: current.unwrap_or(0),
            in_hall: current.is_none(),
            in_settings: false,
            shown: (String::new(), 0.0),
        }
    }

    /// `now` is in seconds, on a clock that never goes back.
    pub fn frame(&mut self, ui: &mut Ui, now: f64) {
        self.shell.begin_frame(ui.ctx(), now);
        self.open_what_is_brought(ui.ctx());
        let screen = self.screen();
        if self.shown.0 != screen {
            self.shown = (screen.clone(), now);
            ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        }
        ui.scope_builder(UiBuilder::new().id_salt(&screen), |ui| self.show_screen(ui));

        let veil = 1.0 - (now - self.shown.1) / FADE_SECONDS;
        if veil > 0.0 {
            ui.painter().rect_filled(ui.max_rect(), 0.0, NIGHT.gamma_multiply(veil as f32));
        }
        if veil > 0.0 || self.screen() != screen {
            ui.ctx().request_repaint();
        }
        self.shell.notices.show(ui.ctx(), &self.shell.text, now);
        widgets::play_cues(ui.ctx(), &mut self.shell.audio);
    }

    /// It goes to the game in view or, from the hall, to the one that recognises it. Failing that it goes to the
    /// first, which opens many kinds of file.
    fn open_what_is_brought(&mut self, ctx: &egui::Context) {
        let as_file = |event: &Event| match event {
            Event::Paste(text) => {
                Some(Brought { name: self.shell.text.get("pasted-text"), contents: Ok(text.clone().into()) })
            }
            _ => None,
        };
        let pasted =
            ctx.input(|input| input.events.iter().find_map(as_file)).filter(|_| !ctx.text_edit_focused());
        if let Some(brought) = pasted.or_else(|| self.shell.host.brought()) {
            let owner = self.cabinets.iter().position(|cabinet| cabinet.recognises(&brought));
            let cabinet = if self.in_hall { owner.unwrap_or(0) } else { self.current };
            if self.cabinets[cabinet].open(&brought, &mut self.shell) {
                (self.current, self.in_hall, self.in_settings) = (cabinet, false, false);
            }
        }
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        if self.in_settings {
            self.in_settings = !settings::show(ui, &mut self.shell);
        } else if self.in_hall {
            match hall::show(ui, &self.shell, &mut self.cabinets, self.current) {
                Some(Door::Cabinet(index)) => (self.current, self.in_hall) = (index, false),
                Some(Door::Settings) => self.in_settings = true,
                Some(Door::Quit) => ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close),
                None => {}
            }
        } else {
            match self.cabinets[self.current].show(ui, &mut self.shell) {
                Some(Exit::Hall) => self.in_hall = true,
                Some(Exit::Settings) => self.in_settings = true,
                None => {}
            }
        }
    }

    fn cabinet_in_view(&self) -> Option<&dyn Cabinet> {
        (!self.in_hall && !self.in_settings).then(|| &*self.cabinets[self.current])
    }

    fn screen(&self) -> String {
        match self.cabinet_in_view() {
            Some(cabinet) => format!("{}-{}", cabinet.id(), cabinet.screen()),
            None if self.in_settings => "settings".to_owned(),
            None => "hall".to_owned(),
        }
    }

    /// What `window.pelihalli.state()` returns.
    pub fn state(&self) -> Value {
        let cabinet = self.cabinet_in_view();
        json!({
            "screen": self.screen(),
            "paused": cabinet.is_some_and(Cabinet::paused),
            "game": cabinet.map(Cabinet::observation),
        })
    }

    /// Pauses and saves whatever is being played.
    pub fn suspend(&mut self, now: f64) {
        self.shell.now = now;
        self.cabinets.iter_mut().for_each(|cabinet| cabinet.suspend(&mut self.shell));
    }

    /// Saves, and lets the archive's clerk finish.
    pub fn close(&mut self, now: f64) {
        self.suspend(now);
        self.shell.archive.close();
    }

    pub fn shell_mut(&mut self) -> &mut Shell {
        &mut self.shell
    }
}
