//! The part of the observation that is about tales and people.

use serde_json::{Value, json};

use crate::{PlayerView, Run, Someone, story};

fn someone(who: &Someone) -> Value {
    json!({ "name": who.name, "post": who.post, "ship": who.ship })
}

fn tale(view: &PlayerView<'_>, run: &Run) -> Value {
    json!({
        "story": run.story,
        "scene": run.scene,
        "pay": run.pay,
        "goal": story::goal_of(view, run).filter(|_| run.end.is_none()),
        "end": run.end.map(|(end, _)| end),
    })
}

pub(super) fn of(view: &PlayerView<'_>) -> Value {
    let bar = view.port.as_ref().filter(|port| port.counter.is_some()).map(|port| {
        let people = port
            .patrons
            .iter()
            .map(|patron| super::merged(someone(&patron.who), json!({ "regard": patron.regard })));
        json!({
            "tales": story::on_offer(view).iter().map(|run| run.story).collect::<Vec<_>>(),
            "people": people.collect::<Vec<_>>(),
            "words": port.viewpoint.knowledge.words().0.iter().map(|word| word.name).collect::<Vec<_>>(),
        })
    });
    json!({
        "past": view.career.past,
        "tales": view.career.tales.iter().map(|run| tale(view, run)).collect::<Vec<_>>(),
        "officers": view.career.officers.iter().map(|officer| officer.person).collect::<Vec<_>>(),
        "bar": bar,
    })
}
