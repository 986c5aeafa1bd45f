//! Trains the solver's judge from nothing, on the solver's own games, and writes it to the file that is named:
//!
//! `cargo run --release -p mines-rules --example train games/mines/rules/src/solver/judge.bin`
//!
//! Each round plays games with the judge as it is, and then fits it to the lessons of the latest rounds.

use std::collections::VecDeque;

use mines_rules::training::{FEATURES, Judge, Lesson, WIDTH, lessons};
use mines_rules::{Cell, FirstClick, Preset, Setup, Shape, Size, Variant};
use rayon::prelude::*;
use sim::Random;

const ROUNDS: u32 = 64;
/// The nth round plays n times this many games.
const GAMES: u64 = 500;
/// Far above the seeds that the solver is measured on.
const FIRST_SEED: u64 = 1 << 40;
const BATCH: usize = 512;
/// How many lessons are gone through for each new one.
const REPEATS: usize = 4;
const FIRST_RATE: f32 = 0.002;
/// A lesson that is not a sample has less noise, and counts for this many.
const EXACT_WEIGHT: f32 = 2.0;

/// A lesson without its many zeros.
struct Kept {
    features: Vec<(u8, f32)>,
    chance: f32,
    weight: f32,
}

impl From<Lesson> for Kept {
    fn from(lesson: Lesson) -> Self {
        let mut features: Vec<_> =
            (0..=u8::MAX).zip(lesson.features).filter(|feature| feature.1 != 0.0).collect();
        features.shrink_to_fit();
        Self { features, chance: lesson.chance, weight: if lesson.is_sample { 1.0 } else { EXACT_WEIGHT } }
    }
}

/// Most games are Expert. The rest have any shape, size and density that people play.
fn play(judge: &Judge, seed: u64) -> Option<Vec<Lesson>> {
    let mut random = Random::new(!seed);
    let mut size = Preset::Expert.size();
    if random.unit() < 0.12 {
        let width = 8 + random.below(33);
        let height = 8 + random.below(17);
        let mines = (width * height) as f32 * random.between(0.13, 0.24);
        size = Size::new(width, height, mines as u32)
            .ok()?
            .varied(Variant { shape: Shape::ALL[random.below(5) as usize], ..Variant::USUAL })
            .ok()?;
    }
    let (first_click, start) = if random.unit() < 0.7 {
        (FirstClick::Safe, Cell::new(0, 0))
    } else {
        (FirstClick::Opening, Cell::new(3, 3))
    };
    let layout = Setup::Random { size, first_click, seed }.layout_for(start, &|| false)?;
    Some(lessons(judge, &layout, start, &mut random))
}

/// Adds the gradient of the cross-entropy to `slope`, and returns the squared error.
fn add_slope(judge: &Judge, lesson: &Kept, slope: &mut Judge) -> f32 {
    let mut features = [0.0; FEATURES];
    for &(at, value) in &lesson.features {
        features[usize::from(at)] = value;
    }
    let verdict = judge.weigh(&features);
    let error = (verdict.chance - lesson.chance) * lesson.weight;
    let add = |sums: &mut [f32], blame: &[f32], input: f32| {
        sums.iter_mut().zip(blame).for_each(|(sum, blame)| *sum += blame * input);
    };
    add(&mut slope.third, &verdict.second, error);
    let mut second = judge.third;
    for (blame, &unit) in second.iter_mut().zip(&verdict.second) {
        *blame *= if unit > 0.0 { error } else { 0.0 };
    }
    add(&mut slope.second[WIDTH], &second, 1.0);
    let mut first = [0.0; WIDTH];
    for (at, &unit) in verdict.first.iter().enumerate().filter(|unit| *unit.1 > 0.0) {
        add(&mut slope.second[at], &second, unit);
        first[at] = judge.second[at].iter().zip(&second).map(|(weight, blame)| weight * blame).sum();
    }
    for &(at, value) in &lesson.features {
        add(&mut slope.first[usize::from(at)], &first, value);
    }
    (verdict.chance - lesson.chance).powi(2)
}

/// One step of Adam. `moments` are the running means of each weight's slope, and of its square.
fn step(judge: &mut Judge, mut slope: Judge, moments: &mut [(f32, f32)], rate: f32) {
    for ((weight, slope), (mean, square)) in judge.weights().zip(slope.weights()).zip(moments) {
        // The offset keeps the means out of the slow subnormal numbers.
        *mean += (*slope + 1e-12 - *mean) * 0.1;
        *square += (*slope * *slope + 1e-12 - *square) * 0.002;
        *weight -= rate * *mean / (square.sqrt() + 1e-3);
    }
}

fn main() -> std::io::Result<()> {
    let path = std::env::args().nth(1).expect("name the file to write");
    let mut random = Random::new(0);
    let mut judge = Judge::from_bytes(&[]);
    let mut moments = vec![(0.0, 1.0); judge.weights().map(|weight| *weight = random.normal() * 0.1).count()];
    let mut rounds: VecDeque<Vec<Kept>> = VecDeque::new();
    let mut next_seed = FIRST_SEED;
    for round in 1..=ROUNDS {
        let seeds = next_seed..next_seed + GAMES * u64::from(round);
        next_seed = seeds.end;
        let fresh = seeds.into_par_iter().filter_map(|seed| play(&judge, seed)).flatten_iter();
        rounds.push_front(fresh.map(Kept::from).collect());
        rounds.truncate(round.div_ceil(3) as usize);

        // The last round is gone through longer, to average out the noise.
        let steps = rounds[0].len() * REPEATS * if round == ROUNDS { 24 } else { 1 } / BATCH;
        let mut errors = [(0.0, 0.0); 2];
        for done in 0..steps {
            let mut slope = Judge::from_bytes(&[]);
            let batch: Vec<&Kept> = (0..BATCH)
                .map(|_| {
                    let lessons = &rounds[random.below(rounds.len() as u32) as usize];
                    &lessons[random.below(lessons.len() as u32) as usize]
                })
                .collect();
            for lesson in batch {
                let sum = &mut errors[usize::from(lesson.weight == 1.0)];
                *sum = (sum.0 + f64::from(add_slope(&judge, lesson, &mut slope)), sum.1 + 1.0);
            }
            step(
                &mut judge,
                slope,
                &mut moments,
                FIRST_RATE * (1.0 - done as f32 / steps as f32) / (1.0 + round as f32 / 16.0),
            );
        }
        let [exact, sampled] = errors.map(|(sum, count)| (sum / count).sqrt());
        println!("round {round}: {} lessons, errors of {exact:.4} and {sampled:.4}", rounds[0].len());
        std::fs::write(&path, judge.clone().into_bytes())?;
    }
    Ok(())
}
