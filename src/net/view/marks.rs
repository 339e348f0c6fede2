//! A scene as JSON, for the page's canvas.
//!
//! Figures are SVG path data, which a browser draws as it is. Words stay text, so that the phone's
//! own fonts can fill in for a name in any script. Icons are sent as their outlines.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::render::scene::{Colour, Face, Mark, Path, Scene, Squares};

pub fn of(scene: &Scene) -> Value {
    scene.marks().iter().map(mark).collect()
}

fn mark(mark: &Mark<Squares>) -> Value {
    match mark {
        Mark::Fill { rings, colour } => json!({"fill": path_data(rings), "colour": css(*colour)}),
        Mark::Stroke { paths, width, colour } => {
            json!({"stroke": path_data(paths), "width": rounded(*width), "colour": css(*colour)})
        }
        Mark::Text(label) if label.face.is_icons() => {
            json!({"fill": path_data(&label.outlines()), "colour": css(label.colour)})
        }
        Mark::Text(label) => {
            let frame = label.frame();
            json!({
                "text": label.text,
                "at": [rounded(frame.centre().x), rounded(frame.centre().y)],
                "size": rounded(label.size),
                "width": rounded(frame.size().x),
                "isBold": label.face == Face::Bold,
                "colour": css(label.colour),
            })
        }
        Mark::Cropped { frame, scene } => {
            json!({"clip": path_data(&[frame.corners()]), "marks": of(scene)})
        }
    }
}

fn path_data(paths: &[Path<Squares>]) -> String {
    let mut data = String::new();
    for path in paths {
        for (index, spot) in path.iter().enumerate() {
            data.push(if index == 0 { 'M' } else { ' ' });
            // Writing to a string cannot fail.
            _ = write!(data, "{:.2} {:.2}", spot.x, spot.y);
        }
    }
    data
}

fn rounded(length: f32) -> f64 {
    (f64::from(length) * 100.0).round() / 100.0
}

fn css(Colour { red, green, blue }: Colour) -> String {
    format!("rgb({red},{green},{blue})")
}
