//! Says what is wrong with a track and what its par is, and writes it as a PDF.
//!
//! ```sh
//! cargo run --example survey -- examples/pebble.track.json pebble.pdf
//! ```

use std::error::Error;

use racetrack::Track;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let track = Track::open(arguments.next().as_deref().unwrap_or("builtin:oval"))?;
    println!("{}", survey(&track));
    if let Some(pdf) = arguments.next() {
        std::fs::write(pdf, track.to_pdf()?)?;
    }
    Ok(())
}

fn survey(track: &Track) -> String {
    let par = track.par().map_or("no par".to_owned(), |moves| format!("par {moves}"));
    let problems = track.problems().into_iter().map(|problem| problem.message);
    [format!("{}: {par}", track.name())].into_iter().chain(problems).collect::<Vec<_>>().join("\n")
}

#[test]
fn it_finds_par() -> Result<(), Box<dyn Error>> {
    assert_eq!(survey(&Track::open("builtin:serpent")?), "Serpent: par 62");
    Ok(())
}
