//! Stories in the player's language, and the buttons for their choices.

pub(crate) mod pages;

use arcade_ui::widgets::{self, Button};
use arcade_ui::{Message, Shell, Text, theme};
use egui::Ui;
use space_player::{Command, Goal, Id, Member, PlayerView, Run, StoryKind, message, story};

use crate::{actions, words};

/// Formats one of a story's messages, with the cast, numbers, pay and controls as its arguments.
fn say(shell: &Shell, view: &PlayerView<'_>, run: &Run, key: &str) -> String {
    let text = &shell.text;
    let mut said = actions::with_controls(shell, shell.for_device(key));
    said = said.with("pay", words::credits(text, run.pay.into())).with("you", words::own_name(view));
    for (role, member) in &run.cast {
        let name = match member {
            &Member::Port { sector, .. } => view.chart[sector].name.clone(),
            Member::Fleet { party, .. } => party.name.to_string(),
            &Member::Good(good) => words::good(text, good),
            Member::Person(name) => name.to_string(),
        };
        let sector = &view.chart[member.sector().unwrap_or(run.giver())].name;
        said = said.with(role.to_string(), name).with(format!("{role}-sector"), sector);
    }
    for &name in run.script(view.content).iter().flat_map(|(story, _)| story.numbers.keys()) {
        said = said.with_number(name.to_string(), run.number(name, view.content).into());
    }
    text.say(&said)
}

/// A story's title, or its id while its pack is off.
pub(crate) fn title_of(text: &Text, story: Id) -> String {
    let key = message::title(story);
    if text.has(&key) { text.get(&key) } else { story.to_string() }
}

/// The text of the run's present scene. `None` if the scene is silent.
pub(crate) fn scene(shell: &Shell, view: &PlayerView<'_>, run: &Run) -> Option<String> {
    match run.script(view.content) {
        Some((_, scene)) if scene.silent => None,
        Some(_) => Some(line(shell, view, run, run.scene)),
        None => Some(shell.text.get("space-story-set-aside")),
    }
}

pub(crate) fn line(shell: &Shell, view: &PlayerView<'_>, run: &Run, line: Id) -> String {
    say(shell, view, run, &message::text(run.story, line))
}

pub(crate) fn offer(shell: &Shell, view: &PlayerView<'_>, run: &Run) -> String {
    let key = message::offer(run.story);
    if shell.text.has(&key) {
        say(shell, view, run, &key)
    } else {
        scene(shell, view, run).unwrap_or_default()
    }
}

/// The story's title, and where the ship should go next.
pub(crate) fn step(text: &Text, view: &PlayerView<'_>, run: &Run) -> String {
    let title = title_of(text, run.story);
    let title = run
        .subject()
        .filter(|_| run.pages.is_empty())
        .map_or(title.clone(), |fleet| format!("{title} ({})", fleet.name));
    let (Some(goal), Some((_, scene))) = (story::goal_of(view, run), run.script(view.content)) else {
        return title;
    };
    let key = if scene.homeward { "space-job-homeward" } else { "space-job-outward" };
    text.say(&Message::new(key).with("job", title).with("place", &view.chart[goal.sector].name))
}

fn end_text(shell: &Shell, view: &PlayerView<'_>, run: &Run, end: Id) -> String {
    let keys = message::end(run.story, end);
    keys.iter().find(|key| shell.text.has(key)).map(|key| say(shell, view, run, key)).unwrap_or_default()
}

/// What the epilogue says came of a tale, if anything.
pub(crate) fn fate(shell: &Shell, view: &PlayerView<'_>, run: &Run) -> Option<String> {
    let key = message::fate(run.story, run.end?.0);
    if shell.text.has(&key) { Some(say(shell, view, run, &key)) } else { None }
}

/// The text of a story's ending, after its title. The opening's title is not shown.
pub(crate) fn ending(shell: &Shell, view: &PlayerView<'_>, run: &Run) -> String {
    let how = run.end.map(|(end, _)| end_text(shell, view, run, end)).unwrap_or_default();
    match run.script(view.content) {
        Some((story, _)) if story.kind == StoryKind::Opening => how,
        _ => format!("{}: {how}", title_of(&shell.text, run.story)),
    }
}

/// Each sum that is owed, and where to ask for it.
pub(crate) fn claims(text: &Text, view: &PlayerView<'_>) -> Vec<String> {
    let lines = view.career.claims().iter().map(|claim| {
        let is_free = claim.flag() == space_player::FactionId::FREE;
        let message = Message::new(if is_free { "space-owed-at-port" } else { "space-owed-by-faction" })
            .with("job", title_of(text, claim.story))
            .with("credits", words::credits(text, claim.credits.into()))
            .with("place", &view.chart[claim.giver].name)
            .with("faction", words::faction(text, view.chart, claim.flag()));
        text.say(&message)
    });
    lines.collect()
}

pub(crate) fn choices(shell: &Shell, view: &PlayerView<'_>, run: &Run) -> Vec<(Button, Command)> {
    let choices = story::choices(view, run).into_iter().map(|choice| {
        let label = say(shell, view, run, &message::choice(run.story, choice));
        (Button::new(label).font(theme::bold(16.0)), Command::Choose { story: run.story, choice })
    });
    choices.collect()
}

/// The button that sets the autopilot for where a story leads, unless the ship lies there.
pub(crate) fn course(text: &Text, view: &PlayerView<'_>, run: &Run) -> Option<(Button, Goal)> {
    let goal = story::goal_of(view, run).filter(|goal| {
        run.end.is_none() && (view.port.is_none() || goal.sector != view.here || goal.at != view.sector.berth)
    })?;
    let key = match (view.visit.is_some(), goal.sector == view.here && goal.at != view.sector.berth) {
        (true, false) => "space-launch-for",
        (true, true) => "space-launch-for-mark",
        (false, false) => "space-fly-to",
        (false, true) => "space-fly-to-mark",
    };
    let away = Some(words::away(text, view, goal.sector)).filter(|_| goal.sector != view.here);
    let label = Message::new(key).with("place", &view.chart[goal.sector].name);
    Some((Button::new(text.say(&label)).font(theme::bold(16.0)).detail(away), goal))
}

/// Shows a story under way as an entry in a list, with its choices.
pub(crate) fn show(
    ui: &mut Ui,
    shell: &Shell,
    view: &PlayerView<'_>,
    run: &Run,
    takes_focus: bool,
) -> Option<Command> {
    widgets::paragraph(ui, step(&shell.text, view, run), theme::bold(16.0), theme::GOOD);
    if let Some(words) = scene(shell, view, run) {
        widgets::paragraph(ui, words, theme::reading(16.0), theme::INK);
    }
    let mut doors = choices(shell, view, run).into_iter();
    let first = doors.next().map(|(button, command)| (button.default_focus(takes_focus), command));
    widgets::doors(ui, first.into_iter().chain(doors).collect())
}
