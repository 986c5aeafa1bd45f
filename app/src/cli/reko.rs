//! `pelihalli reko`: the built-in players.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pelihalli::options::RekoOptions;
use rayon::prelude::*;
use reko_rules::{CLASSIC, Event, Phase, Replay, Skill, autoplay};
use reko_ui::ReplayFile;
use serde_json::json;

use super::output::print_report;
use super::{Failure, files};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Let a built-in player with human limits play, from the seed upward
    Autoplay {
        #[command(flatten)]
        options: RekoOptions,
        #[arg(long, default_value = "average", value_parser = skill_parser())]
        skill: Skill,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        /// Write the replay of the last game
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        #[arg(long)]
        json: bool,
    },
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(|skill| skill.name))
        .try_map(|name| Skill::ALL.into_iter().find(|skill| skill.name == name).ok_or("no such skill"))
}

pub(super) fn run(
    Command::Autoplay { options, skill, games, record, json }: &Command,
) -> Result<(), Failure> {
    let first = options.resolve()?.seed.unwrap_or_else(store::fresh_seed);
    let play = |game: u32| {
        let mut deaths = Vec::new();
        let run = autoplay(&CLASSIC, *skill, first.wrapping_add(game.into()), |run, event| {
            deaths.extend((event == Event::Entered(Phase::Hit)).then_some(run.level()));
        });
        if let Some(path) = record.as_ref().filter(|_| game == games - 1) {
            files::write(path, &store::encode(&ReplayFile(Replay::of(&run))))?;
        }
        Ok((run.phase() == Phase::Won, run.level(), deaths))
    };
    let results = (0..*games).into_par_iter().map(play).collect::<Result<Vec<_>, Failure>>()?;

    let levels = 1..=CLASSIC.last_level();
    let reached = levels.clone().map(|level| results.iter().filter(|(_, last, _)| *last >= level).count());
    let deaths =
        levels.map(|level| results.iter().flat_map(|(.., deaths)| deaths).filter(|&&at| at == level).count());
    let report = json!({
        "skill": skill.name,
        "seed": first,
        "games": games,
        "wins": results.iter().filter(|(won, ..)| *won).count(),
        "levels_reached": reached.collect::<Vec<_>>(),
        "deaths_by_level": deaths.collect::<Vec<_>>(),
    });
    print_report(&report, *json)
}
