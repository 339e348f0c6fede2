use super::*;

#[test]
fn a_circuit_keeps_its_shape_and_direction_in_every_format() {
    let height = bean().iter().map(|[_, y]| y + 300.0).fold(0.0, f64::max);
    let european = format!(
        "My circuit\n\nY;X\n{}",
        bean()
            .iter()
            .map(|[x, y]| format!("{y:.2};{x:.2}").replace('.', ","))
            .collect::<Vec<_>>()
            .join("\r\n")
    );
    for text in [as_geojson(&bean()), as_gpx(&bean()), as_csv(&bean()), european] {
        let (track, _) = raceable(&text);
        assert!(
            track.is_circuit() && (shape_of(&track) * height / 1000.0 - 1.0).abs() < 0.02,
            "{}",
            shape_of(&track)
        );
        assert!(track.shapes[0].polygon().signed_double_area() < 0, "it runs anticlockwise");
        let middle = track.size.bounds().centre();
        let crossings =
            track.shapes[0].line().into_iter().filter(|point| (point.x - middle.x).abs() < 100);
        assert!(
            crossings.map(|point| point.y).min().unwrap() > middle.y - 500,
            "the dent is in the north"
        );
    }
}

#[test]
fn of_a_recording_of_three_laps_one_is_kept() {
    let (track, said) = raceable(as_gpx(&bean().repeat(3)));
    assert!(track.is_circuit() && said.contains("first lap"), "{said}");
}

#[test]
fn close_straights_keep_a_wall_and_a_crossing_gets_checkpoints() {
    let hairpins = [
        [0.0, 0.0],
        [1000.0, 0.0],
        [1000.0, 30.0],
        [400.0, 30.0],
        [400.0, 400.0],
        [0.0, 400.0],
        [0.0, 0.0],
    ];
    let (track, said) = raceable(as_csv(&hairpins));
    assert!(track.checkpoints.is_empty() && said.contains("eased apart"), "{said}");
    let eight: Vec<[f64; 2]> = (0..80)
        .map(|step| TAU * f64::from(step) / 80.0 + 1.0)
        .map(|angle| [500.0 * angle.sin(), 250.0 * (2.0 * angle).sin()])
        .collect();
    assert_eq!(raceable(as_csv(&eight)).0.checkpoints.len(), 2);
}

#[test]
fn svg_gives_a_centre_line_or_an_outline_with_its_transforms() {
    let stroked = r#"<rect width="400" height="300" fill="white"/><g transform="scale(2 1)"><circle cx="100" cy="150" r="80" fill="none" stroke="black"/></g><text>Hi</text>"#;
    let filled = r#"<path fill-rule="evenodd" transform="rotate(90 200 150)" d="M100 0h200v400H100zM140 40h120v320H140z"/>"#;
    let two_loops = r#"<g fill="none" stroke="blue"><ellipse rx="200" ry="100"/><ellipse rx="160" ry="60"/></g>"#;
    for (content, shapes) in [(stroked, 1), (filled, 2), (two_loops, 2)] {
        let (track, said) = raceable(svg(content));
        assert!(
            track.is_circuit()
                && track.shapes.len() == shapes
                && (shape_of(&track) - 2.0).abs() < 0.2,
            "{content}: {}",
            shape_of(&track)
        );
        assert_eq!(said.contains("text and pictures"), content == stroked);
    }
    let pieces = r#"<path fill="none" stroke="black" d="M0 0H300V100M300 200V101M300 200H0"/>"#;
    assert!(!raceable(svg(pieces)).0.is_circuit());
}

#[test]
fn in_svg_a_frame_is_no_wall_and_a_line_across_is_the_start() {
    let framed = r#"<g fill="none" stroke="red"><rect width="400" height="300"/><ellipse cx="200" cy="150" rx="150" ry="90" stroke-width="20"/></g>"#;
    assert_eq!(raceable(svg(framed)).0.shapes.len(), 1);
    let crossed = r#"<g fill="none" stroke="red"><ellipse rx="200" ry="100"/><ellipse rx="160" ry="60"/><path d="M160 0h40"/></g>"#;
    let (track, said) = raceable(svg(crossed));
    let start = track.start.line.unwrap().middle() - track.size.bounds().centre();
    assert!(start.x > 1500 && start.y.abs() < 100 && !said.contains("left out"), "{said}");
}

#[test]
fn what_is_no_track_or_is_ambiguous_says_why() {
    let copies: Vec<String> = (1..30)
        .map(|level| {
            format!(r##"<g id="a{level}"><use href="#a{0}"/><use href="#a{0}"/></g>"##, level - 1)
        })
        .collect();
    for (text, cause) in [
        ("Dear diary".to_owned(), "not a track, a race, a text grid, a picture"),
        (
            r#"{"format": "racetrack-track", "version": 1, "size": [36, 46, 1]}"#.to_owned(),
            "size: expected two items",
        ),
        ("<html/>".to_owned(), "not a track"),
        ("x,y\n1.5,2.5\n7.5,oops\n".to_owned(), "line 3: expected numbers in columns 1 and 2"),
        ("x,y\n#N/A,2.5\n7.5,9\n8,8\n".to_owned(), "line 2: expected numbers"),
        ("x,y\n10,5,20,5\n70,5,80,5\n".to_owned(), "commas may both"),
        (r#"{"type": "Point", "coordinates": [1, 2]}"#.to_owned(), "no line"),
        (
            r#"{"type": "LineString", "coordinates": [[500000, 6000000], [1, 2]]}"#.to_owned(),
            "not longitudes",
        ),
        (svg(r#"<image href="road.svg" width="9" height="9"/>"#), "no line"),
        (
            svg(&format!(r#"<path id="a0" d="M0 0L9 9" stroke="red"/>{}"#, copies.concat())),
            "limit of 6 MB",
        ),
        (svg(&("<g>".repeat(5000) + &"</g>".repeat(5000))), "deeper than 100"),
        ("P6 9000 9000 255 ".to_owned(), "50 megapixels"),
    ] {
        let refusal = imported(text.as_bytes()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
