//! Icons, from the Phosphor font.

use crate::rules::{Item, Ware};
use crate::scene::{Colour, Face, Label, Spot, Unit};

/// Each is numbered by its character in the font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Again = 0xe036,
    Alert = 0xe4e2,
    Bin = 0xe4a6,
    Book = 0xe0e6,
    Bulb = 0xe2dc,
    Cap = 0xe62c,
    Chart = 0xe154,
    ChequeredFlag = 0xea38,
    Coins = 0xe78e,
    Cross = 0xe4f6,
    Crosshair = 0xe1d6,
    Cursor = 0xe1dc,
    Done = 0xe184,
    Down = 0xe136,
    Drop = 0xe210,
    Exit = 0xe42a,
    Export = 0xeaf0,
    File = 0xe230,
    Film = 0xe792,
    Fire = 0xe242,
    First = 0xe5a4,
    Fit = 0xe1d0,
    Flag = 0xe244,
    Flip = 0xe0a0,
    Folder = 0xe24a,
    Home = 0xe2c2,
    Island = 0xee06,
    Last = 0xe5a6,
    Left = 0xe138,
    Lightning = 0xe2de,
    Lump = 0xe1da,
    Minus = 0xe32a,
    NewFile = 0xe236,
    OpenFolder = 0xe256,
    Palm = 0xe57e,
    Pause = 0xe39e,
    Pencil = 0xe3b4,
    Person = 0xe3a8,
    Pin = 0xe316,
    Play = 0xe3d0,
    Plus = 0xe3d4,
    Polygon = 0xe6d0,
    Printer = 0xe3dc,
    Redo = 0xe08c,
    Right = 0xe13a,
    Road = 0xe838,
    Robot = 0xe762,
    Rocket = 0xe3fc,
    Save = 0xe248,
    Shield = 0xe40a,
    Sliders = 0xe434,
    Snowflake = 0xe5aa,
    Sparkle = 0xe6a2,
    Tick = 0xe182,
    Trophy = 0xe67e,
    Undo = 0xe08a,
    Up = 0xe13c,
    Wall = 0xe688,
    Warning = 0xe4e0,
    Wrench = 0xe5d4,
    ZoomIn = 0xe310,
    ZoomOut = 0xe30e,
}

impl Icon {
    pub fn character(self) -> char {
        char::from_u32(self as u32).unwrap_or_default()
    }

    /// Filled in, which reads best when small.
    pub fn solid<U: Unit>(self, at: Spot<U>, size: f32, colour: Colour) -> Label<U> {
        Label::centred(self.character(), at, size, Face::SolidIcons, colour)
    }
}

impl From<Item> for Icon {
    fn from(item: Item) -> Self {
        match item {
            Item::Brake => Self::Palm,
            Item::Turbo => Self::Lightning,
            Item::Missile => Self::Rocket,
            Item::Oil => Self::Drop,
            Item::Booster => Self::Fire,
            Item::Gun => Self::Crosshair,
            Item::Coal => Self::Lump,
            Item::Passenger => Self::Person,
        }
    }
}

impl From<Ware> for Icon {
    fn from(ware: Ware) -> Self {
        ware.item().map_or(Self::Shield, Self::from)
    }
}
