//! Counts the layouts that fit a position, and those with a mine in each cell.
//!
//! Each chain of the frontier is walked a group at a time. Partial layouts that have used the same number of mines
//! and leave the same needs are one node. A pass forward counts the ways into each node, the chains are weighed
//! against each other and the untouched cells, and a pass backward counts the ways out.

use std::ops::Range;

use super::frontier::{Frontier, Group};
use super::weight::{MOST_PLAIN_CELLS, Weight, Wide};
use super::{Contradiction, Facts, Spot};

const MINES_SHIFT: u32 = 112;
/// A layer with more nodes than this is looked up by hash.
const MOST_SCANNED: usize = 12;
/// If the untouched cells hold more mines than this and more safe cells too, their layouts overflow an `f64`.
const VAST: u32 = 1100;
const ROWS: usize = crate::shape::MOST_NEIGHBOURS + 1;
const CHOOSE: [[u16; ROWS]; ROWS] = {
    let mut table = [[0; ROWS]; ROWS];
    let mut at = 0;
    while at < ROWS * ROWS {
        let from = at / ROWS;
        let taken = at % ROWS;
        table[from][taken] = match (from, taken) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[from - 1][taken - 1] + table[from - 1][taken],
        };
        at += 1;
    }
    table
};

pub(crate) enum Failure {
    Impossible(Contradiction),
    TooHard,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// The number of layouts that fit, or infinity if that overflows an `f64`.
    pub layouts: f64,
    /// The chance of a mine in each unknown cell beside a number. It is 0 or 1 only for a certain cell.
    pub chances: Vec<(Spot, f64)>,
    /// The number of the other unknown cells, and the chance of each.
    pub untouched: u32,
    pub elsewhere: f64,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// Counts layouts, and reuses its buffers from one count to the next.
#[derive(Default)]
pub(crate) struct Counter {
    graph: Graph,
    plain: Weights<f64>,
}

#[derive(Default)]
struct Graph {
    frontier: Frontier,
    edges: Vec<Edge>,
    /// Where each group's edges end.
    edge_ends: Vec<usize>,
    nodes: usize,
    /// The final nodes of all the chains, each with its mine count. `chain_ends` has each chain's range in this list.
    ends: Vec<(u32, u32)>,
    chain_ends: Vec<Range<usize>>,
    /// The states of the present layer, and of the next.
    layers: [Vec<u128>; 2],
    table: Vec<u32>,
}

#[derive(Default)]
struct Weights<W> {
    ways_in: Vec<W>,
    ways_out: Vec<W>,
    /// For each chain, and then for the end: the layouts of all earlier chains, indexed by mines above their fewest.
    before: Vec<W>,
    rest: [Vec<W>; 2],
}

impl Counter {
    /// `facts` must be propagated.
    pub(crate) fn count(&mut self, facts: &mut Facts, budget: usize) -> Result<Tally, Failure> {
        facts.prune();
        self.graph.build(facts, budget)?;
        if facts.unknown <= MOST_PLAIN_CELLS {
            self.plain.weigh(&self.graph, facts, budget)
        } else {
            Weights::<Wide>::default().weigh(&self.graph, facts, budget)
        }
    }

    /// Counts as if the number of mines were not known, so only what the numbers prove comes out certain.
    pub(crate) fn count_without_total(&mut self, facts: &mut Facts, budget: usize) -> Result<Tally, Failure> {
        facts.prune();
        // Made-up untouched cells take up whatever mines the frontier leaves.
        let frontier =
            facts.unknown.min(facts.numbers().iter().map(|&number| facts.room(number) as u32).sum());
        let unknown = std::mem::replace(&mut facts.unknown, 2 * frontier + 2);
        let mines_left = std::mem::replace(&mut facts.mines_left, frontier as i32 + 1);
        let tally = self.count(facts, budget);
        facts.unknown = unknown;
        facts.mines_left = mines_left;
        tally
    }
}

impl Graph {
    fn build(&mut self, facts: &Facts, budget: usize) -> Result<(), Failure> {
        self.frontier.survey(facts).ok_or(Failure::TooHard)?;
        self.edges.clear();
        self.edge_ends.clear();
        self.ends.clear();
        self.chain_ends.clear();
        self.nodes = 0;
        for at in 0..self.frontier.chains.len() {
            self.layers[0].clear();
            self.layers[0].push(0);
            for group in self.frontier.chains[at].groups.clone() {
                self.extend(group);
                if self.layers[0].is_empty() {
                    let number = facts.cell(self.frontier.chains[at].first_number);
                    return Err(Failure::Impossible(Contradiction::At(number)));
                } else if self.edges.len() > budget || self.layers[0][0] >> MINES_SHIFT > 60_000 {
                    return Err(Failure::TooHard);
                }
            }
            let first = self.ends.len();
            let last_nodes = (self.nodes as u32..).zip(&self.layers[0]);
            self.ends.extend(last_nodes.map(|(node, state)| (node, (state >> MINES_SHIFT) as u32)));
            self.ends[first..].sort_unstable_by_key(|&(_, mines)| mines);
            self.chain_ends.push(first..self.ends.len());
            self.nodes += self.layers[0].len();
        }
        Ok(())
    }

    /// Makes the next layer, by giving a group each number of mines that its numbers allow.
    fn extend(&mut self, group: usize) {
        let Group { cells, links } = &self.frontier.groups[group];
        let [layer, next] = &mut self.layers;
        let links = &self.frontier.links[links.clone()];
        let entering: u128 = links.iter().map(|link| u128::from(link.entering) << link.shift).sum();
        let each_mine = (1u128 << MINES_SHIFT) - links.iter().map(|link| 1u128 << link.shift).sum::<u128>();
        // A liar's number that ends here must have 0 or 2 left of its need, and its slot is then cleared.
        let ending: u128 =
            links.iter().map(|link| u128::from(link.slack > 0 && link.room_after == 0) << link.shift).sum();
        let slots = if layer.len() > MOST_SCANNED {
            (2 * layer.len() * (cells.len() + 1)).next_power_of_two()
        } else {
            0
        };
        next.clear();
        self.table.clear();
        self.table.resize(slots, u32::MAX);
        for (from, state) in (self.nodes as u32..).zip(layer.iter().map(|state| state + entering)) {
            let (fewest, most) = links.iter().fold((0, cells.len() as u8), |(fewest, most), link| {
                let need = (state >> link.shift) as u8 & 15;
                (need.saturating_sub(link.room_after + link.slack).max(fewest), need.min(most))
            });
            for mines in fewest..most + 1 {
                let state = state + each_mine * u128::from(mines);
                if state & ending != 0 {
                    continue;
                }
                let place = place_of(state & !(ending << 1), next, &mut self.table);
                self.edges.push(Edge { from, to: (self.nodes + layer.len() + place) as u32, mines });
            }
        }
        self.edge_ends.push(self.edges.len());
        self.nodes += layer.len();
        self.layers.swap(0, 1);
    }

    fn edges_of(&self, group: usize) -> &[Edge] {
        &self.edges[group.checked_sub(1).map_or(0, |before| self.edge_ends[before])..self.edge_ends[group]]
    }

    fn ends_of(&self, chain: usize) -> &[(u32, u32)] {
        &self.ends[self.chain_ends[chain].clone()]
    }
}

/// Finds a state in a layer, or adds it. An empty `table` means that the layer is scanned.
fn place_of(state: u128, layer: &mut Vec<u128>, table: &mut [u32]) -> usize {
    if table.is_empty() {
        return layer.iter().position(|&known| known == state).unwrap_or_else(|| {
            layer.push(state);
            layer.len() - 1
        });
    }
    let hash = (state as u64 ^ ((state >> 64) as u64).rotate_left(9)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut slot = (hash >> (64 - table.len().trailing_zeros())) as usize;
    while table[slot] != u32::MAX && layer[table[slot] as usize] != state {
        slot = (slot + 1) & (table.len() - 1);
    }
    if table[slot] == u32::MAX {
        table[slot] = layer.len() as u32;
        layer.push(state);
    }
    table[slot] as usize
}

/// The share of the layouts that have a mine. Rounding never makes it 0 or 1 for an uncertain cell.
fn chance<W: Weight>(mined: W, clear: W) -> f64 {
    match (mined.is_zero(), clear.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mined.over(mined + clear).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

fn choose<W: Weight>(from: u32, taken: u32) -> W {
    (0..taken.min(from - taken))
        .fold(W::of(1.0), |ways, at| ways * W::of(f64::from(from - at) / f64::from(at + 1)))
}

impl<W: Weight> Weights<W> {
    fn weigh(&mut self, graph: &Graph, facts: &Facts, budget: usize) -> Result<Tally, Failure> {
        let frontier = &graph.frontier;
        for ways in [&mut self.ways_in, &mut self.ways_out] {
            ways.clear();
            ways.resize(graph.nodes, W::default());
        }
        for chain in &frontier.chains {
            self.ways_in[graph.edges_of(chain.groups.start)[0].from as usize] = W::of(1.0);
        }
        for (at, group) in frontier.groups.iter().enumerate() {
            for &Edge { from, to, mines } in graph.edges_of(at) {
                let ways =
                    self.ways_in[from as usize] * W::of(CHOOSE[group.cells.len()][usize::from(mines)].into());
                self.ways_in[to as usize] = self.ways_in[to as usize] + ways;
            }
        }
        let mut tally = self.join_chains(graph, facts, budget)?;
        tally.chances.reserve(frontier.cells.len());
        for (at, group) in frontier.groups.iter().enumerate().rev() {
            let cells = group.cells.len();
            let mut mined = W::default();
            let mut clear = W::default();
            for &Edge { from, to, mines } in graph.edges_of(at) {
                let ways = self.ways_out[to as usize] * W::of(CHOOSE[cells][usize::from(mines)].into());
                self.ways_out[from as usize] = self.ways_out[from as usize] + ways;
                let through = ways * self.ways_in[from as usize];
                mined = mined + through * W::of(mines.into());
                clear = clear + through * W::of((cells as u8 - mines).into());
            }
            let chance = chance(mined, clear);
            tally.chances.extend(frontier.cells[group.cells.clone()].iter().map(|&spot| (spot, chance)));
        }
        Ok(tally)
    }

    /// Sets `ways_out` of each chain's final nodes to the number of layouts of everything outside that chain.
    fn join_chains(&mut self, graph: &Graph, facts: &Facts, budget: usize) -> Result<Tally, Failure> {
        let mut latest = 0..1;
        let mut fewest = 0;
        let mut steps = 0;
        self.before.clear();
        self.before.push(W::of(1.0));
        for ends in (0..graph.chain_ends.len()).map(|chain| graph.ends_of(chain)) {
            let least = ends[0].1;
            let spread = (ends[ends.len() - 1].1 - ends[0].1) as usize;
            steps += if spread > 0 { ends.len() * latest.len() } else { 0 };
            if steps > 8 * budget || self.before.len() > budget {
                return Err(Failure::TooHard);
            }
            fewest += least as i32;
            let next = self.before.len()..self.before.len() + latest.len() + spread;
            self.before.resize(next.end, W::default());
            for &(node, mines) in ends {
                for (from, to) in latest.clone().zip(next.start + (mines - least) as usize..) {
                    self.before[to] = self.before[to] + self.before[from] * self.ways_in[node as usize];
                }
            }
            latest = next;
        }
        let tally = self.weigh_untouched(
            latest.clone(),
            facts.mines_left - fewest,
            facts.unknown - graph.frontier.cells.len() as u32,
        )?;
        for ends in (0..graph.chain_ends.len()).rev().map(|chain| graph.ends_of(chain)) {
            let least = ends[0].1;
            let spread = (ends[ends.len() - 1].1 - ends[0].1) as usize;
            latest = latest.start - (latest.len() - spread)..latest.start;
            let [after, from_here] = &mut self.rest;
            from_here.clear();
            from_here.resize(latest.len(), W::default());
            for &(node, mines) in ends {
                let own = self.ways_in[node as usize];
                let mut outside = W::default();
                let onward = self.before[latest.clone()].iter().zip(&after[(mines - least) as usize..]);
                for ((&before, &after), sum) in onward.zip(from_here.iter_mut()) {
                    outside = outside + before * after;
                    *sum = *sum + own * after;
                }
                self.ways_out[node as usize] = outside;
            }
            self.rest.swap(0, 1);
        }
        Ok(tally)
    }

    /// Combines the chains with the untouched cells. `all` is the range of `before` that counts all the chains' layouts
    /// by their mines, and its first entry leaves `most` mines for the untouched cells.
    fn weigh_untouched(&mut self, all: Range<usize>, most: i32, untouched: u32) -> Result<Tally, Failure> {
        let rest = &mut self.rest[0];
        let mut ways = None;
        let [mut layouts, mut mined, mut clear] = [W::default(); 3];
        let is_vast = |mines: u32| mines.min(untouched - mines) > VAST;
        let is_past_counting = is_vast(most.clamp(0, untouched as i32) as u32);
        rest.clear();
        for (mines, &chains) in (i32::MIN..=most).rev().zip(&self.before[all]) {
            let fitting = u32::try_from(mines).ok().filter(|&mines| mines <= untouched);
            ways = fitting.map(|mines| {
                let one_fewer = |ways: W| ways * W::of(f64::from(mines + 1) / f64::from(untouched - mines));
                // The chances need only ratios, so a vast count, which takes a step per mine, is replaced by 1.
                let first = || if is_vast(mines) { W::of(1.0) } else { choose(untouched, mines) };
                ways.map_or_else(first, one_fewer)
            });
            rest.push(ways.unwrap_or_default());
            if let Some((mines, ways)) = fitting.zip(ways.map(|ways| ways * chains)) {
                layouts = layouts + ways;
                mined = mined + ways * W::of(mines.into());
                clear = clear + ways * W::of((untouched - mines).into());
            }
        }
        if layouts.is_zero() {
            return Err(Failure::Impossible(Contradiction::Count));
        }
        Ok(Tally {
            layouts: if is_past_counting { f64::INFINITY } else { layouts.over(W::of(1.0)) },
            chances: Vec::new(),
            untouched,
            elsewhere: chance(mined, clear),
        })
    }
}
