//! Tales, people and pasts. `cargo xtask measure space-t` reads the stories on more seeds.

use sim::Game;
use space_content::story::{ABANDONED, Condition, Fact, Story, StoryKind};
use space_lab::proofreading::{Proof, read_thread, twins_of};
use space_lab::rehearse;
use space_rules::{
    Command, Content, Event, FactionId, Id, Matter, Race, Run, Space, Square, presence, save, staging, story,
};

use space_world::simulation::shocks;

use crate::{COAST, fly, order, scene};

const CAREERS: [&str; 5] = ["trader", "courier", "hunter", "pirate", "explorer"];
const OBITUARY: Id = Id::of("obituary");

fn begun(name: &str) -> Space {
    rehearse(&Content::base(), name, None, 7, Race::Humanoid).unwrap()
}

fn run_of(space: &Space, name: Id) -> &Run {
    space.record().tale(name).unwrap()
}

fn goal_of(space: &Space, name: Id) -> Square {
    story::goal_of(&space.view(), run_of(space, name)).unwrap().sector
}

fn asks_for_a_word(story: &Story) -> bool {
    let mut parts = story.all_ways().flat_map(|way| &way.conditions).flat_map(Condition::parts);
    parts.any(|part| matches!(part, Condition::PortKnows(Fact::Word(_))))
}

#[test]
fn there_are_a_hundred_tales_and_half_of_them_turn_on_news() {
    let content = Content::base();
    let tally = &content.tallies()[0];
    assert!(tally.tales >= 100 && tally.words >= 25_000 && tally.news_tales * 2 >= tally.tales, "{tally:?}");
    let main = content.chapters(Id::of("nobody"));
    assert_eq!((main.len(), main[11].ends().len()), (12, 4));
    assert_eq!(CAREERS.map(|thread| content.chapters(Id::of(thread)).len()), [6; 5]);
}

#[test]
fn every_tale_that_asks_for_a_word_has_twins_that_go_different_ways() {
    let content = Content::base();
    let asking = content.stories().iter().filter(|story| asks_for_a_word(story));
    let alike: Vec<Id> = asking
        .filter(|story| twins_of(&begun(&story.name), story).is_empty())
        .map(|story| story.name)
        .collect();
    assert_eq!(alike, []);
}

#[test]
fn the_reader_reaches_each_end_of_the_main_thread() {
    let mut proof = Proof::default();
    read_thread(&Content::base(), Id::of("nobody"), 1, &mut proof);
    assert!(proof.faults.is_empty() && proof.ends[&Id::of("nobody-finding")].len() == 4, "{proof:?}");
}

#[test]
fn the_reader_reaches_each_end_of_each_career() {
    let mut proof = Proof::default();
    for thread in CAREERS {
        read_thread(&Content::base(), Id::of(thread), 1, &mut proof);
    }
    assert!(proof.faults.is_empty() && proof.readings == 20, "{proof:?}");
}

#[test]
fn a_tale_waits_three_hours_and_a_save_and_has_then_been_overtaken_by_its_word() {
    let mut space = begun(&OBITUARY);
    order(&mut space, Command::Leave(true));
    presence::pass_unwatched(&mut space, 3 * 3600);
    let mut space = save::load(&Content::base(), save::parts(&space)).unwrap();
    let sister = goal_of(&space, OBITUARY);
    staging::arrive_at(&mut space, sister);
    assert_eq!(&*run_of(&space, OBITUARY).scene, "wake");
}

#[test]
fn a_tale_moves_to_another_port_once_the_player_has_heard_that_its_own_is_gone() {
    let mut space = begun(&OBITUARY);
    let sister = goal_of(&space, OBITUARY);
    order(&mut space, Command::Leave(true));
    let mut news = space.galaxy().bulletin_of(sister);
    news.time += 1;
    news.owner = FactionId::FREE;
    news.people = 0;
    fly(&mut space, COAST, 70);
    assert_eq!(goal_of(&space, OBITUARY), sister);

    staging::knowledge_mut(&mut space).note_bulletin(&news);
    fly(&mut space, COAST, 70);
    let moved = Matter::Moved { from: sister, to: goal_of(&space, OBITUARY) };
    assert!(goal_of(&space, OBITUARY) != sister);
    assert_eq!(run_of(&space, OBITUARY).pages.last().unwrap().matter, moved);
}

#[test]
fn a_dropped_chapter_is_taken_up_again_and_a_dropped_tale_never_comes_twice() {
    for (name, comes_again) in [("nobody-ring", true), ("obituary", false)] {
        let mut space = begun(name);
        let name = Id::of(name);
        order(&mut space, Command::Drop(name));
        assert_eq!(run_of(&space, name).end.unwrap().0, ABANDONED);
        assert_eq!(space.apply(&Command::Hear(name), &mut Vec::new()).is_ok(), comes_again);
    }
}

#[test]
fn a_tale_pays_its_sum_where_the_port_has_no_money() {
    let mut space = begun(&OBITUARY);
    let sister = goal_of(&space, OBITUARY);
    let port = staging::galaxy_mut(&mut space).port_mut(sister);
    let till = i64::from(port.credits());
    port.take_payment(&mut 0, -till);
    let before = space.captain().credits();
    staging::arrive_at(&mut space, sister);
    assert_eq!(space.captain().credits(), before + 500);
}

#[test]
fn each_past_has_its_own_ship_friend_and_first_story() {
    let content = Content::base();
    let mut hulls = Vec::new();
    for past in content.pasts() {
        let mut space = Space::career_from(&content, 1, 7, Race::Humanoid, Some(past));
        let home = space.scene().square();
        order(&mut space, Command::SkipOpening(true));
        order(&mut space, Command::Leave(false));
        let goal = space_rules::Goal { sector: home, at: space.sector().berth() };
        order(&mut space, Command::Autopilot(Some(goal)));
        fly(&mut space, COAST, 60 * 60);
        let first = format!("past-{}", past.name);
        let is_begun = space.record().tales().iter().any(|run| *run.story == first);
        let is_offered = story::on_offer(&space.view()).iter().any(|run| *run.story == first);
        assert!((is_begun || is_offered) && past.friend.is_some(), "{first}");
        assert_eq!(space.record().debt(), past.debt);
        // The pirates' great fleet starts beside the player, and attacks any other kind of hull.
        assert!(space.player().ship().hull().role.is_warlike(), "{first}");
        hulls.push(space.player().ship().hull().name);
    }
    hulls.sort();
    hulls.dedup();
    assert_eq!(hulls.len(), 5);
}

#[test]
fn an_officer_who_has_seen_too_much_goes_ashore_and_names_the_ship() {
    let content = Content::base();
    let with_limit = |limit: &str| {
        let has_it = |person: &&space_content::Person| {
            person.officer.as_ref().is_some_and(|terms| format!("{:?}", terms.limit) == limit)
        };
        content.people().iter().find(has_it).unwrap().name
    };
    let [gentle, hard] = ["Attack", "Atrocity"].map(|limit| {
        let mut space = scene(&format!(
            "planet_at = [1000, 0]\n[[faction]]\nname = 'Koris'\nsectors = [[1, 1]]\n\
             [player]\nat = [-3000, 3000]\nofficers = ['{}']\n\
             [[ship]]\nname = 'Vesta'\nhull = 'mule'\noutfits = ['tug-drive']\nfaction = 'Koris'\nat = [-2750, 3000]",
            with_limit(limit)
        ));
        order(&mut space, Command::Target(Some(space_rules::ShipId(1))));
        fly(&mut space, space_rules::Controls { heading: Some(0.0), fire: true, ..COAST }, 240);
        let goal = space_rules::Goal { sector: Square(1, 1), at: space.sector().berth() };
        order(&mut space, Command::Autopilot(Some(goal)));
        let events = fly(&mut space, COAST, 60 * 60);
        events.iter().any(|event| matches!(event, Event::OfficerLeft { had_enough: true, has_talked: true, .. }))
    });
    assert_eq!((gentle, hard), (true, false));
}

#[test]
fn every_ambition_has_a_last_chapter() {
    let content = Content::base();
    let last = |story: &&Story| story.kind == StoryKind::Tale && story.ambition.is_some();
    let mut ambitions: Vec<String> =
        content.stories().iter().filter(last).map(|story| format!("{:?}", story.ambition.unwrap())).collect();
    ambitions.sort();
    assert_eq!(ambitions, ["Champion", "Fortune", "Ghost"]);
}

#[test]
fn a_shock_that_a_tale_causes_does_not_make_a_lie_of_the_one_before() {
    let mut space = begun(&OBITUARY);
    let here = space.scene().square();
    let [first, second] = ["festival", "walkout"].map(|name| space.content().shock(name).unwrap().clone());
    let headline = first.headline(here, space.galaxy().now());
    shocks::strike(staging::galaxy_mut(&mut space), here, &first);
    presence::pass_unwatched(&mut space, 10);
    shocks::strike(staging::galaxy_mut(&mut space), here, &second);
    assert_eq!(headline.proof_by(&space.galaxy().bulletin_of(here)), space_news::Proof::Unchecked);
}
