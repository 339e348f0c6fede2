//! The languages, and the wording of messages in them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, direction, message};

/// Each language's code and catalogue. The first stands in for what another lacks.
const SOURCES: [(&str, &str); 2] = [
    ("en", include_str!("../../assets/languages/en.ftl")),
    ("fa", include_str!("../../assets/languages/fa.ftl")),
];

static CATALOGUES: LazyLock<[FluentBundle<FluentResource>; SOURCES.len()]> = LazyLock::new(|| {
    SOURCES.map(|(code, source)| {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(part, _)| part);
        bundle.add_resource_overriding(resource);
        bundle
    })
});

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn codes() -> impl Iterator<Item = &'static str> {
        SOURCES.iter().map(|&(code, _)| code)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::codes().position(|known| known.eq_ignore_ascii_case(code)).map(Self)
    }

    pub fn is_right_to_left(self) -> bool {
        self.say(&message!("language-direction")) == "rtl"
    }

    pub fn say(self, message: &Message) -> String {
        match message {
            Message::Verbatim(text) => text.clone(),
            Message::Number(number) => self.spell(*number),
            Message::Listed { key, arguments } => self
                .look_up(key, arguments)
                .or_else(|| Self::default().look_up(key, arguments))
                .unwrap_or_else(|| (*key).to_owned()),
        }
    }

    fn look_up(self, key: &str, arguments: &[(&'static str, Message)]) -> Option<String> {
        let catalogue = &CATALOGUES[self.0];
        let pattern = catalogue.get_message(key)?.value()?;
        let values: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, self.argument(value))).collect();
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }

    fn argument(self, value: &Message) -> FluentValue<'static> {
        let text = self.say(value);
        match value {
            // Fluent picks plural forms by numbers, but can write them in ASCII digits only.
            Message::Number(number) if text.is_ascii() => FluentValue::from(*number),
            Message::Verbatim(_)
                if direction::has_right_to_left(&text) || self.is_right_to_left() =>
            {
                direction::isolated(&text).into()
            }
            _ => text.into(),
        }
    }

    fn spell(self, number: f64) -> String {
        let numerals: Vec<char> = self.say(&message!("language-numerals")).chars().collect();
        let numeral = |ascii: char| "0123456789.".find(ascii).and_then(|index| numerals.get(index));
        number.to_string().chars().map(|ascii| *numeral(ascii).unwrap_or(&ascii)).collect()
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

    #[test]
    fn every_catalogue_parses_and_has_only_known_keys() {
        for (code, source) in SOURCES {
            assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{code}");
            assert!(keys(source).is_subset(&keys(SOURCES[0].1)), "{code}");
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
        let persian = Language::from_code("fa").unwrap();
        assert_eq!(persian.say(&Message::Number(12.5)), "۱۲٫۵");
        assert_eq!(persian.say(&message!("page-number", page = 2, pages = 10)), "برگ ۲ از ۱۰");
        assert!(persian.is_right_to_left());
        assert!(!Language::default().is_right_to_left());
    }
}
