use super::layout::Tiling;
use super::*;
use crate::sources::Builtin;
use crate::testing::{english, ring};
use crate::track::{SheetSize, Track};

fn tiling(width: u32, height: u32, paper: Paper, square: &str) -> Result<Tiling, String> {
    let options = Options {
        paper,
        square: square.parse().map_err(|cause| english(&cause))?,
        ..Options::default()
    };
    Tiling::new(SheetSize { width, height }, &options).map_err(|cause| english(&cause))
}

#[test]
fn a_new_sheet_and_the_built_in_tracks_fit_one_page_of_a4_and_of_letter() {
    for size in
        Builtin::ALL.iter().map(|builtin| builtin.track().size).chain([SheetSize::default()])
    {
        for paper in [Paper::A4, Paper::Letter] {
            assert_eq!(tiling(size.width, size.height, paper, "5mm").unwrap().page_count(), 1);
        }
    }
}

#[test]
fn a_large_track_takes_more_pages_and_keeps_its_scale() {
    let tiling = tiling(70, 100, Paper::A4, "5mm").unwrap();
    assert_eq!((tiling.across, tiling.down, tiling.ruling.area.size().x), (2, 2, 190.0));
    let (first, _) = tiling.ruling.window(tiling.corner(0, 0));
    let (last, _) = tiling.ruling.window(tiling.corner(1, 1));
    assert_eq!(first.max - last.min, crate::scene::Spot::new(1.0, 1.0), "one square of overlap");
    assert!(first.min.x <= 0.0 && first.min.y <= 0.0 && last.max.x >= 70.0 && last.max.y >= 100.0);
}

#[test]
fn only_fit_shrinks_a_track() {
    for side in [1, 7, 121, 1024] {
        assert_eq!(tiling(side, side + 3, Paper::A5, "fit").unwrap().page_count(), 1, "{side}");
    }
}

#[test]
fn lengths_are_read_as_people_write_them() {
    for (text, millimetres) in
        [("5mm", 5.0), ("0,7 cm", 7.0), ("1/4in", 6.35), ("0.25IN", 6.35), ("8", 8.0)]
    {
        assert_eq!(text.parse(), Ok(SquareSize::Millimetres(millimetres)));
    }
}

#[test]
fn impossible_requests_are_refused() {
    let refusal = |side, square| tiling(side, side, Paper::A4, square).unwrap_err();
    assert!(refusal(36, "0mm").contains("at least 0.5 mm"));
    assert!(refusal(36, "NaNmm").contains("such as 6mm"));
    assert!(refusal(36, "150mm").contains("too large"));
    assert!(refusal(1024, "10mm").contains("the limit is 500"));
}

#[test]
fn the_same_pages_give_the_same_bytes() {
    let course = Course::new(Track { name: "مسیر Monza".to_owned(), ..ring() });
    let pdf =
        || Printout::of(Subject::Track(&course), &Options::default()).unwrap().to_pdf().unwrap();
    assert_eq!(pdf(), pdf());
}

#[test]
fn a_long_title_stays_within_the_margins() {
    let course =
        Course::new(Track { name: "Very ".repeat(200), author: "Someone ".repeat(50), ..ring() });
    let page = &Printout::of(Subject::Track(&course), &Options::default()).unwrap().pages[0];
    let labels = page.scene.marks().iter().filter_map(|mark| {
        if let crate::scene::Mark::Text(label) = mark { Some(label.frame()) } else { None }
    });
    let labels: Vec<_> = labels.collect();
    assert_eq!(labels.len(), 4);
    assert!(labels.iter().all(|frame| frame.min.x >= 9.9 && frame.max.x <= page.size.x - 9.9));
    assert!(!labels[0].overlaps(labels[1]));
}

#[test]
fn a_title_is_only_text_in_svg() {
    let course = Course::new(Track { name: "<script>&".to_owned(), ..ring() });
    assert!(
        to_svg(Subject::Track(&course), Language::default())
            .contains("<title>&lt;script&gt;&amp;</title>")
    );
}
