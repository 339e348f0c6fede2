//! Which moves have been tried, a bit for each.
//!
//! A stage is how far round a car is, and how many passengers it has. In each stage, a point that
//! is reached gets a block with a bit for every velocity. The moves open to one car are then
//! three bits in each of three rows, and are looked up and marked together.

use std::collections::BTreeMap;

use super::Source;
use crate::geometry::Vector;
use crate::rules::Progress;
use crate::solver::terrain::Terrain;

pub struct Stages {
    numbers: BTreeMap<(Progress, u8), u32>,
    progress: Vec<Progress>,
    points: usize,
    /// For each stage and point, where its block begins, or 0 if it has none.
    blocks: Vec<Vec<u32>>,
    bits: Vec<u8>,
    /// The largest velocity that a block holds.
    most: Vector,
    row_bytes: usize,
}

impl Stages {
    pub fn new(terrain: &Terrain, sources: &[Source], top_speed: Option<u32>) -> Self {
        let outset = sources.iter().map(|source| source.velocity.speed() as i32).max().unwrap_or(0);
        let cap = top_speed.map_or(i32::MAX, |top| outset.max(top as i32));
        // No car gains more speed than the sheet has room for, but it may try one move more.
        let most = |side: i32| {
            let fits = |&speed: &i32| (outset + 1..=speed).sum::<i32>() <= side;
            (outset..=outset + side).take_while(fits).last().unwrap_or(outset).min(cap) + 1
        };
        let most = Vector::new(most(terrain.far_corner().x), most(terrain.far_corner().y));
        Self {
            numbers: BTreeMap::new(),
            progress: Vec::new(),
            points: terrain.point_count(),
            blocks: Vec::new(),
            bits: vec![0],
            most,
            row_bytes: (2 * most.x as usize + 1).div_ceil(8),
        }
    }

    pub fn number(&mut self, progress: Progress, passengers: u8) -> u32 {
        *self.numbers.entry((progress, passengers)).or_insert_with(|| {
            self.progress.push(progress);
            self.blocks.push(vec![0; self.points]);
            self.progress.len() as u32 - 1
        })
    }

    pub fn progress(&self, stage: u32) -> Progress {
        self.progress[stage as usize]
    }

    /// The largest velocity that a car can have.
    pub fn fastest(&self) -> Vector {
        self.most - Vector::new(1, 1)
    }

    /// In bytes.
    pub fn memory(&self) -> usize {
        self.bits.len() + self.blocks.len() * self.points * size_of::<u32>()
    }

    /// Marks the moves from `point` that these `changes` of `velocity` make. Returns those that were new.
    #[inline]
    pub fn claim(&mut self, stage: u32, point: usize, velocity: Vector, changes: u32) -> u32 {
        // Only a supposed car can be faster than the sheet allows.
        if velocity.x.abs() >= self.most.x || velocity.y.abs() >= self.most.y {
            return 0;
        }
        let block = &mut self.blocks[stage as usize][point];
        if *block == 0 {
            *block = self.bits.len() as u32;
            // One byte more, since rows are read two bytes at a time.
            self.bits
                .resize(self.bits.len() + self.row_bytes * (2 * self.most.y as usize + 1) + 1, 0);
        }
        let (column, row) =
            ((velocity.x - 1 + self.most.x) as usize, (velocity.y - 1 + self.most.y) as usize);
        let (first, shift) = (*block as usize + row * self.row_bytes + column / 8, column % 8);
        let mut fresh = 0;
        for row in 0..3 {
            let bytes = &mut self.bits[first + row * self.row_bytes..][..2];
            let (tried, wanted) = (
                u16::from_le_bytes([bytes[0], bytes[1]]),
                ((changes >> (3 * row)) as u16 & 0b111) << shift,
            );
            bytes.copy_from_slice(&(tried | wanted).to_le_bytes());
            fresh |= u32::from((wanted & !tried) >> shift) << (3 * row);
        }
        fresh
    }
}
