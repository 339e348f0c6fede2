//! A certificate for each person in a race or a championship that is over.
//!
//! Nobody goes without one: whoever has not won is given their place, or is thanked for taking part.
//! Where only the computer drove, the winner gets it. The date is left to be written in.

use super::page_flow::{THIN_LINE, line_colour};
use super::printable::printed_part;
use super::typesetter::{Symbol, TextStyle, Typesetter};
use super::{Page, PrintOptions, Printout};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Championship, Driver, Lineup, Race, Standing, narration};
use crate::render::draw::{self, Icon, Livery, PODIUM_FRAME, palette};
use crate::render::scene::{Anchor, Frame, Millimetres, Placement, Scene, Spot, Typeface, figures};

/// The page is laid out at this size, and then fitted to the paper.
const SIZE: Spot<Millimetres> = Spot::new(190.0, 277.0);
const SIDE_MARGIN: f32 = 18.0;
const TABLE_HEIGHT: f32 = 48.0;
const MAX_ROW_HEIGHT: f32 = 9.0;
/// How many times its own size a car has in the table.
const CAR_ROOM: f32 = 1.3;
const SQUARE_SIDE: f32 = 3.0;

/// A game that is over.
pub struct Honours<'a> {
    /// The last race.
    pub race: &'a Race,
    pub championship: Option<&'a Championship>,
    pub table: &'a [Standing],
}

impl Printout {
    pub fn certificates(
        honours: &Honours,
        options: &PrintOptions,
        fallback_fonts: &[Typeface],
    ) -> Self {
        let typesetter = Typesetter { options, fallback_fonts };
        let size = options.paper.size();
        let placement =
            Placement::fitting(Frame::new(Spot::default(), SIZE), options.within_margins(size));
        let page =
            |holder| Page { size, scene: honours.draw(holder, typesetter).placed(placement) };
        Self {
            title: printed_part(&options.language.say(&message!("certificate"))),
            pages: honours.holders().into_iter().map(page).collect(),
            ..Self::default()
        }
    }
}

impl Honours<'_> {
    fn lineup(&self) -> &Lineup {
        self.race.lineup()
    }

    fn holders(&self) -> Vec<&Standing> {
        let is_person = |&player: &usize| self.lineup().players()[player].driver == Driver::Human;
        let people: Vec<&Standing> =
            self.table.iter().filter(|standing| standing.players.iter().any(is_person)).collect();
        if people.is_empty() { self.table.iter().take(1).collect() } else { people }
    }

    fn draw(&self, holder: &Standing, typesetter: Typesetter) -> Scene<Millimetres> {
        let page = Frame::new(Spot::default(), SIZE);
        let room = page.grown(-SIDE_MARGIN);
        let mut scene = border(page);
        scene.text(Icon::Trophy.solid(room.band(0.0, 24.0).centre(), 22.0, palette::CAUTION));

        let lines = [
            (message!("certificate"), 26.0, TextStyle::TITLE.scaled(2.0)),
            (message!("certificate-for"), 44.0, TextStyle::BODY.scaled(1.4)),
            (holder.name.clone(), 60.0, TextStyle::TITLE.scaled(2.6)),
            (self.deed(holder), 78.0, TextStyle::HEADING.scaled(1.5)),
            (self.tracks(), 88.0, TextStyle::BODY.scaled(1.3)),
        ];
        for (text, top, style) in lines {
            scene.text(typesetter.line(&text, room.band(top, 16.0), Anchor::Centre, style));
        }

        let podium = draw::podium(self.lineup(), self.table, 1.0, typesetter.options.style());
        scene.append(podium.placed(Placement::fitting(PODIUM_FRAME, room.band(106.0, 60.0))));
        self.draw_table(&mut scene, room.band(172.0, TABLE_HEIGHT), typesetter);
        draw_lines_to_sign(&mut scene, room.band(233.0, 6.0), typesetter);
        scene
    }

    fn deed(&self, holder: &Standing) -> Message {
        let place = holder.place_in(self.table);
        let words = narration::place(place);
        match self.championship {
            _ if holder.places.is_empty() => message!("certificate-took-part"),
            None if self.table.len() == 1 => {
                let car = self.race.state().ranking(self.lineup())[0];
                message!("certificate-alone", moves = self.race.state().cars[car].moves)
            }
            None if place == 1 => message!("certificate-winner"),
            None => message!("certificate-place", place = words),
            Some(_) if place == 1 => message!("certificate-champion"),
            Some(_) => message!("certificate-championship-place", place = words),
        }
    }

    fn tracks(&self) -> Message {
        let earlier = self.championship.iter().flat_map(|series| &series.earlier);
        let titles = earlier.chain([self.race]).map(|race| race.lineup().course().track().title());
        Message::joined(titles, Join::Facts).unwrap_or_else(|| "".into())
    }

    fn draw_table(
        &self,
        scene: &mut Scene<Millimetres>,
        room: Frame<Millimetres>,
        typesetter: Typesetter,
    ) {
        let lineup = self.lineup();
        let height = (TABLE_HEIGHT / self.table.len() as f32).min(MAX_ROW_HEIGHT);
        let style = TextStyle::BODY.scaled((height / 6.0).max(0.8));
        let room = typesetter.column(room, 27.0, 100.0);
        for (index, standing) in self.table.iter().enumerate() {
            let row = room.band(index as f32 * height, height);
            let car = Symbol::car(Livery::of(lineup, standing.first_car(lineup)), lineup.rules());
            let place = standing.place_in(self.table);
            let name = message!("results-standing", place = place, name = standing.name.clone());
            let car = Symbol { size: car.size * CAR_ROOM, ..car };
            typesetter.captioned(scene, &car, &name, typesetter.column(row, 0.0, 72.0), style);
            let points = message!("results-points", points = standing.total());
            scene.text(typesetter.line(&points, typesetter.rest(row, 74.0), Anchor::Right, style));
        }
    }
}

/// A chequered band, two squares wide, with a line of gold inside it.
fn border(page: Frame<Millimetres>) -> Scene<Millimetres> {
    let columns = (page.size().x / SQUARE_SIDE) as u32;
    let rows = (page.size().y / SQUARE_SIDE) as u32;
    let square = Spot::new(page.size().x / columns as f32, page.size().y / rows as f32);
    let is_at_edge = |index: u32, count: u32| index < 2 || index >= count - 2;
    let mut dark = Vec::new();
    for row in 0..rows {
        for column in (row % 2..columns).step_by(2) {
            if is_at_edge(row, rows) || is_at_edge(column, columns) {
                let corner = Spot::new(column as f32 * square.x, row as f32 * square.y);
                dark.push(Frame::new(corner, square).corners());
            }
        }
    }
    let mut scene = Scene::default();
    scene.fill(dark, palette::INK);
    scene.stroke([figures::closed(page.grown(-3.0 * SQUARE_SIDE).corners())], 0.8, palette::FLAME);
    scene
}

fn draw_lines_to_sign(
    scene: &mut Scene<Millimetres>,
    row: Frame<Millimetres>,
    typesetter: Typesetter,
) {
    let width = row.size().x * 0.4;
    let captions = [
        (message!("certificate-date"), 0.0),
        (message!("certificate-signed"), row.size().x - width),
    ];
    for (caption, from) in captions {
        let room = typesetter.column(row, from, width);
        let line = room.band(0.0, 0.0);
        scene.stroke([vec![line.min, line.max]], 2.0 * THIN_LINE, line_colour());
        scene.text(typesetter.line(&caption, room, Anchor::Centre, TextStyle::BODY));
    }
}
