//! Reads any file that a user may open: our own, and those of other programs.
//!
//! [`read`] tells files apart by their content, never by their name. A file of another program
//! becomes a track in two steps. Reading it gives a [`ForeignFile`], which holds a picture, a
//! [`drawing`] or a grid. [`ForeignFile::import`] then finds the [`reading`]s that this allows, ranks
//! them, and builds the road of one. That is the slow step, and the one that is repeated when the
//! user changes an option or makes [`corrections`].
//!
//! A new format needs only a reader that ends in a drawing, and an arm in [`read`].
//! `docs/tracks.md` walks through each of them.

// The readers, one for each format.
mod geojson;
mod gpx;
mod grid;
mod kml;
mod picture;
mod svg;
mod table;
mod tcx;
mod vbo;

// What they share.
mod archive;
mod building;
mod centre_line;
mod corrections;
mod drawing;
mod foreign_file;
mod labels;
mod lines;
mod outline;
mod progress;
mod reading;
mod source;
mod xml;

pub use corrections::{Corrections, LayoutWishes, Retouching, Stroke, StrokeKind};
pub use drawing::Drawing;
pub use foreign_file::{ForeignFile, Import, ImportOptions};
pub use picture::Bitmap;
pub use source::{SheetMapping, Source, place_at_shares, shares_of_place};

use self::foreign_file::ForeignContent;
use crate::base::language::{Message, message};
use crate::files::formats::{self, Content, WithWarnings};

pub enum FileContent {
    /// One of our own formats, so saving may replace the file.
    Native(WithWarnings<Content>),
    Foreign(ForeignFile),
}

/// Reads any file that we know, told apart by its content. An imported track is given `name`.
pub fn read(bytes: &[u8], name: &str) -> Result<FileContent, Message> {
    let unpacked = archive::unpacked(bytes)?;
    let inner = unpacked.as_deref().unwrap_or(bytes);
    if let Some(content) = ForeignContent::of_export(inner)? {
        return Ok(FileContent::Foreign(ForeignFile::new(name, content)));
    }
    if Bitmap::is_picture(bytes) {
        return Ok(FileContent::Foreign(ForeignFile::of_picture(name, Bitmap::decode(bytes)?)));
    }

    // Of another program's file only the numbers matter, and old code pages write them as UTF-8 does.
    let (text, ..) = encoding_rs::UTF_8.decode(inner);
    // No text has a zero. Binary files do, and so does UTF-16 that has no byte-order mark.
    if text.contains('\0') {
        return Err(message!("import-not-text", cause = message!("file-unknown-kind")));
    }

    if let Some(shared) = read_code(&text) {
        return shared.map(FileContent::Native);
    }

    let content = match text.trim_start().chars().next() {
        None => return Err(message!("file-empty")),
        Some('{') if geojson::is_geojson(&text) => ForeignContent::Drawing(geojson::read(&text)?),
        // Our own files hold names, which must not be garbled, so they are decoded strictly.
        Some('{') => return formats::read(&formats::decode(bytes)?).map(FileContent::Native),
        Some('<') => ForeignContent::Drawing(read_xml(text.trim_start())?),
        Some(_) if vbo::is_vbo(&text) => ForeignContent::Drawing(vbo::read(&text)?),
        Some(_) => match grid::readings(&text, name)? {
            Some(readings) => ForeignContent::of_grids(readings),
            None => ForeignContent::Drawing(table::read(&text)?),
        },
    };
    Ok(FileContent::Foreign(ForeignFile::new(name, content)))
}

/// What the code in a message holds. A whole file is itself, whatever it quotes.
fn read_code(text: &str) -> Option<Result<WithWarnings<Content>, Message>> {
    let shared = formats::read_code(text)?;
    let text = text.trim();
    let is_file = match text.chars().next() {
        Some('{') => text.ends_with('}'),
        Some('<') => text.ends_with('>'),
        _ => false,
    };
    (!is_file).then_some(shared)
}

fn read_xml(text: &str) -> Result<Drawing, Message> {
    let document = xml::parse(text)?;
    match document.root_element().tag_name().name().to_ascii_lowercase().as_str() {
        "gpx" => gpx::read(&document),
        "kml" => kml::read(&document),
        "trainingcenterdatabase" => tcx::read(&document),
        "svg" => svg::read(&document),
        _ => Err(message!("file-unknown-kind")),
    }
}

#[cfg(test)]
mod tests;
