//! A scrap of a track in each theme, for choosing one by.

use crate::base::geometry::Point;
use crate::engine::track::{
    Decor, DecorKind, Shape, ShapeKind, SheetSize, Track, TrackTheme, Width,
};

pub const SWATCH_SIZE: SheetSize = SheetSize { width: 8, height: 6 };

/// A bend, and one thing that the theme is known by.
pub fn swatch(theme: TrackTheme) -> Track {
    let (kind, size) = match theme {
        TrackTheme::Notebook | TrackTheme::Forest => (DecorKind::Tree, 125),
        TrackTheme::Circuit => (DecorKind::Bunting, 90),
        TrackTheme::Desert => (DecorKind::Cactus, 145),
        TrackTheme::Snow => (DecorKind::Pine, 120),
        TrackTheme::City => (DecorKind::Building, 85),
        TrackTheme::River => (DecorKind::Windmill, 85),
        TrackTheme::Coast => (DecorKind::Boat, 120),
    };
    let bend = [(680, -200), (640, 250), (420, 510), (-200, 580)].map(|(x, y)| Point::new(x, y));
    let road =
        Shape { smooth: true, ..Shape::straight(ShapeKind::Road(Width::Even(220)), bend.into()) };
    Track {
        size: SWATCH_SIZE,
        shapes: vec![road],
        theme: Some(theme),
        decor: vec![Decor { size, ..Decor::new(kind, Point::new(210, 190)) }],
        ..Track::default()
    }
}
