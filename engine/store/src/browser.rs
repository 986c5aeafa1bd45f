//! The browser's store: IndexedDB, with one transaction for each change and one key for each record.

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use crate::{Fault, History, Record, Store, damaged_name, decode_text, encode};

const DOCUMENTS: &str = "documents";
/// Its keys count upward, so records come back in the order in which any tab added them.
const RECORDS: &str = "history";

pub struct BrowserStore {
    /// Where storage is blocked, every call fails with this cause, and play goes on.
    database: Result<Database, Fault>,
}

impl From<idb::Error> for Fault {
    fn from(error: idb::Error) -> Self {
        Self(error.to_string())
    }
}

impl BrowserStore {
    pub async fn open() -> Self {
        Self { database: open_database().await }
    }

    fn begin(&self, table: &str, mode: TransactionMode) -> Result<(Transaction, ObjectStore), Fault> {
        let transaction = self.database.as_ref().map_err(Fault::clone)?.transaction(&[table], mode)?;
        let table = transaction.object_store(table)?;
        Ok((transaction, table))
    }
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
        Err(Fault("the browser refused the change; its storage may be full".to_owned()))
    }
}

fn as_value(bytes: &[u8]) -> JsValue {
    JsValue::from_str(&decode_text(bytes))
}

impl Store for BrowserStore {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        let (_transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadOnly)?;
        let value = documents.get(JsValue::from(name))?.await?;
        Ok(value.map(|value| value.as_string().unwrap_or_default().into_bytes()))
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, Fault> {
        let (_transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadOnly)?;
        let names = documents.get_all_keys(None, None)?.await?.into_iter().filter_map(|key| key.as_string());
        Ok(names.filter(|name| name.starts_with(folder) && name.ends_with(".json")).collect())
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let (transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadWrite)?;
        documents.put(&as_value(bytes), Some(&name.into()))?;
        commit(transaction).await
    }

    async fn remove(&self, name: &str) -> Result<(), Fault> {
        let (transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadWrite)?;
        documents.delete(JsValue::from(name))?;
        commit(transaction).await
    }

    async fn set_aside(&self, name: &str) -> Result<String, Fault> {
        let (transaction, documents) = self.begin(DOCUMENTS, TransactionMode::ReadWrite)?;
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
        let (transaction, table) = self.begin(RECORDS, TransactionMode::ReadWrite)?;
        for record in records {
            table.add(&as_value(&encode(record)), None)?;
        }
        commit(transaction).await
    }

    async fn read_history(&self) -> Result<History, Fault> {
        let (_transaction, records) = self.begin(RECORDS, TransactionMode::ReadOnly)?;
        let values = records.get_all(None, None)?.await?;
        let lines: Vec<String> =
            values.iter().map(|value| value.as_string().unwrap_or_else(|| format!("{value:?}"))).collect();
        Ok(History::parse(lines.iter().map(String::as_str)))
    }
}
