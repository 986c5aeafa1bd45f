//! A daily run's result as a few lines to share, and the reading of the run's day back from such lines.

use arcade_ui::{Message, Shell};
use reko_rules::{Phase, Run};
use store::Day;

use crate::words;

/// What precedes the date in a shared result: a link's query on the web, or a command on the desktop.
const INVITATIONS: [&str; 2] = ["?game=reko&daily=", "pelihalli play reko --daily "];

/// A square for each wave: cleared unhurt, cleared at the cost of a life, the last, and not reached.
fn squares(run: &Run) -> String {
    let square = |wave| match wave {
        _ if wave > run.level() || wave < run.setup().first_level => '⬛',
        _ if wave == run.level() && run.phase() != Phase::Won => '🟥',
        _ if run.deaths().iter().any(|death| death.level == wave) => '🟨',
        _ => '🟩',
    };
    (1..=run.rules().last_level()).map(square).collect()
}

pub(crate) fn result(shell: &Shell, run: &Run, day: Day, streak: u64) -> String {
    let text = &shell.text;
    let heading =
        Message::new("reko-share-heading").with("date", day).with("twist", words::twist_of(text, run));
    let mut facts =
        vec![text.say(&Message::new("reko-worth").with("points", text.number(run.score().into())))];
    facts.extend(words::mark(text, run.setup().is_assisted(), run.setup().is_practice()));
    if streak > 1 {
        facts.push(words::streak(text, streak));
    }
    let invitation =
        shell.host.address().map_or(INVITATIONS[1].to_owned(), |address| address + INVITATIONS[0]);
    format!("{}\n{}\n{}\n{invitation}{day}", text.say(&heading), squares(run), facts.join(" · "))
}

/// The day of the daily run that a shared result links to.
pub(crate) fn invitation_in(bytes: &[u8]) -> Option<Day> {
    let text = store::decode_text(bytes);
    INVITATIONS.iter().find_map(|start| text.split_once(start)?.1.get(..10)?.parse().ok())
}
