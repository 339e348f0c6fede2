//! The colours of a good notebook.
//!
//! Drawings name their colours from here, and the window's theme borrows them. The pencils are
//! chosen so that colour-blind players can tell them apart, which a test checks. A page in black
//! and white is drawn like any other, and then passed through [`without_colour`].

use crate::engine::rules::Pencil;
use crate::render::scene::Colour;

pub const BLACK: Colour = grey(0);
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

/// From black at 0 to white at 255.
pub const fn grey(level: u8) -> Colour {
    Colour::rgb(level, level, level)
}

/// What a colour becomes in black and white. Pale fills are left out, to save ink, and lines are
/// black unless they were pale. Greys stay as they are, so a drawing can choose its own.
pub fn without_colour(colour: Colour, is_fill: bool) -> Colour {
    let Colour { red, green, blue } = colour;
    if red == green && green == blue {
        return colour;
    }
    // The eye is most sensitive to green, and least to blue.
    let lightness = (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100;
    let is_pale = lightness > 170;
    if is_fill {
        if is_pale { Colour::WHITE } else { grey((lightness / 2) as u8) }
    } else if is_pale {
        grey(160)
    } else {
        BLACK
    }
}

/// The colour that a player's pencil draws in.
pub fn pencil(pencil: Pencil) -> Colour {
    match pencil {
        Pencil::Red => Colour::rgb(208, 56, 20),
        Pencil::Blue => Colour::rgb(48, 72, 232),
        Pencil::Green => Colour::rgb(19, 151, 123),
        Pencil::Orange => Colour::rgb(245, 165, 20),
        Pencil::Purple => Colour::rgb(150, 55, 160),
        Pencil::Pink => Colour::rgb(245, 100, 190),
        Pencil::Teal => Colour::rgb(22, 92, 120),
        Pencil::Brown => Colour::rgb(112, 58, 36),
        Pencil::Navy => Colour::rgb(32, 48, 120),
        Pencil::Olive => Colour::rgb(145, 160, 24),
        Pencil::Sky => Colour::rgb(52, 164, 224),
        Pencil::Grey => Colour::rgb(104, 112, 108),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Matrix = [[f64; 3]; 3];

    /// Full sight, and Machado, Oliveira and Fernandes' protanopia, deuteranopia and tritanopia.
    const SIGHTS: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    /// In Oklab, where two colours 0.02 apart can just be told from each other.
    fn as_seen(colour: Colour, sight: Matrix) -> [f64; 3] {
        let times = |matrix: Matrix, values: [f64; 3]| {
            matrix.map(|row| (0..3).map(|index| row[index] * values[index]).sum::<f64>())
        };
        let light = [colour.red, colour.green, colour.blue]
            .map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        let cones = times(
            [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.63]],
            times(sight, light).map(|value| value.clamp(0.0, 1.0)),
        );
        times(
            [[0.21, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]],
            cones.map(f64::cbrt),
        )
    }

    #[test]
    fn colour_blind_players_can_tell_the_pencils_apart() {
        for sight in SIGHTS {
            let seen = Pencil::ALL.map(|own| as_seen(pencil(own), sight));
            for other in 0..seen.len() {
                // Most races use only the first six, so those lie further apart.
                let least_gap = if other < 6 { 0.09 } else { 0.04 };
                for one in 0..other {
                    let squares = (0..3).map(|axis| (seen[one][axis] - seen[other][axis]).powi(2));
                    let gap = squares.sum::<f64>().sqrt();
                    assert!(gap > least_gap, "{one} and {other}: {gap}");
                }
            }
        }
    }
}
