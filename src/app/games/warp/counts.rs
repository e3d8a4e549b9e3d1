//! The figures beside a Warp map.

use crate::app::games::interface::{Count, Scoreboard};

pub fn scoreboard(par: Option<u64>) -> Scoreboard {
    Scoreboard { counts: vec![Count::par(par)], status: "One slide is one move".to_owned(), progress: None }
}
