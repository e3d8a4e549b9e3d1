use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;

use super::plan::Plan;
use super::*;
use crate::grid::{Dir, Grid, Pos};
use crate::level::{Board, Maze, Rules, Side, Tile};
use crate::rules::push::PushState;
use crate::rules::{Position, Step, clues, maze::shortest_route};
use crate::session::{Session, SideMark};
use crate::solve::{Aim, Answer, Limits, solve};
use crate::testing::{any_dirs, any_house, any_maze, any_room, any_warp, dirs, maze, played, room, seeded, side, warp};

fn after(board: &Board, moves: &[Dir]) -> Position {
    let mut position = Position::start(board);
    moves.iter().for_each(|&dir| _ = position.play(dir));
    position
}

fn pushing(position: Position) -> PushState {
    let Position::Push(state) = position else { panic!("not a room") };
    state
}

/// `marked` is the room again, with `!` on the tiles at fault.
#[track_caller]
fn assert_loss(rows: &str, rules: Rules, marked: &str, reason: &str) {
    let Outlook::Lost(loss) = outlook(&Position::start(&room(rows, rules)), None, &Limits::default()) else {
        panic!("{rows} is not lost");
    };
    let mut drawn: Vec<Vec<char>> = rows.split('|').map(|row| row.chars().collect()).collect();
    loss.tiles.iter().for_each(|pos| drawn[pos.row as usize][pos.col as usize] = '!');
    let drawn = drawn.iter().map(String::from_iter).collect::<Vec<_>>().join("|");
    assert!(drawn == marked && loss.reason.contains(reason), "{drawn}: {}", loss.reason);
}

#[test]
fn a_stuck_box_is_named_with_its_reason() {
    assert_loss("$  | @.", Rules::Classic, "!  | @.", "in a corner");
    assert_loss("*$  | @. ", Rules::Mover, "!!  | @. ", "cornered by that locked box");
    assert_loss(" $$ .| @  .", Rules::Classic, " !! .| @  .", "frozen together");
    assert_loss(
        " $  | @. |    ",
        Rules::Classic,
        " !  | @. |    ",
        "This box can never leave the wall, which has no home",
    );
    assert_loss(" $ $ .| @.   ", Rules::Classic, " ! ! .| @.   ", "These 2 boxes can never leave the wall");
    assert_loss("@.# $ ", Rules::Mover, "@.# ! ", "Walls keep you from this box");
    assert_loss("   #.|@$ ##|   ##", Rules::Mover, "   #!|@$ ##|   ##", "Walls keep the boxes from the homes");
}

#[test]
fn a_locked_box_is_blamed_for_what_it_cuts_off() {
    assert_loss("   ##|@$ *.|   ##", Rules::Mover, "   ##|@$ !!|   ##", "That locked box cuts off the last home");
    assert_loss("##   |@* $.|##   ", Rules::Mover, "##   |@! !.|##   ", "That locked box shuts you in");
    assert_loss("   #   |@$.* $.|   #   ", Rules::Mover, "   #   |@$.! !.|   #   ", "cuts you off from this box");
    assert_loss("      |@$ *. |   # #", Rules::Mover, "      |@$ !! |   # #", "That locked box cuts off the last home");
}

#[test]
fn a_deep_loss_names_only_the_boxes_at_fault() {
    let rows = "@$.####| ######| $ $ ..";
    assert_loss(rows, Rules::Classic, "@$.####| ######| ! ! ..", "These 2 boxes cannot both get home from here");
    assert_loss("@ . $ ", Rules::Classic, "@ . ! ", "No pushes can bring this box");
}

#[test]
fn a_warp_trap_is_a_loss_and_a_search_that_gave_up_is_none() {
    let loss = Loss::new([Pos::new(2, 0)], "No slide from here reaches the finish.");
    assert_eq!(outlook(&Position::start(&warp("...|.F.|S..")), None, &Limits::default()), Outlook::Lost(loss));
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
    let hint = hint(&position, &dirs("drrrllldrrr"));
    assert_eq!(hint.moves, dirs("drrr"));
    let shown: Vec<_> = hint.rungs.iter().map(|rung| (rung.tiles.len(), rung.target, rung.route.len())).collect();
    assert_eq!(shown, [(0, None, 0), (1, None, 0), (1, Some(Pos::new(1, 4)), 4)]);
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
    let texts: Vec<&str> = hint.rungs[1..].iter().map(|rung| rung.text.as_str()).collect();
    assert_eq!(texts[0], "Your mark on a1|a2 cannot be right.");
    assert_eq!(
        texts[2],
        format!("Room {} shows 0, so a1|a2 is open.", crate::level::room_name(hint.rungs[2].tiles[0]))
    );
    assert_eq!(hint.moves, dirs("r"));
}

#[test]
fn clue_mazes_with_the_same_numbers_get_the_same_hints() {
    let mut twins = ["b2|b3 c2|c3", "b2|c2 b3|c3"].map(|walls| played(maze(3, true, walls), ""));
    let mut steps = 0;
    while twins[0].record() == twins[1].record() {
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
        board in prop_oneof![any_room(), any_house(), any_warp()],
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
                    hint(&position, &moves).moves.into_iter().for_each(|dir| _ = position.play(dir).unwrap());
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
