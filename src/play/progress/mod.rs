//! What lasts from one evening to the next: who plays here, and what each has done.
//!
//! The [`Roster`] has a [`Profile`] for each name, and one for whoever plays without a name. A
//! profile changes only by a [`ProfileChange`], so that the same change can be made to the copy in
//! the window and, later, to the file as another window may have left it.
//!
//! During a race an [`AidLog`] notes the help that each player takes. At the end, the
//! [`FinishedRace`] says what each person has earned: a result, and perhaps a [`Medal`].

mod aids;
mod finished;
mod gap;
mod medal;
mod profile;
mod roster;

pub use aids::{Aid, AidLog, Aids};
pub use finished::{FinishedRace, started_with_boosts};
pub use gap::gap_to_ghost;
pub use medal::{Medal, MedalTargets};
pub use profile::{Profile, ProfileChange, RaceResult, track_title};
pub use roster::{Roster, is_same_name};

#[cfg(test)]
mod tests;
