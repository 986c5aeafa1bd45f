//! A game's record in the history, and the statistics that the history adds up to.

use std::collections::BTreeMap;

use mines_rules::{
    DAILY_GENERATOR, FirstClick, ID, Mines, Performance, Size, Status, Variant, WEEKLY_GENERATOR, digest,
};
use serde::{Deserialize, Serialize};
use store::{Day, History, Moment, Outcome, Record};

use crate::figures::Sheet;
use crate::launch::Errand;

/// What sets a game apart from ordinary play.
#[derive(Clone, Copy, Default)]
pub struct Circumstances {
    /// A hint, the odds or undo was used.
    pub assisted: bool,
    pub daily: Option<Day>,
    pub errand: Option<Errand>,
}

/// The fields that Mines adds to a history record.
#[derive(Serialize, Deserialize)]
struct Details {
    turns: u32,
    width: u32,
    height: u32,
    mines: u32,
    #[serde(flatten)]
    variant: Variant,
    first_click: FirstClick,
    #[serde(default)]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Day>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generator: Option<String>,
    #[serde(flatten)]
    errand: Option<Errand>,
    #[serde(flatten)]
    performance: Option<Performance>,
    /// Tells an imported replay of this game from those of others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digest: Option<String>,
}

/// An unranked record of `game`, which counts as abandoned if it is still going.
pub fn record_of(game: &Mines, started: Moment, time_ms: u64, circumstances: Circumstances) -> Record {
    record_with_figures(game, None, started, time_ms, circumstances)
}

pub(crate) fn record_with_figures(
    game: &Mines,
    performance: Option<Performance>,
    started: Moment,
    time_ms: u64,
    Circumstances { assisted, daily, errand }: Circumstances,
) -> Record {
    let size = game.size();
    let details = Details {
        turns: game.turns(),
        width: size.width(),
        height: size.height(),
        mines: size.mines(),
        first_click: game.setup().first_click(),
        assisted,
        daily,
        errand,
        variant: size.variant(),
        generator: daily
            .map(|_| DAILY_GENERATOR)
            .or(matches!(errand, Some(Errand::Weekly(_))).then_some(WEEKLY_GENERATOR))
            .map(str::to_owned),
        performance,
        digest: Some(digest(game)),
    };
    let outcome = match game.status() {
        Status::Playing => Outcome::Abandoned,
        Status::Won => Outcome::Won,
        Status::Lost => Outcome::Lost,
    };
    Record::new(ID, started, time_ms, outcome, &details)
}

pub(crate) fn digest_of(record: &Record) -> Option<String> {
    record.details::<Details>()?.digest
}

/// Times are compared only between games of one size and one first-click rule.
pub(crate) type Category = (Size, FirstClick);

/// A history record, in the game's own terms.
#[derive(Clone)]
pub(crate) struct Played {
    pub id: String,
    pub started: Moment,
    pub time_ms: u64,
    pub turns: u32,
    pub outcome: Outcome,
    pub category: Category,
    pub ranked: bool,
    pub bot: bool,
    pub assisted: bool,
    pub daily: Option<Day>,
    pub errand: Option<Errand>,
    pub imported: bool,
    pub performance: Option<Performance>,
}

impl Played {
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let details: Details = record.details()?;
        Some(Self {
            started: record.started,
            time_ms: (record.minutes * 60_000.0).round() as u64,
            turns: details.turns,
            outcome: record.result,
            category: (
                Size::new(details.width, details.height, details.mines).ok()?.varied(details.variant).ok()?,
                details.first_click,
            ),
            ranked: record.ranked,
            bot: record.bot,
            assisted: details.assisted,
            daily: details.daily,
            errand: details.errand,
            imported: record.guest,
            performance: details.performance,
            id: record.id.clone(),
        })
    }

    /// Whether the game counts toward the streak and the win rate. A chosen or already seen board is never ranked.
    pub(crate) fn counts(&self) -> bool {
        self.ranked && !self.bot && !self.assisted
    }

    pub(crate) fn is_clean_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.assisted
    }

    pub(crate) fn sheet(&self) -> Option<Sheet> {
        Some(Sheet { performance: self.performance?, size: self.category.0, time_ms: self.time_ms })
    }

    /// The time of a win that is ranked, or imported and of more than one click. The two kinds are never in one tally.
    pub(crate) fn ranked_time(&self) -> Option<u64> {
        ((self.ranked || (self.imported && self.turns > 1)) && self.outcome == Outcome::Won)
            .then_some(self.time_ms)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub games: u64,
    pub wins: u64,
    pub streak: u64,
    pub best_streak: u64,
    pub best_ms: Option<u64>,
}

impl Tally {
    fn count(&mut self, game: &Played) {
        let won = game.outcome == Outcome::Won;
        self.games += 1;
        self.wins += u64::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_ms = self.best_ms.into_iter().chain(game.ranked_time()).min();
    }
}

/// The player's result on a daily or a weekly field. Only the first try counts, since on later ones the board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Daily {
    Untried,
    Cleared { time_ms: u64 },
    Tried,
    ClearedLater,
}

impl Daily {
    fn after<'a>(mut tries: impl Iterator<Item = &'a Played>) -> Self {
        match tries.next() {
            None => Self::Untried,
            Some(first) if first.is_clean_win() => Self::Cleared { time_ms: first.time_ms },
            Some(_) if tries.any(Played::is_clean_win) => Self::ClearedLater,
            Some(_) => Self::Tried,
        }
    }
}

/// The Mines games of the history. Bots' games and unranked ones are listed, but count toward nothing.
#[derive(Default)]
pub(crate) struct Records {
    pub games: Vec<Played>,
    pub total: Tally,
    pub by_category: BTreeMap<Category, Tally>,
    pub imported: BTreeMap<Size, Tally>,
    /// Lines of the history that could not be read.
    pub skipped: usize,
}

impl Records {
    pub(crate) fn of(history: &History) -> Self {
        let mut records = Self { skipped: history.skipped.len(), ..Self::default() };
        for record in history.of_game(ID) {
            let Some(game) = Played::of(record) else {
                records.skipped += 1;
                continue;
            };
            if game.counts() {
                records.total.count(&game);
                records.by_category.entry(game.category).or_default().count(&game);
            } else if game.imported {
                records.imported.entry(game.category.0).or_default().count(&game);
            }
            records.games.push(game);
        }
        records
    }

    pub(crate) fn best_ms(&self, category: Category) -> Option<u64> {
        self.by_category.get(&category)?.best_ms
    }

    /// The best ranked time on boards of one 3BV.
    pub(crate) fn best_ms_at(&self, category: Category, bv3: u32) -> Option<u64> {
        let is_alike = |game: &&Played| {
            game.counts()
                && game.category == category
                && game.performance.is_some_and(|figures| figures.bv3 == bv3)
        };
        self.games.iter().filter(is_alike).filter_map(Played::ranked_time).min()
    }

    pub(crate) fn daily_tries(&self, day: Day) -> impl Iterator<Item = &Played> {
        // The start cell opens by itself and counts as one turn, so a real try has more, or has used an aid.
        self.games
            .iter()
            .filter(move |game| !game.bot && game.daily == Some(day) && (game.turns > 1 || game.assisted))
    }

    pub(crate) fn weekly_tries(&self, day: Day) -> impl Iterator<Item = &Played> {
        self.games.iter().filter(move |game| !game.bot && game.errand == Some(Errand::Weekly(day.monday())))
    }

    pub(crate) fn daily(&self, day: Day) -> Daily {
        Daily::after(self.daily_tries(day))
    }

    pub(crate) fn weekly(&self, day: Day) -> Daily {
        Daily::after(self.weekly_tries(day))
    }

    /// The campaign's fields that have been cleared, each with whether that was ever done with no aid.
    pub(crate) fn campaign(&self) -> BTreeMap<usize, bool> {
        let mut cleared = BTreeMap::new();
        for game in self.games.iter().filter(|game| game.outcome == Outcome::Won && !game.bot) {
            if let Some(Errand::Field(number)) = game.errand {
                *cleared.entry(number).or_default() |= !game.assisted;
            }
        }
        cleared
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(outcome: Outcome, time_ms: u64, first_click: FirstClick) -> Record {
        let details = Details {
            turns: 5,
            width: 7,
            height: 31,
            mines: 9,
            first_click,
            assisted: false,
            daily: None,
            generator: None,
            errand: None,
            variant: Variant::USUAL,
            performance: None,
            digest: None,
        };
        let mut record = Record::new(ID, Moment::now(), time_ms, outcome, &details);
        record.ranked = true;
        record
    }

    #[test]
    fn streaks_and_best_times_count_what_they_should() {
        let won = |time_ms| record(Outcome::Won, time_ms, FirstClick::Opening);
        let mut unranked = won(1);
        let mut bots = record(Outcome::Lost, 2, FirstClick::Opening);
        unranked.ranked = false;
        bots.bot = true;
        let abandoned = record(Outcome::Abandoned, 3, FirstClick::Opening);
        let other_rule = record(Outcome::Won, 4, FirstClick::Any);
        let history = vec![won(9000), unranked, bots, won(7001), abandoned, other_rule];

        let records = Records::of(&History { records: history, skipped: Vec::new() });
        assert_eq!(records.games.len(), 6);
        assert_eq!(records.total, Tally { games: 4, wins: 3, streak: 1, best_streak: 2, best_ms: Some(4) });
        let best = FirstClick::ALL.map(|rule| records.best_ms((Size::new(7, 31, 9).unwrap(), rule)));
        assert_eq!(best, [Some(4), None, Some(7001), None]);
    }

    #[test]
    fn only_the_first_try_clears_a_daily_field_and_no_try_touches_the_streak() {
        use Outcome::{Abandoned, Lost, Won};
        let day: Day = "2027-01-01".parse().unwrap();
        let cases: [(&[(Outcome, u32)], Daily); 5] = [
            (&[(Abandoned, 1)], Daily::Untried),
            (&[(Abandoned, 1), (Won, 9), (Won, 8)], Daily::Cleared { time_ms: 9 }),
            (&[(Lost, 2)], Daily::Tried),
            (&[(Lost, 2), (Won, 9)], Daily::ClearedLater),
            (&[(Abandoned, 5), (Won, 9)], Daily::ClearedLater),
        ];
        for (tries, standing) in cases {
            let mut history = vec![record(Won, 1, FirstClick::Any)];
            for &(outcome, turns) in tries {
                let details = serde_json::json!({
                    "turns": turns, "width": 20, "height": 14, "mines": 52, "first_click": "any", "daily": day,
                });
                history.push(Record::new(ID, Moment::now(), turns.into(), outcome, &details));
            }
            let records = Records::of(&History { records: history, skipped: Vec::new() });
            assert_eq!((records.daily(day), records.total.games, records.total.streak), (standing, 1, 1));
        }
    }
}
