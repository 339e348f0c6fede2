use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::seeded;

#[test]
fn escape_cancels_a_move_and_undo_clears_the_unsaved_mark() {
    let mut editor = Editor::new(ring());
    editor.handle(Input::Press(point(7.4, 5.5))).unwrap();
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
    Order(EditCommand),
    Pen(Figure, Paint, HeldKeys),
    Undo,
}

fn deed() -> impl Strategy<Value = Deed> {
    let at = || (0..1400, 0..1000).prop_map(|(x, y)| Point::new(x, y));
    let figures = vec![Figure::Curve, Figure::Polygon, Figure::Rectangle, Figure::Ellipse];
    let paints = vec![Paint::Road, Paint::Slick, Paint::NoRoad, Paint::NoSlick];
    let orders = vec![
        EditCommand::SelectAll,
        EditCommand::Delete,
        EditCommand::Duplicate,
        EditCommand::Paste(Box::new(ring())),
        EditCommand::Nudge(Vector::new(1, 0)),
        EditCommand::Scale(-1.0, 0.5),
        EditCommand::Turn(15.0),
        EditCommand::Smooth,
        EditCommand::Straighten,
        EditCommand::Width(300),
        EditCommand::Reverse,
        EditCommand::Renumber(0),
        EditCommand::MakeSprint,
        EditCommand::MakeCircuit,
        EditCommand::Scatter { kinds: vec![TokenKind::Repair], seed: 1 },
    ];
    let pen = |(figure, paint, [shift, free]): (_, _, [bool; 2])| {
        Deed::Pen(figure, paint, HeldKeys { shift, free })
    };
    prop_oneof![
        2 => select(&Tool::ALL[..]).prop_map(Deed::Tool),
        6 => at().prop_map(|at| Deed::Input(Input::Press(at))),
        8 => at().prop_map(|at| Deed::Input(Input::Move(at))),
        6 => Just(Deed::Input(Input::Release)),
        1 => select(&[Input::Confirm, Input::Cancel, Input::Leave][..]).prop_map(Deed::Input),
        4 => select(orders).prop_map(Deed::Order),
        1 => (select(figures), select(paints), any::<[bool; 2]>()).prop_map(pen),
        1 => Just(Deed::Undo),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_run_of_edits_undoes_to_the_original_and_redoes_to_the_result(
        deeds in prop::collection::vec(deed(), 0..70),
    ) {
        let mut editor = Editor::new(ring());
        for deed in deeds {
            // A refusal is fine here: it must only change nothing that undo cannot restore.
            _ = match deed {
                Deed::Tool(tool) => editor.choose_tool(tool),
                Deed::Input(input) => editor.handle(input),
                Deed::Order(order) => editor.apply(order),
                Deed::Pen(figure, paint, held) => {
                    (editor.pen.figure, editor.pen.paint, editor.held) = (figure, paint, held);
                    Ok(())
                }
                Deed::Undo => {
                    editor.undo();
                    Ok(())
                }
            };
            _ = (editor.preview(), editor.grips());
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
        prop_assert_eq!(editor.track(), &ring());
        (0..steps).for_each(|_| editor.redo());
        prop_assert_eq!(editor.track(), &result);
    }
}
