//! A list that is taller than its place.

use crate::app::geometry::Rect;
use crate::app::input::{Action, Control, Part, Role};
use crate::app::ui::canvas::Canvas;
use crate::wording::say;

const PER_NOTCH: f32 = 96.0;

#[derive(Clone, Debug, Default)]
pub struct Scroll {
    offset: f32,
    /// How far it can go, as last drawn.
    range: f32,
    /// The selection moved, and the next frame must bring it into view.
    follow: bool,
}

impl Scroll {
    pub fn following() -> Scroll {
        Scroll { follow: true, ..Scroll::default() }
    }

    pub fn follow_selection(&mut self) {
        self.follow = true;
    }

    pub fn move_by(&mut self, distance: f32) {
        self.offset = (self.offset + distance).clamp(0.0, self.range);
    }

    /// Whether there is more above, and below.
    pub fn has_more(&self) -> [bool; 2] {
        [self.offset > 0.0, self.offset < self.range]
    }

    /// False if the action is not the wheel or the bar.
    pub fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::Wheel(turn) => self.offset -= turn.notches * PER_NOTCH,
            Action::Press(pointer) | Action::Drag(pointer) if pointer.part == Part::Scrollbar => {
                self.offset = self.range * (pointer.at.y - pointer.rect.y - 16.0) / (pointer.rect.h - 32.0).max(1.0);
            }
            _ => return false,
        }
        self.offset = self.offset.clamp(0.0, self.range);
        true
    }

    /// Draws the bar just right of `view`, and returns where the content's top is on screen.
    /// `selection` is the top and bottom of what is selected, from the content's top.
    pub fn place(&mut self, canvas: &mut Canvas, view: Rect, height: f32, selection: (f32, f32)) -> f32 {
        let range = (height - view.h).max(0.0);
        if std::mem::take(&mut self.follow) || range != self.range {
            self.offset = self.offset.min(selection.0).max(selection.1 - view.h);
        }
        self.range = range;
        self.offset = self.offset.clamp(0.0, range);
        if range > 0.0 {
            let track = Rect::new(view.right(), view.y, 16.0, view.h);
            let hovered =
                canvas.control(track, Control::new(Role::Handle, say!("control-scroll-bar"), Part::Scrollbar, 0));
            let length = (view.h * view.h / height).max(32.0);
            let thumb = Rect::new(track.x + 8.0, track.y + (track.h - length) * self.offset / range, 6.0, length);
            canvas.round(thumb, 3.0, if hovered { canvas.theme.accent } else { canvas.theme.quiet.faded(0.45) });
        }
        view.y - canvas.snap(self.offset)
    }

    /// A list of `count` rows of one height, of which only those in view are drawn.
    pub fn list(
        &mut self,
        canvas: &mut Canvas,
        view: Rect,
        (count, row_height): (usize, f32),
        selected: usize,
        mut draw_row: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        let selection = ((selected as f32 - 0.5) * row_height, (selected as f32 + 1.5) * row_height);
        let top = self.place(canvas, view, count as f32 * row_height, selection);
        let shown =
            ((view.y - top) / row_height) as usize..count.min(((view.bottom() - top) / row_height).ceil() as usize);
        canvas.faded_at(view, self.has_more(), |canvas| {
            for index in shown {
                draw_row(canvas, index, Rect::new(view.x, top + index as f32 * row_height, view.w, row_height));
            }
        });
    }
}
