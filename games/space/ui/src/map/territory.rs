//! The factions' territories, as the player last heard of them, over the clouds of the galaxy.
//!
//! Each star pulls the space around it to its owner, and a border runs where two owners pull equally hard.

use arcade_ui::picture::{self, Shader};
use egui::{Color32, Id, Rect};
use glam::Vec3;
use sim::Vec2;
use space_player::{FactionId, PlayerView, Square};

use super::SIDE;
use super::chart::{paled, square_at, star_of};
use crate::look::{self, Ink};
use crate::scenery::Canvas;
use crate::scenery::noise::{clouds, ramp, texel, tint};

/// How far a star's pull reaches, in sectors.
const PULL: f32 = 0.5;
/// A border is drawn where its owner leads by this share of the pull, which leaves a gap between two neighbours.
const INSET: f32 = 0.14;
/// Borders are traced on a grid with this many steps to a sector.
const STEPS: i32 = 8;
const TEXELS: usize = 512;

#[derive(Clone, Copy)]
struct Star {
    /// In sectors.
    place: Vec2,
    owner: FactionId,
    flag: Vec3,
    gas: Vec3,
}

#[derive(Clone)]
struct Stars {
    size: i16,
    /// Row by row.
    stars: Vec<Star>,
}

struct Claim {
    /// A star of the owner that pulls hardest.
    star: Star,
    /// By how much that owner leads, from 0 to 1.
    lead: f32,
    gas: Vec3,
}

impl Stars {
    fn of(view: &PlayerView<'_>) -> Self {
        let size = i16::from(view.chart.extent.size);
        let star = |square: Square| {
            let owner =
                view.captain.knowledge().bulletin(square).map_or(FactionId::FREE, |known| known.owner);
            let flag = tint(look::of_faction(view.chart, owner));
            Star {
                place: star_of(view, square) / SIDE,
                owner,
                flag,
                gas: if view.captain.hearsay_of(square).is_some() {
                    Vec3::ZERO
                } else {
                    tint(look::of_sector(view.chart[square].kind))
                },
            }
        };
        Self { size, stars: (0..size * size).map(|at| star(Square(at % size, at / size))).collect() }
    }

    /// Beyond the rim there are dark stars that nobody owns.
    fn star(&self, column: i16, row: i16) -> Star {
        if (0..self.size).contains(&column) && (0..self.size).contains(&row) {
            self.stars[(row * self.size + column) as usize]
        } else {
            Star {
                place: Vec2::new(column.into(), row.into()),
                owner: FactionId::FREE,
                flag: Vec3::ZERO,
                gas: Vec3::ZERO,
            }
        }
    }

    /// `place` is in sectors.
    fn claim(&self, place: Vec2) -> Claim {
        let near: [(Star, f32); 9] = std::array::from_fn(|at| {
            let star = self
                .star(place.x.round() as i16 + at as i16 % 3 - 1, place.y.round() as i16 + at as i16 / 3 - 1);
            (star, (-star.place.distance_squared(place) / (PULL * PULL)).exp())
        });
        let pull_of = |owner: FactionId| {
            near.iter().filter(|(star, _)| star.owner == owner).map(|(_, pull)| pull).sum::<f32>()
        };
        let total: f32 = near.iter().map(|(_, pull)| pull).sum();
        let pulls = near.map(|(star, _)| (star, pull_of(star.owner)));
        let (star, most) =
            pulls.into_iter().fold(pulls[0], |best, next| if next.1 > best.1 { next } else { best });
        let rival = pulls
            .iter()
            .filter(|(other, _)| other.owner != star.owner)
            .map(|&(_, pull)| pull)
            .fold(0.0, f32::max);
        Claim {
            star,
            lead: (most - rival) / total,
            gas: near.iter().map(|&(star, pull)| star.gas * pull).sum::<Vec3>() / total,
        }
    }

    fn shader(self, seed: u64, ink: Ink) -> Shader {
        let gas = clouds(seed, 0.55, 5);
        let size = f32::from(self.size);
        Box::new(move |point| {
            let place = point * (size + 2.0) / 2.0 + (size - 1.0) / 2.0;
            let claim = self.claim(place);
            let is_owned = f32::from(claim.star.owner != FactionId::FREE);
            let wash = is_owned
                * ramp(INSET - 0.08, INSET + 0.08, claim.lead)
                * (0.09 + 0.15 * ramp(1.0, 0.2, claim.lead));
            if ink == Ink::Pen {
                return texel(claim.star.flag * wash * 1.5, wash * 1.5);
            }
            let thickness = 0.03 + 0.3 * ramp(-0.3, 0.8, gas.get_noise_2d(place.x, place.y));
            texel(claim.gas * thickness * (1.0 - 0.4 * is_owned * claim.lead) + claim.star.flag * wash, wash)
        })
    }
}

struct Stretch {
    ends: [Vec2; 2],
    colour: Color32,
}

pub(super) struct Territories {
    stars: Stars,
    name: Id,
    borders: Vec<Stretch>,
}

/// Where a level crosses zero on the sides of one cell. `corners` go round it.
fn crossings(corners: [(Vec2, f32); 4]) -> Vec<Vec2> {
    let sides = (0..4).map(|at| (corners[at], corners[(at + 1) % 4]));
    let crossed = sides.filter(|((_, from), (_, to))| (*from > 0.0) != (*to > 0.0));
    crossed.map(|((start, from), (end, to))| start.lerp(end, from / (from - to))).collect()
}

impl Territories {
    pub(super) fn of(view: &PlayerView<'_>) -> Self {
        let stars = Stars::of(view);
        let width = (i32::from(stars.size) + 1) * STEPS + 1;
        let place = |at: i32| Vec2::new((at % width) as f32, (at / width) as f32) / STEPS as f32 - 1.0;
        let claims: Vec<Claim> = (0..width * width).map(|at| stars.claim(place(at))).collect();
        let mut borders = Vec::new();
        for cell in (0..width * (width - 1)).filter(|cell| cell % width < width - 1) {
            let corners = [cell, cell + 1, cell + width + 1, cell + width]
                .map(|at| (place(at) * SIDE, &claims[at as usize]));
            let mut owners = corners.map(|(_, claim)| claim.star.owner);
            sim::sort_by(&mut owners, Ord::cmp);
            for same in owners.chunk_by(|one, other| one == other).filter(|same| same[0] != FactionId::FREE) {
                let level = |claim: &Claim| {
                    if claim.star.owner == same[0] { claim.lead - INSET } else { -claim.lead - INSET }
                };
                for &ends in crossings(corners.map(|(at, claim)| (at, level(claim)))).as_chunks::<2>().0 {
                    let heard =
                        view.captain.knowledge().bulletin(square_at(ends[0])).map_or(0, |known| known.time);
                    borders.push(Stretch {
                        ends,
                        colour: paled(look::of_faction(view.chart, same[0]), view, heard),
                    });
                }
            }
        }
        let owners: Vec<FactionId> = stars.stars.iter().map(|star| star.owner).collect();
        Self {
            name: Id::unique((
                "territories",
                view.chart.seed,
                format!("{owners:?}"),
                view.captain.hearsay().len(),
            )),
            stars,
            borders,
        }
    }

    pub(super) fn paint(&self, canvas: &Canvas, seed: u64) {
        let shader = || self.stars.clone().shader(seed, canvas.ink);
        let clouds = picture::prepare(canvas.painter.ctx(), self.name.with(canvas.ink as u8), TEXELS, shader);
        let [first, last] =
            [-1.5, f32::from(self.stars.size) + 0.5].map(|edge| canvas.place(Vec2::splat(edge * SIDE)));
        picture::paint(&canvas.painter, clouds, Rect::from_min_max(first, last));
        for stretch in self.borders.iter().filter(|stretch| canvas.shows(stretch.ends[0], SIDE)) {
            canvas.painter.line_segment(
                stretch.ends.map(|end| canvas.place(end)),
                (1.6, canvas.ink.line(stretch.colour)),
            );
        }
    }
}
