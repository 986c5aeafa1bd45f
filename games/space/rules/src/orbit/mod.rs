//! War from orbit: what stands on a planet, the bombs that fall on it, and what follows.

mod assault;
mod plague;
mod raid;
mod works;

pub use assault::{Assault, Bolt, Dart, Fighter, Mark, PLANET_RADIUS};
pub use raid::Demand;
pub use works::{Bomb, Installation, Plight, Site};
