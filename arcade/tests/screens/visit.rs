//! One run of the arcade on a data folder, with a clock that the test turns.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::thread::JoinHandle;

use arcade::options::{Launch, SpaceOptions};
use arcade::{Arcade, CATALOGS};
use arcade_ui::input::{Pad, PadButton, RawPad};
use arcade_ui::job::{Pending, Work};
use arcade_ui::sound::{Playing, Sound, Speaker};
use arcade_ui::{Host, Message, OpenedFile, Shell, System, theme};
use egui::{Key, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use serde_json::{Map, Value};
use space_rules::Content;
use store::{FolderStore, Record};

const FRAME_SECONDS: f64 = 0.02;

/// What has left the arcade.
#[derive(Default)]
pub(crate) struct Outside {
    pub files: Vec<(String, String)>,
    /// What the file dialog is to give, and what has been dropped or chosen.
    pub choice: Option<OpenedFile>,
    pub opened: Option<OpenedFile>,
    pub sounds: Vec<(&'static str, Playing)>,
    pub pads: Vec<Pad>,
    pub raw_pads: Vec<RawPad>,
    pub rumbles: Vec<f32>,
    pub key_names: Vec<(Key, char)>,
    pub system: System,
    pub is_full_screen: bool,
    /// That of the page's address, once the arcade has replaced it.
    pub query: Option<String>,
    pub clipboard: Vec<String>,
    pub refuses_to_copy: bool,
    news: Vec<Result<Message, Message>>,
    /// Makes the next frame panic.
    pub is_broken: bool,
    /// The display's refresh rate, if it is not the usual one.
    pub hertz: Option<f64>,
    /// Every address that it has tried. Only those on loopback are reached, and not while it is offline.
    pub contacted: Vec<String>,
    pub is_offline: bool,
    /// Random input can type another address, which must lead nowhere.
    pub only_server: Option<String>,
}

impl Outside {
    fn reaches(&mut self, url: &str) -> bool {
        self.contacted.push(url.to_owned());
        let is_allowed = self.only_server.as_ref().is_none_or(|only| url.split('/').nth(2) == Some(only));
        is_allowed
            && !self.is_offline
            && (url.starts_with("http://127.0.0.1:") || url.starts_with("ws://127.0.0.1:"))
    }

    fn frame_seconds(&self) -> f64 {
        self.hertz.map_or(FRAME_SECONDS, f64::recip)
    }
}

#[derive(Clone, Default)]
struct Recorder(Rc<RefCell<Outside>>);

impl Host for Recorder {
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.borrow_mut().files.push((name.to_owned(), String::from_utf8_lossy(&bytes).into_owned()));
    }

    fn ask_for_file(&mut self) {
        let mut outside = self.0.borrow_mut();
        outside.opened = outside.choice.take();
    }

    fn opened(&mut self) -> Option<OpenedFile> {
        self.0.borrow_mut().opened.take()
    }

    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending> {
        assert!(
            arcade::WORK.iter().any(|known| known.name == work.name),
            "a browser could not do {}",
            work.name
        );
        work.on_thread(question)
    }

    fn request(&mut self, request: net::Request) -> Box<dyn net::Call> {
        if self.0.borrow_mut().reaches(&request.url) {
            net::request(request, || {})
        } else {
            Box::new(net::Unreachable)
        }
    }

    fn connect(&mut self, url: String) -> Box<dyn net::Socket> {
        if !self.0.borrow_mut().reaches(&url) {
            return Box::new(net::Unreachable);
        }
        Box::new(Cable(net::connect(url, || {}), self.clone()))
    }

    fn gamepads(&mut self) -> Vec<Pad> {
        assert!(!self.0.borrow().is_broken, "broken on purpose");
        self.0.borrow().pads.clone()
    }

    fn raw_gamepads(&mut self) -> Vec<RawPad> {
        self.0.borrow().raw_pads.clone()
    }

    fn rumble(&mut self, strength: f32, _milliseconds: u16) {
        self.0.borrow_mut().rumbles.push(strength);
    }

    fn key_names(&mut self) -> Vec<(Key, char)> {
        std::mem::take(&mut self.0.borrow_mut().key_names)
    }

    fn address(&self) -> Option<String> {
        Some("https://arcade.example/".to_owned())
    }

    fn set_query(&mut self, query: &str) {
        self.0.borrow_mut().query = Some(query.to_owned());
    }

    fn copy(&mut self, text: String, copied: Message) {
        let mut outside = self.0.borrow_mut();
        if outside.refuses_to_copy {
            outside.news.push(Err(Message::new("not-copied")));
        } else {
            outside.clipboard.push(text);
            outside.news.push(Ok(copied));
        }
    }

    fn news(&mut self) -> Option<Result<Message, Message>> {
        self.0.borrow_mut().news.pop()
    }

    fn system(&self) -> System {
        self.0.borrow().system.clone()
    }

    fn is_full_screen(&self) -> bool {
        self.0.borrow().is_full_screen
    }

    fn set_full_screen(&mut self, is_full: bool) {
        self.0.borrow_mut().is_full_screen = is_full;
    }

    fn can_quit(&self) -> bool {
        true
    }
}

/// A socket that breaks when the visit goes offline.
struct Cable(Box<dyn net::Socket>, Recorder);

impl net::Socket for Cable {
    fn send(&mut self, message: Vec<u8>) {
        self.0.send(message);
    }

    fn receive(&mut self) -> Option<net::Heard> {
        let Self(socket, Recorder(outside)) = self;
        if outside.borrow().is_offline { net::Unreachable.receive() } else { socket.receive() }
    }
}

impl Speaker for Recorder {
    fn play(&mut self, sound: &Sound, playing: Playing) {
        self.0.borrow_mut().sounds.push((sound.name, playing));
    }
}

pub(crate) struct Visit {
    pub harness: Harness<'static, (Arcade, f64)>,
    pub outside: Rc<RefCell<Outside>>,
    write_queue: Option<JoinHandle<()>>,
    data: PathBuf,
    /// The one that it was opened with.
    query: String,
}

impl Visit {
    /// `query` is as in a URL.
    pub(crate) fn new(data: impl AsRef<Path>, query: &str) -> Self {
        Self::sized(data, query, vec2(1280.0, 720.0))
    }

    pub(crate) fn sized(data: impl AsRef<Path>, query: &str, size: Vec2) -> Self {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let parameters: Map<String, Value> =
            pairs.map(|(name, value)| (name.to_owned(), value.into())).collect();
        let mut visit = Self::launched(data, Launch::from_query(&parameters).unwrap(), size);
        visit.query = query.to_owned();
        visit
    }

    /// Closes the page, and opens the address that it had.
    pub(crate) fn reload(self) -> Self {
        let query = self.outside.borrow().query.clone().unwrap_or_else(|| self.query.clone());
        self.follow(&query)
    }

    pub(crate) fn follow(self, query: &str) -> Self {
        let data = self.data.clone();
        drop(self);
        Self::new(data, query)
    }

    /// One of Kaiku's own scenarios.
    pub(crate) fn in_scenario(data: impl AsRef<Path>, name: &str) -> Self {
        Self::in_scenario_file(data, Path::new(&format!("../games/space/scenarios/{name}.toml")))
    }

    pub(crate) fn in_scenario_file(data: impl AsRef<Path>, path: &Path) -> Self {
        Self::in_sized_scenario(data, path, vec2(1280.0, 720.0))
    }

    pub(crate) fn in_sized_scenario(data: impl AsRef<Path>, path: &Path, size: Vec2) -> Self {
        let options: SpaceOptions = serde_json::from_value(serde_json::json!({ "scenario": path })).unwrap();
        let launch =
            options.launch(Vec::new(), &Content::base(), |path| Ok(std::fs::read(path).unwrap())).unwrap();
        Self::launched(data, Some(Launch::Space(launch)), size)
    }

    fn launched(data: impl AsRef<Path>, launch: Option<Launch>, size: Vec2) -> Self {
        let (archive, write_queue) = pollster::block_on(store::Archive::open(
            FolderStore::new(data.as_ref().into()),
            &arcade::documents(),
        ));
        let write_queue = Some(std::thread::spawn(move || pollster::block_on(write_queue.run(|| {}))));
        let recorder = Recorder::default();
        let shell =
            Shell::new(archive, &CATALOGS, Box::new(recorder.clone()), Some(Box::new(recorder.clone())));
        let outside = recorder.0.clone();
        let frame = move |ui: &mut egui::Ui, (arcade, now): &mut (Arcade, f64)| {
            *now += outside.borrow().frame_seconds();
            let whole = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
            arcade.frame(&mut ui.new_child(whole), *now);
            assert!(arcade.crash().is_none() || outside.borrow().is_broken, "a frame panicked");
        };
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME_SECONDS as f32);
        let arcade = Arcade::new(shell, launch);
        let harness = builder.with_context_setup(theme::install).build_ui_state(frame, (arcade, 0.0));
        let mut visit = Self {
            harness,
            outside: recorder.0,
            write_queue,
            data: data.as_ref().into(),
            query: String::new(),
        };
        visit.wait(0.1);
        visit
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        let steps = (seconds / self.outside.borrow().frame_seconds()).round();
        self.harness.run_steps(steps as usize);
    }

    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click_accesskit();
        self.wait(0.1);
    }

    /// One frame, with all of `events` in it.
    pub(crate) fn frame(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// Each on purpose, and so not as soon as the second half of a double press.
    pub(crate) fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.let_pass(key);
            self.harness.key_press(key);
            self.wait(0.1);
        }
    }

    fn let_pass(&mut self, key: Key) {
        while arcade_ui::input::is_spent(&self.harness.ctx, key) {
            self.harness.step();
        }
    }

    pub(crate) fn middle_of(&self, label: &str) -> egui::Pos2 {
        self.harness.get_by_label(label).rect().center()
    }

    /// With the mouse, so many times in quick succession.
    pub(crate) fn click_at(&mut self, pos: egui::Pos2, times: u32) {
        self.frame([egui::Event::PointerMoved(pos)]);
        for _ in 0..times {
            for pressed in [true, false] {
                let button = egui::PointerButton::Primary;
                self.frame([egui::Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers: egui::Modifiers::NONE,
                }]);
                self.wait(0.06);
            }
        }
    }

    pub(crate) fn touch(&mut self, finger: u64, phase: egui::TouchPhase, pos: egui::Pos2) {
        let device_id = egui::TouchDeviceId(0);
        self.frame([egui::Event::Touch { device_id, id: egui::TouchId(finger), phase, pos, force: None }]);
    }

    /// Replaces the gamepads that are connected.
    pub(crate) fn connect(&mut self, pads: &[Pad]) {
        self.outside.borrow_mut().pads = pads.to_vec();
        self.wait(0.1);
    }

    /// On the first gamepad.
    pub(crate) fn push(&mut self, buttons: &[PadButton]) {
        for button in buttons {
            self.let_pass(Key::Enter);
            self.connect(&[Pad { buttons: button.bit(), ..Pad::default() }]);
            self.connect(&[Pad::default()]);
        }
    }

    /// Puts a finger down on the place, and lifts it.
    pub(crate) fn tap(&mut self, pos: egui::Pos2) {
        self.touch(0, egui::TouchPhase::Start, pos);
        self.touch(0, egui::TouchPhase::End, pos);
        self.wait(0.1);
    }

    /// As if it were dropped on the window.
    pub(crate) fn bring(&mut self, contents: impl Into<Vec<u8>>) {
        self.outside.borrow_mut().opened = Some(OpenedFile::file("file".to_owned(), Ok(contents.into())));
        self.wait(0.1);
    }

    pub(crate) fn has(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    /// Replaces what is in a field.
    pub(crate) fn type_into(&mut self, field: &str, text: &str) {
        self.harness.get_by_role_and_label(egui::Role::TextInput, field).focus();
        self.wait(0.1);
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.harness.get_by_role_and_label(egui::Role::TextInput, field).type_text(text);
        self.wait(0.1);
    }

    /// Waits for the thread that stores things.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.wait(FRAME_SECONDS);
        }
        panic!("gave up waiting");
    }

    #[track_caller]
    pub(crate) fn is_told(&mut self, words: &str) {
        self.wait_until(|visit| visit.has(words));
    }

    pub(crate) fn state(&self) -> Value {
        self.harness.state().0.state()
    }

    pub(crate) fn history(&mut self) -> Vec<Record> {
        self.harness.state_mut().0.shell_mut().archive.history().records.clone()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let (arcade, now) = self.harness.state_mut();
        arcade.close(*now);
        self.write_queue.take().unwrap().join().unwrap();
    }
}
