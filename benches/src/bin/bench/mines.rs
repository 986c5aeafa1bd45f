//! The largest board against smaller ones.

use std::time::Duration;

use benches::{medians, print_ratio, time};
use egui::{Key, vec2};
use mines_rules::{Command, FirstClick, Mines, Move, Preset, Setup, Size};
use mines_ui::{Launch, MinesCabinet};
use sim::Game;

use crate::stage::{Stage, tap};

fn setup(size: Size) -> Setup {
    Setup::Random { size, first_click: FirstClick::Opening, seed: 1 }
}

/// A square with a mine in about one cell of 10,000.
fn nearly_empty(side: u32) -> Size {
    Size::new(side, side, side * side / 10_000).expect("the side is allowed")
}

pub(crate) fn opening() {
    let open = |size| {
        let mut game = Mines::new(setup(size));
        game.apply(&Command { at_ms: 0, action: Move::Open(size.middle()) }, &mut Vec::new())
            .expect("it is legal");
        game
    };
    let [large, small] = medians(21, || [4096, 1024].map(|side| time(|| open(nearly_empty(side)))));
    print_ratio("4,096 × 4,096", large, "1,024 × 1,024", small);
    println!("peak memory: {}", benches::memory("VmHWM"));
}

/// In a window of this size Expert's cells are 32 points, as a large board's are.
pub(crate) fn opened(size: Size) -> Stage<MinesCabinet> {
    let mut stage = Stage::new(vec2(1280.0, 688.0), mines_ui::CATALOG, |shell| {
        let mut cabinet = MinesCabinet::new(shell);
        cabinet.launch(
            Some(Launch { chosen: true, start: Some(size.middle()), ..Launch::new(setup(size)) }),
            shell,
        );
        cabinet
    });
    stage.settle();
    stage
}

pub(crate) fn frames() {
    // Enough mines that one click does not win it.
    let largest = Size::new(4096, 4096, 200_000).expect("the size is allowed");
    let mut stages = [opened(Preset::Expert.size()), opened(largest), opened(largest)];
    stages[2].frame(tap(Key::Num0));
    let [expert, near, far] =
        medians(501, || stages.each_mut().map(|stage| time(|| stage.frame(Vec::new()))));
    print_ratio("4,096 × 4,096 at the same zoom", near, "Expert", expert);
    print_ratio("4,096 × 4,096 fully zoomed out", far, "Expert", expert);

    let slowest = (0..30).map(|_| time(|| stages[1].frame(tap(Key::Minus)))).max().unwrap_or(Duration::ZERO);
    print_ratio(
        "the slowest frame while zooming out",
        slowest,
        "a frame at 60 Hz",
        Duration::from_secs(1) / 60,
    );
}
