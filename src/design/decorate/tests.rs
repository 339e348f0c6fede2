//! What Decorate makes of a track.

use super::*;
use crate::base::geometry::Segment;
use crate::engine::track::SheetSize;
use crate::files::builtin::Builtin;

fn bare(id: &str, theme: TrackTheme) -> Track {
    Track { theme: Some(theme), decor: Vec::new(), ..Builtin::find(id).unwrap().track() }
}

fn decorated(track: &Track, seed: u64) -> Vec<Decor> {
    decorate(&Course::new(track.clone()), seed)
}

#[test]
fn every_theme_plants_only_what_shows_and_repeats_for_its_seed() {
    for theme in TrackTheme::ALL {
        let track = bare("builtin:oval", theme);
        let decor = decorated(&track, 1);
        assert!(decor.len() > 12, "{theme:?}: {}", decor.len());
        assert_eq!(decor[0].kind, DecorKind::Title);
        assert_eq!(decor, decorated(&track, 1));
        assert_ne!(decor, decorated(&track, 2));
        let course = Course::new(Track { decor, ..track });
        assert_eq!(course.shown_decor().count(), course.track().decor.len(), "{theme:?}");
        assert_eq!(Course::new(swatch(theme)).shown_decor().count(), 1, "{theme:?}");
    }
}

#[test]
fn arrows_point_the_way_of_the_race() {
    let mut track = bare("builtin:oval", TrackTheme::Notebook);
    let middle = track.size.bounds().centre();
    for is_clockwise in [true, false] {
        let mut arrows = decorated(&track, 0);
        arrows.retain(|decor| decor.kind == DecorKind::Arrow);
        assert!(arrows.len() > 1);
        for arrow in arrows {
            let (sine, cosine) = f64::from(arrow.turn).to_radians().sin_cos();
            let way = Point::from_squares(cosine, sine);
            assert_eq!((arrow.at - middle).cross(way) > 0, is_clockwise, "{arrow:?}");
        }
        track.start.line = track.start.line.map(Segment::reversed);
    }
}

#[test]
fn another_theme_replants_all_but_what_is_the_users_own() {
    let mut track = bare("builtin:oval", TrackTheme::Desert);
    let own = [
        Decor { is_pinned: true, ..Decor::new(DecorKind::Cactus, Point::new(2500, 1600)) },
        Decor { text: "Bend".to_owned(), ..Decor::new(DecorKind::Label, Point::new(300, 100)) },
    ];
    track.decor = own.to_vec();
    change_theme(&mut track, TrackTheme::Desert, 0);
    assert_eq!(track.decor, own, "a track that was never decorated stays bare");

    track.decor = decorated(&track, 0);
    change_theme(&mut track, TrackTheme::Snow, 0);
    let count = |kind| track.decor.iter().filter(|decor| decor.kind == kind).count();
    assert_eq!(track.decor[..2], own);
    assert_eq!(count(DecorKind::Cactus), 1);
    assert!(count(DecorKind::Pine) > 3);
}

#[test]
fn a_sheet_that_is_all_road_or_tiny_gets_nothing() {
    let all_road = Track { name: "Field".to_owned(), ..Track::default() };
    assert_eq!(decorated(&all_road, 0), []);
    let tiny = SheetSize { width: 1, height: 1 };
    assert_eq!(
        decorated(&Track { size: tiny, ..bare("builtin:oval", TrackTheme::City) }, 0).len(),
        0
    );
}

#[test]
fn every_built_in_track_has_a_theme_and_scenery_that_shows() {
    for builtin in Builtin::ALL {
        let course = Course::new(builtin.track());
        let track = course.track();
        assert!(track.theme.is_some() && !track.decor.is_empty(), "{}", builtin.id);
        assert_eq!(course.shown_decor().count(), track.decor.len(), "{}", builtin.id);
    }
}
