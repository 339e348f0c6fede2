//! The panel of the Scenery tool, its keys, and what it shows over the sheet.
//!
//! The editor does the work. Here are only the pictures on the buttons, which are kept because
//! there are dozens, and the backdrop that stays put while a road is dragged over it.

mod samples;

use egui::{Key, Ui};

use self::samples::Samples;
use crate::base::language::{Language, Message, message};
use crate::design::editor::{Editor, SceneryCommand, Tool};
use crate::engine::track::{Course, Decor, DecorKind, limits};
use crate::render::draw::{self, Icon};
use crate::ui::canvas::{CachedScene, SameArc, SheetView};
use crate::ui::command::Outbox;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, race};

/// In degrees.
const TURN_STEP: i32 = 15;
/// In percent.
const SIZE_STEP: i32 = 10;

#[derive(Default)]
pub struct SceneryView {
    samples: Samples,
    backdrop: CachedScene<(SameArc<Course>, Language)>,
    /// How many pieces the track had in the last frame, to tell when one has been added.
    pieces: usize,
}

impl SceneryView {
    pub fn panel(&mut self, ui: &mut Ui, editor: &mut Editor, outbox: &mut Outbox) {
        editor.scenery.label = widgets::say(ui.ctx(), &DecorKind::Label.name());
        let mut commands = Vec::new();
        widgets::foot(ui, "piece", |ui| commands.extend(self.piece_controls(ui, editor)));
        widgets::scrolled(ui, |ui| {
            widgets::heading(ui, message!("scenery-theme"));
            if let Some(theme) = self.samples.themes(ui, editor.track().theme.unwrap_or_default()) {
                commands.push(SceneryCommand::Theme(theme, race::fresh_seed()));
            }
            commands.extend(whole_track_buttons(ui, editor));
            widgets::heading(ui, message!("scenery-by-hand"));
            let drawn = self.samples.kinds(ui, editor.track(), editor.scenery.kind);
            if let Some(kind) = drawn.or(lettering_buttons(ui, editor)) {
                editor.scenery.kind = kind;
                // Enter and the arrows are for the sheet now.
                keys::release_focus(ui);
            }
            widgets::heading(ui, message!("design-track"));
            outbox.report(super::details::words(ui, editor));
        });
        commands.extend(pressed_keys(ui, editor));
        for command in commands {
            outbox.report(editor.apply_to_scenery(command));
            ui.ctx().request_repaint();
        }
    }

    /// What lies under a road that is being dragged.
    pub fn paint_backdrop(&mut self, view: &SheetView, editor: &Editor) {
        let course = editor.document().course();
        let key = (SameArc::of(course), view.style().language);
        let draw = || draw::rough_backdrop(course, view.style());
        self.backdrop.paint(&view.painter, view.placement, key, draw);
    }

    fn piece_controls(&mut self, ui: &mut Ui, editor: &Editor) -> Vec<SceneryCommand> {
        let picked = editor.picked_decor();
        let pieces = editor.document().settled().decor.len();
        let is_new = std::mem::replace(&mut self.pieces, pieces) < pieces;
        let mut commands = Vec::new();
        match picked {
            Some(label) if label.kind == DecorKind::Label => {
                commands.extend(label_field(ui, label, is_new));
            }
            Some(decor) => Text::new(decor.kind.name()).bold().show(ui),
            None => Text::new(message!("scenery-none-picked")).faint().show(ui),
        }
        let mut offer = |ui: &mut Ui, button: Button, command| {
            if button.pressed(ui) {
                commands.push(command);
            }
        };
        let with_key = |icon, label, key| Button::icon_only(icon, label).shortcut(keys::plain(key));
        ui.horizontal(|ui| {
            for (icon, label, key, command) in [
                (
                    Icon::TurnBack,
                    message!("design-turn-left"),
                    Key::OpenBracket,
                    SceneryCommand::Turn(-TURN_STEP),
                ),
                (
                    Icon::Again,
                    message!("design-turn-right"),
                    Key::CloseBracket,
                    SceneryCommand::Turn(TURN_STEP),
                ),
                (Icon::Grow, message!("design-grow"), Key::PageUp, SceneryCommand::Grow(SIZE_STEP)),
                (
                    Icon::Shrink,
                    message!("design-shrink"),
                    Key::PageDown,
                    SceneryCommand::Grow(-SIZE_STEP),
                ),
                (Icon::Dice, message!("scenery-variant"), Key::Slash, SceneryCommand::NextVariant),
                (Icon::Bin, message!("design-delete"), Key::Delete, SceneryCommand::Remove),
            ] {
                offer(ui, with_key(icon, label, key).enabled(picked.is_some()), command);
            }
        });
        ui.horizontal(|ui| {
            let [back, on] = if widgets::is_mirrored(ui) {
                [Icon::Right, Icon::Left]
            } else {
                [Icon::Left, Icon::Right]
            };
            for (icon, label, key, step) in [
                (back, message!("scenery-previous"), Key::Comma, -1),
                (on, message!("scenery-next"), Key::Period, 1),
            ] {
                offer(
                    ui,
                    with_key(icon, label, key).enabled(pieces > 0),
                    SceneryCommand::PickNext(step),
                );
            }
            let add = Button::new(message!("scenery-add", kind = editor.scenery.kind.name()));
            let add = add.icon(Icon::Plus).wide(ui.available_width());
            offer(ui, add.shortcut(keys::plain(Key::Enter)), SceneryCommand::Add);
        });
        commands
    }
}

/// A label that `is_new` can be typed over at once.
fn label_field(ui: &mut Ui, label: &Decor, is_new: bool) -> Option<SceneryCommand> {
    let mut text = label.text.clone();
    let name = message!("scenery-label-text");
    let field = widgets::field(ui, &name, &name, &mut text, ui.available_width());
    if is_new {
        field.request_focus();
        widgets::select(&field, 0, text.chars().count());
    }
    if field.lost_focus() {
        // The Enter that ends the typing must not add another label.
        keys::pressed(ui, keys::plain(Key::Enter));
    }
    let text = text.chars().take(limits::LABEL_LENGTH).collect();
    field.changed().then_some(SceneryCommand::Reword(text))
}

fn whole_track_buttons(ui: &mut Ui, editor: &Editor) -> Option<SceneryCommand> {
    let mut command = None;
    ui.horizontal(|ui| {
        let decorate = Button::new(message!("scenery-decorate")).icon(Icon::Sparkle).primary();
        if decorate
            .wide(0.55 * ui.available_width())
            .shortcut(keys::plain(Key::Semicolon))
            .pressed(ui)
        {
            command = Some(SceneryCommand::Decorate(race::fresh_seed()));
        }
        let clear = Button::new(message!("scenery-clear")).wide(ui.available_width());
        if clear.enabled(!editor.track().decor.is_empty()).pressed(ui) {
            command = Some(SceneryCommand::Clear);
        }
    });
    command
}

/// Returns the kind whose button was pressed.
fn lettering_buttons(ui: &mut Ui, editor: &Editor) -> Option<DecorKind> {
    let mut kind = editor.scenery.kind;
    let has_notes = !editor.track().notes.trim().is_empty();
    let is_offered =
        |kind: &DecorKind| kind.is_lettering() && (has_notes || *kind != DecorKind::Notes);
    let options: Vec<(DecorKind, Message)> =
        DecorKind::all().filter(is_offered).map(|kind| (kind, kind.name())).collect();
    widgets::one_of(ui, &mut kind, options).then_some(kind)
}

/// Takes those that act on the picked piece, before the rest of the editor sees them.
fn pressed_keys(ui: &Ui, editor: &mut Editor) -> Vec<SceneryCommand> {
    if editor.picked_decor().is_none() || editor.is_busy() {
        return Vec::new();
    }
    if keys::pressed(ui, keys::plain(Key::Escape)) {
        editor.unpick_decor();
    }
    let mut commands: Vec<_> = keys::arrows(ui).into_iter().map(SceneryCommand::Nudge).collect();
    if keys::pressed(ui, keys::plain(Key::Backspace)) {
        commands.push(SceneryCommand::Remove);
    }
    commands
}

/// The pieces in hand and under the pointer, and the outlines of those that the road hides.
pub fn paint_overlay(view: &SheetView, editor: &Editor) {
    if editor.tool() != Tool::Scenery {
        return;
    }
    let track = editor.track();
    let hair = view.hair();
    let is_hidden = |decor: &&Decor| !editor.course().verge().holds(decor, 0);
    view.paint(&draw::decor_outlines(track.decor.iter().filter(is_hidden), hair));
    if let Some(decor) = editor.pointed_decor() {
        if !track.decor.contains(&decor) {
            view.paint(&draw::decor(&decor, track, view.style()));
        }
        view.paint(&draw::decor_outlines([&decor].into_iter(), hair));
    }
    if let Some(decor) = editor.carried_decor() {
        view.paint(&draw::decor(&decor, track, view.style()));
        view.paint(&draw::picked_decor(&decor, None, hair));
    } else if let Some(decor) = editor.picked_decor() {
        view.paint(&draw::picked_decor(decor, editor.decor_knob(), hair));
    }
}
