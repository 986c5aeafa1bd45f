//! The tables, of everybody or of a group.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter::successors;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use mines_rules::{FirstClick, Preset};
use reko_rules::Mode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use store::Day;

use super::Shared;
use crate::database::{Best, Database, Player};
use crate::limits;
use crate::refusal::Refusal;

#[derive(Deserialize)]
pub(super) struct Filter {
    group: Option<String>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    player: Player,
    score: i64,
    /// The runs that make the score.
    runs: Vec<String>,
}

fn is_all_time_table(game: &str, which: &str) -> bool {
    let solo = which.strip_suffix("-team").unwrap_or(which);
    let is_named = |preset: Preset| {
        FirstClick::ALL.iter().any(|rule| which == format!("{}-{}", preset.name(), rule.name()))
    };
    match game {
        reko_rules::ID => Mode::ALL.into_iter().any(|mode| mode != Mode::Daily && mode.rules(0).name == solo),
        mines_rules::ID => Preset::ALL.into_iter().any(is_named),
        _ => false,
    }
}

async fn bests(database: &Database, contest: &str, group: Option<&str>) -> sqlx::Result<Vec<Row>> {
    let bests = database.bests(contest, group, limits::ROWS as i64).await?;
    Ok(bests.into_iter().map(|Best { player, run, score }| Row { player, score, runs: vec![run] }).collect())
}

/// Adds up each player's best daily runs of a week.
async fn week_of_reko(database: &Database, day: Day, group: Option<&str>) -> sqlx::Result<Vec<Row>> {
    let mut rows: BTreeMap<String, Row> = BTreeMap::new();
    for day in successors(Some(day.monday()), |day| day.next()).take(7) {
        for Best { player, run, score } in
            database.bests(&format!("reko/daily/{day}"), group, i64::MAX).await?
        {
            let row = rows.entry(player.id.clone()).or_insert(Row { player, score: 0, runs: Vec::new() });
            row.score += score;
            row.runs.push(run);
        }
    }
    let mut rows: Vec<Row> = rows.into_values().collect();
    rows.sort_by_key(|row| Reverse(row.score));
    rows.truncate(limits::ROWS);
    Ok(rows)
}

pub(super) async fn show(
    server: Shared,
    Path((game, span, which)): Path<(String, String, String)>,
    filter: Query<Filter>,
) -> Result<Json<Value>, Refusal> {
    let database = &server.database;
    let group = filter.group.as_deref();
    if let Some(code) = group
        && !database.has_group(code).await?
    {
        return Err(Refusal::missing("group"));
    }
    let day = || {
        which.parse::<Day>().map_err(|_| Refusal::new(StatusCode::BAD_REQUEST, "the date must be YYYY-MM-DD"))
    };
    let rows = match (&*game, &*span) {
        (reko_rules::ID | mines_rules::ID, "daily") => {
            bests(database, &format!("{game}/daily/{}", day()?), group).await?
        }
        (reko_rules::ID, "weekly") => week_of_reko(database, day()?, group).await?,
        (mines_rules::ID, "weekly") => {
            bests(database, &format!("{game}/weekly/{}", day()?.monday()), group).await?
        }
        (_, "all-time") if is_all_time_table(&game, &which) => {
            bests(database, &format!("{game}/all-time/{which}"), group).await?
        }
        _ => return Err(Refusal::missing("table")),
    };
    Ok(Json(json!({ "rows": rows })))
}
