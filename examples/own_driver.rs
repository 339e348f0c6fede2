//! A driver of your own against the computer's novice, on a generated track.
//!
//! ```sh
//! cargo run --example own_driver -- own.race.json
//! ```

use racetrack::{Error, Level, Preset, Race, Track};

fn main() -> Result<(), Error> {
    let race = run()?;
    for (name, car) in ["Own driver", "Novice"].into_iter().zip(race.cars()) {
        println!("{name}: {} moves, {} damage", car.moves, car.damage);
    }
    std::env::args().nth(1).map_or(Ok(()), |file| race.save(file))
}

/// Twenty rounds.
fn run() -> Result<Race, Error> {
    let mut race = Race::new(&Track::generate(7)?, Preset::Beginner, 2)?;
    for _ in 0..40 {
        match race.next_car() {
            Some(0) => race.drive(choose(&race))?,
            Some(_) => race.play_computer(Level::Novice, 7)?,
            None => break,
        }
    }
    Ok(race)
}

/// Tries each drive on a copy of the race, and takes a harmless one that keeps the speed near 1.
fn choose(race: &Race) -> [i32; 2] {
    let fault = |&change: &[i32; 2]| {
        let mut tried = race.clone();
        let car = tried.drive(change).map(|()| tried.cars()[0]);
        car.map_or((u32::MAX, 0), |car| {
            (car.damage, (car.velocity[0].abs() + car.velocity[1].abs()).abs_diff(1))
        })
    };
    race.legal_drives().into_iter().min_by_key(fault).unwrap_or_default()
}

#[test]
fn it_drives_and_is_saved_and_opened_again() -> Result<(), Box<dyn std::error::Error>> {
    let race = run()?;
    let folder = tempfile::tempdir()?;
    race.save(folder.path().join("own.race.json"))?;
    assert_eq!(
        (race.cars()[0].moves, Race::open(folder.path().join("own.race.json"))?.cars()),
        (20, race.cars())
    );
    Ok(())
}
