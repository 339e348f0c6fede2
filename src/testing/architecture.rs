//! Keeps the modules' dependencies pointing one way, as `docs/architecture.md` describes them.
//!
//! The source is read as tokens, so that every way of naming another module counts: a path in a
//! `use` or in an expression, a group in braces, and a chain of `super`s.

use std::path::Path;

use super::source_files;

/// Each module, and those that it may use along with all that they may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("base::geometry", &[]),
    ("base::language", &[]),
    ("base::unknown_fields", &[]),
    ("engine::track", &["base::geometry", "base::language", "base::unknown_fields"]),
    ("engine::rules", &["engine::track"]),
    ("engine::solver", &["engine::rules"]),
    ("engine::check", &["engine::solver"]),
    ("play", &["design::generator"]),
    ("classroom", &["play"]),
    ("design::analysis", &["play"]),
    ("design::decorate", &["engine::track"]),
    ("design::editor", &["design::decorate", "engine::check"]),
    ("design::generator", &["design::decorate", "engine::check"]),
    ("render::scene", &["base::geometry", "base::language"]),
    ("render::draw", &["engine::rules", "render::scene"]),
    ("render::print", &["classroom", "render::draw"]),
    ("files::formats", &["classroom"]),
    ("files::builtin", &["files::formats"]),
    ("files::import", &["engine::check", "files::formats"]),
    ("files::storage", &["files::builtin", "files::import"]),
    ("files::export", &["files::storage", "render::print"]),
    ("net", &["files::storage", "render::draw"]),
    ("api", &["design::generator", "files::export"]),
    ("cli", &["design::analysis", "design::generator", "files::export", "net"]),
    ("ui", &["design::analysis", "design::editor", "design::generator", "files::export", "net"]),
    ("bench", &["ui"]),
];

/// What only one module may use from outside the project.
const KEPT_TO_ONE_MODULE: &[(&str, &str)] = &[
    ("egui", "ui"),
    ("eframe", "ui"),
    ("rfd", "ui"),
    ("clap", "cli"),
    ("hyper", "net"),
    ("std::fs", "files::storage"),
];

fn may_use(module: &str, other: &str) -> bool {
    let direct = LAYERS.iter().filter(|(name, _)| *name == module).flat_map(|(_, used)| *used);
    module == other || direct.into_iter().any(|used| may_use(used, other))
}

/// Whether `path` is `module`, or something inside it.
fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn layer_of(path: &str) -> Option<&'static str> {
    LAYERS.iter().map(|(name, _)| *name).find(|name| is_within(path, name))
}

/// Words, `::` and single marks, without comments and without tests at the end of the file.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut spaced = String::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for character in line.chars() {
            if character.is_alphanumeric() || matches!(character, '_' | ':') {
                spaced.push(character);
            } else {
                spaced.extend([' ', character, ' ']);
            }
        }
        spaced.push(' ');
    }
    spaced.replace("::", " :: ").split_whitespace().map(str::to_owned).collect()
}

/// Every path that the source names, with groups in braces spelled out.
fn paths(source: &str) -> Vec<Vec<String>> {
    let tokens = tokens(source);
    let mut found = Vec::new();
    let mut path: Vec<String> = Vec::new();
    // For each open brace, the path in front of it. It is empty for a block of code.
    let mut prefixes: Vec<Vec<String>> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let follows_colons = index > 0 && tokens[index - 1] == "::";
        match token.as_str() {
            "::" => {}
            "{" if follows_colons => prefixes.push(std::mem::take(&mut path)),
            "{" => prefixes.push(Vec::new()),
            "}" => _ = prefixes.pop(),
            word if follows_colons => path.push(word.to_owned()),
            word => {
                found.push(path);
                path = prefixes.last().cloned().unwrap_or_default();
                path.push(word.to_owned());
            }
        }
    }
    found.push(path);
    found.retain(|path| path.len() > 1 && path.last().is_some_and(|last| last != ","));
    found
}

/// The path from the root of the crate, if it leads into the crate. `module` is where it stands.
fn from_root(path: &[String], module: &[String]) -> Option<String> {
    let supers = path.iter().take_while(|word| *word == "super").count();
    let parts = match path[0].as_str() {
        "crate" => path[1..].to_vec(),
        "super" => [&module[..module.len().saturating_sub(supers)], &path[supers..]].concat(),
        _ => return None,
    };
    Some(parts.join("::"))
}

/// What the file at `file`, within `src`, uses and may not.
fn violations(file: &Path, source: &str) -> Vec<String> {
    let mut module: Vec<String> =
        file.with_extension("").iter().map(|part| part.to_string_lossy().into_owned()).collect();
    module.retain(|part| part != "mod");
    let Some(own) = layer_of(&module.join("::")) else {
        // A folder's `mod.rs` only lists the modules in it.
        let is_a_list = file.ends_with("mod.rs") && paths(source).is_empty();
        return if is_a_list { Vec::new() } else { vec!["no place among the layers".to_owned()] };
    };

    let mut violations = Vec::new();
    for path in paths(source) {
        let is_allowed = if let Some(inner) = from_root(&path, &module) {
            // A whole folder, or what `lib.rs` exports, would lead past this check.
            let is_below = layer_of(&inner).is_some_and(|other| may_use(own, other));
            is_below || is_within(&inner, "testing")
        } else {
            let outer = path.join("::");
            let mut kept = KEPT_TO_ONE_MODULE.iter();
            // There a `File` is a redirected stream, which the caller has opened.
            let is_stream = file == Path::new("cli/console.rs") && outer == "std::fs::File";
            is_stream || kept.all(|(name, user)| !is_within(&outer, name) || own == *user)
        };
        if !is_allowed {
            violations.push(path.join("::"));
        }
    }
    violations
}

#[test]
fn modules_use_only_those_below_them() {
    let mut checked = 0;
    for (file, source) in source_files() {
        let is_test = file.iter().any(|part| part.to_string_lossy().starts_with("test"));
        let is_root = file.parent() == Some("".as_ref());
        if !is_test && !is_root {
            assert_eq!(violations(&file, &source), [""; 0], "{}", file.display());
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn every_form_of_import_is_seen() {
    let file = Path::new("engine/rules/car.rs");
    for source in [
        "use crate::ui::theme;",
        "use crate::{base::geometry::Point, ui};",
        "use crate::{\n    engine::{solver::Par, track},\n};",
        "use crate::files;",
        "use crate::*;",
        "use super::super::solver::Par;",
        "fn f() { super::super::super::play::Game::begin() }",
        "fn f() -> crate::Race {}",
        "use std::{fs, io};",
        "use egui::{Key, Ui};",
    ] {
        assert!(!violations(file, source).is_empty(), "{source}");
    }
    for source in [
        "use crate::{base::geometry::Point, engine::track::{self, Gate}};",
        "use super::{Item, Rules};",
        "// As in crate::ui",
    ] {
        assert_eq!(violations(file, source), [""; 0], "{source}");
    }
}
