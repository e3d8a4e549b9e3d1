//! Showing where the mover or a piece would stop: a dotted way, a ghost at its end, and a bar against what stops it.

use super::{passage, unpacking};
use crate::app::board::{Viewport, marks};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Color, ink};
use crate::grid::{Dir, Pos};
use crate::level::{Ground, Piece};
use crate::rules::Refusal;
use crate::rules::parcels::Unpacking;
use crate::rules::push::PushState;

const DOTS_PER_TILE: usize = 5;
/// No dot is drawn this near the middle of an arrow or of either end, in tiles.
const CLEARING: f32 = 0.38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewEnd {
    /// `piece` is `None` for the mover. `blocked` is the way that a slide would have gone on.
    Rest {
        piece: Option<Piece>,
        blocked: Option<Dir>,
    },
    Endless,
}

/// What some moves would do to the piece that they push, or with no push to the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovePreview {
    /// Its tiles, the first included, with any wardrobes that it passes.
    pub path: Vec<Pos>,
    pub end: PreviewEnd,
    /// What the last move would unpack.
    pub unpacking: Option<Unpacking>,
}

impl MovePreview {
    /// `None` for no moves, and for moves that meet an obstacle at once.
    pub fn of(start: &PushState, moves: &[Dir]) -> Option<MovePreview> {
        let mut state = start.clone();
        let mut path: Vec<Pos> = vec![state.avatar()];
        let mut end: Option<PreviewEnd> = None;
        let mut unpacking: Option<Unpacking> = None;
        for &dir in moves {
            let step = match state.step(dir) {
                Ok(step) => step,
                Err(Refusal::EndlessLoop) => return Some(MovePreview::endless(&state, dir)),
                Err(_) => return None,
            };
            let has_pushed = state.pushes() > start.pushes();
            if step.push.is_some() && !has_pushed {
                path = vec![step.to];
            }
            if step.push.is_some() || !has_pushed {
                let way = if step.push.is_some() { passage::of_piece } else { passage::of_mover };
                path.extend(&way(&state, &step)[1..]);
                end = Some(PreviewEnd::Rest { piece: step.push.map(|push| push.piece), blocked: state.blocked(&step) });
            }
            unpacking = state.unpacking(&step);
            state.apply(&step);
        }
        Some(MovePreview { path, end: end?, unpacking })
    }

    fn endless(state: &PushState, dir: Dir) -> MovePreview {
        MovePreview { path: passage::of_lap(state, dir).0, end: PreviewEnd::Endless, unpacking: None }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport, state: &PushState) {
        let Some(&last) = self.path.last() else { return };
        // The board itself shows the line of a push that is at hand.
        if let Some(parcel) = &self.unpacking
            && unpacking::at_hand(state).all(|shown| shown != *parcel)
        {
            unpacking::draw_preview(canvas, view, state, parcel);
        }
        match self.end {
            PreviewEnd::Endless => {
                let shown = self.path[1..].iter().filter(|&&pos| is_in_view(view, pos));
                shown.for_each(|&pos| marks::wash(canvas, view, pos, ink::TROUBLE.faded(0.14)));
                self.draw_dots(canvas, view, state, ink::TROUBLE);
                let corner = view.cell(last).centre().offset(view.tile * 0.3, view.tile * -0.3);
                canvas.sprite(Sprite::Blocked, Rect::around(corner, view.tile * 0.5, view.tile * 0.5));
            }
            PreviewEnd::Rest { piece, blocked } => {
                self.draw_dots(canvas, view, state, ink::HINT);
                match piece {
                    Some(piece) => draw_ghost(canvas, view, last, piece),
                    None => {
                        marks::destination(canvas, view, last, ink::HINT.faded(0.7));
                        canvas.posed(Sprite::MoverFront, view.cell(last), Pose::tinted(Color::WHITE.faded(0.55)));
                    }
                }
                blocked.into_iter().for_each(|side| draw_bar(canvas, view, last, side));
            }
        }
    }

    fn draw_dots(&self, canvas: &mut Canvas, view: &Viewport, state: &PushState, color: Color) {
        let is_clear = |index: usize| {
            let is_arrow = matches!(state.tiles()[self.path[index]].ground(), Ground::Arrow(_));
            is_arrow || state.is_locked(self.path[index]) || index == 0 || index == self.path.len() - 1
        };
        let radius = (view.tile * 0.045).max(1.5);
        for (index, pair) in self.path.windows(2).enumerate().filter(|(_, pair)| is_in_view(view, pair[0])) {
            if pair.iter().all(|&pos| state.is_locked(pos)) {
                passage::draw_link(canvas, view, [pair[0], pair[1]], 1.0, color);
                continue;
            }
            for dot in 0..DOTS_PER_TILE {
                let share = (dot as f32 + 0.5) / DOTS_PER_TILE as f32;
                if (share < CLEARING && is_clear(index)) || (share > 1.0 - CLEARING && is_clear(index + 1)) {
                    continue;
                }
                let centre = view.cell(pair[0]).centre().toward(view.cell(pair[1]).centre(), share);
                canvas.disc(centre, radius * 1.5, Color::WHITE);
                canvas.disc(centre, radius, color);
            }
        }
    }
}

fn is_in_view(view: &Viewport, pos: Pos) -> bool {
    !view.cell(pos).inset(-view.tile, -view.tile).overlap(view.window).is_empty()
}

/// The tile of a box, or both tiles of the sofa that has this half on `pos`.
pub fn area_of(view: &Viewport, pos: Pos, piece: Piece) -> Rect {
    let other = match piece {
        Piece::Box(_) => pos,
        Piece::Sofa(dir) => pos.step(dir),
    };
    Rect::spanning(view.cell(pos).centre(), view.cell(other).centre()).inset(view.tile / -2.0, view.tile / -2.0)
}

pub fn draw_ghost(canvas: &mut Canvas, view: &Viewport, pos: Pos, piece: Piece) {
    let area = area_of(view, pos, piece);
    match piece {
        Piece::Box(_) => canvas.sprite(Sprite::BoxGhost, view.cell(pos)),
        Piece::Sofa(Dir::Left | Dir::Right) => canvas.drawing(Drawing::named("room/sofa-ghost"), area, Pose::PLAIN),
        Piece::Sofa(Dir::Up | Dir::Down) => {
            canvas.drawing(Drawing::named("room/sofa-ghost"), area, Pose::turned(Dir::Right));
        }
    }
}

fn draw_bar(canvas: &mut Canvas, view: &Viewport, pos: Pos, side: Dir) {
    let thickness = (view.tile * 0.07).max(2.0);
    let middle = view.cell(pos).middle_of_side(side, -thickness / 2.0);
    let bar = match side {
        Dir::Up | Dir::Down => Rect::around(middle, view.tile * 0.74, thickness),
        Dir::Left | Dir::Right => Rect::around(middle, thickness, view.tile * 0.74),
    };
    canvas.round(bar.inset(thickness * -0.35, thickness * -0.35), thickness, Color::WHITE);
    canvas.round(bar, thickness, ink::HINT);
}
