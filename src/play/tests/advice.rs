//! Why a point is out of reach.

use super::*;
use crate::base::geometry::Vector;
use crate::engine::rules::tests::random_race;
use crate::testing::{english, seeded};

fn why_not(game: &Game, x: i32, y: i32) -> String {
    let reason = game.why_out_of_reach(ActionKind::Drive, GridPoint::new(x, y));
    reason.as_ref().map(english).unwrap_or_default()
}

/// One car that has driven from (2, 5) to (3, 5).
fn rolling(rules: Rules) -> Game {
    let mut game = Game::practice(lineup(strip(), rules, players(1)));
    give(&mut game, Command::Play(drive(1, 0)));
    game
}

#[test]
fn the_reason_fits_the_point_and_the_rules() {
    let at_rest = Game::practice(lineup(strip(), Rules::default(), players(1)));
    assert!(why_not(&at_rest, 9, 5).contains("standing still"));

    let beginner = rolling(Rules::default());
    assert_eq!(why_not(&beginner, 5, 5), "");
    assert!(why_not(&beginner, 5, 6).contains("diagonal"));
    assert!(why_not(&beginner, 6, 5).starts_with("Too far"), "beginners know of no turbo");
    assert!(why_not(&beginner, 4000, -4000).starts_with("Too far"));
    assert!(why_not(&rolling(Preset::Garage.rules()), 6, 5).contains("takes a turbo"));
}

#[test]
fn a_start_place_may_be_taken_or_be_none() {
    let mut game = unprepared_game();
    give(&mut game, pick(2, 4));
    assert!(why_not(&game, 2, 4).contains("taken"));
    assert!(why_not(&game, 9, 4).contains("not a start place"));
    assert_eq!(why_not(&game, 2, 5), "");
}

proptest::proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn exactly_the_points_that_are_no_target_have_a_reason(race in random_race()) {
        let game = Game::resume(race, Phase::Racing, false, None);
        let Some(mover) = game.mover() else { return Ok(()) };
        let mut choices = game.race().choices();
        choices.retain(|choice| ActionKind::of(choice.action) == Some(mover.kind));
        for point in Vector::within(4).map(|change| mover.coasts_to + change) {
            let is_target = choices.iter().any(|choice| choice.target() == Some(point));
            proptest::prop_assert_eq!(game.why_out_of_reach(mover.kind, point).is_none(), is_target);
        }
    }
}
