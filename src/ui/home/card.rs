//! One track on the first screen: its picture, its name, its medals, and buttons for the three
//! views. Par and the medals' targets come from a job, which starts when the card is first seen.

use std::sync::Arc;

use egui::{CursorIcon, Sense, Ui, vec2};

use crate::base::language::{Join, Message, message};
use crate::engine::rules::Rules;
use crate::engine::track::Course;
use crate::files::formats::Records;
use crate::play::progress::{Medal, MedalTargets, Profile};
use crate::render::draw::Icon;
use crate::ui::command::View;
use crate::ui::job::OnceJob;
use crate::ui::thumbnail::Thumbnail;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{medals, theme};

const MARGIN: i8 = 8;
const MEDAL_ROW_HEIGHT: f32 = 22.0;

pub struct Card {
    picture: Thumbnail,
    /// What the track's medal is filed under, once it has been needed.
    medal_key: Option<String>,
    targets: OnceJob<Option<MedalTargets>>,
}

pub struct CardText {
    pub name: Message,
    pub facts: Message,
    pub notes: Message,
    /// A line in place of par and the medals.
    pub instead_of_medals: Option<Message>,
}

impl Card {
    /// Without a course, it has an icon in place of its picture.
    pub fn new(course: Option<Arc<Course>>) -> Self {
        Self::with_picture(Thumbnail::new(course))
    }

    pub fn with_picture(picture: Thumbnail) -> Self {
        Self { picture, medal_key: None, targets: OnceJob::default() }
    }

    /// It shows the medal of `player`. Returns the view in which the track is to be opened.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        width: f32,
        text: CardText,
        player: &Profile,
    ) -> Option<View> {
        let width = width - 2.0 * f32::from(MARGIN);
        let mut view = None;
        let label = message!("home-race", track = text.name.clone());
        let card = widgets::tile(ui, &label, None, MARGIN, |ui| {
            widgets::column(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
                let picture = self.picture.show(ui, width);
                let mut earned = None;
                if ui.is_rect_visible(picture) && text.instead_of_medals.is_none() {
                    earned = self.look_up_medals(ui.ctx(), player);
                }
                if let Some(medal) = earned {
                    medals::rosette(ui, picture, Icon::Medal, medal);
                }
                ui.add_space(4.0);
                view = self.words(ui, text, earned);
            });
        });
        if card.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.get_or_insert(View::Race);
        }
        view
    }

    /// Returns the medal that has been earned here, and sees to it that the targets come.
    fn look_up_medals(&mut self, context: &egui::Context, player: &Profile) -> Option<Medal> {
        let course = Arc::clone(self.picture.course.as_ref()?);
        let key = self.medal_key.get_or_insert_with(|| Records::medal_key(&course));
        self.targets.start(context, move |keep_going| {
            MedalTargets::on(&course, &Rules::default_for(course.track()), keep_going)
        });
        self.targets.collect();
        player.medals.get(key).copied()
    }

    fn words(&self, ui: &mut Ui, text: CardText, earned: Option<Medal>) -> Option<View> {
        let CardText { name, mut facts, notes, instead_of_medals } = text;
        let targets = self.targets.get().copied().flatten();
        let is_river = self.picture.course.as_ref().is_some_and(|course| course.track().is_river());
        if let Some(targets) = targets.filter(|_| !is_river) {
            facts = Join::Facts.of(facts, message!("trial-par", moves = targets.par));
        }
        let title = |ui: &mut Ui| Text::new(name.clone()).bold().size(16.0).lines(1).show(ui);
        let view = widgets::labelled(ui, title, 58.0, |ui| buttons(ui, &name));
        Text::new(facts).size(theme::SMALL).colour(theme::ACCENT).lines(1).show(ui);
        widgets::column(ui, |ui| {
            ui.set_min_height(37.0);
            Text::new(notes).faint().lines(2).show(ui);
        });
        ui.spacing_mut().interact_size.y = MEDAL_ROW_HEIGHT;
        ui.horizontal(|ui| match (instead_of_medals, targets) {
            (Some(line), _) => Text::new(line).faint().lines(1).show(ui),
            (None, Some(targets)) => medals::targets(ui, targets, earned),
            (None, None) => _ = ui.allocate_exact_size(vec2(0.0, MEDAL_ROW_HEIGHT), Sense::hover()),
        });
        view
    }
}

fn buttons(ui: &mut Ui, name: &Message) -> Option<View> {
    let mut pressed = None;
    for (icon, label, view) in [
        (Icon::Pencil, message!("home-design", track = name.clone()), View::Design),
        (Icon::Printer, message!("home-print", track = name.clone()), View::Print),
    ] {
        if Button::icon_only(icon, label).small().pressed(ui) {
            pressed = Some(view);
        }
    }
    pressed
}
