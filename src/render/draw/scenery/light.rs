//! The light in which a sheet is seen, and what that does to a colour.
//!
//! Themes and scenery are coloured once, by day. At night only the land goes dark. The road is
//! floodlit, so cars, trails and targets keep the very colours that players know them by.

use crate::render::draw::{Medium, Style};
use crate::render::scene::Colour;

/// What moonlight leaves of white, and of black.
const MOONLIT_WHITE: Colour = Colour::hex(0x92_a0_c4);
const MOONLIT_BLACK: Colour = Colour::hex(0x0c_10_22);
const NIGHT_SKY: Colour = Colour::hex(0x0e_14_28);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Day,
    Night,
    /// By day, with less ink on the ground.
    Paper,
    BlackAndWhite,
}

impl Light {
    pub fn of(style: Style) -> Self {
        match style.medium {
            Medium::Screen if style.is_dark => Self::Night,
            Medium::Screen => Self::Day,
            Medium::Paper => Self::Paper,
            Medium::BlackAndWhite => Self::BlackAndWhite,
        }
    }

    pub fn on_scenery(self, colour: Colour) -> Colour {
        if self == Self::Night { moonlit(colour) } else { colour }
    }

    /// `floodlight` is how much of the road's light falls there at night, from 0 to 1.
    pub fn on_ground(self, colour: Colour, floodlight: f32) -> Colour {
        match self {
            Self::Day => colour,
            Self::Night => moonlit(colour).towards(NIGHT_SKY, 0.7).towards(colour, floodlight),
            Self::Paper => colour.towards(Colour::WHITE, 0.25),
            Self::BlackAndWhite => Colour::WHITE,
        }
    }
}

fn moonlit(colour: Colour) -> Colour {
    let dimmed = |channel: fn(Colour) -> u8| {
        channel(MOONLIT_BLACK.towards(MOONLIT_WHITE, f32::from(channel(colour)) / 255.0))
    };
    Colour::rgb(dimmed(|it| it.red), dimmed(|it| it.green), dimmed(|it| it.blue))
}
