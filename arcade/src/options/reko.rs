//! The options of Reko.

use arcade_ui::Message;
use reko_rules::{Character, HIGHEST_TIER, Mode, Ruleset, Setup};
use reko_ui::Launch;
use serde::Deserialize;

use super::{Refusal, one_of, parse_day, parse_seed};

#[derive(Default, PartialEq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args), command(allow_negative_numbers = true))]
pub struct RekoOptions {
    /// classic, endless, daily, rush, truce or spotlight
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
    /// A ruleset in place of the mode's present one, such as endless-1
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME"))]
    ruleset: Option<String>,
    /// For Endless, as `reko list` names them. A team's are joined by commas
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "NAME"))]
    character: Option<String>,
    /// For Endless, 0 to 10
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "N"))]
    tier: Option<String>,
}

impl RekoOptions {
    /// Like [`Self::resolve`], but `None` if no option was given.
    pub fn launch(&self) -> Result<Option<Launch>, Refusal> {
        (*self != Self::default()).then(|| self.resolve()).transpose()
    }

    pub fn resolve(&self) -> Result<Launch, Refusal> {
        let mode = self.mode.as_ref().map(|mode| one_of("mode", mode, &Mode::ALL, Mode::name)).transpose()?;
        let ruleset = self
            .ruleset
            .as_ref()
            .map(|name| one_of("ruleset", name, &Ruleset::ALL, |rules| rules.name))
            .transpose()?;
        let needs_roster = self.character.is_some() || self.tier.is_some();
        let usual = match (&self.daily, needs_roster) {
            (Some(_), _) => Mode::Daily,
            (None, true) => Mode::Endless,
            (None, false) => Mode::Classic,
        };
        let mode = mode.or(ruleset.map(|rules| rules.mode)).unwrap_or(usual);
        if let Some(rules) = ruleset.filter(|rules| rules.mode != mode) {
            return Err(Message::new("option-ruleset-of-mode")
                .with("ruleset", rules.name)
                .with("mode", rules.mode.name())
                .into());
        }
        if self.daily.is_some() && (mode != Mode::Daily || self.seed.is_some()) {
            return Err(Message::new("option-date-is-daily").into());
        }
        let date = self.daily.as_deref().map(parse_day).transpose()?;
        let seed = parse_seed(self.seed.as_deref())?.or(date.map(|day| day.number().into()));
        let launch = Launch { seed, ruleset, ..Launch::new(mode) };
        let rules = launch.rules();
        if needs_roster && !rules.has_roster() {
            return Err(Message::new("option-no-roster").with("ruleset", rules.name).into());
        }
        let players =
            count("players", self.players.as_deref(), Setup::new(rules, 0).most_players().into())? as u8;
        let tier =
            self.tier.as_deref().unwrap_or("0").trim().parse().ok().filter(|&tier| tier <= HIGHEST_TIER);
        Ok(Launch {
            players,
            first_level: count("level", self.level.as_deref(), rules.last_level())?,
            characters: self.characters(players)?,
            tier: tier.ok_or_else(|| Message::new("option-bad-tier").with("most", HIGHEST_TIER))?,
            ..launch
        })
    }

    /// One name stands for the whole team.
    fn characters<const SEATS: usize>(&self, players: u8) -> Result<[Character; SEATS], Message> {
        let names = self.character.as_deref().unwrap_or(Character::Reko.name()).split(',');
        let given: Vec<Character> = names
            .map(|name| one_of("character", name, &Character::ALL, Character::name))
            .collect::<Result<_, _>>()?;
        if ![1, players.into()].contains(&given.len()) {
            return Err(Message::new("option-characters").with("players", players));
        }
        Ok(std::array::from_fn(|seat| given[seat % given.len()]))
    }
}

/// Parses a count from 1 to `most`. The default is 1.
fn count(option: &str, given: Option<&str>, most: u32) -> Result<u32, Message> {
    let count = given.unwrap_or("1").trim().parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| Message::new("option-bad-count").with("option", option).with("most", most))
}
