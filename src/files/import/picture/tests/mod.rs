//! What is found in pictures, in the pictures' own pixels.
//!
//! The tracks that are built from it are tested with those of the other importers.

mod generator;
mod photos;
