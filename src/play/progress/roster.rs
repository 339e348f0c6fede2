//! Everyone who plays on this computer, and who is playing now.
//!
//! A person is known by their name, whatever its letter case. There is no signing up: a name that
//! is typed into a race's set-up gets its profile when that race ends. The roster is never empty.

use super::{Profile, RaceResult};
use crate::engine::rules::{Driver, Pencil};
use crate::play::GameSetup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    profiles: Vec<Profile>,
    current: usize,
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Default for Roster {
    fn default() -> Self {
        Self { profiles: vec![Profile::new("", Pencil::Red)], current: 0 }
    }
}

impl Roster {
    /// `current` is the name of the one who is playing.
    pub fn new(profiles: Vec<Profile>, current: &str) -> Self {
        if profiles.is_empty() {
            return Self::default();
        }
        let mut roster = Self { profiles, current: 0 };
        roster.current = roster.position(current).unwrap_or(0);
        roster
    }

    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// Whose medals and career Home shows.
    pub fn current(&self) -> &Profile {
        &self.profiles[self.current]
    }

    pub fn find(&self, name: &str) -> Option<&Profile> {
        self.position(name).map(|index| &self.profiles[index])
    }

    /// A named player's races against others, the latest first. Each has its `place`, and the size
    /// of the field as `cars`. There are none for an empty name, which may be anybody.
    pub fn last_results(&self, name: &str) -> impl Iterator<Item = &RaceResult> {
        let profile = self.find(name).filter(|profile| !profile.is_guest());
        let history = profile.into_iter().flat_map(|profile| profile.history.iter().rev());
        history.filter(|result| result.cars > 1)
    }

    /// The profile of this name. If it is new, it gets the first colour that is free.
    pub fn find_or_add(&mut self, name: &str) -> &mut Profile {
        let index = self.position(name).unwrap_or_else(|| {
            let taken: Vec<Pencil> = self.profiles.iter().map(|profile| profile.pencil).collect();
            self.profiles.push(Profile::new(name, Pencil::first_free(&taken)));
            self.profiles.len() - 1
        });
        &mut self.profiles[index]
    }

    pub fn choose(&mut self, name: &str) {
        self.find_or_add(name);
        self.current = self.position(name).unwrap_or(self.current);
    }

    /// A name must not be empty, nor somebody else's.
    pub fn can_rename(&self, from: &str, to: &str) -> bool {
        !to.trim().is_empty() && (is_same_name(from, to) || self.find(to).is_none())
    }

    /// Returns whether it could.
    pub fn rename(&mut self, from: &str, to: &str) -> bool {
        let can_rename = self.can_rename(from, to);
        if can_rename {
            to.trim().clone_into(&mut self.find_or_add(from).name);
        }
        can_rename
    }

    pub fn remove(&mut self, name: &str) {
        let current = self.current().name.clone();
        let mut profiles = std::mem::take(&mut self.profiles);
        profiles.retain(|profile| !is_same_name(&profile.name, name));
        *self = Self::new(profiles, &current);
    }

    /// Gives the current player the first person's seat, unless they have one already. A time
    /// trial has only the first seat.
    pub fn seat_current(&self, setup: &mut GameSetup) {
        let profile = self.current();
        let mut players = setup.players.iter();
        let own_seat = players.position(|player| {
            player.driver == Driver::Human && is_same_name(&player.name, &profile.name)
        });
        let first_person = setup.players.iter().position(|player| player.driver == Driver::Human);
        let Some(mut seat) = own_seat.or(first_person) else { return };
        if setup.time_trial {
            setup.players.swap(0, seat);
            seat = 0;
        }
        profile.take_seat(setup, seat);
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.profiles.iter().position(|profile| is_same_name(&profile.name, name))
    }
}

impl Profile {
    /// Makes one player of a set-up this person, with their name and their colour.
    pub fn take_seat(&self, setup: &mut GameSetup, seat: usize) {
        setup.players[seat].name.clone_from(&self.name);
        setup.players[seat].driver = Driver::Human;
        setup.set_colour(seat, self.pencil);
    }
}
