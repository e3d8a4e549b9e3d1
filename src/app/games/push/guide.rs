//! The rules of Mr. Mover and Classic, as the player reads them.

use crate::app::games::interface::{GameGuide, Legend};
use crate::app::ui::sprites::Sprite;
use crate::level::{Element, Label};
use crate::wording::say;

/// What every room's legend begins with, and then `last`.
fn legend(last: (Sprite, String)) -> Legend {
    vec![(Sprite::Box, say!("legend-push")), (Sprite::Home, say!("legend-home")), last]
}

pub fn spare_home() -> (Sprite, String) {
    (Sprite::Home, say!("legend-spare-home"))
}

/// An element's entry in the legend, and the same in a few words.
pub fn of_element(element: Element) -> ((Sprite, String), String) {
    match element {
        Element::Ice => ((Sprite::Ice, say!("legend-ice")), say!("legend-ice-brief")),
        Element::Arrow => ((Sprite::Belt, say!("legend-belt")), say!("legend-belt-brief")),
        Element::Hole => ((Sprite::Hole, say!("legend-hole")), say!("legend-hole-brief")),
        Element::Sofa => ((Sprite::Sofa, say!("legend-sofa")), say!("legend-sofa-brief")),
        Element::Carpet => ((Sprite::Carpet, say!("legend-carpet")), say!("legend-carpet-brief")),
        Element::Parcel(label) => {
            let (whole, brief) = match label {
                Label::Wardrobe => (say!("legend-wardrobe"), say!("legend-wardrobe-brief")),
                Label::Rug => (say!("legend-rug"), say!("legend-rug-brief")),
                Label::Fridge => (say!("legend-fridge"), say!("legend-fridge-brief")),
                Label::Treadmill => (say!("legend-treadmill"), say!("legend-treadmill-brief")),
            };
            ((Sprite::of_box(Some(label)), whole), brief)
        }
    }
}

pub fn mover() -> GameGuide {
    GameGuide {
        caption: say!("guide-mover-caption"),
        goal: say!("guide-mover-goal"),
        rules_in_a_line: say!("guide-mover-rules"),
        legend: legend((Sprite::Locked, say!("legend-lock"))),
        floor: |theme| theme.floor[0],
        shift_label: Some(say!("guide-shift-run")),
        achievement: say!("guide-mover-won"),
        gold: None,
        prize: Sprite::BoxHome,
        hides_walls: false,
        has_marks: false,
        can_be_lost: true,
    }
}

pub fn classic() -> GameGuide {
    GameGuide {
        caption: say!("guide-classic-caption"),
        goal: say!("guide-classic-goal"),
        rules_in_a_line: say!("guide-classic-rules"),
        legend: legend((Sprite::BoxHome, say!("legend-no-lock"))),
        ..mover()
    }
}
