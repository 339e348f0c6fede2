//! Random races under random rules, on crowded little tracks where everything meets.
//!
//! A race is made by picking one of the legal actions again and again, so it is always legal, and may
//! stop at any moment. The solver's and the controller's tests use these races too.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::base::geometry::Segment;
use crate::engine::track::{CheckpointOrder, Gate};
use crate::testing::{across, point, rectangle, ring};

prop_compose! {
    fn random_rules()(
        switches in any::<[bool; 7]>(),
        armour in prop::option::weighted(0.6, 0..15_u32),
        brakes in 0..4_u32,
        turbos in 0..4_u32,
        laps in 1..3_u32,
        truce in select(vec![0, 0, 0, 2]),
        repairs in select(vec![0, 0, 0, 1, 3]),
    ) -> Rules {
        let [eight, slicks, tokens, garage, weapons, riverboat, photo_finish] = switches;
        Rules {
            steering: if eight { Steering::Eight } else { Steering::Four },
            laps,
            armour,
            brakes,
            turbos,
            slicks,
            tokens,
            garage,
            budget: 400,
            weapons,
            riverboat,
            photo_finish,
            truce,
            repairs,
        }
    }
}

prop_compose! {
    fn random_track()(
        switches in any::<[bool; 3]>(),
        tokens in prop::collection::vec((select(&TokenKind::ALL[..]), 2..10, 2..8), 0..25),
        slick_x in 3..9_u8,
    ) -> Track {
        let [is_circuit, has_checkpoints, any_order] = switches;
        let mut track = if is_circuit {
            ring()
        } else {
            Track { finish: Some(Gate::Line(across(7.5))), ..strip() }
        };
        track.tokens = tokens.into_iter().map(|(kind, x, y)| token(kind, x, y)).collect();
        let left = f64::from(slick_x);
        track.shapes.push(rectangle(ShapeKind::Slick, (left, 2.0), (left + 1.5, 3.5)));
        if has_checkpoints {
            let slanting = Segment::new(point(1.0, 3.0), point(12.0, 4.0));
            track.checkpoints = vec![Gate::Line(across(4.0)), Gate::Line(slanting)];
            if any_order {
                track.checkpoint_order = CheckpointOrder::Any;
            }
        }
        track
    }
}

prop_compose! {
    pub fn random_race()(
        track in random_track(),
        rules in random_rules(),
        car_counts in select(vec![&[1][..], &[1, 1], &[2, 1], &[1, 1, 1, 1], &[2, 2]]),
        has_team in any::<bool>(),
        picks in prop::collection::vec(any::<Index>(), 0..80),
    ) -> Race {
        let players = equipped_players(&rules, car_counts, has_team);
        let mut race = Race::new(lineup(track, rules, players));
        for pick in picks {
            let mut choices = race.choices();
            // Retiring is rare, or few races would get far.
            let may_retire = pick.index(1000) > 985;
            choices.retain(|choice| may_retire || choice.action != Action::Retire);
            if !choices.is_empty() {
                race.play(pick.get(&choices).action).unwrap();
            }
        }
        race
    }
}

/// A player for each of the `car_counts`. In a garage, every car buys some of everything.
fn equipped_players(rules: &Rules, car_counts: &[usize], has_team: bool) -> Vec<Player> {
    let mut purchases = Purchases::default();
    for item in ShopItem::on_sale(rules) {
        purchases.0[item] = if item == ShopItem::Armour { 12 } else { 1 };
    }
    let mut players = players(car_counts.len());
    for (number, player) in players.iter_mut().enumerate() {
        player.cars = vec![CarEntry { purchases, ..CarEntry::default() }; car_counts[number]];
        if has_team && number % 2 == 0 {
            player.team = Some("Evens".to_owned());
        }
    }
    players
}
