//! An exact outline, as `check --json` reports it and a race file stores it.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::json::{Number, Pair};
use crate::base::geometry::{Point, Polygon};
use crate::base::language::{Message, message};
use crate::engine::track::{Outline, limits};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a course")]
pub struct CourseFile {
    walls: Vec<Vec<Pair>>,
    #[serde(default)]
    slicks: Vec<Vec<Pair>>,
}

impl CourseFile {
    pub(super) fn into_outline(self, at: Field) -> Result<Outline, Message> {
        let slicks = at.key("slicks").each(self.slicks, read_line)?;
        Ok(Outline {
            walls: at.key("walls").each(self.walls, read_line)?,
            slicks: slicks.into_iter().map(Polygon::new).collect(),
        })
    }
}

/// Laxer than a shape's points, so that we can read back any outline that we derive: a curve
/// swings out beyond its points, and a shape drawn on one spot comes to a single point.
fn read_line(at: Field, pairs: Vec<Pair>) -> Result<Vec<Point>, Message> {
    let limit = 4 * limits::COORDINATE;
    at.each(pairs, |at, [Number(x), Number(y)]| {
        let near = x.abs().max(y.abs()) <= limit.into();
        near.then(|| Point::from_squares(x, y))
            .ok_or_else(|| at.fault(message!("limit-coordinate", limit = limit)))
    })
}

impl From<&Outline> for CourseFile {
    fn from(outline: &Outline) -> Self {
        Self {
            walls: outline.walls.iter().map(|wall| Number::points(wall)).collect(),
            slicks: outline.slicks.iter().map(|slick| Number::points(slick.corners())).collect(),
        }
    }
}
