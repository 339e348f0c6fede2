//! The daily track's screen: a time trial, with the day's best result to copy in its top bar.
//!
//! The track is made in a job. The day is fixed when the screen opens, so a race that runs past
//! midnight counts for the day that it began on.

use std::sync::Arc;
use std::time::SystemTime;

use egui::{Key, Sense, Ui, Vec2};

use crate::base::language::{Message, message};
use crate::engine::track::Course;
use crate::files::formats::Records;
use crate::play::daily::{self, DailyResult, Day, Stretch};
use crate::play::progress::{Profile, ProfileChange};
use crate::play::{Coaching, Ghost};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::job::OnceJob;
use crate::ui::race::{HostedEvent, HostedRace};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, page, theme};

const SQUARE_SIDE: f32 = 11.0;

pub struct DailyScreen {
    day: Day,
    course: OnceJob<Result<Arc<Course>, Message>>,
    hosted: Option<HostedRace>,
    /// The result of the race that has just ended.
    result: OnceJob<Option<DailyResult>>,
    coaching: Coaching,
}

impl DailyScreen {
    pub fn new(coaching: Coaching) -> Self {
        Self {
            day: Day::at(SystemTime::now()),
            course: OnceJob::default(),
            hosted: None,
            result: OnceJob::default(),
            // The ghost of par would give the day's answer away.
            coaching: Coaching { ghost: Ghost::Best, ..coaching },
        }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        let player = records.roster.current();
        self.store_result(player, outbox);
        let day = self.day;
        let Some(hosted) = &mut self.hosted else {
            return self.wait_for_track(ui, player, outbox);
        };
        let mut copies = false;
        let best = player.daily.on(day);
        let event = hosted.show(ui, day.title(), &mut self.coaching, records, outbox, |ui| {
            copies = best.is_some_and(|best| show_result(ui, best));
        });
        if let Some(best) = best.filter(|_| copies) {
            ui.ctx().copy_text(best.to_share(widgets::language(ui.ctx())));
            outbox.post(AppCommand::Tell(message!("daily-copied")));
        }
        match event {
            Some(HostedEvent::Ended(finished)) => {
                self.result = OnceJob::default();
                self.result
                    .start(ui.ctx(), move |keep_going| DailyResult::of(day, &finished, keep_going));
            }
            Some(HostedEvent::Again) => {
                self.hosted = None;
                ui.ctx().request_repaint();
            }
            Some(HostedEvent::Leave | HostedEvent::Onward) => outbox.post(AppCommand::ShowHome),
            None => {}
        }
    }

    /// Begins the race as soon as there is a track.
    fn wait_for_track(&mut self, ui: &mut Ui, player: &Profile, outbox: &mut Outbox) {
        let day = self.day;
        let language = widgets::language(ui.ctx());
        self.course.start(ui.ctx(), move |_| Ok(Arc::new(Course::new(day.track(language)?))));
        self.course.collect();
        let status = match &self.course {
            OnceJob::Done(Ok(course)) => match daily::begin(course, player) {
                Ok(game) => {
                    self.hosted = Some(HostedRace::new(game, message!("home"), Icon::Home));
                    ui.ctx().request_repaint();
                    message!("daily-making")
                }
                Err(cause) => cause.into(),
            },
            OnceJob::Done(Err(cause)) => cause.clone(),
            OnceJob::Failed => message!("job-failed"),
            OnceJob::Unasked | OnceJob::Pending(_) => message!("daily-making"),
        };
        super::top_bar(ui, day.title(), outbox, |_| {});
        page::show(ui, |ui| Text::new(status).show(ui));
    }

    fn store_result(&mut self, player: &Profile, outbox: &mut Outbox) {
        self.result.collect();
        if let OnceJob::Done(result) = &mut self.result
            && let Some(result) = result.take()
        {
            super::change_profile(player, ProfileChange::Daily(result), outbox);
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.result.is_pending() || self.hosted.as_ref().is_none_or(HostedRace::is_working)
    }
}

/// Fills the top bar from its end. Returns whether the result is to be copied.
fn show_result(ui: &mut Ui, result: &DailyResult) -> bool {
    let copy = Button::new(message!("daily-copy")).icon(Icon::Copy).primary();
    let copies = copy.shortcut(keys::plain(Key::C)).pressed(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for stretch in result.stretches.iter().rev() {
            let colour = match stretch {
                Stretch::Flawless => theme::SUCCESS,
                Stretch::LostTime => theme::GOLD,
                Stretch::Crashed => theme::DANGER,
            };
            let (square, _) = ui.allocate_exact_size(Vec2::splat(SQUARE_SIDE), Sense::hover());
            ui.painter().rect_filled(square, 2.0, colour.of(ui));
        }
    });
    Text::new(result.summary()).size(theme::SMALL).lines(1).show(ui);
    copies
}
