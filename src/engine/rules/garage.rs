//! Building cars with money.

use enum_map::{Enum, EnumMap};

use super::{Item, Rules};
use crate::base::language::{Message, message};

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
        (0..Self::LENGTH).map(Self::from_usize).filter(|ware| ware.is_on_sale(rules))
    }

    pub fn is_on_sale(self, rules: &Rules) -> bool {
        rules.garage && (rules.weapons || matches!(self, Self::Armour | Self::Brake | Self::Turbo))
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
        self.item().map_or(message!("ware-armour"), Item::name)
    }
}

/// What was bought for one car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purchases(pub EnumMap<ShopItem, u32>);

impl Purchases {
    pub fn cost(&self) -> u32 {
        self.0.iter().map(|(ware, count)| ware.price() * count).sum()
    }

    /// A sound car for `money`: armour first, and then a bit of everything.
    pub fn suggested(rules: &Rules, mut money: u32) -> Self {
        use ShopItem::{Armour, Brake, Gun, Missile, Oil, Turbo};
        let wishes: &[(ShopItem, u32)] = if rules.weapons {
            &[
                (Armour, 6),
                (Brake, 1),
                (Missile, 1),
                (Gun, 1),
                (Oil, 1),
                (Turbo, 2),
                (Armour, 4),
                (Missile, 2),
            ]
        } else {
            &[(Armour, 5), (Brake, 1), (Turbo, 2), (Brake, 1), (Armour, 3), (Turbo, 3), (Brake, 2)]
        };
        let mut purchases = Self::default();
        for &(ware, wanted) in wishes.iter().chain(&[(Armour, u32::MAX)]) {
            let count = wanted.min(money / ware.price());
            purchases.0[ware] += count;
            money -= count * ware.price();
        }
        purchases
    }
}
