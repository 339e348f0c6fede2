//! PNG, JPEG and PPM files, upright and no larger than is useful.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::raster::Raster;
use crate::base::language::{Message, message};

const MAX_MEGAPIXELS: u32 = 50;
/// A pen's line still shows at this size.
const LONGEST_SIDE: u32 = 1200;

/// Red, green and blue.
pub type Bitmap = Raster<[u8; 3]>;

impl Bitmap {
    pub fn is_one(bytes: &[u8]) -> bool {
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png | ImageFormat::Jpeg) => true,
            // A Karopapier map may begin with `P1` too.
            Ok(ImageFormat::Pnm) => bytes.get(2).is_some_and(u8::is_ascii_whitespace),
            _ => false,
        }
    }

    /// As a JPEG file, to be kept with a track that is traced from it.
    pub fn to_jpeg(&self) -> Result<Vec<u8>, Message> {
        let mut file = Vec::new();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 85);
        let pixels = self.cells.as_flattened();
        encoder
            .encode(pixels, self.width as u32, self.height as u32, image::ExtendedColorType::Rgb8)
            .map_err(|error| message!("import-bad-picture", cause = error.to_string()))?;
        Ok(file)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Message> {
        let too_large = message!("limit-picture", limit = MAX_MEGAPIXELS);
        let broken = |error: ImageError| match error {
            ImageError::Limits(_) => too_large.clone(),
            error => message!("import-bad-picture", cause = error.to_string()),
        };
        let format = image::guess_format(bytes)
            .ok()
            .filter(|_| Self::is_one(bytes))
            .ok_or(message!("import-not-a-picture"))?;
        let mut decoder =
            ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > u64::from(MAX_MEGAPIXELS) * 1_000_000 {
            return Err(too_large);
        }
        if format == ImageFormat::Jpeg && breaks_off(bytes) {
            return Err(message!("import-picture-cut-short"));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut picture = DynamicImage::from_decoder(decoder).map_err(broken)?;
        if width.max(height) > LONGEST_SIDE {
            picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
        }
        picture.apply_orientation(orientation);
        let picture = Some(picture.into_rgba8())
            .filter(|picture| !picture.is_empty())
            .ok_or(message!("import-no-road"))?;

        // What is transparent shows white paper, unless the drawing itself is light.
        let has_holes = picture.pixels().any(|pixel| pixel[3] < 128);
        let is_light = picture
            .pixels()
            .all(|pixel| pixel[3] < 128 || lightness([pixel[0], pixel[1], pixel[2]]) > 200);
        let paper = if has_holes && is_light { 0 } else { 255 };
        let over_paper = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
            [red, green, blue].map(|channel| {
                ((u32::from(channel) * u32::from(alpha) + paper * u32::from(255 - alpha)) / 255)
                    as u8
            })
        };
        Ok(Self {
            width: picture.width() as usize,
            height: picture.height() as usize,
            cells: picture.pixels().map(over_paper).collect(),
        })
    }

    /// How much darker each pixel is than the paper around it, from 0 to 1. Shadows and the table,
    /// being broad, count as paper.
    pub(super) fn ink(&self) -> Raster<f32> {
        let (light, reach) = (self.map(lightness), self.longer_side() / 100 + 1);
        let paper = light.extreme(reach, u8::max).extreme(reach, u8::min);
        light.zip(&paper, |own, paper| {
            f32::from(paper.saturating_sub(own)) / f32::from(paper.max(40))
        })
    }

    /// If nearly all of it is in a few colours: for each pixel, which of those it is nearest to.
    pub(super) fn flat_colours(&self) -> Option<Raster<u8>> {
        let mut counts = std::collections::BTreeMap::new();
        for &colour in &self.cells {
            counts.entry(colour.map(|channel| channel / 16)).or_insert((0, colour)).0 += 1;
        }
        let mut common: Vec<(usize, [u8; 3])> = counts.into_values().collect();
        common.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        if common.iter().take(8).map(|(count, _)| count).sum::<usize>() * 100
            < self.cells.len() * 88
        {
            return None;
        }
        let mut palette: Vec<[u8; 3]> = Vec::new();
        // The shades along a soft edge are rarer than any colour that was meant.
        for (count, colour) in common.into_iter().take(40) {
            let is_blend = palette.len() >= 2
                && count * 50 < self.cells.len()
                && difference(colour, palette[0]) + difference(colour, palette[1])
                    < difference(palette[0], palette[1]) + 24;
            if !is_blend && palette.iter().all(|&other| difference(colour, other) > 110) {
                palette.push(colour);
            }
        }
        Some(self.map(|colour| {
            (0..palette.len()).min_by_key(|&index| difference(colour, palette[index])).unwrap_or(0)
                as u8
        }))
    }
}

pub fn lightness([red, green, blue]: [u8; 3]) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

pub fn difference(one: [u8; 3], other: [u8; 3]) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum()
}

/// Whether a JPEG lacks its end mark. The decoder would fill the rest with grey, and say nothing.
fn breaks_off(jpeg: &[u8]) -> bool {
    // The segments before the pixels may hold a thumbnail, with an end mark of its own.
    let mut rest = &jpeg[2..];
    while let &[0xFF, 0xC0..=0xFE, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.array_windows().any(|&mark| mark == [0xFF, 0xD9])
}
