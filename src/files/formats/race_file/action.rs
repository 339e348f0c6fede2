//! The `actions` of a race file.
//!
//! An action is an object with one field, and belongs to the car whose turn it is. It is checked by
//! playing it. An unknown one would change the race if it were skipped, so it is refused.

use serde::{Deserialize, Serialize};

use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Race};
use crate::files::formats::ReadError;
use crate::files::formats::json::{JsonPath, Number, Pair};

/// Exactly one of its fields is given.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an action")]
pub struct ActionFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    drive: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missile: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    launch: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    oil: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retire: Option<bool>,
}

/// An error names the action as the log does, counted from 1.
pub fn play_all(race_at: JsonPath, files: &[ActionFile], race: &mut Race) -> Result<(), ReadError> {
    for (index, file) in files.iter().enumerate() {
        if let Err(cause) = file.play(race) {
            let cause = message!("file-at-action", number = index + 1, cause = cause);
            return Err(race_at.error(cause));
        }
    }
    Ok(())
}

impl ActionFile {
    fn play(self, race: &mut Race) -> Result<(), Message> {
        Ok(race.play(self.action()?)?)
    }

    pub fn action(self) -> Result<Action, Message> {
        // The caller names the action, so these errors need no path.
        let change = |pair| JsonPath::Root.vector(pair);
        let action = match (self.drive, self.missile, self.launch, self.oil, self.retire) {
            (Some(pair), None, None, None, None) => Action::Drive(change(pair)?),
            (None, Some(pair), None, None, None) => Action::Missile(change(pair)?),
            (None, None, Some(pair), None, None) => Action::Launch(change(pair)?),
            (None, None, None, Some(true), None) => Action::Oil,
            (None, None, None, None, Some(true)) => Action::Retire,
            _ => return Err(message!("file-action-form")),
        };
        Ok(action)
    }
}

impl From<Action> for ActionFile {
    fn from(action: Action) -> Self {
        let empty = Self::default();
        match action {
            Action::Drive(change) => Self { drive: Some(Number::vector(change)), ..empty },
            Action::Missile(change) => Self { missile: Some(Number::vector(change)), ..empty },
            Action::Launch(change) => Self { launch: Some(Number::vector(change)), ..empty },
            Action::Oil => Self { oil: Some(true), ..empty },
            Action::Retire => Self { retire: Some(true), ..empty },
        }
    }
}
