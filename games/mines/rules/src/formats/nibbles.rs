//! Hexadecimal digits, two to a byte. A board's code may have an odd number of them.

pub(super) fn of(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().flat_map(|byte| [byte >> 4, byte & 15])
}

pub(super) fn pack(nibbles: &[u8]) -> Vec<u8> {
    nibbles.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)).collect()
}

/// The first `count` digits of `bytes`.
pub(super) fn write(bytes: &[u8], count: usize) -> String {
    of(bytes).take(count).filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// Fails with the first letter that is no digit, and its place.
pub(super) fn read(digits: &str) -> Result<Vec<u8>, (usize, char)> {
    let value = |(at, digit): (usize, char)| digit.to_digit(16).map(|value| value as u8).ok_or((at, digit));
    let nibbles: Vec<u8> = digits.chars().enumerate().map(value).collect::<Result<_, _>>()?;
    Ok(pack(&nibbles))
}
