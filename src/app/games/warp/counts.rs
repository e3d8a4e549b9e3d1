//! The figures beside a Warp map.

use crate::app::games::interface::{Count, Scoreboard};
use crate::wording::say;

pub fn scoreboard(par: Option<u64>) -> Scoreboard {
    Scoreboard { counts: vec![Count::par(par)], status: say!("status-warp"), progress: None }
}
