//! The jobs on offer at the port where the player is.

use sim::Random;
use space_content::dice::stream;
use space_content::story::{Story, StoryKind};
use space_news::Square;

use super::casting::OfferingPort;
use super::conditions;
use crate::state::Rest;
use crate::{PlayerView, Run};

/// The random numbers for a story's offer. They stay the same for one period (`spell`), so that docking again does not
/// change the offers.
pub(crate) fn dice_for(story: &Story, seed: u64, Square(x, y): Square, spell: u32) -> Random {
    stream(seed, &story.name, u64::from(spell) << 16 | (x as u64) << 8 | y as u64)
}

/// Whether an offer repeats an earlier run of its job: it is about the same fleet or, with no fleet, is from or to the
/// same port. Any run of a once-only job counts.
fn repeats(offer: &Rest, earlier: &Rest, story: &Story) -> bool {
    let is_same_job = match offer.subject {
        Some(fleet) => earlier.subject == Some(fleet),
        None => earlier.giver == offer.giver || earlier.place == offer.place,
    };
    earlier.story == offer.story && (is_same_job || story.once)
}

/// The percent that the port's faction adds to the pay for a job, for those done for it before.
pub fn raise(view: &PlayerView<'_>) -> u32 {
    let tuning = view.tuning().stories;
    let done = view.career.merit.iter().find(|&&(faction, _)| faction == view.sector.owner);
    done.map_or(0, |&(_, jobs)| jobs.min(tuning.most_raises) * tuning.raise_percent)
}

fn with_raise(view: &PlayerView<'_>, run: Run) -> Run {
    Run { pay: run.pay + run.pay / 100 * raise(view), ..run }
}

/// The port's offers: at most one for each story, in the content's order.
pub fn offers(view: &PlayerView<'_>) -> Vec<Run> {
    let (Some(port), Some(counter)) = (&view.port, view.counter()) else { return Vec::new() };
    if port.withholds_work() {
        return Vec::new();
    }
    let teller = OfferingPort::of(view, port.viewpoint);
    let under_way =
        view.career.jobs.iter().filter(|run| run.end.is_none()).map(|run| Rest::of(run, u32::MAX));
    let resting = view.career.rests.iter().filter(|rest| rest.until > view.now).cloned();
    let taken: Vec<Rest> = under_way.chain(resting).collect();
    let spell = view.now / view.tuning().stories.spell_seconds;
    let mut offers = Vec::new();
    for story in view.content.stories().iter().filter(|story| story.kind == StoryKind::Job) {
        let mut random = dice_for(story, view.chart.seed, view.here, spell);
        if random.unit() < story.chance.unwrap_or(1.0)
            && let Ok(run) = teller.cast(story, &mut random).map(|run| with_raise(view, run))
            && run.pay <= counter.till
            && !taken.iter().any(|earlier| repeats(&Rest::of(&run, 0), earlier, story))
            && conditions::all_hold(&story.offer_if, view, &run)
        {
            offers.push(run);
        }
    }
    offers
}

/// Whether the player is below the limit of stories under way of the offer's kind.
pub fn can_take(view: &PlayerView<'_>, offer: &Run) -> bool {
    let tuning = view.tuning().stories;
    let under_way = |runs: &[Run]| runs.iter().filter(|run| run.end.is_none()).count();
    match offer.script(view.content) {
        Some((story, _)) if story.kind == StoryKind::Job => under_way(&view.career.jobs) < tuning.most_jobs,
        _ => under_way(&view.career.tales) < tuning.most_tales,
    }
}

/// For a job that pays by a fleet's strength: that strength when last heard of, divided by the strength
/// of the player and the wing.
pub fn odds_against(view: &PlayerView<'_>, offer: &Run) -> Option<f32> {
    offer.script(view.content).filter(|(story, _)| story.pay.per_strength > 0)?;
    let seen = view.captain.knowledge.sighting(offer.subject()?.id)?;
    Some(f32::from(seen.strength) / view.strength.max(1.0))
}
