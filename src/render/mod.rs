//! How things look.
//!
//! [`draw`] turns tracks and races into a [`scene`], a list of marks that the screen and every
//! export show alike. [`print`] lays scenes out on pages.

pub mod draw;
pub mod print;
pub mod scene;
