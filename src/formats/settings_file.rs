//! `settings.json`: what the app remembers between starts.

use serde::{Deserialize, Serialize};

use super::championship_file::RewardsFile;
use super::field::Field;
use super::json::{Header, Number, VERSION, check_header, pretty};
use super::player_file::{PlayerFile, read_players};
use super::rules_file::RulesFile;
use super::spelling::Spelled;
use crate::language::Message;
use crate::rules::{Coaching, MOST_CARS, Setup, SetupFault};

const FORMAT: &str = "racetrack-settings";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// That of the last race.
    pub setup: Setup,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    format: String,
    version: Number,
    setup: SetupFile,
}

#[derive(Serialize, Deserialize)]
struct SetupFile {
    rules: RulesFile,
    players: Vec<PlayerFile>,
    shuffle: bool,
    pick_places: bool,
    rewards: RewardsFile,
    time_trial: bool,
    coach: CoachFile,
}

#[derive(Serialize, Deserialize)]
struct CoachFile {
    braking: bool,
    warnings: bool,
    hints: bool,
    ghost: String,
}

pub fn read_settings(text: &str) -> Result<Settings, Message> {
    let read = Header::of(text)?.read(text, |file: SettingsFile| {
        check_header(Field::Top, &file.format, file.version, FORMAT)?;
        Ok(Settings { setup: read_setup(Field::Top.key("setup"), file.setup)? })
    });
    Ok(read?.content)
}

fn read_setup(at: Field, file: SetupFile) -> Result<Setup, Message> {
    let CoachFile { braking, warnings, hints, ghost } = file.coach;
    let setup = Setup {
        rules: file.rules.into_rules(at.key("rules"))?,
        players: read_players(at.key("players"), file.players)?,
        shuffled: file.shuffle,
        picks_places: file.pick_places,
        rewards: file.rewards.into_rewards(at.key("rewards"))?,
        time_trial: file.time_trial,
        coaching: Coaching {
            braking,
            warnings,
            hints,
            ghost: at.key("coach").key("ghost").word(&ghost)?,
        },
    };
    if !(1..=MOST_CARS).contains(&setup.car_count()) {
        return Err(at.fault(SetupFault::CarCount(setup.car_count())));
    }
    Ok(setup)
}

pub fn write_settings(settings: &Settings) -> String {
    let setup = &settings.setup;
    let Coaching { braking, warnings, hints, ghost } = setup.coaching;
    pretty(&SettingsFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        setup: SetupFile {
            rules: (&setup.rules).into(),
            players: setup.players.iter().map(PlayerFile::from).collect(),
            shuffle: setup.shuffled,
            pick_places: setup.picks_places,
            rewards: (&setup.rewards).into(),
            time_trial: setup.time_trial,
            coach: CoachFile { braking, warnings, hints, ghost: ghost.spelling().to_owned() },
        },
    })
}
