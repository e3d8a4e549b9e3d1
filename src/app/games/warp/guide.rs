//! Warp's rules, as the player reads them.

use crate::app::games::interface::GameGuide;
use crate::app::ui::sprites::Sprite;
use crate::wording::say;

pub fn warp() -> GameGuide {
    GameGuide {
        caption: say!("guide-warp-caption"),
        goal: say!("guide-warp-goal"),
        rules_in_a_line: say!("guide-warp-rules"),
        legend: vec![
            (Sprite::Finish, say!("legend-finish")),
            (Sprite::Start, say!("legend-start")),
            (Sprite::Arrow, say!("legend-arrow")),
            (Sprite::Choice, say!("legend-choice")),
            (Sprite::Block, say!("legend-block")),
        ],
        floor: |theme| theme.ice[0],
        shift_label: Some(say!("guide-shift-preview")),
        achievement: say!("guide-warp-won"),
        gold: None,
        prize: Sprite::Finish,
        hides_walls: false,
        has_marks: false,
        can_be_lost: true,
    }
}
