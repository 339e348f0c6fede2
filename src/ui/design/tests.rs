//! The Design view on its own, driven through its widgets.

use std::thread;
use std::time::Duration;

use egui::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::*;
use crate::engine::track::Tracing;
use crate::engine::track::Track;
use crate::testing::strip;

/// Shows `content` with the app's fonts, which take effect only from the second frame.
pub fn harness<State: 'static>(
    state: State,
    mut content: impl FnMut(&mut Ui, &mut State) + 'static,
) -> Harness<'static, State> {
    let mut has_fonts = false;
    let show = move |ui: &mut Ui, state: &mut State| {
        if has_fonts {
            content(ui, state);
        } else {
            theme::install(ui.ctx());
            has_fonts = true;
        }
    };
    Harness::builder().with_size([1280.0, 1100.0]).build_ui_state(show, state)
}

struct Designing {
    view: DesignView,
    editor: Editor,
}

fn designing(track: Track) -> Harness<'static, Designing> {
    let state = Designing { view: DesignView::default(), editor: Editor::new(track) };
    harness(state, |ui, Designing { view, editor }| {
        view.show(ui, editor, &TrackChecks::default(), &mut Outbox::default());
    })
}

fn settle(harness: &mut Harness<Designing>) {
    for _ in 0..5000 {
        harness.run_steps(2);
        if !harness.state().view.is_working() {
            return;
        }
        thread::sleep(Duration::from_millis(2));
    }
    panic!("the view is still working");
}

fn click(harness: &mut Harness<Designing>, label: &str) {
    settle(harness);
    let is_meant = |node: &egui_kittest::Node| {
        egui_kittest::kittest::NodeT::accesskit_node(node).role() == Role::Button
    };
    harness.query_all_by_label_contains(label).find(is_meant).unwrap().click();
    settle(harness);
}

#[test]
fn scattered_tokens_come_from_a_job_as_one_step_of_undo() {
    let mut harness = designing(strip());
    harness.state_mut().editor.choose_tool(Tool::Token).unwrap();
    click(&mut harness, &crate::testing::english(&message!("design-scatter-mix")));
    let editor = &mut harness.state_mut().editor;
    assert_eq!(editor.track().tokens.len(), 2);
    editor.undo();
    assert_eq!(*editor.track(), strip());
}

#[test]
fn a_picture_goes_into_the_track_and_taking_it_away_can_be_undone() {
    let tracing = Tracing::new(b"not a picture".to_vec());
    let mut harness = designing(strip());
    harness.state_mut().editor.document_mut().set_tracing(Some(tracing.clone())).unwrap();
    settle(&mut harness);
    assert!(harness.query_by_label_contains("cannot be shown").is_some());
    click(&mut harness, "Take it away");
    let editor = &mut harness.state_mut().editor;
    assert_eq!(editor.track().tracing, None);
    editor.undo();
    assert_eq!(editor.track().tracing, Some(tracing));
}
