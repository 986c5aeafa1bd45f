//! Why a file was refused, as a clause in the player's language.

use arcade_ui::Message;
use mines_rules::{FormatError, MAX_SIDE, ReplayError, SizeError, TextError};

pub(crate) fn of_format(error: FormatError) -> Message {
    match error {
        FormatError::Text(error) => of_text(error),
        FormatError::Damaged { format, place, cause } => Message::new("mines-cause-damaged")
            .with("format", format)
            .with("place", place)
            .with("detail", cause),
        FormatError::Unknown => Message::new("mines-cause-unknown"),
        FormatError::TooLong { most } => Message::new("mines-cause-too-long").with("most", most),
    }
}

fn of_text(error: TextError) -> Message {
    let symbol = |key, line, column, found: char| {
        Message::new(key).with("line", line).with("column", column).with("found", format!("{found:?}"))
    };
    match error {
        TextError::Empty => Message::new("mines-cause-empty"),
        TextError::Symbol { line, column, found } => symbol("mines-cause-symbol", line, column, found),
        TextError::PositionSymbol { line, column, found } => {
            symbol("mines-cause-position-symbol", line, column, found)
        }
        TextError::Ragged { line, found, expected } => Message::new("mines-cause-ragged")
            .with("line", line)
            .with("found", found)
            .with("expected", expected),
        TextError::Size(SizeError::Width) => Message::new("mines-cause-width").with("most", MAX_SIDE),
        TextError::Size(SizeError::Height) => Message::new("mines-cause-height").with("most", MAX_SIDE),
        TextError::Size(SizeError::Mines { most }) => Message::new("mines-cause-mines").with("most", most),
    }
}

pub(crate) fn of_replay(error: ReplayError) -> Message {
    Message::new("mines-cause-unverified").with("detail", error)
}
