//! The five exercises of a worksheet, each in three levels.
//!
//! An exercise holds its answers. The sheet and the key are the same layout: the one leaves out
//! what is asked for, and the other shows it.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::practice::{Practice, Row};
use crate::base::geometry::Vector;
use crate::base::language::{Join, Message, message};
use crate::engine::rules::Steering;
use crate::engine::track::Pair;

/// How many moves a table has, after the one that it begins with.
const TABLE_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Adding.
    #[default]
    One,
    /// Adding and subtracting.
    Two,
    /// Working backwards.
    Three,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub title: Message,
    pub question: Message,
    pub working: Working,
    /// A sentence for the key. The sheet has a line to write on.
    pub answer: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Working {
    /// Each is read from left to right.
    Lines(Vec<Vec<Slot>>),
    /// Each row is a change, a velocity and a position.
    Table(Vec<[Slot; 3]>),
    /// One for each move, under its number. The first has the number given here.
    Moves(usize, Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub term: Term,
    /// Whether the pupil fills it in.
    pub is_asked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Point(Pair),
    Vector(Pair),
    Sign(char),
}

const PLUS: Slot = given(Term::Sign('+'));
const EQUALS: Slot = given(Term::Sign('='));

const fn given(term: Term) -> Slot {
    Slot { term, is_asked: false }
}

const fn asked(term: Term) -> Slot {
    Slot { term, is_asked: true }
}

impl Level {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn explanation(self) -> Message {
        match self {
            Self::One => message!("worksheet-level-one"),
            Self::Two => message!("worksheet-level-two"),
            Self::Three => message!("worksheet-level-three"),
        }
    }
}

/// There are none if the track leaves no room for an illegal move.
pub fn of(practice: &Practice, level: Level, random: &mut Pcg32) -> Option<Vec<Exercise>> {
    // The first moves are too plain, and the last may leave the page.
    let middle = &practice.rows[2..practice.rows.len() - 1];
    let (earlier, later) = middle.split_at(middle.len() / 2);
    Some(vec![
        go_on(stretch(earlier, 2, random)?, level),
        complete_the_table(stretch(later, TABLE_MOVES + 1, random)?, level),
        find_the_illegal_move(practice, level, random)?,
        stop(level, random),
        add_up(stretch(middle, if level == Level::One { 3 } else { 4 }, random)?, level),
    ])
}

/// So many rows that follow each other. If it can be helped, the last has a change.
fn stretch<'a>(rows: &'a [Row], length: usize, random: &mut Pcg32) -> Option<&'a [Row]> {
    let all: Vec<&[Row]> = rows.windows(length).collect();
    let mut lively = all.clone();
    lively.retain(|rows| rows[length - 1].change != Pair::default());
    lively.choose(random).or(all.first()).copied()
}

fn go_on(rows: &[Row], level: Level) -> Exercise {
    let (before, after) = (rows[0], rows[1]);
    let [velocity, change, new_velocity] =
        [before.velocity, after.change, after.velocity].map(Term::Vector);
    let [at, new_at] = [before.position, after.position].map(Term::Point);
    let sum = |first, second, result| vec![first, PLUS, second, EQUALS, result];
    let (question, lines) = match level {
        Level::One => (
            message!("exercise-go-on-sums"),
            [
                sum(given(velocity), given(change), asked(new_velocity)),
                sum(given(at), asked(new_velocity), asked(new_at)),
            ],
        ),
        Level::Two => (
            message!(
                "exercise-go-on",
                at = before.position,
                velocity = before.velocity,
                change = after.change
            ),
            [
                sum(asked(velocity), asked(change), asked(new_velocity)),
                sum(asked(at), asked(new_velocity), asked(new_at)),
            ],
        ),
        Level::Three => (
            message!(
                "exercise-go-on-to",
                at = before.position,
                velocity = before.velocity,
                target = after.position
            ),
            [
                sum(asked(at), asked(new_velocity), asked(new_at)),
                sum(asked(velocity), asked(change), asked(new_velocity)),
            ],
        ),
    };
    let title = message!("exercise-go-on-title");
    Exercise { title, question, working: Working::Lines(lines.into()), answer: None }
}

fn complete_the_table(rows: &[Row], level: Level) -> Exercise {
    let mut table = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let given_column = match level {
            Level::One => 0,
            Level::Two => (index + 2) % 3,
            Level::Three => 2,
        };
        let terms =
            [Term::Vector(row.change), Term::Vector(row.velocity), Term::Point(row.position)];
        let slot =
            |column| Slot { term: terms[column], is_asked: index > 0 && column != given_column };
        table.push([0, 1, 2].map(slot));
    }
    Exercise {
        title: message!("exercise-table-title"),
        question: message!("exercise-table"),
        working: Working::Table(table),
        answer: None,
    }
}

fn find_the_illegal_move(
    practice: &Practice,
    level: Level,
    random: &mut Pcg32,
) -> Option<Exercise> {
    let steering = practice.lineup.rules().steering;
    // A diagonal change is the hardest to notice.
    let is_subtle = level == Level::Three && steering == Steering::Four;
    let mut faults: Vec<Vector> = Vector::within(2).collect();
    faults.retain(|fault| fault.speed() == 2 && (fault.longer_side() == 1) == is_subtle);
    let (rows, number) = practice.with_fault(&faults, random)?;

    let (question, working) = if level == Level::One {
        let velocities = rows[1..].iter().map(|row| Term::Vector(row.velocity));
        (message!("exercise-illegal-velocities"), Working::Moves(1, velocities.collect()))
    } else {
        let positions = rows.iter().map(|row| Term::Point(row.position));
        (message!("exercise-illegal-positions"), Working::Moves(0, positions.collect()))
    };
    let answer = message!(
        "exercise-illegal-answer",
        number = number,
        before = rows[number - 1].velocity,
        after = rows[number].velocity,
        change = rows[number].change
    );
    let title = message!("exercise-illegal-title");
    Some(Exercise { title, question, working, answer: Some(answer) })
}

fn stop(level: Level, random: &mut Pcg32) -> Exercise {
    let speed: u32 = random.random_range(if level == Level::One { 3..6 } else { 5..9 });
    let distance = speed * (speed - 1) / 2;
    let terms = (1..speed).rev().map(Message::from);
    let sum = Message::joined(terms, Join::Sum).unwrap_or(0.into());
    let (question, answer) = if level == Level::Three {
        let room = distance + random.random_range(0..speed);
        let answer = message!(
            "exercise-stop-within-answer",
            number = speed,
            line = sum,
            distance = distance,
            other = distance + speed
        );
        (message!("exercise-stop-within", limit = room), answer)
    } else {
        let signed = speed as i32;
        let velocity =
            if level == Level::One { Pair::new(signed, 0) } else { Pair::new(0, -signed) };
        let answer = message!("exercise-stop-answer", line = sum, limit = distance);
        (message!("exercise-stop", velocity = velocity), answer)
    };
    let title = message!("exercise-stop-title");
    Exercise { title, question, working: Working::Lines(Vec::new()), answer: Some(answer) }
}

fn add_up(rows: &[Row], level: Level) -> Exercise {
    let total = rows.iter().fold(Pair::default(), |sum, row| sum + row.velocity);
    let lacks_a_move = level == Level::Three;
    let mut line = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        line.push(Slot { term: Term::Vector(row.velocity), is_asked: lacks_a_move && index == 2 });
        line.push(if index + 1 < rows.len() { PLUS } else { EQUALS });
    }
    line.push(Slot { term: Term::Vector(total), is_asked: !lacks_a_move });

    let from = rows[0].position - rows[0].velocity;
    let arrival = vec![
        given(Term::Point(from)),
        PLUS,
        asked(Term::Vector(total)),
        EQUALS,
        asked(Term::Point(from + total)),
    ];
    let question =
        if lacks_a_move { message!("exercise-add-missing") } else { message!("exercise-add") };
    let working = Working::Lines(vec![line, arrival]);
    Exercise { title: message!("exercise-add-title"), question, working, answer: None }
}
