//! Every sheaf of moves that a search has come upon, judged once. A sheaf is the 64 moves by one
//! step from the points of one tile.

use super::{Errand, Source};
use crate::base::geometry::{GridPoint, Segment, Vector};
use crate::engine::rules::Rules;
use crate::engine::solver::terrain::{Points, Terrain, Tile};

pub struct Atlas<'a> {
    terrain: &'a Terrain,
    rules: &'a Rules,
    errand: &'a Errand,
    /// The largest step that it has room for.
    most: Vector,
    /// For each tile and downward part of a step, where its row of `numbers` begins, or 0.
    rows: Vec<u32>,
    /// For each sideways part, the sheaf's number plus one, or 0.
    numbers: Vec<u32>,
    sheaves: Vec<Sheaf>,
}

/// What comes of the move from each point. One that is in none of the sets hits a wall.
#[derive(Clone, Copy)]
pub struct Sheaf {
    pub tile: Tile,
    pub step: Vector,
    /// The car arrives, and nothing else happens.
    pub plain: Points,
    /// It meets a gate or cargo, and the rules have to be asked.
    pub eventful: Points,
    /// Of both sorts, those after which the car slides.
    pub slippery: Points,
    pub walled: Points,
}

impl<'a> Atlas<'a> {
    pub fn new(
        terrain: &'a Terrain,
        rules: &'a Rules,
        errand: &'a Errand,
        sources: &[Source],
    ) -> Self {
        let outset = sources.iter().map(Source::head_start).max().unwrap_or(0);
        let cap = errand.top_speed.map_or(i32::MAX, |top| outset.max(top as i32));
        // No car gains more speed than the sheet has room for, but it may try one move more.
        let most = |side: i32| {
            let fits = |&speed: &i32| (outset + 1..=speed).sum::<i32>() <= side;
            (outset..=outset + side).take_while(fits).last().unwrap_or(outset).min(cap) + 1
        };
        let tiling = terrain.tiling();
        let most = Vector::new(most(tiling.far_corner.x), most(tiling.far_corner.y));
        let rows = vec![0; tiling.count() * (2 * most.y as usize + 1)];
        Self { terrain, rules, errand, most, rows, numbers: vec![0], sheaves: Vec::new() }
    }

    /// The largest velocity that a car can have.
    pub fn fastest(&self) -> Vector {
        self.most - Vector::new(1, 1)
    }

    /// In bytes.
    pub fn memory(&self) -> usize {
        size_of_val(&self.rows[..])
            + size_of_val(&self.numbers[..])
            + size_of_val(&self.sheaves[..])
    }

    pub fn sheaf(&self, number: usize) -> Sheaf {
        self.sheaves[number]
    }

    /// Sheaves are numbered as they are first asked for. A step beyond all speed has none.
    #[inline]
    pub fn number(&mut self, tile: Tile, step: Vector) -> Option<usize> {
        let (size, place) = (self.most * 2 + Vector::new(1, 1), step + self.most);
        if !((0..size.x).contains(&place.x) && (0..size.y).contains(&place.y)) {
            return None;
        }
        let row = self.terrain.tiling().index(tile) * size.y as usize + place.y as usize;
        match self.rows[row] {
            0 => Some(self.enter(row, place.x as usize, tile, step)),
            first => match self.numbers[first as usize + place.x as usize] {
                0 => Some(self.enter(row, place.x as usize, tile, step)),
                number => Some(number as usize - 1),
            },
        }
    }

    #[cold]
    #[inline(never)]
    fn enter(&mut self, row: usize, column: usize, tile: Tile, step: Vector) -> usize {
        if self.rows[row] == 0 {
            self.rows[row] = self.numbers.len() as u32;
            self.numbers.resize(self.numbers.len() + 2 * self.most.x as usize + 1, 0);
        }
        self.sheaves.push(self.judge(tile, step));
        self.numbers[self.rows[row] as usize + column] = self.sheaves.len() as u32;
        self.sheaves.len() - 1
    }

    fn judge(&self, tile: Tile, step: Vector) -> Sheaf {
        let (errand, touched) = (self.errand, self.terrain.touched(tile, step));
        let open = !ending_on(&errand.parked, tile, step);
        let safe = open & !touched.wall;
        // A car that finishes is gone before it can hit the wall.
        let eventful =
            (open & touched.finish) | (safe & (touched.checkpoint | errand.cargo_met(tile, step)));
        let mut slippery = if self.rules.slicks { touched.slick } else { Points::NONE };
        for oil in errand.oil.iter().filter(|oil| oil.bounds().overlaps(tile.sweep(step))) {
            slippery |=
                tile.those(safe, |from| oil.first_touch(Segment::new(from, from + step)).is_some());
        }
        if step == Vector::ZERO {
            slippery = Points::NONE;
        }
        Sheaf { tile, step, plain: safe & !eventful, eventful, slippery, walled: touched.wall }
    }
}

/// The points of `tile` from which `step` leads to one of `ends`.
pub fn ending_on(ends: &[GridPoint], tile: Tile, step: Vector) -> Points {
    ends.iter().fold(Points::NONE, |points, &end| points | tile.only(end + -step))
}
