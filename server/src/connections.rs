//! Accepts connections, within limits that `axum::serve` does not have, until the server is told to stop.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::database::Database;
use crate::limits::{self, Crowd, Lease, Network};

const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n{\"error\":\"too many connections\"}";
/// How long the requests in progress get to finish at the end.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Settings {
    pub site: Option<PathBuf>,
    /// A connection from here is on behalf of the address in its `X-Real-IP` header.
    pub proxy: Option<IpAddr>,
}

pub async fn serve(
    listener: TcpListener,
    database: Database,
    settings: Settings,
    stop: impl Future<Output = ()>,
) {
    let router = crate::api::router(database, settings.site);
    let crowd = Crowd::default();
    let (stopping, _) = watch::channel(());
    let mut stop = std::pin::pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "a connection was not accepted");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let is_proxy = settings.proxy.is_some_and(|proxy| proxy.to_canonical() == peer.ip().to_canonical());
        match crowd.admit(peer.ip().into(), is_proxy, stopping.subscribe()) {
            Some(lease) => drop(tokio::spawn(answer(stream, router.clone(), Arc::new(lease), is_proxy))),
            None => {
                drop(tokio::spawn(
                    async move { stream.writable().await.and_then(|()| stream.try_write(FULL)) },
                ))
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    let is_clean = timeout(GRACE, stopping.closed()).await.is_ok();
    tracing::info!(is_clean, "stopped");
}

fn real_address<Body>(request: &Request<Body>) -> Option<IpAddr> {
    request.headers().get("x-real-ip")?.to_str().ok()?.parse().ok()
}

async fn answer(stream: TcpStream, router: Router, lease: Arc<Lease>, is_proxy: bool) {
    // A tick is a few bytes, and must not wait for the one before it to be acknowledged.
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let mut stopping = lease.stopping.clone();
    let service = service_fn(move |mut request: Request<hyper::body::Incoming>| {
        let network = real_address(&request).filter(|_| is_proxy).map_or(lease.network, Network::from);
        request.extensions_mut().insert(network);
        request.extensions_mut().insert(lease.clone());
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(limits::HEADERS);
    let mut connection =
        std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {}
        () = sleep(limits::CONNECTION) => {}
    }
    connection.as_mut().graceful_shutdown();
    timeout(limits::REQUEST, connection).await.ok();
}
