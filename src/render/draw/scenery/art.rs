//! The drawings of the scenery, which are kept in `assets/scenery.svg`.
//!
//! Each `g` there is one drawing around the origin, in hundredths of a square and in its colours
//! by day. Its classes are its kind and perhaps a theme. A theme that has drawings of a kind uses
//! only those, and several drawings for one kind are its variants. A `g` holds `ellipse`s, and
//! `path`s of `M`, `L`, `Q` and `Z`. Each has a `fill` or a `stroke`, and perhaps a [`Role`] as its
//! class. One with an `opacity` is mixed with the colour of the ground.

use std::sync::LazyLock;

use roxmltree::Node;

use super::{Light, Pose};
use crate::base::geometry::SQUARE;
use crate::engine::track::TrackTheme;
use crate::render::draw::palette;
use crate::render::draw::themes::SheetColours;
use crate::render::scene::{Colour, Path, Scene, Spot, Squares, figures};

/// How far the straight pieces of a curve may stray from it, in squares.
const TOLERANCE: f32 = 0.008;
/// That of a window after dark.
pub(super) const LAMPLIGHT: Colour = Colour::rgb(255, 214, 120);
// In black and white. The lines are far lighter than a wall.
pub(super) const OUTLINE: (f32, Colour) = (0.03, palette::grey(110));
const FAINT_LINE: Colour = palette::grey(176);

static DRAWINGS: LazyLock<Vec<Drawing>> = LazyLock::new(|| {
    // A test reads every drawing, so there is never an error.
    let file = roxmltree::Document::parse(include_str!("../../../../assets/scenery.svg"));
    let Ok(file) = file else { return Vec::new() };
    file.descendants().filter(|node| node.has_tag_name("g")).filter_map(Drawing::read).collect()
});

pub struct Drawing {
    kind: String,
    theme: Option<String>,
    parts: Vec<Part>,
}

struct Part {
    paths: Vec<Path<Squares>>,
    colour: Colour,
    opacity: Option<f32>,
    /// A part without one is filled.
    line_width: Option<f32>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// No class. In black and white it is white, with an outline.
    Body,
    /// `shade`: a shadow or a highlight, which black and white does without.
    Shade,
    /// `lit`: a body that shines at night.
    Lit,
    /// `glow`: it is there only at night.
    Glow,
}

pub fn drawing(kind: &str, theme: TrackTheme, variant: u32) -> Option<&'static Drawing> {
    let made_for = |theme: Option<&str>| -> Vec<&Drawing> {
        let is_wanted =
            |drawing: &&Drawing| drawing.kind == kind && drawing.theme.as_deref() == theme;
        DRAWINGS.iter().filter(is_wanted).collect()
    };
    let mut variants = made_for(Some(theme.id()));
    if variants.is_empty() {
        variants = made_for(None);
    }
    let index = (variant as usize).checked_rem(variants.len())?;
    Some(variants[index])
}

impl Drawing {
    pub fn painted(&self, pose: Pose, colours: SheetColours) -> Scene {
        let mut scene = Scene::default();
        for part in &self.parts {
            if colours.light == Light::BlackAndWhite {
                part.outline(&mut scene, pose);
            } else {
                part.paint(&mut scene, pose, colours);
            }
        }
        scene
    }

    fn read(group: Node) -> Option<Self> {
        let mut classes = group.attribute("class")?.split(' ').map(str::to_owned);
        let parts: Option<_> = group.children().filter(Node::is_element).map(Part::read).collect();
        Some(Self { kind: classes.next()?, theme: classes.next(), parts: parts? })
    }
}

impl Part {
    fn paint(&self, scene: &mut Scene, pose: Pose, colours: SheetColours) {
        let is_night = colours.light == Light::Night;
        let mut colour = match self.role {
            Role::Glow if !is_night => return,
            Role::Glow => self.colour,
            Role::Lit if is_night => LAMPLIGHT,
            Role::Body | Role::Shade | Role::Lit => colours.light.on_scenery(self.colour),
        };
        if let Some(opacity) = self.opacity {
            colour = colours.verge.towards(colour, opacity);
        }
        match self.line_width {
            Some(width) => scene.stroke(self.placed(pose), width * pose.scale, colour),
            None => scene.fill(self.placed(pose), colour),
        }
    }

    fn outline(&self, scene: &mut Scene, pose: Pose) {
        if matches!(self.role, Role::Shade | Role::Glow) {
            return;
        }
        let (width, ink) = OUTLINE;
        match self.line_width {
            Some(_) if self.opacity.is_some() => scene.stroke(self.placed(pose), width, FAINT_LINE),
            Some(own) => scene.stroke(self.placed(pose), width.max(0.6 * own * pose.scale), ink),
            None => {
                scene.fill(self.placed(pose), Colour::WHITE);
                scene.stroke(self.placed(pose).map(figures::closed), width, ink);
            }
        }
    }

    fn placed(&self, pose: Pose) -> impl Iterator<Item = Path<Squares>> {
        self.paths.iter().map(move |path| pose.path(path))
    }

    fn read(element: Node) -> Option<Self> {
        let length = |name| element.attribute(name).and_then(in_squares);
        let paths = if let Some(data) = element.attribute("d") {
            read_paths(data)?
        } else {
            let centre = Spot::new(length("cx")?, length("cy")?);
            vec![ellipse(centre, Spot::new(length("rx")?, length("ry")?))]
        };
        let colour = element.attribute("stroke").or(element.attribute("fill"))?;
        let role = match element.attribute("class") {
            None => Role::Body,
            Some("shade") => Role::Shade,
            Some("lit") => Role::Lit,
            Some("glow") => Role::Glow,
            Some(_) => return None,
        };
        Some(Self {
            paths,
            colour: Colour::hex(u32::from_str_radix(colour.strip_prefix('#')?, 16).ok()?),
            opacity: element.attribute("opacity").and_then(|share| share.parse().ok()),
            line_width: length("stroke-width"),
            role,
        })
    }
}

fn in_squares(hundredths: &str) -> Option<f32> {
    Some(hundredths.parse::<f32>().ok()? / SQUARE as f32)
}

fn read_paths(data: &str) -> Option<Vec<Path<Squares>>> {
    let is_command = |character: char| character.is_ascii_alphabetic();
    let mut paths: Vec<Path<Squares>> = Vec::new();
    for (command, numbers) in data.matches(is_command).zip(data.split(is_command).skip(1)) {
        let numbers: Vec<f32> = numbers.split([' ', ',']).filter_map(in_squares).collect();
        match (command, &numbers[..]) {
            ("M", &[x, y]) => paths.push(vec![Spot::new(x, y)]),
            ("L", &[x, y]) => paths.last_mut()?.push(Spot::new(x, y)),
            ("Q", &[control_x, control_y, x, y]) => {
                add_curve(paths.last_mut()?, Spot::new(control_x, control_y), Spot::new(x, y));
            }
            ("Z", []) => {
                let ring = paths.last_mut()?;
                if ring.first() == ring.last() {
                    ring.pop();
                }
            }
            _ => return None,
        }
    }
    Some(paths)
}

/// Goes on along a quadratic Bézier curve, in as few pieces as the tolerance allows.
fn add_curve(path: &mut Path<Squares>, control: Spot, end: Spot) {
    let Some(&start) = path.last() else { return };
    let bulge = (start.towards(end, 0.5) - control).length() / 2.0;
    let pieces = (bulge / TOLERANCE).sqrt().ceil() as u32;
    for piece in 1..pieces {
        let share = piece as f32 / pieces as f32;
        path.push(start.towards(control, share).towards(control.towards(end, share), share));
    }
    path.push(end);
}

fn ellipse(centre: Spot, radii: Spot) -> Path<Squares> {
    let corners = (8.0 + 16.0 * radii.x.max(radii.y)) as u32;
    let stretched = |spot: Spot| centre + Spot::new(spot.x * radii.x, spot.y * radii.y);
    figures::regular(Spot::default(), 1.0, corners, 0.0).into_iter().map(stretched).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_in_the_file_is_read() {
        let groups = include_str!("../../../../assets/scenery.svg").matches("<g ").count();
        assert_eq!(DRAWINGS.len(), groups);
    }
}
