//! The browser host. What only a page can do is written in `web/`, and arrives here as a [`Page`].
#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::collections::HashSet;

use arcade_ui::input::Pad;
use arcade_ui::job::{Pending, Work};
use arcade_ui::sound::{SAMPLE_RATE, Sound, Speaker};
use arcade_ui::{Brought, Host, Message, Shell, theme};
use eframe::web_sys::HtmlCanvasElement;
use pelihalli::options::{Launch, Refusal};
use pelihalli::{Arcade, CATALOGS, WORK, Window};
use store::BrowserStore;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = hasSound)]
    fn has_sound(this: &Page) -> bool;
    #[wasm_bindgen(method, js_name = loadSound)]
    fn load_sound(this: &Page, name: &str, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(method, js_name = playSound)]
    fn play_sound(this: &Page, name: &str, gain: f32, rate: f32);
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn choose_file(this: &Page);
    #[wasm_bindgen(method, js_name = takeFile)]
    fn take_file(this: &Page) -> Option<PageFile>;
    #[wasm_bindgen(method, js_name = startJob)]
    fn start_job(this: &Page, name: &str, question: &str) -> PageJob;
    #[wasm_bindgen(method, js_name = takeGamepads)]
    fn take_gamepads(this: &Page) -> String;
    #[wasm_bindgen(method, getter = address)]
    fn own_address(this: &Page) -> String;

    type PageFile;

    #[wasm_bindgen(method, getter)]
    fn name(this: &PageFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &PageFile) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = failure)]
    fn read_failure(this: &PageFile) -> Option<String>;

    type PageJob;

    #[wasm_bindgen(method, getter)]
    fn answer(this: &PageJob) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &PageJob) -> Option<String>;
    #[wasm_bindgen(method)]
    fn cancel(this: &PageJob);
}

/// The running arcade, as the page holds it.
#[wasm_bindgen]
pub struct Running(Window, egui::Context);

#[wasm_bindgen]
impl Running {
    /// As JSON.
    pub fn state(&self) -> String {
        self.0.arcade.borrow().state().to_string()
    }

    /// Asks for a frame, because the page has a file for the arcade or a gamepad has moved.
    pub fn wake(&self) {
        self.1.request_repaint();
    }

    /// Saves. Returns as JSON the writes that would be lost if the page closed now.
    pub fn suspend(&self) -> String {
        self.0.suspend();
        serde_json::json!(self.0.arcade.borrow_mut().shell_mut().archive.unfinished_writes()).to_string()
    }
}

/// `query` is the URL's parameters, as a JSON object, and `unfinished` what the page last had from `suspend`.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    query: String,
    unfinished: String,
    page: Page,
) -> Result<Running, JsValue> {
    let (mut archive, clerk) = pelihalli::open_archive(BrowserStore::open().await).await;
    archive.finish_writes(serde_json::from_str(&unfinished).unwrap_or_default());
    let speaker =
        page.has_sound().then(|| Box::new(PageSpeaker { page: page.clone(), loaded: HashSet::new() }) as _);
    let mut shell = Shell::new(archive, &CATALOGS, Box::new(page), speaker);
    let launch =
        Launch::from_query(&serde_json::from_str(&query).unwrap_or_default()).unwrap_or_else(|refusal| {
            let (Refusal::Usage(message) | Refusal::File(message)) = refusal;
            let cause = shell.text.say(&message);
            shell.notices.warn(Message::new("bad-link").with("cause", cause));
            None
        });
    let window = Window::new(Arcade::new(shell, launch));

    let (app, (sender, context)) = (window.clone(), std::sync::mpsc::channel());
    let create = move |context: &eframe::CreationContext<'_>| {
        let ctx = context.egui_ctx.clone();
        theme::install(&ctx);
        sender.send(ctx.clone())?;
        wasm_bindgen_futures::spawn_local(clerk.run(move || ctx.request_repaint()));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let options = eframe::WebOptions { dithering: false, ..eframe::WebOptions::default() };
    eframe::WebRunner::new().start(canvas, options, Box::new(create)).await?;
    Ok(Running(window, context.try_recv().map_err(|error| error.to_string())?))
}

/// Does a job. Only workers call it, and one that is cancelled is ended from outside.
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
    pelihalli::verify_replay(file.as_bytes()).map(|report| report.to_string())
}

/// `space scenario` as wasm, for the same purpose. Returns the verdict as JSON.
#[wasm_bindgen]
pub fn check_scenario(file: &str) -> Result<String, String> {
    Ok(serde_json::json!(pelihalli::options::read_scenario(file.as_bytes())?.check()).to_string())
}

impl Host for Page {
    fn offer_file(&mut self, name: &str, bytes: Vec<u8>) {
        self.download(name, &bytes);
    }

    fn ask_for_file(&mut self) {
        self.choose_file();
    }

    fn brought(&mut self) -> Option<Brought> {
        let file = self.take_file()?;
        Some(Brought {
            name: file.name(),
            contents: file.bytes().ok_or_else(|| file.read_failure().unwrap_or_default()),
        })
    }

    fn start_work(&mut self, work: Work, question: String) -> Box<dyn Pending> {
        Box::new(WorkerJob(self.start_job(work.name, &question)))
    }

    fn gamepads(&mut self) -> Vec<Pad> {
        serde_json::from_str(&self.take_gamepads()).unwrap_or_default()
    }

    fn address(&self) -> Option<String> {
        Some(self.own_address())
    }

    /// The browser shows its downloads itself.
    fn news(&mut self) -> Option<Result<Message, Message>> {
        None
    }

    fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }

    fn can_quit(&self) -> bool {
        false
    }
}

struct PageSpeaker {
    page: Page,
    loaded: HashSet<&'static str>,
}

impl Speaker for PageSpeaker {
    fn play(&mut self, sound: &Sound, gain: f32, rate: f32) {
        if self.loaded.insert(sound.name) {
            self.page.load_sound(sound.name, &sound.samples(), SAMPLE_RATE);
        }
        self.page.play_sound(sound.name, gain, rate);
    }
}
