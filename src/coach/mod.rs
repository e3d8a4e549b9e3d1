//! What a stuck player asks: have I lost, why, and what next? Also the routes that the mouse asks for.

mod adviser;
mod allowance;
mod blocks;
mod culprits;
mod hint;
mod jobs;
mod knowledge;
mod ladder;
mod loss;
mod loss_watch;
mod maze_hint;
mod outlook;
mod pieces;
mod plan;
mod remark;
mod route;
mod static_deadlock;
#[cfg(test)]
mod tests;
mod walks;

pub use adviser::Coach;
pub use allowance::Allowance;
pub use hint::hint;
pub use jobs::{Question, Reply};
pub use loss::Loss;
pub use maze_hint::{ClueStatus, clue_status, maze_hint};
pub use outlook::{Outlook, outlook, quick_outlook};
pub use remark::{Annotation, Offer, Remark};
pub use route::{BoxRoutes, DragRoutes, DropFault, Routing, ShortestWalks, run, walk};
