//! The screens' side of storage: nearly everything is read at the start, and no later call waits.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use futures_channel::mpsc::{UnboundedSender, unbounded};

use crate::contents::Contents;
use crate::write_queue::{Report, Request};
use crate::{
    Document, Fetch, History, Kind, Problem, Receipt, Record, Store, Transfer, Unreadable, WriteQueue,
    decode, encode,
};

/// A write that the store has not yet committed or refused: the document's name, version and contents.
pub type Unfinished = (String, u32, String);

struct InFlight {
    name: String,
    version: u32,
    bytes: Arc<[u8]>,
    receipt: Receipt,
}

pub struct Archive {
    /// The latest write to each name, kept until the store has committed or refused it.
    in_flight: RefCell<Vec<InFlight>>,
    /// Documents read at the start, until their owners take them.
    untaken: HashMap<String, Vec<u8>>,
    history: History,
    revision: u64,
    has_written: Cell<bool>,
    /// Records made by this run of the program, which a fresh reading of the history may lack.
    added: Vec<Record>,
    problems: Vec<Problem>,
    transfers: Vec<Transfer>,
    requests: UnboundedSender<Request>,
    reports: Receiver<Report>,
}

impl Archive {
    /// Reads the history and the documents. Nothing is written unless the returned write queue is run.
    pub async fn open<S: Store>(store: S, kinds: &[Kind]) -> (Self, WriteQueue<S>) {
        let Contents { documents: untaken, history, problems } = Contents::read(&store, kinds).await;
        let (requests, inbox) = unbounded();
        let (outbox, reports) = mpsc::channel();
        let archive = Self {
            in_flight: RefCell::default(),
            untaken,
            history,
            revision: 0,
            has_written: Cell::new(false),
            added: Vec::new(),
            problems,
            transfers: Vec::new(),
            requests,
            reports,
        };
        (archive, WriteQueue::new(store, kinds.to_vec(), inbox, outbox))
    }

    /// Takes a document that was read at the start, and builds a working value from it. The document is set aside as
    /// damaged if it does not parse or `revive` returns `None`.
    pub fn take<T: Document, U>(&mut self, name: &str, revive: impl FnOnce(T) -> Option<U>) -> Option<U> {
        let revived = match decode(&self.untaken.remove(name)?) {
            Ok(document) => revive(document),
            Err(Unreadable::Damaged(_)) => None,
            Err(Unreadable::Newer(_)) => {
                self.problems.push(Problem::Newer { name: name.to_owned() });
                return None;
            }
        };
        if revived.is_none() {
            self.set_aside(name);
        }
        revived
    }

    /// Moves a document that has turned out to be damaged out of the way, and tells the player.
    pub fn set_aside(&self, name: &str) {
        self.request(Request::SetAside { name: name.to_owned() });
    }

    /// The sorted names of a folder's documents that have not been taken yet.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> =
            self.untaken.keys().filter(|name| name.starts_with(folder)).cloned().collect();
        names.sort();
        names
    }

    /// Takes all of a folder's documents, as names and contents in no order.
    pub fn take_folder(&mut self, folder: &str) -> Vec<(String, Vec<u8>)> {
        self.untaken.extract_if(|name, _| name.starts_with(folder)).collect()
    }

    /// Asks for a document of a kind that is too numerous to be read at the start, such as a replay.
    pub fn fetch(&self, name: &str) -> Fetch {
        let fetch = Fetch::default();
        self.request(Request::Fetch { name: name.to_owned(), fetch: fetch.clone() });
        fetch
    }

    pub fn write<T: Document>(&self, name: &str, document: &T) {
        self.write_encoded::<T>(name, encode(document));
    }

    pub fn write_encoded<T: Document>(&self, name: &str, bytes: Vec<u8>) -> Receipt {
        self.write_version(name, T::VERSION, bytes.into())
    }

    fn write_version(&self, name: &str, version: u32, bytes: Arc<[u8]>) -> Receipt {
        let name = name.to_owned();
        let receipt = Receipt::default();
        self.forget_write(&name);
        self.request(Request::Write {
            name: name.clone(),
            version,
            bytes: bytes.clone(),
            receipt: receipt.clone(),
        });
        self.in_flight.borrow_mut().push(InFlight { name, version, bytes, receipt: receipt.clone() });
        receipt
    }

    fn forget_write(&self, name: &str) {
        self.in_flight.borrow_mut().retain(|write| write.name != name && write.receipt.stored().is_none());
    }

    pub fn has_written(&self) -> bool {
        self.has_written.get()
    }

    /// The writes that are still pending, for a host that is about to be stopped and cannot wait for the write queue.
    pub fn unfinished_writes(&self) -> Vec<Unfinished> {
        let writes = self.in_flight.borrow();
        let unanswered = writes.iter().filter(|write| write.receipt.stored().is_none());
        unanswered
            .map(|write| (write.name.clone(), write.version, crate::decode_text(&write.bytes).to_string()))
            .collect()
    }

    /// Repeats writes from [`Self::unfinished_writes`], and offers their documents as if they had been read at the
    /// start.
    pub fn finish_writes(&mut self, writes: Vec<Unfinished>) {
        for (name, version, text) in writes {
            self.write_version(&name, version, text.as_bytes().into());
            self.untaken.insert(name, text.into_bytes());
        }
    }

    /// Removes a document, but not before every record appended so far is safely in the history.
    pub fn remove<T: Document>(&self, name: &str) {
        self.forget_write(name);
        self.request(Request::Remove { name: name.to_owned(), version: T::VERSION });
    }

    pub fn append(&mut self, record: Record) {
        self.request(Request::Append(record.clone()));
        self.note(record);
    }

    /// Stores a game's record with its replay, unless another window has ended the same game first.
    pub fn conclude<T: Document>(&mut self, record: Record, replay: &T) {
        self.request(Request::Conclude {
            record: record.clone(),
            version: T::VERSION,
            replay: encode(replay),
        });
        self.note(record);
    }

    fn note(&mut self, record: Record) {
        self.added.push(record.clone());
        self.history.enter(record);
        self.revision += 1;
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// A counter that changes whenever the history does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Asks for the history again, to pick up games from other windows, tabs and bots.
    pub fn refresh_history(&self) {
        self.request(Request::ReadHistory);
    }

    /// Asks for an export. The result comes through [`Self::transfer`], as does that of [`Self::import`].
    pub fn export(&self) {
        self.request(Request::Export);
    }

    pub fn import(&self, bytes: Vec<u8>) {
        self.request(Request::Import(bytes));
    }

    pub fn transfer(&mut self) -> Option<Transfer> {
        self.transfers.pop()
    }

    /// Takes in the write queue's reports, and returns the problems that the player has not been told of yet.
    pub fn poll(&mut self) -> Vec<Problem> {
        while let Ok(report) = self.reports.try_recv() {
            match report {
                Report::Problem(problem) => self.problems.push(problem),
                Report::History(history) => self.adopt(history),
                Report::Transfer(transfer) => self.transfers.push(transfer),
                Report::Imported(unpacked, Contents { documents, history, problems }) => {
                    self.untaken = documents;
                    self.adopt(history);
                    self.problems.extend(problems);
                    self.transfers.push(Transfer::Imported(Ok(unpacked)));
                }
            }
        }
        std::mem::take(&mut self.problems)
    }

    fn adopt(&mut self, mut history: History) {
        for record in &self.added {
            history.enter(record.clone());
        }
        self.history = history;
        self.revision += 1;
    }

    /// Lets the write queue finish its pending requests and stop.
    pub fn close(&self) {
        self.requests.close_channel();
    }

    fn request(&self, request: Request) {
        if matches!(
            request,
            Request::Write { .. } | Request::Append(_) | Request::Conclude { .. } | Request::Import(_)
        ) {
            self.has_written.set(true);
        }
        // This fails only after `close`, when the program is on its way out.
        let _ = self.requests.unbounded_send(request);
    }
}
