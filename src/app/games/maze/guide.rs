//! The rules of the mazes, as the player reads them.

use crate::app::games::interface::{GameGuide, GoldVerdicts};
use crate::app::ui::sprites::Sprite;
use crate::wording::say;

pub fn plain() -> GameGuide {
    GameGuide {
        caption: say!("guide-maze-caption"),
        goal: say!("guide-maze-goal"),
        rules_in_a_line: say!("guide-maze-rules"),
        legend: vec![
            (Sprite::Cheese, say!("legend-cheese")),
            (Sprite::MazeWall, say!("legend-hidden-walls")),
            (Sprite::Mouse, say!("legend-maze-gold")),
        ],
        floor: |theme| theme.wood[0],
        shift_label: None,
        achievement: say!("guide-maze-won"),
        gold: Some(GoldVerdicts { earned: say!("guide-maze-gold"), missed: say!("guide-maze-no-gold") }),
        prize: Sprite::Cheese,
        hides_walls: true,
        has_marks: false,
        can_be_lost: false,
    }
}

pub fn with_clues() -> GameGuide {
    GameGuide {
        caption: say!("guide-clue-maze-caption"),
        rules_in_a_line: say!("guide-clue-maze-rules"),
        legend: vec![
            (Sprite::Cheese, say!("legend-reasoning")),
            (Sprite::Clue, say!("legend-clue")),
            (Sprite::MazeMarks, say!("legend-marks")),
        ],
        shift_label: Some(say!("guide-shift-mark")),
        gold: Some(GoldVerdicts { earned: say!("guide-clue-maze-gold"), missed: say!("guide-clue-maze-no-gold") }),
        has_marks: true,
        ..plain()
    }
}
