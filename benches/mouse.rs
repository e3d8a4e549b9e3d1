//! How long a click and a drag take on the biggest board: `cargo bench --bench mouse`.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use mr_mover::internal::coach::{DragRoutes, Routing, walk};
use mr_mover::internal::grid::{Dir, Grid, Pos};
use mr_mover::internal::level::{Dialect, Ground, Piece, Room, Rules, Tile};
use mr_mover::internal::rules::push::PushState;

const TARGET: Duration = Duration::from_millis(100);
const SIDE: usize = 256;
const ORIGIN: Pos = Pos::new(128, 128);
const RUNS: usize = 15;

/// A room of this ground, with a clearing of floor round one piece.
fn room(ground: impl Fn(Pos) -> Ground, piece: Piece) -> PushState {
    let mut tiles = Grid::from_fn(SIDE, SIDE, |pos| match pos.distance(ORIGIN) {
        0..4 => Tile::FLOOR,
        _ => Tile::FLOOR.with_ground(ground(pos)),
    });
    tiles[ORIGIN] = Tile::FLOOR.with_piece(Some(piece));
    if let Piece::Sofa(other) = piece {
        tiles[ORIGIN.step(other)] = Tile::FLOOR.with_piece(Some(Piece::Sofa(other.opposite())));
    }
    tiles[Pos::new(0, 0)] = Tile::HOME;
    tiles[Pos::new(0, 1)] = Tile::HOME;
    PushState::start(&Room::new(tiles, ORIGIN.step(Dir::Up), Rules::Mover, Dialect::Room).expect("a valid room"))
}

/// Floor, with walls on a sixth of it and `other` on a third.
fn scattered(other: Ground) -> impl Fn(Pos) -> Ground {
    move |pos| match ((u32::from(pos.row) * 7919 + u32::from(pos.col) * 104_729).wrapping_mul(2_654_435_761) >> 16) % 6
    {
        0 => Ground::Wall,
        1 | 2 => other,
        _ => Ground::Floor,
    }
}

/// Every other row is a belt of arrows that runs into another, so that most moves are long or endless.
fn belts(pos: Pos) -> Ground {
    match (pos.row % 2, pos.col) {
        (0, _) | (_, 0) => Ground::Floor,
        (_, 255) => Ground::Arrow(Dir::Left),
        _ => Ground::Arrow(Dir::Right),
    }
}

fn median<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort_unstable();
    times[RUNS / 2]
}

fn main() -> ExitCode {
    let rooms = [
        ("plain", room(scattered(Ground::Floor), Piece::BOX)),
        ("ice", room(scattered(Ground::Ice), Piece::BOX)),
        ("ice and a sofa", room(scattered(Ground::Ice), Piece::Sofa(Dir::Right))),
        ("endless belts", room(belts, Piece::BOX)),
    ];
    println!("{:<18}{:>12}{:>18}{:>14}   median ms", "256×256", "far click", "straight drag", "full drag");
    let mut slowest = Duration::ZERO;
    for (name, state) in rooms {
        let drag = |routing: Routing| median(|| DragRoutes::new(&state, ORIGIN, routing));
        let times = [median(|| walk(&state, Pos::new(0, 0))), drag(Routing::Straight), drag(Routing::Full)];
        let [click, straight, full] = times.map(|time| time.as_secs_f64() * 1000.0);
        println!("{name:<18}{click:>12.1}{straight:>18.1}{full:>14.1}");
        slowest = times.into_iter().fold(slowest, Duration::max);
    }
    println!("all within 100 ms: {}", if slowest <= TARGET { "yes" } else { "NO" });
    ExitCode::from(u8::from(slowest > TARGET))
}
