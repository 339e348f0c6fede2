//! Undo, redo and the unsaved mark.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::{road, seeded};

#[test]
fn escape_cancels_a_move_and_undo_clears_the_unsaved_mark() {
    let mut editor = Editor::new(ring());
    editor.handle(Input::Press(point(7.4, 5.5))).unwrap();
    editor.handle(Input::Move(point(9.0, 7.0))).unwrap();
    assert_ne!(*editor.track(), ring());
    editor.handle(Input::Cancel).unwrap();
    editor.handle(Input::Release).unwrap();
    assert_eq!(*editor.track(), ring());
    assert!(!editor.can_undo());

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
    assert_eq!(document.track().name, "Mo");
    assert!(!document.is_unsaved());
    document.undo();
    assert_eq!(*document.course().track(), ring());
}

#[derive(Clone, Debug)]
enum UserStep {
    Tool(Tool),
    Input(Input),
    Command(EditCommand),
    Pen(Figure, Paint, HeldKeys),
    Undo,
}

fn user_step() -> impl Strategy<Value = UserStep> {
    let at = || (0..1400, 0..1000).prop_map(|(x, y)| Point::new(x, y));
    let figures = vec![Figure::Curve, Figure::Polygon, Figure::Rectangle, Figure::Ellipse];
    let paints = vec![Paint::Road, Paint::Slick, Paint::NoRoad, Paint::NoSlick];
    let commands = vec![
        EditCommand::SelectAll,
        EditCommand::Delete,
        EditCommand::Duplicate,
        EditCommand::Paste(Box::new(ring())),
        EditCommand::Nudge(Vector::new(1, 0)),
        EditCommand::Scale(-1.0, 0.5),
        EditCommand::Turn(15.0),
        EditCommand::Shape(Shaping::Smooth),
        EditCommand::Shape(Shaping::Straighten),
        EditCommand::Shape(Shaping::Corner),
        EditCommand::Shape(Shaping::Curve),
        EditCommand::Shape(Shaping::Cut),
        EditCommand::Shape(Shaping::Join),
        EditCommand::SelectNextPoint { adds: false },
        EditCommand::SelectNextPoint { adds: true },
        EditCommand::Closed(true),
        EditCommand::Closed(false),
        EditCommand::Width(300),
        EditCommand::Reverse,
        EditCommand::Renumber(0),
        EditCommand::MakeSprint,
        EditCommand::MakeCircuit,
    ];
    let pen = |(figure, paint, [shift, free]): (_, _, [bool; 2])| {
        UserStep::Pen(figure, paint, HeldKeys { shift, free })
    };
    prop_oneof![
        2 => select(&Tool::ALL[..]).prop_map(UserStep::Tool),
        6 => at().prop_map(|at| UserStep::Input(Input::Press(at))),
        8 => at().prop_map(|at| UserStep::Input(Input::Move(at))),
        6 => Just(UserStep::Input(Input::Release)),
        1 => select(&[Input::Confirm, Input::Cancel, Input::Leave][..]).prop_map(UserStep::Input),
        4 => select(commands).prop_map(UserStep::Command),
        1 => (select(figures), select(paints), any::<[bool; 2]>()).prop_map(pen),
        1 => Just(UserStep::Undo),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_run_of_edits_undoes_to_the_original_and_redoes_to_the_result(
        user_steps in prop::collection::vec(user_step(), 0..70),
        has_road: bool,
    ) {
        let mut original = ring();
        if has_road {
            let bend = road(&[(2.0, 2.0), (11.0, 2.0), (11.0, 8.0), (2.0, 8.0)]);
            original.shapes = vec![Shape { smooth: true, round: true, ..bend }];
            original.shapes[0].set_width(&[], 250);
        }
        let mut editor = Editor::new(original.clone());
        for user_step in user_steps {
            // A refusal is fine here: it must only change nothing that undo cannot restore.
            _ = match user_step {
                UserStep::Tool(tool) => editor.choose_tool(tool),
                UserStep::Input(input) => editor.handle(input),
                UserStep::Command(command) => editor.apply(command),
                UserStep::Pen(figure, paint, held) => {
                    editor.pen.figure = figure;
                    editor.pen.paint = paint;
                    editor.held = held;
                    Ok(())
                }
                UserStep::Undo => {
                    editor.undo();
                    Ok(())
                }
            };
            _ = (editor.preview(), editor.grips(), editor.hint(), editor.open_ends());
            prop_assert!(editor.is_busy() || editor.track() == editor.document().settled());
        }
        editor.handle(Input::Cancel).unwrap();
        let result = editor.track().clone();
        prop_assert!(crate::files::formats::read(&crate::files::formats::write_track(&result)).is_ok());
        let mut steps = 0;
        while editor.can_undo() {
            editor.undo();
            steps += 1;
        }
        prop_assert_eq!(editor.track(), &original);
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(editor.track(), &result);
    }
}
