//! The road, and the van that drives along it.

use super::plots::Plot;
use crate::app::geometry::Point;
use crate::campaign::Map;
use crate::library::Address;

const POINTS_A_CURVE: usize = 24;
/// How far from its stop the van is first seen on a map, and the seconds that it then takes.
const APPROACH: (f32, f32) = (280.0, 1.4);

/// Points of a map's road, each with its distance from the start.
struct Road(Vec<(f32, Point)>);

fn distance(a: Point, b: Point) -> f32 {
    (a.x - b.x).hypot(a.y - b.y)
}

impl Road {
    fn of(map: &Map) -> Road {
        let mut road: Vec<(f32, Point)> = Vec::new();
        for curve in &map.road {
            for share in (0..POINTS_A_CURVE).map(|n| n as f32 / POINTS_A_CURVE as f32) {
                let [a, b, c, d] = curve.map(Point::from);
                let middle = b.toward(c, share);
                let point =
                    a.toward(b, share).toward(middle, share).toward(middle.toward(c.toward(d, share), share), share);
                road.push((road.last().map_or(0.0, |&(so_far, last)| so_far + distance(last, point)), point));
            }
        }
        Road(road)
    }

    fn point_at(&self, along: f32) -> Point {
        let next = self.0.partition_point(|&(so_far, _)| so_far < along).clamp(1, self.0.len() - 1);
        let ((before, from), (after, to)) = (self.0[next - 1], self.0[next]);
        from.toward(to, (along - before) / (after - before))
    }

    /// How far along it the van stops for an address.
    fn stop_for(&self, address: Address) -> f32 {
        let kerb = Plot::of(address).kerb;
        let nearest = self.0.iter().min_by(|(_, a), (_, b)| distance(*a, kerb).total_cmp(&distance(*b, kerb)));
        nearest.map_or(0.0, |&(along, _)| along)
    }
}

/// One drive, which may be over. `from` and `to` are distances along the road.
pub struct Van {
    map: &'static Map,
    road: Road,
    from: f32,
    to: f32,
    seconds: f32,
    elapsed: f32,
    /// Whether it gathers speed and brakes.
    eases: bool,
}

impl Van {
    pub fn parked_at(address: Address) -> Van {
        let (map, road) = (address.map(), Road::of(address.map()));
        let stop = road.stop_for(address);
        Van { map, road, from: stop, to: stop, seconds: 0.0, elapsed: 0.0, eases: true }
    }

    pub fn arriving_at(address: Address) -> Van {
        let van = Van::parked_at(address);
        Van { from: van.to - APPROACH.0, seconds: APPROACH.1, ..van }
    }

    pub fn drive_to(&mut self, address: Address, seconds: f32) {
        if address.map() != self.map {
            *self = Van::arriving_at(address);
        } else if self.road.stop_for(address) != self.to {
            (self.from, self.to) = (self.along(), self.road.stop_for(address));
            (self.seconds, self.elapsed, self.eases) = (seconds, 0.0, true);
        }
    }

    /// At an even pace, for an ending.
    pub fn parading(from: Address, to: Address, seconds: f32) -> Van {
        let van = Van::parked_at(from);
        Van { to: van.road.stop_for(to), seconds, eases: false, ..van }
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
        self.road.point_at(self.along()).offset(-7.0, 9.0 - bounce)
    }

    pub fn faces_left(&self) -> bool {
        let road_runs_left = self.road.point_at(self.along() + 4.0).x < self.road.point_at(self.along()).x;
        road_runs_left != (self.is_driving() && self.to < self.from)
    }

    /// How far it has come past an address on this drive. It is negative on the way there.
    pub fn distance_past(&self, address: Address) -> f32 {
        (self.along() - self.road.stop_for(address)) * (self.to - self.from).signum()
    }

    /// Where someone stands who waits just beyond an address, and then follows the van down the road, `gap` behind it.
    pub fn follower(&self, address: Address, gap: f32) -> Point {
        let end = self.road.0.last().map_or(0.0, |&(along, _)| along);
        self.road.point_at((self.road.stop_for(address) + 150.0).min(end).min(self.along() + gap))
    }

    /// Like `follower`, up the road. Someone from another map has followed from the start.
    pub fn escort(&self, address: Address, gap: f32) -> Point {
        let waiting = if address.map() == self.map { self.road.stop_for(address) + 110.0 } else { f32::MIN };
        self.road.point_at(waiting.max(self.along() - gap))
    }

    fn along(&self) -> f32 {
        let share = if self.is_driving() { self.elapsed / self.seconds } else { 1.0 };
        self.from + (self.to - self.from) * if self.eases { share * share * (3.0 - 2.0 * share) } else { share }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ui::drawing::Drawing;
    use crate::grid::Dir;

    #[test]
    fn the_van_keeps_to_the_road_that_is_drawn() {
        for map in Map::all() {
            let (land, [left, top]) = (Drawing::named(&format!("{}/land", map.key)), map.corner);
            let picture = land.rasterise(land.size().x as u32 / 2, land.size().y as u32 / 2, Dir::Up, false).unwrap();
            for (_, point) in Road::of(map).0.iter().filter(|(_, point)| point.x > 0.0) {
                let pixel = picture.pixel((point.x - left) as u32 / 2, (point.y - top) as u32 / 2);
                assert!(pixel.unwrap().red() >= 0xd0, "{point:?} is off the road of the {}", map.key);
            }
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
