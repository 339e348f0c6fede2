//! Tiny font files, so that tests need none of the machine's.
//!
//! Each has glyph 0 and one more, which stands for all of its letters.

use proptest::prelude::*;

/// Of every glyph, in ems.
pub const ADVANCE: f32 = 0.5;

/// A font in which each of `letters` is a triangle.
pub fn outline_font(name: &str, letters: &str) -> Vec<u8> {
    let contours_and_bounds = words(&[1, 0, 0, 400, 700]);
    let last_point_and_no_instructions = words(&[2, 0]);
    let on_curve_flags = vec![1, 1, 1];
    let steps_in_x_then_y = words(&[0, 200, 200, 0, 700, -700]);
    let parts =
        [contours_and_bounds, last_point_and_no_instructions, on_curve_flags, steps_in_x_then_y];
    font(name, letters, [parts.concat(), vec![0]].concat(), None)
}

/// A font that lists `letters`, but draws nothing for them.
pub fn blank_font(name: &str, letters: &str) -> Vec<u8> {
    font(name, letters, Vec::new(), None)
}

/// A font in which each of `letters` is the picture of a red square.
pub fn picture_font(name: &str, letters: &str) -> Vec<u8> {
    let mut picture = tiny_skia::Pixmap::new(32, 32).unwrap();
    picture.fill(tiny_skia::Color::from_rgba8(255, 0, 0, 255));
    let glyph = [words(&[0, 0]), b"png ".to_vec(), picture.encode_png().unwrap()].concat();
    let one_strike = [words(&[1, 1]), longs(&[1, 12])].concat();
    let strike = [words(&[32, 72]), longs(&[16, 16, 16 + glyph.len()]), glyph].concat();
    font(name, letters, Vec::new(), Some([one_strike, strike].concat()))
}

/// `font` with a few bytes changed, and perhaps cut short.
pub fn damaged(font: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![Just(0), Just(0x7f), Just(0xff), any::<u8>()];
    let changes = proptest::collection::vec((0..font.len(), byte), 1..6);
    (changes, 0..font.len() * 8).prop_map(move |(changes, length)| {
        let mut font = font.clone();
        for (index, byte) in changes {
            font[index] = byte;
        }
        font.truncate(length);
        font
    })
}

fn font(name: &str, letters: &str, outline: Vec<u8>, pictures: Option<Vec<u8>>) -> Vec<u8> {
    let mut tables = vec![
        (b"cmap", character_map(letters)),
        (b"head", [words(&[1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000]), vec![0; 34]].concat()),
        (b"hhea", [words(&[1, 0, 800, -200]), vec![0; 26], words(&[2])].concat()),
        (b"hmtx", words(&[500, 0, 500, 0])),
        (b"loca", words(&[0, 0, outline.len() as i16 / 2])),
        (b"glyf", outline),
        (b"maxp", words(&[0, 0x5000, 2])),
        (b"name", names(name)),
    ];
    tables.extend(pictures.map(|pictures| (b"sbix", pictures)));
    tables.sort();

    let mut directory = words(&[1, 0, tables.len() as i16, 0, 0, 0]);
    let mut contents = Vec::new();
    let directory_length = directory.len() + 16 * tables.len();
    for (tag, table) in tables {
        directory.extend(tag);
        directory.extend(longs(&[0, directory_length + contents.len(), table.len()]));
        contents.extend(table);
        contents.resize(contents.len().next_multiple_of(4), 0);
    }
    [directory, contents].concat()
}

fn character_map(letters: &str) -> Vec<u8> {
    let mut codes: Vec<usize> = letters.chars().map(|letter| letter as usize).collect();
    codes.sort_unstable();
    let mut table = [words(&[0, 1, 3, 10]), longs(&[12]), words(&[12, 0])].concat();
    table.extend(longs(&[16 + 12 * codes.len(), 0, codes.len()]));
    for code in codes {
        table.extend(longs(&[code, code, 1]));
    }
    table
}

/// `name` as that of the family and as the PostScript name.
fn names(name: &str) -> Vec<u8> {
    let text = words(&name.bytes().map(i16::from).collect::<Vec<_>>());
    let record = |id| words(&[3, 1, 0x409, id, text.len() as i16, 0]);
    [words(&[0, 2, 30]), record(1), record(6), text].concat()
}

fn words(values: &[i16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

fn longs(values: &[usize]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u32).to_be_bytes()).collect()
}
