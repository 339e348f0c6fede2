//! Tests of the program as users and scripts call it.
//!
//! Those marked `#[ignore]` are slow, or need poppler and qpdf or the public tracks in `../shared`.
#![cfg(test)]

mod cases;
mod commands;
mod driving;
mod generating;
mod printing;
mod public_tracks;
mod run;
mod teaching;
mod together;
