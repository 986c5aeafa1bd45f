//! The tables that a server keeps of Miinantallaaja, and the player's games that belong in them.

use arcade_ui::Text;
use mines_rules::{FirstClick, Preset};
use store::Day;

use crate::records::{Category, Daily, Records};
use crate::words;

/// A server knows the set fields of five weeks.
const DAYS_BACK: usize = 28;

fn all_time_categories() -> impl Iterator<Item = (Preset, FirstClick)> {
    let rules = [FirstClick::NoGuess, FirstClick::Opening, FirstClick::Safe, FirstClick::Any];
    rules.into_iter().flat_map(|rule| Preset::ALL.map(|preset| (preset, rule)))
}

fn last_part((preset, rule): (Preset, FirstClick)) -> String {
    format!("{}-{}", preset.name(), rule.name())
}

pub(crate) fn all_time(text: &Text) -> Vec<(String, String)> {
    let name = |(preset, rule)| {
        format!("{}, {}", words::preset_name(text, preset), words::first_click_name(text, rule))
    };
    all_time_categories().map(|category| (last_part(category), name(category))).collect()
}

pub(crate) fn entries(records: &Records) -> Vec<(String, String)> {
    let mut entries = Vec::new();
    for day in std::iter::successors(Some(Day::today()), |day| day.previous()).take(DAYS_BACK) {
        let weekly = records.weekly_tries(day).next().filter(|_| day == day.monday());
        for (span, first_try) in [("daily", records.daily_tries(day).next()), ("weekly", weekly)] {
            if let Some(game) = first_try.filter(|game| game.is_clean_win()) {
                entries.push((format!("{span}/{day}"), game.id.clone()));
            }
        }
    }
    for (preset, rule) in all_time_categories() {
        let category: Category = (preset.size(), rule);
        let mut wins: Vec<_> = records
            .games
            .iter()
            .filter(|game| game.category == category && game.counts() && game.is_clean_win())
            .collect();
        sim::sort_by_key(&mut wins, |game| game.time_ms);
        entries.extend(
            wins.iter().map(|game| (format!("all-time/{}", last_part((preset, rule))), game.id.clone())),
        );
    }
    entries
}

pub(crate) fn would_spoil(records: &Records, table: &str) -> bool {
    let Some((span, Ok(day))) = table.split_once('/').map(|(span, day)| (span, day.parse::<Day>())) else {
        return false;
    };
    let is_open = if span == "daily" { day == Day::today() } else { day.monday() == Day::today().monday() };
    is_open && Daily::Untried == if span == "daily" { records.daily(day) } else { records.weekly(day) }
}
