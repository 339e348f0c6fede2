//! Which tracks of the collection are shown, and in what order.

use std::cmp::Reverse;

use super::catalogue::{Entry, Rated, plain};
use crate::base::language::{Message, message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Name,
    Par,
    Difficulty,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Newest, Self::Name, Self::Par, Self::Difficulty];

    pub fn name(self) -> Message {
        match self {
            Self::Newest => message!("collection-by-date"),
            Self::Name => message!("collection-by-name"),
            Self::Par => message!("collection-by-par"),
            Self::Difficulty => message!("collection-by-difficulty"),
        }
    }
}

/// The indices of the entries that have every word of the `search`. Those with no rating come last
/// in an order that needs one.
pub fn shown(entries: &[Entry], search: &str, order: Order) -> Vec<usize> {
    let words: Vec<String> = search.split_whitespace().map(plain).collect();
    let matches = |&index: &usize| words.iter().all(|word| entries[index].searched.contains(word));
    let mut shown: Vec<usize> = (0..entries.len()).filter(matches).collect();
    let figures = |index: usize| match entries[index].rating {
        Rated::As(rating) => (rating.difficulty.level(), rating.par.unwrap_or(u32::MAX)),
        _ => (u32::MAX, u32::MAX),
    };
    match order {
        Order::Newest => shown.sort_by_key(|&index| Reverse(entries[index].file.modified)),
        Order::Name => shown.sort_by_cached_key(|&index| by_name(&entries[index].name)),
        Order::Par => shown.sort_by_key(|&index| figures(index).1),
        Order::Difficulty => shown.sort_by_key(|&index| figures(index)),
    }
    shown
}

/// A key by which "Loop 9" comes before "Loop 10", and Persian names follow their own alphabet.
fn by_name(name: &str) -> Vec<u64> {
    /// Unicode has پ, چ, ژ, ک and گ after all the Arabic letters.
    const PERSIAN_ALPHABET: &str = "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی";
    /// Every number comes before every letter.
    const FIRST_LETTER: u64 = 1 << 40;
    let letters: Vec<char> = plain(name).chars().collect();
    let mut key = Vec::new();
    for run in letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        let place = match PERSIAN_ALPHABET.chars().position(|letter| letter == run[0]) {
            Some(place) => u64::from('ا') + place as u64,
            None => u64::from(run[0]),
        };
        key.push(String::from_iter(run).parse().unwrap_or(FIRST_LETTER + place));
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_in_the_order_that_people_expect() {
        let in_order = ["apple", "Loop ۲", "loop 9", "Loop 10", "بندر", "پل", "تپه", "كوه", "لانه"];
        let mut names = in_order;
        names.reverse();
        names.sort_by_key(|name| by_name(name));
        assert_eq!(names, in_order);
    }

    #[test]
    fn a_search_finds_what_is_typed_on_another_keyboard() {
        assert!(plain("پیست کوه‌ها ۱۲").contains(&plain("كوهها12")));
    }
}
