//! The site on a server of the test's own, under a sub-path. It can be updated, and taken away.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use tiny_http::{Header, Response, Server};

use crate::player::setting;

const FOLDER: &str = "/games/arcade/";
/// A page that can be scrolled, with the arcade in a frame.
const FRAMING: &str = "<!doctype html><link rel=icon href=data:,><body style='margin: 0; height: 3000px'>\
    <iframe src='/games/arcade/?game=reko&seed=1' width=900 height=600 style='border: 0'></iframe>";

#[derive(Default)]
pub(crate) struct Switches {
    pub is_offline: AtomicBool,
    pub is_updated: AtomicBool,
    /// The requests for what the site does not have.
    pub misses: Mutex<Vec<String>>,
}

pub(crate) struct Site {
    server: Arc<Server>,
    pub switches: Arc<Switches>,
}

impl Site {
    pub(crate) fn new() -> Self {
        let site = Self { server: Arc::new(Server::http("127.0.0.1:0").unwrap()), switches: Arc::default() };
        let (server, switches) = (site.server.clone(), site.switches.clone());
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let response = answer(request.url(), &switches);
                let _ = request
                    .respond(response.with_header(Header::from_bytes("Cache-Control", "no-store").unwrap()));
            }
        });
        site
    }

    pub(crate) fn origin(&self) -> String {
        format!("http://{}", self.server.server_addr())
    }

    pub(crate) fn address(&self) -> String {
        self.origin() + FOLDER
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn answer(url: &str, switches: &Switches) -> Response<std::io::Cursor<Vec<u8>>> {
    let typed = |bytes: Vec<u8>, kind: &str| {
        Response::from_data(bytes).with_header(Header::from_bytes("Content-Type", kind).unwrap())
    };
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
        _ if switches.is_offline.load(Ordering::SeqCst) => Response::from_string("").with_status_code(503),
        _ if url == "/framing" => typed(FRAMING.into(), "text/html"),
        Some((bytes, "index.html")) => typed(updated(bytes, "<title>", "<title>New "), "text/html"),
        Some((bytes, name)) if name.ends_with(".js") => {
            typed(updated(bytes, "BUILD = \"", "BUILD = \"new"), "text/javascript")
        }
        // A plain host knows no other types.
        Some((bytes, _)) => typed(bytes, "application/octet-stream"),
        None => {
            switches.misses.lock().unwrap().push(url.to_owned());
            Response::from_string("").with_status_code(404)
        }
    }
}
