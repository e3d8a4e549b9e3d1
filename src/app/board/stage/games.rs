//! Each game's board in mid-movement: the session's state, less what has yet to be shown.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use super::{Figure, Stage};
use crate::app::board::camera::NUMBERED_TILE;
use crate::app::board::effects::Effect;
use crate::app::board::motion::{Gait, Leg};
use crate::app::board::view::{heading, spot};
use crate::app::board::{View, marks, maze, room, warp};
use crate::app::geometry::Point;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::ink;
use crate::coach::{ClueStatus, clue_status};
use crate::grid::Pos;
use crate::level::{Board, Maze, Side, WarpMap};
use crate::rules::push::PushState;
use crate::rules::slide;

impl Stage {
    pub(super) fn draw_room(&self, canvas: &mut Canvas, view: &View, state: &PushState, figure: &Figure) {
        let Some(floor) = &self.floor else { return };
        room::draw_ground(canvas, view, state.tiles(), floor);
        let mut tiles = state.tiles().clone();
        for [from, to] in self.motion.legs().rev().filter_map(|leg| leg.carried) {
            tiles[to] = tiles[to].without_box();
            tiles[from] = tiles[from].with_box();
        }
        let carried = figure.leg.as_ref().and_then(|(leg, share)| Some((leg.carried?, *share)));
        for pos in view.visible().filter(|&pos| tiles[pos].has_box()) {
            let at_rest = room::box_sprite(tiles[pos].is_home(), state.rules());
            match (carried, self.effects.age_of(Effect::Delivery(pos))) {
                (Some(([from, to], share)), _) if from == pos => {
                    canvas.sprite(Sprite::Box, view.cell_at(spot(from).toward(spot(to), share)));
                }
                (_, Some(age)) => {
                    let sprite = if at_rest == Sprite::Locked && age < 0.45 { Sprite::Locking } else { at_rest };
                    canvas.posed(sprite, view.cell(pos), Pose { grow: 1.0 + 0.16 * (age * PI).sin(), ..Pose::PLAIN });
                }
                _ => canvas.sprite(at_rest, view.cell(pos)),
            }
        }
        self.draw_mover(canvas, view, figure);
    }

    /// Works out the stretches of each slide that is new since the last frame.
    pub(super) fn trace_slides(&mut self) {
        let Board::Warp(map) = &self.session.level().board else { return };
        for (from, dir) in self.session.slides() {
            self.slides.entry((from, dir)).or_insert_with(|| {
                let path: Vec<Point> = [from].into_iter().chain(slide::path(map, from, dir)).map(spot).collect();
                warp::stretches(&path)
            });
        }
    }

    pub(super) fn draw_warp(&self, canvas: &mut Canvas, view: &View, map: &WarpMap, figure: &Figure) {
        warp::draw_ice(canvas, view);
        let unshown = |from: Pos, dir| {
            self.motion.legs().any(|leg| leg.gait == Gait::Forward && leg.path[..2] == [from, from.step(dir)])
        };
        let shown = self.session.slides().filter(|&(from, dir)| !unshown(from, dir));
        let mut trail: Vec<[Point; 2]> = shown.filter_map(|start| self.slides.get(&start)).flatten().copied().collect();
        trail
            .extend(self.session.run().origin.trail.iter().filter(|&&pos| map.is_open(pos)).map(|&pos| [spot(pos); 2]));
        match &figure.leg {
            Some((leg @ Leg { gait: Gait::Forward | Gait::Lap, .. }, share)) => {
                trail.extend(warp::stretches(&leg.covered(*share)))
            }
            Some((leg @ Leg { gait: Gait::Backward(_), .. }, share)) => {
                let retraced = Leg { path: leg.path.iter().rev().copied().collect(), ..leg.clone() };
                trail.extend(warp::stretches(&retraced.covered(1.0 - share)));
            }
            _ => {}
        }
        warp::draw_trail(canvas, view, &trail);
        warp::draw_tiles(canvas, view, map.tiles());
        if self.session.is_won() && figure.leg.is_none() {
            // The flag would poke out from behind the winner.
            marks::wash(canvas, view, map.finish(), ink::FINISH);
        }
        self.draw_mover(canvas, view, figure);
    }

    pub(super) fn draw_maze(&self, canvas: &mut Canvas, view: &View, rooms: &Maze, figure: &Figure) {
        maze::draw_floor(canvas, view);
        let (known, won) = (self.session.discoveries(), self.session.is_won());
        for (&side, &mark) in known.marks.iter().filter(|(side, _)| !won && !known.walls.contains(side)) {
            maze::draw_mark(canvas, view, side, mark);
        }
        self.draw_paw_prints(canvas, view, rooms);
        let walls: Vec<(Side, f32)> = rooms
            .walls()
            .filter(|side| self.reveal || won || known.walls.contains(side))
            .map(|side| (side, self.effects.age_of(Effect::WallFound(side)).unwrap_or(1.0)))
            .collect();
        maze::draw_walls(canvas, view, &walls);
        canvas.sprite(Sprite::Cheese, maze::piece(view.cell(rooms.cheese()), rooms.has_clues()));
        // At the end the mouse stands back, so that the cheese still shows.
        let cell = view.cell_at(figure.spot);
        let cell = if won && figure.leg.is_none() {
            let way = heading(figure.facing);
            cell.offset(way.x * view.tile * -0.45, way.y * view.tile * -0.45)
        } else {
            cell
        };
        canvas.posed(Sprite::Mouse, maze::piece(cell, rooms.has_clues()), Pose::turned(figure.facing));
        for pos in view.visible().filter(|_| rooms.has_clues() && view.tile >= 12.0) {
            let crowded = pos == rooms.cheese() || view.cell(pos).contains(cell.centre());
            if crowded && view.tile < NUMBERED_TILE - 1.0 {
                // The badge would hide the piece.
                continue;
            }
            let status = if won { ClueStatus::Open } else { clue_status(rooms, known, pos) };
            maze::draw_clue(canvas, view.cell(pos), rooms.clue(pos), status, crowded);
        }
    }

    /// A dot on each side that the mouse has crossed, as far back as a maze could need.
    fn draw_paw_prints(&self, canvas: &mut Canvas, view: &View, rooms: &Maze) {
        let mut room = self.session.position().player();
        let mut crossed = BTreeSet::new();
        for made in self.session.history().iter().rev().take(4096) {
            crossed.extend(rooms.side(room, made.dir().opposite()));
            room = room.step(made.dir().opposite());
        }
        for side in crossed {
            let (first, second) = side.rooms();
            for share in [0.38, 0.62] {
                let at = view.cell_at(spot(first).toward(spot(second), share)).centre();
                canvas.disc(at, view.tile * 0.04, ink::FAINT.faded(0.55));
            }
        }
    }
}
