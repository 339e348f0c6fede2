//! The colours of the sheet in each theme.
//!
//! A theme is coloured once, for a screen by day, and the [`Light`] makes the rest of it. Whatever
//! the theme, the road is pale and the walls are ink, so that all that is drawn on a road reads
//! the same everywhere. Water beside the road is turquoise, and never the hatched blue of a slick.

use super::palette::{BLACK, INK, PAPER, grey};
use super::scenery::Light;
use crate::base::geometry::SQUARE;
use crate::engine::track::TrackTheme;
use crate::render::scene::Colour;

const WATER: Colour = Colour::hex(0xd6_ec_f9);
const RIVER_BANK: Colour = Colour::hex(0xf3_e4_ba);
const RIVER_WALL: Colour = Colour::hex(0x2c_54_70);
const BLUE_GRID: Colour = Colour::hex(0xb0_cb_e2);
/// The width of the band that a wall has in every theme, on its outer side.
const SHOULDER: f32 = 0.45;
const BEACH: f32 = TrackTheme::BEACH_WIDTH as f32 / SQUARE as f32;

/// A theme by day.
struct Landscape {
    road: Colour,
    grid: Colour,
    verge: Colour,
    shoulder: Colour,
    /// Beyond the shoulder: how far from the road each reaches, the widest first.
    bands: &'static [(f32, u32)],
    accent: Colour,
}

impl Landscape {
    fn of(theme: TrackTheme) -> Self {
        const COAST: &[(f32, u32)] =
            &[(BEACH + 0.9, 0xa5_dd_dc), (BEACH + 0.14, 0xf2_fb_f8), (BEACH, 0xf5_e3_b3)];
        // The road, its grid, the verge, the shoulder and the accent.
        let (colours, bands): ([u32; 5], &[(f32, u32)]) = match theme {
            TrackTheme::Notebook => {
                ([0xff_fd_f7, 0xb0_cb_e2, 0xe0_ed_d0, 0xc8_de_b2, 0x2a_55_9c], &[])
            }
            TrackTheme::Circuit => (
                [0xe6_e7_eb, 0xb2_b8_c6, 0xb2_d6_90, 0xdf_dc_cb, 0xc0_3a_30],
                &[(0.95, 0xe6_e3_c8)],
            ),
            TrackTheme::Desert => {
                ([0xff_fa_ee, 0xd6_c2_a4, 0xf3_d7_a0, 0xdd_ae_74, 0xa4_4a_24], &[(0.9, 0xeb_c7_8c)])
            }
            TrackTheme::Snow => (
                [0xfd_fb_f7, 0xc0_c5_d6, 0xdf_e3_f1, 0xb9_bf_da, 0x3a_52_94],
                &[(0.95, 0xf4_f6_fc)],
            ),
            TrackTheme::City => (
                [0xf1_f1_f3, 0xba_be_ca, 0xe6_dc_c8, 0xb9_b7_b6, 0x3e_4e_74],
                &[(1.06, 0xb9_b3_a8), (1.0, 0xd6_d3_ce)],
            ),
            TrackTheme::River => {
                ([0xd6_ec_f9, 0xa2_c3_de, 0xbe_dc_9e, 0xf3_e4_ba, 0x1e_66_70], &[(0.9, 0xa9_cf_88)])
            }
            TrackTheme::Forest => (
                [0xff_f9_ec, 0xd2_c4_a8, 0xd3_d6_94, 0xc2_a4_6c, 0x84_40_1e],
                &[(0.85, 0xc4_c6_7e)],
            ),
            TrackTheme::Coast => {
                ([0xff_fd_f7, 0xbc_c9_d4, 0x7f_cb_d4, 0xe6_cb_90, 0x1c_52_80], COAST)
            }
        };
        let [road, grid, verge, shoulder, accent] = colours.map(Colour::hex);
        Self { road, grid, verge, shoulder, bands, accent }
    }
}

/// The colours of the sheet itself.
#[derive(Clone, Copy)]
pub struct SheetColours {
    pub theme: TrackTheme,
    pub light: Light,
    /// Whether the road is water.
    pub is_river: bool,
    pub road: Colour,
    /// All that is not road.
    pub verge: Colour,
    shoulder: Colour,
    pub grid: Colour,
    /// A fainter grid for the verge. Without one, the same grid runs over everything.
    pub verge_grid: Option<Colour>,
    pub wall: Colour,
    /// For lettering.
    pub accent: Colour,
}

impl SheetColours {
    /// Boats have water under them in every theme.
    pub fn new(theme: TrackTheme, light: Light, has_boats: bool) -> Self {
        let is_river = has_boats || theme == TrackTheme::River;
        let mut day = Landscape::of(theme);
        if is_river && theme != TrackTheme::River {
            day = Landscape { road: WATER, grid: BLUE_GRID, shoulder: RIVER_BANK, ..day };
        }
        let is_notebook = theme == TrackTheme::Notebook;
        let verge = match light {
            Light::Paper if is_notebook => day.verge.towards(Colour::WHITE, 0.55),
            _ => light.on_ground(day.verge, 0.0),
        };
        let (road, grid, verge_grid) = match light {
            Light::Day => (day.road, day.grid, verge.towards(INK, 0.07)),
            Light::Night => {
                (floodlit(day.road), day.grid.towards(INK, 0.12), verge.towards(PAPER, 0.06))
            }
            Light::Paper if is_notebook => (Colour::WHITE, day.grid, day.grid),
            Light::Paper => {
                (day.road.towards(Colour::WHITE, 0.5), day.grid, verge.towards(INK, 0.08))
            }
            Light::BlackAndWhite => {
                (Colour::WHITE, grey(if is_notebook { 196 } else { 176 }), grey(232))
            }
        };
        let (shoulder, wall) = match light {
            Light::BlackAndWhite => (grey(224), BLACK),
            _ => (light.on_ground(day.shoulder, 0.42), if is_river { RIVER_WALL } else { INK }),
        };
        let has_one_grid = is_notebook && light != Light::Night;
        let verge_grid = (!has_one_grid).then_some(verge_grid);
        Self {
            theme,
            light,
            is_river,
            road,
            verge,
            shoulder,
            grid,
            verge_grid,
            wall,
            accent: day.accent,
        }
    }

    /// What runs along the outside of the walls: how far each band reaches, the widest first.
    pub fn bands(self) -> Vec<(f32, Colour)> {
        let by_day = Landscape::of(self.theme).bands;
        let mut bands = Vec::new();
        if self.light != Light::BlackAndWhite {
            for &(width, colour) in by_day {
                let floodlight = (0.2 / width).min(0.2);
                bands.push((width, self.light.on_ground(Colour::hex(colour), floodlight)));
            }
        } else if let [_, .., (width, _)] = *by_day {
            // A shore or a pavement is a line: what a white band leaves of a grey one.
            bands = vec![(width + 0.035, grey(160)), (width, Colour::WHITE)];
        }
        bands.push((SHOULDER, self.shoulder));
        bands
    }
}

/// As dim as a road can be with the palest trail still showing on it.
fn floodlit(road: Colour) -> Colour {
    road.towards(Colour::hex(0xd6_d6_d8), 0.55)
}
