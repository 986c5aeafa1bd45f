//! The arcade's controls. Each takes its colours from the [`Palette`](crate::theme::Palette) in use.

mod button;
mod chart;
mod feedback;
mod form;
mod icon;
mod layout;
mod table;

pub use button::Button;
pub use chart::Chart;
pub use feedback::{Cue, cue, focus_ring, play_cues, respond};
pub use form::{choice, doors, number_field, slider, stepper, switch, text_field};
pub use icon::Icon;
pub use layout::{
    backing_out, caption, centred, figures, header, name, narrowed, page, panel, paragraph, region,
    two_columns,
};
pub use table::{Column, Sort, Table};
