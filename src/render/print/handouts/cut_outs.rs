//! Tokens, cars and oil to cut out.
//!
//! A player who drives over a token on the sheet takes one of these. So there are only the kinds
//! that lie on a track and count under the rules. There is oil only if a car can get a sprayer.

use super::PaperGame;
use crate::base::language::{Message, message};
use crate::engine::track::{TokenKind, Track};
use crate::render::draw;
use crate::render::print::page_flow::{self, HEADING_HEIGHT, PageFlow};
use crate::render::print::typesetter::{TextStyle, Typesetter};
use crate::render::print::{Page, SquareSize};
use crate::render::scene::{Anchor, Placement, Scene, Spot, figures};

/// That of the square around a token or a car.
const SIDE: f32 = 23.0;
/// Small pieces of paper get lost, so there are at least this many tokens of a kind.
const MIN_COPIES: usize = 4;

#[derive(Clone)]
struct CutOut {
    drawing: Scene,
    /// Millimetres to a square of the drawing.
    scale: f32,
    caption: Option<Message>,
}

pub fn pages(game: &PaperGame, typesetter: Typesetter) -> Vec<Page> {
    let kinds = token_kinds(game);
    let mut flow = PageFlow::upright(typesetter, message!("handout-tokens"));
    if kinds.is_empty() {
        flow.paragraph(&message!("tokens-about-none"));
    } else {
        flow.paragraph(&message!("tokens-about"));
    }

    let mut cut_outs = Vec::new();
    for &kind in &kinds {
        let drawing = draw::token_badge(kind, Spot::default());
        let token = CutOut { drawing, scale: 10.5, caption: Some(kind.name()) };
        cut_outs.extend(vec![token; copies(kind, &game.tracks)]);
    }
    for car in 0..game.car_count() {
        cut_outs.push(CutOut { drawing: game.badge(car).drawing, scale: 11.0, caption: None });
    }
    add_rows(&mut flow, &cut_outs, SIDE);

    if game.sells_weapons() || kinds.contains(&TokenKind::Oil) {
        add_oil(&mut flow, game.car_count());
    }
    flow.into_pages()
}

/// Each kind that is in play, in the usual order. Unusual amounts of money come last.
fn token_kinds(game: &PaperGame) -> Vec<TokenKind> {
    let mut kinds = Vec::new();
    for kind in game.tokens_in_play() {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let usual = TokenKind::ALL;
    kinds.sort_by_key(|kind| usual.iter().position(|other| other == kind).unwrap_or(usual.len()));
    kinds
}

/// Enough for whichever track has the most.
fn copies(kind: TokenKind, tracks: &[&Track]) -> usize {
    let count = |track: &&Track| track.tokens.iter().filter(|token| token.kind == kind).count();
    tracks.iter().map(count).fold(MIN_COPIES, usize::max)
}

/// Oil is laid on the sheet, so it must have the sheet's scale. It is left out if that differs from
/// track to track, or is too large for the page.
fn add_oil(flow: &mut PageFlow, count: usize) {
    let SquareSize::Millimetres(square) = flow.typesetter.options.square else { return };
    let patch_with_border = 3.0 * square + 10.0;
    if patch_with_border >= flow.room.size().x {
        return;
    }
    let side = SIDE.max(patch_with_border);
    flow.keep_together(HEADING_HEIGHT + side);
    flow.heading(&message!("tokens-oil"));
    let patch = CutOut { drawing: draw::oil_patch(), scale: square, caption: None };
    add_rows(flow, &vec![patch; count], side);
}

/// Each cut-out gets a square of this `side`.
fn add_rows(flow: &mut PageFlow, cut_outs: &[CutOut], side: f32) {
    let typesetter = flow.typesetter;
    let columns = ((flow.room.size().x / side) as usize).max(1);
    for side_by_side in cut_outs.chunks(columns) {
        let row = flow.take_row(side);
        for (column, cut_out) in side_by_side.iter().enumerate() {
            let cell = typesetter.column(row, column as f32 * side, side);
            flow.scene.stroke([figures::closed(cell.corners())], 0.12, page_flow::line_colour());
            let mut centre = cell.centre();
            if let Some(caption) = &cut_out.caption {
                let room = cell.grown(-1.0).band(side - 7.0, 4.0);
                flow.scene.text(typesetter.line(caption, room, Anchor::Centre, TextStyle::SMALL));
                centre.y -= 2.2;
            }
            let placement = Placement::pinning(Spot::default(), centre, cut_out.scale);
            flow.scene.append(cut_out.drawing.placed(placement));
        }
    }
}
