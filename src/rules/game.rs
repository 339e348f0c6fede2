//! Everything on the table: a race, how far its preparation has come, and its championship.

use std::sync::Arc;

use super::{Action, Championship, Contest, Driver, Illegal, Player, Purchases, Race, SetupFault};
use crate::geometry::GridPoint;

/// What the players are doing. The race is legal all along: a car that has yet to pick its place
/// is lent one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing { car: usize },
    Shopping { player: usize },
    Racing,
}

#[derive(Clone, Debug)]
pub struct Game {
    race: Race,
    phase: Phase,
    /// Whether the players pick their start places in turn.
    picks_places: bool,
    championship: Option<Championship>,
    /// What undo returns to. It is not saved: without it, undo takes back one action at a time.
    undone_to: Vec<Moment>,
}

#[derive(Clone, Debug)]
struct Moment {
    contest: Arc<Contest>,
    phase: Phase,
    steps: usize,
}

impl Game {
    pub fn begin(contest: Contest, picks_places: bool, championship: Option<Championship>) -> Self {
        let phase = if picks_places { Phase::Placing { car: 0 } } else { shopping(&contest, 0) };
        Self::resume(Race::new(contest), phase, picks_places, championship)
    }

    /// `phase` must name a car or a player of the race, and be `Racing` once it has actions.
    pub fn resume(
        race: Race,
        phase: Phase,
        picks_places: bool,
        championship: Option<Championship>,
    ) -> Self {
        Self { race, phase, picks_places, championship, undone_to: Vec::new() }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn contest(&self) -> &Contest {
        self.race.contest()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn picks_places(&self) -> bool {
        self.picks_places
    }

    pub fn championship(&self) -> Option<&Championship> {
        self.championship.as_ref()
    }

    /// The player who has to act now.
    pub fn whose_turn(&self) -> Option<&Player> {
        match self.phase {
            Phase::Placing { car } => Some(self.contest().player_of(car)),
            Phase::Shopping { player } => Some(&self.contest().players()[player]),
            Phase::Racing => self.race.state().next.map(|car| self.contest().player_of(car)),
        }
    }

    pub fn awaits_person(&self) -> bool {
        self.whose_turn().is_some_and(|player| player.driver == Driver::Human)
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        self.race.is_over() && self.championship().is_none_or(|series| series.upcoming.is_empty())
    }

    /// The places that the picking car may take.
    pub fn free_places(&self) -> Vec<GridPoint> {
        let Phase::Placing { car } = self.phase else { return Vec::new() };
        let mut places = self.contest().course().usable_places();
        places
            .retain(|&place| (0..car).all(|earlier| self.contest().entry(earlier).start != place));
        places
    }

    pub fn pick_place(&mut self, place: GridPoint) -> Result<(), SetupFault> {
        let Phase::Placing { car } = self.phase else { return Ok(()) };
        let contest = self.contest().with_entries(|entries| {
            let lent = std::mem::replace(&mut entries[car].start, place);
            for later in entries[car + 1..].iter_mut().filter(|later| later.start == place) {
                later.start = lent;
            }
        })?;
        let more = car + 1 < contest.car_count();
        let phase = if more { Phase::Placing { car: car + 1 } } else { shopping(&contest, 0) };
        self.prepare(contest, phase);
        Ok(())
    }

    /// Replaces what the shopping player has bought, car by car.
    pub fn buy(&mut self, purchases: &[Purchases]) -> Result<(), SetupFault> {
        let Phase::Shopping { player } = self.phase else { return Ok(()) };
        let contest = self.contest().with_entries(|entries| {
            for (car, &bought) in self.contest().cars_of(player).zip(purchases) {
                entries[car].purchases = bought;
            }
        })?;
        self.prepare(contest, self.phase);
        Ok(())
    }

    pub fn leave_garage(&mut self) {
        if let Phase::Shopping { player } = self.phase {
            self.undone_to.push(self.moment());
            self.phase = shopping(self.contest(), player + 1);
        }
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let before = self.moment();
        self.race.play(action)?;
        self.phase = Phase::Racing;
        self.undone_to.push(before);
        Ok(())
    }

    /// Retires every car that is still racing. Places already won stand.
    pub fn end_early(&mut self) {
        self.undone_to.push(self.moment());
        self.phase = Phase::Racing;
        while self.race.play(Action::Retire).is_ok() {}
    }

    /// Drops all but the first `steps` actions, to race on from there.
    pub fn rewind(&mut self, steps: usize) {
        self.race = self.race.rewound(steps);
        self.undone_to.retain(|moment| moment.phase != Phase::Racing || moment.steps < steps);
    }

    pub fn can_undo(&self) -> bool {
        !self.undone_to.is_empty() || self.step_back().is_some()
    }

    /// Goes back to a person's last decision, past those of the computer.
    pub fn undo(&mut self) {
        self.undo_once();
        let has_person =
            self.contest().players().iter().any(|player| player.driver == Driver::Human);
        while has_person && !self.awaits_person() && self.can_undo() {
            self.undo_once();
        }
    }

    fn undo_once(&mut self) {
        let Some(moment) = self.undone_to.pop().or_else(|| self.step_back()) else { return };
        self.phase = moment.phase;
        self.race = match moment.steps {
            0 => Race::new(moment.contest),
            steps => self.race.rewound(steps),
        };
    }

    /// The game at the start of the championship's next race, if there is one.
    pub fn next_race(&self) -> Option<Result<Self, SetupFault>> {
        let mut series = self.championship.clone().filter(|series| !series.upcoming.is_empty())?;
        let course = series.upcoming.remove(0);
        let contest = series.contest_after(&self.race, &course);
        series.earlier.push(self.race.clone());
        Some(contest.map(|contest| Self::begin(contest, self.picks_places, Some(series))))
    }

    /// The same players, places and cars once more, from the championship's first race.
    pub fn rematch(&self) -> Self {
        let earlier = self.championship().map_or(&[][..], |series| &series.earlier);
        let first = earlier.first().unwrap_or(&self.race);
        let championship = self.championship().map(|series| {
            let run =
                earlier.iter().chain([&self.race]).skip(1).map(|race| race.contest().course());
            let upcoming = run.chain(&series.upcoming).cloned().collect();
            Championship { earlier: Vec::new(), upcoming, ..series.clone() }
        });
        Self::begin(Contest::clone(first.contest()), self.picks_places, championship)
    }

    fn moment(&self) -> Moment {
        let contest = Arc::clone(self.race.contest());
        Moment { contest, phase: self.phase, steps: self.race.steps().len() }
    }

    fn prepare(&mut self, contest: Contest, phase: Phase) {
        self.undone_to.push(self.moment());
        self.race = Race::new(contest);
        self.phase = phase;
    }

    /// The moment before this one, as far as the game itself tells.
    fn step_back(&self) -> Option<Moment> {
        let now = self.moment();
        if let Some(steps) = now.steps.checked_sub(1) {
            return Some(Moment { steps, ..now });
        }
        let cars = if self.picks_places { self.contest().car_count() } else { 0 };
        let shoppers =
            if self.contest().rules().garage { self.contest().players().len() } else { 0 };
        let phases = (0..cars)
            .map(|car| Phase::Placing { car })
            .chain((0..shoppers).map(|player| Phase::Shopping { player }));
        Some(Moment { phase: phases.take_while(|&phase| phase != self.phase).last()?, ..now })
    }
}

/// The phase once every player before `player` has shopped.
fn shopping(contest: &Contest, player: usize) -> Phase {
    if contest.rules().garage && player < contest.players().len() {
        Phase::Shopping { player }
    } else {
        Phase::Racing
    }
}
