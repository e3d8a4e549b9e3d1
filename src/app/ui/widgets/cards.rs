//! The cards of the menu, and the medals on them.

use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::session::Medal;
use crate::wording::say;

const RADIUS: f32 = 12.0;

/// The ground of a card on a sheet of paper. Returns its face, and the colours for its title and its small print.
pub fn level_card(canvas: &mut Canvas, rect: Rect, is_selected: bool, is_hovered: bool) -> (Rect, [Color; 2]) {
    let theme = canvas.theme;
    let face = Rect { h: rect.h - 3.0, ..rect }.offset(0.0, if is_selected || is_hovered { -2.0 } else { 0.0 });
    if is_selected {
        canvas.round(Rect { h: face.h + 2.0, ..face }.inset(-3.0, -3.0), RADIUS + 3.0, theme.text);
        canvas.round(face, RADIUS, theme.gold);
        return (face, [theme.on_gold; 2]);
    }
    canvas.round(rect.inset(0.0, 1.0).offset(0.0, 1.0), RADIUS, theme.edge);
    canvas.round(face, RADIUS, if is_hovered { theme.lit } else { theme.raised.mixed(theme.panel, 0.25) });
    (face, [theme.text, theme.quiet])
}

/// In the largest square that fits `rect`. It draws nothing for `Medal::None`.
pub fn medal(canvas: &mut Canvas, rect: Rect, medal: Medal) {
    posed_medal(canvas, rect, medal, Pose::PLAIN);
    let key = match medal {
        Medal::None => return,
        Medal::Tick => "tick",
        Medal::Star => "star",
        Medal::Gold => "gold",
    };
    canvas.caption(rect, || say!("reader-medal", medal = key));
}

pub fn posed_medal(canvas: &mut Canvas, rect: Rect, medal: Medal, pose: Pose) {
    let name = match medal {
        Medal::None => return,
        Medal::Tick => "medals/tick",
        Medal::Star => "medals/star",
        Medal::Gold => "medals/gold",
    };
    canvas.drawing(Drawing::named(name), rect.centred(rect.h, rect.w), pose);
}
