//! The landscapes that a track can lie in.
//!
//! A theme gives the colours of the sheet, the form that scenery takes, and what Decorate plants.

use crate::base::geometry::SQUARE;
use crate::base::language::{Message, message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TrackTheme {
    #[default]
    Notebook,
    Circuit,
    Desert,
    Snow,
    City,
    River,
    Forest,
    Coast,
}

impl TrackTheme {
    pub const ALL: [Self; 8] = [
        Self::Notebook,
        Self::Circuit,
        Self::Desert,
        Self::Snow,
        Self::City,
        Self::River,
        Self::Forest,
        Self::Coast,
    ];

    /// On the coast, how far it is from the road to the sea, in hundredths.
    pub const BEACH_WIDTH: i32 = 2 * SQUARE;

    /// What files and drawings know it by. It is fixed for good.
    pub fn id(self) -> &'static str {
        match self {
            Self::Notebook => "notebook",
            Self::Circuit => "circuit",
            Self::Desert => "desert",
            Self::Snow => "snow",
            Self::City => "city",
            Self::River => "river",
            Self::Forest => "forest",
            Self::Coast => "coast",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Notebook => message!("look-notebook"),
            Self::Circuit => message!("look-circuit"),
            Self::Desert => message!("look-desert"),
            Self::Snow => message!("look-snow"),
            Self::City => message!("look-city"),
            Self::River => message!("look-river"),
            Self::Forest => message!("look-forest"),
            Self::Coast => message!("look-coast"),
        }
    }
}
