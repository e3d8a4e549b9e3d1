//! Marking an area of the board with the cursor or the pointer, and carrying it elsewhere.

use crate::app::board::Viewport;
use crate::app::geometry::Point;
use crate::app::input::{Action, Command, Part};
use crate::draft::{Area, Brush, Draft, Edit};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    /// The second corner follows the arrows or a drag.
    Marking { from: Pos, to: Pos },
    /// The stroke under way has `source` lying at `place`. `grip` is the tile by which the pointer holds it.
    Held { source: Area, place: Area, copies: bool, grip: Option<Pos> },
}

impl Selection {
    pub fn at(pos: Pos) -> Selection {
        Selection::Marking { from: pos, to: pos }
    }

    fn holding(area: Area, copies: bool) -> Selection {
        Selection::Held { source: area, place: area, copies, grip: None }
    }

    pub fn area(self) -> Area {
        match self {
            Selection::Marking { from, to } => Area::between(from, to),
            Selection::Held { place, .. } => place,
        }
    }

    /// The tile to keep in view.
    pub fn leading_tile(self) -> Pos {
        match self {
            Selection::Marking { to, .. } => to,
            Selection::Held { place, .. } => place.first,
        }
    }

    /// Whether the command is its own. Any other ends it, with the area left where it lies.
    pub fn takes(command: Command) -> bool {
        use Command::*;
        command.dir().is_some() || matches!(command, Shifted(_) | Paint | Grab | Select | Copy | Delete | Back)
    }

    /// `None` once it is over.
    pub fn after_command(self, command: Command, draft: &mut Draft) -> Option<Selection> {
        let dir = if let Command::Shifted(dir) = command { Some(dir) } else { command.dir() };
        match (self, command) {
            (Selection::Marking { from, to }, _) if let Some(dir) = dir => {
                return Some(Selection::Marking {
                    from,
                    to: Area::between(to, to).shifted(dir.delta(), draft.board()).first,
                });
            }
            (_, _) if let Some(dir) = dir => return Some(self.shifted(dir.delta(), draft)),
            (_, Command::Back) => draft.cancel_stroke(),
            (_, Command::Copy) => {
                draft.end_stroke();
                return Some(Selection::holding(self.area(), true));
            }
            (Selection::Held { copies: true, .. }, Command::Delete) => draft.cancel_stroke(),
            (Selection::Held { source: area, .. }, Command::Delete) => erase(area, draft),
            (Selection::Marking { .. }, Command::Delete) => erase(self.area(), draft),
            (Selection::Marking { .. }, _) => return Some(Selection::holding(self.area(), false)),
            (Selection::Held { .. }, _) => draft.end_stroke(),
        }
        None
    }

    /// A drag from within the held area carries it. Any other drag lays it down, and marks a new one.
    pub fn after_pointer(self, action: Action, view: &Viewport, draft: &mut Draft) -> Selection {
        let (Action::Press(pointer) | Action::Drag(pointer) | Action::Release(pointer)) = action else { return self };
        let shown = view.board().overlap(view.window).inset(0.5, 0.5);
        let nearest =
            Point::new(pointer.at.x.max(shown.x).min(shown.right()), pointer.at.y.max(shown.y).min(shown.bottom()));
        let on_board = |pos: &Pos| pointer.part == Part::Board && draft.board().cells().contains(*pos);
        let Some(pos) = view.pos_at(nearest).filter(on_board) else { return self };
        match (self, action) {
            (Selection::Held { source, place, copies, .. }, Action::Press(_)) if place.contains(pos) => {
                let grip = Some(Pos { row: pos.row - place.first.row, col: pos.col - place.first.col });
                Selection::Held { source, place, copies, grip }
            }
            (_, Action::Press(_)) => {
                draft.end_stroke();
                Selection::at(pos)
            }
            (Selection::Marking { from, .. }, Action::Drag(_)) => Selection::Marking { from, to: pos },
            (Selection::Marking { .. }, _) => Selection::holding(self.area(), false),
            (Selection::Held { place, grip: Some(grip), .. }, _) => {
                let by = |to: u16, first: u16, within: u16| to as i16 - (first + within) as i16;
                self.shifted((by(pos.row, place.first.row, grip.row), by(pos.col, place.first.col, grip.col)), draft)
            }
            (Selection::Held { grip: None, .. }, _) => self,
        }
    }

    /// The stroke is redone from its start, so that the area leaves nothing on the tiles that it passes over.
    fn shifted(self, by: (i16, i16), draft: &mut Draft) -> Selection {
        let Selection::Held { source, place, copies, grip } = self else { return self };
        let place = place.shifted(by, draft.board());
        draft.cancel_stroke();
        draft.stroke(Edit::MoveArea { area: source, to: place.first, copies });
        Selection::Held { source, place, copies, grip }
    }
}

fn erase(area: Area, draft: &mut Draft) {
    draft.cancel_stroke();
    draft.apply(Edit::Fill(area.first, area.last, Brush::Eraser));
}
