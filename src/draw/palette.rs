//! The colours of a good notebook.

use super::Medium;
use crate::rules::Pencil;
use crate::scene::Colour;

pub const INK: Colour = Colour::rgb(38, 46, 66);
pub const FAINT_INK: Colour = Colour::rgb(104, 111, 128);
pub const PAPER: Colour = Colour::rgb(255, 253, 247);
pub const ACCENT: Colour = Colour::rgb(31, 95, 191);
pub const DANGER: Colour = Colour::rgb(200, 42, 42);
pub const CAUTION: Colour = Colour::rgb(178, 106, 0);
pub const SUCCESS: Colour = Colour::rgb(32, 126, 72);
pub const FLAME: Colour = Colour::rgb(255, 205, 64);
pub const CHECKPOINT: Colour = Colour::rgb(126, 76, 178);
pub const SLICK: Colour = Colour::rgb(222, 240, 252);
pub const SLICK_INK: Colour = Colour::rgb(86, 152, 206);
pub const OIL: Colour = Colour::rgb(206, 202, 214);
pub const OIL_INK: Colour = Colour::rgb(84, 76, 104);
pub const PLANK: Colour = Colour::rgb(214, 170, 112);
pub const PLANK_INK: Colour = Colour::rgb(122, 82, 40);

/// The colours of the sheet itself.
#[derive(Clone, Copy)]
pub struct Ground {
    pub river: bool,
    pub road: Colour,
    pub verge: Colour,
    /// A band along the outside of the walls.
    pub kerb: Colour,
    pub grid: Colour,
    pub wall: Colour,
}

impl Ground {
    pub fn new(medium: Medium, river: bool) -> Self {
        let land = Self {
            river,
            road: PAPER,
            verge: Colour::rgb(224, 237, 208),
            kerb: Colour::rgb(200, 222, 178),
            grid: Colour::rgb(176, 203, 226),
            wall: INK,
        };
        let screen = if river {
            Self {
                road: Colour::rgb(214, 236, 249),
                kerb: Colour::rgb(243, 228, 186),
                wall: Colour::rgb(44, 84, 112),
                ..land
            }
        } else {
            land
        };
        match medium {
            Medium::Screen => screen,
            Medium::Paper => Self {
                road: Colour::WHITE,
                verge: screen.verge.towards(Colour::WHITE, 0.55),
                kerb: screen.kerb.towards(Colour::WHITE, 0.25),
                ..screen
            },
            Medium::BlackAndWhite => Self {
                river,
                road: Colour::WHITE,
                verge: Colour::WHITE,
                kerb: grey(224),
                grid: grey(196),
                wall: grey(0),
            },
        }
    }
}

const fn grey(level: u8) -> Colour {
    Colour::rgb(level, level, level)
}

/// Tints are left out, and lines are black unless they were pale. Greys stay.
pub fn without_colour(colour: Colour, is_fill: bool) -> Colour {
    let Colour { red, green, blue } = colour;
    let lightness = (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100;
    match (lightness > 170, is_fill) {
        _ if red == green && green == blue => colour,
        (true, true) => Colour::WHITE,
        (true, false) => grey(160),
        (false, true) => grey((lightness / 2) as u8),
        (false, false) => grey(0),
    }
}

pub fn pencil(pencil: Pencil) -> Colour {
    match pencil {
        Pencil::Red => Colour::rgb(214, 58, 42),
        Pencil::Blue => Colour::rgb(22, 104, 206),
        Pencil::Green => Colour::rgb(0, 143, 96),
        Pencil::Orange => Colour::rgb(230, 136, 0),
        Pencil::Purple => Colour::rgb(128, 66, 184),
        Pencil::Pink => Colour::rgb(222, 86, 158),
        Pencil::Teal => Colour::rgb(0, 128, 144),
        Pencil::Brown => Colour::rgb(136, 84, 44),
        Pencil::Navy => Colour::rgb(32, 48, 120),
        Pencil::Olive => Colour::rgb(128, 134, 20),
        Pencil::Sky => Colour::rgb(52, 164, 224),
        Pencil::Grey => Colour::rgb(100, 106, 116),
    }
}
