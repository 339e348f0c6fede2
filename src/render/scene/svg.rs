//! A scene as SVG. Text is drawn in outlines, so that it looks the same without our fonts.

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
            Mark::Fill { rings, colour } => {
                writeln!(svg, r#"<path fill="{}" d="{}"/>"#, hex(*colour), data(rings))?;
            }
            Mark::Stroke { paths, width, colour } => {
                let (colour, data) = (hex(*colour), data(paths));
                writeln!(
                    svg,
                    r#"<path fill="none" stroke="{colour}" stroke-width="{}" d="{data}"/>"#,
                    short(*width)
                )?;
            }
            Mark::Text(label) => {
                writeln!(
                    svg,
                    r#"<path fill="{}" d="{}"/>"#,
                    hex(label.colour),
                    data(&label.outlines())
                )?;
            }
            Mark::Cropped { frame, scene } => {
                // A nested picture shows only what lies within it.
                let (corner, size, view) = (frame.min, frame.size(), view_box(*frame));
                let place = format!(
                    r#"x="{}" y="{}" width="{}" height="{}""#,
                    corner.x, corner.y, size.x, size.y
                );
                writeln!(svg, r#"<svg {place} viewBox="{view}">"#)?;
                write_marks(svg, scene)?;
                writeln!(svg, "</svg>")?;
            }
        }
    }
    Ok(())
}

fn view_box(frame: Frame<Millimetres>) -> String {
    format!("{} {} {} {}", frame.min.x, frame.min.y, frame.size().x, frame.size().y)
}

fn data(paths: &[Path<Millimetres>]) -> String {
    let mut data = String::new();
    for (index, spot) in paths.iter().flat_map(|path| path.iter().enumerate()) {
        _ = write!(
            data,
            "{}{},{}",
            if index == 0 { 'M' } else { ' ' },
            short(spot.x),
            short(spot.y)
        );
    }
    data
}

/// To a hundredth of a millimetre, and never a negative zero.
fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn hex(Colour { red, green, blue }: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}
