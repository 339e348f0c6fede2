//! Points at one of several grid points, by the pointer or by the arrow keys.
//!
//! Whichever of the two was used last has the cursor, so a mouse that lies on the table does not
//! get in the way of the keys.

use egui::{CursorIcon, Key, Response, Role, Sense, Ui};

use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::Message;
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::{self, SheetView};
use crate::ui::{keys, widgets};

pub struct Target {
    pub at: GridPoint,
    /// What picking it would do, for those who cannot see the sheet.
    pub label: Message,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    at: Option<GridPoint>,
    /// Whether the keys were used more lately than the pointer.
    by_keys: bool,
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
        *self = Self { at, by_keys: true };
    }

    /// Returns the target that is picked. The keys start from `home`, or else from the first.
    pub fn pick(
        &mut self,
        ui: &Ui,
        view: &SheetView,
        targets: &[Target],
        home: Option<GridPoint>,
    ) -> Option<GridPoint> {
        let mut hovered = None;
        let mut clicked = None;
        for target in targets {
            let response = target.interact(ui, view);
            if response.hovered() {
                hovered = Some(target.at);
            }
            if response.clicked() {
                clicked = Some(target.at);
            }
        }
        let pointer_moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        if clicked.is_some() || (hovered.is_some() && pointer_moved) {
            self.by_keys = false;
        }

        let arrows = keys::arrows(ui);
        if !self.by_keys {
            // An idle pointer that happens to rest on a target must not steer the keys.
            self.at = if arrows.is_empty() { hovered } else { None };
        }
        let is_confirmed = is_confirm_key_pressed(ui);
        // With nothing shown yet, the first Enter only shows what a second would do.
        let is_blind = !self.by_keys && self.at.is_none() && arrows.is_empty();
        if !arrows.is_empty() || (is_blind && is_confirmed) {
            self.by_keys = true;
        }
        if self.by_keys {
            self.walk(&arrows, targets, home);
        }

        if clicked.is_none() && is_confirmed && !is_blind { self.at } else { clicked }
    }

    fn walk(&mut self, arrows: &[Vector], targets: &[Target], home: Option<GridPoint>) {
        let points: Vec<GridPoint> = targets.iter().map(|target| target.at).collect();
        let home = home.filter(|home| points.contains(home));
        let Some(mut at) = self.at.or(home).or(points.first().copied()) else { return };
        for &arrow in arrows {
            at = step(at, arrow, &points);
        }
        self.at = Some(at);
    }
}

impl Target {
    /// The square around its point is a button.
    fn interact(&self, ui: &Ui, view: &SheetView) -> Response {
        let square = Frame::centred(self.at.into(), Spot::new(1.0, 1.0));
        let place = canvas::rect(view.placement.frame(square)).intersect(view.response.rect);
        let response = ui.interact(place, view.response.id.with(self.at), Sense::CLICK);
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
