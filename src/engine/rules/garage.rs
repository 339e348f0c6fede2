//! What the garage sells, and what a player buys there.
//!
//! Under the garage rules a car has only what was bought for it, armour too. Money is the only limit on
//! any item. Whether a player can afford their [`Purchases`] is checked by the
//! [`Lineup`](super::Lineup).

use enum_map::{Enum, EnumMap};

use super::{Item, Kit, Rules};
use crate::base::language::{Message, message};

/// What a suggested car buys, and how many of each, the most needed first.
const SHOPPING_LIST: &[(ShopItem, u32)] = &[
    (ShopItem::Armour, 5),
    (ShopItem::Brake, 1),
    (ShopItem::Turbo, 2),
    (ShopItem::Brake, 1),
    (ShopItem::Armour, 3),
    (ShopItem::Turbo, 3),
    (ShopItem::Brake, 2),
];

/// The same where weapons are on sale.
const AGENT_SHOPPING_LIST: &[(ShopItem, u32)] = &[
    (ShopItem::Armour, 6),
    (ShopItem::Brake, 1),
    (ShopItem::Missile, 1),
    (ShopItem::Gun, 1),
    (ShopItem::Oil, 1),
    (ShopItem::Turbo, 2),
    (ShopItem::Armour, 4),
    (ShopItem::Missile, 2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum ShopItem {
    Armour,
    Brake,
    Turbo,
    Oil,
    Gun,
    Missile,
    Booster,
}

impl ShopItem {
    pub fn on_sale(rules: &Rules) -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize).filter(|item| item.is_on_sale(rules))
    }

    pub fn is_on_sale(self, rules: &Rules) -> bool {
        match self {
            Self::Armour | Self::Brake | Self::Turbo => rules.garage,
            Self::Oil | Self::Gun | Self::Missile | Self::Booster => rules.garage && rules.weapons,
        }
    }

    pub fn price(self) -> u32 {
        match self {
            Self::Armour => 5,
            Self::Brake | Self::Turbo | Self::Oil => 10,
            Self::Gun => 20,
            Self::Missile | Self::Booster => 30,
        }
    }

    /// What it puts in the kit. Armour is part of the car.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Armour => None,
            Self::Brake => Some(Item::Brake),
            Self::Turbo => Some(Item::Turbo),
            Self::Oil => Some(Item::Oil),
            Self::Gun => Some(Item::Gun),
            Self::Missile => Some(Item::Missile),
            Self::Booster => Some(Item::Booster),
        }
    }

    /// A sentence on what it does.
    pub fn purpose(self) -> Message {
        match self {
            Self::Armour => message!("garage-armour"),
            Self::Brake => message!("garage-brake"),
            Self::Turbo => message!("garage-turbo"),
            Self::Oil => message!("garage-oil"),
            Self::Gun => message!("garage-gun"),
            Self::Missile => message!("garage-missile"),
            Self::Booster => message!("garage-booster"),
        }
    }

    pub fn name(self) -> Message {
        match self.item() {
            Some(item) => item.name(),
            None => message!("ware-armour"),
        }
    }
}

/// What was bought for one car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purchases(pub EnumMap<ShopItem, u32>);

impl Purchases {
    pub fn cost(&self) -> u32 {
        self.0.iter().map(|(item, count)| item.price() * count).sum()
    }

    /// All of it but the armour.
    pub(super) fn kit(&self) -> Kit {
        let mut kit = Kit::default();
        for (bought, count) in self.0 {
            if let Some(item) = bought.item() {
                kit[item] = count;
            }
        }
        kit
    }

    /// A sound car for `money`. It buys down a shopping list, skipping what it cannot afford, and
    /// spends whatever is left on armour.
    pub fn suggested(rules: &Rules, mut money: u32) -> Self {
        let list = if rules.weapons { AGENT_SHOPPING_LIST } else { SHOPPING_LIST };
        let mut purchases = Self::default();
        for &(item, wanted) in list {
            let count = wanted.min(money / item.price());
            purchases.0[item] += count;
            money -= count * item.price();
        }
        purchases.0[ShopItem::Armour] += money / ShopItem::Armour.price();
        purchases
    }
}
