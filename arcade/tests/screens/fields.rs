//! Miinantallaaja's other shapes and rules, its campaign, the weekly field and the editor.

use arcade_ui::input::PadButton;
use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Escape, H, R, Space, U};
use egui::{Pos2, Vec2, vec2};
use mines_rules::{Cell, Layout, Shape, Size, Variant, mission, weekly};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::visit::Visit;

const BOARD: &str = "board=*..../.*.../....*/...*./.*...";
const MINES: [[i32; 2]; 5] = [[0, 0], [1, 1], [4, 2], [3, 3], [1, 4]];

fn rows(visit: &Visit) -> Value {
    visit.state()["game"]["rows"].take()
}

fn status(visit: &Visit) -> Value {
    visit.state()["game"]["status"].take()
}

fn is_hidden(visit: &Visit, cell: Cell) -> bool {
    rows(visit)[cell.y as usize].as_str().unwrap().as_bytes()[cell.x as usize] == b'.'
}

/// Where a cell is on a board that is shown whole, in a view of the size `room`.
fn place(visit: &Visit, size: Size, room: Vec2, cell: Cell) -> Pos2 {
    let extent = Vec2::from(size.extent());
    let echoes = Vec2::splat(if size.shape() == Shape::Wrap { 2.0 } else { 0.0 });
    let side = ((room - Vec2::splat(16.0)) / (extent + echoes)).min_elem().floor().min(64.0);
    visit.middle_of("Minefield") + (Vec2::from(size.shape().centre(cell)) - extent / 2.0) * side
}

/// Walks the cursor to each hidden cell that the solver has proved safe, and opens it. The cursor must be in the middle.
fn clear_by_keys(visit: &mut Visit, layout: &Layout) {
    let size = layout.size();
    let mut cursor = size.middle();
    while status(visit) == "playing" {
        let mut position = visit.state()["game"].take();
        position["mines"] = size.mines().into();
        let next = mines_rules::Analysis::of(&serde_json::from_value(position).unwrap()).unwrap().safe[0];
        for (distance, keys) in
            [(next.x - cursor.x, [ArrowLeft, ArrowRight]), (next.y - cursor.y, [ArrowUp, ArrowDown])]
        {
            visit.press(&vec![keys[usize::from(distance > 0)]; distance.unsigned_abs() as usize]);
        }
        visit.press(&[Space]);
        assert!(!is_hidden(visit, next));
        cursor = next;
    }
    assert_eq!(status(visit), "won");
}

#[test]
fn every_shape_is_cleared_by_the_mouse_and_on_a_phone_and_is_recorded_as_that_shape() {
    for (shape, is_phone) in Shape::ALL.into_iter().flat_map(|shape| [(shape, false), (shape, true)]) {
        let data = tempdir().unwrap();
        let (screen, room) =
            if is_phone { ([390.0, 844.0], [390.0, 572.0]) } else { ([1280.0, 720.0], [1280.0, 560.0]) };
        let size = Size::new(5, 5, 5).unwrap().varied(Variant { shape, ..Variant::USUAL }).unwrap();
        let mut visit =
            Visit::sized(&data, &format!("game=mines&{BOARD}&shape={}", shape.name()), screen.into());
        visit.wait(0.6);
        for cell in size.all_cells().filter(|&cell| !MINES.contains(&cell.into())) {
            if is_hidden(&visit, cell) {
                let point = place(&visit, size, room.into(), cell);
                if is_phone {
                    visit.tap(point)
                } else {
                    visit.click_at(point, 1)
                }
                assert!(!is_hidden(&visit, cell), "{shape:?} {cell:?}");
            }
        }
        assert_eq!(status(&visit), "won");
        let record = json!(visit.reload().history().last());
        assert_eq!(record["shape"].as_str().unwrap_or("square"), shape.name());
        assert!(record["path"].is_number(), "{shape:?}: the pointer was not kept");
    }
}

#[test]
fn a_pad_walks_round_a_field_that_wraps_and_a_screen_reader_hears_the_neighbours() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, &format!("game=mines&{BOARD}&shape=wrap"));
    visit.wait(0.6);
    visit.push(&[PadButton::Right; 3]);
    visit.push(&[PadButton::A]);
    assert_eq!(rows(&visit)[2], "2....");
    visit.is_told("Hidden neighbours, by row and column: 2 5; 2 1; 2 2; 3 5");
    let visit = visit.reload();
    assert_eq!((&visit.state()["game"]["shape"], &rows(&visit)[2]), (&json!("wrap"), &json!("2....")));
}

#[test]
fn the_menu_offers_shapes_rules_and_grades_and_remembers_them() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines");
    visit.press(&[Escape]);
    let labels = [
        "Custom field",
        "Shape Square",
        "Shape Hex",
        "Rule Classic",
        "Rule Fair",
        "No guessing",
        "Hardest step Any",
        "Hardest step One number",
        "New game",
    ];
    for label in labels {
        visit.click(label);
    }
    visit.wait(0.6);
    visit.press(&[Space]);
    visit.wait_until(|visit| visit.state()["game"]["turns"] == 1);
    visit.press(&[R]);
    let record = json!(visit.history().last());
    let fields = ["shape", "rule", "first_click", "width", "ranked"].map(|field| record[field].clone());
    assert_eq!(fields, [json!("triangle"), json!("liar"), json!("two"), json!(11), json!(true)]);
    assert_eq!(visit.follow("game=mines").state()["game"]["rule"], "liar");
}

#[test]
fn the_campaign_goes_on_from_field_to_field_and_the_map_opens_as_they_are_cleared() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines");
    visit.press(&[Escape]);
    visit.click("Campaign");
    visit.click("4");
    assert_eq!(visit.state()["screen"], "mines-campaign");
    visit.click("1");
    visit.wait(0.6);
    visit.is_told("Welcome to the exercise");
    clear_by_keys(&mut visit, &mission(1).unwrap().layout);
    visit.is_told("two pennants");
    visit.click("Next field");
    visit.wait(0.6);
    visit.press(&[H]);
    visit.wait_until(|visit| !visit.has("kitchen truck"));
    clear_by_keys(&mut visit, &mission(2).unwrap().layout);
    visit.is_told("Do it with no aid");
    visit.press(&[Escape]);
    visit.click("5");
    visit.is_told("The hedge");
    let mut visit = visit.follow("game=mines&preset=expert");
    visit.press(&[Escape]);
    visit.click("Campaign");
    visit.is_told("3. The pond");
}

#[test]
fn the_weekly_field_is_the_same_all_week_and_only_its_first_try_counts() {
    let data = tempdir().unwrap();
    let [sunday, monday, next] = ["2027-01-10", "2027-01-04", "2027-01-11"]
        .map(|day| rows(&Visit::new(&data, &format!("game=mines&weekly={day}"))));
    assert!(sunday == monday && monday != next);
    let mut visit = Visit::new(&data, "game=mines&weekly=2027-01-06");
    for remark in ["The next comes on Monday", "you had seen this field"] {
        visit.wait(0.6);
        clear_by_keys(&mut visit, &weekly("2027-01-06".parse::<store::Day>().unwrap().week()));
        visit.is_told(remark);
        visit.press(&[R]);
    }
    let record = json!(visit.history().last());
    assert_eq!((&record["weekly"], &record["generator"]), (&json!("2027-01-04"), &json!("weekly-1")));
}

#[test]
fn a_hint_before_the_first_move_uses_up_the_first_try_at_the_weekly_field() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=mines&weekly=2027-01-06");
    visit.wait(0.6);
    visit.press(&[H]);
    visit.press(&[R]);
    visit.wait(0.6);
    clear_by_keys(&mut visit, &weekly("2027-01-06".parse::<store::Day>().unwrap().week()));
    visit.is_told("you had seen this field");
}

#[test]
fn the_editor_says_where_logic_sticks_and_its_field_is_kept_played_and_shared() {
    let data = tempdir().unwrap();
    let open_the_editor = |mut visit: Visit| {
        visit.press(&[Escape]);
        visit.click("More");
        visit.click("Editor");
        visit.wait(0.6);
        visit
    };
    let mut visit = open_the_editor(Visit::new(&data, "game=mines"));
    let draw = |visit: &mut Visit, x: f32, y: f32| {
        visit.wait(0.6);
        visit.click_at(visit.middle_of("Minefield") + vec2(x - 4.0, y - 4.0) * 64.0, 1);
    };
    // A wall shuts in the corner, and nothing tells where the mine behind it is.
    for [x, y] in [[2.0, 0.0], [2.0, 1.0], [2.0, 2.0], [1.0, 2.0], [0.0, 2.0], [0.0, 0.0]] {
        draw(&mut visit, x, y);
    }
    visit.click("Given");
    draw(&mut visit, 8.0, 8.0);
    visit.is_told("Logic sticks at the");
    draw(&mut visit, 1.0, 1.0);
    draw(&mut visit, 1.0, 0.0);
    draw(&mut visit, 0.0, 1.0);
    visit.is_told("The given cells open everything");
    visit.press(&[U]);
    visit.click("Mine");
    draw(&mut visit, 0.0, 0.0);
    visit.is_told("Logic clears this field");
    let mut visit = open_the_editor(visit.follow("game=mines"));
    visit.click("Share");
    visit.is_told("9×9/5");
    visit.press(&[Escape]);
    visit.click("Play");
    visit.wait(0.6);
    assert_eq!(rows(&visit)[1], ".5.300000");
    visit.press(&[Escape]);
    assert_eq!(visit.state()["screen"], "mines-editor");
}
