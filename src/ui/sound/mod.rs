//! A few quiet sounds for what happens in a race.
//!
//! Each is made from sine waves and noise (`tune`), and handed as a WAV file to a program that the
//! system has for playing one (`speaker`). So the build needs no audio library, and where there is no
//! such program, or no device, the race is silent. An ordinary move makes no sound.

mod speaker;
mod tune;

use egui::Context;

use super::preferences;
use crate::engine::rules::{DriveEnd, Event, Item};
use crate::play::GameEvent;

/// Where several are due at once, the last of them in this order is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sound {
    Boost,
    Chime,
    Hit,
    Crash,
    Finish,
    Fanfare,
}

/// Plays the sound for what one command has brought about, unless sounds are switched off.
pub fn play(context: &Context, events: &[GameEvent]) {
    if preferences::current(context).sounds
        && let Some(sound) = Sound::of_all(events)
    {
        speaker::play(sound);
    }
}

impl Sound {
    fn of_all(events: &[GameEvent]) -> Option<Self> {
        let on_track = events.iter().filter_map(|event| match event {
            GameEvent::OnTrack(event) => Self::of(event),
            _ => None,
        });
        match on_track.max()? {
            Self::Finish if events.contains(&GameEvent::RaceOver) => Some(Self::Fanfare),
            sound => Some(sound),
        }
    }

    fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Drove { end: DriveEnd::Finished { .. }, .. } => Some(Self::Finish),
            _ if event.is_accident() => Some(Self::Crash),
            _ if event.is_blow() => Some(Self::Hit),
            Event::Took { .. } | Event::CompletedLap { .. } => Some(Self::Chime),
            Event::Spent { item: Item::Turbo | Item::Booster | Item::Missile, .. } => {
                Some(Self::Boost)
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Rules;
    use crate::engine::rules::tests::{drive, lineup, players};
    use crate::play::tests::give;
    use crate::play::{Command, Game};
    use crate::testing::strip;

    #[test]
    fn a_crash_and_the_end_are_heard_and_plain_moves_are_not() {
        let mut game = Game::begin(lineup(strip(), Rules::default(), players(1)), false, None);
        let mut heard = Vec::new();
        let into_the_wall = [drive(-1, 0)].into_iter();
        for action in into_the_wall.chain(std::iter::repeat(drive(1, 0))) {
            heard.extend(Sound::of_all(&give(&mut game, Command::Play(action))));
            if game.is_over() {
                break;
            }
        }
        assert_eq!(heard, [Sound::Crash, Sound::Fanfare]);
    }
}
