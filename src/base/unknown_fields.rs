//! The fields of a file that this release does not know.
//!
//! A later release, or another program, may have written them. They travel with the track, shape
//! or player that they belong to, so that saving puts them back. Only `files::formats` looks
//! inside.
//!
//! Small values, such as a track's start or its tokens, have no room for them. Their owner carries
//! their fields, under the name of the *part* or the *list*. Nothing that edits a list has to know:
//! on saving, each item is recognised by its [`ItemKey`].

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde_json::{Map, Value};

/// The fields of one JSON object, in the order of the file.
pub type JsonFields = Map<String, Value>;

/// Empty by default, and cheap to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnknownFields(Option<Arc<FieldTree>>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct FieldTree {
    own: JsonFields,
    parts: BTreeMap<&'static str, UnknownFields>,
    lists: BTreeMap<&'static str, RememberedList>,
    words: BTreeMap<&'static str, Vec<String>>,
}

/// A list as it was read, with the fields of each item.
#[derive(Clone, Debug, PartialEq, Eq)]
struct RememberedList {
    keys: Vec<ItemKey>,
    fields: Vec<UnknownFields>,
}

/// What an item of a list is recognised by after the list has been edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemKey {
    kind: &'static str,
    details: u64,
}

impl ItemKey {
    /// An item never changes its `kind`. Its `details`, such as where it lies, tell it from others
    /// of that kind, and an edit may change them.
    pub fn new(kind: &'static str, details: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        details.hash(&mut hasher);
        Self { kind, details: hasher.finish() }
    }
}

impl UnknownFields {
    pub fn new(own: JsonFields) -> Self {
        if own.is_empty() {
            return Self::default();
        }
        Self(Some(Arc::new(FieldTree { own, ..FieldTree::default() })))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The fields of the object itself, without those of its parts and lists.
    pub fn own(&self) -> JsonFields {
        match &self.0 {
            Some(tree) => tree.own.clone(),
            None => JsonFields::new(),
        }
    }

    pub fn set_part(&mut self, name: &'static str, fields: Self) {
        if !fields.is_empty() {
            self.tree_mut().parts.insert(name, fields);
        }
    }

    pub fn part(&self, name: &str) -> Self {
        let Some(tree) = &self.0 else { return Self::default() };
        tree.parts.get(name).cloned().unwrap_or_default()
    }

    /// `keys` and `fields` have an entry for every item, also for those without unknown fields.
    pub fn set_list(&mut self, name: &'static str, keys: Vec<ItemKey>, fields: Vec<Self>) {
        if !fields.iter().all(Self::is_empty) {
            self.tree_mut().lists.insert(name, RememberedList { keys, fields });
        }
    }

    /// The fields of each item of a list, which now has the items with these `keys`.
    pub fn list(&self, name: &str, keys: &[ItemKey]) -> Vec<Self> {
        let Some(list) = self.0.as_ref().and_then(|tree| tree.lists.get(name)) else {
            return vec![Self::default(); keys.len()];
        };
        let fields_of = |origin| match origin {
            Some(index) => Self::clone(&list.fields[index]),
            None => Self::default(),
        };
        origins(&list.keys, keys).into_iter().map(fields_of).collect()
    }

    /// Keeps the values of a known field that mean nothing to us, such as a later release's lesson.
    pub fn set_words(&mut self, field: &'static str, words: Vec<String>) {
        if !words.is_empty() {
            self.tree_mut().words.insert(field, words);
        }
    }

    pub fn words(&self, field: &str) -> &[String] {
        match self.0.as_ref().and_then(|tree| tree.words.get(field)) {
            Some(words) => words,
            None => &[],
        }
    }

    fn tree_mut(&mut self) -> &mut FieldTree {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

/// For each item of the edited list `new`, which item of `old` it is, if any.
///
/// It works as a diff of two texts does. An item with the same key is the same item, wherever it
/// now stands. The other items lie in gaps between those. If a gap has as many items of a kind as
/// it had before, they are taken to be the same ones, changed. If not, there is no telling which
/// is which, and it is better to lose a field than to give it to the wrong item.
fn origins(old: &[ItemKey], new: &[ItemKey]) -> Vec<Option<usize>> {
    let mut origins = unchanged_origins(old, new);

    let mut old_anchors = vec![None; old.len()];
    for &index in origins.iter().flatten() {
        old_anchors[index] = Some(index);
    }
    let old_gaps = gaps(old, &old_anchors);

    for (gap, new_items) in gaps(new, &origins) {
        let Some(old_items) = old_gaps.get(&gap) else { continue };
        if old_items.len() == new_items.len() {
            for (&new_index, &old_index) in new_items.iter().zip(old_items) {
                origins[new_index] = Some(old_index);
            }
        }
    }
    origins
}

/// For each item of `new`, the item of `old` that has the same key. Twins are paired in order.
fn unchanged_origins(old: &[ItemKey], new: &[ItemKey]) -> Vec<Option<usize>> {
    let mut unpaired: HashMap<ItemKey, VecDeque<usize>> = HashMap::new();
    for (index, &key) in old.iter().enumerate() {
        unpaired.entry(key).or_default().push_back(index);
    }
    new.iter().map(|key| unpaired.get_mut(key)?.pop_front()).collect()
}

/// The changed items of one kind that follow the same unchanged item.
#[derive(PartialEq, Eq, Hash)]
struct Gap {
    /// The unchanged item, by its index in the old list. There is none before the first.
    after: Option<usize>,
    kind: &'static str,
}

/// The items in each gap of a list. `anchors` has the old index of every unchanged item.
fn gaps(keys: &[ItemKey], anchors: &[Option<usize>]) -> HashMap<Gap, Vec<usize>> {
    let mut gaps: HashMap<Gap, Vec<usize>> = HashMap::new();
    let mut after = None;
    for (index, key) in keys.iter().enumerate() {
        if anchors[index].is_some() {
            after = anchors[index];
        } else {
            gaps.entry(Gap { after, kind: key.kind }).or_default().push(index);
        }
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An item is a letter for its kind and a digit for its place. The answer has the old index of
    /// each new item, or a dash.
    fn traced(old: &'static str, new: &'static str) -> String {
        let keys = |list: &'static str| -> Vec<ItemKey> {
            list.split(' ').map(|item| ItemKey::new(&item[..1], &item[1..])).collect()
        };
        let origins = origins(&keys(old), &keys(new));
        origins.iter().map(|origin| origin.map_or("-".into(), |index| index.to_string())).collect()
    }

    #[test]
    fn an_unchanged_item_is_found_whatever_happens_to_the_others() {
        assert_eq!(traced("a1 a2 a3", "a2 a3"), "12");
        assert_eq!(traced("a1 a2 a3", "a3 a1 a2"), "201");
        assert_eq!(traced("a1 a2", "a7 a1 a8 a2 a9"), "-0-1-");
        assert_eq!(traced("a1 a1", "a1 a1 a1"), "01-");
    }

    #[test]
    fn a_moved_item_is_found_by_its_neighbours_and_its_kind() {
        assert_eq!(traced("a1 a2 a3", "a1 a9 a3"), "012");
        assert_eq!(traced("a1 b2 a3", "a7 b8 a9"), "012");
        assert_eq!(traced("a1 b2", "b9"), "1");
    }

    #[test]
    fn a_new_item_does_not_inherit_from_a_removed_one() {
        assert_eq!(traced("a1 a2", "a2 a9"), "1-");
        assert_eq!(traced("a1", "b1"), "-");
        assert_eq!(traced("a1 a2", "a9"), "-");
    }
}
