//! My tracks, the Analyse view, and what else a designer with many tracks relies on.

use std::fs;

use egui::Key;

use super::Window;
use crate::engine::track::Track;
use crate::files::formats;
use crate::files::storage::collection;
use crate::testing::{places, ring, strip};

impl Window {
    /// On My tracks, with a file for each of these.
    fn collecting(tracks: &[(&str, Track)]) -> Self {
        let mut window = Self::new();
        for (name, track) in tracks {
            let track = Track { name: (*name).to_owned(), ..track.clone() };
            let file = window.file(&format!("{name}.track.json"));
            fs::write(file, formats::write_track(&track)).unwrap();
        }
        window.press(Key::M);
        window
    }

    fn names_on_disk(&self) -> Vec<String> {
        let files = collection::list(self.folder.path()).unwrap();
        let mut names: Vec<_> =
            files.iter().map(|file| collection::read(&file.path).unwrap().name).collect();
        names.sort();
        names
    }
}

#[test]
fn the_collection_rates_each_track_and_finds_one_by_its_notes() {
    let bay = Track { notes: "For Grandma".into(), ..ring() };
    let tracks = [("Bay", bay), ("Dash", strip()), ("Sketch", Track::default())];
    let mut window = Window::collecting(&tracks);
    window.expect("3 tracks").expect("Very easy · Par 7").expect("Not finished");
    window.type_in("Search", "grand").expect("Bay").expect_no("Dash");

    fs::write(window.file("Torn.track.json"), "{").unwrap();
    window.click("Home").press(Key::M).expect("4 tracks").expect("Cannot be opened");
}

#[test]
fn a_track_is_copied_renamed_deleted_and_brought_back() {
    let mut window = Window::collecting(&[("Bay", ring())]);
    window.click("More for Bay").click("Make a copy");
    window.click("More for Bay (copy)").click("Rename").type_text("Cove");
    assert_eq!(window.names_on_disk(), ["Bay", "Cove"]);
    assert!(window.file("Cove.track.json").exists());

    window.click("More for Bay").click("Delete").click("More for Cove").click("Delete");
    assert!(window.names_on_disk().is_empty());
    window.click("Bring it back").command(Key::Z).expect("2 tracks").expect_no("Bring it back");
    assert_eq!(window.names_on_disk(), ["Bay", "Cove"]);
}

#[test]
fn the_open_track_is_not_deleted_while_it_has_unsaved_work() {
    let mut window = Window::collecting(&[("Bay", ring())]);
    window.click("Home").open("Bay.track.json").command(Key::A).press(Key::Delete);
    window.click("Home").press(Key::M).click("More for Bay").click("Delete");
    window.expect("Save that first");
    assert_eq!(window.names_on_disk(), ["Bay"]);
}

#[test]
fn a_booklet_takes_a_track_from_the_collection() {
    let mut window = Window::collecting(&[("Bay", ring()), ("Dash", strip())]);
    window
        .click("Home")
        .open("Bay.track.json")
        .command(Key::Num3)
        .click("More tracks, for a booklet");
    window.click("My tracks…").click("Race on Dash").expect("2. Dash").expect("2 pages");
}

#[test]
fn a_new_folder_is_remembered_and_new_tracks_are_saved_there() {
    let mut window = Window::collecting(&[("Bay", ring())]);
    window.click("Change folder…").click("New folder").type_text("Mine").click("Use this folder");
    window.expect("no track in this folder");

    let mut window = window.restart();
    window.command(Key::N).command(Key::S).type_text("first");
    assert!(window.file("Mine/first.track.json").exists());
    window.click("Home").press(Key::M).expect("1 track");
}

#[test]
fn print_options_last_over_a_restart() {
    let mut window = Window::collecting(&[("Bay", ring())]);
    window.click("Home").open("Bay.track.json").command(Key::Num3).expect("1 page");
    window.click("7 mm").flip("The rules on one page");

    let mut window = window.restart();
    window.open("Bay.track.json").command(Key::Num3).expect("2 pages").expect("7 mm squares");
}

#[test]
fn an_uneven_start_is_evened_out_in_one_step_of_undo() {
    let mut track = strip();
    track.start.line = None;
    track.start.places = places(&[(2, 5), (3, 4), (12, 5), (12, 6)]);
    let mut window = Window::collecting(&[("Dash", track.clone())]);
    window.click("Home").open("Dash.track.json").click("Is it good?");
    window.expect("more than the best one").click("Even out the start places");
    window.expect("The start is fair").click("Races").wait_for("In 100 races");

    window.command(Key::Z).expect("more than the best one");
    assert_eq!(window.track().start, track.start);
    window.press(Key::Escape).expect("Is it good?");
}
