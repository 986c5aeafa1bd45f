//! Serves the browser version on loopback.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

pub(crate) fn forever(site: PathBuf, port: u16) -> Result<()> {
    let server = listen(port)?;
    println!("Pelihalli is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    server.incoming_requests().for_each(|request| answer(&site, request));
    Ok(())
}

fn listen(port: u16) -> Result<Server> {
    Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("could not use port {port} ({error}); choose one with `cargo xtask serve --port N`")
    })
}

fn answer(site: &Path, request: Request) {
    let found =
        file_for(request.url()).and_then(|(name, kind)| Some((File::open(site.join(name)).ok()?, kind)));
    // Sending fails only if the browser has gone away.
    let _ = match found {
        Some((file, kind)) => {
            let mut response = Response::from_file(file);
            for (name, value) in [("Content-Type", kind), ("Cache-Control", "no-cache")] {
                response.add_header(Header::from_bytes(name, value).expect("headers are ASCII"));
            }
            request.respond(response)
        }
        None => request.respond(Response::from_string("Not found").with_status_code(404)),
    };
}

/// The name and the media type of the file that `url` asks for. The site has no sub-folders.
fn file_for(url: &str) -> Option<(&str, &'static str)> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "wasm" => "application/wasm",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    (!name.contains(['/', '\\', ':'])).then_some((name, kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_of_the_site_are_served() {
        assert_eq!(file_for("/?board=*./..").map(|(name, _)| name), Some("index.html"));
        assert_eq!(file_for("/pelihalli_bg.wasm"), Some(("pelihalli_bg.wasm", "application/wasm")));
        for outside in ["/../Cargo.toml", "//tmp/a.txt", "/..\\Cargo.toml"] {
            assert_eq!(file_for(outside), None, "{outside}");
        }
    }
}
