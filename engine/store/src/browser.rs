//! The browser's store: IndexedDB, with one transaction for each change and one key for each record.

use std::cell::RefCell;

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use crate::{Fault, MemoryStore, Record, Store, Trouble, damaged_name, decode_text, encode};

const DOCUMENTS: &str = "documents";
/// The history's table. Its keys count upward, so records come back in the order in which any tab added them.
const RECORDS: &str = "history";

/// IndexedDB or, where the browser blocks that, memory.
pub struct BrowserStore(Place);

enum Place {
    Lasting(IndexedStore),
    Fleeting(MemoryStore),
}

impl BrowserStore {
    pub async fn open() -> Self {
        Self(match open_database().await {
            Ok(database) => Place::Lasting(IndexedStore { database: RefCell::new(database) }),
            Err(_) => Place::Fleeting(MemoryStore::default()),
        })
    }

    /// Whether the data is only in memory, and so is lost when the page closes.
    pub fn is_fleeting(&self) -> bool {
        matches!(self.0, Place::Fleeting(_))
    }
}

/// Passes each of the methods on to the store in use.
macro_rules! pass_on {
    ($($method:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {$(
        async fn $method(&self, $($argument: $type),*) -> Result<$answer, Fault> {
            match &self.0 {
                Place::Lasting(store) => store.$method($($argument),*).await,
                Place::Fleeting(store) => store.$method($($argument),*).await,
            }
        }
    )*};
}

impl Store for BrowserStore {
    pass_on! {
        read(name: &str) -> Option<Vec<u8>>;
        list(folder: &str) -> Vec<String>;
        write(name: &str, bytes: &[u8]) -> ();
        remove(name: &str) -> ();
        set_aside(name: &str) -> String;
        append_history(records: &[Record]) -> ();
        scan_history(take: impl FnMut(&str)) -> ();
    }
}

struct IndexedStore {
    database: RefCell<Database>,
}

impl From<idb::Error> for Fault {
    fn from(error: idb::Error) -> Self {
        let said = error.to_string();
        Self::new(if said.contains("QuotaExceededError") { Trouble::Full } else { Trouble::Other }, said)
    }
}

impl IndexedStore {
    /// Begins a transaction, reopening the database if its connection has been closed. A browser may close it at any
    /// time: Safari does for a page in the background, and all do when the site's data is cleared.
    async fn begin(&self, table: &str, mode: TransactionMode) -> Result<(Transaction, ObjectStore), Fault> {
        if let Ok(transaction) = self.database.borrow().transaction(&[table], mode) {
            return with_table(transaction, table);
        }
        let database = open_database().await.map_err(|fault| Fault { trouble: Trouble::Blocked, ..fault })?;
        let transaction = database.transaction(&[table], mode)?;
        self.database.replace(database);
        with_table(transaction, table)
    }
}

fn with_table(transaction: Transaction, table: &str) -> Result<(Transaction, ObjectStore), Fault> {
    let table = transaction.object_store(table)?;
    Ok((transaction, table))
}

async fn open_database() -> Result<Database, Fault> {
    let mut request = Factory::new()?.open("pelihalli", Some(1))?;
    request.on_upgrade_needed(|event| {
        // A table that could not be made shows up as a fault when it is first used.
        if let Ok(database) = event.database() {
            let mut counted = ObjectStoreParams::new();
            counted.auto_increment(true);
            let _ = database.create_object_store(RECORDS, counted);
            let _ = database.create_object_store(DOCUMENTS, ObjectStoreParams::new());
        }
    });
    Ok(request.await?)
}

async fn commit(transaction: Transaction) -> Result<(), Fault> {
    if transaction.commit()?.await?.is_committed() {
        Ok(())
    } else {
        Err(Fault::new(Trouble::Full, "the browser refused the change"))
    }
}

fn as_value(bytes: &[u8]) -> JsValue {
    JsValue::from_str(&decode_text(bytes))
}

impl Store for IndexedStore {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        let (_transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadOnly).await?;
        let value = documents.get(JsValue::from(name))?.await?;
        Ok(value.map(|value| value.as_string().unwrap_or_default().into_bytes()))
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, Fault> {
        let (_transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadOnly).await?;
        let names = documents.get_all_keys(None, None)?.await?.into_iter().filter_map(|key| key.as_string());
        Ok(names.filter(|name| name.starts_with(folder) && name.ends_with(".json")).collect())
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let (transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadWrite).await?;
        documents.put(&as_value(bytes), Some(&name.into()))?;
        commit(transaction).await
    }

    async fn remove(&self, name: &str) -> Result<(), Fault> {
        let (transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadWrite).await?;
        documents.delete(JsValue::from(name))?;
        commit(transaction).await
    }

    async fn set_aside(&self, name: &str) -> Result<String, Fault> {
        let (transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadWrite).await?;
        let mut attempt = 1;
        while documents.get_key(JsValue::from(damaged_name(name, attempt)))?.await?.is_some() {
            attempt += 1;
        }
        let kept_as = damaged_name(name, attempt);
        let value = documents.get(JsValue::from(name))?.await?.unwrap_or(JsValue::NULL);
        documents.add(&value, Some(&kept_as.as_str().into()))?;
        documents.delete(JsValue::from(name))?;
        commit(transaction).await?;
        Ok(kept_as)
    }

    async fn append_history(&self, records: &[Record]) -> Result<(), Fault> {
        let (transaction, table) = self.begin(RECORDS, TransactionMode::ReadWrite).await?;
        for record in records {
            table.add(&as_value(&encode(record)), None)?;
        }
        commit(transaction).await
    }

    async fn scan_history(&self, mut take: impl FnMut(&str)) -> Result<(), Fault> {
        let (_transaction, records) = self.begin(RECORDS, TransactionMode::ReadOnly).await?;
        for value in records.get_all(None, None)?.await? {
            take(&value.as_string().unwrap_or_else(|| format!("{value:?}")));
        }
        Ok(())
    }
}
