//! What the coach says of a car that is heading for a wall.

use super::*;

/// At speed 4 on x = 12, with a wall on x = 22.5. The car can stop in time only if it neither speeds
/// up nor steers.
fn speeding(rules: Rules) -> Race {
    let mut track = strip();
    track.shapes.push(shape(ShapeKind::Wall, &[(22.5, 1.0), (22.5, 9.0)]));
    let mut race = alone_from(&track, rules, GridPoint::new(2, 5));
    play(&mut race, &[EAST; 4]);
    race
}

#[test]
fn the_coach_knows_where_a_car_stops() {
    let race = speeding(Rules::default());
    let braking = coach::braking(race.lineup(), race.state(), 0);
    assert_eq!(braking.path.last(), Some(&point(18.0, 5.0)));
    assert!(!braking.crashes);
}

#[test]
fn the_coach_knows_which_targets_are_too_fast() {
    let doomed = coach::doomed_targets(&speeding(Rules::default()));
    assert_eq!(doomed, places(&[(16, 4), (17, 5), (16, 6)]));

    let with_super_brakes = coach::doomed_targets(&speeding(Preset::Advanced.rules()));
    assert!(!with_super_brakes.contains(&GridPoint::new(17, 5)));
}
