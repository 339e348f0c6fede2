//! Little races for the rules' diagrams. The engine plays them, so a diagram cannot be wrong.

use std::mem::discriminant;
use std::sync::Arc;

use crate::base::geometry::{GridPoint, Point, Segment};
use crate::engine::rules::{
    Action, Lineup, Pencil, Player, Preset, Purchases, Race, Rules, Steering,
};
use crate::engine::track::{Course, Gate, Shape, ShapeKind, SheetSize, Token, TokenKind, Track};
use crate::render::draw::{self, Livery, Style};
use crate::render::scene::{Frame, Scene};

/// A straight piece of road with cars on it.
pub struct Stage {
    track: Track,
    rules: Rules,
    purchases: Purchases,
}

impl Stage {
    const SIZE: SheetSize = SheetSize { width: 22, height: 8 };

    pub fn new(preset: Preset, places: &[(i32, i32)]) -> Self {
        let mut track = Track { size: Self::SIZE, ..Track::default() };
        track.start.places = places.iter().map(|&(x, y)| GridPoint::new(x, y)).collect();
        let stage = Self { track, rules: preset.rules(), purchases: Purchases::default() };
        stage.shape(ShapeKind::Area, &[(0.0, 0.7), (22.0, 0.7), (22.0, 7.3), (0.0, 7.3)])
    }

    pub fn shape(mut self, kind: ShapeKind, points: &[(f64, f64)]) -> Self {
        let points = points.iter().map(|&(x, y)| Point::from_squares(x, y)).collect();
        self.track
            .shapes
            .push(Shape { smooth: kind == ShapeKind::Island, ..Shape::straight(kind, points) });
        self
    }

    pub fn token(mut self, kind: TokenKind, x: i32, y: i32) -> Self {
        self.track.tokens.push(Token { at: GridPoint::new(x, y), kind });
        self
    }

    pub fn finish_at(mut self, x: f64) -> Self {
        self.track.finish = Some(Gate::Line(Segment::new(
            Point::from_squares(x, 0.7),
            Point::from_squares(x, 7.3),
        )));
        self
    }

    pub fn steered(mut self, steering: Steering) -> Self {
        self.rules.steering = steering;
        self
    }

    pub fn armed(self) -> Self {
        Self { purchases: Purchases::suggested(&self.rules, self.rules.budget), ..self }
    }

    /// The race after `actions`, with the targets of the next car and a preview of `shown`.
    pub fn draw(self, actions: &[Action], shown: Action, style: Style) -> Option<(Scene, Frame)> {
        let mut players: Vec<Player> =
            Pencil::ALL.into_iter().take(self.track.start.places.len()).map(Player::new).collect();
        for player in &mut players {
            player.cars[0].purchases = self.purchases;
        }
        let mut race = Race::new(
            Lineup::in_order(&Arc::new(Course::new(self.track)), self.rules, players).ok()?,
        );
        actions.iter().try_for_each(|&action| race.play(action)).ok()?;

        let mut choices = race.choices();
        choices.retain(|choice| discriminant(&choice.action) == discriminant(&shown));
        let livery = Livery::of(race.lineup(), race.state().next?);
        let frame = Frame::from(Self::SIZE.bounds());
        let mut scene = draw::race(&race, frame, style);
        scene.append(draw::targets(race.state(), &choices, livery));
        let chosen = choices.iter().find(|choice| choice.action == shown)?;
        scene.append(draw::preview(
            &race,
            chosen,
            livery,
            draw::Notes::around(&race, draw::reach(&choices), style),
        ));
        // Without the sheet's two ends, the road seems to go on.
        let frame = frame.grown(-0.2);
        Some((scene.cropped(frame), frame))
    }
}
