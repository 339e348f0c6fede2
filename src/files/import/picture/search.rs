//! Looks at a picture in one way after another, until one shows a circuit.
//!
//! No single setting suits every drawing. Faint pencil needs a low threshold for ink, and dark
//! graph paper a high one. A loop that is not quite closed leaks, unless the ink is thickened, but
//! thick ink swallows a narrow road. So the likeliest settings are tried first, and the first
//! circuit wins. If none shows a circuit, the first road of any shape is taken for a sprint.

use super::raster::Raster;
use super::road::TracedRoad;
use super::{Bitmap, colours, fields};
use crate::base::geometry::{Polygon, Region, polyline};
use crate::files::import::progress::{ImportCancelled, ProgressSpan};

/// One way to decide which pixels belong together.
#[derive(Clone, Copy)]
struct InkSetting {
    /// A pixel is ink if it has more than this share of the pen's darkness.
    threshold: f32,
    /// How much the ink is thickened to each side, in thousandths of the picture's longer side.
    thickening: usize,
}

const INK_SETTINGS: [InkSetting; 8] = [
    InkSetting { threshold: 0.5, thickening: 2 },
    InkSetting { threshold: 0.5, thickening: 5 },
    InkSetting { threshold: 0.5, thickening: 9 },
    InkSetting { threshold: 0.36, thickening: 3 },
    InkSetting { threshold: 0.7, thickening: 3 },
    InkSetting { threshold: 0.5, thickening: 14 },
    InkSetting { threshold: 0.36, thickening: 9 },
    InkSetting { threshold: 0.7, thickening: 9 },
];
/// What is fainter is the paper's grain, not a pen.
const MIN_PEN_DARKNESS: f32 = 0.12;
/// With each setting, so many of the fields that are most like a road are traced.
const FIELDS_TO_TRACE: usize = 3;

pub struct RoadSearch<'a> {
    pub picture: &'a Bitmap,
    /// From [`colours::ink`].
    pub ink: Raster<f32>,
    /// From [`colours::flat_colours`].
    pub flat_colours: Option<Raster<u8>>,
    /// Where the user says that the road is.
    pub chosen_pixel: Option<[f64; 2]>,
}

impl RoadSearch<'_> {
    pub fn run(&self, progress: ProgressSpan) -> Result<Option<TracedRoad>, ImportCancelled> {
        let attempts = 1 + INK_SETTINGS.len();
        let mut sprint = None;
        if let Some(flat_colours) = &self.flat_colours {
            let progress = progress.begin_part(0, attempts)?;
            sprint = self.best_road(&flat_colours.map(Some), 0, progress)?;
        }
        // Where the road is painted, not drawn, there are no gaps in lines for ink to close.
        let is_painted = self.flat_colours.as_ref().is_some_and(|it| !colours::is_line_drawing(it));
        let pen_darkness = pen_darkness(&self.ink);
        if sprint.as_ref().is_some_and(TracedRoad::is_circuit) || pen_darkness <= MIN_PEN_DARKNESS {
            return Ok(sprint);
        }

        for (index, setting) in INK_SETTINGS.into_iter().enumerate() {
            if is_painted && sprint.is_some() {
                break;
            }
            let progress = progress.begin_part(1 + index, attempts)?;
            let thickening = (self.picture.longer_side() * setting.thickening).div_ceil(1000);
            let is_ink = self.ink.map(|darkness| darkness > setting.threshold * pen_darkness);
            // All that is not ink has one colour.
            let paper = is_ink.grown(thickening).map(|is_ink| if is_ink { None } else { Some(0) });
            let road = self.best_road(&paper, thickening, progress)?;
            if road.as_ref().is_some_and(TracedRoad::is_circuit) {
                return Ok(road);
            }
            if sprint.is_none() {
                sprint = road;
            }
        }
        Ok(sprint)
    }

    /// Among the fields that are most like a road: the first circuit, or else the first sprint.
    /// `colours` has none for ink, which was thickened by `thickening` pixels.
    fn best_road(
        &self,
        colours: &Raster<Option<u8>>,
        thickening: usize,
        progress: ProgressSpan,
    ) -> Result<Option<TracedRoad>, ImportCancelled> {
        let half_a_start_line = thickening + self.picture.longer_side() / 70 + 1;
        let mut fields = fields::ranked(colours, half_a_start_line, progress.part(0.0, 0.3))?;
        if let Some([x, y]) = self.chosen_pixel {
            let index = y as usize * self.picture.width + x as usize;
            fields.retain(|field| field.pixels.contains(&index));
        }

        let mut sprint = None;
        for (index, field) in fields.iter().take(FIELDS_TO_TRACE).enumerate() {
            let progress = progress.part(0.3, 1.0).begin_part(index, FIELDS_TO_TRACE)?;
            let road = TracedRoad::new(self.picture, field, thickening, progress)?;
            if self.chosen_pixel.is_none() && is_background(&road.region) {
                continue;
            }
            if road.is_circuit() {
                return Ok(Some(road));
            }
            sprint.get_or_insert(road);
        }
        Ok(sprint)
    }
}

/// That of the darkest pixels but for three in a thousand, which may be dirt.
fn pen_darkness(ink: &Raster<f32>) -> f32 {
    let mut darknesses = ink.cells.clone();
    let rank = darknesses.len() * 997 / 1000;
    let (_, darkness, _) = darknesses.select_nth_unstable_by(rank, f32::total_cmp);
    *darkness
}

/// Whether it is the paper around the track. That has a hole just as a circuit has, but its outer
/// edge is that of a sheet. A road with such an edge has an infield of the same shape.
fn is_background(region: &Region) -> bool {
    let Some((outer, infield)) = region.banks() else { return true };
    let diagonal = outer.bounds().min.distance(outer.bounds().max);
    let tolerance = diagonal / 80.0;
    is_sheet_shaped(outer, tolerance) && !infield.is_some_and(|it| is_sheet_shaped(it, tolerance))
}

/// Whether it has no real dent, and four straight sides. A fifth is allowed, as the ring may begin
/// in the middle of one.
fn is_sheet_shaped(ring: &Polygon, tolerance: f64) -> bool {
    let hull = Polygon::convex_hull(ring.corners().to_vec());
    let sides = polyline::corners(&hull.closed_line(), tolerance).len().saturating_sub(1);
    let fills_hull = 100 * ring.signed_double_area().abs() > 95 * hull.signed_double_area().abs();
    sides <= 5 && fills_hull
}
