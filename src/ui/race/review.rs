//! The panel that reviews a car's race: the ideal line, a speed chart, and each turn that was lost
//! or gained.
//!
//! The review is worked out in a job, which is cancelled by closing the panel or picking another
//! car. Choosing one of its findings shows that moment of the race on the sheet.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use egui::{Key, Ui};

use super::board::Board;
use super::cards;
use crate::base::language::message;
use crate::engine::rules::{Driver, Race};
use crate::engine::solver::RacingLine;
use crate::engine::solver::review::{self, Finding, Impact, Reason, Review, wording};
use crate::play::Game;
use crate::render::draw::{self, Icon, Livery};
use crate::render::scene::{Frame, Scene, Spot};
use crate::ui::job::OnceJob;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{canvas, keys, theme};

/// A race may have 100,000 moves. Drawing them all in every frame would stall the window.
const FINDINGS_ON_A_PAGE: usize = 40;
const MAX_CHARTED_MOVES: usize = 1000;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub struct ReviewView {
    car: usize,
    review: OnceJob<Option<Review>>,
    /// How far the job has come.
    percent_done: Arc<AtomicU64>,
    /// Which of the findings are listed, from 0.
    page: usize,
    chosen: Option<ChosenFinding>,
}

struct ChosenFinding {
    index: usize,
    /// The race just before it.
    race: Race,
}

impl ReviewView {
    /// Begins with the first person's car.
    pub fn of(race: &Race) -> Self {
        let is_person = |&car: &usize| race.lineup().player_of(car).driver == Driver::Human;
        Self::for_car((0..race.lineup().car_count()).find(is_person).unwrap_or(0))
    }

    fn for_car(car: usize) -> Self {
        Self {
            car,
            review: OnceJob::default(),
            percent_done: Arc::default(),
            page: 0,
            chosen: None,
        }
    }

    /// What the sheet shows in place of the whole race.
    pub fn moment(&self) -> Option<&Race> {
        self.chosen.as_ref().map(|chosen| &chosen.race)
    }

    /// What is drawn over the sheet: the chosen finding, or else the ideal line.
    pub fn overlay(&self) -> Scene {
        let Some(review) = self.finished_review() else { return Scene::default() };
        if let Some(chosen) = &self.chosen {
            return picture_of(&review.findings[chosen.index]);
        }
        match &review.ideal {
            Some(ideal) => draw::ideal_line(&ideal.points()),
            None => Scene::default(),
        }
    }

    /// Returns whether the review stays open.
    pub fn panel(&mut self, ui: &mut Ui, game: &Game, board: &mut Board) -> bool {
        let race = game.race();
        if self.review.is_unasked() {
            self.start(ui.ctx(), game.clone());
        }
        self.review.collect();

        let close = Button::new(message!("review-close"))
            .wide(ui.available_width())
            .shortcut(keys::plain(Key::Escape));
        let closes = widgets::foot(ui, "review exit", |ui| close.pressed(ui));

        let title = message!("review-title", car = race.lineup().car_name(self.car));
        Text::new(title).bold().size(theme::HEADING).lines(1).show(ui);
        let all_cars: Vec<usize> = (0..race.lineup().car_count()).collect();
        let mut car = self.car;
        cards::choose_car(ui, race.lineup(), &all_cars, &mut car);

        let was_chosen = self.chosen.as_ref().map(|chosen| chosen.index);
        let mut chosen = was_chosen;
        match &self.review {
            OnceJob::Done(Some(review)) => {
                show_review(ui, race, review, &mut self.page, &mut chosen);
            }
            OnceJob::Done(None) | OnceJob::Failed => Text::new(message!("job-failed")).show(ui),
            OnceJob::Unasked | OnceJob::Pending(_) => self.show_progress(ui),
        }

        if car != self.car {
            *self = Self::for_car(car);
            chosen = None;
        } else if chosen == was_chosen {
            return !closes;
        }
        self.choose(chosen, race, board);
        ui.ctx().request_repaint();
        !closes
    }

    fn start(&mut self, context: &egui::Context, game: Game) {
        let car = self.car;
        let percent_done = Arc::clone(&self.percent_done);
        self.review.start(context, move |keep_going| {
            review::review(game.terrain(), game.race(), car, &|percent| {
                percent_done.store(percent, Ordering::Relaxed);
                keep_going(percent)
            })
        });
    }

    fn show_progress(&self, ui: &mut Ui) {
        let percent = self.percent_done.load(Ordering::Relaxed) as u32;
        Text::new(message!("review-working", percent = percent)).faint().show(ui);
        ui.ctx().request_repaint_after(PROGRESS_INTERVAL);
    }

    /// Shows the finding with this index on the sheet, or with `None` the whole race.
    fn choose(&mut self, index: Option<usize>, race: &Race, board: &mut Board) {
        if let Some(index) = index
            && let Some(review) = self.finished_review()
        {
            let incident = &review.findings[index].incident;
            board.follow(Some(Frame::new(incident.at.into(), Spot::default())));
            self.chosen =
                Some(ChosenFinding { index, race: race.rewound(incident.actions_before) });
        } else {
            board.follow(None);
            self.chosen = None;
        }
        board.redraw();
    }

    fn finished_review(&self) -> Option<&Review> {
        self.review.get()?.as_ref()
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        matches!(self.review, OnceJob::Unasked | OnceJob::Pending(_))
    }
}

fn show_review(
    ui: &mut Ui,
    race: &Race,
    review: &Review,
    page: &mut usize,
    chosen: &mut Option<usize>,
) {
    let Some(ideal) = &review.ideal else {
        Text::new(message!("review-no-line")).show(ui);
        return;
    };
    let summary = wording::summary(&race.state().cars[review.car], ideal, review);
    Text::new(summary).size(theme::SMALL).show(ui);
    let marked_move = chosen.map(|index| review.findings[index].incident.move_number);
    show_chart(ui, race, review, ideal, marked_move);

    if review.findings.is_empty() {
        widgets::note(ui, Icon::Done, theme::SUCCESS, message!("review-flawless"));
        return;
    }
    for arrow in keys::arrows(ui) {
        let next = match *chosen {
            Some(index) => index.saturating_add_signed((arrow.x + arrow.y) as isize),
            None => *page * FINDINGS_ON_A_PAGE,
        };
        let next = next.min(review.findings.len() - 1);
        *chosen = Some(next);
        *page = next / FINDINGS_ON_A_PAGE;
    }
    if review.findings.len() > FINDINGS_ON_A_PAGE {
        show_page_buttons(ui, page, review.findings.len().div_ceil(FINDINGS_ON_A_PAGE));
    }
    let listed = review.findings.iter().enumerate().skip(*page * FINDINGS_ON_A_PAGE);
    egui::ScrollArea::vertical().id_salt(*page).show(ui, |ui| {
        for (index, finding) in listed.take(FINDINGS_ON_A_PAGE) {
            let is_chosen = *chosen == Some(index);
            if show_finding(ui, finding, is_chosen).clicked() {
                *chosen = if is_chosen { None } else { Some(index) };
            }
        }
    });
}

fn show_chart(
    ui: &mut Ui,
    race: &Race,
    review: &Review,
    ideal: &RacingLine,
    marked_move: Option<u32>,
) {
    let ideal_speeds: Vec<u32> =
        ideal.points().array_windows().map(|&[from, to]| (to - from).speed()).collect();
    let charted_moves = review.speeds.len().min(MAX_CHARTED_MOVES.max(ideal_speeds.len()));
    let (chart, frame) = draw::speed_chart(
        &review.speeds[..charted_moves],
        &ideal_speeds,
        Livery::of(race.lineup(), review.car),
        marked_move.filter(|&number| number as usize <= charted_moves),
        canvas::style(ui.ctx()),
    );
    widgets::figure(ui, &chart, frame);
    let caption = if charted_moves < review.speeds.len() {
        message!("review-chart-part", moves = charted_moves)
    } else {
        message!("review-chart")
    };
    Text::new(caption).faint().show(ui);
}

fn show_page_buttons(ui: &mut Ui, page: &mut usize, page_count: usize) {
    ui.horizontal(|ui| {
        if Button::new(message!("review-earlier")).small().enabled(*page > 0).pressed(ui) {
            *page -= 1;
        }
        let has_later = *page + 1 < page_count;
        if Button::new(message!("review-later")).small().enabled(has_later).pressed(ui) {
            *page += 1;
        }
    });
}

fn show_finding(ui: &mut Ui, finding: &Finding, is_chosen: bool) -> egui::Response {
    let headline = wording::headline(finding);
    let is_gain = matches!(finding.impact, Impact::TurnsGained(_));
    let colour = if is_gain { theme::SUCCESS } else { theme::INK };
    widgets::tile(ui, &headline, Some(is_chosen), 6, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        Text::new(headline.clone()).bold().colour(colour).show(ui);
        Text::new(wording::explanation(finding)).faint().show(ui);
    })
}

/// A move of the driver's own is drawn beside the better line. A gain is marked with a star. For a
/// loss through no move of its own, the sheet at that moment says enough.
fn picture_of(finding: &Finding) -> Scene {
    let incident = &finding.incident;
    match &incident.reason {
        Reason::Steering { better } | Reason::Blocked { better } => {
            draw::mistake(incident.at, &better.points())
        }
        _ if matches!(finding.impact, Impact::TurnsGained(_)) => draw::hint_mark(incident.at),
        _ => Scene::default(),
    }
}
