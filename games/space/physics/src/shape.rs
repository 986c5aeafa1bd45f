//! A convex outline around a centre of mass.

use parry2d::mass_properties::MassProperties;
use parry2d::math::Pose;
use parry2d::query::{Ray, RayCast};
use parry2d::shape::ConvexPolygon;
use sim::Vec2;

use crate::Motion;
use crate::touch::contact;

#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) polygon: ConvexPolygon,
    radius: f32,
    inertia_per_mass: f32,
}

impl Shape {
    /// The convex hull of `points`, with its centre of mass at their origin. `None` if it has no area.
    pub fn around(points: &[Vec2]) -> Option<Self> {
        let polygon = ConvexPolygon::from_convex_hull(points)?;
        let mass = MassProperties::from_convex_polygon(1.0, polygon.points());
        Some(Self {
            radius: polygon.points().iter().map(|point| point.length()).fold(0.0, f32::max),
            inertia_per_mass: mass.principal_inertia() / mass.mass() + mass.local_com.length_squared(),
            polygon,
        })
    }

    /// Like [`Self::around`], but moved onto its own centroid and scaled to `area`.
    pub fn of_area(points: &[Vec2], area: f32) -> Option<Self> {
        let mass =
            MassProperties::from_convex_polygon(1.0, ConvexPolygon::from_convex_hull(points)?.points());
        let scale = (area / mass.mass()).sqrt();
        Self::around(&points.iter().map(|&point| (point - mass.local_com) * scale).collect::<Vec<_>>())
    }

    pub fn corners(&self) -> &[Vec2] {
        self.polygon.points()
    }

    /// The radius of the smallest circle around the centre that holds the shape.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    pub(crate) fn inertia_per_mass(&self) -> f32 {
        self.inertia_per_mass
    }

    /// How much of `path` a point at `from` travels before it strikes: 0 if it starts inside.
    pub fn strike(&self, motion: &Motion, from: Vec2, path: Vec2) -> Option<f32> {
        let from = from - motion.position;
        let nearest = from + path * (-from.dot(path) / path.length_squared().max(1e-6)).clamp(0.0, 1.0);
        if nearest.length_squared() > self.radius * self.radius {
            return None;
        }
        self.polygon.cast_ray(&Pose::rotation(motion.angle), &Ray::new(from, path), 1.0, true)
    }

    /// How deep two shapes overlap, or zero if they do not.
    pub fn overlap(&self, motion: &Motion, other: &Self, other_motion: &Motion) -> f32 {
        if motion.position.distance(other_motion.position) > self.radius + other.radius {
            return 0.0;
        }
        contact([self, other], [motion, other_motion], 0.0).map_or(0.0, |contact| (-contact.gap()).max(0.0))
    }
}
