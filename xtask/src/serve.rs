//! Serves the browser version on loopback.

use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::http;

pub(crate) fn forever(site: PathBuf, port: u16) -> Result<()> {
    let listener = TcpListener::bind(("127.0.0.1", port)).map_err(|error| {
        anyhow!("could not use port {port} ({error}); choose one with `cargo xtask serve --port N`")
    })?;
    println!("Pelihalli is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    http::serve(&listener, |url| {
        file_for(url).and_then(|(name, kind)| Some((kind, std::fs::read(site.join(name)).ok()?))).ok_or(404)
    });
    Ok(())
}

/// The name and the media type of the file that `url` asks for. The site has no sub-folders.
fn file_for(url: &str) -> Option<(&str, &'static str)> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "packed" => "application/octet-stream",
        "png" => "image/png",
        "wasm" => "application/wasm",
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
        assert_eq!(file_for("/main.js"), Some(("main.js", "text/javascript; charset=utf-8")));
        for outside in ["/../Cargo.toml", "//tmp/a.txt", "/..\\Cargo.toml"] {
            assert_eq!(file_for(outside), None, "{outside}");
        }
    }
}
