//! A run's record in the history, and what the history adds up to: high scores, levels reached, what is unlocked and a streak.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use reko_rules::{Character, HIGHEST_TIER, ID, Mode, Phase, Ruleset, Run, Setup, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use store::{Day, History, Moment, Outcome, Record};

pub(crate) const PLACES: usize = 10;

/// The fields that Reko adds to a history record.
#[derive(Serialize, Deserialize)]
pub(crate) struct Details {
    pub mode: Mode,
    pub score: u32,
    pub level: u32,
    #[serde(default)]
    pub players: u8,
    #[serde(default)]
    pub assisted: bool,
    #[serde(default)]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The digest of the run's last scene. It shows whether an imported replay is in the history already.
    #[serde(default)]
    digest: String,
    /// Left out, it is the mode's first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ruleset: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub characters: Vec<Character>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<u8>,
    /// The characters whose feats were done in the run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    feats: Vec<Character>,
}

impl Details {
    fn category(&self) -> Option<Category> {
        let is_it = |rules: &&Ruleset| {
            self.ruleset.as_ref().map_or(rules.mode == self.mode, |name| rules.name == name)
        };
        let ruleset = Ruleset::ALL.into_iter().find(is_it)?.name;
        Some(Category { ruleset, is_team: self.players > 1, day: self.daily })
    }
}

/// An unranked record of `run`, which counts as abandoned if it is still going. `None` if play never began.
pub fn record_of(run: &Run, started: Moment) -> Option<Record> {
    let setup = run.setup();
    let details = Details {
        mode: setup.rules.mode,
        score: run.score(),
        level: run.level(),
        players: setup.players,
        assisted: setup.is_assisted(),
        practice: setup.is_practice(),
        daily: Category::of(setup).day,
        digest: run.digest().to_string(),
        ruleset: Some(setup.rules.name.to_owned()),
        characters: if setup.rules.has_builds {
            run.arena().players.iter().map(|player| player.character).collect()
        } else {
            Vec::new()
        },
        tier: setup.rules.has_roster().then_some(setup.tier),
        feats: run.feats().collect(),
    };
    let time_ms = u64::from(run.tick()) * 1000 / u64::from(TICKS_PER_SECOND);
    run.has_begun().then(|| Record::new(ID, started, time_ms, outcome_of(run), &details))
}

pub(crate) fn outcome_of(run: &Run) -> Outcome {
    match run.phase() {
        Phase::Won => Outcome::Won,
        _ if run.has_won() => Outcome::Won,
        Phase::Lost => Outcome::Lost,
        _ => Outcome::Abandoned,
    }
}

pub(crate) fn can_be_ranked(setup: &Setup) -> bool {
    !setup.is_assisted() && !setup.is_practice()
}

/// Runs whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    pub ruleset: &'static str,
    pub is_team: bool,
    pub day: Option<Day>,
}

impl Category {
    pub(crate) fn of(setup: &Setup) -> Self {
        let mode = setup.rules.mode;
        let day = Day::of_number(setup.seed).filter(|_| mode == Mode::Daily);
        Self { ruleset: setup.rules.name, is_team: setup.players > 1, day }
    }

    /// The category of a single player in `mode`, on today's date if the mode is Daily.
    pub(crate) fn plain(mode: Mode) -> Self {
        Self::of(&crate::Launch::new(mode).setup())
    }

    pub(crate) fn rules(self) -> &'static Ruleset {
        Ruleset::named(self.ruleset).expect("a category is made from a ruleset")
    }
}

pub(crate) struct Entry {
    pub id: String,
    pub started: Moment,
    pub outcome: Outcome,
    pub is_guest: bool,
    pub details: Details,
}

/// Reko's runs in the history. Bots' runs count toward nothing, and guests' only toward the high-score tables.
#[derive(Default)]
pub(crate) struct Records {
    /// Oldest first.
    pub entries: Vec<Entry>,
    pub runs: u64,
    pub wins: u64,
    /// Each category's indices into `entries`, the best first. Of equal scores, the earlier stands higher.
    tables: BTreeMap<Category, Vec<usize>>,
    reached: BTreeMap<(&'static str, Option<Day>), u32>,
    /// The characters that have been unlocked, each with the index of the entry that did it.
    unlocked: BTreeMap<Character, usize>,
    /// The highest tier that is open.
    pub tier: u8,
    /// The days whose daily run was played to its end on the day itself.
    days: BTreeSet<Day>,
}

impl Records {
    pub(crate) fn of(history: &History) -> Self {
        let mut records = Self::default();
        for record in history.of_game(ID).filter(|record| !record.bot) {
            if let Some(details) = record.details() {
                records.add(record, details);
            }
        }
        for table in records.tables.values_mut() {
            sim::sort_by_key(table, |&index| Reverse(records.entries[index].details.score));
        }
        records
    }

    fn add(&mut self, record: &Record, details: Details) {
        let Some(category) = details.category() else { return };
        if record.ranked && details.score > 0 {
            self.tables.entry(category).or_default().push(self.entries.len());
        }
        if !record.guest {
            self.runs += 1;
            self.wins += u64::from(record.result == Outcome::Won);
            let reached = self.reached.entry((category.ruleset, category.day)).or_default();
            *reached = details.level.max(*reached);
            let is_on_time = |day: &Day| *day == record.started.utc_day();
            let is_whole = record.result != Outcome::Abandoned && !details.practice;
            self.days.extend(details.daily.filter(is_on_time).filter(|_| is_whole));
            self.unlock(record, &details);
        }
        let id = record.id.clone();
        let started = record.started;
        let outcome = record.result;
        self.entries.push(Entry { id, started, outcome, is_guest: record.guest, details });
    }

    /// Assists unlock as well as anything. Practice does not, and nor does a run that used something locked.
    fn unlock(&mut self, record: &Record, details: &Details) {
        if details.practice || details.tier.is_some_and(|tier| !self.has_open(&details.characters, tier)) {
            return;
        }
        for &character in &details.feats {
            self.unlocked.entry(character).or_insert(self.entries.len());
        }
        if let Some(tier) = details.tier.filter(|_| record.result == Outcome::Won) {
            self.tier = self.tier.max((tier + 1).min(HIGHEST_TIER));
        }
    }

    pub(crate) fn is_unlocked(&self, character: Character) -> bool {
        character == Character::Reko || self.unlocked.contains_key(&character)
    }

    pub(crate) fn has_open(&self, characters: &[Character], tier: u8) -> bool {
        tier <= self.tier && characters.iter().all(|&character| self.is_unlocked(character))
    }

    /// The characters that the run with this id was the first to earn.
    pub(crate) fn unlocked_by(&self, id: &str) -> impl Iterator<Item = Character> {
        self.unlocked
            .iter()
            .filter(move |&(_, &entry)| self.entries[entry].id == id)
            .map(|(&character, _)| character)
    }

    /// A category's ranked runs, the best first.
    pub(crate) fn table(&self, category: Category) -> impl Iterator<Item = &Entry> {
        self.tables.get(&category).into_iter().flatten().map(|&index| &self.entries[index])
    }

    /// The player's own best score, leaving out guests' runs.
    pub(crate) fn best(&self, category: Category) -> Option<u32> {
        self.table(category).find(|entry| !entry.is_guest).map(|entry| entry.details.score)
    }

    /// A run's place in the high-score table, from 1, or `None` if it is not in the top [`PLACES`].
    pub(crate) fn place_of(&self, category: Category, id: &str) -> Option<usize> {
        self.table(category).take(PLACES).position(|entry| entry.id == id).map(|index| index + 1)
    }

    /// The farthest level that can be practised.
    pub(crate) fn reached(&self, rules: &Ruleset) -> u32 {
        let reached = self.reached.get(&(rules.name, (rules.mode == Mode::Daily).then(Day::today)));
        reached.map_or(1, |&level| level.clamp(1, rules.last_level()))
    }

    pub(crate) fn has_played(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    /// Days in a row with a daily run. Not having played today yet does not break the streak.
    pub(crate) fn streak(&self, today: Day) -> u64 {
        let last = if self.days.contains(&today) { Some(today) } else { today.previous() };
        std::iter::successors(last, |day| day.previous()).take_while(|day| self.days.contains(day)).count()
            as u64
    }

    pub(crate) fn holds(&self, run: &Run) -> bool {
        let digest = run.digest().to_string();
        self.entries.iter().any(|entry| entry.details.digest == digest && entry.details.score == run.score())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn records(records: impl IntoIterator<Item = Record>) -> Records {
        Records::of(&History { records: records.into_iter().collect(), skipped: Vec::new() })
    }

    #[test]
    fn a_table_holds_the_ranked_runs_of_its_category() {
        let records = records((0..16).map(|score| {
            let details =
                json!({ "mode": if score == 1 { "endless" } else { "classic" }, "score": score, "level": 1 });
            let mut record = Record::new(ID, Moment::now(), 1000, Outcome::Lost, &details);
            record.ranked = score != 13;
            record.bot = score == 14;
            record.guest = score == 15;
            record
        }));
        let classic = Category::plain(Mode::Classic);
        let scores: Vec<u32> = records.table(classic).map(|entry| entry.details.score).collect();
        assert_eq!(scores, [15].into_iter().chain((2..=12).rev()).collect::<Vec<_>>());
        assert_eq!((records.runs, records.best(classic)), (14, Some(12)));
    }

    #[test]
    fn old_runs_keep_a_table_of_their_own() {
        let run = |details| {
            let mut record = Record::new(ID, Moment::now(), 1000, Outcome::Lost, &details);
            record.ranked = true;
            record
        };
        let records = records([
            run(json!({ "mode": "endless", "score": 9, "level": 1 })),
            run(json!({ "mode": "endless", "score": 5, "level": 1, "ruleset": "endless-2" })),
        ]);
        let present = Category::plain(Mode::Endless);
        assert_eq!(
            [present, Category { ruleset: "endless-1", ..present }].map(|table| records.best(table)),
            [Some(5), Some(9)]
        );
    }

    #[test]
    fn only_a_whole_run_with_what_is_open_unlocks_anything() {
        let won = |tier: u8, character: &str, feat: &str, practice: bool| {
            let details = json!({
                "mode": "endless", "ruleset": "endless-2", "score": 1, "level": 30,
                "tier": tier, "characters": [character], "feats": [feat], "practice": practice,
            });
            Record::new(ID, Moment::now(), 1000, Outcome::Won, &details)
        };
        let records = records([
            won(0, "reko", "rook", true),
            won(3, "reko", "squid", false),
            won(0, "crab", "statue", false),
            won(0, "reko", "crab", false),
            won(1, "crab", "gemini", false),
        ]);
        let open: Vec<Character> =
            Character::ALL.into_iter().filter(|&one| records.is_unlocked(one)).collect();
        assert_eq!((open, records.tier), (vec![Character::Reko, Character::Crab, Character::Gemini], 2));
    }

    #[test]
    fn a_streak_counts_days_that_were_played_on_time() {
        let played = |day: &str, at: &str, outcome| {
            let details = json!({ "mode": "daily", "score": 1, "level": 1, "daily": day });
            Record::new(ID, at.to_owned().try_into().unwrap(), 1000, outcome, &details)
        };
        let records = records([
            played("2027-02-26", "2027-02-26T10:00:00Z", Outcome::Lost),
            played("2027-02-27", "2027-03-01T10:00:00Z", Outcome::Won),
            played("2027-02-28", "2027-03-01T01:00:00+02:00", Outcome::Lost),
            played("2027-03-01", "2027-03-01T10:00:00Z", Outcome::Won),
            played("2027-03-02", "2027-03-02T10:00:00Z", Outcome::Abandoned),
        ]);
        let streaks =
            ["2027-03-01", "2027-03-02", "2027-03-03"].map(|day| records.streak(day.parse().unwrap()));
        assert_eq!(streaks, [2, 2, 0]);
    }
}
