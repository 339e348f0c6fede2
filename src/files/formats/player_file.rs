//! The `players` of a race file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::json::{Number, Pair};
use super::spelling::Keyword;
use crate::base::language::Message;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::{CarEntry, Driver, Pencil, Player, Purchases, ShopItem};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a player")]
pub struct PlayerFile {
    #[serde(default)]
    name: String,
    colour: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    savings: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<super::schema::Word<crate::engine::rules::Driver>>"))]
    driver: Option<String>,
    cars: Vec<CarFile>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a car")]
struct CarFile {
    start: Pair,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    buy: BTreeMap<String, Number>,
}

pub fn read_players(at: Field, files: Vec<PlayerFile>) -> Result<Vec<Player>, Message> {
    // A colour does not change the game, so a missing or strange one is simply replaced.
    let chosen = |file: &PlayerFile| at.word::<Pencil>(file.colour.as_deref()?).ok();
    let mut taken: Vec<Pencil> = Pencil::all()
        .filter(|&pencil| files.iter().any(|file| chosen(file) == Some(pencil)))
        .collect();
    at.each(files, |at, file| {
        let pencil = chosen(&file).unwrap_or_else(|| Pencil::first_free(&taken));
        if !taken.contains(&pencil) {
            taken.push(pencil);
        }
        Ok(Player {
            name: file.name,
            pencil,
            team: file.team.filter(|team| !team.is_empty()),
            savings: at.key("savings").count(file.savings, 0)?,
            driver: at.key("driver").word_or_usual(file.driver.as_deref())?,
            cars: at.key("cars").each(file.cars, read_car)?,
            unknown: UnknownFields::default(),
        })
    })
}

fn read_car(at: Field, file: CarFile) -> Result<CarEntry, Message> {
    let mut purchases = Purchases::default();
    for (ware, count) in file.buy {
        purchases.0[at.key("buy").word::<ShopItem>(&ware)?] =
            at.key("buy").count(Some(count), 0)?;
    }
    Ok(CarEntry { start: at.key("start").grid_point(file.start)?, purchases })
}

impl From<&Player> for PlayerFile {
    fn from(player: &Player) -> Self {
        Self {
            name: player.name.clone(),
            colour: Some(player.pencil.spelling().to_owned()),
            team: player.team.clone(),
            savings: (player.savings > 0).then(|| player.savings.into()),
            driver: (player.driver != Driver::Human).then(|| player.driver.spelling().to_owned()),
            cars: player.cars.iter().map(CarFile::from).collect(),
        }
    }
}

impl From<&CarEntry> for CarFile {
    fn from(entry: &CarEntry) -> Self {
        let bought = entry.purchases.0.into_iter().filter(|&(_, count)| count > 0);
        Self {
            start: Number::grid_point(entry.start),
            buy: bought.map(|(ware, count)| (ware.spelling().to_owned(), count.into())).collect(),
        }
    }
}
