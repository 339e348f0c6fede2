//! Tokens and cars to cut out.

use super::Table;
use crate::base::language::{Message, message};
use crate::engine::track::{TokenKind, Track};
use crate::render::draw;
use crate::render::print::form::{self, Form};
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::print::{Page, SquareSize};
use crate::render::scene::{Anchor, Placement, Scene, Spot, figures};

const SIDE: f32 = 23.0;
/// Of each kind, at least.
const SPARE: usize = 4;

pub fn pages(table: &Table, tracks: &[&Track], setter: Typesetter) -> Vec<Page> {
    let mut form = Form::new(setter, message!("handout-tokens"));
    form.paragraph(&message!("tokens-about"));
    let mut kinds: Vec<TokenKind> = TokenKind::ALL
        .into_iter()
        .filter(|kind| table.rules.riverboat || !kind.is_for_boats())
        .collect();
    for token in tracks.iter().flat_map(|track| &track.tokens) {
        if !kinds.contains(&token.kind) {
            kinds.push(token.kind);
        }
    }
    let count = |kind| {
        tracks
            .iter()
            .map(|track| track.tokens.iter().filter(|token| token.kind == kind).count())
            .fold(SPARE, usize::max)
    };
    let tokens = kinds.iter().flat_map(|&kind| {
        vec![(draw::token_badge(kind, Spot::default()), 10.5, kind.name()); count(kind)]
    });
    let cars = table
        .liveries
        .iter()
        .map(|&livery| (draw::car_badge(livery, table.rules.riverboat), 11.0, "".into()));
    grid(&mut form, &tokens.chain(cars).collect::<Vec<_>>(), SIDE);

    // Oil is laid on the sheet, so it has the sheet's scale.
    let has_oil = table.rules.weapons
        || tracks.iter().flat_map(|track| &track.tokens).any(|token| token.kind == TokenKind::Oil);
    if let SquareSize::Millimetres(square) = setter.options.square
        && has_oil
        && 3.0 * square + 10.0 < form.room.size().x
    {
        let side = SIDE.max(3.0 * square + 10.0);
        form.keep_together(side + 10.0);
        form.heading(&message!("tokens-oil"));
        grid(&mut form, &vec![(draw::oil_patch(), square, "".into()); table.liveries.len()], side);
    }
    form.pages()
}

/// Each counter is a drawing, its scale and its caption.
fn grid(form: &mut Form, counters: &[(Scene, f32, Message)], side: f32) {
    let setter = form.setter;
    for row in counters.chunks(((form.room.size().x / side) as usize).max(1)) {
        let band = form.take(side);
        for (column, (drawing, scale, caption)) in row.iter().enumerate() {
            let cell = setter.part(band, column as f32 * side, side);
            let lift = if *caption == "".into() { 0.0 } else { 2.2 };
            form.scene.stroke([figures::closed(cell.corners())], 0.12, form::rule());
            form.scene.append(drawing.placed(Placement::pinning(
                Spot::default(),
                cell.centre() - Spot::new(0.0, lift),
                *scale,
            )));
            form.scene.text(setter.line(
                caption,
                cell.grown(-1.0).band(side - 7.0, 4.0),
                Anchor::Centre,
                Type::SMALL,
            ));
        }
    }
}
