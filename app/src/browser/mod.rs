//! The browser host. What only a page can do is written in `web/`, and arrives here as a [`Page`].
#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod canvas;
mod extras;
mod network;
mod speaker;

use std::sync::{Arc, Mutex, PoisonError};

use crate::window::{App, Window};
use arcade::options::{Launch, Refusal};
use arcade::{Arcade, CATALOGS, WORK};
use arcade_ui::input::{Ages, Pad, RawPad};
use arcade_ui::job::{Pending, Work};

use arcade_ui::{Host, Message, Narrator, OpenedFile, Shell, System, theme};
use canvas::{Canvas, Screen};
use eframe::web_sys::HtmlCanvasElement;
use extras::Downloads;
use speaker::{Output, PageSpeaker};
use store::{BrowserStore, Fault, Trouble};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);

    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Page);
    #[wasm_bindgen(method, js_name = takeFile)]
    fn take_file(this: &Page) -> Option<PageFile>;
    #[wasm_bindgen(method, js_name = startJob)]
    fn start_job(this: &Page, name: &str, question: &str) -> PageJob;
    #[wasm_bindgen(method, js_name = request)]
    fn start_request(
        this: &Page,
        method: &str,
        url: &str,
        token: Option<String>,
        body: Vec<u8>,
    ) -> network::PageCall;
    #[wasm_bindgen(method, js_name = connect)]
    fn open_socket(this: &Page, url: &str) -> network::PageSocket;
    #[wasm_bindgen(method, js_name = takeGamepads)]
    fn take_gamepads(this: &Page) -> String;
    #[wasm_bindgen(method, js_name = rawGamepads)]
    fn read_raw_gamepads(this: &Page) -> String;
    #[wasm_bindgen(method, js_name = rumble)]
    fn shake_gamepads(this: &Page, strength: f32, milliseconds: u16);
    #[wasm_bindgen(method, js_name = takeKeyNames)]
    fn take_key_names(this: &Page) -> String;
    #[wasm_bindgen(method, js_name = takeInputAges)]
    fn take_input_ages(this: &Page) -> String;
    #[wasm_bindgen(method, getter = address)]
    fn own_address(this: &Page) -> String;

    #[wasm_bindgen(method, js_name = setQuery)]
    fn replace_query(this: &Page, query: &str);
    #[wasm_bindgen(method, js_name = copy)]
    fn write_clipboard(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = takeCopied)]
    fn take_copied(this: &Page) -> Option<bool>;
    #[wasm_bindgen(method, getter = isFleeting)]
    fn is_fleeting(this: &Page) -> bool;

    #[wasm_bindgen(method, getter = system)]
    fn system_as_json(this: &Page) -> String;
    #[wasm_bindgen(method, getter = fullScreen)]
    fn full_screen(this: &Page) -> bool;
    #[wasm_bindgen(method, setter = fullScreen)]
    fn ask_for_full_screen(this: &Page, is_full: bool);

    type PageFile;

    #[wasm_bindgen(method, getter)]
    fn name(this: &PageFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &PageFile) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = failure)]
    fn read_failure(this: &PageFile) -> Option<String>;
    #[wasm_bindgen(method, getter = exceeds)]
    fn exceeded_mebibytes(this: &PageFile) -> Option<u32>;
    /// If this is a folder, the files in it, each named by its path within the folder.
    #[wasm_bindgen(method, getter)]
    fn files(this: &PageFile) -> Option<Vec<PageFile>>;

    type PageJob;

    #[wasm_bindgen(method, getter)]
    fn answer(this: &PageJob) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &PageJob) -> Option<String>;
    #[wasm_bindgen(method)]
    fn cancel(this: &PageJob);
}

#[wasm_bindgen(raw_module = "./speech.js")]
extern "C" {
    fn say(words: &str);
}

/// Asks for a frame through the egui context of whichever canvas is in use.
#[derive(Clone, Default)]
struct Waker(Arc<Mutex<egui::Context>>);

impl Waker {
    fn wake(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).request_repaint();
    }
}

/// The running arcade, as the page holds it.
#[wasm_bindgen]
pub struct Running {
    window: Window,
    runner: eframe::WebRunner,
    waker: Waker,
}

#[wasm_bindgen]
impl Running {
    /// Draws on `canvas` from now on. The games go on as they were.
    pub async fn attach(&self, canvas: HtmlCanvasElement, screen: Option<Screen>) -> Result<(), JsValue> {
        let graphics = Box::new(Canvas::new(canvas.clone(), screen));
        let window = self.window.clone();
        let waker = self.waker.clone();
        let create = move |context: &eframe::CreationContext<'_>| {
            theme::install(&context.egui_ctx);
            Narrator::install(&context.egui_ctx, say);
            *waker.0.lock().unwrap_or_else(PoisonError::into_inner) = context.egui_ctx.clone();
            window.arcade.borrow_mut().shell_mut().graphics_losses += 1;
            Ok(Box::new(App { window, graphics: Some(graphics) }) as Box<dyn eframe::App>)
        };
        let options = eframe::WebOptions { dithering: false, ..eframe::WebOptions::default() };
        self.runner.start(canvas, options, Box::new(create)).await
    }

    /// Takes in one of the files that were not needed for the first frame.
    pub fn supply(&self, name: &str, text: &str) -> Result<(), JsValue> {
        self.waker.wake();
        extras::supply(self.window.arcade.borrow_mut().shell_mut(), name, text)
    }

    /// Stops drawing, because the canvas has lost its graphics.
    pub fn detach(&self) {
        self.runner.destroy();
    }

    /// The screen in view and the state of its game, as JSON.
    pub fn state(&self) -> String {
        self.window.arcade.borrow().state().to_string()
    }

    /// The tag of the language in use.
    pub fn language(&self) -> String {
        serde_json::json!(self.window.arcade.borrow_mut().shell_mut().text.language())
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    /// Whether anything has been written since the page was opened.
    #[wasm_bindgen(js_name = hasStored)]
    pub fn has_stored(&self) -> bool {
        self.window.arcade.try_borrow_mut().is_ok_and(|mut arcade| arcade.shell_mut().archive.has_written())
    }

    /// Asks for a frame, because the page has a file for the arcade or a gamepad has moved.
    pub fn wake(&self) {
        self.waker.wake();
    }

    /// Pauses and saves. Returns as JSON the writes that would be lost if the page closed now.
    pub fn suspend(&self) -> String {
        self.window.suspend();
        serde_json::json!(self.window.arcade.borrow_mut().shell_mut().archive.unfinished_writes()).to_string()
    }
}

/// Starts the arcade. `query` is the URL's parameters as a JSON object, and `unfinished` is what `suspend` last
/// returned to the page.
#[wasm_bindgen]
pub async fn start(
    query: String,
    unfinished: String,
    page: Page,
    sound: Output,
    downloads: Downloads,
) -> Result<Running, JsValue> {
    let store = BrowserStore::open().await;
    let is_fleeting = store.is_fleeting() || page.is_fleeting();
    let (mut archive, write_queue) = store::Archive::open(store, &arcade::documents()).await;
    archive.finish_writes(serde_json::from_str(&unfinished).unwrap_or_default());
    let waker = Waker::default();
    let queue_waker = waker.clone();
    wasm_bindgen_futures::spawn_local(write_queue.run(move || queue_waker.wake()));
    let speaker = PageSpeaker::open(sound).map(|speaker| Box::new(speaker) as _);
    let mut shell = Shell::new(archive, &CATALOGS, Box::new(PageHost { page, copied: None }), speaker);
    let query = serde_json::from_str(&query).unwrap_or_default();
    extras::fetch_needed(&downloads, &mut shell, &query).await?;
    if is_fleeting {
        shell.notices.urge_export(Message::new("storage-fleeting"));
    }
    let launch = Launch::from_query(&query).unwrap_or_else(|refusal| {
        let (Refusal::Usage(message) | Refusal::File(message)) = refusal;
        let cause = shell.text.say(&message);
        shell.notices.warn(Message::new("bad-link").with("cause", cause));
        None
    });

    Ok(Running { window: Window::new(Arcade::new(shell, launch)), runner: eframe::WebRunner::new(), waker })
}

/// Runs a job. Only Web Workers call this, and the page cancels a job by terminating its worker.
#[wasm_bindgen]
pub fn work(name: &str, question: &str) -> Result<String, String> {
    let work = WORK.iter().find(|work| work.name == name).ok_or("there is no such job")?;
    (work.run)(question, &|| false)
}

struct WorkerJob(PageJob);

impl Pending for WorkerJob {
    fn answer(&mut self) -> Option<Result<String, String>> {
        self.0.answer().map(Ok).or_else(|| self.0.failure().map(Err))
    }
}

impl Drop for WorkerJob {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// `replay verify` as wasm, for the tests that compare platforms. Returns the report as JSON.
#[wasm_bindgen]
pub fn verify_replay(file: &str) -> Result<String, String> {
    arcade::verify_replay(file.as_bytes()).map(|report| report.to_string())
}

/// Loads a save of Kaiku and flies on, for the tests that compare platforms. Returns the report as JSON.
#[wasm_bindgen]
pub fn inspect_save(file: &str) -> Result<String, String> {
    arcade::inspect_save(file.as_bytes()).map(|report| report.to_string())
}

/// `space scenario` as wasm, for the tests that compare platforms. Returns the verdict as JSON.
#[wasm_bindgen]
pub fn check_scenario(file: &str) -> Result<String, String> {
    Ok(serde_json::json!(
        arcade::options::read_scenario(&space_rules::Content::base(), file.as_bytes())?.check()
    )
    .to_string())
}

/// The milliseconds that each rollback of twelve ticks takes in a run of Reko for four, for `cargo xtask profile`.
#[wasm_bindgen]
pub fn time_rollbacks(seed: &str) -> Result<String, String> {
    let began = web_time::Instant::now();
    let clock = || began.elapsed().as_secs_f64() * 1000.0;
    let rehearsal = reko_rules::online::rehearse(seed.parse().unwrap_or(0), 12, clock);
    let (times, wave) = rehearsal.map_err(|_| "the follower diverged")?;
    Ok(serde_json::json!({ "times": times, "wave": wave }).to_string())
}

struct PageHost {
    page: Page,
    /// The message to show if the latest copy to the clipboard succeeds.
    copied: Option<Message>,
}

impl Host for PageHost {
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.page.download(name, &bytes);
    }

    fn ask_for_file(&mut self) {
        self.page.choose_file();
    }

    fn opened(&mut self) -> Option<OpenedFile> {
        let file = self.page.take_file()?;
        let fault = || match file.exceeded_mebibytes() {
            Some(most) => Fault::too_large(most.into()),
            None => Fault::new(Trouble::Other, file.read_failure().unwrap_or_default()),
        };
        Some(match file.files() {
            Some(files) => OpenedFile::folder(
                file.name(),
                files.iter().filter_map(|file| Some((file.name(), file.bytes()?))).collect(),
            ),
            None => OpenedFile::file(file.name(), file.bytes().ok_or_else(fault)),
        })
    }

    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending> {
        Box::new(WorkerJob(self.page.start_job(work.name, &question)))
    }

    fn request(&mut self, request: net::Request) -> Box<dyn net::Call> {
        Box::new(self.page.start_request(request.method, &request.url, request.token, request.body))
    }

    fn connect(&mut self, url: String) -> Box<dyn net::Socket> {
        Box::new(network::OwnedSocket(self.page.open_socket(&url)))
    }

    fn gamepads(&mut self) -> Vec<Pad> {
        serde_json::from_str(&self.page.take_gamepads()).unwrap_or_default()
    }

    fn raw_gamepads(&mut self) -> Vec<RawPad> {
        serde_json::from_str(&self.page.read_raw_gamepads()).unwrap_or_default()
    }

    fn rumble(&mut self, strength: f32, milliseconds: u16) {
        self.page.shake_gamepads(strength, milliseconds);
    }

    fn key_names(&mut self) -> Vec<(egui::Key, char)> {
        let named = |(code, sign): (&str, &str)| egui::Key::from_name(code).zip(sign.parse().ok());
        self.page.take_key_names().lines().filter_map(|line| line.split_once(' ')).filter_map(named).collect()
    }

    fn input_ages(&mut self) -> Ages {
        serde_json::from_str(&self.page.take_input_ages()).unwrap_or_default()
    }

    fn address(&self) -> Option<String> {
        Some(self.page.own_address())
    }

    fn set_query(&mut self, query: &str) {
        self.page.replace_query(query);
    }

    fn copy(&mut self, text: String, copied: Message) {
        self.copied = Some(copied);
        self.page.write_clipboard(&text);
    }

    /// The browser shows its downloads itself, so the only news is of the clipboard.
    fn news(&mut self) -> Option<Result<Message, Message>> {
        if self.page.take_copied()? {
            self.copied.take().map(Ok)
        } else {
            Some(Err(Message::new("not-copied")))
        }
    }

    fn system(&self) -> System {
        serde_json::from_str(&self.page.system_as_json()).unwrap_or_default()
    }

    fn is_full_screen(&self) -> bool {
        self.page.full_screen()
    }

    fn set_full_screen(&mut self, is_full: bool) {
        self.page.ask_for_full_screen(is_full);
    }
}
