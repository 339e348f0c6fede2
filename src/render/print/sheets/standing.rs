//! The state of each car, with all that is needed to race on with pencils.

use crate::base::language::{Message, message};
use crate::engine::rules::{Race, narration};
use crate::render::draw::{self, Livery};
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::scene::{Frame, Millimetres, Scene};

const ROW: f32 = 4.2;
const NARROWEST_COLUMN: f32 = 90.0;

pub fn height(race: &Race, width: f32) -> f32 {
    race.lineup().car_count().div_ceil(columns(width)) as f32 * ROW
}

/// From the top of `room` down, at `scale` times the usual size.
pub fn list(
    scene: &mut Scene<Millimetres>,
    race: &Race,
    room: Frame<Millimetres>,
    scale: f32,
    setter: Typesetter,
) {
    let (lineup, columns) =
        (race.lineup(), columns((room.size().x + 5.0) / scale).min(race.lineup().car_count()));
    let width = room.size().x / columns as f32;
    for car in 0..lineup.car_count() {
        let row = room.band((car / columns) as f32 * ROW * scale, ROW * scale);
        let badge = draw::car_badge(Livery::of(lineup, car), lineup.rules().riverboat);
        let place = setter.part(row, (car % columns) as f32 * width, width - 2.0);
        setter.signed(
            scene,
            (&badge, 1.5),
            &state(race, car),
            place,
            Type::BODY.times(0.8 * scale.sqrt()),
        );
    }
}

fn columns(width: f32) -> usize {
    ((width / NARROWEST_COLUMN) as usize).max(1)
}

fn state(race: &Race, number: usize) -> Message {
    let (lineup, car) = (race.lineup(), &race.state().cars[number]);
    let (name, laps) = (lineup.car_name(number), lineup.rules().laps);
    let mut facts = vec![if race.state().next == Some(number) {
        message!("page-next", car = name)
    } else {
        name
    }];
    if car.is_racing() && car.velocity.speed() > 0 {
        facts.push(narration::way(car.velocity));
    }
    facts.extend([narration::status(race, number), narration::damage(car)]);
    if car.is_racing() {
        facts.extend(
            (laps > 1).then(|| message!("card-lap", lap = car.progress.laps + 1, laps = laps)),
        );
        let (passed, count) =
            (car.progress.checkpoints.count_ones(), lineup.course().track().checkpoints.len());
        facts.extend(
            (count > 0).then(|| message!("card-checkpoints", passed = passed, count = count)),
        );
        facts.extend(
            car.kit
                .into_iter()
                .filter(|&(_, count)| count > 0)
                .map(|(item, count)| narration::stock(item, count)),
        );
    }
    facts
        .into_iter()
        .reduce(|first, then| message!("list-facts", first = first, then = then))
        .unwrap_or("".into())
}
