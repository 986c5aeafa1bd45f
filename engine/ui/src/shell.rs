//! The services that a screen gets with every frame.

use std::sync::Arc;
use store::Trouble;
use store::{Archive, Fault};

use crate::comfort::Comfort;
use crate::input::{Ages, Device, Input, Pad, RawPad};
use crate::job::{Pending, Work};
use crate::sound::{Audio, Speaker};
use crate::{Catalog, Language, Message, Notices, SETTINGS, Settings, Text};

/// A file or a folder that the player has chosen or dropped, or a text that they have pasted.
pub struct OpenedFile {
    pub name: String,
    /// The file's bytes, or why they could not be read.
    pub contents: Result<Vec<u8>, Fault>,
    /// A folder's files, by their paths within it. For a folder, `contents` is an error.
    pub files: Vec<(String, Vec<u8>)>,
}

impl OpenedFile {
    pub fn file(name: impl Into<String>, contents: Result<Vec<u8>, Fault>) -> Self {
        Self { name: name.into(), contents, files: Vec::new() }
    }

    pub fn folder(name: impl Into<String>, files: Vec<(String, Vec<u8>)>) -> Self {
        Self { name: name.into(), contents: Err(Fault::new(Trouble::Misplaced, "it is a folder")), files }
    }
}

/// The player's preferences and the device's traits, as the system or the browser reports them.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct System {
    /// A tag such as `fi-FI`.
    pub locale: String,
    pub reduces_motion: bool,
    pub wants_contrast: bool,
    /// Whether the device's main pointer is a finger.
    pub is_handheld: bool,
    /// The browser has not promised to keep what the page stores.
    pub may_evict: bool,
    /// Files cannot be dropped on the window.
    pub refuses_drops: bool,
}

/// What differs between the desktop and the browser, apart from storage and sound. The defaults are those of a
/// host with no window and no player.
pub trait Host {
    /// Hands the player a file. How that went arrives through [`Self::news`].
    fn offer_file(&mut self, _name: &str, _bytes: Vec<u8>) {}

    /// Lets the player choose a file, which arrives through [`Self::opened`] as dropped files do.
    fn ask_for_file(&mut self) {}

    fn opened(&mut self) -> Option<OpenedFile> {
        None
    }

    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending>;

    /// The host asks for a frame when the outcome is there.
    fn request(&mut self, _request: net::Request) -> Box<dyn net::Call> {
        Box::new(net::Unreachable)
    }

    /// Opens a WebSocket. The host asks for a frame whenever it has something to receive.
    fn connect(&mut self, _url: String) -> Box<dyn net::Socket> {
        Box::new(net::Unreachable)
    }

    /// The connected gamepads. The host asks for a frame whenever one of them changes.
    fn gamepads(&mut self) -> Vec<Pad> {
        Vec::new()
    }

    /// The same gamepads before any layout.
    fn raw_gamepads(&mut self) -> Vec<RawPad> {
        Vec::new()
    }

    /// Shakes every gamepad that can be shaken. `strength` is from 0 to 1.
    fn rumble(&mut self, _strength: f32, _milliseconds: u16) {}

    /// What is printed on keys, by their places, if the host has found that out since the last call.
    fn key_names(&mut self) -> Vec<(egui::Key, char)> {
        Vec::new()
    }

    /// How long ago the input since the last call came. This is called in every frame.
    fn input_ages(&mut self) -> Ages {
        Ages::default()
    }

    /// The address of the page, to which a link adds its query. The desktop has none.
    fn address(&self) -> Option<String> {
        None
    }

    /// Replaces the query in the page's address, which is what a reload will ask for.
    fn set_query(&mut self, _query: &str) {}

    /// Puts text on the clipboard. [`Self::news`] then gives `copied`, or says that it could not be done.
    fn copy(&mut self, _text: String, _copied: Message) {}

    /// The next thing to tell the player: `Ok` for a success, `Err` for a failure.
    fn news(&mut self) -> Option<Result<Message, Message>> {
        None
    }

    /// The system's current preferences. This is called in every frame.
    fn system(&self) -> System {
        System::default()
    }

    fn is_full_screen(&self) -> bool {
        false
    }

    fn set_full_screen(&mut self, _is_full: bool) {}

    /// Whether to offer Quit. A page cannot close its own tab.
    fn can_quit(&self) -> bool {
        false
    }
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
    pub input_ages: Ages,
    pub system: System,
    /// Counts the times that the graphics have been lost, and every texture with them.
    pub graphics_losses: u32,
    settings: Settings,
}

impl Shell {
    pub fn new(
        archive: Archive,
        catalogs: &[Catalog],
        host: Box<dyn Host>,
        speaker: Option<Box<dyn Speaker>>,
    ) -> Self {
        let mut shell = Self {
            text: Text::new(catalogs, Language::ENGLISH),
            input: Input::default(),
            audio: Audio::new(speaker),
            archive,
            notices: Notices::default(),
            system: host.system(),
            graphics_losses: 0,
            host,
            now: 0.0,
            dt: 0.0,
            input_ages: Ages::default(),
            settings: Settings::default(),
        };
        shell.input.device = if shell.system.is_handheld { Device::Touch } else { Device::Desk };
        shell.take_settings();
        shell
    }

    /// Puts into effect the settings that the archive has read, if they are valid.
    pub fn take_settings(&mut self) {
        let settings =
            self.archive.take(SETTINGS, |settings: Settings| settings.validate().is_ok().then_some(settings));
        self.adopt(settings.unwrap_or_else(|| self.settings.clone()));
    }

    /// Replaces the Fluent files from packs, and chooses the language again, since a pack may add one.
    pub fn add_messages(&mut self, files: Vec<(Language, Arc<str>)>) {
        self.text.set_added(files);
        self.adopt(self.settings.clone());
    }

    /// Adds a language that the host has fetched. Returns whether `source` is valid Fluent.
    pub fn add_language(&mut self, language: Language, source: &str) -> bool {
        let is_valid = self.text.add_fetched(language, source);
        self.adopt(self.settings.clone());
        is_valid
    }

    /// The language that the settings or the system ask for, such as `fi`, whether or not it is at hand.
    pub fn wanted_language(&self) -> &str {
        let of_system = self.system.locale.split(['-', '_']).next().unwrap_or_default();
        self.settings.language.as_ref().map_or(of_system, Language::without_region)
    }

    /// The message `key`, or its form for the device in use if it has one: `key-pad` or `key-touch`.
    pub fn for_device(&self, key: &str) -> Message {
        let own = match self.input.device() {
            Device::Desk => None,
            Device::Pad => Some(format!("{key}-pad")),
            Device::Touch => Some(format!("{key}-touch")),
        };
        Message::new(own.filter(|own| self.text.has(own)).unwrap_or_else(|| key.to_owned()))
    }

    /// The message `key`, which offers to take a dropped file, or `key-no-drop` where none can be dropped.
    pub fn about_dropping(&self, key: &str) -> Message {
        let can_drop = !self.system.refuses_drops && !self.system.is_handheld;
        Message::new(if can_drop { key.to_owned() } else { format!("{key}-no-drop") })
    }

    /// A game's history as a file that the player's spreadsheet opens by a double click. A spreadsheet goes by the system's
    /// region, which only the language can hint at.
    pub fn spreadsheet(&self, game: &str) -> Vec<u8> {
        let is_finnish =
            self.system.locale.split(['-', '_', '.']).any(|part| part.eq_ignore_ascii_case("fi"));
        let has_decimal_comma = is_finnish || self.text.get("decimal-point") == ",";
        self.archive.history().to_spreadsheet(game, has_decimal_comma)
    }

    pub fn comfort(&self) -> Comfort {
        let is_still = self.settings.reduced_motion.unwrap_or(self.system.reduces_motion);
        let is_high_contrast = self.settings.high_contrast.unwrap_or(self.system.wants_contrast);
        Comfort {
            is_still,
            is_high_contrast,
            shakes: self.settings.shake && !is_still,
            flashes: self.settings.flashes,
        }
    }

    /// Like [`Self::dt`], but zero under reduced motion. Use it for what moves only as decoration.
    pub fn idle_dt(&self) -> f32 {
        if self.comfort().is_still { 0.0 } else { self.dt }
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
        self.text
            .set_language(settings.language.unwrap_or_else(|| self.text.language_for(&self.system.locale)));
        self.input.bindings = settings.bindings.clone();
        self.input.devices = settings.devices.clone();
        self.audio.set_volumes(settings.volumes);
        self.settings = settings;
    }

    fn tend_devices(&mut self) {
        let strength = self.input.take_rumble();
        if strength > 0.0 {
            self.host.rumble(strength, (80.0 + 200.0 * strength) as u16);
        }
        self.input.learn_keys(self.host.key_names());
        let before = std::mem::replace(&mut self.input.raw_pads, self.host.raw_gamepads());
        for pad in self.input.raw_pads.iter().filter(|pad| before.iter().all(|old| old.id != pad.id)) {
            if !pad.is_known && !self.settings.devices.layouts.contains_key(&pad.model) {
                self.notices.inform(Message::new("pad-unknown"));
            }
        }
    }

    /// Advances the clock, reads this frame's input and collects the news from storage and the host.
    pub fn begin_frame(&mut self, ctx: &egui::Context, now: f64) {
        const LONGEST_STEP_SECONDS: f64 = 0.1;
        self.dt = (now - self.now).clamp(0.0, LONGEST_STEP_SECONDS) as f32;
        self.now = now;
        self.input_ages = self.host.input_ages();
        self.system = self.host.system();
        self.comfort().enforce(ctx);
        self.tend_devices();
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
