//! The part of the set-up that makes a race a championship: more tracks, and prize money.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::narration;
use crate::engine::track::{Course, limits};
use crate::play::GameSetup;
use crate::ui::command::{FilePurpose, Outbox};
use crate::ui::track_list::TrackList;
use crate::ui::widgets::{self, Text};

#[derive(Default)]
pub struct ChampionshipForm {
    pub tracks: TrackList,
    is_open: bool,
}

impl ChampionshipForm {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        first: &Course,
        setup: &mut GameSetup,
        outbox: &mut Outbox,
    ) {
        widgets::fold(ui, message!("championship-title"), &mut self.is_open, |ui| {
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
    widgets::switch(ui, &message!("championship-behind"), &mut rewards.helps_those_behind);
    rewards.prizes.resize(rewards.prizes.len().max(places), 0);
    for (prize, place) in rewards.prizes.iter_mut().zip(1..=places) {
        let label = if rewards.helps_those_behind {
            message!("championship-help", place = place)
        } else {
            message!("championship-prize", place = narration::place(place))
        };
        widgets::stepper(ui, &label, prize, 0..=limits::COUNT, 5);
    }
}
