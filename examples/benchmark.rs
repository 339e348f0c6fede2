//! Times the solver and the computer drivers on the tracks that are named, and without any, all
//! other work. `docs/speed.md` has the figures.
//!
//! ```sh
//! cargo run --release --features bench --example benchmark -- [--drivers] [TRACK...]
//! cargo run --release --features bench --example benchmark -- --contests
//! cargo run --release --features bench --example benchmark -- --seats
//! cargo run --release --features bench --example benchmark -- --hosting
//! ```

use std::path::Path;
use std::time::{Duration, Instant};

use racetrack::bench::{Contests, Crowd, TimedTrack};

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
    if std::env::args().any(|word| word == "--hosting") {
        return hosting();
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
    print_peak_memory();
    Ok(())
}

/// How soon a move reaches those who wait for it, and what they cost while they wait.
fn hosting() -> Result<(), String> {
    const MOVES: usize = 60;
    let track = TimedTrack::open(Path::new("builtin:harbour"))?;
    let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
    for guests in [40, 400] {
        let mut crowd = Crowd::gather(&track, guests, &folder.path().join("hosted.race.json"))?;
        let times: Option<Vec<Duration>> = (0..MOVES).map(|_| crowd.time_move()).collect();
        let mut times = times.ok_or("a move has not reached every guest")?;
        times.sort();
        println!(
            "a move to {guests} guests  {:.1?}, at worst {:.1?}",
            times[MOVES / 2],
            times[MOVES - 1]
        );
        if let Some(before) = processor_time() {
            std::thread::sleep(Duration::from_secs(5));
            let used = processor_time().unwrap_or(before).saturating_sub(before);
            println!("5 s idle with {guests} guests  {used:.1?} of processor time");
        }
    }
    print_peak_memory();
    Ok(())
}

/// Of all threads together. Linux only.
fn processor_time() -> Option<Duration> {
    let mut nanoseconds = 0;
    for thread in std::fs::read_dir("/proc/self/task").ok()? {
        let figures = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        nanoseconds += figures.split(' ').next()?.parse::<u64>().ok()?;
    }
    Some(Duration::from_nanos(nanoseconds))
}

/// Linux only.
fn print_peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory  {}", peak.trim());
    }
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
