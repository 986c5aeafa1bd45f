//! The arcade's controls. Each takes its colours from the [`Palette`](crate::theme::Palette) in use.

mod button;
mod chart;
mod feedback;
mod form;
mod icon;
mod layout;
mod question;
mod scroll;
mod table;
mod thumb;

pub use button::Button;
pub use chart::Chart;
pub(crate) use feedback::has_clicked;
pub use feedback::{Cue, cue, focus_ring, play_cues, respond, respond_to_each};
pub use form::{choice, door_rows, doors, number_field, slider, stepper, submenu, switch, text_field};
pub use icon::Icon;
pub use layout::{
    announce, backing_out, caption, centred, figures, fitted, header, make_live, name, narrowed, page, panel,
    paragraph, region, two_columns,
};
pub use question::{Answer, ask};
pub use scroll::scrolled;
pub use table::{Column, Sort, Table};
pub use thumb::thumb_button;
