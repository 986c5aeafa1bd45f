//! Where Kaiku's sounds come from, and which music follows the play.

use arcade_ui::sound::{Playing, Room};
use egui::Key;
use tempfile::tempdir;

use crate::space::CAREER;
use crate::visit::Visit;

fn heard(visit: &Visit, name: &str) -> Vec<Playing> {
    visit
        .outside
        .borrow()
        .sounds
        .iter()
        .filter(|(heard, _)| *heard == name)
        .map(|&(_, playing)| playing)
        .collect()
}

#[test]
fn a_gun_is_heard_from_its_side_and_is_quiet_and_muffled_from_afar() {
    let [left, right, far] = [-300, 300, 1000].map(|x| {
        let data = tempdir().unwrap();
        let file = data.path().join("gunner.toml");
        let gunner = format!("[[ship]]\nname = 'A'\nat = [{x}, 0]\nheading = 90");
        let step = "[[step]]\nactor = 'A'\ncontrols = { fire = true }";
        std::fs::write(&file, format!("title = 'A gunner'\nseconds = 9\n{gunner}\n{step}")).unwrap();
        let mut visit = Visit::in_scenario_file(&data, &file);
        visit.wait(1.0);
        let sounds = &visit.outside.borrow().sounds;
        sounds.iter().find(|(name, _)| ["space.BULLET", "space.PULSE"].contains(name)).unwrap().1
    });
    assert!(left.pan < -0.3 && right.pan > 0.3 && right.room == Room::Dry, "{left:?} {right:?}");
    assert!(far.room == Room::Far && far.gain < right.gain / 2.0, "{far:?}");
}

#[test]
fn peace_and_a_fight_have_their_own_music_and_a_pause_has_none() {
    let data = tempdir().unwrap();
    let mut calm = Visit::new(&data, CAREER);
    calm.wait(4.0);
    assert!(!heard(&calm, "space.music.bass").is_empty() && heard(&calm, "space.music.drive").is_empty());
    drop(calm);

    let mut fight = Visit::in_scenario(&data, "melee");
    fight.wait(5.0);
    assert!(!heard(&fight, "space.music.drive").is_empty());
    fight.press(&[Key::P]);
    fight.outside.borrow_mut().sounds.clear();
    fight.wait(2.0);
    assert_eq!(fight.outside.borrow().sounds, []);
}
