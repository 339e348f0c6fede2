//! From a blank sheet to a file and a PDF, and what guards the work on the way.

use std::f32::consts::TAU;

use egui::{Pos2, vec2};

use super::*;

impl Window {
    /// A place on the sheet, in points from its middle.
    pub fn on_sheet(&self, x: f32, y: f32) -> Pos2 {
        self.harness.get_by_label("The sheet").rect().center() + vec2(x, y)
    }

    pub fn stroke(&mut self, points: &[(f32, f32)]) -> &mut Self {
        let points: Vec<Pos2> = points.iter().map(|&(x, y)| self.on_sheet(x, y)).collect();
        self.harness.hover_at(points[0]);
        self.harness.drag_at(points[0]);
        for &point in &points {
            self.harness.hover_at(point);
        }
        self.harness.drop_at(points[points.len() - 1]);
        self.settle()
    }

    pub fn draw_a_circuit(&mut self) -> &mut Self {
        let angles = (0..=30_u8).map(|step| TAU * f32::from(step) / 30.0);
        self.click("New track").stroke(
            &angles.map(|angle| (250.0 * angle.cos(), 360.0 * angle.sin())).collect::<Vec<_>>(),
        );
        self.expect("This circuit is ready to race. Par is")
    }
}

#[test]
fn a_drawn_track_is_saved_reopened_and_exported() {
    let mut window = Window::new();
    window.draw_a_circuit().type_in("Name of the track", "Loop");
    window.command(Key::S).press(Key::Enter).expect("Saved");
    let drawn = window.track().clone();

    let mut window = window.restart();
    window.click("Open a file or photo…").click("Loop.track.json").click("Open");
    assert_eq!(*window.track(), drawn);
    window
        .click("Print")
        .click("Letter")
        .expect("1 page with 5 mm squares")
        .click("Export PDF…")
        .click("Save");
    assert!(fs::read(window.file("Loop.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn print_needs_no_file_name_and_without_a_viewer_says_where_the_pages_are() {
    let mut window = Window::new();
    window.click("Print Oval").click("Print…");
    let notice = window.harness.get_by_label_contains("No program to show a PDF").value().unwrap();
    let (_, file) = notice.trim_end_matches('.').split_once("The file is ").unwrap();
    let file = PathBuf::from(file);
    assert!(file.ends_with("Oval.pdf"), "{notice}");
    let pdf = lopdf::Document::load(&file).unwrap();
    fs::remove_file(&file).unwrap();
    fs::remove_dir(file.parent().unwrap()).unwrap();

    let on_opening = pdf.catalog().unwrap().get(b"OpenAction").unwrap().as_dict().unwrap();
    assert_eq!(on_opening.get(b"N").unwrap().as_name().unwrap(), b"Print");
}

#[test]
fn select_delete_undo_and_redo_work_from_the_keyboard() {
    let mut window = Window::new();
    window.draw_a_circuit().press(Key::V).stroke(&[(0.0, -360.0)]).press(Key::Delete);
    assert_eq!(window.track().shapes.len(), 0);
    assert_eq!(window.command(Key::Z).track().shapes.len(), 1);
    assert_eq!(window.command(Key::Y).track().shapes.len(), 0);
}

#[test]
fn a_road_is_drawn_lengthened_stamped_cut_and_joined_by_the_keys_alone() {
    let mut window = Window::new();
    let go = |window: &mut Window, arrow: Key, squares: u32| {
        (0..squares).for_each(|_| window.harness.key_press(arrow));
        window.settle();
    };
    window.click("New track").press(Key::K).expect("The arrow keys move the pointer");
    window.press(Key::Space).expect("The arrow keys drag");
    go(&mut window, Key::ArrowUp, 14);
    window.press(Key::Space).press(Key::Enter);
    go(&mut window, Key::ArrowRight, 12);
    window.press(Key::Enter).press(Key::Enter).expect("This sprint is ready");
    // One more than were placed, which keeps the first side straight.
    assert_eq!(window.track().shapes[0].points.len(), 4);

    window.press(Key::K).press(Key::N).press(Key::N).expect("One point").press(Key::X);
    assert_eq!(window.track().shapes.len(), 2);
    assert_eq!(window.press(Key::J).track().shapes.len(), 1);
    assert!(
        window.press(Key::M).press(Key::K).press(Key::Enter).track().shapes[0].points.len() > 5
    );
}

#[test]
fn the_zoom_buttons_do_not_draw_on_the_sheet_beneath_them() {
    let mut window = Window::new();
    let drawn = window.draw_a_circuit().press(Key::B).track().clone();
    for _ in 0..8 {
        window.click("Zoom in");
    }
    assert_eq!(*window.track(), drawn);
    assert_ne!(*window.stroke(&[(0.0, 0.0)]).track(), drawn, "the brush is in hand");
}

#[test]
fn a_number_typed_for_the_generator_is_used_and_the_paper_carries_over_to_print() {
    let mut window = Window::new();
    window.click("Surprise me").type_in("Squares down", "70").click("Design");
    assert_eq!(window.track().size.height, 70);
    window.click("Sheet and snapping").click("A3").click("Print").expect("1 page with 5 mm");
}

#[test]
fn opening_over_unsaved_work_asks_first() {
    let mut window = Window::new();
    let drawn = window.draw_a_circuit().track().clone();
    window
        .click("Home")
        .click("Change Oval")
        .expect("Save the changes to your track?")
        .click("Cancel");
    assert_eq!(*window.track(), drawn);

    window.click("Change Oval").click("Save").type_text("kept");
    assert_eq!(window.track().name, "Oval");
    assert_eq!(
        fs::read_to_string(window.file("kept.track.json")).unwrap(),
        formats::write_track(&Track { name: "kept".to_owned(), ..drawn })
    );
}

#[test]
fn quitting_with_unsaved_work_asks_first() {
    let mut window = Window::new();
    window.draw_a_circuit().command(Key::Q).expect("Save the changes to your track?");
}

#[test]
fn a_bad_file_is_explained_and_leaves_the_track_as_it_was() {
    let mut window = Window::new();
    fs::write(window.file("bad.track"), "dim: 1 3\ns?g").unwrap();
    let drawn = window.draw_a_circuit().track().clone();
    window.open("bad.track").expect("bad.track: line 2, column 2").click("OK");
    assert_eq!((window.track(), window.shows("Save the changes")), (&drawn, false));
}

#[test]
fn an_added_ending_does_not_replace_a_file_unasked_and_a_failed_save_keeps_the_work() {
    let mut window = Window::new();
    fs::write(window.file("old.track.json"), "precious").unwrap();
    window
        .draw_a_circuit()
        .command(Key::S)
        .type_text("old")
        .expect("Replace this file?")
        .click("Cancel");
    assert_eq!(fs::read_to_string(window.file("old.track.json")).unwrap(), "precious");
    window.type_text("nowhere/new").expect("no such file or folder").click("OK").expect("•");
}

#[test]
fn an_imported_grid_is_never_saved_over() {
    let mut window = Window::new();
    fs::write(window.file("tiny.track"), "dim: 2 3\ns.g\ns.g").unwrap();
    window
        .open("tiny.track")
        .expect("Import “tiny”")
        .click("Import")
        .expect("Start the race")
        .expect("•")
        .command(Key::S)
        .click("Save");
    assert_eq!(fs::read_to_string(window.file("tiny.track")).unwrap(), "dim: 2 3\ns.g\ns.g");
    assert!(window.file("tiny.track.json").exists());
}

#[test]
fn every_page_of_the_rules_can_be_read() {
    let mut window = Window::new();
    window.press(Key::F1).expect("repeats its last move");
    for _ in 1..crate::render::draw::rulebook::Topic::ALL.len() {
        window.press(Key::ArrowDown);
    }
    window.expect("Guns fire by themselves").press(Key::Escape);
    assert!(!window.shows("Guns fire by themselves"));
}

#[test]
fn a_test_drive_comes_back_to_the_editor_and_its_history() {
    let mut window = Window::new();
    let drawn = window.draw_a_circuit().track().clone();
    window
        .press(Key::D)
        .stroke(&[(-250.0, 0.0)])
        .press(Key::ArrowUp)
        .press(Key::Enter)
        .expect("1 move");
    assert_eq!(*window.press(Key::Escape).expect("Checkpoint").track(), drawn);
    assert_eq!(*window.command(Key::Z).track(), Track::default());
}

#[test]
fn the_clipboard_pastes_parts_of_ours_and_imports_a_map_code() {
    let mut window = Window::new();
    window
        .draw_a_circuit()
        .harness
        .event(egui::Event::Paste(formats::write_track(&crate::testing::ring())));
    assert_eq!(window.settle().track().shapes.len(), 3);
    window.harness.event(egui::Event::Paste("SOOOOOOOOF\nSOOOOOOOOF".to_owned()));
    // The preview is not lost by backing out of the question about saving.
    window.settle().click("Import").expect("Don’t save").press(Key::Escape);
    window.click("Import").click("Don’t save");
    assert_eq!((window.track().name.as_str(), window.track().size.width), ("Pasted track", 11));
}

#[test]
fn pasting_a_copied_file_opens_it() {
    let mut window = Window::new();
    let file = window.file("ring.track.json");
    std::fs::write(&file, formats::write_track(&crate::testing::ring())).unwrap();
    window.settle().harness.event(egui::Event::Paste(file.display().to_string()));
    assert_eq!(*window.settle().track(), crate::testing::ring());
}

#[test]
fn a_surprise_is_raced_and_handouts_add_pages() {
    let mut window = Window::new();
    window
        .click("Surprise me")
        .click("River")
        .click("Race on it")
        .expect("Put a new river together");
    assert_eq!(window.track().passengers(), 12);
    window
        .click("Print")
        .expect("1 page with")
        .flip("The rules on one page")
        .expect("2 pages with");
    window.click("File").click("Export as SVG…").type_text("river");
    assert!(fs::read(window.file("river.svg")).unwrap().starts_with(b"<svg"));
}

#[test]
fn any_track_of_a_booklet_is_opened_from_its_pdf_which_is_never_saved_over() {
    let mut window = Window::new();
    window.click("Print Oval").click("More tracks, for a booklet").click("Harbour");
    window.click("Export PDF…").type_text("book");
    let pdf = fs::read(window.file("book.pdf")).unwrap();
    window.open("book.pdf").expect("Which one do you mean?").click("Choice 2").click("Import");
    assert_eq!(window.track().name, "Harbour");
    window.command(Key::S).click("Save");
    assert_eq!(fs::read(window.file("book.pdf")).unwrap(), pdf);
}
