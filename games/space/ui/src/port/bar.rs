//! The bar: the tales that go on here or are on offer, the people, and the local paper.

use arcade_ui::theme::{self, DIM, INK};
use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell};
use egui::{FocusDirection, Key, Ui};
use space_player::{Command, Matter, Page, PlayerView, Run, story};

use super::{InPort, Request, paper, rows};
use crate::look::AMBER;
use crate::people::{self, Speaker};
use crate::tales::{self, pages};
use crate::{actions, words};

/// Time stands still in port, so a page of this second is one of this visit.
fn is_of_this_visit(view: &PlayerView<'_>, page: &Page) -> bool {
    page.time == view.now && page.sector == view.here
}

/// A scroll area that has this in its name starts again from its top with each new page, which is shown there.
pub(super) fn pages_told(view: &PlayerView<'_>) -> usize {
    view.career.tales().iter().map(|run| run.pages.len()).sum()
}

pub(super) fn has_news(view: &PlayerView<'_>) -> bool {
    view.career.tales().iter().any(|run| run.pages.last().is_some_and(|page| is_of_this_visit(view, page)))
}

/// Whether a choice waits, or the next chapter of a thread does.
pub(super) fn is_calling(view: &PlayerView<'_>) -> bool {
    let goes_on = |run: &Run| {
        run.end.is_none() && run.script(view.content).is_some_and(|(story, _)| story.follows.is_some())
    };
    view.career.tales().iter().any(|run| !story::choices(view, run).is_empty())
        || story::on_offer(view).iter().any(goes_on)
}

/// Shows the pages since the player's last word, and what can be done about them.
fn show_tale(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    run: &Run,
    takes_focus: bool,
) -> Option<Request> {
    let all = pages::of(shell, view, run);
    let is_old = |page: &&Page| {
        !is_of_this_visit(view, page) || matches!(page.matter, Matter::Choice(_) | Matter::Offer)
    };
    let first = all.iter().rposition(is_old).map_or(0, |at| at + 1).min(all.len().saturating_sub(1));
    pages::show_title(ui, shell, view, run);
    for page in &all[first..] {
        pages::show(ui, shell, view, run, page, false);
    }
    pages::show_sequel(ui, shell, view, run);
    if takes_focus {
        let said: Vec<String> =
            all[first..].iter().map(|page| pages::words_of(shell, view, run, page)).collect();
        widgets::announce(ui, "tale", &said.join(" "));
    }
    let mut doors: Vec<(Button, Request)> = tales::choices(shell, view, run)
        .into_iter()
        .map(|(button, command)| (button, Request::Do(command)))
        .collect();
    // On a phone the second answer may be below the edge.
    if doors.len() > 1 && rows::is_narrow(ui) {
        rows::hint(
            ui,
            shell.text.say(&Message::new("space-choose-one-of").with("count", doors.len() as u32)),
        );
    }
    // A choice cannot be taken back, so none has the focus: an Enter that was meant for something else would make it.
    // An arrow brings the focus to the first.
    let is_reached_for =
        ui.input(|input| [Key::ArrowUp, Key::ArrowDown].into_iter().any(|key| input.key_pressed(key)));
    if takes_focus && is_reached_for && !doors.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
        let (first, request) = doors.remove(0);
        doors.insert(0, (first.default_focus(true), request));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    let takes_focus = takes_focus && doors.is_empty();
    if let Some((button, goal)) = tales::course(&shell.text, view, run) {
        doors.push((button.default_focus(takes_focus), Request::FlyTo(goal)));
    }
    widgets::doors(ui, doors)
}

/// The tales that have moved on at this port, the latest first, and then those in which there is a choice.
pub(super) fn show_tales(ui: &mut Ui, shell: &Shell, view: &PlayerView<'_>) -> Option<Request> {
    let is_fresh = |run: &Run| run.pages.last().is_some_and(|page| is_of_this_visit(view, page));
    let mut runs: Vec<&Run> = view
        .career
        .tales()
        .iter()
        .rev()
        .filter(|run| run.end.is_none() || run.is_told())
        .filter(|run| is_fresh(run) || !story::choices(view, run).is_empty())
        .collect();
    sim::sort_by_key(&mut runs, |run| !is_fresh(run));
    let mut request = None;
    for (at, run) in runs.into_iter().enumerate() {
        let panel = |ui: &mut Ui| widgets::panel(ui, |ui| show_tale(ui, shell, view, run, at == 0));
        request = request.or(ui.push_id((&*run.story, run.pages.len()), panel).inner);
    }
    request
}

fn show_offer(ui: &mut Ui, shell: &Shell, view: &InPort<'_>, offer: &Run) -> Option<Request> {
    let text = &shell.text;
    let is_dropped = offer.end.is_some();
    let (script, _) = offer.script(view.content)?;
    pages::show_title(ui, shell, view, offer);
    if !is_dropped {
        let page = Page {
            matter: Matter::Offer,
            speaker: script.speaker,
            sector: view.here,
            time: view.now,
            in_flight: false,
        };
        pages::show(ui, shell, view, offer, &page, false);
    }
    let past = view.career.past().and_then(|past| view.content.past(&past).ok());
    if script.follows.is_none()
        && script.thread.is_some()
        && script.thread == past.and_then(|past| past.thread)
    {
        widgets::paragraph(ui, text.get("space-own-thread"), theme::bold(16.0), AMBER);
    }
    if let Some(terms) =
        script.recruit().and_then(|name| people::terms(text, view.content.person(&name).ok()?))
    {
        rows::hint(ui, terms);
    }
    let verb = text.get(if is_dropped { "space-take-up-again" } else { "space-hear-out" });
    let pay = Some(words::signed_credits(text, offer.pay.into())).filter(|_| offer.pay > 0);
    let take = Button::new(format!("{verb}: {}", tales::title_of(text, offer.story)))
        .font(theme::bold(16.0))
        .detail(pay);
    let take =
        take.disabled_because((!story::can_take(view, offer)).then(|| text.get("space-too-many-tales")));
    if ui.add(take.wide()).clicked() { Some(Request::Do(Command::Hear(offer.story))) } else { None }
}

fn show_stories(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
    let mut request = show_tales(ui, shell, view);
    for offer in story::on_offer(view) {
        let panel = |ui: &mut Ui| widgets::panel(ui, |ui| show_offer(ui, shell, view, &offer));
        request = request.or(ui.push_id(&*offer.story, panel).inner);
    }

    let journal = Button::new(shell.text.get("space-journal")).key(shell.input.prompt(&actions::JOURNAL));
    if ui.add(journal.wide()).clicked() { Some(Request::Journal) } else { request }
}

fn show_people(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
    let text = &shell.text;
    let mut request = None;
    people::show_patrons(ui, text, view, &view.port.patrons);
    if !view.career.officers().is_empty() {
        widgets::caption(ui, &text.get("space-your-officers"));
        widgets::paragraph(ui, text.get("space-officers-talk"), theme::reading(16.0), DIM);
    }
    for person in
        view.career.officers().iter().filter_map(|officer| view.content.person(&officer.person).ok())
    {
        people::beside(ui, Some(&Speaker::of_person(person).face), |ui| {
            widgets::paragraph(
                ui,
                people::terms(text, person).unwrap_or_default(),
                theme::reading(16.0),
                INK,
            );
        });
        let discharge = Button::new(text.say(&Message::new("space-discharge").with("name", &person.called)));
        if ui.add(discharge.font(theme::bold(16.0)).wide()).clicked() {
            request = Some(Request::Do(Command::Discharge(person.name)));
        }
    }
    request
}

pub(super) fn show(ui: &mut Ui, shell: &Shell, view: &InPort<'_>) -> Option<Request> {
    let room = |ui: &mut Ui| {
        paper::show(ui, &shell.text, view);
        widgets::panel(ui, |ui| show_people(ui, shell, view))
    };
    if rows::is_narrow(ui) {
        let request = show_stories(ui, shell, view);
        return room(ui).or(request);
    }
    widgets::two_columns(ui, 0.56, 12.0, |left, right| {
        let request =
            widgets::scrolled(left, ("tales", pages_told(view)), |ui| show_stories(ui, shell, view));
        widgets::scrolled(right, "room", room).or(request)
    })
}
