//! `racetrack serve`: hosts a game with no window, until the process is ended.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::terminal::{self, CliResult, Failure, english, within};
use super::{input, race};
use crate::base::language::{Message, message};
use crate::engine::rules::{Driver, MAX_RACES};
use crate::engine::track::Course;
use crate::files::formats;
use crate::files::storage;
use crate::net::{DEFAULT_PORT, Host, Hosting, Listen};
use crate::play::room::{MAX_GUESTS, Room, RoomOptions, Secret};

/// A week.
const MAX_TURN_SECONDS: u32 = 7 * 24 * 60 * 60;

#[derive(clap::Args)]
pub struct ServeArguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(1..=MAX_GUESTS as u32))]
    #[arg(help = english(&message!("help-seats")))]
    seats: u32,
    #[arg(long, value_delimiter = ',', value_parser = race::computer)]
    #[arg(help = english(&message!("help-serve-drivers")))]
    drivers: Vec<Driver>,
    #[arg(long, value_name = "ADDRESS:PORT", help = english(&message!("help-listen")))]
    listen: Option<SocketAddr>,
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_TURN_SECONDS))]
    #[arg(help = english(&message!("help-turn-seconds")))]
    turn_seconds: Option<u32>,
    #[arg(long, value_name = "FILE", help = english(&message!("help-save")))]
    save: Option<PathBuf>,
    #[arg(long, help = english(&message!("option-pick-places")))]
    pick_places: bool,
    #[arg(long, value_name = "TRACK", help = english(&message!("help-then")))]
    then: Vec<PathBuf>,
    #[arg(long, conflicts_with_all = ["drivers", "then"], help = english(&message!("help-ghosts")))]
    ghosts: bool,
    #[command(flatten)]
    flags: race::GameFlags,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &ServeArguments) -> CliResult {
    let course = input::course(&arguments.track)?;
    let mut room = match &arguments.save {
        Some(file) if file.metadata().is_ok_and(|old| old.len() > 0) => {
            terminal::protect(&arguments.track, file)?;
            saved_room(file, &course)?
        }
        _ => new_room(arguments, &course)?,
    };
    room.options.is_unattended = true;
    room.options.turn_time = arguments.turn_seconds.map(|it| Duration::from_secs(it.into()));
    let hosting = Hosting {
        listen: where_to_listen(arguments.listen, room.options.port),
        file: arguments.save.clone(),
        computer_pause: Duration::ZERO,
        on_change: Box::new(|fault| terminal::warn(fault.cloned().as_slice())),
    };
    let host = Host::start(room, hosting)?;
    let links = host.links();
    if arguments.json {
        terminal::answer([serde_json::json!({"url": links.first()}).to_string().into()])?;
    } else {
        terminal::answer(links.into_iter().map(Message::from))?;
        terminal::tell(&message!("serve-listening"));
    }
    host.serve_for_good();
    Err(message!("serve-failed").into())
}

fn saved_room(file: &Path, course: &Course) -> Result<Room, Message> {
    let room = storage::read_kept(file, formats::read_room)?;
    let game = room.common_game();
    let first_race = game.championship().and_then(|series| series.earlier.first());
    if first_race.unwrap_or(game.race()).lineup().course().outline() != course.outline() {
        return Err(message!("serve-other-track", file = file));
    }
    Ok(room)
}

fn new_room(arguments: &ServeArguments, course: &Arc<Course>) -> Result<Room, Failure> {
    if arguments.then.len() >= MAX_RACES {
        return Err(Failure::WrongCall(message!("limit-races", limit = MAX_RACES)));
    }
    let seats = arguments.seats as usize;
    let people = if arguments.ghosts { 1 } else { seats };
    let drivers = [vec![Driver::Human; people], arguments.drivers.clone()].concat();
    let mut setup = arguments.flags.setup(&drivers, course.track().is_river())?;
    race::check_laps(&setup, course)?;
    setup.picks_places = arguments.pick_places;
    let further: Result<Vec<_>, _> = arguments.then.iter().map(|it| input::course(it)).collect();
    let game = setup.begin(course, &further?, arguments.flags.seed).map_err(Message::from)?;

    let key = Secret::new_key()?;
    if arguments.ghosts {
        return Ok(Room::for_ghosts(key, game, seats, RoomOptions::default()));
    }
    let guests: Vec<_> = setup.players[..seats].iter().map(|player| player.pencil).collect();
    Ok(Room::at_table(key, game, &guests, RoomOptions::default()))
}

/// A game that goes on keeps its port unless another is asked for, or its links would break.
fn where_to_listen(asked: Option<SocketAddr>, saved_port: Option<u16>) -> Listen {
    let mut address = asked.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
    if address.port() != 0 {
        return Listen { address, or_any_port: false };
    }
    let first_choice = if asked.is_some() { 0 } else { DEFAULT_PORT };
    address.set_port(saved_port.unwrap_or(first_choice));
    Listen { address, or_any_port: saved_port.is_none() }
}
