//! Points at one of several grid points, by the mouse, the arrow keys or a finger.
//!
//! Whichever was used last has the cursor, so a mouse that lies on the table does not get in the
//! way of the keys. A finger cannot hover, so its first tap only points, and a second one picks.

use egui::{CursorIcon, Key, Response, Role, Sense, Ui};

use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::Message;
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::{self, SheetView};
use crate::ui::race::magnifier::Views;
use crate::ui::{keys, touch, widgets};

pub struct Target {
    pub at: GridPoint,
    /// What picking it would do, for those who cannot see the sheet.
    pub label: Message,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    at: Option<GridPoint>,
    device: Device,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Device {
    #[default]
    Mouse,
    Keys,
    Finger,
}

/// The targets that the mouse or a finger has met in this frame.
#[derive(Default)]
struct Contact {
    hovered: Option<GridPoint>,
    clicked: Option<GridPoint>,
    /// A finger has rested on it for too long to be a tap.
    held: Option<GridPoint>,
}

impl Cursor {
    /// For a new set of targets.
    pub fn afresh(self) -> Self {
        Self { at: None, ..self }
    }

    pub fn at(self) -> Option<GridPoint> {
        self.at
    }

    pub fn point_at(&mut self, at: Option<GridPoint>) {
        *self = Self { at, device: Device::Keys };
    }

    /// Returns the target that is picked. The keys start from `home`, or else from the first.
    pub fn pick(
        &mut self,
        ui: &Ui,
        views: Views,
        targets: &[Target],
        home: Option<GridPoint>,
    ) -> Option<GridPoint> {
        let contact = Contact::with(ui, views, targets);
        let arrows = keys::arrows(ui);
        let picked = if touch::is_in_use(ui.ctx()) {
            self.follow_finger(ui, &contact)
        } else {
            self.follow_mouse(ui, &contact, &arrows)
        };

        let is_confirmed = is_confirm_key_pressed(ui);
        // With nothing shown yet, the first Enter only shows what a second would do.
        let is_blind = self.device != Device::Keys && self.at.is_none() && arrows.is_empty();
        if !arrows.is_empty() || (is_blind && is_confirmed) {
            self.device = Device::Keys;
        }
        if self.device == Device::Keys {
            self.walk(&arrows, targets, home);
        }

        if picked.is_none() && is_confirmed && !is_blind { self.at } else { picked }
    }

    fn follow_mouse(&mut self, ui: &Ui, contact: &Contact, arrows: &[Vector]) -> Option<GridPoint> {
        let has_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if contact.clicked.is_some() || (contact.hovered.is_some() && has_moved) {
            self.device = Device::Mouse;
        }
        if self.device == Device::Mouse {
            // An idle mouse that happens to rest on a target must not steer the keys.
            self.at = contact.hovered.filter(|_| arrows.is_empty());
        }
        contact.clicked
    }

    fn follow_finger(&mut self, ui: &Ui, contact: &Contact) -> Option<GridPoint> {
        if touch::is_interrupted(ui.ctx()) {
            return None;
        }
        let touched = contact.clicked.or(contact.held)?;
        let was_shown = self.at == Some(touched);
        *self = Self { at: Some(touched), device: Device::Finger };
        contact.clicked.filter(|_| was_shown)
    }

    fn walk(&mut self, arrows: &[Vector], targets: &[Target], home: Option<GridPoint>) {
        let points: Vec<GridPoint> = targets.iter().map(|target| target.at).collect();
        let home = home.filter(|home| points.contains(home));
        let own = self.at.filter(|at| points.contains(at));
        let Some(mut at) = own.or(home).or(points.first().copied()) else { return };
        for &arrow in arrows {
            at = step(at, arrow, &points);
        }
        self.at = Some(at);
    }
}

impl Contact {
    fn with(ui: &Ui, views: Views, targets: &[Target]) -> Self {
        let mut contact = Self::default();
        for target in targets {
            contact.note(&target.interact(ui, views.sheet), target.at);
        }
        if let Some(close) = views.magnifier
            && let Some(pointer) =
                close.response.interact_pointer_pos().or(close.response.hover_pos())
            && let Some(target) =
                targets.iter().find(|target| target.place(close).contains(pointer))
        {
            contact.note(&close.response, target.at);
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        contact
    }

    fn note(&mut self, response: &Response, target: GridPoint) {
        if response.hovered() {
            self.hovered = Some(target);
        }
        if response.clicked() {
            self.clicked = Some(target);
        }
        if response.long_touched() {
            self.held = Some(target);
        }
    }
}

impl Target {
    /// The square around its point is a button.
    fn place(&self, view: &SheetView) -> egui::Rect {
        let square = Frame::centred(self.at.into(), Spot::new(1.0, 1.0));
        canvas::rect(view.placement.frame(square)).intersect(view.response.rect)
    }

    fn interact(&self, ui: &Ui, view: &SheetView) -> Response {
        let response = ui.interact(self.place(view), view.response.id.with(self.at), Sense::CLICK);
        widgets::describe(&response, Role::Button, &self.label, None);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

pub fn is_confirm_key_pressed(ui: &Ui) -> bool {
    keys::pressed(ui, keys::plain(Key::Enter)) || keys::pressed(ui, keys::plain(Key::Space))
}

/// The nearest of `points` in the direction of `arrow`, straight ahead if possible.
fn step(from: GridPoint, arrow: Vector, points: &[GridPoint]) -> GridPoint {
    let ahead = |point: &GridPoint| (*point - from).dot(arrow);
    let aside = |point: &GridPoint| (*point - from).dot(Vector::new(arrow.y, arrow.x)).abs();
    let further = points.iter().copied().filter(|point| ahead(point) > 0);
    further.min_by_key(|point| (ahead(point) + aside(point), aside(point))).unwrap_or(from)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::engine::rules::Action;
    use crate::engine::rules::tests::random_race;

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_arrows_reach_every_drive_from_the_middle(race in random_race()) {
            let drives = race
                .choices()
                .into_iter()
                .filter(|choice| matches!(choice.action, Action::Drive(_)));
            let points: Vec<GridPoint> = drives.filter_map(|choice| choice.target()).collect();
            prop_assume!(!points.is_empty());
            let state = race.state();
            let mut waiting = vec![state.cars[state.next.unwrap()].coasts_to()];
            let mut reached = HashSet::new();
            while let Some(at) = waiting.pop() {
                if reached.insert(at) {
                    let arrows = Vector::within(1).filter(|arrow| arrow.speed() == 1);
                    waiting.extend(arrows.map(|arrow| step(at, arrow, &points)));
                }
            }
            prop_assert_eq!(reached, points.into_iter().collect());
        }
    }
}
