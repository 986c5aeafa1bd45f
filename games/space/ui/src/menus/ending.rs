//! The screen that follows a last chapter: its last page, and the epilogue.

use arcade_ui::text::clock;
use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text};
use egui::{Sense, Ui, vec2};
use space_player::{Epilogue, Id, PlaceNow, PlayerView, Remembrance, message};

use crate::look::{self, ACCENT, AMBER};
use crate::people::{self, Speaker};
use crate::tales::{self, pages};
use crate::words;

const MOST_FATES: usize = 16;

/// A heading, on which the arrow keys can stop, so that they scroll the page.
fn heading(ui: &mut Ui, text: &Text, key: &str) {
    let title = widgets::paragraph(ui, text.get(key), theme::bold(20.0), ACCENT);
    widgets::respond(&ui.interact(title.rect, ui.scope_id().with(key), Sense::focusable_noninteractive()));
}

fn show_people(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, epilogue: &Epilogue<'_>) {
    let text = &shell.text;
    heading(ui, text, "space-what-became-of-them");
    let fates =
        view.career.tales().iter().rev().filter_map(|run| Some((run, tales::fate(shell, view, run)?)));
    for (run, fate) in fates.take(MOST_FATES) {
        let speakers =
            || run.pages.iter().rev().filter_map(|page| Speaker::in_story(text, view, run, page.speaker?));
        // The face is that of whoever the fate names first.
        let named_at = |speaker: &Speaker| speaker.name.split(' ').filter_map(|name| fate.find(name)).min();
        let speaker = speakers().min_by_key(|speaker| named_at(speaker).unwrap_or(usize::MAX));
        people::beside(ui, speaker.as_ref().map(|speaker| &speaker.face), |ui| {
            widgets::paragraph(ui, tales::title_of(text, run.story), theme::bold(16.0), DIM);
            widgets::paragraph(ui, fate, theme::reading(17.0), INK);
        });
    }
    if let Some(officer) =
        view.career.officers().iter().find_map(|officer| view.content.person(&officer.person).ok())
    {
        people::beside(ui, Some(&Speaker::of_person(officer).face), |ui| {
            widgets::paragraph(ui, &officer.called, theme::bold(16.0), DIM);
            widgets::paragraph(ui, text.get("space-officer-stayed"), theme::reading(17.0), INK);
        });
    }
    for &(known, destiny) in &epilogue.people {
        let speaker = Speaker::of_someone(text, view, &known.who);
        let group = if known.who.ship.is_some() { "destiny-afloat" } else { "destiny-ashore" };
        people::beside(ui, Some(&speaker.face), |ui| {
            widgets::paragraph(ui, &speaker.name, theme::bold(16.0), DIM);
            widgets::paragraph(
                ui,
                format!("{} {}", words::of(text, group, destiny), words::of(text, "recalls", known.dealing)),
                theme::reading(17.0),
                INK,
            );
        });
    }
}

fn place(text: &Text, view: &PlayerView<'_>, place: &PlaceNow) -> String {
    let key = if place.was == place.owner { "space-place-stricken" } else { "space-place-taken" };
    let fate = Message::new(key)
        .with("place", &view.chart[place.sector].name)
        .with("owner", words::faction(text, view.chart, place.owner));
    format!("{} {}", text.say(&fate), words::of(text, "remembered", place.response))
}

fn remembrance(text: &Text, view: &PlayerView<'_>, realm: &Remembrance) -> String {
    let mut parts = vec![words::of(text, "remembered", realm.response)];
    if realm.is_unjust {
        parts.push(text.get("space-remembered-unjustly"));
    }
    if realm.unknown_crimes > 0 {
        parts.push(text.say(&Message::new("space-never-found-out").counting(realm.unknown_crimes as u64)));
    }
    if let Some(word) = &realm.talk
        && let Some(headline) = people::headline(text, view, word, message::word(word.name))
    {
        parts.push(text.say(&Message::new("space-latest-there").with("words", headline)));
        parts.extend(people::headline(text, view, word, message::truth(word.name)));
    }
    parts.join(" ")
}

fn show_galaxy(ui: &mut Ui, text: &Text, view: &PlayerView<'_>, epilogue: &Epilogue<'_>) {
    heading(ui, text, "space-the-places");
    let (changed, same): (Vec<&PlaceNow>, Vec<&PlaceNow>) =
        epilogue.places.iter().partition(|place| place.was != place.owner || place.is_stricken);
    for known in changed {
        widgets::paragraph(ui, place(text, view, known), theme::reading(17.0), INK);
    }
    for alike in same.chunk_by(|one, other| one.response == other.response) {
        let names: Vec<&str> = alike.iter().map(|place| &*view.chart[place.sector].name).collect();
        let unchanged = text.say(&Message::new("space-place-as-ever").with("places", names.join(", ")));
        let memory = words::of(text, "remembered", alike[0].response);
        widgets::paragraph(ui, format!("{unchanged} {memory}"), theme::reading(17.0), INK);
    }
    heading(ui, text, "space-how-you-are-remembered");
    for realm in &epilogue.realms {
        widgets::paragraph(
            ui,
            words::faction(text, view.chart, realm.faction),
            theme::bold(16.0),
            look::of_faction(view.chart, realm.faction),
        );
        widgets::paragraph(ui, remembrance(text, view, realm), theme::reading(17.0), INK);
    }
}

/// `story` is the chapter that has ended. Returns whether the player goes on.
pub(crate) fn show(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, story: Id) -> bool {
    let text = &shell.text;
    let Some(run) = view.career.tale(story) else { return true };
    let script = run.script(view.content).map(|(story, _)| story);
    let title = match script.map(|story| (story.ambition, story.thread)) {
        Some((Some(ambition), _)) => words::of(text, "ambition", ambition),
        Some((None, Some(thread))) => text.get(&message::thread(thread)),
        _ => tales::title_of(text, story),
    };
    widgets::page(ui, 720.0, |ui| {
        super::headline(ui, &title, 32.0, AMBER);
        let last = run
            .pages
            .iter()
            .rposition(|page| matches!(page.matter, space_player::Matter::Choice(_)) || page.time < view.now);
        widgets::panel(ui, |ui| {
            for page in &run.pages[last.map_or(0, |at| at + 1)..] {
                pages::show(ui, shell, view, run, page, false);
            }
        });
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 88.0), Sense::hover());
        let figures = [
            (text.get("space-time"), clock(view.seconds() * 1000), INK),
            (text.get("space-purse"), text.number(view.captain.credits().into()), ACCENT),
            (text.get("space-sectors"), view.visited.len().to_string(), INK),
        ];
        widgets::figures(ui, rect, &figures);
        if let Some(epilogue) = &view.epilogue {
            widgets::panel(ui, |ui| show_people(ui, shell, view, epilogue));
            widgets::panel(ui, |ui| show_galaxy(ui, text, view, epilogue));
        }
        super::timeline::show(ui, text, view);
        // It is last, and does not take the focus, so that the page is read from its top.
        let go_on = Button::new(text.get("space-fly-on")).key(shell.input.prompt(&arcade_ui::input::BACK));
        widgets::narrowed(ui, 400.0, |ui| ui.add(go_on.wide().primary(true).default_focus(false)).clicked())
    }) || widgets::backing_out(ui, shell)
}
