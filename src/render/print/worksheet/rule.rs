//! The rule of the game, as a picture with its sum, and in a few sentences.

use super::{SheetPage, TEXT};
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::message;
use crate::engine::rules::Steering;
use crate::render::draw::{self, palette, teaching};
use crate::render::print::typesetter::TextStyle;
use crate::render::scene::{Anchor, Colour, Frame, Millimetres, Placement, Spot, figures};

const PAPER: Spot = Spot::new(9.0, 5.0);
const CAR: GridPoint = GridPoint::new(1, 4);
const VELOCITY: Vector = Vector::new(4, -1);
const CHANGE: Vector = Vector::new(0, -1);
/// From the short arrow of the change to its caption.
const CHANGE_POINTER: [Spot; 2] = [Spot::new(5.15, 2.6), Spot::new(7.0, 2.6)];
const PICTURE_HEIGHT: f32 = 30.0;

impl SheetPage<'_> {
    pub(super) fn draw_rule(&mut self, mut room: Frame<Millimetres>) {
        self.draw_rule_picture(room.band(0.0, PICTURE_HEIGHT));
        room.min.y += PICTURE_HEIGHT + 0.5;

        let mut sum = self.typesetter.formula();
        sum.vector(Some(VELOCITY.into()), TEXT.ink());
        sum.sign('+', TEXT.ink());
        sum.vector(Some(CHANGE.into()), TEXT.ink());
        sum.sign('=', TEXT.ink());
        sum.vector(Some((VELOCITY + CHANGE).into()), TextStyle::HEADING.ink());
        let row = room.band(0.0, 8.0);
        self.typesetter.set_formula(&mut self.scene, &sum, row, Anchor::Centre, TEXT.size);
        room.min.y += 8.5;

        let steering = match self.sheet.id.steering {
            Steering::Four => message!("worksheet-rule-four"),
            Steering::Eight => message!("worksheet-rule-eight"),
        };
        let sentences = [
            message!("worksheet-rule-axes"),
            message!("worksheet-rule-sums"),
            steering,
            message!("worksheet-rule-wall"),
            message!("worksheet-rule-finish"),
        ];
        for sentence in sentences {
            self.paragraph(&sentence, &mut room, TEXT.scaled(0.92));
            room.min.y += 0.8;
        }
    }

    fn draw_rule_picture(&mut self, room: Frame<Millimetres>) {
        let paper = Frame::new(Spot::default(), PAPER);
        let placement = Placement::fitting(paper, room);
        let mut style = self.typesetter.options.style();
        style.grid = draw::Grid::default();
        let mut picture = draw::graph_paper(paper, style);
        for change in self.sheet.id.steering.free_changes() {
            let dot = figures::circle((CAR + VELOCITY + change).into(), 0.11);
            picture.outlined(dot, Colour::WHITE, (0.05, palette::INK));
        }
        picture.append(teaching::vector_sum(CAR, VELOCITY, Some(CHANGE), 0.06));
        picture.stroke([CHANGE_POINTER.into()], 0.025, palette::INK);
        picture.fill([figures::circle(CAR.into(), 0.16)], palette::INK);
        self.scene.append(picture.placed(placement));

        let captions = [
            (message!("vectors-velocity"), Spot::new(3.2, 4.45)),
            (message!("vectors-change"), Spot::new(7.6, 2.6)),
            (message!("vectors-new-velocity"), Spot::new(2.1, 1.55)),
        ];
        for (caption, at) in captions {
            let label = self.typesetter.centred(&caption, placement.spot(at), TEXT.scaled(0.9));
            self.scene.fill([label.frame().grown(0.4).corners()], Colour::WHITE);
            self.scene.text(label);
        }
    }
}
