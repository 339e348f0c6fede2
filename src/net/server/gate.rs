//! Slows guessing, and turns away those who ask too often.
//!
//! Each caller has a debt of time, which every request adds a little to and a wrong key or token
//! adds much to. It is paid off as time passes. A small debt costs nothing, a larger one is waited
//! out, and with a still larger one the request is refused.
//!
//! A right guess is treated just like a wrong one, or the delay would tell them apart. A guest
//! with a seat has a debt of their own, so nobody at the same address can keep them from moving.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

const COST_OF_REQUEST: Duration = Duration::from_micros(500);
const COST_OF_WRONG_GUESS: Duration = Duration::from_millis(250);
/// Enough for a child to mistype a link a few times.
const FREE_DEBT: Duration = Duration::from_secs(2);
const MAX_WAIT: Duration = Duration::from_secs(1);
/// With more callers than this, those without a debt are forgotten.
const MAX_REMEMBERED: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Caller {
    Seat(usize),
    Stranger(IpAddr),
}

#[derive(Default)]
pub struct Gate {
    paid_off_at: HashMap<Caller, Instant>,
}

impl Gate {
    /// How long the request has to wait, unless it is refused.
    pub fn admit(&mut self, caller: Caller, is_wrong: bool, now: Instant) -> Option<Duration> {
        if self.paid_off_at.len() > MAX_REMEMBERED {
            self.paid_off_at.retain(|_, time| *time > now);
        }
        let paid_off_at = self.paid_off_at.entry(caller).or_insert(now);
        let debt = paid_off_at.saturating_duration_since(now);
        let wait = debt.saturating_sub(FREE_DEBT);
        if wait > MAX_WAIT {
            return None;
        }
        *paid_off_at = now + debt + if is_wrong { COST_OF_WRONG_GUESS } else { COST_OF_REQUEST };
        Some(wait)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const GUESSER: Caller = Caller::Stranger(IpAddr::V4(Ipv4Addr::LOCALHOST));

    #[test]
    fn a_minute_of_guessing_gets_few_answers_and_keeps_no_seat_waiting() {
        let mut gate = Gate::default();
        let start = Instant::now();
        let times = (0..60_000).map(|millisecond| start + Duration::from_millis(millisecond));
        let answered = times.filter(|&now| gate.admit(GUESSER, true, now).is_some()).count();
        assert!((240..260).contains(&answered), "{answered}");

        let end = start + Duration::from_mins(1);
        assert_ne!(gate.admit(GUESSER, false, end), Some(Duration::ZERO));
        assert_eq!(gate.admit(Caller::Seat(0), false, end), Some(Duration::ZERO));
        assert_eq!(gate.admit(GUESSER, false, end + FREE_DEBT), Some(Duration::ZERO));
    }

    #[test]
    fn a_flood_of_right_requests_is_refused_too() {
        let mut gate = Gate::default();
        let now = Instant::now();
        let mut answers = (0..10_000).map(|_| gate.admit(Caller::Seat(0), false, now));
        assert!(answers.any(|answer| answer.is_none()));
    }
}
