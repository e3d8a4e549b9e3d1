mod claims;
mod listing;
mod nudges;
mod parcels;
mod reasons;
mod reverse;
mod survey;

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;

use super::plan::Plan;
use super::*;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Maze, Rules, Side, Tile};
use crate::rules::push::PushState;
use crate::rules::{Position, Step, clues, maze::shortest_route};
use crate::session::{Session, SideMark};
use crate::solve::{Aim, Answer, Limits, WayBack, solve};
use crate::testing::{
    any_dirs, any_house, any_maze, any_parcels, any_room, any_warp, dirs, house, maze, played, room, seeded, side,
};

fn after(board: &Board, moves: &[Dir]) -> Position {
    let mut position = Position::start(board);
    moves.iter().for_each(|&dir| _ = position.play(dir));
    position
}

fn pushing(position: Position) -> PushState {
    let Position::Push(state) = position else { panic!("not a room") };
    state
}

#[test]
fn a_search_that_gave_up_is_no_loss() {
    let limits = Limits::default();
    limits.cancel.cancel();
    let position = Position::start(&room("@      | $ $ $ |       | . . . |       ", Rules::Classic));
    assert_eq!(outlook(&position, None, &limits), Outlook::Unknown);
    assert!(matches!(outlook(&position, None, &Limits::default()), Outlook::Winnable(_)));
}

#[test]
fn a_plan_survives_walking_about_but_not_another_push() {
    let board = room("     |@$  .|     ", Rules::Mover);
    let plan = Plan::new(&Position::start(&board), &dirs("rrr"));
    assert_eq!(plan.moves_from(&after(&board, &dirs("ru"))), Some(dirs("drr")));
    assert_eq!(plan.moves_from(&after(&board, &dirs("urd"))), None);
    assert_eq!(plan.moves_from(&Position::start(&room("     |@$  .|     ", Rules::Classic))), None);
    assert_eq!(Plan::new(&Position::start(&board), &dirs("rr")).moves_from(&Position::start(&board)), None);
}

#[test]
fn the_ladder_tells_a_little_more_each_time() {
    let position = Position::start(&room("@    | $  .| $  .", Rules::Mover));
    let hint = hint(&position, &dirs("drrrllldrrr"), Some("Which first?"), &Limits::default());
    assert_eq!(hint.moves, dirs("drrr"));
    assert_eq!(hint.rungs.iter().map(|rung| rung.picture.len()).collect::<Vec<_>>(), [0, 0, 1, 3]);
    assert_eq!(hint.rungs[1].saying, Saying::LevelNudge("Which first?".to_owned()));
    assert_eq!(hint.rungs[3].picture[1], Annotation::Destination(Pos::new(1, 4).into()));
}

#[test]
fn a_hint_follows_a_box_over_ice_and_a_sofa_by_either_half() {
    let route = |board: Board, moves: &str| {
        let mut hint = hint(&Position::start(&board), &dirs(moves), None, &Limits::default());
        (hint.moves.len(), hint.rungs.pop().unwrap().picture.pop().unwrap())
    };
    let along =
        |tiles: &[(usize, usize)]| Annotation::Route(tiles.iter().map(|&(row, col)| Pos::new(row, col)).collect());
    assert_eq!(route(house("A,B,I,v|X,X,X,H"), "r"), (1, along(&[(0, 1), (0, 2), (0, 3), (1, 3)])));
    assert_eq!(route(house("X,X,X,X|A,L1, , |X,L1, ,H|X,X,X,H"), "r"), (1, along(&[(1, 1), (1, 2)])));
}

#[test]
fn a_nudge_is_worked_out_where_the_level_has_none() {
    let nudge = |board: Board| {
        let position = Position::start(&board);
        let Outlook::Winnable(moves) = outlook(&position, None, &Limits::default()) else { panic!("lost") };
        let rung = hint(&position, &moves, None, &Limits::default()).rungs.remove(1);
        (rung.saying, rung.picture.iter().flat_map(Annotation::tiles).next().map(|pos| (pos.row, pos.col)))
    };
    let last = nudge(room("#.####|#    #| .$$ #|#@   #", Rules::Mover));
    assert_eq!(last, (Nudge::HomeIsLast.into(), Some((2, 1))));
    let away = nudge(room("###   |.@$   |###   ", Rules::Classic));
    assert_eq!(away, (Nudge::BoxMovesAway { homes: 1 }.into(), Some((1, 2))));
    assert_eq!(nudge(room("    ##|@$ * .|    ##", Rules::Classic)).0, Nudge::BoxLeavesHome.into());
    assert_eq!(nudge(house("I,I,I,IH|IA,I,IB,IB|I, ,IH, ")).0, Nudge::Stopper { has_ice: true }.into());
    assert_eq!(
        nudge(house(" , ,X, , ,H|X,X,X, ,B, | , ,B,A, ,X|X, ,H,<, ,X")).0,
        Nudge::Stopper { has_ice: false }.into()
    );
}

/// The fewest moves to each tile that one box can reach, by trying every move.
fn box_distances(start: &PushState, origin: Pos) -> HashMap<Pos, usize> {
    let mut distances = HashMap::new();
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from([(Position::Push(start.clone()), origin, 0)]);
    while let Some((position, at, moves)) = pending.pop_front() {
        distances.entry(at).or_insert(moves);
        for step in Dir::ALL.into_iter().filter_map(|dir| position.step(dir).ok()) {
            let next_at = step.push.map_or(at, |push| push.to);
            if (step.push.is_none() || step.to == at) && seen.insert((step.to, next_at)) {
                let mut next = position.clone();
                next.apply(&step);
                pending.push_back((next, next_at, moves + 1));
            }
        }
    }
    distances.remove(&origin);
    distances
}

#[test]
fn a_route_goes_round_a_home_that_would_lock_or_win() {
    for rules in [Rules::Mover, Rules::Classic] {
        let state = pushing(Position::start(&room("@$.  ", rules)));
        let routes = BoxRoutes::new(&state, Pos::new(0, 1));
        assert!(routes.reaches(Pos::new(0, 2)) && !routes.reaches(Pos::new(0, 3)));
    }
}

#[test]
fn walks_and_runs_push_nothing() {
    let state = pushing(Position::start(&room("@ .$ |     ", Rules::Mover)));
    assert_eq!((run(&state, Dir::Right), run(&state, Dir::Up)), (dirs("rr"), vec![]));
    assert_eq!(walk(&state, Pos::new(0, 4)), Some(dirs("rrdrru")));
    assert_eq!([Pos::new(0, 3), Pos::new(9, 9)].map(|to| walk(&state, to)), [None, None]);
}

#[test]
fn a_box_crosses_the_biggest_board() {
    let mut tiles = Grid::filled(256, 256, Tile::FLOOR);
    tiles[Pos::new(1, 1)] = Tile::BOX;
    tiles[Pos::new(255, 255)] = Tile::HOME;
    let room = crate::level::Room::new(tiles, Pos::new(1, 0), Rules::Mover, crate::level::Dialect::Room).unwrap();
    let moves = BoxRoutes::new(&PushState::start(&room), Pos::new(1, 1)).moves_to(Pos::new(255, 255)).unwrap();
    assert_eq!(Position::start(&Board::Push(room)).winning_lurd(&moves).map(|lurd| lurd.len()), Some(2 * 254 + 2));
}

fn follow_maze_hints(session: &mut Session) {
    for _ in 0..200 {
        let hint = maze_hint(session, &Limits::default());
        hint.moves.into_iter().for_each(|dir| _ = session.play(dir));
    }
}

fn maze_of(board: &Board) -> &Maze {
    let Board::Maze(maze) = board else { panic!("not a maze") };
    maze
}

#[test]
fn a_clue_hint_names_its_numbers_and_doubts_a_wrong_mark() {
    let mut session = played(maze(3, true, "b2|b3"), "");
    session.set_mark(side("a1|a2"), Some(SideMark::Wall));
    let hint = maze_hint(&session, &Limits::default());
    let sayings: Vec<Saying> = hint.rungs[1..4].iter().map(|rung| rung.saying.clone()).collect();
    let (room, wrong) = (Pos::new(0, 0), MazeAdvice::WrongMark(side("a1|a2")));
    let expected = [wrong, MazeAdvice::LookAt(room), MazeAdvice::HasItsWalls { room, number: 0, sides: 2 }];
    assert_eq!(sayings, expected.map(Saying::from));
    assert_eq!(hint.moves, dirs("r"));
}

#[test]
fn a_clue_hint_goes_one_number_at_a_time_from_the_simplest() {
    let session = played(maze(3, true, "a1|a2 a2|a3 b2|c2"), "");
    let hint = maze_hint(&session, &Limits::default());
    let subjects =
        |rung: &super::rung::Rung| rung.picture.iter().filter(|it| matches!(it, Annotation::Subject(_))).count();
    assert!(hint.rungs.iter().all(|rung| subjects(rung) <= 1));
    assert_eq!(hint.rungs[2].saying, MazeAdvice::HasItsWalls { room: Pos::new(1, 0), number: 0, sides: 3 }.into());
    assert_eq!([1, 2].map(|rung| hint.rungs[rung].role.is_help()), [false, true], "where to look is free");
    assert_eq!(hint.moves, dirs("d"));
}

#[test]
fn a_rewind_needs_no_search_for_moves_that_follow_a_known_solution() {
    let first = Position::start(&room("      |@$   .| $   .|      ", Rules::Classic));
    let plan = std::sync::Arc::new(Plan::new(&first, &dirs("rrrrlllldrrrr")));
    // A cancelled search answers nothing.
    let back = |moves: &str, plans: &[_]| {
        let known =
            |position: &Position| plans.iter().any(|plan: &std::sync::Arc<Plan>| plan.moves_from(position).is_some());
        let limits = Limits::default();
        limits.cancel.cancel();
        crate::solve::find_way_back(&first, &dirs(moves), |position| known(position).then_some(true), &limits)
    };
    assert_eq!(back("rrdru", std::slice::from_ref(&plan)), WayBack::Mistake(4));
    assert_eq!(back("rrdru", &[]), WayBack::LostBy(4));
    assert_eq!(back("rrurdldru", std::slice::from_ref(&plan)), WayBack::LastSafe(4));
    assert_eq!(way_back(&first, &dirs("rrdrurr"), &[plan], &Limits::default()), WayBack::Mistake(4));
}

#[test]
fn clue_mazes_with_the_same_numbers_get_the_same_hints() {
    let mut twins = ["b2|b3 c2|c3", "b2|c2 b3|c3"].map(|walls| played(maze(3, true, walls), ""));
    let mut steps = 0;
    while twins[0].full_history() == twins[1].full_history() {
        let [first, second] = twins.each_ref().map(|twin| maze_hint(twin, &Limits::default()));
        assert_eq!(first, second);
        twins.iter_mut().for_each(|twin| first.moves.iter().for_each(|&dir| _ = twin.play(dir)));
        steps += 1;
    }
    assert!(steps > 1);
}

#[test]
fn a_number_is_compared_with_marks_and_found_walls() {
    let board = maze(3, true, "a1|a2");
    let status = |session: &Session, col| clue_status(maze_of(&board), session.discoveries(), Pos::new(0, col));
    let mut session = played(board.clone(), "");
    assert_eq!((status(&session, 0), status(&session, 2)), (ClueStatus::Open, ClueStatus::Open));
    ["a1|a2", "a1|b1"].into_iter().for_each(|name| session.set_mark(side(name), Some(SideMark::Open)));
    assert_eq!(status(&session, 0), ClueStatus::Contradicts);
    assert!(session.play(Dir::Right).is_err());
    assert_eq!(status(&session, 0), ClueStatus::Agrees);
    session.set_mark(side("a2|a3"), Some(SideMark::Wall));
    assert_eq!((status(&session, 1), status(&session, 2)), (ClueStatus::Contradicts, ClueStatus::Contradicts));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_alone_win_and_only_lost_games_are_called_lost(
        board in prop_oneof![any_room(), any_house(), any_parcels(), any_warp()],
        first_moves in any_dirs(6),
        stroll in any_dirs(3),
    ) {
        let mut position = after(&board, &first_moves);
        let limits = Limits::default();
        let mut plan: Option<Plan> = None;
        for _ in 0..500 {
            match outlook(&position, plan.as_ref(), &limits) {
                Outlook::Winnable(_) if position.is_won() => break,
                Outlook::Winnable(moves) => {
                    prop_assert!(position.winning_lurd(&moves).is_some());
                    plan.get_or_insert_with(|| Plan::new(&position, &moves));
                    hint(&position, &moves, Some(""), &limits).moves.into_iter().for_each(|dir| _ = position.play(dir).unwrap());
                }
                Outlook::Lost(loss) => {
                    prop_assert!(plan.is_none() && !loss.tiles.is_empty(), "{:?}", loss);
                    prop_assert_eq!(solve(&position, Aim::First, &limits), Answer::Impossible, "{:?}", loss);
                    return Ok(());
                }
                Outlook::Unknown => prop_assert!(false, "a small board was left undecided: {:?}", position),
            }
            for &dir in stroll.iter().filter(|_| matches!(&board, Board::Push(room) if room.is_plain())) {
                if let Ok(step @ Step { push: None, .. }) = position.step(dir) {
                    position.apply(&step);
                }
            }
        }
        prop_assert!(position.is_won());
    }

    #[test]
    fn box_routes_are_the_shortest_and_miss_no_tile(board in any_room(), first_moves in any_dirs(6)) {
        let position = after(&board, &first_moves);
        let state = pushing(position.clone());
        for origin in state.tiles().positions().filter(|&pos| state.tiles()[pos].has_box()) {
            let routes = BoxRoutes::new(&state, origin);
            let distances = box_distances(&state, origin);
            for target in state.tiles().positions() {
                let moves = routes.moves_to(target);
                prop_assert_eq!(routes.reaches(target), moves.is_some());
                prop_assert_eq!(moves.as_ref().map(Vec::len), distances.get(&target).copied());
                let mut replay = position.clone();
                let last = moves.iter().flatten().map(|&dir| replay.play(dir).unwrap()).last();
                prop_assert!(last.is_none_or(|step| step.push.is_some_and(|push| push.to == target)));
            }
        }
    }

    #[test]
    fn maze_hints_win_and_never_bump_in_a_fair_maze(board in any_maze(), wrong_mark in 0..4_usize) {
        let maze = maze_of(&board);
        let mut session = played(board.clone(), "");
        let marked = Side::all(maze.size()).nth(wrong_mark).unwrap();
        session.set_mark(marked, Some(if maze.has_wall(marked) { SideMark::Open } else { SideMark::Wall }));
        follow_maze_hints(&mut session);
        prop_assert_eq!(session.is_won(), shortest_route(maze, Maze::START).is_some());
        prop_assert!(!(maze.has_clues() && clues::is_fair(maze)) || session.aids().bumps == 0);
    }

    #[test]
    fn plain_maze_hints_ignore_unknown_walls(board in any_maze(), keys in any_dirs(12)) {
        let size = maze_of(&board).size();
        let keys: String = keys.iter().map(|dir| dir.letter()).collect();
        let plain = |walls: Vec<Side>| played(Board::Maze(Maze::new(size, false, walls).unwrap()), &keys);
        let session = plain(maze_of(&board).walls().collect());
        let bare = plain(session.discoveries().walls.iter().copied().collect());
        prop_assert_eq!(maze_hint(&session, &Limits::default()), maze_hint(&bare, &Limits::default()));
    }
}
