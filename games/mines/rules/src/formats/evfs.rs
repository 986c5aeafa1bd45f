//! `.evfs`: a set of EVF replays in one file.

use std::ops::Range;

use super::bytes::{Bytes, Read};
use super::{Flaw, FormatError};

/// The most replays that a set, a folder or a zip may hold.
pub const MOST_REPLAYS: usize = 50_000;

/// A replay's name, and where it lies in its set.
pub type Member = (String, Range<usize>);

fn read(all: &[u8]) -> Read<Vec<Member>> {
    let mut bytes = Bytes::new("EVFS", all);
    let version = bytes.number(1)?;
    if version != 0 {
        return Err(bytes.error(Flaw::Version { found: version, known: [0, 0] }));
    }
    let checksum = bytes.number(2)?;
    let mut members = Vec::new();
    bytes.part = "replays";
    while members.is_empty() || !bytes.rest().is_empty() {
        if members.len() == MOST_REPLAYS {
            return Err(bytes.error(Flaw::TooMany(MOST_REPLAYS as u32)));
        }
        let name = String::from_utf8_lossy(bytes.string()?).chars().take(200).collect();
        let length = bytes.counted(4)?.len();
        members.push((name, bytes.at - length..bytes.at));
        bytes.take(checksum as usize)?;
    }
    Ok(members)
}

/// The replays of a set. `None` if the file is not one, by its contents or its name.
pub fn members_of_set(bytes: &[u8], name: &str) -> Option<Result<Vec<Member>, FormatError>> {
    let is_replay = |(_, place): &Member| super::evf::looks_so(&bytes[place.clone()]);
    match read(bytes) {
        Ok(members) if members.iter().any(is_replay) => Some(Ok(members)),
        read => (super::extension_of(name) == "evfs").then_some(read),
    }
}
