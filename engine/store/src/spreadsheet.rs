//! Lays records out as rows and columns, and writes those as CSV.

use std::borrow::Borrow;
use std::io::{self, Write};

use serde_json::Value;

use crate::Record;

/// The union of some records' fields.
pub struct Columns(pub Vec<String>);

impl Columns {
    pub fn of(records: impl Iterator<Item = impl Borrow<Record>>) -> Self {
        const LAST: [&str; 4] = ["ranked", "bot", "id", "version"];
        let mut names = ["game", "started", "minutes", "result"].map(String::from).to_vec();
        for (name, _) in records.flat_map(|record| record.borrow().to_json()) {
            if !names.contains(&name) && !LAST.contains(&name.as_str()) {
                names.push(name);
            }
        }
        names.extend(LAST.map(String::from));
        Self(names)
    }

    /// The record's value for each column, with null for a field that it lacks.
    pub fn row(&self, record: &Record) -> Vec<Value> {
        let mut fields = record.to_json();
        self.0.iter().map(|name| fields.remove(name).unwrap_or_default()).collect()
    }
}

/// Writes records as CSV. It goes through them twice, and holds only one in memory at a time.
pub fn write_csv(
    records: impl Iterator<Item = impl Borrow<Record>> + Clone,
    output: impl Write,
) -> io::Result<()> {
    write_rows(records, false, output)
}

/// CSV as Excel saves it: with a byte order mark, without which it misreads letters, and with semicolons where
/// the comma is the decimal sign.
pub(crate) fn for_excel<'a>(
    records: impl Iterator<Item = &'a Record> + Clone,
    has_decimal_comma: bool,
) -> Vec<u8> {
    let mut csv = "\u{FEFF}".as_bytes().to_vec();
    write_rows(records, has_decimal_comma, &mut csv).expect("memory takes every write");
    csv
}

fn write_rows(
    records: impl Iterator<Item = impl Borrow<Record>> + Clone,
    has_decimal_comma: bool,
    output: impl Write,
) -> io::Result<()> {
    let field = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        Value::Number(number) if has_decimal_comma => number.to_string().replace('.', ","),
        other => other.to_string().replace(crate::turns_direction, "?"),
    };
    let columns = Columns::of(records.clone());
    let header = columns.0.iter().map(|name| as_text(name)).collect();
    let rows = records.map(|record| columns.row(record.borrow()).iter().map(field).collect::<Vec<_>>());
    let mut writer =
        csv::WriterBuilder::new().delimiter(if has_decimal_comma { b';' } else { b',' }).from_writer(output);
    for row in std::iter::once(header).chain(rows) {
        // The caller must be able to tell a closed pipe from a failure.
        writer.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}

/// Keeps a spreadsheet from running text as a formula, and a terminal from obeying it.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!(
        "{guard}{}",
        text.replace(|letter: char| crate::reaches_outside(letter) && !letter.is_ascii_whitespace(), "?")
    )
}
