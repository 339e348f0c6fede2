//! SVG drawings: a stroked centre line, or the road's filled outline.

mod safety;

use roxmltree::Document;
use usvg::tiny_skia_path::PathSegment;
use usvg::{FillRule, Group, Node};

pub use safety::parse_xml;

use super::pieces::{self, Piece};
use super::source::Material;
use crate::formats::Read;
use crate::geometry::{Point, Polygon, Region, Segment, polyline, segments};
use crate::language::{Message, message};
use crate::track::limits;

const PIECES_OF_A_CURVE: u8 = 8;
/// Only the longest paths are looked at. The road is surely among them.
const MOST_PATHS: usize = 500;

struct Path {
    pieces: Vec<Piece>,
    is_stroked: bool,
    fill: Option<FillRule>,
}

pub fn read(document: &Document) -> Result<Read<Material>, Message> {
    let Read { content: text, mut warnings } = safety::shapes_only(document)?;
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
    paths.truncate(MOST_PATHS);

    let is_backdrop =
        |(path, lines): &(&Path, Vec<Vec<Point>>)| path.fill.is_some() && is_rectangle(lines);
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
        Some(_) if !main.is_stroked => (region, 1),
        _ => {
            let strokes = paths
                .iter()
                .filter(|(path, _)| path.is_stroked)
                .flat_map(|(_, lines)| lines.clone());
            let centre = pieces::centre(strokes.collect())?;
            return Ok(Read {
                warnings: [warnings, centre.warnings].concat(),
                content: centre.content,
            });
        }
    };
    warnings.extend(
        (paths.len() > used).then(|| message!("import-pieces-dropped", count = paths.len() - used)),
    );
    Ok(Read { content: Material::Outline(road), warnings })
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
                paths.push(Path {
                    pieces,
                    is_stroked: path.stroke().is_some(),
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
