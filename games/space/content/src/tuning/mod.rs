//! The numbers by which the game is balanced, and the bounds within which a pack may change them.

mod sections;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use toml::{Spanned, Table, Value};

use crate::fault::Source;
pub use sections::*;

/// A pack's number may be this many times the base game's, or as many times less. Far beyond that, a number stops
/// meaning what the rules take it for: a period becomes zero, or a sum overflows.
const WIDEST_CHANGE: f64 = 4.0;

/// All the tuning numbers. Those for decisions are in `news`, and the other sections are reached through `Deref`.
#[derive(PartialEq)]
pub struct Tuning {
    pub news: space_news::Tuning,
    rest: Sections,
}

impl Deref for Tuning {
    type Target = Sections;

    fn deref(&self) -> &Sections {
        &self.rest
    }
}

/// Prints only the name: many types hold a `Tuning`, and its hundreds of numbers would bury their other fields.
impl fmt::Debug for Tuning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Tuning")
    }
}

/// The numbers as a pack's file gives them, by section and then by name.
pub(crate) type Written = BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Value>>;

/// The numbers while packs are being read.
#[derive(Default)]
pub(crate) struct Draft {
    base: BTreeMap<String, Table>,
    changed: Vec<(String, String, Value)>,
}

fn as_number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

/// The least and the most that a number may be set to.
pub fn bounds(name: &str, base: f64) -> (f64, f64) {
    let ceiling = match name.rsplit('_').next() {
        Some("share" | "chance") => 1.0,
        Some("percent") => 100.0,
        _ => f64::MAX,
    };
    (base / WIDEST_CHANGE, (base * WIDEST_CHANGE).min(ceiling))
}

impl Draft {
    pub(crate) fn read_base(&mut self, written: Written) {
        for (section, numbers) in written {
            let numbers = numbers.into_iter().map(|(name, value)| (name.into_inner(), value));
            self.base.insert(section.into_inner(), numbers.collect());
        }
    }

    pub(crate) fn read_changes(&mut self, written: Written, source: Source<'_>) {
        for (section, numbers) in written {
            let Some(base) = self.base.get(section.get_ref()) else {
                source.unknown(&section, "section of tuning", self.base.keys());
                continue;
            };
            for (name, value) in numbers {
                let Some(usual) = base.get(name.get_ref()) else {
                    source.unknown(&name, "number", base.keys());
                    continue;
                };
                let (least, most) = bounds(name.get_ref(), as_number(usual).unwrap_or_default());
                if usual.is_integer() && !value.is_integer() {
                    source.fault(&name, format!("{name} must be a whole number"));
                } else if as_number(&value).is_some_and(|number| (least..=most).contains(&number)) {
                    self.changed.push((section.get_ref().clone(), name.into_inner(), value));
                } else {
                    source.fault(&name, format!("{name} must be a number from {least} to {most}"));
                }
            }
        }
    }

    pub(crate) fn finish(mut self) -> Tuning {
        for (section, name, value) in std::mem::take(&mut self.changed) {
            self.base.entry(section).or_default().insert(name, value);
        }
        let mut take = |section: &str, name: &str| {
            let number = self.base.get_mut(section).and_then(|numbers| numbers.remove(name));
            number.as_ref().and_then(as_number).expect("the base game has every number, which a test reads")
        };
        let tuning = Tuning { news: space_news::Tuning::of(&mut take), rest: Sections::of(&mut take) };
        debug_assert!(self.base.values().all(Table::is_empty), "nothing reads {:?}", self.base);
        tuning
    }
}
