//! Keeps the modules' dependencies pointing one way, as `docs/architecture.md` describes them.

use super::source_files;

/// Each module, and those that it may use along with all that they may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("geometry", &[]),
    ("language", &[]),
    ("track", &["geometry", "language"]),
    ("rules", &["track"]),
    ("solver", &["rules"]),
    ("check", &["solver"]),
    ("editor", &["check"]),
    ("formats", &["rules"]),
    ("sources", &["check", "formats"]),
    ("scene", &["geometry", "language"]),
    ("draw", &["rules", "scene"]),
    ("print", &["draw"]),
    ("storage", &["sources"]),
    ("press", &["print", "storage"]),
    ("lesson", &["rules"]),
    ("api", &["press"]),
    ("ui", &["editor", "lesson", "press"]),
    ("cli", &["ui"]),
    ("bench", &["ui"]),
];

fn may_use(module: &str, other: &str) -> bool {
    let direct = LAYERS.iter().filter(|(name, _)| *name == module).flat_map(|(_, used)| *used);
    module == other || direct.into_iter().any(|used| may_use(used, other))
}

#[test]
fn modules_use_only_those_below_them() {
    for (path, text) in source_files() {
        let module = path.iter().next().unwrap().to_str().unwrap();
        let is_test = path.iter().any(|part| part.to_string_lossy().starts_with("test"));
        if is_test || path.parent() == Some("".as_ref()) {
            continue;
        }
        assert!(
            LAYERS.iter().any(|(name, _)| *name == module),
            "{module} has no place among the layers"
        );
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (other, _) in
            LAYERS.iter().filter(|(other, _)| code.contains(&format!("crate::{other}")))
        {
            assert!(may_use(module, other), "{} uses {other}", path.display());
        }
        assert!(module == "ui" || !code.contains("egui::"), "{} uses egui", path.display());
        assert!(
            module == "storage" || !code.contains("std::fs"),
            "{} uses the disk",
            path.display()
        );
    }
}
