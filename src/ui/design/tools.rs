//! The toolbox, and the options of the tool in hand.
//!
//! The options change only what the next shape, dab or token will be like, never the track.

use std::ops::RangeInclusive;

use egui::{Key, Ui, vec2};

use crate::base::geometry::SQUARE;
use crate::base::language::message;
use crate::design::editor::{Editor, Figure, Paint, Stamp, Tool, ToolSettings};
use crate::engine::track::{TokenKind, limits};
use crate::render::draw::{self, Icon};
use crate::render::scene::Spot;
use crate::ui::keys;
use crate::ui::widgets::{self, Button, Text};

pub const WIDTH: f32 = 156.0;
/// Of a road or a brush, in squares.
pub const WIDTHS: RangeInclusive<u32> = 1..=30;
/// How far the soft brush may reach, in squares.
const PUSH_RADII: RangeInclusive<u32> = 2..=60;

/// Returns the tool that is picked up, which may be the one `in_hand`.
pub fn toolbox(ui: &mut Ui, in_hand: Option<Tool>) -> Option<Tool> {
    let mut picked = None;
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    let width = ui.available_width();
    let rows = Tool::ALL.chunks(2);
    let height = (ui.available_height() / rows.len() as f32 - 3.0).min(58.0);
    for row in rows {
        ui.horizontal(|ui| {
            for &tool in row {
                let (icon, key) = sign(tool);
                let button = Button::new(tool.words().0)
                    .icon(icon)
                    .stacked(vec2((width - 2.0) / row.len() as f32, height));
                if button.chosen(in_hand == Some(tool)).shortcut(keys::plain(key)).pressed(ui) {
                    picked = Some(tool);
                }
            }
        });
    }
    picked
}

/// The icon of a tool, and the key that chooses it.
pub fn sign(tool: Tool) -> (Icon, Key) {
    match tool {
        Tool::Select => (Icon::Cursor, Key::V),
        Tool::Eraser => (Icon::Eraser, Key::E),
        Tool::Road => (Icon::Road, Key::R),
        Tool::Push => (Icon::Grab, Key::U),
        Tool::Stamp => (Icon::Stamp, Key::M),
        Tool::Wall => (Icon::Wall, Key::W),
        Tool::Area => (Icon::Polygon, Key::A),
        Tool::Island => (Icon::Island, Key::I),
        Tool::Slick => (Icon::Snowflake, Key::L),
        Tool::Brush => (Icon::Brush, Key::B),
        Tool::Start => (Icon::Flag, Key::S),
        Tool::Finish => (Icon::ChequeredFlag, Key::F),
        Tool::Checkpoint => (Icon::Pin, Key::C),
        Tool::Token => (Icon::Coins, Key::T),
        Tool::Scenery => (Icon::Tree, Key::Y),
        Tool::TestDrive => (Icon::Wheel, Key::D),
    }
}

pub fn options(ui: &mut Ui, editor: &mut Editor) {
    let tool = editor.tool();
    let has_road = editor.track().shapes.iter().any(|shape| shape.kind.is_road());
    let pen = &mut editor.pen;
    let (name, purpose) = tool.words();
    widgets::heading(ui, name);
    Text::new(purpose).faint().show(ui);
    if tool.shape(pen).is_some() {
        figures(ui, &mut pen.figure);
    }
    match tool {
        Tool::Select => adding(ui, pen),
        Tool::Road => {
            road_width(ui, pen);
            if has_road && !pen.figure.is_framed() {
                Text::new(message!("design-road-to-road")).faint().show(ui);
                let meanings =
                    [(true, message!("design-replaces")), (false, message!("design-branches"))];
                widgets::one_of(ui, &mut pen.replaces, meanings);
            }
        }
        Tool::Push => {
            _ = widgets::stepper(ui, &message!("design-push-size"), &mut pen.push, PUSH_RADII, 1);
        }
        Tool::Stamp => {
            stamps(ui, &mut pen.stamp);
            // On a road, a stamp is as wide as that.
            if !has_road {
                road_width(ui, pen);
            }
        }
        Tool::Brush => {
            widgets::one_of(
                ui,
                &mut pen.paint,
                [(Paint::Road, message!("brush-road")), (Paint::NoRoad, message!("brush-no-road"))],
            );
            widgets::one_of(
                ui,
                &mut pen.paint,
                [
                    (Paint::Slick, message!("brush-slick")),
                    (Paint::NoSlick, message!("brush-no-slick")),
                ],
            );
            widgets::stepper(ui, &message!("design-width"), &mut pen.brush, WIDTHS, 1);
        }
        Tool::Token => token_kinds(ui, &mut pen.token),
        _ => {}
    }
}

/// The switch that stands in for Shift.
pub fn adding(ui: &mut Ui, pen: &mut ToolSettings) {
    widgets::switch(ui, &message!("design-add-to-selection"), &mut pen.adds_to_selection);
}

fn road_width(ui: &mut Ui, pen: &mut ToolSettings) {
    let mut width = (pen.width / SQUARE) as u32;
    widgets::stepper(ui, &message!("design-width"), &mut width, WIDTHS, 1);
    pen.width = width as i32 * SQUARE;
}

fn stamps(ui: &mut Ui, chosen: &mut Stamp) {
    ui.horizontal(|ui| {
        for stamp in Stamp::ALL {
            let (sign, span) = draw::road_sign(&stamp.likeness());
            let badge = |ui: &mut Ui| widgets::badge(ui, &sign, span, 45.0);
            let tile = widgets::tile(ui, &stamp.name(), Some(stamp == *chosen), 5, badge);
            if widgets::with_tooltip(tile, stamp.name()).clicked() {
                *chosen = stamp;
            }
        }
    });
    Text::new(chosen.name()).show(ui);
}

fn figures(ui: &mut Ui, chosen: &mut Figure) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let size = vec2(ui.available_width() / 4.0, 48.0);
        for (figure, icon, label) in [
            (Figure::Curve, Icon::Scribble, message!("figure-curve")),
            (Figure::Polygon, Icon::Corners, message!("figure-polygon")),
            (Figure::Rectangle, Icon::Rectangle, message!("figure-rectangle")),
            (Figure::Ellipse, Icon::Circle, message!("figure-ellipse")),
        ] {
            if Button::new(label).icon(icon).stacked(size).chosen(figure == *chosen).pressed(ui) {
                *chosen = figure;
            }
        }
    });
}

/// Every kind of token to pick from, and the amount for money.
pub fn token_kinds(ui: &mut Ui, chosen: &mut TokenKind) {
    for row in TokenKind::ALL.chunks(5) {
        ui.horizontal(|ui| {
            for &kind in row {
                let is_chosen = kind.is_like(*chosen);
                let badge = |ui: &mut Ui| {
                    widgets::badge(ui, &draw::token_badge(kind, Spot::default()), 1.3, 33.0);
                };
                let tile = widgets::tile(ui, &kind.name(), Some(is_chosen), 5, badge);
                if widgets::with_tooltip(tile, kind.name()).clicked() && !is_chosen {
                    *chosen = kind;
                }
            }
        });
    }
    Text::new(message!("design-token-gives", gain = chosen.name())).show(ui);
    if let TokenKind::Money(amount) = chosen {
        widgets::stepper(ui, &message!("design-amount"), amount, 0..=limits::COUNT, 5);
    }
}
