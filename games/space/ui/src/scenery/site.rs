//! A hidden site, once it has been sighted: fragments round a core, in a pattern that goes by its kind.

use sim::{Random, Vec2};
use space_player::{LeadState, PlayerView};

use super::Canvas;
use super::canvas::ring;
use crate::look::{STEEL, WARP};

pub(super) fn paint(canvas: &Canvas, view: &PlayerView<'_>, seconds: f32) {
    let Some(lead) = view.captain.lead_in(view.here).filter(|lead| lead.state == LeadState::Sighted) else {
        return;
    };
    let reach = view.tuning().secrets.berth_px;
    if !canvas.shows(lead.at, 1.5 * reach) {
        return;
    }
    let mut random = Random::new(
        lead.kind.bytes().fold(0, |seed: u64, letter| seed.wrapping_mul(31).wrapping_add(letter.into())),
    );
    let is_open = lead.is_open(view.now, view.content);
    let colour = if is_open { WARP } else { STEEL };
    if is_open {
        canvas.glow(lead.at, reach * (1.2 + 0.1 * seconds.sin()), colour.gamma_multiply(0.35));
        canvas.circle(lead.at, reach, 1.0, colour.gamma_multiply(0.3));
    }
    let sides = 3 + random.below(5);
    let core: Vec<Vec2> = ring(Vec2::ZERO, 78.0, 2 * sides, 0.05 * seconds)
        .map(|out| lead.at + out * random.between(0.72, 1.0))
        .collect();
    canvas.solid(lead.at, &core, STEEL);
    for stroke in lead.site(view.content).iter().flat_map(|site| &site.icon) {
        let points: Vec<Vec2> =
            stroke.iter().map(|&(x, y)| lead.at + Vec2::new(x.into(), y.into()) * 3.4).collect();
        canvas.ray(&points, 2.0, colour);
    }
    for out in ring(Vec2::ZERO, 120.0, 4 + random.below(6), -0.03 * seconds) {
        let centre = lead.at + out * random.between(0.85, 1.2);
        let corners: Vec<Vec2> =
            ring(centre, random.between(8.0, 17.0), 3 + random.below(3), out.to_angle()).collect();
        canvas.solid(centre, &corners, STEEL);
    }
}
