//! Scenarios: a scene set up from a file, a script for its actors, and what is expected to come of it.

mod check;
mod facts;
mod file;
mod stage;
mod tales;
mod tally;
mod tips;
mod world;

use space_content::Content;
use space_flight::{Order, Temper};
use space_objects::ShipId;
use space_physics::TICKS_PER_SECOND;
use space_rules::{Command, Script, Space};
use std::sync::Arc;

pub use check::{Finding, Outcome};
use file::{Expectation, File};

const LONGEST_SECONDS: f32 = 3600.0;
const MOST_BYTES: usize = 1 << 20;
const MOST_ENTRIES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScenarioError {
    pub line: usize,
    pub cause: String,
}

/// What the player's ship does when a scenario is checked. When it is played, that is up to the player.
#[derive(Clone)]
enum Deed {
    Order(Order),
    Approach(String),
    Bombard,
    Accept(String),
    Command(Command),
}

#[derive(Clone)]
struct Cue {
    tick: u64,
    line: usize,
    when: Option<Expectation>,
    deed: Deed,
}

#[derive(Clone)]
pub struct Scenario {
    start: Space,
    ticks: u64,
    /// The name of each ship.
    cast: Vec<(String, ShipId)>,
    player_temper: Option<Temper>,
    cues: Vec<Cue>,
    /// Each expectation, with the tick at which it is due and its line in the file.
    expectations: Vec<(u64, usize, Expectation)>,
}

fn ticks_of(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32).round() as u64
}

/// A scenario's text, for turning spans into line numbers.
struct Source<'a>(&'a str);

impl Source<'_> {
    fn line(&self, span: std::ops::Range<usize>) -> usize {
        self.0.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    fn error<T>(&self, at: &toml::Spanned<T>, cause: impl ToString) -> ScenarioError {
        ScenarioError { line: self.line(at.span()), cause: cause.to_string() }
    }
}

impl Scenario {
    pub fn parse(content: &Arc<Content>, text: &str) -> Result<Self, ScenarioError> {
        if text.len() > MOST_BYTES {
            return Err(ScenarioError {
                line: 1,
                cause: format!("it is larger than {} KiB", MOST_BYTES >> 10),
            });
        }
        let text = text.trim_end_matches('\u{1A}').replace("\r\n", "\n").replace('\r', "\n");
        let source = Source(&text);
        let file: File = toml::from_str(&text).map_err(|error| ScenarioError {
            line: source.line(error.span().unwrap_or_default()),
            cause: error.message().to_owned(),
        })?;
        let whole = |cause: String| ScenarioError { line: 1, cause };
        if file.version != 1 {
            return Err(whole(format!(
                "it is in format version {}; a newer Pelihalli may open it",
                file.version
            )));
        }
        if [
            file.ship.len(),
            file.rock.len(),
            file.report.len(),
            file.tip.len(),
            file.word.len(),
            file.step.len(),
            file.expect.len(),
        ]
        .iter()
        .any(|&count| count > MOST_ENTRIES)
        {
            return Err(whole(format!(
                "it may have at most {MOST_ENTRIES} ships, rocks, reports, tips, words, steps or expectations"
            )));
        }
        if !(0.0..=LONGEST_SECONDS).contains(file.seconds.get_ref()) {
            return Err(source.error(&file.seconds, format!("seconds must be from 0 to {LONGEST_SECONDS}")));
        }
        let mut scenario = stage::set(content, &file, &source)?;
        scenario.read_expectations(&file, &source)?;
        Ok(scenario)
    }

    /// The game at the scenario's start.
    pub fn start(&self) -> Space {
        self.start.clone()
    }
}
