//! Whether the built-in reader gets through Kaiku's stories.

use std::collections::BTreeSet;

use rayon::prelude::*;
use space_content::Content;
use space_content::story::StoryKind;
use space_lab::proofreading::{Proof, read_tale, read_thread};

const THREAD_SEEDS: u64 = 20;
const TALE_SEEDS: u64 = 2;

fn proof_of(read: impl FnOnce(&mut Proof)) -> Proof {
    let mut proof = Proof::default();
    read(&mut proof);
    proof
}

fn print(name: &str, proofs: &[Proof]) {
    let readings: u32 = proofs.iter().map(|proof| proof.readings).sum();
    let longest = proofs.iter().map(|proof| proof.longest_minutes).max().unwrap_or(0);
    let faults: Vec<&String> = proofs.iter().flat_map(|proof| &proof.faults).collect();
    println!("{name}: {readings} readings, the longest of {longest} minutes; faults: {faults:#?}");
}

/// Each thread from a new career to each of its ends, and once at random.
pub(crate) fn threads() {
    let content = Content::base();
    let threads: BTreeSet<_> = content.stories().iter().filter_map(|story| story.thread).collect();
    for thread in threads {
        let read = |seed| proof_of(|proof| read_thread(&content, thread, seed, proof));
        let proofs: Vec<Proof> = (1..=THREAD_SEEDS).into_par_iter().map(read).collect();
        print(&format!("{thread}, in {} chapters", content.chapters(thread).len()), &proofs);
    }
}

/// Each tale at random, from its beginning and from each of its twins.
pub(crate) fn tales() {
    let content = Content::base();
    let tales: Vec<_> = content.stories().iter().filter(|story| story.kind == StoryKind::Tale).collect();
    for seed in 1..=TALE_SEEDS {
        let proofs: Vec<Proof> =
            tales.par_iter().map(|tale| proof_of(|proof| read_tale(&content, tale, seed, proof))).collect();
        let twins: usize = proofs.iter().flat_map(|proof| proof.twins.values()).sum();
        print(&format!("{} tales and {twins} pairs of twins, seed {seed}", tales.len()), &proofs);
    }
}
