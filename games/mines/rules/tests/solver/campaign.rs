//! The campaign, the weekly fields and graded boards.

use mines_rules::*;

use crate::checker::clears;
use crate::play;

/// Plays by hints alone. Returns the most numbers that a proof took, counting the count of mines as very many.
fn longest_proof(layout: &Layout, start: Option<Cell>) -> usize {
    let mut game = Mines::new(Setup::Fixed(layout.clone()));
    start.into_iter().for_each(|cell| play(&mut game, Move::Open(cell)));
    let mut longest = 0;
    while game.status() == Status::Playing {
        let position = Position::of(&game);
        let mut hint = Hint::of(&position, layout.size().middle()).unwrap().unwrap();
        if matches!(hint.reason, Reason::Chain | Reason::MinesLeft) {
            // A hint goes for a safe cell even where two numbers would find a mine.
            let unflagged = crate::hidden(&position)
                .into_iter()
                .filter(|&cell| layout.is_mine(cell) && !position.is_flagged(cell));
            hint = unflagged
                .filter_map(|cell| Hint::about(&position, cell).unwrap())
                .find(|other| other.reason == Reason::Overlap)
                .unwrap_or(hint);
        }
        assert_eq!(hint.guess, None);
        longest = longest.max(if hint.reason == Reason::MinesLeft { usize::MAX } else { hint.numbers.len() });
        for &mine in &hint.mines {
            if game.face(mine) == Some(Face::Hidden) {
                play(&mut game, Move::Flag(mine));
            }
        }
        hint.safe.iter().for_each(|&cell| play(&mut game, Move::Open(cell)));
    }
    assert_eq!(game.status(), Status::Won);
    let review = Review::of(&game, &|| false).unwrap();
    assert!(
        review
            .moves
            .iter()
            .all(|graded| graded.grade <= Grade::ProvedSafe && graded.grade != Grade::UnprovedFlag)
    );
    longest
}

#[test]
fn every_campaign_field_is_cleared_by_proof_alone_and_needs_the_step_that_it_names() {
    assert!(mission(0).is_none() && mission(CAMPAIGN_FIELDS + 1).is_none());
    for Mission { name, layout, hardest } in (1..=CAMPAIGN_FIELDS).map(|number| mission(number).unwrap()) {
        assert_eq!(Logic::of(&layout, None), Logic::Clears(hardest), "{name}");
        assert!(clears(&layout, None), "{name}");
        let fewest = [1, 2, 3, usize::MAX][hardest as usize];
        assert!(longest_proof(&layout, None) >= fewest, "{name}");
    }
}

#[test]
fn the_campaign_brings_in_one_shape_or_rule_at_a_time() {
    let mut shapes = vec![Shape::Square];
    let mut rules = vec![Rule::Classic];
    for size in (1..=CAMPAIGN_FIELDS).map(|number| mission(number).unwrap().layout.size()) {
        assert!(shapes.contains(&size.shape()) || size.rule() == Rule::Classic);
        assert!(rules.contains(&size.rule()) || size.shape() == Shape::Square);
        shapes.push(size.shape());
        rules.push(size.rule());
    }
    assert!(
        Shape::ALL.iter().all(|shape| shapes.contains(shape))
            && Rule::ALL.iter().all(|rule| rules.contains(rule))
    );
}

#[test]
fn weekly_fields_need_no_guess_and_never_change() {
    let fields: Vec<Layout> = (2973..2973 + 60).map(weekly).collect();
    assert!(fields.iter().all(|layout| layout.has_givens() && layout.size().rule() != Rule::Classic));
    assert!(fields[..15].iter().all(|layout| longest_proof(layout, None) > 1));
    let all: String = fields.iter().map(|layout| board_code(layout, None)).collect();
    assert_eq!(sha1_smol::Sha1::from(all).digest().to_string(), "341a2ba94d11413fc29cc2eb57e4c6043cc3a1d5");
}

#[test]
fn a_graded_board_needs_just_the_step_that_was_asked_for() {
    for (variant, step) in Variant::all().flat_map(|variant| Step::ALL.map(|step| (variant, step))) {
        let size = Preset::Beginner.on(variant);
        let setup = Setup::Random { size, first_click: FirstClick::Graded(step), seed: 3 };
        let layout =
            setup.layout_for(size.middle(), &|| false).unwrap_or_else(|| panic!("{variant:?} {step:?}"));
        assert_eq!(Logic::of(&layout, Some(size.middle())), Logic::Clears(step));
        // A hint prefers two numbers that open a cell to one that only finds a mine.
        let lengths = [1..=2, 2..=2, 3..=99, usize::MAX..=usize::MAX];
        assert!(
            lengths[step as usize].contains(&longest_proof(&layout, Some(size.middle()))),
            "{variant:?} {step:?}"
        );
    }
}
