//! The campaign's fields, and the field of each week.

use sim::Random;

use crate::{Cell, Layout, Logic, Plot, Rule, Shape, Step, Variant};

pub const CAMPAIGN_FIELDS: usize = 60;

/// A line for each field: its name, shape, rule and hardest step, and its rows joined by `/`.
const CAMPAIGN: &str = include_str!("campaign.txt");

#[derive(Clone, Debug)]
pub struct Mission {
    pub name: &'static str,
    pub layout: Layout,
    pub hardest: Step,
}

/// The campaign's field with this number, from 1.
pub fn mission(number: usize) -> Option<Mission> {
    let mut words = CAMPAIGN.lines().nth(number.checked_sub(1)?)?.split_whitespace();
    let [name, shape, rule, hardest, rows] = [(); 5].map(|()| words.next().unwrap_or_default());
    let variant =
        Variant::all().find(|variant| variant.shape.name() == shape && variant.rule.name() == rule)?;
    let plots: Vec<Plot> = rows.chars().filter_map(Plot::of_symbol).collect();
    let height = rows.split('/').count();
    Some(Mission {
        name,
        layout: Layout::designed((plots.len() / height) as u32, height as u32, variant, &plots).ok()?,
        hardest: Step::ALL.into_iter().find(|step| step.name() == hardest)?,
    })
}

/// The name of the generator of weekly fields. Its boards never change; another would need a new name.
pub const WEEKLY_GENERATOR: &str = "weekly-1";

/// Fifteen weeks go through every shape under every rule but the classic one.
pub fn weekly_variant(week: u32) -> Variant {
    Variant { shape: Shape::ALL[week as usize % 5], rule: Rule::ALL[1 + week as usize % 3] }
}

/// The field of a week, counted from the one that began on 1970-01-05: the first of a stream of random ones that logic
/// clears, and that needs more than one number at a time. Those are facts about the board, not about the solver.
pub fn weekly(week: u32) -> Layout {
    let variant = weekly_variant(week);
    let [width, height] = if variant.shape == Shape::Triangle { [22, 9] } else { [16, 12] };
    let mines_in_100 = match variant.rule {
        Rule::Liar => 13,
        Rule::Fog => 16,
        Rule::Classic | Rule::Fair => 19,
    };
    let mut random = Random::new(0x3EE6_0001_0000_0000 | u64::from(week));
    let mut place = || Cell::new(random.below(width) as i32, random.below(height) as i32);
    let ponds = [place(), place(), place()];
    let is_pond = |cell: Cell| ponds.iter().any(|pond| pond.x.abs_diff(cell.x) + pond.y.abs_diff(cell.y) < 2);
    loop {
        let plot = |at: u32| {
            let is_mine = random.below(100) < mines_in_100;
            let is_given = random.below(100) < 5;
            let is_twisted = variant.rule.twist_odds().is_some_and(|odds| random.below(odds) == 0);
            if is_pond(Cell::new((at % width) as i32, (at / width) as i32)) {
                Plot::Hole
            } else if is_mine {
                Plot::Mine
            } else {
                Plot::Safe { is_given, is_twisted }
            }
        };
        let plots: Vec<Plot> = (0..width * height).map(plot).collect();
        let layout = Layout::designed(width, height, variant, &plots).expect("the sides are allowed");
        if matches!(Logic::of(&layout, None), Logic::Clears(Step::Two | Step::Chain | Step::Count)) {
            return layout;
        }
    }
}
