//! `docs/rules.md` and its diagrams are the app's own rulebook, written out.
//! Every line of a diagram is compared, so these also pin how races, targets and notes look.
//! After a change, `UPDATE_DOCS=1 cargo test rulebook` writes them anew.

use std::fmt::Write;

use super::*;
use crate::base::language::Language;
use crate::render::draw::Medium;
use crate::render::scene::{Placement, Spot, to_svg};
use crate::testing::{assert_current, english};

const INTRODUCTION: &str =
    "# How to play\n\nThe app shows the same rules and diagrams under **How to play** (F1).\n";
const MILLIMETRES_PER_SQUARE: f32 = 7.0;

fn diagram_as_svg(topic: Topic, title: &str) -> Option<String> {
    let style = Style::new(Medium::Screen, Language::default());
    let (scene, frame) = topic.diagram(Steering::Four, style)?;
    let placement = Placement::pinning(Spot::default(), Spot::default(), MILLIMETRES_PER_SQUARE);
    Some(to_svg(&scene.placed(placement), placement.frame(frame), title))
}

#[test]
fn the_rules_in_the_docs_are_those_in_the_app() {
    let mut page = INTRODUCTION.to_owned();
    for topic in Topic::ALL {
        let (title, text) = topic.words();
        let title = english(&title);
        write!(page, "\n## {title}\n\n").unwrap();
        if let Some(svg) = diagram_as_svg(topic, &title) {
            let name = format!("images/rules-{topic:?}.svg").to_lowercase();
            assert_current(&name, &svg);
            write!(page, "![{title}]({name})\n\n").unwrap();
        }
        writeln!(page, "{}", english(&text).replace('\n', "\n\n")).unwrap();
        let table = topic.table();
        if !table.is_empty() {
            page.push('\n');
        }
        for row in table {
            writeln!(page, "- {}", english(&row.words())).unwrap();
        }
    }
    assert_current("rules.md", &page);
}

#[test]
fn every_example_is_legal_with_either_steering() {
    let style = Style::new(Medium::Screen, Language::default());
    for steering in [Steering::Four, Steering::Eight] {
        for topic in Topic::ALL {
            let has_diagram = topic.diagram(steering, style).is_some();
            assert_eq!(has_diagram, topic.example().is_some(), "{topic:?}, {steering:?}");
        }
    }
}
