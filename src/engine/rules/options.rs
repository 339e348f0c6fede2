//! The switches that the players agree on before a race, and the usual mixes of them.
//!
//! [`Rules`] is plain data, and its switches may be mixed freely. A [`Preset`] is only a name for one
//! mix: a race keeps the rules, and not the preset that they came from.

use super::Steering;
use crate::base::language::{Message, message};
use crate::engine::track::{TokenKind, Track};

pub const MAX_LAPS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "a table may mix the switches freely")]
pub struct Rules {
    pub steering: Steering,
    pub laps: u32,
    /// `None` is unlimited. The garage replaces this, `brakes` and `turbos`.
    pub armour: Option<u32>,
    pub brakes: u32,
    pub turbos: u32,
    /// Whether the track's own slicks count. Oil always does.
    pub slicks: bool,
    /// Whether tokens count. Those for boats depend on `riverboat` instead.
    pub tokens: bool,
    pub garage: bool,
    /// What each player has to spend in the garage, besides their savings.
    pub budget: u32,
    /// Whether the garage sells weapons.
    pub weapons: bool,
    pub riverboat: bool,
    /// Whether cars that finish in the same round are ranked by who reached the finish sooner in
    /// their move, and not by turn order.
    pub photo_finish: bool,
    /// For how many rounds weapons are held.
    pub truce: u32,
    /// How many turns a car misses where it would be out. With 0 it is out.
    pub repairs: u32,
}

impl Rules {
    pub const DEFAULT_ARMOUR: u32 = 5;
    const FAIR_TRUCE: u32 = 3;

    /// What a track is raced by unless the players choose otherwise: a river is for boats, and
    /// any other track has the beginner rules.
    pub fn default_for(track: &Track) -> Self {
        Self { riverboat: track.is_river(), ..Self::default() }
    }

    /// With the rules that belong to fair play: a photo finish, and a truce.
    pub fn with_fair_play(self) -> Self {
        Self { photo_finish: true, truce: self.truce.max(Self::FAIR_TRUCE), ..self }
    }

    /// Without those.
    pub fn without_fair_play(self) -> Self {
        Self { photo_finish: false, truce: 0, ..self }
    }

    /// Whether par says anything about a race. It takes no passengers aboard, so boats have none.
    pub fn has_par(&self) -> bool {
        !self.riverboat
    }

    /// Whether tokens of this kind are in play.
    pub fn counts(&self, kind: TokenKind) -> bool {
        if kind.is_for_boats() { self.riverboat } else { self.tokens }
    }
}

impl Default for Rules {
    /// The beginner rules.
    fn default() -> Self {
        Self {
            steering: Steering::Four,
            laps: 1,
            armour: Some(Self::DEFAULT_ARMOUR),
            brakes: 0,
            turbos: 0,
            slicks: true,
            tokens: true,
            garage: false,
            budget: 100,
            weapons: false,
            riverboat: false,
            photo_finish: false,
            truce: 0,
            repairs: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Family,
    Beginner,
    Advanced,
    Garage,
    Agent,
    Riverboat,
    Classic,
}

impl Preset {
    pub const ALL: [Self; 7] = [
        Self::Family,
        Self::Beginner,
        Self::Advanced,
        Self::Garage,
        Self::Agent,
        Self::Riverboat,
        Self::Classic,
    ];

    pub fn rules(self) -> Rules {
        let usual = Rules::default();
        match self {
            Self::Family => Rules { repairs: 1, ..usual }.with_fair_play(),
            Self::Beginner => usual,
            Self::Advanced => Rules { brakes: 2, turbos: 2, ..usual },
            Self::Garage => Rules { garage: true, ..usual },
            Self::Agent => Rules { garage: true, weapons: true, ..usual },
            Self::Riverboat => Rules { riverboat: true, ..usual },
            Self::Classic => {
                Rules { steering: Steering::Eight, armour: Some(0), photo_finish: true, ..usual }
            }
        }
    }

    /// The preset that `rules` are, over any number of laps.
    pub fn of(rules: &Rules) -> Option<Self> {
        let over_one_lap = Rules { laps: 1, ..*rules };
        Self::ALL.into_iter().find(|preset| preset.rules() == over_one_lap)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Family => message!("preset-family"),
            Self::Beginner => message!("preset-beginner"),
            Self::Advanced => message!("preset-advanced"),
            Self::Garage => message!("preset-garage"),
            Self::Agent => message!("preset-agent"),
            Self::Riverboat => message!("preset-riverboat"),
            Self::Classic => message!("preset-classic"),
        }
    }

    pub fn explanation(self) -> Message {
        match self {
            Self::Family => message!("preset-family-about"),
            Self::Beginner => message!("preset-beginner-about"),
            Self::Advanced => message!("preset-advanced-about"),
            Self::Garage => message!("preset-garage-about"),
            Self::Agent => message!("preset-agent-about"),
            Self::Riverboat => message!("preset-riverboat-about"),
            Self::Classic => message!("preset-classic-about"),
        }
    }
}
