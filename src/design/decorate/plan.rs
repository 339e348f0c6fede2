//! What Decorate plants in each theme.
//!
//! A kind that is listed twice comes twice as often.

use crate::engine::track::DecorKind::{
    self, Boat, Building, Bunting, Bush, Cactus, Camel, Field, Flowers, Grandstand, House, Lamp,
    Lighthouse, Mountain, Palm, Parasol, Pine, Pits, Pond, Reeds, Rock, Sheep, Snowman, Tent, Tree,
    Tyres, Windmill,
};
use crate::engine::track::TrackTheme;

/// Where along the road a thing belongs.
#[derive(Clone, Copy)]
pub enum Siting {
    /// On a straight and facing it, as near to the start as can be. One to so many squares of edge.
    Straights(usize),
    /// End to end around the outside of each bend.
    Bends,
    /// Upright, and about so many squares apart.
    Every(i32),
}

pub struct Plan {
    pub roadside: &'static [(DecorKind, Siting)],
    /// The most wanted first, each with what grows around it.
    pub landmarks: &'static [(DecorKind, &'static [DecorKind])],
    /// What fills all the room that is left, in rows.
    pub streets: &'static [DecorKind],
    pub groves: &'static [DecorKind],
    pub details: &'static [DecorKind],
}

const NOTEBOOK: Plan = Plan {
    roadside: &[],
    landmarks: &[
        (House, &[Tree, Flowers]),
        (Pond, &[Reeds, Bush]),
        (Sheep, &[Sheep]),
        (Tent, &[Pine]),
    ],
    streets: &[],
    groves: &[Tree, Tree, Pine, Bush],
    details: &[Flowers, Flowers, Bush, Rock],
};

const CIRCUIT: Plan = Plan {
    roadside: &[
        (Pits, Siting::Straights(900)),
        (Grandstand, Siting::Straights(70)),
        (Tyres, Siting::Bends),
    ],
    landmarks: &[(Tent, &[Tent, Parasol]), (Bunting, &[]), (Pond, &[Bush]), (Bunting, &[Parasol])],
    streets: &[],
    groves: &[Tree, Tree, Pine],
    details: &[Bush, Bush, Flowers, Tree],
};

const DESERT: Plan = Plan {
    roadside: &[],
    landmarks: &[
        (Mountain, &[Rock]),
        (Pond, &[Palm]),
        (Camel, &[Camel]),
        (House, &[Palm, House]),
        (Mountain, &[Cactus]),
        (Tent, &[Camel]),
    ],
    streets: &[],
    groves: &[],
    details: &[Cactus, Cactus, Cactus, Rock, Rock, Bush],
};

const SNOW: Plan = Plan {
    roadside: &[],
    landmarks: &[
        (Mountain, &[Pine]),
        (House, &[Pine, Lamp]),
        (Snowman, &[]),
        (House, &[House, Tree]),
    ],
    streets: &[],
    groves: &[Pine],
    details: &[Pine, Pine, Rock, Rock, Bush, Tree],
};

const CITY: Plan = Plan {
    roadside: &[(Lamp, Siting::Every(13))],
    landmarks: &[(Tree, &[Tree, Flowers]), (Pond, &[Tree]), (Building, &[]), (Building, &[])],
    streets: &[Building, Building, Building, Building, Building, Building, Building, House],
    groves: &[Tree],
    details: &[Tree, Bush, Bush, Flowers],
};

const RIVER: Plan = Plan {
    roadside: &[(Reeds, Siting::Every(7))],
    landmarks: &[(Windmill, &[Flowers]), (House, &[Tree, House]), (Field, &[]), (Sheep, &[Sheep])],
    streets: &[],
    groves: &[Tree, Tree, Bush],
    details: &[Flowers, Flowers, Bush, Rock, Sheep],
};

const FOREST: Plan = Plan {
    roadside: &[],
    landmarks: &[
        (House, &[Tree]),
        (Pond, &[Reeds, Pine]),
        (Tent, &[Pine]),
        (Mountain, &[Pine]),
        (Tree, &[Tree]),
    ],
    streets: &[],
    groves: &[Tree, Tree, Pine],
    details: &[Tree, Tree, Pine, Flowers, Flowers, Bush, Rock],
};

const COAST: Plan = Plan {
    roadside: &[(Palm, Siting::Every(8)), (Parasol, Siting::Every(11))],
    landmarks: &[
        (Lighthouse, &[]),
        (Boat, &[]),
        (Boat, &[]),
        (Boat, &[]),
        (Boat, &[]),
        (Boat, &[]),
    ],
    streets: &[],
    groves: &[],
    details: &[Rock, Palm, Bush],
};

impl Plan {
    pub fn of(theme: TrackTheme) -> Self {
        match theme {
            TrackTheme::Notebook => NOTEBOOK,
            TrackTheme::Circuit => CIRCUIT,
            TrackTheme::Desert => DESERT,
            TrackTheme::Snow => SNOW,
            TrackTheme::City => CITY,
            TrackTheme::River => RIVER,
            TrackTheme::Forest => FOREST,
            TrackTheme::Coast => COAST,
        }
    }
}
