//! Leaves out what does not show, so that a poster's page or a close view holds only its part.
//!
//! The exact cut is left to whoever paints the scene, through [`Mark::Cropped`]. Here we only drop
//! points and marks that cannot change what shows within the frame. That needs no intersections,
//! and the picture stays the same to the pixel.

use super::{Frame, Mark, Path, Scene, Spot, Unit};

/// Fills are kept this far beyond the frame, so that no softened edge reaches into it.
const FILL_MARGIN: f32 = 1.0;

impl<U: Unit> Scene<U> {
    /// Only what shows within `frame`.
    pub fn cropped(&self, frame: Frame<U>) -> Self {
        Self { marks: vec![Mark::Cropped { frame, scene: self.parts_near(frame) }] }
    }

    fn parts_near(&self, frame: Frame<U>) -> Self {
        Self { marks: self.marks.iter().filter_map(|mark| mark.part_near(frame)).collect() }
    }
}

impl<U: Unit> Mark<U> {
    /// A mark that looks the same within `frame`, without what lies far outside it. There is none
    /// if nothing is left.
    pub fn part_near(&self, frame: Frame<U>) -> Option<Self> {
        let mut near = Scene::default();
        match self {
            Self::Fill { rings, colour } => {
                let reach = frame.grown(FILL_MARGIN);
                near.fill(rings.iter().map(|ring| ring_near(ring, reach)), *colour);
            }
            Self::Stroke { paths, width, colour } => {
                let reach = frame.grown(*width);
                near.stroke(paths.iter().flat_map(|path| paths_near(path, reach)), *width, *colour);
            }
            Self::Text(label) if label.overlaps(frame) => near.text(label.clone()),
            Self::Text(_) => {}
            Self::Cropped { frame: own, scene } => {
                near.marks.push(Self::Cropped { frame: *own, scene: scene.parts_near(frame) });
            }
        }
        near.marks.pop()
    }
}

/// The unbroken stretches of `path` whose pieces may reach into `frame`.
fn paths_near<U: Unit>(path: &Path<U>, frame: Frame<U>) -> Vec<Path<U>> {
    let mut paths: Vec<Path<U>> = Vec::new();
    let mut previous_was_near = false;
    for piece in path.array_windows::<2>() {
        let is_near = Frame::around(piece).is_some_and(|bounds| bounds.overlaps(frame));
        if is_near {
            match paths.last_mut() {
                Some(path) if previous_was_near => path.push(piece[1]),
                _ => paths.push(piece.to_vec()),
            }
        }
        previous_was_near = is_near;
    }
    paths
}

/// A ring with fewer corners that covers the same part of `frame`.
fn ring_near<U: Unit>(ring: &Path<U>, frame: Frame<U>) -> Path<U> {
    // Scenery is thousands of small rings, nearly all of them wholly within or wholly without.
    match Frame::around(ring) {
        Some(bounds) if frame.contains(bounds) => return ring.clone(),
        Some(bounds) if frame.overlaps(bounds) => {}
        _ => return Path::new(),
    }
    let ring = straightened(ring, |spot| spot.x < frame.min.x);
    let ring = straightened(&ring, |spot| spot.x > frame.max.x);
    let ring = straightened(&ring, |spot| spot.y < frame.min.y);
    straightened(&ring, |spot| spot.y > frame.max.y)
}

/// Drops each corner that lies beyond one side of the frame along with both its neighbours. Out
/// there, the ring then goes straight from where it left to where it comes back.
fn straightened<U: Unit>(ring: &Path<U>, is_beyond: impl Fn(Spot<U>) -> bool) -> Path<U> {
    let mut kept = Vec::new();
    for (index, &corner) in ring.iter().enumerate() {
        let before = ring[(index + ring.len() - 1) % ring.len()];
        let after = ring[(index + 1) % ring.len()];
        if !(is_beyond(before) && is_beyond(corner) && is_beyond(after)) {
            kept.push(corner);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::scene::{Colour, Squares, figures, to_png};

    #[test]
    fn what_is_cropped_is_less_and_looks_the_same() {
        let mut scene = Scene::<Squares>::default();
        scene.outlined(
            figures::star(Spot::default(), 30.0, 40, 0.6, 0.0),
            Colour::WHITE,
            (0.5, Colour::rgb(9, 9, 9)),
        );
        let frame = Frame::new(Spot::new(10.0, -4.0), Spot::new(12.0, 9.0));
        let uncut = Scene { marks: vec![Mark::Cropped { frame, scene: scene.clone() }] };
        assert_eq!(to_png(&scene.cropped(frame), frame, 4.0), to_png(&uncut, frame, 4.0));
        assert!(format!("{:?}", scene.cropped(frame)).len() < format!("{uncut:?}").len() / 3);
    }
}
