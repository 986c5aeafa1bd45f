//! The arcade's controls. Each takes its colours from the [`Palette`](crate::theme::Palette) in use.

mod button;
mod chart;
mod feedback;
mod form;
mod icon;
mod layout;
mod table;
mod thumb;

pub use button::Button;
pub use chart::Chart;
pub use feedback::{Cue, cue, focus_ring, play_cues, respond};
pub use form::{choice, doors, number_field, slider, stepper, switch, text_field};
pub use icon::Icon;
pub use layout::{
    announce, backing_out, caption, centred, figures, header, make_live, name, narrowed, page, panel,
    paragraph, region, scrolled, two_columns,
};
pub use table::{Column, Sort, Table};
pub use thumb::thumb_button;
