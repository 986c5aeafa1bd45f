//! The ring that fills as the ship moors, and the prompt that says what mooring needs.

use space_player::PlayerView;
use std::f32::consts::{FRAC_PI_2, TAU};

use arcade_ui::{Message, Shell};
use egui::Color32;
use space_player::{Approach, Berth, Hitch};

use crate::look::{ACCENT, AMBER, HOSTILE};
use crate::scenery::Canvas;
use crate::{actions, words};

fn approach(view: &PlayerView<'_>) -> Option<Approach> {
    view.approach.filter(|near| near.hitch != Some(Hitch::JustLeft) && view.death.is_none())
}

pub(super) fn paint_ring(canvas: &Canvas, view: &PlayerView<'_>, lag: f32) {
    let Some(near) = approach(view) else { return };
    canvas.circle(
        near.centre,
        near.radius,
        1.0,
        if near.hitch.is_none() { ACCENT } else { AMBER }.gamma_multiply(0.5),
    );
    if near.hitch.is_none() {
        let player = view.player;
        let centre = player.motion().after(-lag).position;
        let radius = player.radius() + 22.0 / canvas.zoom();
        canvas.circle(centre, radius, 5.0, ACCENT.gamma_multiply(0.2));
        canvas.arc(centre, radius, [-FRAC_PI_2, near.progress * TAU - FRAC_PI_2], 5.0, ACCENT);
    }
}

pub(super) fn prompt(shell: &Shell, view: &PlayerView<'_>) -> Option<(String, Color32)> {
    // No warning is shown for a wreck that the ship merely passes, or for anything that the autopilot flies over.
    let is_meant = |near: &Approach| {
        matches!(near.hitch, None | Some(Hitch::TooDeep))
            || (near.berth != Berth::Wreck && view.goal.is_none())
    };
    let near = approach(view).filter(is_meant)?;
    let text = &shell.text;
    let berth = match near.berth {
        Berth::Station => "station",
        Berth::Orbit => "orbit",
        Berth::Ship(_) => "ship",
        Berth::Wreck => "wreck",
        Berth::Site => "site",
    };
    match near.hitch {
        None => Some((text.get(&format!("space-mooring-{berth}")), ACCENT)),
        Some(Hitch::Speed) => {
            let slow = Message::new(format!("space-slow-for-{berth}"))
                .with("brake", actions::called(shell, &actions::BRAKE));
            Some((text.say(&slow), AMBER))
        }
        Some(Hitch::Refused(why)) => Some((words::of(text, "refusal", why), HOSTILE)),
        Some(Hitch::TooDeep) => {
            Some((crate::leads::state(text, view, view.captain.lead_in(view.here)?), AMBER))
        }
        Some(Hitch::Fighting | Hitch::JustLeft) => None,
    }
}
