//! The kinds of scenery and lettering.
//!
//! A new kind needs a line in each list here, its name in the catalogues, and at least one drawing
//! in `assets/scenery.svg` that keeps within its size.

use enum_map::Enum;

use crate::base::geometry::Point;
use crate::base::language::{Message, message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum)]
pub enum DecorKind {
    #[default]
    Tree,
    Pine,
    Palm,
    Cactus,
    Bush,
    Flowers,
    Reeds,
    Rock,
    Mountain,
    Pond,
    Field,
    Sheep,
    Camel,
    Snowman,
    House,
    Building,
    Windmill,
    Lighthouse,
    Boat,
    Tent,
    Parasol,
    Lamp,
    /// Unturned, it faces south, and so do the pits.
    Grandstand,
    Pits,
    Tyres,
    Bunting,
    /// Shows the way round. Unturned, it points east.
    Arrow,
    /// Words of its own, such as the name of a bend.
    Label,
    /// The track's name and author.
    Title,
    /// The track's notes.
    Notes,
}

impl DecorKind {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    /// What files and drawings know it by. It is fixed for good.
    pub fn id(self) -> &'static str {
        self.id_and_size().0
    }

    /// Its usual width and height. A label is wider by its text.
    pub fn size(self) -> Point {
        let (_, width, height) = self.id_and_size();
        Point::new(width, height)
    }

    /// Whether it is made of words.
    pub fn is_lettering(self) -> bool {
        matches!(self, Self::Label | Self::Title | Self::Notes)
    }

    /// Whether it lies on the ground, so that other things may stand on it.
    pub(super) fn is_flat(self) -> bool {
        matches!(self, Self::Pond | Self::Field)
    }

    /// Whether it reaches into the corners of its rectangle.
    pub(super) fn is_boxy(self) -> bool {
        self.is_lettering() || matches!(self, Self::Building | Self::Grandstand | Self::Pits)
    }

    fn id_and_size(self) -> (&'static str, i32, i32) {
        match self {
            Self::Tree => ("tree", 220, 260),
            Self::Pine => ("pine", 190, 280),
            Self::Palm => ("palm", 240, 280),
            Self::Cactus => ("cactus", 160, 220),
            Self::Bush => ("bush", 150, 100),
            Self::Flowers => ("flowers", 110, 80),
            Self::Reeds => ("reeds", 120, 120),
            Self::Rock => ("rock", 160, 110),
            Self::Mountain => ("mountain", 600, 380),
            Self::Pond => ("pond", 600, 400),
            Self::Field => ("field", 500, 340),
            Self::Sheep => ("sheep", 130, 100),
            Self::Camel => ("camel", 240, 210),
            Self::Snowman => ("snowman", 140, 190),
            Self::House => ("house", 280, 260),
            Self::Building => ("building", 260, 380),
            Self::Windmill => ("windmill", 320, 420),
            Self::Lighthouse => ("lighthouse", 320, 420),
            Self::Boat => ("boat", 220, 220),
            Self::Tent => ("tent", 240, 170),
            Self::Parasol => ("parasol", 160, 160),
            Self::Lamp => ("lamp", 80, 200),
            Self::Grandstand => ("grandstand", 800, 260),
            Self::Pits => ("pits", 800, 240),
            Self::Tyres => ("tyres", 300, 70),
            Self::Bunting => ("bunting", 400, 130),
            Self::Arrow => ("arrow", 280, 90),
            Self::Label => ("label", 100, 130),
            Self::Title => ("title", 1200, 340),
            Self::Notes => ("notes", 1200, 260),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Tree => message!("decor-tree"),
            Self::Pine => message!("decor-pine"),
            Self::Palm => message!("decor-palm"),
            Self::Cactus => message!("decor-cactus"),
            Self::Bush => message!("decor-bush"),
            Self::Flowers => message!("decor-flowers"),
            Self::Reeds => message!("decor-reeds"),
            Self::Rock => message!("decor-rock"),
            Self::Mountain => message!("decor-mountain"),
            Self::Pond => message!("decor-pond"),
            Self::Field => message!("decor-field"),
            Self::Sheep => message!("decor-sheep"),
            Self::Camel => message!("decor-camel"),
            Self::Snowman => message!("decor-snowman"),
            Self::House => message!("decor-house"),
            Self::Building => message!("decor-building"),
            Self::Windmill => message!("decor-windmill"),
            Self::Lighthouse => message!("decor-lighthouse"),
            Self::Boat => message!("decor-boat"),
            Self::Tent => message!("decor-tent"),
            Self::Parasol => message!("decor-parasol"),
            Self::Lamp => message!("decor-lamp"),
            Self::Grandstand => message!("decor-grandstand"),
            Self::Pits => message!("decor-pits"),
            Self::Tyres => message!("decor-tyres"),
            Self::Bunting => message!("decor-bunting"),
            Self::Arrow => message!("decor-arrow"),
            Self::Label => message!("decor-label"),
            Self::Title => message!("decor-title"),
            Self::Notes => message!("decor-notes"),
        }
    }
}
