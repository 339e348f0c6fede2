//! The figures of an analysis in words, the same for the window and the command line.

use super::{Analysis, PlaceCost, TestRaces};
use crate::base::geometry::Point;
use crate::base::language::{Message, message};

impl Analysis {
    /// Par, the difficulty and the playing time.
    pub fn headlines(&self) -> Vec<Message> {
        let par = if self.is_proven {
            message!("solve-par", moves = self.par)
        } else {
            message!("analysis-par-unproven", moves = self.par)
        };
        let level = self.difficulty.level();
        let difficulty =
            message!("analysis-difficulty", level = level, name = self.difficulty.name());
        vec![par, difficulty, self.playing_time()]
    }

    pub fn playing_time(&self) -> Message {
        message!("analysis-time", two = self.minutes_for(2), four = self.minutes_for(4))
    }

    /// A line for each branch, bottleneck, token and slick, with its place.
    pub fn findings(&self) -> Vec<(Point, Message)> {
        let mut findings = Vec::new();
        for (index, fork) in self.forks.iter().enumerate() {
            for branch in &fork.branches {
                let cost = cost(Some(branch.moves_lost));
                findings
                    .push((branch.at, message!("analysis-branch", fork = index + 1, cost = cost)));
            }
        }
        for station in &self.bottlenecks {
            let width = station.width_in_squares();
            findings.push((station.middle(), message!("analysis-bottleneck", width = width)));
        }
        for token in &self.tokens {
            let name = token.token.kind.name();
            let finding = message!("analysis-token", token = name, cost = cost(token.moves_lost));
            findings.push((token.token.at.into(), finding));
        }
        for slick in &self.slicks {
            findings
                .push((slick.at, message!("analysis-slick", cost = cost(Some(slick.moves_lost)))));
        }
        findings
    }
}

impl PlaceCost {
    pub fn describe(self) -> Message {
        match self.par {
            Some(moves) => message!("analysis-place", moves = moves),
            None => message!("analysis-place-unknown"),
        }
    }
}

impl TestRaces {
    pub fn describe(&self) -> Message {
        let (crashes, passes) = (self.crash_count(), self.pass_count());
        message!("analysis-races", races = self.count, crashes = crashes, passes = passes)
    }
}

fn cost(moves_lost: Option<u32>) -> Message {
    match moves_lost {
        Some(moves) => message!("analysis-cost", moves = moves),
        None => message!("analysis-cost-high"),
    }
}
