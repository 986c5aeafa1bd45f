//! A tale's pages, each beside the face of whoever tells it.

use arcade_ui::theme::{self, DIM, GOOD, INK};
use arcade_ui::{Message, Shell, widgets};
use egui::Ui;
use space_player::{Matter, Page, PlayerView, Run, message};

use crate::look::{ACCENT, AMBER};
use crate::people::{self, Speaker};
use crate::words;

/// The ends that all stories share are written to follow a job's name.
fn as_sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn words_of(shell: &Shell, view: &PlayerView<'_>, run: &Run, page: &Page) -> String {
    match page.matter {
        Matter::Offer => super::offer(shell, view, run),
        Matter::Text(name) => super::line(shell, view, run, name),
        Matter::Choice(name) => super::say(shell, view, run, &message::choice(run.story, name)),
        Matter::End(name) => as_sentence(&super::end_text(shell, view, run, name)),
        Matter::Moved { from, to } => shell.text.say(
            &Message::new("space-tale-moved")
                .with("from", &view.chart[from].name)
                .with("to", &view.chart[to].name),
        ),
    }
}

/// The pages that can be read. A tale with no offer of its own shows its first scene as one, which is not shown twice.
pub(crate) fn of<'a>(shell: &Shell, view: &PlayerView<'_>, run: &'a Run) -> Vec<&'a Page> {
    let has_offer = shell.text.has(&message::offer(run.story));
    let is_there = run.script(view.content).is_some();
    run.pages.iter().filter(|page| is_there && (has_offer || page.matter != Matter::Offer)).collect()
}

/// `is_dated` adds where and when the page was told.
pub(crate) fn show(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    run: &Run,
    page: &Page,
    is_dated: bool,
) {
    let text = &shell.text;
    let said = words_of(shell, view, run, page);
    if matches!(page.matter, Matter::Choice(_)) {
        widgets::paragraph(ui, format!("› {said}"), theme::bold(16.0), ACCENT);
        return;
    }
    let speaker = page.speaker.and_then(|name| Speaker::in_story(text, view, run, name));
    people::beside(ui, speaker.as_ref().map(|speaker| &speaker.face), |ui| {
        let mut heading: Vec<String> = speaker.iter().map(|speaker| speaker.name.clone()).collect();
        if is_dated {
            heading.extend([view.chart[page.sector].name.clone(), words::ago(text, view, page.time)]);
        }
        if !heading.is_empty() {
            widgets::paragraph(ui, heading.join(" · "), theme::bold(16.0), DIM);
        }
        let colour = if matches!(page.matter, Matter::Moved { .. }) { AMBER } else { INK };
        widgets::paragraph(ui, said, theme::reading(17.0), colour);
    });
}

/// The tale's title, after its thread's.
pub(crate) fn title(shell: &Shell, view: &PlayerView<'_>, run: &Run) -> String {
    let title = super::title_of(&shell.text, run.story);
    match run.script(view.content).and_then(|(story, _)| story.thread) {
        Some(thread) => {
            let chapters = view.content.chapters(thread);
            let number = chapters.iter().take_while(|chapter| chapter.name != run.story).count() + 1;
            format!("{} {number}/{} · {title}", shell.text.get(&message::thread(thread)), chapters.len())
        }
        None => title,
    }
}

pub(crate) fn show_title(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, run: &Run) {
    widgets::paragraph(ui, title(shell, view, run), theme::bold(18.0), GOOD);
}

/// Says when the next chapter comes, if this one has been told and that one has not begun.
pub(crate) fn show_sequel(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>, run: &Run) {
    let next = view.content.stories().iter().find(|story| story.follows == Some(run.story));
    let next = next.filter(|next| run.is_told() && view.career.tale(next.name).is_none());
    let Some((next, (_, ended))) = next.zip(run.end) else { return };
    let line = match ended.saturating_add(next.pause_seconds).saturating_sub(view.now) {
        0 => Message::new("space-sequel-waits"),
        seconds => Message::new("space-sequel-comes").with("minutes", seconds.div_ceil(60)),
    };
    widgets::paragraph(ui, shell.text.say(&line), theme::bold(16.0), AMBER);
}
