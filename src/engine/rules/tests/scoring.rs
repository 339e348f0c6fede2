//! Teams, and what money buys.

use super::*;
use crate::engine::track::Gate;
use crate::testing::{across, english};

#[test]
fn a_tie_goes_to_the_team_with_the_best_placed_car() {
    let mut players = players(3);
    for player in &mut players[..2] {
        player.team = Some("Pair".to_owned());
    }
    let track = Track { finish: Some(Gate::Line(across(3.0))), ..strip() };
    let mut race = Race::new(lineup(track, Rules::default(), players));
    play(&mut race, &[drive(0, 0), drive(0, 0), drive(1, 0), drive(1, 0), drive(1, 0)]);
    let table = Standing::table(&[(race.lineup(), race.state())]);
    let rows: Vec<_> = table.iter().map(|row| (english(&row.name), row.total())).collect();
    assert_eq!(rows, [("Green".to_owned(), 3), ("Pair".to_owned(), 3)]);
}

#[test]
fn a_suggested_build_has_armour_and_uses_the_money() {
    for rules in [Preset::Garage.rules(), Preset::Agent.rules()] {
        for money in [5, 33, 100, 1_000_000] {
            let build = Purchases::suggested(&rules, money);
            assert!(build.0[ShopItem::Armour] > 0 && (money - 4..=money).contains(&build.cost()));
            assert!(build.0.iter().all(|(ware, &count)| count == 0 || ware.is_on_sale(&rules)));
        }
    }
}
