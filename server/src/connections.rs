//! Accepts connections, within limits that `axum::serve` does not have, until the server is told to stop.

use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::limits::{self, Network};

const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n{\"error\":\"too many connections\"}";
/// How long the requests in progress get to finish at the end.
const GRACE: Duration = Duration::from_secs(10);

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {} _ = interrupt.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

pub(crate) async fn serve(listener: TcpListener, router: Router) -> std::io::Result<()> {
    let seats = Arc::new(Semaphore::new(limits::CONNECTIONS));
    let (stopping, _) = watch::channel(());
    let mut stop = std::pin::pin!(stop_signal()?);
    println!("Pelihalli's server is at http://{}/", listener.local_addr()?);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match (accepted, seats.clone().try_acquire_owned()) {
            (Ok((stream, peer)), Ok(seat)) => {
                let router = router.clone().layer(Extension(Network::from(peer.ip())));
                let stopping = stopping.subscribe();
                tokio::spawn(async move {
                    answer(stream, router, stopping).await;
                    drop(seat);
                });
            }
            (Ok((stream, _)), Err(_)) => {
                tokio::spawn(async move { stream.writable().await.and_then(|()| stream.try_write(FULL)) });
            }
            (Err(error), _) => {
                tracing::warn!(%error, "a connection was not accepted");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    stopping.send_replace(());
    let is_clean = timeout(GRACE, stopping.closed()).await.is_ok();
    tracing::info!(is_clean, "stopped");
    Ok(())
}

async fn answer(stream: TcpStream, router: Router, mut stopping: watch::Receiver<()>) {
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(limits::HEADERS);
    let mut connection =
        std::pin::pin!(builder.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)));
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {}
        () = sleep(limits::CONNECTION) => {}
    }
    connection.as_mut().graceful_shutdown();
    timeout(limits::REQUEST, connection).await.ok();
}
