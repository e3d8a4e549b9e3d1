//! Points and rectangles, in layout units: one unit is one pixel in a 1280×800 window.

use crate::grid::Dir;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub fn offset(self, dx: f32, dy: f32) -> Point {
        Point::new(self.x + dx, self.y + dy)
    }

    pub fn toward(self, other: Point, share: f32) -> Point {
        self.offset((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Point {
        Point { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn around(centre: Point, w: f32, h: f32) -> Rect {
        Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn spanning(a: Point, b: Point) -> Rect {
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        let far = Point::new(self.right().max(other.right()), self.bottom().max(other.bottom()));
        Rect::spanning(Point::new(self.x.min(other.x), self.y.min(other.y)), far)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The point this far outside the middle of one side.
    pub fn middle_of_side(self, side: Dir, outside: f32) -> Point {
        let (rows, cols) = side.delta();
        self.centre().offset(f32::from(cols) * (self.w / 2.0 + outside), f32::from(rows) * (self.h / 2.0 + outside))
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    /// Smaller by `dx` on the left and right and by `dy` above and below; negative amounts grow it.
    pub fn inset(self, dx: f32, dy: f32) -> Rect {
        Rect::around(self.centre(), (self.w - 2.0 * dx).max(0.0), (self.h - 2.0 * dy).max(0.0))
    }

    /// A rectangle with the same centre, no larger than this one.
    pub fn centred(self, w: f32, h: f32) -> Rect {
        Rect::around(self.centre(), w.min(self.w), h.min(self.h))
    }

    pub fn offset(self, dx: f32, dy: f32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    pub fn overlap(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Rect::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0.0),
            (self.bottom().min(other.bottom()) - y).max(0.0),
        )
    }

    /// Takes a strip off the top and returns it. The other three do the same on their sides.
    pub fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Rect {
        let height = height.min(self.h);
        self.h -= height;
        Rect::new(self.x, self.bottom(), self.w, height)
    }

    pub fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Rect {
        let width = width.min(self.w);
        self.w -= width;
        Rect::new(self.right(), self.y, width, self.h)
    }

    /// The `index`th of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let width = (self.w - gap * (count as f32 - 1.0)) / count as f32;
        Rect::new(self.x + index as f32 * (width + gap), self.y, width, self.h)
    }
}
