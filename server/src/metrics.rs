//! Counts and times requests for Prometheus, and logs each. Only a route's pattern is noted, since a path may hold a code.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels = [(&'static str, String); 2];

pub(crate) struct Metrics {
    registry: Registry,
    seconds: Family<Labels, Histogram>,
    pub rooms: Gauge,
    pub members: Gauge,
    pub lateness: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        let seconds: Family<Labels, Histogram> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 8)));
        let mut registry = Registry::with_prefix("pelihalli");
        registry.register("request_seconds", "How long requests took", seconds.clone());
        let rooms = Gauge::default();
        registry.register("rooms", "The rooms that are open", rooms.clone());
        let members = Gauge::default();
        registry.register("members", "The connections to rooms", members.clone());
        let lateness = Histogram::new(exponential_buckets(0.00125, 2.0, 8));
        registry.register("tick_lateness_seconds", "How late the rooms' clocks ticked", lateness.clone());
        Self { registry, seconds, rooms, members, lateness }
    }
}

pub(crate) async fn report(State(metrics): State<Arc<Metrics>>) -> String {
    let mut text = String::new();
    encode(&mut text, &metrics.registry).expect("a string takes any text");
    text
}

pub(crate) async fn observe(State(metrics): State<Arc<Metrics>>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let route = request.extensions().get::<MatchedPath>().map_or("site", MatchedPath::as_str).to_owned();
    let response = next.run(request).await;
    let seconds = began.elapsed().as_secs_f64();
    let status = response.status().as_u16();
    tracing::info!(route, status, seconds, "request");
    metrics.seconds.get_or_create(&[("route", route), ("status", status.to_string())]).observe(seconds);
    response
}
