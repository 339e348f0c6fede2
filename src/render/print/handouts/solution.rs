//! The line of par, on a page of its own.
//!
//! The whole track is shrunk to fit, since this page is for looking at and not for playing on.
//! Each point of the line has the number of the move that reaches it.

use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::track::Course;
use crate::render::draw::{self, palette};
use crate::render::print::Page;
use crate::render::print::page_flow::PageFlow;
use crate::render::print::typesetter::{TextStyle, Typesetter};
use crate::render::scene::{Colour, Frame, Placement, figures};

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
    let placement = Placement::fitting(sheet, flow.room.grown(-0.5));
    let mut drawing = draw::track(course, sheet, typesetter.options.style());
    drawing.fall_back_on(typesetter.fallback_fonts);
    drawing.append(draw::ideal_line(line).cropped(sheet));
    flow.scene.append(drawing.placed(placement));

    let radius = (placement.scale * 0.45).clamp(1.1, 2.2);
    for (&point, number) in moves.iter().zip(1_u32..) {
        // The last move may aim far beyond the finish.
        if !track.size.bounds().contains(point.into()) {
            continue;
        }
        let at = placement.spot(point.into());
        let style = TextStyle::HEADING.scaled(radius * if number < 100 { 0.28 } else { 0.2 });
        flow.scene.outlined(figures::circle(at, radius), Colour::WHITE, (0.2, palette::INK));
        flow.scene.text(typesetter.centred(&number.into(), at, style));
    }
    flow.into_pages()
}
