//! The computer drivers and the coach.

use super::*;

fn computers(track: Track, rules: Rules, levels: &[Driver], seed: u64) -> Race {
    let players = players(levels.len())
        .into_iter()
        .zip(levels)
        .map(|(player, &driver)| Player { driver, ..player })
        .collect();
    let setup = GameSetup { rules, players, picks_places: true, ..GameSetup::default() };
    let mut game = setup.begin(&Arc::new(Course::new(track)), &[], seed).unwrap();
    game.play_computer_turns(&|_| {}).unwrap();
    game.race().clone()
}

fn happened(race: &Race, is_it: impl Fn(&Event) -> bool) -> bool {
    race.steps().iter().flat_map(|step| &step.events).any(is_it)
}

#[test]
fn an_expert_alone_makes_par_and_beats_it_with_turbos() {
    for (track, laps) in
        [(ring(), 2), (Track { finish: Some(Gate::Line(across(27.0))), ..strip() }, 1)]
    {
        let rules = Rules { laps, ..Rules::default() };
        let par = solve(&track, &rules, Budget::DEFAULT).line().unwrap().changes.len() as u32;
        let moves = |rules, seed| {
            computers(track.clone(), rules, &[Driver::Expert], seed).state().cars[0].moves
        };
        assert_eq!([0, 1, 2].map(|seed| moves(rules, seed)), [par; 3]);
        assert!(moves(Rules { laps, ..Preset::Advanced.rules() }, 0) < par);
    }
}

#[test]
fn drivers_repeat_for_a_seed_and_differ_between_seeds() {
    let steps = |seed| {
        computers(ring(), Rules::default(), &[Driver::Novice, Driver::Club], seed).steps().to_vec()
    };
    assert_eq!(steps(1), steps(1));
    assert_ne!(steps(1), steps(2));
}

#[test]
fn a_finish_just_behind_a_thin_wall_is_reached_and_one_walled_in_is_given_up() {
    let mut track = Track { finish: Some(Gate::Line(across(4.0))), ..strip() };
    track.start.places = places(&[(2, 2)]);
    track.shapes.push(shape(ShapeKind::Wall, &[(3.5, 1.0), (3.5, 7.5)]));
    for level in [Driver::Novice, Driver::Club, Driver::Expert] {
        let race =
            computers(track.clone(), Rules { armour: None, ..Rules::default() }, &[level], 0);
        assert_eq!(race.state().place(race.lineup(), 0), Some(1));
    }
    track.shapes.push(shape(ShapeKind::Wall, &[(3.5, 7.0), (3.5, 9.0)]));
    assert_eq!(
        computers(track, Rules::default(), &[Driver::Club], 0).state().cars[0].status,
        Status::Retired
    );
}

#[test]
fn a_driver_that_is_blocked_for_good_retires() {
    let mut track = strip();
    track.shapes = vec![rectangle(ShapeKind::Area, (1.5, 4.5), (39.0, 5.5))];
    track.start.places = places(&[(2, 5), (3, 5)]);
    let mut game = Game::begin(lineup(track, Rules::default(), players(2)), false, None);
    while game.race().state().cars[0].is_racing() {
        let command = game.command_of_driver(Driver::Expert, 0, &|_| true).unwrap();
        give(&mut game, command);
        give(&mut game, Command::Play(drive(0, 0)));
    }
    assert_eq!(
        (game.race().state().cars[0].status, game.race().state().cars[0].damage),
        (Status::Retired, 0)
    );
}

#[test]
fn boats_fetch_their_passengers_and_agents_use_their_weapons() {
    let tokens = [(9, 2), (14, 8), (20, 2), (25, 8)]
        .map(|(x, y)| token(TokenKind::Passenger, x, y))
        .to_vec();
    let race = computers(
        Track { tokens, ..strip() },
        Preset::Riverboat.rules(),
        &[Driver::Expert, Driver::Club],
        0,
    );
    assert!((0..2).all(|boat| race.state().place(race.lineup(), boat).is_some()));

    let races: Vec<Race> = (0..3)
        .map(|seed| computers(strip(), Preset::Agent.rules(), &[Driver::Club; 4], seed))
        .collect();
    assert!(races.iter().any(|race| happened(
        race,
        |event| matches!(event, Event::MissileHit { owner, car, .. } if owner != car)
    )));
    assert!(
        races.iter().any(|race| happened(race, |event| matches!(event, Event::Sprayed { .. })))
    );
}

/// At speed 4 on x = 12, with a wall on x = 22.5: the car can stop only if it neither speeds up nor steers.
fn speeding(rules: Rules) -> Race {
    let mut track = strip();
    track.shapes.push(shape(ShapeKind::Wall, &[(22.5, 1.0), (22.5, 9.0)]));
    let mut race = alone_from(&track, rules, GridPoint::new(2, 5));
    (0..4).for_each(|_| race.play(EAST).unwrap());
    race
}

#[test]
fn the_coach_knows_where_a_car_stops_and_which_targets_are_too_fast() {
    let race = speeding(Rules::default());
    let braking = coach::braking(race.lineup(), race.state(), 0);
    assert_eq!((braking.path.last(), braking.crashes), (Some(&point(18.0, 5.0)), false));
    assert_eq!(coach::doomed_targets(&race), places(&[(16, 4), (17, 5), (16, 6)]));
    assert!(
        !coach::doomed_targets(&speeding(Preset::Advanced.rules()))
            .contains(&GridPoint::new(17, 5))
    );
}

#[test]
fn the_turns_that_a_review_finds_lost_add_up() {
    let (terrain, mut race) =
        (terrain(&ring()), alone_from(&ring(), Rules::default(), GridPoint::new(6, 3)));
    for action in [drive(0, 0), drive(0, -1), drive(0, 1), drive(-1, 0)] {
        race.play(action).unwrap();
    }
    while !race.is_over() {
        race.play(coach::hint(&terrain, &race, &|_| true).unwrap()).unwrap();
    }
    let review = review::review(&terrain, &race, 0, &|_| true);
    let lost: u32 = review.mistakes.iter().map(|mistake| mistake.turns_lost.unwrap()).sum();
    assert!(lost >= 3 && review.mistakes.iter().all(|mistake| mistake.number <= 4));
    assert_eq!(review.speeds.len(), review.ideal.unwrap().changes.len() + lost as usize);
}

#[test]
fn a_review_blames_the_move_that_made_a_crash_certain() {
    let mut track = strip();
    track.shapes.push(shape(ShapeKind::Wall, &[(12.5, 1.0), (12.5, 7.5)]));
    let mut race =
        alone_from(&track, Rules { armour: Some(0), ..Rules::default() }, GridPoint::new(2, 2));
    (0..5).for_each(|_| race.play(EAST).unwrap());
    let last = review::review(&terrain(&track), &race, 0, &|_| true).mistakes.pop().unwrap();
    assert_eq!((last.number, last.turns_lost), (4, None), "the crash itself was move 5");
}

#[test]
fn an_expert_saves_turns_with_two_turbos_where_one_alone_gains_none() {
    // Six moves cover 21 squares, with one turbo 26, and with two 30. Seven cover 28.
    let track = Track { finish: Some(Gate::Line(across(30.0))), ..strip() };
    let moves = |turbos| {
        computers(track.clone(), Rules { turbos, ..Rules::default() }, &[Driver::Expert], 0)
            .state()
            .cars[0]
            .moves
    };
    assert_eq!([0, 1, 2].map(moves), [7, 7, 6]);
}
