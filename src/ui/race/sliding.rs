//! A list whose rows slide to their new places when its order changes.

use egui::{Id, Ui, UiBuilder, vec2};

use crate::ui::theme;

const SLIDE_SECONDS: f32 = 0.4;

/// Shows a row for each of the `keys`, in their order. A key stays with its row from frame to frame.
pub fn list(ui: &mut Ui, id: Id, keys: &[usize], mut row: impl FnMut(&mut Ui, usize)) {
    let seconds = if theme::is_still(ui) { 0.0 } else { SLIDE_SECONDS };
    let top = ui.cursor().top();
    for &key in keys {
        let room = ui.available_rect_before_wrap();
        let goal = room.top() - top;
        let now = ui.ctx().animate_value_with_time(id.with(key), goal, seconds);
        let on_its_way = room.translate(vec2(0.0, now - goal));
        let mut child = ui.new_child(UiBuilder::new().id_salt(key).max_rect(on_its_way));
        row(&mut child, key);
        ui.allocate_space(vec2(room.width(), child.min_rect().height()));
    }
}
