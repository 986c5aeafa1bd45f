//! The scenario files, and what a bad one is told.

use space_lab::Scenario;
use space_rules::Content;

#[test]
fn every_scenario_holds() {
    let mut failures = Vec::new();
    let files: Vec<_> = std::fs::read_dir("../scenarios").unwrap().map(|file| file.unwrap().path()).collect();
    for path in &files {
        let text =
            std::io::read_to_string(std::fs::OpenOptions::new().read(true).open(path).unwrap()).unwrap();
        let outcome = Scenario::parse(&Content::base(), &text)
            .unwrap_or_else(|error| panic!("{path:?}: {error}"))
            .check();
        assert!(!outcome.findings.is_empty(), "{path:?} expects nothing");
        failures.extend(
            outcome.findings.into_iter().filter(|finding| !finding.holds).map(|finding| (path, finding)),
        );
    }
    assert!(!files.is_empty() && failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_bad_file_is_answered_with_its_line_and_cause() {
    for (body, line, cause) in [
        ("[player]\nhull = 'dove'", 4, "choose from sparrow"),
        ("[player]\noutfits = ['rockets']", 3, "no engine"),
        ("[player]\nat = [nan, 0]", 4, "-4000 to 4000"),
        ("[[rock]]\nsize = 'huge'\nat = [0, 0]\nspeed = 3", 6, "unknown field `speed`"),
        ("[[ship]]\nname = 'a'\n[[ship]]\nname = 'a'", 5, "name of its own"),
        ("[[ship]]\nname = 'a'\nfoes = ['b']", 3, "no ship or team called \"b\""),
        ("\n[[step]]\nat = 9\ngo = [0, 0]", 4, "from 0 to 1"),
        ("[[step]]\ncontrols = { turn = 2 }", 3, "turn must be"),
        ("[[expect]]\nthat = 'player.hul'\nis = 1", 3, "no fact \"hul\""),
        ("[[expect]]\nthat = 'loot'", 3, "needs is, above or below"),
        ("seed = = 1", 3, ""),
    ] {
        let error = Scenario::parse(&Content::base(), &format!("title = 't'\r\nseconds = 1\r\n{body}"))
            .err()
            .unwrap();
        assert!(error.line == line && error.cause.contains(cause), "{body}: {error}");
    }
}

#[test]
fn a_wrong_expectation_fails_and_says_what_was_found() {
    let outcome = Scenario::parse(
        &Content::base(),
        "title = 't'\nseconds = 1\n[[expect]]\nthat = 'player.hull'\nbelow = 5",
    )
    .unwrap()
    .check();
    assert_eq!(
        (outcome.passed, outcome.findings[0].line, outcome.findings[0].found.as_f64()),
        (false, 3, Some(110.0))
    );
}

#[test]
fn each_scenario_of_news_has_a_twin_that_differs_in_one_fact() {
    let paths =
        std::fs::read_dir("../scenarios").unwrap().map(|file| file.unwrap().path().display().to_string());
    let firsts: Vec<String> =
        paths.filter(|path| path.contains("news-") && !path.contains("-twin")).collect();
    for path in &firsts {
        let [first, twin] = [path.clone(), path.replace(".toml", "-twin.toml")]
            .map(|path| std::fs::read_to_string(path).unwrap());
        let [first, twin] = [&first, &twin].map(|text| text.split_once("[[expect]]").unwrap());
        let differences =
            first.0.lines().zip(twin.0.lines()).skip(1).filter(|(one, other)| one != other).count();
        assert!(
            differences == 1 && first.0.lines().count() == twin.0.lines().count() && first.1 != twin.1,
            "{path}"
        );
    }
    assert!(!firsts.is_empty());
}

#[test]
fn every_job_has_a_scenario_in_which_it_is_done_and_one_that_tries_for_the_pay_without_the_work() {
    let names: Vec<String> = std::fs::read_dir("../scenarios")
        .unwrap()
        .map(|file| file.unwrap().file_name().display().to_string())
        .collect();
    let content = Content::base();
    for job in content.stories().iter().filter(|story| story.kind == space_content::story::StoryKind::Job) {
        for prefix in [format!("job-{}.", job.name), format!("cheat-{}-", job.name)] {
            assert!(names.iter().any(|name| name.starts_with(&prefix)), "{prefix}");
        }
    }
}
