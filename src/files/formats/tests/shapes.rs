//! Corners, straights and round bends, and the version that they need.

use super::*;

const STORED: &str = include_str!("../../../../tests/version-2/bends.track.json");

#[test]
fn a_track_of_version_2_opens_whole_and_is_saved_as_it_was() {
    let road = &track(STORED).shapes[0];
    assert_eq!((&road.corners[..], &road.straights[..], road.round), (&[1][..], &[0, 4][..], true));
    assert_eq!(saved_again(STORED), parsed(STORED));
}

#[test]
fn each_new_field_needs_version_2_and_means_nothing_in_version_1() {
    let plain = track(&track_json().to_string());
    for (field, value) in
        [("corners", json!([1])), ("straights", json!([2])), ("round", json!(true))]
    {
        let old = with(track_json(), &format!("/shapes/0/{field}"), value);
        assert_eq!(track(&old), plain);
        assert_eq!(saved_again(&with(parsed(&old), "/version", json!(2)))["version"], 2);
    }
    assert_eq!(saved_again(&with(track_json(), "/version", json!(2)))["version"], 1);
}

#[test]
fn a_race_or_a_championship_with_such_a_track_is_version_2() {
    let race = parsed(&with(race_json(), "/track", parsed(STORED)));
    assert_eq!(saved_again(&with(race, "/players/0/cars/0/start", json!([18, 8])))["version"], 2);

    let series = stored("series.championship.json");
    assert_eq!(saved_again(&series.to_string())["version"], 1);
    for place in ["/earlier/0/track", "/race/track", "/upcoming/0"] {
        let mut series = series.clone();
        let track = series.pointer_mut(place).unwrap();
        track["version"] = json!(2);
        track["shapes"][0]["round"] = json!(true);
        assert_eq!(saved_again(&series.to_string())["version"], 2, "{place}");
    }
}

#[test]
fn a_corner_at_no_point_is_refused_and_the_order_of_corners_does_not_matter() {
    for index in [json!(5), json!(-1), json!(0.5)] {
        assert_refused(&with(parsed(STORED), "/shapes/0/corners/0", index), "shapes[0].corners[0]");
    }
    let shuffled = with(parsed(STORED), "/shapes/0/straights", json!([4, 0, 4]));
    assert_eq!(track(&shuffled), track(STORED));
}
