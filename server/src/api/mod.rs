//! The HTTP interface. `docs/server.md` describes it.

mod players;
mod rooms;
mod runs;
mod tables;

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::routing::{any, get, post, put};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tower_http::cors::{Any, CorsLayer};
use tower_http::services::ServeDir;
use tower_http::timeout::TimeoutLayer;

use crate::database::Database;
use crate::limits::{self, Network, Rates};
use crate::metrics::{self, Metrics};
use crate::refusal::Refusal;
use crate::rooms::Rooms;

struct Server {
    database: Database,
    rates: Rates,
    pending_runs: Semaphore,
    verifiers: Arc<Semaphore>,
    rooms: Rooms,
    metrics: Arc<Metrics>,
}

type Shared = State<Arc<Server>>;

pub(crate) fn router(database: Database, site: Option<PathBuf>) -> Router {
    let metrics = Arc::new(Metrics::default());
    let server = Arc::new(Server {
        database,
        rooms: Rooms::new(metrics.clone()),
        metrics: metrics.clone(),
        rates: Rates::default(),
        pending_runs: Semaphore::new(limits::PENDING_RUNS),
        verifiers: Arc::new(Semaphore::new(limits::VERIFIERS)),
    });
    let mut router = Router::new()
        .route("/api/players", post(players::register))
        .route("/api/players/me", get(players::show).delete(players::remove))
        .route("/api/groups", post(players::found_group))
        .route("/api/groups/{code}/me", put(players::join_group).delete(players::leave_group))
        .route("/api/runs", post(runs::enter).layer(DefaultBodyLimit::max(limits::REPLAY)))
        .route("/api/rooms/{room}", get(rooms::enter))
        .route("/api/runs/{run}", get(runs::replay))
        .route("/api/tables/{game}/{span}/{which}", get(tables::show))
        .route("/api/{*unknown}", any(async || Refusal::missing("address")))
        .route("/health", get(health))
        .route("/metrics", get(metrics::report).with_state(metrics.clone()));
    if let Some(site) = site {
        router = router.fallback_service(ServeDir::new(site));
    }
    // A page from anywhere may call: a token is sent on purpose, and never as a cookie.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE]);
    router
        .layer(DefaultBodyLimit::max(limits::SMALL_BODY))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits::REQUEST))
        .layer(from_fn_with_state(server.clone(), ration))
        .layer(cors)
        .layer(from_fn_with_state(metrics, metrics::observe))
        .with_state(server)
}

async fn ration(
    server: Shared,
    network: Extension<Network>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    server.rates.requests.check(&network)?;
    Ok(next.run(request).await)
}

async fn health(server: Shared) -> Result<Json<Value>, Refusal> {
    server.database.check().await?;
    Ok(Json(json!({ "status": "ok", "program": "pelihalli-server", "version": env!("CARGO_PKG_VERSION") })))
}
