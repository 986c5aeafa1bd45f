//! The options of Reko.

use reko_ui::Launch;
use serde::Deserialize;

use super::{Refusal, one_of, parse_seed};

#[derive(Default, PartialEq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(allow_negative_numbers = true))]
pub struct RekoOptions {
    /// classic
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    mode: Option<String>,
    /// 1
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    players: Option<String>,
    /// The same seed and the same input give the same run
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    seed: Option<String>,
}

impl RekoOptions {
    /// Like [`Self::resolve`], but `None` if no option was given.
    pub fn launch(&self) -> Result<Option<Launch>, Refusal> {
        (*self != Self::default()).then(|| self.resolve()).transpose()
    }

    pub fn resolve(&self) -> Result<Launch, Refusal> {
        for (option, given, only) in [("mode", &self.mode, "classic"), ("players", &self.players, "1")] {
            given.as_ref().map(|given| one_of(option, given, &[only], |name| name)).transpose()?;
        }
        Ok(Launch { seed: parse_seed(self.seed.as_deref())? })
    }
}
