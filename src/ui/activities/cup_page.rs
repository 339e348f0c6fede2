//! The list of cups, and the page of one: its idea, its three races, its rivals and its prizes.
//!
//! A cup that is not open yet can be looked at all the same, to see what is coming.

use egui::{CursorIcon, Key, Ui, vec2};

use crate::base::language::{Join, Message, message};
use crate::engine::rules::narration;
use crate::files::builtin::Builtin;
use crate::play::career::{Career, CareerRace, Cup, prize_for};
use crate::play::progress::{Medal, Profile};
use crate::render::draw::Icon;
use crate::ui::command::Outbox;
use crate::ui::page::{self, Columns};
use crate::ui::thumbnail::Thumbnail;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, medals, theme};

const LIST_WIDTH: f32 = 230.0;
const MIN_CARD_WIDTH: f32 = 170.0;
const CARD_MARGIN: i8 = 8;

pub struct CupPage {
    cup: Cup,
    races: Vec<RaceCard>,
}

struct RaceCard {
    race: CareerRace,
    name: Message,
    picture: Thumbnail,
}

impl CupPage {
    pub fn new(cup: Cup) -> Self {
        let card = |race: CareerRace| {
            let builtin = Builtin::find(race.track())?;
            let picture = Thumbnail::of_built_in(builtin);
            Some(RaceCard { race, name: builtin.words().0, picture })
        };
        Self { cup, races: cup.races().filter_map(card).collect() }
    }

    /// Returns the race that is to begin.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        player: &Profile,
        outbox: &mut Outbox,
    ) -> Option<CareerRace> {
        outbox.hint = Some(message!("hint-career"));
        let career = &player.career;
        let title = message!("career-of", player = player.title());
        super::top_bar(ui, title, outbox, |ui| {
            Text::new(message!("career-money", money = career.money())).bold().lines(1).show(ui);
            widgets::icon(ui, Icon::Coins, 22.0, theme::GOLD);
        });
        let list = |ui: &mut Ui| widgets::scrolled(ui, |ui| self.list(ui, career));
        if let Some(cup) = widgets::tool_panel(ui, LIST_WIDTH, list) {
            *self = Self::new(cup);
        }
        let mut wanted = None;
        page::show(ui, |ui| {
            self.heading(ui, career);
            let clicked = self.cards(ui, career);
            self.field(ui);
            ui.add_space(8.0);
            wanted = self.start_button(ui, career).or(clicked);
        });
        wanted
    }

    /// Returns the cup that is picked.
    fn list(&self, ui: &mut Ui, career: &Career) -> Option<Cup> {
        let mut picked = None;
        for cup in Cup::ALL {
            let (icon, colour) = match career.trophy(cup) {
                Some(medal) => (Icon::Trophy, medals::colour(medal)),
                None if career.is_open(cup) => (Icon::ChequeredFlag, theme::ACCENT),
                None => (Icon::Lock, theme::RULE),
            };
            let name = cup.words().0;
            let tile = widgets::tile(ui, &name, Some(cup == self.cup), 8, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    widgets::icon(ui, icon, 26.0, colour);
                    Text::new(name.clone()).bold().lines(1).show(ui);
                });
            });
            if tile.clicked() {
                picked = Some(cup);
            }
        }
        picked
    }

    fn heading(&self, ui: &mut Ui, career: &Career) {
        let (name, idea) = self.cup.words();
        ui.horizontal(|ui| {
            Text::new(name).bold().size(26.0).lines(1).show(ui);
            if let Some(medal) = career.trophy(self.cup) {
                widgets::icon(ui, Icon::Trophy, 30.0, medals::colour(medal));
                Text::new(trophy_name(medal)).bold().lines(1).show(ui);
            }
        });
        widgets::column(ui, |ui| {
            ui.set_min_height(48.0);
            Text::new(idea).show(ui);
        });
    }

    fn cards(&mut self, ui: &mut Ui, career: &Career) -> Option<CareerRace> {
        let mut clicked = None;
        let columns = Columns::fitting(ui, MIN_CARD_WIDTH, self.races.len());
        columns.show(ui, self.races.len(), |ui, index| {
            let card = &mut self.races[index];
            if card.show(ui, columns.width, career) {
                clicked = Some(card.race);
            }
        });
        clicked
    }

    /// The rivals, and what beating them is worth.
    fn field(&self, ui: &mut Ui) {
        let rivals = self.cup.rivals().into_iter().filter_map(|rival| {
            let level = message!("driver-level", level = rival.driver.skill()?.level());
            Some(message!("career-rival", name = rival.name, level = level))
        });
        if let Some(rivals) = Message::joined(rivals, Join::Facts) {
            let rivals = message!("career-rivals", rivals = rivals);
            widgets::note(ui, Icon::Robot, theme::FAINT_INK, rivals);
        }
        let [first, second, third] = [1, 2, 3].map(|place| prize_for(Some(place)));
        let prizes = message!("career-prizes", first = first, second = second, third = third);
        widgets::note(ui, Icon::Coins, theme::FAINT_INK, prizes);
        widgets::note(ui, Icon::Trophy, theme::FAINT_INK, message!("career-trophies"));
    }

    /// It starts the race with the worst place so far.
    fn start_button(&self, ui: &mut Ui, career: &Career) -> Option<CareerRace> {
        if !career.is_open(self.cup) {
            widgets::note(ui, Icon::Lock, theme::CAUTION, message!("career-locked"));
            return None;
        }
        let place = |card: &&RaceCard| career.place(card.race).unwrap_or(usize::MAX);
        let card = self.races.iter().rev().max_by_key(place)?;
        let label = message!("career-start", track = card.name.clone());
        let button = Button::new(label).icon(Icon::ChequeredFlag).primary().wide(260.0);
        button.shortcut(keys::plain(Key::Enter)).pressed(ui).then_some(card.race)
    }
}

impl RaceCard {
    /// Returns whether it was clicked.
    fn show(&mut self, ui: &mut Ui, width: f32, career: &Career) -> bool {
        let width = width - 2.0 * f32::from(CARD_MARGIN);
        let label = message!("home-race", track = self.name.clone());
        let place = career.place(self.race);
        let content = |ui: &mut Ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            let picture = self.picture.show(ui, width);
            if let Some(medal) = career.podium(self.race) {
                medals::rosette(ui, picture, Icon::Trophy, medal);
            }
            let number = self.race.index + 1;
            let name = message!("championship-entry", number = number, track = self.name.clone());
            Text::new(name).bold().size(16.0).lines(1).show(ui);
            let result = match place {
                Some(place) => message!("career-best-place", place = narration::place(place)),
                None => message!("career-not-raced"),
            };
            Text::new(result).faint().lines(1).show(ui);
        };
        let card = ui.add_enabled_ui(career.is_open(self.race.cup), |ui| {
            widgets::tile(ui, &label, None, CARD_MARGIN, |ui| widgets::column(ui, content))
        });
        card.inner.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

pub fn trophy_name(medal: Medal) -> Message {
    match medal {
        Medal::Gold => message!("career-trophy-gold"),
        Medal::Silver => message!("career-trophy-silver"),
        Medal::Bronze => message!("career-trophy-bronze"),
    }
}
