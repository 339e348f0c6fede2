//! Peels a drawing like an onion, by how many lines one must cross to get in from the outside.
//!
//! The lines cut the paper into rooms. Those on the picture's edge have depth 0, the road between
//! two loops has depth 1, and its infield depth 2. A line across the road makes two rooms of it,
//! but both still have depth 1, so no number of such lines cuts it. A frame around the drawing adds
//! one to every depth.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use crate::files::import::picture::mask::Mask;
use crate::files::import::picture::raster::Raster;

/// The road is looked for at these depths,
const DEPTHS: [usize; 2] = [1, 2];
/// in so many of the largest pieces of each.
const PIECES: usize = 2;
/// A piece covers at least one part in so many of the picture.
const PIECE_PARTS: usize = 100;
/// A room is an infield if it covers one part in so many of the picture.
const INFIELD_PARTS: usize = 100;

struct Room {
    size: usize,
    depth: usize,
    neighbours: BTreeSet<usize>,
    /// Those of them from which only a bridge parts it somewhere, and no ink.
    open_to: BTreeSet<usize>,
}

pub struct Layers {
    /// For each pixel, the index of its room. A room reaches to the middle of its walls.
    owners: Raster<u32>,
    rooms: Vec<Room>,
}

impl Layers {
    /// `walls` is the `ink` with its gaps bridged.
    pub fn between(walls: &Mask, ink: &Mask) -> Self {
        let floors = walls.patches(|is_wall| !is_wall);
        let room = |floor: &Vec<usize>| Room {
            size: floor.len(),
            depth: usize::MAX,
            neighbours: BTreeSet::new(),
            open_to: BTreeSet::new(),
        };
        let mut layers =
            Self { owners: walls.map(|_| 0), rooms: floors.iter().map(room).collect() };
        if !floors.is_empty() {
            layers.share_out_walls(walls, ink, &floors);
            layers.measure_depths();
        }
        layers
    }

    /// All rooms grow into the walls at the same pace. Those that meet there are neighbours.
    fn share_out_walls(&mut self, walls: &Mask, ink: &Mask, floors: &[Vec<usize>]) {
        let owners = &mut self.owners.cells;
        for (room, floor) in (0..).zip(floors) {
            for &index in floor {
                owners[index] = room;
            }
        }
        let mut is_free = walls.clone();
        let mut front: VecDeque<usize> = walls.inverted().edge().pixels().collect();
        while let Some(index) = front.pop_front() {
            for next in walls.neighbours(index) {
                let [own, other] = [index, next].map(|pixel| owners[pixel] as usize);
                if is_free.cells[next] {
                    is_free.cells[next] = false;
                    owners[next] = owners[index];
                    front.push_back(next);
                } else if own != other {
                    self.rooms[own].neighbours.insert(other);
                    if !ink.cells[index] && !ink.cells[next] {
                        self.rooms[own].open_to.insert(other);
                    }
                }
            }
        }
    }

    fn measure_depths(&mut self) {
        let rows = self.owners.cells.chunks(self.owners.width);
        let top_and_bottom = rows.clone().take(1).chain(rows.clone().last()).flatten().copied();
        let sides = rows.flat_map(|row| [row[0], row[row.len() - 1]]);
        let mut front: BTreeSet<usize> =
            top_and_bottom.chain(sides).map(|it| it as usize).collect();
        let mut depth = 0;
        while !front.is_empty() {
            for &room in &front {
                self.rooms[room].depth = depth;
            }
            let next = front.iter().flat_map(|&room| &self.rooms[room].neighbours).copied();
            front = next.filter(|&room| self.rooms[room].depth > depth).collect();
            depth += 1;
        }
    }

    /// With a `chosen_pixel`, the layer that it lies in is among them, however deep.
    pub fn likely_roads(&self, chosen_pixel: Option<[f64; 2]>) -> Vec<Mask> {
        let mut depths = BTreeSet::from(DEPTHS);
        let chosen = chosen_pixel.and_then(|place| self.owners.at(place));
        depths.extend(chosen.and_then(|room| self.rooms.get(room as usize)).map(|room| room.depth));

        let mut roads = Vec::new();
        for depth in depths {
            let mut pieces = self.pieces(depth);
            pieces.sort_by_cached_key(|piece| {
                let is_chosen = chosen.is_some_and(|room| piece.contains(&(room as usize)));
                Reverse((is_chosen, self.size_of(piece)))
            });
            pieces.retain(|piece| self.size_of(piece) * PIECE_PARTS > self.owners.cells.len());
            for piece in pieces.into_iter().take(PIECES) {
                let mut is_road = vec![false; self.rooms.len()];
                for room in self.without_pockets(piece, depth) {
                    is_road[room] = true;
                }
                roads.push(self.owners.map(|room| is_road[room as usize]));
            }
        }
        roads
    }

    /// The groups of neighbouring rooms at one depth.
    fn pieces(&self, depth: usize) -> Vec<Vec<usize>> {
        let mut left: BTreeSet<usize> =
            (0..self.rooms.len()).filter(|&room| self.rooms[room].depth == depth).collect();
        let mut pieces = Vec::new();
        while let Some(first) = left.pop_first() {
            let mut piece = vec![first];
            let mut done = 0;
            while let Some(&room) = piece.get(done) {
                piece.extend(self.rooms[room].neighbours.iter().filter(|next| left.remove(next)));
                done += 1;
            }
            pieces.push(piece);
        }
        pieces
    }

    /// A doodle that touches the outer wall, or a bay that a stray line closes, is as deep as the
    /// road. But each part of a circuit also borders on something deeper, or links two that do.
    fn without_pockets(&self, mut piece: Vec<usize>, depth: usize) -> Vec<usize> {
        let is_infield = |&room: &usize| {
            self.rooms[room].depth > depth
                && self.rooms[room].size * INFIELD_PARTS > self.owners.cells.len()
        };
        let is_beside_infield = |&room: &usize| self.rooms[room].neighbours.iter().any(is_infield);
        if !piece.iter().any(is_beside_infield) {
            // With no infield to go by, only what is small can be told to be a doodle.
            let size = self.size_of(&piece);
            piece.retain(|&room| self.rooms[room].size * 20 > size || self.links(room, depth));
            return piece;
        }
        let is_beside_deeper = |room: usize| {
            self.rooms[room].neighbours.iter().any(|&next| {
                let is_off_road = self.rooms[next].neighbours.iter().any(is_infield);
                is_infield(&next) || (self.rooms[next].depth > depth && is_off_road)
            })
        };
        piece.retain(|&room| is_beside_deeper(room) || self.links(room, depth));
        piece
    }

    /// Whether a room lies between two larger ones of its own depth, or is a corner of one that a
    /// bridge has cut off.
    fn links(&self, room: usize, depth: usize) -> bool {
        let own = &self.rooms[room];
        let is_larger =
            |&next: &usize| self.rooms[next].depth == depth && self.rooms[next].size > 4 * own.size;
        own.open_to.iter().any(is_larger)
            || own.neighbours.iter().copied().filter(is_larger).count() > 1
    }

    fn size_of(&self, piece: &[usize]) -> usize {
        piece.iter().map(|&room| self.rooms[room].size).sum()
    }
}
