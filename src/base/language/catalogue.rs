//! The languages, and the wording of messages in them.
//!
//! Each language has a catalogue in Fluent's format, which the build script embeds. Besides its
//! messages, a catalogue gives the language's name, direction and digits. Wording never fails:
//! English stands in for a message that a catalogue lacks. Whatever a name in a message holds,
//! it changes neither the numbers nor the direction of the sentence around it.
//!
//! A message that speaks of the mouse or the keys has a `.touch` attribute for those who have
//! only a finger. One that is put otherwise in a lesson on vectors has a `.vectors` attribute.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::without_long_middle;
use super::{Message, digits, direction, message};

/// Each language's code and catalogue, beginning with English.
pub(super) const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// Each is read when it is first needed, so that a quick command does not wait for the others.
static CATALOGUES: [OnceLock<Catalogue>; SOURCES.len()] =
    [const { OnceLock::new() }; SOURCES.len()];

/// What is known of whoever reads a message.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    /// They have a finger in place of the mouse and the keys.
    pub touches: bool,
    /// They write moves as vectors.
    pub learns_vectors: bool,
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The ten digits and the decimal point.
    numerals: Vec<char>,
    right_to_left: bool,
}

impl Catalogue {
    fn new(code: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // Fluent would isolate every argument, numbers and whole sentences too.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(digits::in_stand_ins(number.value)),
            _ => None,
        }));
        let resource =
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);

        let mut catalogue = Self { bundle, numerals: Vec::new(), right_to_left: false };
        catalogue.numerals = catalogue.property(&message!("language-numerals")).chars().collect();
        catalogue.right_to_left = catalogue.property(&message!("language-direction")) == "rtl";
        catalogue
    }

    /// An entry that describes the language itself.
    fn property(&self, entry: &Message) -> String {
        let Message::Listed { key, .. } = entry else { return String::new() };
        self.look_up(key, &FluentArgs::new(), Reader::default()).unwrap_or_default()
    }

    fn look_up(&self, key: &str, arguments: &FluentArgs, reader: Reader) -> Option<String> {
        let entry = self.bundle.get_message(key)?;
        let pattern = match (entry.get_attribute("touch"), entry.get_attribute("vectors")) {
            (Some(for_touch), _) if reader.touches => for_touch.value(),
            (_, Some(as_vectors)) if reader.learns_vectors => as_vectors.value(),
            _ => entry.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        // A missing argument fails a test. A user is better served by the rest of the sentence.
        assert!(errors.is_empty() || !cfg!(test), "{key}: {errors:?}");
        Some(digits::in_numerals(&text, &self.numerals))
    }
}

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SOURCES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        SOURCES[self.0].0
    }

    /// Also from the name of a locale, such as `fa_IR.UTF-8`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the user's languages that has a catalogue.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::from_code(&locale)).unwrap_or_default()
    }

    /// As its own speakers call it.
    pub fn name(self) -> String {
        self.say(&message!("language-name"))
    }

    pub fn is_right_to_left(self) -> bool {
        self.catalogue().right_to_left
    }

    pub fn say(self, message: &Message) -> String {
        self.say_for(Reader::default(), message)
    }

    pub fn say_for(self, reader: Reader, message: &Message) -> String {
        match message {
            Message::Verbatim(text) => text.clone(),
            Message::Number(number) => {
                digits::in_numerals(&digits::in_stand_ins(*number), &self.catalogue().numerals)
            }
            Message::Listed { key, arguments } => self.say_listed(reader, key, arguments),
        }
    }

    fn say_listed(
        self,
        reader: Reader,
        key: &str,
        arguments: &[(&'static str, Message)],
    ) -> String {
        let values: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, self.argument(reader, value))).collect();
        for language in [self, Self::default()] {
            if let Some(text) = language.catalogue().look_up(key, &values, reader) {
                return text;
            }
        }
        key.to_owned()
    }

    fn argument(self, reader: Reader, value: &Message) -> FluentValue<'static> {
        match value {
            // As a number, it can choose between a singular and a plural.
            Message::Number(number) => FluentValue::from(*number),
            Message::Verbatim(text) => {
                let text = digits::without_stand_ins(&without_long_middle(text));
                direction::embedded(&text, self.is_right_to_left()).into()
            }
            Message::Listed { .. } => self.say_for(reader, value).into(),
        }
    }

    fn catalogue(self) -> &'static Catalogue {
        let (code, source) = SOURCES[self.0];
        CATALOGUES[self.0].get_or_init(|| Catalogue::new(code, source))
    }
}
