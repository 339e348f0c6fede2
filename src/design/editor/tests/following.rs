//! Lines, tokens, slicks and branches follow the road that they lie on.

use super::*;

/// The bottom of the circuit has a token, a checkpoint and a slick, and so has its right side.
fn laden() -> Editor {
    let mut editor = box_circuit();
    editor.with(Tool::Checkpoint).click(70.0, 30.0).click(42.0, 60.0);
    editor.with(Tool::Token).click(70.0, 25.0).click(45.0, 61.0);
    editor.pen.figure = Figure::Rectangle;
    editor.with(Tool::Slick).stroke([(47.0, 59.0), (49.0, 61.0)]).pen.figure = Figure::Curve;
    editor
}

#[test]
fn what_lies_on_a_stretch_stays_on_it_however_it_is_changed() {
    let changes: [fn(&mut Editor) -> &mut Editor; 4] = [
        |editor| {
            editor
                .with(Tool::Select)
                .click(30.0, 60.0)
                .click(30.0, 60.0)
                .stroke([(30.0, 60.0), (30.0, 70.0)])
        },
        |editor| editor.with(Tool::Select).click(30.0, 60.0).stroke([(20.0, 60.0), (20.0, 76.0)]),
        |editor| {
            editor.with(Tool::Road).stroke([(58.0, 60.0), (52.0, 72.0), (38.0, 72.0), (32.0, 60.0)])
        },
        |editor| editor.with(Tool::Push).stroke([(45.0, 60.0), (45.0, 66.0)]),
    ];
    for (number, change) in changes.into_iter().enumerate() {
        let mut editor = laden();
        editor.in_one_step(change).assert_raceable();
        let track = editor.track();
        let slick = track.shapes[1].polygon().bounds().centre();
        for at in [track.tokens[1].at.into(), track.checkpoints[1].middle(), slick] {
            assert!(at.y > 6200 && editor.course().is_clear(at), "{number}: {at:?}");
        }
        assert!(slick.x > Point::from(track.tokens[1].at).x, "{number}");
        assert!(editor.course().is_clear(track.tokens[0].at) && track.tokens[0].at.y < 28);
    }
}

#[test]
fn things_follow_while_the_drag_goes_on_and_one_that_is_dragged_too_moves_only_once() {
    let mut editor = laden();
    editor.with(Tool::Select).click(30.0, 60.0).handle(Input::Press(point(20.0, 60.0))).unwrap();
    editor.handle(Input::Move(point(20.0, 76.0))).unwrap();
    assert_eq!(editor.track().tokens[1].at, GridPoint::new(45, 69));
    editor.handle(Input::Cancel).unwrap();
    editor.run(EditCommand::SelectAll).run(EditCommand::Nudge(Vector::new(0, 1)));
    assert_eq!(editor.track().tokens[1].at, GridPoint::new(45, 62));
}

#[test]
fn the_ends_of_a_fork_stay_on_their_road() {
    let mut editor = box_circuit();
    editor.pen.stamp = Stamp::Fork;
    editor.with(Tool::Stamp).click(45.0, 61.0);
    editor
        .with(Tool::Select)
        .click(25.0, 60.0)
        .click(25.0, 60.0)
        .stroke([(25.0, 60.0), (25.0, 54.0)]);
    let branch = &editor.track().shapes[1].points;
    assert_eq!([branch[0].y, branch[branch.len() - 1].y], [5400, 5400]);
    editor.assert_raceable();
}

#[test]
fn a_lake_stays_where_it_is() {
    let mut editor = box_circuit();
    editor.pen.figure = Figure::Rectangle;
    let lake =
        editor.with(Tool::Slick).stroke([(30.0, 48.0), (60.0, 72.0)]).track().shapes[1].clone();
    assert_eq!(
        editor.with(Tool::Push).stroke([(45.0, 60.0), (45.0, 66.0)]).track().shapes[1],
        lake
    );
}
