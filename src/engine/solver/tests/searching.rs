//! The search at its edges: pruning that must not lose the quickest line, a budget that runs out,
//! and a caller who cancels.

use std::cell::{Cell, RefCell};

use super::*;
use crate::engine::track::{SheetSize, Start};
use crate::testing::plain_search;

/// The quickest way round is to back up the road, and cross a long slick at speed.
#[test]
fn a_run_up_from_far_behind_the_line_is_not_missed() {
    let track = Track {
        size: SheetSize { width: 60, height: 8 },
        shapes: vec![
            rectangle(ShapeKind::Area, (0.5, 0.5), (59.5, 7.5)),
            rectangle(ShapeKind::Island, (3.5, 2.5), (56.5, 5.5)),
            rectangle(ShapeKind::Slick, (30.5, 0.5), (50.0, 2.5)),
        ],
        start: Start {
            line: Some(Segment::new(point(30.0, 0.5), point(30.0, 2.5))),
            places: places(&[(30, 1)]),
        },
        ..ring()
    };
    let par = solve(&track, &Rules::default(), Budget::DEFAULT);
    let line = par.line().unwrap();
    assert!(line.points().iter().take(5).any(|point| point.x < 30), "it backs up");
    let plain = plain_search(&alone_from(&track, Rules::default(), line.start)).unwrap();
    assert_eq!(line.changes.len(), plain.len());
}

#[test]
fn past_its_budget_the_best_line_found_is_not_proven() {
    let spots =
        [(2.0, 2.0), (11.0, 2.0), (12.0, 8.0), (7.0, 8.0), (2.0, 7.0), (10.0, 5.0), (3.0, 5.0)];
    let checkpoints =
        spots.map(|(x, y)| Gate::Line(Segment::new(point(x, y), point(x + 0.5, y)))).to_vec();
    let track = Track { checkpoints, checkpoint_order: CheckpointOrder::Any, ..ring() };
    let rules = Rules::default();

    let exact = solve(&track, &rules, Budget::DEFAULT);
    let rough = solve(&track, &rules, 40_000);
    let Par::Unproven(Some(line)) = &rough else { panic!("{rough:?}") };
    assert!(line.changes.len() > exact.proven().unwrap().changes.len());
    assert_finishes(&track, rules, line);
    assert_eq!(solve(&track, &rules, 10), Par::Unproven(None));
}

#[test]
fn a_cancelled_search_finds_nothing_and_asks_no_more() {
    let calls = Cell::new(0);
    let cancel_at_the_third_call = |_| {
        calls.set(calls.get() + 1);
        calls.get() != 3
    };
    let mut budget = Budget::new(Budget::DEFAULT, &cancel_at_the_third_call);
    assert_eq!(par(&terrain(&ring()), &Rules::default(), &mut budget), Par::Unproven(None));
    assert_eq!(calls.get(), 3);
}

/// On open paper all cars are in one group, so the states are paid for only once in each move.
#[test]
fn a_search_reports_in_the_middle_of_a_large_move() {
    let track = Track {
        size: SheetSize { width: 100, height: 100 },
        start: Start { line: None, places: places(&[(2, 2)]) },
        finish: Some(Gate::Line(Segment::new(point(98.0, 90.0), point(98.0, 99.0)))),
        ..Track::default()
    };
    let reports = RefCell::new(Vec::new());
    let note_report = |spent| {
        reports.borrow_mut().push(spent);
        true
    };
    par(&terrain(&track), &Rules::default(), &mut Budget::new(Budget::DEFAULT, &note_report));

    let reports = reports.into_inner();
    assert!(reports.is_sorted());
    let most_in_one_move = reports.chunk_by(u64::eq).map(<[u64]>::len).max().unwrap();
    assert!(most_in_one_move >= 10, "{most_in_one_move}");
}
