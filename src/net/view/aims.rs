//! What a guest can tap on the sheet in their turn.
//!
//! An aim is one kind of action, such as driving or launching a missile, and the page shows one at
//! a time. Each of its targets comes with a preview and a sentence of what it would do.

use serde_json::{Value, json};

use super::{Viewer, marks};
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};
use crate::engine::rules::{Choice, Event, narration};
use crate::files::formats;
use crate::play::{ActionKind, Command, Phase};
use crate::render::draw::{self, Icon, Livery, Notes};
use crate::render::scene::Scene;

pub fn of(viewer: &Viewer) -> Vec<Value> {
    let game = viewer.game;
    let Some(car) = game.current_car().filter(|_| viewer.is_own_turn()) else { return Vec::new() };
    let livery = Livery::of(game.lineup(), car);
    match game.phase() {
        Phase::Placing { .. } => vec![places(viewer, livery)],
        Phase::Shopping { .. } => Vec::new(),
        Phase::Racing => {
            let choices = game.race().choices();
            [ActionKind::Missile, ActionKind::Drive, ActionKind::Launch, ActionKind::Oil]
                .into_iter()
                .filter_map(|kind| actions(viewer, kind, &choices, livery))
                .collect()
        }
    }
}

fn places(viewer: &Viewer, livery: Livery) -> Value {
    let places = viewer.game.free_places();
    let targets = places.iter().enumerate().map(|(index, &at)| {
        let says = message!("race-place-target", number = index + 1);
        let preview = draw::place_targets(&[at], Some(at), livery);
        target(viewer, at, &Command::PickPlace(at), &says, &preview)
    });
    json!({
        "label": "",
        "icon": "",
        "remark": viewer.say(&message!("guest-pick-place")),
        "marks": marks::of(&draw::place_targets(&places, None, livery)),
        "targets": targets.collect::<Value>(),
    })
}

/// There is no such aim if no action of this `kind` is legal.
fn actions(viewer: &Viewer, kind: ActionKind, choices: &[Choice], livery: Livery) -> Option<Value> {
    let race = viewer.game.race();
    let mover = viewer.game.mover()?;
    let mut shown = choices.to_vec();
    shown.retain(|choice| ActionKind::of(choice.action) == Some(kind));
    let reach = draw::reach(&shown)?;

    let mut targets = Vec::new();
    for choice in &shown {
        let notes = Notes::around(race, Some(reach), viewer.style());
        let preview = draw::preview(race, choice, livery, notes);
        let says = narration::forecast(race.lineup(), choice);
        let command = Command::Play(choice.action);
        let mut target = target(viewer, choice.target()?, &command, &says, &preview);
        target["isHarmful"] = choice.events.iter().any(Event::is_accident).into();
        targets.push(target);
    }
    let mut scene = draw::turn_marker(livery, mover.at, mover.coasts_to);
    scene.append(draw::targets(race.state(), &shown, livery));

    let (label, icon, remark) = match kind {
        ActionKind::Drive => {
            let remark = viewer.game.driving_remark().unwrap_or(message!("guest-aim"));
            (message!("guest-drive"), Icon::Wheel, remark)
        }
        ActionKind::Missile => (message!("turn-fire"), Icon::Rocket, message!("turn-missile")),
        ActionKind::Launch => (message!("turn-fire"), Icon::Rocket, message!("guest-launch")),
        ActionKind::Oil => (message!("turn-spray"), Icon::Drop, message!("guest-spray")),
    };
    Some(json!({
        "label": viewer.say(&label),
        "icon": icon.character(),
        "remark": viewer.say(&remark),
        "marks": marks::of(&scene),
        "targets": targets,
    }))
}

fn target(
    viewer: &Viewer,
    at: GridPoint,
    command: &Command,
    says: &Message,
    preview: &Scene,
) -> Value {
    json!({
        "at": [at.x, at.y],
        "action": formats::write_command(command),
        "says": viewer.say(says),
        "marks": marks::of(preview),
    })
}
