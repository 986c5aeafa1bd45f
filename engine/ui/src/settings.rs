//! The player's settings, as they are stored.

use serde::{Deserialize, Serialize};
use store::Document;

use crate::Language;
use crate::sound::Volumes;

pub const SETTINGS: &str = "settings.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub volumes: Volumes,
    pub shake: bool,
    pub flashes: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, volumes: Volumes::default(), shake: true, flashes: true }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    pub(crate) fn checked(self) -> Option<Self> {
        let Volumes { master, game, music, menus } = self.volumes;
        [master, game, music, menus].iter().all(|&percent| percent <= 100).then_some(self)
    }
}
