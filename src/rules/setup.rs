//! What a table chooses before a game, whatever the track.

use std::sync::Arc;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{Championship, Contest, Game, Pencil, Player, Rewards, Rules, SetupFault};
use crate::track::Course;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// Their cars have no places yet.
    pub players: Vec<Player>,
    pub shuffled: bool,
    pub picks_places: bool,
    pub rewards: Rewards,
    /// The first player alone, with one car, against par.
    pub time_trial: bool,
    pub coaching: Coaching,
}

/// The help that the table allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    /// Shows where the car would stop.
    pub braking: bool,
    /// Marks the targets from which a crash cannot be avoided.
    pub warnings: bool,
    pub hints: bool,
    pub ghost: Ghost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ghost {
    #[default]
    Off,
    Par,
    /// The personal best, or par until there is one.
    Best,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            players: vec![Player::new(Pencil::Red), Player::new(Pencil::Blue)],
            shuffled: false,
            picks_places: false,
            rewards: Rewards::default(),
            time_trial: false,
            coaching: Coaching { warnings: true, hints: true, ..Coaching::default() },
        }
    }
}

impl Setup {
    pub fn car_count(&self) -> usize {
        self.entrants().iter().map(|player| player.cars.len()).sum()
    }

    fn entrants(&self) -> Vec<Player> {
        let alone =
            |first: &Player| Player { name: first.name.clone(), ..Player::new(first.pencil) };
        if self.time_trial {
            self.players.first().map(alone).into_iter().collect()
        } else {
            self.players.clone()
        }
    }

    /// A race on `course`, or a championship if there are `further` courses. `seed` shuffles.
    pub fn begin(
        &self,
        course: &Arc<Course>,
        further: &[Arc<Course>],
        seed: u64,
    ) -> Result<Game, SetupFault> {
        let mut players = self.entrants();
        if self.shuffled {
            players.shuffle(&mut Pcg32::seed_from_u64(seed));
        }
        let line_up = |course| Contest::lined_up(course, self.rules, players.clone());
        let contest = line_up(course)?;
        // Better to learn now than on the day that a later track is too small.
        for course in further {
            line_up(course)?;
        }
        let championship = (!further.is_empty()).then(|| Championship {
            earlier: Vec::new(),
            upcoming: further.to_vec(),
            laps: self.rules.laps,
            rewards: self.rewards.clone(),
        });
        Ok(Game::begin(contest, self.picks_places || self.time_trial, championship))
    }
}
