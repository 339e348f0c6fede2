//! A review in plain sentences.
//!
//! The summary gives the total, and each finding has a headline with its share of it and a line of
//! explanation. A reader who adds up the headlines gets the summary's total.

use std::cmp::Ordering;

use super::{Finding, Impact, Reason, Review};
use crate::base::language::{Message, message};
use crate::engine::rules::{Car, Status, narration};
use crate::engine::solver::RacingLine;

/// How the car's moves compare with the ideal.
pub fn summary(car: &Car, ideal: &RacingLine, review: &Review) -> Message {
    let ideal = ideal.changes.len() as u32;
    if !matches!(car.status, Status::Finished { .. }) {
        return message!("review-summary-unfinished", ideal = ideal);
    }
    let moves = car.moves;
    let lost = review.turns_lost();
    let gained = review.turns_gained();
    if lost > 0 && gained > 0 {
        return message!("review-sum", moves = moves, ideal = ideal, lost = lost, gained = gained);
    }
    match moves.cmp(&ideal) {
        Ordering::Greater => message!("review-summary", moves = moves, ideal = ideal),
        Ordering::Equal => message!("review-summary-ideal", moves = moves),
        Ordering::Less => message!("review-summary-boosted", moves = moves, ideal = ideal),
    }
}

/// Which move it was, and how many turns it lost or gained.
pub fn headline(finding: &Finding) -> Message {
    let number = finding.incident.move_number;
    let is_between_moves =
        matches!(finding.incident.reason, Reason::Rammed | Reason::Oil | Reason::PassengerTaken);
    match (finding.impact, is_between_moves) {
        (Impact::TurnsLost(turns), false) => {
            message!("review-lost", number = number, turns = turns)
        }
        (Impact::TurnsLost(turns), true) => {
            message!("review-lost-before", number = number, turns = turns)
        }
        (Impact::TurnsGained(turns), false) => {
            message!("review-gained", number = number, turns = turns)
        }
        (Impact::TurnsGained(turns), true) => {
            message!("review-gained-before", number = number, turns = turns)
        }
        (Impact::RaceLost, false) => message!("review-fatal", number = number),
        (Impact::RaceLost, true) => message!("review-fatal-before", number = number),
    }
}

/// Why, or what would have been better.
pub fn explanation(finding: &Finding) -> Message {
    match &finding.incident.reason {
        Reason::Steering { better } => {
            message!("review-better", way = narration::way(better.first_move()))
        }
        Reason::Blocked { better } => {
            message!("review-blocked", way = narration::way(better.first_move()))
        }
        Reason::Boost(item) => message!("review-boost", item = item.one()),
        Reason::LuckyAccident => message!("review-lucky-accident"),
        Reason::Rammed if matches!(finding.impact, Impact::TurnsGained(_)) => {
            message!("review-lucky-ramming")
        }
        Reason::Rammed => message!("review-rammed"),
        Reason::Oil => message!("review-oil"),
        Reason::PassengerTaken => message!("review-passenger-taken"),
        Reason::QuickerWay => message!("review-quicker-way"),
    }
}
