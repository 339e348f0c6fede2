//! The pages of a tournament: its heats and its final, and then the table.
//!
//! A result that is not in yet is left blank, so the same pages serve to write results on.

use super::page_flow::{HEADING_HEIGHT, PageFlow, blank};
use super::typesetter::{TextStyle, Typesetter};
use super::{Page, PrintOptions, Printout};
use crate::base::language::{Join, Message, message};
use crate::classroom::tournament::{Outcome, Stage, Tournament};
use crate::render::scene::{Anchor, Frame, Millimetres, Typeface};

const ROW_HEIGHT: f32 = 6.2;
const COLUMN_GAP: f32 = 8.0;
const HEADINGS: TextStyle = TextStyle::HEADING.scaled(0.75);

impl Printout {
    pub fn tournament(
        tournament: &Tournament,
        options: &PrintOptions,
        fallback_fonts: &[Typeface],
    ) -> Self {
        let typesetter = Typesetter { options, fallback_fonts };
        let title = Join::Facts.of(message!("tournament"), tournament.course.track().title());
        let mut pages = stage_pages(tournament, PageFlow::upright(typesetter, title.clone()));
        if tournament.pupils.iter().any(|pupil| pupil.in_heat.is_some()) {
            pages.extend(table_pages(tournament, PageFlow::upright(typesetter, title)));
        }
        Self { title: options.language.say(&message!("tournament")), pages, ..Self::default() }
    }
}

fn stage_pages(tournament: &Tournament, mut flow: PageFlow) -> Vec<Page> {
    for side_by_side in tournament.stages().chunks(2) {
        let rows = side_by_side.iter().map(|&stage| row_count(tournament, stage)).max();
        let room = flow.take_row(HEADING_HEIGHT + rows.unwrap_or(0) as f32 * ROW_HEIGHT);
        let width = (room.size().x - COLUMN_GAP) / 2.0;
        for (index, &stage) in side_by_side.iter().enumerate() {
            let frame = flow.typesetter.column(room, index as f32 * (width + COLUMN_GAP), width);
            draw_stage(&mut flow, frame, tournament, stage);
        }
    }
    flow.into_pages()
}

/// A final that is not settled yet has empty rows.
fn row_count(tournament: &Tournament, stage: Stage) -> usize {
    match tournament.entrants(stage).len() {
        0 => tournament.largest_field(),
        entrants => entrants,
    }
}

fn draw_stage(
    flow: &mut PageFlow,
    frame: Frame<Millimetres>,
    tournament: &Tournament,
    stage: Stage,
) {
    let heading =
        flow.typesetter.line(&stage.name(), frame.band(2.0, 8.0), Anchor::Left, TextStyle::HEADING);
    flow.scene.text(heading);
    let mut entrants = tournament.entrants(stage);
    entrants.sort_by_key(|&pupil| tournament.place(stage, pupil).unwrap_or(usize::MAX));
    for index in 0..row_count(tournament, stage) {
        let cells = match entrants.get(index) {
            Some(&pupil) => [
                tournament.place(stage, pupil).map_or(blank(), Message::from),
                Message::name(&tournament.pupils[pupil].name),
                result(tournament.outcome(stage, pupil)),
            ],
            None => [blank(), blank(), blank()],
        };
        let row = frame.band(HEADING_HEIGHT + index as f32 * ROW_HEIGHT, ROW_HEIGHT);
        flow.table_row(row, [0.12, 0.56, 0.32].into_iter().zip(cells), TextStyle::BODY);
    }
}

fn table_pages(tournament: &Tournament, mut flow: PageFlow) -> Vec<Page> {
    let mut add_row = |cells: [Message; 5], style| {
        let row = flow.take_row(ROW_HEIGHT);
        flow.table_row(row, [0.1, 0.38, 0.16, 0.18, 0.18].into_iter().zip(cells), style);
    };
    add_row(Tournament::table_headings(), HEADINGS);
    for row in tournament.table() {
        let pupil = &tournament.pupils[row.pupil];
        let cells = [
            row.place.map_or(blank(), Message::from),
            Message::name(&pupil.name),
            (pupil.heat + 1).into(),
            result(pupil.in_heat),
            result(pupil.in_final.filter(|_| row.is_finalist)),
        ];
        add_row(cells, if row.is_finalist { HEADINGS.scaled(1.08) } else { TextStyle::BODY });
    }
    flow.into_pages()
}

fn result(outcome: Option<Outcome>) -> Message {
    outcome.map_or(blank(), Outcome::words)
}
