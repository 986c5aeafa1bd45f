//! Plays a replay again, and says which table it belongs in. Nothing that it claims is taken on trust.

mod mines;
mod reko;

use axum::http::StatusCode;
use serde::Deserialize;

use crate::refusal::Refusal;

pub(crate) struct Verified {
    /// The path of its table.
    pub contest: String,
    /// Points, or milliseconds.
    pub score: i64,
    /// Lower is better.
    pub standing: i64,
    /// These stand for the whole run and for its beginning, however the file was written.
    pub fingerprint: String,
    pub beginning: String,
    /// Written anew from what was played, so that it carries nothing else to those who fetch it.
    pub replay: String,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
    game: String,
}

pub(crate) fn run(body: &[u8]) -> Result<Verified, Refusal> {
    let text = store::decode_text(body);
    let damaged = |error| Refusal::unfit(format!("it is not a Pelihalli replay, or it is damaged: {error}"));
    let header: Header = serde_json::from_str(&text).map_err(damaged)?;
    match (&*header.game, header.version) {
        (reko_rules::ID, 1..=reko::VERSION) => reko::verify(&serde_json::from_str(&text).map_err(damaged)?),
        (mines_rules::ID, 1..=mines::VERSION) => mines::verify(serde_json::from_str(&text).map_err(damaged)?),
        (reko_rules::ID | mines_rules::ID, _) => {
            let cause = "it is from another version of Pelihalli than this server's";
            Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, cause))
        }
        _ => Err(Refusal::unfit("only Reko and Miinantallaaja have tables")),
    }
}

fn written(replay: impl serde::Serialize, version: u32) -> String {
    let mut fields = serde_json::json!(replay);
    fields["version"] = version.into();
    fields.to_string()
}
