//! The JSON Schemas in `docs`, made from the structs that read the files.
//!
//! A test keeps them in step with the code. After a change, `UPDATE_DOCS=1 cargo test schema` writes
//! them anew.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema, schema_for};

use super::version::{self, Format};
use super::{Keyword, RaceFile, TrackFile};
use crate::testing::assert_current;

/// All the versions of a format.
pub fn versions<File: Format>() -> Vec<u32> {
    (1..=version::latest::<File>()).collect()
}

/// One of the words for a `T`.
pub struct KeywordSchema<T>(PhantomData<T>);

impl<T: Keyword> JsonSchema for KeywordSchema<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<T>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let words: Vec<&str> = T::all().map(|word| word.keyword()).collect();
        json_schema!({"type": "string", "enum": words})
    }
}

#[test]
fn the_schemas_in_the_docs_are_those_of_the_code() {
    for (name, schema) in
        [("track.schema.json", schema_for!(TrackFile)), ("race.schema.json", schema_for!(RaceFile))]
    {
        assert_current(name, &(serde_json::to_string_pretty(&schema).unwrap() + "\n"));
    }
}
