//! Every screen by touch, in both languages, from the smallest phone up.

use egui::accesskit::Action;
use egui::{Key, Rect, Role, Vec2, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::tempdir;

use crate::visit::Visit;

/// A way to start, the keys of the labels to choose, and the screen to which they lead.
pub(crate) const WAYS: &[(&str, &[&str], &str)] = &[
    ("", &[], "hall"),
    ("", &["together"], "together"),
    ("", &["settings"], "settings"),
    ("", &["settings", "display"], "settings"),
    ("", &["settings", "controls"], "settings"),
    ("", &["settings", "controls", "controls-devices"], "settings"),
    ("", &["settings", "data"], "settings"),
    ("game=mines&preset=beginner", &[], "mines-play"),
    ("game=mines&preset=expert", &[], "mines-play"),
    ("game=mines&board=*./..&start=0,0", &[], "mines-play"),
    ("game=mines&board=*./..&start=0,0", &["mines-review"], "mines-review"),
    ("game=mines&board=*./..&start=0,0", &["menu"], "mines-menu"),
    ("game=mines&board=*./..&start=0,0", &["menu", "statistics"], "mines-statistics"),
    ("game=mines&preset=expert", &["menu", "mines-school"], "mines-school"),
    ("game=mines&preset=expert", &["menu", "mines-tools", "mines-habits"], "mines-habits"),
    ("game=mines&board=*./..&start=0,0", &["mines-figures"], "mines-play"),
    ("game=mines&board=*./..&start=0,0", &["mines-review", "mines-page-pace"], "mines-review"),
    ("game=mines&preset=expert", &["menu", "mines-campaign"], "mines-campaign"),
    ("game=mines&preset=expert", &["menu", "mines-tools", "mines-editor"], "mines-editor"),
    ("game=mines&field=56", &[], "mines-play"),
    ("game=mines&shape=triangle&rule=liar&start=3,3", &[], "mines-play"),
    ("game=reko", &[], "reko-tutorial"),
    ("game=reko&mode=endless&level=5", &[], "reko-play"),
    ("game=reko&players=4", &[], "reko-play"),
    ("game=reko&mode=endless&level=11&players=2", &[], "reko-play"),
    ("game=reko&mode=truce", &[], "reko-play"),
    ("game=reko&players=4", &["menu"], "reko-menu"),
    ("game=reko&players=4", &["menu", "reko-more-modes", "reko-co-op"], "reko-lobby"),
    ("game=reko&players=4", &["menu", "reko-records", "reko-high-scores"], "reko-scores"),
    ("game=reko&players=4", &["menu", "reko-records", "reko-enemies"], "reko-enemies"),
    ("game=reko&players=4", &["menu", "reko-records", "reko-replays"], "reko-replays"),
    ("game=space&seed=1&size=3", &[], "space-map"),
    ("game=space&seed=1&size=3", &["space-launch"], "space-play"),
    ("game=space&seed=1&size=3", &["space-launch", "pause"], "space-pause"),
    ("game=space&seed=1&size=3", &["space-launch", "pause", "space-save"], "space-pause"),
    ("game=space&seed=1&size=3", &["space-launch", "pause", "space-options"], "space-pause"),
    ("game=space&seed=1&size=3", &["space-launch", "pause", "quit"], "space-menu"),
    ("game=space&seed=1&size=3", &["space-launch", "pause", "quit", "space-load"], "space-load"),
    ("game=space&seed=1&size=3", &["space-launch", "pause", "quit", "space-skirmish"], "space-skirmish"),
    ("game=mines&board=*./..&start=0,0", &["mines-review", "mines-share"], "mines-dossier"),
    ("game=mines&preset=expert&start=3,3", &["menu"], "mines-menu"),
    ("game=reko&players=4", &["menu", "reko-more-modes", "reko-practice"], "reko-lobby"),
    ("game=reko&players=4", &["menu", "reko-more-modes"], "reko-menu"),
    ("game=reko&players=4", &["menu", "reko-records"], "reko-menu"),
    ("game=mines&preset=expert", &["menu", "mines-tools"], "mines-menu"),
    ("game=mines&preset=expert", &["menu", "mines-custom-field"], "mines-menu"),
    ("game=mines&board=1../...&mines=2", &[], "mines-analysis"),
    ("game=space&seed=1&size=3", &["space-launch", "pause", "quit", "space-packs"], "space-packs"),
    ("game=space&seed=1&size=3", &["space-log", "space-journal"], "space-journal"),
];

pub(crate) fn go_by(visit: &mut Visit, keys: &[&str]) {
    for key in keys {
        let label = visit.harness.state_mut().0.shell_mut().text.get(key);
        visit.click(&label);
    }
}

/// Those that are too small, stick out at a side, or lie over each other.
pub(crate) fn bad_targets(visit: &Visit, size: Vec2) -> Vec<String> {
    let is_target = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
        node.data().supports_action(Action::Click) && node.label().is_some() && node.role() != Role::Grid
    };
    let targets: Vec<(String, Rect)> = visit
        .harness
        .query_all_by(is_target)
        .map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect()))
        .collect();
    assert!(!targets.is_empty());
    let is_bad = |(name, rect): &&(String, Rect)| {
        let overlaps =
            |(other, theirs): &(String, Rect)| other != name && rect.shrink(1.0).intersects(*theirs);
        rect.size().min_elem() < 44.0
            || rect.left() < 0.0
            || rect.right() > size.x
            || targets.iter().any(overlaps)
    };
    targets.iter().filter(is_bad).map(|(name, rect)| format!("{name} at {rect:?}")).collect()
}

/// Words that stick out at a side of the window, or have had to be cut short.
pub(crate) fn overflowing_words(visit: &Visit, size: Vec2) -> Vec<String> {
    let texts = visit.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) => Some(text),
        _ => None,
    });
    let sticks_out = |text: &&egui::epaint::TextShape| {
        let rect = text.visual_bounding_rect();
        rect.is_finite() && rect.width() > 30.0 && (rect.left() < 0.0 || rect.right() > size.x)
    };
    let is_cut = |text: &&egui::epaint::TextShape| text.galley.elided;
    texts
        .filter(|text| sticks_out(text) || is_cut(text))
        .map(|text| format!("{:?} overflows", text.galley.text()))
        .collect()
}

#[test]
fn every_target_is_large_enough_for_a_finger_and_on_the_screen() {
    let mut faults = Vec::new();
    for (size, language) in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(1024.0, 768.0)]
        .into_iter()
        .flat_map(|size| [(size, "en"), (size, "fi")])
    {
        for &(query, labels, screen) in WAYS {
            let data = tempdir().unwrap();
            std::fs::write(
                data.path().join("settings.json"),
                format!(r#"{{"version":1,"language":"{language}"}}"#),
            )
            .unwrap();
            let mut visit = Visit::sized(&data, query, size);
            visit.tap(pos2(-9.0, -9.0));
            go_by(&mut visit, labels);
            assert_eq!(visit.state()["screen"], screen);
            faults.extend(
                bad_targets(&visit, size)
                    .into_iter()
                    .chain(overflowing_words(&visit, size).into_iter().filter(|_| screen != "space-play"))
                    .map(|fault| format!("{size:?} {screen}: {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_word_on_a_page_of_a_port_is_cut_off() {
    let mut faults = Vec::new();
    for size in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(1024.0, 768.0)] {
        for language in ["en", "fi"] {
            let data = tempdir().unwrap();
            let settings = format!(r#"{{"version":1,"language":"{language}"}}"#);
            std::fs::write(data.path().join("settings.json"), settings).unwrap();
            let mut visit = Visit::in_sized_scenario(&data, crate::ventures::BUSY_PORT.as_ref(), size);
            visit.wait(2.0);
            visit.tap(pos2(-9.0, -9.0));
            for key in ["say-nothing", "company", "news-to-tell", "board", "charts", "lies", "bar", "journal"]
            {
                let label = visit.harness.state_mut().0.shell_mut().text.get(&format!("space-{key}"));
                visit.click(&label);
                faults.extend(
                    overflowing_words(&visit, size)
                        .into_iter()
                        .map(|fault| format!("{size:?} {key}: {fault}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_keyboard_reaches_the_buttons_beside_the_map() {
    let data = tempdir().unwrap();
    let mut visit = Visit::in_scenario(&data, "news-name-cleared");
    visit.wait(2.0);
    visit.click("Make amends");
    visit.click("Jobs");
    visit.harness.get_all_by_label_contains("Take").next().unwrap().click_accesskit();
    visit.wait(0.1);
    visit.press(&[Key::M, Key::T, Key::T, Key::T]);
    for _ in 0..12 {
        if !visit.harness.get_by_label("Give up").accesskit_node().is_focused() {
            visit.press(&[Key::Tab]);
        }
    }
    visit.press(&[Key::Enter]);
    assert!(!visit.has("Give up") && visit.state()["screen"] == "space-map");
}

#[test]
fn the_fonts_have_every_letter_of_every_message() {
    let data = tempdir().unwrap();
    let visit = Visit::new(&data, "");
    let text: String =
        arcade::CATALOGS.iter().flat_map(|catalog| catalog.iter().map(|&(_, source)| source)).collect();
    for font in [arcade_ui::theme::pixel(16.0), arcade_ui::theme::reading(16.0), arcade_ui::theme::bold(16.0)]
    {
        let is_missing = |letter: &char| {
            !letter.is_whitespace() && !visit.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, *letter))
        };
        assert_eq!(text.chars().chain("↑↓←→×¼½–".chars()).filter(is_missing).collect::<String>(), "");
    }
}

#[test]
fn the_name_of_every_upgrade_fits_its_card_on_the_smallest_phone() {
    let size = vec2(360.0, 640.0);
    let mut unseen: Vec<_> =
        reko_rules::Upgrade::PLAIN.iter().map(|upgrade| serde_json::json!(upgrade)).collect();
    for seed in 0..400 {
        let setup =
            reko_rules::Setup { first_level: 5, ..reko_rules::Setup::new(&reko_rules::ENDLESS_2, seed) };
        let offer = serde_json::json!(reko_rules::Run::new(setup).offer());
        if unseen.extract_if(.., |upgrade| offer.as_array().unwrap().contains(upgrade)).count() > 0 {
            let data = tempdir().unwrap();
            std::fs::write(data.path().join("settings.json"), r#"{"version":1,"language":"fi"}"#).unwrap();
            let visit = Visit::sized(&data, &format!("game=reko&mode=endless&level=5&seed={seed}"), size);
            assert_eq!(visit.state()["game"]["phase"], "choosing");
            assert_eq!(overflowing_words(&visit, size), [""; 0]);
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}
