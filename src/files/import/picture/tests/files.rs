//! The formats that pictures come in.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use super::super::Bitmap;
use crate::testing::english;

fn encoded(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn webp_and_bmp_are_read() {
    let picture = RgbaImage::from_fn(2, 1, |x, _| Rgba([x as u8, 20, 30, 255]));
    for format in [ImageFormat::WebP, ImageFormat::Bmp] {
        let file = encoded(&picture, format);
        assert!(Bitmap::is_picture(&file));
        assert_eq!(Bitmap::decode(&file).unwrap().cells, [[0, 20, 30], [1, 20, 30]]);
    }
    assert!(!Bitmap::is_picture(b"BMW lap,x,y\n1,20,30\n2,21,31\n"));
}

#[test]
fn a_heic_photo_is_told_how_to_become_a_jpeg() {
    let file = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    assert!(Bitmap::is_picture(file));
    assert!(english(&Bitmap::decode(file).unwrap_err()).contains("Export it as a JPEG"));
}

#[test]
fn white_on_transparent_shows_on_black_even_when_it_is_shrunk() {
    let white = |x| if (1001..1500).contains(&x) { 255 } else { 0 };
    let picture = RgbaImage::from_fn(3600, 6, |x, _| Rgba([white(x); 4]));
    let bitmap = Bitmap::decode(&encoded(&picture, ImageFormat::Png)).unwrap();
    assert_eq!([bitmap.cells[0], bitmap.cells[400]], [[0; 3], [255; 3]]);
}
