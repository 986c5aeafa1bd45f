//! A request on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};

use crate::{Call, LARGEST, Request, Response};

const PATIENCE: Duration = Duration::from_secs(40);

impl Call for Receiver<Result<Response, String>> {
    fn outcome(&mut self) -> Option<Result<Response, String>> {
        self.try_recv().ok()
    }
}

/// `wake` is called when the outcome is there.
pub fn request(request: Request, wake: impl FnOnce() + Send + 'static) -> Box<dyn Call> {
    let (sender, outcome) = mpsc::channel();
    std::thread::spawn(move || {
        sender.send(ask(request).map_err(|error| error.to_string())).ok();
        wake();
    });
    Box::new(outcome)
}

fn ask(Request { method, url, token, body }: Request) -> Result<Response, ureq::Error> {
    // A redirection or a proxy would be a server that the player has not chosen.
    let agent = ureq::Agent::config_builder()
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .timeout_global(Some(PATIENCE))
        .build()
        .new_agent();
    let mut request = ureq::http::Request::builder().method(method).uri(url);
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let mut response = agent.run(request.body(body)?)?;
    let body = response.body_mut().with_config().limit(LARGEST as u64).read_to_vec()?;
    Ok(Response { status: response.status().as_u16(), body })
}
