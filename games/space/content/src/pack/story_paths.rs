//! Checks that every scene of a story can be reached and left, and that a tale cannot stick.

use std::collections::BTreeSet;

use space_news::Id;

use crate::fault::Source;
use crate::story::{Condition, Scene, Spot, Story, StoryKind, Trigger, Way};

fn reachable_from<'a>(story: &'a Story, first: &'a Scene) -> Vec<&'a Scene> {
    let mut reached = vec![first];
    let mut next = 0;
    while let Some(&scene) = reached.get(next) {
        for to in story.ways_from(scene).filter_map(|way| story.scene(way.to?)) {
            if reached.iter().all(|known| known.name != to.name) {
                reached.push(to);
            }
        }
        next += 1;
    }
    reached
}

pub(super) fn check_paths(story: &Story, source: Source<'_>) {
    let reached = reachable_from(story, story.first_scene());
    let sure = sure_scenes(story);
    let mut names = BTreeSet::new();
    for written in &story.scenes {
        let scene = written.get_ref();
        let name = scene.name;
        let onward = reachable_from(story, scene);
        // A scene needs a way on of its own, since the ways that all scenes share are for things going wrong.
        let has_own_way = scene.ways.iter().any(|way| way.get_ref().to.or(way.get_ref().end).is_some());
        let can_end = onward.iter().flat_map(|scene| story.ways_from(scene)).any(|way| way.end.is_some());
        if !names.insert(name) {
            source.fault(written, format!("there is a scene {name:?} already"));
        } else if reached.iter().all(|known| known.name != name) {
            source.fault(written, format!("the scene {name:?} cannot be reached: no way leads to it"));
        } else if !has_own_way {
            source.fault(
                written,
                format!("the scene {name:?} has no way on: it needs a way with `to` or `end`"),
            );
        } else if !can_end {
            source.fault(written, format!("the scene {name:?} has no way on to any end"));
        } else if story.kind == StoryKind::Tale && !sure.contains(&name) {
            let cause = format!(
                "the scene {name:?} could stick: it needs a way toward an end that asks only for a choice, \
                 time, docking or being at its goal"
            );
            source.fault(written, cause);
        }
    }
}

/// The role that the scene's marks lead to, unless they follow something that may be gone.
fn marked_role(scene: &Scene) -> Option<Id> {
    match scene.goal? {
        Spot::Berth(role)
        | Spot::Planet(role)
        | Spot::Relay(role)
        | Spot::BesideRelay(role)
        | Spot::Outskirts(role) => Some(role),
        Spot::Search(_) | Spot::Ship(_) | Spot::Rocks | Spot::Ahead(_) => None,
    }
}

/// Whether a player who follows the marks can always take the way, whatever has become of the galaxy.
fn is_sure(way: &Way, scene: &Scene) -> bool {
    let can_be_met = |condition: &Condition| match *condition {
        Condition::Docked | Condition::InFlight | Condition::Seconds(_) => true,
        Condition::At(role) => marked_role(scene) == Some(role),
        Condition::Near { spot, px } => scene.goal == Some(spot) && marked_role(scene).is_some() && px >= 300,
        _ => false,
    };
    let has = |wanted: fn(&Condition) -> bool| way.conditions.iter().any(wanted);
    let needs_port = way.on == Trigger::Docking || has(|condition| matches!(condition, Condition::Docked));
    let needs_flight = way.on == Trigger::Second
        || has(|condition| matches!(condition, Condition::InFlight | Condition::Near { .. }));
    // Only a berth is moved when its port closes.
    let has_berth =
        matches!(scene.goal, Some(Spot::Berth(_))) || !has(|condition| matches!(condition, Condition::At(_)));
    matches!(way.on, Trigger::AnyTime | Trigger::Second | Trigger::Choice(_) | Trigger::Docking)
        && way.conditions.iter().all(can_be_met)
        && (!needs_port || (has_berth && !needs_flight))
}

/// The scenes from which sure ways lead to an end.
fn sure_scenes(story: &Story) -> BTreeSet<Id> {
    let mut sure = BTreeSet::new();
    while let Some(scene) = story.scenes().find(|scene| {
        let leads_out = |way: &Way| way.end.is_some() || way.to.is_some_and(|next| sure.contains(&next));
        !sure.contains(&scene.name) && story.ways_from(scene).any(|way| is_sure(way, scene) && leads_out(way))
    }) {
        sure.insert(scene.name);
    }
    sure
}
