//! Tokens, as they lie on the track and as they are shown in lists.
//!
//! Each kind has an icon of its own, so that none depends on its colour.

use super::palette::{self, INK};
use super::{Icon, Style};
use crate::base::language::message;
use crate::engine::rules::Item;
use crate::engine::track::{Token, TokenKind};
use crate::render::scene::{Colour, Face, Label, Scene, Spot, figures};

const RADIUS: f32 = 0.56;

/// Tokens where they lie. Money has its amount written beneath it.
pub(super) fn tokens(scene: &mut Scene, tokens: &[Token], style: Style) {
    for token in tokens {
        let at = Spot::from(token.at);
        scene.append(token_badge(token.kind, at));
        if let TokenKind::Money(amount) = token.kind {
            let amount = style.language.say(&message!("token-amount", amount = amount));
            scene.text(Label::centred(amount, at + Spot::new(0.0, 0.95), 0.58, Face::Bold, INK));
        }
    }
}

/// One token, without any words.
pub fn token_badge(kind: TokenKind, at: Spot) -> Scene {
    let (icon, tint) = match kind {
        TokenKind::Brakes => (Item::Brake.into(), Colour::rgb(255, 196, 186)),
        TokenKind::Turbos => (Item::Turbo.into(), Colour::rgb(255, 226, 120)),
        TokenKind::Repair => (Icon::Wrench, Colour::rgb(178, 230, 186)),
        TokenKind::Money(_) => (Icon::Coins, Colour::rgb(246, 208, 128)),
        TokenKind::Missile => (Item::Missile.into(), Colour::rgb(190, 214, 255)),
        TokenKind::Oil => (Item::Oil.into(), palette::OIL),
        TokenKind::Booster => (Item::Booster.into(), Colour::rgb(255, 186, 120)),
        TokenKind::Gun => (Item::Gun.into(), Colour::rgb(232, 200, 246)),
        TokenKind::Coal => (Item::Coal.into(), Colour::rgb(214, 214, 214)),
        TokenKind::Passenger => (Item::Passenger.into(), Colour::rgb(255, 232, 170)),
    };
    // A depot is square, since it stays where it is.
    let figure = match kind {
        TokenKind::Coal => figures::regular(at, RADIUS * 1.3, 4, std::f32::consts::FRAC_PI_4),
        _ => figures::circle(at, RADIUS),
    };
    let mut scene = Scene::default();
    scene.outlined(figure, tint, (0.06, INK));
    scene.text(icon.solid(at, RADIUS * 1.45, INK));
    scene
}
