//! A scene as SVG.
//!
//! Each mark becomes one element on a line of its own. Text is drawn in outlines, so that it looks
//! the same without our fonts. That leaves the title as the only text in the file, and whatever
//! the title holds, the file is well-formed XML.

use std::fmt::{self, Write};

use super::{Colour, Frame, Mark, Millimetres, Path, Scene};

/// The part of `scene` within `frame`, at its true size.
pub fn to_svg(scene: &Scene<Millimetres>, frame: Frame<Millimetres>, title: &str) -> String {
    let mut svg = String::new();
    // Writing to a string cannot fail.
    _ = write_document(&mut svg, scene, frame, title);
    svg
}

fn write_document(
    svg: &mut String,
    scene: &Scene<Millimetres>,
    frame: Frame<Millimetres>,
    title: &str,
) -> fmt::Result {
    let size = frame.size();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{}mm" viewBox="{}" stroke-linecap="round" stroke-linejoin="round">"#,
        size.x,
        size.y,
        view_box(frame)
    )?;
    writeln!(svg, "<title>{}</title>", escaped(title))?;
    write_marks(svg, scene)?;
    writeln!(svg, "</svg>")
}

fn write_marks(svg: &mut String, scene: &Scene<Millimetres>) -> fmt::Result {
    for mark in scene.marks() {
        match mark {
            Mark::Fill { rings, colour } => write_fill(svg, rings, *colour)?,
            Mark::Text(label) => write_fill(svg, &label.outlines(), label.colour)?,
            Mark::Stroke { paths, width, colour } => writeln!(
                svg,
                r#"<path fill="none" stroke="{}" stroke-width="{}" d="{}"/>"#,
                hex(*colour),
                rounded(*width),
                path_data(paths)
            )?,
            Mark::Cropped { frame, scene } => write_cropped(svg, scene, *frame)?,
        }
    }
    Ok(())
}

fn write_fill(svg: &mut String, rings: &[Path<Millimetres>], colour: Colour) -> fmt::Result {
    writeln!(svg, r#"<path fill="{}" d="{}"/>"#, hex(colour), path_data(rings))
}

/// A nested picture shows only what lies within it.
fn write_cropped(
    svg: &mut String,
    scene: &Scene<Millimetres>,
    frame: Frame<Millimetres>,
) -> fmt::Result {
    writeln!(
        svg,
        r#"<svg x="{}" y="{}" width="{}" height="{}" viewBox="{}">"#,
        frame.min.x,
        frame.min.y,
        frame.size().x,
        frame.size().y,
        view_box(frame)
    )?;
    write_marks(svg, scene)?;
    writeln!(svg, "</svg>")
}

fn view_box(frame: Frame<Millimetres>) -> String {
    format!("{} {} {} {}", frame.min.x, frame.min.y, frame.size().x, frame.size().y)
}

fn path_data(paths: &[Path<Millimetres>]) -> String {
    let mut data = String::new();
    for path in paths {
        // After a move, each further point draws a line.
        for (index, spot) in path.iter().enumerate() {
            let before = if index == 0 { 'M' } else { ' ' };
            _ = write!(data, "{before}{},{}", rounded(spot.x), rounded(spot.y));
        }
    }
    data
}

/// To a hundredth of a millimetre, and never a negative zero.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn hex(Colour { red, green, blue }: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `text` as the content of an element.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            // XML forbids these two and most control characters, even when they are escaped.
            '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::scene::Spot;

    fn title_read_back(title: &str) -> String {
        let frame = Frame::new(Spot::default(), Spot::new(10.0, 10.0));
        let svg = to_svg(&Scene::default(), frame, title);
        let document = roxmltree::Document::parse(&svg).unwrap();
        document.root_element().first_element_child().unwrap().text().unwrap().to_owned()
    }

    #[test]
    fn a_title_of_every_character_is_well_formed() {
        let title: String = ('\0'..=char::MAX).collect();
        assert_eq!(title_read_back(&title).chars().count(), title.chars().count());
    }

    #[test]
    fn only_what_xml_forbids_is_changed() {
        let markup = "</title> ]]> &amp; <!-- \"赛\" 🚗";
        assert_eq!(title_read_back(markup), markup);
        assert_eq!(title_read_back("a\u{fffe}\u{ffff}\0\u{1b}b"), "a\u{fffd}\u{fffd}  b");
    }
}
