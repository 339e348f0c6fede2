//! SVG drawings.

use super::*;

#[test]
fn svg_gives_a_centre_line_or_an_outline_with_its_transforms() {
    let stroked = r#"<rect width="400" height="300" fill="white"/><g transform="scale(2 1)"><circle cx="100" cy="150" r="80" fill="none" stroke="black"/></g><text>Hi</text>"#;
    let filled = r#"<path fill-rule="evenodd" transform="rotate(90 200 150)" d="M100 0h200v400H100zM140 40h120v320H140z"/>"#;
    let two_loops = r#"<g fill="none" stroke="blue"><ellipse rx="200" ry="100"/><ellipse rx="160" ry="60"/></g>"#;
    for (content, shapes) in [(stroked, 1), (filled, 2), (two_loops, 2)] {
        let (track, said) = raceable(svg(content));
        assert!(track.is_circuit(), "{content}");
        assert_eq!(track.shapes.len(), shapes, "{content}");
        assert!((aspect_ratio(&track) - 2.0).abs() < 0.2, "{content}");
        assert_eq!(said.contains("text and pictures"), content == stroked);
    }
    let pieces = r#"<path fill="none" stroke="black" d="M0 0H300V100M300 200V101M300 200H0"/>"#;
    assert!(!raceable(svg(pieces)).0.is_circuit());
}

#[test]
fn in_svg_a_frame_is_no_wall_and_a_line_across_is_the_start() {
    let framed = r#"<g fill="none" stroke="red"><rect width="400" height="300"/><ellipse cx="200" cy="150" rx="150" ry="90" stroke-width="20"/></g>"#;
    assert_eq!(raceable(svg(framed)).0.shapes.len(), 1);
    let crossed = r#"<g fill="none" stroke="red"><ellipse rx="200" ry="100"/><ellipse rx="160" ry="60"/><path d="M160 0h40"/></g>"#;
    let (track, said) = raceable(svg(crossed));
    let start = track.start.line.unwrap().middle() - track.size.bounds().centre();
    assert!(start.x > 1500 && start.y.abs() < 100 && !said.contains("left out"), "{said}");
}

#[test]
fn a_drawing_reads_no_other_file() {
    assert_is_refused(svg(r#"<image href="road.svg" width="9" height="9"/>"#), "no line");
}

#[test]
fn a_drawing_that_would_swell_is_refused() {
    let mut elements = vec![r#"<path id="a0" d="M0 0L9 9" stroke="red"/>"#.to_owned()];
    for level in 1..30 {
        let copy = format!(r##"<use href="#a{}"/>"##, level - 1);
        elements.push(format!(r#"<g id="a{level}">{copy}{copy}</g>"#));
    }
    assert_is_refused(svg(&elements.concat()), "limit of 6 MB");
    assert_is_refused(svg(&("<g>".repeat(5000) + &"</g>".repeat(5000))), "deeper than 100");

    let entities = r#"<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>"#;
    assert_is_refused(entities.to_owned() + &svg("&b;"), "entities refer to each other");
}
