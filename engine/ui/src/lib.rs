//! What every screen shares: theme, widgets, input, text, sound and effects. It knows no game.

mod cabinet;
pub mod comfort;
pub mod input;
pub mod job;
mod narrator;
mod notices;
pub mod particles;
pub mod picture;
mod settings;
mod shell;
pub mod sound;
pub mod text;
pub mod theme;
mod ticker;
pub mod waiting;
pub mod widgets;

pub use cabinet::{Cabinet, Exit, Poster, Ranked};
pub use narrator::Narrator;
pub use notices::Notices;
pub use settings::{SCALES, SETTINGS, Settings};
pub use shell::{Host, OpenedFile, Shell, System};
pub use text::{Catalog, Language, Message, Text};
pub use ticker::Ticker;

/// The messages of this crate.
pub const CATALOG: Catalog = &[
    (Language::ENGLISH, include_str!("../text/en.ftl")),
    #[cfg(not(target_arch = "wasm32"))]
    (Language::FINNISH, include_str!("../text/fi.ftl")),
];
