//! Results for standard output, and messages for standard error.

use std::io::{self, Write};

use arcade_ui::{Language, Message, Text};

use super::Failure;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// Replaces control characters other than newline, so that text from a file cannot command the terminal or turn its line around.
fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| if store::reaches_outside(letter) && letter != '\n' { '?' } else { letter })
        .collect()
}

pub(crate) fn in_english(message: &Message) -> String {
    Text::new(&arcade::CATALOGS, Language::ENGLISH).say(message)
}

/// Prints one line of JSON and flushes it.
pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, value).map_err(io::Error::from)?;
    writeln!(output)?;
    Ok(output.flush()?)
}

/// Prints the fields of an object: as JSON, or one on each line for people.
pub(crate) fn print_report(report: &serde_json::Value, json: bool) -> Result<(), Failure> {
    if json {
        return print_json(report);
    }
    for (name, value) in report.as_object().into_iter().flatten() {
        writeln!(io::stdout(), "{}: {}", name.replace('_', " "), plain(value))?;
    }
    Ok(())
}

/// A JSON value without JSON's punctuation.
pub(crate) fn plain(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => printable(text).replace('\n', " "),
        serde_json::Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
