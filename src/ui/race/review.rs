//! After a race: which moves lost turns, the better ones, the ideal line and a speed chart.

use std::cmp::Ordering;

use egui::{Key, Ui};

use super::board::Board;
use super::cards;
use crate::base::language::{Message, message};
use crate::engine::rules::{Car, Driver, Race, Status, narration};
use crate::engine::solver::RacingLine;
use crate::engine::solver::review::{self, Mistake, Review};
use crate::play::Game;
use crate::render::draw::{self, Icon, Livery};
use crate::render::scene::{Frame, Scene, Spot};
use crate::ui::job::OnceJob;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{canvas, keys, theme};

pub struct ReviewView {
    car: usize,
    review: OnceJob<Review>,
    /// The mistake that is looked at, and the race just before it.
    moment: Option<(usize, Race)>,
}

impl ReviewView {
    /// Begins with the first person's car.
    pub fn of(race: &Race) -> Self {
        let is_person = |&car: &usize| race.lineup().player_of(car).driver == Driver::Human;
        Self::for_car((0..race.lineup().car_count()).find(is_person).unwrap_or(0))
    }

    fn for_car(car: usize) -> Self {
        Self { car, review: OnceJob::default(), moment: None }
    }

    /// What the sheet shows in place of the whole race.
    pub fn moment(&self) -> Option<&Race> {
        self.moment.as_ref().map(|(_, race)| race)
    }

    pub fn overlay(&self) -> Scene {
        match (self.mistake(), self.review.get().and_then(|review| review.ideal.as_ref())) {
            (Some(mistake), _) => draw::mistake(mistake.played, &mistake.better.points()),
            (None, ideal) => draw::ideal_line(&ideal.map(RacingLine::points).unwrap_or_default()),
        }
    }

    /// Returns whether the review stays open.
    pub fn panel(&mut self, ui: &mut Ui, game: &Game, board: &mut Board) -> bool {
        let race = game.race();
        if self.review.is_unasked() {
            let game = game.clone();
            let car = self.car;
            self.review.start(ui.ctx(), move |keep_going| {
                review::review(game.terrain(), game.race(), car, keep_going)
            });
        }
        self.review.collect();
        let close = Button::new(message!("review-close"))
            .wide(ui.available_width())
            .shortcut(keys::plain(Key::Escape));
        let closes = widgets::foot(ui, "review exit", |ui| close.pressed(ui));

        let before = (self.car, self.moment.as_ref().map(|(index, _)| *index));
        let (mut car, mut chosen) = before;
        Text::new(message!("review-title", car = race.lineup().car_name(car)))
            .bold()
            .size(theme::HEADING)
            .lines(1)
            .show(ui);
        cards::choose_car(
            ui,
            race.lineup(),
            &(0..race.lineup().car_count()).collect::<Vec<_>>(),
            &mut car,
        );
        match self.review.get() {
            Some(review) => findings(ui, race, review, &mut chosen),
            None => Text::new(message!("hint-working")).faint().show(ui),
        }
        if (car, chosen) != before {
            let mistake = chosen
                .zip(self.review.get())
                .map(|(index, review)| (index, &review.mistakes[index]));
            board.follow(
                mistake.map(|(_, mistake)| Frame::new(mistake.played.into(), Spot::default())),
            );
            self.moment = mistake.map(|(index, mistake)| (index, race.rewound(mistake.step)));
            if car != self.car {
                *self = Self::for_car(car);
            }
            board.redraw();
            ui.ctx().request_repaint();
        }
        !closes
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.review.get()?.mistakes.get(self.moment.as_ref()?.0)
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.review.get().is_none()
    }
}

fn findings(ui: &mut Ui, race: &Race, review: &Review, chosen: &mut Option<usize>) {
    let Some(ideal) = &review.ideal else { return Text::new(message!("review-no-line")).show(ui) };
    Text::new(summary(&race.state().cars[review.car], ideal)).size(theme::SMALL).show(ui);
    let ideal_speeds: Vec<u32> =
        ideal.points().array_windows().map(|&[from, to]| (to - from).speed()).collect();
    let (livery, marked) =
        (Livery::of(race.lineup(), review.car), chosen.map(|index| review.mistakes[index].number));
    let (chart, frame) =
        draw::speed_chart(&review.speeds, &ideal_speeds, livery, marked, canvas::style(ui.ctx()));
    widgets::figure(ui, &chart, frame);
    Text::new(message!("review-chart")).faint().show(ui);
    if review.mistakes.is_empty() {
        return widgets::note(ui, Icon::Done, theme::SUCCESS, message!("review-flawless"));
    }
    for arrow in keys::arrows(ui) {
        let next =
            chosen.map_or(0, |index| index.saturating_add_signed((arrow.x + arrow.y) as isize));
        *chosen = Some(next.min(review.mistakes.len() - 1));
    }
    egui::ScrollArea::vertical().show(ui, |ui| {
        for (index, mistake) in review.mistakes.iter().enumerate() {
            let (title, advice) = wording(mistake);
            let row = widgets::tile(ui, &title, Some(*chosen == Some(index)), 6, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 0.0;
                Text::new(title.clone()).bold().show(ui);
                Text::new(advice).faint().show(ui);
            });
            if row.clicked() {
                *chosen = Some(index).filter(|&index| *chosen != Some(index));
            }
        }
    });
}

fn summary(car: &Car, ideal: &RacingLine) -> Message {
    let (moves, ideal) = (car.moves, ideal.changes.len() as u32);
    match (car.status, moves.cmp(&ideal)) {
        (Status::Finished { .. }, Ordering::Greater) => {
            message!("review-summary", moves = moves, ideal = ideal)
        }
        (Status::Finished { .. }, Ordering::Equal) => {
            message!("review-summary-ideal", moves = moves)
        }
        (Status::Finished { .. }, Ordering::Less) => {
            message!("review-summary-boosted", moves = moves, ideal = ideal)
        }
        _ => message!("review-summary-unfinished", ideal = ideal),
    }
}

fn wording(mistake: &Mistake) -> (Message, Message) {
    let title = match mistake.turns_lost {
        Some(turns) => message!("review-lost", number = mistake.number, turns = turns),
        None => message!("review-fatal", number = mistake.number),
    };
    let way = narration::way(mistake.better_move());
    (
        title,
        if mistake.blocked {
            message!("review-blocked", way = way)
        } else {
            message!("review-better", way = way)
        },
    )
}
