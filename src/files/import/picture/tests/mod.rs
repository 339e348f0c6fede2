//! What is found in pictures, in the pictures' own pixels.
//!
//! The tracks that are built from it are tested with those of the other importers.

mod drawings;
mod files;
mod generator;
mod photos;
