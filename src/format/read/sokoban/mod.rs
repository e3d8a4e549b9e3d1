//! Sokoban collections, as text and as XML.

mod builder;
pub mod collection;
mod scan;
pub mod slc;
mod titles;
