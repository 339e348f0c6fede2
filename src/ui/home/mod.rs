//! The first screen: the tracks as pictures.

mod card;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Event, Key, Ui, vec2};

use self::card::Card;
use super::command::{AppCommand, Destination, FilePurpose, Outbox, SettingsChange, View};
use super::job::LiveJob;
use super::widgets::{self, Button, Text};
use super::{keys, preferences, theme};
use crate::base::language::{Language, Message, message};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, Terrain};
use crate::engine::track::{Course, Track};
use crate::files::builtin::Builtin;
use crate::files::formats::{Content, Settings};
use crate::files::import::ImportOptions;
use crate::files::storage::{self, Opened};
use crate::render::draw::Icon;

const WIDEST: f32 = 1640.0;
const GAP: f32 = 14.0;
const NARROWEST_CARD: f32 = 228.0;

/// It is made anew for each visit, so that it shows the files as they are now.
pub struct Home {
    library: Vec<Card>,
    pars: LiveJob<(), Vec<Option<usize>>>,
    /// Those of the recent files that can still be read.
    opened: LiveJob<Vec<PathBuf>, Vec<(Opened, Arc<Course>)>>,
    recent: Vec<Card>,
}

impl Default for Home {
    fn default() -> Self {
        let library = Builtin::ALL
            .iter()
            .map(|builtin| Card::new(Arc::new(Course::new(builtin.track()))))
            .collect();
        Self { library, pars: LiveJob::default(), opened: LiveJob::default(), recent: Vec::new() }
    }
}

impl Home {
    /// `open` is the title and the view of the track that is open, if one is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: Option<(Message, View)>,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        outbox.hint = Some(message!("hint-home"));
        self.look_up(ui, settings);
        let pasted = |event: &Event| {
            if let Event::Paste(text) = event {
                Some(AppCommand::Paste(text.clone()))
            } else {
                None
            }
        };
        if keys::are_ours(ui) {
            outbox.commands.extend(ui.input(|input| input.events.iter().find_map(pasted)));
        }
        egui::CentralPanel::no_frame().frame(theme::panel(ui, 0, 0)).show(ui, |ui| {
            let room = ui.available_width() - 12.0;
            let width = (room - 40.0).min(WIDEST);
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.add_space((room - width) / 2.0);
                    ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
                        widgets::column(ui, |ui| {
                            ui.add_space(12.0);
                            heading(ui, open, outbox);
                            if !settings.welcomed {
                                welcome(ui, outbox);
                            }
                            self.gallery(ui, outbox);
                        });
                    });
                });
            });
        });
    }

    fn look_up(&mut self, ui: &Ui, settings: &Settings) {
        let courses: Vec<Arc<Course>> =
            self.library.iter().map(|card| Arc::clone(&card.course)).collect();
        self.pars.ask(ui.ctx(), (), move |(), keep_going| {
            let par = |course: &Arc<Course>| {
                let par = solver::par(
                    &Terrain::new(course),
                    &Rules::default(),
                    &mut Budget::new(Budget::QUICK, keep_going),
                );
                // Par takes no passengers aboard.
                par.proven().map(|line| line.changes.len()).filter(|_| !course.track().is_river())
            };
            courses.iter().map(par).collect()
        });
        self.opened.ask(ui.ctx(), settings.recent.clone(), |files, _| {
            let opened = files.iter().flat_map(|file| {
                storage::open(file, &ImportOptions::default(), Language::default())
            });
            opened
                .filter(|opened| opened.file.is_some())
                .map(|opened| (Arc::new(opened.course()), opened))
                .map(|(course, opened)| (opened, course))
                .collect()
        });
        if let Some(opened) =
            self.opened.answer().filter(|opened| opened.len() != self.recent.len())
        {
            self.recent = opened.iter().map(|(_, course)| Card::new(Arc::clone(course))).collect();
        }
    }

    fn gallery(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let columns =
            (((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)) as usize).clamp(1, 5);
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let mut rows =
            |ui: &mut Ui,
             title,
             count: usize,
             card: &mut dyn FnMut(&mut Ui, usize) -> Option<Destination>| {
                widgets::heading(ui, title);
                for first in (0..count).step_by(columns) {
                    ui.horizontal_top(|ui| {
                        ui.spacing_mut().item_spacing.x = GAP;
                        outbox.commands.extend(
                            (first..count.min(first + columns))
                                .filter_map(|index| card(ui, index))
                                .map(AppCommand::from),
                        );
                    });
                    ui.add_space(GAP - 6.0);
                }
            };
        if let Some(recent) = self.opened.answer().filter(|recent| !recent.is_empty()) {
            rows(ui, message!("home-recent"), recent.len().min(columns), &mut |ui, index| {
                let (opened, course) = &recent[index];
                let file = opened
                    .file
                    .as_ref()
                    .and_then(|home| home.path.file_name())
                    .unwrap_or_default()
                    .to_string_lossy();
                let kind = match opened.content {
                    Content::Game(_) => message!("kind-race"),
                    Content::Track(_) if course.track().is_circuit() => message!("kind-circuit"),
                    Content::Track(_) => message!("kind-sprint"),
                };
                let view = self.recent.get_mut(index)?.show(
                    ui,
                    width,
                    &course.track().title(),
                    kind,
                    file.as_ref().into(),
                )?;
                Some(Destination::Open(Box::new(opened.clone()), view))
            });
        }
        rows(ui, message!("home-library"), Builtin::ALL.len(), &mut |ui, index| {
            let (builtin, par) =
                (Builtin::ALL[index], self.pars.answer().and_then(|pars| pars[index]));
            let (level, (name, notes)) = (builtin.difficulty.name(), builtin.words());
            let facts = par.map_or(level.clone(), |par| {
                message!("list-facts", first = level, then = message!("trial-par", moves = par))
            });
            let by_key =
                (index == 0 && keys::pressed(ui, keys::plain(Key::Enter))).then_some(View::Race);
            let view = self.library[index].show(ui, width, &name, facts, notes).or(by_key)?;
            Some(Destination::track(builtin.track_in(widgets::language(ui.ctx())), view))
        });
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.opened.is_pending()
    }
}

fn heading(ui: &mut Ui, open: Option<(Message, View)>, outbox: &mut Outbox) {
    ui.horizontal(|ui| {
        ui.set_height(44.0);
        widgets::icon(ui, Icon::ChequeredFlag, 34.0, theme::INK);
        Text::new(message!("app-name")).bold().size(28.0).lines(1).show(ui);
        widgets::from_end(ui, |ui| {
            preferences::button(ui, outbox);
            if Button::new(message!("rules"))
                .icon(Icon::Book)
                .quiet()
                .shortcut(keys::plain(Key::F1))
                .pressed(ui)
            {
                outbox.post(AppCommand::ShowRules);
            }
            if Button::new(message!("home-learn"))
                .icon(Icon::Cap)
                .quiet()
                .shortcut(keys::plain(Key::L))
                .pressed(ui)
            {
                outbox.post(AppCommand::ShowLessons);
            }
            ui.add_space(4.0);
            widgets::from_start(ui, |ui| {
                ui.add_space(12.0);
                Text::new(message!("home-tagline")).colour(theme::FAINT_INK).lines(1).show(ui);
            });
        });
    });
    ui.horizontal(|ui| {
        let new =
            Button::new(message!("home-new")).icon(Icon::NewFile).shortcut(keys::command(Key::N));
        let new = if open.is_some() { new } else { new.primary() };
        if let Some((title, view)) = open {
            crate::ui::top_bar::tab_keys(ui, outbox);
            let short: String = widgets::say(ui.ctx(), &title).chars().take(24).collect();
            if Button::new(message!("home-continue", track = short))
                .icon(Icon::Play)
                .primary()
                .pressed(ui)
            {
                outbox.post(AppCommand::Show(view));
            }
        }
        if new.pressed(ui) {
            outbox.post(Destination::track(Track::default(), View::Design));
        }
        if Button::new(message!("home-surprise"))
            .icon(Icon::Dice)
            .shortcut(keys::plain(Key::S))
            .pressed(ui)
        {
            outbox.post(AppCommand::Surprise(None));
        }
        if Button::new(message!("open"))
            .icon(Icon::OpenFolder)
            .shortcut(keys::command(Key::O))
            .pressed(ui)
        {
            outbox.post(AppCommand::Choose(FilePurpose::Open));
        }
    });
}

fn welcome(ui: &mut Ui, outbox: &mut Outbox) {
    ui.add_space(4.0);
    theme::card(ui).fill(theme::CHOSEN.of(ui)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.set_height(theme::CONTROL_HEIGHT);
            widgets::icon(ui, Icon::Cap, 26.0, theme::ACCENT);
            Text::new(message!("home-welcome")).bold().lines(1).show(ui);
            widgets::from_end(ui, |ui| {
                if Button::new(message!("home-welcome-no")).quiet().pressed(ui) {
                    outbox.post(AppCommand::Remember(SettingsChange::Welcomed));
                }
                if Button::new(message!("home-welcome-yes")).primary().pressed(ui) {
                    outbox.post(AppCommand::ShowLessons);
                }
            });
        });
    });
}
