//! A scene that is drawn and cut into triangles only when it has to be.
//!
//! Two things are kept. The scene is drawn again when its key changes. Its triangles are made
//! again when the scene does, or the part of it that is in view.

use std::sync::Arc;

use egui::Painter;

use super::ScreenPoints;
use super::painting::{Layers, Viewport};
use crate::render::scene::{Placement, Scene, Squares, Unit};

/// `Key` is whatever the scene depends on, besides the theme of the window.
pub struct CachedScene<Key, U = Squares> {
    scene: Option<((Key, egui::Theme), Scene<U>)>,
    layers: Option<(Viewport<U>, Layers)>,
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
        let key = (key, painter.ctx().theme());
        if self.scene.as_ref().is_some_and(|(drawn_for, _)| *drawn_for != key) {
            *self = Self::default();
        }
        let (_, scene) = self.scene.get_or_insert_with(|| (key, draw()));

        let viewport = Viewport::new(painter, placement);
        if self.layers.as_ref().is_some_and(|(made_for, _)| *made_for != viewport) {
            self.layers = None;
        }
        let (_, layers) = self
            .layers
            .get_or_insert_with(|| (viewport, Layers::new(painter.ctx(), scene, viewport)));
        layers.paint(painter);
    }
}

/// A key that compares addresses, not contents, so that even a large track is quick to compare.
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
