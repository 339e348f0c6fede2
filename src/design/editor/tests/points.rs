//! Several points at once, and corners and curves in one road.

use super::*;

fn zigzag() -> Editor {
    let mut editor = Editor::blank();
    for (x, y) in
        [(4.0, 10.0), (10.0, 20.0), (16.0, 10.0), (22.0, 20.0), (30.0, 10.0), (30.0, 10.0)]
    {
        editor.click(x, y);
    }
    editor.with(Tool::Select).stroke([(8.0, 2.0), (24.0, 26.0)]);
    editor
}

#[test]
fn points_are_selected_by_a_box_a_side_a_switch_and_the_keys() {
    let mut editor = zigzag();
    assert_eq!(editor.selection().points(), [1, 2, 3]);
    assert_eq!(editor.click(16.0, 10.0).selection().points(), [2]);
    assert_eq!(editor.click(27.5, 16.0).selection().points(), [3, 4]);
    editor.pen.adds_to_selection = true;
    assert_eq!(editor.click(10.0, 20.0).click(22.0, 20.0).selection().points(), [1, 4]);
    editor.run(EditCommand::SelectNextPoint { adds: false });
    assert_eq!(
        editor.run(EditCommand::SelectNextPoint { adds: true }).selection().points(),
        [0, 1]
    );
    assert_eq!(editor.track(), zigzag().track());
}

#[test]
fn selected_points_are_moved_scaled_and_turned_together_and_the_others_stay() {
    let mut editor = zigzag();
    let assert_middle = |editor: &Editor, middle: [(f64, f64); 3]| {
        assert_eq!(editor.road().points[1..4], middle.map(|(x, y)| point(x, y)));
        assert_eq!(
            [0, 4].map(|end| editor.road().points[end]),
            [point(4.0, 10.0), point(30.0, 10.0)]
        );
    };
    editor.in_one_step(|editor| editor.stroke([(16.0, 10.0), (16.0, 14.0)]));
    assert_middle(&editor, [(10.0, 24.0), (16.0, 14.0), (22.0, 24.0)]);
    let corner = editor.grips().frame.unwrap().max;
    editor.in_one_step(|editor| editor.drag(corner, corner + point(0.0, 2.0)));
    assert_middle(&editor, [(10.0, 26.0), (16.0, 14.0), (22.0, 26.0)]);
    let knob = editor.grips().knob.unwrap();
    editor.in_one_step(|editor| editor.drag(knob, point(16.0, 30.0)));
    assert_middle(&editor, [(10.0, 14.0), (22.0, 20.0), (10.0, 26.0)]);
}

#[test]
fn selected_points_are_smoothed_straightened_widened_and_deleted() {
    let mut editor = zigzag();
    editor.in_one_step(|editor| editor.run(EditCommand::Shape(Shaping::Smooth)));
    let heights: Vec<i32> = editor.road().points.iter().map(|at| at.y).collect();
    assert_eq!(heights, [1000, 1650, 1350, 1650, 1000]);

    editor.run(EditCommand::Shape(Shaping::Straighten)).run(EditCommand::Width(700));
    assert_eq!(
        (editor.selection().points(), &editor.road().straights[..]),
        (&[1, 2][..], &[1][..])
    );
    assert_eq!([0, 1, 2, 3].map(|point| editor.road().width_at(point)), [500, 700, 700, 500]);
    assert_eq!(editor.run(EditCommand::Delete).road().points.len(), 2);
}

#[test]
fn corners_and_straights_stay_with_their_points_when_others_come_and_go() {
    let mut editor = box_circuit();
    editor
        .with(Tool::Select)
        .click(30.0, 60.0)
        .click(20.0, 20.0)
        .run(EditCommand::Shape(Shaping::Curve));
    let marks = |editor: &Editor| (editor.road().corners.clone(), editor.road().straights.clone());
    assert_eq!(marks(&editor), (vec![1, 3], vec![1, 2]));
    editor.click(70.0, 40.0);
    assert_eq!(marks(&editor), (vec![1, 4], vec![1, 2, 3]));
    editor.run(EditCommand::Delete).click(20.0, 20.0).run(EditCommand::Shape(Shaping::Corner));
    assert_eq!(marks(&editor), (vec![0, 1, 3], vec![1, 2]));
}
