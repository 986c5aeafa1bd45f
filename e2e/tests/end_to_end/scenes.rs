//! The busiest scene of each game, set up wherever the arcade runs.

use std::time::Duration;

use reko_rules::{ENDLESS_2, Phase, Pilot, Replay, Run, Setup, Skill};
use serde_json::json;

use crate::player::{Player, command_line};

fn go_on(player: &mut dyn Player, game: &str, save: &str, contents: &str) {
    player.start("mines", &[]);
    player.store(save, contents);
    player.start(game, &[]);
    player.key("p");
}

/// A late wave of Endless, with most of its enemies on the floor and lives to spare.
pub(crate) fn reko(player: &mut dyn Player, first_level: u32) {
    let mut run = Run::new(Setup { first_level, extra_lives: 9, ..Setup::new(&ENDLESS_2, 3) });
    let is_busy = |run: &Run| {
        run.phase() == Phase::Playing && run.phase_ticks() > 300 && run.arena().enemies.len() >= 24
    };
    Pilot::new(Skill::EXPERT, 3).play_until(&mut run, is_busy);
    let save = json!({ "version": 1, "id": "a", "started": "2026-01-01T12:00:00Z", "chosen": true, "replay": Replay::of(&run) });
    go_on(player, "reko", "reko-save.json", &save.to_string());
    std::thread::sleep(Duration::from_millis(1200));
}

pub(crate) fn kaiku(player: &mut dyn Player) {
    let save = tempfile::NamedTempFile::new().unwrap();
    command_line("bot space --scenario ../games/space/scenarios/melee.toml --record", save.path());
    go_on(player, "space", "space-saves/1-a.json", &std::fs::read_to_string(save).unwrap());
    std::thread::sleep(Duration::from_millis(2500));
}
