//! Medals as the window shows them: on a card, beside a result, and counted for a player.
//!
//! One that has been earned is solid, and one that is still to be won is an outline. Each also has
//! its name in words, since the three differ only in colour.

use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Ui, Vec2, vec2};

use super::theme::{self, ThemeColour};
use super::widgets::{self, Text};
use crate::base::language::{Message, message};
use crate::play::progress::{Medal, MedalTargets, Profile};
use crate::render::draw::Icon;
use crate::render::scene::Face;

const SMALL_SIZE: f32 = 16.0;
const PRIZE_SIZE: f32 = 44.0;
const ROSETTE_RADIUS: f32 = 19.0;

/// What a race has won.
pub struct Prize {
    pub icon: Icon,
    pub colour: ThemeColour,
    pub words: Message,
}

impl Prize {
    pub fn show(&self, ui: &mut Ui) {
        theme::card(ui).inner_margin(8).stroke((2.0, self.colour.of(ui))).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                let (place, _) = ui.allocate_exact_size(Vec2::splat(PRIZE_SIZE), Sense::hover());
                let font = (Face::SolidIcons, PRIZE_SIZE);
                paint(ui, place.center(), self.icon, font, self.colour.of(ui));
                Text::new(self.words.clone()).bold().size(16.0).show(ui);
            });
        });
    }
}

pub fn colour(medal: Medal) -> ThemeColour {
    match medal {
        Medal::Gold => theme::GOLD,
        Medal::Silver => theme::SILVER,
        Medal::Bronze => theme::BRONZE,
    }
}

/// Adds to a row each medal with the moves that it takes.
pub fn targets(ui: &mut Ui, targets: MedalTargets, earned: Option<Medal>) {
    for medal in Medal::ALL {
        let moves = targets.moves_for(medal);
        let words = message!("medal-target", medal = medal.name(), moves = moves);
        numbered(ui, medal, earned >= Some(medal), moves.into(), words);
    }
}

/// Adds to a row how many of each a player has, leaving out what they have none of.
pub fn counts(ui: &mut Ui, profile: &Profile) {
    for medal in Medal::ALL {
        let count = profile.medal_count(medal);
        if count > 0 {
            let words = message!("medal-count", medal = medal.name(), count = count);
            numbered(ui, medal, true, count.into(), words);
        }
    }
}

/// Pins a medal or a trophy to the corner of a `picture`.
pub fn rosette(ui: &Ui, picture: Rect, icon: Icon, medal: Medal) {
    let centre = picture.right_top() + vec2(-1.0, 1.0) * (ROSETTE_RADIUS + 4.0);
    let colour = colour(medal).of(ui);
    ui.painter().circle(centre, ROSETTE_RADIUS, theme::CARD.of(ui), (2.0, colour));
    paint(ui, centre, icon, (Face::SolidIcons, ROSETTE_RADIUS * 1.35), colour);
}

fn numbered(ui: &mut Ui, medal: Medal, is_earned: bool, number: Message, words: Message) {
    let number = Text::new(number).faint().lay_out(ui, f32::INFINITY);
    let size = vec2(SMALL_SIZE + number.size().x + 8.0, SMALL_SIZE + 4.0);
    let (place, response) = ui.allocate_exact_size(size, Sense::hover());
    let start = if widgets::is_mirrored(ui) { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let icon = start.align_size_within_rect(Vec2::splat(SMALL_SIZE), place);
    let face = if is_earned { Face::SolidIcons } else { Face::Icons };
    paint(ui, icon.center(), Icon::Medal, (face, SMALL_SIZE), colour(medal).of(ui));
    let inside = place.shrink2(vec2(6.0, 0.0));
    let text = start.flipped_x().align_size_within_rect(number.size(), inside);
    widgets::paint_text(ui.painter(), text.min, number);
    widgets::describe(&response, Role::Label, &words, Some(is_earned));
    widgets::with_tooltip(response, words);
}

fn paint(ui: &Ui, centre: Pos2, icon: Icon, (face, size): (Face, f32), colour: Color32) {
    let font = theme::font(face, size);
    ui.painter().text(centre, Align2::CENTER_CENTER, icon.character(), font, colour);
}
