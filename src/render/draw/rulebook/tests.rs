//! `docs/rules.md` and its diagrams are the app's own rulebook, written out.
//! After a change, `UPDATE_DOCS=1 cargo test rulebook` writes them anew.

use std::fmt::Write;

use super::*;
use crate::base::language::Language;
use crate::render::draw::Medium;
use crate::render::scene::{Placement, Spot, to_svg};
use crate::testing::{assert_current, english};

#[test]
fn the_rules_in_the_docs_are_those_in_the_app() {
    let mut page =
        "# How to play\n\nThe app shows the same rules and diagrams under **How to play** (F1).\n"
            .to_owned();
    let mut diagrams = 0;
    for topic in Topic::ALL {
        let (title, text) = topic.words();
        let title = english(&title);
        write!(page, "\n## {title}\n\n").unwrap();
        if let Some((scene, frame)) =
            topic.diagram(Steering::Four, Style::new(Medium::Screen, Language::default()))
        {
            let name = format!("images/rules-{topic:?}.svg").to_lowercase();
            let placement = Placement::pinning(Spot::default(), Spot::default(), 7.0);
            assert_current(
                &name,
                &to_svg(&scene.placed(placement), placement.frame(frame), &title),
            );
            write!(page, "![{title}]({name})\n\n").unwrap();
            diagrams += 1;
        }
        writeln!(page, "{}", english(&text).replace('\n', "\n\n")).unwrap();
        for (index, entry) in topic.table().into_iter().enumerate() {
            writeln!(page, "{}- {}", if index == 0 { "\n" } else { "" }, english(&entry.words()))
                .unwrap();
        }
    }
    assert_eq!(diagrams, 9, "a diagram whose moves are illegal is left out");
    assert_current("rules.md", &page);
}
