//! The line of par, on a page of its own.
//!
//! The whole track is shrunk to fit, since this page is for looking at and not for playing on.
//! Each point of the line has the number of the move that reaches it.

use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::track::Course;
use crate::render::draw::{self, teaching};
use crate::render::print::Page;
use crate::render::print::page_flow::PageFlow;
use crate::render::print::typesetter::{AXIS_NUMBER_SIZE, Typesetter};
use crate::render::scene::{Frame, Placement};

/// `line` begins with its start place.
pub fn pages(course: &Course, line: &[GridPoint], typesetter: Typesetter) -> Vec<Page> {
    let Some((&start, moves)) = line.split_first() else { return Vec::new() };
    let track = course.track();
    let paper = typesetter.options.paper;
    let is_wide = track.size.width > track.size.height;
    let size = if is_wide { paper.size_sideways() } else { paper.size() };
    let mut flow =
        PageFlow::new(size, typesetter, message!("solution-title", track = track.title()));
    flow.paragraph(&message!("solution-about", moves = moves.len(), start = track.as_read(start)));

    let sheet = Frame::from(track.size.bounds());
    let room = flow.room.grown(-draw::AXES_ROOM.x * AXIS_NUMBER_SIZE);
    let placement = Placement::fitting(sheet, room);
    let style = typesetter.options.style();
    let mut drawing = draw::track(course, sheet, style);
    drawing.fall_back_on(typesetter.fallback_fonts);
    flow.scene.append(drawing.placed(placement));
    flow.scene.append(typesetter.axes(track.size, sheet, placement));

    // The last move may aim far beyond the finish.
    let radius = (placement.scale * 0.45).clamp(1.1, 2.2) / placement.scale;
    let numbered = teaching::numbered_line(line, radius, style).cropped(sheet);
    flow.scene.append(numbered.placed(placement));
    flow.into_pages()
}
