//! The pictures by which a theme or a kind of scenery is chosen.
//!
//! They are drawn by the code that draws the sheet: a theme as a scrap of a track, and a kind on
//! the ground of the present theme. So they show just what the choice will give.

use egui::{Sense, Ui, Vec2, vec2};
use enum_map::EnumMap;

use crate::base::geometry::Point;
use crate::base::language::Message;
use crate::design::decorate;
use crate::engine::track::{Course, Decor, DecorKind, Track, TrackTheme};
use crate::render::draw;
use crate::render::scene::{Frame, Placement, Scene, Spot};
use crate::ui::canvas::{self, CachedScene};
use crate::ui::widgets::{self, Text};

const THEMES_IN_A_ROW: usize = 4;
const KINDS_IN_A_ROW: usize = 7;
// These are in points of the screen.
const GAP: f32 = 2.0;
const MARGIN: i8 = 3;

type Picture = CachedScene<TrackTheme>;

#[derive(Default)]
pub struct Samples {
    themes: [Picture; TrackTheme::ALL.len()],
    kinds: EnumMap<DecorKind, Picture>,
}

impl Samples {
    /// Returns the theme that was pressed, unless it is the `present` one.
    pub fn themes(&mut self, ui: &mut Ui, present: TrackTheme) -> Option<TrackTheme> {
        let style = canvas::style(ui.ctx());
        let width = picture_width(ui, THEMES_IN_A_ROW);
        let pressed = tiles(ui, TrackTheme::ALL.len(), THEMES_IN_A_ROW, &mut |ui, index| {
            let theme = TrackTheme::ALL[index];
            tile(ui, &theme.name(), theme == present, &mut |ui| {
                let frame = Frame::from(decorate::SWATCH_SIZE.bounds());
                let draw = || draw::track(&Course::new(decorate::swatch(theme)), frame, style);
                let size = vec2(width, width * frame.size().y / frame.size().x);
                ui.set_width(width);
                picture(ui, &mut self.themes[index], theme, size, frame, &draw);
                Text::new(theme.name()).size(11.5).lines(1).show(ui);
            })
        });
        pressed.map(|index| TrackTheme::ALL[index]).filter(|&theme| theme != present)
    }

    /// All but the lettering. Returns the kind that was pressed.
    pub fn kinds(&mut self, ui: &mut Ui, track: &Track, chosen: DecorKind) -> Option<DecorKind> {
        let style = canvas::style(ui.ctx());
        let size = Vec2::splat(picture_width(ui, KINDS_IN_A_ROW));
        let theme = track.theme.unwrap_or_default();
        let kinds: Vec<DecorKind> = DecorKind::all().filter(|kind| !kind.is_lettering()).collect();
        let pressed = tiles(ui, kinds.len(), KINDS_IN_A_ROW, &mut |ui, index| {
            let kind = kinds[index];
            let extent = Spot::from(kind.size());
            // Of a long thing, the middle tells more than a thin whole.
            let side = 1.1 * extent.x.min(1.8 * extent.y.max(1.6)).max(extent.y);
            let frame = Frame::centred(Spot::default(), Spot::new(side, side));
            let draw =
                || draw::decor_sample(&Decor::new(kind, Point::default()), track, frame, style);
            tile(ui, &kind.name(), kind == chosen, &mut |ui| {
                picture(ui, &mut self.kinds[kind], theme, size, frame, &draw);
            })
        });
        pressed.map(|index| kinds[index])
    }
}

fn picture_width(ui: &Ui, in_a_row: usize) -> f32 {
    ((ui.available_width() + GAP) / in_a_row as f32 - GAP - 2.0 * f32::from(MARGIN)).floor()
}

/// `show` says whether the tile with an index was pressed. Returns that index.
fn tiles(
    ui: &mut Ui,
    count: usize,
    in_a_row: usize,
    show: &mut dyn FnMut(&mut Ui, usize) -> bool,
) -> Option<usize> {
    let mut pressed = None;
    widgets::column(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for first in (0..count).step_by(in_a_row) {
            ui.horizontal_top(|ui| {
                for index in first..count.min(first + in_a_row) {
                    if show(ui, index) {
                        pressed = Some(index);
                    }
                }
            });
        }
    });
    pressed
}

fn tile(ui: &mut Ui, name: &Message, is_chosen: bool, content: &mut dyn FnMut(&mut Ui)) -> bool {
    let tile = widgets::tile(ui, name, Some(is_chosen), MARGIN, |ui| widgets::column(ui, content));
    widgets::with_tooltip(tile, name.clone()).clicked()
}

fn picture(
    ui: &mut Ui,
    kept: &mut Picture,
    theme: TrackTheme,
    size: Vec2,
    frame: Frame,
    draw: &dyn Fn() -> Scene,
) {
    let (place, _) = ui.allocate_exact_size(size, Sense::hover());
    kept.paint(&ui.painter_at(place), Placement::fitting(frame, canvas::frame(place)), theme, draw);
}
