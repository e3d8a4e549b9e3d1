//! The rules of the mazes, as the player reads them.

use crate::app::games::interface::GameGuide;
use crate::app::ui::sprites::Sprite;

pub const PLAIN: GameGuide = GameGuide {
    caption: "Maze",
    goal: "Lead the mouse to the cheese, past hidden walls.",
    rules_in_a_line: "Arrow keys lead the mouse to the cheese. Walls are hidden until you bump them.",
    legend: &[
        (Sprite::Cheese, "Lead the mouse to the cheese."),
        (Sprite::MazeWall, "Walls are hidden until you bump into them."),
        (Sprite::Mouse, "For gold, never bump a wall twice or walk in circles."),
    ],
    floor: |theme| theme.wood[0],
    shift_label: None,
    achievement: "The mouse has its cheese.",
    prize: Sprite::Cheese,
    hides_walls: true,
    has_marks: false,
    can_be_lost: false,
};

pub const WITH_CLUES: GameGuide = GameGuide {
    caption: "Clue maze",
    rules_in_a_line: "Reach the cheese with no bump. Numbers count hidden walls. Click a side to mark it.",
    legend: &[
        (Sprite::Cheese, "Reach the cheese with no bump, by reasoning."),
        (Sprite::Clue, "A number counts its room's hidden inner walls."),
        (Sprite::MazeMarks, "Click a side to mark it: wall, open, or neither."),
    ],
    shift_label: Some("Mark"),
    has_marks: true,
    ..PLAIN
};
