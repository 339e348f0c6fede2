//! Icons, from the Phosphor font.
//!
//! An icon is one character of that font, so it is drawn as text is and stays sharp at any size.
//! The window's buttons and the printed pages use the same ones.

use crate::engine::rules::{Item, ShopItem};
use crate::render::scene::{Colour, Face, Label, Spot, Unit};

/// Each is numbered by its character in the font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Again = 0xe036,
    Alert = 0xe4e2,
    Bin = 0xe4a6,
    Blackboard = 0xe600,
    Book = 0xe0e6,
    Brush = 0xe6f0,
    Bulb = 0xe2dc,
    Calendar = 0xe7b4,
    Cap = 0xe62c,
    Chart = 0xe154,
    ChequeredFlag = 0xea38,
    Circle = 0xe18a,
    Clipboard = 0xe196,
    Coins = 0xe78e,
    Copy = 0xe1ca,
    Corners = 0xe6d4,
    Crop = 0xe1d4,
    Cross = 0xe4f6,
    Crosshair = 0xe1d6,
    Cursor = 0xe1dc,
    Curve = 0xeb00,
    Dice = 0xe1ee,
    Done = 0xe184,
    Down = 0xe136,
    Drop = 0xe210,
    Eraser = 0xe21e,
    Exam = 0xe742,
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
    Gear = 0xe272,
    Ghost = 0xe62a,
    Grab = 0xe57c,
    Grow = 0xe0a6,
    Home = 0xe2c2,
    Island = 0xee06,
    Keyboard = 0xe2d8,
    Last = 0xe5a6,
    Launch = 0xe5de,
    Left = 0xe138,
    Lightning = 0xe2de,
    Link = 0xe2e2,
    Lock = 0xe2fa,
    Lump = 0xe1da,
    Medal = 0xe320,
    Menu = 0xe2f0,
    Minus = 0xe32a,
    MirrorAcross = 0xed6a,
    MirrorDown = 0xed6c,
    Move = 0xe0a4,
    NewFile = 0xe236,
    OpenFolder = 0xe256,
    Palm = 0xe57e,
    Pause = 0xe39e,
    Pencil = 0xe3b4,
    People = 0xe4d6,
    Person = 0xe3a8,
    Phone = 0xe1e0,
    Picture = 0xe2ca,
    Pin = 0xe316,
    Play = 0xe3d0,
    Plus = 0xe3d4,
    Polygon = 0xe6d0,
    Printer = 0xe3dc,
    Projector = 0xe658,
    Puzzle = 0xe596,
    Rectangle = 0xe3f0,
    Redo = 0xe08c,
    Right = 0xe13a,
    Road = 0xe838,
    Robot = 0xe762,
    Rocket = 0xe3fc,
    Save = 0xe248,
    Scissors = 0xeae0,
    Scribble = 0xe662,
    Shield = 0xe40a,
    Shrink = 0xe09e,
    Sliders = 0xe434,
    Snowflake = 0xe5aa,
    Sparkle = 0xe6a2,
    Stamp = 0xea48,
    Star = 0xe46a,
    Table = 0xe476,
    Tick = 0xe182,
    Tree = 0xe6da,
    Trophy = 0xe67e,
    TurnBack = 0xe038,
    Undo = 0xe08a,
    Up = 0xe13c,
    Vectors = 0xee64,
    Wall = 0xe688,
    Warning = 0xe4e0,
    Wheel = 0xe9ac,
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

impl From<ShopItem> for Icon {
    fn from(ware: ShopItem) -> Self {
        match ware.item() {
            Some(item) => item.into(),
            // Only armour is not an item of the kit.
            None => Self::Shield,
        }
    }
}
