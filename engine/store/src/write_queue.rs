//! Carries out an archive's requests against a store, in order, without holding up a frame.

use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};

use futures_channel::mpsc::UnboundedReceiver;

use crate::contents::Contents;
use crate::document::check_version;
use crate::history::outcomes;
use crate::{
    ExportError, Fault, HISTORY, History, ImportError, Kind, Packed, Problem, Record, Store, Unpacked,
    Unreadable, decode_text, pack, replay_name, unpack,
};

pub(crate) enum Request {
    Write { name: String, version: u32, bytes: Arc<[u8]>, receipt: Receipt },
    Remove { name: String, version: u32 },
    SetAside { name: String },
    Fetch { name: String, fetch: Fetch },
    Append(Record),
    Conclude { record: Record, version: u32, replay: Vec<u8> },
    ReadHistory,
    Export,
    Import(Vec<u8>),
}

pub(crate) enum Report {
    Problem(Problem),
    History(History),
    Transfer(Transfer),
    Imported(Unpacked, Contents),
}

/// The other half of an [`Archive`](crate::Archive). The host runs it on a thread, or as a browser task.
pub struct WriteQueue<S> {
    store: S,
    kinds: Vec<Kind>,
    requests: UnboundedReceiver<Request>,
    reports: Sender<Report>,
    wake: Box<dyn Fn() + Send>,
    /// Records that could not be appended yet. They are retried with each later write, removal, append or export, and
    /// on closing.
    unwritten: Vec<Record>,
}

impl<S: Store> WriteQueue<S> {
    pub(crate) fn new(
        store: S,
        kinds: Vec<Kind>,
        requests: UnboundedReceiver<Request>,
        reports: Sender<Report>,
    ) -> Self {
        Self { store, kinds, requests, reports, wake: Box::new(|| {}), unwritten: Vec::new() }
    }

    /// Works until the archive is closed and nothing is left to do. `wake` is called when a report or an answer is
    /// ready.
    pub async fn run(mut self, wake: impl Fn() + Send + 'static) {
        self.wake = Box::new(wake);
        while let Ok(first) = self.requests.recv().await {
            let mut batch = vec![first];
            while let Ok(next) = self.requests.try_recv() {
                batch.push(next);
            }
            for request in without_superseded(batch) {
                if let Err(problem) = self.serve(request).await {
                    self.report(Report::Problem(problem));
                }
            }
        }
        if let Err(problem) = self.append_unwritten().await {
            self.report(Report::Problem(problem));
        }
    }

    fn report(&self, report: Report) {
        // Sending fails only if the archive has been dropped, and then the report is not needed.
        let _ = self.reports.send(report);
        (self.wake)();
    }

    async fn serve(&mut self, request: Request) -> Result<(), Problem> {
        match request {
            Request::Write { name, version, bytes, receipt } => {
                let appended = self.append_unwritten().await;
                let written = self.write(&name, version, &bytes).await;
                // A caller that has kept its receipt is waiting for the result, and needs a frame to see it.
                if receipt.0.set(written.is_ok()).is_ok() && Arc::strong_count(&receipt.0) > 1 {
                    (self.wake)();
                }
                written.and(appended)?;
            }
            Request::Remove { name, version } => {
                // A finished game's save is all that is left of it until its record is in the history.
                self.append_unwritten().await?;
                self.make_way(&name, version).await?;
                self.store.remove(&name).await.map_err(not_written(&name))?;
            }
            Request::SetAside { name } => self.set_aside(&name).await?,
            Request::Fetch { name, fetch } => {
                let read = self.store.read(&name).await;
                fetch.0.get_or_init(|| read);
                (self.wake)();
            }
            Request::Append(record) => {
                self.unwritten.push(record);
                self.append_unwritten().await?;
            }
            Request::Conclude { record, version, replay } => self.conclude(record, version, &replay).await?,
            Request::ReadHistory => {
                let read = History::read(&self.store).await;
                let history = read.map_err(|cause| Problem::NotRead { name: HISTORY.to_owned(), cause })?;
                self.report(Report::History(history));
            }
            Request::Export => {
                let appended = self.append_unwritten().await;
                let mut bytes = Vec::new();
                let packed = pack(&self.store, &self.kinds, &mut bytes).await;
                self.report(Report::Transfer(Transfer::Exported(packed.map(|packed| (packed, bytes)))));
                appended?;
            }
            Request::Import(bytes) => self.report(match unpack(&self.store, &self.kinds, &bytes).await {
                Ok(unpacked) => Report::Imported(unpacked, Contents::read(&self.store, &self.kinds).await),
                Err(cause) => Report::Transfer(Transfer::Imported(Err(cause))),
            }),
        }
        Ok(())
    }

    async fn write(&self, name: &str, version: u32, bytes: &[u8]) -> Result<(), Problem> {
        let stored = self.make_way(name, version).await?;
        let kind = self.kinds.iter().find(|kind| kind.has(name));
        let merged = stored.zip(kind).and_then(|(stored, kind)| (kind.merge)(bytes, &stored));
        self.store.write(name, merged.as_deref().unwrap_or(bytes)).await.map_err(not_written(name))
    }

    async fn conclude(&mut self, record: Record, version: u32, replay: &[u8]) -> Result<(), Problem> {
        let mut written = Ok(());
        if let Some(name) = replay_name(&record.id) {
            if self.is_concluded(&record, &name).await {
                return Ok(());
            }
            written = self.write(&name, version, replay).await;
        }
        self.unwritten.push(record);
        self.append_unwritten().await.and(written)
    }

    /// Whether the history already has a record of this game that `record` does not supersede. A replay is written
    /// before its record, so the history is read only if the replay exists. If a read fails, the game is recorded
    /// again, and readers of the history keep one of the two records.
    async fn is_concluded(&self, record: &Record, replay: &str) -> bool {
        if !matches!(self.store.read(replay).await, Ok(Some(_))) {
            return false;
        }
        let outcomes = outcomes(&self.store).await.unwrap_or_default();
        outcomes.get(&record.id).is_some_and(|&earlier| !record.result.supersedes(earlier))
    }

    async fn append_unwritten(&mut self) -> Result<(), Problem> {
        if !self.unwritten.is_empty() {
            self.store.append_history(&self.unwritten).await.map_err(not_written(HISTORY))?;
            self.unwritten.clear();
        }
        Ok(())
    }

    /// Makes sure that what is stored under `name` may be replaced, and returns it. It is checked at every
    /// write, since another program can have changed it since the start.
    async fn make_way(&self, name: &str, version: u32) -> Result<Option<Vec<u8>>, Problem> {
        let Some(stored) = self.store.read(name).await.map_err(not_written(name))? else {
            return Ok(None);
        };
        match check_version(&decode_text(&stored), version) {
            Ok(_) => Ok(Some(stored)),
            Err(Unreadable::Newer(_)) => Err(Problem::Newer { name: name.to_owned() }),
            Err(Unreadable::Damaged(_)) => self.set_aside(name).await.map(|()| None),
        }
    }

    async fn set_aside(&self, name: &str) -> Result<(), Problem> {
        let kept_as = self.store.set_aside(name).await.map_err(not_written(name))?;
        self.report(Report::Problem(Problem::SetAside { name: name.to_owned(), kept_as }));
        Ok(())
    }
}

fn not_written(name: &str) -> impl Fn(Fault) -> Problem {
    move |cause| Problem::NotWritten { name: name.to_owned(), cause }
}

/// Drops each write that the next request overwrites, so a slow disk never falls behind a fast player.
fn without_superseded(mut batch: Vec<Request>) -> Vec<Request> {
    fn written(request: &Request) -> Option<&str> {
        match request {
            Request::Write { name, .. } => Some(name),
            _ => None,
        }
    }
    batch.reverse();
    batch.dedup_by(|earlier, later| written(earlier).is_some() && written(earlier) == written(later));
    batch.reverse();
    batch
}

/// Tells how a write went. A write that is dropped in favour of the next to the same name never gets a result.
#[derive(Clone, Default)]
pub struct Receipt(pub(crate) Arc<OnceLock<bool>>);

impl Receipt {
    /// `None` until the write has been committed or has failed.
    pub fn stored(&self) -> Option<bool> {
        self.0.get().copied()
    }
}

/// A document that has been asked for after the start.
#[derive(Clone, Default)]
pub struct Fetch(pub(crate) Arc<OnceLock<Result<Option<Vec<u8>>, Fault>>>);

impl Fetch {
    /// `None` until the store has answered, and then `Ok(None)` if it has no such document.
    pub fn answer(&self) -> Option<&Result<Option<Vec<u8>>, Fault>> {
        self.0.get()
    }
}

/// How an export or an import went.
pub enum Transfer {
    Exported(Result<(Packed, Vec<u8>), ExportError>),
    /// After a success the documents have been read again, for their owners to take.
    Imported(Result<Unpacked, ImportError>),
}
