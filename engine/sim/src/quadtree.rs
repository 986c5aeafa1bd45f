//! A quadtree that finds boxes by position. It is rebuilt from the boxes alone, so it keeps no state between ticks.

use glam::Vec4;

use crate::Vec2;

const MOST_IN_A_LEAF: usize = 18;
/// Each level takes two bits of a 32-bit key.
const LEVELS: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    /// The bounds of a circle that moves from one point to another.
    pub fn swept(from: Vec2, to: Vec2, radius: f32) -> Self {
        Self { min: from.min(to) - radius, max: from.max(to) + radius }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        // One comparison of four lanes, since four branches that cannot be predicted would cost more.
        Vec4::from((self.min, other.min)).cmple(Vec4::from((other.max, self.max))).all()
    }

    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}

/// A box belongs to the quarter that holds its centre, and a node's bounds grow to hold its boxes whole. So
/// no box is stored twice, however large.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    bounds: Bounds,
    /// The node's children are `first..end`, which indexes `items` in a leaf and `nodes` otherwise.
    first: u32,
    end: u32,
    leaf: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Quadtree {
    nodes: Vec<Node>,
    /// Each box and its number, in the order of `keys`.
    items: Vec<(Bounds, u32)>,
    /// A sorted key for each box: the path down the tree to its centre in the high 32 bits, and its number in the low.
    keys: Vec<u64>,
}

impl Quadtree {
    /// Rebuilds the tree from `boxes`. A box's number is its index in `boxes`.
    pub fn fill(&mut self, boxes: &[Bounds]) {
        self.nodes.clear();
        self.items.clear();
        self.keys.clear();
        let Some(whole) = boxes.iter().copied().reduce(Bounds::union) else { return };
        let scale = f32::from(u16::MAX) / (whole.max - whole.min).max_element().max(1.0);
        self.keys.extend((0..).zip(boxes).map(|(number, bounds): (u64, _)| {
            let cell = ((bounds.min + bounds.max) / 2.0 - whole.min) * scale;
            (spread(cell.y as u16) << 33) | (spread(cell.x as u16) << 32) | number
        }));
        self.keys.sort_unstable();
        self.items.extend(self.keys.iter().map(|&key| (boxes[key as u32 as usize], key as u32)));
        self.nodes.push(Node::default());
        self.nodes[0] = self.divide(0, boxes.len(), 0);
    }

    fn divide(&mut self, first: usize, end: usize, level: u32) -> Node {
        if end - first <= MOST_IN_A_LEAF || level == LEVELS {
            let bounds =
                self.items[first..end].iter().map(|item| item.0).reduce(Bounds::union).unwrap_or_default();
            return Node { bounds, first: first as u32, end: end as u32, leaf: true };
        }
        let start_of = |quarter| {
            first + self.keys[first..end].partition_point(|key| (key >> (62 - 2 * level)) & 3 < quarter)
        };
        let edges = [first, start_of(1), start_of(2), start_of(3), end];
        let quarters = || edges.windows(2).filter(|edge| edge[0] < edge[1]);
        let children = self.nodes.len()..self.nodes.len() + quarters().count();
        self.nodes.resize(children.end, Node::default());
        for (child, edge) in children.clone().zip(quarters()) {
            self.nodes[child] = self.divide(edge[0], edge[1], level + 1);
        }
        let bounds = self.nodes[children.clone()]
            .iter()
            .map(|node| node.bounds)
            .reduce(Bounds::union)
            .unwrap_or_default();
        Node { bounds, first: children.start as u32, end: children.end as u32, leaf: false }
    }

    fn children(&self, node: &Node) -> &[Node] {
        &self.nodes[node.first as usize..node.end as usize]
    }

    fn items(&self, leaf: &Node) -> &[(Bounds, u32)] {
        &self.items[leaf.first as usize..leaf.end as usize]
    }

    /// The numbers of the boxes that overlap `area`, in rising order.
    pub fn find(&self, area: Bounds) -> Vec<usize> {
        let mut found = Vec::new();
        if let Some(root) = self.nodes.first() {
            self.search(root, &area, &mut found);
        }
        found.sort_unstable();
        found
    }

    fn search(&self, node: &Node, area: &Bounds, found: &mut Vec<usize>) {
        if node.leaf {
            found.extend(
                self.items(node).iter().filter(|item| item.0.overlaps(area)).map(|item| item.1 as usize),
            );
        } else {
            let touched = self.children(node).iter().filter(|child| child.bounds.overlaps(area));
            for child in touched {
                self.search(child, area, found);
            }
        }
    }

    /// Every two boxes that overlap, the lower number first, in rising order.
    pub fn pairs(&self) -> Vec<[u32; 2]> {
        let mut pairs = Vec::new();
        for node in &self.nodes {
            if node.leaf {
                let items = self.items(node);
                for at in 1..items.len() {
                    pair_up(&items[at], &items[..at], &mut pairs);
                }
                continue;
            }
            let children = self.children(node);
            for (at, child) in children.iter().enumerate() {
                self.pair_with_each(child, &children[..at], &mut pairs);
            }
        }
        pairs.sort_unstable();
        pairs
    }

    fn pair_with_each(&self, one: &Node, others: &[Node], pairs: &mut Vec<[u32; 2]>) {
        for other in others.iter().filter(|other| other.bounds.overlaps(&one.bounds)) {
            match (one.leaf, other.leaf) {
                (true, true) => {
                    let near = self.items(one).iter().filter(|item| item.0.overlaps(&other.bounds));
                    for item in near {
                        pair_up(item, self.items(other), pairs);
                    }
                }
                (true, false) => self.pair_with_each(one, self.children(other), pairs),
                (false, _) => self.pair_with_each(other, self.children(one), pairs),
            }
        }
    }
}

fn pair_up(&(bounds, number): &(Bounds, u32), others: &[(Bounds, u32)], pairs: &mut Vec<[u32; 2]>) {
    let touched = others.iter().filter(|other| other.0.overlaps(&bounds));
    pairs.extend(touched.map(|other| [number.min(other.1), number.max(other.1)]));
}

/// Puts a zero bit above each bit.
fn spread(bits: u16) -> u64 {
    let steps = [(8, 0x00FF_00FF), (4, 0x0F0F_0F0F), (2, 0x3333_3333), (1, 0x5555_5555)];
    steps.into_iter().fold(u64::from(bits), |bits, (shift, mask)| (bits | (bits << shift)) & mask)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Boxes of very different sizes, either scattered or heaped on a few points.
    fn any_box() -> impl Strategy<Value = Bounds> {
        let place = || prop_oneof![-4000.0..4000.0f32, (-1..2i8).prop_map(f32::from)];
        let radius = prop_oneof![8 => 0.0..150.0f32, 1 => 0.0..3000.0f32];
        (place(), place(), radius).prop_map(|(x, y, radius)| Bounds::around(Vec2::new(x, y), radius))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_brute_force(boxes in prop::collection::vec(any_box(), 0..600), area in any_box()) {
            let mut tree = Quadtree::default();
            tree.fill(&[area; 20]);
            tree.fill(&boxes);
            let count = boxes.len();
            prop_assert_eq!(tree.find(area), (0..count).filter(|&at| boxes[at].overlaps(&area)).collect::<Vec<_>>());
            let all = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
            let touching = all.filter(|&[one, other]| boxes[one].overlaps(&boxes[other]));
            prop_assert_eq!(tree.pairs(), touching.map(|pair| pair.map(|at| at as u32)).collect::<Vec<_>>());
        }
    }
}
