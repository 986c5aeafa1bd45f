//! The options of `play`, `bot` and the page's URL. They arrive as text and are checked here, so that each
//! of those gives the same message for the same mistake.

mod mines;
mod reko;
mod space;

use arcade_ui::Message;
pub use mines::{MinesOptions, parse_variant, read_board};
pub use reko::RekoOptions;
use serde_json::{Map, Value};
pub use space::{SpaceOptions, read_scenario, read_space_save};
use store::{Day, Fault, Trouble};

use crate::together::Invitation;

/// A game to go straight into. `None` means that no option was given.
pub enum Launch {
    Mines(Option<mines_ui::Launch>),
    /// A replay to review, or a position to analyse.
    MinesFile(mines_rules::Opened),
    Reko(Option<reko_ui::Launch>),
    RekoReplay(Box<reko_rules::Reel>),
    Space(space_ui::Launch),
    Together(Invitation),
}

#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The options themselves are wrong.
    Usage(Message),
    /// The options name a file that cannot be used.
    File(Message),
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::Usage(message)
    }
}

impl Launch {
    /// Reads a link to a room or a group, or a code.
    pub fn joining(link: &str) -> Result<Self, Refusal> {
        Ok(Self::Together(Invitation::read(link).ok_or(Message::new("together-bad-code"))?))
    }

    /// Reads a URL's query, given as an object of strings. Unknown parameters are ignored, since sites add their own to
    /// shared links.
    pub fn from_query(query: &Map<String, Value>) -> Result<Option<Self>, Refusal> {
        let no_files = |_: &str| Err(Fault::new(Trouble::Missing, "a page cannot open files"));
        if let Some(invitation) = Invitation::of_query(|name| query.get(name)?.as_str()) {
            return Ok(Some(Self::Together(invitation.ok_or(Message::new("together-bad-code"))?)));
        }
        let Some(game) = query.get("game").and_then(Value::as_str) else {
            return Ok(None);
        };
        match game {
            mines_rules::ID => from_texts::<MinesOptions>(query).launch(no_files).map(Some),
            reko_rules::ID => Ok(Some(Self::Reko(from_texts::<RekoOptions>(query).launch()?))),
            space_rules::ID => Ok(Some(Self::Space(from_texts::<SpaceOptions>(query).launch(
                Vec::new(),
                &space_rules::Content::base(),
                no_files,
            )?))),
            _ => Err(not_one_of("game", game, &[mines_rules::ID, reko_rules::ID, space_rules::ID]).into()),
        }
    }
}

fn from_texts<T: serde::de::DeserializeOwned + Default>(query: &Map<String, Value>) -> T {
    T::deserialize(query).unwrap_or_default()
}

fn not_one_of(option: &str, given: &str, allowed: &[&str]) -> Message {
    Message::new("option-not-one-of")
        .with("option", option)
        .with("given", shown(given))
        .with("allowed", allowed.join(", "))
}

/// Finds the value called `given`.
fn one_of<T: Copy>(
    option: &str,
    given: &str,
    values: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Message> {
    let names: Vec<&str> = values.iter().copied().map(name).collect();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(given.trim()));
    found.map(|index| values[index]).ok_or_else(|| not_one_of(option, given, &names))
}

fn parse_seed(seed: Option<&str>) -> Result<Option<u64>, Message> {
    let parse =
        |seed: &str| seed.trim().parse().map_err(|_| Message::new("option-bad-seed").with("most", u64::MAX));
    seed.map(parse).transpose()
}

/// A player's text, made short and harmless enough to quote in a message.
fn shown(text: &str) -> String {
    store::contained(text, 200)
}

fn parse_day(day: &str) -> Result<Day, Message> {
    match day.trim() {
        "" | "today" => Ok(Day::today()),
        date => date.parse().map_err(|_| Message::new("option-bad-daily")),
    }
}
