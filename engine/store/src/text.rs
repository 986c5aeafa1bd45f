//! Turns the bytes of a text file into text, however an editor saved it.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// Our formats begin with ASCII, so UTF-16 with no byte order mark still gives itself away by a zero.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.as_bytes().to_vec(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark. A run of bytes that are neither becomes one U+FFFD, so
/// it spoils only the line that it is on, and a binary file does not triple in size.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let from_bytes = match Encoding::of(bytes) {
        Encoding::Utf8 => return decode_utf8(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)),
        Encoding::Utf16Little => u16::from_le_bytes,
        Encoding::Utf16Big => u16::from_be_bytes,
    };
    let mut units = bytes.as_chunks().0.iter().copied().map(from_bytes).peekable();
    units.next_if_eq(&0xFEFF);
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn decode_utf8(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        if !chunk.invalid().is_empty() && !text.ends_with(char::REPLACEMENT_CHARACTER) {
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
    text.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_the_same() {
        for encoding in [Encoding::Utf8, Encoding::Utf16Little, Encoding::Utf16Big] {
            assert_eq!(decode_text(&encoding.encode("hyvä\n")), "hyvä\n");
            assert_eq!(decode_text(&encoding.encode("\u{FEFF}hyvä\n")), "hyvä\n");
        }
    }

    #[test]
    fn a_run_of_bad_bytes_becomes_one_mark() {
        assert_eq!(decode_text(b"a\xFF\xFF\xFF\nb\xE4c"), "a\u{FFFD}\nb\u{FFFD}c");
    }
}
