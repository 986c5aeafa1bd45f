//! `pelihalli reko`: the built-in players, and the names of things.

use std::path::{Path, PathBuf};

use arcade::options::RekoOptions;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;
use reko_rules::{Character, Event, Kind, Mode, Phase, Replay, Ruleset, Skill, Upgrade, autoplay};
use reko_ui::ReplayFile;
use serde_json::{Value, json};

use super::output::print_report;
use super::{Failure, files};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Let a built-in player with human limits play, from the seed upward
    Autoplay {
        #[command(flatten)]
        options: Box<RekoOptions>,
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
    /// Print the names of the characters, upgrades, enemies, bosses and modes
    List {
        #[arg(long)]
        json: bool,
    },
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(|skill| skill.name))
        .try_map(|name| Skill::ALL.into_iter().find(|skill| skill.name == name).ok_or("no such skill"))
}

pub(super) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Autoplay { options, skill, games, record, json } => {
            print_report(&play(options, *skill, *games, record.as_deref())?, *json)
        }
        Command::List { json } => {
            let names = json!({
                "characters": Character::ALL,
                "upgrades": Upgrade::PLAIN,
                "evolutions": Upgrade::EVOLVED,
                "enemies": ([&Kind::CLASSIC[..], &Kind::NEWCOMERS, &Kind::LATECOMERS].concat()),
                "bosses": Kind::BOSSES,
                "modes": Mode::ALL,
                "rulesets": Ruleset::ALL.map(|rules| rules.name),
            });
            print_report(&names, *json)
        }
    }
}

fn play(options: &RekoOptions, skill: Skill, games: u32, record: Option<&Path>) -> Result<Value, Failure> {
    let first = options.resolve()?.setup();
    let play = |game: u32| {
        let mut bosses = 0;
        let mut setup = first;
        setup.seed = setup.seed.wrapping_add(game.into());
        let run = autoplay(setup, skill, |_, event| {
            bosses += u32::from(matches!(event, Event::Killed(enemy) if enemy.kind.is_boss()));
        });
        if let Some(path) = record.filter(|_| game == games - 1) {
            files::write(path, &store::encode(&ReplayFile(Replay::of(&run))))?;
        }
        let deaths = run.deaths().iter().map(|death| death.level).collect();
        Ok(Outcome { won: run.phase() == Phase::Won, level: run.level(), score: run.score(), bosses, deaths })
    };
    let outcomes = (0..games).into_par_iter().map(play).collect::<Result<Vec<_>, Failure>>()?;

    // In endless mode, levels past the tenth are listed only as far as some run got.
    let farthest = outcomes.iter().map(|outcome| outcome.level).max().unwrap_or(0);
    let levels = 1..=farthest.max(first.rules.last_level().min(10));
    let reached =
        levels.clone().map(|level| outcomes.iter().filter(|outcome| outcome.level >= level).count());
    let all_deaths = || outcomes.iter().flat_map(|outcome| &outcome.deaths);
    let deaths = levels.map(|level| all_deaths().filter(|&&at| at == level).count());
    Ok(json!({
        "mode": first.rules.mode,
        "ruleset": first.rules.name,
        "skill": skill.name,
        "seed": first.seed,
        "games": games,
        "wins": outcomes.iter().filter(|outcome| outcome.won).count(),
        "mean_score": outcomes.iter().map(|outcome| u64::from(outcome.score)).sum::<u64>() / u64::from(games),
        "bosses_beaten": outcomes.iter().map(|outcome| outcome.bosses).sum::<u32>(),
        "levels_reached": reached.collect::<Vec<_>>(),
        "deaths_by_level": deaths.collect::<Vec<_>>(),
    }))
}

struct Outcome {
    won: bool,
    level: u32,
    score: u32,
    bosses: u32,
    /// The level on which each death happened.
    deaths: Vec<u32>,
}
