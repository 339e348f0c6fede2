//! The `course` of a race file: the exact outline that the race was played on.
//!
//! It overrides the track's shapes, so that a change in how outlines are made cannot alter a saved
//! race. `check --json` reports an outline in the same form.

use serde::{Deserialize, Serialize};

use crate::base::geometry::{Point, Polygon};
use crate::base::unknown_fields::{JsonFields, UnknownFields};
use crate::engine::track::{Outline, limits};
use crate::files::formats::ReadError;
use crate::files::formats::json::{JsonPath, Number, Pair};
use crate::files::formats::warnings::Warnings;

/// An outline reaches further than the points of its shapes: a curve swings out beyond them, and a
/// road has width.
const MAX_COORDINATE: i32 = 4 * limits::COORDINATE;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a course")]
pub struct CourseFile {
    walls: Vec<Vec<Pair>>,
    #[serde(default)]
    slicks: Vec<Vec<Pair>>,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl CourseFile {
    pub(super) fn new(outline: &Outline, unknown: &UnknownFields) -> Self {
        Self {
            walls: outline.walls.iter().map(|wall| Number::points(wall)).collect(),
            slicks: outline.slicks.iter().map(|slick| Number::points(slick.corners())).collect(),
            unknown: unknown.own(),
        }
    }

    pub(super) fn into_outline(
        self,
        at: JsonPath,
        warnings: &mut Warnings,
    ) -> Result<(Outline, UnknownFields), ReadError> {
        let slicks = at.key("slicks").each(self.slicks, read_points)?;
        let outline = Outline {
            walls: at.key("walls").each(self.walls, read_points)?,
            slicks: slicks.into_iter().map(Polygon::new).collect(),
        };
        Ok((outline, warnings.keep_unknown(at, self.unknown)))
    }
}

/// Any number of points will do, as a shape that is drawn on one spot comes to a single point.
fn read_points(at: JsonPath, pairs: Vec<Pair>) -> Result<Vec<Point>, ReadError> {
    at.each(pairs, |at, pair| at.point_within(pair, MAX_COORDINATE))
}

impl From<&Outline> for CourseFile {
    fn from(outline: &Outline) -> Self {
        Self::new(outline, &UnknownFields::default())
    }
}
