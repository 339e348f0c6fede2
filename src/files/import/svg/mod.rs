//! SVG drawings: a stroked centre line, or the road's filled outline.

mod safety;

use roxmltree::Document;
use usvg::tiny_skia_path::PathSegment;
use usvg::{FillRule, Group, Node};

pub use safety::parse_xml;

use super::outline::Sketch;
use super::pieces::{self, Piece};
use super::source::Material;
use crate::base::geometry::{Point, Polygon, Region, Segment, polyline, segments};
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

const PIECES_OF_A_CURVE: u8 = 8;
/// Only the longest paths are looked at. The road is surely among them.
const MAX_PATHS: usize = 500;

struct Path {
    pieces: Vec<Piece>,
    /// The width of its stroke.
    pen: Option<f32>,
    fill: Option<FillRule>,
}

pub fn read(document: &Document) -> Result<WithWarnings<Material>, Message> {
    let WithWarnings { content: text, mut warnings } = safety::shapes_only(document)?;
    let tree = usvg::Tree::from_str(&text, &usvg::Options::default(), &usvg::Resolvers::default());
    let mut paths = Vec::new();
    gather(
        tree.map_err(|error| message!("import-bad-xml", cause = error.to_string()))?.root(),
        &mut paths,
        &mut 0,
    )?;
    let all: Vec<Piece> = paths.iter().flat_map(|path| path.pieces.clone()).collect();
    let mut lines = pieces::normalised(&all)?.into_iter();
    let mut paths: Vec<(&Path, Vec<Vec<Point>>)> =
        paths.iter().map(|path| (path, lines.by_ref().take(path.pieces.len()).collect())).collect();
    let length =
        |lines: &[Vec<Point>]| lines.iter().map(|line| polyline::length(line)).sum::<f64>();
    paths.sort_by_cached_key(|(_, lines)| -length(lines) as i64);
    paths.truncate(MAX_PATHS);

    // A box around the road is the paper if it is filled, and a frame if its pen is much finer.
    let road_pen =
        paths.iter().find(|(_, lines)| !is_rectangle(lines)).and_then(|(path, _)| path.pen);
    let is_fine = |path: &Path| path.pen.zip(road_pen).is_some_and(|(own, road)| 3.0 * own < road);
    let is_backdrop = |(path, lines): &(&Path, Vec<Vec<Point>>)| {
        (path.fill.is_some() || is_fine(path)) && is_rectangle(lines)
    };
    let has_more = paths.iter().any(|path| !is_backdrop(path));
    paths.retain(|path| !(has_more && is_backdrop(path)));
    let Some((main, main_lines)) = paths.first() else { return Err(message!("import-no-line")) };
    let region = filled(main.fill.unwrap_or(FillRule::EvenOdd), main_lines);
    let has_infield =
        |region: &Region| region.banks().is_some_and(|(_, infield)| infield.is_some());
    // Two loops, one well inside the other, are the road's two edges.
    let loops: Vec<Polygon> = paths
        .iter()
        .flat_map(|(_, lines)| lines)
        .filter(|line| line.first() == line.last())
        .take(2)
        .map(|line| Polygon::new(line.clone()))
        .collect();
    let between = Region::inside(&loops);
    let is_nested =
        between.rings().len() == 2 && has_infield(&between) && between.usual_width() > 1000.0;

    let (road, used) = match main.fill {
        Some(_) if has_infield(&region) => (region, 1),
        _ if is_nested => (between, 2),
        Some(_) if main.pen.is_none() => (region, 1),
        _ => {
            let strokes = paths
                .iter()
                .filter(|(path, _)| path.pen.is_some())
                .flat_map(|(_, lines)| lines.clone());
            return Ok(pieces::centre(strokes.collect())?.after(warnings));
        }
    };
    let start = paths.iter().skip(used).find_map(|(_, lines)| line_across(&road, lines));
    let dropped = paths.len().saturating_sub(used + usize::from(start.is_some()));
    warnings.extend((dropped > 0).then(|| message!("import-pieces-dropped", count = dropped)));
    Ok(WithWarnings { content: Material::Outline(Sketch { start, ..Sketch::of(road) }), warnings })
}

/// A single straight stroke that lies on the road, and is about as long as that is wide.
fn line_across(road: &Region, lines: &[Vec<Point>]) -> Option<Segment> {
    let [only] = lines else { return None };
    let (line, width) = (Segment::new(*only.first()?, *only.last()?), road.usual_width());
    let is_across = polyline::length(only) < 1.05 * line.length()
        && (0.5 * width..3.0 * width).contains(&line.length())
        && road.surrounds(line.middle());
    is_across.then_some(line)
}

fn is_rectangle(lines: &[Vec<Point>]) -> bool {
    let is_upright = |side: Segment| side.offset().x == 0 || side.offset().y == 0;
    matches!(lines, [only] if only.len() <= 6 && segments(only).all(is_upright))
}

fn filled(rule: FillRule, lines: &[Vec<Point>]) -> Region {
    let polygons: Vec<Polygon> = lines.iter().cloned().map(Polygon::new).collect();
    if rule == FillRule::EvenOdd {
        Region::inside(&polygons)
    } else {
        Region::covered_by(&polygons)
    }
}

fn gather(group: &Group, paths: &mut Vec<Path>, points: &mut usize) -> Result<(), Message> {
    for node in group.children() {
        match node {
            Node::Group(inner) => gather(inner, paths, points)?,
            Node::Path(path)
                if path.is_visible() && (path.stroke().is_some() || path.fill().is_some()) =>
            {
                let pieces = flattened(path, limits::POINTS - *points)
                    .ok_or(message!("limit-points", limit = limits::POINTS))?;
                *points += pieces.iter().map(Vec::len).sum::<usize>();
                let (scale, _) = path.abs_transform().get_scale();
                paths.push(Path {
                    pieces,
                    pen: path.stroke().map(|stroke| stroke.width().get() * scale),
                    fill: path.fill().map(usvg::Fill::rule),
                });
            }
            _ => {}
        }
    }
    Ok(())
}

/// There are none if they would have more than `most` points.
fn flattened(path: &usvg::Path, most: usize) -> Option<Vec<Piece>> {
    let place = |mut point| {
        path.abs_transform().map_point(&mut point);
        [f64::from(point.x), f64::from(point.y)]
    };
    let (mut pieces, mut count) = (Vec::<Piece>::new(), 0);
    for segment in path.data().segments() {
        let (first, last) =
            pieces.last().map_or_else(Default::default, |piece| (piece[0], piece[piece.len() - 1]));
        let more = match segment {
            PathSegment::MoveTo(to) => {
                pieces.push(Vec::new());
                vec![place(to)]
            }
            PathSegment::LineTo(to) => vec![place(to)],
            PathSegment::QuadTo(guide, to) => curve(&[last, place(guide), place(to)]),
            PathSegment::CubicTo(one, other, to) => {
                curve(&[last, place(one), place(other), place(to)])
            }
            PathSegment::Close => vec![first],
        };
        count = Some(count + more.len()).filter(|&count| count <= most)?;
        pieces.last_mut()?.extend(more);
    }
    Some(pieces)
}

/// A Bézier curve, without its first point.
fn curve(controls: &[[f64; 2]]) -> Piece {
    let at = |step: u8| {
        let (share, mut places) =
            (f64::from(step) / f64::from(PIECES_OF_A_CURVE), controls.to_vec());
        while places.len() > 1 {
            places = places
                .array_windows()
                .map(|[a, b]| [0, 1].map(|axis| a[axis] * (1.0 - share) + b[axis] * share))
                .collect();
        }
        places[0]
    };
    (1..=PIECES_OF_A_CURVE).map(at).collect()
}
