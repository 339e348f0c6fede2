//! All that a phone shows, worked out by the host.
//!
//! The page holds no rules and no words. It is sent the drawing, the sentences in the guest's
//! language, and each thing that can be tapped together with the action that it stands for.
//! `assets/page/view.d.ts` has the same shapes as types. They may change with any release, since
//! the page comes from the same program.

mod aims;
mod garage;
mod lists;
mod marks;
mod words;

use serde_json::{Value, json};

use super::state;
use crate::base::language::{Join, Language, Message, Reader, message};
use crate::engine::rules::{Action, Race};
use crate::files::formats;
use crate::play::room::{Absence, Room, Stage, Wish};
use crate::play::{Command, Game, Phase};
use crate::render::draw::{self, Icon, Livery, Medium, Notes, Style};
use crate::render::scene::{Frame, Scene};

/// The font size of notes on the sheet, in squares. A phone shows a square large.
const NOTE_SIZE: f32 = 0.34;

/// Someone who looks at a room.
struct Viewer<'a> {
    room: &'a Room,
    /// A spectator has none.
    seat: Option<usize>,
    table: usize,
    game: &'a Game,
    language: Language,
}

/// It tells whether the [`sheet`] has changed.
pub fn sheet_number(room: &Room) -> u64 {
    room.common_game().race_number() as u64
}

/// What stays the same all through a race: the track, and the page's own words.
pub fn sheet(room: &Room, language: Language) -> Value {
    let lineup = room.common_game().lineup();
    let size = lineup.course().track().size;
    let bounds: Frame = size.bounds().into();
    json!({
        "number": sheet_number(room),
        "size": [size.width, size.height],
        "marks": marks::of(&draw::race_sheet(lineup, bounds, Style::new(Medium::Screen, language))),
        "words": words::of(language),
    })
}

pub fn view(room: &Room, seat: Option<usize>, language: Language) -> Value {
    let table = room.table_of(seat);
    let viewer = Viewer { room, seat, table, game: room.game(table), language };
    let own_car = viewer.own_car();
    let followed = own_car.map(|car| viewer.game.race().state().cars[car]);
    let followed = followed.filter(|car| car.is_racing() && viewer.stage() == Stage::Racing);
    json!({
        "revision": room.revision_for(seat),
        "sheet": sheet_number(room),
        "phase": state::phase(viewer.stage()),
        "isSeated": seat.is_some(),
        "canJoin": seat.is_none() && room.has_free_seat(),
        "isOwnTurn": viewer.is_own_turn(),
        "headline": viewer.say(&viewer.headline()),
        "caption": viewer.say(&viewer.caption()),
        "remark": viewer.remark().map(|remark| viewer.say(&remark)),
        "notice": viewer.notice().map(|notice| viewer.say(&notice)),
        "badge": own_car.map(|car| viewer.badge(Livery::of(viewer.game.lineup(), car))),
        "follow": followed.map(|car| json!([[car.at.x, car.at.y], [car.velocity.x, car.velocity.y]])),
        "marks": marks::of(&viewer.scene()),
        "aims": aims::of(&viewer),
        "garage": garage::of(&viewer),
        "buttons": viewer.buttons(),
        "lists": lists::of(&viewer),
    })
}

impl Viewer<'_> {
    fn say(&self, message: &Message) -> String {
        self.language.say_for(Reader { touches: true, ..Reader::default() }, message)
    }

    fn style(&self) -> Style {
        Style { note_size: NOTE_SIZE, ..Style::new(Medium::Screen, self.language) }
    }

    fn badge(&self, livery: Livery) -> Value {
        marks::of(&draw::car_badge(livery, self.game.lineup().rules().riverboat))
    }

    /// A spectator of a ghost race sees it as going on while anyone is racing.
    fn stage(&self) -> Stage {
        if self.seat.is_some() || !self.room.is_ghost_race() || !self.room.has_begun() {
            return self.room.stage(self.table);
        }
        let is_on = (0..self.room.table_count()).any(|table| self.room.is_playing(table));
        if is_on { Stage::Racing } else { Stage::Over }
    }

    fn is_own_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.room.awaits(seat))
    }

    fn is_replaced(&self) -> bool {
        self.seat.is_some_and(|seat| self.room.seats()[seat].absence == Some(Absence::Replaced))
    }

    /// Whether the whole class is shown, and not one's own race.
    fn sees_all_ghosts(&self) -> bool {
        self.room.is_ghost_race() && (self.seat.is_none() || !self.room.is_playing(self.table))
    }

    fn own_player(&self) -> Option<usize> {
        self.game.player_with(self.room.seats()[self.seat?].pencil)
    }

    /// The one that is to move, or else the first that is still racing.
    fn own_car(&self) -> Option<usize> {
        let state = self.game.race().state();
        let cars = self.game.lineup().cars_of(self.own_player()?);
        cars.min_by_key(|&car| (self.game.current_car() != Some(car), !state.cars[car].is_racing()))
    }

    fn headline(&self) -> Message {
        let has_one_car = |player| self.game.lineup().cars_of(player).count() == 1;
        match self.stage() {
            Stage::Lobby if self.room.is_ghost_race() => message!("guest-waiting-for-host"),
            Stage::Lobby => message!("guest-waiting"),
            _ if self.sees_all_ghosts() && self.seat.is_none() => {
                self.room.winners().unwrap_or(message!("ghosts-title"))
            }
            Stage::Shopping if self.is_own_turn() => message!("guest-your-garage"),
            Stage::Racing if self.is_own_turn() && self.own_player().is_some_and(has_one_car) => {
                message!("guest-your-turn")
            }
            _ => self.game.turn_title(),
        }
    }

    fn caption(&self) -> Message {
        let mut facts = vec![self.game.lineup().course().track().title()];
        if self.stage() == Stage::Racing && !self.sees_all_ghosts() {
            facts.insert(0, message!("race-round", round = self.game.race().state().round));
        }
        if let Some(series) = self.game.championship() {
            let number = series.race_number();
            let count = series.race_count();
            facts.push(message!("championship-race", number = number, count = count));
        }
        Message::joined(facts, Join::Facts).unwrap_or(message!("app-name"))
    }

    fn notice(&self) -> Option<Message> {
        self.room.has_missed_turn(self.seat?).then(|| message!("guest-missed-turn"))
    }

    /// What to know while there is nothing to aim at.
    fn remark(&self) -> Option<Message> {
        let Some(seat) = self.seat else {
            return (!self.room.has_free_seat()).then(|| message!("guest-watching"));
        };
        let is_ready = self.room.seats()[seat].guest().is_some_and(|guest| guest.is_ready);
        match self.stage() {
            Stage::Lobby => Some(message!("guest-seated")),
            Stage::Over if is_ready => Some(message!("guest-waiting")),
            Stage::Over if self.room.takes_votes() || self.room.options.is_unattended => None,
            Stage::Over if self.game.is_over() => Some(message!("guest-host-may-repeat")),
            Stage::Over => Some(message!("guest-host-goes-on")),
            _ if self.is_replaced() => Some(message!("guest-replaced")),
            _ if self.is_own_turn() => None,
            _ => Some(message!("guest-wait-for-turn")),
        }
    }

    fn scene(&self) -> Scene {
        if self.sees_all_ghosts() {
            let runs = self.room.runs();
            let races: Vec<(usize, &Race)> = runs.iter().map(|run| (run.seat, run.race)).collect();
            return draw::ghost_race(&races);
        }
        let race = self.game.race();
        // A car that has yet to pick its place is not on the track.
        let cars = match self.game.phase() {
            Phase::Placing { car } => car,
            Phase::Shopping { .. } | Phase::Racing => race.lineup().car_count(),
        };
        let reach = if self.is_own_turn() { draw::reach(&race.choices()) } else { None };
        let mut scene = draw::trails(race);
        scene.append(draw::latest(race, cars, 1.0, &mut Notes::around(race, reach, self.style())));
        scene
    }

    fn buttons(&self) -> Vec<Value> {
        let button = |label: Message, icon: Icon, wish: Wish| {
            let action = formats::write_wish(&wish);
            json!({"label": self.say(&label), "icon": icon.character(), "action": action})
        };
        let Some(guest) = self.seat.and_then(|seat| self.room.seats()[seat].guest()) else {
            return Vec::new();
        };
        if self.is_replaced() {
            return vec![button(message!("guest-come-back"), Icon::Person, Wish::ComeBack)];
        }
        if self.room.takes_votes() && !guest.is_ready {
            return vec![if self.game.is_over() {
                button(message!("results-rematch"), Icon::Again, Wish::RaceAgain)
            } else {
                button(message!("results-next"), Icon::Play, Wish::RaceAgain)
            }];
        }
        let car = self.game.race().state().next;
        let Some(car) = car.filter(|_| self.is_own_turn() && self.stage() == Stage::Racing) else {
            return Vec::new();
        };
        let wish = Wish::Give(Command::Play(Action::Retire));
        let mut retire = button(message!("race-retire"), Icon::Exit, wish);
        retire["question"] = json!({
            "title": self.say(&message!("race-retire-title", car = self.game.lineup().car_name(car))),
            "detail": self.say(&message!("race-retire-detail")),
            "yes": self.say(&message!("race-retire-yes")),
        });
        vec![retire]
    }
}
