//! What the other cars make of a drive: the risks in it, and the chance to block.
//!
//! Every other car moves once before this one moves again. The table says which ways each has, and
//! it is expected to take one of its quickest. From that follow the chances of being run into,
//! shot, or shut out of the only way on.

use super::cost::Cost;
use super::road::{Road, Way};
use super::style::Style;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::{Car, Driver, Item, MISSILE_DAMAGE, State, missile_can_change};

/// The chance that a car takes a way that is not one of its quickest.
const ODD_WAY_PERCENT: u32 = 6;
/// The chance that a person rams a car that it would put out.
const RAMMING_PERCENT: u32 = 4;
/// The chance that a rival launches a missile that would hit.
const LAUNCH_PERCENT: u32 = 30;
/// How far a car is followed while it has only one way on.
const FORCED_MOVES_FORESEEN: usize = 8;

pub struct Traffic<'a> {
    road: &'a Road<'a>,
    style: &'a Style,
    others: Vec<Other>,
}

/// Another car, and what it may do next.
struct Other {
    car: Car,
    is_rival: bool,
    is_person: bool,
    ways: Vec<Way>,
}

impl Other {
    /// The chance that it takes this one of its ways.
    fn percent_for(&self, way: &Way) -> u32 {
        let fewest = self.ways.iter().map(Way::rank).min();
        let is_likely = |way: &Way| Some(way.rank()) == fewest;
        if is_likely(way) {
            100 / self.ways.iter().filter(|way| is_likely(way)).count() as u32
        } else {
            ODD_WAY_PERCENT
        }
    }

    /// The chance that its next move ends on `point`.
    fn percent_at(&self, point: GridPoint) -> u32 {
        match self.ways.iter().find(|way| way.car.at == point) {
            Some(way) => self.percent_for(way),
            // It is bound to crash, and may do so at once.
            None if self.ways.is_empty() && point == self.car.at => 50,
            None => 0,
        }
    }
}

impl<'a> Traffic<'a> {
    pub fn new(road: &'a Road<'a>, style: &'a Style, state: &State) -> Self {
        let own = road.planner.car;
        let lineup = road.planner.lineup;
        let others = state.racing_cars().filter(|&(number, _)| number != own);
        let others = others.map(|(number, car)| Other {
            car: *car,
            is_rival: lineup.are_rivals(own, number),
            is_person: lineup.player_of(number).driver == Driver::Human,
            ways: road.ways_on(&road.car(state, number), &car.kit),
        });
        Self { road, style, others: others.collect() }
    }

    pub fn has_rivals(&self) -> bool {
        self.others.iter().any(|other| other.is_rival)
    }

    /// Where cars have stopped since the start, or are being repaired. They are taken to stay.
    pub fn parked(&self) -> Vec<GridPoint> {
        let cars = self.others.iter().map(|other| &other.car);
        let parked = cars.filter(|car| {
            car.is_being_repaired() || (car.velocity == Vector::ZERO && car.moves > 0)
        });
        parked.map(|car| car.at).collect()
    }

    /// After each of their next moves, the points of the other cars that have no choice till then,
    /// as on ice.
    pub fn bound_for(&self) -> Vec<Vec<GridPoint>> {
        let mut points = vec![Vec::new(); FORCED_MOVES_FORESEEN];
        for other in &self.others {
            let mut ways = other.ways.clone();
            for points in &mut points {
                let [only] = ways[..] else { break };
                if self.road.has_finished(&only.car) {
                    break;
                }
                points.push(only.car.at);
                ways = self.road.ways_on(&only.car, &other.car.kit);
            }
        }
        points
    }

    /// Where the other cars would go without a change.
    pub fn coasting_to(&self) -> Vec<GridPoint> {
        self.others.iter().map(|other| other.car.coasts_to()).collect()
    }

    /// What the others' next moves may cost a car whose drive has led to the race `after`.
    pub fn cost(&self, after: &State) -> Cost {
        if self.others.is_empty() {
            return Cost::NOTHING;
        }
        let own = &after.cars[self.road.planner.car];
        let mut risk = self.risk_of_being_shut_out(after) + self.risk_of_missiles(after);
        let mut gain = Cost::NOTHING;
        for other in &self.others {
            risk += risk_of_collision(own, other);
            let delay = delay_to(other, own.at);
            if other.is_rival {
                risk += risk_of_guns(own, other) + self.risk_of_a_launch(own, other);
                gain += self.style.block_worth * delay.min(1);
            } else {
                risk += Cost::MOVE.percent(50) * delay;
            }
        }
        self.style.fear(risk) - gain
    }

    /// Another car may take the point that this one needs next.
    fn risk_of_being_shut_out(&self, after: &State) -> Cost {
        let own = &after.cars[self.road.planner.car];
        let car = self.road.car(after, self.road.planner.car);
        let mut ways = self.road.ways_on(&car, &own.kit);
        ways.sort_by_key(Way::rank);
        let Some(best) = ways.first().filter(|way| !self.road.has_finished(&way.car)) else {
            return Cost::NOTHING;
        };
        let loss = match ways.get(1) {
            Some(second) => {
                let boost = Cost::MOVE.percent(40) * u32::from(best.is_free && !second.is_free);
                Cost::MOVE * (second.moves_to_go - best.moves_to_go) + boost
            }
            None => Cost::CRASH + Cost::of_damage(own, own.velocity.speed().div_ceil(2)),
        };
        let percent: u32 = self.others.iter().map(|other| other.percent_at(best.car.at)).sum();
        loss.percent(percent.min(100))
    }

    /// A rival's missile in flight will hit if it can.
    fn risk_of_missiles(&self, after: &State) -> Cost {
        let number = self.road.planner.car;
        let own = &after.cars[number];
        let hits = after.missiles.iter().filter(|missile| {
            self.road.planner.lineup.are_rivals(number, missile.owner)
                && self.missile_reaches(missile.at, missile.velocity, own.at)
        });
        Cost::of_damage(own, MISSILE_DAMAGE * hits.count() as u32)
    }

    fn risk_of_a_launch(&self, own: &Car, rival: &Other) -> Cost {
        let missiles = rival.car.kit[Item::Missile];
        if missiles == 0 || !self.missile_reaches(rival.car.at, rival.car.velocity, own.at) {
            return Cost::NOTHING;
        }
        Cost::of_damage(own, MISSILE_DAMAGE * missiles).percent(LAUNCH_PERCENT)
    }

    fn missile_reaches(&self, from: GridPoint, velocity: Vector, target: GridPoint) -> bool {
        missile_can_change(self.road.steering(), velocity, target - (from + velocity))
            && self.road.is_clear(from, target)
    }
}

/// The moves that `other` loses because a car stands on `point`, if it has another way.
fn delay_to(other: &Other, point: GridPoint) -> u32 {
    let free = || other.ways.iter().filter(|way| way.is_free);
    let fewest = free().map(|way| way.moves_to_go).min();
    let fewest_elsewhere =
        free().filter(|way| way.car.at != point).map(|way| way.moves_to_go).min();
    match (fewest, fewest_elsewhere) {
        (Some(fewest), Some(elsewhere)) => elsewhere - fewest,
        _ => 0,
    }
}

/// A car runs into another if it has no other way, and a person may do it on purpose.
fn risk_of_collision(own: &Car, other: &Other) -> Cost {
    let is_in_reach = (own.at - other.car.coasts_to()).longer_side() <= 1;
    if !is_in_reach {
        return Cost::NOTHING;
    }
    let harm = Cost::of_damage(own, (own.at - other.car.at - own.velocity).speed());
    if other.ways.iter().all(|way| way.car.at == own.at) {
        (Cost::CRASH + harm).percent(50)
    } else if other.is_rival && other.is_person && harm == Cost::WRECK {
        harm.percent(RAMMING_PERCENT)
    } else {
        Cost::NOTHING
    }
}

/// A rival's guns fire if its move ends just ahead of this car.
fn risk_of_guns(own: &Car, rival: &Other) -> Cost {
    let fires = |way: &&Way| {
        let offset = own.at - way.car.at;
        offset.longer_side() == 1 && offset.dot(way.car.velocity) < 0
    };
    let percent: u32 = rival.ways.iter().filter(fires).map(|way| rival.percent_for(way)).sum();
    Cost::of_damage(own, rival.car.kit[Item::Gun]).percent(percent.min(100))
}
