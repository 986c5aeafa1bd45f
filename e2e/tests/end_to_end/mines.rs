//! Games of Miinantallaaja.

use serde_json::Value;

use crate::everywhere;
use crate::player::Button::{Left, Middle, Right};
use crate::player::Step::{Down, MoveTo, Up};
use crate::player::{Button, Player, Step, becomes};

/// Six by three, with no empty cell, so that each move opens only what it must.
pub(crate) const BOARD: [(&str, &str); 1] = [("board", "....../.*..*./......")];
/// The end panel's colours.
pub(crate) const WON: u32 = 0x86DE7C;
pub(crate) const LOST: u32 = 0xFF8573;

/// The middle of a cell of [`BOARD`]: cells are 64 px, centred between bars of 64 and 96 px.
pub(crate) fn place(player: &dyn Player, x: i32, y: i32) -> [i32; 2] {
    let [width, height] = player.size();
    [width / 2 + (x - 3) * 64 + 32, (height - 32) / 2 + (y - 1) * 64]
}

pub(crate) fn click(player: &dyn Player, button: Button, x: i32, y: i32) -> [Step; 3] {
    [MoveTo(place(player, x, y)), Down(button), Up(button)]
}

#[track_caller]
pub(crate) fn shows(player: &dyn Player, rows: &str) {
    becomes(|| player.game("mines")["rows"].take(), Value::from(rows.split('/').collect::<Vec<_>>()));
}

everywhere!(games_are_played_resumed_and_found_in_the_statistics);
fn games_are_played_resumed_and_found_in_the_statistics(player: &mut dyn Player) {
    player.start("mines", &BOARD);
    open_flag_and_cancel(player);
    chord_in_every_way(player);

    player.display().still_picture();
    player.start("mines", &BOARD);
    player.navigate(&["p"]);
    shows(player, "111111/1F11F1/11.11.");
    player.mouse(&[click(player, Left, 2, 2), click(player, Left, 5, 2)].concat());
    becomes(|| player.display().shows(WON), true);

    player.navigate(&["r"]);
    player.mouse(&click(player, Left, 1, 1));
    becomes(|| player.display().shows(LOST), true);
    player.display().still_picture();

    player.start("mines", &[]);
    player.navigate(&["Escape"]);
    // Past the presets, the custom field and the four errands, to Statistics.
    player.navigate(&["Tab"; 9]);
    player.navigate(&["Return", "Tab"]);
    player.key("Return");
    let games = player.saved_csv("miinantallaaja.csv", &["result", "turns", "width", "height", "mines"]);
    assert_eq!(games, ["won 11 6 3 2", "lost 1 6 3 2"]);
}

/// Five by five, and the number in its middle on each shape.
pub(crate) const FIVE: (&str, &str) = ("board", "*..../.*.../....*/...*./.*...");
pub(crate) const SHAPES: [(&str, u8); 4] = [("hex", 1), ("triangle", 3), ("wrap", 2), ("knight", 1)];

everywhere!(every_shape_is_played);
fn every_shape_is_played(player: &mut dyn Player) {
    for (shape, number) in SHAPES {
        player.start("mines", &[FIVE, ("shape", shape)]);
        let [width, height] = player.size();
        player.mouse(&[MoveTo([width / 2, (height - 32) / 2]), Down(Left), Up(Left)]);
        shows(player, &format!("...../...../..{number}../...../....."));
        player.navigate(&["Up", "Left", "f"]);
        shows(player, &format!("...../.F.../..{number}../...../....."));
        player.navigate(&["Up", "Left", "Return"]);
        becomes(|| player.display().shows(LOST), true);
    }
}

fn open_flag_and_cancel(player: &dyn Player) {
    // A press that is dragged off a mine, and one that is still held, open nothing.
    player.mouse(&[MoveTo(place(player, 1, 1)), Down(Left), MoveTo(place(player, 2, 1)), Up(Left)]);
    player.mouse(&[click(player, Right, 1, 1), click(player, Right, 4, 1)].concat());
    player.mouse(&[MoveTo(place(player, 0, 0)), Down(Left)]);
    player.display().still_picture();
    shows(player, "....../.F..F./......");
    player.mouse(&[Up(Left)]);
    shows(player, "1...../.F..F./......");
}

fn chord_in_every_way(player: &dyn Player) {
    player.mouse(&click(player, Middle, 0, 0));
    shows(player, "11..../1F..F./......");
    player.mouse(&[MoveTo(place(player, 0, 1)), Down(Left), Down(Right), Up(Left), Up(Right)]);
    shows(player, "11..../1F..F./11....");
    player.mouse(&[MoveTo(place(player, 1, 0)), Down(Left), Down(Right), Up(Right), Up(Left)]);
    shows(player, "111.../1F1.F./11....");
    player.mouse(&[MoveTo(place(player, 2, 0)), Down(Right), Down(Left), Up(Right), Up(Left)]);
    shows(player, "1111../1F11F./11....");
    player.mouse(&click(player, Left, 3, 0));
    shows(player, "11111./1F11F./11....");
    player.mouse(&[click(player, Left, 4, 0), click(player, Left, 3, 2), click(player, Left, 4, 2)].concat());
    shows(player, "111111/1F11F1/11.11.");
}
