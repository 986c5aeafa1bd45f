//! Entering runs, and fetching their replays.

use axum::body::Bytes;
use axum::extract::{FromRequest, Path, Request};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde_json::{Value, json};

use super::Shared;
use crate::database::{Entered, Player};
use crate::limits::{self, Network};
use crate::refusal::Refusal;
use crate::verify;

pub(super) async fn enter(
    server: Shared,
    network: Extension<Network>,
    player: Player,
    request: Request,
) -> Result<(StatusCode, Json<Value>), Refusal> {
    server.rates.runs.check(&network)?;
    let body = Bytes::from_request(request, &())
        .await
        .map_err(|rejection| Refusal::of_body(&rejection, limits::REPLAY))?;
    // A place in the queue is taken only once the body is here, so that a slow sender holds none.
    let busy =
        || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "too many runs are being checked; try again later");
    let _place = server.pending_runs.try_acquire().map_err(|_| busy())?;
    let verifier = server.verifiers.clone().acquire_owned().await.map_err(|_| busy())?;
    // The work keeps its turn even if the client leaves.
    let work = tokio::task::spawn_blocking(move || (verify::run(&body), verifier).0);
    let run = work.await.map_err(|_| Refusal::unfit("it could not be played"))??;
    let conflict = |cause| Err(Refusal::new(StatusCode::CONFLICT, cause));
    match server.database.add_run(&player.id, &run).await? {
        Entered::As(id) => {
            Ok((StatusCode::CREATED, Json(json!({ "run": id, "table": run.contest, "score": run.score }))))
        }
        Entered::Already => conflict("you have sent this run already"),
        Entered::ByAnother => conflict("it is a copy of another player's run"),
    }
}

pub(super) async fn replay(server: Shared, run: Path<String>) -> Result<impl IntoResponse, Refusal> {
    // PostgreSQL refuses a text with a zero in it, which is no id anyway.
    let replay =
        server.database.replay(&run.replace('\0', "")).await?.ok_or_else(|| Refusal::missing("run"))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], replay))
}
