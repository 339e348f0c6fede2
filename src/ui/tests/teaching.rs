//! A teacher's day: the vector view, a class set, the referee and a tournament.

use super::racing::{EAST, short_strip};
use super::*;
use crate::base::geometry::Vector;
use crate::base::language::Language;
use crate::classroom::tournament::{Stage, Tournament};
use crate::classroom::worksheet::SetOrder;
use crate::engine::rules::Action;
use crate::engine::track::Pair;

impl Window {
    fn paste(&mut self, text: &str) -> &mut Self {
        self.harness.event(egui::Event::Paste(text.to_owned()));
        self.settle()
    }

    fn tournament(&self) -> &Tournament {
        self.app().screens.classroom.tournament.open.as_ref().expect("a tournament is open")
    }

    fn with_class(names: &str) -> Self {
        let mut window = Self::racing_on(&short_strip());
        window.command(Key::H).click("Classroom").click("Tournament").paste(names);
        window.click("Track: Oval").click("Strip");
        window
    }
}

#[test]
fn the_vector_view_speaks_in_pairs_with_north_up_and_takes_a_typed_move() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Start the race").aim(EAST).expect("Red goes 1 east.");
    window.press(Key::V).expect("Red goes (1, 0).").press(Key::ArrowDown);
    window.expect("Velocity (0, 0) + change (0, -1) = (0, -1). The car lands on (2, 5).");
    window.type_in("Type a change", "1 1").type_text("۰، ۱");
    let actions: Vec<Action> =
        window.game().race().steps().iter().map(|step| step.action).collect();
    assert_eq!(actions, [EAST, Action::Drive(Vector::new(0, -1))]);
}

#[test]
fn a_move_waits_until_its_landing_point_is_found() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Start the race").press(Key::V).click("Options of the vector view");
    window.flip("Ask where the car will land").press(Key::Escape).click("Change (1, 0)");
    window.expect("Where will the car land?").expect_no("(3, 5)");
    window.type_in("Lands on?", "4, 5").expect("(2, 5) + (1, 0) = (3, 5)");
    assert!(window.game().race().steps().is_empty());
    assert_eq!(window.type_text("3, 5").game().race().steps()[0].action, EAST);
}

#[test]
fn present_gives_the_sheet_the_window_until_the_results_need_their_panel() {
    let mut window = Window::racing_on(&short_strip());
    let sheet = |window: &mut Window| window.harness.get_by_role(egui::Role::Canvas).rect();
    let usual = sheet(window.click("Start the race"));
    let presented = sheet(window.press(Key::F5));
    assert!(presented.width() > usual.width() + 300.0 && presented.top() < 20.0);
    assert!(window.aim(EAST).command(Key::Z).game().race().steps().is_empty());
    assert_eq!(sheet(window.press(Key::Escape)), usual);
    assert_eq!(sheet(window.press(Key::F5).race_to_the_end()), usual);
}

#[test]
fn a_class_set_and_its_key_are_exported_from_print() {
    let mut window = Window::racing_on(&short_strip());
    window.command(Key::Num3).click("Worksheets").expect("28 pages, each with par 15");
    window.type_in("Pupils", "2").click("Answer key").command(Key::E).press(Key::Enter);
    let key = lopdf::Document::load(window.file("Answer key.pdf")).unwrap();
    assert_eq!(key.get_pages().len(), 2);
}

#[test]
fn a_sheet_is_marked_by_its_id_and_opened_as_a_race() {
    let order = SetOrder { count: 1, ..SetOrder::default() };
    let sheet = order.make(Language::default(), &|_| true).unwrap().remove(0);
    let points = sheet.quickest.points().into_iter();
    let mut positions: Vec<Pair> =
        points.map(|at| Pair::of_point(at, sheet.course.track())).collect();
    let right = formats::write_log(&positions, Language::default());
    positions[1].x += 3;
    let wrong = formats::write_log(&positions, Language::default());

    let mut window = Window::new();
    window
        .click("Classroom")
        .click("Referee")
        .type_in("A worksheet’s id: six digits", &sheet.id.to_string());
    window.paste(&wrong).expect("Move 1 changes the speed").expect("Allowed: ");
    window.click("Go on past it").expect("Move 2 ");
    window.paste(&right).expect("Every move is allowed.").expect("That is par");
    window.click("Open as a race").expect("Review");
    assert_eq!(window.game().race().steps().len(), order.par());
}

#[test]
fn a_tournament_takes_results_from_the_screen_and_from_paper_and_outlasts_a_restart() {
    let mut window = Window::with_class("Ann\nBo\nCy\nDi\n=Ed");
    window.click("Draw the heats").click("Heat 1: race at this screen");
    while !window.shows("Results") {
        window.press(Key::ArrowRight).press(Key::Enter);
    }
    window.click("To the tournament");
    assert!(window.tournament().is_done(Stage::Heat(0)));
    assert!(window.app().records().roster.find("Ann").is_none());
    for (pupil, moves) in window.tournament().entrants(Stage::Heat(1)).into_iter().zip(["9", "۸"])
    {
        let name = window.tournament().pupils[pupil].name.clone();
        window.type_in(&format!("Heat 2: moves of {name}"), moves);
    }
    let before = window.expect("In the final").tournament().pupils.clone();

    let mut window = window.restart();
    window.click("Classroom").click("Tournament").click("Export CSV…").press(Key::Enter);
    assert_eq!(window.tournament().pupils, before);
    assert!(fs::read_to_string(window.file("Tournament.csv")).unwrap().contains(",'=Ed,"));
    window.click("Begin another").click("Cancel").command(Key::S).type_text("7b");
    window.click("Begin another").expect("The class (5)").open("7b");
    assert_eq!(window.tournament().pupils, before);
}

#[test]
fn a_track_with_too_few_start_places_for_the_final_is_offered_more() {
    let mut window = Window::with_class(&"Sam\n".repeat(20));
    window.click("Add start places").click("Draw the heats").expect("Heat 5");
    assert_eq!(window.tournament().course.usable_places().len(), 5);
}
