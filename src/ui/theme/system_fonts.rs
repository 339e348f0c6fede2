//! Brings in the system's fonts when some text needs them.
//!
//! egui asks us to draw each letter that none of its fonts has. We draw a box, and note the
//! letter. At the end of the frame a job looks for the noted letters, and when it has found fonts,
//! egui lays out all text again. So labels, text fields and the sheet are served alike, no widget
//! has to ask, and a window that shows only English and Persian never reads a font file.
//! Each letter is looked for only once.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::task::Poll;

use egui::epaint::text::has_emoji_presentation;
use egui::mutex::Mutex;
use egui::{
    Context, FontInsert, FontPriority, GlyphRasterizer, GlyphRasterizerRequest, InsertFontFamily,
    RasterizedGlyph, Ui,
};

use super::fonts::{self, BASELINE_DROP};
use super::glyph_pictures;
use crate::base::language::is_blank;
use crate::files::storage;
use crate::render::scene::{Face, Typeface};
use crate::ui::job::Job;

pub fn install(context: &Context) {
    context.add_plugin(SystemFonts::new(search_system));
}

/// The system's fonts that the window has taken up so far.
pub fn fallback_typefaces(context: &Context) -> Vec<Typeface> {
    context.with_plugin(|fonts: &mut SystemFonts| fonts.found.clone()).unwrap_or_default()
}

/// Finds typefaces for some letters, however long that takes.
type FontSearch = fn(&str) -> Vec<Typeface>;

fn search_system(letters: &str) -> Vec<Typeface> {
    let files = storage::fonts_for(letters);
    files.into_iter().filter_map(|font| Typeface::new(font.name, font.bytes, font.index)).collect()
}

struct SystemFonts {
    search: FontSearch,
    /// The letters that egui has missed since the last search began.
    missed: Arc<Mutex<BTreeSet<char>>>,
    looked_for: BTreeSet<char>,
    /// Behind a lock only because egui shares its plugins between threads.
    job: Option<Mutex<Job<Vec<Typeface>>>>,
    found: Vec<Typeface>,
}

impl egui::Plugin for SystemFonts {
    fn debug_name(&self) -> &'static str {
        "system fonts"
    }

    fn setup(&mut self, context: &Context) {
        context.set_glyph_rasterizers(self.rasterizers());
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let Some(job) = &self.job else { return };
        let Poll::Ready(outcome) = job.lock().poll() else { return };
        self.job = None;
        // If the search has failed, the boxes stay.
        for typeface in outcome.unwrap_or_default() {
            self.take_up(ui.ctx(), &typeface);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.job.is_some() {
            return;
        }
        let mut letters = String::new();
        for letter in std::mem::take(&mut *self.missed.lock()) {
            // The last search may have brought a font for a letter that was missed meanwhile.
            let has_font = self.found.iter().any(|typeface| typeface.has(letter));
            if self.looked_for.insert(letter) && !has_font {
                letters.push(letter);
            }
        }
        if !letters.is_empty() {
            let search = self.search;
            self.job = Some(Mutex::new(Job::start(ui.ctx(), move || search(&letters))));
        }
    }
}

impl SystemFonts {
    fn new(search: FontSearch) -> Self {
        let missed = Arc::default();
        Self { search, missed, looked_for: BTreeSet::new(), job: None, found: Vec::new() }
    }

    fn take_up(&mut self, context: &Context, typeface: &Typeface) {
        if self.found.contains(typeface) {
            return;
        }
        self.found.push(typeface.clone());
        if typeface.is_pictures() {
            context.set_glyph_rasterizers(self.rasterizers());
            return;
        }
        let last_in =
            |face| InsertFontFamily { family: fonts::family(face), priority: FontPriority::Lowest };
        let families = vec![last_in(Face::Regular), last_in(Face::Bold)];
        // The system may have a font of the same name as one of ours.
        let name = format!("System {}", typeface.name());
        let data = fonts::font_data(typeface, BASELINE_DROP);
        context.add_font(FontInsert::new(&name, data, families));
    }

    /// What egui is to ask for the glyphs that it does not draw from a font.
    fn rasterizers(&self) -> Vec<GlyphRasterizer> {
        let mut rasterizers = Vec::new();
        for typeface in self.found.iter().filter(|typeface| typeface.is_pictures()) {
            rasterizers.push(emoji_rasterizer(typeface.clone(), FontPriority::Highest));
            rasterizers.push(emoji_rasterizer(typeface.clone(), FontPriority::Lowest));
        }
        let missed = Arc::clone(&self.missed);
        let note_and_draw_box = move |request: &GlyphRasterizerRequest| {
            if request.cluster.chars().all(is_blank) {
                return None;
            }
            missed.lock().extend(Typeface::lacking(request.cluster).chars());
            Some(glyph_pictures::missing_glyph_box(request.font_size_px))
        };
        rasterizers.push(GlyphRasterizer::new("missing glyph", note_and_draw_box));
        rasterizers
    }
}

/// Before the fonts, it draws only what is meant to be in colour. After them, it draws whatever
/// it has, such as a plain heart.
fn emoji_rasterizer(typeface: Typeface, priority: FontPriority) -> GlyphRasterizer {
    let key = format!("{} {priority:?}", typeface.name());
    let draw = move |request: &GlyphRasterizerRequest| -> Option<RasterizedGlyph> {
        if priority == FontPriority::Highest && !has_emoji_presentation(request.cluster) {
            return None;
        }
        glyph_pictures::emoji(&typeface, request.cluster, request.font_size_px)
    };
    GlyphRasterizer::new(key, draw).with_priority(priority)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use egui::epaint::text::Glyph;
    use egui::{Color32, RawInput};

    use super::*;
    use crate::render::scene::test_fonts::{ADVANCE, outline_font, picture_font};
    use crate::ui::{theme, widgets};

    const EM: f32 = 20.0;

    /// A system with a font for 赛, and with a car both in outline and as a picture.
    fn search_test_fonts(_: &str) -> Vec<Typeface> {
        assert_eq!(thread::current().name(), None, "this is the thread of the test, which draws");
        let outlines = Typeface::new("Outlines".to_owned(), outline_font("Outlines", "赛🚗"), 0);
        let pictures = Typeface::new("Pictures".to_owned(), picture_font("Pictures", "🚗"), 0);
        vec![outlines.unwrap(), pictures.unwrap()]
    }

    fn window() -> Context {
        let context = Context::default();
        // The first plugin of a type stays, so the machine's own fonts are never read.
        context.add_plugin(SystemFonts::new(search_test_fonts));
        theme::install(&context);
        context
    }

    /// Draws a frame with `text`, and returns its first glyph.
    fn show(context: &Context, text: &str) -> Glyph {
        let mut glyph = None;
        let mut output = context.run_ui(RawInput::default(), |ui| {
            let font = theme::font(Face::Bold, EM);
            let galley = widgets::galley(ui.ctx(), text, font, Color32::BLACK, 500.0, 1);
            glyph = Some(galley.rows[0].glyphs[0]);
        });
        output.textures_delta.clear();
        glyph.unwrap()
    }

    fn is_searching(context: &Context) -> bool {
        context.plugin::<SystemFonts>().lock().job.is_some()
    }

    fn show_after_search(context: &Context, text: &str) -> Glyph {
        for _ in 0..10_000 {
            let glyph = show(context, text);
            if !is_searching(context) {
                return glyph;
            }
            thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("the search never ends");
    }

    fn is_box(glyph: Glyph) -> bool {
        glyph.uv_rect.size == egui::vec2(14.0, 14.0) && !glyph.is_color
    }

    #[test]
    fn our_own_scripts_need_no_search() {
        let context = window();
        show(&context, "Müller Иван Νίκος سارا\u{200c}ها ۱۲");
        assert!(!is_searching(&context));
        assert!(fallback_typefaces(&context).is_empty());
    }

    #[test]
    fn a_letter_is_a_box_until_its_font_is_found() {
        let context = window();
        assert!(is_box(show(&context, "赛")));
        let glyph = show_after_search(&context, "赛");
        assert!((glyph.advance_width - ADVANCE * EM).abs() < 0.01);
        assert!(!glyph.uv_rect.is_nothing());
    }

    #[test]
    fn a_letter_that_no_font_has_stays_a_box_and_is_looked_for_once() {
        let context = window();
        assert!(is_box(show_after_search(&context, "א")));
        // Other text around it makes egui lay it out again, and another size makes it ask again.
        context.set_zoom_factor(2.0);
        show(&context, "x א");
        assert!(!is_searching(&context));
    }

    #[test]
    fn an_emoji_is_in_colour_though_a_font_has_its_outline() {
        assert!(show_after_search(&window(), "🚗").is_color);
    }
}
