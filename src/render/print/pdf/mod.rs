//! Pages as a PDF: all vectors, with text that can be searched, and the same bytes for the same pages.
//!
//! printpdf makes the frame of the file: its blank pages, its fonts and its title. We then fill in
//! one page at a time, and compress it at once. printpdf would take all pages in a single call,
//! which cannot be stopped and needs hundreds of bytes for every point of every line.

mod content;
mod copied_text;
mod fonts;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use printpdf::{Mm, PdfDocument, PdfPage, PdfSaveOptions};

use self::fonts::{EmbeddedFonts, UsedGlyphs};
use super::{PrintError, PrintProgress, Printout};
use crate::base::language::{Message, message};

/// What a viewer is asked to do when it opens the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnOpening {
    Show,
    /// Viewers that know the request bring up their print dialog. Others only show the pages.
    OfferToPrint,
}

impl Printout {
    /// For a caller that neither shows progress nor cancels.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Message> {
        Ok(self.to_pdf_with_progress(OnOpening::Show, PrintProgress::new(&|_| true))?)
    }

    pub fn to_pdf_with_progress(
        &self,
        on_opening: OnOpening,
        progress: PrintProgress,
    ) -> Result<Vec<u8>, PrintError> {
        let page_count = self.pages.len();
        // A font holds only the glyphs that are used, so all pages are read before any is written.
        let reading = progress.part(0, 2);
        let mut used = UsedGlyphs::default();
        for (index, page) in self.pages.iter().enumerate() {
            reading.report(index, page_count)?;
            used.add(&page.scene);
        }
        let mut blank = self.blank_document();
        let fonts = EmbeddedFonts::embed(used, &mut blank);
        let mut file = blank.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());

        let writing = progress.part(1, 2);
        let page_ids = file.get_pages().into_values();
        for (index, (page, id)) in self.pages.iter().zip(page_ids).enumerate() {
            writing.report(index, page_count)?;
            fill_page(&mut file, id, &content::of(page, &fonts)).map_err(failure)?;
        }
        add_hidden_text(&mut file, &self.hidden_text).map_err(failure)?;
        if on_opening == OnOpening::OfferToPrint {
            ask_for_print_dialog(&mut file).map_err(failure)?;
        }
        Ok(finish(file).map_err(failure)?)
    }

    fn blank_document(&self) -> PdfDocument {
        let mut document = PdfDocument::new(&self.title);
        document.metadata.info.author.clone_from(&self.author);
        "Racetrack".clone_into(&mut document.metadata.info.creator);
        for page in &self.pages {
            document.pages.push(PdfPage::new(Mm(page.size.x), Mm(page.size.y), Vec::new()));
        }
        document
    }
}

fn fill_page(file: &mut Document, page: ObjectId, content: &str) -> lopdf::Result<()> {
    // lopdf's own compression takes several times as long on a page with scenery, and saves little.
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(content.as_bytes())?;
    let stream = Stream::new(dictionary! { "Filter" => "FlateDecode" }, encoder.finish()?);
    let stream_id = file.get_dictionary(page)?.get(b"Contents")?.as_reference()?;
    file.set_object(stream_id, stream);
    Ok(())
}

/// It is left uncompressed, so that it can be found without parsing the file.
fn add_hidden_text(file: &mut Document, text: &str) -> lopdf::Result<()> {
    if !text.is_empty() {
        let stream = Stream::new(Dictionary::new(), text.into()).with_compression(false);
        let id = file.add_object(stream);
        file.catalog_mut()?.set("Racetrack", id);
    }
    Ok(())
}

fn ask_for_print_dialog(file: &mut Document) -> lopdf::Result<()> {
    file.catalog_mut()?.set("OpenAction", dictionary! { "S" => "Named", "N" => "Print" });
    Ok(())
}

fn finish(mut file: Document) -> lopdf::Result<Vec<u8>> {
    // Viewers shrink a page to the printer's margins unless they are asked not to.
    file.catalog_mut()?.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
    // printpdf always writes this key. Even when it is empty, viewers take the file for PDF/X.
    let info = file.trailer.get(b"Info")?.as_reference()?;
    file.get_dictionary_mut(info)?.remove(b"GTS_PDFXVersion");
    // printpdf gives each document another ID.
    file.trailer.set("ID", vec![Object::string_literal("racetrack"); 2]);
    file.compress();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}

/// No choice of the user's can cause it, so its details would not help them.
fn failure(_: lopdf::Error) -> Message {
    message!("print-export-failed")
}
