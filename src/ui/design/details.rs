//! What belongs to the whole track: its words, its kind and its sheet.
//!
//! Typing in one field, or stepping one number, is a single step of undo however long it goes on.

use egui::Ui;

use crate::base::language::{Message, message};
use crate::design::editor::{EditCommand, Editor, Snap};
use crate::engine::track::{SheetSize, Track, limits};
use crate::render::print::Paper;
use crate::ui::widgets::{self, Button, Text};

#[derive(Default)]
pub struct Details {
    pub shows_par: bool,
    /// Whose page borders are shown. It is the one that Print uses.
    pub paper: Paper,
    shows_sheet: bool,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
        widgets::heading(ui, message!("design-track"));
        words(ui, editor)?;
        let mut is_circuit = editor.track().is_circuit();
        let kinds = [(true, message!("kind-circuit")), (false, message!("kind-sprint"))];
        if !editor.track().has_no_lines()
            && widgets::one_of(ui, &mut is_circuit, kinds)
            && is_circuit != editor.track().is_circuit()
        {
            editor.apply(if is_circuit {
                EditCommand::MakeCircuit
            } else {
                EditCommand::MakeSprint
            })?;
        }
        widgets::switch(ui, &message!("design-show-par"), &mut self.shows_par);
        let mut outcome = Ok(());
        widgets::fold(ui, message!("design-sheet"), &mut self.shows_sheet, |ui| {
            outcome = sheet(ui, editor, &mut self.paper);
        });
        outcome
    }
}

pub fn words(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    type TextOfTrack = fn(&mut Track) -> &mut String;
    let track = editor.track();
    let words: [(_, _, _, TextOfTrack); 3] = [
        ("name", message!("design-name"), track.name.clone(), |track| &mut track.name),
        ("author", message!("design-author"), track.author.clone(), |track| &mut track.author),
        ("notes", message!("design-notes"), track.notes.clone(), |track| &mut track.notes),
    ];
    for (setting, label, mut text, word) in words {
        if widgets::field(ui, &label, &label, &mut text, ui.available_width()).changed() {
            editor.document_mut().adjust(setting, |track| *word(track) = text)?;
        }
    }
    Ok(())
}

fn sheet(ui: &mut Ui, editor: &mut Editor, paper: &mut Paper) -> Result<(), Message> {
    let mut size = editor.track().size;
    let is_sideways = size.width > size.height;
    Text::new(message!("design-fill-paper")).faint().show(ui);
    ui.horizontal_wrapped(|ui| {
        for option in Paper::ALL {
            let filling = if is_sideways { option.sheet_sideways() } else { option.sheet() };
            if Button::new(option.name()).chosen(option == *paper && size == filling).pressed(ui) {
                *paper = option;
                size = filling;
            }
        }
    });
    let mut sideways = is_sideways;
    if widgets::switch(ui, &message!("design-sideways"), &mut sideways) {
        size = if size == paper.sheet() {
            paper.sheet_sideways()
        } else if size == paper.sheet_sideways() {
            paper.sheet()
        } else {
            SheetSize { width: size.height, height: size.width }
        };
    }
    let sides = 4..=limits::SHEET_SIDE;
    widgets::stepper(ui, &message!("design-sheet-width"), &mut size.width, sides.clone(), 1);
    widgets::stepper(ui, &message!("design-sheet-height"), &mut size.height, sides, 1);
    Text::new(message!("design-snap")).faint().show(ui);
    let snaps = [
        (Snap::Whole, message!("snap-whole")),
        (Snap::Half, message!("snap-half")),
        (Snap::Off, message!("snap-off")),
    ];
    widgets::one_of(ui, &mut editor.pen.snap, snaps);
    if size == editor.track().size {
        Ok(())
    } else {
        editor.document_mut().adjust("size", |track| track.size = size)
    }
}
