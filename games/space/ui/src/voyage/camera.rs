//! Where the view is in flight. It is close at rest, looks ahead at speed, and widens to hold a fight.

use egui::Rect;
use sim::Vec2;
use space_player::{Craft, PlayerView};

use crate::scenery::canvas::deep;

/// The player's own zoom multiplies the camera's, within these.
const CHOSEN_ZOOMS: (f32, f32) = (0.3, 1.6);
/// How far the ship may be from the middle, as a share of the screen. The HUD keeps clear of that much.
const MOST_LEAD: f32 = 0.17;
/// A foe that is farther than this is left to an arrow at the screen's edge.
const FRAMED_RANGE: f32 = 1000.0;
/// At top speed the view is this much wider than at rest, and so it always is under reduced motion.
const WIDENING: f32 = 1.5;
/// How quickly the camera follows, as the share of the way that it would go in a second at its first pace.
const ZOOM_PACE: f32 = 1.3;
const LEAD_PACE: f32 = 1.8;

/// What the camera is to show.
#[derive(Clone, Copy)]
struct Subject {
    radius: f32,
    /// The ship's velocity, as a share of its top speed.
    pace: Vec2,
    /// The way to the ship that it fights.
    foe: Option<Vec2>,
}

#[derive(Clone, Copy)]
pub(super) struct Framing {
    pub zoom: f32,
    /// How far the middle of the screen is ahead of the ship, in points.
    pub lead: Vec2,
}

pub(super) struct Camera {
    /// `None` until the first frame.
    framing: Option<Framing>,
    chosen_zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { framing: None, chosen_zoom: 1.0 }
    }
}

fn subject_of(view: &PlayerView<'_>) -> Subject {
    let player = view.player;
    let target = player.target().and_then(|id| view.sensors.craft(id));
    let distance = |craft: &&Craft| craft.distance_to(player) as u32;
    let is_framed = |craft: &&Craft| craft.distance_to(player) < FRAMED_RANGE;
    let foe =
        target.filter(is_framed).or_else(|| view.sensors.threats().filter(is_framed).min_by_key(distance));
    Subject {
        radius: player.radius(),
        pace: (player.motion().velocity / player.ship().top_speed().max(1.0)).clamp_length_max(1.0),
        foe: foe.map(|foe| foe.position() - player.position()),
    }
}

fn closest_zoom(screen: Vec2, radius: f32) -> f32 {
    (screen.min_element() / 480.0).clamp(0.9, 1.6) * (26.0 / radius).powf(0.45).min(1.0)
}

fn wanted(screen: Vec2, subject: Subject) -> Framing {
    let most_lead = screen * MOST_LEAD;
    // An upright screen has its cards just under the middle, and the ship must not slip beneath them.
    let least_lead = if screen.y > screen.x { -most_lead.with_y(0.0) } else { -most_lead };
    let zoom = closest_zoom(screen, subject.radius) / (1.0 + (WIDENING - 1.0) * subject.pace.length());
    let Some(foe) = subject.foe else {
        return Framing { zoom, lead: (subject.pace * most_lead).max(least_lead) };
    };
    // The foe is kept this far inside the screen's edge, as a share of the screen.
    const MARGIN: f32 = 0.12;
    let room = screen * (0.5 - MARGIN) + Vec2::select(foe.cmplt(Vec2::ZERO), -least_lead, most_lead);
    let zoom = (room / foe.abs().max(Vec2::ONE)).min_element().clamp(zoom * 0.42, zoom);
    Framing { zoom, lead: (foe * zoom / 2.0).clamp(least_lead, most_lead) }
}

impl Camera {
    pub(super) fn zoom_by(&mut self, factor: f32) {
        self.chosen_zoom = (self.chosen_zoom * factor).clamp(CHOSEN_ZOOMS.0, CHOSEN_ZOOMS.1);
    }

    pub(super) fn lead(&self) -> Vec2 {
        self.framing.map_or(Vec2::ZERO, |framing| framing.lead)
    }

    /// Moves on by `dt` seconds. With `is_still`, the camera neither leads nor zooms by itself.
    pub(super) fn follow(&mut self, screen: Rect, view: &PlayerView<'_>, dt: f32, is_still: bool) -> Framing {
        let screen = deep(screen.size());
        let framing = if is_still {
            Framing { zoom: closest_zoom(screen, view.player.radius()) / WIDENING, lead: Vec2::ZERO }
        } else {
            let wanted = wanted(screen, subject_of(view));
            let last = self.framing.unwrap_or(wanted);
            let share = |pace: f32| 1.0 - (-pace * dt).exp();
            Framing {
                zoom: egui::lerp(last.zoom..=wanted.zoom, share(ZOOM_PACE)),
                lead: last.lead.lerp(wanted.lead, share(LEAD_PACE)),
            }
        };
        self.framing = Some(framing);
        Framing { zoom: framing.zoom * self.chosen_zoom, ..framing }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DESK: Vec2 = Vec2::new(1280.0, 720.0);
    const PHONE: Vec2 = Vec2::new(390.0, 844.0);
    const AT_REST: Subject = Subject { radius: 26.0, pace: Vec2::ZERO, foe: None };

    #[test]
    fn at_speed_more_is_seen_ahead_than_at_rest() {
        for screen in [DESK, PHONE] {
            let seen_ahead = |pace| {
                let framing = wanted(screen, Subject { pace, ..AT_REST });
                (screen.x / 2.0 + framing.lead.x) / framing.zoom
            };
            assert!(seen_ahead(Vec2::X) > 1.9 * seen_ahead(Vec2::ZERO));
        }
    }

    #[test]
    fn on_a_phone_the_ship_is_never_below_the_middle() {
        for foe in [None, Some(Vec2::NEG_Y * 600.0)] {
            assert!(wanted(PHONE, Subject { pace: Vec2::NEG_Y, foe, ..AT_REST }).lead.y >= 0.0);
        }
    }

    #[test]
    fn a_foe_at_the_range_of_guns_is_on_the_screen_in_every_direction() {
        for screen in [DESK, PHONE] {
            for foe in crate::scenery::canvas::ring(Vec2::ZERO, 600.0, 24, 0.0) {
                let framing = wanted(screen, Subject { foe: Some(foe), ..AT_REST });
                assert!(
                    (foe * framing.zoom - framing.lead).abs().cmplt(screen / 2.0).all(),
                    "{foe} on {screen}"
                );
            }
        }
    }
}
