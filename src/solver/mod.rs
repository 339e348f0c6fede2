//! Searches over the moves of one car, alone on the track and with free changes only.

mod route;

pub use route::{Route, find_route};
