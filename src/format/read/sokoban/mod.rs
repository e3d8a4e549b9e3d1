//! Sokoban collections, as text and as XML.

mod builder;
pub mod collection;
pub mod foreign;
mod row;
mod run;
mod scan;
pub mod slc;
mod titles;
