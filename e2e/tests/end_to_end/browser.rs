//! The page in a browser, driven over WebDriver.

use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::display::Display;
use crate::player::{Button, Player, Process, Step, eventually};
use crate::site::Site;

const CHROMIUM_FLAGS: &str = "--use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic \
    --disable-background-networking --disable-component-update --disable-sync --no-first-run \
    --disable-dev-shm-usage --lang=en-US --window-position=0,0 --window-size=1280,900";

const CLAIM_A_CARD: &str = "{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === 0x9246 ? 'GeForce GTX 980' : getParameter.call(this, name);
    };
}";

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Chromium,
    ChromiumWithoutWebGl,
    /// It puts the page together on the processor too, and the page is 1280×720.
    ChromiumWithoutGpu,
    /// It emulates a touch screen of 390×700.
    Phone,
    Firefox,
}

pub(crate) struct Browser {
    kind: Kind,
    pub site: Site,
    pub blocks_storage: bool,
    /// The emulator of WebGL passes for a graphics card, so that the page uses it.
    pub claims_a_card: bool,
    client: ureq::Agent,
    driver_address: String,
    session: Option<String>,
    _driver: Process,
    display: Display,
    /// Holds the profile and the downloads.
    folder: TempDir,
}

impl Browser {
    pub(crate) fn new(kind: Kind) -> Self {
        let display = Display::new();
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("profile")).unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut driver =
            display.command(if matches!(kind, Kind::Firefox) { "geckodriver" } else { "chromedriver" });
        let driver = driver.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let client: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let driver_address = format!("http://127.0.0.1:{port}");
        let driver = Process(driver.unwrap());
        eventually("the driver", || client.get(format!("{driver_address}/status")).call().ok());
        Self {
            kind,
            site: Site::new(),
            blocks_storage: false,
            claims_a_card: false,
            client,
            driver_address,
            session: None,
            _driver: driver,
            display,
            folder,
        }
    }

    fn capabilities(&self) -> Value {
        let profile = self.folder.path().join("profile");
        let downloads = self.downloads();
        if let Kind::Firefox = self.kind {
            let prefs = json!({
                "webgl.force-enabled": true,
                "webgl.disable-fail-if-major-performance-caveat": true,
                "webgl.override-unmasked-renderer": if self.claims_a_card { "GeForce GTX 980" } else { "" },
                "network.cookie.cookieBehavior": if self.blocks_storage { 2 } else { 5 },
                "browser.download.folderList": 2,
                "browser.download.dir": downloads,
            });
            let args = json!(["-profile", profile, "-width", "1280", "-height", "900"]);
            return json!({ "acceptInsecureCerts": true, "moz:firefoxOptions": { "args": args, "prefs": prefs } });
        }
        let mut args: Vec<String> = CHROMIUM_FLAGS.split_whitespace().map(String::from).collect();
        args.push(format!("--user-data-dir={}", profile.display()));
        // Chromium does not start as root with its sandbox on.
        if profile.metadata().unwrap().uid() == 0 {
            args.push("--no-sandbox".to_owned());
        }
        if matches!(self.kind, Kind::ChromiumWithoutWebGl) {
            args.push("--disable-3d-apis".to_owned());
        } else if matches!(self.kind, Kind::ChromiumWithoutGpu) {
            args.retain(|flag| !flag.starts_with("--use-angle"));
            args.push("--disable-gpu".to_owned());
        }
        let prefs = json!({
            "download.default_directory": downloads,
            "profile.default_content_setting_values.cookies": if self.blocks_storage { 2 } else { 1 },
        });
        let mut options = json!({ "args": args, "prefs": prefs });
        if let Kind::Phone = self.kind {
            options["mobileEmulation"] =
                json!({ "deviceMetrics": { "width": 390, "height": 700, "pixelRatio": 1, "touch": true } });
        }
        json!({ "acceptInsecureCerts": true, "goog:chromeOptions": options })
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Value {
        let session = self.session.as_ref().map_or(String::new(), |id| format!("/{id}/"));
        let mut response = self
            .client
            .post(format!("{}/session{session}{path}", self.driver_address))
            .send_json(body)
            .unwrap();
        let answer = response.body_mut().read_json::<Value>().unwrap()["value"].take();
        assert!(response.status().is_success(), "{path}: {answer}");
        answer
    }

    fn quit(&mut self) {
        if let Some(id) = self.session.take() {
            let _ = self.client.delete(format!("{}/session/{id}", self.driver_address)).call();
        }
    }

    pub(crate) fn visit(&mut self, query: &str) {
        self.go_to(&format!("{}?{query}", self.site.address()));
    }

    /// Opens a tab and turns to it. Returns its handle.
    pub(crate) fn open_tab(&self) -> Value {
        let handle = self.post("window/new", json!({ "type": "tab" }))["handle"].take();
        self.turn_to(&handle);
        handle
    }

    pub(crate) fn turn_to(&self, tab: &Value) {
        self.post("window", json!({ "handle": tab }));
    }

    /// As the page's own script. Firefox gives a driver's scripts their own modules and properties.
    pub(crate) fn run(&self, script: &str) -> Value {
        self.evaluate(&format!("window.eval({})", json!(script)))
    }

    pub(crate) fn drop_file(&self, contents: &str) {
        self.drop_bytes("file.json", contents.as_bytes());
    }

    pub(crate) fn drop_bytes(&self, name: &str, contents: &[u8]) {
        self.run(&format!(
            "{{ const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array({})], '{name}'));
            dispatchEvent(new DragEvent('drop', {{ dataTransfer }})) }}",
            json!(contents)
        ));
    }

    /// Every value in a table of the page's database.
    pub(crate) fn stored(&self, table: &str) -> Vec<Value> {
        let texts = self.evaluate(&format!(
            "new Promise(done => indexedDB.open('pelihalli').onsuccess = opened => {{
                const database = opened.target.result;
                database.transaction('{table}').objectStore('{table}').getAll().onsuccess = read => done(read.target.result);
                database.close();
            }})"
        ));
        texts
            .as_array()
            .unwrap()
            .iter()
            .map(|text| serde_json::from_str(text.as_str().unwrap()).unwrap())
            .collect()
    }

    /// What the live region has told screen readers lately.
    pub(crate) fn speech(&self) -> String {
        self.evaluate("document.getElementById('speech').textContent").as_str().unwrap().to_owned()
    }

    fn prepare(&self) {
        if self.claims_a_card && !matches!(self.kind, Kind::Firefox) {
            self.post("goog/cdp/execute", json!({ "cmd": "Page.addScriptToEvaluateOnNewDocument", "params": { "source": CLAIM_A_CARD } }));
        }
        if matches!(self.kind, Kind::ChromiumWithoutGpu) {
            // A browser slides its bars into place after it has started.
            std::thread::sleep(std::time::Duration::from_secs(1));
            let bars = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]");
            let [width, height] =
                [(0, 1280), (1, 720)].map(|(side, page)| page + bars[side].as_u64().unwrap());
            self.post("window/rect", json!({ "x": 0, "y": 0, "width": width, "height": height }));
        }
    }

    /// Starts the browser first, if it is not running.
    pub(crate) fn go_to(&mut self, address: &str) {
        if self.session.is_none() {
            let session = self.post("", json!({ "capabilities": { "alwaysMatch": self.capabilities() } }));
            self.session = session["sessionId"].as_str().map(String::from);
            self.prepare();
        }
        self.post("url", json!({ "url": address }));
    }

    pub(crate) fn evaluate(&self, expression: &str) -> Value {
        self.post("execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Calls a function of the wasm itself, which answers in JSON.
    pub(crate) fn call(&self, function: &str, argument: &str) -> Value {
        let module = format!("import('{}pelihalli.js')", self.site.address());
        let call = format!("{module}.then(wasm => wasm.{function}({}))", json!(argument));
        serde_json::from_str(self.run(&call).as_str().unwrap()).unwrap()
    }

    /// Null until the arcade has started.
    pub(crate) fn state(&self) -> Value {
        self.evaluate("window.pelihalli?.state() ?? null")
    }

    /// Returns once the arcade has drawn its first frames.
    pub(crate) fn wait_for_arcade(&self) {
        eventually("the arcade", || {
            (self.evaluate("Boolean(window.pelihalli?.state())") == true).then_some(())
        });
        self.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.quit();
    }
}

impl Player for Browser {
    fn start(&mut self, game: &str, options: &[(&str, &str)]) {
        self.quit();
        let options: String = options.iter().map(|(name, value)| format!("&{name}={value}")).collect();
        self.visit(&if game.is_empty() { String::new() } else { format!("game={game}{options}") });
        self.wait_for_arcade();
        // A browser slides its bars into place after the page has loaded.
        eventually("the page's size to settle", || {
            let before = self.size();
            std::thread::sleep(std::time::Duration::from_millis(600));
            (self.size() == before).then_some(())
        });
    }

    fn size(&self) -> [i32; 2] {
        serde_json::from_value(self.evaluate("[innerWidth, innerHeight]")).unwrap()
    }

    fn mouse(&self, steps: &[Step]) {
        let number = |button| match button {
            Button::Left => 0,
            Button::Middle => 1,
            Button::Right => 2,
        };
        let actions = steps.iter().map(|step| match *step {
            Step::MoveTo([x, y]) => json!({ "type": "pointerMove", "x": x, "y": y, "duration": 0 }),
            Step::Down(button) => json!({ "type": "pointerDown", "button": number(button) }),
            Step::Up(button) => json!({ "type": "pointerUp", "button": number(button) }),
        });
        let actions: Vec<Value> = actions.collect();
        self.post(
            "actions",
            json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }),
        );
    }

    fn hold(&self, key: &str, down: bool) {
        let value = match key {
            "Next" => "\u{E00F}",
            "Control" => "\u{E009}",
            "Tab" => "\u{E004}",
            "Return" => "\u{E006}",
            "Escape" => "\u{E00C}",
            "space" => " ",
            "Left" => "\u{E012}",
            "Up" => "\u{E013}",
            "Right" => "\u{E014}",
            "Down" => "\u{E015}",
            letter => letter,
        };
        let actions = json!([{ "type": if down { "keyDown" } else { "keyUp" }, "value": value }]);
        self.post("actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }));
    }

    fn store(&self, name: &str, contents: &str) {
        self.evaluate(&format!(
            "new Promise(done => indexedDB.open('pelihalli').onsuccess = opened => {{
                const change = opened.target.result.transaction('documents', 'readwrite');
                change.objectStore('documents').put({}, '{name}');
                change.oncomplete = () => done();
            }})",
            json!(contents)
        ));
    }

    fn game(&self, _id: &str) -> Value {
        self.state()["game"].take()
    }

    fn downloads(&self) -> PathBuf {
        self.folder.path().join("downloads")
    }

    fn display(&self) -> &Display {
        &self.display
    }
}
