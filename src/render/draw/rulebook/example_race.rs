//! Little races for the diagrams of the rules.
//!
//! An example is a straight piece of road, a few actions, and one more action that is previewed
//! as it would be in the window. The engine plays it, so a diagram cannot show what the rules forbid.

use std::mem::discriminant;
use std::sync::Arc;

use crate::base::geometry::{GridPoint, Point, Segment, Vector};
use crate::engine::rules::{
    Action, Lineup, Pencil, Player, Preset, Purchases, Race, Rules, Steering,
};
use crate::engine::track::{Course, Gate, Shape, ShapeKind, SheetSize, Token, TokenKind, Track};
use crate::render::draw::{self, Livery, Notes, Style};
use crate::render::scene::{Frame, Scene};

const SHEET: SheetSize = SheetSize { width: 22, height: 8 };
const TOP_WALL: f64 = 0.7;
const BOTTOM_WALL: f64 = 7.3;

pub struct ExampleRace {
    track: Track,
    rules: Rules,
    /// Those of every car.
    purchases: Purchases,
    played: Vec<Action>,
    previewed: Action,
}

impl ExampleRace {
    /// An empty road with a car on each of `places`.
    pub fn new(preset: Preset, places: &[(i32, i32)]) -> Self {
        let mut track = Track { size: SHEET, ..Track::default() };
        track.start.places = places.iter().map(|&(x, y)| GridPoint::new(x, y)).collect();
        let example = Self {
            track,
            rules: preset.rules(),
            purchases: Purchases::default(),
            played: Vec::new(),
            previewed: Action::Drive(Vector::ZERO),
        };
        let end = f64::from(SHEET.width);
        let road = [(0.0, TOP_WALL), (end, TOP_WALL), (end, BOTTOM_WALL), (0.0, BOTTOM_WALL)];
        example.with_shape(ShapeKind::Area, &road)
    }

    pub fn with_shape(mut self, kind: ShapeKind, points: &[(f64, f64)]) -> Self {
        let points = points.iter().map(|&(x, y)| Point::from_squares(x, y)).collect();
        let smooth = kind == ShapeKind::Island;
        self.track.shapes.push(Shape { smooth, ..Shape::straight(kind, points) });
        self
    }

    pub fn with_token(mut self, kind: TokenKind, x: i32, y: i32) -> Self {
        self.track.tokens.push(Token { at: GridPoint::new(x, y), kind });
        self
    }

    pub fn with_finish_at(mut self, x: f64) -> Self {
        let top = Point::from_squares(x, TOP_WALL);
        let bottom = Point::from_squares(x, BOTTOM_WALL);
        self.track.finish = Some(Gate::Line(Segment::new(top, bottom)));
        self
    }

    pub fn with_suggested_purchases(self) -> Self {
        Self { purchases: Purchases::suggested(&self.rules, self.rules.budget), ..self }
    }

    pub fn playing(self, actions: &[Action]) -> Self {
        Self { played: actions.to_vec(), ..self }
    }

    pub fn previewing(self, action: Action) -> Self {
        Self { previewed: action, ..self }
    }

    /// The race with the targets of the next car and the preview, and the frame that it fills.
    /// There is none if an action is illegal.
    pub fn draw(self, steering: Steering, style: Style) -> Option<(Scene, Frame)> {
        let previewed = self.previewed;
        let race = self.play(steering)?;
        let mut choices = race.choices();
        choices.retain(|choice| discriminant(&choice.action) == discriminant(&previewed));
        let chosen = choices.iter().find(|choice| choice.action == previewed)?;
        let livery = Livery::of(race.lineup(), race.state().next?).on(style.medium);
        let notes = Notes::around(&race, draw::reach(&choices), style);

        let sheet = Frame::from(SHEET.bounds());
        let mut scene = draw::race(&race, sheet, style);
        scene.append(draw::targets(race.state(), &choices, livery));
        scene.append(draw::preview(&race, chosen, livery, notes));
        // Without the sheet's two ends, the road seems to go on.
        let frame = sheet.grown(-0.2);
        Some((scene.cropped(frame), frame))
    }

    fn play(self, steering: Steering) -> Option<Race> {
        let pencils = Pencil::ALL.into_iter().take(self.track.start.places.len());
        let mut players: Vec<Player> = pencils.map(Player::new).collect();
        for player in &mut players {
            player.cars[0].purchases = self.purchases;
        }
        let course = Arc::new(Course::new(self.track));
        let lineup = Lineup::in_order(&course, Rules { steering, ..self.rules }, players).ok()?;
        let mut race = Race::new(lineup);
        for action in self.played {
            race.play(action).ok()?;
        }
        Some(race)
    }
}
