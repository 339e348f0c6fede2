use std::f64::consts::TAU;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;

use crate::geometry::GridPoint;
use crate::testing::{english, point, problems_of, ring, seeded};
use crate::track::{ShapeKind, TokenKind};

impl Editor {
    fn with(&mut self, tool: Tool) -> &mut Self {
        self.take_up(tool).unwrap();
        self
    }

    fn stroke(&mut self, points: impl IntoIterator<Item = (f64, f64)>) -> &mut Self {
        for (index, (x, y)) in points.into_iter().enumerate() {
            let at = point(x, y);
            self.handle(if index == 0 {
                Input::Press { at, adding: false }
            } else {
                Input::Move(at)
            })
            .unwrap();
        }
        self.handle(Input::Release).unwrap();
        self
    }

    fn click(&mut self, x: f64, y: f64) -> &mut Self {
        self.stroke([(x, y)])
    }
}

/// A shaky oval, drawn clockwise from the top, for `turns` of a round.
fn oval(turns: f64) -> impl Iterator<Item = (f64, f64)> {
    (0..=(200.0 * turns) as i32).map(|step| {
        let (angle, shake) = (TAU * f64::from(step) / 200.0, 0.12 * f64::from(step % 3 - 1));
        (18.0 + (12.0 + shake) * angle.sin(), 23.0 - (17.0 + shake) * angle.cos())
    })
}

#[test]
fn a_rough_loop_and_one_click_make_a_circuit() {
    for turns in [0.96, 1.0, 1.08] {
        let mut editor = Editor::new(Track::default());
        editor.stroke(oval(turns)).with(Tool::Start).click(30.0, 23.0);
        let road = &editor.track().shapes[0];
        assert!(road.closed && road.smooth && road.points.len() <= 14, "{turns}: {road:?}");
        assert!(oval(1.0).all(|(x, y)| editor.course().is_clear(point(x, y))));
        assert!(
            editor.track().start.line.unwrap().has_behind(point(30.0, 20.0)),
            "it runs clockwise"
        );
        assert_eq!(
            (editor.track().start.places.len(), problems_of(editor.track().clone())),
            (6, vec![])
        );
    }
}

#[test]
fn clicked_points_and_a_finish_make_a_sprint() {
    let mut editor = Editor::new(Track::default());
    editor.click(5.0, 5.1).click(28.0, 8.0).click(12.0, 40.0).handle(Input::Confirm).unwrap();
    assert_eq!(
        editor.track().shapes[0].points,
        [point(5.0, 5.0), point(28.0, 8.0), point(12.0, 40.0)]
    );
    editor.with(Tool::Start).click(8.0, 5.0).with(Tool::Finish).click(13.0, 38.0);
    assert_eq!((editor.track().is_circuit(), problems_of(editor.track().clone())), (false, vec![]));
}

#[test]
fn clicking_the_first_point_closes_a_wall() {
    let mut editor = Editor::new(Track::default());
    editor.with(Tool::Wall).click(5.0, 5.0).click(20.0, 5.0).click(20.0, 20.0).click(5.2, 5.1);
    let wall = &editor.track().shapes[0];
    assert_eq!((&wall.kind, wall.closed, wall.points.len()), (&ShapeKind::Wall, true, 3));
}

#[test]
fn a_line_off_the_road_is_refused_with_a_reason() {
    let mut editor = Editor::new(ring());
    editor.with(Tool::Finish).handle(Input::Press { at: point(6.0, 5.0), adding: false }).unwrap();
    assert!(english(&editor.handle(Input::Release).unwrap_err()).contains("not on the road"));
    assert_eq!(*editor.track(), ring());
}

#[test]
fn a_token_is_placed_moved_and_deleted() {
    let mut editor = Editor::new(ring());
    editor.pen.token = TokenKind::Repair;
    editor.with(Tool::Token).click(10.2, 2.9).with(Tool::Select).stroke([
        (10.0, 3.0),
        (11.0, 5.0),
        (11.2, 6.8),
    ]);
    assert_eq!(editor.track().tokens[0].at, GridPoint::new(11, 7));
    editor.delete_selection().unwrap();
    assert_eq!(*editor.track(), ring());
}

#[test]
fn a_point_of_a_selected_shape_is_dragged_by_itself() {
    let mut editor = Editor::new(ring());
    editor.click(7.0, 5.5).stroke([(8.5, 5.5), (9.0, 6.0), (10.0, 7.0)]);
    assert_eq!(editor.track().shapes[1].points[1..3], [point(8.5, 4.5), point(10.0, 7.0)]);
}

#[test]
fn escape_cancels_a_move_and_undo_clears_the_unsaved_mark() {
    let mut editor = Editor::new(ring());
    editor.handle(Input::Press { at: point(7.0, 5.5), adding: false }).unwrap();
    editor.handle(Input::Move(point(9.0, 7.0))).unwrap();
    assert_ne!(*editor.track(), ring());
    editor.handle(Input::Cancel).unwrap();
    editor.handle(Input::Release).unwrap();
    assert_eq!((editor.track(), editor.can_undo()), (&ring(), false));

    editor.with(Tool::Token).click(10.0, 3.0);
    assert!(editor.document().is_unsaved());
    editor.undo();
    assert!(!editor.document().is_unsaved());
}

#[test]
fn typing_a_name_is_one_step_of_undo_until_it_is_saved() {
    let mut document = Document::new(ring());
    let mut rename = |name: &str, saved: bool| {
        document.adjust("name", |track| track.name = name.to_owned()).unwrap();
        if saved {
            document.mark_saved();
        }
    };
    for (name, saved) in [("M", false), ("Mo", true), ("Mon", false), ("Monza", false)] {
        rename(name, saved);
    }
    document.undo();
    assert_eq!((document.course().track().name.as_str(), document.is_unsaved()), ("Mo", false));
    document.undo();
    assert_eq!(*document.course().track(), ring());
}

#[derive(Clone, Debug)]
enum Deed {
    Tool(Tool),
    Input(Input),
    Delete,
    Undo,
}

fn deed() -> impl Strategy<Value = Deed> {
    let at = || (0..1400, 0..1000).prop_map(|(x, y)| Point::new(x, y));
    prop_oneof![
        2 => select(&Tool::ALL[..]).prop_map(Deed::Tool),
        6 => (at(), any::<bool>()).prop_map(|(at, adding)| Deed::Input(Input::Press { at, adding })),
        8 => at().prop_map(|at| Deed::Input(Input::Move(at))),
        6 => Just(Deed::Input(Input::Release)),
        1 => select(&[Input::Confirm, Input::Cancel, Input::Leave][..]).prop_map(Deed::Input),
        1 => Just(Deed::Delete),
        1 => Just(Deed::Undo),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_run_of_edits_undoes_to_the_original_and_redoes_to_the_result(deeds in prop::collection::vec(deed(), 0..70)) {
        let mut editor = Editor::new(ring());
        for deed in deeds {
            // A refusal is fine here: it must only change nothing that undo cannot restore.
            _ = match deed {
                Deed::Tool(tool) => editor.take_up(tool),
                Deed::Input(input) => editor.handle(input),
                Deed::Delete => editor.delete_selection(),
                Deed::Undo => {
                    editor.undo();
                    Ok(())
                }
            };
            _ = editor.preview();
        }
        editor.handle(Input::Cancel).unwrap();
        let result = editor.track().clone();
        prop_assert!(crate::formats::read(&crate::formats::write_track(&result)).is_ok());
        let mut steps = 0;
        while editor.can_undo() {
            editor.undo();
            steps += 1;
        }
        prop_assert_eq!(editor.track(), &ring());
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(editor.track(), &result);
    }
}
