//! Has the built-in reader read a thread or a tale on several seeds, and counts how it ended.

mod twins;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use sim::Random;
use space_content::story::Story;
use space_content::{Content, Unknown};
use space_news::{Id, Race};
use space_rules::Space;
use space_world::DEFAULT_SIZE;

use crate::autoplay::{Reading, Taste, read};
use crate::rehearse;
pub use twins::twins_of;

#[derive(Debug, Default, Serialize)]
pub struct Proof {
    pub readings: u32,
    /// How often each story came to each end.
    pub ends: BTreeMap<Id, BTreeMap<Id, u32>>,
    /// For each story, how many pairs of twins went different ways.
    pub twins: BTreeMap<Id, usize>,
    /// Each reading that stuck, or that missed the end that it was planned for.
    pub faults: Vec<String>,
    pub longest_minutes: u32,
}

impl Proof {
    fn note(&mut self, what: &str, reading: &Reading) {
        self.readings += 1;
        self.longest_minutes = self.longest_minutes.max(reading.seconds / 60);
        for (&story, &end) in &reading.ends {
            *self.ends.entry(story).or_default().entry(end).or_default() += 1;
        }
        if let Some(stuck) = &reading.stuck {
            self.faults.push(format!("{what} stuck at {stuck}"));
        }
    }
}

/// Reads a thread from a new career: once for each end of its last chapter, and once at random.
pub fn read_thread(content: &Arc<Content>, thread: Id, seed: u64, proof: &mut Proof) {
    let chapters = content.chapters(thread);
    let Some(last) = chapters.last() else { return };
    let names: Vec<Id> = chapters.iter().map(|chapter| chapter.name).collect();
    let past = content.pasts().iter().find(|past| past.thread == Some(thread)).or(content.pasts().first());
    let start = Space::career_from(content, seed, DEFAULT_SIZE, Race::Humanoid, past);
    for end in last.ends() {
        let what = format!("seed {seed}: the reading for {end}");
        let reading =
            read(start.clone(), &names, Taste::Planned(last.reading.get(&end).cloned().unwrap_or_default()));
        proof.note(&what, &reading);
        if let Some(other) = reading.ends.get(&last.name).filter(|&&reached| reached != end) {
            proof.faults.push(format!("{what} came to {other}"));
        }
    }
    proof.note(
        &format!("seed {seed}: a random reading"),
        &read(start, &names, Taste::Random(Random::new(seed))),
    );
}

/// Reads one tale at random from the moment that it begins, and from each of its twins.
pub fn read_tale(content: &Arc<Content>, tale: &Story, seed: u64, proof: &mut Proof) {
    let name = tale.name;
    let start = match rehearse(content, &name, Some(seed), DEFAULT_SIZE, Race::Humanoid) {
        Ok(start) => start,
        Err(cause) => return proof.faults.push(format!("seed {seed}: {name}: {cause}")),
    };
    let twins = twins_of(&start, tale);
    let mut random = start.galaxy().dice(&name);
    *proof.twins.entry(name).or_default() += twins.len();
    for space in std::iter::once(start).chain(twins.into_iter().flatten()) {
        let taste = Taste::Random(Random::new(random.bits()));
        proof.note(&format!("seed {seed}: a random reading"), &read(space, &[name], taste));
    }
}

/// `name` is a thread's or a tale's. The seeds count from 1.
pub fn proofread(content: &Arc<Content>, name: &str, seeds: u64) -> Result<Proof, Unknown> {
    let thread = content.stories().iter().filter_map(|story| story.thread).find(|thread| **thread == *name);
    let mut proof = Proof::default();
    for seed in 1..=seeds {
        match thread {
            Some(thread) => read_thread(content, thread, seed, &mut proof),
            None => read_tale(content, content.story(name)?, seed, &mut proof),
        }
    }
    Ok(proof)
}
