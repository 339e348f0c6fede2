//! The `rules` of a race file.

use serde::{Deserialize, Deserializer, Serialize};

use super::field::Field;
use super::json::Number;
use super::spelling::Keyword;
use crate::base::language::Message;
use crate::engine::rules::{MAX_LAPS, Rules};

/// An unknown rule would change the game if it were skipped, so it is refused.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "rules")]
pub struct RulesFile {
    #[cfg_attr(
        test,
        schemars(with = "Option<super::schema::Word<crate::engine::rules::Steering>>")
    )]
    steering: Option<String>,
    laps: Option<Number>,
    #[serde(deserialize_with = "present")]
    #[expect(clippy::option_option, reason = "absent is the usual armour, and null is unlimited")]
    armour: Option<Option<Number>>,
    brakes: Option<Number>,
    turbos: Option<Number>,
    slicks: Option<bool>,
    tokens: Option<bool>,
    garage: Option<bool>,
    budget: Option<Number>,
    weapons: Option<bool>,
    riverboat: Option<bool>,
    photo_finish: Option<bool>,
}

fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl RulesFile {
    pub fn into_rules(self, at: Field) -> Result<Rules, Message> {
        let usual = Rules::default();
        Ok(Rules {
            steering: at.key("steering").word_or_usual(self.steering.as_deref())?,
            laps: self
                .laps
                .map_or(Ok(usual.laps), |laps| at.key("laps").whole(laps, 1..=MAX_LAPS))?,
            armour: match self.armour {
                Some(None) => None,
                given => Some(at.key("armour").count(given.flatten(), Rules::DEFAULT_ARMOUR)?),
            },
            brakes: at.key("brakes").count(self.brakes, usual.brakes)?,
            turbos: at.key("turbos").count(self.turbos, usual.turbos)?,
            slicks: self.slicks.unwrap_or(usual.slicks),
            tokens: self.tokens.unwrap_or(usual.tokens),
            garage: self.garage.unwrap_or(usual.garage),
            budget: at.key("budget").count(self.budget, usual.budget)?,
            weapons: self.weapons.unwrap_or(usual.weapons),
            riverboat: self.riverboat.unwrap_or(usual.riverboat),
            photo_finish: self.photo_finish.unwrap_or(usual.photo_finish),
        })
    }
}

impl From<&Rules> for RulesFile {
    fn from(rules: &Rules) -> Self {
        Self {
            steering: Some(rules.steering.spelling().to_owned()),
            laps: Some(rules.laps.into()),
            armour: Some(rules.armour.map(Number::from)),
            brakes: Some(rules.brakes.into()),
            turbos: Some(rules.turbos.into()),
            slicks: Some(rules.slicks),
            tokens: Some(rules.tokens),
            garage: Some(rules.garage),
            budget: Some(rules.budget.into()),
            weapons: Some(rules.weapons),
            riverboat: Some(rules.riverboat),
            photo_finish: Some(rules.photo_finish),
        }
    }
}
