//! What gets into a table, and what does not.

use mines_rules::{Cell, Command, FirstClick, Mines, Move, Preset};
use reko_rules::{CLASSIC, DAILY_2, Setup};
use serde_json::{Value, json};
use sim::Game;
use store::Day;
use tempfile::tempdir;

use crate::{DAILY, DAY, Server, command, daily, reko, with};

fn score(replay: &Value) -> u64 {
    replay["score"].as_u64().unwrap()
}

#[test]
fn a_table_has_each_players_best_and_its_replay() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let names = ["Äijä <b>", "'); DROP TABLE runs;--"];
    let [one, other] = names.map(|name| server.register(name));
    let runs = [
        reko(daily(DAY), 1, 600),
        reko(daily(DAY), 1, 2500),
        reko(daily(DAY), 2, 900),
        reko(daily(DAY + 4), 2, 2500),
    ];
    assert!(score(&runs[1]) > score(&runs[2]) && score(&runs[3]) > 0);
    let entered =
        [&one, &one, &other, &other].into_iter().zip(&runs).map(|(token, run)| server.enters(token, run));
    let entered: Vec<Value> = entered.collect();
    assert_eq!(
        server.table(DAILY),
        [(names[0].to_owned(), score(&runs[1])), (names[1].to_owned(), score(&runs[2]))]
    );
    assert!(
        server
            .table("reko/weekly/2027-01-04")
            .contains(&(names[1].to_owned(), score(&runs[2]) + score(&runs[3])))
    );
    assert_eq!(server.table("reko/weekly/2027-01-11"), []);
    assert_eq!(
        server.ask(&format!("GET /api/runs/{}", entered[1]["run"].as_str().unwrap()), "", "").1,
        runs[1]
    );
    assert_eq!(
        server.enters(&one, &reko(Setup::new(&CLASSIC, 5), 1, 500))["table"],
        "reko/all-time/classic-1"
    );
    assert_eq!(server.table("reko/all-time/classic-1").len(), 1);
    for (path, status) in
        [("reko/daily/2027-02-30", 400), ("reko/all-time/chess", 404), ("space/daily/2027-01-06", 404)]
    {
        assert_eq!(server.ask(&format!("GET /api/tables/{path}"), "", "").0, status, "{path}");
    }
}

#[test]
fn a_false_copied_or_assisted_run_is_refused_with_its_cause() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let [honest, greedy] = ["Honest", "Greedy"].map(|name| server.register(name));
    let run = reko(daily(DAY), 1, 2000);
    assert_eq!(run["ticks"], 2000);
    server.refuses("", &run, 401, "needs a player");
    server.refuses("0123", &run, 401, "no player has");
    server.enters(&honest, &run);
    server.refuses(&honest, &run, 409, "already");
    server.refuses(&greedy, &with(run.clone(), "ranked", true), 409, "copy");
    server.refuses(&greedy, &reko(daily(DAY), 1, 2100), 409, "copy");
    let own = reko(daily(DAY), 2, 500);
    server.refuses(&greedy, &with(own.clone(), "version", 99), 415, "another version");
    let cases = [
        (with(own.clone(), "score", 1_000_000), "`score`"),
        (with(own.clone(), "seed", DAY + 1), "does not follow"),
        (with(own.clone(), "helped", true), "assisted"),
        (with(own.clone(), "ticks", 400_000), "`ticks`"),
        (with(reko(Setup { extra_lives: 2, ..daily(DAY) }, 2, 500), "extra_lives", 0), "does not follow"),
        (reko(Setup { first_level: 3, ..daily(DAY) }, 2, 500), "practice"),
        (reko(Setup::new(&DAILY_2, DAY), 2, 500), "not the one in use"),
        (json!([1, 2]), "not a Pelihalli replay"),
    ];
    for (replay, because) in cases {
        server.refuses(&greedy, &replay, 422, because);
    }
    assert_eq!(server.table(DAILY), [("Honest".to_owned(), score(&run))]);
}

/// Wins by opening what can be proved safe, `pause` milliseconds apart.
fn mines(setup: mines_rules::Setup, start: Option<Cell>, pause: u64) -> Value {
    let mut game = Mines::new(setup);
    let mut cells = Vec::from_iter(start);
    while game.status() == mines_rules::Status::Playing {
        for cell in cells {
            game.apply(&Command { at_ms: game.time_ms() + pause, action: Move::Open(cell) }, &mut Vec::new())
                .ok();
        }
        cells = mines_rules::Analysis::of(&mines_rules::Position::of(&game)).unwrap().safe;
    }
    with(json!(mines_rules::Replay::of(&game)), "version", 2)
}

#[test]
fn mines_has_tables_for_the_set_fields_and_the_presets_and_for_no_other_board() {
    use mines_rules::Setup::{Fixed, Random};
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let [honest, greedy] = ["Honest", "Greedy"].map(|name| server.register(name));
    let day = Day::today().previous().unwrap();
    let (layout, start) = mines_rules::daily(day.number());
    let slow = mines(Fixed(layout.clone()), Some(start), 500);
    let fast = mines(Fixed(layout.clone()), Some(start), 100);
    server.enters(&honest, &slow);
    server.refuses(&greedy, &fast, 409, "copy");
    server.enters(&honest, &fast);
    assert_eq!(
        server.table(&format!("mines/daily/{day}")),
        [("Honest".to_owned(), fast["time_ms"].as_u64().unwrap())]
    );
    server.enters(&honest, &mines(Fixed(mines_rules::weekly(day.week())), None, 500));
    assert_eq!(server.table(&format!("mines/weekly/{day}")).len(), 1);
    let drawn = mines(
        Random { size: Preset::Expert.size(), first_click: FirstClick::NoGuess, seed: 1 },
        Some(start),
        500,
    );
    server.refuses(&greedy, &with(drawn.clone(), "seed", 2), 422, "neither a square preset");
    server.refuses(&greedy, &with(drawn.clone(), "seed", Value::Null), 422, "neither a square preset");
    server.refuses(&greedy, &with(drawn.clone(), "assisted", true), 422, "assisted");
    server.refuses(&greedy, &with(drawn.clone(), "time_ms", 1), 422, "`time_ms`");
    assert_eq!(server.enters(&honest, &drawn)["table"], "mines/all-time/expert-no-guess");
}

#[test]
fn a_group_sees_its_own_and_rows_go_with_their_player_or_at_the_operators_word() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let tokens = ["A", "B", "C", "D"].map(|name| server.register(name));
    let entered: Vec<Value> = (1..)
        .zip(&tokens)
        .map(|(pilot, token)| server.enters(token, &reko(daily(DAY), pilot, 700)))
        .collect();
    let names = |path: &str| {
        let mut names: Vec<String> = server.table(path).into_iter().map(|(name, _)| name).collect();
        names.sort();
        names.concat()
    };
    let code = server.ask("POST /api/groups", &tokens[0], "").1["code"].as_str().unwrap().to_owned();
    assert_eq!(server.ask("PUT /api/groups/guess/me", &tokens[1], "").0, 404);
    for _ in 0..2 {
        assert_eq!(server.ask(&format!("PUT /api/groups/{code}/me"), &tokens[1], "").0, 204);
    }
    assert_eq!(names(&format!("{DAILY}?group={code}")), "AB");
    server.ask(&format!("DELETE /api/groups/{code}/me"), &tokens[0], "");
    assert_eq!(names(&format!("{DAILY}?group={code}")), "B");
    assert_eq!((0..25).filter(|_| server.ask("POST /api/groups", &tokens[0], "").0 == 201).count(), 20);

    assert_eq!(server.ask("DELETE /api/players/me", &tokens[0], "").0, 204);
    assert_eq!(server.ask("GET /api/players/me", &tokens[0], "").0, 401);
    assert_eq!(server.ask(&format!("GET /api/runs/{}", entered[0]["run"].as_str().unwrap()), "", "").0, 404);
    let player = server.ask("GET /api/players/me", &tokens[2], "").1["player"].take();
    for (chore, id) in [("remove-run", &entered[1]["run"]), ("remove-player", &player)] {
        let succeeds =
            || command(data.path()).args([chore, id.as_str().unwrap()]).output().unwrap().status.success();
        assert_eq!([succeeds(), succeeds()], [true, false]);
    }
    assert_eq!(names(DAILY), "D");
}
