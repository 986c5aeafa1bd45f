//! Orders pieces of data so that each shares as much as it can with those just before it, where gzip will look.

use std::collections::{BTreeMap, HashMap, VecDeque};

/// gzip looks 32 KiB back, and some of that is the piece itself.
const WINDOW_BYTES: usize = 28_000;
/// A run of bytes that more pieces than this have is always in the window anyway.
const MOST_SHARERS: usize = 400;
/// Keeps a tiny piece from winning on one shared run.
const HANDICAP: usize = 60;

/// The different runs of six bytes in a piece.
fn runs_in(piece: &[u8]) -> Vec<u64> {
    let run = |bytes: &[u8]| bytes.iter().fold(0, |run, &byte| run << 8 | u64::from(byte));
    let mut runs: Vec<u64> = piece.windows(6).map(run).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

struct Window<'a> {
    runs: &'a [Vec<u64>],
    /// For each run: the pieces that have it, and how many of those are in the window.
    sharers: HashMap<u64, (Vec<usize>, u32)>,
    is_placed: Vec<bool>,
    /// For each piece that is still to be placed: how many of its runs are in the window, if any are.
    shared: BTreeMap<usize, usize>,
}

impl Window<'_> {
    fn count(&mut self, piece: usize, is_entering: bool) {
        for run in &self.runs[piece] {
            let Some((sharers, inside)) = self.sharers.get_mut(run) else { continue };
            *inside = if is_entering { *inside + 1 } else { *inside - 1 };
            if *inside != u32::from(is_entering) {
                continue;
            }
            for &sharer in sharers.iter().filter(|&&sharer| !self.is_placed[sharer]) {
                let shared = self.shared.entry(sharer).or_default();
                *shared = if is_entering { *shared + 1 } else { *shared - 1 };
                if *shared == 0 {
                    self.shared.remove(&sharer);
                }
            }
        }
    }

    fn likest(&self) -> Option<usize> {
        let share = |piece: usize, shared: usize| (shared << 16) / (self.runs[piece].len() + HANDICAP);
        self.shared.iter().max_by_key(|&(&piece, &shared)| share(piece, shared)).map(|(&piece, _)| piece)
    }
}

/// The places of `pieces` in the new order. Where nothing is alike, the order that they came in holds.
pub(crate) fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<Vec<u64>> = pieces.iter().map(|piece| runs_in(piece)).collect();
    let mut sharers: HashMap<u64, (Vec<usize>, u32)> = HashMap::new();
    for (piece, own) in runs.iter().enumerate() {
        for &run in own {
            sharers.entry(run).or_default().0.push(piece);
        }
    }
    sharers.retain(|_, (pieces, _)| (2..=MOST_SHARERS).contains(&pieces.len()));
    let is_placed = vec![false; pieces.len()];
    let mut window = Window { runs: &runs, sharers, is_placed, shared: BTreeMap::new() };
    let mut as_they_came = 0..pieces.len();
    let mut inside = VecDeque::new();
    let mut bytes = 0;
    let mut order = Vec::new();
    while let Some(piece) = window.likest().or_else(|| as_they_came.find(|&piece| !window.is_placed[piece])) {
        window.is_placed[piece] = true;
        window.shared.remove(&piece);
        window.count(piece, true);
        order.push(piece);
        inside.push_back(piece);
        bytes += pieces[piece].len();
        while let Some(oldest) = inside.pop_front_if(|oldest| bytes > WINDOW_BYTES && *oldest != piece) {
            bytes -= pieces[oldest].len();
            window.count(oldest, false);
        }
    }
    order
}

#[test]
fn like_pieces_are_brought_together_and_none_is_lost() {
    let text = |seed: u32| (0..200u32).flat_map(|at| (at * at * seed).to_le_bytes()).collect::<Vec<u8>>();
    let pieces = [text(7), text(1001), Vec::new(), text(7), text(1001)];
    assert_eq!(order(&pieces.each_ref().map(Vec::as_slice)), [0, 3, 1, 4, 2]);
}
