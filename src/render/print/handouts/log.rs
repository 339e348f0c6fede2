//! A log of each car's moves, as vectors with north up.
//!
//! It is blank for a track, and filled in for a race. A page has a few columns, and a log takes as
//! many as it needs. Logs of one column share pages. A longer log has its pages to itself, so that
//! they can be handed to its driver, and nobody reads on from one car's moves into another's.

use super::PaperGame;
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::message;
use crate::engine::rules::{Action, Event, Race};
use crate::engine::track::{Pair, Track};
use crate::render::print::page_flow::PageFlow;
use crate::render::print::printout::check_handout_page_count;
use crate::render::print::typesetter::{TextStyle, Typesetter};
use crate::render::print::vector_table::{self, Cell};
use crate::render::print::{Page, PrintError, PrintProgress};
use crate::render::scene::{Frame, Millimetres};

/// That of the badge and the name above a column.
const NAME_HEIGHT: f32 = 9.0;
const COLUMN_GAP: f32 = 6.0;
const MIN_COLUMN_WIDTH: f32 = 80.0;
/// Of a column's width, for each cell of a [`LogRow`].
const CELL_SHARES: [f32; 5] = [0.12, 0.23, 0.23, 0.27, 0.15];

/// The move's number, the change, the velocity, the position and the speed.
type LogRow = [Cell; 5];

/// As much of a car's log as fits the height of a page. Move 0 is the start.
#[derive(Clone, Copy)]
struct LogColumn {
    car: usize,
    first_move: usize,
}

/// A move of a race.
struct LoggedMove {
    change: Vector,
    from: GridPoint,
    aimed_at: GridPoint,
    is_accident: bool,
}

/// A blank log has room for a quarter more moves than `par`.
pub fn pages(
    game: &PaperGame,
    par: Option<&[GridPoint]>,
    typesetter: Typesetter,
    progress: PrintProgress,
) -> Result<Vec<Page>, PrintError> {
    let room = empty_page(typesetter).room;
    let width_with_gap = room.size().x + COLUMN_GAP;
    let columns_per_page = ((width_with_gap / (MIN_COLUMN_WIDTH + COLUMN_GAP)) as usize).max(1);
    let column_width = width_with_gap / columns_per_page as f32 - COLUMN_GAP;
    let row_height = vector_table::row_height(typesetter.options.notation);
    let rows_with_headings = (((room.size().y - NAME_HEIGHT) / row_height) as usize).max(2);
    let rows_per_column = rows_with_headings - 1;

    let last_moves = match game.race {
        Some(race) => race.state().cars.iter().map(|car| car.moves as usize).collect(),
        None => vec![par.unwrap_or_default().len() * 5 / 4; game.car_count()],
    };
    let plan = share_out_pages(&last_moves, rows_per_column, columns_per_page);
    check_handout_page_count(plan.len())?;

    let moves = game.race.map(moves_by_car).unwrap_or_default();
    let mut pages = Vec::new();
    for (index, columns) in plan.iter().enumerate() {
        progress.report(index, plan.len())?;
        let mut flow = empty_page(typesetter);
        for (place, &LogColumn { car, first_move }) in columns.iter().enumerate() {
            let from = place as f32 * (column_width + COLUMN_GAP);
            let frame = typesetter.column(room, from, column_width);
            let rows = (first_move..first_move + rows_per_column).map(|number| match game.race {
                Some(race) => race_row(race, car, &moves[car], number),
                None => blank_row(number),
            });
            draw_column(&mut flow, frame, game, car, rows);
        }
        pages.extend(flow.into_pages());
    }
    Ok(pages)
}

fn empty_page(typesetter: Typesetter) -> PageFlow {
    let mut flow = PageFlow::upright(typesetter, message!("handout-log"));
    flow.paragraph(&message!("log-about"));
    flow
}

/// The columns of each page, for logs that go up to the `last_moves` of their cars.
fn share_out_pages(
    last_moves: &[usize],
    rows_per_column: usize,
    columns_per_page: usize,
) -> Vec<Vec<LogColumn>> {
    let is_short = |car: usize| last_moves[car] < rows_per_column;
    let cars: Vec<usize> = (0..last_moves.len()).collect();
    let mut pages = Vec::new();
    for sharing_pages in cars.chunk_by(|&car, &next| is_short(car) && is_short(next)) {
        let mut columns = Vec::new();
        for &car in sharing_pages {
            for first_move in (0..=last_moves[car]).step_by(rows_per_column) {
                columns.push(LogColumn { car, first_move });
            }
        }
        pages.extend(columns.chunks(columns_per_page).map(<[LogColumn]>::to_vec));
    }
    pages
}

fn draw_column(
    flow: &mut PageFlow,
    frame: Frame<Millimetres>,
    game: &PaperGame,
    car: usize,
    rows: impl Iterator<Item = LogRow>,
) {
    let name = game.driver_name(car);
    let name_row = frame.band(0.0, 7.5);
    flow.typesetter.captioned(&mut flow.scene, &game.badge(car), &name, name_row, TextStyle::BODY);

    let row_height = vector_table::row_height(flow.typesetter.options.notation);
    let mut add_row = |index: usize, cells: LogRow, style| {
        let row = frame.band(NAME_HEIGHT + index as f32 * row_height, row_height);
        let cells = CELL_SHARES.into_iter().zip(cells).map(|(share, cell)| (share, cell, style));
        vector_table::draw_row(&mut flow.scene, row, cells, flow.typesetter);
    };
    let headings = [
        message!("log-move"),
        message!("log-change"),
        message!("log-velocity"),
        message!("log-position"),
        message!("log-speed"),
    ];
    add_row(0, headings.map(Cell::Text), TextStyle::HEADING.scaled(0.7));
    for (index, cells) in rows.enumerate() {
        add_row(index + 1, cells, TextStyle::BODY.scaled(0.92));
    }
}

fn moves_by_car(race: &Race) -> Vec<Vec<LoggedMove>> {
    let mut moves: Vec<Vec<LoggedMove>> = race.state().cars.iter().map(|_| Vec::new()).collect();
    for step in race.steps() {
        let Action::Drive(change) = step.action else { continue };
        for event in &step.events {
            if let Event::Drove { car, from, to, .. } = *event {
                let is_accident = event.is_accident();
                moves[car].push(LoggedMove { change, from, aimed_at: to, is_accident });
            }
        }
    }
    moves
}

/// The row for a car's move with this `number`. It is blank if the move has not been made yet.
fn race_row(race: &Race, car: usize, moves: &[LoggedMove], number: usize) -> LogRow {
    let track = race.lineup().course().track();
    if number == 0 {
        return start_row(Some(Pair::of_point(race.lineup().entry(car).start, track)));
    }
    match moves.get(number - 1) {
        Some(made) => move_row(number, made, track),
        None => blank_row(number),
    }
}

fn move_row(number: usize, made: &LoggedMove, track: &Track) -> LogRow {
    let velocity = made.aimed_at - made.from;
    let position = if made.is_accident {
        Cell::Text(message!("log-crash", position = track.as_read(made.from)))
    } else {
        Cell::Point(Some(Pair::of_point(made.aimed_at, track)))
    };
    let [change, new_velocity] = [made.change, velocity].map(|it| Cell::Vector(Some(it.into())));
    [Cell::Text(number.into()), change, new_velocity, position, Cell::Text(velocity.speed().into())]
}

fn blank_row(number: usize) -> LogRow {
    if number == 0 {
        return start_row(None);
    }
    let vector = || Cell::Vector(None);
    [Cell::Text(number.into()), vector(), vector(), Cell::Point(None), Cell::Empty]
}

fn start_row(position: Option<Pair>) -> LogRow {
    let zero = || Cell::Text(0.into());
    [zero(), Cell::Empty, Cell::Vector(Some(Pair::default())), Cell::Point(position), zero()]
}
