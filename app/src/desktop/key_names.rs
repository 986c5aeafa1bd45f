//! What is printed on the keys, from the X server. A Wayland desktop usually has one too, with the same layout.

use std::error::Error;
use std::sync::mpsc::{self, Receiver};

use egui::Key;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::Keysym;

/// The first code of each row of keys, and those keys' signs on a US keyboard.
const ROWS: [(u8, &str); 4] = [(20, "-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (51, "\\ZXCVBNM,./")];

pub(super) type KeyNames = Receiver<Vec<(Key, char)>>;

/// The names come at the start, and whenever the layout changes.
pub(super) fn watch(ctx: egui::Context) -> KeyNames {
    let (sender, names) = mpsc::channel();
    std::thread::spawn(move || -> Result<(), Box<dyn Error + Send + Sync>> {
        let (connection, _) = x11rb::connect(None)?;
        loop {
            sender.send(read(&connection)?)?;
            ctx.request_repaint();
            while !matches!(connection.wait_for_event()?, Event::MappingNotify(_)) {}
        }
    });
    names
}

fn read(connection: &impl Connection) -> Result<Vec<(Key, char)>, Box<dyn Error + Send + Sync>> {
    let mut names = Vec::new();
    for (first, signs) in ROWS {
        let row = connection.get_keyboard_mapping(first, signs.len() as u8)?.reply()?;
        for (sign, symbols) in signs.chars().zip(row.keysyms.chunks(row.keysyms_per_keycode.max(1).into())) {
            names.extend(Key::from_name(&sign.to_string()).zip(letter(Keysym::new(symbols[0]))));
        }
    }
    Ok(names)
}

fn letter(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        _ => symbol.key_char(),
    }
}
