//! Choosing a target by pointing at it on the planet.

use arcade_ui::{Text, theme};
use egui::{Align2, Color32, Pos2, Response};
use space_player::{Assault, PlayerView};

use super::sites;
use crate::look::AMBER;
use crate::scenery::Canvas;
use crate::words;

/// A site is picked from this many points away, which is enough for a finger however small it is drawn.
const REACH: f32 = 36.0;

/// The standing site that is nearest to a point of the screen, if any is near.
fn site_at(canvas: &Canvas, view: &PlayerView<'_>, assault: &Assault, point: Pos2) -> Option<usize> {
    let planet = view.sector.planet;
    let distance =
        |site: usize| canvas.place(sites::middle_of(assault.place_of(planet, site))).distance(point);
    let standing = (0..planet.works().len()).filter(|&site| planet.works()[site].stands());
    standing
        .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
        .filter(|&site| distance(site) < REACH)
}

/// Writes a site's name on the planet, just inside where it stands.
fn label(
    canvas: &Canvas,
    text: &Text,
    view: &PlayerView<'_>,
    assault: &Assault,
    site: usize,
    colour: Color32,
) {
    let planet = view.sector.planet;
    let Some(built) = planet.works().get(site) else { return };
    let galley = canvas.painter.layout_no_wrap(
        words::of(text, "site", built.site),
        theme::bold(16.0),
        canvas.ink.line(colour),
    );
    let at = assault.place_of(planet, site);
    let inward = -crate::scenery::canvas::flat(at.normalize_or_zero());
    let middle =
        canvas.place(at) + inward * (galley.size() / 2.0 + egui::Vec2::splat(30.0 * canvas.zoom() + 6.0));
    let rect = Align2::CENTER_CENTER.anchor_size(middle, galley.size());
    canvas.label(rect, galley);
}

/// Names the target and the site under the pointer. Returns a site that has been clicked or tapped.
pub(super) fn pick(
    canvas: &Canvas,
    field: &Response,
    text: &Text,
    view: &PlayerView<'_>,
    assault: &Assault,
) -> Option<usize> {
    let pointed = field
        .interact_pointer_pos()
        .or(field.hover_pos())
        .and_then(|point| site_at(canvas, view, assault, point));
    if !view.sector.planet.is_beaten() {
        label(canvas, text, view, assault, assault.target(), AMBER);
    }
    if let Some(site) = pointed.filter(|&site| site != assault.target()) {
        canvas.circle(sites::middle_of(assault.place_of(view.sector.planet, site)), 42.0, 1.5, theme::INK);
        label(canvas, text, view, assault, site, theme::INK);
    }
    pointed.filter(|_| field.clicked())
}
