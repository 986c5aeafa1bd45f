//! Lays records out as rows and columns, and writes those as CSV.

use serde_json::Value;

use crate::Record;

/// Records under the union of their fields. A field that a record lacks is null.
pub struct Sheet {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Sheet {
    pub fn new<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        const LAST: [&str; 4] = ["ranked", "bot", "id", "version"];
        let records: Vec<_> = records.map(Record::to_json).collect();
        let mut columns = ["game", "started", "minutes", "result"].map(String::from).to_vec();
        for key in records.iter().flat_map(|fields| fields.keys()) {
            if !columns.contains(key) && !LAST.contains(&key.as_str()) {
                columns.push(key.clone());
            }
        }
        columns.extend(LAST.map(String::from));
        let rows = records
            .into_iter()
            .map(|mut fields| {
                columns.iter().map(|column| fields.remove(column).unwrap_or_default()).collect()
            })
            .collect();
        Self { columns, rows }
    }
}

pub fn to_csv(sheet: &Sheet) -> Vec<u8> {
    let header = sheet.columns.iter().map(|column| as_text(column)).collect();
    let rows = sheet.rows.iter().map(|row| row.iter().map(field).collect::<Vec<_>>());
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header).chain(rows) {
        writer.write_record(row).expect("rows are as wide as the header");
    }
    writer.into_inner().expect("memory takes every write")
}

fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    }
}

/// Keeps a spreadsheet from running text as a formula, and a terminal from obeying it.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!(
        "{guard}{}",
        text.replace(|letter: char| letter.is_control() && !letter.is_ascii_whitespace(), "?")
    )
}
