//! The services that a screen gets with every frame.

use store::Archive;

use crate::input::{Input, Pad};
use crate::job::{Pending, Work};
use crate::sound::{Audio, Speaker};
use crate::{Catalog, Language, Message, Notices, SETTINGS, Settings, Text};

/// A file that the player has chosen or dropped, or a text that they have pasted.
pub struct Brought {
    pub name: String,
    /// Or the cause of the failure to read it.
    pub contents: Result<Vec<u8>, String>,
}

/// What differs between the desktop and the browser, apart from storage and sound.
pub trait Host {
    /// Hands the player a file. How that went arrives through [`Self::news`].
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>);

    /// Lets the player choose a file, which arrives through [`Self::brought`] as dropped files do.
    fn ask_for_file(&mut self);

    fn brought(&mut self) -> Option<Brought>;

    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending>;

    /// Those that are connected. The host asks for a frame whenever one of them changes.
    fn gamepads(&mut self) -> Vec<Pad>;

    /// The address of the page, to which a link adds its query. The desktop has none.
    fn address(&self) -> Option<String>;

    /// The next thing to tell the player: `Ok` for a success, `Err` for a failure.
    fn news(&mut self) -> Option<Result<Message, Message>>;

    /// The language of the system or the browser, as a tag such as `fi-FI`.
    fn locale(&self) -> Option<String>;

    /// A page cannot close its own tab.
    fn can_quit(&self) -> bool;
}

pub struct Shell {
    pub text: Text,
    pub input: Input,
    pub audio: Audio,
    pub archive: Archive,
    pub notices: Notices,
    pub host: Box<dyn Host>,
    /// Seconds on a clock that never goes back.
    pub now: f64,
    /// Seconds since the previous frame, kept short so that nothing leaps after an idle spell.
    pub dt: f32,
    settings: Settings,
}

impl Shell {
    pub fn new(
        mut archive: Archive,
        catalogs: &[Catalog],
        host: Box<dyn Host>,
        speaker: Option<Box<dyn Speaker>>,
    ) -> Self {
        let settings = archive.take(SETTINGS, Settings::checked).unwrap_or_default();
        let mut shell = Self {
            text: Text::new(catalogs, Language::English),
            input: Input::default(),
            audio: Audio::new(speaker),
            archive,
            notices: Notices::default(),
            host,
            now: 0.0,
            dt: 0.0,
            settings: Settings::default(),
        };
        shell.adopt(settings);
        shell
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts changed settings into effect and stores them.
    pub fn change_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.archive.write(SETTINGS, &settings);
            self.adopt(settings);
        }
    }

    fn adopt(&mut self, settings: Settings) {
        let system = || Language::of_locale(&self.host.locale().unwrap_or_default());
        self.text.set_language(settings.language.unwrap_or_else(system));
        self.audio.set_volumes(settings.volumes);
        self.settings = settings;
    }

    /// Advances the clock, reads this frame's input and collects the news from storage and the host.
    pub fn begin_frame(&mut self, ctx: &egui::Context, now: f64) {
        const LONGEST_STEP_SECONDS: f64 = 0.1;
        self.dt = (now - self.now).clamp(0.0, LONGEST_STEP_SECONDS) as f32;
        self.now = now;
        self.input.read(ctx, self.host.gamepads(), now);
        for problem in self.archive.poll() {
            self.notices.problem(problem);
        }
        while let Some(news) = self.host.news() {
            match news {
                Ok(message) => self.notices.inform(message),
                Err(message) => self.notices.warn(message),
            }
        }
    }
}
