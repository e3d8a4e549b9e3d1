//! What a stuck player asks: have I lost, why, and what next? Also the routes that the mouse asks for.

mod adviser;
mod attempt;
mod blocks;
mod counting;
mod hint;
mod jobs;
mod knowledge;
mod ladder;
mod last_push;
mod loss;
mod loss_watch;
mod maze_hint;
mod nudge;
mod outlook;
mod pieces;
mod plan;
mod push_graph;
mod reach;
mod reason;
mod reasons;
mod remark;
mod route;
mod rung;
mod saying;
mod static_deadlock;
#[cfg(test)]
mod tests;
mod way_back;

pub use adviser::Coach;
pub use attempt::{Attempt, GhostMove};
pub use hint::hint;
pub use jobs::{Question, Reply};
pub use loss::Loss;
pub use loss_watch::WarningTime;
pub use maze_hint::{ClueStatus, clue_status, maze_hint};
pub use outlook::{Outlook, outlook, quick_outlook};
pub use pieces::Placed;
pub use plan::Plan;
pub use reason::LossKind;
pub use reason::Reason;
pub use reasons::explain;
pub use remark::{Annotation, Offer, Remark, TileSpan};
pub use route::{BoxRoutes, DragRoutes, DropFault, Routing, ShortestWalks, run, walk};
pub use saying::{Advice, MazeAdvice, Nudge, Saying};
pub use way_back::way_back;
