//! The big screen of a ghost race: everyone's trail on one sheet, and the live table.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::{Lineup, Race};
use crate::play::Command;
use crate::play::room::{Room, Run};
use crate::render::draw::{self, Icon};
use crate::ui::canvas::{CachedScene, Camera, Panning, SameArc};
use crate::ui::medals::Prize;
use crate::ui::race::GiveUp;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

const PANEL_WIDTH: f32 = 340.0;
const ROW_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct GhostBoard {
    camera: Camera,
    sheet: CachedScene<SameArc<Lineup>>,
    /// By the room's revision.
    runs: CachedScene<u64>,
    is_asking_to_end: bool,
}

impl GhostBoard {
    /// Returns a command for all the races.
    pub fn show(&mut self, ui: &mut Ui, room: &Room) -> Option<Command> {
        let runs = room.runs();
        let command = widgets::side_panel(ui, "ghosts", PANEL_WIDTH, |ui| {
            let command = widgets::foot(ui, "ghost buttons", |ui| self.button(ui, room));
            let finished = runs.iter().filter(|run| run.place.is_some()).count();
            let title = message!("ghosts-finished", finished = finished, joined = runs.len());
            Text::new(title).bold().size(theme::HEADING).show(ui);
            if let Some(words) = room.winners() {
                Prize { icon: Icon::Trophy, colour: theme::GOLD, words }.show(ui);
            }
            widgets::scrolled(ui, |ui| table(ui, &runs));
            command
        });
        egui::CentralPanel::no_frame().show(ui, |ui| self.sheet(ui, room, &runs));
        command
    }

    fn button(&mut self, ui: &mut Ui, room: &Room) -> Option<Command> {
        let width = ui.available_width();
        if (0..room.table_count()).all(|table| !room.is_playing(table)) {
            self.is_asking_to_end = false;
            let again = Button::new(message!("results-rematch")).icon(Icon::Again).primary();
            return again.wide(width).pressed(ui).then_some(Command::Rematch);
        }
        let end = GiveUp::EndRace;
        self.is_asking_to_end |= Button::new(end.label()).icon(end.icon()).wide(width).pressed(ui);
        if !self.is_asking_to_end {
            return None;
        }
        let is_confirmed = end.confirm(ui, room.common_game())?;
        self.is_asking_to_end = false;
        is_confirmed.then(|| end.command())
    }

    fn sheet(&mut self, ui: &mut Ui, room: &Room, runs: &[Run]) {
        let start = room.common_game().race();
        let lineup = start.lineup();
        let bounds = lineup.course().track().size.bounds().into();
        self.camera.show(ui, bounds, Panning::AnyDrag, |_, view| {
            let sheet = || draw::ghost_sheet(start, bounds, view.style());
            self.sheet.paint(&view.painter, view.placement, SameArc::of(lineup), sheet);
            self.runs.paint(&view.painter, view.placement, room.revision(), || {
                let races: Vec<(usize, &Race)> = runs.iter().map(|it| (it.seat, it.race)).collect();
                draw::ghost_race(&races)
            });
        });
    }
}

fn table(ui: &mut Ui, runs: &[Run]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    for run in runs {
        ui.horizontal(|ui| {
            let is_boat = run.race.lineup().rules().riverboat;
            let car = draw::car_badge(draw::ghost_livery(run.seat, run.race), is_boat);
            widgets::badge(ui, &car, 1.8, ROW_HEIGHT);
            widgets::from_end(ui, |ui| {
                let colour = if run.place.is_some() { theme::SUCCESS } else { theme::FAINT_INK };
                Text::new(run.status()).size(theme::SMALL).colour(colour).lines(1).show(ui);
                widgets::from_start(ui, |ui| Text::new(run.name()).bold().lines(1).show(ui));
            });
        });
    }
}
