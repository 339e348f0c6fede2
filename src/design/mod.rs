//! Making tracks, with no window: by hand in the editor, or from a seed in the generator.

pub mod decorate;
pub mod editor;
pub mod generator;
