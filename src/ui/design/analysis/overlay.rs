//! The figures of one topic, laid over the sheet.
//!
//! What covers the whole road is cached. Tags keep their size at any zoom, so they are drawn anew in
//! every frame.

use std::sync::Arc;

use crate::base::geometry::GridPoint;
use crate::base::language::{Language, Message, message};
use crate::design::analysis::{Analysis, Counts, TestRaces, Topic};
use crate::render::draw::{self, analysis, palette};
use crate::render::scene::{Colour, Scene};
use crate::ui::canvas::{CachedScene, SameArc, SheetView};

/// More would hide each other and the road.
const MAX_TOKEN_TAGS: usize = 60;

/// The topic, the analysis, how many races have been run, and the language.
pub type FiguresKey = (Topic, SameArc<Analysis>, u32, Language);

pub fn paint(
    view: &SheetView,
    cache: &mut CachedScene<FiguresKey>,
    topic: Topic,
    analysis: &Arc<Analysis>,
    races: &TestRaces,
) {
    let language = view.style().language;
    let races_shown = if topic == Topic::Races { races.count } else { 0 };
    let key = (topic, SameArc::of(analysis), races_shown, language);
    cache.paint(&view.painter, view.placement, key, || match topic {
        Topic::Speed => analysis::speed_map(&analysis.speeds),
        Topic::Start => places(analysis, language),
        Topic::Choices => ways(analysis),
        Topic::Races => analysis::traffic_map(&listed(&races.crashes), &listed(&races.passes)),
    });
    if topic == Topic::Choices {
        paint_tags(view, analysis);
    }
}

fn listed(counts: &Counts) -> Vec<(GridPoint, u32)> {
    counts.iter().map(|(&at, &count)| (at, count)).collect()
}

fn places(analysis: &Analysis, language: Language) -> Scene {
    let mut scene = draw::ideal_line(&analysis.line);
    for place in &analysis.places {
        let par = place.par.map_or("?".into(), Message::from);
        let is_best = place.par == Some(analysis.par);
        scene.append(analysis::place_tag(place.at, language.say(&par), is_best));
    }
    scene
}

fn ways(analysis: &Analysis) -> Scene {
    let mut scene = Scene::default();
    for branch in analysis.forks.iter().flat_map(|fork| &fork.branches[1..]) {
        scene.append(analysis::detour(&branch.line));
    }
    scene.append(draw::ideal_line(&analysis.line));
    for station in &analysis.bottlenecks {
        scene.append(analysis::gauge(station.across));
    }
    scene
}

fn paint_tags(view: &SheetView, analysis: &Analysis) {
    let tag = |at, text: Message, colour: Colour| {
        view.paint(&analysis::tag(at, view.style().language.say(&text), colour, view.hair()));
    };
    let extra = |moves: u32| message!("analysis-tag-extra", moves = moves);
    let colour_if = |matters: bool| if matters { palette::SUCCESS } else { palette::FAINT_INK };
    for branch in analysis.forks.iter().flat_map(|fork| &fork.branches) {
        tag(branch.at, extra(branch.moves_lost), palette::CHECKPOINT);
    }
    for station in &analysis.bottlenecks {
        tag(station.middle(), station.width_in_squares().into(), palette::CAUTION);
    }
    for cost in analysis.tokens.iter().take(MAX_TOKEN_TAGS) {
        let text = cost.moves_lost.map_or(message!("analysis-tag-far"), extra);
        tag(cost.token.at.into(), text, colour_if(!cost.is_too_far()));
    }
    for slick in &analysis.slicks {
        tag(slick.at, extra(slick.moves_lost), colour_if(slick.matters()));
    }
}
