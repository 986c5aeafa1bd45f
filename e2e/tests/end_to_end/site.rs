//! The site on a server of the test's own, under a sub-path. It can be updated, and taken away.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::http::{self, Answer};
use crate::player::setting;

const FOLDER: &str = "/games/arcade/";
/// A page that can be scrolled, with the arcade in a frame.
const FRAMING: &str = "<!doctype html><link rel=icon href=data:,><body style='margin: 0; height: 3000px'>\
    <iframe src='/games/arcade/?game=reko&seed=1' width=900 height=600 style='border: 0'></iframe>";

#[derive(Default)]
pub(crate) struct Switches {
    pub is_offline: AtomicBool,
    pub is_updated: AtomicBool,
    pub withholds_kaiku: AtomicBool,
    /// The requests for what the site does not have.
    pub misses: Mutex<Vec<String>>,
}

pub(crate) struct Site {
    address: SocketAddr,
    pub switches: Arc<Switches>,
}

impl Site {
    pub(crate) fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self { address: listener.local_addr().unwrap(), switches: Arc::default() };
        let switches = site.switches.clone();
        std::thread::spawn(move || http::serve(&listener, |url| answer(url, &switches)));
        site
    }

    pub(crate) fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(crate) fn address(&self) -> String {
        self.origin() + FOLDER
    }
}

fn answer(url: &str, switches: &Switches) -> Answer {
    let name = url
        .split('?')
        .next()
        .unwrap()
        .strip_prefix(FOLDER)
        .map(|name| if name.is_empty() { "index.html" } else { name });
    let file = name.and_then(|name| {
        std::fs::read(Path::new(&setting("PELIHALLI_SITE")).join(name)).ok().zip(Some(name))
    });
    let updated = |bytes: Vec<u8>, old: &str, new: &str| {
        let new = if switches.is_updated.load(Ordering::SeqCst) { new } else { old };
        String::from_utf8(bytes).unwrap().replace(old, new).into_bytes()
    };
    match file {
        _ if switches.is_offline.load(Ordering::SeqCst) => Err(503),
        Some((_, "kaiku.json")) if switches.withholds_kaiku.load(Ordering::SeqCst) => Err(503),
        _ if url == "/framing" => Ok(("text/html", FRAMING.into())),
        Some((bytes, "index.html")) => Ok(("text/html", updated(bytes, "<title>", "<title>New "))),
        Some((bytes, name)) if name.ends_with(".js") => {
            Ok(("text/javascript", updated(bytes, "BUILD = \"", "BUILD = \"new")))
        }
        // A plain host knows no other types.
        Some((bytes, _)) => Ok(("application/octet-stream", bytes)),
        None => {
            switches.misses.lock().unwrap().push(url.to_owned());
            Err(404)
        }
    }
}
