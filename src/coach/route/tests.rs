use std::cell::Cell;
use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::grid::Grid;
use crate::level::{Board, Dialect, Ground, Piece, Room, Rules, Tile};
use crate::rules::{Step, passage};
use crate::testing::{any_house, any_parcels, any_room, dirs, house, room, seeded};

fn start(board: &Board) -> PushState {
    let Board::Push(room) = board else { panic!("not a room") };
    PushState::start(room)
}

fn at(row: usize, col: usize) -> Pos {
    Pos::new(row, col)
}

fn drop_on(board: &Board, from: Pos, to: Pos, routing: Routing) -> Result<Vec<Dir>, DropFault> {
    let routes = DragRoutes::new(&start(board), from, routing).unwrap();
    routes.place_for(to).map(|place| routes.moves_to(place).unwrap())
}

/// Where a step leaves the piece that was on `place`. `None` if it pushes another.
fn place_after(place: Option<Pos>, state: &PushState, step: &Step) -> Option<Option<Pos>> {
    let Some(push) = step.push else { return Some(place) };
    let place = place?;
    match state.tiles()[place].piece()? {
        _ if step.to == place => Some(Some(push.to)),
        Piece::Sofa(other) if step.to == place.step(other) => Some(Some(place.step(step.dir))),
        Piece::Box(_) | Piece::Sofa(_) => None,
    }
}

/// By trying every move: the fewest that bring the piece to each place, or with no piece the avatar.
fn distances(start: &PushState, origin: Option<Pos>, routing: Routing) -> HashMap<Pos, usize> {
    let mut distances = HashMap::new();
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from([(start.clone(), origin, None, false, 0)]);
    while let Some((state, place, only, is_gone, moves)) = pending.pop_front() {
        distances.entry(place.unwrap_or(state.avatar())).or_insert(moves);
        if is_gone || (origin.is_some() && state.is_won()) {
            continue;
        }
        for step in
            Dir::ALL.into_iter().filter(|&dir| only.is_none_or(|only| only == dir)).flat_map(|dir| state.step(dir))
        {
            let Some(place) = place_after(place, &state, &step) else { continue };
            let only = only.or(step.push.filter(|_| routing == Routing::Straight).map(|_| step.dir));
            let mut next = state.clone();
            next.apply(&step);
            if seen.insert((step.to, place, only, next.is_won())) {
                let is_gone = step.push.is_some_and(|push| push.is_gone());
                pending.push_back((next, place, only, is_gone, moves + 1));
            }
        }
    }
    distances.retain(|&place, _| Some(place) != origin);
    distances
}

#[test]
fn a_box_is_dragged_over_ice_and_into_a_hole() {
    let rink = house("A,B,I,I,U|.,.,.,.,.");
    assert_eq!(drop_on(&rink, at(0, 1), at(0, 4), Routing::Straight), Ok(dirs("r")));
    assert_eq!(drop_on(&rink, at(0, 1), at(0, 2), Routing::Straight), Ok(dirs("r")), "it slides on");
    assert_eq!(drop_on(&rink, at(0, 1), at(1, 3), Routing::Full), Err(DropFault::NoRoute));
}

#[test]
fn a_sofa_is_put_down_by_either_half() {
    let hall = house("A,L1,.,H|.,L1,.,H");
    for to in [at(0, 3), at(1, 3)] {
        assert_eq!(drop_on(&hall, at(1, 1), to, Routing::Full), Ok(dirs("rr")));
    }
    let corridor = house("A,L1,L1,.,H,H,.|X,X,X,X,X,X,X");
    assert_eq!(drop_on(&corridor, at(0, 2), at(0, 4), Routing::Straight), Ok(dirs("rrr")), "onto both homes");
    assert_eq!(drop_on(&corridor, at(0, 1), at(0, 3), Routing::Straight), Ok(dirs("rr")));
}

#[test]
fn a_straight_drag_turns_no_corner() {
    let hall = room("     |@$   |   . |     ", Rules::Mover);
    assert_eq!(drop_on(&hall, at(1, 1), at(2, 3), Routing::Full), Ok(dirs("rrurd")));
    assert_eq!(drop_on(&hall, at(1, 1), at(2, 3), Routing::Straight), Err(DropFault::NotStraight));
    assert_eq!(drop_on(&hall, at(1, 1), at(2, 1), Routing::Straight), Ok(dirs("urd")));
}

#[test]
fn a_dead_corner_is_not_lit_but_a_home_in_a_corner_is() {
    let hall = room("    .| @$  |     |   * ", Rules::Mover);
    let routes = DragRoutes::new(&start(&hall), at(1, 2), Routing::Full).unwrap();
    assert_eq!([at(0, 4), at(0, 1), at(0, 0), at(3, 2)].map(|tile| routes.is_lit(tile)), [true, true, false, false]);
    assert_eq!(routes.place_for(at(3, 2)), Err(DropFault::DeadCorner));
    let cornered = DragRoutes::new(&start(&house("A,B,I|X,X,X|H,X,X")), at(0, 1), Routing::Full).unwrap();
    assert_eq!(cornered.check_any(), Err(DropFault::DeadCorner));
}

#[test]
fn on_the_biggest_board_the_near_places_are_found_and_the_far_ones_named() {
    let mut tiles = Grid::filled(256, 256, Tile::FLOOR);
    tiles[at(9, 9)] = Tile::BOX;
    tiles[at(250, 250)] = Tile::HOME;
    tiles[at(0, 0)] = Tile::FLOOR.with_ground(Ground::Ice);
    let board = Board::Push(Room::new(tiles, at(9, 8), Rules::Mover, Dialect::Room).unwrap());
    let routes = DragRoutes::new(&start(&board), at(9, 9), Routing::Full).unwrap();
    assert_eq!(routes.moves_to(at(30, 30)).map(|moves| moves.len()), Some(44));
    assert_eq!(routes.place_for(at(250, 250)), Err(DropFault::TooFar));
    assert_eq!(walk(&start(&board), at(255, 255)).map(|moves| moves.len()), Some(246 + 247));
}

#[test]
fn a_parcel_is_dragged_round_a_home_and_unpacks_only_where_it_is_put_down() {
    let hall = house(".,.,.,.,.,.|.,.,.,.,.,.|A,BF,H,.,H,.|.,.,.,.,.,.");
    let mut state = start(&hall);
    let steps = play(&mut state, &drop_on(&hall, at(2, 1), at(2, 4), Routing::Full).unwrap());
    assert_eq!((state.facings(), steps.len()), (&[(at(2, 4), Dir::Down)][..], 11));
}

#[test]
fn a_drag_a_run_and_a_click_go_through_the_wardrobes() {
    let flat = house("A,B,*W,X,*W,.,.,H|.,.,.,X,.,.,.,.");
    assert_eq!(drop_on(&flat, at(0, 1), at(0, 7), Routing::Straight), Ok(dirs("rrr")));
    let state = start(&house("A,.,*W,X,*W,.,B,H|.,.,.,X,.,.,.,."));
    assert_eq!(run(&state, Dir::Right), dirs("rr"));
    assert_eq!(ShortestWalks::new(&state).moves_through(&state, at(0, 2)), Some(dirs("rr")));
    assert_eq!(run(&start(&house("*W,A,.,*W|.,B,H,.")), Dir::Right), dirs("r"), "a run does not go round for ever");
}

fn play(state: &mut PushState, moves: &[Dir]) -> Vec<Step> {
    moves.iter().map(|&dir| state.step(dir).inspect(|step| state.apply(step)).unwrap()).collect()
}

/// Whether the mover or his piece passes the wardrobes in one of these steps.
fn passes(state: &PushState, steps: &[Step]) -> bool {
    let paths = steps.iter().flat_map(|step| [passage::of_mover(state, step), passage::of_piece(state, step)]);
    paths.flatten().any(|pos| state.tiles()[pos].is_locked_wardrobe())
}

#[test]
fn walks_are_the_shortest_and_miss_no_tile() {
    let passages = Cell::new(0);
    let outcome = TestRunner::new(seeded(300)).run(&prop_oneof![any_house(), any_parcels()], |board| {
        let state = start(&board);
        let expected = distances(&state, None, Routing::Full);
        for tile in state.tiles().positions() {
            let moves = walk(&state, tile);
            prop_assert_eq!(moves.as_ref().map(Vec::len), expected.get(&tile).copied());
            let mut replay = state.clone();
            let steps = play(&mut replay, moves.as_deref().unwrap_or_default());
            prop_assert!(moves.is_none() || (replay.avatar() == tile && replay.pushes() == 0));
            passages.set(passages.get() + usize::from(passes(&state, &steps)));
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(passages.get() >= 30, "only {passages:?} walks passed the wardrobes");
}

#[test]
fn drags_are_the_shortest_miss_no_place_and_unpack_only_at_the_end() {
    let (passages, unpackings) = (Cell::new(0), Cell::new(0));
    let boards = prop_oneof![3 => any_house(), 1 => any_room(), 8 => any_parcels()];
    let outcome = TestRunner::new(seeded(450)).run(&(boards, any::<bool>()), |(board, is_full)| {
        let state = start(&board);
        let routing = if is_full { Routing::Full } else { Routing::Straight };
        for routes in state.tiles().positions().filter_map(|origin| DragRoutes::new(&state, origin, routing)) {
            let expected = distances(&state, Some(routes.origin()), routing);
            for target in state.tiles().positions() {
                let moves = routes.moves_to(target);
                prop_assert_eq!(moves.as_ref().map(Vec::len), expected.get(&target).copied());
                let Some(moves) = moves else { continue };
                let (mut replay, mut place, mut steps) = (state.clone(), Some(routes.origin()), Vec::new());
                for dir in moves {
                    prop_assert!(replay.facings().is_empty());
                    place = place_after(place, &replay, &replay.step(dir).unwrap()).unwrap();
                    steps.extend(play(&mut replay, &[dir]));
                }
                prop_assert_eq!(place, Some(target));
                passages.set(passages.get() + usize::from(passes(&state, &steps)));
                unpackings.set(unpackings.get() + replay.facings().len());
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(passages.get() >= 20 && unpackings.get() >= 50, "only {passages:?} passages and {unpackings:?} unpackings");
}

/// By trying every move: the fewest pushes, and with those the fewest moves, that bring the piece to each place.
fn fewest_pushes(start: &PushState, origin: Pos) -> HashMap<Pos, (usize, usize)> {
    let (mut best, mut seen) = (HashMap::new(), HashSet::new());
    let mut pending = vec![((0, 0), start.clone(), origin, false)];
    while let Some(cheapest) = (0..pending.len()).min_by_key(|&index| pending[index].0) {
        let ((pushes, moves), state, place, is_gone) = pending.swap_remove(cheapest);
        best.entry(place).or_insert((pushes, moves));
        if is_gone || state.is_won() || !seen.insert((state.avatar(), place)) {
            continue;
        }
        for step in Dir::ALL.into_iter().flat_map(|dir| state.step(dir)) {
            let Some(Some(place)) = place_after(Some(place), &state, &step) else { continue };
            let mut next = state.clone();
            next.apply(&step);
            let cost = (pushes + usize::from(step.push.is_some()), moves + 1);
            pending.push((cost, next, place, step.push.is_some_and(|push| push.is_gone())));
        }
    }
    best.remove(&origin);
    best
}

#[test]
fn a_drag_that_aims_at_pushes_takes_the_fewest_and_then_the_fewest_moves() {
    let (checked, savings) = (Cell::new(0), Cell::new(0));
    // One push takes the box left, but the mover has a long way round to make it.
    let detour = room("#####   #|##  $    |##  @### |## ##### |## ##### |## ##### |.        ", Rules::Classic);
    let boards = prop_oneof![1 => Just(detour), 10 => any_house(), 10 => any_room()];
    let outcome = TestRunner::new(seeded(250)).run(&boards, |board| {
        let state = start(&board);
        let routes_of = |origin, routing| DragRoutes::new(&state, origin, routing);
        for routes in state.tiles().positions().filter_map(|origin| routes_of(origin, Routing::FewestPushes)) {
            let by_moves = routes_of(routes.origin(), Routing::Full).unwrap();
            for (target, expected) in fewest_pushes(&state, routes.origin()) {
                let counts = |routes: &DragRoutes| {
                    let steps = play(&mut state.clone(), &routes.moves_to(target).unwrap());
                    (steps.iter().filter(|step| step.push.is_some()).count(), steps.len())
                };
                prop_assert_eq!(counts(&routes), expected);
                checked.set(checked.get() + 1);
                savings.set(savings.get() + usize::from(counts(&by_moves).0 > expected.0));
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(checked.get() >= 300 && savings.get() >= 3, "only {checked:?} routes, {savings:?} with fewer pushes");
}
