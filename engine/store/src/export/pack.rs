//! Writing an export.

use std::io::{self, Write};

use super::{Export, ExportError, FORMAT, MOST_ENTRIES, Packed, has_too_many_fields, name_by_contents};
use crate::{Document, HISTORY, Kind, Moment, Roll, Store};

/// Writes an export and counts its bytes, so that an export too large to be imported fails instead.
struct ExportWriter<W> {
    output: W,
    bytes: usize,
}

impl<W: Write> ExportWriter<W> {
    fn put(&mut self, json: &str) -> Result<(), ExportError> {
        self.bytes += json.len();
        if self.bytes > Export::LARGEST {
            return Err(ExportError::TooLarge);
        }
        Ok(self.output.write_all(json.as_bytes())?)
    }

    fn put_text(&mut self, before: &str, text: &str) -> Result<(), ExportError> {
        self.put(before)?;
        self.put(&serde_json::to_string(text).map_err(io::Error::from)?)
    }
}

/// Writes an [`Export`], holding one document in memory at a time. Each is written in the newest version of its format,
/// which for an old save of Kaiku is a fraction of the size.
pub async fn pack(store: &impl Store, kinds: &[Kind], output: impl Write) -> Result<Packed, ExportError> {
    let roll = Roll::read(store).await?;
    let records = roll.lines().len();
    if records > MOST_ENTRIES || has_too_many_fields(roll.lines()) {
        return Err(ExportError::TooLarge);
    }
    let left_out = roll.skipped().iter().map(|(line, _)| format!("{HISTORY}:{line}")).collect();
    let mut packed = Packed { records, documents: 0, left_out };
    let mut writer = ExportWriter { output, bytes: 0 };
    let separator = |count: usize| if count == 0 { "" } else { "," };

    writer.put(&format!(r#"{{"version":{},"format":"{FORMAT}","#, Export::VERSION))?;
    writer.put(&format!(r#""exported":"{}","history":["#, Moment::now()))?;
    for (count, line) in roll.lines().enumerate() {
        writer.put_text(separator(count), line)?;
    }
    drop(roll);

    writer.put(r#"],"documents":{"#)?;
    for kind in kinds {
        let mut names = kind.names(store).await?;
        names.sort();
        for name in names {
            let Some(bytes) = store.read(&name).await? else { continue };
            let Ok(text) = (kind.current)(&bytes) else {
                packed.left_out.push(name);
                continue;
            };
            // A file that the player has copied into a folder may have any name, which another system may not allow.
            let name = if kind.has(&name) { name } else { name_by_contents(kind.name, &text) };
            writer.put_text(separator(packed.documents), &name)?;
            writer.put_text(":", &text)?;
            packed.documents += 1;
        }
    }
    writer.put("}}\n")?;
    if packed.documents > MOST_ENTRIES { Err(ExportError::TooLarge) } else { Ok(packed) }
}
