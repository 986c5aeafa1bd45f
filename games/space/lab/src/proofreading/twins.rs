//! Twins: two games in the same scene of a tale, which differ only in whether one port has heard one word.

use space_content::story::{Amount, Condition, Fact, Scene, Story, Way};
use space_news::{Id, Memory, Square, Word};
use space_rules::{Run, Space, staging, story};

fn parts(way: &Way) -> impl Iterator<Item = &Condition> {
    way.conditions.iter().flat_map(Condition::parts)
}

/// The port at which the way asks: one that fits what it says of the place, or else the scene's goal, or else the giver.
fn port_of(start: &Space, run: &Run, scene: &Scene, way: &Way) -> Square {
    let at = |condition: &Condition| match *condition {
        Condition::At(role) => run.sector_of(role),
        _ => None,
    };
    let named = way.conditions.iter().find_map(|condition| match condition {
        Condition::Not(inner) => {
            let avoided = at(inner)?;
            start.galaxy().squares().find(|&other| other != avoided && start.galaxy()[other].has_station())
        }
        _ => at(condition),
    });
    let mut in_scene = run.clone();
    in_scene.scene = scene.name;
    let goal = story::goal_of(&start.view(), &in_scene).map(|goal| goal.sector);
    named.or(goal).unwrap_or(start.scene().square())
}

/// A way that asks a port about a word.
struct Question<'a> {
    scene: Id,
    way: &'a Way,
    port: Square,
    word: Id,
}

fn twin(start: &Space, tale: Id, question: &Question<'_>, has_heard: bool) -> Space {
    let Question { scene, way, port, word } = *question;
    let mut space = start.clone();
    let time = space.galaxy().now();
    let words = staging::galaxy_mut(&mut space).port_mut(port).knowledge_mut().words_mut();
    words.forget(word);
    if has_heard {
        words.hear(
            &Word { name: word, sector: port, time, heard: time, is_secret: false },
            time,
            Memory::PORT,
        );
    }
    for condition in &way.conditions {
        let Condition::AtLeast(numbers) = condition else { continue };
        for (&name, amount) in numbers {
            if let Amount::Exactly(least) = *amount {
                staging::set_number(&mut space, tale, name, least);
            }
        }
    }
    staging::set_scene(&mut space, tale, scene);
    staging::arrive_at(&mut space, port);
    space
}

/// What the player has been told, and what they can choose, or else what each choice would tell them.
fn course(space: &Space, tale: Id) -> String {
    let told = |space: &Space| {
        let run = space.record().tale(tale)?;
        Some((run.scene, run.pages.iter().map(|page| page.matter).collect::<Vec<_>>()))
    };
    let choices = space.record().tale(tale).map(|run| story::choices(&space.view(), run)).unwrap_or_default();
    let after = |&choice: &Id| {
        let mut chosen = space.clone();
        sim::Game::apply(&mut chosen, &space_rules::Command::Choose { story: tale, choice }, &mut Vec::new())
            .ok();
        told(&chosen)
    };
    format!("{:?} {:?}", told(space), choices.iter().map(after).collect::<Vec<_>>())
}

/// The pairs that go different ways, for each word that the tale asks a port about. `start` is a game in which the tale
/// has just begun. The port has heard in the second of each pair.
pub fn twins_of(start: &Space, tale: &Story) -> Vec<[Space; 2]> {
    let Some(run) = start.record().tale(tale.name) else { return Vec::new() };
    let mut questions = Vec::new();
    for scene in tale.scenes() {
        for way in tale.ways_from(scene) {
            for part in parts(way) {
                if let Condition::PortKnows(Fact::Word(word)) = *part {
                    questions.push(Question {
                        scene: scene.name,
                        way,
                        port: port_of(start, run, scene, way),
                        word,
                    });
                }
            }
        }
    }
    questions.dedup_by_key(|question| (question.scene, question.port, question.word));
    questions
        .iter()
        .map(|question| [false, true].map(|has_heard| twin(start, tale.name, question, has_heard)))
        .filter(|[early, late]| course(early, tale.name) != course(late, tale.name))
        .collect()
}
