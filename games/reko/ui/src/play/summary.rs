//! What a run leaves: each build with what its parts did, and the player's progress.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::{Message, Text, widgets};
use egui::{Align2, Sense, Ui, vec2};
use reko_rules::{Character, Measure, Part, Player, Run, Stat};

use crate::look::MINT;
use crate::records::Records;
use crate::scene::emblems;
use crate::session::Session;
use crate::words;

/// What a part has done, by its main stat. An evolution has done what its pair did.
fn deeds(text: &Text, run: &Run, player: &Player, part: Part) -> String {
    let halves = part.upgrade.pair().map_or(vec![part.upgrade], Vec::from);
    let figure = |stat: Stat| {
        let done = u64::from(player.deeds[stat]);
        let amount = match stat.measure() {
            // The plain gun's damage is noted under this stat, and the bonus is a share of that.
            Measure::Damage if stat == Stat::Damage => {
                let own: i16 = halves
                    .iter()
                    .map(|half| half.gain()[0])
                    .filter(|gain| gain.0 == stat)
                    .map(|gain| gain.1)
                    .sum();
                done * (own * i16::from(part.rank)) as u64
                    / (100 + player.kit[stat]).max(40) as u64
                    / u64::from(run.rules().grain)
            }
            Measure::Damage => done / u64::from(run.rules().grain),
            Measure::Salvos => done / 100,
            Measure::Times => done,
            Measure::Steady => return words::about(text, "did-", stat),
        };
        let key = match stat.measure() {
            Measure::Times => words::key("did-", stat),
            measure => words::key("did-", measure),
        };
        text.say(&Message::new(key).with("amount", text.number(amount)))
    };
    let mut figures: Vec<String> = halves.iter().map(|half| figure(half.gain()[0].0)).collect();
    figures.dedup();
    figures.join(", ")
}

pub(super) fn show_builds(ui: &mut Ui, text: &Text, run: &Run) {
    for (seat, player) in run.arena().players.iter().enumerate() {
        widgets::caption(
            ui,
            &format!("{} · {}", text.get("reko-build"), words::name(text, player.character)),
        );
        for part in run.parts(seat) {
            let name = words::part(text, part);
            let did = ui.painter().layout(
                deeds(text, run, player, part),
                theme::reading(16.0),
                DIM,
                ui.available_width() - 60.0,
            );
            let size = vec2(ui.available_width(), (26.0 + did.size().y).max(48.0));
            // It takes the focus, so that keys can scroll down to it.
            let (rect, response) = ui.allocate_exact_size(size, Sense::focusable_noninteractive());
            widgets::name(&response, &format!("{name}: {}", did.text()));
            widgets::respond(&response);
            widgets::focus_ring(ui, &response);
            emblems::paint_slot(ui.painter(), rect.left_center() + vec2(24.0, 0.0), Some(part));
            ui.painter().text(rect.min + vec2(60.0, 2.0), Align2::LEFT_TOP, name, theme::bold(16.0), INK);
            ui.painter().galley(rect.min + vec2(60.0, 24.0), did, DIM);
        }
    }
}

/// What the run has unlocked, and the next thing to try for.
pub(super) fn show_progress(ui: &mut Ui, text: &Text, session: &Session, records: &Records) {
    let mut say =
        |message: Message, colour| widgets::centred(ui, text.say(&message), theme::reading(18.0), colour);
    let earned: Vec<String> =
        records.unlocked_by(&session.id).map(|character| words::name(text, character)).collect();
    if !earned.is_empty() {
        say(Message::new("reko-unlocked").with("names", earned.join(", ")), MINT);
    }
    let open = Character::ALL.into_iter().filter(|&character| records.is_unlocked(character)).count();
    say(
        Message::new("reko-progress")
            .with("open", open)
            .with("all", Character::ALL.len())
            .with("tier", records.tier),
        INK,
    );
    if let Some(next) = Character::ALL.into_iter().find(|&character| !records.is_unlocked(character)) {
        say(
            Message::new("reko-next-feat")
                .with("name", words::name(text, next))
                .with("feat", words::about(text, "feat-", next)),
            DIM,
        );
    }
}
