//! The player's settings, as they are stored.

use serde::{Deserialize, Serialize};
use sim::Invalid;
use sim::require;
use store::Document;

use crate::Language;
use crate::input::{Bindings, Devices};
use crate::sound::Volumes;

pub const SETTINGS: &str = "settings.json";
/// The allowed scales of the interface, in percent.
pub const SCALES: std::ops::RangeInclusive<u16> = 75..=200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub volumes: Volumes,
    pub shake: bool,
    pub flashes: bool,
    /// `None` follows the system, here and in `high_contrast`.
    pub reduced_motion: Option<bool>,
    pub high_contrast: Option<bool>,
    pub scale: u16,
    /// Whether the desktop window opens in full screen. A page can enter it only when the player asks.
    pub full_screen: bool,
    pub bindings: Bindings,
    pub devices: Devices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volumes: Volumes::default(),
            shake: true,
            flashes: true,
            reduced_motion: None,
            high_contrast: None,
            scale: 100,
            full_screen: false,
            bindings: Bindings::default(),
            devices: Devices::default(),
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        let Volumes { master, game, music, menus } = self.volumes;
        require([master, game, music, menus].iter().all(|&percent| percent <= 100), "a volume is over 100%")?;
        require(self.devices.is_sound(), "a mouse button has two jobs")?;
        require(SCALES.contains(&self.scale), "the scale is out of range")
    }
}
