//! Warp's rules, as the player reads them.

use crate::app::games::interface::GameGuide;
use crate::app::ui::sprites::Sprite;

pub const WARP: GameGuide = GameGuide {
    caption: "Warp",
    goal: "Slide over ice and arrows to reach the flag.",
    rules_in_a_line: "Arrow keys slide you to the flag. Arrows turn you; rings, boxes and edges stop you.",
    legend: &[
        (Sprite::Finish, "Finish: slide onto it to win."),
        (Sprite::Start, "Start: you slide over it, as over plain ice."),
        (Sprite::Arrow, "Arrow: turns your slide."),
        (Sprite::Choice, "Choice: stops you, to pick a new way."),
        (Sprite::Block, "Box: stops your slide."),
    ],
    floor: |theme| theme.ice[0],
    shift_label: Some("Preview"),
    achievement: "You reached the flag.",
    prize: Sprite::Finish,
    hides_walls: false,
    has_marks: false,
    can_be_lost: true,
};
