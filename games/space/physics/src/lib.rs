//! Solid convex polygons that drift, spin and bounce. Lengths are pixels, masses tonnes, and time seconds.
//!
//! A tick is played as on a billiard table: bodies fly straight to the moment of the earliest touch, that
//! bounce is worked out, and so on. Nothing is remembered between ticks, so a saved game goes on exactly as an
//! unbroken one.

mod body;
mod bounce;
mod shape;
mod step;
mod touch;

pub use body::{Body, Motion};
pub use bounce::{Impact, Surface};
pub use shape::Shape;
pub use step::{reach, step};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
