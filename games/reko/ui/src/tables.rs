//! The tables that a server keeps of Reko, and the player's runs that belong in them.

use arcade_ui::{Message, Text};
use reko_rules::Mode;
use store::Day;

use crate::records::{Category, Records};
use crate::words;

const DAYS_BACK: usize = 35;

fn all_time_categories() -> impl Iterator<Item = Category> {
    let alone = [Mode::Endless, Mode::Classic].map(Category::plain);
    let teams = alone.map(|category| Category { is_team: true, ..category });
    alone.into_iter().chain(Mode::SHORT.map(Category::plain)).chain(teams)
}

fn last_part(category: Category) -> String {
    format!("{}{}", category.rules().name, if category.is_team { "-team" } else { "" })
}

pub(crate) fn all_time(text: &Text) -> Vec<(String, String)> {
    let name = |category: Category| match words::ruleset(text, category.rules()) {
        name if category.is_team => text.say(&Message::new("reko-as-a-team").with("mode", name)),
        name => name,
    };
    all_time_categories().map(|category| (last_part(category), name(category))).collect()
}

pub(crate) fn entries(records: &Records) -> Vec<(String, String)> {
    let daily = |day: Day| {
        let ruleset = Mode::Daily.rules(day.number().into()).name;
        (format!("daily/{day}"), Category { ruleset, is_team: false, day: Some(day) })
    };
    let days = std::iter::successors(Some(Day::today()), |day| day.previous()).take(DAYS_BACK);
    let all_time =
        all_time_categories().map(|category| (format!("all-time/{}", last_part(category)), category));
    let mut entries = Vec::new();
    for (table, category) in days.map(daily).chain(all_time) {
        let own = records.table(category).filter(|entry| !entry.is_guest);
        entries.extend(own.map(|entry| (table.clone(), entry.id.clone())));
    }
    entries
}
