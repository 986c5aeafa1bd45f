//! Marks drawn over the world: where the ship is going, where to shoot, and what lies off the screen.

use crate::tales;
use arcade_ui::{Text, theme};
use egui::{Color32, Rect};
use sim::Vec2;
use space_player::PlayerView;
use space_player::story;
use space_player::{Craft, Gun, Layer};

use crate::look::{self, ACCENT, AMBER};
use crate::scenery::Canvas;
use crate::scenery::canvas::{deep, flat, ring};
use crate::words;

/// `frame` is the part of the screen that the panes leave free. Arrows stand at its edge.
pub(super) fn paint(canvas: &Canvas, text: &Text, view: &PlayerView<'_>, frame: Rect, lag: f32) {
    let player = view.player;
    let planet = view.sector.planet;
    let here = player.motion().after(-lag).position;
    let point = 1.0 / canvas.zoom();
    let speed = player.motion().velocity.length();
    if speed > 12.0 && view.death.is_none() {
        let course = player.motion().velocity / speed;
        let tip = here + course * (player.radius() + (22.0 + speed * 0.22) * point);
        let chevron = [course.perp() - course, Vec2::ZERO, -course.perp() - course]
            .map(|offset| tip + offset * 6.0 * point);
        canvas.line(chevron, 2.0, ACCENT.gamma_multiply(0.75));
    }

    let mut arrows = Arrows { canvas, text, frame, here, taken: Vec::new() };
    if let Some(goal) = view.goal {
        let at = goal.seen_from(view.here);
        canvas.circle(at, 14.0 * point, 2.0, AMBER);
        let lead = view.captain.lead_in(goal.sector).filter(|lead| lead.at == goal.at);
        let name =
            lead.map_or_else(|| view.chart[goal.sector].name.clone(), |lead| crate::leads::name(text, lead));
        arrows.point_at(at, 0.0, Some(&name), AMBER);
    }
    // Of the tales that lead to other sectors, only the latest is pointed at.
    let is_far_tale = |run: &&space_player::Run| {
        !run.pages.is_empty() && story::goal_of(view, run).is_some_and(|goal| goal.sector != view.here)
    };
    let latest = view.career.stories().filter(is_far_tale).last();
    for run in view.career.stories().filter(|run| !is_far_tale(run)).chain(latest) {
        let Some(at) = story::goal_of(view, run).map(|goal| goal.seen_from(view.here)) else { continue };
        let is_opening = view.career.opening().is_some_and(|opening| opening.story == run.story);
        let (name, colour) = if is_opening {
            (text.get("space-this-way"), AMBER)
        } else {
            (tales::title_of(text, run.story), theme::GOOD)
        };
        canvas.outline(&ring(at, 46.0 * point, 4, 0.0).collect::<Vec<_>>(), 1.5, colour.gamma_multiply(0.7));
        arrows.point_at(at, 0.0, Some(&name), colour);
    }
    for craft in view.sensors.ships() {
        let at = craft.motion().after(-lag).position;
        let colour = look::of_craft(view, craft);
        let targeted = Some(craft.id()) == player.target();
        if targeted {
            paint_target(canvas, player, craft, at, colour);
        }
        if craft.ticks_since_harm() < 300 && canvas.shows(at, 0.0) {
            paint_health(canvas, craft, at);
        }
        let is_pod = craft.ship().hull().role == space_player::Role::Pod;
        if targeted || is_pod || (craft.is_hostile_to(player) && !craft.ship().is_disabled()) {
            arrows.point_at(at, craft.radius(), (targeted || is_pod).then_some(craft.ship().name()), colour);
        }
    }
    for caller in view.callers.iter().filter(|caller| !caller.is_jammed) {
        arrows.point_at(
            caller.craft.position(),
            caller.craft.radius(),
            Some(&text.get("space-call-winding-up")),
            look::HOSTILE,
        );
    }
    if let Some(lead) = view.captain.lead_in(view.here).filter(|lead| lead.is_open(view.now, view.content)) {
        arrows.point_at(lead.at, 0.0, Some(&crate::leads::name(text, lead)), look::WARP);
    }
    for found in &view.boxes {
        arrows.point_at(found.position, 0.0, Some(&text.get("space-black-box")), look::FLAME);
    }
    let sector = &view.sector;
    if sector.station.is_some() {
        let name = words::station(text, sector);
        let colour = look::of_faction(view.chart, sector.owner);
        arrows.point_at(sector.place.station, space_player::STATION_RADIUS, Some(&name), colour);
    }
    arrows.point_at(planet.position(), planet.radius(), Some(planet.name()), look::of_planet(planet.kind()));
}

fn paint_target(canvas: &Canvas, player: &Craft, target: &Craft, at: Vec2, colour: Color32) {
    let point = 1.0 / canvas.zoom();
    let half = target.radius() + 8.0 * point;
    for corner in ring(Vec2::ZERO, 1.0, 4, std::f32::consts::FRAC_PI_4).map(Vec2::signum) {
        let tip = at + corner * half;
        let arm = corner * 9.0 * point;
        canvas.line([tip - arm.with_y(0.0), tip, tip - arm.with_x(0.0)], 2.0, colour);
    }
    // The lead marker is for the first gun that has to be aimed. It is filled while that gun is on target.
    let Some((_, weapon, mount)) = player
        .ship()
        .weapons()
        .min_by_key(|(_, weapon, _)| (weapon.gun == Gun::Missile, weapon.gun.is_ordnance()))
    else {
        return;
    };
    if target.distance_to(player) < weapon.range * 1.5 && !target.ship().is_disabled() {
        let lead = at + player.lead(target, weapon.speed) - target.position();
        canvas.line([at, lead], 1.0, colour.gamma_multiply(0.35));
        canvas.outline(&ring(lead, 8.0 * point, 4, 0.0).collect::<Vec<_>>(), 1.5, AMBER);
        if player.solution(&weapon, mount, target).is_some() {
            canvas.dot(lead, 3.5, AMBER);
        }
    }
}

fn paint_health(canvas: &Canvas, craft: &Craft, at: Vec2) {
    let point = 1.0 / canvas.zoom();
    let bars =
        [(craft.ship().share_left(Layer::Shield), Layer::Shield), (craft.ship().health(), Layer::Hull)];
    for (row, (share, layer)) in (0u8..).zip(bars) {
        let left = at + Vec2::new(-20.0 * point, craft.radius() + (16.0 + 5.0 * f32::from(row)) * point);
        canvas.line([left, left + Vec2::X * 40.0 * point], 3.0, look::of_layer(layer).gamma_multiply(0.2));
        canvas.line([left, left + Vec2::X * 40.0 * point * share.max(0.001)], 3.0, look::of_layer(layer));
    }
}

struct Arrows<'a> {
    canvas: &'a Canvas,
    text: &'a Text,
    frame: Rect,
    here: Vec2,
    /// The areas of the labels drawn so far. A label that would overlap one is left out.
    taken: Vec<Rect>,
}

impl Arrows<'_> {
    /// Points at something, unless it is on the screen.
    fn point_at(&mut self, at: Vec2, radius: f32, name: Option<&str>, colour: Color32) {
        let canvas = self.canvas;
        let origin = self.canvas.place(self.here);
        if canvas.shows(at, radius * 0.6) {
            return;
        }
        let way = (at - self.here).normalize_or(Vec2::X);
        let room =
            Vec2::select(way.cmpgt(Vec2::ZERO), deep(self.frame.max - origin), deep(origin - self.frame.min));
        let tip = origin + flat(way * (room / way.abs().max(Vec2::splat(1e-3))).min_element());
        let corners = [Vec2::ZERO, way.perp() * 7.0 - way * 14.0, way.perp() * -7.0 - way * 14.0]
            .map(|offset| tip + flat(offset));
        canvas.painter.add(egui::Shape::convex_polygon(
            corners.into(),
            canvas.ink.line(colour),
            egui::Stroke::NONE,
        ));
        let Some(name) = name else { return };
        let label = format!("{name} {}", words::distance(self.text, at.distance(self.here) - radius));
        let galley = canvas.painter.layout_no_wrap(label, theme::reading(16.0), canvas.ink.line(colour));
        let inside = self.frame.shrink2(galley.size() / 2.0 + egui::vec2(18.0, 16.0));
        let centre = tip.max(inside.min).min(inside.max);
        let mut place = Rect::from_center_size(centre, galley.size());
        // The camera leads a fast ship, which can bring the ship as far out as the labels.
        let ship = Rect::from_center_size(origin, egui::Vec2::splat(56.0));
        if place.intersects(ship) {
            place = place.translate(egui::vec2(0.0, ship.bottom() - place.top()));
        }
        if !self.taken.iter().any(|taken| taken.intersects(place)) {
            self.taken.push(place);
            canvas.label(place, galley);
        }
    }
}
