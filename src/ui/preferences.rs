//! The menu of language, theme, size and motion.

use egui::{Context, Id, ThemePreference, Ui};

use super::command::{AppCommand, Outbox, SettingsChange};
use super::widgets::{self, Button, Text};
use crate::base::language::{Language, message};
use crate::files::formats::{Preferences, Theme};
use crate::render::draw::Icon;

const GLIDE_SECONDS: f32 = 0.12;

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
        let is_still = preferences.reduced_motion;
        style.animation_time = if is_still { 0.0 } else { GLIDE_SECONDS };
        style.scroll_animation = if is_still {
            egui::style::ScrollAnimation::none()
        } else {
            egui::style::ScrollAnimation::default()
        };
    });
}

pub fn button(ui: &mut Ui, outbox: &mut Outbox) {
    let button = Button::icon_only(Icon::Gear, message!("preferences")).response(ui);
    widgets::menu(&button, 300.0, |ui| {
        let before: Preferences = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        let (mut chosen, mut language) = (before, widgets::language(ui.ctx()));
        Text::new(message!("preferences-language")).bold().show(ui);
        if widgets::one_of(
            ui,
            &mut language,
            Language::all().map(|language| (language, language.name().into())),
        ) {
            chosen.language = Some(language);
        }
        Text::new(message!("preferences-theme")).bold().show(ui);
        let themes = [
            (Theme::System, message!("theme-system")),
            (Theme::Light, message!("theme-light")),
            (Theme::Dark, message!("theme-dark")),
        ];
        widgets::one_of(ui, &mut chosen.theme, themes);
        widgets::stepper(
            ui,
            &message!("preferences-zoom"),
            &mut chosen.zoom,
            Preferences::ZOOMS,
            10,
        );
        widgets::switch(ui, &message!("preferences-reduced-motion"), &mut chosen.reduced_motion);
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
