//! Pages as a PDF: all vectors, and the same bytes for the same pages.

use lopdf::{Object, dictionary};
use printpdf::{
    Color, Line, LineCapStyle, LineJoinStyle, LinePoint, Mm, Op, PaintMode, PdfDocument,
    PdfFontHandle, PdfPage, PdfSaveOptions, Polygon, PolygonRing, Pt, Rgb, TextItem, TextMatrix,
    WindingOrder,
};

use super::pdf_fonts::Fonts;
use super::{Page, Printout};
use crate::base::language::{Message, message};
use crate::render::scene::{Colour, Label, Mark, Millimetres, Path, Scene, Spot};

impl Printout {
    pub fn to_pdf(&self) -> Result<Vec<u8>, Message> {
        self.write_pdf().ok_or(message!("print-export-failed"))
    }

    fn write_pdf(&self) -> Option<Vec<u8>> {
        let mut document = PdfDocument::new(&self.title);
        document.metadata.info.author.clone_from(&self.author);
        "Racetrack".clone_into(&mut document.metadata.info.creator);
        let labels = self.pages.iter().flat_map(|page| page.scene.labels());
        let glyphs: Vec<_> =
            labels.filter(|label| !label.face.is_icons()).flat_map(Label::glyphs).collect();
        let fonts = Fonts::embed(glyphs.iter(), &mut document);
        document.pages = self.pages.iter().map(|page| write_page(page, &fonts)).collect();

        let mut file = document.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
        // Viewers shrink a page to the printer's margins unless they are asked not to.
        file.catalog_mut().ok()?.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
        // printpdf numbers documents from a global counter.
        file.trailer.set("ID", vec![Object::string_literal("racetrack"); 2]);
        file.compress();
        let mut bytes = Vec::new();
        file.save_to(&mut bytes).ok()?;
        Some(bytes)
    }
}

fn write_page(page: &Page, fonts: &Fonts) -> PdfPage {
    let round = vec![
        Op::SetLineCapStyle { cap: LineCapStyle::Round },
        Op::SetLineJoinStyle { join: LineJoinStyle::Round },
    ];
    let mut writer = PageWriter { height: page.size.y, fonts, operations: round };
    writer.scene(&page.scene);
    PdfPage::new(Mm(page.size.x), Mm(page.size.y), writer.operations)
}

struct PageWriter<'a> {
    height: f32,
    fonts: &'a Fonts,
    operations: Vec<Op>,
}

impl PageWriter<'_> {
    fn scene(&mut self, scene: &Scene<Millimetres>) {
        for mark in scene.marks() {
            match mark {
                Mark::Fill { rings, colour } => self.fill(rings, *colour),
                Mark::Stroke { paths, width, colour } => self.stroke(paths, *width, *colour),
                // As text, icons would turn up as rubbish in a search.
                Mark::Text(label) if label.face.is_icons() => {
                    self.fill(&label.outlines(), label.colour);
                }
                Mark::Text(label) => self.text(label),
                Mark::Cropped { frame, scene } => {
                    self.operations.push(Op::SaveGraphicsState);
                    self.polygon(&[frame.corners()], PaintMode::Clip);
                    self.scene(scene);
                    self.operations.push(Op::RestoreGraphicsState);
                }
            }
        }
    }

    fn fill(&mut self, rings: &[Path<Millimetres>], colour: Colour) {
        if rings.is_empty() {
            return;
        }
        self.operations.push(Op::SetFillColor { col: color(colour) });
        self.polygon(rings, PaintMode::Fill);
    }

    fn polygon(&mut self, rings: &[Path<Millimetres>], mode: PaintMode) {
        let rings = rings.iter().map(|ring| PolygonRing { points: self.points(ring) }).collect();
        self.operations.push(Op::DrawPolygon {
            polygon: Polygon { rings, mode, winding_order: WindingOrder::NonZero },
        });
    }

    fn stroke(&mut self, paths: &[Path<Millimetres>], width: f32, colour: Colour) {
        self.operations.extend([
            Op::SetOutlineColor { col: color(colour) },
            Op::SetOutlineThickness { pt: length(width) },
        ]);
        for path in paths {
            self.operations
                .push(Op::DrawLine { line: Line { points: self.points(path), is_closed: false } });
        }
    }

    fn text(&mut self, label: &Label<Millimetres>) {
        for glyphs in label.glyphs().chunk_by(|a, b| a.typeface == b.typeface) {
            let codes: Option<Vec<_>> = glyphs.iter().map(|glyph| self.fonts.code(glyph)).collect();
            let Some(codes) = codes else {
                let rings: Vec<_> =
                    glyphs.iter().flat_map(|glyph| glyph.outline(label.size)).collect();
                self.fill(&rings, label.colour);
                continue;
            };
            let font = PdfFontHandle::External(codes[0].0.clone());
            self.operations.extend([
                Op::SetFillColor { col: color(label.colour) },
                Op::StartTextSection,
                Op::SetFont { font, size: length(label.size) },
            ]);
            for (glyph, (_, code)) in glyphs.iter().zip(codes) {
                let at = self.point(glyph.at);
                self.operations.extend([
                    Op::SetTextMatrix { matrix: TextMatrix::Translate(at.x, at.y) },
                    Op::ShowText { items: vec![TextItem::GlyphIds(vec![code])] },
                ]);
            }
            self.operations.push(Op::EndTextSection);
        }
    }

    fn points(&self, path: &[Spot<Millimetres>]) -> Vec<LinePoint> {
        path.iter().map(|&spot| LinePoint { p: self.point(spot), bezier: false }).collect()
    }

    /// A PDF measures from the bottom of the page.
    fn point(&self, spot: Spot<Millimetres>) -> printpdf::Point {
        printpdf::Point { x: length(spot.x), y: length(self.height - spot.y) }
    }
}

/// To a hundredth of a point, which is finer than any printer and keeps the file small.
fn length(millimetres: f32) -> Pt {
    Pt((millimetres * 72.0 / 25.4 * 100.0).round() / 100.0 + 0.0)
}

fn color(Colour { red, green, blue }: Colour) -> Color {
    let [red, green, blue] = [red, green, blue].map(|channel| f32::from(channel) / 255.0);
    Color::Rgb(Rgb::new(red, green, blue, None))
}
