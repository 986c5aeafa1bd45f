//! A pack's Fluent files: which messages each language has, and what they say.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use space_news::Id;
use toml::Spanned;

use super::Source;

const ENGLISH: &str = "en";
/// The deepest nesting allowed. The parser recurses for each level, so this is checked before it runs.
const DEEPEST_BRACES: usize = 12;

/// One Fluent file of a pack.
#[derive(Clone, Debug)]
pub struct Messages {
    /// The language's tag, such as `fi` or `pt-BR`.
    pub language: String,
    pub source: Arc<str>,
}

/// What is known of one message in one language.
pub(crate) struct Message<'a> {
    pub(crate) source: Source<'a>,

    /// The byte offset of the message's name in the file.
    pub(crate) offset: usize,
    pub(crate) words: usize,
    pub(crate) variables: BTreeSet<&'a str>,
}

#[derive(Default)]
pub(crate) struct Index<'a> {
    /// By name, and then by language.
    messages: BTreeMap<&'a str, BTreeMap<&'a str, Message<'a>>>,
    /// Each pack with each language that it has a file in.
    languages: BTreeSet<(Option<Id>, &'a str)>,
}

/// `text/fi.ftl` and `text/fi/stories.ftl` are both Finnish.
fn language_of(path: &str) -> Option<&str> {
    let tag = path.strip_prefix("text/")?.split(['/', '.']).next()?;
    let (language, region) = tag.split_once('-').unwrap_or((tag, "XX"));
    let is_tag = (2..=3).contains(&language.len())
        && language.bytes().all(|byte| byte.is_ascii_lowercase())
        && (2..=4).contains(&region.len())
        && region.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_tag.then_some(tag)
}

/// The offset at which braces and brackets are nested too deep, if they are anywhere.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth: usize = 0;
    let mut in_quotes = false;
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = in_quotes,
            b'"' => in_quotes ^= depth > 0,
            b'\n' => in_quotes = false,
            b'{' => depth += 1,
            b'(' if depth > 0 => depth += 1,
            b'}' if !in_quotes => depth = depth.saturating_sub(1),
            b')' if !in_quotes && depth > 1 => depth -= 1,
            _ => {}
        }
        depth > DEEPEST_BRACES
    })
}

impl<'a> Message<'a> {
    fn read_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let words =
                        value.split_whitespace().filter(|word| word.chars().any(char::is_alphanumeric));
                    self.words += words.count();
                }
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&'a str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name)),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                self.read_pattern(&variant.value);
            }
        }
    }
}

impl<'a> Index<'a> {
    pub(super) fn read(&mut self, source: Source<'a>) -> Option<Messages> {
        let Some(language) = language_of(source.path) else {
            source.fault_at(0, "messages go in a file such as text/en.ftl, or in a folder such as text/en");
            return None;
        };
        if let Some(offset) = too_deep(source.text) {
            source.fault_at(offset, format!("braces are nested more than {DEEPEST_BRACES} deep"));
            return None;
        }
        let resource =
            fluent_syntax::parser::parse_runtime(source.text).unwrap_or_else(|(resource, errors)| {
                for error in errors {
                    source.fault_at(error.pos.start, error.kind);
                }
                resource
            });
        self.languages.insert((source.pack, language));
        for entry in resource.body {
            let Entry::Message(written) = entry else { continue };
            let Some(pattern) = &written.value else { continue };
            let name = written.id.name;
            let offset = name.as_ptr().addr() - source.text.as_ptr().addr();
            let mut message = Message { source, offset, words: 0, variables: BTreeSet::new() };
            message.read_pattern(pattern);
            let earlier = self.messages.entry(name).or_default().insert(language, message);
            if let Some(earlier) = earlier.filter(|earlier| earlier.source.pack == source.pack) {
                source.fault_at(offset, format!("{name} is in {} already", earlier.source.path));
            }
        }
        Some(Messages { language: language.to_owned(), source: source.text.into() })
    }

    /// The first of `names` that there is a message for, in every language that has it.
    pub(crate) fn find(&self, names: &[String]) -> Option<&BTreeMap<&'a str, Message<'a>>> {
        names.iter().find_map(|name| self.messages.get(name.as_str()))
    }

    /// One of `names` must be there in English, and in every other language that the pack is written in.
    pub(crate) fn require<T>(&self, names: &[String], source: Source<'_>, at: &Spanned<T>) {
        let own =
            self.languages.iter().filter(|(pack, _)| *pack == source.pack).map(|&(_, language)| language);
        for language in own.chain([ENGLISH]).collect::<BTreeSet<_>>() {
            if !self.find(names).is_some_and(|languages| languages.contains_key(language)) {
                source.fault(at, format!("the message {} is missing from text/{language}", names[0]));
            }
        }
    }

    /// The number of English words in those of a pack's messages whose names begin with `prefix`.
    pub(super) fn words(&self, pack: Id, prefix: &str) -> usize {
        let named = self.messages.iter().filter(|(name, _)| name.starts_with(prefix));
        let english = named.filter_map(|(_, languages)| languages.get(ENGLISH));
        english.filter(|message| message.source.pack == Some(pack)).map(|message| message.words).sum()
    }
}
