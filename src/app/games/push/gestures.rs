//! Running, walking or sliding to a clicked tile, and pushing a box or a sofa by dragging it.

use std::cell::OnceCell;

use super::preview::{self, MovePreview};
use crate::app::board::{Viewport, marks};
use crate::app::games::interface::Intent;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{Color, ink};
use crate::coach::{self, DragRoutes, DropFault, Routing, ShortestWalks};
use crate::grid::{Dir, Pos};
use crate::level::{Piece, Tile};
use crate::rules::Refusal;
use crate::rules::push::PushState;
use crate::wording::say;

/// With Shift the mover runs as far as he can without pushing.
pub fn step_or_run(state: &PushState, dir: Dir, shift: bool) -> Intent {
    let runs = shift && state.step(dir).is_ok();
    Intent::Play(if runs { coach::run(state, dir) } else { vec![dir] })
}

/// Whether the room has ice or arrows, so that moves are previewed.
pub fn has_slides(state: &PushState) -> bool {
    !state.is_plain() && state.tiles().cells().iter().any(|tile| tile.ground().onward(Dir::Up).is_some())
}

fn is_open_wardrobe(state: &PushState, pos: Pos) -> bool {
    state.open_wardrobes().is_some_and(|wardrobes| wardrobes.contains(&pos))
}

#[derive(Default)]
pub struct BoxDrag {
    /// The piece that was clicked or is being dragged, and where it can go.
    held: Option<DragRoutes>,
    /// Where the mover can go. It is worked out once a position, when the pointer first asks.
    walks: OnceCell<ShortestWalks>,
}

impl BoxDrag {
    /// What to do with the piece that is held, if one is.
    pub fn prompt(&self) -> Option<String> {
        self.held.as_ref().map(|routes| match routes.piece() {
            Piece::Box(_) => say!("pointer-choose-for-box"),
            Piece::Sofa(_) => say!("pointer-choose-for-sofa"),
        })
    }

    pub fn cancel(&mut self) -> bool {
        self.held.take().is_some()
    }

    pub fn position_changed(&mut self) {
        *self = BoxDrag::default();
    }

    /// A click on a tile, or with `None` one that only lets go of the piece.
    pub fn press(&mut self, state: &PushState, clicked: Option<Pos>, routing: Routing) -> Intent {
        let Some(pos) = clicked else {
            self.cancel();
            return Intent::Nothing;
        };
        let tile = state.tiles()[pos];
        match (&self.held, tile.piece()) {
            (Some(routes), _) if routes.origin() == pos => {
                self.cancel();
                Intent::Selected
            }
            // A sofa's other half is a tile that it can be pushed to.
            (Some(routes), _) if routes.is_lit(pos) => self.put_down(pos),
            (None, _) if is_open_wardrobe(state, pos) => self
                .moves_toward(state, pos)
                .map_or_else(|| Intent::Decline(say!("pointer-no-way-through")), Intent::Play),
            (_, Some(Piece::Box(_))) if state.is_locked(pos) => Intent::Decline(say!("pointer-box-locked")),
            (_, Some(Piece::Sofa(_))) if state.is_locked(pos) => Intent::Decline(say!("pointer-sofa-locked")),
            (_, Some(_)) => self.pick_up(state, pos, routing),
            (Some(_), None) => self.put_down(pos),
            (None, None) if tile == Tile::WALL => Intent::Selected,
            (None, None) if tile.is_open_hole() => Intent::Decline(say!("pointer-open-hole")),
            (None, None) => self.moves_toward(state, pos).map_or_else(|| self.no_way(state, tile), Intent::Play),
        }
    }

    /// Letting go where it was picked up keeps a piece held, so that a second click can place it.
    pub fn release(&mut self, over: Option<Pos>) -> Intent {
        match (&self.held, over) {
            (Some(routes), Some(pos)) if pos != routes.origin() => self.put_down(pos),
            _ => Intent::Nothing,
        }
    }

    /// The moves that end on a tile, or pass an open wardrobe. Where none do, the one slide that crosses it.
    fn moves_toward(&self, state: &PushState, tile: Pos) -> Option<Vec<Dir>> {
        if state.is_plain() {
            return coach::walk(state, tile);
        }
        let crosses = |&dir: &Dir| match state.step(dir) {
            _ if state.tiles().get(state.ahead(state.avatar(), dir)).is_none_or(|ahead| !ahead.is_free()) => false,
            Ok(step) => state.path(&step).contains(&tile),
            Err(refusal) => refusal == Refusal::EndlessLoop && state.lap(dir).contains(&tile),
        };
        let walks = self.walks.get_or_init(|| ShortestWalks::new(state));
        if is_open_wardrobe(state, tile) {
            return walks.moves_through(state, tile);
        }
        walks.moves_to(tile).or_else(|| Dir::ALL.into_iter().find(crosses).map(|dir| vec![dir]))
    }

    fn no_way(&self, state: &PushState, tile: Tile) -> Intent {
        Intent::Decline(match self.walks.get() {
            Some(walks) if !walks.is_complete() => say!("pointer-walk-too-far"),
            _ if tile.ground().onward(Dir::Up).is_some() => say!("pointer-no-stop"),
            _ if has_slides(state) => say!("pointer-no-slide"),
            _ => say!("pointer-no-walk"),
        })
    }

    fn pick_up(&mut self, state: &PushState, pos: Pos, routing: Routing) -> Intent {
        self.held = None;
        let Some(routes) = DragRoutes::new(state, pos, routing) else { return Intent::Nothing };
        match (routes.check_any(), routes.piece()) {
            (Ok(()), _) => {
                self.held = Some(routes);
                Intent::Selected
            }
            (Err(DropFault::DeadCorner), _) => Intent::Decline(say!("pointer-only-dead-corner")),
            (Err(DropFault::DeadTile), _) => Intent::Decline(say!("pointer-only-dead-tiles")),
            (Err(_), Piece::Box(_)) => Intent::Decline(say!("pointer-box-stuck")),
            (Err(_), Piece::Sofa(_)) => Intent::Decline(say!("pointer-sofa-stuck")),
        }
    }

    fn put_down(&mut self, pos: Pos) -> Intent {
        let Some(routes) = self.held.take() else { return Intent::Nothing };
        let moves = routes.place_for(pos).and_then(|place| routes.moves_to(place).ok_or(DropFault::NoRoute));
        Intent::Decline(match (moves, routes.piece()) {
            (Ok(moves), _) => return Intent::Play(moves),
            (Err(DropFault::NoRoute), Piece::Box(_)) => say!("pointer-no-route-for-box"),
            (Err(DropFault::NoRoute), Piece::Sofa(_)) => say!("pointer-no-route-for-sofa"),
            (Err(DropFault::NotStraight), _) => {
                say!("pointer-not-straight")
            }
            (Err(DropFault::TooFar), _) => say!("pointer-too-far"),
            (Err(DropFault::DeadCorner), _) => say!("pointer-dead-corner"),
            (Err(DropFault::DeadTile), _) => say!("pointer-dead-tile"),
        })
    }

    /// What Shift with an arrow has chosen, or else what the pointer is over. In a room with no slides, only moves that
    /// unpack a parcel or pass the wardrobes are previewed.
    pub fn preview(&self, state: &PushState, chosen: Option<Dir>, hovered: Option<Pos>) -> Option<MovePreview> {
        let slides = has_slides(state);
        if (chosen.is_none() && hovered.is_none())
            || !(slides || state.can_unpack() || state.open_wardrobes().is_some())
        {
            return None;
        }
        let moves = match (chosen, &self.held) {
            (Some(dir), _) => vec![dir],
            (None, Some(routes)) if routes.piece().is_box() => routes.moves_to(routes.place_for(hovered?).ok()?)?,
            (None, Some(_)) => return None,
            (None, None) if state.tiles()[hovered?].piece().is_some() && !is_open_wardrobe(state, hovered?) => {
                vec![Dir::ALL.into_iter().find(|&dir| Some(state.ahead(state.avatar(), dir)) == hovered)?]
            }
            (None, None) => self.moves_toward(state, hovered?)?,
        };
        let has_news =
            |it: &MovePreview| it.unpacking.is_some() || it.path.iter().any(|&pos| is_open_wardrobe(state, pos));
        MovePreview::of(state, &moves).filter(|preview| slides || has_news(preview))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &Viewport,
        state: &PushState,
        chosen: Option<Dir>,
        hovered: Option<Pos>,
    ) {
        let preview = self.preview(state, chosen, hovered);
        match &self.held {
            Some(routes) => draw_routes(canvas, view, state, routes, preview.is_none()),
            None => {
                if let Some(pos) = hovered.filter(|&pos| state.tiles()[pos] != Tile::WALL && pos != state.avatar()) {
                    let area = preview::area_of(view, pos, state.tiles()[pos].piece().unwrap_or(Piece::BOX));
                    canvas.outline(area, view.tile * 0.16, 2.0, ink::FAINT.faded(0.35));
                }
            }
        }
        if let Some(preview) = preview {
            preview.draw(canvas, view, state);
        } else if let Some(routes) = &self.held
            && let Some(Ok(place)) = hovered.filter(|&pos| pos != routes.origin()).map(|pos| routes.place_for(pos))
        {
            preview::draw_ghost(canvas, view, place, routes.piece());
        }
    }
}

/// The lit tiles go without their dots while a preview has its own.
fn draw_routes(canvas: &mut Canvas, view: &Viewport, state: &PushState, routes: &DragRoutes, with_dots: bool) {
    for pos in view.visible().filter(|&pos| state.tiles()[pos].piece().is_none() && routes.is_lit(pos)) {
        marks::wash(canvas, view, pos, ink::HINT.faded(0.2));
        if with_dots && pos != state.avatar() {
            canvas.disc(view.cell(pos).centre(), view.tile * 0.105, Color::WHITE);
            canvas.disc(view.cell(pos).centre(), view.tile * 0.08, ink::HINT);
        }
    }
    marks::ring_round(canvas, view, preview::area_of(view, routes.origin(), routes.piece()), ink::HINT);
}
