//! Moving, scaling and turning the picture that lies under the track.
//!
//! It has a grip for its size and one for its turn, and is moved by any other place. The grips lie
//! well inside it, as its corners are often off the sheet.

use super::{Editor, Tool};
use crate::base::geometry::{Bounds, Point, SQUARE, Transform};
use crate::base::language::Message;
use crate::engine::track::{SheetSize, Tracing, Track};

/// From the middle to a grip, as a share of the shorter side of the picture's frame.
const GRIP_DISTANCE: f64 = 0.3;
/// In degrees. A turn that comes this near to a quarter is made one.
const TURN_SNAP: f64 = 2.0;

/// The picture as it lies on its sheet.
pub struct TracingGrips<'a> {
    tracing: &'a Tracing,
    sheet: SheetSize,
}

impl<'a> TracingGrips<'a> {
    pub fn new(tracing: &'a Tracing, sheet: SheetSize) -> Self {
        Self { tracing, sheet }
    }

    pub fn of(track: &'a Track) -> Option<Self> {
        Some(Self::new(track.tracing.as_ref()?, track.size))
    }

    pub fn centre(&self) -> Point {
        self.tracing.frame_on(self.sheet).centre()
    }

    /// To the picture's right.
    pub fn for_size(&self) -> Point {
        self.grip_at(90)
    }

    /// Towards the picture's top.
    pub fn for_turn(&self) -> Point {
        self.grip_at(0)
    }

    fn grip_at(&self, degrees: u32) -> Point {
        let size = self.tracing.frame_on(self.sheet).size();
        let side = f64::from(size.x.min(size.y)) * f64::from(self.tracing.size) / 100.0;
        let above = self.centre() - Point::rounded(0.0, GRIP_DISTANCE * side);
        Transform::turn(self.centre(), (self.tracing.turn + degrees).into()).point(above)
    }

    /// After a drag, which holds a grip if it begins within `reach` of one.
    pub fn dragged(&self, from: Point, to: Point, reach: f64) -> Tracing {
        let centre = self.centre();
        if from.distance(self.for_size()) <= reach {
            let factor = to.distance(centre) / from.distance(centre).max(1.0);
            let size = (f64::from(self.tracing.size) * factor).round() as u32;
            let size = size.clamp(*Tracing::SIZES.start(), *Tracing::SIZES.end());
            Tracing { size, ..self.tracing.clone() }
        } else if from.distance(self.for_turn()) <= reach {
            let [before, after] = [from - centre, to - centre];
            let swept = (before.cross(after) as f64).atan2(before.dot(after) as f64).to_degrees();
            let degrees = f64::from(self.tracing.turn) + swept;
            let quarter = (degrees / 90.0).round() * 90.0;
            let degrees = if (degrees - quarter).abs() <= TURN_SNAP { quarter } else { degrees };
            Tracing { turn: 0, ..self.tracing.clone() }.turned(degrees.round() as i32)
        } else {
            self.moved(to - from)
        }
    }

    /// Its middle stays near the sheet, so that it cannot be lost.
    pub fn moved(&self, offset: Point) -> Tracing {
        let frame = self.tracing.frame_on(self.sheet);
        let margin = self.sheet.width.max(self.sheet.height) as i32 * SQUARE;
        let allowed = self.sheet.bounds().grown(margin).clamp(frame.centre() + offset);
        let offset = allowed - frame.centre();
        let frame = Bounds::between(frame.min + offset, frame.max + offset);
        Tracing { frame: Some(frame), ..self.tracing.clone() }
    }
}

impl Editor {
    /// Lays a picture under the track, as one step of undo.
    pub fn lay_tracing(&mut self, tracing: Tracing) -> Result<(), Message> {
        self.document.set_tracing(Some(tracing.laid_on(self.track().size)))
    }

    /// Puts a track that was read from a picture in place of what is drawn, as one step of undo.
    /// What the user has written about the track stays.
    pub fn take_traced(&mut self, traced: Track) -> Result<(), Message> {
        self.choose_tool(Tool::Select)?;
        self.document.edit(|track| {
            let Track { name, author, notes, theme, unknown, .. } = std::mem::take(track);
            let name = if name.trim().is_empty() { traced.name } else { name };
            *track = Track { name, author, notes, theme, unknown, ..traced };
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ring, strip};

    fn traced() -> Track {
        let size = SheetSize { width: 40, height: 20 };
        Track { size, tracing: Some(Tracing::new(vec![1])), ..Track::default() }
    }

    #[test]
    fn the_grips_scale_and_turn_the_picture_and_any_other_place_moves_it() {
        let track = traced();
        let grips = TracingGrips::of(&track).unwrap();
        let drag = |from, x, y| grips.dragged(from, Point::new(x, y), 50.0);
        assert_eq!(
            [grips.for_size(), grips.for_turn()],
            [Point::new(2600, 1000), Point::new(2000, 400)]
        );

        assert_eq!(drag(grips.for_size(), 2900, 1000).size, 150);
        assert_eq!(drag(grips.for_size(), 2000, 1000).size, 20);
        assert_eq!(drag(grips.for_turn(), 1500, 500).turn, 315);
        assert_eq!(drag(grips.for_turn(), 2900, 1020).turn, 90);
        let centre_after = |x, y| drag(Point::default(), x, y).frame.unwrap().centre();
        assert_eq!(centre_after(300, -100), Point::new(2300, 900));
        assert_eq!(centre_after(900_000, 0), Point::new(8000, 1000));
    }

    #[test]
    fn a_sideways_picture_fills_the_sheet_and_stays_put_when_that_grows() {
        let mut editor = Editor::new(traced());
        editor.lay_tracing(Tracing::new(vec![2]).turned(-90)).unwrap();
        let frame = editor.track().tracing.as_ref().unwrap().frame_on(SheetSize::default());
        assert_eq!(frame, Bounds::between(Point::new(1000, -1000), Point::new(3000, 3000)));
    }

    #[test]
    fn a_traced_track_keeps_the_name_and_can_be_undone() {
        let mine = Track { name: "Mine".to_owned(), ..strip() };
        let mut editor = Editor::new(mine.clone());
        editor.take_traced(ring()).unwrap();
        assert_eq!(*editor.track(), Track { name: "Mine".to_owned(), ..ring() });
        editor.undo();
        assert_eq!(*editor.track(), mine);
    }
}
