//! One page with just the rules that this game is played by.
//!
//! Each topic that can come up gets a section: a heading, the rulebook's diagram, and a short text
//! with the game's own numbers in it. The sections stand in two columns, and shrink until they fit.

use super::PaperGame;
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Rules, ShopItem, Steering};
use crate::engine::track::{ShapeKind, TokenKind};
use crate::render::draw::rulebook::{TableRow, Topic};
use crate::render::draw::token_badge;
use crate::render::print::Page;
use crate::render::print::page_flow::PageFlow;
use crate::render::print::typesetter::{Symbol, TextStyle, Typesetter};
use crate::render::scene::{Anchor, Frame, Millimetres, Placement, Scene, Spot};

const COLUMN_GAP: f32 = 7.0;
const MAX_SCALE: f32 = 1.15;
const MIN_SCALE: f32 = 0.2;

struct RulesSection {
    topic: Topic,
    text: Message,
    diagram: Option<(Scene, Frame)>,
    /// The kinds that it explains.
    tokens: Vec<TokenKind>,
}

/// Something that has been laid out, and how much room it takes.
struct TextBlock {
    scene: Scene<Millimetres>,
    height: f32,
}

pub fn pages(game: &PaperGame, typesetter: Typesetter) -> Vec<Page> {
    let mut flow = PageFlow::upright(typesetter, message!("rules"));
    flow.paragraph(&message!("paper-intro"));
    let sections = sections(game, typesetter);
    let max_height = flow.room.size().y;
    let mut scale = MAX_SCALE;
    loop {
        let columns = two_columns(&sections, flow.room, scale, typesetter);
        if columns.height <= max_height || scale < MIN_SCALE {
            flow.scene.append(columns.scene);
            return flow.into_pages();
        }
        // Smaller text has both lower lines and fewer of them, so the height goes with the square.
        scale *= (max_height / columns.height).sqrt().min(0.96);
    }
}

fn sections(game: &PaperGame, typesetter: Typesetter) -> Vec<RulesSection> {
    let mut sections = Vec::new();
    for topic in Topic::ALL {
        let Some(text) = Message::joined(sentences(topic, game), Join::Sentences) else { continue };
        let mut tokens = Vec::new();
        if topic == Topic::Tokens {
            tokens.extend(TokenKind::ALL);
            tokens.retain(|&kind| car_tokens(game).any(|in_play| in_play == kind));
        }
        let diagram = topic.diagram(game.rules.steering, typesetter.options.style());
        sections.push(RulesSection { topic, text, diagram, tokens });
    }
    sections
}

/// What there is to say of `topic`. It is nothing if the topic cannot come up in this game.
fn sentences(topic: Topic, game: &PaperGame) -> Vec<Message> {
    let rules = &game.rules;
    let has_tokens = car_tokens(game).next().is_some();
    let is_given_boosts = !rules.garage && rules.brakes + rules.turbos > 0;
    match topic {
        Topic::Driving => vec![message!("paper-driving", steering = steering(rules))],
        Topic::Crashes => vec![message!("paper-crashes"), armour(rules)],
        Topic::Collisions => vec![message!("paper-collisions")],
        Topic::Finishing => finishing(game),
        Topic::Boosts if is_given_boosts => vec![
            message!("paper-boosts"),
            message!("paper-boosts-stock", brakes = rules.brakes, turbos = rules.turbos),
        ],
        Topic::Boosts if rules.garage || has_tokens => vec![message!("paper-boosts")],
        // Oil works as a slick does.
        Topic::Slicks if has_slicks(game) || game.sells_weapons() => vec![message!("paper-slicks")],
        Topic::Tokens if has_tokens => vec![message!("paper-tokens")],
        Topic::Garage if rules.garage => garage(rules),
        Topic::Agents if game.sells_weapons() => vec![message!("paper-agents")],
        Topic::Riverboats if rules.riverboat => vec![message!("paper-riverboats")],
        Topic::House => game.house_rules(),
        _ => Vec::new(),
    }
}

/// The tokens in play, but for those of boats, which have a topic of their own.
fn car_tokens(game: &PaperGame) -> impl Iterator<Item = TokenKind> {
    game.tokens_in_play().filter(|kind| !kind.is_for_boats())
}

fn has_slicks(game: &PaperGame) -> bool {
    let mut shapes = game.tracks.iter().flat_map(|track| &track.shapes);
    game.rules.slicks && shapes.any(|shape| shape.kind == ShapeKind::Slick)
}

fn steering(rules: &Rules) -> Message {
    match rules.steering {
        Steering::Four => message!("paper-steering-four"),
        Steering::Eight => message!("paper-steering-eight"),
    }
}

fn armour(rules: &Rules) -> Message {
    if rules.repairs > 0 && (rules.garage || rules.armour.is_some()) {
        return match rules.armour.filter(|_| !rules.garage) {
            Some(armour) => message!("paper-armour-repaired", armour = armour),
            None => message!("paper-armour-bought-repaired"),
        };
    }
    if rules.garage {
        return message!("paper-armour-bought");
    }
    match rules.armour {
        Some(armour) => message!("paper-armour", armour = armour),
        None => message!("paper-armour-unlimited"),
    }
}

fn finishing(game: &PaperGame) -> Vec<Message> {
    let mut sentences = vec![message!("paper-finishing", laps = game.rules.laps)];
    if game.tracks.iter().any(|track| !track.checkpoints.is_empty()) {
        sentences.push(message!("paper-checkpoints"));
    }
    if game.rules.photo_finish {
        sentences.push(message!("paper-photo-finish"));
    }
    sentences
}

fn garage(rules: &Rules) -> Vec<Message> {
    let prices = ShopItem::on_sale(rules).map(|item| TableRow::Ware(item).words());
    let mut sentences = vec![message!("paper-garage", budget = rules.budget)];
    sentences.extend(Message::joined(prices, Join::Facts));
    sentences
}

/// The sections in two columns that are as even as can be.
fn two_columns(
    sections: &[RulesSection],
    room: Frame<Millimetres>,
    scale: f32,
    typesetter: Typesetter,
) -> TextBlock {
    let width = (room.size().x - COLUMN_GAP) / 2.0;
    let blocks: Vec<TextBlock> =
        sections.iter().map(|section| section.lay_out(width, scale, typesetter)).collect();
    let total = |blocks: &[TextBlock]| blocks.iter().map(|block| block.height).sum::<f32>();
    let height = |split: usize| total(&blocks[..split]).max(total(&blocks[split..]));
    let split = (0..=blocks.len()).min_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or(0);

    let mut scene = Scene::default();
    for (column, from) in [(&blocks[..split], 0.0), (&blocks[split..], width + COLUMN_GAP)] {
        let mut corner = typesetter.column(room, from, width).min;
        for block in column {
            scene.append(block.scene.placed(Placement::pinning(Spot::default(), corner, 1.0)));
            corner.y += block.height;
        }
    }
    TextBlock { scene, height: height(split) }
}

impl RulesSection {
    /// From the origin down.
    fn lay_out(&self, width: f32, scale: f32, typesetter: Typesetter) -> TextBlock {
        let column = Frame::new(Spot::default(), Spot::new(width, 0.0));
        let mut scene = Scene::default();

        let (title, _) = self.topic.words();
        let mut y = 7.0 * scale;
        let heading = TextStyle::HEADING.scaled(scale);
        scene.text(typesetter.line(&title, column.band(0.0, y), Anchor::Left, heading));

        if let Some((diagram, frame)) = &self.diagram {
            // Diagrams give way sooner than the text.
            let diagram_width = width * (scale * scale).min(1.0);
            let diagram_height = diagram_width * frame.size().y / frame.size().x;
            let place = typesetter.column(column.band(y, diagram_height), 0.0, diagram_width);
            scene.append(diagram.placed(Placement::fitting(*frame, place)));
            y = place.max.y + 1.5 * scale;
        }

        let body = TextStyle::BODY.scaled(scale);
        y += typesetter.paragraph(&mut scene, &self.text, column.band(y, 0.0), body);

        let row_height = 5.0 * scale;
        let caption = TextStyle::BODY.scaled(0.9 * scale);
        for pair in self.tokens.chunks(2) {
            for (&kind, from) in pair.iter().zip([0.0, width / 2.0]) {
                let place = typesetter.column(column.band(y, row_height), from, width / 2.0);
                let symbol = Symbol { drawing: token_badge(kind, Spot::default()), size: 1.35 };
                typesetter.captioned(&mut scene, &symbol, &kind.name(), place, caption);
            }
            y += row_height;
        }
        TextBlock { scene, height: y + 4.0 * scale }
    }
}
