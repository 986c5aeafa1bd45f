//! The options of Reko.

use arcade_ui::Message;
use reko_rules::{Mode, Setup};
use reko_ui::Launch;
use serde::Deserialize;

use super::{Refusal, one_of, parse_day, parse_seed};

#[derive(Default, PartialEq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(allow_negative_numbers = true))]
pub struct RekoOptions {
    /// classic, endless or daily
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    mode: Option<String>,
    /// 1 to 4; a daily run has 1
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    players: Option<String>,
    /// The same seed and the same input give the same run
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    seed: Option<String>,
    /// The daily run of a UTC date: today, or YYYY-MM-DD
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today"))]
    daily: Option<String>,
    /// The level or wave to start from, for practice
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    level: Option<String>,
}

impl RekoOptions {
    /// Like [`Self::resolve`], but `None` if no option was given.
    pub fn launch(&self) -> Result<Option<Launch>, Refusal> {
        (*self != Self::default()).then(|| self.resolve()).transpose()
    }

    pub fn resolve(&self) -> Result<Launch, Refusal> {
        let mode = self.mode.as_ref().map(|mode| one_of("mode", mode, &Mode::ALL, Mode::name)).transpose()?;
        let mode = mode.unwrap_or(if self.daily.is_some() { Mode::Daily } else { Mode::Classic });
        if self.daily.is_some() && (mode != Mode::Daily || self.seed.is_some()) {
            return Err(Message::new("option-date-is-daily").into());
        }
        let date = self.daily.as_deref().map(parse_day).transpose()?;
        let most_players = Setup::new(mode.rules(), 0).most_players();
        Ok(Launch {
            seed: parse_seed(self.seed.as_deref())?.or(date.map(|day| day.number().into())),
            players: count("players", self.players.as_deref(), most_players.into())? as u8,
            first_level: count("level", self.level.as_deref(), mode.rules().last_level())?,
            ..Launch::new(mode)
        })
    }
}

/// Parses a count from 1 to `most`. The default is 1.
fn count(option: &str, given: Option<&str>, most: u32) -> Result<u32, Message> {
    let count = given.unwrap_or("1").trim().parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| Message::new("option-bad-count").with("option", option).with("most", most))
}
