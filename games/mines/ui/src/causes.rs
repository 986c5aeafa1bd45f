//! Why a file was refused, as a clause in the player's language.

use arcade_ui::Message;
use mines_rules::{
    Flaw, FormatError, LayoutError, Limit, MAX_SIDE, MOST_RULED_CELLS, Outline, Place, ReplayError,
    SizeError, TextError,
};

fn cause(key: &str) -> Message {
    Message::new(format!("mines-cause-{key}"))
}

pub(crate) fn of_format(error: FormatError) -> Message {
    match error {
        FormatError::Text(error) => of_text(error),
        FormatError::Damaged { format, place, flaw } => cause("damaged")
            .with("format", format)
            .with_clause("place", of_place(place))
            .because(of_flaw(flaw)),
        FormatError::Unknown => cause("unknown"),
        FormatError::Set { replays } => cause("set").with("number", replays),
        FormatError::TooLong { most } => cause("too-long").with("most", most),
    }
}

pub(crate) fn of_limit(limit: Limit) -> Message {
    Message::new(match limit {
        Limit::MbfSides => "mines-limit-mbf",
        Limit::TathamDensity => "mines-limit-tatham",
        Limit::EvfSides => "mines-limit-evf-sides",
        Limit::EvfTime => "mines-limit-evf-time",
        Limit::NoMoves => "mines-limit-no-moves",
        Limit::Variant => "mines-limit-variant",
    })
}

fn of_place(place: Place) -> Message {
    match place {
        Place::Byte(number) => Message::new("mines-at-byte").with("number", number),
        Place::Line(number) => Message::new("mines-at-line").with("number", number),
        Place::Start => Message::new("mines-at-start"),
        Place::End => Message::new("mines-at-end"),
    }
}

fn of_flaw(flaw: Flaw) -> Message {
    match flaw {
        Flaw::CutShort(part) => cause("cut-short").with("part", part),
        Flaw::Signature(signature) => cause("signature").with("signature", signature),
        Flaw::Version { found, known } => {
            cause("version").with("found", found).with("one", known[0]).with("other", known[1])
        }
        Flaw::Mistyped => cause("mistyped"),
        Flaw::OldClone => cause("old-clone"),
        Flaw::TooMany(number) => cause("too-many").with("number", number),
        Flaw::Level(number) => cause("level").with("number", number),
        Flaw::Event(number) => cause("event").with("number", number),
        Flaw::Recursive(number) => cause("recursive").with("number", number),
        Flaw::Layout(LayoutError::Size(error)) => of_size(error),
        Flaw::Layout(LayoutError::Outside(cell)) => cause("outside").with("x", cell.x).with("y", cell.y),
        Flaw::Layout(LayoutError::Twice(cell)) => cause("twice").with("x", cell.x).with("y", cell.y),
        Flaw::Mines(number) => cause("lacks-mines").with("number", number),
        Flaw::Excess(number) => cause("excess").with("number", number),
        Flaw::Missing(field) => cause("missing").with("field", field),
        Flaw::Row(number) => cause("row").with("number", number),
        Flaw::Placeless => cause("placeless"),
        Flaw::SeedOnly => cause("seed-only"),
        Flaw::StartCell => cause("start-cell"),
        Flaw::Digits { wanted, found } => cause("digits").with("wanted", wanted).with("found", found),
        Flaw::NotHexadecimal(found) => cause("not-hexadecimal").with("found", format!("{found:?}")),
    }
}

fn of_text(error: TextError) -> Message {
    let symbol = |key, line, column, found: char| {
        cause(key).with("line", line).with("column", column).with("found", format!("{found:?}"))
    };
    let sides = |[width, height]: [u32; 2]| format!("{width}×{height}");
    match error {
        TextError::TwoVariants(one, other) => cause("two-variants").with("one", one).with("other", other),
        TextError::UnknownVariant { line } => cause("unknown-variant").with("line", line),
        TextError::Empty => cause("empty"),
        TextError::Symbol { line, column, found } => symbol("symbol", line, column, found),
        TextError::PositionSymbol { line, column, found } => symbol("position-symbol", line, column, found),
        TextError::Ragged { line, found, expected } => {
            cause("ragged").with("line", line).with("found", found).with("expected", expected)
        }
        TextError::WrongNumber { line, cell } => cause("wrong-number").with("line", line).with("cell", cell),
        TextError::TwoSizes { stated, found } => {
            cause("two-sizes").with("stated", sides(stated)).with("found", sides(found))
        }
        TextError::TwoCounts(one, other) => cause("two-counts").with("one", one).with("other", other),
        TextError::TwoReadings(both) => cause("two-readings")
            .with_clause("one", of_outline(&both[0]))
            .with_clause("other", of_outline(&both[1])),
        TextError::Size(error) => of_size(error),
    }
}

fn of_outline(outline: &Outline) -> Message {
    let reading = match outline.mines {
        Some(mines) => Message::new("mines-as-layout").counting(mines.into()),
        None => Message::new("mines-as-position"),
    };
    reading
        .with("size", format!("{}×{}", outline.width, outline.height))
        .with("beginning", &outline.beginning)
}

fn of_size(error: SizeError) -> Message {
    match error {
        SizeError::TooSmallToWrap => cause("wrap"),
        SizeError::TooLargeForRule => cause("ruled").with("most", MOST_RULED_CELLS),
        SizeError::Width => cause("width").with("most", MAX_SIDE),
        SizeError::Height => cause("height").with("most", MAX_SIDE),
        SizeError::Mines { most } => cause("mines").with("most", most),
    }
}

pub(crate) fn of_replay(error: ReplayError) -> Message {
    match error {
        ReplayError::Size(error) => of_size(error),
        ReplayError::Layout => cause("layout"),
        ReplayError::Move { number, .. } => cause("move").with("number", number),
        ReplayError::Claim(field) => cause("claim").with("field", field),
    }
}
