//! Searching for solutions.
