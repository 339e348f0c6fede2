//! Every dialect, and that the track allows exactly the moves that its grid does.

use proptest::prelude::*;

use super::*;
use crate::base::geometry::{GridPoint, Segment};
use crate::engine::track::Course;
use crate::testing::{english, places, seeded};

const BONET: &str = "dim: 3 4\nxx.g\ns...\ns.xx\n";

fn track(text: &str) -> Track {
    read(text, "Grid").unwrap().content
}

#[test]
fn a_cell_is_the_square_around_its_grid_point() {
    let track = track(BONET);
    assert_eq!(track.size, SheetSize { width: 5, height: 4 });
    assert_eq!(track.start.places, places(&[(1, 2), (1, 3)]));
    assert_eq!(track.finish.unwrap().middle(), GridPoint::new(4, 1).into());
}

#[test]
fn every_dialect_gives_the_same_track() {
    for text in [
        "4\n3\nXP G\nS.o \nS XX",
        "4\n3\n##_*\n@___\n@_##\n",
        "discount 1.0\n# a comment\n---\n@@ f\ns . \ns @@\n",
        "3,4\n##.F\nS...\nS.##\n",
        "0,0,1,3\n2,1,1,1\n2,1,0,0\n",
        "0;0;1,0;3;\n2;1;1;1;\n2;1;0;0;\n",
        "My track,,,\n0,0,1,3\n,,,\n2,1,1,1\n  \n2,1,0,0\n",
        "0.0e+00 0.0e+00 1.0e+00 3.0e+00\n2 1 1 1\n2 1 0 0\n",
        "0E+00,0.0E+00,1E+00,3.0E+00\n2,1,1,1\n2,1,0,0\n",
        "4\n3\nXP G  \nS.o   \nS XX \n  \n",
        "##.F\nS...\nS.##\n",
        "DIM: 3 4\nXX.G\nS...\nS.XX\n",
        "XYOF\nSOOO\nSO.P\n",
        "\r\n\r\ndim: 3 4\r\nxx.g \r\ns...\r\ns.xx\r\n\r\n",
    ] {
        let read = read(text, "Grid").unwrap();
        assert_eq!(read.content, track(BONET), "{text}");
        assert_eq!(read.warnings, [], "{text}");
    }
}

#[test]
fn spaces_are_road_in_zmdp_but_not_beyond_its_outer_wall() {
    assert_eq!(track("---\n@@@@@  \n@s f@ \n@@@@@\n   \n"), track("---\n@@@@@\n@s f@\n@@@@@"));
    assert_eq!(track("---\n@s f@ \n      "), track("---\n@s.f@.\n......"));
}

#[test]
fn karopapier_checkpoints_count_in_any_order_and_may_have_gaps() {
    let track = track("SO7O2OF\nOOOOOOO");
    assert_eq!(track.checkpoint_order, CheckpointOrder::Any);
    assert_eq!(
        track.checkpoints.iter().map(|gate| gate.middle().x).collect::<Vec<_>>(),
        [500, 300]
    );
}

#[test]
fn what_is_guessed_is_said() {
    let warnings = |text| {
        read(text, "Grid").unwrap().warnings.iter().map(english).collect::<Vec<_>>().join("; ")
    };
    assert!(
        warnings("dim: 9 9\ns.g")
            .contains("the header says 9 columns and 9 rows, but the grid has 3 and 1")
    );
    assert!(warnings("dim: 2 3\ns.g\n..").contains("line 3 is shorter"));
    assert!(warnings("SOOOOF\nOO0OOO").contains("line 2, column 3"));
}

#[test]
fn what_is_no_grid_is_refused() {
    let refusal = |text: &str| english(&read(text, "Grid").unwrap_err());
    assert_eq!(
        refusal("dim: 2 3\ns.g\n.?."),
        "line 3, column 2: “?” has no meaning in this kind of grid"
    );
    assert!(refusal("0,1,1,3\n2,n/a,1,1").starts_with("line 2, column 2"));
    assert!(refusal("Dear diary,\nOnce more nothing.").contains("not a track"));
    assert!(refusal("dim: 1 2\nxx").contains("no road"));
    assert!(refusal(&format!("dim: 1 1024\n{}", ".".repeat(1024))).contains("limit of 1024"));
}

/// Whether a move passes through the inside of a cell: no axis and no normal separates them.
fn enters(from: GridPoint, to: GridPoint, cell: GridPoint) -> bool {
    let path = to - from;
    let offset = cell - from;
    (from.x.min(to.x)..=from.x.max(to.x)).contains(&cell.x)
        && (from.y.min(to.y)..=from.y.max(to.y)).contains(&cell.y)
        && (from == to || 2 * (path.x * offset.y - path.y * offset.x).unsigned_abs() < path.speed())
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_move_meets_a_cell_exactly_when_it_passes_through_its_inside(cells in "[xx..g]{36}") {
        let rows: Vec<&str> = (0..6).map(|row| &cells[6 * row..6 * row + 6]).collect();
        let course = Course::new(track(&format!("dim: 6 6\n{}", rows.join("\n"))));
        let points: Vec<GridPoint> = course.track().size.bounds().grid_points().collect();
        let cell = |at: GridPoint| {
            if (1..=6).contains(&at.x) && (1..=6).contains(&at.y) {
                rows[at.y as usize - 1].as_bytes()[at.x as usize - 1]
            } else {
                b'x'
            }
        };
        for &from in &points {
            prop_assert_eq!(course.is_clear(from), cell(from) != b'x');
            for &to in points.iter().filter(|_| cell(from) != b'x') {
                let meets =
                    |kind| points.iter().any(|&at| cell(at) == kind && enters(from, to, at));
                let path = Segment::new(from, to);
                prop_assert_eq!(course.first_wall(path).is_some(), meets(b'x'), "{:?}", path);
                prop_assert_eq!(
                    course.finish().and_then(|gate| gate.first_touch(path)).is_some(),
                    meets(b'g')
                );
            }
        }
    }
}
