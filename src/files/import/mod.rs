//! Where tracks come from: the built-in ones, the generator, our own files, and those of other programs.

mod circuit;
mod grid;
mod outline;
mod picture;
mod pieces;
mod source;
mod svg;

pub use picture::Bitmap;
pub use source::{ForeignFile, ImportOptions};

use std::borrow::Cow;

use self::source::Material;
use crate::base::language::{Message, message};
use crate::files::formats::{self, Content, WithWarnings};

pub enum FileContent {
    /// One of our own formats, so saving may replace the file.
    Native(WithWarnings<Content>),
    Foreign(ForeignFile),
}

/// Reads any file that we know, told apart by its content. An imported track is given `name`.
pub fn read(bytes: &[u8], name: &str) -> Result<FileContent, Message> {
    let foreign = |material| Ok(FileContent::Foreign(ForeignFile::new(name, material)));
    if Bitmap::is_one(bytes) {
        return foreign(WithWarnings::clean(Material::Picture(Bitmap::decode(bytes)?)));
    }
    // Of another program's file only the numbers matter, and they are the same in every code page.
    let exact = formats::decode(bytes);
    let text = match &exact {
        Ok(text) => Cow::from(text),
        Err(_) if !bytes.contains(&0) => String::from_utf8_lossy(bytes),
        Err(_) => return Err(message!("file-unknown-kind")),
    };
    match text.trim_start().chars().next() {
        None => Err(message!("file-empty")),
        Some('{') if circuit::geojson::is_one(&text) => foreign(circuit::geojson::read(&text)?),
        Some('{') => {
            formats::read(exact.as_ref().map_err(Message::clone)?).map(FileContent::Native)
        }
        Some('<') => {
            let document = svg::parse_xml(text.trim_start())?;
            match document.root_element().tag_name().name().to_ascii_lowercase().as_str() {
                "gpx" => foreign(circuit::gpx::read(&document)?),
                "svg" => foreign(svg::read(&document)?),
                _ => Err(message!("file-unknown-kind")),
            }
        }
        Some(_) if grid::is_one(&text) => foreign(grid::read(&text, name)?.map(Material::Track)),
        Some(_) => foreign(circuit::table::read(&text)?),
    }
}

#[cfg(test)]
mod tests;
