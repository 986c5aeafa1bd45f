//! Just enough of an HTTP server for a browser on this machine: a thread and one answer for each connection.
//!
//! tiny_http is not used, because it can leave one of a page's simultaneous requests waiting for ever.

use std::io::{BufRead, BufReader, Read, Result, Write};
use std::net::{TcpListener, TcpStream};

const LONGEST_REQUEST: u64 = 1 << 20;

/// A media type and a body, or the status of a failure.
pub(crate) type Answer = std::result::Result<(&'static str, Vec<u8>), u16>;

/// Serves requests for ever. `answer` gets each request's path and query.
pub(crate) fn serve(listener: &TcpListener, answer: impl Fn(&str) -> Answer + Sync) {
    let answer = &answer;
    std::thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A reply fails only if the browser has gone away.
            scope.spawn(move || drop(reply(&stream, answer)));
        }
    });
}

fn reply(mut stream: &TcpStream, answer: impl Fn(&str) -> Answer) -> Result<()> {
    let lines = BufReader::new(stream.take(LONGEST_REQUEST)).lines();
    let head: Vec<String> = lines.map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some(url) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let (status, (kind, body)) =
        answer(url).map_or_else(|status| (status, ("text/plain", Vec::new())), |found| (200, found));
    let head = format!(
        "HTTP/1.1 {status} \r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.into_bytes(), body].concat())
}
