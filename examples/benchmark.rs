//! Times the solver and the computer drivers on the tracks that are named, and without any, all
//! other work. `docs/speed.md` has the figures.
//!
//! ```sh
//! cargo run --release --features bench --example benchmark -- [--drivers] [TRACK...]
//! cargo run --release --features bench --example benchmark -- --contests
//! cargo run --release --features bench --example benchmark -- --seats
//! ```

use std::path::Path;
use std::time::{Duration, Instant};

use racetrack::bench::{Contests, TimedTrack};

const RUNS: usize = 9;
const RACES_IN_A_CONTEST: usize = 200;

fn main() -> Result<(), String> {
    if std::env::args().any(|word| word == "--contests") {
        for line in Contests::new(RACES_IN_A_CONTEST).lines() {
            println!("{line}");
        }
        return Ok(());
    }
    if std::env::args().any(|word| word == "--seats") {
        for line in racetrack::bench::seat_lines() {
            println!("{line}");
        }
        return Ok(());
    }
    let (flags, tracks): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word == "--drivers");
    if tracks.is_empty() {
        for mut task in racetrack::bench::tasks() {
            let (result, time) = median(&mut task.run);
            println!("{:36} {time:>8.1?}  {result}", task.name);
        }
    }
    for track in tracks {
        let timed = TimedTrack::open(Path::new(&track))?;
        println!("{track}");
        for (steering, eight_ways) in [("four", false), ("eight", true)] {
            let (par, time) = median(|| timed.par(eight_ways));
            let (from_table, table_time) = median(|| timed.par_by_table(eight_ways));
            if from_table.is_some() && from_table != par {
                return Err(format!("the search finds {par:?}, and the table {from_table:?}"));
            }
            let par = par.map_or("unknown".to_owned(), |par| par.to_string());
            println!("  {steering:5}  par {par}  search {time:.1?}  table {table_time:.1?}");
        }
        if !flags.is_empty() {
            println!("  {}", timed.decisions());
        }
    }
    // Linux only.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory  {}", peak.trim());
    }
    Ok(())
}

fn median<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let timed = |_| {
        let began = Instant::now();
        let result = work();
        (result, began.elapsed())
    };
    let mut runs: Vec<_> = (0..RUNS).map(timed).collect();
    runs.sort_by_key(|&(_, time)| time);
    runs.swap_remove(RUNS / 2)
}
