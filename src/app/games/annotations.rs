//! Drawing the coach's pictures over a board.

use super::maze;
use crate::app::board::{Viewport, marks};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::ink;
use crate::coach::Annotation;

pub fn draw_annotation(canvas: &mut Canvas, view: &Viewport, annotation: &Annotation) {
    match *annotation {
        Annotation::Fault(pos) => marks::fault(canvas, view, pos, ink::TROUBLE),
        Annotation::WrongMove(pos, dir) => {
            marks::ring(canvas, view, pos, ink::TROUBLE);
            marks::chevron(canvas, view, pos, dir, ink::TROUBLE);
        }
        Annotation::Subject(pos) => marks::ring(canvas, view, pos, ink::HINT),
        Annotation::Side(side) => maze::tiles::highlight_side(canvas, view, side, ink::HINT.faded(0.6)),
        Annotation::Destination(pos) => marks::destination(canvas, view, pos, ink::HINT),
        Annotation::Route(ref path) => marks::route(canvas, view, path, ink::HINT),
    }
}
