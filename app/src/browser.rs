//! The browser host. What only a page can do is written in `web/`, and arrives here as a [`Page`].
#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::collections::HashSet;

use arcade_ui::sound::{SAMPLE_RATE, Sound, Speaker};
use arcade_ui::{Host, Message, Shell, theme};
use eframe::web_sys::HtmlCanvasElement;
use pelihalli::options::{Launch, Refusal};
use pelihalli::{Arcade, CATALOGS, Window};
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
}

/// The running arcade, as the page holds it.
#[wasm_bindgen]
pub struct Running(Window);

#[wasm_bindgen]
impl Running {
    /// As JSON.
    pub fn state(&self) -> String {
        self.0.arcade.borrow().state().to_string()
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

    let app = window.clone();
    let create = move |context: &eframe::CreationContext<'_>| {
        let ctx = context.egui_ctx.clone();
        theme::install(&ctx);
        wasm_bindgen_futures::spawn_local(clerk.run(move || ctx.request_repaint()));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let options = eframe::WebOptions { dithering: false, ..eframe::WebOptions::default() };
    eframe::WebRunner::new().start(canvas, options, Box::new(create)).await?;
    Ok(Running(window))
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
