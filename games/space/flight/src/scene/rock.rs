//! Asteroids and wrecks: what they are made of, and what they break into.

use std::f32::consts::{PI, TAU};

use serde::{Deserialize, Serialize};
use sim::{Random, Vec2};
use space_content::dice::{direction, two_dice};
use space_content::{Entry, Hull};
use space_news::Good;
use space_objects::{Lot, ShipId};
use space_physics::{Motion, Shape};

use super::Loot;

/// A rock counts as a [`Size`] if its radius is at least this share of that size's radius.
const SIZE_MARGIN: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Material {
    Rock,
    Ice,
    Wreck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    Small,
    Medium,
    Large,
    Huge,
}

impl Size {
    pub const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// The least radius of a new rock of this size. The most is a quarter more.
    pub fn radius(self) -> f32 {
        [16.0, 32.0, 64.0, 128.0][self as usize]
    }
}

/// All that a rock's outline and mass follow from.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// The seed of an octagon, and the radius of a circle of the same area.
    Rock(u16, f32),
    Ice(u16, f32),
    Wreck(Entry<Hull>),
}

impl Form {
    pub fn stone(material: Material, radius: f32, random: &mut Random) -> Self {
        let seed = random.bits() as u16;
        let radius = radius.floor();
        if material == Material::Ice { Self::Ice(seed, radius) } else { Self::Rock(seed, radius) }
    }

    /// Rolls 2d6 for the material, and again for the size.
    pub(super) fn roll(ice_bonus: u32, random: &mut Random) -> Self {
        let material = if two_dice(random) + ice_bonus >= 9 { Material::Ice } else { Material::Rock };
        let size = match two_dice(random) {
            ..=6 => Size::Small,
            7..=8 => Size::Medium,
            9..=10 => Size::Large,
            _ => Size::Huge,
        };
        Self::stone(material, size.radius() * random.between(1.0, 1.25), random)
    }

    pub(crate) fn shape(&self) -> Option<Shape> {
        let (seed, radius) = match *self {
            Self::Rock(seed, radius) | Self::Ice(seed, radius) => (seed, radius),
            Self::Wreck(ref hull) => return Some(hull.shape.clone()),
        };
        let mut random = Random::new(seed.into());
        let octagon = || {
            let squash = Vec2::new(1.0, random.between(0.72, 1.0));
            let mut corner = |at| {
                Vec2::from_angle((at as f32 + random.between(-0.33, 0.33)) * TAU / 8.0)
                    * random.between(0.86, 1.0)
            };
            Shape::of_area(&(0..8).map(|at| corner(at) * squash).collect::<Vec<_>>(), PI * radius * radius)
        };
        // A corner that would make a hollow is left out of the shape, which is then drawn anew.
        (4.0..=400.0)
            .contains(&radius)
            .then(|| std::iter::repeat_with(octagon).flatten().find(|shape| shape.corners().len() == 8))?
    }
}

#[derive(Clone, Debug)]
pub struct Rock {
    pub(crate) form: Form,
    pub(crate) shape: Shape,
    pub(crate) motion: Motion,
    pub(crate) damage: f32,
    /// Its number among the rocks that the sector's seed gives.
    pub(crate) native: Option<u16>,
    /// The ship that last struck or shot it.
    pub(crate) moved_by: Option<ShipId>,
    /// It has left the path that the seed gives it.
    pub(crate) strayed: bool,
}

impl Rock {
    pub fn new(form: Form, motion: Motion) -> Self {
        let shape = form.shape().expect("the game makes only rocks of possible sizes");
        Self { form, shape, motion, damage: 0.0, native: None, moved_by: None, strayed: true }
    }

    /// Adrift at `position`. Ice is the lighter, and so drifts and spins the faster.
    pub fn adrift(form: Form, position: Vec2, random: &mut Random) -> Self {
        let mut rock = Self::new(form, Motion::at(position));
        let liveliness =
            if rock.material() == Material::Ice { 1.5 } else { 1.0 } / (rock.radius() / 16.0).sqrt();
        rock.motion.velocity = direction(random) * random.between(6.0, 26.0) * liveliness;
        rock.motion.angle = random.between(-PI, PI);
        rock.motion.spin = random.between(-0.6, 0.6) * liveliness;
        rock
    }

    pub fn damage(&self) -> f32 {
        self.damage
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    pub fn material(&self) -> Material {
        match self.form {
            Form::Rock(..) => Material::Rock,
            Form::Ice(..) => Material::Ice,
            Form::Wreck(_) => Material::Wreck,
        }
    }

    pub fn radius(&self) -> f32 {
        match self.form {
            Form::Rock(_, radius) | Form::Ice(_, radius) => radius,
            Form::Wreck(ref hull) => hull.shape.radius() * 0.7,
        }
    }

    pub fn size(&self) -> Size {
        Size::ALL
            .into_iter()
            .rev()
            .find(|size| self.radius() >= size.radius() * SIZE_MARGIN)
            .unwrap_or(Size::Small)
    }

    pub fn mass(&self) -> f32 {
        match self.form {
            Form::Rock(_, radius) => 0.012 * PI * radius * radius,
            Form::Ice(_, radius) => 0.006 * PI * radius * radius,
            Form::Wreck(ref hull) => hull.tonnes as f32,
        }
    }

    pub fn hit_points(&self) -> f32 {
        let toughness = match self.material() {
            Material::Rock => 0.2,
            Material::Ice => 0.14,
            Material::Wreck => 0.4,
        };
        toughness * self.radius() * self.radius().sqrt()
    }

    /// Pieces of `radius`, but always of a smaller size, that fly apart along `axes` and keep the rock's drift.
    fn pieces(&self, radius: f32, distance: f32, axes: &[Vec2], random: &mut Random) -> Vec<Self> {
        let radius = radius.min(self.size().radius() * SIZE_MARGIN - 1.0);
        let speed = 130.0 / radius.sqrt() * random.between(1.0, 1.6);
        let piece = |&axis: &Vec2| {
            let form = Form::stone(self.material(), radius, random);
            let mut piece = Self::adrift(form, self.motion.position + axis * distance, random);
            piece.motion.velocity = self.motion.velocity + axis * speed;
            piece.moved_by = self.moved_by;
            piece
        };
        axes.iter().map(piece).collect()
    }

    /// Two halves, on either side of a blow that came along `direction`.
    pub(super) fn split(&self, direction: Vec2, random: &mut Random) -> Vec<Self> {
        self.pieces(self.radius() * 0.69, self.radius() * 0.8, &[direction.perp(), -direction.perp()], random)
    }

    /// What is left when its hit points are gone: three smaller rocks, or something to scoop up.
    pub(super) fn shatter(&self, square: space_news::Square, random: &mut Random) -> (Vec<Self>, Vec<Loot>) {
        let first = direction(random);
        let axes = |count: u32| {
            (0..count).map(move |at| first.rotate(Vec2::from_angle(at as f32 * TAU / count as f32)))
        };
        let (good, lumps) = match self.material() {
            Material::Wreck => (Good::SCRAP, (self.mass() as u32 / 12).clamp(1, 10)),
            _ if self.size() > Size::Small => {
                let pieces = self.pieces(
                    self.radius() * 0.5,
                    self.radius() * 0.68,
                    &axes(3).collect::<Vec<_>>(),
                    random,
                );
                return (pieces, Vec::new());
            }
            Material::Rock => (Good::ORE, 1),
            Material::Ice => (Good::ICE, 1),
        };
        let lump = |axis: Vec2| Loot {
            lot: Lot::mined(good, square),
            position: self.motion.position,
            velocity: self.motion.velocity + axis * 50.0,
        };
        (Vec::new(), axes(lumps).map(lump).collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn the_dice_decide_material_and_size_and_rock_is_heavier_and_slower() {
        let mut random = Random::new(1);
        let rocks: Vec<Rock> =
            (0..7200).map(|_| Rock::adrift(Form::roll(0, &mut random), Vec2::ZERO, &mut random)).collect();
        let in_36 = |test: &dyn Fn(&Rock) -> bool| {
            (rocks.iter().filter(|rock| test(rock)).count() as f32 / 200.0).round()
        };
        assert_eq!(in_36(&|rock| rock.material() == Material::Ice), 10.0);
        assert_eq!(Size::ALL.map(|size| in_36(&|rock| rock.size() == size)), [15.0, 11.0, 7.0, 3.0]);
        assert_eq!(in_36(&|rock| rock.motion.spin > 0.0), 18.0);
        assert!(rocks.iter().all(|rock| rock.shape.corners().len() == 8));

        let [rock, ice] = [Material::Rock, Material::Ice].map(|material| {
            let of_it: Vec<&Rock> = rocks.iter().filter(|rock| rock.material() == material).collect();
            let mean = |value: fn(&Rock) -> f32| {
                of_it.iter().map(|rock| value(rock)).sum::<f32>() / of_it.len() as f32
            };
            (mean(Rock::mass), mean(|rock| rock.motion.spin.abs()))
        });
        assert!(rock.0 > 1.5 * ice.0 && ice.1 > 1.3 * rock.1);
    }

    /// Breaks `rock` all the way down, and returns the tonnes that there are to scoop up.
    fn grind(rock: &Rock, random: &mut Random) -> u32 {
        let (mut pieces, loot) = rock.shatter(space_news::Square(0, 0), random);
        if rock.size() == Size::Huge && random.below(2) == 0 {
            pieces = rock.split(Vec2::X, random);
        }
        let tonnes: u32 = loot.iter().map(|lump| lump.lot.tonnes).sum();
        assert!(pieces.iter().map(Rock::mass).sum::<f32>() + tonnes as f32 <= rock.mass());
        assert!(pieces.iter().all(|piece| piece.size() < rock.size() && piece.material() == rock.material()));
        pieces.iter().fold(tonnes, |sum, piece| sum + grind(piece, random))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn fragments_and_ore_never_outweigh_their_parent(seed: u64) {
            let mut random = Random::new(seed);
            for form in space_content::Content::base().hulls().iter().cloned().map(Form::Wreck).chain([Form::roll(0, &mut random)]) {
                let rock = Rock::new(form, Motion::default());
                prop_assert!((1..=rock.mass() as u32).contains(&grind(&rock, &mut random)));
            }
        }
    }
}
