//! The rules of Mr. Mover and Classic, as the player reads them.

use crate::app::games::interface::GameGuide;
use crate::app::ui::sprites::Sprite;
use crate::level::Element;

const PUSH: (Sprite, &str) = (Sprite::Box, "Push one box at a time. There is no pulling.");
const HOME: (Sprite, &str) = (Sprite::Home, "Bring every box to a home.");
pub const SPARE_HOME: (Sprite, &str) = (Sprite::Home, "A spare home may stay empty.");

/// An element's entry in the legend, and the same in a few words.
pub fn of_element(element: Element) -> ((Sprite, &'static str), &'static str) {
    match element {
        Element::Ice => {
            ((Sprite::Ice, "You and boxes slide on ice. After a push you stand still."), "ice makes things slide")
        }
        Element::Arrow => ((Sprite::Belt, "An arrow sends you or a box its own way."), "arrows turn a slide"),
        Element::Hole => ((Sprite::Hole, "A box fills a hole, and counts as home."), "a box fills a hole"),
        Element::Sofa => {
            ((Sprite::Sofa, "Push a sofa by either half, onto two homes. It never slides."), "a sofa needs two homes")
        }
    }
}

pub const MOVER: GameGuide = GameGuide {
    caption: "Mover rules",
    goal: "Push every box home. Once it is home, it stays.",
    rules_in_a_line: "Move with the arrows. Push every box to a home, where it locks. No pulling.",
    legend: &[PUSH, HOME, (Sprite::Locked, "A box on a home locks for good.")],
    floor: |theme| theme.floor[0],
    shift_label: Some("Run"),
    achievement: "Every box is home.",
    prize: Sprite::BoxHome,
    hides_walls: false,
    has_marks: false,
    can_be_lost: true,
};

pub const CLASSIC: GameGuide = GameGuide {
    caption: "Classic rules",
    goal: "Push every box home. Classic Sokoban: no lock.",
    rules_in_a_line: "Move with the arrows. Push every box to a home. No pulling, and no lock.",
    legend: &[PUSH, HOME, (Sprite::BoxHome, "A box on a home can still be pushed on.")],
    ..MOVER
};
