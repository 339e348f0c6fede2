//! Random races under random rules, on crowded little tracks where everything meets.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::base::geometry::Segment;
use crate::engine::track::{CheckpointOrder, Gate, ShapeKind};
use crate::testing::{across, point, rectangle, ring, strip};

fn rules() -> impl Strategy<Value = Rules> {
    let armour = prop::option::weighted(0.6, 0..15_u32);
    (any::<[bool; 7]>(), armour, 0..4_u32, 0..4_u32, 1..3_u32).prop_map(
        |(switches, armour, brakes, turbos, laps)| {
            let [eight, slicks, tokens, garage, weapons, riverboat, photo_finish] = switches;
            let steering = if eight { Steering::Eight } else { Steering::Four };
            Rules {
                steering,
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
            }
        },
    )
}

fn track() -> impl Strategy<Value = Track> {
    let tokens = prop::collection::vec((select(&TokenKind::ALL[..]), 2..10, 2..8), 0..25);
    (any::<[bool; 3]>(), tokens, 3..9_u8).prop_map(
        |([circuit, checkpoints, any_order], tokens, slick)| {
            let mut track = if circuit {
                ring()
            } else {
                Track { finish: Some(Gate::Line(across(7.5))), ..strip() }
            };
            track.tokens = tokens.into_iter().map(|(kind, x, y)| token(kind, x, y)).collect();
            track.shapes.push(rectangle(
                ShapeKind::Slick,
                (slick.into(), 2.0),
                (f64::from(slick) + 1.5, 3.5),
            ));
            if checkpoints {
                track.checkpoints = vec![
                    Gate::Line(across(4.0)),
                    Gate::Line(Segment::new(point(1.0, 3.0), point(12.0, 4.0))),
                ];
                track.checkpoint_order =
                    if any_order { CheckpointOrder::Any } else { CheckpointOrder::Listed };
            }
            track
        },
    )
}

pub fn random_race() -> impl Strategy<Value = Race> {
    let table = select(vec![&[1][..], &[1, 1], &[2, 1], &[1, 1, 1, 1], &[2, 2]]);
    let picks = prop::collection::vec(any::<Index>(), 0..80);
    (track(), rules(), table, any::<bool>(), picks).prop_map(
        |(track, rules, table, teamed, picks)| {
            let mut purchases = Purchases::default();
            for ware in ShopItem::on_sale(&rules) {
                purchases.0[ware] = if ware == ShopItem::Armour { 12 } else { 1 };
            }
            let mut players = players(table.len());
            for (number, (player, &cars)) in players.iter_mut().zip(table).enumerate() {
                player.cars = vec![CarEntry { purchases, ..CarEntry::default() }; cars];
                player.team = (teamed && number % 2 == 0).then(|| "Evens".to_owned());
            }
            let mut race = Race::new(lineup(track, rules, players));
            for pick in picks {
                let mut choices = race.choices();
                // Retiring is rare, or few races would get far.
                choices.retain(|choice| choice.action != Action::Retire || pick.index(1000) > 985);
                if !choices.is_empty() {
                    race.play(pick.get(&choices).action).unwrap();
                }
            }
            race
        },
    )
}
