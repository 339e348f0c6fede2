//! The rules, as flags: a preset, and any switch that differs from it.

use super::terminal::{self, english, within};
use crate::base::language::{Message, message};
use crate::engine::rules::{MAX_LAPS, MAX_REPAIRS, MAX_TRUCE, Preset, Rules, SetupError, Steering};
use crate::engine::track::limits;
use crate::render::print::Printable;

#[derive(clap::Args, Default, PartialEq)]
pub struct Switches {
    #[arg(long, value_parser = terminal::word::<Preset>, help = english(&message!("help-preset")))]
    preset: Option<Preset>,
    #[arg(long, value_parser = terminal::word::<Steering>)]
    #[arg(help = english(&message!("help-steering")))]
    steering: Option<Steering>,
    #[arg(long, value_parser = within(1..=MAX_LAPS), help = english(&message!("help-laps")))]
    laps: Option<u32>,
    #[arg(long, value_name = "N|unlimited", value_parser = armour)]
    #[arg(help = english(&message!("option-armour")))]
    armour: Option<Armour>,
    #[arg(long, value_name = "N", value_parser = count, help = english(&message!("option-brakes")))]
    brakes: Option<u32>,
    #[arg(long, value_name = "N", value_parser = count, help = english(&message!("option-turbos")))]
    turbos: Option<u32>,
    #[arg(long, value_name = "N", value_parser = count, help = english(&message!("option-budget")))]
    budget: Option<u32>,
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help = english(&message!("option-slicks")))]
    slicks: Option<bool>,
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help = english(&message!("option-tokens")))]
    tokens: Option<bool>,
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help = english(&message!("option-garage")))]
    garage: Option<bool>,
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help = english(&message!("option-weapons")))]
    weapons: Option<bool>,
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help = english(&message!("option-riverboat")))]
    riverboat: Option<bool>,
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(help = english(&message!("option-photo-finish")))]
    photo_finish: Option<bool>,
    #[arg(long, value_name = "ROUNDS", value_parser = within(0..=MAX_TRUCE))]
    #[arg(help = english(&message!("option-truce")))]
    truce: Option<u32>,
    #[arg(long, value_name = "TURNS", value_parser = within(0..=MAX_REPAIRS))]
    #[arg(help = english(&message!("option-repairs")))]
    repairs: Option<u32>,
    #[arg(long, help = english(&message!("help-fair")))]
    fair: bool,
}

/// `None` is unlimited.
#[derive(Clone, Copy, PartialEq)]
struct Armour(Option<u32>);

impl Switches {
    /// Says which of those that were given mean nothing for `subject`.
    pub fn ignored_for(&self, subject: &Printable) -> Option<Message> {
        if subject.race().is_some() {
            return (*self != Self::default()).then(|| message!("terminal-own-rules"));
        }
        let has_laps = self.laps.is_some_and(|laps| laps > 1);
        (has_laps && !subject.course().track().is_circuit())
            .then(|| SetupError::LapsOnSprint.into())
    }

    /// The preset Family has fair play too.
    pub fn is_fair_play(&self) -> bool {
        self.fair || self.preset == Some(Preset::Family)
    }

    /// Without a preset, a river is for riverboats and any other track for beginners.
    pub fn rules(&self, is_river: bool) -> Rules {
        self.rules_over(if is_river { Preset::Riverboat } else { Preset::Beginner }.rules())
    }

    /// Without a preset, what no switch changes is as in `usual`.
    pub fn rules_over(&self, usual: Rules) -> Rules {
        let preset = self.preset.map_or(usual, Preset::rules);
        let preset = if self.fair { preset.with_fair_play() } else { preset };
        Rules {
            steering: self.steering.unwrap_or(preset.steering),
            laps: self.laps.unwrap_or(preset.laps),
            armour: self.armour.map_or(preset.armour, |armour| armour.0),
            brakes: self.brakes.unwrap_or(preset.brakes),
            turbos: self.turbos.unwrap_or(preset.turbos),
            slicks: self.slicks.unwrap_or(preset.slicks),
            tokens: self.tokens.unwrap_or(preset.tokens),
            garage: self.garage.unwrap_or(preset.garage || self.weapons == Some(true)),
            budget: self.budget.unwrap_or(preset.budget),
            weapons: self.weapons.unwrap_or(preset.weapons),
            riverboat: self.riverboat.unwrap_or(preset.riverboat),
            photo_finish: self.photo_finish.unwrap_or(preset.photo_finish),
            truce: self.truce.unwrap_or(preset.truce),
            repairs: self.repairs.unwrap_or(preset.repairs),
        }
    }
}

fn count(text: &str) -> Result<u32, String> {
    within(0..=limits::COUNT)(text)
}

fn armour(text: &str) -> Result<Armour, String> {
    if text.eq_ignore_ascii_case("unlimited") {
        Ok(Armour(None))
    } else {
        count(text).map(|armour| Armour(Some(armour)))
    }
}
