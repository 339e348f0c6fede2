//! The fingerprint that a personal best is filed under.
//!
//! It is a hash of all that decides a race: the outline, the rules, the start, the gates and the
//! tokens. A track that is renamed keeps its record, and one that is changed does not.
//!
//! Users' records are found by it, so it must come out the same in every release. The hashed text
//! is the compact JSON of those parts, without unknown fields. A rule that is added later is part
//! of it only when it differs from its default, which is how races were run before it existed.

use serde::Serialize;
use serde_json::Value;

use super::race_file::{CourseFile, RulesFile};
use super::track_file::TrackFile;
use crate::base::unknown_fields::JsonFields;
use crate::engine::rules::{Handicap, Lineup, Rules};
use crate::engine::track::Course;

/// These are always hashed, and in this order. Never add to them.
const RULES_OF_VERSION_1: [&str; 12] = [
    "steering",
    "laps",
    "armour",
    "brakes",
    "turbos",
    "slicks",
    "tokens",
    "garage",
    "budget",
    "weapons",
    "riverboat",
    "photo_finish",
];

pub fn fingerprint(lineup: &Lineup) -> String {
    hash(lineup.course(), lineup.rules(), handicaps(lineup))
}

/// For what belongs to a track under any rules: that of a race on it with the default ones.
pub fn track_fingerprint(course: &Course) -> String {
    hash(course, &Rules::default(), String::new())
}

fn hash(course: &Course, rules: &Rules, handicaps: String) -> String {
    let track = TrackFile::for_fingerprint(course.track());
    let rules = rules_to_hash(rule_fields(rules), &rule_fields(&Rules::default()));
    let parts = [
        compact(&CourseFile::from(course.outline())),
        compact(&rules),
        compact(&track.start),
        compact(&track.finish),
        compact_or_null(&track.checkpoints),
        compact(&track.checkpoint_order),
        compact_or_null(&track.tokens),
        handicaps,
    ];
    format!("{:016x}", fnv_1a(&parts.concat()))
}

/// It is empty for a race without any, as all were in the first release.
fn handicaps(lineup: &Lineup) -> String {
    let given = lineup.players().iter().map(|player| player.handicap);
    let given = given.filter(|&handicap| handicap != Handicap::NONE);
    given.map(|Handicap { armour, brakes, turbos }| compact(&[armour, brakes, turbos])).collect()
}

fn rule_fields(rules: &Rules) -> JsonFields {
    match serde_json::to_value(RulesFile::from(rules)) {
        Ok(Value::Object(fields)) => fields,
        // A struct is always written as an object.
        _ => JsonFields::new(),
    }
}

/// The rules of version 1, and then by name the later ones that differ from their `defaults`.
fn rules_to_hash(mut rules: JsonFields, defaults: &JsonFields) -> JsonFields {
    let mut hashed = JsonFields::new();
    for name in RULES_OF_VERSION_1 {
        hashed.extend(rules.remove_entry(name));
    }
    rules.retain(|name, value| defaults.get(name) != Some(value));
    rules.sort_keys();
    hashed.extend(rules);
    hashed
}

fn compact(part: &impl Serialize) -> String {
    serde_json::to_string(part).unwrap_or_default()
}

/// A file leaves an empty list out, and a part that is left out is hashed as `null`.
fn compact_or_null(list: &[impl Serialize]) -> String {
    if list.is_empty() { compact(&Value::Null) } else { compact(&list) }
}

/// The 64-bit FNV-1a hash. Unlike that of the standard library, it is fixed for good.
fn fnv_1a(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_rule_counts_only_when_it_differs_from_its_default() {
        let today = rule_fields(&Rules::default());
        let with_truce = |rounds: u32| {
            let mut rules = JsonFields::from_iter([("truce".to_owned(), rounds.into())]);
            rules.extend(today.clone());
            rules
        };
        let hashed = |rounds| compact(&rules_to_hash(with_truce(rounds), &with_truce(0)));
        assert_eq!(hashed(0), compact(&rules_to_hash(today.clone(), &today)));
        assert!(hashed(2).ends_with(r#""photo_finish":false,"truce":2}"#));
    }
}
