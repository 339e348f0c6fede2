//! A display list: a drawing as plain data.
//!
//! The screen, thumbnails, the print preview, PDF, SVG and PNG all show a [`Scene`], so nothing
//! is drawn twice and they cannot disagree. A scene has few kinds of marks, which keeps each of
//! those outputs small: fills, strokes, lines of text, and scenes cropped to a frame. It has no
//! curves and no transparency, and knows nothing of tracks or races.

mod colour;
mod cropping;
pub mod figures;
mod png;
mod space;
mod svg;
mod text;

pub use colour::Colour;
pub use png::{to_pixels, to_png};
pub use space::{Frame, Millimetres, Placement, Spot, Squares, Unit};
pub use svg::to_svg;
#[cfg(test)]
pub use text::test_fonts;
pub use text::{
    Anchor, Face, Glyph, Label, MISSING_GLYPH_SIDE, MISSING_GLYPH_WIDTH, Typeface, wrapped,
};

/// Points joined by straight pieces. As a stroke, it is closed if it ends where it began.
pub type Path<U> = Vec<Spot<U>>;

/// Marks in the order in which they are painted, measured in the unit `U`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene<U = Squares> {
    marks: Vec<Mark<U>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark<U> {
    /// A hole runs against the ring around it.
    Fill {
        rings: Vec<Path<U>>,
        colour: Colour,
    },
    /// With round ends and corners.
    Stroke {
        paths: Vec<Path<U>>,
        width: f32,
        colour: Colour,
    },
    Text(Label<U>),
    /// Only what lies within `frame` shows.
    Cropped {
        frame: Frame<U>,
        scene: Scene<U>,
    },
}

impl<U: Unit> Scene<U> {
    pub fn marks(&self) -> &[Mark<U>] {
        &self.marks
    }

    pub fn fill(&mut self, rings: impl IntoIterator<Item = Path<U>>, colour: Colour) {
        let rings: Vec<_> = rings.into_iter().filter(|ring| ring.len() > 2).collect();
        if !rings.is_empty() {
            self.marks.push(Mark::Fill { rings, colour });
        }
    }

    pub fn stroke(&mut self, paths: impl IntoIterator<Item = Path<U>>, width: f32, colour: Colour) {
        let paths: Vec<_> = paths.into_iter().filter(|path| path.len() > 1).collect();
        if !paths.is_empty() {
            self.marks.push(Mark::Stroke { paths, width, colour });
        }
    }

    /// A filled figure with an edge of this width and colour.
    pub fn outlined(&mut self, ring: Path<U>, fill: Colour, (width, edge): (f32, Colour)) {
        self.fill([ring.clone()], fill);
        self.stroke([figures::closed(ring)], width, edge);
    }

    pub fn text(&mut self, label: Label<U>) {
        self.marks.push(Mark::Text(label));
    }

    pub fn append(&mut self, mut other: Self) {
        self.marks.append(&mut other.marks);
    }

    /// The same drawing in another unit.
    pub fn placed<To: Unit>(&self, placement: Placement<U, To>) -> Scene<To> {
        let place = |path: &Path<U>| path.iter().map(|&spot| placement.spot(spot)).collect();
        let mut scene = Scene::default();
        for mark in &self.marks {
            match mark {
                Mark::Fill { rings, colour } => scene.fill(rings.iter().map(place), *colour),
                Mark::Stroke { paths, width, colour } => {
                    scene.stroke(paths.iter().map(place), width * placement.scale, *colour);
                }
                Mark::Text(label) => scene.text(label.placed(placement)),
                Mark::Cropped { frame, scene: inner } => {
                    scene.marks.push(Mark::Cropped {
                        frame: placement.frame(*frame),
                        scene: inner.placed(placement),
                    });
                }
            }
        }
        scene
    }

    /// Replaces each colour. `change` is also told whether the colour is that of a fill.
    pub fn recolour(&mut self, change: &impl Fn(Colour, bool) -> Colour) {
        for mark in &mut self.marks {
            match mark {
                Mark::Fill { colour, .. } => *colour = change(*colour, true),
                Mark::Stroke { colour, .. } | Mark::Text(Label { colour, .. }) => {
                    *colour = change(*colour, false);
                }
                Mark::Cropped { scene, .. } => scene.recolour(change),
            }
        }
    }

    /// Gives all text these fonts, for the characters that the built-in ones lack.
    pub fn fall_back_on(&mut self, spares: &[Typeface]) {
        for mark in &mut self.marks {
            match mark {
                Mark::Text(label) => label.spares = spares.to_vec(),
                Mark::Cropped { scene, .. } => scene.fall_back_on(spares),
                Mark::Fill { .. } | Mark::Stroke { .. } => {}
            }
        }
    }

    /// All text, that of cropped scenes included.
    pub fn labels(&self) -> Vec<&Label<U>> {
        let mut labels = Vec::new();
        for mark in &self.marks {
            match mark {
                Mark::Text(label) => labels.push(label),
                Mark::Cropped { scene, .. } => labels.extend(scene.labels()),
                Mark::Fill { .. } | Mark::Stroke { .. } => {}
            }
        }
        labels
    }
}
