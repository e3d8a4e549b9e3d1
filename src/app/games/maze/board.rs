//! A maze in play: only what the player has found or marked, until he peeks or wins.

use std::collections::BTreeSet;

use super::tiles;
use crate::app::board::{Effect, NUMBERED_TILE, Stride, heading, point_of};
use crate::app::games::interface::{BoardFrame, BoardStyle};
use crate::app::geometry::Rect;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::ink;
use crate::coach::{ClueStatus, clue_status};
use crate::grid::Dir;
use crate::level::{Maze, Side};
use crate::rules::Step;
use crate::sound::Cue;

/// How many of the latest moves leave paw prints. It bounds a frame's work in a very long game.
const MOST_PRINTED_MOVES: usize = 4096;

pub fn style(maze: &Maze) -> BoardStyle {
    BoardStyle {
        rim: tiles::RIM,
        label_space: tiles::LABEL_SPACE,
        is_numbered: maze.has_clues(),
        facing: Dir::Right,
        resets_facing: false,
        move_length: 1.0,
    }
}

pub fn leg(step: &Step) -> (Stride, Cue) {
    (Stride::forward(vec![step.from, step.to], Vec::new()), Cue::Step)
}

pub fn draw(canvas: &mut Canvas, frame: &BoardFrame, maze: &Maze) {
    let view = &frame.view;
    let known = frame.session.discoveries();
    let has_won = frame.session.is_won();
    tiles::draw_floor(canvas, view);
    for (&side, &mark) in known.marks.iter().filter(|(side, _)| !has_won && !known.walls.contains(side)) {
        tiles::draw_mark(canvas, view, side, mark);
    }
    draw_paw_prints(canvas, frame, maze);
    let walls: Vec<(Side, f32)> = maze
        .walls()
        .filter(|side| frame.reveals || has_won || known.walls.contains(side))
        .map(|side| (side, frame.effects.age_of(Effect::WallFound(side)).unwrap_or(1.0)))
        .collect();
    tiles::draw_walls(canvas, view, &walls);
    canvas.sprite(Sprite::Cheese, tiles::piece(view.cell(maze.cheese()), maze.has_clues()));
    let mut mouse = view.cell_at(frame.figure.at);
    if has_won && frame.figure.leg.is_none() {
        // At the end the mouse stands back, so that the cheese still shows.
        let ahead = heading(frame.figure.facing);
        mouse = mouse.offset(ahead.x * view.tile * -0.45, ahead.y * view.tile * -0.45);
    }
    canvas.posed(Sprite::Mouse, tiles::piece(mouse, maze.has_clues()), Pose::turned(frame.figure.facing));
    if maze.has_clues() && view.tile >= 12.0 {
        draw_clues(canvas, frame, maze, mouse);
    }
}

fn draw_clues(canvas: &mut Canvas, frame: &BoardFrame, maze: &Maze, mouse: Rect) {
    let BoardFrame { view, session, .. } = frame;
    for pos in view.visible() {
        let crowded = pos == maze.cheese() || view.cell(pos).contains(mouse.centre());
        if crowded && view.tile < NUMBERED_TILE - 1.0 {
            // The number would hide the mouse or the cheese.
            continue;
        }
        let status = if session.is_won() { ClueStatus::Open } else { clue_status(maze, session.discoveries(), pos) };
        tiles::draw_clue(canvas, view.cell(pos), maze.clue(pos), status, crowded);
    }
}

/// Two dots on each side that the mouse has crossed.
fn draw_paw_prints(canvas: &mut Canvas, frame: &BoardFrame, maze: &Maze) {
    let mut room = frame.session.position().player();
    let mut crossed = BTreeSet::new();
    for made in frame.session.history().iter().rev().take(MOST_PRINTED_MOVES) {
        crossed.extend(maze.side(room, made.dir().opposite()));
        room = room.step(made.dir().opposite());
    }
    for side in crossed {
        let (first, second) = side.rooms();
        for share in [0.38, 0.62] {
            let at = frame.view.cell_at(point_of(first).toward(point_of(second), share)).centre();
            canvas.disc(at, frame.view.tile * 0.04, ink::FAINT.faded(0.55));
        }
    }
}
