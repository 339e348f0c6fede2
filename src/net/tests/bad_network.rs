//! Whole games over a network that drops, repeats and delays, with a host that fails and restarts.

use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::base::language::message;
use crate::engine::rules::{Action, Driver, Preset};
use crate::files::formats::{read_room, write_game, write_room};
use crate::play::room::tests::{TURN_TIME, act_of, guest, next_command, room_for, short_game};
use crate::play::room::{Request, Room, Stage, Wish};
use crate::play::{Command, Game, Phase};

const GAMES: u64 = 1000;
const MAX_TICKS: usize = 5000;

/// What a guest was last told.
#[derive(Clone)]
struct Sight {
    room: Room,
    seat: usize,
}

enum Packet {
    /// With the game that the request was decided on, if it is an act.
    ToHost {
        from: usize,
        request: Option<Request>,
        decided_on: Option<Box<Game>>,
    },
    ToGuest {
        to: usize,
        sight: Box<Sight>,
    },
}

struct World {
    dice: Pcg32,
    now: Instant,
    room: Room,
    /// The room as it was last stored.
    disk: Room,
    guests: Vec<Option<Sight>>,
    /// The last request of each guest, which they may send again at any time.
    last_sent: Vec<Option<(Request, Option<Box<Game>>)>>,
    in_flight: Vec<Packet>,
}

impl World {
    fn new(game: Game, seed: u64) -> Self {
        let room = room_for(game, seed.is_multiple_of(2).then_some(TURN_TIME));
        let guests = room.seats().len();
        Self {
            dice: Pcg32::seed_from_u64(seed),
            now: Instant::now(),
            disk: room.clone(),
            room,
            guests: vec![None; guests],
            last_sent: vec![None; guests],
            in_flight: Vec::new(),
        }
    }

    fn one_in(&mut self, chances: u32) -> bool {
        self.dice.random_range(0..chances) == 0
    }

    fn tick(&mut self) {
        match self.dice.random_range(0..400) {
            0 => self.restart_host(),
            1..5 => {
                self.now += TURN_TIME;
                self.hand_in(Request::CheckClocks);
            }
            5..110 => self.let_guest_send(),
            _ => self.deliver(),
        }
        if self.room.awaits_computer(0) {
            let command = Some(next_command(self.room.game(0)));
            self.hand_in(Request::Computer { table: 0, revision: self.room.revision(), command });
        }
        let is_someones_turn = (0..self.guests.len()).any(|seat| self.room.awaits(seat));
        assert!(is_someones_turn || self.room.awaits_computer(0) || !self.room.is_playing(0));
    }

    fn restart_host(&mut self) {
        let restored = read_room(&write_room(&self.disk)).unwrap();
        assert_eq!(
            (restored.revision(), restored.seats()),
            (self.room.revision(), self.room.seats())
        );
        self.room = restored;
        self.room.wind_clocks(self.now);
    }

    fn let_guest_send(&mut self) {
        let from = self.dice.random_range(0..self.guests.len());
        let fresh = match self.guests[from].clone() {
            None => Some((Request::Join(guest(from)), None)),
            Some(sight) => self.decide(&sight).map(|wish| {
                let game = Box::new(sight.room.game(0).clone());
                (act_of(from, sight.room.revision(), wish), Some(game))
            }),
        };
        let sent = if self.one_in(4) { self.last_sent[from].clone() } else { fresh };
        if sent.is_some() {
            self.last_sent[from].clone_from(&sent);
        }
        let (request, decided_on) = sent.unzip();
        self.in_flight.push(Packet::ToHost { from, request, decided_on: decided_on.flatten() });
    }

    /// A guest who decides twice in a turn may not decide the same.
    fn decide(&mut self, Sight { room, seat }: &Sight) -> Option<Wish> {
        let game = room.game(0);
        if room.stage(0) == Stage::Over && !game.is_over() {
            return Some(Wish::RaceAgain);
        }
        if !room.awaits(*seat) {
            return None;
        }
        let is_racing = game.phase() == Phase::Racing;
        Some(Wish::Give(if is_racing && game.race().state().round > 8 {
            Command::Play(Action::Retire)
        } else if is_racing && self.one_in(4) {
            let choices = game.race().choices();
            Command::Play(choices[self.dice.random_range(0..choices.len())].action)
        } else {
            next_command(game)
        }))
    }

    fn deliver(&mut self) {
        if self.in_flight.is_empty() {
            return;
        }
        let packet = self.in_flight.swap_remove(self.dice.random_range(0..self.in_flight.len()));
        if self.one_in(6) {
            return;
        }
        match packet {
            Packet::ToHost { from, request, decided_on } => {
                if self.one_in(5) {
                    let (request, decided_on) = (request.clone(), decided_on.clone());
                    self.in_flight.push(Packet::ToHost { from, request, decided_on });
                }
                self.answer(from, request, decided_on.as_deref());
            }
            Packet::ToGuest { to, sight } => {
                let known = self.guests[to].as_ref().map(|known| known.room.revision());
                if known < Some(sight.room.revision()) {
                    self.guests[to] = Some(*sight);
                }
            }
        }
    }

    fn answer(&mut self, from: usize, request: Option<Request>, decided_on: Option<&Game>) {
        let before = self.room.clone();
        if let Some(request) = request {
            self.hand_in(request);
        }
        if let Some(seen) = decided_on.filter(|_| self.room.revision() != before.revision()) {
            // What was played, was played in just the position that its guest had before them.
            assert_eq!(seen.moves_up_to(before.game(0)), Some(Vec::new()));
        }
        assert_eq!(self.room.revision(), self.disk.revision());
        if let Some(seat) = self.room.seat_with_token(guest(from).token.reveal()) {
            let sight = Box::new(Sight { room: self.room.clone(), seat });
            self.in_flight.push(Packet::ToGuest { to: from, sight });
        }
    }

    fn hand_in(&mut self, request: Request) {
        let is_disk_full = self.one_in(30);
        _ = self.room.handle(request, self.now, &mut |room| {
            if is_disk_full {
                return Err(message!("disk-full"));
            }
            self.disk = room.clone();
            Ok(())
        });
    }

    fn have_all_seen_the_end(&self) -> bool {
        self.guests.iter().all(|it| it.as_ref().is_some_and(|sight| sight.room.game(0).is_over()))
    }
}

#[test]
fn after_a_thousand_games_on_a_bad_network_every_guest_agrees_with_the_hosts_file() {
    let two = [Driver::Human; 2];
    let games = [
        short_game(Preset::Beginner, &two, 1),
        short_game(Preset::Classic, &[Driver::Human; 3], 1),
        short_game(Preset::Advanced, &[Driver::Human, Driver::CLUB, Driver::Human], 1),
        short_game(Preset::Agent, &two, 1),
        short_game(Preset::Family, &two, 2),
    ];
    for seed in 0..GAMES {
        let mut world = World::new(games[seed as usize % games.len()].clone(), seed);
        for tick in 0.. {
            assert!(tick < MAX_TICKS, "game {seed} is stuck");
            if world.have_all_seen_the_end() {
                break;
            }
            world.tick();
        }
        let in_file = write_game(read_room(&write_room(&world.disk)).unwrap().game(0));
        for sight in world.guests.iter().flatten() {
            assert_eq!(write_game(sight.room.game(0)), in_file, "game {seed}");
        }
    }
}
