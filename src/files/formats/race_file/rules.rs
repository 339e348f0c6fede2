//! The `rules` of a race file, and of the set-up in the settings.
//!
//! Every rule is optional, and defaults to the beginner rules. The rules of version 1 are always
//! written. One that is added later must be left out while it has its default, as earlier releases
//! refuse a rule that they do not know.

use serde::{Deserialize, Deserializer, Serialize};

use crate::engine::rules::{MAX_LAPS, MAX_REPAIRS, MAX_TRUCE, Rules};
use crate::files::formats::json::{JsonPath, Number};
use crate::files::formats::{Keyword, ReadError};

/// An unknown rule would change the game if it were skipped, so it is refused.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "rules")]
pub struct RulesFile {
    #[cfg_attr(
        test,
        schemars(
            with = "Option<crate::files::formats::schema::KeywordSchema<crate::engine::rules::Steering>>"
        )
    )]
    steering: Option<String>,
    laps: Option<Number>,
    #[serde(deserialize_with = "keep_null")]
    #[expect(
        clippy::option_option,
        reason = "absent is the default armour, and null is unlimited"
    )]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    truce: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repairs: Option<Number>,
}

/// Serde would read `null` as if the field were absent.
fn keep_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl RulesFile {
    /// Whether it has a house rule.
    pub fn needs_version_2(&self) -> bool {
        self.truce.is_some() || self.repairs.is_some()
    }

    pub fn into_rules(self, at: JsonPath) -> Result<Rules, ReadError> {
        let default = Rules::default();
        Ok(Rules {
            steering: at.key("steering").keyword_or_default(self.steering.as_deref())?,
            laps: at.key("laps").whole_number_or(self.laps, 1..=MAX_LAPS, default.laps)?,
            armour: match self.armour {
                None => default.armour,
                Some(None) => None,
                Some(Some(armour)) => Some(at.key("armour").count(armour)?),
            },
            brakes: at.key("brakes").count_or(self.brakes, default.brakes)?,
            turbos: at.key("turbos").count_or(self.turbos, default.turbos)?,
            slicks: self.slicks.unwrap_or(default.slicks),
            tokens: self.tokens.unwrap_or(default.tokens),
            garage: self.garage.unwrap_or(default.garage),
            budget: at.key("budget").count_or(self.budget, default.budget)?,
            weapons: self.weapons.unwrap_or(default.weapons),
            riverboat: self.riverboat.unwrap_or(default.riverboat),
            photo_finish: self.photo_finish.unwrap_or(default.photo_finish),
            truce: at.key("truce").whole_number_or(self.truce, 0..=MAX_TRUCE, default.truce)?,
            repairs: at.key("repairs").whole_number_or(
                self.repairs,
                0..=MAX_REPAIRS,
                default.repairs,
            )?,
        })
    }
}

impl From<&Rules> for RulesFile {
    fn from(rules: &Rules) -> Self {
        Self {
            steering: Some(rules.steering.keyword().to_owned()),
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
            truce: (rules.truce > 0).then_some(rules.truce.into()),
            repairs: (rules.repairs > 0).then_some(rules.repairs.into()),
        }
    }
}
