//! What each event sounds like, and how loud, how clear and from which side where the player is.

use std::collections::HashMap;

use arcade_ui::Shell;
use arcade_ui::sound::Wave::{Noise, Saw, Sine, Square, Triangle};
use arcade_ui::sound::{Playing, Room, Sound, Tone};
use sim::Vec2;
use space_player::{Craft, Event, FlightEvent, Gun, Layer, ShipId, WorldEvent};

const EARSHOT: f32 = 1900.0;
/// Beyond this a sound is muffled, and echoes.
const FAR: f32 = 650.0;
/// A sound this far to one side is heard as wholly from that side as any is.
const WIDEST: f32 = 500.0;
const MOST_PAN: f32 = 0.85;
/// The least time between two playings of one sound. A continuous sound, such as a beam's, repeats at this interval.
const REPEAT_SECONDS: f64 = 0.07;

/// Each tone is its wave, the pitches that it slides between, its seconds and its volume. Any more of [`Tone`]'s
/// methods may follow.
macro_rules! sounds {
    ($($name:ident: $(($wave:ident, $from:expr, $to:expr, $seconds:expr, $volume:expr) $(.$method:ident($($argument:expr),+))*),+;)+) => {
        $(static $name: Sound = Sound::new(
            concat!("space.", stringify!($name)),
            &[$(Tone::new($wave, $from, $seconds, $volume).sliding_to($to)$(.$method($($argument),+))*),+],
        ).varied(0.05);)+
    };
}

sounds! {
    ENGINE: (Noise, 2400.0, 2200.0, 0.3, 0.3).swelling(0.06, 0.2).filtered(330.0, 260.0), (Sine, 62.0, 58.0, 0.3, 0.07).swelling(0.06, 0.2);
    BULLET: (Noise, 9000.0, 2000.0, 0.06, 0.2), (Sine, 210.0, 70.0, 0.07, 0.22);
    SHELL: (Noise, 9000.0, 3000.0, 0.4, 0.7).filtered(4000.0, 150.0), (Sine, 150.0, 40.0, 0.28, 0.55);
    ROCKET: (Noise, 9000.0, 14000.0, 0.55, 0.45).filtered(500.0, 5000.0), (Sine, 120.0, 50.0, 0.15, 0.35);
    MISSILE: (Triangle, 140.0, 60.0, 0.14, 0.45), (Saw, 200.0, 900.0, 0.7, 0.12).swelling(0.15, 0.0).filtered(700.0, 3000.0).after(0.2);
    BEAM: (Saw, 110.0, 111.0, 0.22, 0.09).swelling(0.04, 0.2).filtered(1400.0, 1400.0), (Sine, 880.0, 890.0, 0.22, 0.03).swelling(0.04, 0.2).modulated(1.5, 2.0);
    PULSE: (Sine, 1500.0, 240.0, 0.16, 0.22).modulated(0.5, 2.5), (Sine, 170.0, 60.0, 0.1, 0.2);
    LIGHTNING: (Noise, 14000.0, 2500.0, 0.3, 0.3), (Saw, 95.0, 60.0, 0.3, 0.22), (Noise, 3000.0, 900.0, 0.7, 0.5).filtered(500.0, 90.0).after(0.05);
    SHIELD: (Sine, 620.0, 900.0, 0.2, 0.15).modulated(1.41, 2.0), (Sine, 155.0, 140.0, 0.14, 0.12);
    ARMOUR: (Sine, 390.0, 370.0, 0.2, 0.16).modulated(2.76, 4.0), (Noise, 9000.0, 5000.0, 0.04, 0.14);
    HULL: (Noise, 5000.0, 1200.0, 0.22, 0.5).filtered(2200.0, 250.0), (Sine, 110.0, 45.0, 0.2, 0.4);
    CHIP: (Noise, 2600.0, 1200.0, 0.05, 0.09);
    THUD: (Sine, 110.0, 36.0, 0.35, 0.7), (Noise, 3000.0, 900.0, 0.3, 0.6).filtered(900.0, 120.0);
    CRACK: (Noise, 7000.0, 900.0, 0.7, 0.7).filtered(3000.0, 130.0), (Sine, 95.0, 38.0, 0.35, 0.4);
    EXPLOSION: (Noise, 12000.0, 2000.0, 0.3, 0.4), (Noise, 5000.0, 500.0, 2.0, 1.0).filtered(1800.0, 70.0), (Sine, 85.0, 28.0, 1.2, 0.65);
    WARP: (Sine, 90.0, 1900.0, 0.35, 0.35), (Saw, 1400.0, 120.0, 0.55, 0.1).after(0.08);
    SCOOP: (Triangle, 880.0, 880.0, 0.07, 0.22), (Triangle, 1320.0, 1320.0, 0.14, 0.22).after(0.06);
    ALARM: (Square, 620.0, 620.0, 0.14, 0.12), (Square, 440.0, 440.0, 0.25, 0.12).after(0.15);
    POWER_DOWN: (Saw, 420.0, 45.0, 0.8, 0.22);
    CLAMP: (Square, 140.0, 90.0, 0.09, 0.2), (Noise, 900.0, 300.0, 0.35, 0.2).after(0.1);
    COINS: (Triangle, 1180.0, 1180.0, 0.05, 0.2), (Triangle, 1570.0, 1570.0, 0.16, 0.2).after(0.05);
    SQUELCH: (Noise, 3200.0, 2800.0, 0.09, 0.12), (Sine, 1250.0, 1250.0, 0.07, 0.1).after(0.1);
    MAYDAY: (Sine, 900.0, 900.0, 0.08, 0.16), (Sine, 900.0, 900.0, 0.08, 0.16).after(0.14), (Sine, 900.0, 900.0, 0.3, 0.16).after(0.28);
    STATIC: (Noise, 5200.0, 2400.0, 0.5, 0.14);
    CHIME: (Sine, 523.0, 523.0, 0.5, 0.2), (Sine, 784.0, 784.0, 0.7, 0.2).after(0.12);
}

#[derive(Default)]
pub(crate) struct Listener {
    /// By the sound's name, and whether it was far away. A distant gun must not silence the player's own.
    last_played: HashMap<(&'static str, bool), f64>,
}

impl Listener {
    /// `way` leads from the player to the sound. The view never turns, so east is always at the right.
    fn play(&mut self, shell: &mut Shell, sound: &'static Sound, gain: f32, way: Vec2) {
        let gain = gain * (1.0 - way.length() / EARSHOT).max(0.0).powi(2);
        let room = match way.length() {
            FAR.. => Room::Far,
            _ if sound.name == EXPLOSION.name || sound.name == WARP.name => Room::Hall,
            _ => Room::Dry,
        };
        let last = self.last_played.entry((sound.name, room == Room::Far)).or_insert(f64::MIN);
        if gain > 0.02 && shell.now - *last >= REPEAT_SECONDS {
            *last = shell.now;
            let pan = (way.x / WIDEST).clamp(-1.0, 1.0) * MOST_PAN;
            shell.audio.play_as(sound, Playing { gain, pan, room, ..Playing::default() });
        }
    }

    pub(crate) fn hear_engine(&mut self, shell: &mut Shell, player: &Craft) {
        if (player.controls().thrust || (player.controls().brake && player.motion().velocity != Vec2::ZERO))
            && !player.ship().is_disabled()
        {
            self.play(shell, &ENGINE, if player.controls().thrust { 1.0 } else { 0.5 }, Vec2::ZERO);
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
            Event::Hailing(_) | Event::TipHeard(_) | Event::Wrote { .. } => (&SQUELCH, here, 1.0),
            Event::Lied { is_found_out: true } => (&ALARM, here, 1.0),
            Event::Led(_) | Event::SiteSearched { .. } | Event::Built(_) | Event::Given(_) => {
                (&CHIME, here, 1.0)
            }
            Event::Paid { .. } | Event::Collected { .. } => (&COINS, here, 1.0),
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
        self.play(shell, sound, gain, at - here);
    }
}
