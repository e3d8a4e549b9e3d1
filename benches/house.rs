//! The solver on rooms with ice, arrows, holes, sofas and parcels:
//! `cargo bench --bench house [-- [par|hardest|parcels|houses|limits] [ROOMS]]`.
//!
//! `par` proves the fewest moves of seeded random rooms with 16 to 50 floor tiles and two to four pieces.
//! `hardest` does so for the top of that range alone: open rooms with 36 to 50 floor tiles and four pieces.
//! `parcels` does so for rooms with 16 to 40 floor tiles, whose two to four pieces include parcels.
//! Many random rooms are plainly impossible, which would flatter the figures, so those that can be won are also shown
//! alone. ROOMS is how many of those each row has.
//! `houses` joins two or three generated rooms with parcels by doorways, and asks for a first solution, as a hint does:
//! at the start, and after half of that solution and 30 random keys.
//! `limits` gives rooms that are far too large a time limit, and shows how well it is kept.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use mr_mover::internal::cancel::Cancel;
use mr_mover::internal::generate::{Kind, Recipe, generate};
use mr_mover::internal::grid::{Dir, Grid, Pos};
use mr_mover::internal::level::{Board, Dialect, Ground, Label, Level, Mark, Piece, Room, Rules, Tile};
use mr_mover::internal::rules::Position;
use mr_mover::internal::solve::{Aim, Answer, Limits, solve};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// How much of each element a family of rooms has. Ground is in tiles per hundred.
#[derive(Clone, Copy)]
struct Furnishing {
    name: &'static str,
    ice: usize,
    arrows: usize,
    holes: usize,
    sofas: usize,
    /// Those of the first boxes.
    labels: &'static [Label],
}

const BARE: Furnishing = Furnishing { name: "", ice: 0, arrows: 0, holes: 0, sofas: 0, labels: &[] };

const FAMILIES: [Furnishing; 6] = [
    Furnishing { name: "a little ice", ice: 10, ..BARE },
    Furnishing { name: "much ice", ice: 50, ..BARE },
    Furnishing { name: "arrows", arrows: 12, ..BARE },
    Furnishing { name: "holes", holes: 2, ..BARE },
    Furnishing { name: "sofas", sofas: 2, ..BARE },
    Furnishing { name: "everything", ice: 20, arrows: 6, holes: 1, sofas: 1, ..BARE },
];

const WITH_PARCELS: [Furnishing; 6] = [
    Furnishing { name: "wardrobes", labels: &[Label::Wardrobe; 2], ..BARE },
    Furnishing { name: "rugs", holes: 1, labels: &[Label::Rug; 2], ..BARE },
    Furnishing { name: "fridges", labels: &[Label::Fridge; 2], ..BARE },
    Furnishing { name: "treadmills", labels: &[Label::Treadmill; 2], ..BARE },
    Furnishing { name: "every label", labels: &[Label::Rug, Label::Fridge, Label::Treadmill, Label::Wardrobe], ..BARE },
    Furnishing {
        name: "doors and more",
        ice: 20,
        arrows: 6,
        holes: 1,
        labels: &[Label::Wardrobe, Label::Wardrobe, Label::Treadmill],
        ..BARE
    },
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wants = |group: &str| args.first().is_none_or(|only| only == group);
    let rooms = |usual: usize| args.get(1).map_or(usual, |arg| arg.parse().expect("ROOMS is a number")).max(1);
    if wants("par") {
        pars(&FAMILIES, 16..=50, 2..=4, rooms(100));
    }
    if wants("hardest") {
        pars(&FAMILIES, 36..=50, 4..=4, rooms(30));
    }
    if wants("parcels") {
        pars(&WITH_PARCELS, 16..=40, 2..=4, rooms(200));
    }
    if wants("houses") {
        houses(rooms(50));
    }
    if wants("limits") {
        limits();
    }
}

/// Draws rooms of each family, under each rule that it has, until `wanted` of them can be won.
fn pars(families: &[Furnishing], floors: RangeInclusive<usize>, pieces: RangeInclusive<usize>, wanted: usize) {
    println!("{floors:?} floor tiles, {pieces:?} pieces");
    print_heading();
    let mut all: Vec<(Answer, Duration)> = Vec::new();
    for (seed, &family) in (0..).zip(families) {
        for rules in
            [Rules::Mover, Rules::Classic].into_iter().filter(|rules| rules.has_lock() || family.labels.is_empty())
        {
            let rng = &mut Pcg32::new(seed, 0);
            let first = all.len();
            let mut won = 0;
            while won < wanted {
                let floor = floors.start() + below(rng, floors.clone().count());
                let pieces = pieces.start() + below(rng, pieces.clone().count());
                let height = floor.isqrt() - below(rng, 2);
                let width = (floor + below(rng, floor / 4)).div_ceil(height);
                // The size is kept while the parts are placed again, or crowded rooms would be rare.
                let mut tries = (0..1000).map(|_| random_room(rng, (width, height), floor, pieces, family, rules));
                let Some(position) = tries.find_map(|position| position) else { continue };
                let (answer, time) = timed(&position, Aim::Fewest, Duration::from_secs(10));
                won += usize::from(is_solved(&answer));
                all.push((answer, time));
            }
            let name = format!("{}, {}, won", family.name, rules.key());
            print_row(&name, all[first..].iter().filter(|(answer, _)| is_solved(answer)));
        }
    }
    print_row("all that can be won", all.iter().filter(|(answer, _)| is_solved(answer)));
    print_row("all", all.iter());
}

fn houses(wanted: usize) {
    let chamber =
        |seed| match generate(&Recipe::Graded { kind: Kind::Parcels, difficulty: 2, seed }, &Cancel::default()) {
            Ok(Level { board: Board::Push(room), .. }) => room,
            other => panic!("{other:?}"),
        };
    let chambers = Vec::from_iter((0..16).map(chamber));
    print_heading();
    for count in [2, 3] {
        let rng = &mut Pcg32::new(count, 2);
        let (mut starts, mut strays) = (Vec::new(), Vec::new());
        while starts.len() < wanted {
            let chosen = Vec::from_iter((0..count).map(|_| &chambers[below(rng, chambers.len())]));
            let Some(mut position) = joined(&chosen, rng) else { continue };
            let (answer, time) = timed(&position, Aim::First, Duration::from_secs(3));
            if let Answer::Solved { moves, .. } = &answer {
                let keys = moves[..moves.len() / 2].iter().copied().chain((0..30).map(|_| Dir::ALL[below(rng, 4)]));
                keys.for_each(|dir| _ = position.play(dir));
                strays.push(timed(&position, Aim::First, Duration::from_secs(3)));
            }
            starts.extend(Some((answer, time)).filter(|(answer, _)| *answer != Answer::Impossible));
        }
        print_row(&format!("{count} chambers, at the start"), starts.iter());
        print_row(&format!("{count} chambers, astray"), strays.iter());
    }
}

/// The rooms in a row, with the first one's avatar. `None` if a doorway leads nowhere, or there are three wardrobes.
fn joined(chambers: &[&Room], rng: &mut Pcg32) -> Option<Position> {
    let width = 1 + chambers.iter().map(|room| room.tiles().width() - 1).sum::<usize>();
    let height = chambers.iter().map(|room| room.tiles().height()).max()?;
    let mut tiles = Grid::filled(width, height, Tile::WALL);
    let mut left = 0;
    for room in chambers {
        let inside = room.inside();
        for (pos, &tile) in room.tiles().iter().filter(|&(pos, _)| inside[pos]) {
            tiles[Pos::new(pos.row.into(), left + usize::from(pos.col))] = tile;
        }
        if left > 0 {
            let doorway = Pos::new(below(rng, height), left);
            [Dir::Left, Dir::Right].iter().all(|&dir| tiles[doorway.step(dir)] == Tile::FLOOR).then_some(())?;
            tiles[doorway] = Tile::FLOOR;
        }
        left += room.tiles().width() - 1;
    }
    Some(Position::start(&Board::Push(Room::new(tiles, chambers[0].avatar(), Rules::Mover, Dialect::Room).ok()?)))
}

fn limits() {
    let limit = Duration::from_secs(3);
    println!("{:<44}{:>12}{:>16}{:>10}", "", "answer", "ms of 3000", "peak MB");
    let short = [(10, 6), (12, 9), (16, 12), (64, 30), (256, 4), (256, 200)].map(|room| (room, Aim::Short));
    let fewest = [(16, 12), (256, 4)].map(|room| (room, Aim::Fewest));
    let with_parcels = [(12, 9), (40, 6), (256, 4)].map(|room| ((room, Aim::Fewest), WITH_PARCELS[5]));
    let with_ice = short.into_iter().chain(fewest).map(|task| (task, FAMILIES[0]));
    for (((side, pieces), aim), family) in with_ice.chain(with_parcels) {
        let rng = &mut Pcg32::new(side as u64, 1);
        let mut rooms = std::iter::repeat_with(|| {
            let position = random_room(rng, (side, side), side * side, pieces, family, Rules::Classic)?;
            Some(timed(&position, aim, limit)).filter(|(answer, _)| *answer != Answer::Impossible)
        });
        let (answer, time) = rooms.find_map(|outcome| outcome).expect("the rooms never run out");
        let name = format!("{side}x{side}, {pieces} boxes, {}, {aim:?}", family.name);
        let answer = match answer {
            Answer::Solved { moves, .. } => format!("{} moves", moves.len()),
            Answer::Impossible | Answer::Unknown => "unknown".to_owned(),
        };
        println!("{name:<44}{answer:>12}{:>16}{:>10}", time.as_millis(), peak_megabytes().unwrap_or_default());
    }
}

/// The most memory that the process has held. Only Linux tells.
fn peak_megabytes() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some((kilobytes.parse::<usize>().ok()? >> 10).to_string())
}

fn timed(position: &Position, aim: Aim, limit: Duration) -> (Answer, Duration) {
    let began = Instant::now();
    let answer = solve(position, aim, &Limits::time(limit));
    let time = began.elapsed();
    if let Answer::Solved { moves, .. } = &answer {
        assert!(position.winning_lurd(moves).is_some(), "a solution does not replay in {position:?}");
    }
    (answer, time)
}

fn is_solved(answer: &Answer) -> bool {
    matches!(answer, Answer::Solved { .. })
}

fn print_heading() {
    println!("{:<28}{:>7}{:>9}{:>11}{:>9}{:>10}", "", "rooms", "unknown", "median ms", "99% ms", "worst ms");
}

fn print_row<'a>(name: &str, outcomes: impl Iterator<Item = &'a (Answer, Duration)> + Clone) {
    let unknown = outcomes.clone().filter(|(answer, _)| *answer == Answer::Unknown).count();
    let mut times: Vec<f64> = outcomes.map(|(_, time)| time.as_secs_f64() * 1000.0).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    println!("{name:<28}{:>7}{unknown:>9}{median:>11.2}{high:>9.1}{worst:>10.1}", times.len());
}

fn below(rng: &mut Pcg32, limit: usize) -> usize {
    rng.next_u32() as usize % limit
}

/// A room with everything placed at random, but no piece against the edge. `None` if two things met on one tile.
fn random_room(
    rng: &mut Pcg32,
    (width, height): (usize, usize),
    floor: usize,
    pieces: usize,
    family: Furnishing,
    rules: Rules,
) -> Option<Position> {
    let mut tiles = Grid::from_fn(width, height, |_| match below(rng, 100) {
        n if n < family.ice => Tile::FLOOR.with_ground(Ground::Ice),
        n if n < family.ice + family.arrows => Tile::FLOOR.with_ground(Ground::Arrow(Dir::ALL[below(rng, 4)])),
        _ => Tile::FLOOR,
    });
    let mut place =
        |margin: usize| Pos::new(margin + below(rng, height - 2 * margin), margin + below(rng, width - 2 * margin));
    let mut walls = width * height - floor;
    while walls > 0 {
        walls -= usize::from(std::mem::replace(&mut tiles[place(0)], Tile::WALL) != Tile::WALL);
    }
    for n in 0..pieces {
        let from = place(1);
        let to = place(0);
        let halves = match [Dir::Right, Dir::Down][from.distance(to) % 2] {
            dir if n < family.sofas.min(pieces / 2) => {
                vec![(from, to, Piece::Sofa(dir)), (from.step(dir), to.step(dir), Piece::Sofa(dir.opposite()))]
            }
            _ => vec![(from, to, Piece::Box(family.labels.get(n).copied()))],
        };
        let mark = if pieces - n <= family.holes { Mark::Hole } else { Mark::Home };
        for (from, to, piece) in halves {
            tiles[from] = tiles.get(from).filter(|tile| tile.is_free() && !tile.is_home())?.with_piece(Some(piece));
            tiles[to] = tiles.get(to).filter(|tile| tile.is_free() && !tile.is_home())?.with_mark(Some(mark));
        }
    }
    let room = Room::new(tiles, place(0), rules, Dialect::Room).ok().filter(|room| !room.is_plain())?;
    Some(Position::start(&Board::Push(room)))
}
