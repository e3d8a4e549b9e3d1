//! What a stuck player asks: have I lost, why, and what next? Also the routes that the mouse asks for.

mod allowance;
mod blocks;
mod culprits;
mod hint;
mod knowledge;
mod loss;
mod maze_hint;
mod outlook;
mod plan;
mod route;
mod static_deadlock;
#[cfg(test)]
mod tests;

pub use allowance::Allowance;
pub use hint::{Hint, Rung, hint};
pub use loss::Loss;
pub use maze_hint::{ClueStatus, clue_status, maze_hint};
pub use outlook::{Outlook, outlook, quick_outlook};
pub use plan::Plan;
pub use route::{BoxRoutes, run, walk};
