//! Marks for putting a poster together.
//!
//! A page is cut along its left and top edges, and glued onto the strips along the right and the
//! bottom of its neighbours. So an edge that has a neighbour gets a line to cut along or a dashed
//! line to glue up to, two crosses that must meet the neighbour's, and the neighbour's number.

use super::layout::{PagePosition, SheetLayout};
use super::page_grid::OVERLAP;
use crate::base::language::message;
use crate::render::draw::{Icon, palette};
use crate::render::print::typesetter::{TextStyle, Typesetter};
use crate::render::scene::{Colour, Face, Frame, Label, Millimetres, Scene, Spot, figures};

const LINE_WIDTH: f32 = 0.2;
const CROSS_RADIUS: f32 = 2.0;
const ARROW_SIZE: f32 = 2.8;
/// How far from its line a neighbour's number stands, at least.
const MIN_NUMBER_DISTANCE: f32 = 1.7;

#[derive(Clone, Copy)]
enum PageEdge {
    Left,
    Top,
    Right,
    Bottom,
}

impl PageEdge {
    const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    fn is_cut(self) -> bool {
        matches!(self, Self::Left | Self::Top)
    }

    /// One millimetre away from the middle of the page.
    fn outwards(self) -> Spot<Millimetres> {
        match self {
            Self::Left => Spot::new(-1.0, 0.0),
            Self::Top => Spot::new(0.0, -1.0),
            Self::Right => Spot::new(1.0, 0.0),
            Self::Bottom => Spot::new(0.0, 1.0),
        }
    }

    fn neighbour(self, page: PagePosition) -> PagePosition {
        match self {
            Self::Left => PagePosition { column: page.column - 1, ..page },
            Self::Top => PagePosition { row: page.row - 1, ..page },
            Self::Right => PagePosition { column: page.column + 1, ..page },
            Self::Bottom => PagePosition { row: page.row + 1, ..page },
        }
    }

    /// The ends of the line on which the two pages meet. `strip` is the width of their overlap.
    fn line(self, area: Frame<Millimetres>, strip: f32) -> [Spot<Millimetres>; 2] {
        let upright = |x: f32| [Spot::new(x, area.min.y), Spot::new(x, area.max.y)];
        let level = |y: f32| [Spot::new(area.min.x, y), Spot::new(area.max.x, y)];
        match self {
            Self::Left => upright(area.min.x),
            Self::Top => level(area.min.y),
            Self::Right => upright(area.max.x - strip),
            Self::Bottom => level(area.max.y - strip),
        }
    }

    fn arrow(self, at: Spot<Millimetres>) -> Label<Millimetres> {
        let icon = match self {
            Self::Left => Icon::Left,
            Self::Top => Icon::Up,
            Self::Right => Icon::Right,
            Self::Bottom => Icon::Down,
        };
        icon.solid(at, ARROW_SIZE, palette::INK)
    }
}

/// Marks each edge of `page` that has a neighbour.
pub fn draw(
    scene: &mut Scene<Millimetres>,
    layout: &SheetLayout,
    page: PagePosition,
    typesetter: Typesetter,
) {
    let strip = OVERLAP as f32 * layout.grid.square;
    for edge in PageEdge::ALL {
        let Some(neighbour) = layout.page_number(edge.neighbour(page)) else { continue };
        let [from, to] = edge.line(layout.grid.area, strip);
        if edge.is_cut() {
            cutting_line(scene, from, to, edge);
        } else {
            scene.stroke(figures::dashes(&[from, to], 1.5), LINE_WIDTH, palette::INK);
        }
        cross(scene, from.towards(to, 0.12));
        cross(scene, from.towards(to, 0.88));

        // Beyond the line, the number is cut off or glued over, and hides nothing of the poster.
        let distance =
            if edge.is_cut() { MIN_NUMBER_DISTANCE } else { MIN_NUMBER_DISTANCE.max(strip / 2.0) };
        let at = from.towards(to, 0.5) + edge.outwards() * distance;
        neighbour_label(scene, neighbour, at, edge, typesetter);
    }
}

fn cutting_line(
    scene: &mut Scene<Millimetres>,
    from: Spot<Millimetres>,
    to: Spot<Millimetres>,
    edge: PageEdge,
) {
    let along = (to - from).normalised();
    scene.stroke([vec![from - along * 2.0, to + along * 1.5]], LINE_WIDTH, palette::INK);
    let at = from.towards(to, 0.5) + along * 14.0 + edge.outwards() * 1.3;
    scene.text(Label::centred(Icon::Scissors.character(), at, 2.6, Face::Icons, palette::INK));
}

fn cross(scene: &mut Scene<Millimetres>, at: Spot<Millimetres>) {
    let across = Spot::new(CROSS_RADIUS, 0.0);
    let down = Spot::new(0.0, CROSS_RADIUS);
    let ring = figures::closed(figures::circle(at, CROSS_RADIUS * 0.6));
    let lines = [vec![at - across, at + across], vec![at - down, at + down], ring];
    scene.stroke(lines, 0.15, palette::INK);
}

fn neighbour_label(
    scene: &mut Scene<Millimetres>,
    number: usize,
    at: Spot<Millimetres>,
    edge: PageEdge,
    typesetter: Typesetter,
) {
    match edge {
        PageEdge::Top | PageEdge::Bottom => {
            let text = message!("page-neighbour", page = number);
            let label = typesetter.centred(&text, at, TextStyle::BODY.scaled(0.8));
            let width = label.width();
            let backing = Frame::centred(at - Spot::new(1.5, 0.0), Spot::new(width + 6.0, 3.0));
            scene.fill([figures::pill(backing)], Colour::WHITE);
            scene.text(edge.arrow(at - Spot::new(width / 2.0 + 2.0, 0.0)));
            scene.text(label);
        }
        // An upright strip is too narrow for words.
        PageEdge::Left | PageEdge::Right => {
            let down = Spot::new(0.0, 1.8);
            let style = TextStyle::HEADING.scaled(0.65);
            scene.fill([Frame::centred(at, Spot::new(3.0, 7.5)).corners()], Colour::WHITE);
            scene.text(edge.arrow(at - down));
            scene.text(typesetter.centred(&number.into(), at + down, style));
        }
    }
}
