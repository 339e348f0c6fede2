//! The track, the rules and the coaching of each lesson.
//!
//! Most are one straight road from west to east, with what the lesson is about put in the way.

use std::sync::Arc;

use super::Lesson;
use crate::base::geometry::{Bounds, GridPoint, Point, Segment};
use crate::engine::rules::{Lineup, Pencil, Player, Preset, SetupError, ShopItem};
use crate::engine::track::{Course, Gate, Shape, ShapeKind, SheetSize, Token, TokenKind, Track};
use crate::play::{Coaching, Game};

impl Lesson {
    pub fn game(self) -> Result<Game, SetupError> {
        let mut players = vec![Player::new(Pencil::Red)];
        let preset = match self {
            Self::Boosts => Preset::Advanced,
            Self::Weapons => {
                players[0].cars[0].purchases.0[ShopItem::Missile] = 3;
                players[0].cars[0].purchases.0[ShopItem::Armour] = 2;
                players.push(Player::new(Pencil::Blue));
                Preset::Agent
            }
            _ => Preset::Beginner,
        };
        let course = Arc::new(Course::new(self.track()));
        let lineup = Lineup::in_order(&course, preset.rules(), players)?;
        Ok(Game::practice(lineup))
    }

    pub fn coaching(self) -> Coaching {
        Coaching {
            braking: self == Self::Braking,
            warnings: !matches!(self, Self::Momentum | Self::Crashes),
            ..Coaching::default()
        }
    }

    fn track(self) -> Track {
        let mut track = Track { size: SheetSize { width: 28, height: 18 }, ..Track::default() };
        track.start.places = vec![GridPoint::new(3, 9)];
        track.shapes = vec![rectangle(ShapeKind::Area, (1.5, 4.5), (27.5, 13.5))];
        track.finish = Some(line((23.0, 4.4), (23.0, 13.6)));
        let token = |x, y, kind| Token { at: GridPoint::new(x, y), kind };
        match self {
            Self::Momentum | Self::Boosts => {}
            Self::Steering => {
                track.shapes.push(rectangle(ShapeKind::Island, (8.5, 8.5), (10.5, 14.0)));
                track.shapes.push(rectangle(ShapeKind::Island, (16.5, 4.0), (18.5, 8.5)));
            }
            Self::Braking => {
                track.start.places = vec![GridPoint::new(3, 4)];
                track.shapes = vec![
                    rectangle(ShapeKind::Area, (1.5, 1.5), (26.5, 6.5)),
                    rectangle(ShapeKind::Area, (21.5, 1.5), (26.5, 17.5)),
                ];
                track.finish = Some(line((26.6, 14.0), (21.4, 14.0)));
            }
            Self::Crashes => {
                track.shapes.push(rectangle(ShapeKind::Island, (10.5, 7.5), (11.5, 10.5)));
                track.finish = Some(line((18.0, 4.4), (18.0, 13.6)));
            }
            Self::Slicks => {
                track.shapes.push(rectangle(ShapeKind::Slick, (11.5, 4.5), (17.5, 13.5)));
                track.shapes.push(rectangle(ShapeKind::Island, (17.5, 8.5), (19.5, 14.0)));
            }
            Self::Tokens => {
                track.tokens =
                    vec![token(9, 9, TokenKind::Turbos), token(16, 7, TokenKind::Repair)];
            }
            Self::Weapons => {
                track.start.places.push(GridPoint::new(13, 9));
                track.finish = None;
            }
        }
        track
    }
}

fn rectangle(kind: ShapeKind, from: (f64, f64), to: (f64, f64)) -> Shape {
    Shape::of_polygon(kind, &Bounds::between(point(from), point(to)).into())
}

fn line(from: (f64, f64), to: (f64, f64)) -> Gate {
    Gate::Line(Segment::new(point(from), point(to)))
}

fn point((x, y): (f64, f64)) -> Point {
    Point::from_squares(x, y)
}
