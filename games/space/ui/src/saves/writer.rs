//! A save in the making. It is written a few parts at a time, so that no frame waits for all of it.

use space_player::Game;
use space_player::Loader;

use super::file::Packer;
use super::label::Label;

pub(super) struct Writer {
    pub file: String,
    pub label: Label,
    /// A copy of the game, since play goes on while the save is written.
    game: Game,
    next_part: usize,
    /// The latest part, until it has been checked by reading it back.
    unread: Option<String>,
    /// What is left of the last part to compress.
    unpacked: Vec<u8>,
    packer: Packer,
    /// Reads each part back as it is written. `None` once a part has failed to load.
    loader: Option<Loader>,
}

impl Writer {
    pub(super) fn new(file: String, label: Label, game: Game) -> Self {
        Self {
            file,
            label,
            loader: Some(Loader::new(game.content())),
            game,
            next_part: 0,
            unread: None,
            unpacked: Vec::new(),
            packer: Packer::new(),
        }
    }

    /// Works for about as long as it takes to compress `bytes`. Returns whether all is written. A sector in flight
    /// is a large part, so making it, reading it back and compressing it are steps of their own.
    pub(super) fn advance(&mut self, mut bytes: usize) -> bool {
        while bytes > 0 {
            let cost = if let Some(part) = self.unread.take() {
                self.loader.take_if(|loader| loader.take(&part).is_err());
                self.unpacked = format!("{part}\n").into();
                part.len() / 2
            } else if !self.unpacked.is_empty() {
                let length = bytes.min(self.unpacked.len());
                self.packer.add_bytes(self.unpacked.drain(..length).as_slice());
                length
            } else {
                let Some(part) = self.game.save_part(self.next_part) else { return true };
                self.next_part += 1;
                self.unread.insert(part).len() / 2
            };
            bytes = bytes.saturating_sub(cost);
        }
        false
    }

    /// The finished file, or `None` if the save would not load.
    pub(super) fn finish(self) -> Option<Vec<u8>> {
        self.loader?.finish().ok()?;
        Some(self.packer.into_file(self.label))
    }
}
