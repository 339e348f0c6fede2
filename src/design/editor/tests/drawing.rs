//! What each drawing tool makes.

use super::*;

#[test]
fn one_rough_loop_makes_a_circuit_in_the_direction_drawn() {
    for (turns, clockwise) in [(0.96, true), (1.0, false), (1.08, true)] {
        let mut editor = Editor::blank();
        let stroke = oval((12.0, 17.0), 0.0, turns);
        if clockwise { editor.stroke(stroke) } else { editor.stroke(stroke.rev()) }
            .assert_raceable();
        let road = &editor.track().shapes[0];
        assert!(road.closed && road.smooth && road.points.len() <= 14, "{turns}: {road:?}");
        assert!(oval((12.0, 17.0), 0.0, 1.0).all(|(x, y)| editor.course().is_clear(point(x, y))));
        assert_eq!(runs_clockwise(editor.track().start.line.unwrap()), clockwise);
        editor.undo();
        assert_eq!(*editor.track(), Track::default());
    }
}

#[test]
fn a_figure_of_eight_gets_the_checkpoints_that_force_its_route() {
    let mut editor = Editor::blank();
    let angles = (0..=200).map(|step| TAU * f64::from(step) / 200.0 + 1.0);
    editor
        .stroke(angles.map(|angle| (18.0 + 12.0 * (2.0 * angle).sin(), 23.0 + 19.0 * angle.sin())))
        .assert_raceable();
    let checkpoints = editor.track().checkpoints.clone();
    let start = editor.track().start.line.unwrap().middle();
    editor.with(Tool::Select).drag(start, start).run(EditCommand::Reverse);
    assert_eq!(editor.track().checkpoints, [checkpoints[1].clone(), checkpoints[0].clone()]);
}

#[test]
fn clicked_points_make_a_sprint_that_can_become_a_circuit_and_back() {
    let mut editor = Editor::blank();
    editor
        .click(5.0, 5.1)
        .click(28.0, 8.0)
        .click(28.0, 38.0)
        .click(8.0, 40.0)
        .handle(Input::Confirm)
        .unwrap();
    assert_eq!(editor.track().shapes[0].points[..2], [point(5.0, 5.0), point(28.0, 8.0)]);
    for (command, is_circuit) in [
        (EditCommand::SelectAll, false),
        (EditCommand::MakeCircuit, true),
        (EditCommand::MakeSprint, false),
    ] {
        editor.run(command).assert_raceable();
        assert_eq!(editor.track().is_circuit(), is_circuit);
    }
}

#[test]
fn two_pen_loops_make_a_circuit_even_if_one_is_drawn_in_two_strokes() {
    let mut editor = Editor::blank();
    editor
        .with(Tool::Wall)
        .stroke(oval((15.0, 20.0), 0.0, 0.5))
        .stroke(oval((15.0, 20.0), 0.505, 0.995).rev());
    assert_eq!(editor.kinds(), [ShapeKind::Wall]);
    assert!(editor.track().shapes[0].closed);
    editor.stroke(oval((9.0, 14.0), 0.0, 1.0).rev()).assert_raceable();
    assert_eq!(editor.kinds(), [ShapeKind::Area, ShapeKind::Island]);
    assert!(!runs_clockwise(editor.track().start.line.unwrap()));
}

#[test]
fn areas_islands_and_slicks_come_in_every_figure() {
    let mut editor = Editor::blank();
    editor.pen.figure = Figure::Rectangle;
    editor.with(Tool::Area).stroke([(2.1, 2.0), (30.0, 39.9)]);
    editor.pen.figure = Figure::Ellipse;
    editor.with(Tool::Island).stroke([(10.0, 10.0), (20.0, 30.0)]);
    editor.pen.figure = Figure::Polygon;
    editor.with(Tool::Slick).click(3.0, 3.0).click(9.0, 3.0).click(3.0, 9.0).click(3.2, 3.1);
    let course = editor.course();
    assert_eq!(
        course.track().shapes[0].polygon().bounds(),
        crate::base::geometry::Bounds::between(point(2.0, 2.0), point(30.0, 40.0))
    );
    assert_eq!(
        [(15.0, 10.5), (10.5, 10.5)].map(|(x, y)| course.is_clear(point(x, y))),
        [false, true]
    );
    assert_eq!(
        [4.0, 7.0].map(|at| course.touches_slick(Segment::standing(point(at, at)))),
        [true, false]
    );
}

#[test]
fn a_fast_brush_leaves_no_gap_and_its_maze_is_raced_from_either_end() {
    for (start, finish) in [((6.0, 4.0), (6.0, 30.0)), ((6.0, 30.0), (6.0, 4.0))] {
        let mut editor = Editor::blank();
        editor
            .with(Tool::Brush)
            .stroke([(4.0, 4.0), (30.0, 4.0), (12.0, 18.0), (30.0, 30.0)])
            .stroke([(30.0, 30.0), (4.0, 30.0)]);
        assert_eq!(editor.kinds(), [ShapeKind::Area]);
        editor
            .with(Tool::Start)
            .click(start.0, start.1)
            .with(Tool::Finish)
            .click(finish.0, finish.1)
            .assert_raceable();
    }
}

#[test]
fn a_maze_with_one_island_is_no_ring_to_its_finish() {
    for (start, finish) in [((6.0, 4.0), (30.0, 30.0)), ((30.0, 30.0), (6.0, 4.0))] {
        let mut editor = Editor::blank();
        editor
            .with(Tool::Brush)
            .stroke([(4.0, 4.0), (30.0, 4.0), (30.0, 14.0), (4.0, 14.0), (4.0, 30.0), (33.0, 30.0)])
            .stroke([(18.0, 4.0), (18.0, 14.0)]);
        editor.with(Tool::Start).click(start.0, start.1);
        editor.with(Tool::Finish).click(finish.0, finish.1).assert_raceable();
    }
}

#[test]
fn the_brush_paints_and_erases_road_and_slick_without_harming_what_it_surrounds() {
    let mut editor = circuit();
    let brush = |editor: &mut Editor, paint, points: &[(f64, f64)]| {
        editor.pen.paint = paint;
        editor.pen.brush = 2;
        editor.with(Tool::Brush).stroke(points.to_vec());
    };
    let round = [(2.0, 18.0), (12.0, 18.0), (12.0, 28.0), (2.0, 28.0), (2.0, 18.0)];
    brush(&mut editor, Paint::Road, &round);
    brush(&mut editor, Paint::NoRoad, &[(18.0, 40.0)]);
    let clear = [(12.0, 23.0), (6.0, 23.0), (10.0, 23.0), (18.0, 40.0)]
        .map(|(x, y)| editor.course().is_clear(point(x, y)));
    assert_eq!(clear, [true, true, false, false]);
    brush(&mut editor, Paint::Slick, &round);
    brush(&mut editor, Paint::NoSlick, &[(12.0, 23.0)]);
    let slippery = [(2.0, 23.0), (6.0, 23.0), (12.0, 23.0)]
        .map(|(x, y)| editor.course().touches_slick(Segment::standing(point(x, y))));
    assert_eq!(slippery, [true, false, false]);
}

#[test]
fn the_eraser_rubs_out_tokens_and_spares_the_road_under_them() {
    let mut editor = Editor::new(ring());
    editor
        .with(Tool::Token)
        .click(10.0, 3.0)
        .click(12.0, 3.0)
        .with(Tool::Eraser)
        .stroke([(10.0, 3.0), (12.5, 3.0)]);
    assert_eq!(*editor.track(), ring());
}

#[test]
fn a_line_or_a_test_drive_off_the_road_is_refused_with_a_reason() {
    let mut editor = Editor::new(ring());
    for tool in [Tool::Finish, Tool::TestDrive] {
        editor.with(tool).handle(Input::Press(point(6.0, 5.0))).unwrap();
        assert!(english(&editor.handle(Input::Release).unwrap_err()).contains("not on the road"));
    }
    assert_eq!(editor.click(11.2, 6.9).take_test_drive(), Some(GridPoint::new(11, 7)));
    assert_eq!(*editor.track(), ring());
}

fn scattered(editor: &Editor, seed: u64) -> ScatteredTokens {
    ScatteredTokens::find(editor.document().course(), &[TokenKind::Turbos], seed, &|_| true)
        .unwrap()
}

#[test]
fn a_second_scatter_replaces_the_first() {
    let mut editor = circuit();
    let [first, second] = [1, 2].map(|seed| {
        editor.place_tokens(scattered(&editor, seed)).unwrap();
        editor.track().tokens.clone()
    });
    assert!(first.len() == 8 && second.len() == 8 && first != second, "{first:?} {second:?}");
    editor.assert_raceable();
}

#[test]
fn a_scatter_that_comes_after_an_edit_is_dropped() {
    let mut editor = circuit();
    let late = scattered(&editor, 1);
    editor.with(Tool::Token).click(6.0, 23.0).place_tokens(late).unwrap();
    assert_eq!(editor.track().tokens.len(), 1);
}
