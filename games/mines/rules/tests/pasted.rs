//! Boards as people paste them: every spelling, in every kind of surroundings.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

use mines_rules::{Cell, Opened, Review, Status, open};

const LAYOUT: [&str; 4] = ["*....", "..*..", ".....", "*...*"];
const SOLVED: [&str; 4] = ["*2110", "12*10", "12121", "*101*"];
const POSITION: [&str; 4] = [".....", ".F...", "11211", "00000"];

/// Opens a text, and describes the result as `layout ROWS`, `position MINES ROWS`, or the error.
fn read(text: &str) -> String {
    match open(text.as_bytes(), text, "") {
        Ok(Opened::Board { layout, .. }) => format!("layout {}", layout.rows().join("/")),
        Ok(Opened::Position { position, has_mines }) => {
            format!("position {:?} {}", has_mines.then(|| position.size().mines()), position.rows().join("/"))
        }
        Ok(Opened::Recording(_)) => "recording".to_owned(),
        Err(error) => error.to_string(),
    }
}

type Grid = Vec<Vec<String>>;

fn spelled(rows: [&str; 4], spell: impl Fn(char) -> String) -> Grid {
    rows.iter().map(|row| row.chars().map(&spell).collect()).collect()
}

fn swapped(rows: [&str; 4], swaps: &[(char, &str)]) -> Grid {
    spelled(rows, |cell| {
        swaps.iter().find(|swap| swap.0 == cell).map_or(cell.to_string(), |swap| swap.1.to_owned())
    })
}

fn emoji(cell: char) -> String {
    match cell {
        '*' => "💣".to_owned(),
        '.' => "⬜".to_owned(),
        'F' => "🚩".to_owned(),
        digit => format!("{digit}\u{FE0F}\u{20E3}"),
    }
}

fn short_code(cell: char) -> String {
    let names = ["bomb", "white_large_square", "triangular_flag_on_post", "zero", "one", "two"];
    format!(":{}:", names["*.F012".find(cell).unwrap()])
}

/// Each way to set a grid's cells in lines.
fn settings(grid: &Grid) -> Vec<String> {
    let lines = |row: &dyn Fn(usize, &[String]) -> String| {
        grid.iter().enumerate().map(|(at, cells)| row(at, cells) + "\n").collect::<String>()
    };
    let mut texts: Vec<String> =
        [" ", ",", ";", "\t", " | "].map(|gap| lines(&|_, cells| cells.join(gap))).into();
    texts.extend([
        lines(&|at, cells| format!("{} {}", at + 1, cells.join(" "))),
        "  0 1 2 3 4\n".to_owned() + &lines(&|at, cells| format!("{at} {}", cells.join(" "))),
        "1 2 3 4 5\n".to_owned() + &lines(&|_, cells| cells.join(" ")),
        "  A B C D E\n".to_owned() + &lines(&|at, cells| format!("{} {} {0}", 4 - at, cells.join(" "))),
        "   1 2 3 4 5\n".to_owned()
            + &lines(&|at, cells| format!("{}: {}", ["a", "b", "c", "d"][at], cells.join(" "))),
        "| |1|2|3|4|5|\n|---|:-:|---|---|---|---|\n".to_owned()
            + &lines(&|at, cells| format!("| {} | {} |", at + 1, cells.join(" | "))),
        lines(&|_, cells| format!("+---+---+---+---+---+\n| {} |", cells.join(" | "))),
        lines(&|_, cells| format!("||{}||", cells.join("||||"))),
        lines(&|_, cells| format!(">!{}!<", cells.join("!< >!"))),
        lines(&|_, cells| format!("[{}],", cells.join(", "))),
    ]);
    if grid.iter().flatten().all(|cell| cell != "-1") {
        texts.extend([
            lines(&|_, cells| cells.concat()),
            lines(&|at, cells| format!("{} {}", at + 1, cells.concat())),
            "  12345\n".to_owned() + &lines(&|at, cells| format!("{}|{}", at + 1, cells.concat())),
            lines(&|_, cells| format!("    {}  ", cells.concat())),
        ]);
    }
    texts
}

/// Text that may surround a pasted board. `{}` stands for the board.
const SURROUNDINGS: [&str; 15] = [
    "{}",
    "\u{FEFF}\n\n{}\n\n",
    "5x4\n{}",
    "4 × 5\n{}",
    "2026-03-01\n{}",
    "1/3/2026 12:30\n{}",
    "My best board, 1.3.2026\n\n{}",
    "1.3.2026\nWidth: 5\nHeight: 4\n{}",
    "Level 2: 4 mines, 1 flag\n=======\n{}",
    "Puzzle #12 (5x4/4)\n{}Good luck!\n",
    "{}\n-- \nSent from my phone\n2026-03-01\n",
    "[quote=Somebody][code]\n{}[/code][/quote]",
    "[code]{}[/code]",
    "```text\n{}```",
    "width: 5\nheight: 4\nmines: 4\nbv3: 7\nopenings: 2\nislands: 1\nstart: \n{}",
];

fn check_all(grids: &[Grid], title: &str, expected: &str) {
    let mut wrong = Vec::new();
    for board in grids.iter().flat_map(settings) {
        for surroundings in SURROUNDINGS {
            let plain = title.to_owned() + &surroundings.replace("{}", &board);
            let quoted: String = plain.lines().map(|line| format!("> > {line}\r\n")).collect();
            for text in [plain, format!("On Monday you wrote:\r\n{quoted}")] {
                let found = read(&text);
                if found != expected {
                    wrong.push(format!("{text}\n=> {found}\n"));
                }
            }
        }
    }
    let step = wrong.len() / 12 + 1;
    assert!(
        wrong.is_empty(),
        "{} are wrong:\n{}",
        wrong.len(),
        wrong.iter().step_by(step).cloned().collect::<String>()
    );
}

#[test]
fn a_layout_reads_the_same_however_it_is_written() {
    let mut grids: Vec<Grid> =
        ["*", "X", "x", "M", "B", "#"].map(|mine| swapped(LAYOUT, &[('*', mine)])).into();
    grids.extend(["0", "_", "o", "-"].map(|safe| swapped(LAYOUT, &[('.', safe)])));
    grids.extend(["*", "X", "#", "9", "-1"].map(|mine| swapped(SOLVED, &[('*', mine)])));
    grids.push(swapped(LAYOUT, &[('*', "1"), ('.', "0")]));
    grids.push(swapped(SOLVED, &[('0', ".")]));
    grids.extend(
        [LAYOUT, SOLVED].into_iter().flat_map(|rows| [spelled(rows, emoji), spelled(rows, short_code)]),
    );
    check_all(&grids, "", &format!("layout {}", LAYOUT.join("/")));
}

#[test]
fn a_position_reads_the_same_however_it_is_written() {
    let mut grids: Vec<Grid> =
        [".", "H", "?", "#", "_"].map(|hidden| swapped(POSITION, &[('.', hidden)])).into();
    grids.push(swapped(POSITION, &[('.', "#"), ('0', ".")]));
    grids.extend([spelled(POSITION, emoji), spelled(POSITION, short_code)]);
    check_all(&grids, "Mines: 4\n", &format!("position Some(4) {}", POSITION.join("/")));
}

#[test]
fn titles_and_gaps_mean_what_they_say() {
    let position = format!("position Some(4) {}", POSITION.join("/"));
    for title in [
        "3 mines left",
        "Mines left: 3",
        "5x4x4",
        "4 miinaa",
        "Width: 5 Mines: 4",
        "Game 7 of 2026-03-01\n4 bombs",
    ] {
        assert_eq!(read(&format!("{title}\n{}", POSITION.join("\n"))), position, "{title}");
    }
    for (text, expected) in [
        ("Mines: 4\n.....\n.F...\n11211\n     \n", position.as_str()),
        ("Mines: 4\n.,.,.,.,.\n.,F,.,.,.\n1,1,2,1,1\n,,,,\n", &position),
        (".1\n11  11\n    1.", "position None .10000/110011/00001."),
        ("4x3x1\nH?HH\n1110\n0000", "position Some(1) ..../1110/0000"),
        ("Mines: 2\n...\n...", "position Some(2) .../..."),
        ("*1..\n.1..", "position None .1../.1.."),
        ("*,,,\n,,*,", "layout *.../..*."),
        ("*,.,.,.\n.,.,*,.\n,,,\n", "layout *.../..*."),
        ("*...\r..*.\r", "layout *.../..*."),
        ("\"*\";\".\";\".\";\".\"\n.\t.\t*\t.", "layout *.../..*."),
        ("42\n*…\n\n..*.\nBob", "layout *.../..*."),
        ("1X1\n111", "layout .*./..."),
        ("Mines: 1\n⬛⬜⬜\n⬜⬜⬜", "layout *../..."),
        ("         111\n123456789012\n*..........*", "layout *..........*"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_text_with_two_readings_or_a_mistake_is_never_another_board() {
    for (text, words) in [
        (
            "⬛⬜⬜\n⬜⬜⬜",
            "as a 3×2 layout with 1 mines (*../...), or as a 3×2 layout with 5 mines (.**/***)",
        ),
        ("2x1:0,0,u4 or 3x1:0,0,u2", "as a 2×1 layout with 1 mines (.*), or as a 3×1"),
        ("5x4\n*....\n..*..\n.....", "its title says 5×4, but its rows make 5×3"),
        ("3 mines\n*....\n..*..", "3 mines by one account and 2 by another"),
        ("Mines: 4\n2 mines left\n.F.\n111", "4 mines by one account and 3 by another"),
        ("*2110\n12*10\n12131\n*101*", "line 3, cell 4: the number is not"),
        ("*..x\n....", "line 1, column 4: 'x' is neither"),
        ("..q.\n*...", "line 1, column 3: 'q'"),
        ("*...\n..@.", "line 2, column 3: '@'"),
        ("*..\nAnd another:\n..*", "line 2, column 1"),
        ("...\n\n..", "line 3 has 2 cells, but the rows above it have 3"),
        (".....\n.F...\n1121", "line 3 has 4 cells"),
        ("Title\n\n", "there is no board in it"),
        ("**\n**", "from 0 to 3"),
        (&".".repeat(4097), "width"),
        (&".\n".repeat(4097), "height"),
    ] {
        assert!(read(text).contains(words), "{text}\n=> {}", read(text));
    }
}

#[test]
fn an_id_or_a_link_is_found_in_a_sentence() {
    let id = "7x4n12:0,0,m07fa650";
    assert!(read(id).starts_with("layout"));
    for text in [
        "Game ID: {}\n",
        "ID:{}",
        "At 12:30 I lost this one ({}), can you do it?",
        "Try {}.\nbad\n",
        "> see <https://arcade.example/?game=mines&board={}>, it is fair",
        "[this board](https://example.org/mines.html#{}) and again: `{}`",
    ] {
        assert_eq!(read(&text.replace("{}", id)), read(id), "{text}");
    }
    assert_eq!(read("> Try 7x4n12:0,0,m07f\n> a650 today"), read(id));
    let linked = open(b"", "Look: https://arcade.example/?game=mines&board=*./..&start=1,1.", "").unwrap();
    assert_eq!(
        linked.board().map(|(layout, start)| (layout.rows().join("/"), start)),
        Some(("*./..".into(), Some(Cell::new(1, 1))))
    );
}

fn recording(header: &str, board: &str, clicks: &[(char, i32, i32)]) -> mines_rules::Recording {
    let rows: Vec<&str> = board.split('/').collect();
    let mut text =
        format!("RawVF_Version: Rev6.2\nWidth: {}\nHeight: {}\nMines: 1\n", rows[0].len(), rows.len());
    text += &format!("{header}\nBoard:\n{}\nEvents:\n", rows.join("\n"));
    for (second, (button, x, y)) in clicks.iter().enumerate() {
        for way in ['c', 'r'] {
            text += &format!("{second}.000 {button}{way} ({} {})\n", 16 * x + 8, 16 * y + 8);
        }
    }
    let Ok(Opened::Recording(recording)) = open(b"", &text, "") else { panic!("{text}") };
    *recording
}

#[test]
fn a_left_click_chords_only_with_super_click() {
    for (setting, status, time_ms) in [("On", Status::Won, 2000), ("Off", Status::Playing, 1000)] {
        let played = recording(
            &format!("SuperClick: {setting}"),
            "*00/000/000",
            &[('l', 1, 1), ('r', 0, 0), ('l', 1, 1)],
        );
        assert_eq!((played.game.status(), played.time_ms), (status, time_ms));
    }
}

#[test]
fn an_opening_that_flags_have_cut_in_two_is_not_cleared() {
    let played = recording("", "000000*", &[('r', 2, 0), ('l', 0, 0), ('l', 6, 0)]);
    assert_eq!(Review::of(&played.game, &|| false).unwrap().bv3_done, 0);
}

#[test]
fn a_step_on_a_proved_mine_leaves_a_drill_even_with_no_safe_cell_to_be_proved() {
    let text = "RawVF_Version: Rev6.2\nWidth: 6\nHeight: 1\nMines: 2\nBoard:\n00*0*0\nEvents:\n\
                0.0 lc (8 8)\n0.0 lr (8 8)\n1.0 lc (40 8)\n1.0 lr (40 8)";
    let Ok(Opened::Recording(played)) = open(b"", text, "") else { panic!() };
    let review = Review::of(&played.game, &|| false).unwrap();
    assert_eq!((review.loss_was_avoidable(&played.game), review.drills.len()), (Some(true), 1));
}
