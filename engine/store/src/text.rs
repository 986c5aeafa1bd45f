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

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Bytes that are neither become U+FFFD, so
/// they spoil only the line that they are on.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let from_bytes = match Encoding::of(bytes) {
        Encoding::Utf8 => {
            return String::from_utf8_lossy(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
        }
        Encoding::Utf16Little => u16::from_le_bytes,
        Encoding::Utf16Big => u16::from_be_bytes,
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(from_bytes).collect();
    String::from_utf16_lossy(units.strip_prefix(&[0xFEFF]).unwrap_or(&units)).into()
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
}
