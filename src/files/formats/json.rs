//! JSON as our formats read and write it.

use serde::de::{DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::WithWarnings;
use super::field::Field;
use crate::base::geometry::{GridPoint, Point, Vector};
use crate::base::language::{Message, message};

/// The version of every format that we write.
pub const VERSION: Number = Number(1.0);

/// A file that is all strange fields should not bury its reader in warnings.
const MAX_WARNINGS: usize = 20;

/// Any JSON number. `3.0` is as good as `3`, and a whole one is written without a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
pub struct Number(pub f64);

pub type Pair = [Number; 2];

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // `f64` would do, but its errors say "expected f64".
        struct AnyNumber;
        impl Visitor<'_> for AnyNumber {
            type Value = Number;
            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a number")
            }
            fn visit_f64<E>(self, value: f64) -> Result<Number, E> {
                Ok(Number(value))
            }
            fn visit_i64<E>(self, value: i64) -> Result<Number, E> {
                Ok(Number(value as f64))
            }
            fn visit_u64<E>(self, value: u64) -> Result<Number, E> {
                Ok(Number(value as f64))
            }
        }
        deserializer.deserialize_f64(AnyNumber)
    }
}

impl From<u32> for Number {
    fn from(count: u32) -> Self {
        Self(count.into())
    }
}

impl Number {
    pub fn point(point: Point) -> Pair {
        point.in_squares().map(Self)
    }

    pub fn points(points: &[Point]) -> Vec<Pair> {
        points.iter().copied().map(Self::point).collect()
    }

    pub fn grid_point(point: GridPoint) -> Pair {
        Self::point(point.into())
    }

    pub fn vector(vector: Vector) -> Pair {
        [vector.x, vector.y].map(|component| Self(component.into()))
    }
}

/// Read first, so that a newer file is refused as such and not for what it has added.
#[derive(Deserialize)]
#[serde(expecting = "a Racetrack file")]
pub struct Header {
    #[serde(default)]
    format: String,
    version: Option<Number>,
}

impl Header {
    pub fn of(text: &str) -> Result<Self, Message> {
        super::size_check::check(text)?;
        Ok(parse(text)?.content)
    }

    pub fn is(&self, format: &str) -> bool {
        self.format.eq_ignore_ascii_case(format)
    }

    /// Reads the whole file, and converts it to the model.
    pub fn read<File: DeserializeOwned, Model>(
        &self,
        text: &str,
        convert: impl FnOnce(File) -> Result<Model, Message>,
    ) -> Result<WithWarnings<Model>, Message> {
        if let Some(version) = self.version {
            check_version(Field::Top, version)?;
        }
        let WithWarnings { content, warnings } = parse(text)?;
        Ok(WithWarnings { content: convert(content)?, warnings })
    }
}

/// Checks the `format` and `version` of a file, which may lie inside another.
pub fn check_header(
    at: Field,
    format: &str,
    version: Number,
    expected: &str,
) -> Result<(), Message> {
    if !format.eq_ignore_ascii_case(expected) {
        return Err(at.key("format").fault(message!("file-wrong-format", expected = expected)));
    }
    check_version(at, version)
}

fn check_version(at: Field, version: Number) -> Result<(), Message> {
    if version.0 > VERSION.0 {
        return Err(message!("file-newer-version", version = version.0));
    }
    at.key("version").whole(version, 1..=1).map(drop)
}

fn parse<File: DeserializeOwned>(text: &str) -> Result<WithWarnings<File>, Message> {
    let mut warnings = Vec::new();
    let mut warn = |path: serde_ignored::Path| {
        if warnings.len() < MAX_WARNINGS {
            warnings.push(message!("file-unknown-field", field = spell(&path)));
        }
    };
    let mut json = serde_json::Deserializer::from_str(text);
    let content =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut json, &mut warn))
            .map_err(|error| explain(error.path(), error.inner()))?;
    json.end().map_err(|error| broken(&error))?;
    Ok(WithWarnings { content, warnings })
}

fn spell(path: &serde_ignored::Path) -> String {
    use serde_ignored::Path;
    match path {
        Path::Root => String::new(),
        Path::Seq { parent, index } => format!("{}[{index}]", spell(parent)),
        Path::Map { parent: Path::Root, key } => key.clone(),
        Path::Map { parent, key } => format!("{}.{key}", spell(parent)),
        Path::Some { parent }
        | Path::NewtypeStruct { parent }
        | Path::NewtypeVariant { parent } => spell(parent),
    }
}

fn explain(path: &serde_path_to_error::Path, error: &serde_json::Error) -> Message {
    let in_field = |cause: Message| {
        let (line, field) = (error.line(), path.to_string());
        message!("file-at-line-and-field", line = line, field = field, cause = cause)
    };
    match (error.is_data(), path.iter().next()) {
        // The parser takes a third number in a pair for bad syntax.
        (false, Some(_)) if detail(error) == "trailing characters" => {
            in_field(message!("file-not-a-pair"))
        }
        (false, _) => broken(error),
        (true, None) => message!("file-at-line", line = error.line(), cause = detail(error)),
        (true, Some(_)) => in_field(detail(error).into()),
    }
}

fn broken(error: &serde_json::Error) -> Message {
    if error.is_eof() {
        return message!("file-cut-short", line = error.line());
    }
    message!(
        "file-broken-json",
        line = error.line(),
        column = error.column(),
        cause = detail(error)
    )
}

/// The parser's own words, without the place that it appends.
fn detail(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause).to_owned()
}

/// JSON for people to read: whatever holds no list of objects stays on one line.
pub fn pretty(value: &impl Serialize) -> String {
    let mut text = String::new();
    // Only a map whose keys are not strings can fail, and our formats have none.
    write(&serde_json::to_value(value).unwrap_or_default(), 0, &mut text);
    text + "\n"
}

fn write(value: &Value, depth: usize, text: &mut String) {
    let (brackets, entries): (_, Vec<_>) = match value {
        Value::Array(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
        Value::Object(fields) => {
            (['{', '}'], fields.iter().map(|(key, item)| (Some(key), item)).collect())
        }
        plain => return text.push_str(&plain.to_string()),
    };
    let spread = depth == 0 || lists_objects(value);
    let line_break =
        |depth: usize| if spread { format!("\n{}", "  ".repeat(depth)) } else { String::new() };
    text.push(brackets[0]);
    for (index, (key, item)) in entries.into_iter().enumerate() {
        if index > 0 {
            text.push_str(if spread { "," } else { ", " });
        }
        text.push_str(&line_break(depth + 1));
        if let Some(key) = key {
            text.push_str(&Value::from(key.as_str()).to_string());
            text.push_str(": ");
        }
        write(item, depth + 1, text);
    }
    text.push_str(&line_break(depth));
    text.push(brackets[1]);
}

fn lists_objects(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(Value::is_object),
        Value::Object(fields) => fields.values().any(lists_objects),
        _ => false,
    }
}
