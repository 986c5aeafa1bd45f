//! What players have typed stays text, and what is too large is refused.

use crate::Machine;

/// It clears a terminal, sets its title and rings its bell, and a spreadsheet would run it.
const NASTY: &str = "=1+1\u{1B}[2J\u{1B}]0;x\u{7}\u{9B}";

#[test]
fn text_from_files_drives_neither_the_terminal_nor_a_spreadsheet() {
    let machine = Machine::new();
    let nasty = serde_json::json!(NASTY);
    machine.json("bot mines --board *./.. --keep --record run.json", "{\"open\":[0,0]}\n");
    let edit = |path, old: &str, new: String| {
        let text = std::fs::read_to_string(machine.path(path)).unwrap();
        assert!(text.contains(old));
        std::fs::write(machine.path(path), text.replace(old, &new)).unwrap();
    };
    machine.run("mines export run.json --format rawvf --output run.rawvf", "");
    edit("run.rawvf", "Width:", format!("Player: {NASTY}\nWidth:"));
    edit("run.json", "\"mines\",", format!("{nasty},"));
    edit("data/history.jsonl", "\"any\"", format!("{nasty},{nasty}:1"));
    std::fs::write(machine.path("scene.toml"), format!("title = {nasty}\nseconds = 0")).unwrap();
    for command in [
        "stats",
        "mines info run.rawvf",
        "replay verify run.json",
        "space scenario scene.toml",
        "stats --format csv",
    ] {
        let ending = machine.run(command, "");
        let said = ending.output + &ending.errors;
        assert!(
            said.contains("=1+1") && !said.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{command}: {said:?}"
        );
        assert!(!command.contains("csv") || said.matches("'=1+1").count() == 2);
    }
}

#[test]
fn what_is_too_large_or_too_deep_is_refused_with_the_cause() {
    let machine = Machine::new();
    let files = [
        ("space scenario", format!("title = '{}'", "x".repeat(1 << 20)), "larger than 1024 KiB"),
        ("space scenario", format!("title = {}", "[".repeat(100_000)), "line 1"),
        (
            "replay verify",
            format!(r#"{{"version":1,"game":"reko","seats":["{}"]}}"#, "A".repeat(32 << 20)),
            "larger than",
        ),
        (
            "replay verify",
            format!(r#"{{"version":1,"game":"mines","moves":{}"#, "[".repeat(100_000)),
            "damaged",
        ),
        ("bot space --load", format!(r#"{{"version":1,"state":{}"#, "[".repeat(100_000)), "damaged"),
    ];
    for (command, contents, cause) in files {
        std::fs::write(machine.path("file"), contents).unwrap();
        machine.refuses(&format!("{command} file"), 1, cause);
    }
}
