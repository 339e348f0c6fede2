//! The Scenery tool.

use crate::base::geometry::{Point, Vector};
use crate::design::editor::{EditCommand, Editor, Input, Part, SceneryCommand, Selection, Tool};
use crate::engine::track::{Decor, DecorKind, SheetSize, Track, TrackTheme};
use crate::testing::{english, point, ring, road, track_of};

/// A level road from `y` 12.5 to 17.5, with verge above and below.
fn editor() -> Editor {
    let size = SheetSize { width: 30, height: 30 };
    let mut editor = Editor::new(Track { size, ..track_of([road(&[(0.0, 15.0), (30.0, 15.0)])]) });
    editor.choose_tool(Tool::Scenery).unwrap();
    editor
}

fn drag(editor: &mut Editor, from: Point, to: Point) {
    for input in [Input::Press(from), Input::Move(to), Input::Release] {
        editor.handle(input).unwrap();
    }
}

fn with_a_tree() -> Editor {
    let mut editor = editor();
    drag(&mut editor, point(5.0, 5.0), point(5.0, 5.0));
    editor
}

fn tree(editor: &Editor) -> &Decor {
    &editor.track().decor[0]
}

#[test]
fn a_piece_is_placed_moved_turned_and_removed_in_a_step_of_undo_each() {
    let mut editor = with_a_tree();
    let outline = editor.course().outline().clone();
    let mut states = vec![Vec::new(), editor.track().decor.clone()];

    drag(&mut editor, point(5.5, 5.0), point(9.5, 22.0));
    assert_eq!(tree(&editor).at, point(9.0, 22.0));
    states.push(editor.track().decor.clone());

    let knob = editor.decor_knob().unwrap();
    drag(&mut editor, knob, point(14.0, 22.2));
    assert_eq!((tree(&editor).at, tree(&editor).turn), (point(9.0, 22.0), 90));
    states.push(editor.track().decor.clone());

    editor.apply_to_scenery(SceneryCommand::Remove).unwrap();
    assert_eq!((editor.track().decor.len(), editor.picked_decor()), (0, None));
    assert_eq!(*editor.course().outline(), outline);
    while let Some(earlier) = states.pop() {
        editor.undo();
        assert_eq!(editor.track().decor, earlier);
    }
}

#[test]
fn a_drag_that_is_cancelled_loses_nothing() {
    let mut editor = with_a_tree();
    let before = editor.track().clone();
    for input in [Input::Press(point(5.0, 5.0)), Input::Move(point(20.0, 5.0))] {
        editor.handle(input).unwrap();
    }
    assert_eq!(editor.carried_decor().unwrap().at, point(20.0, 5.0));
    editor.handle(Input::Cancel).unwrap();
    assert_eq!(*editor.track(), before);
}

#[test]
fn a_piece_slides_off_the_road_and_the_arrow_keys_hop_it_over() {
    let mut editor = editor();
    drag(&mut editor, point(5.0, 14.0), point(5.0, 14.0));
    assert!((1090..1120).contains(&tree(&editor).at.y), "{:?}", tree(&editor));
    editor.apply_to_scenery(SceneryCommand::Nudge(Vector::new(0, 1))).unwrap();
    assert!((1880..1910).contains(&tree(&editor).at.y), "{:?}", tree(&editor));
    assert_eq!(editor.course().shown_decor().count(), 1);
}

#[test]
fn with_keys_alone_pieces_are_added_side_by_side_and_picked_in_turn() {
    let mut editor = editor();
    editor.scenery.kind = DecorKind::House;
    for _ in 0..2 {
        editor.apply_to_scenery(SceneryCommand::Add).unwrap();
    }
    let houses = editor.track().decor.clone();
    assert!(houses[0].at.distance(houses[1].at) > 200.0);
    editor.apply_to_scenery(SceneryCommand::PickNext(1)).unwrap();
    assert_eq!(editor.picked_decor(), Some(&houses[0]));
}

#[test]
fn decorate_keeps_what_was_placed_by_hand_and_is_one_step_of_undo() {
    let mut editor = with_a_tree();
    editor.apply_to_scenery(SceneryCommand::Theme(TrackTheme::Desert, 0)).unwrap();
    let before = editor.track().clone();
    editor.apply_to_scenery(SceneryCommand::Decorate(3)).unwrap();
    assert!(editor.track().decor.len() > 10);
    assert_eq!(*tree(&editor), before.decor[0]);
    editor.undo();
    assert_eq!(*editor.track(), before);
}

#[test]
fn a_sheet_that_is_all_road_says_why_it_takes_no_scenery() {
    let mut editor = Editor::new(Track::default());
    for command in [SceneryCommand::Add, SceneryCommand::Decorate(0)] {
        assert!(
            english(&editor.apply_to_scenery(command).unwrap_err()).contains("beside the road")
        );
    }
    assert!(!editor.can_undo());
}

#[test]
fn arrows_go_along_with_the_whole_road_and_turn_round_with_the_race() {
    let start = ring().start.line.unwrap();
    let arrow = Decor::new(DecorKind::Arrow, start.middle());
    let mut editor = Editor::new(Track { decor: vec![arrow], ..ring() });
    editor.apply(EditCommand::SelectAll).unwrap();
    editor.apply(EditCommand::Turn(90.0)).unwrap();
    let start = editor.track().start.line.unwrap();
    assert!(editor.track().decor[0].at.distance(start.middle()) < 50.0);
    assert_eq!(editor.track().decor[0].turn, 90);

    editor.selection = Selection::of([Part::Start]);
    editor.apply(EditCommand::Reverse).unwrap();
    assert_eq!(editor.track().decor[0].turn, 270);
}

#[test]
fn what_decorate_has_planted_gives_way_to_a_piece_that_is_put_on_it() {
    let mut editor = with_a_tree();
    editor.apply_to_scenery(SceneryCommand::Decorate(1)).unwrap();
    let is_in_the_open = |decor: &&Decor| !decor.is_pinned && (300..900).contains(&decor.at.y);
    let planted = editor.track().decor.iter().rfind(is_in_the_open).unwrap().clone();
    drag(&mut editor, point(5.0, 5.0), planted.at);
    assert!(!editor.track().decor.contains(&planted));
    assert!(editor.picked_decor().unwrap().is_pinned);
}
