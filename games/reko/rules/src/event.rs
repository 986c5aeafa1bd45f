//! What happens in a run. It drives sound, effects and tests.

use sim::Vec2;

use crate::{Attack, Bullet, Enemy, Phase, Pickup, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered(Phase),
    /// The player in this seat has fired.
    Shot(usize),
    /// The cyclopes begin to take aim.
    Tell,
    Volley {
        shooters: u32,
    },
    /// A group of enemies begins to wake.
    Arrival,
    WindUp(Attack),
    Attacked(Attack),
    /// A blast has become deadly.
    Exploded(Vec2),
    Hurt(Enemy),
    /// A boss has entered its next phase.
    Enraged(Enemy),
    Killed(Enemy),
    /// A bullet was stopped by a terminator, a shield or a parry.
    Swallowed(Bullet),
    /// A bullet reached the wall.
    Missed(Bullet),
    /// A bubble took a hit for its player.
    Burst(Vec2),
    Fetched(Pickup),
    Faded(Pickup),
    Scored {
        position: Vec2,
        points: u32,
    },
    /// The multiplier has risen.
    Multiplied(Vec2),
    ExtraLife,
    Overtime,
    Took(Upgrade),
    /// Lightning has gone from one enemy to the next.
    Arced([Vec2; 2]),
    /// A player's shell, trap, pulse or flare has gone off.
    Flashed {
        position: Vec2,
        radius: f32,
    },
}
