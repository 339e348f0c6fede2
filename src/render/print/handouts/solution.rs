//! The line of par, on a page of its own.

use crate::base::language::message;
use crate::render::draw;
use crate::render::print::form::Form;
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::print::{Page, PrintItem};
use crate::render::scene::{Colour, Frame, Placement, Spot, figures};

pub fn page(entry: &PrintItem, setter: Typesetter) -> Option<Vec<Page>> {
    let (line, course, upright) =
        (entry.par.as_ref()?, entry.subject.course(), setter.options.paper.size());
    let (track, sheet) = (course.track(), Frame::from(course.track().size.bounds()));
    let size = if track.size.width > track.size.height {
        Spot::new(upright.y, upright.x)
    } else {
        upright
    };
    let mut form = Form::on(size, setter, message!("solution-title", track = track.title()));
    form.paragraph(&message!(
        "solution-about",
        moves = line.len() - 1,
        start = track.as_read(*line.first()?)
    ));

    let placement = Placement::fitting(sheet, form.room.grown(-0.5));
    let mut scene = draw::track(course, sheet, setter.options.style());
    scene.append(draw::ideal_line(line).cropped(sheet));
    form.scene.append(scene.placed(placement));
    let radius = (placement.scale * 0.45).clamp(1.1, 2.2);
    let on_sheet =
        (0_u32..).zip(line).skip(1).filter(|&(_, &at)| track.size.bounds().contains(at.into()));
    for (number, &at) in on_sheet {
        let at = placement.spot(at.into());
        form.scene.outlined(figures::circle(at, radius), Colour::WHITE, (0.2, draw::palette::INK));
        form.scene.text(setter.centred(
            &number.into(),
            at,
            Type::HEADING.times(radius * if number < 100 { 0.28 } else { 0.2 }),
        ));
    }
    Some(form.pages())
}
