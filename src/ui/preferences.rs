//! The menu of language, theme, size, motion and sound.
//!
//! The menu changes nothing by itself. It posts the new preferences, and the app stores them and
//! hands them to [`apply`]. That leaves a copy with egui, so the menu can stand on any screen
//! without being passed the settings.

use egui::style::ScrollAnimation;
use egui::{Context, Id, ThemePreference, Ui};

use super::command::{AppCommand, Outbox, SettingsChange};
use super::widgets::{self, Button, Text};
use crate::base::language::{Language, message};
use crate::files::formats::{Preferences, Theme};
use crate::render::draw::Icon;

const GLIDE_SECONDS: f32 = 0.12;
const ZOOM_STEP_PERCENT: u32 = 10;

pub fn apply(context: &Context, preferences: Preferences) {
    context.data_mut(|data| data.insert_temp(Id::NULL, preferences));
    widgets::speak(context, preferences.language.unwrap_or_else(Language::of_system));
    context.set_zoom_factor(preferences.zoom as f32 / 100.0);
    context.set_theme(match preferences.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
    context.all_styles_mut(|style| {
        if preferences.reduced_motion {
            style.animation_time = 0.0;
            style.scroll_animation = ScrollAnimation::none();
        } else {
            style.animation_time = GLIDE_SECONDS;
            style.scroll_animation = ScrollAnimation::default();
        }
    });
}

pub fn current(context: &Context) -> Preferences {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn button(ui: &mut Ui, outbox: &mut Outbox) {
    let button = Button::icon_only(Icon::Gear, message!("preferences")).response(ui);
    widgets::menu(&button, 300.0, |ui| {
        let before = current(ui.ctx());
        let mut chosen = before;
        choose_language(ui, &mut chosen);
        choose_looks(ui, &mut chosen);
        ui.separator();
        if Button::new(message!("keys-title")).icon(Icon::Keyboard).row().pressed(ui) {
            outbox.post(AppCommand::ShowKeys);
            ui.close();
        }
        if chosen != before {
            outbox.post(AppCommand::Remember(SettingsChange::Preferences(chosen)));
        }
    });
}

fn choose_language(ui: &mut Ui, preferences: &mut Preferences) {
    Text::new(message!("preferences-language")).bold().show(ui);
    // Until one is chosen, the window follows the system's language.
    let mut language = widgets::language(ui.ctx());
    let languages = Language::all().map(|language| (language, language.name().into()));
    if widgets::one_of(ui, &mut language, languages) {
        preferences.language = Some(language);
    }
}

fn choose_looks(ui: &mut Ui, preferences: &mut Preferences) {
    Text::new(message!("preferences-theme")).bold().show(ui);
    let themes = [
        (Theme::System, message!("theme-system")),
        (Theme::Light, message!("theme-light")),
        (Theme::Dark, message!("theme-dark")),
    ];
    widgets::one_of(ui, &mut preferences.theme, themes);
    let zoom = message!("preferences-zoom");
    widgets::stepper(ui, &zoom, &mut preferences.zoom, Preferences::ZOOMS, ZOOM_STEP_PERCENT);
    widgets::switch(ui, &message!("preferences-reduced-motion"), &mut preferences.reduced_motion);
    widgets::switch(ui, &message!("preferences-sounds"), &mut preferences.sounds);
}
