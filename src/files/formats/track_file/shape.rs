//! The `shapes` of a track file.
//!
//! All kinds have the same fields. Only a road has a width, which is either `width` for all of it
//! or `widths` with one for each point. The file gives squares, and the model keeps hundredths.
//!
//! `corners`, `straights` and `round` change the outline, and came with version 2.

use serde::{Deserialize, Serialize};

use crate::base::geometry::SQUARE;
use crate::base::language::message;
use crate::base::unknown_fields::JsonFields;
use crate::engine::track::{Shape, ShapeKind, Width, limits};
use crate::files::formats::json::{JsonPath, Number, Pair};
use crate::files::formats::warnings::Warnings;
use crate::files::formats::{Keyword, ReadError};

/// In squares. It is the smallest length that the model can hold.
const MIN_WIDTH: f64 = 0.01;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a shape")]
pub struct ShapeFile {
    #[cfg_attr(test, schemars(with = "crate::files::formats::schema::KeywordSchema<ShapeKind>"))]
    kind: String,
    points: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    widths: Option<Vec<Number>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    smooth: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    closed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    corners: Vec<Number>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    straights: Vec<Number>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    round: bool,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl ShapeFile {
    pub fn into_shape(self, at: JsonPath, warnings: &mut Warnings) -> Result<Shape, ReadError> {
        let mut kind: ShapeKind = at.key("kind").keyword(&self.kind)?;
        let points = at.key("points").points(self.points, kind.fewest_points())?;
        if let ShapeKind::Road(width) = &mut kind {
            *width = read_road_width(at, self.width, self.widths, points.len())?;
        }
        Ok(Shape {
            corners: read_indices(at.key("corners"), self.corners, points.len())?,
            straights: read_indices(at.key("straights"), self.straights, points.len())?,
            kind,
            points,
            smooth: self.smooth,
            closed: self.closed,
            round: self.round,
            unknown: warnings.keep_unknown(at, self.unknown),
        })
    }

    pub fn needs_version_2(&self) -> bool {
        self.round || !self.corners.is_empty() || !self.straights.is_empty()
    }

    /// In version 1 these fields meant nothing, and a track must keep the outline that it had.
    pub fn migrate_to_version_2(&mut self) {
        self.corners.clear();
        self.straights.clear();
        self.round = false;
    }
}

/// Of points, in order and each once.
fn read_indices(
    at: JsonPath,
    numbers: Vec<Number>,
    point_count: usize,
) -> Result<Vec<usize>, ReadError> {
    let last = point_count.saturating_sub(1) as u32;
    let mut indices =
        at.each(numbers, |at, number| Ok(at.whole_number(number, 0..=last)? as usize))?;
    indices.sort_unstable();
    indices.dedup();
    Ok(indices)
}

fn write_indices(indices: &[usize]) -> Vec<Number> {
    indices.iter().map(|&index| Number::from(index as u32)).collect()
}

fn read_road_width(
    at: JsonPath,
    width: Option<Number>,
    widths: Option<Vec<Number>>,
    point_count: usize,
) -> Result<Width, ReadError> {
    match (width, widths) {
        (None, None) => Ok(Width::Even(Width::DEFAULT)),
        (Some(width), None) => read_width(at.key("width"), width).map(Width::Even),
        (None, Some(widths)) if widths.len() == point_count => {
            at.key("widths").each(widths, read_width).map(Width::AtEachPoint)
        }
        (None, Some(_)) => Err(at.key("widths").error(message!("file-widths-count"))),
        (Some(_), Some(_)) => Err(at.error(message!("file-width-twice"))),
    }
}

fn read_width(at: JsonPath, Number(squares): Number) -> Result<i32, ReadError> {
    if !(MIN_WIDTH..=f64::from(limits::COORDINATE)).contains(&squares) {
        return Err(at.error(message!("file-width", limit = limits::COORDINATE)));
    }
    Ok((squares * f64::from(SQUARE)).round() as i32)
}

impl From<&Shape> for ShapeFile {
    fn from(shape: &Shape) -> Self {
        let mut file = Self {
            kind: shape.kind.keyword().to_owned(),
            points: Number::points(&shape.points),
            width: None,
            widths: None,
            smooth: shape.smooth,
            closed: shape.closed,
            corners: write_indices(&shape.corners),
            straights: write_indices(&shape.straights),
            round: shape.round,
            unknown: shape.unknown.own(),
        };
        match &shape.kind {
            ShapeKind::Road(Width::Even(width)) => file.width = Some(write_width(*width)),
            ShapeKind::Road(Width::AtEachPoint(widths)) => {
                file.widths = Some(widths.iter().copied().map(write_width).collect());
            }
            ShapeKind::Area | ShapeKind::Island | ShapeKind::Wall | ShapeKind::Slick => {}
        }
        file
    }
}

fn write_width(hundredths: i32) -> Number {
    Number(f64::from(hundredths) / f64::from(SQUARE))
}
