//! What each event sounds like, and how loud from where the player is.

use std::collections::HashMap;

use arcade_ui::Shell;
use arcade_ui::sound::Wave::{Noise, Saw, Sine, Square, Triangle};
use arcade_ui::sound::{Sound, Tone};
use sim::Vec2;
use space_player::{Craft, Event, FlightEvent, Gun, Layer, ShipId, WorldEvent};

const EARSHOT: f32 = 1900.0;
/// The least time between two playings of one sound. A continuous sound, such as a beam's, repeats at this interval.
const REPEAT_SECONDS: f64 = 0.07;

/// Each tone is its wave, the pitches that it slides between, its seconds and its volume.
macro_rules! sounds {
    ($($name:ident: $(($wave:ident, $from:expr, $to:expr, $seconds:expr, $volume:expr $(, after $delay:expr)?)),+;)+) => {
        $(static $name: Sound = Sound::new(
            concat!("space.", stringify!($name)),
            &[$(Tone::new($wave, $from, $seconds, $volume).sliding_to($to)$(.after($delay))?),+],
        ).varied(0.05);)+
    };
}

sounds! {
    ENGINE: (Noise, 420.0, 380.0, 0.26, 0.07), (Sine, 62.0, 58.0, 0.26, 0.09);
    BULLET: (Noise, 6000.0, 1500.0, 0.05, 0.16), (Square, 220.0, 110.0, 0.03, 0.07);
    SHELL: (Noise, 1800.0, 200.0, 0.2, 0.35), (Sine, 150.0, 45.0, 0.18, 0.45);
    ROCKET: (Noise, 900.0, 4200.0, 0.45, 0.25);
    MISSILE: (Triangle, 140.0, 70.0, 0.12, 0.4), (Saw, 200.0, 900.0, 0.6, 0.1, after 0.25);
    BEAM: (Saw, 165.0, 168.0, 0.2, 0.07), (Sine, 1320.0, 1335.0, 0.2, 0.03);
    PULSE: (Sine, 1500.0, 280.0, 0.13, 0.22), (Square, 750.0, 140.0, 0.07, 0.04);
    LIGHTNING: (Noise, 12000.0, 2500.0, 0.3, 0.3), (Saw, 95.0, 60.0, 0.3, 0.25);
    SHIELD: (Sine, 700.0, 980.0, 0.12, 0.16);
    ARMOUR: (Square, 410.0, 330.0, 0.07, 0.1), (Noise, 7000.0, 5000.0, 0.04, 0.12);
    HULL: (Noise, 1300.0, 300.0, 0.13, 0.3);
    CHIP: (Noise, 2600.0, 1200.0, 0.05, 0.09);
    THUD: (Sine, 110.0, 36.0, 0.3, 0.7), (Noise, 700.0, 150.0, 0.2, 0.35);
    CRACK: (Noise, 1700.0, 120.0, 0.45, 0.45), (Triangle, 90.0, 40.0, 0.3, 0.3);
    EXPLOSION: (Noise, 1500.0, 50.0, 1.3, 0.75), (Sine, 85.0, 26.0, 1.0, 0.6);
    WARP: (Sine, 90.0, 1900.0, 0.35, 0.35), (Saw, 1400.0, 120.0, 0.55, 0.1, after 0.08);
    SCOOP: (Triangle, 880.0, 880.0, 0.07, 0.22), (Triangle, 1320.0, 1320.0, 0.14, 0.22, after 0.06);
    ALARM: (Square, 620.0, 620.0, 0.14, 0.12), (Square, 440.0, 440.0, 0.25, 0.12, after 0.15);
    POWER_DOWN: (Saw, 420.0, 45.0, 0.8, 0.22);
    CLAMP: (Square, 140.0, 90.0, 0.09, 0.2), (Noise, 900.0, 300.0, 0.35, 0.2, after 0.1);
    COINS: (Triangle, 1180.0, 1180.0, 0.05, 0.2), (Triangle, 1570.0, 1570.0, 0.16, 0.2, after 0.05);
    SQUELCH: (Noise, 3200.0, 2800.0, 0.09, 0.12), (Sine, 1250.0, 1250.0, 0.07, 0.1, after 0.1);
    MAYDAY: (Sine, 900.0, 900.0, 0.08, 0.16), (Sine, 900.0, 900.0, 0.08, 0.16, after 0.14), (Sine, 900.0, 900.0, 0.3, 0.16, after 0.28);
    STATIC: (Noise, 5200.0, 2400.0, 0.5, 0.14);
    CHIME: (Sine, 523.0, 523.0, 0.5, 0.2), (Sine, 784.0, 784.0, 0.7, 0.2, after 0.12);
}

#[derive(Default)]
pub(crate) struct Listener {
    last_played: HashMap<&'static str, f64>,
}

impl Listener {
    fn play(&mut self, shell: &mut Shell, sound: &'static Sound, gain: f32) {
        let last = self.last_played.entry(sound.name).or_insert(f64::MIN);
        if gain > 0.02 && shell.now - *last >= REPEAT_SECONDS {
            *last = shell.now;
            shell.audio.play_at(sound, gain);
        }
    }

    pub(crate) fn hear_engine(&mut self, shell: &mut Shell, player: &Craft) {
        if (player.controls().thrust || (player.controls().brake && player.motion().velocity != Vec2::ZERO))
            && !player.ship().is_disabled()
        {
            self.play(shell, &ENGINE, if player.controls().thrust { 1.0 } else { 0.5 });
        }
    }

    pub(crate) fn hear(&mut self, shell: &mut Shell, event: &Event, player: &Craft) {
        let here = player.position();
        let (sound, at, gain) = match *event {
            Event::Flight(FlightEvent::Fired { gun, at, ship, .. }) => {
                let sound = [&BULLET, &SHELL, &ROCKET, &MISSILE, &BEAM, &PULSE, &LIGHTNING][gun as usize];
                (sound, at, if ship == ShipId::PLAYER { 1.0 } else { 0.6 })
            }
            Event::Flight(FlightEvent::ShipStruck { at, layer, points, .. }) => {
                let sound = match layer {
                    Layer::Shield => &SHIELD,
                    Layer::Armour => &ARMOUR,
                    Layer::Hull => &HULL,
                };
                (sound, at, (0.4 + points / 12.0).min(1.2))
            }
            Event::Flight(FlightEvent::RockStruck { at, gun, .. }) => {
                (&CHIP, at, if gun == Gun::Beam { 0.4 } else { 1.0 })
            }
            Event::Flight(FlightEvent::Bumped { at, energy, .. }) => {
                (&THUD, at, (energy / 400_000.0).sqrt().min(1.2))
            }
            Event::Flight(FlightEvent::Broke { at, radius, .. }) => {
                (&CRACK, at, (0.4 + radius / 120.0).min(1.3))
            }
            Event::Flight(FlightEvent::Blast { at, .. })
            | Event::Flight(FlightEvent::PlanetStruck { at, .. }) => (&EXPLOSION, at, 0.45),
            Event::Flight(FlightEvent::Destroyed { motion, .. }) => (&EXPLOSION, motion.position, 1.1),
            Event::Flight(FlightEvent::Warped { to, .. }) => (&WARP, to, 1.0),
            Event::Moored(_) | Event::Unmoored | Event::Decided { .. } => (&CLAMP, here, 1.0),
            Event::Flight(FlightEvent::Salvaged { at }) => (&CRACK, at, 0.6),
            Event::Ejected { at, .. } => (&MISSILE, at, 0.7),
            Event::Dealt { .. } | Event::Landed { .. } => (&COINS, here, 1.0),
            Event::World(WorldEvent::Hailed { words: space_player::Hail::Attack(_), .. }) => {
                (&ALARM, here, 1.0)
            }
            Event::World(WorldEvent::Hailed { .. })
            | Event::Heard(_)
            | Event::World(WorldEvent::Besieged { .. })
            | Event::World(WorldEvent::Taken { .. }) => (&SQUELCH, here, 1.0),
            Event::World(WorldEvent::Called { at, is_jammed, .. }) => {
                (if is_jammed { &STATIC } else { &MAYDAY }, here.midpoint(at), 1.0)
            }
            Event::BombAway => (&MISSILE, here, 0.8),
            Event::BombLanded { bomb, .. } => {
                (&EXPLOSION, here, if bomb == space_player::Bomb::Conventional { 0.6 } else { 1.2 })
            }
            Event::SiteDestroyed { .. } => (&CRACK, here, 1.0),
            Event::SiteFired(site) => ([&ROCKET, &WARP, &CLAMP, &PULSE][(site as usize).min(3)], here, 0.4),
            Event::ShotDown(_) => (&CHIP, here, 1.5),
            Event::Stunned => (&LIGHTNING, here, 1.2),
            Event::PlanetBeaten => (&CHIME, here, 1.0),
            Event::Seized { .. } | Event::Unmasked => (&ALARM, here, 1.0),
            Event::Testified { .. } | Event::Witnessed(_) | Event::RelayCut { .. } | Event::Said { .. } => {
                (&SQUELCH, here, 1.0)
            }
            Event::Flight(FlightEvent::Scooped(_)) | Event::BoxTaken(_) => (&SCOOP, here, 1.0),
            Event::Flight(FlightEvent::Disabled(ship)) => {
                (&POWER_DOWN, here, if ship == ShipId::PLAYER { 1.0 } else { 0.5 })
            }
            Event::Flight(FlightEvent::Overheated(ShipId::PLAYER))
            | Event::TurnedBack
            | Event::WaveBegan { .. } => (&ALARM, here, 1.0),
            Event::Paid { .. } => (&COINS, here, 1.0),
            Event::StoryEnded(ref run) if run.pay > 0 && !run.is_done() => (&POWER_DOWN, here, 0.6),
            Event::WingmanLeft { .. } => (&POWER_DOWN, here, 0.6),
            Event::SceneBegan
            | Event::JobTaken
            | Event::Achieved(_)
            | Event::StoryEnded(_)
            | Event::Entered(_)
            | Event::Arrived
            | Event::Revived
            | Event::WaveCleared { .. }
            | Event::Flight(FlightEvent::Repaired(ShipId::PLAYER)) => (&CHIME, here, 1.0),
            _ => return,
        };
        self.play(shell, sound, gain * (1.0 - at.distance(here) / EARSHOT).max(0.0).powi(2));
    }
}
