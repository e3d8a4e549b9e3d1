//! The road, and the van that drives along it.

use std::sync::LazyLock;

use super::plots::Plot;
use crate::app::geometry::Point;
use crate::library::Address;

/// The middle of the road in `map/land.svg`, from beyond the cottage to the manor, as cubic Bézier curves.
const CURVES: [[(f32, f32); 4]; 11] = [
    [(-480.0, 566.0), (-320.0, 602.0), (-140.0, 520.0), (-20.0, 556.0)],
    [(-20.0, 556.0), (60.0, 580.0), (110.0, 566.0), (170.0, 556.0)],
    [(170.0, 556.0), (230.0, 546.0), (320.0, 526.0), (420.0, 538.0)],
    [(420.0, 538.0), (520.0, 550.0), (600.0, 568.0), (700.0, 556.0)],
    [(700.0, 556.0), (800.0, 544.0), (880.0, 534.0), (1000.0, 546.0)],
    [(1000.0, 546.0), (1120.0, 558.0), (1230.0, 540.0), (1228.0, 440.0)],
    [(1228.0, 440.0), (1226.0, 340.0), (1150.0, 330.0), (1050.0, 334.0)],
    [(1050.0, 334.0), (950.0, 338.0), (880.0, 336.0), (760.0, 318.0)],
    [(760.0, 318.0), (640.0, 300.0), (600.0, 316.0), (500.0, 330.0)],
    [(500.0, 330.0), (400.0, 344.0), (330.0, 330.0), (270.0, 304.0)],
    [(270.0, 304.0), (210.0, 278.0), (200.0, 284.0), (140.0, 286.0)],
];
const POINTS_A_CURVE: usize = 24;

/// Points of the road, each with its distance from the start.
static ROAD: LazyLock<Vec<(f32, Point)>> = LazyLock::new(|| {
    let mut road: Vec<(f32, Point)> = Vec::new();
    for curve in CURVES {
        for share in (0..POINTS_A_CURVE).map(|n| n as f32 / POINTS_A_CURVE as f32) {
            let [a, b, c, d] = curve.map(|(x, y)| Point::new(x, y));
            let middle = b.toward(c, share);
            let point =
                a.toward(b, share).toward(middle, share).toward(middle.toward(c.toward(d, share), share), share);
            road.push((road.last().map_or(0.0, |&(so_far, last)| so_far + distance(last, point)), point));
        }
    }
    road
});

fn distance(a: Point, b: Point) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}

fn point_at(along: f32) -> Point {
    let next = ROAD.partition_point(|&(so_far, _)| so_far < along).clamp(1, ROAD.len() - 1);
    let ((before, from), (after, to)) = (ROAD[next - 1], ROAD[next]);
    from.toward(to, (along - before) / (after - before))
}

/// How far along the road the van stops for an address.
fn stop_for(address: Address) -> f32 {
    let kerb = Plot::of(address).kerb;
    let nearest = ROAD.iter().min_by(|(_, a), (_, b)| distance(*a, kerb).total_cmp(&distance(*b, kerb)));
    nearest.map_or(0.0, |&(along, _)| along)
}

/// One drive, which may be over. `from` and `to` are distances along the road.
pub struct Van {
    from: f32,
    to: f32,
    seconds: f32,
    elapsed: f32,
    /// Whether it gathers speed and brakes.
    eases: bool,
}

impl Van {
    pub fn parked_at(address: Address) -> Van {
        Van { from: stop_for(address), to: stop_for(address), seconds: 0.0, elapsed: 0.0, eases: true }
    }

    /// On its way into town.
    pub fn arriving() -> Van {
        Van { from: 280.0, to: stop_for(Address::at(0)), seconds: 1.4, elapsed: 0.0, eases: true }
    }

    pub fn drive_to(&mut self, address: Address, seconds: f32) {
        if stop_for(address) != self.to {
            *self = Van { from: self.along(), to: stop_for(address), seconds, elapsed: 0.0, eases: true };
        }
    }

    pub fn at_an_even_pace(self) -> Van {
        Van { eases: false, ..self }
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.elapsed = (self.elapsed + elapsed).min(self.seconds);
    }

    pub fn is_driving(&self) -> bool {
        self.elapsed < self.seconds
    }

    /// Where its wheels are. It bounces a little as it goes.
    pub fn place(&self) -> Point {
        let bounce = if self.is_driving() { (self.elapsed * 22.0).sin().abs() * 1.5 } else { 0.0 };
        point_at(self.along()).offset(-7.0, 9.0 - bounce)
    }

    pub fn faces_left(&self) -> bool {
        let road_runs_left = point_at(self.along() + 4.0).x < point_at(self.along()).x;
        road_runs_left != (self.is_driving() && self.to < self.from)
    }

    /// How far it has come past an address on this drive. It is negative on the way there.
    pub fn distance_past(&self, address: Address) -> f32 {
        (self.along() - stop_for(address)) * (self.to - self.from).signum()
    }

    /// Where someone stands who waits just beyond an address, and then follows the van down the road, `gap` behind it.
    pub fn follower(&self, address: Address, gap: f32) -> Point {
        let end = ROAD.last().map_or(0.0, |&(along, _)| along);
        point_at((stop_for(address) + 150.0).min(end).min(self.along() + gap))
    }

    fn along(&self) -> f32 {
        let share = if self.is_driving() { self.elapsed / self.seconds } else { 1.0 };
        self.from + (self.to - self.from) * if self.eases { share * share * (3.0 - 2.0 * share) } else { share }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::scenes::town::plots::LAND_CORNER;
    use crate::app::ui::drawing::Drawing;
    use crate::grid::Dir;

    #[test]
    fn the_van_keeps_to_the_road_that_is_drawn() {
        let land = Drawing::named("map/land");
        let picture = land.rasterise(land.size().x as u32 / 2, land.size().y as u32 / 2, Dir::Up, false).unwrap();
        for (_, point) in ROAD.iter().filter(|(_, point)| point.x > 0.0) {
            let pixel = picture.pixel((point.x - LAND_CORNER.x) as u32 / 2, (point.y - LAND_CORNER.y) as u32 / 2);
            assert!(pixel.unwrap().red() >= 0xd0, "{point:?} is off the road");
        }
    }

    #[test]
    fn a_change_of_mind_turns_the_van_round_where_it_is() {
        let mut van = Van::parked_at(Address::at(0));
        van.drive_to(Address::at(3), 1.0);
        van.advance(0.5);
        let midway = van.place();
        assert!(!van.faces_left());
        van.drive_to(Address::at(0), 1.0);
        assert!(van.faces_left() && distance(van.place(), midway) < 2.0);
        van.advance(1.0);
        assert_eq!((van.is_driving(), van.place()), (false, Van::parked_at(Address::at(0)).place()));
    }
}
