//! A scene that is drawn and cut into triangles only when it has to be.

use std::sync::Arc;

use egui::Painter;

use super::ScreenPoints;
use super::painting::Layers;
use crate::render::scene::{Placement, Scene, Squares, Unit};

/// Where a scene lies, and the pixels to a point.
type View<U> = (Placement<U, ScreenPoints>, f32);

/// `Key` is whatever the scene depends on.
pub struct CachedScene<Key, U = Squares> {
    scene: Option<(Key, Scene<U>)>,
    layers: Option<(View<U>, Layers)>,
}

impl<Key, U> Default for CachedScene<Key, U> {
    fn default() -> Self {
        Self { scene: None, layers: None }
    }
}

impl<Key: PartialEq, U: Unit> CachedScene<Key, U> {
    pub fn paint(
        &mut self,
        painter: &Painter,
        placement: Placement<U, ScreenPoints>,
        key: Key,
        draw: impl FnOnce() -> Scene<U>,
    ) {
        if self.scene.take_if(|(drawn_for, _)| *drawn_for != key).is_some() {
            self.layers = None;
        }
        let (_, scene) = self.scene.get_or_insert_with(|| (key, draw()));
        let view = (placement, painter.pixels_per_point());
        self.layers.take_if(|(made_for, _)| *made_for != view);
        let (_, layers) = self
            .layers
            .get_or_insert_with(|| (view, Layers::new(&scene.placed(placement), view.1)));
        layers.paint(painter);
    }
}

/// Equal only to the very same value, which is quick to tell.
pub struct SameArc<T>(pub Arc<T>);

impl<T> SameArc<T> {
    pub fn of(value: &Arc<T>) -> Self {
        Self(Arc::clone(value))
    }
}

impl<T> Clone for SameArc<T> {
    fn clone(&self) -> Self {
        Self::of(&self.0)
    }
}

impl<T> PartialEq for SameArc<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
