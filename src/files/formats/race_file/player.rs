//! The `players` of a race file, and of the set-up in the settings.
//!
//! A colour does not change the game, so a missing or strange one is replaced by one that is free.
//! An unknown driver or purchase is refused. A player carries their own unknown fields, and those
//! of their cars.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::language::{Message, message};
use crate::base::unknown_fields::{ItemKey, JsonFields, UnknownFields};
use crate::engine::rules::{CarEntry, Driver, Handicap, Pencil, Player, Purchases, ShopItem};
use crate::files::formats::json::{JsonPath, Number, Pair};
use crate::files::formats::warnings::Warnings;
use crate::files::formats::{Keyword, ReadError, driver_word};

const CARS: &str = "cars";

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
    #[cfg_attr(
        test,
        schemars(extend("pattern" = driver_word::pattern()))
    )]
    driver: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<HandicapFile>,
    cars: Vec<CarFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a car")]
struct CarFile {
    start: Pair,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    buy: BTreeMap<String, Number>,
    #[serde(flatten)]
    unknown: JsonFields,
}

/// An unknown extra would change the game if it were skipped, so it is refused.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a handicap")]
struct HandicapFile {
    armour: Option<Number>,
    brakes: Option<Number>,
    turbos: Option<Number>,
}

pub fn read_players(
    at: JsonPath,
    files: Vec<PlayerFile>,
    warnings: &mut Warnings,
) -> Result<Vec<Player>, ReadError> {
    let mut taken: Vec<Pencil> = files.iter().filter_map(PlayerFile::chosen_pencil).collect();
    let players = at.each(files, |at, file| {
        let pencil = file.chosen_pencil().unwrap_or_else(|| Pencil::first_free(&taken));
        taken.push(pencil);
        file.into_player(at, pencil, warnings)
    })?;
    warn_of_similar_teams(at, &players, warnings);
    Ok(players)
}

/// "Blue" and "blue " are rivals in a file, and must stay so for it to replay the same. Whoever
/// typed them most likely meant one team.
fn warn_of_similar_teams(at: JsonPath, players: &[Player], warnings: &mut Warnings) {
    let mut seen: Vec<&str> = Vec::new();
    for team in players.iter().filter_map(|player| player.team.as_deref()) {
        if seen.contains(&team) {
            continue;
        }
        if let Some(similar) = seen.iter().find(|other| loosely(other) == loosely(team)) {
            let one = Message::name(similar);
            let other = Message::name(team);
            warnings.push(at.prefix(message!("file-similar-teams", one = one, other = other)));
        }
        seen.push(team);
    }
}

/// A name without what people easily type in two ways.
fn loosely(name: &str) -> String {
    const HALF_SPACE: char = '\u{200c}';
    let mut letters = name.to_lowercase();
    letters.retain(|letter| !letter.is_whitespace() && letter != '.' && letter != HALF_SPACE);
    // Arabic keyboards have their own forms of two Persian letters.
    letters.replace('ي', "ی").replace('ك', "ک")
}

impl PlayerFile {
    /// Whether it has a handicap, a level without a name, or a character.
    pub fn needs_version_2(&self) -> bool {
        self.handicap.is_some()
            || self.driver.as_deref().is_some_and(|word| !driver_word::is_in_version_1(word))
    }

    fn chosen_pencil(&self) -> Option<Pencil> {
        Pencil::from_keyword(self.colour.as_deref()?)
    }

    fn into_player(
        self,
        at: JsonPath,
        pencil: Pencil,
        warnings: &mut Warnings,
    ) -> Result<Player, ReadError> {
        let handicap = match self.handicap {
            Some(file) => file.into_handicap(at.key("handicap"))?,
            None => Handicap::NONE,
        };
        let savings = at.key("savings").count_or(self.savings, 0)?;
        let driver = match &self.driver {
            Some(word) => driver_word::read(at.key("driver"), word)?,
            None => Driver::Human,
        };
        let mut unknown = warnings.keep_unknown(at, self.unknown);
        let read = at.key(CARS).each(self.cars, |at, file| file.into_car(at, warnings))?;
        let (cars, fields): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        unknown.set_list(CARS, item_keys(&cars), fields);
        let team = self.team.filter(|team| !team.is_empty());
        let name = self.name;
        Ok(Player { name, team, savings, driver, handicap, cars, unknown, ..Player::new(pencil) })
    }
}

impl From<&Player> for PlayerFile {
    fn from(player: &Player) -> Self {
        let driver = match player.driver {
            Driver::Human => None,
            Driver::Computer(..) => Some(driver_word::write(player.driver)),
        };
        let fields = player.unknown.list(CARS, &item_keys(&player.cars));
        let cars = player.cars.iter().zip(&fields);
        Self {
            name: player.name.clone(),
            colour: Some(player.pencil.keyword().to_owned()),
            team: player.team.clone(),
            savings: if player.savings > 0 { Some(player.savings.into()) } else { None },
            driver,
            handicap: HandicapFile::new(player.handicap),
            cars: cars.map(|(car, unknown)| CarFile::new(car, unknown)).collect(),
            unknown: player.unknown.own(),
        }
    }
}

impl HandicapFile {
    fn new(handicap: Handicap) -> Option<Self> {
        (handicap != Handicap::NONE).then_some(Self {
            armour: Some(handicap.armour.into()),
            brakes: Some(handicap.brakes.into()),
            turbos: Some(handicap.turbos.into()),
        })
    }

    fn into_handicap(self, at: JsonPath) -> Result<Handicap, ReadError> {
        Ok(Handicap {
            armour: at.key("armour").count_or(self.armour, 0)?,
            brakes: at.key("brakes").count_or(self.brakes, 0)?,
            turbos: at.key("turbos").count_or(self.turbos, 0)?,
        })
    }
}

/// A car is recognised by its number alone. Its place and its purchases change from race to race.
fn item_keys(cars: &[CarEntry]) -> Vec<ItemKey> {
    (0..cars.len()).map(|number| ItemKey::new("car", number)).collect()
}

impl CarFile {
    fn new(car: &CarEntry, unknown: &UnknownFields) -> Self {
        let mut buy = BTreeMap::new();
        for (item, count) in car.purchases.0 {
            if count > 0 {
                buy.insert(item.keyword().to_owned(), count.into());
            }
        }
        Self { start: Number::grid_point(car.start), buy, unknown: unknown.own() }
    }

    fn into_car(
        self,
        at: JsonPath,
        warnings: &mut Warnings,
    ) -> Result<(CarEntry, UnknownFields), ReadError> {
        let mut purchases = Purchases::default();
        for (word, count) in self.buy {
            let item: ShopItem = at.key("buy").keyword(&word)?;
            purchases.0[item] = at.key("buy").count(count)?;
        }
        let car = CarEntry { start: at.key("start").grid_point(self.start)?, purchases };
        Ok((car, warnings.keep_unknown(at, self.unknown)))
    }
}
