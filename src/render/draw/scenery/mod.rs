//! Everything on a sheet that is only there to be looked at.
//!
//! The [`backdrop`] is the land, with its [`ground`] and all that stands on it. The road is painted
//! over it, and a piece that the road touches is left out, so scenery never lies where cars drive.
//! Pictures come from [`art`], words from [`lettering`], and [`light`] turns their colours into
//! those of the night or of a page in black and white. In colour nothing here has an inked outline:
//! that is kept for walls.

mod art;
mod ground;
mod handling;
mod lettering;
mod light;
#[cfg(test)]
mod tests;

pub(super) use ground::edge_lines;
pub use handling::{decor_outlines, picked_decor};
pub(super) use light::Light;

use super::Style;
use super::themes::SheetColours;
use crate::engine::track::{Course, Decor, DecorKind, Track};
use crate::render::scene::{Frame, Scene, Spot};

/// All that lies under the road. It reaches to `extent`.
pub(super) fn backdrop(
    course: &Course,
    extent: Frame,
    colours: SheetColours,
    style: Style,
) -> Scene {
    let mut scene = ground::land(extent, colours);
    ground::roadside(&mut scene, course.road(), colours);
    if let Some(colour) = colours.verge_grid {
        style.grid.draw(&mut scene, extent, super::grid::origin(course.track()), colour);
    }
    pieces(&mut scene, course, colours, style);
    scene
}

/// What a [`rough_track`](super::rough_track()) lies on. It has nothing that follows the edge of
/// the road, so it can be kept all through a drag.
pub fn rough_backdrop(course: &Course, style: Style) -> Scene {
    let colours = style.sheet_colours(course.track(), None);
    let extent = course.track().size.bounds().into();
    let mut scene = ground::land(extent, colours);
    pieces(&mut scene, course, colours, style);
    scene.cropped(extent)
}

/// One piece, as it looks on `track`.
pub fn decor(decor: &Decor, track: &Track, style: Style) -> Scene {
    piece(decor, track, style.sheet_colours(track, None), style)
}

/// One piece on a patch of the ground of `track`, which fills `frame`.
pub fn decor_sample(decor: &Decor, track: &Track, frame: Frame, style: Style) -> Scene {
    let colours = style.sheet_colours(track, None);
    let mut scene = Scene::default();
    scene.fill([frame.corners()], colours.verge);
    scene.append(piece(decor, track, colours, style));
    scene
}

fn pieces(scene: &mut Scene, course: &Course, colours: SheetColours, style: Style) {
    let mut shown: Vec<&Decor> = course.shown_decor().collect();
    shown.sort_by_key(|decor| decor.depth());
    for decor in shown {
        scene.append(piece(decor, course.track(), colours, style));
    }
}

fn piece(decor: &Decor, track: &Track, colours: SheetColours, style: Style) -> Scene {
    let pose = Pose::of(decor);
    match decor.kind {
        DecorKind::Label => lettering::label(decor, pose, colours),
        DecorKind::Title => lettering::title(track, pose, colours, style.language),
        DecorKind::Notes => lettering::notes(&track.notes, pose, colours),
        kind => match art::drawing(kind.id(), colours.theme, decor.variant) {
            Some(drawing) => drawing.painted(pose, colours),
            None => Scene::default(),
        },
    }
}

/// Where a drawing that is made around the origin goes.
#[derive(Clone, Copy)]
struct Pose {
    at: Spot,
    scale: f32,
    /// In radians clockwise.
    turn: f32,
    /// Where a step to the east comes to point.
    east: Spot,
}

impl Pose {
    fn new(at: Spot, scale: f32, turn: f32) -> Self {
        Self { at, scale, turn, east: Spot::direction(turn) * scale }
    }

    fn of(decor: &Decor) -> Self {
        let scale = decor.size as f32 / Decor::USUAL_SIZE as f32;
        Self::new(decor.at.into(), scale, (decor.turn as f32).to_radians())
    }

    fn spot(self, spot: Spot) -> Spot {
        self.at + self.east * spot.x + self.east.to_the_right() * spot.y
    }

    fn path(self, path: &[Spot]) -> Vec<Spot> {
        path.iter().map(|&spot| self.spot(spot)).collect()
    }
}
