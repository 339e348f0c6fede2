//! `NAME.track.json`

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::json::{Number, Pair, VERSION, check_header};
use super::spelling::Keyword;
use crate::base::geometry::{SQUARE, Segment};
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::{
    CheckpointOrder, Gate, Shape, ShapeKind, SheetSize, Start, Token, TokenKind, Track, Width,
    limits,
};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a track")]
pub struct TrackFile {
    #[cfg_attr(test, schemars(extend("const" = Self::FORMAT)))]
    format: String,
    #[cfg_attr(test, schemars(extend("const" = VERSION)))]
    version: Number,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    size: Pair,
    #[serde(default)]
    shapes: Vec<ShapeFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finish: Option<GateFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    checkpoints: Vec<GateFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        test,
        schemars(with = "Option<super::schema::Word<crate::engine::track::CheckpointOrder>>")
    )]
    checkpoint_order: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tokens: Vec<TokenFile>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a shape")]
struct ShapeFile {
    #[cfg_attr(test, schemars(with = "super::schema::Word<crate::engine::track::ShapeKind>"))]
    kind: String,
    points: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    widths: Option<Vec<Number>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    smooth: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    closed: bool,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a start")]
struct StartFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<[Pair; 2]>,
    #[serde(default)]
    places: Vec<Pair>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a gate")]
struct GateFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<[Pair; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    areas: Option<Vec<Vec<Pair>>>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a token")]
pub struct TokenFile {
    at: Pair,
    #[cfg_attr(test, schemars(with = "super::schema::Word<crate::engine::track::TokenKind>"))]
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<Number>,
}

impl TrackFile {
    pub const FORMAT: &str = "racetrack-track";

    pub fn into_track(self, at: Field) -> Result<Track, Message> {
        check_header(at, &self.format, self.version, Self::FORMAT)?;
        let [width, height] =
            self.size.map(|side| at.key("size").whole(side, 1..=limits::SHEET_SIDE));
        let track = Track {
            tracing: None,
            unknown: UnknownFields::default(),
            name: self.name,
            author: self.author,
            notes: self.notes,
            size: SheetSize { width: width?, height: height? },
            shapes: at.key("shapes").each(self.shapes, read_shape)?,
            start: self
                .start
                .map_or(Ok(Start::default()), |start| read_start(at.key("start"), start))?,
            finish: self.finish.map(|gate| read_gate(at.key("finish"), gate)).transpose()?,
            checkpoints: at.key("checkpoints").each(self.checkpoints, read_gate)?,
            checkpoint_order: at
                .key("checkpoint_order")
                .word_or_usual(self.checkpoint_order.as_deref())?,
            tokens: at.key("tokens").each(&self.tokens, read_token)?,
        };
        limits::check(&track).map_err(|cause| at.fault(cause))?;
        Ok(track)
    }
}

fn read_shape(at: Field, file: ShapeFile) -> Result<Shape, Message> {
    let mut kind: ShapeKind = at.key("kind").word(&file.kind)?;
    let points = at.key("points").points(file.points, kind.fewest_points())?;
    if let ShapeKind::Road(width) = &mut kind {
        match (file.width, file.widths) {
            (None, None) => {}
            (Some(even), None) => *width = Width::Even(read_width(at.key("width"), even)?),
            (None, Some(each)) if each.len() == points.len() => {
                *width = Width::AtEachPoint(at.key("widths").each(each, read_width)?);
            }
            (None, Some(_)) => return Err(at.key("widths").fault(message!("file-widths-count"))),
            (Some(_), Some(_)) => return Err(at.fault(message!("file-width-twice"))),
        }
    }
    Ok(Shape {
        kind,
        points,
        smooth: file.smooth,
        closed: file.closed,
        unknown: UnknownFields::default(),
    })
}

fn read_width(at: Field, Number(squares): Number) -> Result<i32, Message> {
    if !(0.01..=limits::COORDINATE.into()).contains(&squares) {
        return Err(at.fault(message!("file-width", limit = limits::COORDINATE)));
    }
    Ok((squares * f64::from(SQUARE)).round() as i32)
}

fn read_start(at: Field, file: StartFile) -> Result<Start, Message> {
    Ok(Start {
        line: file.line.map(|line| at.key("line").line(line)).transpose()?,
        places: at.key("places").each(file.places, |at: Field, place| at.grid_point(place))?,
    })
}

fn read_gate(at: Field, file: GateFile) -> Result<Gate, Message> {
    match (file.line, file.areas) {
        (Some(line), None) => at.key("line").line(line).map(Gate::Line),
        (None, Some(areas)) if !areas.is_empty() => {
            at.key("areas").polygons(areas).map(Gate::Areas)
        }
        _ => Err(at.fault(message!("file-gate-form"))),
    }
}

fn read_token(at: Field, file: &TokenFile) -> Result<Token, Message> {
    let kind = match at.key("kind").word(&file.kind)? {
        TokenKind::Money(usual) => TokenKind::Money(at.key("amount").count(file.amount, usual)?),
        kind => kind,
    };
    Ok(Token { at: at.key("at").grid_point(file.at)?, kind })
}

impl From<&Track> for TrackFile {
    fn from(track: &Track) -> Self {
        let start = StartFile {
            line: track.start.line.map(write_line),
            places: track.start.places.iter().copied().map(Number::grid_point).collect(),
        };
        let order = track.checkpoint_order;
        Self {
            format: Self::FORMAT.to_owned(),
            version: VERSION,
            name: track.name.clone(),
            author: track.author.clone(),
            notes: track.notes.clone(),
            size: [track.size.width, track.size.height].map(Number::from),
            shapes: track.shapes.iter().map(ShapeFile::from).collect(),
            start: (track.start != Start::default()).then_some(start),
            finish: track.finish.as_ref().map(GateFile::from),
            checkpoints: track.checkpoints.iter().map(GateFile::from).collect(),
            checkpoint_order: (order != CheckpointOrder::default())
                .then(|| order.spelling().to_owned()),
            tokens: track.tokens.iter().map(TokenFile::from).collect(),
        }
    }
}

impl From<&Shape> for ShapeFile {
    fn from(shape: &Shape) -> Self {
        let squares = |&hundredths: &i32| Number(f64::from(hundredths) / f64::from(SQUARE));
        let (width, widths) = match &shape.kind {
            ShapeKind::Road(Width::Even(width)) => (Some(squares(width)), None),
            ShapeKind::Road(Width::AtEachPoint(widths)) => {
                (None, Some(widths.iter().map(squares).collect()))
            }
            _ => (None, None),
        };
        let (kind, points) = (shape.kind.spelling().to_owned(), Number::points(&shape.points));
        Self { kind, points, width, widths, smooth: shape.smooth, closed: shape.closed }
    }
}

impl From<&Gate> for GateFile {
    fn from(gate: &Gate) -> Self {
        match gate {
            Gate::Line(line) => Self { line: Some(write_line(*line)), areas: None },
            Gate::Areas(areas) => Self {
                line: None,
                areas: Some(areas.iter().map(|area| Number::points(area.corners())).collect()),
            },
        }
    }
}

impl From<&Token> for TokenFile {
    fn from(token: &Token) -> Self {
        let amount =
            if let TokenKind::Money(amount) = token.kind { Some(amount.into()) } else { None };
        Self { at: Number::grid_point(token.at), kind: token.kind.spelling().to_owned(), amount }
    }
}

fn write_line(line: Segment) -> [Pair; 2] {
    [line.from, line.to].map(Number::point)
}
