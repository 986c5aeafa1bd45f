//! Messages in every language, from Fluent catalogues, and the way each language writes numbers.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::Arc;
use store::{Damage, Fault, Moment, Outcome, Trouble, Unreadable};
use tinystr::TinyAsciiStr;

/// A language's tag, such as `fi` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(TinyAsciiStr<8>);

impl Language {
    pub const ENGLISH: Self = Self::tagged("en").expect("it is short");
    pub const FINNISH: Self = Self::tagged("fi").expect("it is short");

    pub const fn tagged(tag: &str) -> Option<Self> {
        match TinyAsciiStr::try_from_str(tag) {
            Ok(tag) => Some(Self(tag)),
            Err(_) => None,
        }
    }

    pub(crate) fn without_region(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }
}

/// One crate's messages, as Fluent source in each of its languages. The wasm has only English, and the page fetches
/// the others.
pub type Catalog = &'static [(Language, &'static str)];

/// A message that is put into words when it is shown, in the language of that moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: String,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Argument {
    Words(String),
    /// A number by which the message can choose a plural form.
    Count(u64),
    Clause(Box<Message>),
}

impl Message {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl ToString) -> Self {
        self.arguments.push((name.into(), Argument::Words(value.to_string())));
        self
    }

    pub fn with_clause(mut self, name: &'static str, clause: Self) -> Self {
        self.arguments.push((name.into(), Argument::Clause(Box::new(clause))));
        self
    }

    /// Sets `$cause`.
    pub fn because(self, cause: Self) -> Self {
        self.with_clause("cause", cause)
    }

    /// Sets `$count`.
    pub fn counting(self, count: u64) -> Self {
        self.with_number("count", count)
    }

    /// Sets a numeric argument, by which the message can choose a plural form.
    pub fn with_number(mut self, name: impl Into<Cow<'static, str>>, number: u64) -> Self {
        self.arguments.push((name.into(), Argument::Count(number)));
        self
    }
}

impl From<Unreadable> for Message {
    fn from(why: Unreadable) -> Self {
        match why {
            Unreadable::Newer(version) => Self::new("cause-newer").with("version", version),
            Unreadable::Damaged(Damage::CutShort { .. }) => Self::new("cause-cut-short"),
            Unreadable::Damaged(Damage::NotJson { line, column, .. }) => {
                Self::new("cause-not-json").with("line", line).with("column", column)
            }
            Unreadable::Damaged(Damage::WrongField { .. }) => Self::new("cause-wrong-field"),
            Unreadable::Damaged(Damage::TooLarge { most_kibibytes }) => {
                Self::new("cause-too-large-for-kind").with("most", most_kibibytes)
            }
            Unreadable::Damaged(Damage::Senseless { .. }) => Self::new("cause-senseless"),
        }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        let cause = match fault.trouble {
            Trouble::Full => Self::new("cause-full"),
            Trouble::Denied => Self::new("cause-denied"),
            Trouble::Missing => Self::new("cause-missing"),
            Trouble::Misplaced => Self::new("cause-misplaced"),
            Trouble::Blocked => Self::new("cause-blocked"),
            Trouble::TooLarge { most_mebibytes } => Self::new("cause-too-large").with("most", most_mebibytes),
            Trouble::Other => Self::new("cause-other").with("said", fault.said),
        };
        match fault.place {
            Some(place) => Self::new("cause-in-folder").with("folder", place).because(cause),
            None => cause,
        }
    }
}

pub struct Text {
    catalogs: Vec<Catalog>,
    /// Languages that have been fetched, each with the messages of all catalogues.
    fetched: Vec<(Language, Arc<str>)>,
    /// Fluent files from packs. They come after the catalogues, and may add languages.
    added: Vec<(Language, Arc<str>)>,
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new(catalogs: &[Catalog], language: Language) -> Self {
        let mut text = Self {
            catalogs: catalogs.to_vec(),
            fetched: Vec::new(),
            added: Vec::new(),
            language,
            bundle: FluentBundle::default(),
        };
        text.gather_messages();
        text
    }

    fn sources(&self) -> impl Iterator<Item = (Language, &str)> {
        let built_in = self.catalogs.iter().flat_map(|catalog| catalog.iter().copied());
        built_in
            .chain(self.fetched.iter().chain(&self.added).map(|(language, source)| (*language, &**source)))
    }

    /// Rebuilds the bundle for the language in use. Messages that the language lacks fall back to English.
    fn gather_messages(&mut self) {
        let mut bundle = FluentBundle::new(self.language.0.parse().into_iter().collect());
        // The fonts have no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let fallback = self
            .sources()
            .filter(|&(language, _)| language == Language::ENGLISH && language != self.language);
        for (_, source) in fallback.chain(self.sources().filter(|&(language, _)| language == self.language)) {
            let resource = FluentResource::try_new(source.to_owned())
                .expect("messages are checked before they get here");
            bundle.add_resource_overriding(resource);
        }
        self.bundle = bundle;
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        if language != self.language {
            self.language = language;
            self.gather_messages();
        }
    }

    /// Returns whether `source` is valid Fluent. If it is not, nothing changes.
    pub(crate) fn add_fetched(&mut self, language: Language, source: &str) -> bool {
        let is_valid = FluentResource::try_new(source.to_owned()).is_ok();
        if is_valid {
            self.fetched.push((language, source.into()));
            self.gather_messages();
        }
        is_valid
    }

    /// Replaces the Fluent files from packs. Each must be valid Fluent.
    pub(crate) fn set_added(&mut self, added: Vec<(Language, Arc<str>)>) {
        if added != self.added {
            self.added = added;
            self.gather_messages();
        }
    }

    /// Each language that has a `language-name` message, with that name.
    pub fn languages(&self) -> Vec<(Language, String)> {
        let mut languages: Vec<(Language, String)> = Vec::new();
        for (language, source) in self.sources() {
            if languages.iter().all(|&(known, _)| known != language)
                && let Some(name) = source.lines().find_map(|line| line.strip_prefix("language-name ="))
            {
                languages.push((language, name.trim().to_owned()));
            }
        }
        languages
    }

    /// The language that matches a system's locale, such as `fi_FI.UTF-8`, or English if none does.
    pub(crate) fn language_for(&self, locale: &str) -> Language {
        let wanted = locale.split(['-', '_']).next();
        let mut known = self.languages().into_iter().map(|(language, _)| language);
        known.find(|language| Some(language.without_region()) == wanted).unwrap_or(Language::ENGLISH)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn get(&self, key: &str) -> String {
        self.format(key, None)
    }

    pub fn say(&self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Words(words) => arguments.set(&**name, words.replace(store::turns_direction, "")),
                Argument::Count(count) => arguments.set(&**name, *count),
                Argument::Clause(clause) => arguments.set(&**name, self.say(clause)),
            }
        }
        self.format(&message.key, Some(&arguments))
    }

    fn format(&self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let words = pattern.map(|pattern| self.bundle.format_pattern(pattern, arguments, &mut errors));
        // A pack's message is allowed to be broken, and as much of it as can be formatted is shown.
        debug_assert!(
            (words.is_some() && errors.is_empty())
                || self.added.iter().any(|(_, source)| source.contains(key)),
            "message {key} is missing or broken: {errors:?}"
        );
        words.map_or_else(|| key.to_owned(), String::from)
    }

    /// A whole number with its thousands set apart.
    pub fn number(&self, number: u64) -> String {
        let separator = self.get("thousands-separator");
        let mut digits = number.to_string();
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(at, &separator);
        }
        digits
    }

    pub fn tenths(&self, number: f32) -> String {
        self.decimal(&format!("{number:.1}"))
    }

    pub fn hundredths(&self, number: f64) -> String {
        self.decimal(&format!("{number:.2}"))
    }

    fn decimal(&self, number: &str) -> String {
        number.replace('.', &self.get("decimal-point"))
    }

    pub fn percent(&self, share: f64) -> String {
        self.say(&Message::new("percent").with("number", (share * 100.0).round()))
    }

    /// A time to the hundredth of a second: `0:07.25`.
    pub fn stopwatch(&self, ms: u64) -> String {
        let point = self.get("decimal-point");
        format!("{}{point}{:02}", clock(ms), ms % 1000 / 10)
    }

    /// A time to the millisecond: `0:07.259`.
    pub fn exact_time(&self, ms: u64) -> String {
        format!("{}{}", self.stopwatch(ms), ms % 10)
    }

    pub fn moment(&self, moment: &Moment) -> String {
        moment.format(&self.get("date-and-time-pattern"))
    }

    /// The day and the month, for narrow screens.
    pub fn day(&self, moment: &Moment) -> String {
        moment.format(&self.get("day-pattern"))
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        self.get(match outcome {
            Outcome::Won => "outcome-won",
            Outcome::Lost => "outcome-lost",
            Outcome::Abandoned => "outcome-abandoned",
        })
    }
}

/// A time to the second: `0:07`, `12:30` or `1:02:03`.
pub fn clock(ms: u64) -> String {
    let hours = ms / 3_600_000;
    let minutes = ms / 60_000 % 60;
    let seconds = ms / 1000 % 60;
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_writes_numbers_its_own_way() {
        let [english, finnish] =
            [Language::ENGLISH, Language::FINNISH].map(|tongue| Text::new(&[crate::CATALOG], tongue));
        assert_eq!([999, 1000, 16_777_215].map(|n| english.number(n)), ["999", "1,000", "16,777,215"]);
        assert_eq!(finnish.number(123_456), "123\u{A0}456");
        assert_eq!(english.stopwatch(7259), "0:07.25");
        assert_eq!(english.exact_time(7009), "0:07.009");
        assert_eq!(finnish.stopwatch(3_723_009), "1:02:03,00");
    }

    #[test]
    fn only_finnish_locales_choose_finnish() {
        let chosen = ["fi", "fi_FI.UTF-8", "fil-PH", "sv-FI"]
            .map(|locale| Text::new(&[crate::CATALOG], Language::ENGLISH).language_for(locale));
        assert_eq!(chosen, [Language::FINNISH, Language::FINNISH, Language::ENGLISH, Language::ENGLISH]);
    }
}
