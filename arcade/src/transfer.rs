//! What the player is told of an export or an import, in the settings and on the command line alike.

use arcade_ui::Message;
use store::Unpacked;

const MOST_NAMES: usize = 5;

fn listed(names: &[String]) -> String {
    let more = if names.len() > MOST_NAMES { ", …" } else { "" };
    names[..names.len().min(MOST_NAMES)].join(", ") + more
}

pub fn left_out(names: &[String]) -> Message {
    Message::new("export-left-out").with("names", listed(names))
}

pub fn imported(Unpacked { records, documents, kept }: &Unpacked) -> impl Iterator<Item = Message> {
    let key = if records + documents == 0 { "imported-nothing" } else { "imported" };
    let kept = (!kept.is_empty()).then(|| Message::new("import-kept").with("names", listed(kept)));
    [Message::new(key).with("records", records).with("documents", documents)].into_iter().chain(kept)
}
