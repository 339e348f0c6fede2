//! Leaves out what does not show, so that each page of a poster holds only its own part.

use super::{Frame, Mark, Path, Scene, Spot, Unit};

impl<U: Unit> Scene<U> {
    /// Only what shows within `frame`.
    pub fn cropped(&self, frame: Frame<U>) -> Self {
        let mut scene = Self::default();
        for mark in &self.marks {
            match mark {
                Mark::Fill { rings, colour } => scene
                    .fill(rings.iter().map(|ring| ring_within(ring, frame.grown(1.0))), *colour),
                Mark::Stroke { paths, width, colour } => {
                    scene.stroke(
                        paths.iter().flat_map(|path| parts_within(path, frame.grown(*width))),
                        *width,
                        *colour,
                    );
                }
                Mark::Text(label) if !label.frame().overlaps(frame) => {}
                Mark::Text(_) => scene.marks.push(mark.clone()),
                Mark::Cropped { frame: own, scene: inner } => {
                    let parts = inner.cropped(frame).marks.into_iter();
                    let parts = parts.filter_map(|part| {
                        if let Mark::Cropped { scene, .. } = part { Some(scene) } else { None }
                    });
                    scene.marks.extend(parts.map(|scene| Mark::Cropped { frame: *own, scene }));
                }
            }
        }
        Self { marks: vec![Mark::Cropped { frame, scene }] }
    }
}

/// The runs of pieces that reach into `frame`.
fn parts_within<U: Unit>(path: &Path<U>, frame: Frame<U>) -> Vec<Path<U>> {
    let shows = |piece: &[Spot<U>; 2]| Frame::around(piece).is_some_and(|own| own.overlaps(frame));
    let (mut parts, mut goes_on) = (Vec::<Path<U>>::new(), false);
    for piece in path.array_windows() {
        match (std::mem::replace(&mut goes_on, shows(piece)), parts.last_mut()) {
            _ if !goes_on => {}
            (true, Some(part)) => part.push(piece[1]),
            _ => parts.push(piece.to_vec()),
        }
    }
    parts
}

/// Beyond each side of `frame` in turn, the ring goes straight from where it leaves to where it comes back.
fn ring_within<U: Unit>(ring: &Path<U>, Frame { min, max }: Frame<U>) -> Path<U> {
    let sides: [&dyn Fn(Spot<U>) -> bool; 4] =
        [&|spot| spot.x < min.x, &|spot| spot.x > max.x, &|spot| spot.y < min.y, &|spot| {
            spot.y > max.y
        }];
    sides.into_iter().fold(ring.clone(), |ring, is_beyond| {
        let is_needed = |&index: &usize| {
            ![ring.len() - 1, 0, 1]
                .into_iter()
                .all(|offset| is_beyond(ring[(index + offset) % ring.len()]))
        };
        (0..ring.len()).filter(is_needed).map(|index| ring[index]).collect()
    })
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
