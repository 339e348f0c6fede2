//! The languages, and the wording of messages in them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, direction, message};

/// Each language's code and catalogue. The first stands in for what another lacks.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

const ASCII_NUMERALS: &str = "0123456789.";
/// Fluent writes numbers in ASCII, and cannot tell its formatter the language. So they are written
/// in these characters, which no text has, and replaced afterwards.
const STAND_INS: u32 = 0xfdd0;

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    numerals: Vec<char>,
    right_to_left: bool,
}

static CATALOGUES: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| SOURCES.iter().map(|&(code, source)| Catalogue::new(code, source)).collect());

impl Catalogue {
    fn new(code: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(in_stand_ins(number.value)),
            _ => None,
        }));
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(part, _)| part);
        bundle.add_resource_overriding(resource);
        let mut catalogue = Self { bundle, numerals: Vec::new(), right_to_left: false };
        let [numerals, direction] = [message!("language-numerals"), message!("language-direction")]
            .map(|fact| match fact {
                Message::Listed { key, .. } => {
                    catalogue.look_up(key, &FluentArgs::new()).unwrap_or_default()
                }
                _ => String::new(),
            });
        (catalogue.numerals, catalogue.right_to_left) =
            (numerals.chars().collect(), direction == "rtl");
        catalogue
    }

    fn look_up(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(
            self.bundle.get_message(key)?.value()?,
            Some(arguments),
            &mut errors,
        );
        assert!(errors.is_empty() || !cfg!(test), "{key}: {errors:?}");
        Some(self.in_own_numerals(&text))
    }

    fn in_own_numerals(&self, text: &str) -> String {
        let own = |character: char| {
            self.numerals.get(u32::from(character).checked_sub(STAND_INS)? as usize).copied()
        };
        text.chars().map(|character| own(character).unwrap_or(character)).collect()
    }
}

fn in_stand_ins(number: f64) -> String {
    let stand_in = |ascii: char| char::from_u32(STAND_INS + ASCII_NUMERALS.find(ascii)? as u32);
    // Adding zero takes the sign off a negative zero.
    (number + 0.0).to_string().chars().map(|ascii| stand_in(ascii).unwrap_or(ascii)).collect()
}

/// Typed text, with Persian and Arabic digits and decimal signs as a program reads them.
pub fn in_ascii_digits(text: &str) -> String {
    let ascii = |character: char| match character {
        '۰'..='۹' => char::from_digit(u32::from(character) - u32::from('۰'), 10),
        '٠'..='٩' => char::from_digit(u32::from(character) - u32::from('٠'), 10),
        '٫' => Some('.'),
        _ => None,
    };
    text.chars().map(|character| ascii(character).unwrap_or(character)).collect()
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
        CATALOGUES[self.0].right_to_left
    }

    pub fn say(self, message: &Message) -> String {
        match message {
            Message::Verbatim(text) => text.clone(),
            Message::Number(number) => CATALOGUES[self.0].in_own_numerals(&in_stand_ins(*number)),
            Message::Listed { key, arguments } => {
                let values: FluentArgs =
                    arguments.iter().map(|(name, value)| (*name, self.argument(value))).collect();
                let found = [self.0, 0]
                    .into_iter()
                    .find_map(|language| CATALOGUES[language].look_up(key, &values));
                found.unwrap_or_else(|| (*key).to_owned())
            }
        }
    }

    fn argument(self, value: &Message) -> FluentValue<'static> {
        match value {
            Message::Number(number) => FluentValue::from(*number),
            Message::Verbatim(text)
                if direction::has_right_to_left(text) || self.is_right_to_left() =>
            {
                direction::isolated(text).into()
            }
            _ => self.say(value).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::source_files;

    fn keys(catalogue: &str) -> BTreeSet<String> {
        let entries = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
        entries.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
    }

    /// Each key, with the arguments that its message uses.
    fn entries(catalogue: &str) -> BTreeSet<(String, BTreeSet<String>)> {
        let entry = |key: String| {
            let from = catalogue.find(&format!("\n{key} =")).unwrap() + 1;
            let mut lines = catalogue[from..].lines();
            let own = lines
                .next()
                .into_iter()
                .chain(lines.take_while(|line| line.starts_with([' ', '}'])));
            let name = |rest: &str| {
                rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
            };
            let arguments = own.flat_map(|line| line.split('$').skip(1)).map(name).collect();
            (key, arguments)
        };
        keys(catalogue).into_iter().map(entry).collect()
    }

    #[test]
    fn every_catalogue_has_the_same_messages_with_the_same_arguments() {
        for &(code, source) in SOURCES {
            assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{code}");
            let (own, english) = (entries(source), entries(SOURCES[0].1));
            assert_eq!(
                own.symmetric_difference(&english).collect::<Vec<_>>(),
                Vec::<&(String, BTreeSet<String>)>::new(),
                "{code}"
            );
        }
    }

    #[test]
    fn english_has_exactly_the_messages_that_the_code_uses() {
        let mut used = BTreeSet::new();
        for (_, code) in source_files() {
            let calls = code.split(concat!("message", "!(")).skip(1);
            let literals = calls.filter_map(|call| call.trim_start().strip_prefix('"'));
            used.extend(literals.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
        }
        let listed = keys(SOURCES[0].1);
        let missing: Vec<_> = used.difference(&listed).collect();
        let unused: Vec<_> = listed.difference(&used).collect();
        assert_eq!((missing, unused), (vec![], vec![]), "(missing, unused)");
    }

    #[test]
    fn persian_has_its_own_digits_and_direction() {
        let persian = Language::from_code("fa_IR.UTF-8").unwrap();
        assert_eq!(persian.say(&Message::Number(12.5)), "۱۲٫۵");
        assert_eq!(persian.say(&message!("page-number", page = 2, pages = 10)), "برگ ۲ از ۱۰");
        assert_eq!(in_ascii_digits("۱۲٫٥mm"), "12.5mm");
        assert!(persian.is_right_to_left());
        assert!(!Language::default().is_right_to_left());
    }
}
