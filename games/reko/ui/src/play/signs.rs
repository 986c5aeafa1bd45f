//! Words over the arena: the level, what hit, the pause screen and the two endings.

use arcade_ui::input::BACK;
use arcade_ui::theme::{DIM, GOOD, INK};
use arcade_ui::{Message, Shell, Text, widgets};
use egui::{Align2, Color32, Sense, Ui, vec2};
use reko_rules::{ARENA, Aim, Culprit, Phase, Run};

use super::Leave;
use crate::actions;
use crate::look::{self, ORANGE, RED, YELLOW};
use crate::records::Records;
use crate::scene::Pen;
use crate::scene::hero::{self, Mood};
use crate::session::Session;

pub(super) fn level_name(text: &Text, run: &Run) -> String {
    let name = match run.level() {
        0 => text.get("reko-tutorial"),
        level => format!("{} {level}", text.get("reko-level")),
    };
    name.to_uppercase()
}

fn blame(text: &Text, run: &Run) -> Option<String> {
    Some(text.get(&match run.culprit()? {
        Culprit::Enemy(enemy) => format!("reko-hit-by-{}", look::key_of(enemy.kind)),
        Culprit::Bullet(_) => "reko-hit-by-bullet".to_owned(),
    }))
}

/// Says what the frozen scene is about. A level's name stays in the circle that enemies start outside.
pub(super) fn announce(ui: &Ui, pen: &Pen, text: &Text, run: &Run) {
    let away_from_player =
        if run.arena().player.position.y < ARENA.y / 2.0 { ARENA.y * 0.75 } else { ARENA.y * 0.25 };
    let (words, y, size, colour) = match (run.phase(), blame(text, run)) {
        (Phase::Intro, _) => (level_name(text, run), ARENA.y / 2.0 - 48.0, 22.0, INK),
        (Phase::Cleared, _) => (text.get("reko-cleared"), away_from_player, 26.0, GOOD),
        (Phase::Hit, Some(blame)) => (blame, away_from_player, 16.0, INK),
        _ => return,
    };
    pen.text((ARENA.x / 2.0 + 2.0, y + 2.0), Align2::CENTER_CENTER, &words, size, Color32::BLACK);
    let rect = pen.text((ARENA.x / 2.0, y), Align2::CENTER_CENTER, &words, size, colour);
    widgets::name(&ui.interact(rect, ui.scope_id().with("sign"), Sense::hover()), &words);
}

/// Returns whether the player is going to the menu.
pub(super) fn show_pause(ui: &mut Ui, shell: &Shell) -> bool {
    let (text, keys) = (&shell.text, &shell.input);
    widgets::page(ui, 560.0, |ui| {
        look::headline(ui, &text.get("reko-paused"), 48.0, ORANGE);
        ui.add_space(16.0);
        look::line(
            ui,
            text.say(&Message::new("reko-go-on").with("key", keys.prompt(&actions::PAUSE))),
            16.0,
            INK,
        );
        ui.add_space(32.0);
        let menu = look::button(text, "menu").key(keys.prompt(&BACK)).width(240.0);
        ui.vertical_centered(|ui| ui.add(menu).clicked()).inner
    })
}

pub(super) fn show_ending(
    ui: &mut Ui,
    shell: &mut Shell,
    session: &Session,
    records: &Records,
) -> Option<Leave> {
    let (text, run) = (&shell.text, &session.run);
    let won = run.phase() == Phase::Won;
    let choice = widgets::page(ui, 640.0, |ui| {
        let (portrait, _) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::hover());
        let mood = if won { Mood::Glad } else { Mood::Hit };
        hero::paint(&Pen::new(ui.painter(), portrait.center(), 3.2), Aim::default(), mood);
        let (title, colour) = if won { ("reko-victory", YELLOW) } else { ("reko-game-over", RED) };
        look::headline(ui, &text.get(title), 56.0, colour);
        look::line(
            ui,
            if won { text.get("reko-all-cleared") } else { blame(text, run).unwrap_or_default() },
            16.0,
            DIM,
        );
        ui.add_space(8.0);
        look::line(ui, format!("{} {}", text.get("reko-score"), run.score()).to_uppercase(), 24.0, INK);
        let standing = match records.place_of(&session.id) {
            Some(1) => Message::new("reko-new-best"),
            Some(place) => Message::new("reko-place").with("place", place),
            None if session.chosen => Message::new("reko-unranked"),
            None => Message::new("reko-reached").with("level", run.level()),
        };
        look::line(ui, text.say(&standing), 16.0, YELLOW);
        ui.add_space(16.0);
        let doors = vec![
            (look::button(text, "play-again").key("Enter").primary(true), Some(Leave::NewGame)),
            (look::button(text, "reko-save-replay"), None),
            (look::button(text, "menu"), Some(Leave::Menu)),
        ];
        widgets::narrowed(ui, 384.0, |ui| widgets::doors(ui, doors))
    })?;
    if choice.is_none() {
        shell.host.offer_file(&format!("reko-{}.json", run.score()), store::encode(&session.replay_file()));
    }
    choice
}
