//! The list of tracks that makes a race a championship.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::narration;
use crate::engine::track::{Course, limits};
use crate::play::GameSetup;
use crate::ui::command::{FilePurpose, Outbox};
use crate::ui::track_list::TrackList;
use crate::ui::widgets::{self, Text};

#[derive(Default)]
pub struct Series {
    pub tracks: TrackList,
    open: bool,
}

impl Series {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        first: &Course,
        setup: &mut GameSetup,
        outbox: &mut Outbox,
    ) {
        widgets::fold(ui, message!("championship-title"), &mut self.open, |ui| {
            Text::new(message!("championship-about")).faint().show(ui);
            self.tracks.show(ui, first, FilePurpose::ChampionshipTrack, outbox);
            rewards(ui, setup);
        });
    }
}

fn rewards(ui: &mut Ui, setup: &mut GameSetup) {
    if !setup.rules.garage {
        Text::new(message!("championship-no-garage")).faint().show(ui);
        return;
    }
    let places = setup.car_count();
    let rewards = &mut setup.rewards;
    widgets::switch(ui, &message!("championship-save"), &mut rewards.save_unspent);
    rewards.prizes.resize(rewards.prizes.len().max(places), 0);
    for (prize, place) in rewards.prizes.iter_mut().zip(1..=places) {
        widgets::stepper(
            ui,
            &message!("championship-prize", place = narration::place(place)),
            prize,
            0..=limits::COUNT,
            5,
        );
    }
}
