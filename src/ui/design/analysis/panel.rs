//! The panel of the Analyse view: the headline figures, the advice, and a key to what is on the sheet.

use std::sync::Arc;

use egui::{Key, Sense, Ui, vec2};

use super::Request;
use crate::base::geometry::Point;
use crate::base::language::{Message, message};
use crate::design::analysis::{self, Analysis, Difficulty, NoLine, TestRaces, Tone, Topic};
use crate::engine::rules::Steering;
use crate::render::draw::Icon;
use crate::render::draw::analysis::{CRASH_COLOUR, PASS_COLOUR, SpeedScale};
use crate::render::scene::Colour;
use crate::ui::keys;
use crate::ui::theme::{self, ThemeColour};
use crate::ui::widgets::{self, Button, Text};

const MAX_FINDINGS: usize = 40;

/// `answer` is `None` while it is being worked out.
pub(super) fn show(
    ui: &mut Ui,
    answer: Option<&Result<Arc<Analysis>, NoLine>>,
    races: &TestRaces,
    topic: Topic,
    steering: &mut Steering,
) -> Option<Request> {
    let closes = widgets::foot(ui, "analysis foot", |ui| {
        let back = Button::new(message!("analysis-close")).icon(Icon::Pencil).primary();
        back.wide(ui.available_width()).shortcut(keys::plain(Key::Escape)).pressed(ui)
    });
    let request = widgets::scrolled(ui, |ui| {
        let request = match answer {
            Some(Ok(analysis)) => figures(ui, analysis, races, topic),
            Some(Err(NoLine::Impossible(problem))) => {
                let is_clicked = sentence(ui, Icon::Alert, theme::DANGER, &problem.message);
                is_clicked.then_some(Request::Show(topic, problem.at))
            }
            Some(Err(NoLine::NotFound)) => remark(ui, message!("analysis-no-line")),
            None => remark(ui, message!("analysis-working")),
        };
        ui.separator();
        let mut diagonals = *steering == Steering::Eight;
        if widgets::switch(ui, &message!("analysis-diagonals"), &mut diagonals) {
            *steering = if diagonals { Steering::Eight } else { Steering::Four };
        }
        request
    });
    if closes { Some(Request::Close) } else { request }
}

fn figures(ui: &mut Ui, analysis: &Analysis, races: &TestRaces, topic: Topic) -> Option<Request> {
    headline(ui, analysis);
    let mut request = topics(ui, topic);
    let asked = match topic {
        Topic::Speed => speed_key(ui, analysis),
        Topic::Start => remark(ui, message!("analysis-start-about")),
        Topic::Choices => remark(ui, message!("analysis-choices-about")),
        Topic::Races => races_key(ui, races),
    };
    request = request.or(asked);

    widgets::heading(ui, message!("analysis-advice"));
    for advice in analysis::advice(analysis, races) {
        let (icon, colour) = match advice.tone {
            Tone::Fault => (Icon::Bulb, theme::CAUTION),
            Tone::Praise => (Icon::Done, theme::SUCCESS),
        };
        if sentence(ui, icon, colour, &advice.message) {
            request = Some(Request::Show(advice.topic, Some(advice.at)));
        }
        if advice.topic == Topic::Start && analysis.fairer_places.is_some() {
            let even_out = Button::new(message!("analysis-even-out")).icon(Icon::Sparkle);
            if even_out.wide(ui.available_width()).shortcut(keys::plain(Key::E)).pressed(ui) {
                request = Some(Request::EvenOut);
            }
        }
    }
    if topic == Topic::Choices
        && let Some(at) = findings(ui, analysis)
    {
        request = Some(Request::Show(topic, Some(at)));
    }
    request
}

fn headline(ui: &mut Ui, analysis: &Analysis) {
    let par = if analysis.is_proven {
        message!("trial-par", moves = analysis.par)
    } else {
        message!("analysis-par-unproven", moves = analysis.par)
    };
    Text::new(par).bold().size(theme::HEADING).show(ui);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for level in 1..=Difficulty::HIGHEST {
            let is_reached = level <= analysis.difficulty.level();
            let colour = if is_reached { theme::CAUTION } else { theme::RULE };
            widgets::icon(ui, Icon::Fire, 20.0, colour);
        }
        ui.add_space(6.0);
        Text::new(analysis.difficulty.name()).lines(1).show(ui);
    });
    Text::new(analysis.playing_time()).faint().show(ui);
    ui.add_space(2.0);
}

fn topics(ui: &mut Ui, current: Topic) -> Option<Request> {
    let mut request = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (topic, key, label) in [
            (Topic::Speed, Key::Num1, message!("analysis-speed")),
            (Topic::Start, Key::Num2, message!("analysis-start")),
            (Topic::Choices, Key::Num3, message!("analysis-choices")),
            (Topic::Races, Key::Num4, message!("analysis-traffic")),
        ] {
            if Button::new(label).chosen(topic == current).shortcut(keys::plain(key)).pressed(ui) {
                request = Some(Request::Show(topic, None));
            }
        }
    });
    request
}

fn speed_key(ui: &mut Ui, analysis: &Analysis) -> Option<Request> {
    if analysis.speeds.is_empty() {
        return remark(ui, message!("analysis-too-large"));
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (colour, speed) in SpeedScale::fitting(&analysis.speeds).bands() {
            swatch(ui, colour, true, speed.into());
        }
    });
    remark(ui, message!("analysis-speed-about"))
}

fn races_key(ui: &mut Ui, races: &TestRaces) -> Option<Request> {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        swatch(ui, CRASH_COLOUR, true, message!("analysis-crashes"));
        swatch(ui, PASS_COLOUR, false, message!("analysis-passes"));
    });
    remark(ui, races.describe())
}

/// A disc or a ring as it is on the sheet, and what it means.
fn swatch(ui: &mut Ui, colour: Colour, is_filled: bool, meaning: Message) {
    let (place, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
    if is_filled {
        ui.painter().circle_filled(place.center(), 7.0, theme::colour(colour));
    } else {
        ui.painter().circle_stroke(place.center(), 6.0, (2.0, theme::on_panel(ui, colour)));
    }
    Text::new(meaning).size(theme::SMALL).lines(1).show(ui);
    ui.add_space(10.0);
}

/// Returns the place of one that is clicked.
fn findings(ui: &mut Ui, analysis: &Analysis) -> Option<Point> {
    let findings = analysis.findings();
    if findings.is_empty() {
        return None;
    }
    widgets::heading(ui, message!("analysis-findings"));
    let mut clicked = None;
    for (at, finding) in findings.into_iter().take(MAX_FINDINGS) {
        if sentence(ui, Icon::Pin, theme::FAINT_INK, &finding) {
            clicked = Some(at);
        }
    }
    clicked
}

/// A sentence that shows its place when it is clicked. Returns whether it was.
fn sentence(ui: &mut Ui, icon: Icon, colour: ThemeColour, words: &Message) -> bool {
    let tile = widgets::tile(ui, words, None, 6, |ui| {
        ui.set_width(ui.available_width());
        widgets::column(ui, |ui| widgets::note(ui, icon, colour, words.clone()));
    });
    tile.clicked()
}

/// Words that ask for nothing.
fn remark(ui: &mut Ui, words: Message) -> Option<Request> {
    Text::new(words).faint().show(ui);
    None
}
