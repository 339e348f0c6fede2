//! One page with just the rules that this table plays by.

use crate::base::language::{Message, message};
use crate::engine::rules::{Rules, Steering};
use crate::engine::track::{ShapeKind, TokenKind, Track};
use crate::render::draw::rulebook::{TableRow, Topic};
use crate::render::draw::token_badge;
use crate::render::print::Page;
use crate::render::print::form::Form;
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::scene::{Anchor, Frame, Millimetres, Placement, Scene, Spot};

const GAP: f32 = 7.0;

struct Section {
    topic: Topic,
    text: Message,
    diagram: Option<(Scene, Frame)>,
    /// The kinds that it explains.
    tokens: Vec<TokenKind>,
}

pub fn page(rules: &Rules, tracks: &[&Track], setter: Typesetter) -> Vec<Page> {
    let mut form = Form::new(setter, message!("rules"));
    form.paragraph(&message!("paper-intro"));
    let lies_about = |&kind: &TokenKind| {
        tracks.iter().flat_map(|track| &track.tokens).any(|token| token.kind == kind)
    };
    let section = |(topic, text): (Topic, Message)| Section {
        topic,
        text,
        tokens: TokenKind::ALL
            .into_iter()
            .filter(|kind| topic == Topic::Tokens && !kind.is_for_boats() && lies_about(kind))
            .collect(),
        diagram: topic.diagram(rules.steering, setter.options.style()),
    };
    let sections: Vec<Section> = topics(rules, tracks).into_iter().map(section).collect();
    let mut scale = 1.15;
    loop {
        let (scene, height) = columns(&sections, form.room, scale, setter);
        if height <= form.room.size().y || scale < 0.2 {
            form.scene.append(scene);
            return form.pages();
        }
        scale *= (form.room.size().y / height).sqrt().min(0.96);
    }
}

fn topics(rules: &Rules, tracks: &[&Track]) -> Vec<(Topic, Message)> {
    let and = |first: Message, then: Option<Message>| {
        then.map_or(first.clone(), |then| message!("list-sentences", first = first, then = then))
    };
    let any = |has: fn(&Track) -> bool| tracks.iter().any(|track| has(track));
    let has_slicks = rules.slicks
        && any(|track| track.shapes.iter().any(|shape| shape.kind == ShapeKind::Slick));
    let has_tokens =
        rules.tokens && any(|track| track.tokens.iter().any(|token| !token.kind.is_for_boats()));
    let has_weapons = rules.garage && rules.weapons;
    let steering = if rules.steering == Steering::Eight {
        message!("paper-steering-eight")
    } else {
        message!("paper-steering-four")
    };
    let armour = match rules.armour {
        _ if rules.garage => message!("paper-armour-bought"),
        Some(armour) => message!("paper-armour", armour = armour),
        None => message!("paper-armour-unlimited"),
    };
    let finish = and(
        message!("paper-finishing", laps = rules.laps),
        any(|track| !track.checkpoints.is_empty()).then(|| message!("paper-checkpoints")),
    );
    let stock = (!rules.garage && rules.brakes + rules.turbos > 0)
        .then(|| message!("paper-boosts-stock", brakes = rules.brakes, turbos = rules.turbos));
    let topics = [
        (true, Topic::Driving, message!("paper-driving", steering = steering)),
        (true, Topic::Crashes, and(message!("paper-crashes"), Some(armour))),
        (true, Topic::Collisions, message!("paper-collisions")),
        (
            true,
            Topic::Finishing,
            and(finish, rules.photo_finish.then(|| message!("paper-photo-finish"))),
        ),
        (
            rules.garage || stock.is_some() || has_tokens,
            Topic::Boosts,
            and(message!("paper-boosts"), stock),
        ),
        (has_slicks || has_weapons, Topic::Slicks, message!("paper-slicks")),
        (has_tokens, Topic::Tokens, message!("paper-tokens")),
        (
            rules.garage,
            Topic::Garage,
            and(message!("paper-garage", budget = rules.budget), prices(rules)),
        ),
        (has_weapons, Topic::Agents, message!("paper-agents")),
        (rules.riverboat, Topic::Riverboats, message!("paper-riverboats")),
    ];
    topics
        .into_iter()
        .filter(|(is_played, ..)| *is_played)
        .map(|(_, topic, text)| (topic, text))
        .collect()
}

fn prices(rules: &Rules) -> Option<Message> {
    let prices =
        crate::engine::rules::ShopItem::on_sale(rules).map(|ware| TableRow::Ware(ware).words());
    prices.reduce(|first, then| message!("list-facts", first = first, then = then))
}

/// The sections in two columns that are as even as can be, and the height of the longer.
fn columns(
    sections: &[Section],
    room: Frame<Millimetres>,
    scale: f32,
    setter: Typesetter,
) -> (Scene<Millimetres>, f32) {
    let width = (room.size().x - GAP) / 2.0;
    let blocks: Vec<_> =
        sections.iter().map(|section| block(section, width, scale, setter)).collect();
    let sum =
        |blocks: &[(Scene<Millimetres>, f32)]| blocks.iter().map(|(_, height)| height).sum::<f32>();
    let height = |split: usize| sum(&blocks[..split]).max(sum(&blocks[split..]));
    let split = (0..=blocks.len()).min_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or(0);
    let mut scene = Scene::default();
    for (column, from) in [(&blocks[..split], 0.0), (&blocks[split..], width + GAP)] {
        let mut corner = setter.part(room, from, width).min;
        for (block, height) in column {
            scene.append(block.placed(Placement::pinning(Spot::default(), corner, 1.0)));
            corner.y += height;
        }
    }
    (scene, height(split))
}

/// A section from the origin down, and its height.
fn block(
    section: &Section,
    width: f32,
    scale: f32,
    setter: Typesetter,
) -> (Scene<Millimetres>, f32) {
    let (mut scene, column) =
        (Scene::default(), Frame::new(Spot::default(), Spot::new(width, 0.0)));
    let mut y = 7.0 * scale;
    scene.text(setter.line(
        &section.topic.words().0,
        column.band(0.0, y),
        Anchor::Left,
        Type::HEADING.times(scale),
    ));
    if let Some((diagram, frame)) = &section.diagram {
        // Diagrams give way sooner than the text.
        let wide = width * (scale * scale).min(1.0);
        let place = setter.part(column.band(y, wide * frame.size().y / frame.size().x), 0.0, wide);
        scene.append(diagram.placed(Placement::fitting(*frame, place)));
        y = place.max.y + 1.5 * scale;
    }
    y += setter.paragraph(&mut scene, &section.text, column.band(y, 0.0), Type::BODY.times(scale));
    for pair in section.tokens.chunks(2) {
        for (&kind, from) in pair.iter().zip([0.0, width / 2.0]) {
            let row = setter.part(column.band(y, 5.0 * scale), from, width / 2.0);
            setter.signed(
                &mut scene,
                (&token_badge(kind, Spot::default()), 1.35),
                &TableRow::Token(kind).words(),
                row,
                Type::BODY.times(0.9 * scale),
            );
        }
        y += 5.0 * scale;
    }
    (scene, y + 4.0 * scale)
}
