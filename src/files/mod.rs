//! Everything that is read or written.
//!
//! [`formats`] are our own files, [`import`] reads those of other programs, and [`export`] makes
//! PDFs and pictures. They work on bytes: only [`storage`] touches the disk.

pub mod builtin;
pub mod export;
pub mod formats;
pub mod import;
pub mod storage;
