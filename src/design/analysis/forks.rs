//! The forks of a track, and what each branch costs.
//!
//! The quickest lap runs through a few corridors, each between two walls. One of them at a time is
//! walled off. If a lap can still be driven, and it goes along a stretch of road that the quickest
//! does not, that is another branch. Walling that off too finds a third.
//!
//! So a fork is whatever gives a choice of ways, however it was drawn, and a crossing whose
//! checkpoints leave no choice is none.

use super::Trials;
use super::stations::{self, Station};
use crate::base::geometry::{GridPoint, Point, Segment};
use crate::engine::track::{Shape, ShapeKind};

const MAX_BRANCHES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    /// The quickest first. There are at least two.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// About half way along it.
    pub at: Point,
    /// How many moves over par a lap by this branch takes.
    pub moves_lost: u32,
    /// That lap.
    pub line: Vec<GridPoint>,
}

pub fn find(trials: &Trials, line: &[GridPoint], stations: &[Station]) -> Vec<Fork> {
    let mut known_laps = vec![line.to_vec()];
    let mut forks = Vec::new();
    for quickest in middles(stations).into_iter().take(trials.allowance()) {
        let mut branches = vec![Branch { at: quickest.middle(), moves_lost: 0, line: line.into() }];
        let mut walls = vec![quickest.across];
        while branches.len() < MAX_BRANCHES {
            let Some(detour) = lap_without(trials, &walls) else { break };
            let mut on_detour = stations::along(trials.course, &detour);
            on_detour.retain(|station| !known_laps.iter().any(|lap| station.is_passed_by(lap)));
            let Some(&middle) = middles(&on_detour).first() else { break };
            known_laps.push(detour.clone());
            walls.push(middle.across);
            let moves_lost = detour.len().saturating_sub(line.len()) as u32;
            branches.push(Branch { at: middle.middle(), moves_lost, line: detour });
        }
        if branches.len() > 1 {
            forks.push(Fork { branches });
        }
    }
    forks
}

/// For each corridor, the station in the middle of its longest stretch. The longest come first.
fn middles(stations: &[Station]) -> Vec<Station> {
    let mut stretches: Vec<&[Station]> =
        stations.chunk_by(|one, next| one.corridor == next.corridor).collect();
    stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.len()));
    let mut middles: Vec<Station> = Vec::new();
    for stretch in stretches {
        let middle = stretch[stretch.len() / 2];
        let is_new = middles.iter().all(|other| other.corridor != middle.corridor);
        if is_new && middle.is_between_two_walls() {
            middles.push(middle);
        }
    }
    middles
}

fn lap_without(trials: &Trials, closed: &[Segment]) -> Option<Vec<GridPoint>> {
    let wall = |line: &Segment| Shape::straight(ShapeKind::Wall, vec![line.from, line.to]);
    trials.lap_after(|track| track.shapes.extend(closed.iter().map(wall)))
}
