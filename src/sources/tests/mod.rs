//! The importers, on files that the tests make.
