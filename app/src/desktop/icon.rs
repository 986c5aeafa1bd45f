//! The arcade's icon, for the window and, through xtask, for the packages and the page.

/// An arcade cabinet. The margin lets a phone crop the icon to a circle.
const PICTURE: [&str; 16] = [
    "................",
    "................",
    "....yyyyyyyy....",
    "....yyyyyyyy....",
    "....pppppppp....",
    "....p######p....",
    "....p#oo###p....",
    "....p#oo#w#p....",
    "....p######p....",
    "....pppppppp....",
    "...bbrbbwbybb...",
    "...bbbbbbbbbb...",
    "....pppppppp....",
    "....pppppppp....",
    "................",
    "................",
];

/// The icon as RGBA bytes, row by row, `side` pixels square.
pub(crate) fn pixels(side: usize) -> Vec<u8> {
    let pixel = |at: usize| {
        let colour: u32 = match PICTURE[at / side * 16 / side].as_bytes()[at % side * 16 / side] {
            b'y' => 0xFFD23F,
            b'p' => 0xB0307E,
            b'o' => 0xFF9D1E,
            b'w' => 0xF2F0E6,
            b'b' => 0x2C7FB8,
            b'r' => 0xE8402A,
            b'#' => 0x000000,
            _ => 0x141A36,
        };
        (colour << 8 | 0xFF).to_be_bytes()
    };
    (0..side * side).flat_map(pixel).collect()
}
