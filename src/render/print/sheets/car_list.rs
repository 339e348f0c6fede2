//! The state of each car, with all that is needed to race on with pencils.
//!
//! Each car has one line: its badge, its name, and then its velocity, damage, lap and items.
//! The list stands under the sheet, or at twice the size on a page of its own. Where a line is
//! too long, the name gives way before the facts do.

use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Race, narration};
use crate::render::draw::Livery;
use crate::render::print::Page;
use crate::render::print::page_flow::{self, PageFlow};
use crate::render::print::typesetter::{MIN_SHRINK, Symbol, TextStyle, Typesetter};
use crate::render::scene::{Frame, Millimetres, Scene, Spot};

const ROW_HEIGHT: f32 = 4.2;
const MIN_COLUMN_WIDTH: f32 = 90.0;
const COLUMN_GAP: f32 = 2.0;
/// However many facts there are, a name may keep this share of its line.
const MIN_NAME_SHARE: f32 = 0.2;

/// That of the list at its usual size, on a page of this width.
pub fn height(race: &Race, width: f32) -> f32 {
    race.lineup().car_count().div_ceil(column_count(width)) as f32 * ROW_HEIGHT
}

pub fn own_page(race: &Race, typesetter: Typesetter) -> Vec<Page> {
    let mut flow = PageFlow::upright(typesetter, race.lineup().course().track().title());
    draw(&mut flow.scene, race, flow.room, 2.0, typesetter);
    flow.into_pages()
}

/// From the top of `room` down, at `scale` times the usual size.
pub fn draw(
    scene: &mut Scene<Millimetres>,
    race: &Race,
    room: Frame<Millimetres>,
    scale: f32,
    typesetter: Typesetter,
) {
    let lineup = race.lineup();
    // `room` is as wide as the squares, which may fall a little short of the page's width.
    let columns = column_count((room.size().x + 5.0) / scale).min(lineup.car_count());
    let column_width = room.size().x / columns as f32;
    let row_height = ROW_HEIGHT * scale;
    let style = TextStyle::BODY.scaled(0.8 * scale.sqrt());
    for car in 0..lineup.car_count() {
        let row = room.band((car / columns) as f32 * row_height, row_height);
        let from = (car % columns) as f32 * column_width;
        let place = typesetter.column(row, from, column_width - COLUMN_GAP);
        let livery = Livery::of(lineup, car).on(typesetter.options.medium());
        let badge = Symbol::car(livery, lineup.rules());
        let name = fitting_name(race, car, typesetter.caption_room(place), style, typesetter);
        typesetter.captioned(scene, &badge, &describe(race, car, name), place, style);
    }
}

fn column_count(width: f32) -> usize {
    ((width / MIN_COLUMN_WIDTH) as usize).max(1)
}

/// As much of a car's name as leaves `room` for the facts.
fn fitting_name(
    race: &Race,
    car: usize,
    room: Frame<Millimetres>,
    style: TextStyle,
    typesetter: Typesetter,
) -> Message {
    let name = race.lineup().car_name(car);
    let smallest = style.scaled(MIN_SHRINK);
    let facts_width = typesetter.width(&describe(race, car, page_flow::blank()), smallest);
    // An em is kept in hand, since a name may be spaced a little differently within its line.
    let left_over = room.size().x - facts_width - smallest.size;
    let max_width = left_over.max(room.size().x * MIN_NAME_SHARE);
    let label = typesetter.centred(&name, Spot::default(), smallest);
    if label.width() <= max_width {
        return name;
    }
    label.squeezed(max_width, smallest.size).text.into()
}

fn describe(race: &Race, number: usize, name: Message) -> Message {
    let car = &race.state().cars[number];
    let is_next = race.state().next == Some(number);
    let mut facts = vec![if is_next { message!("page-next", car = name) } else { name }];
    if car.is_racing() && car.velocity.speed() > 0 {
        facts.push(narration::way(car.velocity));
    }
    facts.push(narration::status(race, number));
    facts.push(narration::damage(car));
    if car.is_racing() {
        let laps = race.lineup().rules().laps;
        if laps > 1 {
            facts.push(message!("card-lap", lap = car.progress.laps + 1, laps = laps));
        }
        let checkpoints = race.lineup().course().track().checkpoints.len();
        if checkpoints > 0 {
            let passed = car.progress.checkpoints.count_ones();
            facts.push(message!("card-checkpoints", passed = passed, count = checkpoints));
        }
        for (item, count) in car.kit {
            if count > 0 {
                facts.push(narration::stock(item, count));
            }
        }
    }
    Message::joined(facts, Join::Facts).unwrap_or_else(page_flow::blank)
}
