//! A list of small numbers, in an order that only its user knows.
//!
//! It is a linked list with express lanes: every node is in the lowest lane, and half of the nodes
//! of each lane are in the next one too. Finding the place for a new item takes logarithmic time,
//! and all else constant time. A `BTreeSet` would not do, as it cannot swap two items.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const LANES: usize = 20;
/// The node before the first and after the last, in every lane. It holds no item.
const HEAD: usize = 0;

pub struct SkipList {
    nodes: Vec<Node>,
    /// For each item, its node, while it is in the list.
    node_of: Vec<Option<usize>>,
    /// Nodes that are in no lane, and can be used again.
    spare: Vec<usize>,
    /// Decides only how quick the list is, never its order.
    random: Pcg32,
}

struct Node {
    item: usize,
    /// One for each lane that it is in.
    links: Vec<Links>,
}

#[derive(Clone, Copy)]
struct Links {
    previous: usize,
    next: usize,
}

const UNLINKED: Links = Links { previous: HEAD, next: HEAD };

impl SkipList {
    /// An empty list for items below `count`.
    pub fn new(count: usize) -> Self {
        Self {
            nodes: vec![Node { item: 0, links: vec![UNLINKED; LANES] }],
            node_of: vec![None; count],
            spare: Vec::new(),
            random: Pcg32::seed_from_u64(0),
        }
    }

    /// Puts `item` after all those that it `follows`, and before the rest.
    pub fn insert(&mut self, item: usize, follows: impl Fn(usize) -> bool) {
        let node = self.spare.pop().unwrap_or_else(|| self.new_node());
        self.nodes[node].item = item;
        self.node_of[item] = Some(node);
        let mut previous = HEAD;
        for lane in (0..LANES).rev() {
            let mut next = self.nodes[previous].links[lane].next;
            while next != HEAD && follows(self.nodes[next].item) {
                previous = next;
                next = self.nodes[next].links[lane].next;
            }
            if lane < self.nodes[node].links.len() {
                self.link(lane, previous, node);
                self.link(lane, node, next);
            }
        }
    }

    pub fn remove(&mut self, item: usize) {
        let Some(node) = self.node_of[item].take() else { return };
        for lane in 0..self.nodes[node].links.len() {
            let Links { previous, next } = self.nodes[node].links[lane];
            self.link(lane, previous, next);
        }
        self.spare.push(node);
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.node_of.swap(one, other);
        for item in [one, other] {
            if let Some(node) = self.node_of[item] {
                self.nodes[node].item = item;
            }
        }
    }

    pub fn before(&self, item: usize) -> Option<usize> {
        self.item_in(self.nodes[self.node_of[item]?].links[0].previous)
    }

    pub fn after(&self, item: usize) -> Option<usize> {
        self.item_in(self.nodes[self.node_of[item]?].links[0].next)
    }

    fn item_in(&self, node: usize) -> Option<usize> {
        if node == HEAD { None } else { Some(self.nodes[node].item) }
    }

    fn new_node(&mut self) -> usize {
        let lanes = 1 + self.random.random::<u32>().trailing_zeros() as usize;
        self.nodes.push(Node { item: 0, links: vec![UNLINKED; lanes.min(LANES)] });
        self.nodes.len() - 1
    }

    fn link(&mut self, lane: usize, previous: usize, next: usize) {
        self.nodes[previous].links[lane].next = next;
        self.nodes[next].links[lane].previous = previous;
    }
}
